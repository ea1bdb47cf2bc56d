dropped: [Ki, Deflect Missiles, Return Missile, Ki-Empowered Strikes, Stillness of Mind, Purity of Body, Diamond Soul, Empty Body,
  Empty Body (Astral Projection), Perfect Self, Way of the Open Hand, Open Hand Trip, Open Hand Daze, Tranquility]
classes:
  monk:
    like: 2014
    features:
      1: [Unarmored Defense (Monk), Martial Arts]
      2: [Monk's Focus, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement, Uncanny Metabolism]
      3: [Monastic Tradition, Deflect Attacks, Redirect Attack]
      4: Slow Fall
      5: [Extra Attack, Stunning Strike]
      6: Empowered Strikes
      7: Evasion
      9: Acrobatic Movement
      10: [Self-Restoration, Take Along]
      13: Deflect Energy
      14: Disciplined Survivor
      15: Perfect Focus
      18: Superior Defense
      19: Epic Boon
      20: Body and Mind

features:
  Martial Arts:
    like: 2014
    about: While you hold no other weapon, unarmed strikes and monk weapons may use DEX and your own die. Use it for an unarmed strike as a bonus action.
    modifiers:
      to: weapon-die
      least: {1: 1d6, 5: 1d8, 11: 1d10, 17: 1d12}
      using: dex
      if: monk-weapon
      unless: [armoured, shield]
    timing: {in-hand: monk-weapon}
  Monk's Focus:
    like: Ki
    about: A point a level, which your other features spend. With none spent, Dash and Disengage are bonus actions.
    also: [Focus Points, Ki, Heightened Focus]
    modifiers: {has: as-bonus, with: [Dash, Disengage]}
  Flurry of Blows:
    like: 2014
    about: Two unarmed strikes for a focus point, or three from level 10.
    spends: Monk's Focus
    timing:
    do: {weapon: Unarmed Strike, times: {2: 2, 10: 3}}
  Patient Defense:
    like: 2014
    about: Disengage and Dodge as one bonus action, for a focus point. From level 10, gain temporary hit points too.
    spends: Monk's Focus
    do:
      - {condition: dodging, until: its-turn-starts}
      - {use: Disengage, who: self}
      - {temp-hp: {10: 2d8, 11: 2d10, 17: 2d12}, from: 10}
  Step of the Wind:
    like: 2014
    about: Dash and Disengage as one bonus action, for a focus point.
    spends: Monk's Focus
    choices:
    do:
      - {use: Dash, who: self}
      - {use: Disengage, who: self}
      - {modifiers: {to: jump, percent: 200}, until: this-turn-ends}
  Take Along:
    class: monk
    about: After Step of the Wind, a willing creature beside you goes where you go for this turn, and draws no attacks.
    time: free
    targets: other
    range: touch
    only: {under: Step of the Wind, size: large}
    do: {if: friend, modifiers: {has: borne}, until: this-turn-ends}
  Unarmored Movement:
    like: 2014
    about: More speed with no armour or shield.
    modifiers: {to: speed, add: {2: 10, 6: 15, 10: 20, 14: 25, 18: 30}, unless: [armoured, shield]}
  Uncanny Metabolism:
    class: monk
    about: Once a day, as you roll initiative, regain all your focus, and your die + your level in hit points.
    time: free
    uses: 1
    targets: self
    when: initiative
    do:
      - {regain: Monk's Focus, amount: 20}
      - {heal: {2: 1d6 + level, 5: 1d8 + level, 11: 1d10 + level, 17: 1d12 + level}}
  Deflect Attacks:
    class: monk
    about: Take 1d10 + DEX + your monk level off a hit that bludgeons, pierces or slashes.
    time: reaction
    when: struck
    any: &blows [bludgeoning, piercing, slashing]
    choices: *blows
    do: &deflect
      - reduce: 1d10 + dex + level
      - as: Full Deflection
        modifiers: {to: damage, into: choice, with: Redirect Attack}
        who: self
        unless: dealt
        until: its-turn-ends
        remind: No damage is left, so you may use Redirect Attack at once.
  Redirect Attack:
    class: monk
    about: >-
      After deflecting all of a hit, spend a focus point to turn its type of damage on a creature that fails a DEX save:
      one within 5 ft, or 60 ft for a ranged hit.
    ability: wis
    time: free
    spends: Monk's Focus
    range: touch
    sight: true
    only: {under: Full Deflection}
    without-map: Its target must be within 5 ft, or 60 ft after a ranged hit.
    do:
      - {save: dex, damage: {3: 2d6 + dex, 5: 2d8 + dex, 11: 2d10 + dex, 17: 2d12 + dex}}
      - {end: [Full Deflection, Redirect Attack], who: self}
    triggers:
      when: struck
      if: ranged
      under: Full Deflection
      do: {who: self, modifiers: {to: range, least: 60, with: Redirect Attack}, until: its-turn-ends}
  Stunning Strike:
    like: 2014
    about: >-
      Once a turn, spend a focus point on a hit. The target makes a CON save, or is stunned until your next turn. If it
      passes, its speed is halved and the next attack on it has advantage.
    spends: Monk's Focus
    once: turn
    if: monk-weapon
    do:
      save: con
      fail: {condition: stunned, until: my-turn-starts}
      pass:
        - {part: slowed, modifiers: {to: speed, percent: 50}, until: my-turn-starts}
        - {as: Off Balance, modifiers: {to: attacked, mode: advantage, once: use}, until: my-turn-starts}
  Empowered Strikes:
    class: monk
    about: Your unarmed strikes deal force damage where that hurts more.
    modifiers: {to: damage, may-deal: force, if: unarmed}
  Acrobatic Movement:
    class: monk
    about: Run along walls and over water.
    modifiers: {has: walks-on-water, unless: [armoured, shield]}
    reminder: In your turn, with no armour or shield, you do not fall from a wall or sink while you move.
    why: The map has no cliffs or ceilings.
  Self-Restoration:
    class: monk
    about: As each of your turns ends, shake off a charm, a fright or a poison.
    triggers:
      when: turn-end
      any: [charmed, frightened, poisoned]
      do:
        - {end: poisoned, unless: [charmed, frightened]}
        - {end: frightened, unless: charmed}
        - {end: charmed}
  Deflect Energy:
    class: monk
    about: Deflect a hit that deals any other type of damage too.
    time: reaction
    when: struck
    unless: *blows
    choices: [acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder]
    do: *deflect
  Disciplined Survivor:
    like: Diamond Soul
    about: Proficient in every save, and a focus point rolls a failed one again.
    spends: Monk's Focus
  Perfect Focus:
    class: monk
    about: Rolling initiative brings your focus up to 4 points.
    triggers: {when: initiative, do: {regain: Monk's Focus, amount: 4, tops-up: true}}
  Superior Defense:
    class: monk
    about: For 3 focus points as your turn starts, a minute of resisting all damage but force.
    time: free
    spends: Monk's Focus
    points: 3
    timing: {opens-turn: true}
    lasts: 1 minute
    targets: self
    do:
      modifiers: {resist: [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]}
      ends: incapacitated
  Body and Mind:
    class: monk
    about: DEX and WIS rise by 4, up to 25.
    raises: [{ability: dex, by: 4, to: 25}, {ability: wis, by: 4, to: 25}]
  Monastic Tradition:
    like: 2014
    pick: Warrior of the Open Hand

  Warrior of the Open Hand:
    like: Way of the Open Hand
    also: [Open Hand, Way of the Open Hand]
    grants: {3: Open Hand Technique, 6: Wholeness of Body, 11: Fleet Step, 17: [Quivering Palm, Quivering Palm (Release)]}
  Open Hand Technique:
    like: 2014
    about: Each hit of a Flurry of Blows may addle, push or topple.
    grants: {1: [Open Hand Addle, Open Hand Push, Open Hand Topple]}
  Open Hand Addle:
    like: Open Hand Daze
    about: One hit by a Flurry of Blows makes no opportunity attacks until its next turn.
    among: Open Hand Technique
    do: {modifiers: {has: no-opportunity-attacks}, until: its-turn-starts}
  Open Hand Push:
    like: 2014
    among: Open Hand Technique
  Open Hand Topple:
    like: Open Hand Trip
    among: Open Hand Technique
  Wholeness of Body:
    like: 2014
    about: Regain your die + WIS in hit points.
    time: bonus
    uses: wis
    do: {heal: {6: 1d8 + wis, 11: 1d10 + wis, 17: 1d12 + wis}, minimum-one: true}
  Fleet Step:
    class: monk
    about: Just after another bonus action, Dash for nothing. Step of the Wind, with its focus point, may follow instead.
    time: free
    once: turn
    targets: self
    only: {follows-on: bonus, not-after: "Dash, Step of the Wind"}
    do: {use: Dash, who: self}
  Quivering Palm:
    like: 2014
    about: Spend 4 focus points on an unarmed hit to set deadly tremors in the target, for a day a level.
    spends: Monk's Focus
    points: 4
  Quivering Palm (Release):
    like: 2014
    about: In place of an attack, the creature under your Quivering Palm takes 10d12 force, or half with a CON save.
    time: attack
    only: {target-under: Quivering Palm}
    do: [{save: con, damage: 10d12 force, half: true}, {end: Quivering Palm}, {who: self, end: Palm Given}]
