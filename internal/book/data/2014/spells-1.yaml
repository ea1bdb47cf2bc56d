# The SRD's spells of level 1.
spells:
  Alarm:
    level: 1
    school: abjuration
    class: [ranger, wizard]
    about: Warns you when something enters a 20-ft cube.
    time: slow
    lasts: 8 hours
    range: 30
    reminder: Say who may pass, and whether it rings aloud or in your mind.
    why: It is for outside a fight.
  Animal Friendship:
    level: 1
    school: enchantment
    class: [bard, druid, ranger]
    about: Charms a beast of Intelligence 3 or less, until your side harms it or tries to.
    lasts: 24 hours
    range: 30
    sight: true
    targets: 1 + 1 per slot
    affects: beast
    only: {seen: true}
    do:
      - {int-up-to: 3, unless: [target-blinded, target-deafened], save: wis, fail: {condition: charmed, ends: my-side-harms}}
      - {any: [target-blinded, target-deafened], remind: A beast that cannot see and hear you is not affected.}
  Bane:
    level: 1
    school: enchantment
    class: [bard, cleric]
    about: Foes who fail a CHA save take a d4 off their attacks and saves.
    also: baned
    concentration: true
    lasts: 1 minute
    range: 30
    sight: true
    targets: 3 + 1 per slot
    do: {save: cha, fail: {modifiers: {to: [attack, save], add: -1d4}}}
  Bless:
    level: 1
    school: enchantment
    class: [cleric, paladin]
    about: Allies add a d4 to their attacks and saves.
    also: blessed
    concentration: true
    lasts: 1 minute
    range: 30
    targets: 3 + 1 per slot
    do: {modifiers: {to: [attack, save], add: 1d4}}
  Burning Hands:
    level: 1
    school: evocation
    class: [sorcerer, wizard]
    about: A 15-ft cone of flame.
    area: 15 ft cone
    targets: area
    do: {save: dex, damage: 3d6 + 1d6 per slot fire, half: true}
  Charm Person:
    level: 1
    school: enchantment
    class: [bard, druid, sorcerer, warlock, wizard]
    about: A humanoid takes you for a friend, until your side harms it. In a fight it saves with advantage.
    lasts: 1 hour
    range: 30
    sight: true
    targets: 1 + 1 per slot
    together: 30
    affects: humanoid
    do: {save: wis, advantage: fighting, fail: {condition: charmed, ends: my-side-harms}}
  Color Spray:
    level: 1
    school: illusion
    class: [sorcerer, wizard]
    about: Blinds the weakest in a 15-ft cone, up to 6d10 hit points' worth.
    also: Colour Spray
    lasts: 1 round
    area: 15 ft cone
    targets: area
    do:
      - {if: target-blinded, remind: A creature that cannot see is not affected.} # first, or it would be said of those just blinded
      - {unless: target-blinded, pool: 6d10 + 2d10 per slot, fail: {condition: blinded}}
  Command:
    level: 1
    school: enchantment
    class: [cleric, paladin]
    about: One word, which the target obeys on its next turn.
    lasts: 1 round
    range: 60
    sight: true
    targets: 1 + 1 per slot
    together: 30
    spares: undead
    choices: [halt, approach, drop, flee, grovel, other]
    do:
      save: wis
      fail:
        until: its-turn-ends
        triggers:
          when: turn-start
          do:
            - choice: halt
              modifiers: &still [{has: [no-actions, hovers]}, {to: speed, percent: 0}]
              until: this-turn-ends
              remind: It neither moves nor acts this turn.
            - {choice: approach, unless: &held [target-grappled, target-restrained], drive: towards}
            - {choice: approach, unless: *held, modifiers: [{has: [no-actions, no-attacks, hovers]}, {to: speed, percent: 0, if: on-map}], until: this-turn-ends, remind: "It goes straight to the caster, and ends its turn within 5 ft."}
            - {choice: approach, unless: *held, source-beyond: 5, end: Command, remind: "It fell short of the caster, so it may still act. Any further move is towards the caster."}
            - {choice: approach, any: *held, end: Command, remind: &stuck "It is held and cannot obey, so the turn is its own."}
            - {choice: drop, modifiers: *still, until: this-turn-ends, remind: "It drops what it holds, and ends its turn."}
            - {choice: flee, unless: *held, use: Dash, takes: action}
            - {choice: flee, unless: *held, drive: away}
            - {choice: flee, unless: *held, modifiers: {has: [flees, no-actions]}, until: this-turn-ends, remind: It spends this turn getting away from the caster.}
            - {choice: flee, any: *held, end: Command, remind: *stuck}
            - {choice: grovel, condition: prone}
            - {choice: grovel, modifiers: [{has: no-actions}, {to: speed, percent: 0}], until: this-turn-ends, remind: It ends its turn.}
            - {choice: other, remind: It obeys the word this turn.}
    reminder: It must understand you, and ignores a word that would harm it.
    why: The bot knows no languages.
  Comprehend Languages:
    level: 1
    school: divination
    class: [bard, sorcerer, warlock, wizard]
    about: You understand any speech that you hear, and any writing that you touch.
    lasts: 1 hour
    targets: self
    reminder: Codes and glyphs stay unread.
    why: It changes no number, so what comes of it is the GM's to say.
  Create or Destroy Water:
    level: 1
    school: transmutation
    class: [cleric, druid]
    about: Makes or unmakes 10 gallons of water for each level of the slot. In a 30-ft cube it may instead bring rain, or clear fog.
    range: 30
    choices: [water, rain, clear fog]
    areas: {clear fog: "30 ft cube, +5 per slot"}
    clears: [Fog Cloud, Cloudkill]
    without-map: If it clears a spell's fog, end that spell with /condition remove.
    reminder: The water needs an open container.
    why: The bot keeps no objects, and only a GM repaints a map.
  Cure Wounds:
    level: 1
    school: evocation
    class: [bard, cleric, druid, paladin, ranger]
    about: Heals one creature by touch.
    spares: [undead, construct]
    range: touch
    do: {heal: 1d8 + 1d8 per slot + mod}
  Detect Evil and Good:
    level: 1
    school: divination
    class: [cleric, paladin]
    about: You sense otherworldly creatures, undead and hallowed ground within 30 ft.
    concentration: true
    lasts: 10 minutes
    targets: self
    reminder: The GM says what is near, and where.
    why: Only the GM knows the answer.
  Detect Magic:
    level: 1
    school: divination
    class: [bard, cleric, druid, paladin, ranger, sorcerer, wizard]
    about: You sense magic within 30 ft, and an action shows its school.
    concentration: true
    lasts: 10 minutes
    targets: self
    reminder: The GM says what is near.
    why: Only the GM knows the answer.
  Detect Poison and Disease:
    level: 1
    school: divination
    class: [cleric, druid, paladin, ranger]
    about: You sense and know poisons and diseases within 30 ft.
    concentration: true
    lasts: 10 minutes
    targets: self
    reminder: The GM says what is near, and where.
    why: Only the GM knows the answer.
  Disguise Self:
    level: 1
    school: illusion
    class: [bard, sorcerer, wizard]
    about: You and your gear look different.
    lasts: 1 hour
    targets: self
    reminder: Touch gives it away, as does Investigation against your spell DC.
    why: It changes no number, so what comes of it is the GM's to say.
  Divine Favor:
    level: 1
    school: evocation
    class: paladin
    about: Your weapon hits deal a d4 of radiant damage more.
    also: Divine Favour
    time: bonus
    concentration: true
    lasts: 1 minute
    targets: self
    do: {modifiers: {to: damage, add: 1d4 radiant, if: weapon}}
  Entangle:
    level: 1
    school: conjuration
    class: druid
    about: Weeds restrain those in a 20-ft square.
    concentration: true
    lasts: 1 minute
    lingers: true
    range: 90
    area: 20 ft square
    targets: area
    do: {save: str, fail: {condition: restrained, escape: dc}}
    zone: {rough: true}
    without-map: The square is difficult terrain.
  Expeditious Retreat:
    level: 1
    school: transmutation
    class: [sorcerer, warlock, wizard]
    about: You may Dash as a bonus action, now and on each turn.
    time: bonus
    concentration: true
    lasts: 10 minutes
    targets: self
    do: [{modifiers: {has: as-bonus, with: Dash}}, {part: first dash, modifiers: {has: dashing}, until: this-turn-ends}]
  Faerie Fire:
    level: 1
    school: evocation
    class: druid
    about: "Outlines those in a 20-ft cube: attacks on them have advantage, and invisibility is no help."
    also: Fairy Fire
    concentration: true
    lasts: 1 minute
    range: 60
    area: 20 ft cube
    targets: area
    do: {save: dex, fail: {modifiers: [{to: attacked, mode: advantage, unless: [target-blinded, obscured, hiding]}, {has: revealed}]}}
  False Life:
    level: 1
    school: necromancy
    class: [sorcerer, wizard]
    about: Temporary hit points for an hour.
    lasts: 1 hour
    targets: self
    do:
      - temp-hp: 1d4 + 4 + 5 per slot
      - triggers: {when: end, do: {end: temp-hp}}
  Feather Fall:
    level: 1
    school: transmutation
    class: [bard, sorcerer, wizard]
    about: Five falling creatures drift down at 60 ft a round.
    time: reaction
    lasts: 1 minute
    range: 60
    targets: 5
    when: [fall, ally-falls]
    do: {modifiers: {to: fall, percent: 0}, ends: landing}
    without-map: They take no damage if they land while it lasts.
  Floating Disk:
    level: 1
    school: conjuration
    class: wizard
    about: A disk of force follows you, carrying 500 lb.
    also: Tenser's Floating Disk
    lasts: 1 hour
    range: 30
    sight-of-place: true
    reminder: It ends if it is overloaded, or left 100 ft behind.
    why: The bot keeps no objects, and only a GM repaints a map.
  Fog Cloud:
    level: 1
    school: conjuration
    class: [druid, ranger, sorcerer, wizard]
    about: Fog fills a 20-ft radius, and 20 ft more for each higher slot.
    concentration: true
    lasts: 1 hour
    lingers: true
    range: 120
    area: 20 ft sphere, round corners, +20 per slot
    zone: {fog: true}
    without-map: "It is heavily obscured: those inside cannot see or be seen."
    reminder: Wind clears it.
    why: The bot keeps no weather.
  Goodberry:
    level: 1
    school: transmutation
    class: [druid, ranger]
    about: Ten berries that each heal 1 hit point. Cast it again to eat one.
    lasts: 24 hours
    dispel-proof: true
    range: touch
    again: {far: true, uses: 10}
    do: {heal: 1}
    reminder: Whoever eats one spends the time. Cast it again with the eater as the target.
    why: The bot does not know who carries the berries.
  Grease:
    level: 1
    school: conjuration
    class: wizard
    about: A slick 10-ft square that knocks creatures down.
    lasts: 1 minute
    range: 60
    area: 10 ft square
    targets: area
    again: {time: free}
    do: {save: dex, fail: {condition: prone}}
    zone: {when: [appears, enters, turn-end], rough: true}
    without-map: It is difficult terrain. Cast it again, for nothing, on whoever enters it or ends a turn there.
  Guiding Bolt:
    level: 1
    school: evocation
    class: cleric
    about: A radiant spell attack that gives the next attack on its target advantage.
    lasts: 1 round
    range: 120
    do:
      attack: ranged
      damage: 4d6 + 1d6 per slot radiant
      hit: {modifiers: {to: attacked, mode: advantage, once: use}, until: my-turn-ends}
  Healing Word:
    level: 1
    school: evocation
    class: [bard, cleric, druid]
    about: Heals one creature within 60 ft.
    time: bonus
    spares: [undead, construct]
    range: 60
    sight: true
    do: {heal: 1d4 + 1d4 per slot + mod}
  Hellish Rebuke:
    level: 1
    school: evocation
    class: warlock
    about: Fire engulfs whoever has just hurt you.
    time: reaction
    range: 60
    sight: true
    when: damaged
    do: {save: dex, damage: 2d10 + 1d10 per slot fire, half: true}
  Heroism:
    level: 1
    school: enchantment
    class: [bard, paladin]
    about: An ally cannot be frightened, and gains temporary hit points as each of its turns starts.
    concentration: true
    lasts: 1 minute
    range: touch
    targets: 1 + 1 per slot
    do:
      modifiers: {prevents: frightened, suppresses: frightened}
      triggers:
        - {when: turn-start, do: {temp-hp: mod}}
        - {when: end, do: {end: temp-hp}}
  Hideous Laughter:
    level: 1
    school: enchantment
    class: [bard, wizard]
    about: The target falls down helpless with laughter. It saves again each turn, and with advantage when hurt.
    also: [Tasha's Hideous Laughter, laughing]
    concentration: true
    lasts: 1 minute
    range: 30
    sight: true
    do:
      int-above: 4
      save: wis
      fail:
        condition: [prone, incapacitated]
        repeat: turn-end
        modifiers: {has: no-standing}
        triggers: {when: damaged, do: {who: self, save: wis, mode: advantage, pass: {end: Hideous Laughter}}}
  Hunter's Mark:
    level: 1
    school: divination
    class: ranger
    about: Your weapon hits on the marked foe deal a d6 more. Cast it again to move the mark when that foe drops.
    time: bonus
    concentration: true
    lasts: 1 hour
    longer: {3: 8 hours, 5: 24 hours}
    hostile: true
    range: 90
    sight: true
    again: {time: bonus, moves: true, after-drop: true, later: true}
    do: {modifiers: {to: damaged, add: 1d6, if: [source, weapon]}}
    reminder: You have advantage on Perception and Survival checks to find it.
    why: The bot does not know what a check is for.
  Identify:
    level: 1
    school: divination
    class: [bard, wizard]
    about: Reveals an item's magic, or the spells on a creature.
    time: slow
    range: touch
    reminder: The GM says what you learn.
    why: Only the GM knows the answer.
  Illusory Script:
    level: 1
    school: illusion
    class: [bard, warlock, wizard]
    about: Writing that only those you choose can read.
    time: slow
    lasts: 10 days
    range: touch
    reminder: Truesight reads it too.
    why: It changes no number, so what comes of it is the GM's to say.
  Inflict Wounds:
    level: 1
    school: necromancy
    class: cleric
    about: A touch that deals necrotic damage.
    range: touch
    do: {attack: melee, damage: 3d10 + 1d10 per slot necrotic}
  Jump:
    level: 1
    school: transmutation
    class: [druid, ranger, sorcerer, wizard]
    about: A creature leaps three times as far.
    lasts: 1 minute
    range: touch
    do: {modifiers: {to: jump, percent: 300}}
  Longstrider:
    level: 1
    school: transmutation
    class: [bard, druid, ranger, wizard]
    about: A creature's speed rises by 10 ft.
    lasts: 1 hour
    range: touch
    targets: 1 + 1 per slot
    do: {modifiers: {to: speed, add: 10}}
  Mage Armor:
    level: 1
    school: abjuration
    class: [sorcerer, wizard]
    about: A creature without armour gains natural armour 3, until it puts any on.
    lasts: 8 hours
    only: {unless: target-armoured}
    range: touch
    do: {modifiers: {to: natural-armour, least: 3, unless: armoured}, ends: armour}
  Magic Missile:
    level: 1
    school: evocation
    class: [sorcerer, wizard]
    about: Darts of force that never miss.
    range: 120
    sight: true
    do: {damage: 1d4 + 1 force, times: 3 + 1 per slot}
  Protection from Evil and Good:
    level: 1
    school: abjuration
    class: [cleric, paladin, warlock, wizard]
    about: Otherworldly creatures and undead attack the target at disadvantage, and cannot charm or frighten it.
    concentration: true
    lasts: 10 minutes
    range: touch
    do:
      modifiers:
        - {to: attacked, mode: disadvantage, any: &unearthly [aberration, celestial, elemental, fey, fiend, undead]}
        - {prevents: [charmed, frightened], any: *unearthly}
        - {blocks: [Magic Jar, Possession]}
        - {to: save, mode: advantage, if: [against-charmed, charmed], any: *unearthly}
        - {to: save, mode: advantage, if: [against-frightened, frightened], any: *unearthly}
  Purify Food and Drink:
    level: 1
    school: transmutation
    class: [cleric, druid, paladin]
    about: Cleanses food and drink in a 5-ft radius of poison and disease.
    range: 10
    reminder: Magical fare is not affected.
    why: The bot keeps no objects, and only a GM repaints a map.
  Sanctuary:
    level: 1
    school: abjuration
    class: cleric
    about: Whoever attacks the target, or aims a harmful spell at it, must first make a WIS save. It ends if the target attacks or casts at a foe.
    time: bonus
    lasts: 1 minute
    range: 30
    do:
      ends: [attack, hostile-cast]
      triggers:
        - {when: attacked, do: &turned {save: wis, fail: [{avoid: true}, {remind: It may choose another target instead.}]}}
        - {when: targeted, if: harmful, do: *turned}
  Shield:
    level: 1
    school: abjuration
    class: [sorcerer, wizard]
    about: +5 to every layer until your next turn, and no Magic Missile gets through.
    time: reaction
    lasts: 1 round
    when: [attacked, targeted]
    usual: true
    targets: self
    do:
      who: self
      modifiers: [{to: ac, add: 5}, {blocks: Magic Missile}]
      until: my-turn-starts
  Shield of Faith:
    level: 1
    school: abjuration
    class: [cleric, paladin]
    about: +2 to every layer of one creature's defence.
    time: bonus
    concentration: true
    lasts: 10 minutes
    range: 60
    do: {modifiers: {to: ac, add: 2}}
  Silent Image:
    level: 1
    school: illusion
    class: [bard, sorcerer, wizard]
    about: A moving image without sound, within a 15-ft cube. Cast it again to move it.
    concentration: true
    lasts: 10 minutes
    range: 60
    again: {}
    reminder: Touch gives it away, as does Investigation against your spell DC.
    why: It changes no number, so what comes of it is the GM's to say.
  Sleep:
    level: 1
    school: enchantment
    class: [bard, sorcerer, wizard]
    about: The weakest in a 20-ft radius fall asleep, up to 5d8 hit points' worth. Damage or another's Rescue wakes them.
    also: asleep
    lasts: 1 minute
    range: 90
    area: 20 ft sphere
    targets: area
    spares: undead
    spares-immune: charmed
    do: {pool: 5d8 + 2d8 per slot, fail: {condition: unconscious, ends: [damage, rescue]}}
  Speak with Animals:
    level: 1
    school: divination
    class: [bard, druid, ranger]
    about: You can talk with beasts.
    lasts: 10 minutes
    targets: self
    reminder: The GM says what they know, and what they will do.
    why: Only the GM knows the answer.
  Thunderwave:
    level: 1
    school: evocation
    class: [bard, druid, sorcerer, wizard]
    about: A 15-ft cube of thunder that pushes creatures away.
    area: 15 ft cube from self
    targets: area
    do: {save: con, damage: 2d8 + 1d8 per slot thunder, half: true, fail: {push: 10}}
