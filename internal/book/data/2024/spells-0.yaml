spells:
  Acid Splash:
    like: 2014
    together:
    school: evocation
    about: A bubble of acid that bursts in a 5-ft radius.
    area: 5 ft sphere
    targets: area
  Chill Touch:
    like: 2014
    about: A withering touch that stops healing until your next turn ends.
    lasts:
    range: touch
    do:
      attack: melee
      damage: {1: 1d10 necrotic, 5: 2d10 necrotic, 11: 3d10 necrotic, 17: 4d10 necrotic}
      hit: {modifiers: {has: no-healing}, until: my-turn-ends}
  Dancing Lights: {like: 2014, school: illusion}
  Elementalism:
    level: 0
    school: transmutation
    class: [druid, sorcerer, wizard]
    about: "A small feat of air, earth, fire or water: a breeze, dust, embers, mist or a crude shape."
    range: 30
    reminder: Say which.
    why: It changes no number, so what comes of it is the GM's to say.
  Guidance:
    like: 2014
    about: Adds a d4 to each of the creature's checks with one skill.
    choices: [perception, acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation, investigation,
      medicine, nature, performance, persuasion, religion, sleight-of-hand, stealth, survival]
    do:
      - {choice: perception, modifiers: {to: check, add: 1d4, if: perception}}
      - {choice: acrobatics, modifiers: {to: check, add: 1d4, if: acrobatics}}
      - {choice: animal-handling, modifiers: {to: check, add: 1d4, if: animal-handling}}
      - {choice: arcana, modifiers: {to: check, add: 1d4, if: arcana}}
      - {choice: athletics, modifiers: {to: check, add: 1d4, if: athletics}}
      - {choice: deception, modifiers: {to: check, add: 1d4, if: deception}}
      - {choice: history, modifiers: {to: check, add: 1d4, if: history}}
      - {choice: insight, modifiers: {to: check, add: 1d4, if: insight}}
      - {choice: intimidation, modifiers: {to: check, add: 1d4, if: intimidation}}
      - {choice: investigation, modifiers: {to: check, add: 1d4, if: investigation}}
      - {choice: medicine, modifiers: {to: check, add: 1d4, if: medicine}}
      - {choice: nature, modifiers: {to: check, add: 1d4, if: nature}}
      - {choice: performance, modifiers: {to: check, add: 1d4, if: performance}}
      - {choice: persuasion, modifiers: {to: check, add: 1d4, if: persuasion}}
      - {choice: religion, modifiers: {to: check, add: 1d4, if: religion}}
      - {choice: sleight-of-hand, modifiers: {to: check, add: 1d4, if: sleight-of-hand}}
      - {choice: stealth, modifiers: {to: check, add: 1d4, if: stealth}}
      - {choice: survival, modifiers: {to: check, add: 1d4, if: survival}}
  Light:
    like: 2014
    do: [{who: self, end: Light}, {mark: true, sole: true}]
    reminder: The object cannot be one that another creature has on it.
  Message: {like: 2014, class: [bard, druid, sorcerer, wizard]}
  Poison Spray:
    like: 2014
    sight:
    school: necromancy
    about: A ranged spell attack for poison damage.
    range: 30
    do: {attack: ranged, damage: {1: 1d12 poison, 5: 2d12 poison, 11: 3d12 poison, 17: 4d12 poison}}
  Produce Flame:
    like: 2014
    about: A flame in your hand that gives light. Cast it again to hurl some, as an action.
    time: bonus
    range: 60
    again: {at-once: true}
  Resistance:
    like: 2014
    about: Once a turn, the creature takes a d4 less of one type of damage.
    choices: [slashing, piercing, bludgeoning, acid, cold, fire, lightning, necrotic, poison, radiant, thunder]
    do: {modifiers: {soaks: choice, by: 1d4, once: turn}}
  Shillelagh:
    like: 2014
    about: Your club or quarterstaff deals a larger die, as force where that is better, and may use your spellcasting ability.
    range:
    do:
      modifiers:
        - {to: weapon-die, using: mod, least: {1: 1d8, 5: 1d10, 11: 1d12, 17: 2d6}, with: [choice, Club, Quarterstaff]}
        - {to: damage, may-deal: force, with: [choice, Club, Quarterstaff]}
      ends: unconscious
  Shocking Grasp:
    like: 2014
    about: A lightning touch that takes away opportunity attacks.
    do:
      attack: melee
      damage: {1: 1d8 lightning, 5: 2d8 lightning, 11: 3d8 lightning, 17: 4d8 lightning}
      hit: {modifiers: {has: no-opportunity-attacks}, until: its-turn-starts}
  Sorcerous Burst:
    level: 0
    school: evocation
    class: sorcerer
    about: A ranged spell attack of a type that you choose. Each 8 adds a die, up to your spellcasting modifier.
    range: 120
    choices: [thunder, acid, cold, fire, lightning, poison, psychic]
    do: {attack: ranged, damage: {1: 1d8 choice, 5: 2d8 choice, 11: 3d8 choice, 17: 4d8 choice}, bursts: mod}
  Spare the Dying:
    like: 2014
    class: [cleric, druid]
    about: Makes a dying creature stable, from 15 ft and further as you rise in level.
    spares:
    range: 15
    further: {5: 30, 11: 60, 17: 120}
  Starry Wisp:
    level: 0
    school: evocation
    class: [bard, druid]
    about: A radiant spell attack that makes invisibility no help to its target for a round.
    range: 60
    do:
      attack: ranged
      damage: {1: 1d8 radiant, 5: 2d8 radiant, 11: 3d8 radiant, 17: 4d8 radiant}
      hit: {modifiers: {has: revealed, suppresses: hiding}, until: my-turn-ends}
  Thaumaturgy:
    like: 2014
    about: "A small wonder: a tremor, a door flung open, or a booming voice that gives advantage on Intimidation."
    targets: self
    choices: [other, booming voice]
    do:
      - {choice: other, mark: true}
      - {choice: booming voice, modifiers: {to: check, mode: advantage, if: intimidation}}
  True Strike:
    like: 2014
    about: An attack by your spellcasting ability, with the weapon that the choice names or that you last used. From level 5 it adds radiant dice.
    concentration:
    lasts:
    hostile:
    range:
    choices: [radiant, weapon's own]
    do:
      weapon: any
      using: mod
      deals: choice
      hit: {from: 5, extra: {5: 1d6 radiant, 11: 2d6 radiant, 17: 3d6 radiant}}
  Vicious Mockery:
    like: 2014
    sight:
    do:
      - unless: deafened
        save: wis
        damage: &mocking {1: 1d6 psychic, 5: 2d6 psychic, 11: 3d6 psychic, 17: 4d6 psychic}
        fail: &mocked {modifiers: {to: attack, mode: disadvantage, once: use}, until: its-turn-ends}
      - {if: deafened, unless: [blinded, target-invisible], save: wis, damage: *mocking, fail: *mocked}
      - {if: deafened, any: [blinded, target-invisible], remind: One that you can neither see nor hear is not affected.}
