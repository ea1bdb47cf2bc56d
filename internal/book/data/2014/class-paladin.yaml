classes:
  paladin:
    hit-die: 10
    saves: [wis, cha]
    armour: heavy
    casts: cha
    slots: half
    features:
      1: [Divine Sense, Lay on Hands, Neutralise Poison]
      2: [Fighting Style, Divine Smite]
      3: [Divine Health, Sacred Oath, Channel Divinity]
      5: Extra Attack
      6: Aura of Protection
      10: Aura of Courage
      11: Improved Divine Smite
      14: Cleansing Touch

features:
  Divine Sense:
    class: paladin
    about: Sense celestials, fiends and undead nearby. With CHA below 10 you have no use of it, though one is counted.
    time: action
    uses: 1 + cha
    targets: self
    do:
      modifiers: {has: [locates, senses-in-open], within: 60, any: [celestial, fiend, undead]}
      until: my-turn-ends
    reminder: A map shows those within 60 ft that lack total cover. The GM names their types, and any holy or fouled ground.
    without-map: The GM says where they are.
    why: The bot knows nothing of holy ground, and keeps a monster's type from players.
  Lay on Hands:
    class: paladin
    about: Heal by touch, from a pool of five points a level.
    uses: 5 per level
    spares: [undead, construct]
    range: touch
    do: {heal: spent}
  Neutralise Poison:
    class: paladin
    about: Five points of Lay on Hands end one poison or one disease.
    spends: Lay on Hands
    points: 5
    spares: [undead, construct]
    range: touch
    choices: [poison, disease]
    do:
      - {choice: poison, end: poisoned, one: true}
      - {choice: disease, end: disease, one: true}
  Divine Smite:
    class: paladin
    about: Spend a slot on a melee hit for radiant damage, and a die more against fiends and undead.
    time: free
    slot: true
    when: hit
    usual: true
    if: [melee, weapon]
    do:
      - extra: {1: 2d8 radiant, 2: 3d8 radiant, 3: 4d8 radiant, 4: 5d8 radiant}
      - {extra: 1d8 radiant, any: [fiend, undead]}
  Divine Health:
    class: paladin
    about: Immune to disease.
    modifiers: {has: disease-proof}
  Sacred Oath:
    class: paladin
    about: Your subclass.
    pick: Oath of Devotion
  Aura of Protection:
    class: paladin
    about: "You add CHA to your saves. So do allies within 10 ft, or 30 ft from level 18: with no map, by a button."
    range: 10
    modifiers:
      - {to: save, add: cha at least 1, unless: unconscious}
      - {to: range, least: 30, from: 18, with: [Aura of Protection, Aura of Courage, Aura of Devotion]}
    time: free
    when: ally-save
    unless: unconscious
    do: {add: cha at least 1}
  Aura of Courage:
    class: paladin
    about: "You cannot be frightened. Nor can allies within your aura: with no map, by a button."
    range: 10
    modifiers: {prevents: frightened, suppresses: frightened, unless: unconscious}
    time: free
    when: ally-save
    if: against-frightened
    unless: unconscious
    do:
      - {unless: on-map, modifiers: {prevents: frightened, suppresses: frightened}, until: this-turn-ends, ends: source-out}
      - {if: on-map, part: placed, modifiers: {prevents: frightened, suppresses: frightened}, until: this-turn-ends, ends: [source-out, move]}
  Improved Divine Smite:
    class: paladin
    about: Every hit with a melee weapon deals 1d8 radiant too.
    modifiers: {to: damage, add: 1d8 radiant, if: weapon, any: [melee, thrown], unless: unarmed}
  Cleansing Touch:
    class: paladin
    about: End one spell on yourself or a willing creature, of any level. It takes the latest that harms, or else the latest.
    time: action
    uses: cha
    range: touch
    do: {dispel: true, one: true}

  Oath of Devotion:
    class: paladin
    about: A paladin's subclass, of the shining knight.
    also: Devotion
    grants:
      3: [Sacred Weapon, Turn the Unholy, Protection from Evil and Good, Sanctuary]
      5: [Lesser Restoration, Zone of Truth]
      7: Aura of Devotion
      9: [Beacon of Hope, Dispel Magic]
      13: [Freedom of Movement, Guardian of Faith]
      15: Purity of Spirit
      17: [Commune, Flame Strike]
      20: Holy Nimbus
  Sacred Weapon:
    class: paladin
    about: For a minute your weapon shines, counts as magical and adds CHA to hit.
    also: "Channel Divinity: Sacred Weapon"
    magical: true
    spends: Channel Divinity
    lasts: 1 minute
    targets: self
    do:
      modifiers:
        - {to: attack, add: cha at least 1, if: weapon, unless: unarmed, with: choice}
        - {has: magic-weapons, unless: unarmed, with: choice}
      ends: unconscious
  Turn the Unholy:
    class: paladin
    about: Fiends and undead within 30 ft make a WIS save, or flee for a minute or until they are hurt.
    also: "Channel Divinity: Turn the Unholy"
    magical: true
    spends: Channel Divinity
    area: 30 ft aura
    targets: area
    affects: [fiend, undead]
    lasts: 1 minute
    do:
      save: wis
      fail:
        modifiers: {has: [flees, no-actions, no-reactions]}
        ends: damage
        triggers:
          - {when: turn-start, do: {remind: "It must flee, and may still Dash, Escape or, if cornered, Dodge."}}
          - {when: turn-end, do: {drive: away}}
        remind: "It must flee from you, and can only Dash or, if cornered, Dodge."
    only: {sees-or-hears: true}
  Aura of Devotion:
    class: paladin
    about: "You cannot be charmed. Nor can allies within your aura: with no map, by a button."
    range: 10
    modifiers: {prevents: charmed, suppresses: charmed, unless: unconscious}
    time: free
    when: ally-save
    if: against-charmed
    unless: unconscious
    do:
      - {unless: on-map, modifiers: {prevents: charmed, suppresses: charmed}, until: this-turn-ends, ends: source-out}
      - {if: on-map, part: placed, modifiers: {prevents: charmed, suppresses: charmed}, until: this-turn-ends, ends: [source-out, move]}
  Purity of Spirit:
    class: paladin
    about: Aberrations, celestials, elementals, fey, fiends and undead attack you at disadvantage, and cannot charm, frighten or possess you.
    modifiers:
      - {to: attacked, mode: disadvantage, any: &unnatural [aberration, celestial, elemental, fey, fiend, undead]}
      - {prevents: [charmed, frightened], any: *unnatural}
      - {blocks: [Magic Jar, Possession]}
      - {to: save, mode: advantage, if: [against-charmed, charmed], any: *unnatural}
      - {to: save, mode: advantage, if: [against-frightened, frightened], any: *unnatural}
  Holy Nimbus:
    class: paladin
    about: >-
      A minute of sunlight that burns the foes who start a turn in it, with advantage on saves against the spells of
      fiends and undead.
    magical: true
    uses: 1
    lasts: 1 minute
    area: 30 ft aura, foes only
    targets: self
    do:
      modifiers: {to: save, mode: advantage, if: spell, any: [fiend, undead]}
    again: {time: free, do: {damage: 10 radiant}}
    zone: {when: turn-start, inside: {condition: sunlit}}
    without-map: A foe that starts its turn within 30 ft takes 10 radiant, and is sunlit. Use this again on it.
