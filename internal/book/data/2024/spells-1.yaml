spells:
  Animal Friendship:
    like: 2014
    only:
    about: Charms a beast, until your side damages it.
    do: {save: wis, fail: {condition: charmed, ends: my-side-damages}}
  Bane: {like: 2014, class: [bard, cleric, warlock]}
  Charm Person:
    like: 2014
    together:
    about: A humanoid takes you for a friend, until your side damages it. In a fight it saves with advantage.
    do: {save: wis, advantage: fighting, fail: {condition: charmed, ends: my-side-damages}}
  Chromatic Orb:
    level: 1
    school: evocation
    class: [sorcerer, wizard]
    about: A spell attack of a type that you choose. When two dice match it leaps to another foe, once for each level of the slot.
    range: 90
    choices: [thunder, acid, cold, fire, lightning, poison]
    do: {attack: ranged, damage: 3d8 + 1d8 per slot choice, leaps: slot}
    without-map: It leaps at most once for each level of the slot, and never to the same creature twice.
  Color Spray:
    like: 2014
    class: [bard, sorcerer, wizard]
    about: Blinds those in a 15-ft cone until your next turn ends.
    lasts:
    do: {save: con, fail: {condition: blinded, until: my-turn-ends}}
  Command:
    like: 2014
    together:
    class: [bard, cleric, paladin]
    about: One of five words, which the target obeys on its next turn.
    lasts:
    spares:
    choices: [halt, approach, drop, flee, grovel]
    do:
      save: wis
      fail:
        until: its-turn-ends
        triggers:
          when: turn-start
          do:
            - {choice: halt, as: Obeying, modifiers: &stilled [{has: [no-actions, hovers]}, {to: speed, percent: 0}], until: its-turn-passes, remind: It neither moves nor acts this turn.}
            - {choice: approach, drive: towards}
            - {choice: approach, as: Obeying, modifiers: [{has: [no-actions, no-attacks, hovers]}, {to: speed, percent: 0, if: on-map}], until: its-turn-passes, remind: "It goes straight to the caster, and ends its turn within 5 ft."}
            - {choice: approach, source-beyond: 5, end: Obeying, remind: "It fell short of the caster, so it may still act. Any further move is towards the caster."}
            - {choice: drop, as: Obeying, modifiers: *stilled, until: its-turn-passes, remind: "It drops what it holds, and ends its turn."}
            - {choice: flee, use: Dash, takes: action, remind: It spends this turn getting away from the caster.}
            - {choice: flee, drive: away}
            - {choice: flee, as: Obeying, modifiers: {has: [flees, no-actions]}, until: its-turn-passes}
            - {choice: grovel, condition: prone}
            - {choice: grovel, as: Obeying, modifiers: [{has: no-actions}, {to: speed, percent: 0}], until: its-turn-passes, remind: It ends its turn.}
    reminder:
    why:
  Create or Destroy Water:
    like: 2014
    do: {choice: rain, if: target-burning, end: burning}
    targets: area
    reminder: The water needs an open container. Rain puts out the flames of those whom you name.
  Cure Wounds:
    like: 2014
    school: abjuration
    spares:
    do: {heal: 2d8 + 2d8 per slot + mod}
  Detect Magic: {like: 2014, class: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]}
  Dissonant Whispers:
    level: 1
    school: enchantment
    class: bard
    about: A melody that wounds the mind, and drives its hearer off.
    range: 60
    sight: true
    do:
      save: wis
      damage: 3d6 + 1d6 per slot psychic
      half: true
      fail: {takes: reaction, drive: away, remind: It spends its reaction to get as far from you as its speed and safety allow.}
  Divine Favor:
    like: 2014
    school: transmutation
    concentration:
    do: {modifiers: {to: damage, add: 1d4 radiant, if: weapon, unless: unarmed}}
  Divine Smite:
    level: 1
    school: evocation
    class: paladin
    about: After a hit with a melee weapon or a fist, radiant damage. Fiends and undead take a d8 more.
    time: bonus
    when: hit
    if: weapon
    any: [melee, thrown]
    do:
      - {unless: [fiend, undead], extra: 2d8 + 1d8 per slot radiant}
      - {any: [fiend, undead], extra: 3d8 + 1d8 per slot radiant}
  Ensnaring Strike:
    level: 1
    school: conjuration
    class: ranger
    about: After a weapon's hit, vines restrain the target and pierce it each turn. Large creatures save with advantage.
    time: bonus
    concentration: true
    lasts: 1 minute
    when: hit
    if: weapon
    unless: unarmed
    do:
      save: str
      advantage: target-large
      fail:
        condition: restrained
        escape: dc
        escape-with: athletics
        ends: rescue
        triggers: {when: turn-start, do: {damage: 1d6 + 1d6 per slot piercing}}
  Entangle:
    like: 2014
    class: [druid, ranger]
    about: Weeds restrain all but you in a 20-ft square.
    do: {unless: itself, save: str, fail: {condition: restrained, escape: dc, escape-with: athletics}}
  Faerie Fire:
    like: 2014
    class: [bard, druid]
    do: {save: dex, fail: {modifiers: [{to: attacked, mode: advantage, unless: [target-blinded, obscured]}, {has: revealed, suppresses: hiding}]}}
  False Life:
    like: 2014
    about: You gain temporary hit points.
    lasts:
    do: {temp-hp: 2d4 + 4 + 5 per slot}
  Fog Cloud:
    like: 2014
    area: 20 ft sphere, +20 per slot
    reminder: A strong wind clears it.
  Goodberry:
    like: 2014
    school: conjuration
    about: Ten berries that each heal 1 hit point. Cast it again to eat one, as a bonus action.
    dispel-proof:
    again: {far: true, time: bonus, uses: 10}
  Grease: {like: 2014, class: [sorcerer, wizard]}
  Healing Word:
    like: 2014
    school: abjuration
    spares:
    do: {heal: 2d4 + 2d4 per slot + mod}
  Heroism:
    like: 2014
    do:
      modifiers: {prevents: frightened, suppresses: frightened}
      triggers: {when: turn-start, do: {temp-hp: mod}}
  Hex:
    level: 1
    school: enchantment
    class: warlock
    affliction: curse
    about: Your hits on the cursed foe deal a d6 more, and one ability's checks are hindered. Cast it again to move it when that foe drops.
    also: hexed
    time: bonus
    concentration: true
    lasts: 1 hour
    longer: {2: 4 hours, 3: 8 hours, 5: 24 hours}
    hostile: true
    range: 90
    sight: true
    choices: [strength, dexterity, constitution, intelligence, wisdom, charisma]
    again: {time: bonus, moves: true, after-drop: true, later: true}
    do:
      - {choice: strength, modifiers: [&hexed {to: damaged, add: 1d6 necrotic, if: source}, {to: check, mode: disadvantage, if: str}]}
      - {choice: dexterity, modifiers: [*hexed, {to: check, mode: disadvantage, if: dex}]}
      - {choice: constitution, modifiers: [*hexed, {to: check, mode: disadvantage, if: con}]}
      - {choice: intelligence, modifiers: [*hexed, {to: check, mode: disadvantage, if: int}]}
      - {choice: wisdom, modifiers: [*hexed, {to: check, mode: disadvantage, if: wis}]}
      - {choice: charisma, modifiers: [*hexed, {to: check, mode: disadvantage, if: cha}]}
  Hideous Laughter:
    like: 2014
    class: [bard, warlock, wizard]
    targets: 1 + 1 per slot
    do:
      save: wis
      fail:
        condition: [prone, incapacitated]
        repeat: turn-end
        modifiers: {has: no-standing}
        triggers: {when: damaged, do: {who: self, save: wis, mode: advantage, pass: {end: Hideous Laughter}}}
  Hunter's Mark:
    like: 2014
    about: Your hits on the marked foe deal a d6 of force more. Cast it again to move the mark when that foe drops.
    again: {time: bonus, moves: true, after-drop: true}
    do: {modifiers: {to: damaged, add: 1d6 force, if: source}}
  Ice Knife:
    level: 1
    school: conjuration
    class: [druid, sorcerer, wizard]
    about: A shard of ice that pierces its target and then, hit or miss, bursts on all within 5 ft of it.
    range: 60
    do:
      attack: ranged
      damage: 1d10 piercing
      hit: &shatters {splash: 5, save: dex, damage: 2d6 + 1d6 per slot cold}
      miss: *shatters
    without-map: Name those within 5 ft of the target after it, and the burst takes them too.
  Inflict Wounds:
    like: 2014
    do: {save: con, damage: 2d10 + 1d10 per slot necrotic, half: true}
  Jump:
    like: 2014
    about: In each of its turns, a creature leaps 30 ft for 10 ft of its movement.
    time: bonus
    targets: 1 + 1 per slot
    do:
      - modifiers: {to: jump, least: 30}
        triggers:
          when: turn-start
          do: {move-feet: 20, remind: &leap "The extra 20 ft are for one 30-ft leap. A shorter leap gains less, and a walk nothing."}
      - {if: itself, move-feet: 20, remind: *leap}
  Protection from Evil and Good: {like: 2014, class: [cleric, druid, paladin, warlock, wizard]}
  Ray of Sickness:
    level: 1
    school: necromancy
    class: [sorcerer, wizard]
    about: A poisonous spell attack that leaves its target poisoned until your next turn ends.
    range: 60
    do: {attack: ranged, damage: 2d8 + 1d8 per slot poison, hit: {condition: poisoned, until: my-turn-ends}}
  Sanctuary:
    like: 2014
    about: Whoever attacks the target, or aims a damaging spell at it, must first make a WIS save. It ends if the target attacks, casts or deals damage.
    do:
      ends: [attack, cast, deals-damage]
      triggers:
        - {when: attacked, do: &turned {save: wis, fail: [{avoid: true}, {remind: It may choose another target instead.}]}}
        - {when: targeted, if: [harmful, damaging], do: *turned}
  Searing Smite:
    level: 1
    school: evocation
    class: paladin
    about: After a hit with a melee weapon or a fist, fire that burns again each turn until a CON save.
    time: bonus
    lasts: 1 minute
    when: hit
    if: weapon
    any: [melee, thrown]
    do:
      - extra: 1d6 + 1d6 per slot fire
      - triggers:
          when: turn-start
          do: [{damage: 1d6 + 1d6 per slot fire}, {unless: down, save: con, pass: {end: Searing Smite}}]
  Sleep:
    like: 2014
    about: Foes in a 5-ft radius are incapacitated, and fall asleep if they fail again as their turn ends. Damage or another's Rescue wakes them.
    concentration: true
    range: 60
    area: 5 ft sphere, foes only
    spares:
    spares-immune: exhaustion
    do:
      - unless: target-elf
        save: wis
        fail: {condition: incapacitated, repeat: turn-end, tally: 1, worsens: unconscious, ends: [damage, rescue]}
      - {if: target-elf, remind: An elf does not sleep.}
  Speak with Animals: {like: 2014, class: [bard, druid, ranger, warlock]}
