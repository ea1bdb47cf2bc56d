# The SRD's spells of level 3.
spells:
  Beacon of Hope:
    level: 3
    school: abjuration
    class: cleric
    about: Allies have advantage on WIS and death saves, and healing on them counts at its highest.
    concentration: true
    lasts: 1 minute
    area: 30 ft aura, allies only
    targets: area
    do: {modifiers: [{to: save, mode: advantage, any: [wis, death]}, {has: most-healed}]}
  Bestow Curse:
    level: 3
    affliction: curse
    school: necromancy
    class: [bard, cleric, wizard]
    about: "A curse: more harm from you, poor aim at you, wasted turns, or disadvantage with one ability."
    concentration: true
    lasts: 1 minute
    longer: {4: 10 minutes, 5: 8 hours, 7: 24 hours, 9: until ended}
    settles-at: 5
    range: touch
    choices: [damage, attacks, actions, strength, dexterity, constitution, intelligence, wisdom, charisma]
    do:
      save: wis
      fail:
        - choice: damage
          modifiers:
            - {to: damaged, add: 1d8 necrotic, if: source, unless: spell}
            - {to: damaged, add: 1d8 necrotic, if: [source, spell]}
        - {choice: attacks, modifiers: {to: attack, mode: disadvantage, if: source}}
        - choice: actions
          triggers:
            when: turn-start
            do:
              save: wis
              fail: {takes: action, remind: It wastes its action this turn.}
        - {choice: strength, modifiers: {to: [save, check], mode: disadvantage, if: str}}
        - {choice: dexterity, modifiers: {to: [save, check], mode: disadvantage, if: dex}}
        - {choice: constitution, modifiers: {to: [save, check], mode: disadvantage, if: con}}
        - {choice: intelligence, modifiers: {to: [save, check], mode: disadvantage, if: int}}
        - {choice: wisdom, modifiers: {to: [save, check], mode: disadvantage, if: wis}}
        - {choice: charisma, modifiers: {to: [save, check], mode: disadvantage, if: cha}}
  Blink:
    level: 3
    school: transmutation
    class: [sorcerer, wizard]
    about: After each of your turns, an 11 or more on a d20 hides you in the Ethereal Plane until your next.
    also: blinking
    lasts: 1 minute
    targets: self
    do:
      triggers:
        - when: turn-end
          do:
            roll: 1d20
            table:
              11:
                as: Ethereal
                modifiers: [{immune: all, has: absent}, {blocks-up-to: 9}]
                until: its-turn-starts
                triggers:
                  when: end
                  do:
                    if: on-map
                    as: Blinking Back
                    lasts: 1 round
                    triggers: {when: turn-start, once: use, do: {move-feet: 10, unprovoked: true}}
                remind: "Nothing on this plane can reach it until its next turn, when it may return up to 10 ft away."
        - {when: end, do: {end: Ethereal}}
  Call Lightning:
    level: 3
    school: conjuration
    class: druid
    about: A storm cloud from which you call a bolt, 5 ft in radius, on each turn.
    concentration: true
    lasts: 10 minutes
    range: 120
    sight-of-place: true
    area: 5 ft sphere
    targets: area
    choices: [calm, stormy]
    again: {}
    do:
      - {choice: calm, save: dex, damage: 3d10 + 1d10 per slot lightning, half: true}
      - {choice: stormy, save: dex, damage: 4d10 + 1d10 per slot lightning, half: true}
    reminder: It needs room overhead for a cloud 60 ft in radius.
    why: The map has no ceilings.
  Clairvoyance:
    level: 3
    school: divination
    class: [bard, cleric, sorcerer, wizard]
    about: You see or hear through an invisible sensor within a mile.
    time: slow
    concentration: true
    lasts: 10 minutes
    range: 5280
    reminder: The GM says what it finds.
    why: Only the GM knows the answer.
  Counterspell:
    level: 3
    school: abjuration
    class: [sorcerer, warlock, wizard]
    about: "Stops a spell as it is cast: outright up to the slot's level, and by a check above it."
    time: reaction
    range: 60
    sight: true
    when: foe-casts
    do: {counter: true}
    without-map: It needs the caster in sight, within 60 ft.
  Create Food and Water:
    level: 3
    school: conjuration
    class: [cleric, druid, paladin]
    about: A day's plain food and water for fifteen.
    range: 30
    reminder: The food spoils after a day.
    why: The bot keeps no objects, and only a GM repaints a map.
  Daylight:
    level: 3
    school: evocation
    class: [cleric, druid, paladin, ranger, sorcerer]
    about: Bright light fills a 60-ft radius.
    lasts: 1 hour
    lingers: true
    range: 60
    area: 60 ft sphere
    zone: {}
    clears: Darkness
    clears-up-to: 3
    reminder: It dispels darkness from spells of level 3 or lower.
    why: Light is the table's to say.
  Dispel Magic:
    level: 3
    school: abjuration
    class: [bard, cleric, druid, paladin, sorcerer, warlock, wizard]
    about: "Ends the spells on a creature, those that it keeps up elsewhere, or the one on a square: outright up to the slot's level, and by a check above it."
    range: 120
    choices: [on it, kept up by it]
    do: [{choice: on it, dispel: true}, {choice: kept up by it, dispel: true, afar: true}]
  Fear:
    level: 3
    school: illusion
    class: [bard, sorcerer, warlock, wizard]
    about: Those in a 30-ft cone drop what they hold, and flee.
    concentration: true
    lasts: 1 minute
    area: 30 ft cone
    targets: area
    do:
      save: wis
      fail:
        condition: frightened
        modifiers: {has: flees}
        triggers:
          - {when: turn-start, do: {use: Dash, takes: action, unless: [grappled, restrained], remind: It must run from the caster.}}
          - {when: turn-end, do: {if: source-unseen, save: wis, pass: {end: Fear}}}
        remind: Those who fail drop what they hold.
    without-map: One that ends its turn out of your sight may make a WIS save to end this.
  Fireball:
    level: 3
    school: evocation
    class: [sorcerer, wizard]
    about: A burst of fire, 20 ft in radius.
    range: 150
    area: 20 ft sphere, round corners
    targets: area
    do: {save: dex, damage: 8d6 + 1d6 per slot fire, half: true}
  Fly:
    level: 3
    school: transmutation
    class: [sorcerer, warlock, wizard]
    about: A creature flies at 60 ft.
    concentration: true
    lasts: 10 minutes
    range: touch
    targets: 1 + 1 per slot
    do:
      modifiers: {to: fly, least: 60}
      triggers: {when: end, do: {unless: on-map, remind: It falls if it is still aloft.}}
  Gaseous Form:
    level: 3
    school: transmutation
    class: [sorcerer, warlock, wizard]
    about: "A creature becomes mist: it drifts at 10 ft, resists nonmagical damage, and has advantage on STR, DEX and CON saves."
    concentration: true
    lasts: 1 hour
    range: touch
    only: {lacks: incorporeal}
    do:
      triggers: {when: dropped, do: {end: Gaseous Form}}
      modifiers:
        - {resist: all, unless: magic}
        - {to: save, mode: advantage, any: [str, dex, con]}
        - {to: speed, percent: 0, least: 10}
        - {to: speed, percent: 0, least: 20, under: Longstrider}
        - {to: fly, least: 10}
        - {has: [no-spells, no-attacks, no-items, hovers, passes-foes, amorphous]}
    reminder: It slips through cracks, but cannot talk or handle things. It may share another's space, though the map keeps it beside that. Bonuses to speed, but for Longstrider's, may be left out.
    why: The bot does not police what a creature does with its turn.
  Glyph of Warding:
    level: 3
    school: abjuration
    class: [bard, cleric, wizard]
    about: A hidden glyph that explodes in a 20-ft radius, or holds a spell. Cast it again when it is set off.
    time: slow
    lasts: until ended
    range: touch
    area: 20 ft sphere, round corners
    targets: area
    choices: [fire, acid, cold, lightning, thunder]
    again: {time: free, uses: 1}
    do: {save: dex, damage: 5d8 + 1d8 per slot choice, half: true}
    zone: {when: used}
    reminder: Say what sets it off. If it holds a spell instead, cast that then with free:true, and it needs no concentration.
    why: What sets it off is the table's to say.
  Haste:
    level: 3
    school: transmutation
    class: [sorcerer, wizard]
    about: Double speed, +2 to defence, advantage on DEX saves and one more action. A lost turn follows it.
    also: [hasted, hastened]
    concentration: true
    lasts: 1 minute
    range: 30
    sight: true
    do:
      modifiers:
        - {to: speed, percent: 200}
        - {to: ac, add: 2}
        - {to: save, mode: advantage, if: dex}
        - {to: attacks, add: 1}
        - {has: hastened}
      triggers:
        when: end
        do:
          as: Lethargy
          modifiers: [{to: speed, percent: 0}, {has: no-actions}]
          until: its-turn-ends
          remind: It cannot move or act until after its next turn.
    reminder: The further action is one weapon attack, Dash, Disengage, Hide or Use an Object.
    why: The bot does not police what a creature does with its turn.
  Hypnotic Pattern:
    level: 3
    school: illusion
    class: [bard, sorcerer, warlock, wizard]
    about: Those in a 30-ft cube stand entranced, until damage or another's Rescue wakes them.
    also: hypnotised
    concentration: true
    lasts: 1 minute
    range: 120
    area: 30 ft cube
    targets: area
    spares-immune: [charmed, blinded] # those that cannot be blinded have no eyes
    only: {unobscured: true}
    do:
      - unless: [target-blinded, target-unconscious]
        save: wis
        fail: {condition: [charmed, incapacitated], modifiers: {to: speed, percent: 0}, ends: [damage, rescue]}
      - {any: [target-blinded, target-unconscious], remind: A creature that cannot see is not affected.}
  Lightning Bolt:
    level: 3
    school: evocation
    class: [sorcerer, wizard]
    about: A line of lightning, 100 ft long.
    area: 100 by 5 ft line
    targets: area
    do: {save: dex, damage: 8d6 + 1d6 per slot lightning, half: true}
  Magic Circle:
    level: 3
    school: abjuration
    class: [cleric, paladin, warlock, wizard]
    about: Creatures of one kind attack those inside a 10-ft radius at disadvantage, and cannot charm or frighten them. Reversed, it holds them in, and shelters those outside.
    time: slow
    lasts: 1 hour
    longer: {4: 2 hours, 5: 3 hours, 6: 4 hours, 7: 5 hours, 8: 6 hours, 9: 7 hours}
    range: 10
    sight-of-place: true
    area: 10 ft cylinder, 20 ft high, barred
    targets: area
    choices: [all, celestial, elemental, fey, fiend, undead, reversed]
    do:
      - choice: all
        modifiers: &sheltered
          - {to: attacked, mode: disadvantage, any: &warded [celestial, elemental, fey, fiend, undead]}
          - {prevents: &swayed [charmed, frightened], any: *warded}
          - &unhaunted {blocks: [Magic Jar, Possession]}
      - {choice: celestial, modifiers: [{to: attacked, mode: disadvantage, if: celestial}, {prevents: *swayed, if: celestial}, &unpossessed {blocks: Magic Jar}]}
      - {choice: elemental, modifiers: [{to: attacked, mode: disadvantage, if: elemental}, {prevents: *swayed, if: elemental}, *unpossessed]}
      - {choice: fey, modifiers: [{to: attacked, mode: disadvantage, if: fey}, {prevents: *swayed, if: fey}, *unpossessed]}
      - {choice: fiend, modifiers: [{to: attacked, mode: disadvantage, if: fiend}, {prevents: *swayed, if: fiend}, *unpossessed]}
      - {choice: undead, modifiers: [{to: attacked, mode: disadvantage, if: undead}, {prevents: *swayed, if: undead}, *unhaunted]}
      - {choice: reversed, modifiers: *sheltered}
    zone: {when: inside, solid: true, teleport-save: cha, reversed-with: reversed}
    without-map: They cannot cross it, save by teleporting after a CHA save. Use /condition remove on whoever leaves its shelter.
    reminder: It takes one kind or all five, and all five if reversed. For any other set, the GM lets the rest through.
    why: A casting takes one choice.
  Major Image:
    level: 3
    school: illusion
    class: [bard, sorcerer, warlock, wizard]
    about: A moving illusion with sound, smell and warmth, within a 20-ft cube. Cast it again to move it.
    concentration: true
    lasts: 10 minutes
    longer: {6: until ended}
    settles-at: 6
    range: 120
    sight-of-place: true
    again: {}
    reminder: Touch gives it away, as does Investigation against your spell DC.
    why: It changes no number, so what comes of it is the GM's to say.
  Mass Healing Word:
    level: 3
    school: evocation
    class: cleric
    about: Heals six creatures within 60 ft.
    time: bonus
    range: 60
    sight: true
    targets: 6
    spares: [undead, construct]
    do: {heal: 1d4 + 1d4 per slot + mod}
  Meld Into Stone:
    level: 3
    school: transmutation
    class: cleric
    about: You hide inside stone.
    lasts: 8 hours
    range: touch
    targets: self
    toggle: true
    do:
      modifiers:
        - {immune: all, has: absent}
        - {blocks-up-to: 9}
        - {to: speed, percent: 0}
        - {to: check, mode: disadvantage, if: perception}
    reminder: Cast it again to step out. If the stone is reshaped, do that first, and fall prone for 6d6 bludgeoning, or for 50 if it is destroyed.
    why: The bot keeps no objects, and only a GM repaints a map.
  Nondetection:
    level: 3
    school: abjuration
    class: [bard, ranger, wizard]
    about: Hides a creature, place or object from divination.
    lasts: 8 hours
    range: touch
    do: {modifiers: {blocks: divination}}
    reminder: No scrying sensor perceives it. Its own divinations with a range of self still work.
    why: It changes no number, so what comes of it is the GM's to say.
  Plant Growth:
    level: 3
    school: transmutation
    class: [bard, druid, ranger]
    about: Plants choke a 100-ft radius, or enrich the land for a year.
    range: 150
    area: 100 ft cylinder, 5 ft high
    zone: {thick: true}
    without-map: Each foot moved through them costs 4.
    reminder: The map fills the whole radius. Where no plants grow, or you leave a gap, a GM moves creatures with /map place.
    why: The bot does not know where plants grow.
  Protection From Energy:
    level: 3
    school: abjuration
    class: [cleric, druid, ranger, sorcerer, wizard]
    about: A creature resists acid, cold, fire, lightning or thunder.
    concentration: true
    lasts: 1 hour
    range: touch
    choices: [fire, acid, cold, lightning, thunder]
    do: {modifiers: {resist: choice}}
  Remove Curse:
    level: 3
    school: abjuration
    class: [cleric, paladin, warlock, wizard]
    about: Lifts every curse from a creature.
    range: touch
    do: {end: [curse, Geas]}
    reminder: A cursed item only loses its attunement.
    why: The bot does not know which items are cursed.
  Revivify:
    level: 3
    school: conjuration
    class: [cleric, paladin]
    about: Brings back a creature that died within the last minute, with 1 hit point.
    range: touch
    targets: other
    do: {revive: 1}
    reminder: It fails on one who has been dead for over a minute.
    why: The bot does not keep the time of a death.
  Sending:
    level: 3
    school: evocation
    class: [bard, cleric, wizard]
    about: Sends 25 words to anyone you know, who may answer.
    reminder: To another plane, it fails one time in twenty.
    why: It changes no number, so what comes of it is the GM's to say.
  Sleet Storm:
    level: 3
    school: conjuration
    class: [druid, sorcerer, wizard]
    about: Sleet in a 40-ft radius knocks creatures down, and breaks concentration.
    concentration: true
    lasts: 1 minute
    range: 150
    area: 40 ft cylinder, 20 ft high
    targets: area
    again: {time: free}
    do:
      - {save: dex, fail: {condition: prone}}
      - {if: target-burning, end: burning}
      - {if: target-concentrating, save: con, fail: {end: concentrating}}
    zone: {when: [enters, turn-start], rough: true, fog: true, inside: {if: target-burning, end: burning}}
    without-map: It is difficult terrain, and heavily obscured. Cast it again, for nothing, on whoever enters it or starts a later turn there.
  Slow:
    level: 3
    school: transmutation
    class: [sorcerer, wizard]
    about: Six foes have half speed, −2 to defence and DEX saves, one attack and no reactions, until they make a WIS save.
    also: slowed
    concentration: true
    lasts: 1 minute
    range: 120
    area: 40 ft cube, foes only
    targets: 6
    do:
      save: wis
      fail:
        repeat: turn-end
        modifiers:
          - {to: speed, percent: 50}
          - {to: ac, add: -2}
          - {to: save, add: -2, if: dex}
          - {has: [one-attack, action-or-bonus, no-reactions, delays-spells]}
  Speak with Dead:
    level: 3
    school: necromancy
    class: [bard, cleric]
    about: A corpse answers five questions.
    lasts: 10 minutes
    range: 10
    reminder: It knows only what it knew in life, and may lie to an enemy.
    why: Only the GM knows the answer.
  Speak with Plants:
    level: 3
    school: transmutation
    class: [bard, druid, ranger]
    about: Plants within 30 ft talk with you, and clear or block the way.
    lasts: 10 minutes
    targets: self
    reminder: The GM says what they know, and what they will do. Where they grow, they can make or clear difficult terrain, which a GM marks with /map paint. Entangle's weeds can be told to let a creature go.
    why: Only the GM knows the answer.
  Spirit Guardians:
    level: 3
    school: conjuration
    class: cleric
    about: Spirits within 15 ft of you wound foes, and halve their speed.
    concentration: true
    lasts: 10 minutes
    area: 15 ft aura, foes only
    targets: area
    choices: [radiant, necrotic]
    again: {time: free}
    do:
      - &guarded {save: wis, damage: 3d8 + 1d8 per slot choice, half: true}
      - {unless: on-map, part: main, modifiers: &hampered {to: speed, percent: 50}, until: its-turn-passes}
    zone: {when: [enters, turn-start], do: *guarded, inside: {part: main, modifiers: *hampered}}
    without-map: Cast it again, for nothing, on whoever comes within 15 ft or starts a later turn there.
    reminder: One that leaves has its whole speed again, so move it out, and then on.
    why: A move is priced at the speed with which it begins.
  Stinking Cloud:
    level: 3
    school: conjuration
    class: [bard, sorcerer, wizard]
    about: Gas in a 20-ft radius costs creatures their action.
    concentration: true
    lasts: 1 minute
    range: 90
    area: 20 ft sphere, round corners
    targets: area
    spares-immune: poisoned
    again: {time: free}
    do:
      save: con
      fail:
        - {as: Retching, until: its-turn-passes, triggers: {when: turn-start, do: &retch {takes: action, remind: It spends its action retching.}}}
        - *retch
    zone: {when: turn-start, wholly: true, fog: true}
    without-map: It is heavily obscured. Cast it again, for nothing, on whoever starts a turn in it.
    reminder: Wind clears it. It does nothing to one that does not breathe.
    why: The bot keeps no weather.
  Tiny Hut:
    level: 3
    school: evocation
    class: [bard, wizard]
    about: A dome, 10 ft in radius, shelters you and up to nine others who are in it.
    also: Leomund's Tiny Hut
    time: slow
    lasts: 8 hours
    targets: self
    area: 10 ft aura
    tether: 10
    zone: {stays: true, solid: true, seals: true, wards: 9}
    without-map: Nothing else passes through it, spells included. It ends if you leave.
    reminder: It fails if a Large creature, or a tenth guest, is in it as it is cast. Nobody outside sees in, though the map shows all. The map lets a breath weapon in, so name only the targets outside.
    why: It is for outside a fight.
  Tongues:
    level: 3
    school: divination
    class: [bard, cleric, sorcerer, warlock, wizard]
    about: A creature understands all speech, and is understood.
    lasts: 1 hour
    range: touch
    reminder: Its hearer must know some language.
    why: It changes no number, so what comes of it is the GM's to say.
  Vampiric Touch:
    level: 3
    school: necromancy
    class: [warlock, wizard]
    about: A touch that heals you by half the damage that it deals. Cast it again each turn.
    concentration: true
    lasts: 1 minute
    range: touch
    again: {}
    do: {attack: melee, damage: 3d6 + 1d6 per slot necrotic, hit: {who: self, heal: half dealt, of: necrotic}}
  Water Breathing:
    level: 3
    school: transmutation
    class: [druid, ranger, sorcerer, wizard]
    about: Ten creatures breathe underwater.
    lasts: 24 hours
    range: 30
    sight: true
    targets: 10
    reminder: They can still breathe air.
    why: It changes no number, so what comes of it is the GM's to say.
  Water Walk:
    level: 3
    school: transmutation
    class: [cleric, druid, ranger, sorcerer]
    about: Ten creatures walk on liquid.
    lasts: 1 hour
    range: 30
    sight: true
    targets: 10
    do: {modifiers: {has: walks-on-water}}
    reminder: Any that are submerged rise 60 ft a round.
    why: The map has no depths.
  Wind Wall:
    level: 3
    school: evocation
    class: [druid, ranger]
    about: A 50-ft wall of wind that batters those in it as it rises.
    concentration: true
    lasts: 1 minute
    lingers: true
    range: 120
    area: 50 ft wall, 15 ft high
    targets: area
    do: {save: str, damage: 3d8 bludgeoning, half: true}
    zone: {deflects: true}
    without-map: Arrows and bolts through it miss, and Small fliers cannot pass.
    reminder: It keeps fog, smoke and gas at bay, though the map draws a cloud across it. It may bend, though the map draws it straight.
    why: The bot keeps no weather.
