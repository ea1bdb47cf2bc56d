dropped: [Brutal Critical, End Rage, Keep Intimidating]
classes:
  barbarian:
    like: 2014
    features:
      1: [Rage, Keep Raging, Unarmored Defense (Barbarian), Weapon Mastery (Barbarian)]
      2: [Reckless Attack, Danger Sense]
      3: [Primal Path, Primal Knowledge]
      5: [Extra Attack, Fast Movement]
      7: [Feral Instinct, Instinctive Pounce]
      9: [Brutal Strike, Forceful Blow, Hamstring Blow]
      11: Relentless Rage
      13: Improved Brutal Strike
      15: Persistent Rage
      18: Indomitable Might
      19: Epic Boon
      20: Primal Champion

features:
  Rage:
    class: barbarian
    about: >-
      For up to ten minutes, resist weapon damage and hit harder with Strength. No spells meanwhile. Each later turn,
      keep it up by attacking, by forcing a save, or with Keep Raging.
    time: bonus
    uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
    per: short-rest-one
    lasts: 10 minutes
    targets: self
    only: {unless: heavy-armour}
    do:
      - part: raging
        condition: raging
        modifiers: &hurled
          - {to: damage, add: {1: 2, 9: 3, 16: 4}, if: [ranged, weapon, str], any: [worked-out, printed], unless: heavy-armour}
          - {to: finesse, add: 1, if: ranged}
        ends: [incapacitated, heavy-armour]
        below: 15
      - {part: raging, condition: raging, modifiers: *hurled, ends: heavy-armour, from: 15}
      - {regain: round-of-rage}
    modifiers: {has: [rage-lapses, rage-needs-upkeep], below: 15}
  Keep Raging:
    class: barbarian
    about: Keep a rage up through a turn in which you attack nobody.
    time: bonus
    targets: self
    only: {if: raging}
    do: {regain: round-of-rage}
  Weapon Mastery (Barbarian):
    class: barbarian
    about: Two kinds of melee weapon use their mastery in your hands, three from level 4 and four from level 10.
    modifiers: {to: masteries, least: {1: 2, 4: 3, 10: 4}, if: melee}
  Reckless Attack:
    like: 2014
    about: Until your next turn, your STR attacks have advantage, and so do attacks on you.
    do:
      modifiers:
        - {to: attack, mode: advantage, if: weapon, unless: [dex, con, int, wis, cha]}
        - {to: attacked, mode: advantage}
        - {to: finesse, add: 20}
      until: my-turn-starts
  Danger Sense:
    like: 2014
    about: Advantage on DEX saves, unless you are incapacitated.
    modifiers: {to: save, mode: advantage, if: dex, unless: incapacitated}
  Primal Knowledge:
    class: barbarian
    about: While raging, Acrobatics, Intimidation, Perception, Stealth and Survival may use STR. Add one more skill with /character edit.
    modifiers: {to: check, using: str, if: raging, any: [acrobatics, intimidation, perception, stealth, survival]}
  Feral Instinct:
    like: 2014
    about: Advantage on initiative.
  Instinctive Pounce:
    class: barbarian
    about: As a rage begins, move up to half your speed.
    triggers: {when: use, with: Rage, do: {move: 50}}
  Brutal Strike:
    class: barbarian
    about: >-
      Attack recklessly, and give up all advantage on your next STR attack this turn. Unless that has disadvantage, a hit
      deals 1d10 more, or 2d10 from level 17, and offers a blow.
    time: free
    once: turn
    timing: {own-turn: true, before-attacks: Reckless Attack}
    targets: self
    do:
      - {use: Reckless Attack, who: self, not-under: Reckless Attack}
      - modifiers: {has: forgoes-advantage, if: weapon, unless: [dex, con, int, wis, cha], once: use}
        until: this-turn-ends
    modifiers: {to: damage, add: {9: 1d10, 17: 2d10}, if: forgone}
  Forceful Blow:
    class: barbarian
    about: A Brutal Strike pushes its target 15 ft, and you may follow it at half speed.
    time: free
    when: hit
    if: forgone
    among: Brutal Strike
    at-most: &blows {9: 1, 17: 2}
    do: [{push: 15}, {move: 50, unprovoked: true, who: self, remind: That move must be straight towards the target.}]
  Hamstring Blow:
    class: barbarian
    about: A Brutal Strike takes 15 ft off its target's speed until your next turn.
    time: free
    when: hit
    if: forgone
    among: Brutal Strike
    at-most: *blows
    do: {modifiers: {to: speed, add: -15}, until: my-turn-starts}
  Improved Brutal Strike:
    class: barbarian
    about: Two more blows. From level 17, a Brutal Strike takes two different ones.
    grants: {1: [Staggering Blow, Sundering Blow]}
  Staggering Blow:
    class: barbarian
    about: A Brutal Strike gives its target disadvantage on its next save, and no opportunity attacks until your next turn.
    time: free
    when: hit
    if: forgone
    among: Brutal Strike
    at-most: *blows
    do:
      - {part: save, modifiers: {to: save, mode: disadvantage, once: use}, ends: short-rest}
      - {as: Reeling, modifiers: {has: no-opportunity-attacks}, until: my-turn-starts}
  Sundering Blow:
    class: barbarian
    about: After a Brutal Strike, another's next attack on its target before your next turn has +5.
    time: free
    when: hit
    if: forgone
    among: Brutal Strike
    at-most: *blows
    do: {modifiers: {to: attacked, add: 5, unless: source, once: use}, until: my-turn-starts}
  Relentless Rage:
    like: 2014
    about: >-
      While raging, a CON save keeps you up with twice your level in hit points. Its DC starts at 10, and rises by 5
      each time until you rest.
    triggers:
      when: dropping
      if: raging
      unless: outright
      do: {save: con, dc: 10 + 5 per use, pass: {survive: true, leaves: 2 per level}}
  Persistent Rage:
    class: barbarian
    about: Once a day, regain every rage as you roll initiative. A rage needs no keeping up, and lasts while you are conscious.
    time: free
    uses: 1
    targets: self
    when: initiative
    do: {regain: Rage, amount: 20}
  Indomitable Might:
    like: 2014
    about: A STR check or save comes to your STR score at the least.
    modifiers: {has: [score-at-least, save-at-least], if: str}
  Primal Champion:
    like: 2014
    about: STR and CON rise by 4, up to 25.
    raises: [{ability: str, by: 4, to: 25}, {ability: con, by: 4, to: 25}]

  Path of the Berserker:
    like: 2014
    grants: {3: Frenzy, 6: Mindless Rage, 10: Retaliation, 14: [Intimidating Presence, Renew Intimidating Presence]}
  Frenzy:
    class: barbarian
    about: Raging and reckless, your first STR hit in your turn deals a d6 for each point of rage damage.
    modifiers:
      to: damage
      add: {1: 2d6, 9: 3d6, 16: 4d6}
      if: [raging, weapon]
      unless: [off-turn, dex, con, int, wis, cha]
      under: Reckless Attack
      once: turn
  Mindless Rage:
    like: 2014
    about: While raging you cannot be charmed or frightened, and a rage ends both as it begins.
    triggers: {when: use, with: Rage, do: {end: [charmed, frightened]}}
  Intimidating Presence:
    class: barbarian
    about: Foes within 30 ft make a WIS save, or fear you for a minute. They save again as each of their turns ends.
    ability: str
    time: bonus
    uses: 1
    area: 30 ft aura, foes only
    targets: area
    lasts: 1 minute
    do: {save: wis, fail: {condition: frightened, repeat: turn-end}}
  Renew Intimidating Presence:
    class: barbarian
    about: Spend a rage to regain Intimidating Presence.
    time: free
    spends: Rage
    targets: self
    do: {regain: Intimidating Presence}
