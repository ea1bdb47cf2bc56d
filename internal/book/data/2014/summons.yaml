# The spells that put creatures on the table.
spells:
  Find Familiar:
    level: 1
    school: conjuration
    class: wizard
    about: A spirit serves you as a small animal. It cannot attack, and takes the place of any that you had.
    time: slow
    targets: self
    range: 10
    choices: [Owl, Bat, Cat, Crab, Frog, Hawk, Lizard, Octopus, Poisonous Snake, Quipper, Rat, Raven, Sea Horse, Spider, Weasel]
    do: {summon: 1, becomes: fey, harmless: true, relays: true}
    without-map: It can deliver your touch spells, with its reaction.
    reminder: It counts as a fey here, whichever type you chose. The table plays your borrowing its senses, and its stepping out of the world.
    why: The bot knows no other plane, nor what a creature perceives.

  Unseen Servant:
    level: 1
    school: conjuration
    class: [bard, warlock, wizard]
    about: An invisible force does simple chores within 60 ft.
    lasts: 1 hour
    targets: self
    range: 60
    reminder: It moves or works only when you command it, with a bonus action. To send it more than 60 ft from you ends it.
    why: The bot does not know what it is told.
    do:
      summon: 1
      follows: true
      adds: true
      block: |
        Servant
        Medium construct
        AC 10
        HP 1
        Speed 15 ft.
        STR 2 DEX 10 CON 10 INT 1 WIS 10 CHA 1
        Traits
        Invisibility. It is invisible.

  Find Steed:
    level: 2
    school: conjuration
    class: paladin
    about: A loyal spirit comes to serve as your mount, in the place of any that you had.
    time: slow
    targets: self
    range: 30
    choices: [Warhorse, Camel, Elk, Mastiff, Pony]
    do:
      - {summon: 1, types: beast, highest-cr: 1, becomes: celestial, follows: true}
      - {who: summoned, target-under: Find Steed, int-up-to: 5, as: Steed's Wits, raise: {ability: int, to: 6}}
    reminder: It may be fey or fiend, but the bot takes it for a celestial. Your spells on yourself may reach it too while you ride.
    why: The bot does not know who is mounted.

  Animate Dead:
    level: 3
    school: necromancy
    class: [cleric, wizard]
    about: Raises a skeleton or a zombie, and two more for each higher slot. They turn on you a day after you last cast it.
    time: slow
    lasts: 24 hours
    dispel-proof: true
    targets: self
    range: 10
    choices: [Skeleton, Zombie]
    do: {summon: 1 + 2 per slot, adds: true, rebels: true}
    reminder: >-
      Each needs a Medium or Small humanoid's remains. A bonus action gives orders to those within 60 ft. Here a casting also renews
      your control of all. By the rules it raises, or else renews four and two more a slot: for that, remove those just raised.
    why: The bot does not police what a creature does with its turn.

  Conjure Animals:
    level: 3
    school: conjuration
    class: [druid, ranger]
    about: Brings one beast of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. Slots of 5, 7 and 9 bring as many again.
    concentration: true
    lasts: 1 hour
    targets: self
    range: 60
    sight-of-place: true
    choices: [Wolf, Black Bear, Brown Bear, Dire Wolf, Giant Spider, Giant Rat]
    do: {summon: {3: 8, 5: 16, 7: 24, 9: 32}, by-cr: true, types: beast, highest-cr: 2, also-counts-as: fey}

  Phantom Steed:
    level: 3
    school: illusion
    class: wizard
    about: A phantom riding horse with a speed of 100 ft, which fades if it takes any damage.
    time: slow
    lasts: 1 hour
    targets: self
    range: 30
    do:
      - summon: 1
        follows: true
        adds: true
        block: |
          Phantom Steed
          Large beast
          AC 10
          HP 13
          Speed 100 ft.
          STR 16 DEX 10 CON 12 INT 2 WIS 11 CHA 7
          Actions
          Hooves. Melee Attack: +5, reach 5 ft. Hit: 2d4+3 bludgeoning.
      - {who: summoned, target-under: Phantom Steed, as: Quasi-Real, triggers: {when: damaged, do: {who: self, kill: true}}}
    reminder: As it fades, its rider has a minute to dismount.
    why: The bot does not know who is mounted.

  Conjure Minor Elementals:
    level: 4
    school: conjuration
    class: [druid, wizard]
    about: Brings one elemental of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. Slots of 6 and 8 bring as many again.
    time: slow
    concentration: true
    lasts: 1 hour
    targets: self
    range: 90
    sight-of-place: true
    choices: [Gargoyle, Azer, Dust Mephit, Ice Mephit, Magma Mephit, Magmin, Steam Mephit]
    do: {summon: {4: 8, 6: 16, 8: 24}, by-cr: true, types: elemental, highest-cr: 2}

  Conjure Woodland Beings:
    level: 4
    school: conjuration
    class: [druid, ranger]
    about: Brings one fey of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. Slots of 6 and 8 bring as many again.
    concentration: true
    lasts: 1 hour
    targets: self
    range: 60
    sight-of-place: true
    choices: [Satyr, Blink Dog, Dryad, Sea Hag, Sprite]
    do: {summon: {4: 8, 6: 16, 8: 24}, by-cr: true, types: fey, highest-cr: 2}

  Giant Insect:
    level: 4
    school: transmutation
    class: druid
    about: Ten centipedes, five wasps, three spiders or one scorpion grow giant, and obey you.
    concentration: true
    lasts: 10 minutes
    targets: self
    range: 30
    choices: [Giant Spider, Giant Centipede, Giant Scorpion, Giant Wasp]
    do:
      - {choice: Giant Spider, summon: 3, follows: true}
      - {choice: Giant Centipede, summon: 10, follows: true}
      - {choice: Giant Scorpion, summon: 1, follows: true}
      - {choice: Giant Wasp, summon: 5, follows: true}

  Animate Objects:
    level: 5
    school: transmutation
    class: [bard, sorcerer, wizard]
    about: Ten objects fight for you, and two more for each higher slot. Medium ones count as two, Large four and Huge eight.
    concentration: true
    lasts: 1 minute
    targets: self
    range: 120
    choices: [tiny, small, medium, large, huge]
    choice-each: true
    reminder: "For a mixture, give a `choice` like 2 medium, 1 large. Giving them orders takes your bonus action."
    why: The bot does not police what a creature does with its turn.
    do:
      summon: 10 + 2 per slot
      each: {medium: 2, large: 4, huge: 8}
      follows: true
      block: |
        Animated Object
        {choice} construct
        [tiny] AC 18 HP 20
        [small] AC 16 HP 25
        [medium] AC 13 HP 40
        [large] AC 10 HP 50
        [huge] AC 10 HP 80
        Speed 30 ft., fly 30 ft. (hover)
        [tiny] STR 4 DEX 18 CON 10 INT 3 WIS 3 CHA 1
        [small] STR 6 DEX 14 CON 10 INT 3 WIS 3 CHA 1
        [medium] STR 10 DEX 12 CON 10 INT 3 WIS 3 CHA 1
        [large] STR 14 DEX 10 CON 10 INT 3 WIS 3 CHA 1
        [huge] STR 18 DEX 6 CON 10 INT 3 WIS 3 CHA 1
        Senses blindsight 30 ft. (blind beyond that)
        Actions
        [tiny] Slam. Melee Attack: +8, reach 5 ft. Hit: 1d4+4 bludgeoning.
        [small] Slam. Melee Attack: +6, reach 5 ft. Hit: 1d8+2 bludgeoning.
        [medium] Slam. Melee Attack: +5, reach 5 ft. Hit: 2d6+1 bludgeoning.
        [large] Slam. Melee Attack: +6, reach 5 ft. Hit: 2d10+2 bludgeoning.
        [huge] Slam. Melee Attack: +8, reach 5 ft. Hit: 2d12+4 bludgeoning.

  Conjure Elemental:
    level: 5
    school: conjuration
    class: [druid, wizard]
    about: Brings an elemental whose CR is at most the slot's level. It turns on you if your concentration breaks.
    time: slow
    concentration: true
    lasts: 1 hour
    targets: self
    range: 90
    choices: [Earth Elemental, Air Elemental, Fire Elemental, Water Elemental, Gargoyle]
    do: {summon: 1, types: elemental, highest-cr: slot, rebels: true}
    reminder: One that has turned on you goes an hour after the casting.
    why: The bot keeps no calendar.

  Conjure Fey:
    level: 6
    school: conjuration
    class: [druid, warlock]
    about: Brings a fey or a beast whose CR is at most the slot's level. It turns on you if your concentration breaks.
    time: slow
    concentration: true
    lasts: 1 hour
    targets: self
    range: 90
    sight-of-place: true
    choices: [Dire Wolf, Giant Crocodile, Green Hag, Mammoth, Triceratops]
    do: {summon: 1, types: [fey, beast], highest-cr: slot, becomes: fey, rebels: true}
    reminder: One that has turned on you goes an hour after the casting.
    why: The bot keeps no calendar.

  Create Undead:
    level: 6
    school: necromancy
    class: [cleric, warlock, wizard]
    about: Raises three ghouls at night. Higher slots raise more, or ghasts, wights or mummies. They turn on you a day after you last cast it.
    time: slow
    lasts: 24 hours
    dispel-proof: true
    targets: self
    range: 10
    choices: [Ghoul, Ghast, Wight, Mummy]
    reminder: Each takes a humanoid's corpse. Giving them orders takes your bonus action. If you only meant to renew your hold, have the GM remove these new ones.
    why: The bot does not police what a creature does with its turn.
    do:
      - {choice: Ghoul, summon: 3 + 1 per slot, adds: true, rebels: true}
      - {choice: Ghast, from: 8, summon: 1 per slot, adds: true, rebels: true}
      - {choice: Wight, from: 8, summon: 1 per slot, adds: true, rebels: true}
      - {choice: Mummy, from: 9, summon: 2, adds: true, rebels: true}

  Conjure Celestial:
    level: 7
    school: conjuration
    class: cleric
    about: Brings a celestial of CR 4, or of CR 5 with a level 9 slot.
    time: slow
    concentration: true
    lasts: 1 hour
    targets: self
    range: 90
    sight-of-place: true
    choices: [Pegasus, Couatl, Unicorn]
    do: {summon: 1, types: celestial, highest-cr: {7: 4, 9: 5}}
