classes:
  warlock:
    hit-die: 8
    saves: [wis, cha]
    armour: light
    casts: cha
    slots: pact
    features:
      1: Otherworldly Patron
      2: Eldritch Invocations
      3: Pact Boon
      11: Mystic Arcanum (6th level)
      13: Mystic Arcanum (7th level)
      15: Mystic Arcanum (8th level)
      17: Mystic Arcanum (9th level)
      20: Eldritch Master

features:
  Otherworldly Patron:
    class: warlock
    about: Your subclass.
    pick: The Fiend
  Eldritch Invocations:
    class: warlock
    about: Scraps of forbidden lore, two at first and eight by level 18.
    reminder: Add those that touch a fight with /feature add, such as Agonizing Blast. For a spell at will, /cast it with free:true.
    why: It is the player's choice.
  Pact Boon:
    class: warlock
    about: Your patron's gift.
    pick: [Pact of the Blade, Pact of the Chain, Pact of the Tome]
  Mystic Arcanum (6th level):
    class: warlock
    about: Once a day, /cast a level 6 spell without a slot.
    uses: 1
    stands-for: 6
  Mystic Arcanum (7th level):
    class: warlock
    about: Once a day, /cast a level 7 spell without a slot.
    uses: 1
    stands-for: 7
  Mystic Arcanum (8th level):
    class: warlock
    about: Once a day, /cast a level 8 spell without a slot.
    uses: 1
    stands-for: 8
  Mystic Arcanum (9th level):
    class: warlock
    about: Once a day, /cast a level 9 spell without a slot.
    uses: 1
    stands-for: 9
  Eldritch Master:
    class: warlock
    about: A minute's plea brings back all your pact slots.
    time: slow
    uses: 1
    targets: self
    do: {regain: pact}

  Pact of the Blade:
    class: warlock
    about: One melee weapon counts as magical. It is your best, until you use this to choose another, or a magic ranged one.
    modifiers: {has: magic-weapons, if: [melee, bonded], unless: unarmed}
    targets: self
    lasts: until ended
    do: {modifiers: {has: bonds-weapon, if: weapon, any: [melee, magic], unless: unarmed, with: choice}}
    reminder: To conjure a weapon that is not on your sheet, /weapon add it first.
  Pact of the Chain:
    class: warlock
    about: Calls a familiar that can attack in your place. A plain beast comes by Find Familiar, as a ritual.
    time: slow
    targets: self
    range: 10
    choices: [Imp, Pseudodragon, Quasit, Sprite]
    do: [{end: Find Familiar, who: self}, {summon: 1, relays: true}]
    at-will: Find Familiar
    grants: {1: Find Familiar}
    modifiers: {has: casts-free, with: Find Familiar}
    triggers:
      when: use
      with: Find Familiar
      do: [{end: Pact of the Chain}, {remind: "A plain beast comes with no attacks. For one that your pact allows, type its to-hit and damage."}]
    reminder: It attacks only with its reaction, when you give up one of your own attacks.
    why: The bot counts attacks, and polices none.
  Pact of the Tome:
    class: warlock
    about: Three cantrips from any list.
    reminder: Put them on your sheet with /spell add.
    why: It is the player's choice.

  The Fiend:
    class: warlock
    about: A warlock's subclass, of a bargain with the lower planes.
    also: Fiend
    grants: {1: Dark One's Blessing, 6: Dark One's Own Luck, 10: Fiendish Resilience, 14: Hurl Through Hell}
  Dark One's Blessing:
    class: warlock
    about: Dropping a foe gives you CHA + your warlock level in temporary hit points.
    triggers: {when: kill, do: {temp-hp: cha + level at least 1, who: self, unless: friend}}
  Dark One's Own Luck:
    class: warlock
    about: Add a d10 to a save or a check, after seeing the roll.
    time: free
    uses: 1
    per: short-rest
    when: [save, check]
    do: {add: 1d10}
  Fiendish Resilience:
    class: warlock
    about: After a rest, choose a type of damage to resist, except from magical and silvered weapons.
    time: slow
    lasts: until ended
    targets: self
    choices: [fire, acid, bludgeoning, cold, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
    do: {modifiers: [{resist: choice, unless: weapon}, {resist: choice, if: weapon, unless: [magic, silvered]}]}
  Hurl Through Hell:
    class: warlock
    about: One you hit vanishes until the end of your next turn, and then takes 10d10 psychic unless it is a fiend.
    magical: true
    time: free
    uses: 1
    when: hit
    do:
      modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {blocks-up-to: 9}]
      triggers: {when: end, do: {damage: 10d10 psychic, unless: fiend}}
      until: my-turn-ends

  # The invocations that touch a fight.
  Agonizing Blast:
    class: warlock
    about: Each beam of Eldritch Blast adds CHA to its damage.
    also: "Eldritch Invocation: Agonizing Blast"
    modifiers: {to: damage, add: cha, with: Eldritch Blast}
  Repelling Blast:
    class: warlock
    about: Each beam of Eldritch Blast that hits pushes its target 10 ft.
    also: "Eldritch Invocation: Repelling Blast"
    grants: {1: Withhold Push}
    triggers: {when: hit, with: Eldritch Blast, not-under: Withhold Push, do: {push: 10}}
  Withhold Push:
    class: warlock
    about: Use this before you cast, and Repelling Blast pushes nobody in this turn.
    why: Whether to push is the player's choice.
    time: free
    targets: self
    do: {mark: true, until: this-turn-ends}
  Eldritch Spear:
    class: warlock
    about: Eldritch Blast reaches further.
    also: "Eldritch Invocation: Eldritch Spear"
    modifiers: {to: range, least: 300, with: Eldritch Blast}
    without-map: Its range is 300 ft.
  Devil's Sight:
    class: warlock
    about: See through any darkness.
    also: "Eldritch Invocation: Devil's Sight"
    modifiers: {has: sees-in-darkness, within: 120}
    reminder: You see 120 ft in darkness, even if it is magical.
    why: Light is the table's to say.
  Thirsting Blade:
    class: warlock
    about: Two attacks with your pact weapon.
    also: "Eldritch Invocation: Thirsting Blade"
    modifiers: {to: attacks, least: 2, if: bonded, unless: unarmed}
  Lifedrinker:
    class: warlock
    about: Your pact weapon deals CHA in necrotic damage too.
    also: "Eldritch Invocation: Lifedrinker"
    modifiers: {to: damage, add: cha necrotic at least 1, if: [weapon, bonded], unless: unarmed}
  One with Shadows:
    class: warlock
    about: In dim light or darkness, turn invisible until you move or act. Use it again to appear.
    also: "Eldritch Invocation: One with Shadows"
    toggle: true
    lasts: until ended
    targets: self
    do:
      condition: invisible
      ends: [move, attack, cast, short-rest]
      triggers: {when: use, without: One with Shadows, do: {end: One with Shadows}}
  Armor of Shadows:
    class: warlock
    about: Cast Mage Armor on yourself at will.
    also: "Eldritch Invocation: Armor of Shadows"
    targets: self
    only: {unless: target-armoured}
    do: {use: Mage Armor, who: self}
    at-will: Mage Armor
  Fiendish Vigor:
    class: warlock
    about: Cast False Life on yourself at will.
    also: "Eldritch Invocation: Fiendish Vigor"
    targets: self
    do: {use: False Life, who: self}
    at-will: False Life
  Ascendant Step:
    class: warlock
    about: Cast Levitate on yourself at will.
    also: "Eldritch Invocation: Ascendant Step"
    targets: self
    do: {use: Levitate, who: self}
    at-will: Levitate
  Master of Myriad Forms:
    class: warlock
    about: Cast Alter Self on yourself at will.
    also: "Eldritch Invocation: Master of Myriad Forms"
    grants: {1: Alter Self}
    modifiers: {has: casts-free, with: Alter Self}
  Otherworldly Leap:
    class: warlock
    about: Cast Jump on yourself at will.
    also: "Eldritch Invocation: Otherworldly Leap"
    targets: self
    do: {use: Jump, who: self}
    at-will: Jump
  Mask of Many Faces:
    class: warlock
    about: Cast Disguise Self at will.
    also: "Eldritch Invocation: Mask of Many Faces"
    grants: {1: Disguise Self}
    modifiers: {has: casts-free, with: Disguise Self}
  Misty Visions:
    class: warlock
    about: Cast Silent Image at will.
    also: "Eldritch Invocation: Misty Visions"
    grants: {1: Silent Image}
    modifiers: {has: casts-free, with: Silent Image}
  Beast Speech:
    class: warlock
    about: Cast Speak with Animals at will.
    also: "Eldritch Invocation: Beast Speech"
    grants: {1: Speak with Animals}
    modifiers: {has: casts-free, with: Speak with Animals}
  Eldritch Sight:
    class: warlock
    about: Cast Detect Magic at will.
    also: "Eldritch Invocation: Eldritch Sight"
    grants: {1: Detect Magic}
    modifiers: {has: casts-free, with: Detect Magic}
  Beguiling Influence:
    class: warlock
    about: Proficiency in Deception and Persuasion.
    also: "Eldritch Invocation: Beguiling Influence"
    modifiers: {to: check, add: pb, any: [deception, persuasion], unless: proficient}
  Book of Ancient Secrets:
    class: warlock
    about: Your tome holds rituals of any class, two of level 1 at first.
    also: "Eldritch Invocation: Book of Ancient Secrets"
    reminder: Add them with /spell add, and /cast them with free:true. A ritual takes ten minutes longer.
    why: It is the player's choice.
  Eyes of the Rune Keeper:
    class: warlock
    about: No writing is closed to you.
    also: "Eldritch Invocation: Eyes of the Rune Keeper"
    reminder: Ask the GM what it says.
    why: What is written is the GM's to say.
  Voice of the Chain Master:
    class: warlock
    about: Anywhere on your plane, share thoughts with your familiar, use its senses and speak through it.
    also: "Eldritch Invocation: Voice of the Chain Master"
    reminder: Ask the GM what it sees and hears.
    why: The bot does not know what a creature perceives.
  Gaze of Two Minds:
    class: warlock
    about: Touch a willing humanoid to use its senses, and not your own, until the end of your next turn. Use it again each turn to keep that up.
    also: "Eldritch Invocation: Gaze of Two Minds"
    targets: other
    affects: humanoid
    do: [{mark: true, until: my-turn-ends}, {who: self, as: Gazing, condition: [blinded, deafened], until: my-turn-ends}]
    reminder: The first use needs a touch. You see and hear what it does.
  Witch Sight:
    class: warlock
    about: Within 30 ft you see the true form of what a change of shape or an illusion hides.
    also: "Eldritch Invocation: Witch Sight"
    modifiers: {has: [sees-invisible, true-sight], within: 30}
    reminder: Within 30 ft you see a shapechanger's true form too.
    why: What a creature truly is, the GM says.
  Visions of Distant Realms:
    class: warlock
    about: Cast Arcane Eye at will.
    also: "Eldritch Invocation: Visions of Distant Realms"
    grants: {1: Arcane Eye}
    modifiers: {has: casts-free, with: Arcane Eye}
  Whispers of the Grave:
    class: warlock
    about: Cast Speak with Dead at will.
    also: "Eldritch Invocation: Whispers of the Grave"
    grants: {1: Speak with Dead}
    modifiers: {has: casts-free, with: Speak with Dead}
  Chains of Carceri:
    class: warlock
    about: Cast Hold Monster at will on a celestial, a fiend or an elemental, once a day for each.
    also: "Eldritch Invocation: Chains of Carceri"
    do:
      - use: Hold Monster
      - {as: Chains of Carceri, modifiers: {has: immune-to-this}, lasts: until ended}
      - {who: self, as: Chains Used, tie: true, lasts: until ended, ends: long-rest}
    affects: [celestial, fiend, elemental]
    hostile: true
    sight: true
    at-will: Hold Monster
  Thief of Five Fates:
    class: warlock
    about: Once a day, cast Bane with one of your slots.
    also: "Eldritch Invocation: Thief of Five Fates"
    grants: {1: Bane}
    uses: 1
  Mire the Mind:
    class: warlock
    about: Once a day, cast Slow with one of your slots.
    also: "Eldritch Invocation: Mire the Mind"
    grants: {1: Slow}
    uses: 1
  Sign of Ill Omen:
    class: warlock
    about: Once a day, cast Bestow Curse with one of your slots.
    also: "Eldritch Invocation: Sign of Ill Omen"
    grants: {1: Bestow Curse}
    uses: 1
  Bewitching Whispers:
    class: warlock
    about: Once a day, cast Compulsion with one of your slots.
    also: "Eldritch Invocation: Bewitching Whispers"
    grants: {1: Compulsion}
    uses: 1
  Dreadful Word:
    class: warlock
    about: Once a day, cast Confusion with one of your slots.
    also: "Eldritch Invocation: Dreadful Word"
    grants: {1: Confusion}
    uses: 1
  Sculptor of Flesh:
    class: warlock
    about: Once a day, cast Polymorph with one of your slots.
    also: "Eldritch Invocation: Sculptor of Flesh"
    grants: {1: Polymorph}
    uses: 1
  Minions of Chaos:
    class: warlock
    about: Once a day, cast Conjure Elemental with one of your slots.
    also: "Eldritch Invocation: Minions of Chaos"
    grants: {1: Conjure Elemental}
    uses: 1
