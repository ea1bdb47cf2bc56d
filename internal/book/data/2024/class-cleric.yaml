classes:
  cleric:
    like: 2014
    features:
      1: Divine Order
      2: [Channel Divinity, Divine Spark, Turn Undead]
      3: Divine Domain
      7: Blessed Strikes
      10: Divine Intervention
      19: Epic Boon
      20: Greater Divine Intervention

features:
  Divine Order:
    class: cleric
    about: Your part in your faith.
    pick: [Protector, Thaumaturge]
  Protector:
    class: cleric
    about: Trained in martial weapons and heavy armour.
    also: "Divine Order: Protector"
    modifiers: {has: heavy-training}
  Thaumaturge:
    class: cleric
    about: One more cantrip, and WIS on Arcana and Religion checks.
    also: "Divine Order: Thaumaturge"
    modifiers: {to: check, add: wis at least 1, any: [arcana, religion]}
  Channel Divinity:
    like: 2014
    about: Divine power, which Divine Spark, Turn Undead and your subclass's features spend.
    uses: {2: 2, 6: 3, 18: 4}
    per: short-rest-one
  Divine Spark:
    class: cleric
    about: Heal another creature, or burn or wither it unless a CON save halves that.
    also: "Channel Divinity: Divine Spark"
    magical: true
    spends: Channel Divinity
    range: 30
    sight: true
    targets: other
    choices: [heal, radiant, necrotic]
    do:
      - {choice: heal, heal: {2: 1d8 + wis, 7: 2d8 + wis, 13: 3d8 + wis, 18: 4d8 + wis}}
      - choice: radiant
        save: con
        half: true
        damage: &spark {2: 1d8 + wis choice, 7: 2d8 + wis choice, 13: 3d8 + wis choice, 18: 4d8 + wis choice}
      - {choice: necrotic, save: con, half: true, damage: *spark}
  Turn Undead:
    like: 2014
    about: >-
      Undead within 30 ft make a WIS save, or are frightened and incapacitated for a minute or until they are hurt. From
      level 5, those that fail first take a d8 of radiant damage for each point of WIS.
    also: ["Channel Divinity: Turn Undead", Sear Undead]
    area: 30 ft aura, foes only
    do:
      - save: wis
        below: 5
        fail: &turned {condition: [frightened, incapacitated], modifiers: {has: flees}, ends: [damage, source-down], remind: It flees from you as far as it can.}
      - {save: wis, from: 5, damage: 1d8 per mod radiant, fail: *turned}
    only:
  Blessed Strikes:
    class: cleric
    about: Your god's power in your weapon or in your cantrips. It grows at level 14.
    also: Improved Blessed Strikes
    pick: [Divine Strike, Potent Spellcasting (Cleric)]
  Divine Strike:
    class: cleric
    about: Once in each turn of your own, a weapon hit deals radiant damage too, or necrotic where that hurts more.
    also: "Blessed Strikes: Divine Strike"
    modifiers:
      to: damage
      add: {7: 1d8 radiant, 14: 2d8 radiant}
      may-deal: necrotic
      if: weapon
      unless: [off-turn, unarmed]
      once: turn
  Potent Spellcasting (Cleric):
    class: cleric
    about: Add WIS to the damage of your cleric cantrips.
    also: "Blessed Strikes: Potent Spellcasting"
    grants: {14: Blessed Vitality}
    modifiers: {to: damage, add: wis, if: cantrip, spells-of: cleric}
  Blessed Vitality:
    class: cleric
    about: When a cleric cantrip of yours has dealt damage, use this to give one creature twice your WIS in temporary hit points.
    time: free
    range: 60
    only: {under: Potent Spell}
    do: [{temp-hp: wis + wis}, {end: Potent Spell, who: self}]
    triggers:
      when: use
      if: [cantrip, dealt]
      do: {as: Potent Spell, mark: true, until: its-turn-ends, prompt: true, remind: "If that was a cleric cantrip, you may use this on one creature."}
  Divine Intervention:
    class: cleric
    about: Once a day, the cleric spell of level 1 to 5 that you cast next takes no slot. Use this just before you cast.
    time: free
    uses: 1
    targets: self
    do:
      modifiers:
        - {has: [casts-free, casts-as-action], spells-of: cleric, slot-up-to: 5, once: use}
        - {has: casts-free, with: Wish, from: 20, once: use}
      until: this-turn-ends
    reminder: It takes one action and no materials, is cast at its own level, and cannot be a reaction.
  Greater Divine Intervention:
    class: cleric
    about: Divine Intervention may cast Wish.
    reminder: Use Divine Intervention, and /cast Wish. It then takes 2d4 long rests to come back.
    why: What a wish does is the GM's to say.
    triggers:
      when: use
      with: Wish
      if: slotless
      do: {roll: 2d4, remind: "Divine Intervention is yours again after that many long rests, though the sheet shows it after one."}

  Life Domain:
    like: 2014
    also: [Life, Life Domain Spells]
    grants:
      3: [Disciple of Life, Preserve Life, Aid, Bless, Cure Wounds, Lesser Restoration]
      5: [Mass Healing Word, Revivify]
      6: Blessed Healer
      7: [Death Ward, Aura of Life]
      9: [Greater Restoration, Mass Cure Wounds]
      17: Supreme Healing
    modifiers:
  Disciple of Life:
    like: 2014
    modifiers: {to: healing, add: 2 + slot, if: spell, unless: [cantrip, slotless]}
  Blessed Healer:
    like: 2014
    about: A spell that you cast with a slot, and that heals another, heals you 2 + its level.
    triggers: {when: heal, if: spell, unless: [cantrip, slotless], do: {heal: 2 + slot, who: self}}
  Preserve Life:
    like: 2014
    spares:
  Supreme Healing:
    like: 2014
    about: The healing dice of your spells and of Divine Spark count at their highest.
    modifiers: [{has: most-healing, if: spell}, {has: most-healing, with: Divine Spark}]
