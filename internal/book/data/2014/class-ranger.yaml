classes:
  ranger:
    hit-die: 10
    saves: [str, dex]
    armour: medium
    casts: wis
    slots: half
    features:
      1: [Favored Enemy, Natural Explorer]
      2: Fighting Style
      3: [Ranger Archetype, Primeval Awareness]
      5: Extra Attack
      8: Land's Stride
      10: Hide in Plain Sight
      14: Vanish
      18: Feral Senses
      20: Foe Slayer

features:
  Favored Enemy:
    class: ranger
    about: You know some kinds of creature well.
    also: Favoured Enemy
    reminder: Track them, and recall lore of them, with advantage.
    why: The bot does not know what a check is for.
  Natural Explorer:
    class: ranger
    about: You are at home in some kinds of country.
    reminder: There, double your proficiency on INT and WIS checks about the land.
    why: It is for travel, outside a fight.
  Ranger Archetype:
    class: ranger
    about: Your subclass.
    pick: Hunter
  Primeval Awareness:
    class: ranger
    about: Spend a slot to sense unnatural creatures far off.
    time: action
    slot: true
    targets: self
    reminder: The GM says which of aberrations, celestials, dragons, elementals, fey, fiends and undead are within a mile, or six in your terrain.
    why: Only the GM knows the answer.
  Hide in Plain Sight:
    class: ranger
    about: A minute's camouflage gives +10 to Stealth until you move or act. Use it again to drop it.
    time: slow
    toggle: true
    lasts: until ended
    targets: self
    do:
      modifiers: {to: check, add: 10, if: stealth}
      ends: [move, attack, cast, short-rest]
      triggers: {when: use, without: [Hide in Plain Sight, Hide, Vanish], do: {end: Hide in Plain Sight}}
  Vanish:
    class: ranger
    about: Hide as a bonus action.
    time: bonus
    targets: self
    modifiers: {has: as-bonus, with: Hide}
    do: {use: Hide, who: self}
  Feral Senses:
    class: ranger
    about: Not seeing a creature does not hinder your attacks on it, and you know where the invisible are within 30 ft.
    modifiers: [{has: strikes-unseen}, {has: locates, within: 30, if: target-invisible, unless: [blinded, deafened, target-hiding]}]
  Foe Slayer:
    class: ranger
    about: Once in each turn of your own, add WIS to the attack roll or the damage against a favoured enemy.
    triggers:
      - {when: attack, unless: off-turn, ask: true, once: turn, do: {add: wis, remind: &favoured It counts only against a favoured enemy.}}
      - {when: hit, unless: off-turn, ask: true, once: turn, do: {extra: wis, remind: *favoured}}
    why: A sheet does not say who its favoured enemies are.

  Hunter:
    class: ranger
    about: A ranger's subclass, which chooses a technique at levels 3, 7, 11 and 15.
    grants: {3: Hunter's Prey, 7: Defensive Tactics, 11: Hunter's Multiattack, 15: Superior Hunter's Defense}
  Hunter's Prey:
    class: ranger
    about: One way to bring foes down.
    pick: [Colossus Slayer, Giant Killer, Horde Breaker]
  Colossus Slayer:
    class: ranger
    about: Once a turn, a weapon hit on a wounded creature deals 1d8 more.
    also: "Hunter's Prey: Colossus Slayer"
    modifiers: {to: damage, add: 1d8, if: [weapon, target-hurt], once: turn}
  Giant Killer:
    class: ranger
    about: Strike back at an adjacent Large or larger creature that has attacked you.
    also: "Hunter's Prey: Giant Killer"
    time: reaction
    range: 5
    when: [struck, missed]
    sight: true
    if: [close, target-large]
    unless: [blinded, target-invisible]
    do: {weapon: any}
  Horde Breaker:
    class: ranger
    about: Once a turn, one more attack with the same weapon, on a creature next to your first target.
    also: "Hunter's Prey: Horde Breaker"
    time: free
    uses: 1
    per: turn
    only: {own-turn: true, beside-last: 5}
    do: {weapon: any, remind: "It must follow an attack with this weapon, not a spell."}
    without-map: This target must be within 5 ft of the first.
  Defensive Tactics:
    class: ranger
    about: One way to stay alive.
    pick: [Escape the Horde, Multiattack Defense, Steel Will]
  Escape the Horde:
    class: ranger
    about: Opportunity attacks on you have disadvantage.
    also: "Defensive Tactics: Escape the Horde"
    modifiers: {to: attacked, mode: disadvantage, if: opportunity}
  Multiattack Defense:
    class: ranger
    about: A creature that hits you finds your defence 4 higher for the rest of that turn.
    also: "Defensive Tactics: Multiattack Defense"
    triggers: {when: struck, do: {modifiers: {to: attack, add: -4, if: source}, until: this-turn-ends}}
  Steel Will:
    class: ranger
    about: Advantage on saves against fright.
    also: "Defensive Tactics: Steel Will"
    modifiers: {to: save, mode: advantage, if: against-frightened}
  Hunter's Multiattack:
    class: ranger
    about: One way to attack a crowd.
    pick: [Volley, Whirlwind Attack]
  Volley:
    class: ranger
    about: A ranged attack on each creature within 10 ft of a point.
    also: "Multiattack: Volley"
    area: 10 ft sphere, foes only
    targets: area
    do: {weapon: ranged}
  Whirlwind Attack:
    class: ranger
    about: A melee attack on each creature next to you.
    also: "Multiattack: Whirlwind Attack"
    area: 5 ft aura, foes only
    targets: area
    do: {weapon: melee}
  Superior Hunter's Defense:
    class: ranger
    about: One more way to stay alive.
    pick: [Evasion, Stand Against the Tide, Uncanny Dodge]
  Stand Against the Tide:
    class: ranger
    about: Turn a melee attack that missed you on another of the attacker's side, the weakest in its reach.
    also: "Superior Hunter's Defense: Stand Against the Tide"
    time: reaction
    when: missed
    if: melee
    do: {weapon: same}
    reminder: Unless you name another in the target of /amend, it falls on the attacker's weakest ally in reach.
