spells:
  Blade Barrier:
    like: 2014
    do: {save: dex, damage: 6d10 force, half: true}
    zone: {when: [appears, enters, turn-end], once-a-turn: true, rough: true, screens: true}
    without-map: >-
      It is difficult terrain, and gives three-quarters cover. Cast it again, for nothing, on whoever enters it or ends a turn there,
      once in a turn.
  Circle of Death:
    like: 2014
    do: {save: con, damage: 8d8 + 2d8 per slot necrotic, half: true}
  Conjure Fey:
    level: 6
    school: conjuration
    class: druid
    about: A fey spirit that wounds and frightens, and attacks again on each of your bonus actions.
    concentration: true
    lasts: 10 minutes
    range: 60
    sight-of-place: true
    again: {far: true, time: bonus}
    do: {attack: melee, damage: 3d12 + 1d12 per slot + mod psychic, hit: [{condition: frightened, until: my-turn-starts}, {part: spirit, condition: frightened, modifiers: {has: fears-place}, until: my-turn-starts}]}
    spirit: {moves: 30, teleports: true}
    without-map: It teleports 30 ft before each further attack, and strikes what is within 5 ft of it.
  Contingency: {like: 2014, school: abjuration}
  Eyebite:
    like: 2014
    about: Your gaze puts a creature to sleep, panics it or poisons it. Cast it again each turn.
    do:
      save: wis
      pass: {part: main, modifiers: {has: immune-to-this}}
      fail:
        - {choice: asleep, condition: unconscious, ends: [damage, rescue]}
        - {choice: asleep, if: [caught, target-unconscious], remind: "An action shakes it awake: /use ability:Rescue."}
        - choice: panicked
          condition: frightened
          modifiers: {has: flees}
          triggers:
            - {when: turn-start, do: {use: Dash, takes: action, unless: [grappled, restrained]}}
            - {when: turn-end, do: {if: source-unseen, source-beyond: 55, end: Eyebite}}
        - {choice: panicked, if: [caught, target-frightened], remind: "It must Dash away each turn, until it is 60 ft off and out of sight."}
        - {choice: sickened, condition: poisoned}
  Flesh to Stone:
    like: 2014
    class: [druid, sorcerer, wizard]
    about: Restrains a creature as it hardens. Three CON saves free it, and three failures petrify it. Saving at once roots it for a round.
    do:
      - unless: construct
        save: con
        fail: {condition: restrained, repeat: turn-end, tally: 3, worsens: petrified}
        pass: {as: Stiffened, part: stiffened, modifiers: {to: speed, percent: 0}, until: my-turn-starts}
      - {if: construct, as: Stiffened, part: stiffened, modifiers: {to: speed, percent: 0}, until: my-turn-starts}
    reminder:
    why:
  Forbiddance:
    like: 2014
    affects: [aberration, celestial, elemental, fey, fiend, undead]
    zone: {when: [enters, turn-end], stays: true, bars-teleport: true}
    without-map: Nothing teleports into it. Cast it again, for nothing, on whoever enters it or ends a turn there.
  Freezing Sphere:
    like: 2014
    class: [sorcerer, wizard]
    reminder: >-
      It freezes 30 ft of water for a minute, and a swimmer there is restrained until it makes an Athletics check against your DC.
      You may instead keep the globe for a minute, to be thrown.
  Globe of Invulnerability:
    like: 2014
    zone: {stays: true, wards: 5 + 1 per slot}
    without-map: Leave those inside out of such a spell's targets. A spell has the level of the slot that it is cast with.
  Harm:
    like: 2014
    affliction:
    about: Necrotic damage, which on a failed save lowers the target's maximum by as much.
    do:
      save: con
      damage: 14d6 necrotic
      half: true
      fail: {max-hp: -dealt, leaves-one: true, lasts: until ended, ends: long-rest}
  Heal:
    like: 2014
    school: abjuration
    about: Heals 70 hit points, and ends blindness, deafness and poison.
    spares:
    do:
      - end: [blinded, deafened, poisoned, Befuddlement, Feeblemind]
      - heal: 70 + 10 per slot
  Heroes' Feast:
    like: 2014
    class: [bard, cleric, druid]
    about: For a day, twelve diners have 2d10 more hit points, resist poison, and cannot be poisoned or frightened.
    range:
    targets: 12
    do:
      max-hp: 2d10
      modifiers: {resist: poison, prevents: [poisoned, frightened], suppresses: [poisoned, frightened]}
  Irresistible Dance:
    like: 2014
    about: "The target is charmed into dancing on the spot: it attacks and makes DEX saves at disadvantage, and is attacked at advantage."
    spares-immune:
    hostile:
    do:
      save: wis
      pass: {part: capering, modifiers: [{to: speed, percent: 0}, {has: hovers}], until: its-turn-ends}
      fail:
        part: dancing
        condition: charmed
        modifiers:
          - {to: attack, mode: disadvantage}
          - {to: save, mode: disadvantage, if: dex}
          - {to: attacked, mode: advantage}
          - {to: speed, percent: 0}
          - {has: hovers}
        triggers:
          - {when: turn-start, do: {remind: It may spend its action on a WIS save to stop.}}
          - {when: turn-start, ask: true, do: {takes: action, save: wis, pass: {end: Irresistible Dance}}}
  Magic Jar:
    like: 2014
    again:
      do:
        - choice: possess
          save: cha
          fail:
            part: trapped
            possess: body
            modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {to: speed, percent: 0}, {blocks-up-to: 9}]
            remind: You have its body and its place. Its token marks where your own body and the vessel lie.
          pass: {modifiers: {has: immune-to-this}, lasts: 24 hours}
        - {choice: vessel, who: self, end: Possessing}
        - {choice: body, who: self, not-under: Possessing, end: Magic Jar}
  Mass Suggestion:
    like: 2014
    class: [bard, sorcerer, wizard]
    about: Twelve creatures are charmed into following a suggestion, each until your side damages it.
    do:
      - {unless: target-deafened, save: wis, fail: {condition: charmed, ends: my-side-damages}}
      - {if: target-deafened, remind: A creature that cannot hear is not affected.}
    reminder: They must understand you, and will do nothing that would plainly hurt them or their allies.
  Sunbeam:
    like: 2014
    class: [cleric, druid, sorcerer, wizard]
    do: {save: con, damage: 6d8 radiant, half: true, fail: {condition: blinded, until: my-turn-starts}}
    reminder: "While it lasts, a mote above you sheds sunlight: bright for 30 ft, and dim for 30 more."
  Transport via Plants:
    like: 2014
    about: For a minute, one large plant leads to another that you know.
    lasts: 1 minute
  True Seeing: {like: 2014, reminder: It also sees changed shapes and the Ethereal Plane.}
  Wall of Ice:
    like: 2014
    reminder: >-
      You choose the side to which it pushes whoever it cuts through (/map place).
      Count a panel's damage: AC 12 and 30 hit points, vulnerable to fire, and immune to cold, poison and psychic. When one falls,
      /use ability:Breach free:true with its square in `at`. A dome's roof is not on the map.
  Wall of Thorns:
    like: 2014
    zone: {when: [appears, enters, turn-end], once-a-turn: true, thick: true, fog: true}
    without-map: >-
      It blocks sight, and each foot through it costs 4. Cast it again, for nothing, on whoever enters it or ends a turn there,
      once in a turn.
  Wind Walk:
    like: 2014
    about: You and ten willing others become clouds that fly at 300 ft, and resist weapons' damage.
    sight:
    do:
      - unless: itself
        modifiers: &cloud
          - {to: fly, least: 300}
          - {has: [no-spells, no-attacks, hovers], resist: [bludgeoning, piercing, slashing], prevents: prone}
        triggers: &sinks {when: end, do: {lift: -500}}
      - {who: self, part: caster, modifiers: *cloud, triggers: *sinks}
      - {if: target-prone, end: prone}
      - {who: self, if: prone, end: prone}
    reminder: "A cloud can only Dash. Changing form takes a minute, stunned: then use /condition remove or add. One aloft sinks 60 ft a round."
