# Magic armour and shields. Like all the files here, this is read only when an item is first asked for.
features:
  Armor +1: {about: Armour with a bonus of 1., item: {kind: armour, plus: 1}}
  Armor +2: {about: Armour with a bonus of 2., item: {kind: armour, plus: 2}}
  Armor +3: {about: Armour with a bonus of 3., item: {kind: armour, plus: 3}}
  Shield +1: {about: A shield with a bonus of 1., item: {kind: shield, plus: 1}}
  Shield +2: {about: A shield with a bonus of 2., item: {kind: shield, plus: 2}}
  Shield +3: {about: A shield with a bonus of 3., item: {kind: shield, plus: 3}}
  Adamantine Armor:
    about: A critical hit on you is an ordinary hit.
    item: {kind: armour, is: &metal [plate, splint, chain-mail, ring-mail, half-plate, breastplate, scale-mail, chain-shirt]}
    modifiers: {has: no-criticals}
  Mithral Armor:
    about: Light metal, which asks no Strength and does not hinder Stealth.
    also: Mithril Armor
    item: {kind: armour, is: *metal, mithril: true}
  Armor of Invulnerability:
    about: Resist all nonmagical damage. Once a day, be immune to it for ten minutes.
    item: {kind: armour, attune: true, is: plate}
    modifiers: {resist: all, unless: magic}
    uses: 1
    targets: self
    lasts: 10 minutes
    do: {modifiers: {immune: all, unless: magic}}
  Armor of Acid Resistance: {about: Resist acid damage., item: {kind: armour, attune: true}, modifiers: {resist: acid}}
  Armor of Cold Resistance: {about: Resist cold damage., item: {kind: armour, attune: true}, modifiers: {resist: cold}}
  Armor of Fire Resistance: {about: Resist fire damage., item: {kind: armour, attune: true}, modifiers: {resist: fire}}
  Armor of Force Resistance: {about: Resist force damage., item: {kind: armour, attune: true}, modifiers: {resist: force}}
  Armor of Lightning Resistance: {about: Resist lightning damage., item: {kind: armour, attune: true}, modifiers: {resist: lightning}}
  Armor of Necrotic Resistance: {about: Resist necrotic damage., item: {kind: armour, attune: true}, modifiers: {resist: necrotic}}
  Armor of Poison Resistance: {about: Resist poison damage., item: {kind: armour, attune: true}, modifiers: {resist: poison}}
  Armor of Psychic Resistance: {about: Resist psychic damage., item: {kind: armour, attune: true}, modifiers: {resist: psychic}}
  Armor of Radiant Resistance: {about: Resist radiant damage., item: {kind: armour, attune: true}, modifiers: {resist: radiant}}
  Armor of Thunder Resistance: {about: Resist thunder damage., item: {kind: armour, attune: true}, modifiers: {resist: thunder}}
  Armor of Vulnerability (Bludgeoning):
    about: Resist bludgeoning damage. Its curse doubles piercing and slashing.
    item: {kind: armour, attune: true}
    modifiers: {resist: bludgeoning, vulnerable: [piercing, slashing]}
  Armor of Vulnerability (Piercing):
    about: Resist piercing damage. Its curse doubles bludgeoning and slashing.
    item: {kind: armour, attune: true}
    modifiers: {resist: piercing, vulnerable: [bludgeoning, slashing]}
  Armor of Vulnerability (Slashing):
    about: Resist slashing damage. Its curse doubles bludgeoning and piercing.
    item: {kind: armour, attune: true}
    modifiers: {resist: slashing, vulnerable: [bludgeoning, piercing]}
  Demon Armor:
    about: +1 armour, whose claws are a +1 unarmed strike of 1d8 slashing.
    item: {kind: armour, attune: true, plus: 1}
    arms: Unarmed Strike
    modifiers:
      - {to: weapon-die, least: 1d8, deals: slashing, if: unarmed}
      - {to: [attack, damage], add: 1, if: unarmed}
      - {has: magic-weapons, if: unarmed}
    reminder: Its curse keeps it on you, and gives you disadvantage on attacks and saves against demons.
    why: A stat block's type does not tell a demon from a devil.
  Black Dragon Scale Mail:
    about: +1 scale mail. Resist acid damage, and save with advantage against a dragon's breath.
    item: &scales {kind: armour, attune: true, is: scale-mail, plus: 1}
    modifiers: [{resist: acid}, &dragons {to: save, mode: advantage, if: dragon, unless: [spell, alone]}]
  Blue Dragon Scale Mail:
    about: +1 scale mail. Resist lightning damage, and save with advantage against a dragon's breath.
    item: *scales
    modifiers: [{resist: lightning}, *dragons]
  Brass Dragon Scale Mail:
    about: +1 scale mail. Resist fire damage, and save with advantage against a dragon's breath.
    item: *scales
    modifiers: [{resist: fire}, *dragons]
  Bronze Dragon Scale Mail:
    about: +1 scale mail. Resist lightning damage, and save with advantage against a dragon's breath.
    item: *scales
    modifiers: [{resist: lightning}, *dragons]
  Copper Dragon Scale Mail:
    about: +1 scale mail. Resist acid damage, and save with advantage against a dragon's breath.
    item: *scales
    modifiers: [{resist: acid}, *dragons]
  Gold Dragon Scale Mail:
    about: +1 scale mail. Resist fire damage, and save with advantage against a dragon's breath.
    item: *scales
    modifiers: [{resist: fire}, *dragons]
  Green Dragon Scale Mail:
    about: +1 scale mail. Resist poison damage, and save with advantage against a dragon's breath.
    item: *scales
    modifiers: [{resist: poison}, *dragons]
  Red Dragon Scale Mail:
    about: +1 scale mail. Resist fire damage, and save with advantage against a dragon's breath.
    item: *scales
    modifiers: [{resist: fire}, *dragons]
  Silver Dragon Scale Mail:
    about: +1 scale mail. Resist cold damage, and save with advantage against a dragon's breath.
    item: *scales
    modifiers: [{resist: cold}, *dragons]
  White Dragon Scale Mail:
    about: +1 scale mail. Resist cold damage, and save with advantage against a dragon's breath.
    item: *scales
    modifiers: [{resist: cold}, *dragons]
  Dwarven Plate:
    about: +2 plate.
    item: {kind: armour, is: [plate, half-plate], plus: 2}
    reminder: When you are moved along the ground, your reaction can take 10 ft off that.
    why: A push asks nobody.
  Elven Chain:
    about: A +1 chain shirt, which needs no training.
    item: {kind: armour, is: [chain-shirt, chain-mail], plus: 1}
  Glamoured Studded Leather:
    about: +1 studded leather, which can look like any clothes.
    item: {kind: armour, is: studded-leather, plus: 1}
  Plate Armor of Etherealness:
    about: Once a day, step into the Ethereal Plane for ten minutes.
    item: {kind: armour, attune: true, is: [plate, half-plate]}
    uses: 1
    targets: self
    lasts: 10 minutes
    do: {use: Etherealness, conferred: true}

  Animated Shield:
    about: A shield that can float for a minute at a bonus action's word, and leave your hands free.
    item: {kind: shield, attune: true}
  Arrow-Catching Shield:
    about: A shield that adds 2 to your defence against ranged attacks.
    item: {kind: shield, attune: true}
    modifiers: {to: ac, add: 2, if: ranged}
    reminder: Your reaction can draw a ranged attack from a target within 5 ft. The GM then aims it at you.
    why: An attack's target is settled before it is rolled.
  Sentinel Shield:
    about: Advantage on initiative and Perception.
    item: {kind: shield}
    modifiers: {to: check, mode: advantage, any: [initiative, perception]}
  Shield of Missile Attraction:
    about: Resist the damage of ranged weapons.
    item: {kind: shield, attune: true}
    modifiers: {resist: all, if: [ranged, weapon]}
    reminder: Its curse draws to you each ranged weapon attack on a target within 10 ft.
    why: An attack's target is settled before it is rolled.
  Shield of the Cavalier:
    about: A +2 shield, which can bash in the place of one attack.
    item: {kind: shield, attune: true, plus: 2}
    ability: str
    time: attack
    range: touch
    do: {attack: melee, damage: 2d6 + 2 + str force, hit: [{push: 10}, {condition: prone, size: medium}]}
    reminder: The bash floors whatever is no larger than you. Once a day, your reaction can raise a 5 ft bubble that nothing crosses.
    why: The bot takes you to be Medium, and keeps no objects.
  Spellguard Shield:
    about: Advantage on saves against magic, and spell attacks on you have disadvantage.
    item: {kind: shield, attune: true}
    modifiers: [{to: save, mode: advantage, if: magic}, {to: attacked, mode: disadvantage, if: spell}]
