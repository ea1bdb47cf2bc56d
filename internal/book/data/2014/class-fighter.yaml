classes:
  fighter:
    hit-die: 10
    saves: [str, con]
    armour: heavy
    features:
      1: [Fighting Style, Second Wind]
      2: Action Surge
      3: Martial Archetype
      5: Extra Attack
      9: Indomitable
      11: Extra Attack (2)
      20: Extra Attack (3)

features:
  Second Wind:
    class: fighter
    about: Regain 1d10 + your fighter level in hit points.
    time: bonus
    uses: 1
    per: short-rest
    targets: self
    do: {heal: 1d10 + level}
  Action Surge:
    class: fighter
    about: Take one more action this turn.
    time: free
    uses: {2: 1, 17: 2}
    per: short-rest
    once: turn
    timing: {own-turn: true}
    targets: self
    do: {regain: action}
  Martial Archetype:
    class: fighter
    about: Your subclass.
    pick: Champion
  Indomitable:
    class: fighter
    about: Roll a failed save again.
    time: free
    uses: {9: 1, 13: 2, 17: 3}
    when: save
    do: {reroll: new}
  Extra Attack (2):
    class: fighter
    about: Three attacks with the Attack action.
    modifiers: {to: attacks, least: 3}
  Extra Attack (3):
    class: fighter
    about: Four attacks with the Attack action.
    modifiers: {to: attacks, least: 4}

  Champion:
    class: fighter
    about: A fighter's subclass, of raw prowess.
    grants: {3: Improved Critical, 7: Remarkable Athlete, 10: Additional Fighting Style, 15: Superior Critical, 18: Survivor}
  Improved Critical:
    class: fighter
    about: Weapon attacks are critical on a 19 or 20.
    modifiers: {to: crit-range, add: 1, if: weapon}
  Remarkable Athlete:
    class: fighter
    about: Half your proficiency bonus, rounded up, on STR, DEX and CON checks that lack it. A running jump goes STR more feet.
    modifiers: [{to: check, add: pb - half pb, any: [str, dex, con], unless: proficient}, {to: jump, add: str, if: moved}]
  Additional Fighting Style:
    class: fighter
    about: A second fighting style.
    reminder: Add it with /feature add.
    why: It is the player's choice.
  Superior Critical:
    class: fighter
    about: With Improved Critical, weapon attacks are critical on an 18 too.
    modifiers: {to: crit-range, add: 1, if: weapon}
  Survivor:
    class: fighter
    about: Start a turn at half your hit points or fewer, and regain 5 + CON.
    triggers: {when: turn-start, if: bloodied, unless: down, do: {heal: 5 + con}}
