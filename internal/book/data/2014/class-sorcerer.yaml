classes:
  sorcerer:
    hit-die: 6
    saves: [con, cha]
    armour: none
    casts: cha
    slots: full
    features:
      1: Sorcerous Origin
      2: [Sorcery Points, Create Spell Slot, Convert Spell Slot]
      3: Metamagic
      20: Sorcerous Restoration

features:
  Sorcerous Origin:
    class: sorcerer
    about: Your subclass.
    pick: Draconic Bloodline
  Sorcery Points:
    class: sorcerer
    about: A point a level, for slots and Metamagic.
    also: Font of Magic
    uses: level
  Create Spell Slot:
    class: sorcerer
    about: Turn 2, 3, 5, 6 or 7 sorcery points into a slot of level 1 to 5, which lasts until a long rest.
    also: "Flexible Casting: Creating Spell Slots"
    time: bonus
    spends: Sorcery Points
    targets: self
    choices: [1st, 2nd, 3rd, 4th, 5th]
    points: 2
    costs: {2nd: 3, 3rd: 5, 4th: 6, 5th: 7}
    do:
      - {regain: new-slot, amount: 1, choice: 1st}
      - {regain: new-slot, amount: 2, choice: 2nd}
      - {regain: new-slot, amount: 3, choice: 3rd}
      - {regain: new-slot, amount: 4, choice: 4th}
      - {regain: new-slot, amount: 5, choice: 5th}
  Convert Spell Slot:
    class: sorcerer
    about: Turn a slot into as many sorcery points as its level.
    also: "Flexible Casting: Converting Spell Slot"
    time: bonus
    slot: true
    targets: self
    do: {regain: Sorcery Points, amount: slot}
  Metamagic:
    class: sorcerer
    about: Two ways to bend a spell, and one more at levels 10 and 17. Use one just before you cast.
    pick: [Careful Spell, Distant Spell, Empowered Spell, Extended Spell, Heightened Spell, Quickened Spell, Subtle Spell, Twinned Spell]
  Sorcerous Restoration:
    class: sorcerer
    about: A short rest brings 4 sorcery points back.
    triggers: {when: short-rest, do: {regain: Sorcery Points, amount: 4}}

  Careful Spell:
    class: sorcerer
    about: Others whom you name pass their first save against your next spell, if it comes by the end of their next turn.
    also: "Metamagic: Careful Spell"
    time: free
    spends: Sorcery Points
    targets: cha at least 1
    only: {unless: itself}
    do: {triggers: {when: save, if: [spell, source], once: use, do: {succeed: true}}, until: its-turn-ends}
    among: Metamagic
  Distant Spell:
    class: sorcerer
    about: Your next spell reaches further, unless its range is Self.
    also: "Metamagic: Distant Spell"
    time: free
    spends: Sorcery Points
    targets: self
    do:
      modifiers:
        to: range
        percent: 200
        least: 30
        if: spell
        without: &on-self # their range is Self, though they reach others
          [Eyebite, Flame Blade, Produce Flame, Vampiric Touch, Detect Thoughts, Dispel Evil and Good, Magic Jar, Scrying]
      ends: cast
      until: this-turn-ends
    without-map: Its range doubles, or a touch reaches 30 ft.
    among: Metamagic
  Empowered Spell:
    class: sorcerer
    about: Your next spell rolls its low damage dice again, up to CHA of them and the worst first.
    also: "Metamagic: Empowered Spell"
    time: free
    spends: Sorcery Points
    targets: self
    do:
      until: this-turn-ends
      triggers: {when: [hit, rolls-damage], if: spell, once: use, do: {reroll-damage: true, low-dice: cha at least 1}}
    grants: {1: Empowered Spell (Reroll)}
  Empowered Spell (Reroll):
    class: sorcerer
    about: Empowered Spell, once you have seen the damage.
    time: free
    spends: Sorcery Points
    once: casting
    when: [hit, rolls-damage]
    if: spell
    not-under: Empowered Spell
    do: {reroll-damage: true, low-dice: cha at least 1}
  Extended Spell:
    class: sorcerer
    about: Your next spell, if it lasts a minute or more, lasts twice as long, up to a day.
    also: "Metamagic: Extended Spell"
    time: free
    spends: Sorcery Points
    targets: self
    do: {modifiers: {has: extends-spells}, ends: cast, until: this-turn-ends}
    among: Metamagic
  Heightened Spell:
    class: sorcerer
    about: One creature has disadvantage on its first save against your next spell.
    also: "Metamagic: Heightened Spell"
    time: free
    spends: Sorcery Points
    points: 3
    hostile: true
    do: {modifiers: {to: save, mode: disadvantage, if: [spell, source], once: use}, until: its-turn-ends}
    among: Metamagic
  Quickened Spell:
    class: sorcerer
    about: Cast a spell of one action with your bonus action, which leaves the action free.
    also: "Metamagic: Quickened Spell"
    time: bonus
    spends: Sorcery Points
    points: 2
    targets: self
    do: [{regain: action}, {mark: true, ends: cast, until: this-turn-ends}]
    reminder: Any other spell this turn must be a cantrip of one action.
    among: Metamagic
  Subtle Spell:
    class: sorcerer
    about: Your next spell needs no word or gesture, and so leaves you hidden.
    also: "Metamagic: Subtle Spell"
    time: free
    spends: Sorcery Points
    targets: self
    do: {modifiers: {has: casts-silently}, ends: cast, until: this-turn-ends}
    reminder: If that spell needs no materials either, nobody can counter it.
    why: The bot does not know which spells need materials.
    among: Metamagic
  Twinned Spell:
    class: sorcerer
    about: Your next spell for one creature takes a second, unless its range is Self. Give its level as the amount, or 1 for a cantrip.
    also: "Metamagic: Twinned Spell"
    time: free
    spends: Sorcery Points
    targets: self
    do: {modifiers: {has: twins-spells, without: *on-self}, amount: spent, ends: cast, until: this-turn-ends}
    among: Metamagic

  Draconic Bloodline:
    class: sorcerer
    about: A sorcerer's subclass, of dragon's blood.
    also: Draconic
    grants: {1: [Draconic Resilience, Dragon Ancestor], 6: Elemental Affinity, 14: Dragon Wings, 18: Draconic Presence}
  Dragon Ancestor:
    class: sorcerer
    about: Twice your proficiency bonus on CHA checks with dragons.
    modifiers: {to: check, add: pb, if: [cha, proficient, dragon]}
  Draconic Resilience:
    class: sorcerer
    about: Without armour, your scales are natural armour 3. A hit point more for each sorcerer level, unless your maximum was typed or imported.
    modifiers: [{to: natural-armour, least: 3, unless: armoured}, {to: hit-points, add: level}]
  Elemental Affinity:
    class: sorcerer
    about: Your ancestor's element strengthens your spells.
    pick:
      - Elemental Affinity (Acid)
      - Elemental Affinity (Cold)
      - Elemental Affinity (Fire)
      - Elemental Affinity (Lightning)
      - Elemental Affinity (Poison)
  Elemental Affinity (Acid):
    class: sorcerer
    about: Add CHA to one roll of an acid spell's damage. Use it, for a sorcery point, to resist acid for an hour.
    modifiers: {to: damage, add: cha, if: [spell, acid], once: casting}
    time: free
    spends: Sorcery Points
    lasts: 1 hour
    targets: self
    do: {modifiers: {resist: acid}}
  Elemental Affinity (Cold):
    class: sorcerer
    about: Add CHA to one roll of a cold spell's damage. Use it, for a sorcery point, to resist cold for an hour.
    modifiers: {to: damage, add: cha, if: [spell, cold], once: casting}
    time: free
    spends: Sorcery Points
    lasts: 1 hour
    targets: self
    do: {modifiers: {resist: cold}}
  Elemental Affinity (Fire):
    class: sorcerer
    about: Add CHA to one roll of a fire spell's damage. Use it, for a sorcery point, to resist fire for an hour.
    modifiers: {to: damage, add: cha, if: [spell, fire], once: casting}
    time: free
    spends: Sorcery Points
    lasts: 1 hour
    targets: self
    do: {modifiers: {resist: fire}}
  Elemental Affinity (Lightning):
    class: sorcerer
    about: Add CHA to one roll of a lightning spell's damage. Use it, for a sorcery point, to resist lightning for an hour.
    modifiers: {to: damage, add: cha, if: [spell, lightning], once: casting}
    time: free
    spends: Sorcery Points
    lasts: 1 hour
    targets: self
    do: {modifiers: {resist: lightning}}
  Elemental Affinity (Poison):
    class: sorcerer
    about: Add CHA to one roll of a poison spell's damage. Use it, for a sorcery point, to resist poison for an hour.
    modifiers: {to: damage, add: cha, if: [spell, poison], once: casting}
    time: free
    spends: Sorcery Points
    lasts: 1 hour
    targets: self
    do: {modifiers: {resist: poison}}
  Dragon Wings:
    class: sorcerer
    about: Grow wings, and fly at your speed. Use it again to put them away.
    time: bonus
    targets: self
    toggle: true
    dismiss: bonus
    lasts: until ended
    do: {modifiers: {has: flies}}
    reminder: Armour must have been made to let them through.
    why: The bot does not know how armour was made.
  Draconic Presence:
    class: sorcerer
    about: For 5 sorcery points, a minute of awe or fear for the foes who start a turn within 60 ft.
    magical: true
    spends: Sorcery Points
    points: 5
    concentration: true
    lasts: 1 minute
    area: 60 ft aura, foes only
    targets: area
    choices: [fear, awe]
    again: {time: free}
    do:
      save: wis
      fail: [{condition: frightened, choice: fear}, {condition: charmed, choice: awe}]
      unless: caught
      pass: {modifiers: {has: immune-to-this}, lasts: 24 hours}
    zone: {when: turn-start}
    without-map: Use it again, for nothing, on each of them.
