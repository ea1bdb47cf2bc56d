# Magic weapons and ammunition. A weapon's saved attack has the item's name, which is what `with` asks for.
features:
  Weapon +1: {about: A magic weapon that adds 1 to hit and to damage., item: {kind: weapon, plus: 1}}
  Weapon +2: {about: A magic weapon that adds 2 to hit and to damage., item: {kind: weapon, plus: 2}}
  Weapon +3: {about: A magic weapon that adds 3 to hit and to damage., item: {kind: weapon, plus: 3}}
  Berserker Axe:
    about: A +1 axe that gives a hit point a level. Its curse hinders other weapons, and a wound may send you berserk.
    item: {kind: weapon, attune: true, is: [Battleaxe, Greataxe, Handaxe], plus: 1}
    modifiers:
      - {to: hit-points, add: 1 per level}
      - {to: attack, mode: disadvantage, if: weapon, without: Berserker Axe}
    triggers:
      when: damaged
      do:
        save: wis
        dc: 15
        who: self
        fail: {mark: true, as: Berserk, lasts: until ended, remind: "It attacks the nearest creature each turn, until it starts one with nobody within 60 ft."}
  Dagger of Venom:
    about: A +1 dagger. Once a day, poison it for its next hit within a minute.
    item: {kind: weapon, is: Dagger, plus: 1}
    uses: 1
    targets: self
    lasts: 1 minute
    do:
      triggers:
        when: hit
        with: Dagger of Venom
        once: use
        do: {save: con, dc: 15, damage: 2d10 poison, fail: {condition: poisoned, as: Venom, lasts: 1 minute}}
  Dancing Sword:
    about: As a bonus action, it flies off and attacks by itself, four times in all.
    item: {kind: weapon, attune: true, is: &swords [Longsword, Greatsword, Rapier, Scimitar, Shortsword]}
    time: bonus
    range: 30
    lasts: 1 minute
    again: {time: bonus, uses: 4}
    do: {weapon: Dancing Sword}
  Defender:
    about: A +3 weapon. Before you attack, move some of that to your defence until your next turn.
    item: {kind: weapon, attune: true, plus: 3, is: *swords}
    time: free
    uses: 1
    per: turn
    targets: self
    choices: [one, two, three]
    do:
      - {choice: one, until: its-turn-starts, modifiers: [{to: ac, add: 1}, {to: [attack, damage], add: -1, with: Defender}]}
      - {choice: two, until: its-turn-starts, modifiers: [{to: ac, add: 2}, {to: [attack, damage], add: -2, with: Defender}]}
      - {choice: three, until: its-turn-starts, modifiers: [{to: ac, add: 3}, {to: [attack, damage], add: -3, with: Defender}]}
  Dragon Slayer:
    about: A +1 weapon that deals 3d6 more to dragons.
    item: {kind: weapon, plus: 1, is: *swords}
    modifiers: {to: damage, add: 3d6, if: dragon, with: Dragon Slayer}
  Dwarven Thrower:
    about: A +3 warhammer that comes back when thrown, and then deals 1d8 more, or 2d8 to a giant.
    item: {kind: weapon, attune: true, is: Warhammer, plus: 3, thrown: {normal: 20, long: 60}}
    modifiers:
      - {to: damage, add: 1d8, if: ranged, unless: giant, with: Dwarven Thrower}
      - {to: damage, add: 2d8, if: [ranged, giant], with: Dwarven Thrower}
  Energy Bow:
    about: A +1 bow whose arrows deal force damage. One may bind its target instead.
    item: {kind: weapon, attune: true, is: [Longbow, Shortbow], plus: 1}
    modifiers: {to: weapon-die, deals: force, with: Energy Bow}
    grants: {1: Arrow of Restraint}
    reminder: As an action, an arrow can fetch a willing creature from 60 ft, or make a ladder.
    why: The bot teleports only a user, and keeps no objects.
  Arrow of Restraint:
    about: A shot of the Energy Bow that does no damage, and may restrain for a minute.
    time: attack
    range: 150
    ability: dex
    do:
      attack: ranged
      hit: {save: str, dc: 15, fail: {condition: restrained, lasts: 1 minute, escape: 20, escape-with: athletics}}
    modifiers: {to: attack, add: 1, with: Arrow of Restraint}
  Flame Tongue:
    about: A switch. While it burns, it deals 2d6 more fire damage.
    item: {kind: weapon, attune: true, is: *swords}
    time: bonus
    toggle: true
    lasts: until ended
    targets: self
    do: {modifiers: {to: damage, add: 2d6 fire, with: Flame Tongue}}
  Frost Brand:
    about: It deals 1d6 more cold damage, and you resist fire.
    item: {kind: weapon, attune: true, is: *swords}
    modifiers: [{to: damage, add: 1d6 cold, with: Frost Brand}, {resist: fire}]
  Giant Slayer:
    about: A +1 weapon that deals 2d6 more to giants, and may knock them down.
    item: {kind: weapon, plus: 1, is: [Longsword, Greatsword, Rapier, Scimitar, Shortsword, Battleaxe, Greataxe, Handaxe]}
    modifiers: {to: damage, add: 2d6, if: giant, with: Giant Slayer}
    triggers: {when: hit, if: giant, with: Giant Slayer, do: {save: str, dc: 15, fail: {condition: prone}}}
  Hammer of Thunderbolts:
    about: A +1 maul. Hurl it for a charge, and a hit may stun.
    item: {kind: weapon, is: Maul, plus: 1, regains: 1d4 + 1}
    uses: 5
    time: attack
    range: 60
    do:
      weapon: Hammer of Thunderbolts
      hit:
        - {save: con, dc: 17, fail: {condition: stunned, until: my-turn-ends}}
        - {remind: All others within 30 ft of the target make the same save.}
    reminder: Beyond 20 ft the throw has disadvantage. With a giant's belt and ogre gauntlets, it adds 4 to Strength, and a 20 kills a giant that fails a DC 17 CON save.
    why: The bot does not set one item by another.
  Holy Avenger:
    about: A +3 weapon that deals 2d10 more radiant damage to fiends and undead. You save against magic with advantage.
    item: {kind: weapon, attune: true, plus: 3, is: *swords}
    modifiers:
      - {to: damage, add: 2d10 radiant, any: [fiend, undead], with: Holy Avenger}
      - {to: save, mode: advantage, if: magic}
    grants: {1: Avenger's Aura}
  Avenger's Aura:
    about: An ally within 10 ft (30 ft from paladin level 17) rolls a second die for a save against magic.
    class: paladin
    time: free
    range: 10
    when: ally-save
    if: magic
    do: {reroll: higher}
    modifiers: {to: range, least: 30, from: 17, with: Avenger's Aura}
  Javelin of Lightning:
    about: A magic javelin. Once a day, throw it up to 120 ft as a bolt, for 4d6 more lightning damage.
    item: {kind: weapon, is: Javelin}
    uses: 1
    time: attack
    range: 120
    do: {weapon: Javelin of Lightning (thrown), hit: {extra: 4d6 lightning}}
    modifiers: {has: shoots-far, with: Javelin of Lightning}
    reminder: Those between you and the target make a DC 13 DEX save against 4d6 lightning, for half. Roll it with /save.
    why: One use is on a target or on an area, and not both.
  Luck Blade:
    about: A +1 sword that adds 1 to your saves. Once a day, roll an attack, a check or a save again.
    item: {kind: weapon, attune: true, is: *swords, plus: 1}
    uses: 1
    modifiers: {to: save, add: 1}
    triggers: {when: [attack, save, check], ask: true, do: {reroll: new}}
    reminder: It may hold up to three castings of Wish.
    why: How many is the GM's to roll.
  Mace of Disruption:
    about: It deals 2d6 more radiant damage to fiends and undead, and may destroy one that is left with 25 hit points or fewer.
    item: {kind: weapon, attune: true, is: Mace}
    modifiers: {to: damage, add: 2d6 radiant, any: [fiend, undead], with: Mace of Disruption}
    triggers:
      when: hit
      any: [fiend, undead]
      unless: target-down
      with: Mace of Disruption
      do: {save: wis, dc: 15, hp-up-to: 25, fail: {kill: true}, pass: {condition: frightened, until: my-turn-ends}}
  Mace of Smiting:
    about: A +1 mace, or +3 against constructs. A 20 deals 2d6 more, or 4d6 to a construct, which it destroys at 25 hit points or fewer.
    item: {kind: weapon, is: Mace, plus: 1}
    modifiers: {to: [attack, damage], add: 2, if: construct, with: Mace of Smiting}
    triggers:
      when: hit
      if: natural-20
      with: Mace of Smiting
      do:
        - {damage: 2d6 bludgeoning, unless: construct}
        - {damage: 4d6 bludgeoning, if: construct}
        - {kill: true, hp-up-to: 25, if: construct, unless: target-down}
  Mace of Terror:
    about: A magic mace. For a charge, put the foes within 30 ft to flight.
    item: {kind: weapon, attune: true, is: Mace, regains: 1d3}
    uses: 3
    area: 30 ft aura, foes only
    targets: area
    lasts: 1 minute
    do:
      save: wis
      dc: 15
      fail: {condition: frightened, modifiers: {has: no-reactions}, repeat: turn-end, remind: "It must flee, and can only Dash or, if cornered, Dodge."}
  Nine Lives Stealer:
    about: A +2 weapon. A critical hit may kill a living creature that has fewer than 100 hit points.
    item: {kind: weapon, attune: true, plus: 2, is: *swords}
    triggers:
      when: hit
      if: critical
      unless: [construct, undead, target-down]
      with: Nine Lives Stealer
      do: {save: con, dc: 15, hp-up-to: 99, fail: {kill: true, remind: That takes one of its 1d8 + 1 charges. With none left it is a Weapon +2.}}
  Oathbow:
    about: Once a day, swear an enemy. The bow has advantage on it and deals 3d6 more, and your other weapons have disadvantage until it falls.
    item: {kind: weapon, attune: true, is: Longbow}
    time: free
    uses: 1
    hostile: true
    lasts: 7 days
    do:
      - part: enemy
        modifiers:
          - {to: attacked, mode: advantage, if: source, with: Oathbow}
          - {to: damaged, add: 3d6 piercing, if: source, with: Oathbow}
        triggers: {when: dropped, do: {end: Oathbow, who: source}}
      - {part: oath, who: self, modifiers: {to: attack, mode: disadvantage, if: weapon, without: Oathbow}}
    reminder: Against the sworn enemy, the bow ignores long range and all but total cover.
    why: The bot cannot lift those for one target alone.
  Quarterstaff of the Acrobat:
    about: A +2 quarterstaff that comes back when thrown, and helps Acrobatics. Once a rest, it adds 5 to your defence against an attack.
    item: {kind: weapon, attune: true, is: Quarterstaff, plus: 2, thrown: {normal: 30, long: 120}}
    modifiers: {to: check, mode: advantage, if: acrobatics}
    uses: 1
    per: short-rest
    time: reaction
    when: attacked
    do: {guard: 5}
  Rod of Lordly Might:
    about: A +3 mace that can drain life, paralyse and terrify, each once a day.
    item: {kind: weapon, attune: true, is: [Mace, Battleaxe, Spear], plus: 3}
    grants: {1: [Lordly Drain, Lordly Paralysis, Lordly Terror]}
    reminder: A bonus action makes it a battleaxe, a spear or a Flame Tongue. Add it again with that `base`, or add the Flame Tongue.
    why: An item is one weapon.
  Lordly Drain:
    about: On a hit with the rod, 4d6 necrotic damage on a failed save, and you regain half of that.
    time: free
    uses: 1
    when: hit
    with: Rod of Lordly Might
    do: {save: con, dc: 17, fail: [{damage: 4d6 necrotic}, {heal: half dealt, who: self}]}
  Lordly Paralysis:
    about: On a hit with the rod, paralyse for a minute.
    time: free
    uses: 1
    when: hit
    with: Rod of Lordly Might
    do: {save: str, dc: 17, fail: {condition: paralysed, lasts: 1 minute, repeat: turn-end}}
  Lordly Terror:
    about: Frighten those within 30 ft for a minute.
    uses: 1
    area: 30 ft aura
    targets: area
    do: {save: wis, dc: 17, fail: {condition: frightened, lasts: 1 minute, repeat: turn-end}}
  Scimitar of Speed:
    about: A +2 scimitar, which makes one more attack as a bonus action.
    item: {kind: weapon, attune: true, is: Scimitar, plus: 2}
    time: bonus
    do: {weapon: Scimitar of Speed}
  Sun Blade:
    about: A +2 longsword of light, with finesse. It deals radiant damage, and 1d8 more to undead.
    item: {kind: weapon, attune: true, is: Longsword, plus: 2, finesse: true}
    modifiers:
      - {to: weapon-die, deals: radiant, with: Sun Blade}
      - {to: damage, add: 1d8 radiant, if: undead, with: Sun Blade}
  Sword of Life Stealing:
    about: A 20 deals 3d6 necrotic damage to a living creature, and gives you as many temporary hit points.
    item: {kind: weapon, attune: true, is: *swords}
    triggers:
      when: hit
      if: natural-20
      unless: [construct, undead]
      with: Sword of Life Stealing
      do: [{damage: 3d6 necrotic}, {temp-hp: dealt, who: self}]
  Sword of Sharpness:
    about: A 20 deals 4d6 more slashing damage, and a second 20 takes a limb.
    item: {kind: weapon, attune: true, is: &edged [Longsword, Greatsword, Scimitar]}
    triggers:
      when: hit
      if: natural-20
      with: Sword of Sharpness
      do: [{damage: 4d6 slashing}, {roll: 1d20, table: {20: {remind: "It loses a limb, with whatever the GM says follows."}}}]
  Sword of Wounding:
    about: Once a turn, a hit leaves a wound that deals 1d4 necrotic damage as each of the target's turns starts, until it saves.
    item: {kind: weapon, attune: true, is: *swords}
    triggers:
      when: hit
      with: Sword of Wounding
      once: turn
      do:
        lasts: until ended
        triggers:
          when: turn-start
          do: [{damage: 1d4 necrotic}, {save: con, dc: 15, pass: {end: Sword of Wounding}}]
        remind: Each further wound adds 1d4, and only a rest heals this sword's damage. A DC 15 Medicine check closes the wounds.
  Thunderous Greatclub:
    about: Your Strength is 20, and it deals 1d8 more thunder damage. A clap of it knocks down those in a cone.
    item: {kind: weapon, attune: true, is: Greatclub, raise: {ability: str, to: 20}}
    modifiers: {to: damage, add: 1d8 thunder, with: Thunderous Greatclub}
    area: 30 ft cone
    targets: area
    do: {save: str, dc: 15, fail: {condition: prone}}
    grants: {1: Greatclub Quake}
  Greatclub Quake:
    about: Once a day, shake the ground for 50 ft around.
    uses: 1
    area: 50 ft aura
    targets: area
    do:
      - {save: dex, dc: 20, fail: {condition: prone}}
      - {save: con, dc: 20, if: target-concentrating, fail: {end: concentrating}}
    reminder: Buildings take 50 bludgeoning damage, and you may open a fissure 30 ft deep (DC 20 DEX).
    why: The bot keeps no objects or terrain.
  Vicious Weapon:
    about: A 20 deals 2d6 more damage.
    item: {kind: weapon}
    triggers: {when: hit, if: natural-20, with: Vicious Weapon, do: {damage: 2d6 choice}}
  Vorpal Sword:
    about: A +3 sword that no resistance to slashing stops. A 20 takes a head, or else deals 6d8 more.
    item: {kind: weapon, attune: true, is: *edged, plus: 3}
    modifiers: {has: ignores-resistance, with: Vorpal Sword}
    triggers:
      when: hit
      if: natural-20
      with: Vorpal Sword
      do:
        damage: 6d8 slashing
        remind: It loses a head instead, unless it has legendary actions, is immune to slashing or is too large. If it needs that head, it dies.
  Weapon of Warning:
    about: A magic weapon that gives you advantage on initiative.
    item: {kind: weapon, attune: true}
    modifiers: {to: check, mode: advantage, if: initiative}
    reminder: Allies within 30 ft have that advantage too, and it wakes sleepers as a fight begins.
    why: Initiative is rolled before anyone is placed.

  Ammunition +1:
    about: Load one, and your next shot this turn is magical and adds 1 to hit and to damage.
    also: [Arrow +1, Arrows +1, Bolt +1, Bolts +1, Crossbow Bolts +1]
    item: {kind: supply}
    time: free
    targets: self
    do:
      until: this-turn-ends
      modifiers:
        - {to: [attack, damage], add: 1, if: [ranged, weapon], unless: thrown, once: use}
        - {has: magic-weapons, if: ranged, unless: thrown}
      remind: One that misses keeps its magic, if you can find it.
  Ammunition +2:
    about: Load one, and your next shot this turn is magical and adds 2 to hit and to damage.
    also: [Arrow +2, Arrows +2, Bolt +2, Bolts +2, Crossbow Bolts +2]
    item: {kind: supply}
    time: free
    targets: self
    do:
      until: this-turn-ends
      modifiers:
        - {to: [attack, damage], add: 2, if: [ranged, weapon], unless: thrown, once: use}
        - {has: magic-weapons, if: ranged, unless: thrown}
      remind: One that misses keeps its magic, if you can find it.
  Ammunition +3:
    about: Load one, and your next shot this turn is magical and adds 3 to hit and to damage.
    also: [Arrow +3, Arrows +3, Bolt +3, Bolts +3, Crossbow Bolts +3]
    item: {kind: supply}
    time: free
    targets: self
    do:
      until: this-turn-ends
      modifiers:
        - {to: [attack, damage], add: 3, if: [ranged, weapon], unless: thrown, once: use}
        - {has: magic-weapons, if: ranged, unless: thrown}
      remind: One that misses keeps its magic, if you can find it.
  Arrow of Slaying:
    about: Spend one on a hit, for 6d10 more piercing damage, or half on a save.
    also: [Ammunition of Slaying, Bolt of Slaying]
    item: {kind: supply}
    time: free
    when: hit
    if: [ranged, weapon]
    unless: thrown
    do: {save: con, dc: 17, damage: 6d10 piercing, half: true}
    reminder: It works only on the kind of creature that it was made for.
    why: That kind may be narrower than a creature type.
