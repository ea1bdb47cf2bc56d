# What is worn or carried: cloaks, rings and the rest.
features:
  Amulet of Health:
    about: Your Constitution is 19, unless it is higher.
    item: {kind: worn, attune: true, raise: {ability: con, to: 19}}
  Gauntlets of Ogre Power:
    about: Your Strength is 19, unless it is higher.
    item: {kind: worn, attune: true, raise: {ability: str, to: 19}}
  Headband of Intellect:
    about: Your Intelligence is 19, unless it is higher.
    item: {kind: worn, attune: true, raise: {ability: int, to: 19}}
  Belt of Hill Giant Strength: {about: Your Strength is 21., item: {kind: worn, attune: true, raise: {ability: str, to: 21}}}
  Belt of Frost Giant Strength: {about: Your Strength is 23., item: {kind: worn, attune: true, raise: {ability: str, to: 23}}}
  Belt of Stone Giant Strength: {about: Your Strength is 23., item: {kind: worn, attune: true, raise: {ability: str, to: 23}}}
  Belt of Fire Giant Strength: {about: Your Strength is 25., item: {kind: worn, attune: true, raise: {ability: str, to: 25}}}
  Belt of Cloud Giant Strength: {about: Your Strength is 27., item: {kind: worn, attune: true, raise: {ability: str, to: 27}}}
  Belt of Storm Giant Strength: {about: Your Strength is 29., item: {kind: worn, attune: true, raise: {ability: str, to: 29}}}
  Ioun Stone of Agility: {about: Dexterity is 2 higher., item: {kind: worn, attune: true, raise: {ability: dex, by: 2, to: 20}}}
  Ioun Stone of Fortitude: {about: Constitution is 2 higher., item: {kind: worn, attune: true, raise: {ability: con, by: 2, to: 20}}}
  Ioun Stone of Insight: {about: Wisdom is 2 higher., item: {kind: worn, attune: true, raise: {ability: wis, by: 2, to: 20}}}
  Ioun Stone of Intellect: {about: Intelligence is 2 higher., item: {kind: worn, attune: true, raise: {ability: int, by: 2, to: 20}}}
  Ioun Stone of Leadership: {about: Charisma is 2 higher., item: {kind: worn, attune: true, raise: {ability: cha, by: 2, to: 20}}}
  Ioun Stone of Strength: {about: Strength is 2 higher., item: {kind: worn, attune: true, raise: {ability: str, by: 2, to: 20}}}
  Ioun Stone of Awareness: {about: You cannot be surprised., item: {kind: worn, attune: true}, modifiers: {prevents: surprised}}
  Ioun Stone of Protection: {about: Adds 1 to your defence., item: {kind: worn, attune: true}, modifiers: {to: ac, add: 1}}
  Belt of Dwarvenkind:
    about: Constitution is 2 higher. You resist poison, and save against it with advantage.
    item: {kind: worn, attune: true, raise: {ability: con, by: 2, to: 20}}
    modifiers: [{resist: poison}, {to: save, mode: advantage, any: [poison, against-poisoned]}]
  Boots of Elvenkind:
    about: Your steps are silent, for advantage on Stealth.
    item: {kind: worn}
    modifiers: {to: check, mode: advantage, if: stealth}
  Boots of Levitation:
    about: Cast Levitate on yourself at will.
    item: {kind: worn, attune: true, casts: {spell: Levitate}}
    reminder: They lift only their wearer.
    why: The spell takes any target.
  Boots of Speed:
    about: A switch. Your speed is doubled, and opportunity attacks on you have disadvantage.
    item: {kind: worn, attune: true}
    time: bonus
    toggle: true
    lasts: 10 minutes
    targets: self
    do: {modifiers: [{to: speed, percent: 200}, {to: attacked, mode: disadvantage, if: opportunity}]}
    reminder: They have ten minutes in all between long rests.
    why: The bot keeps no time outside a fight.
  Boots of Striding and Springing:
    about: Your speed is at least 30 ft, heavy armour does not slow you, and you jump three times as far.
    item: {kind: worn, attune: true}
    modifiers: [{to: speed, least: 30}, {has: unburdened}, {to: jump, percent: 300}]
  Boots of the Winterlands:
    about: Resist cold damage.
    item: {kind: worn, attune: true}
    modifiers: {resist: cold}
    reminder: Ice and snow do not slow you.
    why: A map does not say what makes its ground rough.
  Bracers of Archery:
    about: Longbows and shortbows deal 2 more damage.
    item: {kind: worn, attune: true}
    modifiers: {to: damage, add: 2, if: ranged, with: [Longbow, Shortbow]}
  Bracers of Defense:
    about: With no armour and no shield, add 2 to your defence.
    item: {kind: worn, attune: true}
    modifiers: {to: ac, add: 2, unless: [armoured, shield]}
  Brooch of Shielding:
    about: Resist force damage. Magic Missile cannot touch you.
    item: {kind: worn, attune: true}
    modifiers: [{resist: force}, {blocks: Magic Missile}]
  Broom of Flying:
    about: A switch. Ride it, and fly 50 ft.
    item: {kind: worn}
    toggle: true
    lasts: until ended
    targets: self
    do: {modifiers: [{to: fly, least: 50}, {has: hovers}]}
    reminder: Under more than 200 lb it flies 30 ft.
    why: The bot keeps no weights.
  Cape of the Mountebank:
    about: Once a day, cast Dimension Door and leave a puff of smoke.
    item: {kind: worn, casts: {spell: Dimension Door, charges: 1}}
    uses: 1
  Circlet of Blasting:
    about: Once a day, cast Scorching Ray at +5 to hit.
    item: {kind: worn, dc: 13, casts: {spell: Scorching Ray, charges: 1}}
    uses: 1
  Cloak of Arachnida:
    about: Resist poison, and pass through webs. Once a day, cast Web.
    item: {kind: worn, attune: true, dc: 13, casts: {spell: Web, charges: 1, area: 25 ft cube}}
    uses: 1
    modifiers: [{resist: poison}, {blocks: Web}]
    reminder: You climb at your walking speed, and a spider's web cannot hold you either.
    why: The bot does not know what a stat block's snare is made of.
  Cloak of Displacement:
    about: Attacks on you have disadvantage. Damage stops that until your next turn, and so does being unable to move.
    item: {kind: worn, attune: true}
    modifiers: {to: attacked, mode: disadvantage, unless: [incapacitated, grappled, restrained], not-under: Displacement lost}
    triggers: {when: damaged, do: {mark: true, as: Displacement lost, who: self, until: its-turn-starts}}
  Cloak of Elvenkind:
    about: Advantage on Stealth.
    item: {kind: worn, attune: true}
    modifiers: {to: check, mode: advantage, if: stealth}
    reminder: Perception checks to see you have disadvantage.
    why: One Search is made against all who are hiding.
  Cloak of Invisibility:
    about: For a charge, be invisible for an hour.
    item: {kind: worn, attune: true, regains: 1d3}
    uses: 3
    toggle: true
    targets: self
    lasts: 1 hour
    do: {condition: invisible}
  Cloak of Protection:
    about: Adds 1 to your defence and your saves.
    item: {kind: worn, attune: true}
    modifiers: {to: [ac, save], add: 1}
  Cloak of the Bat:
    about: Advantage on Stealth. A switch, for dim light or darkness, lets you fly 40 ft with both hands on it.
    item: {kind: worn, attune: true}
    modifiers: {to: check, mode: advantage, if: stealth}
    time: free
    toggle: true
    lasts: until ended
    targets: self
    do: {modifiers: {to: fly, least: 40}}
    reminder: It needs dim light or darkness. There, once a day, it can also Polymorph you into a bat.
    why: The bot keeps no light.
  Eyes of Charming:
    about: For a charge, cast Charm Person.
    item: {kind: worn, attune: true, dc: 13, casts: {spell: Charm Person, charges: 1}}
    uses: 3
  Eyes of the Eagle:
    about: Advantage on Perception by sight.
    item: {kind: worn, attune: true}
    modifiers: &watchful {to: check, mode: advantage, if: perception, unless: blinded}
  Gloves of Missile Snaring:
    about: With a hand free, take 1d10 + DEX off a ranged weapon's hit.
    item: {kind: worn, attune: true}
    time: reaction
    when: struck
    if: [ranged, weapon]
    do: {reduce: 1d10 + dex}
  Mantle of Spell Resistance:
    about: Advantage on saves against spells.
    item: {kind: worn, attune: true}
    modifiers: &spell-ward {to: save, mode: advantage, if: spell}
  Necklace of Adaptation:
    about: You can breathe anywhere, and save against the cloud spells with advantage.
    item: {kind: worn, attune: true}
    modifiers: {to: save, mode: advantage, with: [Cloudkill, Stinking Cloud, Poison Spray, Poison Breath, Sleep Breath, Paralyzing Breath, Slowing Breath, Weakening Breath, Petrifying Breath]}
    reminder: So too against any other gas or vapour.
    why: The bot knows a gas only by its name.
  Periapt of Health:
    about: You catch no disease.
    item: {kind: worn}
    modifiers: {has: disease-proof}
  Periapt of Proof against Poison:
    about: Poison does nothing to you.
    item: {kind: worn}
    modifiers: {immune: poison, prevents: poisoned}
  Periapt of Wound Closure:
    about: If you are dying as your turn starts, you are stable.
    item: {kind: worn, attune: true}
    triggers: {when: turn-start, if: down, at-zero: true, do: {stabilise: true}}
    reminder: Each hit die that you spend heals twice as much. Add that with /heal.
    why: A rest rolls hit dice in one way.
  Ring of Evasion:
    about: For a charge, pass a DEX save that you have failed.
    item: {kind: worn, attune: true, regains: 1d3}
    uses: 3
    time: reaction
    when: save
    if: dex
    do: {succeed: true}
  Ring of Feather Falling: {about: A fall does you no harm., item: {kind: worn, attune: true}, modifiers: {to: fall, percent: 0}}
  Ring of Free Action:
    about: Rough ground does not slow you, and magic cannot slow, paralyse or restrain you.
    item: {kind: worn, attune: true}
    modifiers: [{prevents: [paralysed, restrained], if: magic}, {has: [unslowed, surefooted]}]
  Ring of Invisibility:
    about: A switch. Be invisible until you attack or cast.
    item: {kind: worn, attune: true}
    toggle: true
    lasts: until ended
    targets: self
    do: {condition: invisible, ends: [attack, cast]}
  Ring of Protection:
    about: Adds 1 to your defence and your saves.
    item: {kind: worn, attune: true}
    modifiers: {to: [ac, save], add: 1}
  Ring of Regeneration:
    about: Regain 1d6 hit points every ten minutes, which is 6d6 in a short rest.
    item: {kind: worn, attune: true}
    triggers: {when: short-rest, unless: down, do: {heal: 6d6}}
  Ring of Acid Resistance: {about: Resist acid damage., item: {kind: worn, attune: true}, modifiers: {resist: acid}}
  Ring of Cold Resistance: {about: Resist cold damage., item: {kind: worn, attune: true}, modifiers: {resist: cold}}
  Ring of Fire Resistance: {about: Resist fire damage., item: {kind: worn, attune: true}, modifiers: {resist: fire}}
  Ring of Force Resistance: {about: Resist force damage., item: {kind: worn, attune: true}, modifiers: {resist: force}}
  Ring of Lightning Resistance: {about: Resist lightning damage., item: {kind: worn, attune: true}, modifiers: {resist: lightning}}
  Ring of Necrotic Resistance: {about: Resist necrotic damage., item: {kind: worn, attune: true}, modifiers: {resist: necrotic}}
  Ring of Poison Resistance: {about: Resist poison damage., item: {kind: worn, attune: true}, modifiers: {resist: poison}}
  Ring of Psychic Resistance: {about: Resist psychic damage., item: {kind: worn, attune: true}, modifiers: {resist: psychic}}
  Ring of Radiant Resistance: {about: Resist radiant damage., item: {kind: worn, attune: true}, modifiers: {resist: radiant}}
  Ring of Thunder Resistance: {about: Resist thunder damage., item: {kind: worn, attune: true}, modifiers: {resist: thunder}}
  Ring of Shooting Stars:
    about: For a charge, a star bursts in a 15 ft cube, or you cast Faerie Fire.
    item: {kind: worn, attune: true, regains: 1d6, dc: 15, casts: {spell: Faerie Fire, charges: 1}}
    uses: 6
    range: 60
    area: 15 ft cube
    targets: area
    do: {save: dex, damage: 5d4 fire, half: true}
    reminder: One action may launch three stars. Two charges make up to four balls of lightning instead (DC 15 DEX; 4d12, 5d4, 2d6 or 2d4 each).
    why: The bot keeps no objects.
  Ring of Spell Turning:
    about: Advantage on saves against a spell that targets you alone.
    item: {kind: worn, attune: true}
    modifiers: {to: save, mode: advantage, if: [spell, alone]}
    reminder: On a 20, such a spell of level 7 or lower strikes its caster instead.
    why: A spell's target is settled before it is rolled.
  Ring of the Ram:
    about: A ram's head strikes at +7 to hit. Each of up to three charges deals 2d10 force damage and pushes 5 ft.
    item: {kind: worn, attune: true, regains: 1d3, dc: 15}
    uses: 3
    range: 60
    choices: [one, two, three]
    costs: {two: 2, three: 3}
    do:
      - {choice: one, attack: ranged, damage: 2d10 force, hit: {push: 5}}
      - {choice: two, attack: ranged, damage: 4d10 force, hit: {push: 10}}
      - {choice: three, attack: ranged, damage: 6d10 force, hit: {push: 15}}
  Ring of Warmth: {about: Resist cold damage., item: {kind: worn, attune: true}, modifiers: {resist: cold}}
  Robe of Eyes:
    about: You see the invisible, and have advantage on Perception by sight.
    item: {kind: worn, attune: true}
    modifiers: [*watchful, {has: sees-invisible}]
    reminder: You cannot avert your eyes, and Light or Daylight on the robe blinds you for a minute.
    why: The bot keeps no light.
  Robe of Scintillating Colors:
    about: For a charge, dazzle until your next turn ends. Attacks on you have disadvantage, and those within 30 ft may be stunned.
    item: {kind: worn, attune: true, regains: 1d3}
    uses: 3
    area: 30 ft aura
    targets: area
    do:
      - {who: self, modifiers: {to: attacked, mode: disadvantage, unless: target-blinded}, until: my-turn-ends}
      - {save: wis, dc: 15, unless: target-blinded, fail: {condition: stunned, until: my-turn-ends}}
  Robe of Stars:
    about: Adds 1 to your saves. Each of its six stars casts Magic Missile at level 5.
    item: {kind: worn, attune: true, regains: 1d6, casts: {spell: Magic Missile, charges: 1, level: 5}}
    uses: 6
    modifiers: {to: save, add: 1}
  Robe of the Archmagi:
    about: Natural armour 5 if you wear none, advantage on saves against magic, and 2 more to your spells' DC and attacks.
    item: {kind: worn, attune: true}
    modifiers:
      - {to: natural-armour, least: 5, unless: armoured}
      - {to: save, mode: advantage, if: magic}
      - {to: attack, add: 2, if: spell}
      - {to: dc, add: 2}
  Scarab of Protection:
    about: Advantage on saves against spells. Twelve times in all, pass a failed save against necromancy or the undead.
    item: {kind: worn, attune: true, regains: 0}
    modifiers: *spell-ward
    uses: 12
    time: reaction
    when: save
    any: [necromancy, undead]
    do: {succeed: true}
  Stone of Good Luck:
    about: Adds 1 to your checks and saves.
    also: [Luckstone, Stone of Good Luck (Luckstone)]
    item: {kind: worn, attune: true}
    modifiers: {to: [check, save], add: 1}
  Winged Boots:
    about: Fly at your walking speed, for up to four hours a day.
    item: {kind: worn, attune: true}
    modifiers: {has: flies}
  Wings of Flying:
    about: Fly 60 ft for an hour.
    item: {kind: worn, attune: true}
    toggle: true
    lasts: 1 hour
    targets: self
    do: {modifiers: {to: fly, least: 60}}
    reminder: Afterwards they rest for 1d12 hours.
    why: The bot keeps no time outside a fight.
