dropped: [Branding Smite]
spells:
  Aid: {like: 2014, class: [bard, cleric, druid, paladin, ranger]}
  Alter Self:
    like: 2014
    about: You grow gills, take a new face, or grow natural weapons that use your spellcasting ability. Cast it again to change.
    choices: [appearance, aquatic, claws, fangs, horns, hooves]
    do:
      - {choice: appearance, remind: "Your looks and voice change, but not your size or shape."}
      - {choice: aquatic, modifiers: {has: swims}, remind: "You breathe water, and swim at your walking speed."}
      - choice: claws
        modifiers: [&grown {to: weapon-die, least: 1d6, using: mod, for-strength: true, if: unarmed}, {to: damage, turns: bludgeoning, into: slashing, if: unarmed}]
      - {choice: fangs, modifiers: &pointed [*grown, {to: damage, turns: bludgeoning, into: piercing, if: unarmed}]}
      - {choice: horns, modifiers: *pointed}
      - {choice: hooves, modifiers: *grown}
  Animal Messenger:
    like: 2014
    do: {size: tiny, save: cha, fail: {mark: true}}
    reminder: A beast above CR 0 refuses, whatever it rolls. It covers 50 miles a day on the wing, or 25 on foot.
  Arcane Lock:
    like: 2014
    reminder: No ordinary means unlocks it, until it is dispelled.
  Augury: {like: 2014, class: [cleric, druid, wizard]}
  Barkskin:
    like: 2014
    about: A creature's skin works as natural armour 7, if that is better than what it wears.
    time: bonus
    concentration:
    do: {modifiers: {to: ac, least: 17}}
  Blindness/Deafness:
    like: 2014
    school: transmutation
    range: 120
  Calm Emotions:
    like: 2014
    about: Humanoids in a 20-ft radius are proof against charm and fear for a while, or lose their hostility.
    do:
      save: cha
      willing: true
      fail:
        - {choice: soothe, modifiers: {prevents: [charmed, frightened], suppresses: [charmed, frightened]}}
        - {choice: pacify, mark: true, ends: damage, remind: Those who fail are indifferent. Use /condition remove on one that sees an ally take damage.}
  Continual Flame: {like: 2014, class: [cleric, druid, wizard]}
  Darkness:
    like: 2014
    area: 15 ft sphere
    clears:
      [Moonbeam, Flaming Sphere, Faerie Fire, Flame Blade, Light, Dancing Lights, Produce Flame, Continual Flame, Shining Smite,
      Starry Wisp]
  Darkvision:
    like: 2014
    reminder: Its darkvision reaches 150 ft.
  Detect Thoughts:
    like: 2014
    again:
      moves: true
      do:
        - choice: probe
          save: wis
          fail:
            escape: dc
            escape-with: arcana
            triggers: {when: end, if: passed, do: {who: source, end: Detect Thoughts}}
            remind: You learn what drives it. With Escape it may end the spell.
          pass: {who: self, end: Detect Thoughts}
        - {choice: surface, remind: You learn what is most on its mind.}
    reminder: You must see it, or have sensed its thoughts. One with no language or telepathy cannot be read.
  Dragon's Breath:
    level: 2
    school: transmutation
    class: [sorcerer, wizard]
    about: A willing creature can breathe a 15-ft cone as an action. It casts this again, for nothing, to do so.
    time: bonus
    concentration: true
    lasts: 1 minute
    range: touch
    choices: [fire, acid, cold, lightning, poison]
    again:
      lends: 15 ft cone
      do: {save: dex, damage: 3d6 + 1d6 per slot choice, half: true}
  Enhance Ability:
    like: 2014
    class: [bard, cleric, druid, ranger, sorcerer, wizard]
    about: Advantage on checks with one ability, which cannot be Constitution.
    choices: [strength, dexterity, intelligence, wisdom, charisma]
    do:
      - {choice: strength, modifiers: {to: check, mode: advantage, if: str}}
      - {choice: dexterity, modifiers: {to: check, mode: advantage, if: dex}}
      - {choice: intelligence, modifiers: {to: check, mode: advantage, if: int}}
      - {choice: wisdom, modifiers: {to: check, mode: advantage, if: wis}}
      - {choice: charisma, modifiers: {to: check, mode: advantage, if: cha}}
  Enlarge/Reduce: {like: 2014, class: [bard, druid, sorcerer, wizard]}
  Enthrall:
    like: 2014
    about: Listeners take 10 off their Perception. Those whom you are fighting are not taken in.
    concentration: true
    spares-immune:
    reminder:
    why:
    do:
      - {unless: fighting, save: wis, fail: {modifiers: {to: check, add: -10, if: perception}}}
      - {if: fighting, remind: A creature that you are fighting is not affected.}
  Flame Blade:
    like: 2014
    class: [druid, sorcerer]
    again: {at-once: true}
    do: {attack: melee, damage: 3d6 + 1d6 per slot + mod fire}
  Flaming Sphere: {like: 2014, class: [druid, sorcerer, wizard]}
  Gentle Repose: {like: 2014, class: [cleric, paladin, wizard]}
  Gust of Wind:
    like: 2014
    class: [druid, ranger, sorcerer, wizard]
    zone: {when: [appears, turn-end], moves: 60, headwind: true}
    without-map: Moving against it costs double. Cast it again, for nothing, on whoever ends a turn in the line. It clears gas, and a bonus action turns it.
  Heat Metal:
    like: 2014
    again: {unseen: true, time: bonus}
  Invisibility:
    like: 2014
    about: A creature is invisible until it attacks, deals damage or casts a spell.
    do: {condition: invisible, ends: [attack, cast, deals-damage]}
  Lesser Restoration:
    like: 2014
    about: Ends paralysis, poison, blindness or deafness.
    time: bonus
    choices: [paralysed, poisoned, blinded, deafened]
    do:
      - {choice: paralysed, end: paralysed}
      - {choice: poisoned, end: poisoned}
      - {choice: blinded, end: blinded}
      - {choice: deafened, end: deafened}
  Levitate:
    like: 2014
    about: Lifts a creature, or an object of up to 500 lb, by 20 ft. Cast it again to raise or lower it as far.
  Magic Weapon:
    like: 2014
    class: [paladin, ranger, sorcerer, wizard]
    about: "One of a creature's ordinary weapons is magical and +1: +2 from a level 3 slot, and +3 from level 6."
    concentration:
    do:
      - {who: self, end: Magic Weapon Given}
      - modifiers:
          - {to: [attack, damage], add: {2: 1, 3: 2, 6: 3}, if: weapon, unless: [unarmed, magic], with: choice}
          - {has: magic-weapons, unless: unarmed, with: choice}
      - {who: self, as: Magic Weapon Given, tie: true}
  Mind Spike:
    level: 2
    school: divination
    class: [sorcerer, warlock, wizard]
    about: Psychic damage. If it fails its save you know where it is, and neither hiding nor invisibility helps it against you.
    concentration: true
    lasts: 1 hour
    range: 120
    sight: true
    do:
      save: wis
      damage: 3d8 + 1d8 per slot psychic
      half: true
      fail: {modifiers: {has: revealed, if: source}}
  Mirror Image:
    like: 2014
    class: [bard, sorcerer, warlock, wizard]
    about: Three doubles of you. When you are hit, a 3 or more on a d6 for any of them has one take the blow.
    do:
      charges: 3
      triggers: {when: attacked, unless: [target-blinded, true-sighted], do: {decoy: 3, each: 1d6}}
  Moonbeam:
    like: 2014
    do:
      save: con
      damage: 2d10 + 1d10 per slot radiant
      half: true
      fail: [{if: target-shifted, modifiers: {has: keeps-shape}}, {end: shape}]
    zone: {when: [appears, reaches, enters, turn-end], once-a-turn: true, moves: 60, frees: true}
    without-map: Cast it again, for nothing, on whoever it is moved onto, enters it or ends a turn there, once in a turn. Moving it takes an action.
    reminder:
    why:
  Hold Person:
    like: 2014
    together:
  Phantasmal Force:
    level: 2
    school: illusion
    class: [bard, sorcerer, wizard]
    about: An illusion in one creature's mind, which may wound it on each of your turns. Investigation, as an action, ends it.
    concentration: true
    lasts: 1 minute
    range: 60
    sight: true
    targets: 1
    only: {within: 60}
    area: 20 ft cube # the phantasm's 10 ft, and 5 ft all round
    choices: [dangerous, harmless]
    do:
      save: int
      pass: {who: self, end: Phantasmal Force}
      fail:
        - escape: dc
          escape-with: investigation
          triggers:
            - {when: source-turn-start, unless: on-map, do: &wound {choice: dangerous, damage: 2d8 psychic}}
            - {when: end, do: {who: source, end: Phantasmal Force}}
        - *wound
    zone: {when: [appears, my-turn-starts], do: {choice: dangerous, if: caught, unless: itself, damage: 2d8 psychic}}
    without-map: It does harm only while its target is within 5 ft of it.
  Prayer of Healing:
    like: 2014
    sight:
    school: abjuration
    class: [cleric, paladin]
    about: Five creatures heal and gain a short rest, after ten minutes of prayer. Each needs a long rest before the next.
    targets: 5
    spares:
    do:
      - heal: 2d8 + 1d8 per slot
      - {rest: short, remind: "Each may also spend hit dice, with /rest."}
      - {modifiers: {has: [immune-to-this, immune-to-kin], blocks: Prayer of Healing}, lasts: until ended, ends: long-rest}
  Protection from Poison:
    like: 2014
    about: Cures poison, and gives resistance to it and advantage against being poisoned.
    do:
      - end: poisoned
      - modifiers: [{resist: poison}, {to: save, mode: advantage, if: against-poisoned}]
  Ray of Enfeeblement:
    like: 2014
    about: A foe has disadvantage with STR and deals a d8 less, until it makes a CON save. Saving at once spoils one attack.
    do:
      save: con
      fail:
        part: enfeebled
        repeat: turn-end
        modifiers: # a typed melee attack names no ability, and counts as STR
          - {to: [save, check], mode: disadvantage, if: str}
          - {to: attack, mode: disadvantage, if: [weapon, melee], unless: [dex, con, int, wis, cha]}
          - {to: attack, mode: disadvantage, if: [ranged, str]}
          - {to: damage, add: -1d8}
          - {to: damage, add: -1d8, if: no-attack}
      pass: {part: shaken, modifiers: {to: attack, mode: disadvantage, once: use}, until: my-turn-starts}
  Shatter:
    like: 2014
    class: [bard, sorcerer, wizard]
    about: A ringing blast, 10 ft in radius. Constructs save at disadvantage.
    do: {save: con, damage: 3d8 + 1d8 per slot thunder, half: true, disadvantage: construct}
    reminder:
    why:
  Shining Smite:
    level: 2
    school: transmutation
    class: paladin
    about: After a hit with a melee weapon or a fist, radiant damage and a glow that gives attacks on the target advantage.
    time: bonus
    concentration: true
    lasts: 1 minute
    when: hit
    if: weapon
    any: [melee, thrown]
    do:
      - extra: 2d6 + 1d6 per slot radiant
      - modifiers: [{to: attacked, mode: advantage}, {has: revealed, suppresses: hiding}]
  Silence:
    like: 2014
    do:
      - part: main
        condition: deafened
        modifiers: &hushed
          - {immune: thunder, has: mute}
          - has: no-spells
            without: # those that need no words
              [Counterspell, Demiplane, Hypnotic Pattern, Ice Knife, Illusory Script, Message, Mind Spike, Minor Illusion, Mislead,
              True Strike]
            unless: wordless
      - {unless: target-deafened, part: main, modifiers: *hushed}
  Spider Climb:
    like: 2014
    targets: 1 + 1 per slot
  Spiritual Weapon:
    like: 2014
    concentration: true
    do: {attack: melee, damage: 1d8 + 1d8 per slot + mod force}
  Suggestion:
    like: 2014
    about: A creature is charmed into following a suggestion, until your side damages it.
    do:
      - {unless: target-deafened, save: wis, fail: {condition: charmed, ends: my-side-damages}}
      - {if: target-deafened, remind: A creature that cannot hear is not affected.}
    reminder: It must understand you, and will do nothing that plainly damages itself or its allies. Use /condition remove once the task is done.
  Warding Bond: {like: 2014, class: [cleric, paladin]}
  Web:
    like: 2014
    do: {save: dex, fail: {condition: restrained, escape: dc, escape-with: athletics}}
    zone: {when: [enters, turn-start], rough: true, frees: true}
