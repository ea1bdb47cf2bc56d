classes:
  druid:
    hit-die: 8
    saves: [int, wis]
    armour: medium
    casts: wis
    slots: full
    features:
      2: [Wild Shape, Druid Circle]
      18: Beast Spells
      20: Archdruid

features:
  Wild Shape:
    class: druid
    about: Take a beast's body, with its hit points and its hide. You keep your concentration, but cast nothing. Use it again to change back.
    magical: true
    uses: {2: 2, 20: unlimited}
    per: short-rest
    toggle: true
    dismiss: bonus
    lasts: 1 hour
    targets: self
    form: # one whose type was left out may be a beast
      unless: [aberration, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant, undead]
      cr-up-to: 1/4
      cr-from: {4: 1/2, 8: 1}
      swims-from: 4
      flies-from: 8
    do:
      - {shape: body, times: half level, ends: unconscious, modifiers: {has: no-spells, below: 18}}
  Circle Forms:
    class: druid
    about: Your Wild Shape may be of CR 1, or of a third of your level.
    modifiers: {has: mighty-forms}
  Druid Circle:
    class: druid
    about: Your subclass.
    pick: Circle of the Land
  Druidic:
    class: druid
    about: The druids' secret tongue.
    reminder: You notice any message left in it.
    why: What is written is the GM's to say.
  Timeless Body:
    class: [druid, monk]
    about: A druid ages at a tenth of the pace. A monk is not weakened by age or aged by magic, and needs no food or water.
    reminder: The table keeps track of age.
    why: The bot does not know a creature's age.
  Beast Spells:
    class: druid
    about: Cast spells in a beast's shape.
    reminder: In a beast's shape you may cast what needs no materials.
    why: The bot does not police components.
    triggers:
      when: use
      if: spell
      under: Wild Shape
      do:
        - {remind: "In a beast's shape, the spell must need no materials.", below: 20}
        - {remind: "In a beast's shape, its materials must have no price and not be used up.", from: 20}
  Archdruid:
    class: druid
    about: Wild Shape has no limit. Your druid spells need no word, gesture or common material, so nobody can counter them.
    modifiers: {has: [casts-silently, imperceptible], spells-of: druid}
    reminder: A spell whose materials have a price, or are used up, can still be countered.
    why: The bot does not know which spells need materials.

  Circle of the Land:
    class: druid
    about: A druid's subclass. Put your land's spells on the sheet with /spell add.
    also: Land
    grants: {2: Natural Recovery, 6: Land's Stride, 10: Nature's Ward, 14: Nature's Sanctuary}
  Natural Recovery:
    class: druid
    about: In one short rest a day, regain slots whose levels come to half your own. Use it once for each slot.
    time: slow
    uses: level - half level
    targets: self
    choices: [1st, 2nd, 3rd, 4th, 5th]
    costs: {2nd: 2, 3rd: 3, 4th: 4, 5th: 5}
    do: {regain: slot, amount: spent}
    triggers: {when: [initiative, short-rest], do: {regain: Natural Recovery, forfeits: true, if: used}}
  Nature's Ward:
    class: druid
    about: Immune to poison and disease. Elementals and fey cannot charm or frighten you.
    modifiers:
      - {immune: poison, prevents: poisoned, has: disease-proof}
      - {prevents: [charmed, frightened], any: [elemental, fey]}
  Nature's Sanctuary:
    class: druid
    about: A beast or a plant that attacks you makes a WIS save, or misses.
    triggers:
      when: attacked
      any: [beast, plant]
      do:
        unless: caught
        save: wis
        fail: [{avoid: true}, {remind: It may choose another target instead.}]
        pass: {mark: true, lasts: 24 hours, remind: It need not save against this again for 24 hours.}
