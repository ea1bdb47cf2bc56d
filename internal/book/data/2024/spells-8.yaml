dropped: [Feeblemind]
spells:
  Animal Shapes:
    like: 2014
    about: Willing creatures become beasts of CR 4 and Large size at most, keep their minds, and gain the first beast's hit points as temporary ones. Name the beast as the choice.
    concentration:
    do:
      - part: main
        shape: whole
        keeps: [hp, type, wits]
        modifiers: {has: no-spells}
        triggers: {when: end, do: {end: temp-hp}}
      - {temp-hp: form, remind: "Each may end its change as a bonus action, with /condition remove."}
    again:
      do:
        - {unless: caught, remind: Only one that is still a beast by this spell can change again.}
        - if: caught
          part: main
          shape: whole
          keeps: [hp, type, wits]
          modifiers: {has: no-spells}
          triggers: {when: end, do: {end: temp-hp}}
  Antipathy/Sympathy:
    like: 2014
    class: [bard, druid, wizard]
    about: A creature or a thing repels or draws one kind of creature.
    do:
      save: wis
      pass: &freed [{end: Antipathy/Sympathy}, {part: proof, modifiers: {has: immune-to-this}, lasts: 1 minute}]
      fail:
        - choice: antipathy
          condition: frightened
          modifiers: {has: fears-place}
          triggers: {when: turn-end, do: [{drive: away}, &shake {source-beyond: 120, save: wis, pass: *freed}]}
        - choice: sympathy
          condition: charmed
          triggers: {when: turn-end, do: [{drive: towards}, *shake]}
    reminder: Cast it again, for nothing, on each of that kind who comes within 120 ft, and on a charmed one that it damages. One that it has drawn in may not walk away. It is kept as one square, so if its bearer moves, cast it again with at.
    without-map: Those who fail must get away from it, or go to it. One that ends a turn more than 120 ft from it saves again.
  Befuddlement:
    level: 8
    school: enchantment
    class: [bard, druid, warlock, wizard]
    about: Psychic damage, and on a failed save the target can cast no spell until it is cured.
    range: 150
    sight: true
    do:
      save: int
      damage: 10d12 psychic
      half: true
      fail: {modifiers: {has: [no-spells, no-magic-action]}, lasts: until ended, remind: "It can take no Magic action, and saves again every 30 days."}
  Demiplane:
    like: 2014
    class: [sorcerer, warlock, wizard]
    reminder: Whatever is inside when the door goes stays there, unless it chooses to be thrown out prone.
  Dominate Monster:
    like: 2014
    reminder: It obeys your orders. To have it take a reaction, you spend your own.
  Earthquake:
    like: 2014
    school: transmutation
    do:
      - {choice: tremor, save: dex, fail: &felled [{condition: prone}, {end: concentrating}]}
      - choice: fissure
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
      - choice: collapse
        save: dex
        damage: 12d6 bludgeoning
        half: true
        fail: {condition: prone, as: Buried, modifiers: {to: speed, percent: 0}, escape: 20, escape-with: athletics, lasts: until ended}
    again: {time: free}
    zone: {when: [appears, my-turn-ends], rough: true, do: {save: dex, fail: *felled}}
    reminder: As this turn ends you may open 1d6 fissures, and structures take 50 bludgeoning a round. Cast it again with choice:fissure or collapse, and name those caught in `targets`.
  Glibness: {like: 2014, school: enchantment}
  Holy Aura:
    like: 2014
    do:
      modifiers: [{to: save, mode: advantage}, {to: attacked, mode: disadvantage}]
      triggers:
        when: struck
        if: melee
        any: [fiend, undead]
        do: {save: con, fail: {as: Dazzled, condition: blinded, until: its-turn-ends}}
    again: {time: free}
    zone: {when: inside}
    without-map: Cast it again on allies who come within 30 ft, and use /condition remove on those who leave.
  Incendiary Cloud:
    like: 2014
    class: [druid, sorcerer, wizard]
    area: 20 ft sphere
    zone: {when: [appears, reaches, enters, turn-end], once-a-turn: true, fog: true, drifts: 10}
    without-map: It is heavily obscured, and drifts 10 ft as each of your turns starts. Cast it again, for nothing, on whoever it drifts onto, enters it or ends a turn there, once in a turn.
    reminder: A strong wind ends it. The bot drifts it straight away from you.
  Maze:
    like: 2014
    do:
      escape: 20
      escape-with: investigation
      modifiers: [{immune: all, has: absent}, {blocks-up-to: 9}, {to: speed, percent: 0}, {has: no-reactions}]
    reminder: Escape takes an action and an Investigation check.
  Mind Blank:
    like: 2014
    do:
      modifiers:
        - {immune: psychic, prevents: charmed, suppresses: charmed}
        - {blocks: [Command, Detect Thoughts, Locate Creature, Mind Spike, Scrying]}
    reminder: Nor can anything else read its mind or find it. The GM says whether a spell such as Confusion counts as controlling it, and so fails.
  Power Word Stun:
    like: 2014
    about: Stuns a creature with 150 hit points or fewer, until it makes a CON save. Any other is rooted for a round.
    do:
      - {hp-up-to: 150, condition: stunned, repeat: turn-end, repeat-with: con}
      - {hp-above: 150, modifiers: {to: speed, percent: 0}, until: my-turn-starts}
  Sunburst:
    like: 2014
    class: [cleric, druid, sorcerer, wizard]
    about: Sunlight in a 60-ft radius burns and blinds.
    do: {save: con, damage: 12d6 radiant, half: true, fail: {condition: blinded, lasts: 1 minute, repeat: turn-end}}
  Tsunami:
    level: 8
    school: conjuration
    class: druid
    about: A wall of water, 300 ft long, that rolls on and dwindles.
    time: slow
    concentration: true
    lasts: 6 rounds
    range: 5280
    targets: area
    do: {save: str, damage: 6d10 bludgeoning, half: true}
    choices: [round 1, round 2, round 3, round 4, round 5, round 6]
    again:
      time: free
      far: true
      advances: true
      do:
        - {choice: round 2, size: huge, save: str, damage: 5d10 bludgeoning}
        - {choice: round 3, size: huge, save: str, damage: 4d10 bludgeoning}
        - {choice: round 4, size: huge, save: str, damage: 3d10 bludgeoning}
        - {choice: round 5, size: huge, save: str, damage: 2d10 bludgeoning}
        - {choice: round 6, size: huge, save: str, damage: 1d10 bludgeoning}
    area: 300 by 50 ft wall, 300 ft high
    zone: {when: [appears, my-turn-starts], drifts: 50, carries: true}
    without-map: It is 50 ft thick, and carries those in it 50 ft a round. Cast it again as each of your turns starts, on all of them at once, since each use counts a round.
    reminder: One in it cannot move at all, unless it makes an Athletics check against your spell DC. It then swims, at a cost that the bot does not add, and falls if it leaves the wall. It loses 50 ft of height a round, though not on the map.
    why: The bot does not police what a creature does with its turn.
