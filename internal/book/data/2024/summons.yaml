# The spells that put creatures on the table.
spells:
  Find Familiar:
    like: 2014
    choices: [Owl, Bat, Cat, Frog, Hawk, Lizard, Octopus, Rat, Raven, Spider, Weasel]
    do:
      - {end: Pact of the Chain, who: self}
      - {summon: 1, types: beast, highest-cr: 0, becomes: fey, harmless: true, relays: true}

  Find Steed:
    level: 2
    school: conjuration
    class: paladin
    about: An otherworldly mount, stronger from a higher slot and winged from level 4, takes the place of any that you had.
    targets: self
    range: 30
    choices: [celestial, fey, fiend]
    do:
      - summon: 1
        follows: true
        mortal: true
        block: |
          Steed
          Large {choice}
          AC {10 + slot}
          HP {25 + 10 per slot}
          [2-3] Speed 60 ft.
          [4-9] Speed 60 ft., fly 60 ft.
          STR 18 DEX 12 CON 14 INT 6 WIS 12 CHA 8
          Actions
          [celestial] Otherworldly Slam. Melee Attack: {hit}, reach 5 ft. Hit: {1d8 + slot} radiant.
          [fey] Otherworldly Slam. Melee Attack: {hit}, reach 5 ft. Hit: {1d8 + slot} psychic.
          [fiend] Otherworldly Slam. Melee Attack: {hit}, reach 5 ft. Hit: {1d8 + slot} necrotic.
          Bonus Actions
          [celestial] Healing Touch (1/Day). One creature within 5 feet regains {2d8 + slot} hit points.
          [fey] Fey Step (1/Day). It teleports up to 60 feet to an unoccupied space.
          [fiend] Fell Glare (1/Day). One creature that it can see within 60 feet must make a DC {dc} WIS save or be frightened until the end of its summoner's next turn.
      - who: summoned
        target-under: Find Steed
        as: Life Bond
        triggers: {when: summoner-healed, if: spell, unless: cantrip, within: 5, do: {heal: dealt}}
    without-map: It is taken to be within 5 ft of you, and so regains what a spell heals you.
    reminder: A fey steed's Fey Step takes its rider along.
    why: The bot does not know who is mounted.

  Giant Insect:
    level: 4
    school: conjuration
    class: druid
    about: A giant centipede, spider or wasp fights for you. A higher slot makes it stronger.
    concentration: true
    lasts: 10 minutes
    targets: self
    range: 60
    sight-of-place: true
    choices: [spider, centipede, wasp]
    do:
      summon: 1
      follows: true
      block: |
        Giant Insect
        Large beast
        AC {11 + slot}
        HP {30 + 10 per slot}
        [spider, centipede] Speed 40 ft., climb 40 ft.
        [wasp] Speed 40 ft., climb 40 ft., fly 40 ft.
        STR 17 DEX 13 CON 15 INT 4 WIS 14 CHA 3
        Actions
        [centipede, wasp] Multiattack. It makes {half slot} Poison Jab attacks.
        [spider] Multiattack. It makes {half slot} attacks, using Poison Jab or Web Bolt in any combination.
        Poison Jab. Melee Attack: {hit}, reach 10 ft. Hit: {1d6 + 3 + slot} piercing plus 1d4 poison.
        [spider] Web Bolt. Ranged Attack: {hit}, range 60 ft. Hit: {1d10 + 3 + slot} bludgeoning, and the target's speed is 0 until the start of the insect's next turn.
        [centipede] Bonus Actions
        [centipede] Venomous Spew. One creature that it can see within 10 feet must make a DC {dc} CON save or be poisoned until the start of the insect's next turn.

  Animate Objects:
    like: 2014
    about: As many objects as your spellcasting modifier fight for you. Large ones count as two, and Huge as three.
    choices: [medium, large, huge]
    do:
      summon: mod at least 1
      each: {large: 2, huge: 3}
      follows: true
      block: |
        Animated Object
        {choice} construct
        AC 15
        [medium] HP 10
        [large] HP 20
        [huge] HP 40
        Speed 30 ft.
        STR 16 DEX 10 CON 10 INT 3 WIS 3 CHA 1
        Immunities poison, psychic; charmed, exhaustion, frightened, paralysed, poisoned
        Senses blindsight 30 ft.
        Actions
        [medium] Slam. Melee Attack: {hit}, reach 5 ft. Hit: {1d4 + 1d4 per slot + 3} force.
        [large] Slam. Melee Attack: {hit}, reach 5 ft. Hit: {2d6 + 1d6 per slot + 3 + mod} force.
        [huge] Slam. Melee Attack: {hit}, reach 5 ft. Hit: {2d12 + 1d12 per slot + 3 + mod} force.

  Summon Dragon:
    level: 5
    school: conjuration
    class: wizard
    about: A dragon's spirit fights for you, and you resist the damage that it breathes. A higher slot makes it stronger.
    concentration: true
    lasts: 1 hour
    targets: self
    range: 60
    sight-of-place: true
    choices: [fire, acid, cold, lightning, poison]
    do:
      - summon: 1
        follows: true
        block: |
          Draconic Spirit
          Large dragon
          AC {14 + slot}
          HP {50 + 10 per slot}
          Speed 30 ft., fly 60 ft., swim 30 ft.
          STR 19 DEX 14 CON 17 INT 10 WIS 14 CHA 14
          Resistances acid, cold, fire, lightning, poison
          Immunities charmed, frightened, poisoned
          Senses blindsight 30 ft.
          Actions
          Multiattack. It makes {half slot} Rend attacks and uses Breath Weapon.
          Rend. Melee Attack: {hit}, reach 10 ft. Hit: {1d6 + 4 + slot} piercing.
          Breath Weapon. Each creature in a 30-foot cone makes a DC {dc} DEX save, taking 2d6 {choice} on a failure, or half on a success.
      - {modifiers: {resist: choice}}

  Phantom Steed:
    like: 2014
    do:
      - summon: 1
        follows: true
        adds: true
        block: |
          Phantom Steed
          Large beast
          AC 11
          HP 13
          Speed 100 ft.
          STR 16 DEX 13 CON 12 INT 2 WIS 11 CHA 7
          Actions
          Hooves. Melee Attack: +5, reach 5 ft. Hit: 1d8+3 bludgeoning.
      - {who: summoned, target-under: Phantom Steed, as: Quasi-Real, triggers: {when: damaged, do: {who: self, kill: true}}}
