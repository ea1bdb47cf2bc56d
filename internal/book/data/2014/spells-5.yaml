# The SRD's spells of level 5.
spells:
  Antilife Shell:
    level: 5
    school: abjuration
    class: druid
    about: Nothing but undead and constructs can come within 10 ft of you.
    concentration: true
    lasts: 1 hour
    area: 10 ft aura
    targets: self
    spares: [undead, construct]
    zone: {solid: true}
    without-map: Spells, missiles and reach weapons get through. It ends if you force a creature through it.
  Arcane Hand:
    level: 5
    school: evocation
    class: wizard
    about: A great hand of force that punches, pushes, grasps, crushes or shields. Cast it again each turn.
    also: Bigby's Hand
    concentration: true
    lasts: 1 minute
    range: 120
    sight-of-place: true
    choices: [fist, push, grasp, crush, interpose]
    again: {far: true, time: bonus, moves: true}
    do:
      - {choice: fist, attack: melee, damage: 4d8 + 2d8 per slot force}
      - choice: push
        size: medium
        might: 8
        mode: advantage
        versus: athletics
        fail: &pushed {push: 5 + mod + mod + mod + mod + mod, remind: "For a shorter push or another direction, a GM uses /map place."}
      - {choice: push, if: target-large, might: 8, versus: athletics, fail: *pushed}
      - choice: grasp
        size: medium
        might: 8
        mode: advantage
        versus: [athletics, acrobatics]
        fail: &grasped {condition: grappled, escape: 1d20 + 8}
      - {choice: grasp, size: huge, if: target-large, might: 8, versus: [athletics, acrobatics], fail: *grasped}
      - {choice: crush, unless: caught, remind: It crushes only what it has grasped.}
      - {choice: crush, if: caught, damage: 2d6 + 2d6 per slot + mod bludgeoning}
      - {choice: crush, if: caught, condition: grappled, escape: 1d20 + 8}
      - {choice: interpose, modifiers: {has: faces-cover, if: source}, remind: "The hand stays between you: it cannot come straight at you, unless its Strength is above 26."}
      - {choice: interpose, who: self, part: shelter, modifiers: {has: half-cover, target-under: Arcane Hand}}
    spirit: {moves: 60, large: true}
    without-map: The hand moves 60 ft a turn.
    reminder: The hand has AC 20 and your hit point maximum, which the table counts. When it falls, stop concentrating.
    why: The bot keeps no objects, and only a GM repaints a map.
  Awaken:
    level: 5
    school: transmutation
    class: [bard, druid]
    about: Gives a beast or plant Intelligence 10 and speech, and charms it for 30 days or until your side harms it.
    time: slow
    lasts: 30 days
    dispel-proof: true
    affects: [beast, plant]
    range: touch
    do:
      - {size: huge, int-up-to: 3, condition: charmed, ends: my-side-harms}
      - {size: huge, int-up-to: 3, as: Awakened, raise: {ability: int, to: 10}, lasts: until ended}
  Cloudkill:
    level: 5
    school: conjuration
    class: [sorcerer, wizard]
    about: Poisonous fog in a 20-ft radius, which rolls 10 ft away from you each turn.
    concentration: true
    lasts: 10 minutes
    range: 120
    area: 20 ft sphere, round corners
    targets: area
    again: {time: free}
    do: {save: con, damage: 5d8 + 1d8 per slot poison, half: true}
    zone: {when: [enters, turn-start], fog: true, drifts: 10}
    without-map: >-
      It is heavily obscured.
      Cast it again, for nothing, on whoever enters it or starts a turn there.
    reminder: A strong wind ends it. It sinks, so aim it at the ground.
    why: The bot keeps no weather.
  Commune:
    level: 5
    school: divination
    class: cleric
    about: Your god answers three questions with yes or no.
    time: slow
    lasts: 1 minute
    targets: self
    reminder: Each further casting before a long rest may go unanswered.
    why: Only the GM knows the answer.
  Commune With Nature:
    level: 5
    school: divination
    class: [druid, ranger]
    about: You learn three facts about the land within 3 miles.
    time: slow
    targets: self
    reminder: The GM gives them. It fails in towns and dungeons.
    why: Only the GM knows the answer.
  Cone of Cold:
    level: 5
    school: evocation
    class: [sorcerer, wizard]
    about: A 60-ft cone of cold.
    area: 60 ft cone
    targets: area
    do: {save: con, damage: 8d8 + 1d8 per slot cold, half: true}
  Contact Other Plane:
    level: 5
    school: divination
    class: [warlock, wizard]
    about: You risk your mind to ask a distant power five questions.
    time: slow
    lasts: 1 minute
    targets: self
    do:
      who: self
      save: int
      dc: 15
      damage: 6d6 psychic
      fail: {modifiers: {has: [no-actions, no-bonus-actions]}, lasts: until ended, ends: long-rest, remind: You are insane until a long rest.}
      pass: {remind: The GM answers five questions with a word each.}
  Contagion:
    level: 5
    affliction: disease
    school: necromancy
    class: [cleric, druid]
    about: A touch that brings a disease. Three CON saves cure it, and three failures make it last.
    lasts: 7 days
    range: touch
    choices: [blinding sickness, filth fever, flesh rot, mindfire, seizure, slimy doom]
    do:
      attack: melee
      hit:
        - choice: blinding sickness
          condition: blinded
          modifiers: {to: [save, check], mode: disadvantage, if: wis}
          repeat: turn-end
          repeat-with: con
          tally: 3
        # One that cannot be blinded still has the rest of the disease.
        - choice: blinding sickness
          part: sickness without blindness
          unless: target-blinded
          modifiers: {to: [save, check], mode: disadvantage, if: wis}
          repeat: turn-end
          repeat-with: con
          tally: 3
        - choice: filth fever
          modifiers: {to: [attack, save, check], mode: disadvantage, if: str}
          repeat: turn-end
          repeat-with: con
          tally: 3
        - choice: flesh rot
          modifiers: [{to: check, mode: disadvantage, if: cha}, {vulnerable: all}]
          repeat: turn-end
          repeat-with: con
          tally: 3
        - choice: mindfire
          modifiers: [{to: [save, check], mode: disadvantage, if: int}, {has: no-reactions}]
          triggers:
            when: turn-start
            do:
              roll: 1d10
              table:
                1: {takes: action, remind: "It spends all its movement in a random direction, and takes no action."}
                2:
                  part: still
                  modifiers: [{has: [no-actions, hovers]}, {to: speed, percent: 0}]
                  until: this-turn-ends
                  remind: It neither moves nor acts this turn.
                7: {remind: "It makes one melee attack on a random creature in reach, or does nothing."}
                9: {remind: It acts as it likes this turn.}
          repeat: turn-end
          repeat-with: con
          tally: 3
        - choice: seizure
          modifiers: {to: [attack, save, check], mode: disadvantage, if: dex}
          repeat: turn-end
          repeat-with: con
          tally: 3
        - choice: slimy doom
          modifiers: {to: [save, check], mode: disadvantage, if: con}
          triggers: {when: damaged, do: {who: self, as: Slimy Doom, condition: stunned, until: its-turn-ends}}
          repeat: turn-end
          repeat-with: con
          tally: 3
  Creation:
    level: 5
    school: illusion
    class: [sorcerer, wizard]
    about: Makes an object that fits a 5-ft cube out of shadow.
    time: slow
    range: 30
    reminder: Wood or cloth lasts a day, stone 12 hours, precious metal an hour, gems 10 minutes, and adamantine or mithral one.
    why: The bot keeps no objects, and only a GM repaints a map.
  Dispel Evil and Good:
    level: 5
    school: abjuration
    class: [cleric, paladin]
    about: Otherworldly creatures and undead attack you at disadvantage. Cast it again to spend it on a cure or a dismissal.
    concentration: true
    lasts: 1 minute
    range: touch
    choices: [break enchantment, dismissal]
    do: {who: self, modifiers: {to: attacked, mode: disadvantage, any: &outsiders [celestial, elemental, fey, fiend, undead]}}
    again:
      do:
        - {choice: break enchantment, end: [charmed, frightened, Possession], by: *outsiders}
        - choice: dismissal
          any: *outsiders
          attack: melee
          hit:
            save: cha
            fail:
              as: Sent Away
              modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {blocks-up-to: 9}]
              lasts: until ended
              remind: It is sent back to its home plane. If that is this one, take this off it.
        - {choice: break enchantment, who: self, end: Dispel Evil and Good}
        - {choice: dismissal, unless: *outsiders, remind: "It is not of a kind that can be dismissed, and the spell goes on."}
        - {choice: dismissal, any: *outsiders, who: self, end: Dispel Evil and Good}
    reminder: This only wards you. The cure, which also ends a possession, or the dismissal takes a further action.
    why: The cure and the dismissal are a choice for a later turn.
  Dominate Person:
    level: 5
    school: enchantment
    class: [bard, sorcerer, wizard]
    about: You command a humanoid, who saves again whenever it is hurt. In a fight it saves with advantage.
    also: dominated
    concentration: true
    lasts: 1 minute
    longer: {6: 10 minutes, 7: 1 hour, 8: 8 hours}
    affects: humanoid
    range: 60
    sight: true
    do: {save: wis, advantage: fighting, fail: {condition: charmed, modifiers: {has: obeys}, repeat: damaged}}
    reminder: It obeys your orders, and an action gives you its whole turn.
    why: The bot does not police what a creature does with its turn.
  Dream:
    level: 5
    school: illusion
    class: [bard, warlock, wizard]
    about: A messenger enters a sleeper's dreams, to talk or to terrify.
    time: slow
    lasts: 8 hours
    only: {unless: target-elf}
    choices: [message, nightmare]
    do:
      - {choice: message, remind: The messenger talks with the sleeper.}
      - {choice: nightmare, save: wis, damage: 3d6 psychic, fail: {modifiers: {has: no-long-rest}, remind: It gains nothing from this rest.}}
    reminder: The messenger cannot act or move meanwhile. With a lock of its hair or the like, the sleeper saves at disadvantage.
    why: The bot keeps no objects, and only a GM repaints a map.
  Flame Strike:
    level: 5
    school: evocation
    class: cleric
    about: A column of holy fire, 10 ft in radius. The choice is which half grows with the slot.
    range: 60
    area: 10 ft cylinder, 40 ft high
    targets: area
    choices: [radiant, fire]
    do:
      - {choice: radiant, save: dex, damage: 4d6 fire + 4d6 + 1d6 per slot radiant, half: true}
      - {choice: fire, save: dex, damage: 4d6 + 1d6 per slot fire + 4d6 radiant, half: true}
  Geas:
    level: 5
    school: enchantment
    class: [bard, cleric, druid, paladin, wizard]
    about: Binds a creature to a command.
    time: slow
    lasts: 30 days
    longer: {7: 365 days, 9: until ended}
    range: 60
    sight: true
    do: {save: wis, fail: {condition: charmed}}
    reminder: It must understand you. When it disobeys, once a day at most, use /damage for 5d10 psychic.
    why: The bot cannot tell when it disobeys.
  Greater Restoration:
    level: 5
    school: abjuration
    class: [bard, cleric, druid]
    about: Ends a charm, petrification, a curse, a lowered maximum or score, or a level of exhaustion.
    range: touch
    choices: [petrified, charmed, maximum, exhaustion, curse, ability score]
    do:
      - {choice: petrified, end: petrified, one: true}
      - {choice: charmed, end: charmed, one: true}
      - {choice: maximum, end: max-hp, one: true}
      - {choice: exhaustion, end: exhaustion}
      - {choice: curse, end: [curse, Geas, Contact Other Plane, Befuddlement], one: true}
      - {choice: ability score, end: [scores, Feeblemind]}
  Hallow:
    level: 5
    school: evocation
    class: cleric
    about: Hallows a 60-ft radius against otherworldly creatures and undead. The choice is a further effect, a damage type that your side resists, or one kind to bar.
    time: slow
    lasts: until ended
    range: touch
    area: 60 ft sphere, barred
    targets: area
    choices: [ward, courage, fear, acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder, celestial, elemental, fey, fiend, undead]
    do:
      - {end: &swayed [charmed, frightened], by: *outsiders}
      - {part: ward, if: friend, modifiers: [{prevents: *swayed, any: *outsiders}, {resist: choice}]}
      - {part: ward of foes, unless: friend, modifiers: {prevents: *swayed, any: *outsiders}}
      - {choice: courage, if: friend, modifiers: {prevents: frightened, suppresses: frightened}}
      - {choice: fear, unless: friend, save: cha, fail: {condition: frightened, modifiers: {has: fears-place}}}
    zone: {when: inside, solid: true, bars-teleport: true}
    without-map: They cannot enter it. Use /condition remove on whoever leaves.
    reminder: Any other further effect is the table's to play, and a CHA save ignores it. Nobody inside can be possessed by them.
    why: Light, sound, speech and possession are the table's to say.
  Hold Monster:
    level: 5
    school: enchantment
    class: [bard, sorcerer, warlock, wizard]
    about: Paralyses any creature but the undead, until it makes a WIS save.
    concentration: true
    lasts: 1 minute
    range: 90
    sight: true
    targets: 1 + 1 per slot
    together: 30
    spares: undead
    do: {save: wis, fail: {condition: paralysed, repeat: turn-end}}
  Insect Plague:
    level: 5
    school: conjuration
    class: [cleric, druid, sorcerer]
    about: Biting locusts fill a 20-ft radius.
    concentration: true
    lasts: 10 minutes
    range: 300
    area: 20 ft sphere, round corners
    targets: area
    again: {time: free}
    do: {save: con, damage: 4d10 + 1d10 per slot piercing, half: true}
    zone: {when: [appears, enters, turn-end], rough: true}
    without-map: It is difficult terrain. Cast it again, for nothing, on whoever enters it or ends a turn there.
  Legend Lore:
    level: 5
    school: divination
    class: [bard, cleric, wizard]
    about: You learn the legends of a person, place or thing.
    time: slow
    targets: self
    reminder: The GM tells them, if there are any.
    why: Only the GM knows the answer.
  Mass Cure Wounds:
    level: 5
    school: conjuration
    class: [bard, cleric, druid]
    about: Heals six creatures in a 30-ft radius.
    range: 60
    area: 30 ft sphere, allies only
    together: 60
    targets: 6
    spares: [undead, construct]
    do: {heal: 3d8 + 1d8 per slot + mod}
  Mislead:
    level: 5
    school: illusion
    class: [bard, wizard]
    about: You turn invisible until you attack or cast, and leave a double that you steer.
    concentration: true
    lasts: 1 hour
    lingers: true
    targets: self
    do: {as: Unseen, condition: invisible, ends: [attack, cast]}
    reminder: While you use the double's senses, you are blind and deaf to your own.
    why: The bot does not know who can see or hear whom.
  Modify Memory:
    level: 5
    school: enchantment
    class: [bard, wizard]
    about: Entrances a creature while you rewrite ten minutes of its memory. In a fight it saves with advantage.
    concentration: true
    lasts: 1 minute
    spares-immune: charmed
    range: 30
    sight: true
    do:
      save: wis
      advantage: fighting
      fail: {condition: [charmed, incapacitated], ends: damage, triggers: {when: targeted, do: {who: self, end: Modify Memory}}}
    reminder: The GM says how the new memory takes.
    why: It changes no number, so what comes of it is the GM's to say.
  Passwall:
    level: 5
    school: transmutation
    class: wizard
    about: Opens a passage 20 ft deep through wood, plaster or stone.
    lasts: 1 hour
    range: 30
    sight-of-place: true
    reminder: On a map, a GM opens it with /map paint. Anyone inside when it closes is put out unharmed.
    why: The bot keeps no objects, and only a GM repaints a map.
  Planar Binding:
    level: 5
    school: abjuration
    class: [bard, cleric, druid, wizard]
    about: Binds a celestial, elemental, fey or fiend to your service.
    time: slow
    lasts: 24 hours
    longer: {6: 10 days, 7: 30 days, 8: 180 days, 9: 366 days}
    affects: [celestial, elemental, fey, fiend]
    range: 60
    do: {save: cha, fail: {modifiers: {has: obeys}}}
    reminder: It obeys the letter of your orders. If a spell summoned it, it should now stay as long as this, so spawn it again if it goes.
    why: It changes no number, so what comes of it is the GM's to say.
  Raise Dead:
    level: 5
    school: necromancy
    class: [bard, cleric, paladin]
    about: Brings back one who died within ten days, with 1 hit point and a penalty that four long rests wear off.
    time: slow
    range: touch
    targets: other
    spares: undead
    do:
      revive: 1
      pass:
        - end: [poisoned, disease]
        - as: Back from the Dead
          part: penalty 4
          modifiers: {to: [attack, save, check], add: -4}
          ends: long-rest
          triggers:
            when: end
            do:
              as: Back from the Dead
              part: penalty 3
              modifiers: {to: [attack, save, check], add: -3}
              ends: long-rest
              triggers:
                when: end
                do:
                  as: Back from the Dead
                  part: penalty 2
                  modifiers: {to: [attack, save, check], add: -2}
                  ends: long-rest
                  triggers:
                    when: end
                    do:
                      as: Back from the Dead
                      part: penalty 1
                      modifiers: {to: [attack, save, check], add: -1}
                      ends: long-rest
  Reincarnate:
    level: 5
    school: transmutation
    class: druid
    about: Gives a humanoid who died within ten days a new body.
    time: slow
    range: touch
    targets: other
    affects: humanoid
    do: {revive: 9999}
    reminder: The GM picks or rolls its new people, and changes its sheet.
    why: A spell does not rewrite a sheet.
  Scrying:
    level: 5
    school: divination
    class: [bard, cleric, druid, warlock, wizard]
    about: You watch a creature on your plane that fails a WIS save, or a place that you have seen.
    time: slow
    concentration: true
    lasts: 10 minutes
    lingers: true
    do: {save: wis, fail: {remind: A sensor follows it.}, pass: {modifiers: {has: immune-to-this}, lasts: 24 hours}}
    reminder: >-
      It saves at +5 if you have only heard of it, and −5 if you know it well; at −2 for a likeness, −4 for a possession, −10 for
      hair.
    why: The bot does not know what you have of it.
  Seeming:
    level: 5
    school: illusion
    class: [bard, sorcerer, wizard]
    about: Disguises any number of creatures.
    lasts: 8 hours
    range: 30
    sight: true
    targets: area
    do: {save: cha, willing: true, fail: {mark: true}}
    reminder: Touch gives it away, as does Investigation against your spell DC.
    why: It changes no number, so what comes of it is the GM's to say.
  Telekinesis:
    level: 5
    school: transmutation
    class: [sorcerer, wizard]
    about: Your mind moves 1,000 lb, or holds a Huge or smaller creature. Cast it again each turn.
    concentration: true
    lasts: 10 minutes
    range: 60
    sight: true
    choices: [hold, away, nearer, up, down]
    again: {moves: true}
    do:
      size: huge
      might: mod
      fail:
        - {condition: restrained, modifiers: {has: hovers}, until: my-turn-ends}
        # One that cannot be restrained is still held up.
        - {part: held up, unless: target-restrained, modifiers: {has: hovers}, until: my-turn-ends}
        - {choice: hold, remind: "You may move it 30 ft: give a choice, or a GM uses /map place for any other way."}
        - {choice: away, push: 30, in-range: true}
        - {choice: nearer, push: -30}
        - {choice: up, lift: 30, in-range: true}
        - {choice: down, lift: -30}
    without-map: One that you lift falls when your grip ends, so use /damage then.
    reminder: To wrest an object from it instead, cast this the same way, and take the restraint off.
    why: The bot keeps no objects, and only a GM repaints a map.
  Telepathic Bond:
    level: 5
    school: divination
    class: wizard
    about: Eight creatures share thoughts at any distance.
    also: Rary's Telepathic Bond
    lasts: 1 hour
    range: 30
    targets: 8
    reminder: It does not reach other planes, or a creature of Intelligence 2 or less.
    why: It changes no number, so what comes of it is the GM's to say.
  Teleportation Circle:
    level: 5
    school: conjuration
    class: [bard, sorcerer, wizard]
    about: Opens a portal to a permanent circle that you know.
    time: slow
    range: 10
    reminder: It stays open until the end of your next turn.
    why: It is for outside a fight.
  Tree Stride:
    level: 5
    school: conjuration
    class: [druid, ranger]
    about: Once a turn, cast it again with a square in `at` to step into a tree and out of another of its kind within 500 ft.
    concentration: true
    lasts: 1 minute
    targets: self
    again: {time: free, do: [{teleport: 500, unseen: true}, {spend-feet: 10}]}
    without-map: Each tree costs 5 ft of movement.
    reminder: Both trees must be living, and at least your size. Step only if you have 10 ft of movement left.
    why: The bot keeps no objects, and only a GM repaints a map.
  Wall of Force:
    level: 5
    school: evocation
    class: wizard
    about: An invisible wall or dome that nothing can pass.
    concentration: true
    lasts: 10 minutes
    dispel-proof: true
    lingers: true
    range: 120
    area: 100 ft wall, 10 ft high
    zone: {solid: true}
    choices: [wall, dome]
    areas: {dome: 10 ft sphere}
    without-map: It takes no damage, but Disintegrate destroys it.
    reminder: You choose the side to which it pushes whoever it cuts through. On a map, a GM changes that with /map place.
    why: The bot does not ask which side.
  Wall of Stone:
    level: 5
    school: evocation
    class: [druid, sorcerer, wizard]
    about: A wall of ten stone panels, which is permanent if you concentrate to the end.
    concentration: true
    lasts: 10 minutes
    permanent: true
    range: 120
    area: 100 ft wall, 10 ft high
    targets: area
    lingers: true
    do: {save: dex, pass: {remind: "Those who save may use a reaction to move out before it closes. On a map, a GM uses /map place."}}
    zone: {when: used, solid: true, fog: true, panels: {}}
    choices: [wall, ring]
    areas: {ring: "10 ft ring, 10 ft high"}
    reminder: >-
      You choose the side to which it pushes whoever it cuts through (/map place).
      For any shape but the ring, name as targets those whom it would enclose. Count a panel's damage: AC 15 and 180 hit points, or 90 if thin.
      When one falls, /use ability:Breach free:true with its square in `at`.
    why: The bot keeps no objects, and only a GM repaints a map.
features:
  Breach:
    about: Opens a gap 10 ft wide in a wall of stone or ice, once a panel has lost its hit points.
    time: free
    targets: area
    area: 10 ft cube
    clears: [Wall of Stone, Wall of Ice]
    do: {remind: The rest of the wall stands.}
    why: The bot keeps no objects, and only a GM repaints a map.
