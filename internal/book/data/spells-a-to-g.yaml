spells:
  Bless:
    level: 1
    school: enchantment
    class: [cleric, paladin]
    about: Allies add a d4 to their attacks and saves.
    also: blessed
    concentration: true
    lasts: 1 minute
    targets: 3 + 1 per slot
    do: {modifiers: {to: [attack, save], add: 1d4}}
  Cure Wounds:
    level: 1
    school: evocation
    class: [bard, cleric, druid, paladin, ranger]
    about: Heals one creature by touch.
    spares: [undead, construct]
    do: {heal: 1d8 + 1d8 per slot + mod}
  Fire Bolt:
    level: 0
    school: evocation
    class: [sorcerer, wizard]
    about: A ranged spell attack for fire damage.
    do: {attack: ranged, damage: {1: 1d10 fire, 5: 2d10 fire, 11: 3d10 fire, 17: 4d10 fire}}
  Fireball:
    level: 3
    school: evocation
    class: [sorcerer, wizard]
    about: A burst of fire, 20 ft in radius.
    targets: area
    do: {save: dex, damage: 8d6 + 1d6 per slot fire, half: true}
  Guiding Bolt:
    level: 1
    school: evocation
    class: cleric
    about: A radiant spell attack that gives the next attack on its target advantage.
    do:
      attack: ranged
      damage: 4d6 + 1d6 per slot radiant
      hit: {modifiers: {to: attacked, mode: advantage, once: use}, until: my-turn-ends}
