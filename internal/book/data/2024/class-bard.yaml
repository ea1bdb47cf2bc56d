dropped: [Song of Rest]
classes:
  bard:
    like: 2014
    features:
      1: Bardic Inspiration
      2: [Jack of All Trades, Expertise]
      3: Bard College
      5: Font of Inspiration
      7: Countercharm
      10: Magical Secrets
      18: Superior Inspiration
      19: Epic Boon
      20: Words of Creation

features:
  Bardic Inspiration:
    like: 2014
    about: Within the hour, an ally may add a die to one attack, save or check that has failed.
    lasts: 1 hour
    only: {sees-or-hears: true}
    do:
      - end: Bardic Inspiration
      - triggers: {when: [attack, save, check], unless: initiative, ask: true, once: use, do: {add: &die {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}}
  Jack of All Trades:
    like: 2014
    about: Half your proficiency bonus on a check with a skill that you lack.
    modifiers:
      to: check
      add: half pb
      unless: proficient
      any: [acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation, investigation,
        medicine, nature, perception, performance, persuasion, religion, sleight-of-hand, stealth, survival]
  Font of Inspiration:
    like: 2014
    about: Bardic Inspiration comes back on a short rest. Use this to turn a slot into one more.
    time: free
    slot: true
    targets: self
    do: {regain: Bardic Inspiration}
  Countercharm:
    class: bard
    about: A failed save against charm or fright, yours or an ally's within 30 ft, is rolled again with advantage.
    time: reaction
    range: 30
    when: [save, ally-save]
    any: [against-charmed, against-frightened]
    do: {reroll: advantage}
  Magical Secrets:
    like: 2014
    about: Spells from the cleric's, the druid's and the wizard's lists.
    also:
  Superior Inspiration:
    like: 2014
    about: Rolling initiative brings your Bardic Inspiration up to two.
    triggers: {when: initiative, do: {regain: Bardic Inspiration, amount: 2, tops-up: true}}
  Words of Creation:
    class: bard
    about: Power Word Heal and Power Word Kill are always ready, and each may take a second target within 10 ft of the first.
    grants: {1: [Power Word Kill, Power Word Heal]}
    modifiers: {has: twins-spells, with: [Power Word Heal, Power Word Kill]}

  College of Lore:
    like: 2014
    grants: {3: [Cutting Words, Cutting Words (Damage)], 6: Magical Discoveries, 14: Peerless Skill}
  Cutting Words:
    like: 2014
    about: Spend a Bardic Inspiration to take its die off a foe's attack roll or check.
    unless: [blinded, target-invisible]
    spares-immune:
  Cutting Words (Damage):
    class: bard
    about: Spend a Bardic Inspiration to take its die off a foe's damage roll.
    time: reaction
    spends: Bardic Inspiration
    range: 60
    sight: true
    when: [attacked, ally-attacked, foe-rolls-damage]
    unless: [blinded, target-invisible]
    do: {reduce: *die}
  Magical Discoveries:
    class: bard
    about: Two spells from the cleric's, the druid's or the wizard's list.
    reminder: Put them on your sheet with /spell add.
    why: It is the player's choice.
  Peerless Skill:
    like: 2014
    about: Add a Bardic Inspiration die to a failed attack or check of your own. If that still fails, the use is kept.
    when: [attack, check]
    refund: true
