# The SRD's feats. The fighting styles are in class-shared.yaml.
dropped: [Crossbow Expert, Defensive Duelist, Dual Wielder, Great Weapon Master, Heavy Armor Master, Inspiring Leader, Lucky,
  Mage Slayer, Mobile, Polearm Master, Resilient, Sentinel, Sharpshooter, Shield Master, Interpose Shield, Tavern Brawler,
  Tough, War Caster]
features:
  Alert:
    about: Add your proficiency bonus to initiative. You may then swap initiatives with a willing ally.
    modifiers: {to: check, add: pb, if: initiative, unless: proficient}
    reminder: To swap, both join the encounter again with the other's initiative.
    why: Who swaps is the players' choice.
  Magic Initiate:
    about: Two cantrips and a level 1 spell, to add with /spell add. Once a day that spell takes no slot, if you use this just before or have none left.
    time: free
    uses: 1
    targets: self
    stands-for: 1
    do: {modifiers: {has: casts-free, slot-up-to: 1, once: use}, until: this-turn-ends}
    reminder: If your class casts spells, the bot casts these with that class's ability, whichever you chose for them.
  Savage Attacker:
    about: Once a turn, roll a weapon's damage dice twice and keep the better.
    triggers: {when: hit, if: weapon, unless: unarmed, ask: true, once: turn, do: {roll-twice: true}}
  Skilled:
    about: Three more skills or tools.
    reminder: Add them with /character edit skills.
    why: It is the player's choice.
  Grappler:
    about: Advantage on attacks against a creature that you are grappling, which slows you only if it is larger. Once in your turn, an unarmed hit may grapple too.
    modifiers: [{to: attack, mode: advantage, if: grappling}, {has: drags-freely}]
    arms: Unarmed Strike
    time: free
    once: turn
    when: hit
    if: unarmed
    unless: off-turn
    only: {unless: outsized}
    do: {use: Grapple}

  Boon of Combat Prowess:
    about: Once a round, turn a miss into a hit.
    time: free
    uses: 1
    per: turn
    when: attack
    do: {succeed: true}
  Boon of Dimensional Travel:
    about: Just after you attack or use magic with your action, teleport up to 30 ft. After a second such action in a turn, add free:true.
    time: free
    targets: self
    once: turn
    only: {follows-on: attack, or-magic: true}
    do: {teleport: 30}
  Boon of Fate:
    about: Add 2d4 to an attack, a save or a check, yours or an ally's. It comes back with a rest or with initiative.
    grants: {1: Boon of Fate (Penalty)}
    time: free
    uses: 1
    per: short-rest
    range: 60
    when: [attack, save, check, ally-attacks, ally-save, ally-check]
    do: {add: 2d4}
    triggers: {when: initiative, do: {regain: Boon of Fate}}
  Boon of Fate (Penalty):
    about: Spend Boon of Fate to take 2d4 off a foe's attack, save or check.
    time: free
    spends: Boon of Fate
    range: 60
    when: [attacked, ally-attacked, foe-save, foe-check]
    do: {add: -2d4}
  Boon of Irresistible Offense:
    about: A boon that goes by the score that it raised.
    pick: [Boon of Irresistible Offense (STR), Boon of Irresistible Offense (DEX)]
  Boon of Irresistible Offense (STR):
    about: Your bludgeoning, piercing and slashing ignore resistance, and a natural 20 deals your STR score more.
    modifiers: {has: ignores-resistance, any: [bludgeoning, piercing, slashing]}
    triggers: {when: hit, if: natural-20, do: {extra: strength}}
  Boon of Irresistible Offense (DEX):
    about: Your bludgeoning, piercing and slashing ignore resistance, and a natural 20 deals your DEX score more.
    modifiers: {has: ignores-resistance, any: [bludgeoning, piercing, slashing]}
    triggers: {when: hit, if: natural-20, do: {extra: dexterity}}
  Boon of Spell Recall:
    about: One time in four, a spell's slot of level 1 to 4 is not spent.
    triggers: {when: use, if: spell, unless: [cantrip, slotless], slot-up-to: 4, do: {chance: 25, pass: {regain: slot, amount: slot}}}
  Boon of the Night Spirit:
    about: A switch, for while you are in dim light or darkness. Resist all damage but psychic and radiant.
    grants: {1: Merge with Shadows}
    time: free
    toggle: true
    lasts: until ended
    targets: self
    do: {modifiers: {resist: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, slashing, thunder]}}
  Merge with Shadows:
    about: In dim light or darkness, turn invisible until you next act.
    time: bonus
    lasts: until ended
    targets: self
    do:
      condition: invisible
      ends: [acting, cast, short-rest]
  Boon of Truesight:
    about: Truesight for 60 ft.
    modifiers: {has: [sees-invisible, sees-in-darkness, true-sight], within: 60}
    reminder: Within 60 ft you see through illusions and changed shapes too.
    why: What is an illusion is the GM's to say.
