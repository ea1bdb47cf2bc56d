# The conditions that differ in 2024.
conditions:
  exhaustion:
    like: 2014
    about: "Each one added is a level: −2 on every attack, save and check, and −5 ft of speed. The sixth is death."
    modifiers:
      - {to: [attack, save, check], add: -2 per level}
      - {to: speed, add: -5 per level}
  grappled:
    about: Speed 0. Attacks anyone but the grappler at disadvantage.
    modifiers: [{to: speed, percent: 0}, {to: attack, mode: disadvantage, unless: grappler}]
  hiding:
    like: 2014
    about: As good as invisible, until it attacks, speaks a spell or is found.
    modifiers:
      - {to: attack, mode: advantage}
      - {to: attacked, mode: disadvantage}
      - &first-to-act {to: check, mode: advantage, if: initiative}
      - has: casts-silently
        with: [Counterspell, Demiplane, Hypnotic Pattern, Ice Knife, Illusory Script, Message, Mind Spike, Minor Illusion, Mislead, True Strike]
  incapacitated:
    about: Takes no actions or reactions, and rolls initiative at disadvantage.
    modifiers: [{has: incapacitated}, &slow-to-act {to: check, mode: disadvantage, if: initiative}]
  invisible:
    about: Attacks and rolls initiative at advantage, and is attacked at disadvantage.
    modifiers: [{to: attack, mode: advantage}, {to: attacked, mode: disadvantage}, *first-to-act]
  paralysed:
    like: 2014
    modifiers:
      - {has: [incapacitated, helpless, exposed]}
      - &open {to: attacked, mode: advantage}
      - &rigid {to: save, fail: true, any: [str, dex]}
      - &still {to: speed, percent: 0}
      - *slow-to-act
  petrified:
    like: 2014
    modifiers:
      - {has: [incapacitated, helpless]}
      - *open
      - *rigid
      - *still
      - *slow-to-act
      - {resist: all, prevents: poisoned}
  stunned:
    like: 2014
    modifiers: [{has: [incapacitated, helpless]}, *open, *rigid, *slow-to-act]
  surprised:
    about: Rolls initiative at disadvantage, and loses no turn.
    ends: short-rest
    modifiers: {to: check, mode: disadvantage, if: initiative, once: use}
  unconscious:
    like: 2014
    modifiers: [*still, {has: [incapacitated, helpless, exposed]}, *open, *rigid, *slow-to-act]
  underwater:
    like: 2014
    about: Resists fire. With no swimming speed, a melee weapon that does not pierce has disadvantage. Shots have it, and miss past normal range.
    modifiers:
      - {resist: fire, prevents: burning}
      - {to: attack, mode: disadvantage, if: [weapon, melee], unless: [swimmer, piercing, unarmed]}
      - {to: attack, mode: disadvantage, has: shoots-short, if: [weapon, ranged]}
