# Wands, staffs, rods and other things that are held to be used.
features:
  Wand of Binding:
    about: Cast Hold Person or Hold Monster. For a charge, roll a second die for a save against being paralysed or restrained.
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 17, casts: [{spell: Hold Person, charges: 2}, {spell: Hold Monster, charges: 5}]}
    uses: 7
    grants: {1: Assisted Escape}
  Assisted Escape:
    about: For a charge of the Wand of Binding, roll a second die for a save against being paralysed or restrained.
    spends: Wand of Binding
    time: reaction
    when: save
    any: [against-paralysed, against-restrained]
    do: {reroll: higher}
    reminder: A charge also gives advantage on a check to escape a grapple.
    why: A check does not know what it is for.
  Wand of Fear:
    about: For two charges, put those in a 60 ft cone to flight. For one, Command a creature to flee or grovel.
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 15, casts: {spell: Command, charges: 1, choices: [flee, grovel]}}
    uses: 7
    points: 2
    area: 60 ft cone
    targets: area
    lasts: 1 minute
    do:
      save: wis
      fail: {condition: frightened, modifiers: {has: no-reactions}, repeat: turn-end, remind: "It must flee, and can only Dash or, if cornered, Dodge."}
  Wand of Fireballs:
    about: For a charge, cast Fireball. Each further charge is a level higher.
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 15, casts: {spell: Fireball, charges: 1, up-to: 9}}
    uses: 7
  Wand of Lightning Bolts:
    about: For a charge, cast Lightning Bolt. Each further charge is a level higher.
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 15, casts: {spell: Lightning Bolt, charges: 1, up-to: 9}}
    uses: 7
  Wand of Magic Missiles:
    about: For a charge, cast Magic Missile. Each further charge is a level higher.
    item: {kind: held, regains: 1d6 + 1, fragile: true, casts: {spell: Magic Missile, charges: 1, up-to: 7}}
    uses: 7
  Wand of Paralysis:
    about: For a charge, a ray may paralyse for a minute.
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 15}
    uses: 7
    range: 60
    lasts: 1 minute
    do: {save: con, fail: {condition: paralysed, repeat: turn-end}}
  Wand of Polymorph:
    about: For a charge, cast Polymorph.
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 15, casts: {spell: Polymorph, charges: 1}}
    uses: 7
  Wand of Web:
    about: For a charge, cast Web.
    item: {kind: held, attune: true, regains: 1d6 + 1, fragile: true, dc: 15, casts: {spell: Web, charges: 1}}
    uses: 7
  Wand of the War Mage +1:
    about: Your spell attacks add 1 to hit, and ignore half cover.
    item: {kind: held, attune: true}
    modifiers: {to: attack, add: 1, has: ignores-half-cover, if: spell}
  Wand of the War Mage +2:
    about: Your spell attacks add 2 to hit, and ignore half cover.
    item: {kind: held, attune: true}
    modifiers: {to: attack, add: 2, has: ignores-half-cover, if: spell}
  Wand of the War Mage +3:
    about: Your spell attacks add 3 to hit, and ignore half cover.
    item: {kind: held, attune: true}
    modifiers: {to: attack, add: 3, has: ignores-half-cover, if: spell}

  Staff of Charming:
    about: A magic quarterstaff that casts Charm Person and Command. Once a day, pass a failed save against an enchantment on you alone.
    item:
      kind: weapon
      attune: true
      is: Quarterstaff
      regains: 1d8 + 2
      fragile: true
      casts: [{spell: Charm Person, charges: 1}, {spell: Command, charges: 1}, {spell: Comprehend Languages, charges: 1}]
    uses: 10
    grants: {1: Resist Enchantment}
    reminder: When you pass such a save, your reaction and a charge turn the spell on its caster.
    why: A spell's target is settled before it is rolled.
  Resist Enchantment:
    about: Once a day, the Staff of Charming passes a failed save against an enchantment on you alone.
    time: free
    uses: 1
    when: save
    if: [enchantment, alone]
    do: {succeed: true}
  Staff of Fire:
    about: Resist fire, and cast spells of fire.
    item:
      kind: held
      attune: true
      regains: 1d6 + 4
      fragile: true
      casts: [{spell: Burning Hands, charges: 1}, {spell: Fireball, charges: 3}, {spell: Wall of Fire, charges: 4}]
    uses: 10
    modifiers: {resist: fire}
  Staff of Frost:
    about: Resist cold, and cast spells of cold.
    item:
      kind: held
      attune: true
      regains: 1d6 + 4
      fragile: true
      casts: [{spell: Fog Cloud, charges: 1}, {spell: Ice Storm, charges: 4}, {spell: Wall of Ice, charges: 4}, {spell: Cone of Cold, charges: 5}]
    uses: 10
    modifiers: {resist: cold}
  Staff of Healing:
    about: Cast spells of healing.
    item:
      kind: held
      attune: true
      regains: 1d6 + 4
      fragile: true
      casts: [{spell: Cure Wounds, charges: 1, up-to: 4}, {spell: Lesser Restoration, charges: 2}, {spell: Mass Cure Wounds, charges: 5}]
    uses: 10
  Staff of Power:
    about: A +2 quarterstaff that adds 2 to your defence, saves and spell attacks, and casts many spells.
    item:
      kind: weapon
      attune: true
      is: Quarterstaff
      plus: 2
      regains: 2d8 + 4
      casts:
        - {spell: Magic Missile, charges: 1}
        - {spell: Ray of Enfeeblement, charges: 1}
        - {spell: Levitate, charges: 2}
        - {spell: Cone of Cold, charges: 5}
        - {spell: Fireball, charges: 5, level: 5}
        - {spell: Hold Monster, charges: 5}
        - {spell: Lightning Bolt, charges: 5, level: 5}
        - {spell: Wall of Force, charges: 5}
        - {spell: Globe of Invulnerability, charges: 6}
    uses: 20
    modifiers: [{to: [ac, save], add: 2}, {to: attack, add: 2, if: spell}]
    grants: {1: Power Strike}
    reminder: After its last charge, roll a d20. On a 1 it is only a +2 staff, and on a 20 it regains 1d8 + 2. Breaking it sets off all its charges.
    why: Those are the GM's to play.
  Power Strike:
    about: For a charge of the Staff of Power, its hit deals 1d6 more force damage.
    spends: Staff of Power
    time: free
    when: hit
    with: Staff of Power
    do: {extra: 1d6 force}
  Staff of Striking:
    about: A +3 quarterstaff. Each of up to three charges adds 1d6 force damage to a hit.
    item: {kind: weapon, attune: true, is: Quarterstaff, plus: 3, regains: 1d6 + 4, fragile: true}
    uses: 10
    grants: {1: [Striking 1d6, Striking 2d6, Striking 3d6]}
  Striking 1d6:
    about: For a charge of the Staff of Striking, its hit deals 1d6 more force damage.
    spends: Staff of Striking
    points: 1
    time: free
    when: hit
    with: Staff of Striking
    do: {extra: 1d6 force}
  Striking 2d6:
    about: For two charges of the Staff of Striking, its hit deals 2d6 more force damage.
    spends: Staff of Striking
    points: 2
    time: free
    when: hit
    with: Staff of Striking
    do: {extra: 2d6 force}
  Striking 3d6:
    about: For three charges of the Staff of Striking, its hit deals 3d6 more force damage.
    spends: Staff of Striking
    points: 3
    time: free
    when: hit
    with: Staff of Striking
    do: {extra: 3d6 force}
  Staff of Swarming Insects:
    about: Cast spells of insects. For a charge, a swarm hides all within 30 ft of you.
    item: {kind: held, attune: true, regains: 1d6 + 4, fragile: true, casts: [{spell: Giant Insect, charges: 4}, {spell: Insect Plague, charges: 5}]}
    uses: 10
    time: action
    targets: self
    lasts: 10 minutes
    do: {mark: true}
    reminder: For all but you, the 30 ft around you are heavily obscured.
    why: Fog on a map blinds everyone alike.
  Staff of the Magi:
    about: A +2 quarterstaff that adds 2 to spell attacks, gives advantage on saves against spells, and casts many.
    item:
      kind: weapon
      attune: true
      is: Quarterstaff
      plus: 2
      regains: 4d6 + 2
      casts:
        - {spell: Enlarge/Reduce}
        - {spell: Protection from Evil and Good}
        - {spell: Flaming Sphere, charges: 2}
        - {spell: Invisibility, charges: 2}
        - {spell: Knock, charges: 2}
        - {spell: Web, charges: 2}
        - {spell: Dispel Magic, charges: 3}
        - {spell: Ice Storm, charges: 4}
        - {spell: Wall of Fire, charges: 4}
        - {spell: Passwall, charges: 5}
        - {spell: Telekinesis, charges: 5}
        - {spell: Conjure Elemental, charges: 7}
        - {spell: Fireball, charges: 7, level: 7}
        - {spell: Lightning Bolt, charges: 7, level: 7}
        - {spell: Plane Shift, charges: 7}
    uses: 50
    modifiers: [{to: attack, add: 2, if: spell}, {to: save, mode: advantage, if: spell}]
    reminder: Your reaction can absorb a spell that targets you alone, for its level in charges. Past 50, or broken, the staff explodes.
    why: Those are the GM's to play.
  Staff of the Woodlands:
    about: A +2 quarterstaff that adds 2 to spell attacks, and casts spells of the wild.
    item:
      kind: weapon
      attune: true
      is: Quarterstaff
      plus: 2
      regains: 1d6 + 4
      fragile: true
      casts:
        - {spell: Pass without Trace}
        - {spell: Animal Friendship, charges: 1}
        - {spell: Speak with Animals, charges: 1}
        - {spell: Barkskin, charges: 2}
        - {spell: Locate Animals or Plants, charges: 2}
        - {spell: Speak with Plants, charges: 3}
        - {spell: Awaken, charges: 5}
        - {spell: Wall of Thorns, charges: 6}
    uses: 10
    modifiers: {to: attack, add: 2, if: spell}
  Staff of Thunder and Lightning:
    about: A +2 quarterstaff with five powers, each once a day.
    item: {kind: weapon, attune: true, is: Quarterstaff, plus: 2}
    grants: {1: [Staff's Lightning, Staff's Thunder, Staff's Bolt, Staff's Thunderclap]}
    reminder: Once a day, one action is both the strike and the thunderclap. Use each with `free`.
    why: One use has one area.
  Staff's Lightning:
    about: The staff's hit deals 2d6 more lightning damage.
    time: free
    uses: 1
    when: hit
    with: Staff of Thunder and Lightning
    do: {extra: 2d6 lightning}
  Staff's Thunder:
    about: The staff's hit may stun until your next turn ends.
    time: free
    uses: 1
    when: hit
    with: Staff of Thunder and Lightning
    do: {save: con, dc: 17, fail: {condition: stunned, until: my-turn-ends}}
  Staff's Bolt:
    about: A bolt leaps 120 ft from the staff.
    uses: 1
    area: 120 by 5 ft line
    targets: area
    do: {save: dex, dc: 17, damage: 9d6 lightning, half: true}
  Staff's Thunderclap:
    about: The staff's clap hurts and deafens those within 60 ft.
    uses: 1
    area: 60 ft aura
    targets: area
    do: {save: con, dc: 17, damage: 2d6 thunder, half: true, fail: {condition: deafened, lasts: 1 minute}}
  Staff of Withering:
    about: A magic quarterstaff. For a charge, a hit deals 2d10 more necrotic damage, and may sap Strength and Constitution for an hour.
    item: {kind: weapon, attune: true, is: Quarterstaff, regains: 1d3}
    uses: 3
    time: free
    when: hit
    with: Staff of Withering
    do:
      - {extra: 2d10 necrotic}
      - {save: con, dc: 15, fail: {modifiers: {to: [check, save], mode: disadvantage, any: [str, con]}, lasts: 1 hour}}

  Rod of Alertness:
    about: Advantage on Perception and initiative. Once a day, plant it to add 1 to your side's defence and saves.
    item: {kind: held, attune: true, casts: {spell: See Invisibility}}
    modifiers: {to: check, mode: advantage, any: [perception, initiative]}
    uses: 1
    area: 60 ft aura, allies only
    targets: area
    lasts: 10 minutes
    do:
      - {part: light, modifiers: &rod-light {to: [ac, save], add: 1}}
      - {part: light, who: self, modifiers: *rod-light}
    reminder: It holds within 60 ft of the rod, where you also sense the invisible.
    why: The bot keeps no objects.
  Rod of Resurrection:
    about: Cast Heal or Resurrection.
    item: {kind: held, attune: true, regains: 1, fragile: true, casts: [{spell: Heal, charges: 1}, {spell: Resurrection, charges: 5}]}
    uses: 5
  Rod of Rulership:
    about: Once a day, charm those you choose within 120 ft for eight hours.
    item: {kind: held, attune: true, dc: 15}
    uses: 1
    area: 120 ft aura, foes only
    targets: area
    lasts: 8 hours
    do: {save: wis, fail: {condition: charmed, ends: my-side-harms}}
  Gem of Brightness:
    about: For a charge, a beam may blind one creature for a minute. Its 50 charges never come back.
    item: {kind: held, regains: 0, dc: 15}
    uses: 50
    range: 60
    lasts: 1 minute
    do: {save: con, fail: &dazzled {condition: blinded, repeat: turn-end}}
    grants: {1: Gem's Flare}
  Gem's Flare:
    about: For five charges of the Gem of Brightness, blind those in a cone.
    spends: Gem of Brightness
    points: 5
    area: 30 ft cone
    targets: area
    lasts: 1 minute
    do: {save: con, dc: 15, fail: *dazzled}
  Horn of Blasting:
    about: A blast hurts and deafens those in a cone. One time in five, the horn bursts.
    item: {kind: held, dc: 15}
    area: 30 ft cone
    targets: area
    do:
      - {save: con, damage: 5d6 thunder, half: true, fail: {condition: deafened, lasts: 1 minute}}
      - {chance: 20, who: self, pass: {damage: 10d6 fire, remind: The horn is destroyed. Take it off with /item remove.}}
  Iron Bands of Binding:
    about: Once a day, throw them to restrain a creature up to Huge.
    also: Iron Bands
    item: {kind: held}
    ability: dex
    uses: 1
    range: 60
    do: {attack: ranged, hit: {condition: restrained, size: huge, escape: 20, lasts: until ended}}
    reminder: Whoever breaks them destroys them, and whoever fails cannot try again that day.
    why: The bot does not police an escape.
  Pearl of Power:
    about: Once a day, regain a spent slot. A higher one than level 3 comes back as level 3.
    item: {kind: held, attune: true}
    uses: 1
    targets: self
    choices: [3rd, 2nd, 1st, higher]
    do:
      - {choice: 3rd, regain: slot, amount: 3}
      - {choice: 2nd, regain: slot, amount: 2}
      - {choice: 1st, regain: slot, amount: 1}
      - {choice: higher, regain: new-slot, amount: 3}
  Pipes of Haunting:
    about: For a charge, a tune may frighten the foes within 30 ft for a minute.
    item: {kind: held, regains: 1d3, dc: 15}
    uses: 3
    area: 30 ft aura, foes only
    targets: area
    lasts: 1 minute
    do:
      save: wis
      unless: target-deafened
      fail: {condition: frightened, repeat: turn-end}
      pass: {modifiers: {has: immune-to-this}, lasts: 24 hours}
  Rope of Entanglement:
    about: It darts 20 ft to restrain a creature.
    item: {kind: held, dc: 15}
    range: 20
    do: {save: dex, fail: {condition: restrained, escape: 15, escape-with: [str, dex], lasts: until ended}}
    reminder: The rope holds one at a time. It has AC 20 and 20 hit points.
    why: The bot keeps no objects.
  Wind Fan:
    about: Once a day, cast Gust of Wind.
    item: {kind: held, dc: 13, casts: {spell: Gust of Wind, charges: 1}}
    uses: 1
    reminder: Each further use, with `free`, has a chance of 20% more to tear it instead.
    why: Whether to risk it is the player's choice.
