dropped: [Divine Health, Improved Divine Smite, Cleansing Touch, Turn the Unholy, Purity of Spirit]
classes:
  paladin:
    like: 2014
    slots: half-up
    features:
      1: [Lay on Hands, Neutralise Poison, Weapon Mastery]
      2: [Fighting Style, Paladin's Smite]
      3: [Channel Divinity (Paladin), Divine Sense, Sacred Oath]
      5: [Extra Attack, Faithful Steed]
      6: Aura of Protection
      9: Abjure Foes
      10: Aura of Courage
      11: Radiant Strikes
      14: Restoring Touch
      19: Epic Boon

features:
  Lay on Hands:
    like: 2014
    time: bonus
    spares:
  Neutralise Poison:
    like: 2014
    about: Five points of Lay on Hands end the poisoned condition.
    time: bonus
    spares:
    choices:
    only: {if: target-poisoned}
    do: {end: poisoned}
  Paladin's Smite:
    class: paladin
    about: Divine Smite is always ready, and the day's first at level 1 takes no slot.
    uses: 1
    grants: {1: Divine Smite}
    modifiers: {has: casts-free, with: Divine Smite}
  Channel Divinity (Paladin):
    class: paladin
    about: Divine power, which Divine Sense, Abjure Foes and your oath's features spend.
    uses: {3: 2, 11: 3}
    per: short-rest-one
  Divine Sense:
    like: 2014
    about: Sense celestials, fiends and undead nearby.
    also: "Channel Divinity: Divine Sense"
    time: bonus
    uses:
    spends: Channel Divinity (Paladin)
    lasts: 10 minutes
    do: {modifiers: {has: locates, within: 60, any: [celestial, fiend, undead]}, ends: incapacitated}
    reminder: A map shows those within 60 ft. The GM names their types, and any holy or fouled ground.
  Faithful Steed:
    class: paladin
    about: Find Steed is always ready, and the day's first at level 2 takes no slot.
    uses: 1
    grants: {1: Find Steed}
    modifiers: {has: casts-free, with: Find Steed}
  Aura of Protection:
    like: 2014
    also: Aura Expansion
    modifiers:
      - {to: save, add: cha at least 1, unless: incapacitated}
      - {to: range, least: 30, from: 18, with: [Aura of Protection, Aura of Courage, Aura of Devotion, Protecting Aura]}
    unless: incapacitated
  Abjure Foes:
    class: paladin
    about: As many foes as your CHA make a WIS save, or are frightened for a minute or until they are hurt. In a turn they may only move, act or take a bonus action.
    also: "Channel Divinity: Abjure Foes"
    magical: true
    spends: Channel Divinity (Paladin)
    range: 60
    sight: true
    targets: cha at least 1
    lasts: 1 minute
    do:
      save: wis
      fail: {condition: frightened, ends: damage, modifiers: {has: one-deed}}
  Aura of Courage:
    like: 2014
    modifiers: {prevents: frightened, suppresses: frightened, unless: incapacitated}
    unless: incapacitated
    do:
      - {unless: on-map, modifiers: {prevents: frightened, suppresses: frightened}, until: this-turn-ends, ends: source-down}
      - {if: on-map, part: placed, modifiers: {prevents: frightened, suppresses: frightened}, until: this-turn-ends, ends: [source-down, move]}
  Radiant Strikes:
    class: paladin
    about: Every hit with a melee weapon or an unarmed strike deals 1d8 radiant too.
    modifiers: {to: damage, add: 1d8 radiant, if: weapon, any: [melee, thrown]}
  Restoring Touch:
    class: paladin
    about: As part of Lay on Hands, five of its points end one condition. Use it once for each.
    time: bonus
    spends: Lay on Hands
    points: 5
    range: touch
    only: {any: [target-paralysed, target-stunned, target-blinded, target-charmed, target-frightened, target-deafened]}
    choices: [paralysed, stunned, blinded, charmed, frightened, deafened]
    do:
      - {choice: paralysed, end: paralysed}
      - {choice: stunned, end: stunned}
      - {choice: blinded, end: blinded}
      - {choice: charmed, end: charmed}
      - {choice: frightened, end: frightened}
      - {choice: deafened, end: deafened}

  Oath of Devotion:
    like: 2014
    also: [Devotion, Oath of Devotion Spells]
    grants:
      3: [Sacred Weapon, Protection from Evil and Good, Shield of Faith]
      5: [Aid, Zone of Truth]
      7: Aura of Devotion
      9: [Beacon of Hope, Dispel Magic]
      13: [Freedom of Movement, Guardian of Faith]
      15: Smite of Protection
      17: [Commune, Flame Strike]
      20: [Holy Nimbus, Renew Holy Nimbus]
  Sacred Weapon:
    like: 2014
    about: As you attack, a melee weapon shines for ten minutes. It adds CHA to hit, and deals radiant damage where that hurts more.
    time: free
    timing: {own-turn: true}
    spends: Channel Divinity (Paladin)
    lasts: 10 minutes
    do:
      modifiers:
        - {to: attack, add: cha at least 1, if: weapon, any: [melee, thrown], unless: unarmed, with: choice}
        - {to: damage, may-deal: radiant, if: weapon, any: [melee, thrown], unless: unarmed, with: choice}
      ends: unconscious
  Aura of Devotion:
    like: 2014
    modifiers: {prevents: charmed, suppresses: charmed, unless: incapacitated}
    unless: incapacitated
    do:
      - {unless: on-map, modifiers: {prevents: charmed, suppresses: charmed}, until: this-turn-ends, ends: source-down}
      - {if: on-map, part: placed, modifiers: {prevents: charmed, suppresses: charmed}, until: this-turn-ends, ends: [source-down, move]}
  Smite of Protection:
    class: paladin
    about: After Divine Smite, you and the allies in your aura have half cover until your next turn.
    grants: {1: Protecting Aura}
    triggers: {when: use, with: Divine Smite, do: {modifiers: {has: half-cover, unless: incapacitated}, until: my-turn-starts}}
  Protecting Aura:
    class: paladin
    about: "The half cover of Smite of Protection, for an ally within your aura: with no map, by a button."
    time: free
    range: 10
    when: [ally-attacked, ally-save]
    any: [melee, ranged, dex]
    unless: incapacitated
    under: Smite of Protection
    do: {cover: true}
  Holy Nimbus:
    like: 2014
    about: >-
      Ten minutes of sunlight that burns the foes who start a turn in your aura, with advantage on the saves that fiends
      and undead force.
    time: bonus
    lasts: 10 minutes
    do: {modifiers: {to: save, mode: advantage, any: [fiend, undead]}}
    again: {time: free, do: {damage: cha + pb radiant, unless: incapacitated}}
    without-map: A foe that starts its turn within 30 ft takes your CHA + proficiency bonus in radiant damage. Use this again on it.
  Renew Holy Nimbus:
    class: paladin
    about: Spend a level 5 slot to regain Holy Nimbus.
    time: free
    slot: true
    slot-from: 5
    targets: self
    do: {regain: Holy Nimbus}
