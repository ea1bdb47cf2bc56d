# The SRD's spells of level 8.
spells:
  Animal Shapes:
    level: 8
    school: transmutation
    class: druid
    about: Willing creatures become beasts of CR 4 and Large size at most, and keep their minds. Name the beast as the choice.
    concentration: true
    lasts: 24 hours
    range: 30
    sight: true
    targets: area
    again:
      do:
        - {unless: caught, remind: Only one that is still a beast by this spell can change again.}
        - {if: caught, part: main, shape: whole, keeps: wits, modifiers: {has: no-spells}}
    choice-each: true
    form: {if: beast, size: large, cr-up-to: 4}
    do: {part: main, shape: whole, keeps: wits, modifiers: {has: no-spells}}
  Antimagic Field:
    level: 8
    school: abjuration
    class: [cleric, wizard]
    about: No magic works within 10 ft of you.
    concentration: true
    lasts: 1 hour
    dispel-proof: true
    area: 10 ft aura
    targets: self
    do:
      - {unless: target-summoned, modifiers: [{has: [no-spells, antimagic]}, {blocks-up-to: 9}]}
      - if: target-summoned
        part: winked
        modifiers: [{immune: all, has: [antimagic, absent, encased, no-actions, no-reactions]}, {to: speed, percent: 0}]
        remind: What was summoned winks out until the field has left its place.
      - {if: animated, part: stilled, condition: incapacitated, modifiers: {has: antimagic}}
      - {if: target-shaped, remind: "A changed shape is suppressed here, but the bot keeps it. End it, and take it again outside with free:true."}
    zone: {when: inside, voids: true}
    without-map: The bot covers only you. The GM sees that others within 10 ft cast nothing, and that no spell, effect or magic item works on them.
    reminder: A GM must set aside a maximum of hit points that magic has changed, and all but the plus of a magic weapon that strikes from outside.
    why: A changed shape or maximum is written on the sheet, and cannot be set aside.
  Antipathy/Sympathy:
    level: 8
    school: enchantment
    class: [druid, wizard]
    about: A thing or a place repels or draws one kind of creature.
    also: [Antipathy, Sympathy]
    time: slow
    lasts: 10 days
    range: 60
    area: 5 ft cube
    zone: {when: used, moves: 750}
    targets: area
    choices: [antipathy, sympathy]
    again: {far: true, time: free}
    do:
      save: wis
      pass: &freed [{end: Antipathy/Sympathy}, {part: proof, modifiers: {has: immune-to-this}, lasts: 1 minute}]
      fail:
        - choice: antipathy
          condition: frightened
          modifiers: {has: fears-place}
          triggers: {when: turn-end, do: [{unless: source-unseen, drive: away}, &shake {if: source-unseen, source-beyond: 60, save: wis, pass: *freed}]}
        - choice: sympathy
          triggers: {when: turn-end, do: [{drive: towards}, *shake]}
    reminder: Cast it again, for nothing, on each of that kind who sees it or comes within 60 ft, and on one that it harms. One that it has drawn in may not walk away. It is kept as one square, so if its bearer moves, cast it again with at.
    without-map: Those who fail must leave its sight, or go to it. One that ends a turn 60 ft away and out of sight of it saves again.
    why: The bot does not know which creatures are of one kind.
  Clone:
    level: 8
    school: necromancy
    class: wizard
    about: Grows a spare body, which a creature's soul moves to when it dies.
    time: slow
    range: touch
    reminder: It is ready after 120 days.
    why: The bot keeps no calendar.
  Control Weather:
    level: 8
    school: transmutation
    class: [cleric, druid, wizard]
    about: You change the weather within 5 miles, a stage at a time.
    time: slow
    concentration: true
    lasts: 8 hours
    targets: self
    reminder: Each change takes 10 to 40 minutes, and you must stay under the sky.
    why: It changes no number, so what comes of it is the GM's to say.
  Demiplane:
    level: 8
    school: conjuration
    class: [warlock, wizard]
    about: A door to an empty 30-ft room outside the world.
    lasts: 1 hour
    range: 60
    reminder: Whatever is inside when the door goes is trapped there.
    why: The bot knows no other plane.
  Dominate Monster:
    level: 8
    school: enchantment
    class: [bard, sorcerer, warlock, wizard]
    about: You command any creature, which saves again whenever it is hurt. In a fight it saves with advantage.
    concentration: true
    lasts: 1 hour
    longer: {9: 8 hours}
    range: 60
    sight: true
    do: {save: wis, advantage: fighting, fail: {condition: charmed, modifiers: {has: obeys}, repeat: damaged}}
    reminder: It obeys your orders, and an action gives you its whole turn.
    why: The bot does not police what a creature does with its turn.
  Earthquake:
    level: 8
    school: evocation
    class: [cleric, druid, sorcerer]
    about: The ground shakes in a 100-ft radius, felling creatures and breaking concentration.
    concentration: true
    lasts: 1 minute
    range: 500
    sight-of-place: true
    area: 100 ft cylinder, 5 ft high
    targets: area
    ignores-cover: true
    choices: [tremor, fissure, collapse]
    do:
      - {choice: tremor, if: target-concentrating, save: con, fail: {end: concentrating}}
      - &tremor {choice: tremor, save: dex, fail: {condition: prone}}
      - &fissure
        choice: fissure
        save: dex
        fail:
          - roll: 1d10
            table:
              1: {damage: 1d6 bludgeoning, remind: It falls 10 ft.}
              2: {damage: 2d6 bludgeoning, remind: It falls 20 ft.}
              3: {damage: 3d6 bludgeoning, remind: It falls 30 ft.}
              4: {damage: 4d6 bludgeoning, remind: It falls 40 ft.}
              5: {damage: 5d6 bludgeoning, remind: It falls 50 ft.}
              6: {damage: 6d6 bludgeoning, remind: It falls 60 ft.}
              7: {damage: 7d6 bludgeoning, remind: It falls 70 ft.}
              8: {damage: 8d6 bludgeoning, remind: It falls 80 ft.}
              9: {damage: 9d6 bludgeoning, remind: It falls 90 ft.}
              10: {damage: 10d6 bludgeoning, remind: It falls 100 ft.}
          - condition: prone
      - &collapse
        choice: collapse
        save: dex
        damage: 5d6 bludgeoning
        half: true
        fail:
          condition: prone
          as: Buried
          part: collapse
          modifiers: {to: speed, percent: 0}
          escape: 20
          escape-with: athletics
          lasts: until ended
    again: {time: free, do: [*tremor, *fissure, *collapse]}
    zone: {when: [appears, my-turn-ends], rough: true, do: {save: dex, fail: {condition: prone}}}
    without-map: It is difficult terrain. Cast it again with choice:tremor, for nothing, on all who are on the ground there as each of your turns ends.
    reminder: As your next turn starts 1d6 fissures open, and structures take 50 bludgeoning a round. Cast it again with choice:fissure or collapse, and name those caught in `targets`.
    why: The bot keeps no objects, and only a GM repaints a map.
  Feeblemind:
    level: 8
    school: enchantment
    class: [bard, druid, warlock, wizard]
    about: Wounds a mind and, on a failed INT save, leaves it Intelligence and Charisma of 1.
    also: feebleminded
    range: 150
    sight: true
    do:
      - damage: 4d6 psychic
      - save: int
        fail:
          - {drain: int, amount: 30, leaves-one: true}
          - {drain: cha, amount: 30, leaves-one: true}
          - modifiers: {has: [no-spells, no-items]}
            remind: "It cannot cast spells, use magic items or understand speech. It saves again every 30 days."
  Glibness:
    level: 8
    school: transmutation
    class: [bard, warlock]
    about: The d20 of your CHA checks counts as at least 15.
    lasts: 1 hour
    targets: self
    do: {modifiers: {to: check, least: 15, if: cha}}
    reminder: Magic finds whatever you say to be true.
    why: It changes no number, so what comes of it is the GM's to say.
  Holy Aura:
    level: 8
    school: abjuration
    class: cleric
    about: Allies within 30 ft save at advantage, and are attacked at disadvantage. Fiends and undead who hit them may be blinded.
    concentration: true
    lasts: 1 minute
    area: 30 ft aura, allies only
    targets: area
    do:
      modifiers: [{to: save, mode: advantage}, {to: attacked, mode: disadvantage}]
      triggers: {when: struck, if: melee, any: [fiend, undead], do: {save: con, fail: {condition: blinded}}}
  Incendiary Cloud:
    level: 8
    school: conjuration
    class: [sorcerer, wizard]
    about: Burning smoke in a 20-ft radius, which drifts 10 ft each turn.
    concentration: true
    lasts: 1 minute
    range: 150
    area: 20 ft sphere, round corners
    targets: area
    again: {time: free}
    do: {save: dex, damage: 10d8 fire, half: true}
    zone: {when: [appears, enters, turn-end], fog: true, drifts: 10}
    without-map: It is heavily obscured, and drifts 10 ft from you as each of your turns starts. Cast it again, for nothing, on whoever enters it or ends a turn there.
    reminder: A moderate wind ends it.
    why: The bot keeps no weather.
  Maze:
    level: 8
    school: conjuration
    class: wizard
    about: Banishes a creature to a labyrinth.
    concentration: true
    lasts: 10 minutes
    hostile: true
    range: 60
    sight: true
    do:
      - called: minotaur
        part: main
        escape: 1
        modifiers: &lost [{immune: all, has: absent}, {blocks-up-to: 9}, {to: speed, percent: 0}, {has: no-reactions}]
      - {called: goristro, part: main, escape: 1, modifiers: *lost}
      - {unless: caught, part: main, escape: 20, escape-with: int, modifiers: *lost}
    reminder: Escape takes an action and an INT check, which a minotaur or a goristro is spared.
    why: The bot knows no other plane.
  Mind Blank:
    level: 8
    school: abjuration
    class: [bard, wizard]
    about: A creature is immune to psychic damage and to being charmed.
    lasts: 24 hours
    range: touch
    do:
      modifiers:
        - {immune: psychic, prevents: charmed, suppresses: charmed}
        - {blocks: divination}
    reminder: Nor can anything else read its mind.
    why: It changes no number, so what comes of it is the GM's to say.
  Power Word Stun:
    level: 8
    school: enchantment
    class: [bard, sorcerer, warlock, wizard]
    about: Stuns a creature with 150 hit points or fewer, until it makes a CON save.
    hostile: true
    range: 60
    sight: true
    do: {hp-up-to: 150, condition: stunned, repeat: turn-end, repeat-with: con}
  Sunburst:
    level: 8
    school: evocation
    class: [druid, sorcerer, wizard]
    about: Sunlight in a 60-ft radius burns and blinds. Undead and oozes save at disadvantage.
    range: 150
    area: 60 ft sphere
    targets: area
    clears: Darkness
    do:
      save: con
      disadvantage: [undead, ooze]
      damage: 12d6 radiant
      half: true
      fail: {condition: blinded, lasts: 1 minute, repeat: turn-end}
    without-map: It dispels any spell's darkness there.
