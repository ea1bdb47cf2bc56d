# Potions, and the other things that are used up. The potions of healing are everyone's, and scrolls are made from the
# spells.
features:
  Potion of Hill Giant Strength:
    about: Strength 21 for an hour.
    item: {kind: potion}
    range: touch
    do: {raise: {ability: str, to: 21}, lasts: 1 hour}
  Potion of Frost Giant Strength:
    about: Strength 23 for an hour.
    item: {kind: potion}
    range: touch
    do: {raise: {ability: str, to: 23}, lasts: 1 hour}
  Potion of Stone Giant Strength:
    about: Strength 23 for an hour.
    item: {kind: potion}
    range: touch
    do: {raise: {ability: str, to: 23}, lasts: 1 hour}
  Potion of Fire Giant Strength:
    about: Strength 25 for an hour.
    item: {kind: potion}
    range: touch
    do: {raise: {ability: str, to: 25}, lasts: 1 hour}
  Potion of Cloud Giant Strength:
    about: Strength 27 for an hour.
    item: {kind: potion}
    range: touch
    do: {raise: {ability: str, to: 27}, lasts: 1 hour}
  Potion of Storm Giant Strength:
    about: Strength 29 for an hour.
    item: {kind: potion}
    range: touch
    do: {raise: {ability: str, to: 29}, lasts: 1 hour}
  Potion of Acid Resistance:
    {about: Resist acid damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: acid}, lasts: 1 hour}}
  Potion of Cold Resistance:
    {about: Resist cold damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: cold}, lasts: 1 hour}}
  Potion of Fire Resistance:
    {about: Resist fire damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: fire}, lasts: 1 hour}}
  Potion of Force Resistance:
    {about: Resist force damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: force}, lasts: 1 hour}}
  Potion of Lightning Resistance:
    {about: Resist lightning damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: lightning}, lasts: 1 hour}}
  Potion of Necrotic Resistance:
    {about: Resist necrotic damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: necrotic}, lasts: 1 hour}}
  Potion of Poison Resistance:
    {about: Resist poison damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: poison}, lasts: 1 hour}}
  Potion of Psychic Resistance:
    {about: Resist psychic damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: psychic}, lasts: 1 hour}}
  Potion of Radiant Resistance:
    {about: Resist radiant damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: radiant}, lasts: 1 hour}}
  Potion of Thunder Resistance:
    {about: Resist thunder damage for an hour., item: {kind: potion}, range: touch, do: {modifiers: {resist: thunder}, lasts: 1 hour}}
  Potion of Diminution:
    about: Shrink, as by Enlarge/Reduce, with no concentration.
    item: {kind: potion}
    range: touch
    lasts: 1 hour
    choices: reduce
    do: {use: Enlarge/Reduce, conferred: true}
    reminder: &hours It lasts 1d4 hours, of which the bot counts one.
    why: &rolled A duration is never rolled.
  Potion of Growth:
    about: Grow, as by Enlarge/Reduce, with no concentration.
    item: {kind: potion}
    range: touch
    lasts: 1 hour
    choices: enlarge
    do: {use: Enlarge/Reduce, conferred: true}
    reminder: *hours
    why: *rolled
  Potion of Flying:
    about: Fly at your walking speed, and hover, for an hour.
    item: {kind: potion}
    range: touch
    do: {modifiers: {has: [flies, hovers]}, lasts: 1 hour}
  Potion of Gaseous Form:
    about: Gaseous Form for an hour, with no concentration.
    item: {kind: potion}
    range: touch
    lasts: 1 hour
    do: {use: Gaseous Form, conferred: true}
  Potion of Heroism:
    about: 10 temporary hit points, and Bless for an hour with no concentration.
    item: {kind: potion}
    range: touch
    lasts: 1 hour
    do: [{temp-hp: 10}, {use: Bless, conferred: true}]
  Potion of Invisibility:
    about: Be invisible for an hour, or until you attack or cast.
    item: {kind: potion}
    range: touch
    lasts: 1 hour
    do: {use: Invisibility, conferred: true}
  Potion of Invulnerability:
    about: Resist all damage for a minute.
    item: {kind: potion}
    range: touch
    do: {modifiers: {resist: all}, lasts: 1 minute}
  Potion of Poison:
    about: It passes for a healing potion, and poisons whoever drinks it.
    item: {kind: potion, dc: 13}
    range: touch
    do:
      - {damage: 3d6 poison}
      - save: con
        fail:
          condition: poisoned
          as: Poison (3d6)
          lasts: until ended
          triggers:
            - {when: turn-start, do: {damage: 3d6 poison}}
            - when: turn-end
              do:
                save: con
                pass:
                  - {end: Poison (3d6)}
                  - condition: poisoned
                    as: Poison (2d6)
                    lasts: until ended
                    triggers:
                      - {when: turn-start, do: {damage: 2d6 poison}}
                      - when: turn-end
                        do:
                          save: con
                          pass:
                            - {end: Poison (2d6)}
                            - condition: poisoned
                              as: Poison (1d6)
                              lasts: until ended
                              triggers:
                                - {when: turn-start, do: {damage: 1d6 poison}}
                                - {when: turn-end, do: {save: con, pass: {end: Poison (1d6)}}}
  Potion of Speed:
    about: Haste for a minute, with no concentration.
    item: {kind: potion}
    range: touch
    lasts: 1 minute
    do: {use: Haste, conferred: true}
  Potion of Vitality:
    about: Ends poison and all exhaustion.
    item: {kind: potion}
    range: touch
    do: {end: [poisoned, exhaustion, exhaustion, exhaustion, exhaustion, exhaustion]}
    reminder: For a day, each hit die that you spend heals its most.
    why: A rest rolls hit dice in one way.
  Elixir of Health:
    about: Ends disease, and being blinded, deafened, paralysed or poisoned.
    item: {kind: potion}
    range: touch
    do: {end: [disease, blinded, deafened, paralysed, poisoned]}

  Bead of Force:
    about: Throw it, and it bursts into a sphere of force that holds those who fail for a minute.
    item: {kind: supply, dc: 15}
    range: 60
    area: 10 ft sphere
    targets: area
    lasts: 1 minute
    do: {save: dex, damage: 5d4 force, fail: {mark: true}}
    reminder: Nothing crosses the sphere. Those who save are pushed out of it.
    why: The bot keeps no objects or terrain.
  Dust of Disappearance:
    about: You and those within 10 ft are invisible until each attacks or casts.
    item: {kind: supply}
    area: 10 ft aura
    targets: area
    lasts: 5 minutes
    do: [{condition: invisible, ends: [attack, cast]}, {condition: invisible, ends: [attack, cast], who: self}]
    reminder: It lasts 2d4 minutes, which the bot takes as five.
    why: *rolled
  Dust of Sneezing and Choking:
    about: You and all who breathe within 30 ft may be helpless with sneezing.
    item: {kind: supply, dc: 15}
    area: 30 ft aura
    targets: area
    spares: [construct, elemental, ooze, plant, undead]
    lasts: until ended
    do:
      - {save: con, fail: &sneezing {condition: incapacitated, repeat: turn-end, remind: It is suffocating.}}
      - {save: con, who: self, fail: *sneezing}
  Necklace of Fireballs:
    about: Each bead is a Fireball, thrown up to 60 ft. Each further bead thrown with it is a level higher.
    item: {kind: supply, dc: 15, casts: {spell: Fireball, charges: 1, up-to: 9, range: 60}}
  Oil of Sharpness:
    about: A minute's work makes a slashing or piercing weapon a magic +3 one for an hour.
    item: {kind: supply}
    time: slow
    range: touch
    lasts: 1 hour
    do:
      modifiers:
        - {to: [attack, damage], add: 3, if: weapon, unless: unarmed, with: choice, without: [Club, Greatclub, Light Hammer, Mace, Quarterstaff, Flail, Maul, Warhammer, Sling, Net]}
        - {has: magic-weapons, with: choice}
    reminder: On a bow or a crossbow, it is on five pieces of ammunition.
    why: The bot does not count plain arrows.
  Oil of Slipperiness:
    about: Ten minutes' work gives Freedom of Movement for eight hours.
    item: {kind: supply}
    time: slow
    range: touch
    lasts: 8 hours
    do: {use: Freedom of Movement, conferred: true}
    reminder: Poured out instead, it is Grease for eight hours.
    why: One use has one target.
  Restorative Ointment:
    about: Each dose heals 2d8 + 2, and ends poison and disease.
    also: Keoghtom's Ointment
    item: {kind: supply}
    range: touch
    do: [{heal: 2d8 + 2}, {end: [poisoned, disease]}]
