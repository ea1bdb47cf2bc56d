dropped: [School of Evocation]
classes:
  wizard:
    like: 2014
    features:
      1: Arcane Recovery
      2: Expertise
      3: Arcane Tradition
      18: Spell Mastery
      19: Epic Boon
      20: Signature Spells

features:
  Arcane Tradition:
    like: 2014
    pick: Evoker
  Spell Mastery:
    like: 2014
    about: One spell of level 1 and one of level 2, each of one action, take no slot. Use this just before you cast either.
    do:
      modifiers:
        has: casts-free
        slot-up-to: 2
        once: use
        # The wizard's spells of these levels that take a reaction, a bonus action, or a minute or more.
        without: [Feather Fall, Shield, Dragon's Breath, Expeditious Retreat, Jump, Magic Weapon, Misty Step,
          Alarm, Augury, Find Familiar, Identify, Illusory Script, Magic Mouth]
      until: this-turn-ends
    reminder: It is for the two that you chose, which must take an action.

  Evoker:
    like: School of Evocation
    also: [Evocation, School of Evocation]
    grants: {3: Potent Cantrip, 6: Sculpt Spells, 10: Empowered Evocation, 14: Overchannel}
  Overchannel:
    like: 2014
    about: Your next spell, cast with a slot of level 1 to 5, deals its highest damage.
    do: {modifiers: {has: most-damage, if: spell, unless: [cantrip, slotless], spells-of: wizard, slot-up-to: 5}, until: this-turn-ends}
  Potent Cantrip:
    like: 2014
    about: Your cantrips deal half their damage on a miss, and to those who save.
    modifiers: {has: [potent, potent-attacks], if: cantrip}
  Empowered Evocation:
    like: 2014
    about: Add INT to one damage roll of a wizard's evocation.
    modifiers: {to: damage, add: int, if: [spell, evocation], spells-of: wizard, once: casting}
