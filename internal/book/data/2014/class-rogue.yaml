classes:
  rogue:
    hit-die: 8
    saves: [dex, int]
    armour: light
    features:
      1: [Expertise, Sneak Attack]
      2: Cunning Action
      3: Roguish Archetype
      5: Uncanny Dodge
      7: Evasion
      11: Reliable Talent
      14: Blindsense
      15: Slippery Mind
      18: Elusive
      20: Stroke of Luck

features:
  Sneak Attack:
    class: rogue
    about: Once a turn, extra dice with a finesse or ranged weapon, given advantage or an ally beside the target.
    modifiers:
      to: sneak
      add: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}
      if: [weapon, finesse-or-ranged]
      any: [advantage, ally]
      unless: disadvantage
      once: turn
  Cunning Action:
    class: rogue
    about: Dash, Disengage or Hide as a bonus action.
    time: bonus
    targets: self
    modifiers: {has: as-bonus, with: [Dash, Disengage, Hide]}
    choices: [dash, disengage, hide]
    do: [{use: Dash, who: self, choice: dash}, {use: Disengage, who: self, choice: disengage}, {use: Hide, who: self, choice: hide}]
  Roguish Archetype:
    class: rogue
    about: Your subclass.
    pick: Thief
  Uncanny Dodge:
    class: rogue
    about: Halve the damage of an attack that hits you, from an attacker that you can see.
    also: "Superior Hunter's Defense: Uncanny Dodge"
    time: reaction
    when: struck
    sight: true
    usual: true
    unless: [blinded, target-invisible]
    do: {halve: true}
  Reliable Talent:
    class: rogue
    about: On a check that you are proficient in, the d20 counts as 10 at the least.
    modifiers: {to: check, least: 10, if: proficient}
  Blindsense:
    class: rogue
    about: While you can hear, you know where any hidden or invisible creature is within 10 ft.
    modifiers: {has: locates, within: 10, any: [target-hiding, target-invisible], unless: deafened}
  Slippery Mind:
    class: rogue
    about: Proficient in WIS saves.
    modifiers: {to: save, add: pb, if: wis, unless: proficient}
  Elusive:
    class: rogue
    about: No attack has advantage against you while you can act.
    modifiers: {has: elusive, unless: incapacitated}
  Stroke of Luck:
    class: rogue
    about: Turn a miss into a hit, or a failed check's d20 into a 20.
    time: free
    uses: 1
    per: short-rest
    when: [attack, check]
    do: {succeed: true}

  Thief:
    class: rogue
    about: A rogue's subclass, of quick hands and high windows.
    grants: {3: [Fast Hands, Second-Story Work], 9: Supreme Sneak, 13: Use Magic Device, 17: Thief's Reflexes}
  Fast Hands:
    class: rogue
    about: Use your hands as a bonus action.
    time: bonus
    targets: self
    reminder: Pick a pocket, work thieves' tools or use an object.
    why: The bot knows nothing of pockets, locks and objects.
  Second-Story Work:
    class: rogue
    about: Climbing costs you nothing extra, and a running jump goes DEX more feet.
    modifiers: {to: jump, add: dex, if: moved}
  Supreme Sneak:
    class: rogue
    about: Advantage on Stealth, unless you have moved more than half your speed in this turn.
    modifiers: {to: check, mode: advantage, if: stealth, unless: hurried}
  Use Magic Device:
    class: rogue
    about: Any magic item works for you, whatever class, race or level it asks for. A scroll above your slots takes a check.
    modifiers: {has: ignores-class}
  Thief's Reflexes:
    class: rogue
    about: Unless you are surprised, a second turn in a fight's first round, at your initiative less 10.
    modifiers: {has: two-first-turns, unless: surprised}
