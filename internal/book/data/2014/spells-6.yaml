# The SRD's spells of level 6.
spells:
  Blade Barrier:
    level: 6
    school: evocation
    class: cleric
    about: A 100-ft wall, or a ring, of whirling blades.
    concentration: true
    lasts: 10 minutes
    range: 90
    area: 100 ft wall, 20 ft high
    targets: area
    again: {time: free}
    do: {save: dex, damage: 6d10 slashing, half: true}
    zone: {when: [enters, turn-start], rough: true, screens: true}
    choices: [wall, ring]
    areas: {ring: "25 ft ring, 20 ft high"}
    without-map: >-
      It is difficult terrain, and gives three-quarters cover.
      Cast it again, for nothing, on whoever enters it or starts a turn there.
  Chain Lightning:
    level: 6
    school: evocation
    class: [sorcerer, wizard]
    about: Lightning strikes one target, and leaps to three more.
    range: 150
    targets: 4 + 1 per slot
    sight: true
    arcs: 30
    do: {save: dex, damage: 10d8 lightning, half: true}
  Circle of Death:
    level: 6
    school: necromancy
    class: [sorcerer, warlock, wizard]
    about: Necrotic power fills a 60-ft radius.
    range: 150
    area: 60 ft sphere
    targets: area
    do: {save: con, damage: 8d6 + 2d6 per slot necrotic, half: true}
  Contingency:
    level: 6
    school: evocation
    class: wizard
    about: Stores the spell in `choice`, such as Fly or Cure Wounds 3, and spends a slot for each.
    time: slow
    lasts: 10 days
    targets: self
    stores: 5
    reminder: >-
      Say what sets it off. Then cast Contingency again, naming no spell, and the one stored with `choice` works on you at once.
      If you stored none, spend its slot now, and cast it then with free:true.
    why: The bot cannot tell when the time comes.
  Disintegrate:
    level: 6
    school: transmutation
    class: [sorcerer, wizard]
    about: A ray that turns to dust whatever it drops. With a square in `at`, it destroys a thing of force, or a panel of a wall.
    range: 60
    sight: true
    clears: [Wall of Force, Forcecage, Arcane Hand, Arcane Sword, Tiny Hut, Wall of Stone, Wall of Ice, Resilient Sphere]
    do:
      save: dex
      damage: 10d6 + 3d6 per slot + 40 force
      fail:
        - {if: [target-down, dealt], kill: true, remind: Nothing is left but dust and magic items. Only True Resurrection or Wish undoes it.}
        - {corpse: true, as: Dust, modifiers: {has: no-healing, blocks: [Revivify, Raise Dead, Reincarnate, Resurrection]}, ends: healed}
  Eyebite:
    level: 6
    school: necromancy
    class: [bard, sorcerer, warlock, wizard]
    about: Your gaze puts a creature to sleep, panics it or sickens it. Cast it again each turn.
    concentration: true
    lasts: 1 minute
    range: 60
    sight: true
    choices: [asleep, panicked, sickened]
    again: {}
    do:
      save: wis
      pass: &proof {part: main, modifiers: {has: immune-to-this}}
      fail:
        - {choice: asleep, condition: unconscious, ends: [damage, rescue]}
        - {choice: asleep, if: [caught, target-unconscious], remind: "An action shakes it awake: /use ability:Rescue."}
        - choice: panicked
          condition: frightened
          modifiers: {has: flees}
          triggers:
            - {when: turn-start, do: {use: Dash, takes: action, unless: [grappled, restrained]}}
            - {when: turn-end, do: {if: source-unseen, source-beyond: 55, end: Eyebite}}
        - {choice: panicked, if: [caught, target-frightened], remind: "It must Dash away each turn, until it is 60 ft off and out of sight."}
        - choice: sickened
          modifiers: {to: [attack, check], mode: disadvantage}
          triggers: {when: turn-end, do: {save: wis, pass: [*proof, {end: Eyebite}]}}
  Find the Path:
    level: 6
    school: divination
    class: [bard, cleric, druid]
    about: You know the shortest way to a familiar place.
    time: slow
    concentration: true
    lasts: 24 hours
    targets: self
    reminder: The GM gives the way, which need not be safe.
    why: Only the GM knows the answer.
  Flesh to Stone:
    level: 6
    school: transmutation
    class: [warlock, wizard]
    about: Restrains a creature as it hardens. Three CON saves free it, and three failures petrify it.
    concentration: true
    lasts: 1 minute
    permanent: true
    range: 60
    sight: true
    do: {save: con, fail: {condition: restrained, repeat: turn-end, tally: 3, worsens: petrified}}
    reminder: It works on flesh alone.
    why: The bot does not know what a body is made of.
  Forbiddance:
    level: 6
    school: abjuration
    class: cleric
    about: Wards a great area against teleportation, and burns otherworldly creatures and undead in it.
    time: slow
    lasts: 24 hours
    area: 100 ft aura, 30 ft high, foes only
    targets: area
    affects: [celestial, elemental, fey, fiend, undead]
    choices: [radiant, necrotic]
    again: {far: true, time: free}
    do: {damage: 5d10 choice}
    zone: {when: [enters, turn-start], stays: true, bars-teleport: true}
    without-map: Nothing teleports into it. Cast it again, for nothing, on whoever enters it or starts a turn there.
    reminder: It is taken to spare your side. If a foe knows the password, is of a kind that you spared, or is outside a smaller ward, give back its damage.
    why: What someone knows is the table's to say.
  Freezing Sphere:
    level: 6
    school: evocation
    class: wizard
    about: A burst of cold, 60 ft in radius.
    also: Otiluke's Freezing Sphere
    range: 300
    area: 60 ft sphere
    targets: area
    do: {save: con, damage: 10d6 + 1d6 per slot cold, half: true}
    reminder: It freezes 30 ft of water for a minute, and a swimmer there needs a STR check against your DC to get free. You may instead keep the globe for a minute, to be thrown.
    why: The bot keeps no objects, and only a GM repaints a map.
  Globe of Invulnerability:
    level: 6
    school: abjuration
    class: [sorcerer, wizard]
    about: Spells of a level below the slot's cannot reach into a 10-ft radius from outside.
    concentration: true
    lasts: 1 minute
    targets: self
    area: 10 ft aura
    zone: {stays: true, wards: 5 + 1 per slot, wards-upcast: true}
    without-map: Leave those inside out of such a spell's targets, even if it is cast with a higher slot.
  Guards and Wards:
    level: 6
    school: abjuration
    class: [bard, wizard]
    about: Fills a stronghold with fog, locks, webs and one more spell.
    time: slow
    lasts: 24 hours
    range: touch
    reminder: Say who is spared, and which spell it holds.
    why: It is for outside a fight.
  Harm:
    level: 6
    affliction: disease
    school: necromancy
    class: cleric
    about: A disease that wounds but never drops its target, and lowers its maximum for an hour.
    range: 60
    sight: true
    do:
      save: con
      damage: 14d6 necrotic
      half: true
      leaves-one: true
      fail: {max-hp: -dealt, lasts: 1 hour}
  Heal:
    level: 6
    school: evocation
    class: [cleric, druid]
    about: Heals 70 hit points, and cures blindness, deafness and disease.
    spares: [undead, construct]
    range: 60
    sight: true
    do:
      - end: [blinded, deafened, disease, Feeblemind, Befuddlement]
      - heal: 70 + 10 per slot
  Heroes' Feast:
    level: 6
    school: conjuration
    class: [cleric, druid]
    about: For a day, diners have 2d10 more hit points, advantage on WIS saves, and no fear of poison or fright.
    time: slow
    lasts: 24 hours
    dispel-proof: true
    range: 30
    targets: 13
    do:
      - end: [poisoned, disease]
      - max-hp: 2d10
        modifiers: [{immune: poison, prevents: [poisoned, frightened], suppresses: frightened}, {to: save, mode: advantage, if: wis}]
  Instant Summons:
    level: 6
    school: conjuration
    class: wizard
    about: Marks a small object, so that crushing a sapphire brings it to your hand.
    also: Drawmij's Instant Summons
    time: slow
    lasts: until ended
    range: touch
    reminder: If someone holds it, you learn who and where instead.
    why: The bot keeps no objects, and only a GM repaints a map.
  Irresistible Dance:
    level: 6
    school: enchantment
    class: [bard, wizard]
    about: "The target dances on the spot: it attacks and makes DEX saves at disadvantage, and is attacked at advantage."
    also: Otto's Irresistible Dance
    concentration: true
    lasts: 1 minute
    spares-immune: charmed
    hostile: true
    range: 30
    sight: true
    do:
      modifiers:
        - {to: attack, mode: disadvantage}
        - {to: save, mode: disadvantage, if: dex}
        - {to: attacked, mode: advantage}
        - {to: speed, percent: 0}
        - {has: hovers}
      triggers:
        - {when: turn-start, do: {remind: It may spend its action on a WIS save to stop.}}
        - {when: turn-start, ask: true, do: {takes: action, save: wis, pass: {end: Irresistible Dance}}}
  Magic Jar:
    level: 6
    school: necromancy
    class: wizard
    about: Your soul waits in a vessel. Cast it again to possess a humanoid, to go back to the vessel, or from there to your body.
    time: slow
    lasts: until ended
    affects: humanoid
    range: 100
    sight: true
    choices: [possess, vessel, body]
    do:
      who: self
      part: catatonic
      modifiers:
        - {has: [helpless, exposed, no-attacks, no-spells, no-reactions], not-under: Possessing}
        - {to: speed, percent: 0, not-under: Possessing}
        - {to: attacked, mode: advantage, not-under: Possessing}
        - {to: save, fail: true, any: [str, dex], not-under: Possessing}
      triggers: {when: end, do: {end: Possessing}}
    again:
      do:
        - choice: possess
          save: cha
          fail:
            part: trapped
            possess: whole
            modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {to: speed, percent: 0}, {blocks-up-to: 9}]
            remind: You have its body and its place. Its token marks where your own body and the vessel lie.
          pass: {modifiers: {has: immune-to-this}, lasts: 24 hours}
        - {choice: vessel, who: self, end: Possessing}
        - {choice: body, who: self, not-under: Possessing, end: Magic Jar}
    reminder: The vessel is taken to lie by your body. While you are in a host, what befalls those two is for the table. To possess an ally, give choice:possess.
    why: The bot keeps no objects, and only a GM repaints a map.
  Mass Suggestion:
    level: 6
    school: enchantment
    class: [bard, sorcerer, warlock, wizard]
    about: Twelve creatures follow a reasonable-sounding suggestion, each until your side hurts it.
    lasts: 24 hours
    longer: {7: 10 days, 8: 30 days, 9: 366 days}
    range: 60
    sight: true
    targets: 12
    spares-immune: charmed
    do:
      - {unless: target-deafened, save: wis, fail: {mark: true, ends: my-side-damages}}
      - {if: target-deafened, remind: A creature that cannot hear is not affected.}
    reminder: They must understand you, and will do nothing plainly harmful to themselves.
    why: It changes no number, so what comes of it is the GM's to say.
  Move Earth:
    level: 6
    school: transmutation
    class: [druid, sorcerer, wizard]
    about: Reshapes a 40-ft square of soil every ten minutes.
    concentration: true
    lasts: 2 hours
    range: 120
    reminder: It is too slow to trap anyone, and does not move stone.
    why: The bot keeps no objects, and only a GM repaints a map.
  Planar Ally:
    level: 6
    school: conjuration
    class: cleric
    about: A great power sends you a celestial, elemental or fiend, which names its price.
    time: slow
    range: 60
    reminder: The GM bargains, and adds it with /monster spawn.
    why: The GM chooses the creatures and puts them on the table.
  Programmed Illusion:
    level: 6
    school: illusion
    class: [bard, wizard]
    about: An illusion within a 30-ft cube plays for five minutes whenever something happens.
    lasts: until ended
    range: 120
    reminder: Say what sets it off. Touch gives it away, as does Investigation against your spell DC.
    why: It changes no number, so what comes of it is the GM's to say.
  Sunbeam:
    level: 6
    school: evocation
    class: [druid, sorcerer, wizard]
    about: A 60-ft line of sunlight that burns and blinds. Cast it again each turn.
    concentration: true
    lasts: 1 minute
    area: 60 by 5 ft line
    targets: area
    again: {}
    do:
      save: con
      disadvantage: [undead, ooze]
      damage: 6d8 radiant
      half: true
      fail: {condition: blinded, until: my-turn-starts}
    reminder: "While it lasts, your hand sheds sunlight: bright for 30 ft, and dim for 30 more."
    why: Light is the table's to say.
  Transport via Plants:
    level: 6
    school: conjuration
    class: druid
    about: For a round, one large plant leads to another that you know.
    range: 10
    reminder: Stepping through costs 5 ft of movement.
    why: It is for outside a fight.
  True Seeing:
    level: 6
    school: divination
    class: [bard, cleric, sorcerer, warlock, wizard]
    about: A creature has truesight to 120 ft, so invisibility, darkness and illusions are no help against it.
    lasts: 1 hour
    range: touch
    do: {modifiers: {has: [sees-invisible, sees-in-darkness, true-sight], within: 120}}
    reminder: It also sees secret doors, changed shapes and the Ethereal Plane.
    why: Only the GM knows the answer.
  Wall of Ice:
    level: 6
    school: evocation
    class: wizard
    about: A wall of ten panels of ice, which leaves freezing air where it is broken.
    concentration: true
    lasts: 10 minutes
    range: 120
    area: 100 ft wall, 10 ft high
    targets: area
    do: {save: dex, damage: 10d6 + 2d6 per slot cold, half: true}
    again: {time: free, do: {save: con, damage: 5d6 + 1d6 per slot cold, half: true}}
    zone: {solid: true, fog: true, panels: {when: enters}}
    choices: [wall, dome]
    areas: {dome: "10 ft ring, 15 ft high"}
    without-map: Cast it again, for nothing, on whoever passes through a gap.
    reminder: >-
      You choose the side to which it pushes whoever it cuts through (/map place).
      Count a panel's damage: AC 12 and 30 hit points, vulnerable to fire. When one falls, /use ability:Breach free:true with
      its square in `at`. A dome's roof is not on the map.
    why: The bot keeps no objects, and only a GM repaints a map.
  Wall of Thorns:
    level: 6
    school: conjuration
    class: druid
    about: A 60-ft wall, or a ring, of thorns.
    concentration: true
    lasts: 10 minutes
    range: 120
    area: 60 ft wall, 10 ft high
    targets: area
    do: {save: dex, damage: 7d8 + 1d8 per slot piercing, half: true}
    again: {time: free, do: {save: dex, damage: 7d8 + 1d8 per slot slashing, half: true}}
    zone: {when: [appears, enters, turn-end], thick: true, fog: true}
    choices: [wall, ring]
    areas: {ring: "10 ft ring, 20 ft high"}
    without-map: It blocks sight, and each foot through it costs 4. Cast it again, for nothing, on whoever enters it or ends a turn there.
  Wind Walk:
    level: 6
    school: transmutation
    class: druid
    about: You and ten willing others become clouds that fly at 300 ft, and resist nonmagical weapons.
    time: slow
    lasts: 8 hours
    range: 30
    sight: true
    targets: 11
    do:
      - unless: itself
        modifiers: &cloud [{to: fly, least: 300}, {has: [no-spells, no-attacks]}, {resist: [bludgeoning, piercing, slashing], unless: magic}]
        triggers: &sinks {when: end, do: {lift: -500}}
      - {who: self, part: caster, modifiers: *cloud, triggers: *sinks}
    reminder: "A cloud can only Dash. Changing form takes a minute, incapacitated and still: then use /condition remove or add. One aloft sinks 60 ft a round."
    why: The bot does not police what a creature does with its turn.
  Word of Recall:
    level: 6
    school: conjuration
    class: cleric
    about: You and five willing others teleport to your sanctuary.
    range: 5
    targets: 6
    reminder: It must have been chosen with an earlier casting. Take those who go out of a fight with /encounter leave.
    why: It is for outside a fight.
features:
  Possessing:
    about: The shape of one who has taken another's body with Magic Jar.
    why: It only names that shape.
