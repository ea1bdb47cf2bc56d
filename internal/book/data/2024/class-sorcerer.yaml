dropped: [Draconic Bloodline, Draconic Presence]
classes:
  sorcerer:
    like: 2014
    features:
      1: Innate Sorcery
      2: [Sorcery Points, Create Spell Slot, Convert Spell Slot, Metamagic]
      3: Sorcerous Origin
      5: Sorcerous Restoration
      7: Sorcery Incarnate
      19: Epic Boon
      20: Arcane Apotheosis

features:
  Innate Sorcery:
    class: sorcerer
    about: For a minute, your sorcerer spells have +1 to their DC and advantage on their attacks.
    time: bonus
    uses: 2
    lasts: 1 minute
    targets: self
    do:
      modifiers:
        - {to: dc, add: 1, spells-of: sorcerer}
        - {to: attack, mode: advantage, spells-of: sorcerer}
  Create Spell Slot:
    like: 2014
    do:
      - {regain: new-slot, amount: 1, choice: 1st}
      - {regain: new-slot, amount: 2, choice: 2nd}
      - {regain: new-slot, amount: 3, choice: 3rd}
      - {regain: new-slot, amount: 4, choice: 4th, from: 7}
      - {regain: new-slot, amount: 5, choice: 5th, from: 9}
  Convert Spell Slot:
    like: 2014
    time: free
  Metamagic:
    like: 2014
    about: Two ways to bend a spell, and two more at levels 10 and 17. Use one just before you cast.
    pick: [Careful Spell, Distant Spell, Empowered Spell, Extended Spell, Heightened Spell, Quickened Spell,
      Seeking Spell, Subtle Spell, Transmuted Spell, Twinned Spell]
  Sorcerous Origin:
    like: 2014
    pick: Draconic Sorcery
  Sorcerous Restoration:
    class: sorcerer
    about: After one short rest a day, regain half your level in sorcery points.
    time: slow
    uses: 1
    targets: self
    do: {regain: Sorcery Points, amount: half level}
  Sorcery Incarnate:
    class: sorcerer
    about: With no Innate Sorcery left, 2 sorcery points buy a use. While it lasts, a spell may take two kinds of Metamagic.
    time: free
    spends: Sorcery Points
    points: 2
    targets: self
    do: {regain: Innate Sorcery, if-empty: true}
    modifiers: {has: mixes-metamagic, under: Innate Sorcery}
  Arcane Apotheosis:
    class: sorcerer
    about: Under Innate Sorcery, the first Metamagic in each of your turns costs no points.
    modifiers:
      has: spends-nothing
      with: [Careful Spell, Distant Spell, Empowered Spell, Empowered Spell (Reroll), Extended Spell, Heightened Spell,
        Quickened Spell, Seeking Spell, Subtle Spell, Transmuted Spell, Twinned Spell]
      under: Innate Sorcery
      unless: off-turn
      once: turn

  Careful Spell:
    like: 2014
    about: Others whom you name pass their first save against your next spell, and take no damage, if it comes by the end of their next turn.
    do: {triggers: {when: save, if: [spell, source], once: use, do: {avoid: true}}, until: its-turn-ends}
  Distant Spell: {like: 2014}
  Extended Spell:
    like: 2014
    about: Your next spell of a minute or more lasts twice as long, up to a day, and you concentrate on it with advantage.
    do: {modifiers: {has: [extends-spells, steadies-spells]}, ends: cast, until: this-turn-ends}
  Heightened Spell:
    like: 2014
    about: One creature has disadvantage on every save against your next spell.
    points: 2
    do:
      modifiers: [{has: heightened, if: source}, {to: save, mode: disadvantage, if: [spell, source], once: use}]
      until: this-turn-ends
  Quickened Spell:
    like: 2014
    about: Your next spell of one action takes your bonus action, which leaves the action free. No other of level 1 or higher may share its turn.
    only: {before-slots: true}
    do:
      - regain: action
      - part: next
        until: this-turn-ends
        triggers: {when: use, if: spell, once: use, do: {as: Quickened, modifiers: {has: no-spells, unless: cantrip}, until: this-turn-ends}}
    reminder:
    why:
  Subtle Spell:
    like: 2014
    about: Your next spell needs no word, gesture or common material, so nobody can counter it, and it leaves you hidden.
    do: {modifiers: {has: [casts-silently, imperceptible]}, ends: cast, until: this-turn-ends}
    reminder:
    why:
  Seeking Spell:
    class: sorcerer
    about: Roll the d20 of a spell attack that missed again.
    also: "Metamagic: Seeking Spell"
    time: free
    spends: Sorcery Points
    when: attack
    if: spell
    do: {reroll: die}
  Transmuted Spell:
    class: sorcerer
    about: Your next spell deals another of acid, cold, fire, lightning, poison and thunder.
    also: "Metamagic: Transmuted Spell"
    time: free
    spends: Sorcery Points
    targets: self
    choices: [acid, cold, fire, lightning, poison, thunder]
    do: {modifiers: {has: transmutes-spells}, ends: cast, until: this-turn-ends}
    among: Metamagic
  Twinned Spell:
    like: 2014
    about: Your next spell, if a higher slot would give it another target, counts as a level higher.
    do: {modifiers: {to: slot, add: 1}, ends: cast, until: this-turn-ends}

  Draconic Sorcery:
    like: Draconic Bloodline
    also: [Draconic, Draconic Bloodline, Draconic Spells]
    grants:
      3: [Draconic Resilience, Alter Self, Command, Chromatic Orb, Dragon's Breath]
      5: [Fear, Fly]
      6: Elemental Affinity
      7: [Arcane Eye, Charm Monster]
      9: [Legend Lore, Summon Dragon]
      14: [Dragon Wings, Renew Dragon Wings]
      18: Dragon Companion
  Draconic Resilience:
    like: 2014
    about: Without armour, CHA counts as natural armour. A hit point more for each sorcerer level, unless your maximum was typed or imported.
    modifiers: [{to: natural-armour, least: cha, unless: armoured}, {to: hit-points, add: level}]
  Elemental Affinity (Acid):
    class: sorcerer
    about: Resist acid, and add CHA to one damage roll of a spell that deals it.
    modifiers: [{resist: acid}, {to: damage, add: cha, if: [spell, acid], once: casting}]
  Elemental Affinity (Cold):
    class: sorcerer
    about: Resist cold, and add CHA to one damage roll of a spell that deals it.
    modifiers: [{resist: cold}, {to: damage, add: cha, if: [spell, cold], once: casting}]
  Elemental Affinity (Fire):
    class: sorcerer
    about: Resist fire, and add CHA to one damage roll of a spell that deals it.
    modifiers: [{resist: fire}, {to: damage, add: cha, if: [spell, fire], once: casting}]
  Elemental Affinity (Lightning):
    class: sorcerer
    about: Resist lightning, and add CHA to one damage roll of a spell that deals it.
    modifiers: [{resist: lightning}, {to: damage, add: cha, if: [spell, lightning], once: casting}]
  Elemental Affinity (Poison):
    class: sorcerer
    about: Resist poison, and add CHA to one damage roll of a spell that deals it.
    modifiers: [{resist: poison}, {to: damage, add: cha, if: [spell, poison], once: casting}]
  Dragon Wings:
    like: 2014
    about: Grow wings for an hour, and fly at 60 ft. Use it again to put them away.
    uses: 1
    lasts: 1 hour
    do: {modifiers: {to: fly, least: 60}}
    dismiss:
    reminder:
    why:
  Renew Dragon Wings:
    class: sorcerer
    about: Spend 3 sorcery points to regain Dragon Wings.
    time: free
    spends: Sorcery Points
    points: 3
    targets: self
    do: {regain: Dragon Wings}
  Dragon Companion:
    class: sorcerer
    about: The day's first Summon Dragon at level 5 takes no slot.
    uses: 1
    grants: {1: Dragon Companion (Unbound)}
    modifiers: {has: casts-free, with: Summon Dragon}
  Dragon Companion (Unbound):
    class: sorcerer
    about: Your next Summon Dragon lasts a minute, and needs no concentration.
    time: free
    targets: self
    do: {modifiers: {has: looses-spells, with: Summon Dragon}, ends: cast, until: this-turn-ends}
