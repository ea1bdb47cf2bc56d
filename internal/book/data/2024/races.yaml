# The SRD's species, and those of their traits that touch a fight. Scores and size are the sheet's own.
dropped: [Hill Dwarf, Lightfoot Halfling, Half-Orc, Savage Attacks, Gnome Cunning, Hellish Resistance, Infernal Rebuke, Infernal Darkness]
features:
  Dragonborn:
    about: A dragonborn's traits.
    grants: {1: Breath Weapon, 5: Draconic Flight}
  Breath Weapon:
    about: Your ancestor's element, to breathe and to resist.
    also: Draconic Ancestry
    pick: [Breath Weapon (Acid), Breath Weapon (Cold), Breath Weapon (Fire), Breath Weapon (Lightning), Breath Weapon (Poison)]
  Breath Weapon (Acid):
    about: Resist acid. In place of an attack, breathe it over a cone or a line; a DEX save halves it.
    species: true
    ability: con
    magical: true
    time: attack
    uses: pb
    area: 15 ft cone
    areas: {line: 30 by 5 ft line}
    choices: [cone, line]
    targets: area
    do: {save: dex, half: true, damage: {1: 1d10 acid, 5: 2d10 acid, 11: 3d10 acid, 17: 4d10 acid}}
    modifiers: {resist: acid}
  Breath Weapon (Cold):
    about: Resist cold. In place of an attack, breathe it over a cone or a line; a DEX save halves it.
    species: true
    ability: con
    magical: true
    time: attack
    uses: pb
    area: 15 ft cone
    areas: {line: 30 by 5 ft line}
    choices: [cone, line]
    targets: area
    do: {save: dex, half: true, damage: {1: 1d10 cold, 5: 2d10 cold, 11: 3d10 cold, 17: 4d10 cold}}
    modifiers: {resist: cold}
  Breath Weapon (Fire):
    about: Resist fire. In place of an attack, breathe it over a cone or a line; a DEX save halves it.
    species: true
    ability: con
    magical: true
    time: attack
    uses: pb
    area: 15 ft cone
    areas: {line: 30 by 5 ft line}
    choices: [cone, line]
    targets: area
    do: {save: dex, half: true, damage: {1: 1d10 fire, 5: 2d10 fire, 11: 3d10 fire, 17: 4d10 fire}}
    modifiers: {resist: fire}
  Breath Weapon (Lightning):
    about: Resist lightning. In place of an attack, breathe it over a cone or a line; a DEX save halves it.
    species: true
    ability: con
    magical: true
    time: attack
    uses: pb
    area: 15 ft cone
    areas: {line: 30 by 5 ft line}
    choices: [cone, line]
    targets: area
    do: {save: dex, half: true, damage: {1: 1d10 lightning, 5: 2d10 lightning, 11: 3d10 lightning, 17: 4d10 lightning}}
    modifiers: {resist: lightning}
  Breath Weapon (Poison):
    about: Resist poison. In place of an attack, breathe it over a cone or a line; a DEX save halves it.
    species: true
    ability: con
    magical: true
    time: attack
    uses: pb
    area: 15 ft cone
    areas: {line: 30 by 5 ft line}
    choices: [cone, line]
    targets: area
    do: {save: dex, half: true, damage: {1: 1d10 poison, 5: 2d10 poison, 11: 3d10 poison, 17: 4d10 poison}}
    modifiers: {resist: poison}
  Draconic Flight:
    about: Once a day, fly at your speed for ten minutes. Use it again to land.
    species: true
    time: bonus
    uses: 1
    toggle: true
    lasts: 10 minutes
    targets: self
    do: {modifiers: {has: flies}, ends: incapacitated}

  Dwarf:
    about: A dwarf's traits.
    grants: {1: [Dwarven Resilience, Dwarven Toughness, Stonecunning]}
  Dwarven Resilience:
    like: 2014
    about: Resist poison damage, and save with advantage against being poisoned.
    modifiers: [{resist: poison}, {to: save, mode: advantage, if: against-poisoned}]
  Stonecunning:
    about: On stone, feel for ten minutes what moves within 60 ft.
    species: true
    time: bonus
    uses: pb
    lasts: 10 minutes
    targets: self
    do: {modifiers: {has: locates, within: 60, unless: target-aloft}}
    reminder: You know where those on the same ground are, though you do not see them.
    why: The bot does not know what the ground is made of.

  Elf:
    like: 2014
    about: An elf's traits.
    also:
    grants: {1: [Fey Ancestry, Elven Lineage]}
    reminder: Put Insight, Perception or Survival in /character edit skills.
  Elven Lineage:
    about: The magic of your people.
    pick: [Drow, High Elf, Wood Elf]
  Drow:
    about: An elf of the deep places.
    grants: {1: [Elf, Dancing Lights], 3: Faerie Fire (Drow), 5: Darkness (Drow)}
    reminder: If your class casts spells, the bot casts these with that class's ability, whichever you chose for them.
  Faerie Fire (Drow):
    about: Faerie Fire is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Faerie Fire}
    modifiers: {has: casts-free, with: Faerie Fire}
  Darkness (Drow):
    about: Darkness is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Darkness}
    modifiers: {has: casts-free, with: Darkness}
  High Elf:
    about: An elf of old learning.
    grants: {1: [Elf, Prestidigitation], 3: Detect Magic (High Elf), 5: Misty Step (High Elf)}
  Detect Magic (High Elf):
    about: Detect Magic is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Detect Magic}
    modifiers: {has: casts-free, with: Detect Magic}
  Misty Step (High Elf):
    about: Misty Step is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Misty Step}
    modifiers: {has: casts-free, with: Misty Step}
  Wood Elf:
    about: An elf of the forest, with a speed of 35 ft.
    species: true
    grants: {1: [Elf, Druidcraft], 3: Longstrider (Wood Elf), 5: Pass without Trace (Wood Elf)}
    modifiers: {to: walk, least: 35}
  Longstrider (Wood Elf):
    about: Longstrider is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Longstrider}
    modifiers: {has: casts-free, with: Longstrider}
  Pass without Trace (Wood Elf):
    about: Pass without Trace is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Pass without Trace}
    modifiers: {has: casts-free, with: Pass without Trace}

  Gnome:
    about: A gnome's traits.
    grants: {1: [Gnomish Cunning, Gnomish Lineage]}
    reminder: A gnome is Small. Set that with /character edit size.
  Gnomish Cunning:
    about: Advantage on INT, WIS and CHA saves.
    species: true
    also: Gnome Cunning
    modifiers: {to: save, mode: advantage, any: [int, wis, cha]}
  Gnomish Lineage:
    about: The magic of your people.
    pick: [Forest Gnome, Rock Gnome]
  Forest Gnome:
    about: A gnome of the woods. Speak with Animals takes no slot, as often in a day as your proficiency bonus.
    uses: pb
    grants: {1: [Gnome, Minor Illusion, Speak with Animals]}
    modifiers: {has: casts-free, with: Speak with Animals}
  Rock Gnome:
    about: A gnome of workshops and clockwork.
    grants: {1: [Gnome, Mending, Prestidigitation]}

  Goliath:
    about: A goliath's traits, with a speed of 35 ft.
    species: true
    grants: {1: [Giant Ancestry, Powerful Build], 5: Large Form}
    modifiers: {to: walk, least: 35}
  Giant Ancestry:
    about: One gift of the giants, as often in a day as your proficiency bonus.
    pick: [Cloud's Jaunt, Fire's Burn, Frost's Chill, Hill's Tumble, Stone's Endurance, Storm's Thunder]
  Cloud's Jaunt:
    about: Teleport up to 30 ft.
    species: true
    magical: true
    time: bonus
    uses: pb
    targets: self
    do: {teleport: 30}
  Fire's Burn:
    about: A hit deals 1d10 fire too.
    species: true
    time: free
    uses: pb
    when: hit
    if: dealt
    do: {extra: 1d10 fire}
  Frost's Chill:
    about: A hit deals 1d6 cold too, and takes 10 ft off its target's speed until your next turn.
    species: true
    time: free
    uses: pb
    when: hit
    if: dealt
    do: [{extra: 1d6 cold}, {modifiers: {to: speed, add: -10}, until: my-turn-starts}]
  Hill's Tumble:
    about: A hit that damages a Large or smaller creature knocks it prone.
    species: true
    time: free
    uses: pb
    when: hit
    if: dealt
    only: {size: large}
    do: {condition: prone}
  Stone's Endurance:
    about: Take 1d12 + CON off the damage that you are about to take.
    species: true
    time: reaction
    uses: pb
    when: [struck, save, hurt]
    any: [melee, ranged, damaging]
    do: {reduce: 1d12 + con}
  Storm's Thunder:
    about: A creature within 60 ft that has damaged you takes 1d8 thunder.
    species: true
    time: reaction
    uses: pb
    range: 60
    when: damaged
    do: {damage: 1d8 thunder}
  Large Form:
    about: Once a day, be Large for ten minutes, with 10 ft more speed and advantage on STR checks. Use it again to shrink.
    species: true
    time: bonus
    uses: 1
    toggle: true
    lasts: 10 minutes
    targets: self
    do: {grow: 1, modifiers: [{to: speed, add: 10}, {to: check, mode: advantage, if: str}]}
  Powerful Build:
    about: Advantage on checks to get out of a grapple.
    species: true
    modifiers: {to: check, mode: advantage, if: grappled, any: [athletics, acrobatics]}

  Halfling:
    like: 2014
    also: [Halfling Nimbleness, Naturally Stealthy]
    reminder: A halfling is Small. Set that with /character edit size.
    modifiers: {has: [slips-past, hides-behind]}
    without-map: You may hide behind a larger creature.

  Human:
    about: A human's traits. A long rest gives you Heroic Inspiration. Add your origin feat with /feature add.
    also: Resourceful
    triggers: {when: long-rest, do: {use: Heroic Inspiration}}

  Orc:
    about: An orc's traits.
    grants: {1: [Adrenaline Rush, Relentless Endurance]}
  Adrenaline Rush:
    about: Dash as a bonus action, and gain your proficiency bonus in temporary hit points.
    species: true
    time: bonus
    uses: pb
    per: short-rest
    targets: self
    do: [{use: Dash, who: self}, {temp-hp: pb}]

  Tiefling:
    like: 2014
    grants: {1: [Fiendish Legacy, Thaumaturgy]}
  Fiendish Legacy:
    about: The magic in your blood.
    pick: [Abyssal Legacy, Chthonic Legacy, Infernal Legacy]
  Abyssal Legacy:
    about: Resist poison, and cast the spells of the Abyss.
    species: true
    also: Abyssal
    grants: {1: [Tiefling, Poison Spray], 3: Ray of Sickness (Abyssal), 5: Hold Person (Abyssal)}
    modifiers: {resist: poison}
    reminder: If your class casts spells, the bot casts these with that class's ability, whichever you chose for them.
  Ray of Sickness (Abyssal):
    about: Ray of Sickness is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Ray of Sickness}
    modifiers: {has: casts-free, with: Ray of Sickness}
  Hold Person (Abyssal):
    about: Hold Person is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Hold Person}
    modifiers: {has: casts-free, with: Hold Person}
  Chthonic Legacy:
    about: Resist necrotic damage, and cast the spells of the grave.
    species: true
    also: Chthonic
    grants: {1: [Tiefling, Chill Touch], 3: False Life (Chthonic), 5: Ray of Enfeeblement (Chthonic)}
    modifiers: {resist: necrotic}
    reminder: If your class casts spells, the bot casts these with that class's ability, whichever you chose for them.
  False Life (Chthonic):
    about: False Life is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: False Life}
    modifiers: {has: casts-free, with: False Life}
  Ray of Enfeeblement (Chthonic):
    about: Ray of Enfeeblement is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Ray of Enfeeblement}
    modifiers: {has: casts-free, with: Ray of Enfeeblement}
  Infernal Legacy:
    about: Resist fire, and cast the spells of the Hells.
    species: true
    also: Infernal
    grants: {1: [Tiefling, Fire Bolt], 3: Hellish Rebuke (Infernal), 5: Darkness (Infernal)}
    modifiers: {resist: fire}
    reminder: If your class casts spells, the bot casts these with that class's ability, whichever you chose for them.
  Hellish Rebuke (Infernal):
    about: Hellish Rebuke is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Hellish Rebuke}
    modifiers: {has: casts-free, with: Hellish Rebuke}
  Darkness (Infernal):
    about: Darkness is always ready, and the day's first at its own level takes no slot.
    uses: 1
    grants: {1: Darkness}
    modifiers: {has: casts-free, with: Darkness}
