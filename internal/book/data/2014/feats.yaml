# Feats that touch a fight.
features:
  Alert:
    about: +5 to initiative. You are never surprised, and unseen attackers gain nothing by it.
    modifiers: [{to: check, add: 5, if: initiative}, {has: alert, prevents: surprised}]
  Crossbow Expert:
    about: After an Attack action with a one-handed weapon, use it for a bonus shot with a hand crossbow.
    time: bonus
    do: {weapon: Hand Crossbow}
    modifiers: {has: [shoots-in-melee, ignores-loading]}
    without-map: A foe next to you does not hinder your ranged attacks.
  Defensive Duelist:
    about: With a finesse weapon in hand, add your proficiency bonus to your defence against one melee attack.
    time: reaction
    when: attacked
    if: melee
    do: {guard: pb}
  Dual Wielder:
    about: Fight with two one-handed weapons, light or not. A switch for while you hold two, which adds 1 to your defence.
    grants: {1: Off-Hand Attack}
    time: free
    toggle: true
    lasts: until ended
    targets: self
    do: {modifiers: {to: ac, add: 1, unless: shield}}
  Grappler:
    about: Advantage on attacks against a creature that you are grappling. Use it to pin that one, which restrains you both.
    modifiers: {to: attack, mode: advantage, if: grappling}
    range: touch
    only: {if: grappling}
    do:
      contest: athletics
      versus: [athletics, acrobatics]
      fail:
        - end: grappled
        - {as: Pinned, condition: [grappled, restrained], ends: source-down, triggers: {when: end, do: {who: source, end: Pinning}}}
        - {who: self, as: Pinning, condition: restrained}
  Great Weapon Master:
    about: A switch. While it is on, heavy melee weapons take −5 to hit for +10 damage.
    also: GWM
    time: free
    toggle: true
    lasts: until ended
    targets: self
    do:
      modifiers:
        - {to: attack, add: -5, if: [melee, weapon], any: [heavy, custom]}
        - {to: damage, add: 10, if: [melee, weapon], any: [heavy, custom]}
    triggers:
      - {when: hit, if: [melee, weapon, critical], unless: off-turn, once: turn, do: {remind: You may make a melee attack as a bonus action., who: self}}
      - {when: kill, once: turn, do: {remind: "If that was a melee weapon, you may make a melee attack as a bonus action.", who: self}}
  Heavy Armor Master:
    about: In heavy armour, 3 more DR or, under the plain rules, 3 less damage from nonmagical weapons. It does nothing under evasion.
    modifiers: {has: heavy-armour-master}
  Inspiring Leader:
    about: A ten-minute speech gives up to six creatures your level + CHA in temporary hit points.
    time: slow
    range: 30
    targets: 6
    do: {temp-hp: level + cha}
    reminder: Each can gain this once between rests.
  Lucky:
    about: Three times a day, roll another d20 for your attack, save or check, or for an attack on you, and keep the better for you.
    also: Luck Points
    uses: 3
    triggers:
      - {when: [attack, save, check], ask: true, do: {reroll: higher}}
      - {when: attacked, ask: true, do: {reroll: lower}}
  Mage Slayer:
    about: Use it to strike at a caster next to you. You save well against its spells, and it concentrates badly when you wound it.
    time: reaction
    range: 5
    do: {weapon: melee}
    modifiers: [{has: breaks-concentration}, {to: save, mode: advantage, if: [spell, on-map], within: 5}]
    triggers: {when: save, if: spell, unless: on-map, do: {remind: "If the caster is within 5 ft, this save has advantage: /amend mode:advantage."}}
  Mobile:
    about: 10 ft more speed, and you are hard to pin down.
    modifiers: [{to: speed, add: 10}, {has: dashes-freely}]
    triggers: {when: attack, if: melee, do: {as: Outpaced, modifiers: {has: no-reactions, if: source}, until: this-turn-ends}}
    without-map: A Dash ignores difficult terrain. Those you attack in melee get no opportunity attack on you that turn.
  Polearm Master:
    about: After an Attack action with a glaive, halberd, quarterstaff or spear, use it for a bonus blow with the haft.
    time: bonus
    do: {weapon: "Glaive, Halberd, Quarterstaff, Spear", damage: 1d4 bludgeoning}
    modifiers: {has: guards-reach, with: [Glaive, Halberd, Pike, Quarterstaff, Spear]}
    without-map: A creature that enters your reach gives you an opportunity attack.
  Resilient:
    about: Proficiency in one more kind of save.
    reminder: Add it with /character edit saves.
    why: A sheet's saves are final, and may hold it already.
  Savage Attacker:
    about: Once a turn, roll a melee weapon's damage dice twice and keep the better.
    triggers: {when: hit, if: [melee, weapon], ask: true, once: turn, do: {roll-twice: true}}
  Sentinel:
    about: Strike at a foe next to you that attacks an ally. A hit with an opportunity attack stops its target for the turn.
    time: reaction
    range: 5
    when: ally-attacked
    if: melee
    do: {weapon: melee}
    triggers: {when: hit, if: opportunity, do: {modifiers: {to: speed, percent: 0}, until: this-turn-ends}}
    modifiers: {has: ignores-disengage}
    without-map: Disengage does not keep a creature from your opportunity attacks.
  Sharpshooter:
    about: A switch. While it is on, ranged weapons take −5 to hit for +10 damage. On or off, your shots ignore cover.
    time: free
    toggle: true
    lasts: until ended
    targets: self
    do:
      modifiers:
        - {to: attack, add: -5, if: [ranged, weapon], unless: thrown}
        - {to: damage, add: 10, if: [ranged, weapon], unless: thrown}
    modifiers: {has: [ignores-cover, shoots-far], if: [ranged, weapon]}
    without-map: Long range never hinders your shots.
  Shield Master:
    about: After an Attack action, use it to shove with your shield as a bonus action. A shield adds 2 to DEX saves against what targets you alone.
    time: bonus
    range: touch
    choices: [prone, push]
    do:
      contest: athletics
      versus: [athletics, acrobatics]
      fail: [{condition: prone, choice: prone}, {push: 5, choice: push}]
    modifiers: {to: save, add: 2, if: [dex, shield, alone], unless: incapacitated}
    grants: {1: Interpose Shield}
  Interpose Shield:
    about: When you pass a DEX save for half with a shield in hand, take none.
    time: reaction
    when: save
    if: [dex, for-half, shield, passed]
    do: {avoid: true}
  Tavern Brawler:
    about: Your unarmed strike deals a d4, and after it hits you may Grapple as a bonus action.
    arms: Unarmed Strike
    modifiers: {to: weapon-die, least: 1d4, if: unarmed}
  Tough:
    about: Two more hit points a level. A maximum that was typed or imported stays as it is.
    modifiers: {to: hit-points, add: 2 per level}
  War Caster:
    about: Advantage on Concentration checks. An opportunity attack may be a spell.
    modifiers: {to: save, mode: advantage, if: concentration}
