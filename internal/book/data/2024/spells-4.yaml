spells:
  Arcane Eye:
    like: 2014
    class: wizard
    reminder: A bonus action moves it 30 ft. The GM says what it sees.
  Aura of Life:
    level: 4
    school: abjuration
    class: [cleric, paladin]
    about: Allies within 30 ft resist necrotic damage and keep their maximum. One at 0 hit points regains 1 as its turn starts.
    concentration: true
    lasts: 10 minutes
    area: 30 ft aura, allies only
    targets: area
    do:
      modifiers: {resist: necrotic, has: keeps-maximum}
      triggers: {when: turn-start, if: down, do: {heal: 1}}
    zone: {when: inside}
    without-map: Name yourself among its targets. Use /condition remove on whoever goes more than 30 ft from you.
  Banishment:
    like: 2014
    range: 30
    about: A creature is sent out of the fight. An aberration, celestial, elemental, fey or fiend stays away if the spell runs its minute.
    do:
      save: cha
      fail:
        - unless: &outsiders [aberration, celestial, elemental, fey, fiend]
          condition: incapacitated
          modifiers: [{immune: all, has: [absent, hovers]}, {blocks-up-to: 9}, {to: speed, percent: 0}]
        - any: *outsiders
          part: exiled
          condition: incapacitated
          modifiers: [{immune: all, has: [absent, hovers, permanent]}, {blocks-up-to: 9}, {to: speed, percent: 0}]
    reminder:
    why:
  Black Tentacles:
    like: 2014
    do: {save: str, damage: 3d6 bludgeoning, fail: {condition: restrained, escape: dc, escape-with: athletics}}
    zone: {when: [appears, enters, turn-end], once-a-turn: true, rough: true, frees: true}
    without-map: It is difficult terrain. Cast it again, for nothing, on whoever enters it or ends a turn there, once in a turn.
  Blight:
    like: 2014
    about: Withers one creature. A plant gets no save.
    spares:
    do:
      - {unless: plant, save: con, damage: 8d8 + 1d8 per slot necrotic, half: true}
      - {if: plant, damage: 8d8 + 1d8 per slot necrotic}
  Charm Monster:
    level: 4
    school: enchantment
    class: [bard, druid, sorcerer, warlock, wizard]
    about: Any creature takes you for a friend, until your side damages it. In a fight it saves with advantage.
    lasts: 1 hour
    range: 30
    sight: true
    targets: 1 + 1 per slot
    do: {save: wis, advantage: fighting, fail: {condition: charmed, ends: my-side-damages}}
  Compulsion:
    like: 2014
    about: Foes who fail a WIS save are charmed, and must move the way that you point, with a bonus action in each turn.
    do: {save: wis, fail: {condition: charmed}, remind: Cast it again with a choice to point the way. North is the top of a map.}
  Confusion:
    like: 2014
    do:
      save: wis
      fail:
        repeat: turn-end
        modifiers: {has: [no-reactions, no-bonus-actions]}
        triggers:
          when: turn-start
          do:
            roll: 1d10
            table:
              1:
                - as: Wandering
                  modifiers: {has: no-actions}
                  until: its-turn-passes
                  remind: It takes no action, and spends all its movement in a random direction.
                - roll: 1d4
                  table:
                    1: {drive: north, remind: It goes north.}
                    2: {drive: east, remind: It goes east.}
                    3: {drive: south, remind: It goes south.}
                    4: {drive: west, remind: It goes west.}
              2:
                as: Bewildered
                modifiers: [{has: [no-actions, hovers]}, {to: speed, percent: 0}]
                until: its-turn-passes
                remind: It neither moves nor acts this turn.
              7:
                as: Lashing Out
                modifiers: [{has: [one-attack, no-spells, hovers]}, {to: speed, percent: 0}]
                until: its-turn-passes
                remind: It stays put, and makes one melee attack on a random creature in reach, if there is one.
              9: {remind: "It acts as it likes this turn, with no bonus action."}
  Conjure Minor Elementals:
    level: 4
    school: conjuration
    class: [druid, wizard]
    about: Your hits within 15 ft deal 2d8 more, and the ground there is rough for foes. Cast it again to change the type.
    concentration: true
    lasts: 10 minutes
    area: 15 ft aura, foes only
    targets: self
    choices: [fire, acid, cold, lightning]
    again: {time: free}
    do: {who: self, modifiers: {to: damage, add: 2d8 + 1d8 per slot choice, within: 15}}
    zone: {rough: true}
    without-map: Every target is taken to be within 15 ft. That ground is difficult terrain for foes.
  Conjure Woodland Beings:
    level: 4
    school: conjuration
    class: [druid, ranger]
    about: Spirits within 10 ft of you batter foes, and you may Disengage as a bonus action.
    concentration: true
    lasts: 10 minutes
    area: 10 ft aura, foes only
    sight: true
    targets: area
    do:
      - &battered {save: wis, damage: 5d8 + 1d8 per slot force, half: true}
      - {who: self, modifiers: {has: as-bonus, with: Disengage}}
    again: {time: free, do: *battered}
    zone: {when: [appears, reaches, enters, turn-end], once-a-turn: true}
    without-map: Cast it again, for nothing, on whoever comes to be within 10 ft or ends a turn there, once in a turn.
  Control Water:
    like: 2014
    zone:
      when: [enters, turn-end]
      once-a-turn: true
      moves: 100
      fringe: {feet: 25, when: turn-start, do: {choice: whirlpool, if: target-in-water, push: -10}}
    without-map: It pulls those in the water within 25 ft of it 10 ft nearer. Cast it again, with free:true, on those who enter it or end a turn in it.
    do:
      - {choice: whirlpool, save: str, damage: 2d8 bludgeoning, half: true}
      - {choice: whirlpool, modifiers: {to: speed, percent: 0}, escape: dc, escape-with: athletics}
    reminder: Only the whirlpool harms. Swimming out of it takes Escape.
  Death Ward:
    like: 2014
    do:
      modifiers: {has: cheats-death}
      triggers: {when: dropping, once: use, do: {survive: true}}
  Dimension Door:
    like: 2014
    only:
  Divination: {like: 2014, class: [cleric, druid, wizard]}
  Dominate Beast:
    like: 2014
    class: [druid, ranger, sorcerer]
    reminder: It obeys your orders. To have it take a reaction, you spend your own.
  Faithful Hound:
    like: 2014
    do: {save: dex, damage: 4d8 force}
    zone: {when: my-turn-starts, moves: 30, moving-takes: action}
    tether: 300
    without-map: It bites one foe within 5 ft of it as each of your turns starts. Name nobody before then. An action moves it 30 ft.
  Fire Shield: {like: 2014, class: [druid, sorcerer, wizard]}
  Freedom of Movement:
    like: 2014
    targets: 1 + 1 per slot
    do:
      modifiers: [{prevents: [paralysed, restrained], if: magic}, {has: [unslowed, surefooted, swims]}]
      triggers: {when: turn-start, any: [grappled, restrained], ask: true, do: [{end: [grappled, restrained]}, {spend-feet: 5}]}
  Guardian of Faith:
    like: 2014
    zone: {when: [each-square, turn-start], once-a-turn: true, solid: true}
    without-map: Cast it again, for nothing, on each foe that comes near or starts a turn there. Name nobody before then.
  Ice Storm:
    like: 2014
    do: {save: dex, damage: 2d10 + 1d10 per slot bludgeoning + 4d6 cold, half: true}
  Locate Creature:
    like: 2014
    reminder: The GM gives the direction. Lead, or another shape, foils it.
  Phantasmal Killer:
    like: 2014
    class: [bard, wizard]
    about: A nightmare wounds its target and hinders its attacks and checks, and wounds it again each turn until it makes a WIS save.
    do:
      save: wis
      damage: 4d10 + 1d10 per slot psychic
      half: true
      fail:
        modifiers: {to: [attack, check], mode: disadvantage}
        triggers: {when: turn-end, do: {save: wis, damage: 4d10 + 1d10 per slot psychic, pass: {end: Phantasmal Killer}}}
  Polymorph:
    like: 2014
    about: Turns a creature into a beast of no higher CR than its own CR or level, until the beast's hit points, which it gains as temporary ones, are gone. Name the beast as the choice.
    do:
      - {if: target-down, remind: The bot gives no shape to one with no hit points. It would lie unconscious as the beast.}
      - unless: target-down
        save: wis
        willing: true
        fail:
          - shape: whole
            keeps: [hp, type]
            ends: temp-hp-gone
            modifiers: {has: no-spells}
            triggers: {when: end, do: {end: temp-hp}}
          - temp-hp: form
  Resilient Sphere: {like: 2014, school: abjuration}
  Stoneskin:
    like: 2014
    school: transmutation
    about: A creature resists bludgeoning, piercing and slashing.
    do: {modifiers: {resist: [bludgeoning, piercing, slashing]}}
  Vitriolic Sphere:
    level: 4
    school: evocation
    class: [sorcerer, wizard]
    about: Acid bursts in a 20-ft radius, and burns those who fail again after their next turn.
    range: 150
    area: 20 ft sphere
    targets: area
    do:
      save: dex
      damage: 10d4 + 2d4 per slot acid
      half: true
      fail:
        - {unless: itself, triggers: {when: turn-end, once: use, do: {damage: 5d4 acid}}}
        - {if: itself, part: own, until: its-turn-ends, triggers: {when: end, do: {damage: 5d4 acid}}}
