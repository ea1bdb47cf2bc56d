dropped: [Pact Boon, The Fiend, Chains of Carceri, Thief of Five Fates, Mire the Mind, Sign of Ill Omen, Bewitching Whispers,
  Dreadful Word, Sculptor of Flesh, Minions of Chaos, Beast Speech, Eldritch Sight, Beguiling Influence,
  Book of Ancient Secrets, Eyes of the Rune Keeper, Voice of the Chain Master]
classes:
  warlock:
    like: 2014
    features:
      1: Eldritch Invocations
      2: Magical Cunning
      3: Otherworldly Patron
      9: Contact Patron
      11: Mystic Arcanum (6th level)
      13: Mystic Arcanum (7th level)
      15: Mystic Arcanum (8th level)
      17: Mystic Arcanum (9th level)
      19: Epic Boon
      20: Eldritch Master

features:
  Eldritch Invocations:
    like: 2014
    about: Scraps of forbidden lore, pacts among them. One at first, and ten by level 18.
    reminder: Add each with /feature add, such as Agonizing Blast or Pact of the Blade.
  Magical Cunning:
    class: warlock
    about: Once a day, a minute's rite brings back half your pact slots, rounded up.
    time: slow
    uses: 1
    targets: self
    do: {regain: pact, amount: {2: 1, 11: 2}}
  Otherworldly Patron:
    like: 2014
    pick: Fiend Patron
  Contact Patron:
    class: warlock
    about: Once a day, reach your patron with Contact Other Plane, for no slot and no save.
    grants: {1: Contact Other Plane}
    time: slow
    uses: 1
    targets: self
    at-will: Contact Other Plane
    reminder: Ask your five questions.
    why: What a patron answers is the GM's to say.
  Eldritch Master:
    class: warlock
    about: Magical Cunning brings back all your pact slots.
    triggers: {when: use, with: Magical Cunning, do: {regain: pact}}

  Fiend Patron:
    like: The Fiend
    also: [Fiend, The Fiend, Fiend Spells]
    grants:
      3: [Dark One's Blessing, Burning Hands, Command, Scorching Ray, Suggestion]
      5: [Fireball, Stinking Cloud]
      6: Dark One's Own Luck
      7: [Fire Shield, Wall of Fire]
      9: [Geas, Insect Plague]
      10: Fiendish Resilience
      14: [Hurl Through Hell, Renew Hurl Through Hell]
  Dark One's Blessing:
    like: 2014
    about: >-
      Dropping a foe gives you CHA + your warlock level in temporary hit points. So does one that another drops within
      10 ft of you: with no map, use this then.
    time: free
    targets: self
    when: foe-drops
    within: 10
    do: {temp-hp: cha + level at least 1}
  Dark One's Own Luck:
    like: 2014
    uses: cha
    per: long-rest
  Fiendish Resilience:
    like: 2014
    about: After a rest, choose a type of damage to resist, other than force.
    choices: [fire, acid, bludgeoning, cold, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
    do: {modifiers: {resist: choice}}
  Hurl Through Hell:
    like: 2014
    about: One you hit makes a CHA save, or is gone until the end of your next turn, and takes 8d10 psychic unless it is a fiend.
    once: turn
    do:
      save: cha
      fail:
        - {damage: 8d10 psychic, unless: fiend}
        - {condition: incapacitated, modifiers: [{immune: all, has: absent}, {blocks-up-to: 9}], until: my-turn-ends}
  Renew Hurl Through Hell:
    class: warlock
    about: Spend a pact slot to regain Hurl Through Hell.
    time: free
    slot: true
    pact-slot: true
    targets: self
    do: {regain: Hurl Through Hell}

  # The invocations.
  Pact of the Blade:
    class: warlock
    about: One melee weapon may use CHA, and deals necrotic, psychic or radiant damage where that hurts more. It is your best, until you use this to choose another, or a magic ranged one.
    modifiers:
      - {to: weapon-die, using: cha, if: bonded, unless: unarmed}
      - {to: damage, may-deal: [necrotic, psychic, radiant], if: [weapon, bonded], unless: unarmed}
    time: bonus
    targets: self
    lasts: until ended
    do: {modifiers: {has: bonds-weapon, if: weapon, any: [melee, magic], unless: unarmed, with: choice}}
    reminder: To conjure a weapon that is not on your sheet, /weapon add it first.
  Pact of the Chain:
    like: 2014
    about: As an action, call a familiar that can attack in your place. A plain beast comes by Find Familiar, with no slot.
    time: action
    choices: [Imp, Pseudodragon, Quasit, Skeleton, Sphinx of Wonder, Sprite, Venomous Snake]
    do:
      - {end: Find Familiar, who: self}
      - {summon: 1, relays: true, choice: Imp}
      - {summon: 1, relays: true, choice: Pseudodragon}
      - {summon: 1, relays: true, choice: Quasit}
      - {summon: 1, relays: true, choice: Skeleton}
      - {summon: 1, relays: true, choice: Sphinx of Wonder}
      - {summon: 1, relays: true, choice: Sprite}
      - {summon: 1, relays: true, choice: Venomous Snake, becomes: fey, remind: "It counts as a fey here, whichever type you chose."}
    modifiers: {has: [casts-free, casts-as-action], with: Find Familiar}
  Pact of the Tome:
    like: 2014
    about: Three cantrips and two level 1 rituals, from any list.
  Agonizing Blast (Chill Touch):
    class: warlock
    about: Chill Touch adds CHA to its damage.
    modifiers: {to: damage, add: cha, with: Chill Touch}
  Agonizing Blast (Poison Spray):
    class: warlock
    about: Poison Spray adds CHA to its damage.
    modifiers: {to: damage, add: cha, with: Poison Spray}
  Agonizing Blast (True Strike):
    class: warlock
    about: True Strike adds CHA to its damage.
    modifiers: {to: damage, add: cha, with: True Strike}
  Repelling Blast:
    like: 2014
    about: Each beam of Eldritch Blast that hits a Large or smaller creature pushes it 10 ft.
    triggers: {when: hit, with: Eldritch Blast, not-under: Withhold Push, do: &repel {push: 10, size: large}}
  Repelling Blast (Chill Touch):
    class: warlock
    about: Chill Touch pushes a Large or smaller creature that it hits 10 ft.
    grants: {1: Withhold Push}
    triggers: {when: hit, with: Chill Touch, not-under: Withhold Push, do: *repel}
  Repelling Blast (Poison Spray):
    class: warlock
    about: Poison Spray pushes a Large or smaller creature that it hits 10 ft.
    grants: {1: Withhold Push}
    triggers: {when: hit, with: Poison Spray, not-under: Withhold Push, do: *repel}
  Repelling Blast (True Strike):
    class: warlock
    about: True Strike pushes a Large or smaller creature that it hits 10 ft.
    grants: {1: Withhold Push}
    triggers: {when: hit, with: True Strike, not-under: Withhold Push, do: *repel}
  Eldritch Spear:
    like: 2014
    modifiers: {to: range, add: 30 per level, with: Eldritch Blast}
    without-map: Its range grows by 30 ft for each warlock level.
  Eldritch Spear (Poison Spray):
    class: warlock
    about: Poison Spray reaches 30 ft further for each warlock level.
    modifiers: {to: range, add: 30 per level, with: Poison Spray}
  Devouring Blade:
    class: warlock
    about: Three attacks with your pact weapon.
    modifiers: {to: attacks, least: 3, if: bonded, unless: unarmed}
  Eldritch Mind:
    class: warlock
    about: Advantage on Concentration checks.
    modifiers: {to: save, mode: advantage, if: concentration}
  Eldritch Smite:
    class: warlock
    about: Once a turn, spend a pact slot on your pact weapon's hit for force damage, and floor a target that is Huge or smaller.
    time: free
    slot: true
    pact-slot: true
    once: turn
    when: hit
    if: [weapon, bonded]
    unless: unarmed
    do:
      - extra: 2d8 + 1d8 per slot force
      - {condition: prone, size: huge, remind: "To leave it standing, take prone off with /condition remove."}
  Lifedrinker:
    like: 2014
    about: Once a turn, your pact weapon deals 1d6 necrotic too, or the psychic or radiant that hurts more. You may spend a hit die.
    grants: {1: Drink Life}
    modifiers: {to: damage, add: 1d6 necrotic, may-deal: [psychic, radiant], if: [weapon, bonded], unless: unarmed, once: turn}
  Drink Life:
    class: warlock
    about: Once a turn, as your pact weapon hits, spend a hit die and regain that + CON.
    time: free
    once: turn
    when: hit
    if: [weapon, bonded]
    unless: unarmed
    do: {heal: con, hit-die: true, minimum-one: true, who: self}
  Fiendish Vigor:
    like: 2014
    about: Cast False Life on yourself at will, for its highest roll.
    magical: true
    do: {temp-hp: 12}
  One with Shadows:
    class: warlock
    about: In dim light or darkness, cast Invisibility on yourself at will.
    also: "Eldritch Invocation: One with Shadows"
    targets: self
    do: {use: Invisibility, who: self}
    at-will: Invisibility
    reminder: In bright light, undo this and cast it with a slot, by naming its level.
    why: Light is the table's to say.
  Otherworldly Leap: {like: 2014, time: bonus}
  Mask of Many Faces: {like: 2014}
  Misty Visions: {like: 2014}
  Visions of Distant Realms: {like: 2014}
  Whispers of the Grave: {like: 2014}
  Gaze of Two Minds:
    class: warlock
    about: Share a willing creature's senses until the end of your next turn. Use it again each turn to keep that up.
    time: bonus
    targets: other
    do: {modifiers: {has: lends-space, if: source}, until: my-turn-ends}
    reminder: The first use needs a touch. A spell that you cannot aim from your own space comes from its space, though sight and cover are still judged from yours.
  Gift of the Depths:
    class: warlock
    about: Breathe water, and swim at your speed. The day's first Water Breathing takes no slot.
    uses: 1
    grants: {1: Water Breathing}
    modifiers: [{has: swims}, {has: casts-free, with: Water Breathing}]
  Gift of the Protectors:
    class: warlock
    about: Once a day, name those in your book. The first of them who would drop, and not die outright, keeps 1 hit point.
    magical: true
    time: slow
    uses: 1
    targets: cha at least 1
    lasts: until ended
    do:
      - triggers: {when: dropping, unless: outright, do: [{survive: true}, {end: Gift of the Protectors, who: source}]}
      - {tie: true, who: self, ends: long-rest}
  Investment of the Chain Master:
    class: warlock
    about: Your familiar flies at 40 ft, uses your save DC, and deals necrotic or radiant damage where that hurts more. Your reaction gives it resistance.
    triggers:
      when: use
      with: [Find Familiar, Pact of the Chain]
      do:
        - who: summoned
          target-under: Find Familiar
          as: Invested
          modifiers: &invested
            - {to: fly, least: 40}
            - {to: damage, may-deal: [necrotic, radiant], any: [bludgeoning, piercing, slashing]}
            - {has: borrows-dc}
          triggers: &guarded
            when: [attacked, save, hurt]
            any: [bludgeoning, piercing, slashing, acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder]
            ask: true
            do:
              - {who: self, as: Master's Ward, modifiers: {resist: all}, ends: damage, until: this-turn-ends}
              - {who: source, takes: reaction, remind: The familiar's resistance takes your reaction.}
        - {who: summoned, target-under: Pact of the Chain, as: Invested, modifiers: *invested, triggers: *guarded}
        - {who: summoned, target-under: Pact of the Chain, remind: Your bonus action can also have it take the Attack action.}
    reminder: It attacks for your bonus action. If you would have it swim and not fly, the table plays that.
    why: Whether to spend that is the player's choice.
  Lessons of the First Ones:
    class: warlock
    about: One origin feat.
    pick: [Alert, Magic Initiate, Savage Attacker, Skilled]
  Witch Sight:
    class: warlock
    about: Truesight for 30 ft.
    modifiers: {has: [sees-invisible, sees-in-darkness, true-sight], within: 30}
    reminder: Within 30 ft you see through illusions and changed shapes too.
    why: What is an illusion is the GM's to say.
