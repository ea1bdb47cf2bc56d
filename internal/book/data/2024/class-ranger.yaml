dropped: [Natural Explorer, Primeval Awareness, Hide in Plain Sight, Vanish, Giant Killer, Steel Will, Hunter's Multiattack,
  Volley, Whirlwind Attack, Stand Against the Tide]
classes:
  ranger:
    like: 2014
    slots: half-up
    features:
      1: [Favored Enemy, Weapon Mastery]
      2: [Expertise, Fighting Style]
      3: Ranger Archetype
      5: Extra Attack
      6: Roving
      10: Tireless
      13: Relentless Hunter
      14: Nature's Veil
      17: Precise Hunter
      18: Feral Senses
      19: Epic Boon
      20: Foe Slayer

features:
  Favored Enemy:
    class: ranger
    about: Hunter's Mark is always ready, and the day's first few at level 1 take no slot.
    also: Favoured Enemy
    uses: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}
    grants: {1: Hunter's Mark}
    modifiers: {has: casts-free, with: Hunter's Mark}
  Roving:
    class: ranger
    about: 10 ft more speed, unless in heavy armour. You climb and swim as fast.
    modifiers: [{to: speed, add: 10, unless: heavy-armour}, {has: swims}]
  Tireless:
    class: ranger
    about: Gain 1d8 + WIS temporary hit points. A short rest takes a level of exhaustion off.
    magical: true
    uses: wis
    targets: self
    do: {temp-hp: 1d8 + wis, minimum-one: true}
    triggers: {when: short-rest, if: exhaustion, do: {end: exhaustion}}
  Relentless Hunter:
    class: ranger
    about: Damage cannot break your concentration on Hunter's Mark.
    modifiers: {has: holds-concentration, with: Hunter's Mark}
  Nature's Veil:
    class: ranger
    about: Turn invisible until the end of your next turn.
    magical: true
    time: bonus
    uses: wis
    targets: self
    do: {condition: invisible, until: my-turn-ends}
  Precise Hunter:
    class: ranger
    about: Advantage on attacks against the creature under your Hunter's Mark.
    modifiers: {to: attack, mode: advantage, target-under: Hunter's Mark}
  Feral Senses:
    class: ranger
    about: Within 30 ft you need no eyes, and the unseen gain nothing against you.
    modifiers: {has: [strikes-unseen, sees-invisible, sees-in-darkness, true-sight, alert], within: 30}
    triggers:
      when: turn-end
      if: blinded
      do: {remind: "No button is offered while you are blinded, so /use Opportunity attack on a foe that leaves your reach."}
  Foe Slayer:
    class: ranger
    about: Your Hunter's Mark deals a d10.
    modifiers: {to: damage, add: 1d10 force, replaces: Hunter's Mark, target-under: Hunter's Mark}

  Hunter:
    like: 2014
    about: A ranger's subclass, which chooses a technique at levels 3 and 7.
    grants:
      3: [Hunter's Lore, Hunter's Prey]
      7: Defensive Tactics
      11: Superior Hunter's Prey
      15: Superior Hunter's Defense
  Hunter's Lore:
    class: ranger
    about: You know what your marked prey resists, is immune to and is vulnerable to.
    modifiers: {has: knows-defences, with: Hunter's Mark}
  Hunter's Prey:
    like: 2014
    pick: [Colossus Slayer, Horde Breaker]
  Colossus Slayer:
    like: 2014
    modifiers: {to: damage, add: 1d8, if: [weapon, target-hurt], unless: unarmed, once: turn}
  Horde Breaker:
    like: 2014
    only: {own-turn: true, beside-last: 5, fresh: true}
  Defensive Tactics:
    like: 2014
    pick: [Escape the Horde, Multiattack Defense]
  Multiattack Defense:
    like: 2014
    about: A creature that hits you has disadvantage on its other attacks on you that turn.
    triggers: {when: struck, do: {modifiers: {to: attack, mode: disadvantage, if: source}, until: this-turn-ends}}
  Superior Hunter's Prey:
    class: ranger
    about: Once a turn, after damaging your marked prey, use this to deal the mark's damage to another creature within 30 ft of it.
    magical: true
    time: free
    once: turn
    sight: true
    only: {under: Hunter's Mark, beside-last: 30, from-prey: true}
    do: {damage: {11: 1d6 force, 20: 1d10 force}}
    triggers: {when: hit, target-under: Hunter's Mark, once: casting, do: {prompt: true, remind: "Once a turn, you may use this on a second creature."}}
  Superior Hunter's Defense:
    class: ranger
    about: Resist the damage that you are about to take, and all of its type until this turn ends. For a /damage, use it first.
    time: reaction
    targets: self
    when: [attacked, save, hurt]
    any: &types [bludgeoning, piercing, slashing, acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder]
    choices: *types
    choice-each: true
    do: {modifiers: {resist: choice}, who: self, until: this-turn-ends}
