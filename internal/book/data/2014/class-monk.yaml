classes:
  monk:
    hit-die: 8
    saves: [str, dex]
    armour: none
    features:
      1: [Unarmored Defense (Monk), Martial Arts]
      2: [Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement]
      3: [Monastic Tradition, Deflect Missiles]
      4: Slow Fall
      5: [Extra Attack, Stunning Strike]
      6: Ki-Empowered Strikes
      7: [Evasion, Stillness of Mind]
      10: Purity of Body
      14: Diamond Soul
      18: [Empty Body, Empty Body (Astral Projection)]
      20: Perfect Self

features:
  Unarmored Defense (Monk):
    class: monk
    about: With no armour or shield, WIS adds to your dodging.
    modifiers: {has: wis-defence}
  Martial Arts:
    class: monk
    about: While you hold no other weapon, unarmed strikes and monk weapons may use DEX and your own die. Use it for the bonus strike after an Attack action.
    arms: Unarmed Strike
    time: bonus
    timing: {follows-on: attack, in-hand: monk-weapon}
    only: {unless: [armoured, shield]}
    do: {weapon: Unarmed Strike}
    modifiers:
      to: weapon-die
      least: {1: 1d4, 5: 1d6, 11: 1d8, 17: 1d10}
      using: dex
      if: monk-weapon
      unless: [armoured, shield]
  Ki:
    class: monk
    about: A point a level, which your other features spend.
    also: Ki Points
    uses: level
    per: short-rest
  Flurry of Blows:
    class: monk
    about: Two unarmed strikes after an Attack action, for a ki point.
    time: bonus
    spends: Ki
    timing: {follows-on: attack}
    do: {weapon: Unarmed Strike, times: 2}
  Patient Defense:
    class: monk
    about: Dodge as a bonus action, for a ki point.
    time: bonus
    spends: Ki
    targets: self
    do: {condition: dodging, until: its-turn-starts}
  Step of the Wind:
    class: monk
    about: Dash or Disengage as a bonus action, for a ki point.
    time: bonus
    spends: Ki
    targets: self
    choices: [dash, disengage]
    do:
      - {use: Dash, who: self, choice: dash}
      - {use: Disengage, who: self, choice: disengage}
      - {modifiers: {to: jump, percent: 200}, until: this-turn-ends}
  Unarmored Movement:
    class: monk
    about: More speed with no armour or shield. From level 9, you run along walls and over water.
    modifiers:
      - {to: speed, add: {2: 10, 6: 15, 10: 20, 14: 25, 18: 30}, unless: [armoured, shield]}
      - {has: walks-on-water, from: 9, unless: [armoured, shield]}
  Monastic Tradition:
    class: monk
    about: Your subclass.
    pick: Way of the Open Hand
  Deflect Missiles:
    class: monk
    about: Take 1d10 + DEX + your monk level off a ranged weapon's hit.
    grants: {1: Return Missile}
    time: reaction
    when: struck
    if: [ranged, weapon]
    choices: [piercing, bludgeoning, slashing]
    do:
      - reduce: 1d10 + dex + level
      - as: Missile Caught
        modifiers: {to: damage, turns: piercing, into: choice, with: Return Missile}
        who: self
        unless: dealt
        until: its-turn-ends
        remind: With a hand free and a missile that fits it, you may /use Return Missile at once.
  Return Missile:
    class: monk
    about: For a ki point, throw back a missile that Deflect Missiles has stopped. Choose its own die, if that beats yours.
    time: free
    spends: Ki
    only: {under: Missile Caught}
    choices: [monk's die, d6, d8, d10]
    do:
      - {choice: monk's die, weapon: Dart, damage: {1: 1d4 piercing, 5: 1d6 piercing, 11: 1d8 piercing, 17: 1d10 piercing}}
      - {choice: d6, weapon: Dart, damage: 1d6 piercing}
      - {choice: d8, weapon: Dart, damage: 1d8 piercing}
      - {choice: d10, weapon: Dart, damage: 1d10 piercing}
      - {end: Missile Caught, who: self}
  Slow Fall:
    class: monk
    about: A fall hurts you less, by five times your monk level. Damage typed with /damage is not lessened.
    time: reaction
    targets: self
    when: fall
    do: {modifiers: {to: fall, add: -5 per level}, until: this-turn-ends}
    without-map: Take five times your monk level off the fall's damage.
  Stunning Strike:
    class: monk
    about: Spend a ki point on a melee hit. The target makes a CON save, or is stunned until the end of your next turn.
    ability: wis
    time: free
    spends: Ki
    when: hit
    if: [melee, weapon]
    do: {save: con, fail: {condition: stunned, until: my-turn-ends}}
  Ki-Empowered Strikes:
    class: monk
    about: Your unarmed strikes count as magical.
    modifiers: {has: magic-weapons, if: unarmed}
  Stillness of Mind:
    class: monk
    about: Shake off a charm or a fright.
    targets: self
    choices: [latest, charmed, frightened]
    do:
      - {choice: latest, end: [charmed, frightened], one: true}
      - {choice: charmed, end: charmed, one: true}
      - {choice: frightened, end: frightened, one: true}
  Purity of Body:
    class: monk
    about: Immune to poison and disease.
    modifiers: {immune: poison, prevents: poisoned, has: disease-proof}
  Diamond Soul:
    class: monk
    about: Proficient in every save, and a ki point rolls a failed one again.
    time: free
    spends: Ki
    when: save
    do: {reroll: new}
    modifiers: {to: save, add: pb, unless: proficient}
  Empty Body:
    class: monk
    about: For 4 ki points, a minute invisible and resisting all damage but force.
    spends: Ki
    points: 4
    lasts: 1 minute
    targets: self
    do:
      condition: invisible
      modifiers: {resist: [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]}
  Empty Body (Astral Projection):
    class: monk
    about: For 8 ki points, cast Astral Projection on yourself alone.
    time: slow
    spends: Ki
    points: 8
    targets: self
    do: {use: Astral Projection, who: self}
  Perfect Self:
    class: monk
    about: Rolling initiative with no ki left brings 4 points back.
    triggers: {when: initiative, do: {regain: Ki, amount: 4, if-empty: true}}

  Way of the Open Hand:
    class: monk
    about: A monk's subclass, of bare-handed mastery.
    also: Open Hand
    grants: {3: Open Hand Technique, 6: Wholeness of Body, 11: Tranquility, 17: [Quivering Palm, Quivering Palm (Release)]}
  Open Hand Technique:
    class: monk
    about: Each hit of a Flurry of Blows may trip, push or daze.
    grants: {1: [Open Hand Trip, Open Hand Push, Open Hand Daze]}
  Open Hand Trip:
    class: monk
    about: One hit by a Flurry of Blows makes a DEX save, or falls prone.
    ability: wis
    time: free
    when: hit
    with: Flurry of Blows
    among: Open Hand Technique
    do: {save: dex, fail: {condition: prone}}
  Open Hand Push:
    class: monk
    about: One hit by a Flurry of Blows makes a STR save, or is pushed away.
    ability: wis
    time: free
    when: hit
    with: Flurry of Blows
    among: Open Hand Technique
    do: {save: str, fail: {push: 15}}
  Open Hand Daze:
    class: monk
    about: One hit by a Flurry of Blows takes no reactions until the end of your next turn.
    time: free
    when: hit
    with: Flurry of Blows
    among: Open Hand Technique
    do: {modifiers: {has: no-reactions}, until: my-turn-ends}
  Wholeness of Body:
    class: monk
    about: Regain three hit points a monk level.
    uses: 1
    targets: self
    do: {heal: 3 per level}
  Tranquility:
    class: monk
    about: After a long rest, and until you attack or cast at a foe, whoever aims an attack or a harmful spell at you makes a WIS save or loses it.
    ability: wis
    magical: true
    triggers:
      when: long-rest
      do:
        ends: [attack, hostile-cast, long-rest]
        triggers:
          - {when: attacked, do: &turned {save: wis, fail: [{avoid: true}, {remind: It may choose another target instead.}]}}
          - {when: targeted, if: harmful, do: *turned}
  Quivering Palm:
    class: monk
    about: Spend 3 ki points on an unarmed hit to set deadly tremors in the target, for a day a level.
    time: free
    spends: Ki
    points: 3
    targets: other
    when: hit
    if: unarmed
    do:
      - {who: self, end: Palm Given}
      - {mark: true, lasts: 1 day, times: level}
      - {who: self, as: Palm Given, tie: true, lasts: 1 day, times: level}
    reminder: To set them off, /use Quivering Palm (Release) on it.
    why: The tremors do nothing until they are released.
  Quivering Palm (Release):
    class: monk
    about: The creature under your Quivering Palm makes a CON save. It drops to 0 hit points, or on a success takes 10d10 necrotic.
    ability: wis
    only: {target-under: Quivering Palm}
    do:
      - {save: con, fail: {drop: true}, pass: {damage: 10d10 necrotic}}
      - {end: Quivering Palm}
      - {who: self, end: Palm Given}
