classes:
  barbarian: {hit-die: 12, saves: [str, con], features: {1: Rage, 5: Extra Attack}}
  bard: {hit-die: 8, saves: [dex, cha], casts: cha, slots: full, features: {1: Bardic Inspiration}}
  cleric: {hit-die: 8, saves: [wis, cha], casts: wis, slots: full}
  druid: {hit-die: 8, saves: [int, wis], casts: wis, slots: full, features: {2: Wild Shape}}
  fighter: {hit-die: 10, saves: [str, con], features: {5: Extra Attack}}
  monk: {hit-die: 8, saves: [str, dex], features: {5: Extra Attack}}
  paladin: {hit-die: 10, saves: [wis, cha], casts: cha, slots: half, features: {1: Lay on Hands, 2: Divine Smite, 5: Extra Attack}}
  ranger: {hit-die: 10, saves: [str, dex], casts: wis, slots: half, features: {5: Extra Attack}}
  rogue: {hit-die: 8, saves: [dex, int], features: {1: Sneak Attack, 5: Uncanny Dodge}}
  sorcerer: {hit-die: 6, saves: [con, cha], casts: cha, slots: full}
  warlock: {hit-die: 8, saves: [wis, cha], casts: cha, slots: pact}
  wizard: {hit-die: 6, saves: [int, wis], casts: int, slots: full}

features:
  Rage:
    class: barbarian
    about: For a minute, resist weapon damage and hit harder with Strength.
    time: bonus
    uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
    lasts: 1 minute
    targets: self
    do: {condition: raging}
  Extra Attack:
    about: Two attacks with the Attack action.
    modifiers: {to: attacks, least: 2}
  Bardic Inspiration:
    class: bard
    about: An ally may add a die to one attack or save, after seeing the roll.
    time: bonus
    uses: cha
    lasts: 10 minutes
    do:
      triggers: {when: [attack, save], ask: true, once: use, do: {add: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}}
  Wild Shape:
    class: druid
    about: Take a beast's body, with its hit points and its hide.
    uses: 2
    per: short-rest
    toggle: true
    lasts: 1 hour
    targets: self
    do: {shape: body}
  Lay on Hands:
    class: paladin
    about: Heal by touch, from a pool of five points a level.
    uses: 5 per level
    spares: [undead, construct]
    do: {heal: spent}
  Divine Smite:
    class: paladin
    about: Spend a slot on a melee hit for radiant damage, and a die more against fiends and undead.
    time: free
    slot: true
    when: hit
    usual: true
    if: [melee, weapon]
    do:
      - extra: {1: 2d8 radiant, 2: 3d8 radiant, 3: 4d8 radiant, 4: 5d8 radiant}
      - {extra: 1d8 radiant, any: [fiend, undead]}
  Sneak Attack:
    class: rogue
    about: Once a turn, extra dice with a finesse or ranged weapon, given advantage or an ally beside the target.
    modifiers:
      to: sneak
      add: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}
      if: [weapon, finesse-or-ranged]
      any: [advantage, ally]
      unless: disadvantage
      once: turn
  Uncanny Dodge:
    class: rogue
    about: Halve the damage of an attack that hits you.
    time: reaction
    when: struck
    usual: true
    do: {halve: true}
