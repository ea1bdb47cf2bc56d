classes:
  wizard:
    hit-die: 6
    saves: [int, wis]
    armour: none
    casts: int
    slots: full
    features:
      1: Arcane Recovery
      2: Arcane Tradition
      18: Spell Mastery
      20: Signature Spells

features:
  Arcane Recovery:
    class: wizard
    about: After one short rest a day, regain slots whose levels come to half your own. Use it once for each slot.
    time: slow
    uses: level - half level
    targets: self
    choices: [1st, 2nd, 3rd, 4th, 5th]
    costs: {2nd: 2, 3rd: 3, 4th: 4, 5th: 5}
    do: {regain: slot, amount: spent}
    triggers: {when: [initiative, short-rest], do: {regain: Arcane Recovery, forfeits: true, if: used}}
  Arcane Tradition:
    class: wizard
    about: Your subclass.
    pick: School of Evocation
  Spell Mastery:
    class: wizard
    about: One spell of level 1 and one of level 2 take no slot. Use this just before you cast either.
    time: free
    targets: self
    do: {modifiers: {has: casts-free, slot-up-to: 2, once: use}, until: this-turn-ends}
    reminder: It is for the two that you chose. For a reaction, add free:true to /amend.
    why: It is the player's choice.
  Signature Spells:
    class: wizard
    about: Two spells of level 3 each take no slot once between rests. Use this just before you cast either.
    also: Signature Spell
    time: free
    uses: 2
    per: short-rest
    targets: self
    do: {modifiers: {has: casts-free, slot-up-to: 3, once: use}, until: this-turn-ends}
    reminder: It is for the two of level 3 that you chose, once each.
    why: It is the player's choice.

  School of Evocation:
    class: wizard
    about: A wizard's subclass, of fire and lightning.
    also: Evocation
    grants: {2: Sculpt Spells, 6: Potent Cantrip, 10: Empowered Evocation, 14: Overchannel}
  Sculpt Spells:
    class: wizard
    about: Others whom you see and name, up to 1 + the spell's level, pass their save against your next evocation and take nothing.
    time: free
    targets: area
    sight: true
    only: {unless: itself}
    do:
      modifiers: {has: sculpted, if: [evocation, source]}
      triggers: {when: save, if: [evocation, source], once: use, do: {avoid: true}}
      until: this-turn-ends
  Potent Cantrip:
    class: wizard
    about: Those who save against your cantrips still take half the damage.
    modifiers: {has: potent, if: cantrip}
  Empowered Evocation:
    class: wizard
    about: Add INT to one damage roll of an evocation.
    modifiers: {to: damage, add: int, if: [spell, evocation], spells-of: wizard, once: casting}
  Overchannel:
    class: wizard
    about: Your next spell, of level 1 to 5, deals its highest damage in this turn. What it deals later is rolled.
    time: free
    targets: self
    do: {modifiers: {has: most-damage, if: spell, unless: cantrip, spells-of: wizard, slot-up-to: 5}, until: this-turn-ends}
    grants: {1: Overchannel Strain}
  Overchannel Strain:
    class: wizard
    about: The day's second Overchannel costs you 2d12 for each level of the spell, and each after it a d12 more. Nothing resists it.
    per: long-rest
    triggers:
      when: maximised
      do:
        if: used
        who: self
        damage:
          1: 1d12 + 1d12 per use
          2: 2d12 + 2d12 per use
          3: 3d12 + 3d12 per use
          4: 4d12 + 4d12 per use
          5: 5d12 + 5d12 per use
