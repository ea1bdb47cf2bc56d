# What more than one class has.
features:
  Extra Attack:
    about: Two attacks with the Attack action.
    modifiers: {to: attacks, least: 2}
  Evasion:
    about: Where a DEX save would halve damage, take none on a success and half on a failure.
    also: "Superior Hunter's Defense: Evasion"
    modifiers: {has: evasion, if: dex}
  Expertise:
    class: [bard, rogue]
    about: Twice your proficiency bonus in some skills.
    reminder: Set each with /character edit, like skills:stealth expert.
    why: It is the player's choice.
  Channel Divinity:
    class: cleric
    about: Divine power, which Turn Undead and your subclass's features spend.
    uses: {2: 1, 6: 2, 18: 3}
    per: short-rest
  Land's Stride:
    class: [druid, ranger]
    about: Plain difficult terrain does not slow you, and you save with advantage against plants made by magic.
    modifiers: [{to: save, mode: advantage, with: [Entangle, Wall of Thorns]}, {has: surefooted, unless: magic}]

  Fighting Style:
    class: [fighter, paladin, ranger]
    about: A way of fighting that you have made your own.
    pick: [Archery, Defense, Dueling, Great Weapon Fighting, Protection, Two-Weapon Fighting]
    reminder: A paladin cannot take Archery or Two-Weapon Fighting, nor a ranger Great Weapon Fighting or Protection.
  Archery:
    about: +2 to hit with ranged weapons.
    also: "Fighting Style: Archery"
    modifiers: {to: attack, add: 2, if: [ranged, weapon, worked-out], unless: thrown}
  Defense:
    about: +1 to your defence in worn armour, as defence-style in /armour set gives.
    also: "Fighting Style: Defense"
    modifiers: {has: defence-style}
  Dueling:
    about: +2 damage with a melee weapon in one hand, and no other weapon.
    also: ["Fighting Style: Dueling", Duelling]
    modifiers: {to: damage, add: 2, if: [weapon, worked-out], any: [melee, thrown], unless: [two-handed, unarmed, off-hand]}
    triggers: {when: use, with: Off-Hand Attack, do: {remind: "It gives nothing while you hold two weapons. Take its 2 off each hit made so."}}
    why: The bot does not know what is in the other hand.
  Great Weapon Fighting:
    about: With a melee weapon in both hands, its damage dice that show 1 or 2 are rolled again.
    also: "Fighting Style: Great Weapon Fighting"
    modifiers: {to: damage, reroll: 2, if: [melee, weapon, two-handed]}
  Protection:
    about: With a shield, give disadvantage to an attack on an ally next to you.
    also: "Fighting Style: Protection"
    time: reaction
    area: 5 ft aura, allies only
    when: ally-attacked
    sight: true
    if: shield
    unless: [disadvantage, blinded, target-invisible]
    do: {reroll: disadvantage}
  Two-Weapon Fighting:
    about: Your Off-Hand Attack adds its ability modifier to the damage.
    also: "Fighting Style: Two-Weapon Fighting"
    grants: {1: Off-Hand Attack}
    modifiers:
      - {to: damage, add: str at least 0, if: [off-hand, str, worked-out]}
      - {to: damage, add: dex at least 0, if: [off-hand, dex, worked-out]}
  Off-Hand Attack:
    about: After attacking with a light weapon, attack with a second, without your ability modifier on its damage.
    time: bonus
    timing: {follows-on: attack, in-hand: light}
    do: [{weapon: off-hand}, {if: shield, remind: "That hand holds a shield. Undo it, if that was a slip."}]
