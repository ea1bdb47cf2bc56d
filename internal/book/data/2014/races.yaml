# The SRD's races, and those of their traits that touch a fight. Scores, size and speed are the sheet's own.
features:
  Dwarf:
    about: A dwarf's traits. Heavy armour does not slow you.
    grants: {1: Dwarven Resilience}
    modifiers: {has: unburdened}
    reminder: A dwarf walks 25 ft. Set that with /character edit speed.
  Hill Dwarf:
    about: A dwarf of the hills.
    grants: {1: [Dwarf, Dwarven Toughness]}
  Dwarven Toughness:
    about: A hit point more for each level. A maximum that was typed or imported stays as it is.
    modifiers: {to: hit-points, add: level}
  Dwarven Resilience:
    about: Resist poison damage, and save against poison with advantage.
    species: true
    also: Stout Resilience
    modifiers: [{resist: poison}, {to: save, mode: advantage, any: [poison, against-poisoned]}]
  Stonecunning:
    about: Twice your proficiency bonus on a History check about stonework.
    reminder: Add it to such a check yourself.
    why: The bot does not know what a check is about.
  Elf:
    about: An elf's or a half-elf's traits.
    species: true
    also: [High Elf, Half-Elf]
    grants: {1: Fey Ancestry}
    modifiers: {has: elf}
    reminder: Put an elf's Perception in /character edit skills. A high elf's cantrip goes by INT, but the bot uses your class's ability.
  Fey Ancestry:
    about: Advantage on saves against charm, and magic cannot put you to sleep.
    also: Trance
    species: true
    modifiers:
      - {to: save, mode: advantage, if: against-charmed}
      - {blocks: Sleep}
      - {prevents: unconscious, if: spell, unless: transmutation} # Sequester stops time, which is not sleep
  Halfling:
    about: A halfling's traits. You can move through the space of a larger creature.
    also: Halfling Nimbleness
    species: true
    grants: {1: [Halfling Luck, Brave]}
    modifiers: {has: slips-past}
    reminder: A halfling is Small, and walks 25 ft. Set those with /character edit.
  Lightfoot Halfling:
    about: A halfling who can hide behind a larger creature.
    also: Naturally Stealthy
    grants: {1: Halfling}
    modifiers: {has: hides-behind}
  Halfling Luck:
    about: A 1 on the d20 of an attack, a save or a check is rolled again.
    species: true
    triggers: {when: [attack, save, check], if: any-1, do: {reroll: die}}
  Brave:
    about: Advantage on saves against fright.
    species: true
    modifiers: {to: save, mode: advantage, if: against-frightened}
  Human:
    about: Each of a human's scores is 1 higher.
    reminder: Set them with /character edit.
    why: A sheet's scores are final, and may hold it already.
  Dragonborn:
    about: A dragonborn's traits.
    also: Draconic Ancestry
    grants: {1: Breath Weapon}
    reminder: Put your ancestor's damage type in /character edit resist.
  Breath Weapon:
    about: Breathe your ancestor's element over a cone or a line. A save halves it. A brass dragon's fire is a line.
    ability: con
    uses: 1
    per: short-rest
    area: 15 ft cone
    targets: area
    choices: [fire, acid, cold, lightning, poison, brass]
    areas: {acid: 30 by 5 ft line, lightning: 30 by 5 ft line, brass: 30 by 5 ft line}
    do:
      - {save: dex, choice: fire, half: true, damage: &breath {1: 2d6 choice, 6: 3d6 choice, 11: 4d6 choice, 16: 5d6 choice}}
      - {save: dex, choice: acid, half: true, damage: *breath}
      - {save: dex, choice: lightning, half: true, damage: *breath}
      - {save: con, choice: cold, half: true, damage: *breath}
      - {save: con, choice: poison, half: true, damage: *breath}
      - {save: dex, choice: brass, half: true, damage: {1: 2d6 fire, 6: 3d6 fire, 11: 4d6 fire, 16: 5d6 fire}}
  Gnome:
    about: A gnome's traits.
    also: Rock Gnome
    grants: {1: Gnome Cunning}
    reminder: A gnome is Small, and walks 25 ft. Set those with /character edit.
  Gnome Cunning:
    about: Advantage on INT, WIS and CHA saves against magic.
    also: Gnomish Cunning
    modifiers: {to: save, mode: advantage, if: magic, any: [int, wis, cha]}
  Half-Orc:
    about: A half-orc's traits.
    grants: {1: [Relentless Endurance, Savage Attacks]}
  Relentless Endurance:
    about: Once a day, a blow that would drop you, but not kill you outright, leaves you 1 hit point.
    species: true
    uses: 1
    triggers: {when: dropping, unless: outright, do: {survive: true}}
  Savage Attacks:
    about: A melee weapon's critical hit rolls one more of its dice.
    modifiers: {to: critical, add: 1, if: [melee, weapon]}
  Tiefling:
    about: A tiefling's traits.
    grants: {1: [Hellish Resistance, Infernal Legacy]}
  Hellish Resistance:
    about: Resist fire.
    modifiers: {resist: fire}
  Infernal Legacy:
    about: Spells in the blood, cast with CHA.
    grants: {1: Thaumaturgy, 3: Infernal Rebuke, 5: Infernal Darkness}
  Infernal Rebuke:
    about: Once a day, Hellish Rebuke at level 2, with CHA and no slot.
    ability: cha
    magical: true
    uses: 1
    time: reaction
    range: 60
    sight: true
    when: damaged
    at-will: Hellish Rebuke
    do: {save: dex, damage: 3d10 fire, half: true}
  Infernal Darkness:
    about: Once a day, Darkness with no slot.
    uses: 1
    targets: self
    range: 60
    area: 15 ft sphere, round corners
    do: {use: Darkness, who: self}
    at-will: Darkness
