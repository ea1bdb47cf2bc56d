# The conditions of fifth edition (2014), and some that come from a spell, a feature or the later edition.
conditions:
  barkskin:
    about: Works as natural armour 6, if that is better than what is worn.
    modifiers: {to: ac, least: 16}
  blinded:
    about: Attacks at disadvantage, and is attacked at advantage.
    modifiers: [{to: attack, mode: disadvantage}, {to: attacked, mode: advantage}]
  burning:
    about: Takes 1d4 fire damage as its turn starts, until it puts the flames out.
    ends: short-rest
    triggers: {when: turn-start, do: {damage: 1d4 fire, who: self}}
  charmed:
    about: Cannot attack or harm the charmer, who has advantage on social checks against it.
  concentrating:
    about: Damage calls for a Concentration check.
    also: concentration
    ends: [incapacitated, long-rest]
  deafened:
    about: Fails checks that need hearing.
  dodging:
    about: Attacked at disadvantage by those it can see, and makes DEX saves at advantage.
    also: dodge
    until: its-turn-starts
    ends: [incapacitated, short-rest]
    modifiers:
      - {to: attacked, mode: disadvantage, unless: [incapacitated, grappled, restrained, blinded, target-invisible]}
      - {to: save, mode: advantage, if: dex, unless: [incapacitated, grappled, restrained]}
  exhaustion:
    about: "Each one added is a level: 1 hinders checks, 2 halves speed, 3 hinders attacks and saves, 4 halves the hit point maximum, 5 is speed 0, and 6 is death."
    also: exhausted
    modifiers:
      - {to: check, mode: disadvantage}
      - {to: speed, percent: 50, from: 2}
      - {to: [attack, save], mode: disadvantage, from: 3}
      - {to: speed, percent: 0, from: 5}
  frightened:
    about: Attacks and makes checks at disadvantage. On a map, only while it sees the source, and it cannot move nearer.
    modifiers: {to: [attack, check], mode: disadvantage}
  grappled:
    about: Speed 0.
    modifiers: {to: speed, percent: 0}
  hiding:
    about: Attacks at advantage, and is attacked at disadvantage, until it attacks, speaks a spell or is found.
    ends: [attack, spoken-cast, incapacitated, short-rest]
    modifiers:
      - {to: attack, mode: advantage}
      - {to: attacked, mode: disadvantage}
      - {has: casts-silently, with: [Counterspell, Demiplane, Hypnotic Pattern, Illusory Script, Minor Illusion, Mislead, True Strike]}
  incapacitated:
    about: Takes no actions or reactions.
    modifiers: {has: incapacitated}
  invisible:
    about: Attacks at advantage, and is attacked at disadvantage.
    modifiers: [{to: attack, mode: advantage}, {to: attacked, mode: disadvantage}]
  mage-armour:
    about: Works as natural armour 3, if that is better than what is worn.
    modifiers: {to: natural-armour, least: 3}
  mounted:
    about: Wields a lance in one hand. The mount is a creature of its own.
  paralysed:
    about: Attacked at advantage, and melee hits are critical. Fails STR and DEX saves, and raises no shield.
    modifiers:
      - {has: [incapacitated, helpless, exposed]}
      - {to: attacked, mode: advantage}
      - {to: save, fail: true, any: [str, dex]}
      - {to: speed, percent: 0}
  petrified:
    about: Attacked at advantage, and resists all damage. Fails STR and DEX saves, and raises no shield.
    modifiers:
      - {has: [incapacitated, helpless]}
      - {to: attacked, mode: advantage}
      - {to: save, fail: true, any: [str, dex]}
      - {to: speed, percent: 0}
      - {resist: all, immune: poison, prevents: poisoned, has: disease-proof}
  poisoned:
    about: Attacks and makes checks at disadvantage.
    modifiers: {to: [attack, check], mode: disadvantage}
  prone:
    about: Attacks at disadvantage. Attacked at advantage in melee, and disadvantage at range. Lasts until it stands.
    modifiers:
      - {to: attack, mode: disadvantage}
      - {to: attacked, mode: advantage, if: close}
      - {to: attacked, mode: disadvantage, unless: close}
  raging:
    about: Resists weapon damage, adds rage damage to STR melee attacks, and has advantage on STR saves and checks, unless in heavy armour. Casts no spells.
    also: rage
    class: barbarian
    ends: [unconscious, short-rest]
    modifiers:
      - {resist: [bludgeoning, piercing, slashing], unless: heavy-armour}
      - {to: damage, add: {1: 2, 9: 3, 16: 4}, if: [melee, weapon, str], any: [worked-out, printed], unless: heavy-armour}
      - {to: finesse, add: 1, if: melee, unless: heavy-armour}
      - {to: [save, check], mode: advantage, if: str, unless: heavy-armour}
      - {has: no-spells}
  restrained:
    about: Speed 0. Attacks and makes DEX saves at disadvantage, and is attacked at advantage.
    modifiers:
      - {to: attack, mode: disadvantage}
      - {to: attacked, mode: advantage}
      - {to: save, mode: disadvantage, if: dex}
      - {to: speed, percent: 0}
  stunned:
    about: Attacked at advantage. Fails STR and DEX saves, and raises no shield.
    modifiers:
      - {has: [incapacitated, helpless]}
      - {to: attacked, mode: advantage}
      - {to: save, fail: true, any: [str, dex]}
      - {to: speed, percent: 0}
  sunlit:
    about: Stands in sunlight, which hinders or burns some monsters.
  surprised:
    about: Cannot move or act in its first turn, or react until that is over.
    until: its-turn-ends
    ends: short-rest
    modifiers: [{has: [no-actions, no-reactions]}, {to: speed, percent: 0}]
  unconscious:
    about: Prone, attacked at advantage, and melee hits are critical. Fails STR and DEX saves, and raises no shield.
    modifiers:
      - {to: speed, percent: 0}
      - {has: [incapacitated, helpless, exposed]}
      - {to: attacked, mode: advantage}
      - {to: save, fail: true, any: [str, dex]}
  underwater:
    about: Resists fire. Most weapons attack at disadvantage, in melee only with no swimming speed. Shots miss past normal range.
    also: submerged
    modifiers:
      - {resist: fire, prevents: burning}
      - {to: attack, mode: disadvantage, if: [weapon, melee], unless: swimmer, not-under: Freedom of Movement,
         without: [Dagger, Javelin, Shortsword, Spear, Trident]}
      - {to: attack, mode: disadvantage, if: [weapon, ranged], not-under: Freedom of Movement,
         without: [Dart, Hand Crossbow, Heavy Crossbow, Light Crossbow, Javelin, Net, Spear, Trident]}
      - {has: shoots-short, if: weapon, not-under: Freedom of Movement}
