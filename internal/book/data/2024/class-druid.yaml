dropped: [Timeless Body]
classes:
  druid:
    like: 2014
    armour: light
    shield: true
    features:
      1: [Druidic, Primal Order]
      2: [Wild Shape, Wild Companion]
      3: Druid Circle
      5: [Wild Resurgence, Wild Resurgence (Slot)]
      7: Elemental Fury
      18: Beast Spells
      19: Epic Boon
      20: [Archdruid, Nature Magician]

features:
  Druidic:
    class: druid
    about: The druids' secret tongue. Speak with Animals is always ready.
    grants: {1: Speak with Animals}
  Primal Order:
    class: druid
    about: Your part among the druids.
    pick: [Magician, Warden]
  Magician:
    class: druid
    about: One more cantrip, and WIS on Arcana and Nature checks.
    also: "Primal Order: Magician"
    modifiers: {to: check, add: wis at least 1, any: [arcana, nature]}
  Warden:
    class: druid
    about: Trained in martial weapons and medium armour.
    also: "Primal Order: Warden"
    modifiers: {has: medium-training}
  Wild Shape:
    like: 2014
    about: >-
      Take a beast's body. You keep your hit points, and gain your level in temporary ones. You keep your concentration,
      but not the traits of your species, and cast nothing. Use it again to change back.
    time: bonus
    uses: {2: 2, 6: 3, 17: 4}
    per: short-rest-one
    form: {if: beast, cr-up-to: 1/4, cr-from: {4: 1/2, 8: 1}, flies-from: 8}
    do:
      - {shape: body, keeps: [hp, type, no-species], times: half level, ends: incapacitated, modifiers: {has: no-spells, below: 18}}
      - {temp-hp: level}
  Wild Companion:
    class: druid
    about: Find Familiar takes an action, and lasts until a long rest. Use this first to pay for it with Wild Shape, and not a slot.
    grants: {1: Find Familiar}
    time: free
    spends: Wild Shape
    targets: self
    do: {modifiers: {has: casts-free, with: Find Familiar, once: use}, until: this-turn-ends}
    modifiers: {has: casts-as-action, with: Find Familiar}
    triggers: {when: long-rest, under: Find Familiar, do: {end: Find Familiar}}
  Wild Resurgence:
    class: druid
    about: With no Wild Shape left, turn a slot into one use.
    time: free
    slot: true
    once: turn
    targets: self
    do: {regain: Wild Shape, if-empty: true}
  Wild Resurgence (Slot):
    class: druid
    about: Once a day, turn a use of Wild Shape into a level 1 slot.
    time: free
    uses: 1
    spends: Wild Shape
    targets: self
    do: {regain: new-slot, amount: 1}
  Elemental Fury:
    class: druid
    about: The elements in your blows or in your cantrips. It grows at level 15.
    also: Improved Elemental Fury
    pick: [Potent Spellcasting (Druid), Primal Strike]
  Potent Spellcasting (Druid):
    class: druid
    about: Add WIS to the damage of your druid cantrips. From level 15, those with a range reach 300 ft further.
    also: "Elemental Fury: Potent Spellcasting"
    modifiers:
      - {to: damage, add: wis, if: cantrip, spells-of: druid}
      - {to: range, add: 300, if: cantrip, spells-of: druid, from: 15, without: Produce Flame}
  Primal Strike:
    class: druid
    about: Once in each turn of your own, a weapon's or a beast's hit deals thunder too, or the cold, fire or lightning that hurts more.
    also: "Elemental Fury: Primal Strike"
    modifiers:
      to: damage
      add: {7: 1d8 thunder, 15: 2d8 thunder}
      may-deal: [cold, fire, lightning]
      if: weapon
      unless: [off-turn, unarmed]
      once: turn
  Beast Spells:
    like: 2014
    reminder: In a beast's shape you may cast any spell whose materials have no price and are not used up.
    triggers: {when: use, if: spell, under: Wild Shape, do: {remind: "In a beast's shape, its materials must have no price and not be used up."}}
  Archdruid:
    class: druid
    about: Rolling initiative with no Wild Shape left brings one back.
    triggers: {when: initiative, do: {regain: Wild Shape, if-empty: true}}
  Nature Magician:
    class: druid
    about: Once a day, turn uses of Wild Shape into one slot, of two levels for each.
    time: free
    uses: 1
    spends: Wild Shape
    targets: self
    choices: [2nd, 4th, 6th, 8th]
    costs: {4th: 2, 6th: 3, 8th: 4}
    do: {regain: new-slot, amount: spent + spent}

  Circle of the Land:
    like: 2014
    about: A druid's subclass, of the country underfoot.
    grants:
      3: [Circle of the Land Spells, Land's Aid]
      6: [Natural Recovery, Natural Recovery (Spell)]
      10: Nature's Ward
      14: Nature's Sanctuary
  Circle of the Land Spells:
    class: druid
    about: The land that you draw on. After a long rest you may /feature remove it and add another.
    pick: [Arid Land, Polar Land, Temperate Land, Tropical Land]
  Arid Land:
    class: druid
    about: The desert's spells. From level 10, resist fire.
    grants: {3: [Blur, Burning Hands, Fire Bolt], 5: Fireball, 7: Blight, 9: Wall of Stone, 14: Nature's Sanctuary (Arid)}
    modifiers:
      - {resist: fire, from: 10}
      - {has: casts-free, under: Natural Recovery (Spell), with: [Blur, Burning Hands, Fireball, Blight, Wall of Stone]}
  Polar Land:
    class: druid
    about: The ice's spells. From level 10, resist cold.
    grants: {3: [Fog Cloud, Hold Person, Ray of Frost], 5: Sleet Storm, 7: Ice Storm, 9: Cone of Cold, 14: Nature's Sanctuary (Polar)}
    modifiers:
      - {resist: cold, from: 10}
      - {has: casts-free, under: Natural Recovery (Spell), with: [Fog Cloud, Hold Person, Sleet Storm, Ice Storm, Cone of Cold]}
  Temperate Land:
    class: druid
    about: The woodland's spells. From level 10, resist lightning.
    grants: {3: [Misty Step, Shocking Grasp, Sleep], 5: Lightning Bolt, 7: Freedom of Movement, 9: Tree Stride, 14: Nature's Sanctuary (Temperate)}
    modifiers:
      - {resist: lightning, from: 10}
      - {has: casts-free, under: Natural Recovery (Spell), with: [Misty Step, Sleep, Lightning Bolt, Freedom of Movement, Tree Stride]}
  Tropical Land:
    class: druid
    about: The jungle's spells. From level 10, resist poison.
    grants: {3: [Acid Splash, Web, Ray of Sickness], 5: Stinking Cloud, 7: Polymorph, 9: Insect Plague, 14: Nature's Sanctuary (Tropical)}
    modifiers:
      - {resist: poison, from: 10}
      - {has: casts-free, under: Natural Recovery (Spell), with: [Ray of Sickness, Web, Stinking Cloud, Polymorph, Insect Plague]}
  Land's Aid:
    class: druid
    about: Thorns wither the foes in a sphere, unless a CON save halves that. Then heal one creature there with Land's Aid (Healing).
    magical: true
    spends: Wild Shape
    grants: {1: Land's Aid (Healing)}
    range: 60
    area: 10 ft sphere, foes only
    targets: area
    do:
      - {save: con, half: true, damage: {3: 2d6 necrotic, 10: 3d6 necrotic, 14: 4d6 necrotic}}
      - {mark: true, who: self, until: this-turn-ends, remind: Now heal one creature in the sphere with Land's Aid (Healing).}
  Land's Aid (Healing):
    class: druid
    about: The flowers of the Land's Aid that you have just used heal one creature in its sphere.
    magical: true
    time: free
    range: 70
    only: {under: Land's Aid}
    do: [{heal: {3: 2d6, 10: 3d6, 14: 4d6}}, {end: Land's Aid, who: self}]
  Natural Recovery (Spell):
    class: druid
    about: Once a day, the spell of your land that you cast next takes no slot. Use this just before you cast.
    time: free
    uses: 1
    targets: self
    do: # each land has the modifier
      triggers: {when: use, if: [spell, slotless], unless: cantrip, do: {end: Natural Recovery (Spell)}}
      until: this-turn-ends
  Nature's Ward:
    like: 2014
    about: You cannot be poisoned, and your land gives you a resistance.
    modifiers: {prevents: poisoned}
  Nature's Sanctuary:
    class: druid
    about: A grove that shelters your side. It comes with your land.
    pick: [Nature's Sanctuary (Arid), Nature's Sanctuary (Polar), Nature's Sanctuary (Temperate), Nature's Sanctuary (Tropical)]
  Nature's Sanctuary (Arid):
    class: druid
    about: For a minute, your side has half cover and resists fire in a cube of spectral trees. Use it again to move them.
    magical: true
    spends: Wild Shape
    lasts: 1 minute
    range: 120
    area: 15 ft cube, allies only
    targets: area
    do: {modifiers: [{has: half-cover}, {resist: fire}], ends: source-down}
    again: {time: bonus}
    zone: {when: [appears, inside], moves: 60, conscious: true}
    without-map: It holds only for those who stay in the cube.
  Nature's Sanctuary (Polar):
    class: druid
    about: For a minute, your side has half cover and resists cold in a cube of spectral trees. Use it again to move them.
    magical: true
    spends: Wild Shape
    lasts: 1 minute
    range: 120
    area: 15 ft cube, allies only
    targets: area
    do: {modifiers: [{has: half-cover}, {resist: cold}], ends: source-down}
    again: {time: bonus}
    zone: {when: [appears, inside], moves: 60, conscious: true}
    without-map: It holds only for those who stay in the cube.
  Nature's Sanctuary (Temperate):
    class: druid
    about: For a minute, your side has half cover and resists lightning in a cube of spectral trees. Use it again to move them.
    magical: true
    spends: Wild Shape
    lasts: 1 minute
    range: 120
    area: 15 ft cube, allies only
    targets: area
    do: {modifiers: [{has: half-cover}, {resist: lightning}], ends: source-down}
    again: {time: bonus}
    zone: {when: [appears, inside], moves: 60, conscious: true}
    without-map: It holds only for those who stay in the cube.
  Nature's Sanctuary (Tropical):
    class: druid
    about: For a minute, your side has half cover and resists poison in a cube of spectral trees. Use it again to move them.
    magical: true
    spends: Wild Shape
    lasts: 1 minute
    range: 120
    area: 15 ft cube, allies only
    targets: area
    do: {modifiers: [{has: half-cover}, {resist: poison}], ends: source-down}
    again: {time: bonus}
    zone: {when: [appears, inside], moves: 60, conscious: true}
    without-map: It holds only for those who stay in the cube.
