# What more than one class has.
dropped: [Land's Stride, Dueling, Protection]
features:
  Evasion:
    like: 2014
    about: Where a DEX save would halve damage, take none on a success and half on a failure, unless you are incapacitated.
    also:
    modifiers: {has: evasion, if: dex, unless: incapacitated}
  Expertise:
    like: 2014
    class: [bard, ranger, rogue, wizard]
    also: [Deft Explorer, Scholar]
  Fighting Style:
    like: 2014
    also: [Blessed Warrior, Druidic Warrior]
    pick: [Archery, Defense, Great Weapon Fighting, Two-Weapon Fighting]
    reminder: A paladin may take two cleric cantrips instead, and a ranger two druid cantrips, with /spell add.
  Great Weapon Fighting:
    like: 2014
    about: With a melee weapon in both hands, a damage die that shows 1 or 2 counts as 3.
    modifiers: {to: damage, least-face: 3, if: [melee, weapon, two-handed]}
  Epic Boon:
    about: A feat of level 19. Any other feat may take its place.
    pick:
      - Boon of Combat Prowess
      - Boon of Dimensional Travel
      - Boon of Fate
      - Boon of Irresistible Offense (STR)
      - Boon of Irresistible Offense (DEX)
      - Boon of Spell Recall
      - Boon of the Night Spirit
      - Boon of Truesight
  Weapon Mastery:
    class: [paladin, ranger, rogue]
    about: Two kinds of weapon use their mastery in your hands.
    modifiers: {to: masteries, least: 2}
