# The items that differ in 2024. That a potion takes a bonus action is one of the edition's general rules.
features:
  Armor of Invulnerability:
    like: 2014
    about: Resist bludgeoning, piercing and slashing damage. Once a day, be immune to them for ten minutes.
    modifiers: {resist: &blows [bludgeoning, piercing, slashing]}
    do: {modifiers: {immune: *blows}}
  Plate Armor of Etherealness:
    like: 2014
    about: Once a day, step into the Ethereal Plane for up to eight hours.
    lasts: 8 hours

  Arrow of Slaying:
    like: 2014
    about: Spend one on a hit, for 6d10 more force damage, or half on a save.
    do: {save: con, dc: 17, damage: 6d10 force, half: true}
  Defender:
    like: 2014
    item:
      kind: weapon
      attune: true
      plus: 3
      is: &melee [Longsword, Battleaxe, Club, Dagger, Flail, Glaive, Greataxe, Greatclub, Greatsword, Halberd,
        Handaxe, Javelin, Lance, Light Hammer, Mace, Maul, Morningstar, Pike, Quarterstaff, Rapier,
        Scimitar, Shortsword, Sickle, Spear, Trident, War Pick, Warhammer, Whip]
  Dragon Slayer: {like: 2014, item: {kind: weapon, plus: 1}}
  Flame Tongue: {like: 2014, item: {kind: weapon, attune: true, is: *melee}}
  Giant Slayer: {like: 2014, item: {kind: weapon, plus: 1}}
  Holy Avenger: {like: 2014, item: {kind: weapon, attune: true, plus: 3}}
  Frost Brand: {like: 2014, item: {kind: weapon, attune: true, is: [Longsword, Greatsword, Rapier, Scimitar, Shortsword, Glaive]}}
  Luck Blade: {like: 2014, item: {kind: weapon, attune: true, is: [Longsword, Greatsword, Rapier, Scimitar, Shortsword, Glaive, Sickle], plus: 1}}
  Berserker Axe: {like: 2014, item: {kind: weapon, attune: true, is: [Battleaxe, Greataxe, Halberd], plus: 1}}
  Oathbow: {like: 2014, item: {kind: weapon, attune: true, is: [Longbow, Shortbow]}}
  Dagger of Venom: {like: 2014, time: bonus}
  Dwarven Thrower:
    like: 2014
    about: A +3 warhammer that comes back when thrown, and then deals 1d8 more force damage, or 2d8 to a giant.
    modifiers:
      - {to: damage, add: 1d8 force, if: ranged, unless: giant, with: Dwarven Thrower}
      - {to: damage, add: 2d8 force, if: [ranged, giant], with: Dwarven Thrower}
  Javelin of Lightning:
    like: 2014
    about: A magic javelin. Once a day, throw it as a bolt of lightning, up to 120 ft long.
    range:
    area: 120 by 5 ft line
    targets: area
    do: {save: dex, dc: 13, damage: 4d6 lightning, half: true}
    modifiers:
    reminder: The line ends at your target. Any hit with it may deal lightning damage in the place of piercing.
    why: The bot does not ask which.
  Lordly Paralysis:
    like: 2014
    do: {save: con, dc: 17, fail: {condition: paralysed, lasts: 1 minute, repeat: turn-end}}
  Mace of Smiting:
    like: 2014
    about: A +1 mace, or +3 against constructs. A 20 deals 7 more, or 14 to a construct, which it destroys at 25 hit points or fewer.
    triggers:
      when: hit
      if: natural-20
      with: Mace of Smiting
      do:
        - {damage: 7 bludgeoning, unless: construct}
        - {damage: 14 bludgeoning, if: construct}
        - {kill: true, hp-up-to: 25, if: construct, unless: target-down}
  Mace of Terror:
    like: 2014
    do:
      save: wis
      dc: 15
      fail: {condition: frightened, repeat: turn-end, remind: "It must flee, makes no opportunity attacks, and can only Dash or, if cornered, Dodge."}
  Nine Lives Stealer:
    like: 2014
    item: {kind: weapon, attune: true, plus: 2}
    about: A +2 weapon. A 20 may kill a living creature that has fewer than 100 hit points.
    triggers:
      when: hit
      if: natural-20
      unless: [construct, undead, target-down]
      with: Nine Lives Stealer
      do: {save: con, dc: 15, hp-up-to: 99, fail: {kill: true, remind: That takes one of its 1d8 + 1 charges. With none left it is a Weapon +2.}}
  Sword of Life Stealing:
    like: 2014
    item: {kind: weapon, attune: true, is: [Longsword, Greatsword, Rapier, Scimitar, Shortsword, Glaive]}
    about: A 20 deals 15 necrotic damage to a living creature, and gives you as many temporary hit points.
    triggers:
      when: hit
      if: natural-20
      unless: [construct, undead]
      with: Sword of Life Stealing
      do: [{damage: 15 necrotic}, {temp-hp: dealt, who: self}]
  Sword of Sharpness:
    like: 2014
    item: {kind: weapon, attune: true, is: [Longsword, Greatsword, Scimitar, Glaive]}
    about: A 20 deals 14 more slashing damage, and a level of exhaustion.
    triggers: {when: hit, if: natural-20, with: Sword of Sharpness, do: [{damage: 14 slashing}, {condition: exhaustion}]}
  Sword of Wounding:
    like: 2014
    item: {kind: weapon, attune: true, is: [Longsword, Greatsword, Rapier, Scimitar, Shortsword, Glaive]}
    about: It deals 2d6 more necrotic damage, and its target may be unable to heal for an hour.
    modifiers: {to: damage, add: 2d6 necrotic, with: Sword of Wounding}
    triggers:
      when: hit
      with: Sword of Wounding
      do: {save: con, dc: 15, fail: {modifiers: {has: no-healing}, lasts: 1 hour, repeat: turn-end}}
  Vicious Weapon:
    like: 2014
    about: It deals 2d6 more damage.
    triggers:
    modifiers: {to: damage, add: 2d6, with: Vicious Weapon}
  Vorpal Sword:
    like: 2014
    item: {kind: weapon, attune: true, is: [Longsword, Greatsword, Scimitar, Glaive], plus: 3}
    about: A +3 sword that no resistance to slashing stops. A 20 takes a head, or else deals 30 more.
    triggers:
      when: hit
      if: natural-20
      with: Vorpal Sword
      do:
        damage: 30 slashing
        remind: It loses a head instead, unless it spends a Legendary Resistance, is immune to slashing or is too large. If it needs that head, it dies.

  Eyes of Charming:
    like: 2014
    about: For a charge, cast Charm Person. Each further charge is a level higher.
    item: {kind: worn, attune: true, dc: 13, casts: {spell: Charm Person, charges: 1, up-to: 3}}
  Ioun Stone of Awareness:
    like: 2014
    about: Advantage on initiative and Perception.
    modifiers: {to: check, mode: advantage, any: [initiative, perception]}
  Belt of Dwarvenkind:
    like: 2014
    about: Constitution is 2 higher. You resist poison, and save against being poisoned with advantage.
    modifiers: [{resist: poison}, &hardy {to: save, mode: advantage, if: against-poisoned}]
  Necklace of Adaptation:
    about: You can breathe anywhere, and save against being poisoned with advantage.
    item: {kind: worn, attune: true}
    modifiers: *hardy
  Periapt of Health:
    about: Save against being poisoned with advantage. Once a day, regain 2d4 + 2 hit points.
    item: {kind: worn, attune: true}
    modifiers: *hardy
    uses: 1
    targets: self
    do: {heal: 2d4 + 2}
  Periapt of Proof against Poison: {like: 2014, item: {kind: worn, attune: true}}
  Broom of Flying: {like: 2014, item: {kind: worn, attune: true}}
  Eyes of the Eagle: {like: 2014, item: {kind: worn}}
  Hammer of Thunderbolts:
    like: 2014
    item: {kind: weapon, attune: true, is: [Maul, Warhammer], plus: 1, regains: 1d4 + 1}
  Periapt of Wound Closure:
    like: 2014
    about: A death save's die counts as 10 at the least.
    triggers:
    modifiers: {to: save, least: 10, if: death}
  Ring of Invisibility:
    like: 2014
    about: A switch. Be invisible.
    do: {condition: invisible}
  Ring of Shooting Stars: {like: 2014, do: {save: dex, damage: 5d4 radiant, half: true}}
  Ring of Spell Turning:
    like: 2014
    about: Advantage on saves against spells.
    modifiers: {to: save, mode: advantage, if: spell}
    reminder: A passed save against a spell of level 7 or lower takes nothing of it. Your reaction can turn one that was for you alone on its caster.
  Ring of Telekinesis: {about: Cast Telekinesis at will., item: {kind: worn, attune: true, casts: {spell: Telekinesis}}}
  Ring of Warmth:
    about: Take 2d8 off cold damage.
    item: {kind: worn, attune: true}
    modifiers: {soaks: cold, by: 2d8}
  Scarab of Protection:
    like: 2014
    about: Adds 1 to your defence, and advantage on saves against spells. Twelve times in all, pass a failed save against necromancy or the undead.
    modifiers: [{to: ac, add: 1}, {to: save, mode: advantage, if: spell}]
  Winged Boots:
    about: For a charge, fly 30 ft for an hour.
    item: {kind: worn, attune: true, regains: 1d4}
    uses: 4
    targets: self
    do: {modifiers: {to: fly, least: 30}, lasts: 1 hour}

  Wand of Binding:
    like: 2014
    about: Cast Hold Person or Hold Monster.
    grants:
  Wand of Fear:
    about: Cast Fear in a 60 ft cone, or Command a creature to flee or grovel.
    item:
      kind: held
      attune: true
      regains: 1d6 + 1
      fragile: true
      dc: 15
      casts: [{spell: Command, charges: 1, choices: [flee, grovel]}, {spell: Fear, charges: 3, area: 60 ft cone}]
    uses: 7
  Wand of Fireballs:
    like: 2014
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 15, casts: {spell: Fireball, charges: 1, up-to: 5}}
  Wand of Lightning Bolts:
    like: 2014
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 15, casts: {spell: Lightning Bolt, charges: 1, up-to: 5}}
  Wand of Magic Missiles:
    like: 2014
    item: {kind: held, regains: 1d6 + 1, fragile: true, casts: {spell: Magic Missile, charges: 1, up-to: 3}}
  Wand of Web:
    like: 2014
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 13, casts: {spell: Web, charges: 1}}
  Staff of Power: {like: 2014, grants: }
  Staff of the Woodlands:
    like: 2014
    item:
      kind: weapon
      attune: true
      is: Quarterstaff
      plus: 2
      regains: 1d6
      fragile: true
      casts:
        - {spell: Animal Friendship, charges: 1}
        - {spell: Speak with Animals, charges: 1}
        - {spell: Barkskin, charges: 2}
        - {spell: Locate Animals or Plants, charges: 2}
        - {spell: Pass without Trace, charges: 2}
        - {spell: Speak with Plants, charges: 3}
        - {spell: Awaken, charges: 5}
        - {spell: Wall of Thorns, charges: 6}
    uses: 6
  Staff of Thunder and Lightning:
    like: 2014
    reminder: Once a day, a bonus action adds both its lightning and its thunder to a hit. Add each with `free`.
    why: One rider is one step.
  Pearl of Power:
    like: 2014
    about: Once a day, regain a spent slot of level 3 or lower.
    choices: [3rd, 2nd, 1st]
    do: [{choice: 3rd, regain: slot, amount: 3}, {choice: 2nd, regain: slot, amount: 2}, {choice: 1st, regain: slot, amount: 1}]
  Horn of Blasting:
    like: 2014
    do:
      - {save: con, damage: 5d8 thunder, half: true, fail: {condition: deafened, lasts: 1 minute}}
      - {chance: 20, who: self, pass: {damage: 10d6 force, remind: The horn is destroyed. Take it off with /item remove.}}

  Necklace of Fireballs:
    like: 2014
    item: {kind: supply, dc: 15, casts: {spell: Fireball, charges: 1, up-to: 7, range: 60}}
  Oil of Sharpness:
    like: 2014
    about: A minute's work makes a slashing or piercing melee weapon a +3 one for good.
    lasts: until ended
    reminder: On a bow or a crossbow, it is on twenty pieces of ammunition.
  Potion of Growth: {like: 2014, lasts: 10 minutes, reminder: , why: }
  Potion of Poison:
    like: 2014
    do: [{damage: 4d6 poison}, {save: con, fail: {condition: poisoned, lasts: 1 hour}}]
  Potion of Speed:
    about: What Haste gives, for a minute, with no concentration and no lethargy after.
    item: {kind: potion}
    range: touch
    do:
      lasts: 1 minute
      modifiers:
        - {to: speed, percent: 200}
        - {to: ac, add: 2}
        - {to: save, mode: advantage, if: dex}
        - {to: attacks, add: 1}
        - {has: hastened}
