dropped: [Extra Attack (2), Extra Attack (3)]
classes:
  fighter:
    like: 2014
    features:
      1: [Fighting Style, Second Wind, Weapon Mastery (Fighter)]
      2: [Action Surge, Tactical Mind]
      3: Martial Archetype
      5: [Extra Attack, Tactical Shift]
      9: [Indomitable, Tactical Master]
      11: Two Extra Attacks
      13: Studied Attacks
      19: Epic Boon
      20: Three Extra Attacks

features:
  Second Wind:
    like: 2014
    uses: {1: 2, 4: 3, 10: 4}
    per: short-rest-one
  Weapon Mastery (Fighter):
    class: fighter
    about: Three kinds of weapon use their mastery in your hands, and one more from each of levels 4, 10 and 16.
    modifiers: {to: masteries, least: {1: 3, 4: 4, 10: 5, 16: 6}}
  Action Surge:
    like: 2014
    about: Take one more action this turn, of any kind but magic.
    do: {regain: action, no-magic: true}
  Tactical Mind:
    class: fighter
    about: Spend a Second Wind to add 1d10 to a failed check. If that still fails, the use is kept.
    time: free
    spends: Second Wind
    refund: true
    when: check
    do: {add: 1d10}
  Tactical Shift:
    class: fighter
    about: With Second Wind, move up to half your speed and draw no opportunity attack.
    triggers: {when: use, with: Second Wind, do: &shift {move: 50, unprovoked: true, who: self}}
  Indomitable:
    like: 2014
    about: Roll a failed save again, and add your fighter level.
    do: {reroll: new, add: level}
  Tactical Master:
    class: fighter
    about: Use it before an attack with a mastered weapon, to swap that mastery for Push, Sap or Slow.
    time: free
    targets: self
    choices: [push, sap, slow]
    do:
      - {choice: push, modifiers: {to: attack, mastery: Push, once: use}, until: this-turn-ends}
      - {choice: sap, modifiers: {to: attack, mastery: Sap, once: use}, until: this-turn-ends}
      - {choice: slow, modifiers: {to: attack, mastery: Slow, once: use}, until: this-turn-ends}
  Two Extra Attacks:
    like: Extra Attack (2)
  Studied Attacks:
    class: fighter
    about: After a miss, your next attack on that creature has advantage, until your next turn ends.
    triggers: {when: miss, do: {modifiers: {to: attacked, mode: advantage, if: source, once: use}, until: my-turn-ends}}
  Three Extra Attacks:
    like: Extra Attack (3)

  Champion:
    like: 2014
    grants:
      3: [Improved Critical, Remarkable Athlete]
      7: Additional Fighting Style
      10: Heroic Warrior
      15: Superior Critical
      18: Survivor
  Remarkable Athlete:
    like: 2014
    about: Advantage on initiative and Athletics. After a critical hit, move up to half your speed and draw no opportunity attack.
    modifiers: {to: check, mode: advantage, any: [initiative, athletics]}
    triggers: {when: hit, if: critical, do: *shift}
  Heroic Warrior:
    class: fighter
    about: In a fight, you start each turn with Heroic Inspiration.
    triggers: {when: turn-start, not-under: Heroic Inspiration, unless: down, do: {use: Heroic Inspiration}}
  Survivor:
    like: 2014
    about: >-
      Start a turn at half your hit points or fewer, and regain 5 + CON. Death saves have advantage, and an 18 or a 19
      counts as a 20.
    modifiers: [{to: save, mode: advantage, if: death}, {has: rallies}]
