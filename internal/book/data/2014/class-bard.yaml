classes:
  bard:
    hit-die: 8
    saves: [dex, cha]
    armour: light
    casts: cha
    slots: full
    features:
      1: Bardic Inspiration
      2: [Jack of All Trades, Song of Rest]
      3: [Bard College, Expertise]
      5: Font of Inspiration
      6: Countercharm
      10: Magical Secrets
      20: Superior Inspiration

features:
  Bardic Inspiration:
    class: bard
    about: An ally may add a die to one attack, save or check, after seeing the roll.
    time: bonus
    uses: cha
    lasts: 10 minutes
    range: 60
    through-walls: true # it need only be heard
    targets: other
    only: {unless: [target-deafened, silenced]}
    do:
      - end: Bardic Inspiration
      - triggers: {when: [attack, save, check], ask: true, once: use, do: {add: &die {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}}
  Jack of All Trades:
    class: bard
    about: Half your proficiency bonus on any check that lacks it, initiative included.
    modifiers: {to: check, add: half pb, unless: proficient}
  Song of Rest:
    class: bard
    about: Those who spent hit dice in a short rest regain a die more.
    time: slow
    targets: area
    do: {heal: {2: 1d6, 9: 1d8, 13: 1d10, 17: 1d12}}
    triggers: {when: short-rest, do: {remind: /use it on those who spent hit dice.}}
    only: {unless: target-deafened}
  Bard College:
    class: bard
    about: Your subclass.
    pick: College of Lore
  Font of Inspiration:
    class: bard
    about: Bardic Inspiration comes back on a short rest.
    triggers: {when: short-rest, do: {regain: Bardic Inspiration, amount: 20}}
  Countercharm:
    class: bard
    about: Until the end of your next turn, allies within 30 ft who hear you have advantage on saves against charm and fright.
    area: 30 ft aura, allies only, round corners
    targets: area
    do:
      - modifiers: &steeled {to: save, mode: advantage, any: [against-charmed, against-frightened], unless: deafened}
        until: my-turn-ends
        ends: source-down
        unless: itself
      - {part: bard, who: self, modifiers: *steeled, until: my-turn-ends, ends: source-down}
    zone: {when: inside, until: my-turn-ends, conscious: true}
    only: {unless: silenced}
    reminder: If you come to be silenced, remove it.
  Magical Secrets:
    class: bard
    about: Spells from any class's list.
    also: Additional Magical Secrets
    reminder: Put them on your sheet with /spell add.
    why: It is the player's choice.
  Superior Inspiration:
    class: bard
    about: Rolling initiative with no Bardic Inspiration left brings one back.
    triggers: {when: initiative, do: {regain: Bardic Inspiration, if-empty: true}}

  College of Lore:
    class: bard
    about: A bard's subclass, of wit and learning.
    also: Lore
    grants: {3: [Cutting Words, Cutting Words (Damage)], 6: Magical Secrets, 14: Peerless Skill}
  Cutting Words:
    class: bard
    about: Spend a Bardic Inspiration to take its die off a foe's attack roll or check. It is not offered on initiative.
    time: reaction
    spends: Bardic Inspiration
    range: 60
    when: [attacked, ally-attacked, foe-check]
    sight: true
    unless: [blinded, silenced, target-invisible, target-deafened]
    spares-immune: charmed
    do: {add: {1: -1d6, 5: -1d8, 10: -1d10, 15: -1d12}}
  Cutting Words (Damage):
    class: bard
    about: Spend a Bardic Inspiration to take its die off a foe's damage roll.
    time: reaction
    spends: Bardic Inspiration
    range: 60
    when: [attacked, ally-attacked, foe-rolls-damage]
    sight: true
    unless: [blinded, silenced, target-invisible, target-deafened]
    spares-immune: charmed
    do: {reduce: *die}
  Peerless Skill:
    class: bard
    about: Spend a Bardic Inspiration to add its die to a check of your own.
    time: free
    spends: Bardic Inspiration
    when: check
    do: {add: *die}
