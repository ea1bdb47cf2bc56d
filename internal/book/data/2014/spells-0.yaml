# The SRD's cantrips.
spells:
  Acid Splash:
    level: 0
    school: conjuration
    class: [sorcerer, wizard]
    about: A bubble of acid, for one creature or two that stand together.
    range: 60
    targets: 2
    together: 5
    do: {save: dex, damage: {1: 1d6 acid, 5: 2d6 acid, 11: 3d6 acid, 17: 4d6 acid}}
  Chill Touch:
    level: 0
    school: necromancy
    class: [sorcerer, warlock, wizard]
    about: A ghostly hand that withers, stops healing for a round, and spoils an undead's aim at you.
    lasts: 1 round
    range: 120
    do:
      attack: ranged
      damage: {1: 1d8 necrotic, 5: 2d8 necrotic, 11: 3d8 necrotic, 17: 4d8 necrotic}
      hit:
        - {part: unhealing, modifiers: {has: no-healing}, until: my-turn-starts}
        - {part: undead, if: undead, modifiers: {to: attack, mode: disadvantage, if: source}, until: my-turn-ends}
  Dancing Lights:
    level: 0
    school: evocation
    class: [bard, sorcerer, wizard]
    about: Four floating lights, each dim to 10 ft.
    concentration: true
    lasts: 1 minute
    range: 120
    reminder: A bonus action moves them 60 ft.
    why: Light is the table's to say.
  Druidcraft:
    level: 0
    school: transmutation
    class: druid
    about: "A small sign of nature: a forecast, a bloom, a breeze or a lit candle."
    range: 30
    reminder: Say which.
    why: It changes no number, so what comes of it is the GM's to say.
  Eldritch Blast:
    level: 0
    school: evocation
    class: warlock
    about: "Beams of force, each its own attack: two at level 5, three at 11 and four at 17."
    range: 120
    do: {attack: ranged, damage: 1d10 force, times: {1: 1, 5: 2, 11: 3, 17: 4}}
  Fire Bolt:
    level: 0
    school: evocation
    class: [sorcerer, wizard]
    about: A ranged spell attack for fire damage.
    range: 120
    do: {attack: ranged, damage: {1: 1d10 fire, 5: 2d10 fire, 11: 3d10 fire, 17: 4d10 fire}}
  Guidance:
    level: 0
    school: divination
    class: [cleric, druid]
    about: Adds a d4 to the creature's next ability check.
    also: guided
    concentration: true
    lasts: 1 minute
    range: touch
    do: {modifiers: {to: check, add: 1d4, once: use}}
  Light:
    level: 0
    school: evocation
    class: [bard, cleric, sorcerer, wizard]
    about: An object shines brightly to 20 ft, and dimly for 20 more.
    lasts: 1 hour
    range: touch
    do:
      - {who: self, end: Light}
      - {unless: fighting, mark: true, sole: true}
      - {if: fighting, save: dex, willing: true, fail: {mark: true, sole: true}}
    reminder: Its target is whoever has the object.
    why: The bot keeps no objects, and only a GM repaints a map.
  Mage Hand:
    level: 0
    school: conjuration
    class: [bard, sorcerer, warlock, wizard]
    about: A spectral hand that carries 10 lb within 30 ft.
    lasts: 1 minute
    range: 30
    reminder: It cannot attack or use magic items.
    why: The bot keeps no objects, and only a GM repaints a map.
  Mending:
    level: 0
    school: transmutation
    class: [bard, cleric, druid, sorcerer, wizard]
    about: Repairs one break or tear of up to a foot.
    time: slow
    range: touch
    reminder: Lost magic does not come back.
    why: The bot keeps no objects, and only a GM repaints a map.
  Message:
    level: 0
    school: transmutation
    class: [bard, sorcerer, wizard]
    about: A whisper to one creature within 120 ft, which may whisper back.
    range: 120
    through-walls: true
    reminder: Silence, or enough stone, metal or wood, stops it.
    why: It is for outside a fight.
  Minor Illusion:
    level: 0
    school: illusion
    class: [bard, sorcerer, warlock, wizard]
    about: A sound, or a still image that fits a 5-ft cube.
    lasts: 1 minute
    range: 30
    reminder: Touch gives an image away, and Investigation against your spell DC gives either away.
    why: It changes no number, so what comes of it is the GM's to say.
  Poison Spray:
    level: 0
    school: conjuration
    class: [druid, sorcerer, warlock, wizard]
    about: A puff of poison at a creature within 10 ft.
    range: 10
    sight: true
    do: {save: con, damage: {1: 1d12 poison, 5: 2d12 poison, 11: 3d12 poison, 17: 4d12 poison}}
  Prestidigitation:
    level: 0
    school: transmutation
    class: [bard, sorcerer, warlock, wizard]
    about: "A small trick: sparks, a cleaning, a flavour, a mark or a trinket."
    lasts: 1 hour
    range: 10
    reminder: Three lasting tricks can be up at once.
    why: It changes no number, so what comes of it is the GM's to say.
  Produce Flame:
    level: 0
    school: conjuration
    class: druid
    about: A flame in your hand that gives light until you hurl it.
    lasts: 10 minutes
    range: 30
    again: {uses: 1}
    do: {attack: ranged, damage: {1: 1d8 fire, 5: 2d8 fire, 11: 3d8 fire, 17: 4d8 fire}}
  Ray of Frost:
    level: 0
    school: evocation
    class: [sorcerer, wizard]
    about: A cold spell attack that takes 10 ft off its target's speed.
    range: 60
    do:
      attack: ranged
      damage: {1: 1d8 cold, 5: 2d8 cold, 11: 3d8 cold, 17: 4d8 cold}
      hit: {modifiers: {to: speed, add: -10}, until: my-turn-starts}
  Resistance:
    level: 0
    school: abjuration
    class: [cleric, druid]
    about: The creature may add a d4 to one saving throw, after seeing the roll.
    concentration: true
    lasts: 1 minute
    range: touch
    do: {triggers: {when: save, ask: true, once: use, do: {add: 1d4}}}
  Sacred Flame:
    level: 0
    school: evocation
    class: cleric
    about: Radiance falls on one creature, and cover is no help.
    ignores-cover: true
    range: 60
    sight: true
    do: {save: dex, damage: {1: 1d8 radiant, 5: 2d8 radiant, 11: 3d8 radiant, 17: 4d8 radiant}}
  Shillelagh:
    level: 0
    school: transmutation
    class: druid
    about: Your club or quarterstaff is magical, deals a d8, and may use your spellcasting ability.
    time: bonus
    lasts: 1 minute
    range: touch
    targets: self
    do:
      modifiers:
        - {to: weapon-die, using: mod, least: 1d8, with: [choice, Club, Quarterstaff]}
        - {has: magic-weapons, with: [choice, Club, Quarterstaff]}
      ends: unconscious
  Shocking Grasp:
    level: 0
    school: evocation
    class: [sorcerer, wizard]
    about: A lightning touch that takes away reactions, with advantage against metal armour.
    range: touch
    do:
      attack: melee
      advantage: target-in-metal
      damage: {1: 1d8 lightning, 5: 2d8 lightning, 11: 3d8 lightning, 17: 4d8 lightning}
      hit: {modifiers: {has: no-reactions}, until: its-turn-starts}
  Spare the Dying:
    level: 0
    school: necromancy
    class: cleric
    about: Makes a dying creature stable.
    spares: [undead, construct]
    range: touch
    do: {stabilise: true}
  Thaumaturgy:
    level: 0
    school: transmutation
    class: cleric
    about: "A small wonder: a booming voice, a tremor, a door flung open."
    lasts: 1 minute
    range: 30
    reminder: Three lasting wonders can be up at once.
    why: It changes no number, so what comes of it is the GM's to say.
  True Strike:
    level: 0
    school: divination
    class: [bard, sorcerer, warlock, wizard]
    about: Your first attack on this foe, in your next turn, has advantage.
    concentration: true
    lasts: 2 rounds
    hostile: true
    range: 30
    do:
      - {unless: [fighting, friend], modifiers: &insight {to: attacked, mode: advantage, if: source, once: use}, until: my-turn-ends}
      - any: [fighting, friend]
        part: waiting
        until: my-turn-ends
        triggers: {when: source-turn-start, do: {part: ready, modifiers: *insight, until: this-turn-ends}}
  Vicious Mockery:
    level: 0
    school: enchantment
    class: bard
    about: An insult that wounds the mind, and spoils its hearer's next attack.
    range: 60
    sight: true
    do:
      - unless: target-deafened
        save: wis
        damage: {1: 1d4 psychic, 5: 2d4 psychic, 11: 3d4 psychic, 17: 4d4 psychic}
        fail: {modifiers: {to: attack, mode: disadvantage, once: use}, until: its-turn-ends}
      - {if: target-deafened, remind: A creature that cannot hear is not affected.}
