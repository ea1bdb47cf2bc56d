spells:
  Arcane Hand:
    like: 2014
    class: [sorcerer, wizard]
    do:
      - {choice: fist, attack: melee, damage: 5d8 + 2d8 per slot force}
      - {choice: push, size: huge, save: str, fail: {push: 5 + mod + mod + mod + mod + mod}}
      # The hand is the grappler, so an attack on its caster has disadvantage too. One part for both, so that a crush adds no second grip.
      - {choice: grasp, size: huge, save: dex, fail: {part: grip, condition: grappled, escape: dc, modifiers: &gripped {to: attack, mode: disadvantage, if: source}}}
      - {choice: crush, unless: caught, remind: It crushes only what it has grasped.}
      - {choice: crush, if: caught, damage: 4d6 + 2d6 per slot + mod bludgeoning}
      - {choice: crush, if: caught, part: grip, condition: grappled, escape: dc, modifiers: *gripped}
      - {choice: interpose, unless: on-map, modifiers: {has: faces-cover, if: source}, remind: "You have half cover against it, which also counts on DEX saves."}
      - {choice: interpose, unless: on-map, who: self, part: shelter, modifiers: {has: half-cover, target-under: Arcane Hand}}
    spirit: {moves: 60, large: true, guards-with: interpose}
  Awaken:
    like: 2014
    about: Gives a beast or plant Intelligence 10 and speech, and charms it for 30 days or until your side damages it.
    do:
      - {int-up-to: 3, condition: charmed, ends: my-side-damages}
      - {int-up-to: 3, as: Awakened, raise: {ability: int, to: 10}, lasts: until ended}
  Cloudkill:
    like: 2014
    area: 20 ft sphere
    zone: {when: [appears, reaches, enters, turn-end], once-a-turn: true, fog: true, drifts: 10}
    reminder: A strong wind ends it.
    without-map: It is heavily obscured. Cast it again, for nothing, on whoever it rolls onto, enters it or ends a turn there, once in a turn.
  Cone of Cold: {like: 2014, class: [druid, sorcerer, wizard]}
  Conjure Elemental:
    level: 5
    school: conjuration
    class: [druid, wizard]
    about: A Large spirit seizes one foe at a time that comes beside it, and wounds it each turn until it makes a DEX save.
    concentration: true
    lasts: 10 minutes
    range: 60
    sight: true
    area: 5 ft burst, large, foes only
    targets: 1
    choices: [fire, cold, lightning, thunder]
    again: {time: free}
    do:
      unless: holding
      save: dex
      damage: 8d8 + 1d8 per slot choice
      fail:
        condition: restrained
        triggers:
          when: turn-start
          do:
            save: dex
            damage: 4d8 + 1d8 per slot choice
            pass: [{end: Conjure Elemental}, {part: free, modifiers: {has: immune-to-this}, until: this-turn-ends}]
    zone: {when: [touches, turn-start]}
    without-map: Cast it again, for nothing, on a foe that enters its space or starts a turn within 5 ft of it.
  Contact Other Plane:
    like: 2014
    do:
      who: self
      save: int
      dc: 15
      damage: 6d6 psychic
      fail: {condition: incapacitated, lasts: until ended, ends: long-rest}
      pass: {remind: The GM answers five questions with a word each.}
  Contagion:
    like: 2014
    about: A touch that deals 11d8, poisons, and hinders one ability's saves. Three CON saves cure it, and three failures make it last. A cure needs one too.
    choices: [constitution, strength, dexterity, intelligence, wisdom, charisma]
    affliction:
    do:
      save: con
      damage: 11d8 necrotic
      fail:
        - choice: constitution
          affliction: disease
          condition: poisoned
          modifiers: [{to: save, mode: disadvantage, if: con}, {has: stubborn}]
          repeat: turn-end
          tally: 3
        - choice: strength
          affliction: disease
          condition: poisoned
          modifiers: [{to: save, mode: disadvantage, if: str}, {has: stubborn}]
          repeat: turn-end
          tally: 3
        - choice: dexterity
          affliction: disease
          condition: poisoned
          modifiers: [{to: save, mode: disadvantage, if: dex}, {has: stubborn}]
          repeat: turn-end
          tally: 3
        - choice: intelligence
          affliction: disease
          condition: poisoned
          modifiers: [{to: save, mode: disadvantage, if: int}, {has: stubborn}]
          repeat: turn-end
          tally: 3
        - choice: wisdom
          affliction: disease
          condition: poisoned
          modifiers: [{to: save, mode: disadvantage, if: wis}, {has: stubborn}]
          repeat: turn-end
          tally: 3
        - choice: charisma
          affliction: disease
          condition: poisoned
          modifiers: [{to: save, mode: disadvantage, if: cha}, {has: stubborn}]
          repeat: turn-end
          tally: 3
    reminder:
    why:
  Dispel Evil and Good:
    like: 2014
    again:
      do:
        - {choice: break enchantment, end: [charmed, frightened, Possession], by: &outsiders [celestial, elemental, fey, fiend, undead]}
        - {choice: dismissal, any: &unseen [blinded, target-invisible], remind: "You cannot see it, and the spell goes on."}
        - choice: dismissal
          any: *outsiders
          unless: *unseen
          save: cha
          fail:
            as: Sent Away
            modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {blocks-up-to: 9}]
            lasts: until ended
            remind: It is sent back to its home plane. If that is this one, take this off it.
        - {choice: break enchantment, who: self, end: Dispel Evil and Good}
        - {choice: dismissal, unless: *outsiders, remind: "It is not of a kind that can be dismissed, and the spell goes on."}
        - {choice: dismissal, any: *outsiders, unless: *unseen, who: self, end: Dispel Evil and Good}
  Dominate Person:
    like: 2014
    reminder: It obeys your orders. To have it take a reaction, you spend your own.
  Dream:
    like: 2014
    only:
    reminder: The messenger lies incapacitated meanwhile, and must wait for the target to sleep.
    why: It is for outside a fight.
  Flame Strike:
    like: 2014
    about: A column of holy fire, 10 ft in radius.
    choices:
    do: {save: dex, damage: 5d6 + 1d6 per slot fire + 5d6 + 1d6 per slot radiant, half: true}
  Greater Restoration:
    like: 2014
    class: [bard, cleric, druid, paladin, ranger]
    do:
      - {choice: petrified, end: petrified}
      - {choice: charmed, end: charmed}
      - {choice: maximum, end: max-hp}
      - {choice: exhaustion, end: exhaustion}
      - {choice: curse, end: [curse, Geas, Contact Other Plane, Befuddlement], one: true}
      - {choice: ability score, end: [scores, Feeblemind]}
  Hallow:
    like: 2014
    school: abjuration
    choices: [ward, courage, fear, acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder, aberration, celestial, elemental, fey, fiend, undead]
    do:
      - {end: &swayed [charmed, frightened], by: &barred [aberration, celestial, elemental, fey, fiend, undead]}
      - {part: ward, if: friend, modifiers: [{prevents: *swayed, any: *barred}, {resist: choice}]}
      - {part: ward of foes, unless: friend, modifiers: {prevents: *swayed, any: *barred}}
      - {choice: courage, if: friend, modifiers: {prevents: frightened}}
      - {choice: fear, unless: friend, condition: frightened, modifiers: {has: fears-place}}
    reminder: Any other further effect is the table's to play. A charm, fright or possession of theirs comes back on one who leaves.
  Hold Monster:
    like: 2014
    together:
    about: Paralyses any creature, until it makes a WIS save.
    spares:
  Insect Plague:
    like: 2014
    area: 20 ft sphere
    zone: {when: [appears, enters, turn-end], once-a-turn: true, rough: true}
    without-map: It is difficult terrain. Cast it again, for nothing, on whoever enters it or ends a turn there, once in a turn.
  Mass Cure Wounds:
    like: 2014
    sight-of-place: true
    school: abjuration
    spares:
    do: {heal: 5d8 + 1d8 per slot + mod}
  Mislead:
    like: 2014
    class: [bard, warlock, wizard]
    about: You turn invisible until you attack, deal damage or cast, and leave a double that you steer.
    do: {as: Unseen, condition: invisible, ends: [attack, cast, deals-damage]}
    reminder: An action moves the double, and you see and hear through it.
  Planar Binding:
    like: 2014
    class: [bard, cleric, druid, warlock, wizard]
  Raise Dead:
    like: 2014
    do:
      revive: 1
      pass: &ordeal
        - end: poisoned
        - as: Back from the Dead
          part: penalty 4
          modifiers: {to: [attack, save, check], add: -4}
          ends: long-rest
          triggers:
            when: end
            do:
              as: Back from the Dead
              part: penalty 3
              modifiers: {to: [attack, save, check], add: -3}
              ends: long-rest
              triggers:
                when: end
                do:
                  as: Back from the Dead
                  part: penalty 2
                  modifiers: {to: [attack, save, check], add: -2}
                  ends: long-rest
                  triggers:
                    when: end
                    do: {as: Back from the Dead, part: penalty 1, modifiers: {to: [attack, save, check], add: -1}, ends: long-rest}
  # Resurrection is of level 7, and stands here to share the ordeal.
  Resurrection:
    like: 2014
    do: {revive: 9999, pass: *ordeal}
  Reincarnate: {like: 2014, school: necromancy}
  Telekinesis:
    like: 2014
    about: Your mind moves an object, or holds a creature, of Huge size at most. Cast it again each turn.
    do:
      size: huge
      save: str
      fail:
        - {condition: restrained, modifiers: {has: hovers}, until: my-turn-ends}
        # One that cannot be restrained is still held up.
        - {part: held up, unless: target-restrained, modifiers: {has: hovers}, until: my-turn-ends}
        - {choice: hold, remind: "You may move it 30 ft: give a choice, or a GM uses /map place for any other way."}
        - {choice: away, push: 30, in-range: true}
        - {choice: nearer, push: -30}
        - {choice: up, lift: 30, in-range: true}
        - {choice: down, lift: -30}
  Telepathic Bond:
    like: 2014
    class: [bard, wizard]
    reminder: It does not reach other planes, or a creature with no language.
  Teleportation Circle: {like: 2014, class: [bard, sorcerer, warlock, wizard]}
