classes:
  cleric:
    hit-die: 8
    saves: [wis, cha]
    armour: medium
    casts: wis
    slots: full
    features:
      1: Divine Domain
      2: [Channel Divinity, Turn Undead]
      10: Divine Intervention

features:
  Divine Domain:
    class: cleric
    about: Your subclass.
    pick: Life Domain
  Turn Undead:
    class: cleric
    about: Undead within 30 ft make a WIS save, or flee for a minute or until they are hurt. From level 5, the weakest are destroyed.
    also: ["Channel Divinity: Turn Undead", Destroy Undead]
    magical: true
    spends: Channel Divinity
    area: 30 ft aura, round corners
    targets: area
    affects: undead
    lasts: 1 minute
    do:
      save: wis
      fail:
        - {kill: true, cr-up-to: 1/2, from: 5, below: 8}
        - {kill: true, cr-up-to: 1, from: 8, below: 11}
        - {kill: true, cr-up-to: 2, from: 11, below: 14}
        - {kill: true, cr-up-to: 3, from: 14, below: 17}
        - {kill: true, cr-up-to: 4, from: 17}
        - modifiers: {has: [flees, no-actions, no-reactions]}
          ends: damage
          triggers: {when: turn-start, do: {remind: "It must flee, never stepping to within 30 ft of the cleric, and may still Dash, Escape or, if cornered, Dodge."}}
          remind: "It must flee from you, and can only Dash or, if cornered, Dodge."
    only: {sees-or-hears: true}
  Divine Intervention:
    class: cleric
    about: Call on your god for aid.
    uses: 1
    targets: self
    do:
      - {roll: 1d100, below: 20, remind: "At or under your cleric level, your god answers."}
      - {remind: Your god answers., from: 20}
    reminder: The GM says what form the aid takes. Once answered, you must wait 7 days.
    why: What a god does is the GM's to say.

  Life Domain:
    class: cleric
    about: A cleric's subclass, of healing.
    also: Life
    grants:
      1: [Disciple of Life, Bless, Cure Wounds]
      2: Preserve Life
      3: [Lesser Restoration, Spiritual Weapon]
      5: [Beacon of Hope, Revivify]
      6: Blessed Healer
      7: [Death Ward, Guardian of Faith]
      8: Divine Strike
      9: [Mass Cure Wounds, Raise Dead]
      17: Supreme Healing
    modifiers: {has: heavy-training}
  Disciple of Life:
    class: cleric
    about: A healing spell cast with a slot heals 2 + its level more.
    modifiers: {to: healing, add: 2 + slot, if: spell, unless: cantrip}
  Preserve Life:
    class: cleric
    about: Share five hit points a level among the wounded, the worst hurt first, lifting none above half.
    also: "Channel Divinity: Preserve Life"
    magical: true
    spends: Channel Divinity
    area: 30 ft aura, allies only
    targets: area
    spares: [undead, construct]
    do: {heal: 5 per level, to-half: true}
  Blessed Healer:
    class: cleric
    about: A spell that heals another heals you 2 + its level.
    triggers: {when: heal, if: spell, unless: cantrip, do: {heal: 2 + slot, who: self}}
  Divine Strike:
    class: cleric
    about: Once in each turn of your own, a weapon hit deals radiant damage too.
    modifiers: {to: damage, add: {8: 1d8 radiant, 14: 2d8 radiant}, if: weapon, unless: off-turn, once: turn}
  Supreme Healing:
    class: cleric
    about: The dice of your healing spells count at their highest.
    modifiers: {has: most-healing, if: spell}
