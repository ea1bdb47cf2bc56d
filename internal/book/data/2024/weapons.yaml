# The weapons of 2024, and their masteries.
weapons:
  Battleaxe: {like: 2014, mastery: Topple}
  Blowgun: {like: 2014, mastery: Vex, is: [ranged, loading, fixed-damage]}
  Club: {like: 2014, mastery: Slow}
  Dagger: {like: 2014, mastery: Nick}
  Dart: {like: 2014, mastery: Vex}
  Flail: {like: 2014, mastery: Sap}
  Glaive: {like: 2014, mastery: Graze}
  Greataxe: {like: 2014, mastery: Cleave}
  Greatclub: {like: 2014, mastery: Push, is: [two-handed, monk-weapon]}
  Greatsword: {like: 2014, mastery: Graze}
  Halberd: {like: 2014, mastery: Cleave}
  Hand Crossbow: {like: 2014, mastery: Vex}
  Handaxe: {like: 2014, mastery: Vex}
  Heavy Crossbow: {like: 2014, mastery: Push}
  Javelin: {like: 2014, mastery: Slow}
  Lance: {like: 2014, mastery: Topple, damage: 1d10 piercing, is: [heavy, two-handed, couched]}
  Light Crossbow: {like: 2014, mastery: Slow}
  Light Hammer: {like: 2014, mastery: Nick}
  Longbow: {like: 2014, mastery: Slow}
  Longsword: {like: 2014, mastery: Sap}
  Mace: {like: 2014, mastery: Sap}
  Maul: {like: 2014, mastery: Topple}
  Morningstar: {like: 2014, mastery: Sap}
  Musket: {like: 2014, mastery: Slow}
  Pike: {like: 2014, mastery: Push}
  Pistol: {like: 2014, mastery: Vex}
  Quarterstaff: {like: 2014, mastery: Topple}
  Rapier: {like: 2014, mastery: Vex}
  Scimitar: {like: 2014, mastery: Nick, is: [finesse, light, monk-weapon]}
  Shortbow: {like: 2014, mastery: Vex}
  Shortsword: {like: 2014, mastery: Vex}
  Sickle: {like: 2014, mastery: Nick}
  Sling: {like: 2014, mastery: Slow}
  Spear: {like: 2014, mastery: Sap}
  Trident: {like: 2014, mastery: Topple, damage: 1d8 piercing, versatile: 1d10 piercing}
  War Pick: {like: 2014, mastery: Sap, versatile: 1d10 piercing}
  Warhammer: {like: 2014, mastery: Push}
  Whip: {like: 2014, mastery: Slow}

masteries:
  Cleave:
    about: Once a turn, a melee hit leads to an attack on a second creature beside the first, without your modifier.
    cleaves: true
  Graze:
    about: A miss still deals your ability modifier.
    grazes: true
  Nick:
    about: The Off-Hand Attack takes no bonus action.
    nicks: true
  Push:
    about: A hit drives a Large or smaller creature 10 ft away.
    hit: {push: 10, size: large, unless: target-down}
  Sap:
    about: A hit gives disadvantage on its next attack before your next turn.
    says: has disadvantage on its next attack
    hit:
      as: Sap mastery
      modifiers: {to: attack, mode: disadvantage, once: use}
      until: my-turn-starts
      unless: target-down
  Slow:
    about: Damage takes 10 ft off its speed until your next turn.
    says: is 10 ft slower for a round
    hit:
      as: Slow mastery
      modifiers: [{to: speed, add: -10}, {to: stride, add: 10}]
      until: my-turn-starts
      if: dealt
      unless: target-down
  Topple:
    about: A hit calls for a CON save, or it falls prone.
    hit: {save: con, fail: {condition: prone}, unless: [target-prone, target-down]}
  Vex:
    about: Damage gives you advantage on your next attack on it, to the end of your next turn.
    says: is open to the same attacker's next attack, with advantage
    hit:
      as: Vex mastery
      modifiers: {to: attacked, mode: advantage, if: source, once: use}
      until: my-turn-ends
      if: dealt
      unless: target-down
