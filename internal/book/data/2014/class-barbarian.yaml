classes:
  barbarian:
    hit-die: 12
    saves: [str, con]
    armour: medium
    features:
      1: [Rage, Unarmored Defense (Barbarian)]
      2: [Reckless Attack, Danger Sense]
      3: Primal Path
      5: [Extra Attack, Fast Movement]
      7: Feral Instinct
      9: Brutal Critical
      11: Relentless Rage
      15: Persistent Rage
      18: Indomitable Might
      20: Primal Champion

features:
  Rage:
    class: barbarian
    about: For a minute, resist weapon damage and hit harder with Strength. No spells meanwhile. It ends early after a round with no attack made and no damage taken.
    time: bonus
    uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6, 20: unlimited}
    lasts: 1 minute
    targets: self
    do:
      - {condition: raging}
      - &instinct {end: surprised, from: 7}
      - &plated {remind: "In heavy armour a rage gives no resistance, damage or advantage.", if: heavy-armour}
    modifiers: {has: rage-lapses, below: 15}
    triggers:
      when: turn-start
      from: 7
      if: surprised
      unless: incapacitated
      do: {remind: "With Feral Instinct you may take this turn after all, if you /use Rage first."}
    grants: {1: End Rage}
  End Rage:
    class: barbarian
    about: End your rage by choice.
    time: bonus
    targets: self
    only: {if: raging}
    do: {end: raging}
  Unarmored Defense (Barbarian):
    class: barbarian
    about: Without armour, CON counts as natural armour.
    modifiers: {has: con-defence}
  Reckless Attack:
    class: barbarian
    about: Advantage on this turn's STR melee attacks, and attacks on you have it until your next.
    time: free
    timing: {own-turn: true, before-attacks: Reckless Attack}
    targets: self
    do:
      - part: attacking
        modifiers:
          - {to: attack, mode: advantage, if: [melee, weapon], unless: [dex, con, int, wis, cha]}
          - {to: finesse, add: 20, if: melee}
        until: this-turn-ends
      - {part: attacked, modifiers: {to: attacked, mode: advantage}, until: my-turn-starts}
  Danger Sense:
    class: barbarian
    about: Advantage on DEX saves against what you can see.
    modifiers: {to: save, mode: advantage, if: dex, unless: [blinded, deafened, incapacitated]}
  Primal Path:
    class: barbarian
    about: Your subclass.
    pick: Path of the Berserker
  Fast Movement:
    class: barbarian
    about: 10 ft more speed, unless in heavy armour.
    modifiers: {to: speed, add: 10, unless: heavy-armour}
  Feral Instinct:
    class: barbarian
    about: Advantage on initiative. When surprised, you may still act if you rage first.
    modifiers: {to: check, mode: advantage, if: initiative}
  Brutal Critical:
    class: barbarian
    about: A melee critical hit rolls more of the weapon's dice.
    modifiers: {to: critical, add: {9: 1, 13: 2, 17: 3}, if: [melee, weapon]}
  Relentless Rage:
    class: barbarian
    about: While raging, a CON save keeps you at 1 hit point. Its DC starts at 10, and rises by 5 each time until you rest.
    per: short-rest
    triggers:
      when: dropping
      if: raging
      unless: outright
      do: {save: con, dc: 10 + 5 per use, pass: {survive: true}}
  Persistent Rage:
    class: barbarian
    about: A quiet round no longer ends your rage.
    reminder: Your rage runs its full minute unless you fall unconscious or end it.
    why: Rage itself plays this from level 15.
  Indomitable Might:
    class: barbarian
    about: A STR check comes to your STR score at the least.
    modifiers: {has: score-at-least, if: str}
  Primal Champion:
    class: barbarian
    about: STR and CON rise by 4, up to 24.
    raises: [{ability: str, by: 4, to: 24}, {ability: con, by: 4, to: 24}]

  Path of the Berserker:
    class: barbarian
    about: A barbarian's subclass, of frenzy and menace.
    also: Berserker
    grants: {3: Frenzy, 6: Mindless Rage, 10: Intimidating Presence, 14: Retaliation}
  Frenzy:
    class: barbarian
    about: Use it in place of Rage, which ends early as ever. Each later turn, use it again for a bonus melee attack. Its end brings a level of exhaustion.
    time: bonus
    spends: Rage
    timing: {not-after: Frenzy}
    lasts: 1 minute
    targets: self
    do:
      - {condition: raging, triggers: {when: end, do: [{end: Frenzy}, {condition: exhaustion, lasts: until ended}]}}
      - *instinct
      - *plated
    again: {time: bonus, do: {weapon: melee}}
  Mindless Rage:
    class: barbarian
    about: While raging you cannot be charmed or frightened, and an earlier charm or fright does nothing.
    modifiers: {prevents: [charmed, frightened], suppresses: [charmed, frightened], if: raging}
  Intimidating Presence:
    class: barbarian
    about: One creature makes a WIS save, or fears you until the end of your next turn. Keep Intimidating extends that, with no save.
    ability: cha
    range: 30
    sight: true
    do:
      - if: caught
        part: cowed
        condition: frightened
        until: my-turn-ends
        triggers: &escapes
          when: turn-end
          do: [{if: source-unseen, end: Intimidating Presence}, {source-beyond: 60, end: Intimidating Presence}]
      - unless: caught
        save: wis
        fail: {part: cowed, condition: frightened, until: my-turn-ends, triggers: *escapes}
        pass: {modifiers: {has: immune-to-this}, lasts: 24 hours}
    without-map: It ends if its turn ends out of your sight, or beyond 60 ft.
    only: {sees-or-hears: true}
    grants: {1: Keep Intimidating}
  Keep Intimidating:
    class: barbarian
    about: Keep up Intimidating Presence until the end of your next turn, however far its target has gone.
    hostile: true
    only: {target-under: Intimidating Presence}
    do: {use: Intimidating Presence}
    range: 1000
  Retaliation:
    class: barbarian
    about: Strike back in melee at an adjacent creature that has damaged you.
    time: reaction
    range: 5
    when: damaged
    do: {weapon: melee}
    without-map: It must be within 5 ft of you. Undo this if it is not.
