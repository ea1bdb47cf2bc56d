spells:
  Foresight:
    like: 2014
    about: A creature has advantage on attacks, checks and saves, and is attacked at disadvantage.
    do:
      - {who: self, end: Foresight Given}
      - modifiers: [{to: [attack, check, save], mode: advantage}, {to: attacked, mode: disadvantage}]
      - {who: self, as: Foresight Given, tie: true}
  Gate: {like: 2014, class: [cleric, sorcerer, warlock, wizard]}
  Imprisonment:
    like: 2014
    do:
      save: wis
      pass: {modifiers: {has: immune-to-this}, lasts: 24 hours}
      fail:
        - {choice: chaining, condition: restrained, modifiers: {has: immovable, blocks: divination}}
        - {choice: slumber, condition: unconscious, modifiers: {has: no-teleport, blocks: divination}}
        - {choice: burial, modifiers: &away [{immune: all, has: [absent, immovable]}, {blocks-up-to: 9}, {to: speed, percent: 0}]}
        - {choice: hedged prison, modifiers: *away}
        - {choice: minimus containment, modifiers: *away}
  Mass Heal:
    like: 2014
    school: abjuration
    about: Shares 700 hit points among creatures, in the order named, and ends blindness, deafness and poison.
    spares:
    do:
      - end: [blinded, deafened, poisoned]
      - {heal: 700, shared: true}
  Meteor Swarm: {like: 2014, area: 40 ft sphere}
  Power Word Heal:
    level: 9
    school: enchantment
    class: [bard, cleric]
    about: Restores every hit point, and ends charm, fear, paralysis, poison and stunning.
    range: 60
    together: 10
    sight: true
    do:
      - end: [charmed, frightened, paralysed, poisoned, stunned]
      - {heal: 9999, shared: true}
      - {if: target-prone, unless: target-down, remind: It may stand up with its reaction.}
  Power Word Kill:
    like: 2014
    together: 10
    about: Kills a creature with 100 hit points or fewer. Any other takes 12d12 psychic.
    do:
      - {hp-up-to: 100, kill: true}
      - {hp-above: 100, damage: 12d12 psychic}
  Prismatic Wall:
    like: 2014
    sight-of-place:
    class: [bard, wizard]
    do:
      - {choice: glare, unless: target-blinded, save: con, fail: {condition: blinded, lasts: 1 minute}}
      - {choice: globe, unless: target-blinded, save: con, fail: {condition: blinded, lasts: 1 minute}}
      - {choice: red, save: dex, damage: 12d6 fire, half: true}
      - {choice: orange, save: dex, damage: 12d6 acid, half: true}
      - {choice: yellow, save: dex, damage: 12d6 lightning, half: true}
      - {choice: green, save: dex, damage: 12d6 poison, half: true}
      - {choice: blue, save: dex, damage: 12d6 cold, half: true}
      - choice: indigo
        save: dex
        fail: &indigo {condition: restrained, lasts: until ended, repeat: turn-end, repeat-with: con, tally: 3, worsens: petrified}
      - choice: violet
        save: dex
        fail:
          - {condition: blinded, until: my-turn-starts}
          - until: my-turn-starts
            triggers: &exile
              when: end
              do:
                save: wis
                fail:
                  as: Sent Away
                  part: sent
                  modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {blocks-up-to: 9}]
                  lasts: until ended
                  remind: It is sent to another plane.
    zone:
      when: enters
      fog: true
      seals: true
      fringe: {feet: 20, when: [enters, turn-start], do: {unless: target-blinded, save: con, fail: {condition: blinded, lasts: 1 minute}}}
      do:
        - {save: dex, damage: 12d6 fire, half: true}
        - {save: dex, damage: 12d6 acid, half: true}
        - {save: dex, damage: 12d6 lightning, half: true}
        - {save: dex, damage: 12d6 poison, half: true}
        - {save: dex, damage: 12d6 cold, half: true}
        - {save: dex, fail: *indigo}
        - save: dex
          fail:
            - {condition: blinded, until: my-turn-starts}
            - {part: crossed, until: my-turn-starts, triggers: *exile}
  Shapechange:
    like: 2014
    about: You become a living creature whose CR is at most your level, keep your mind and spells, and gain the first one's hit points as temporary ones. Name it as the choice.
    do:
      - &changed {part: main, shape: body, keeps: [hp, type, only-spells], triggers: {when: end, do: {end: temp-hp}}}
      - temp-hp: form
    again: {do: *changed}
  Storm of Vengeance:
    like: 2014
    about: A storm 300 ft in radius, with a new horror each round. Cast it again on each of your turns.
    range: 5280
    sight-of-place:
    area: 300 ft cylinder
    do:
      - {choice: thunder, save: con, damage: 2d6 thunder, fail: {condition: deafened}}
      - {choice: acid, damage: 4d6 acid}
      - {choice: lightning, unless: friend, save: dex, damage: 10d6 lightning, half: true}
      - {choice: hail, damage: 2d6 bludgeoning}
      - {choice: cold, damage: 1d6 cold, remind: "The area is difficult terrain and heavily obscured, and no weapon can be shot or thrown in it."}
      - {choice: cold, part: gale, modifiers: {has: no-missiles}, until: my-turn-ends}
      - {choice: thunder, who: self, part: brewing, triggers: {when: turn-start, do: {remind: The next horror is due. Cast it again.}}}
      - {choice: lightning, who: self, remind: "The bolts pass over your own side, even if named: use /save for one of those."}
  True Polymorph:
    like: 2014
    about: Turns a creature into another of no higher CR than its own CR or level, whose hit points it gains as temporary ones; or into or out of an object. Name the new creature as the choice.
    do:
      save: wis
      willing: true
      fail:
        - {shape: whole, keeps: hp, modifiers: {has: no-spells}, triggers: {when: end, do: {end: temp-hp}}}
        - temp-hp: form
  True Resurrection:
    like: 2014
    do:
      - {if: target-down, end: Harm}
      - {if: [undead, target-down], remind: It comes back as what it was in life. Have the GM put that creature in its place.}
      - {revive: 9999, pass: {end: [poisoned, disease, curse, Geas]}}
  Weird:
    like: 2014
    area: 30 ft sphere, foes only
    class: [warlock, wizard]
    about: Nightmares wound and frighten foes in a 30-ft radius, and wound them again each turn until they make a WIS save.
    do:
      save: wis
      damage: 10d10 psychic
      half: true
      fail:
        condition: frightened
        triggers: {when: turn-end, do: {save: wis, damage: 5d10 psychic, pass: {end: Weird}}}
  Wish:
    like: 2014
    targets: 21
    do:
      - {who: self, under: Strained by a Wish, damage: 1d10 per rank}
      - {choice: spell, remind: "Cast the spell that it copies with free:true."}
      - choice: heal
        unless: itself
        end: &ills [charmed, petrified, max-hp, scores, exhaustion, curse, Geas, Contact Other Plane, Befuddlement, Feeblemind]
      - {choice: heal, unless: itself, heal: 9999, shared: true}
      - {choice: heal, who: self, end: *ills}
      - {choice: heal, who: self, heal: 9999, shared: true}
      - {choice: heal, who: self, as: Weakened by a Wish, drain: str, amount: strength - 3, lasts: until ended}
      - choice: heal
        who: self
        as: Strained by a Wish
        part: strain
        ends: long-rest
        triggers: &strain {when: use, if: spell, unless: cantrip, without: Wish, do: {damage: 1d10 per rank}}
      - {choice: heal, who: self, chance: 33, pass: &lost {remind: The strain is too much. You can never cast Wish again.}}
      - {choice: other, who: self, chance: 33, pass: *lost}
      - {choice: other, who: self, as: Weakened by a Wish, drain: str, amount: strength - 3, lasts: until ended}
      - {choice: other, who: self, as: Strained by a Wish, part: strain, ends: long-rest, triggers: *strain}
      - choice: other
        remind: >-
          Tell the GM what you wish for. It can surely give ten creatures a resistance, or 8 hours of immunity to one spell, swap a
          feat, or have a roll of the last round made again.
