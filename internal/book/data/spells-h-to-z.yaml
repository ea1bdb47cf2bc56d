spells:
  Hold Monster:
    level: 5
    school: enchantment
    class: [bard, sorcerer, warlock, wizard]
    about: Paralyses any creature but the undead, until it makes a WIS save.
    concentration: true
    lasts: 1 minute
    targets: 1 + 1 per slot
    spares: undead
    do: {save: wis, fail: {condition: paralysed, repeat: turn-end}}
  Hold Person:
    level: 2
    school: enchantment
    class: [bard, cleric, druid, sorcerer, warlock, wizard]
    about: Paralyses a humanoid, until it makes a WIS save.
    concentration: true
    lasts: 1 minute
    targets: 1 + 1 per slot
    affects: humanoid
    do: {save: wis, fail: {condition: paralysed, repeat: turn-end}}
  Hunter's Mark:
    level: 1
    school: divination
    class: ranger
    about: Your weapon hits on the marked foe deal a d6 more.
    time: bonus
    concentration: true
    lasts: 1 hour
    hostile: true
    again: {time: bonus}
    do: {modifiers: {to: damaged, add: 1d6, if: [source, weapon]}}
  Magic Missile:
    level: 1
    school: evocation
    class: [sorcerer, wizard]
    about: Darts of force that never miss.
    do: {damage: 1d4 + 1 force, times: 3 + 1 per slot}
  Scorching Ray:
    level: 2
    school: evocation
    class: [sorcerer, wizard]
    about: Three rays of fire, each its own attack.
    do: {attack: ranged, damage: 2d6 fire, times: 3 + 1 per slot}
  Shield:
    level: 1
    school: abjuration
    class: [sorcerer, wizard]
    about: +5 to every layer until your next turn, and no Magic Missile gets through.
    time: reaction
    when: [attacked, targeted]
    usual: true
    targets: self
    do:
      who: self
      modifiers: [{to: ac, add: 5}, {blocks: Magic Missile}]
      until: my-turn-starts
  Shield of Faith:
    level: 1
    school: abjuration
    class: [cleric, paladin]
    about: +2 to every layer of one creature's defence.
    time: bonus
    concentration: true
    lasts: 10 minutes
    do: {modifiers: {to: ac, add: 2}}
  Spiritual Weapon:
    level: 2
    school: evocation
    class: cleric
    about: A floating weapon that attacks again on each of your bonus actions.
    time: bonus
    lasts: 1 minute
    again: {time: bonus}
    do: {attack: melee, damage: {2: 1d8 + mod force, 4: 2d8 + mod force, 6: 3d8 + mod force, 8: 4d8 + mod force}}
