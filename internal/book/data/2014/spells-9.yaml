# The SRD's spells of level 9.
spells:
  Astral Projection:
    level: 9
    school: necromancy
    class: [cleric, warlock, wizard]
    about: You and eight others travel the Astral Plane, and leave your bodies asleep.
    time: slow
    lasts: until ended
    range: 10
    targets: 9
    do:
      - triggers: &recalled {when: dropped, do: {who: self, end: Astral Projection}}
      - {who: self, part: caster, not-under: Astral Projection, triggers: *recalled}
    reminder: The sheets now stand for the astral bodies, while the true ones lie unconscious. When it ends, undo what befell them.
    why: The bot knows no other plane.
  Foresight:
    level: 9
    school: divination
    class: [bard, druid, warlock, wizard]
    about: A creature has advantage on attacks, checks and saves, is attacked at disadvantage, and is never surprised.
    time: slow
    lasts: 8 hours
    range: touch
    do:
      - {who: self, end: Foresight Given}
      - modifiers: [{to: [attack, check, save], mode: advantage}, {to: attacked, mode: disadvantage}, {prevents: surprised}]
      - {who: self, as: Foresight Given, tie: true}
  Gate:
    level: 9
    school: conjuration
    class: [cleric, sorcerer, wizard]
    about: Opens a portal to another plane, and may pull a named creature through.
    concentration: true
    lasts: 1 minute
    range: 60
    sight-of-place: true
    reminder: You gain no power over what comes.
    why: The GM chooses the creatures and puts them on the table.
  Imprisonment:
    level: 9
    school: abjuration
    class: [warlock, wizard]
    about: "Binds a creature for good: buried, chained, walled off, shrunk or asleep."
    time: slow
    lasts: until ended
    dispel-proof: true
    range: 30
    sight: true
    choices: [chaining, slumber, burial, hedged prison, minimus containment]
    do:
      save: wis
      pass: {modifiers: {has: immune-to-this}}
      fail:
        - {choice: chaining, condition: restrained, modifiers: {has: immovable, blocks: divination}}
        - {choice: slumber, condition: unconscious, modifiers: {blocks: divination}}
        - {choice: burial, modifiers: &away [{immune: all, has: [absent, immovable]}, {blocks-up-to: 9}, {to: speed, percent: 0}]}
        - {choice: hedged prison, modifiers: *away}
        - {choice: minimus containment, modifiers: *away}
    reminder: Say what would free it. Only a level 9 Dispel Magic on the prison or its component does otherwise. Use /condition remove.
    why: The bot cannot tell when the time comes.
  Mass Heal:
    level: 9
    school: conjuration
    class: cleric
    about: Shares 700 hit points among creatures, in the order named, and cures blindness, deafness and disease.
    area: 60 ft aura, allies only
    sight: true
    targets: area
    spares: [undead, construct]
    do:
      - end: [blinded, deafened, disease]
      - {heal: 700, shared: true}
  Meteor Swarm:
    level: 9
    school: evocation
    class: [sorcerer, wizard]
    about: "Four meteors, each bursting in a 40-ft radius. On a map, give their squares with commas between."
    range: 5280
    sight-of-place: true
    area: 40 ft sphere, round corners
    spots: 4
    targets: area
    do: {save: dex, damage: 20d6 fire + 20d6 bludgeoning, half: true}
  Power Word Kill:
    level: 9
    school: enchantment
    class: [bard, sorcerer, warlock, wizard]
    about: Kills a creature with 100 hit points or fewer.
    range: 60
    sight: true
    do: {hp-up-to: 100, kill: true}
  Prismatic Wall:
    level: 9
    school: abjuration
    class: wizard
    about: A wall of seven colours, which blinds those near it and punishes those who cross.
    lasts: 10 minutes
    dispel-proof: true
    range: 60
    sight-of-place: true
    area: 90 ft wall, 30 ft high, foes only
    areas: {globe: "15 ft ring, 30 ft high, foes only"}
    targets: area
    choices: [glare, globe, red, orange, yellow, green, blue, indigo, violet]
    again: {time: free}
    do:
      - {choice: glare, unless: target-blinded, save: con, fail: {condition: blinded, lasts: 1 minute}}
      - {choice: globe, unless: target-blinded, save: con, fail: {condition: blinded, lasts: 1 minute}}
      - {choice: red, save: dex, damage: 10d6 fire, half: true}
      - {choice: orange, save: dex, damage: 10d6 acid, half: true}
      - {choice: yellow, save: dex, damage: 10d6 lightning, half: true}
      - {choice: green, save: dex, damage: 10d6 poison, half: true}
      - {choice: blue, save: dex, damage: 10d6 cold, half: true}
      - choice: indigo
        save: dex
        fail: &indigo {condition: restrained, lasts: until ended, repeat: turn-end, repeat-with: con, tally: 3, worsens: petrified}
      - choice: violet
        save: dex
        fail:
          - {condition: blinded, until: my-turn-starts}
          - until: my-turn-starts
            triggers: &banishing
              when: end
              do:
                save: wis
                fail: {as: Sent Away, part: sent, modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {blocks-up-to: 9}], remind: It is sent to another plane.}
    zone:
      when: enters
      fog: true
      seals: true
      fringe: {feet: 20, when: [enters, turn-start], do: {unless: target-blinded, save: con, fail: {condition: blinded, lasts: 1 minute}}}
      do:
        - {save: dex, damage: 10d6 fire, half: true}
        - {save: dex, damage: 10d6 acid, half: true}
        - {save: dex, damage: 10d6 lightning, half: true}
        - {save: dex, damage: 10d6 poison, half: true}
        - {save: dex, damage: 10d6 cold, half: true}
        - {save: dex, fail: *indigo}
        - save: dex
          fail:
            - {condition: blinded, until: my-turn-starts}
            - {part: crossed, until: my-turn-starts, triggers: *banishing}
    without-map: >-
      Cast it again, for nothing: the glare on whoever comes or starts a turn within 20 ft, and each colour in turn on whoever
      crosses. It spares you and those you name, and stops sight, ranged attacks and spells.
    reminder: >-
      The colours fall in order, to 25 cold, a strong wind, 60 force, Passwall, 25 fire, Daylight and Dispel Magic. It fails if it is
      put where a creature stands.
    why: The bot does not keep which colours still stand.
  Shapechange:
    level: 9
    school: transmutation
    class: [druid, wizard]
    about: You become a living creature whose CR is at most your level, and keep your mind and classes. Name it as the choice.
    concentration: true
    lasts: 1 hour
    targets: self
    again: {}
    form: {unless: [construct, undead]}
    do: {shape: body}
  Storm of Vengeance:
    level: 9
    sight-of-place: true
    school: conjuration
    class: druid
    about: A storm 360 ft in radius, with a new horror each round. Cast it again on each of your turns.
    concentration: true
    lasts: 1 minute
    area: 360 ft cylinder
    targets: area
    choices: [thunder, acid, lightning, hail, cold]
    again: {time: free, advances: true}
    do:
      - {choice: thunder, save: con, damage: 2d6 thunder, fail: {condition: deafened, lasts: 5 minutes}}
      - {choice: acid, damage: 1d6 acid}
      - {choice: lightning, unless: friend, save: dex, damage: 10d6 lightning, half: true}
      - {choice: hail, damage: 2d6 bludgeoning}
      - choice: cold
        damage: 1d6 cold
        remind: The area is difficult terrain and heavily obscured, missiles cannot be used, and the GM may call for Concentration checks.
      - {choice: cold, part: gale, modifiers: {has: no-missiles}, until: my-turn-ends}
      - {choice: thunder, who: self, part: brewing, triggers: {when: turn-start, do: {remind: The next horror is due. Cast it again.}}}
      - {choice: lightning, who: self, remind: "The bolts pass over your own side, even if named: use /save for one of those."}
    zone: {when: [appears, used], rough: true, fog: true, ground-with: cold}
    clears: [Fog Cloud, Stinking Cloud, Cloudkill, Incendiary Cloud]
    reminder: Each use brings the next horror. The lightning of round 3 strikes only foes, and six at most, so name them if there are more.
    why: Whom the lightning strikes is the player's choice.
  Time Stop:
    level: 9
    school: transmutation
    class: [sorcerer, wizard]
    about: You take 1d4 + 1 turns in a row.
    targets: self
    do:
      roll: 1d4 + 1
      table:
        2:
          part: two
          lasts: 2 rounds
          modifiers: &again {has: [keeps-turn, disengaged, imperceptible]}
          ends: &meddling [attack, affects-another, deals-damage]
          # The effect itself runs out as the last turn starts.
          triggers: &frozen
            when: turn-end
            do: {who: self, as: Outside Time, part: still, modifiers: {has: [disengaged, imperceptible]}, until: its-turn-ends, ends: *meddling}
        3: {part: three, lasts: 3 rounds, modifiers: *again, ends: *meddling, triggers: *frozen}
        4: {part: four, lasts: 4 rounds, modifiers: *again, ends: *meddling, triggers: *frozen}
        5: {part: five, lasts: 5 rounds, modifiers: *again, ends: *meddling, triggers: *frozen}
    reminder: It ends if you affect another creature. Take it off if you touch what one carries, or go 1,000 ft.
    why: The bot keeps no objects.
  True Polymorph:
    level: 9
    school: transmutation
    class: [bard, warlock, wizard]
    about: Turns a creature into another of no higher CR than its own CR or level, or into or out of an object. Name the new creature as the choice.
    concentration: true
    lasts: 1 hour
    permanent: true
    form: {}
    range: 30
    sight: true
    do:
      - {if: shapechanger, remind: A shapechanger is not affected.}
      - {unless: shapechanger, save: wis, willing: true, fail: {shape: whole}}
    reminder: Where an object is involved, give no choice. Skip the turns of a creature that becomes an object. If an object becomes a creature, the GM spawns one of CR 9 or less on your side.
    why: The bot keeps no objects.
  True Resurrection:
    level: 9
    school: necromancy
    class: [cleric, druid]
    about: Brings back one who died within 200 years, whole and cured, even without a body.
    time: slow
    range: touch
    targets: other
    do:
      # Harm goes first, so that the whole maximum is there to fill.
      - {if: target-down, end: Harm}
      - {revive: 9999, pass: {end: [poisoned, disease, curse, Geas]}}
  Weird:
    level: 9
    school: illusion
    class: wizard
    about: Nightmares frighten those in a 30-ft radius, and wound them each turn until they make a WIS save.
    concentration: true
    lasts: 1 minute
    range: 120
    area: 30 ft sphere
    targets: area
    do:
      save: wis
      fail:
        condition: frightened
        triggers: {when: turn-start, do: {save: wis, damage: 4d10 psychic, pass: {end: Weird}}}
  Wish:
    level: 9
    school: conjuration
    class: [sorcerer, wizard]
    about: Copies any spell of level 8 or lower, or bends reality at a price.
    targets: 20
    sight: true
    choices: [spell, heal, other]
    do:
      - {who: self, under: Strained by a Wish, damage: 1d10 per rank}
      - {choice: spell, remind: "Cast the spell that it copies with free:true."}
      - {choice: heal, end: [charmed, petrified, max-hp, scores, exhaustion, curse, Geas, Contact Other Plane, Feeblemind]}
      - {choice: heal, heal: 9999, shared: true}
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
          Tell the GM what you wish for. It can surely give ten creatures a resistance, or 8 hours of immunity to one spell, or have
          a roll of the last round made again.
    reminder: >-
      Anything but a copied spell leaves you Strength 3, which you take off after 2d4 days with /condition remove.
    why: The bot keeps no calendar, and the GM says what comes of a wish.
