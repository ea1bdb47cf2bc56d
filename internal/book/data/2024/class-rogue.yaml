dropped: [Blindsense]
classes:
  rogue:
    like: 2014
    features:
      1: [Expertise, Sneak Attack, Weapon Mastery]
      2: Cunning Action
      3: [Roguish Archetype, Steady Aim]
      5: [Cunning Strike, Uncanny Dodge]
      7: [Evasion, Reliable Talent]
      14: Devious Strikes
      15: Slippery Mind
      18: Elusive
      19: Epic Boon
      20: Stroke of Luck

features:
  Steady Aim:
    class: rogue
    about: If you have not moved this turn, stay put for advantage on your next attack in it.
    time: bonus
    targets: self
    only: {unless: moved}
    do:
      - {modifiers: {to: attack, mode: advantage, once: use}, until: this-turn-ends}
      - {as: Standing Still, modifiers: {to: speed, percent: 0}, until: this-turn-ends}
  Cunning Strike:
    class: rogue
    about: Give up Sneak Attack dice for a trick, or for two from level 11.
    also: Improved Cunning Strike
    grants: {1: [Cunning Poison, Cunning Trip, Cunning Withdraw]}
  Cunning Poison:
    class: rogue
    about: For one die and with a poisoner's kit, the target makes a CON save or is poisoned for a minute, saving again each turn.
    also: "Cunning Strike: Poison"
    ability: dex
    time: free
    when: hit
    if: sneak
    among: Cunning Strike
    at-most: {5: 1, 11: 2}
    do: [{forgo: 1}, {save: con, fail: {condition: poisoned, lasts: 1 minute, repeat: turn-end}}]
  Cunning Trip:
    class: rogue
    about: For one die, a target that is Large or smaller makes a DEX save or falls prone.
    also: "Cunning Strike: Trip"
    ability: dex
    time: free
    when: hit
    if: sneak
    among: Cunning Strike
    at-most: {5: 1, 11: 2}
    only: {size: large}
    do: [{forgo: 1}, {save: dex, fail: {condition: prone}}]
  Cunning Withdraw:
    class: rogue
    about: For one die, move up to half your speed and draw no opportunity attack.
    also: "Cunning Strike: Withdraw"
    ability: dex
    time: free
    when: hit
    if: sneak
    among: Cunning Strike
    at-most: {5: 1, 11: 2}
    do: [{forgo: 1}, {move: 50, unprovoked: true, who: self}]
  Devious Strikes:
    class: rogue
    about: Three more tricks for Cunning Strike.
    grants: {1: [Cunning Daze, Cunning Knock Out, Cunning Obscure]}
  Cunning Daze:
    class: rogue
    about: For two dice, the target makes a CON save or in its next turn may only move, act or take a bonus action.
    also: "Devious Strikes: Daze"
    ability: dex
    time: free
    when: hit
    if: sneak
    among: Cunning Strike
    at-most: {5: 1, 11: 2}
    do: [{forgo: 2}, {save: con, fail: {modifiers: {has: one-deed}, until: its-turn-ends}}]
  Cunning Knock Out:
    class: rogue
    about: For six dice, the target makes a CON save or is unconscious for a minute or until it is hurt, saving again each turn.
    also: "Devious Strikes: Knock Out"
    ability: dex
    time: free
    when: hit
    if: sneak
    among: Cunning Strike
    at-most: {5: 1, 11: 2}
    do: [{forgo: 6}, {save: con, fail: {condition: unconscious, lasts: 1 minute, ends: damage, repeat: turn-end}}]
  Cunning Obscure:
    class: rogue
    about: For three dice, the target makes a DEX save or is blinded until its next turn ends.
    also: "Devious Strikes: Obscure"
    ability: dex
    time: free
    when: hit
    if: sneak
    among: Cunning Strike
    at-most: {5: 1, 11: 2}
    do: [{forgo: 3}, {save: dex, fail: {condition: blinded, until: its-turn-ends}}]
  Slippery Mind:
    like: 2014
    about: Proficient in WIS and CHA saves.
    modifiers: {to: save, add: pb, any: [wis, cha], unless: proficient}
  Stroke of Luck:
    like: 2014
    about: Turn the d20 of a failed attack, save or check into a 20.
    when: [attack, save, check]
    do: {reroll: twenty}

  Fast Hands:
    like: 2014
    about: An item that takes an action takes your bonus action, while you have that.
    modifiers: {has: as-bonus, with: item}
    reminder: As a bonus action, pick a lock or a pocket, disarm a trap, or use an object.
  Second-Story Work:
    like: 2014
    about: You climb at your speed, and your jumps may go by DEX.
    modifiers: {to: jump, using: dex}
  Supreme Sneak:
    class: rogue
    about: A trick for Cunning Strike. For one die, an attack from hiding does not give you away if you end the turn behind three-quarters cover.
    time: free
    when: hit
    if: [sneak, hiding]
    among: Cunning Strike
    at-most: {5: 1, 11: 2}
    do:
      - {forgo: 1}
      - {condition: hiding, who: self}
      - {who: self, until: this-turn-ends, triggers: {when: turn-end, do: {if: watched, end: hiding}}}
    without-map: End your turn behind three-quarters or total cover, or take hiding off with /condition remove.
  Use Magic Device:
    class: rogue
    about: Attune to four items, and read any scroll, with an Arcana check above level 1. When an item would spend charges, a 6 on a d6 keeps them.
    modifiers: {has: [attunes-more, reads-scrolls, spares-charges]}
  Thief's Reflexes:
    like: 2014
    about: A second turn in a fight's first round, at your initiative less 10.
    modifiers: {has: two-first-turns}
