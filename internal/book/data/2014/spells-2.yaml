# The SRD's spells of level 2.
spells:
  Acid Arrow:
    level: 2
    school: evocation
    class: wizard
    about: An arrow of acid that burns again after its target's next turn, and splashes for half on a miss.
    also: Melf's Acid Arrow
    range: 90
    do:
      attack: ranged
      damage: 4d4 + 1d4 per slot acid
      hit: {triggers: {when: turn-end, once: use, do: {damage: 2d4 + 1d4 per slot acid}}}
      miss: {damage: 4d4 + 1d4 per slot acid, half: true}
  Aid:
    level: 2
    school: abjuration
    class: [cleric, paladin]
    about: Three allies gain 5 hit points and as much maximum, and 5 more for each higher slot. At its end, the bot takes only those above the old maximum.
    lasts: 8 hours
    range: 30
    targets: 3
    do: {max-hp: 5 + 5 per slot}
  Alter Self:
    level: 2
    school: transmutation
    class: [sorcerer, wizard]
    about: You grow gills, take a new face, or grow magical natural weapons. Cast it again to change.
    concentration: true
    lasts: 1 hour
    targets: self
    choices: [appearance, aquatic, natural weapons, claws, fangs]
    again: {moves: true}
    do:
      - {choice: appearance, remind: "Your looks and voice change, but not your size or shape."}
      - {choice: aquatic, modifiers: {has: swims}, remind: "You breathe water, and swim at your walking speed."}
      - choice: natural weapons
        modifiers:
          - &grown {to: weapon-die, least: 1d6, if: unarmed}
          - &keen {to: [attack, damage], add: 1, if: unarmed}
          - &magical {has: magic-weapons, if: unarmed}
      - {choice: claws, modifiers: [*grown, *keen, *magical, {to: damage, turns: bludgeoning, into: slashing, if: unarmed}]}
      - {choice: fangs, modifiers: [*grown, *keen, *magical, {to: damage, turns: bludgeoning, into: piercing, if: unarmed}]}
  Animal Messenger:
    level: 2
    school: enchantment
    class: [bard, druid, ranger]
    about: A Tiny beast carries 25 words to someone you describe.
    lasts: 24 hours
    longer: {3: 3 days, 4: 5 days, 5: 7 days, 6: 9 days, 7: 11 days, 8: 13 days, 9: 15 days}
    range: 30
    sight: true
    affects: beast
    do: {size: tiny, mark: true}
    reminder: It covers 50 miles a day on the wing, or 25 on foot.
    why: It changes no number, so what comes of it is the GM's to say.
  Arcane Lock:
    level: 2
    school: abjuration
    class: wizard
    about: Locks a door or chest against all but those you name.
    range: touch
    reminder: The DC to force or pick it rises by 10, until it is dispelled.
    why: The bot keeps no objects, and only a GM repaints a map.
  Arcanist's Magic Aura:
    level: 2
    school: illusion
    class: wizard
    about: Magic takes a willing creature for one of another type, or misreads an object.
    also: [Nystul's Magic Aura, Magic Aura]
    lasts: 24 hours
    range: touch
    choices:
      [false aura, aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze,
      plant, undead]
    do: {modifiers: {has: masked}}
    reminder: The GM says what a false aura shows.
    why: It changes no number, so what comes of it is the GM's to say.
  Augury:
    level: 2
    school: divination
    class: cleric
    about: An omen about something that you plan in the next half hour.
    time: slow
    targets: self
    reminder: The GM answers weal, woe, both or neither. Each further casting before a long rest is less sure.
    why: Only the GM knows the answer.
  Barkskin:
    level: 2
    school: transmutation
    class: [druid, ranger]
    about: A creature's skin works as natural armour 6, if that is better than what it wears.
    concentration: true
    lasts: 1 hour
    range: touch
    do: {modifiers: {to: ac, least: 16}}
  Blindness/Deafness:
    level: 2
    school: necromancy
    class: [bard, cleric, sorcerer, wizard]
    about: Blinds or deafens a foe, until it makes a CON save.
    also: [Blindness, Deafness]
    lasts: 1 minute
    range: 30
    sight: true
    targets: 1 + 1 per slot
    choices: [blinded, deafened]
    choice-each: true
    do:
      save: con
      fail:
        - {choice: blinded, condition: blinded, repeat: turn-end}
        - {choice: deafened, condition: deafened, repeat: turn-end}
  Blur:
    level: 2
    school: illusion
    class: [sorcerer, wizard]
    about: Attacks on you have disadvantage.
    also: blurred
    concentration: true
    lasts: 1 minute
    targets: self
    do: {modifiers: {to: attacked, mode: disadvantage, unless: true-sighted}}
    without-map: Blindsight and truesight ignore it, and are taken to be within their range.
  Branding Smite:
    level: 2
    school: evocation
    class: paladin
    about: Your next weapon hit deals radiant damage too, and its target cannot be invisible.
    time: bonus
    concentration: true
    lasts: 1 minute
    targets: self
    do:
      modifiers: {to: damage, add: 2d6 + 1d6 per slot radiant, if: weapon, once: use}
      triggers: {when: hit, if: weapon, do: {part: glow, modifiers: {has: revealed}}}
  Calm Emotions:
    level: 2
    school: enchantment
    class: [bard, cleric]
    about: Humanoids in a 20-ft radius are freed from charm and fear for a while, or lose their hostility.
    concentration: true
    lasts: 1 minute
    range: 60
    area: 20 ft sphere
    targets: area
    affects: humanoid
    choices: [soothe, pacify]
    choice-each: true
    do:
      save: cha
      willing: true
      fail:
        - {choice: soothe, modifiers: {suppresses: [charmed, frightened]}}
        - choice: pacify
          ends: [damage, my-side-harms]
          triggers: {when: attacked, do: {who: self, end: Calm Emotions}}
          remind: Those who fail are indifferent. Use /condition remove on one that sees a friend harmed.
  Continual Flame:
    level: 2
    school: evocation
    class: [cleric, wizard]
    about: An object burns like a torch for ever, without heat.
    range: touch
    reminder: It can be covered, but not put out.
    why: The bot keeps no objects, and only a GM repaints a map.
  Darkness:
    level: 2
    school: evocation
    class: [sorcerer, warlock, wizard]
    about: Magical darkness fills a 15-ft radius.
    concentration: true
    lasts: 10 minutes
    lingers: true
    range: 60
    area: 15 ft sphere, round corners
    choices: [placed, carried]
    areas: {carried: 15 ft aura}
    zone: {dark: true}
    clears: [Moonbeam, Flaming Sphere, Faerie Fire, Flame Blade, Light, Dancing Lights, Produce Flame, Continual Flame]
    clears-up-to: 2
    without-map: Nobody sees into or through it, even with darkvision. Give mode on attacks that this changes.
    reminder: It dispels light from spells of level 2 or lower.
    why: Light is the table's to say.
  Darkvision:
    level: 2
    school: transmutation
    class: [druid, ranger, sorcerer, wizard]
    about: A creature sees in the dark.
    lasts: 8 hours
    range: touch
    reminder: Its darkvision reaches 60 ft.
    why: The bot does not know who can see or hear whom.
  Detect Thoughts:
    level: 2
    school: divination
    class: [bard, sorcerer, wizard]
    about: You read surface thoughts within 30 ft. Cast it again on a creature to probe deeper.
    concentration: true
    lasts: 1 minute
    range: 30
    choices: [probe, surface]
    again:
      moves: true
      do:
        - choice: probe
          int-above: 3
          save: wis
          fail:
            escape: 1d20 + int
            escape-with: int
            triggers: {when: end, if: passed, do: {who: source, end: Detect Thoughts}}
            remind: You learn what drives it. With Escape it may end the spell.
          pass: {who: self, end: Detect Thoughts}
        - {choice: surface, int-above: 3, remind: You learn what is most on its mind.}
        - {int-up-to: 3, remind: It has too little mind to read.}
    reminder: You must see it, or have sensed its thoughts. One with no language, or Intelligence 3 or less, cannot be read.
    why: Only the GM knows the answer.
  Enhance Ability:
    level: 2
    school: transmutation
    class: [bard, cleric, druid, sorcerer]
    about: Advantage on checks with one ability. Bear's Endurance also gives 2d6 temporary hit points.
    concentration: true
    lasts: 1 hour
    range: touch
    targets: 1 + 1 per slot
    choices:
      - strength (Bull's Strength)
      - dexterity (Cat's Grace)
      - constitution (Bear's Endurance)
      - intelligence (Fox's Cunning)
      - wisdom (Owl's Wisdom)
      - charisma (Eagle's Splendor)
    choice-each: true
    do:
      - {choice: strength (Bull's Strength), modifiers: {to: check, mode: advantage, if: str}, remind: It can carry twice as much.}
      - choice: dexterity (Cat's Grace)
        modifiers: [{to: check, mode: advantage, if: dex}, {to: fall, percent: 0, within: 20, unless: incapacitated}]
        remind: A fall of 20 ft or less does not hurt it.
      - choice: constitution (Bear's Endurance)
        modifiers: {to: check, mode: advantage, if: con}
        triggers: {when: end, do: {end: temp-hp}}
      - {choice: constitution (Bear's Endurance), temp-hp: 2d6}
      - {choice: intelligence (Fox's Cunning), modifiers: {to: check, mode: advantage, if: int}}
      - {choice: wisdom (Owl's Wisdom), modifiers: {to: check, mode: advantage, if: wis}}
      - {choice: charisma (Eagle's Splendor), modifiers: {to: check, mode: advantage, if: cha}}
  Enlarge/Reduce:
    level: 2
    school: transmutation
    class: [sorcerer, wizard]
    about: "A creature grows or shrinks a size: its weapons deal a d4 more or less, and its STR rolls are helped or hindered."
    also: [Enlarge, Reduce, enlarged]
    concentration: true
    lasts: 1 minute
    range: 30
    sight: true
    choices: [enlarge, reduce]
    do:
      save: con
      willing: true
      fail:
        - choice: enlarge
          grow: 1
          modifiers: [{to: [save, check], mode: advantage, if: str}, {to: damage, add: 1d4, if: weapon}]
        - choice: reduce
          grow: -1
          modifiers: [{to: [save, check], mode: disadvantage, if: str}, {to: damage, add: -1d4, least: 1, if: weapon}]
  Enthrall:
    level: 2
    school: enchantment
    class: [bard, warlock]
    about: Listeners have disadvantage on Perception to notice anyone but you.
    also: enthralled
    lasts: 1 minute
    area: 60 ft aura, foes only
    sight: true
    targets: area
    spares-immune: charmed
    do:
      - unless: target-deafened
        save: wis
        advantage: fighting
        fail: {modifiers: {to: check, mode: disadvantage, if: perception, unless: [source, deafened]}, ends: source-down}
      - {if: target-deafened, remind: A creature that cannot hear is not affected.}
    reminder: It ends if you can no longer speak, and on one that goes out of earshot.
    why: The bot does not know who can see or hear whom.
  Find Traps:
    level: 2
    school: divination
    class: [cleric, druid, ranger]
    about: You sense whether a trap is in sight within 120 ft.
    range: 120
    reminder: The GM says what kind, but not where.
    why: Only the GM knows the answer.
  Flame Blade:
    level: 2
    school: evocation
    class: druid
    about: A blade of fire in your hand. Cast it again to attack with it.
    time: bonus
    concentration: true
    lasts: 10 minutes
    range: touch
    again: {at-once: true}
    do: {attack: melee, damage: {2: 3d6 fire, 4: 4d6 fire, 6: 5d6 fire, 8: 6d6 fire}}
  Flaming Sphere:
    level: 2
    school: conjuration
    class: [druid, wizard]
    about: A ball of fire that you roll 30 ft as a bonus action.
    concentration: true
    lasts: 1 minute
    range: 60
    area: 5 ft burst
    targets: area
    again: {time: bonus}
    do: {save: dex, damage: 2d6 + 1d6 per slot fire, half: true}
    zone: {when: [turn-end, rams], moves: 30}
    without-map: Cast it again, for nothing, on whoever ends a later turn within 5 ft of it, or as a bonus action on whoever it rams.
    reminder: To ram a creature, name it. Sent to a square, the sphere stops beside whoever is there.
    why: A square does not say whether you mean to strike.
  Gentle Repose:
    level: 2
    school: necromancy
    class: [cleric, wizard]
    about: A corpse does not decay, and cannot become undead.
    lasts: 10 days
    range: touch
    reminder: These days do not count against raising it. If a spell makes it undead anyway, the GM removes that creature.
    why: The bot keeps no calendar, and a summoning does not ask what wards a corpse.
  Gust of Wind:
    level: 2
    school: evocation
    class: [druid, sorcerer, wizard]
    about: A 60-ft line of wind that pushes creatures back.
    concentration: true
    lasts: 1 minute
    area: 60 by 10 ft line
    targets: area
    again: {time: bonus}
    do: {save: str, fail: {push: 15}}
    zone: {when: turn-start, moves: 60, headwind: true}
    clears: [Fog Cloud, Stinking Cloud, Cloudkill, Incendiary Cloud]
    without-map: Cast it again, for nothing, on whoever starts a later turn in the line. Moving against it costs double, and it clears gas. A bonus action turns it.
  Heat Metal:
    level: 2
    school: transmutation
    class: [bard, druid]
    about: Metal glows red hot, burning its bearer and hindering its attacks and checks. Cast it again each turn.
    concentration: true
    lasts: 1 minute
    range: 60
    sight: true
    choices: [worn, held]
    again: {far: true, time: bonus}
    do:
      - damage: 2d8 + 1d8 per slot fire
      - if: dealt
        save: con
        pass: {modifiers: &scalded {to: [attack, check], mode: disadvantage}, until: my-turn-starts}
        fail:
          - {choice: worn, modifiers: *scalded, until: my-turn-starts}
          - {choice: held, remind: It drops the object.}
    reminder: A further use waits for a later turn, and is on whoever touches that same object. For another, end your concentration and cast anew.
    why: The bot keeps no objects, and only a GM repaints a map.
  Hold Person:
    level: 2
    school: enchantment
    class: [bard, cleric, druid, sorcerer, warlock, wizard]
    about: Paralyses a humanoid, until it makes a WIS save.
    concentration: true
    lasts: 1 minute
    range: 60
    sight: true
    targets: 1 + 1 per slot
    together: 30
    affects: humanoid
    do: {save: wis, fail: {condition: paralysed, repeat: turn-end}}
  Invisibility:
    level: 2
    school: illusion
    class: [bard, sorcerer, warlock, wizard]
    about: A creature is invisible until it attacks or casts a spell.
    concentration: true
    lasts: 1 hour
    range: touch
    targets: 1 + 1 per slot
    do: {condition: invisible, ends: [attack, cast]}
  Knock:
    level: 2
    school: transmutation
    class: [bard, sorcerer, wizard]
    about: Opens one lock, bar or stuck door.
    range: 60
    reminder: The knock is heard 300 ft away. On a map, the GM unlocks the door with /map door.
    why: The bot keeps no objects, and only a GM repaints a map.
  Lesser Restoration:
    level: 2
    school: abjuration
    class: [bard, cleric, druid, paladin, ranger]
    about: Ends paralysis, poison, blindness, deafness or one disease.
    range: touch
    choices: [paralysed, poisoned, blinded, deafened, disease]
    do:
      - {choice: paralysed, end: paralysed}
      - {choice: poisoned, end: poisoned}
      - {choice: blinded, end: blinded}
      - {choice: deafened, end: deafened}
      - {choice: disease, end: disease, one: true}
  Levitate:
    level: 2
    school: transmutation
    class: [sorcerer, wizard]
    about: Lifts a creature or object of up to 500 lb by 20 ft. Cast it again to raise or lower it as far.
    also: levitating
    concentration: true
    lasts: 10 minutes
    range: 60
    sight: true
    do:
      save: con
      willing: true
      fail:
        - {modifiers: [{has: hovers}, {to: speed, percent: 0}], triggers: {when: end, do: {lift: -500}}}
        - lift: 20
    choices: [up, down]
    again:
      unseen: true
      do:
        - {choice: up, if: caught, lift: 20, in-range: true}
        - {choice: down, if: caught, lift: -20}
        - {unless: caught, remind: "It is not the one that you lifted. For another, end your concentration and cast anew."}
    reminder: It moves only by pushing off things. For less than 20 ft, or to raise or lower yourself as part of your move, a GM uses /map place with height.
    why: The bot does not know what is there to push off.
    without-map: The table keeps its height, and says which melee attacks reach.
  Locate Animals or Plants:
    level: 2
    school: divination
    class: [bard, druid, ranger]
    about: Finds the nearest beast or plant of a kind within 5 miles.
    targets: self
    reminder: The GM gives the direction and the distance.
    why: Only the GM knows the answer.
  Locate Object:
    level: 2
    school: divination
    class: [bard, cleric, druid, paladin, ranger, wizard]
    about: You sense the way to a familiar object within 1,000 ft.
    concentration: true
    lasts: 10 minutes
    targets: self
    reminder: The GM gives the direction. Lead blocks it.
    why: Only the GM knows the answer.
  Magic Mouth:
    level: 2
    school: illusion
    class: [bard, wizard]
    about: An object speaks 25 words when something that you describe happens nearby.
    time: slow
    range: 30
    reminder: Say what sets it off.
    why: The bot keeps no objects, and only a GM repaints a map.
  Magic Weapon:
    level: 2
    school: transmutation
    class: [paladin, wizard]
    about: "One of a creature's ordinary weapons is magical and +1: +2 from a level 4 slot, and +3 from level 6."
    time: bonus
    concentration: true
    lasts: 1 hour
    range: touch
    do:
      modifiers:
        - {to: [attack, damage], add: {2: 1, 4: 2, 6: 3}, if: weapon, unless: [unarmed, magic], with: choice}
        - {has: magic-weapons, unless: unarmed, with: choice}
  Mirror Image:
    level: 2
    school: illusion
    class: [sorcerer, warlock, wizard]
    about: Three doubles of you draw attacks, until each is hit.
    lasts: 1 minute
    targets: self
    do:
      charges: 3
      triggers: {when: attacked, unless: [target-blinded, true-sighted], do: {decoy: {1: 11, 2: 8, 3: 6}}}
    without-map: Blindsight and truesight ignore it, and are taken to be within their range.
  Misty Step:
    level: 2
    sight-of-place: true
    school: conjuration
    class: [sorcerer, warlock, wizard]
    about: You teleport 30 ft.
    time: bonus
    targets: self
    do: {teleport: 30}
    without-map: Use /condition remove on a web or an area that you leave behind.
  Moonbeam:
    level: 2
    school: evocation
    class: druid
    about: A searing beam, 5 ft in radius, that you move 60 ft as an action.
    concentration: true
    lasts: 1 minute
    range: 120
    area: 5 ft cylinder, 40 ft high
    targets: area
    again: {}
    do:
      save: con
      damage: 2d10 + 1d10 per slot radiant
      half: true
      disadvantage: shapechanger
      fail: [{if: shapechanger, end: shape}, {if: shapechanger, modifiers: {has: keeps-shape}}]
    zone: {when: [enters, turn-start], moves: 60, frees: true}
    without-map: Cast it again, for nothing, on whoever enters it or starts a later turn there. Moving it takes an action.
    reminder: A shapechanger that fails reverts. Where its form is only described, or is a stat block of its own, the GM sees to that.
    why: A monster's shape is the GM's to change.
  Pass Without Trace:
    level: 2
    school: abjuration
    class: [druid, ranger]
    about: Companions within 30 ft add 10 to Stealth, and leave no tracks.
    concentration: true
    lasts: 1 hour
    area: 30 ft aura, allies only
    targets: area
    do: {modifiers: {to: check, add: 10, if: stealth}}
    again: {time: free}
    zone: {when: inside}
    without-map: Name yourself too. Cast it again on those who come within 30 ft, and use /condition remove on those who leave.
  Prayer of Healing:
    level: 2
    school: evocation
    class: cleric
    about: Heals six creatures, after ten minutes of prayer.
    time: slow
    range: 30
    sight: true
    targets: 6
    spares: [undead, construct]
    do: {heal: 2d8 + 1d8 per slot + mod}
  Protection from Poison:
    level: 2
    school: abjuration
    class: [cleric, druid, paladin, ranger]
    about: Cures one poison, and gives resistance to it and advantage against being poisoned.
    lasts: 1 hour
    range: touch
    do:
      - {end: poisoned, one: true}
      - modifiers: [{resist: poison}, {to: save, mode: advantage, if: against-poisoned}]
  Ray of Enfeeblement:
    level: 2
    school: necromancy
    class: [warlock, wizard]
    about: A spell attack that halves its target's STR weapon damage, until it makes a CON save.
    also: enfeebled
    concentration: true
    lasts: 1 minute
    range: 60
    do:
      attack: ranged
      hit:
        modifiers: # a typed melee attack names no ability, and counts as STR
          - {to: damage, percent: 50, if: [weapon, melee], unless: [dex, con, int, wis, cha]}
          - {to: damage, percent: 50, if: [weapon, ranged, str]}
        repeat: turn-end
        repeat-with: con
  Rope Trick:
    level: 2
    school: transmutation
    class: wizard
    about: A rope leads up to a hidden space for eight.
    lasts: 1 hour
    range: touch
    reminder: No attack or spell passes in or out.
    why: The bot keeps no objects, and only a GM repaints a map.
  Scorching Ray:
    level: 2
    school: evocation
    class: [sorcerer, wizard]
    about: Three rays of fire, each its own attack.
    range: 120
    do: {attack: ranged, damage: 2d6 fire, times: 3 + 1 per slot}
  See Invisibility:
    level: 2
    school: divination
    class: [bard, sorcerer, wizard]
    about: You see what is invisible or ethereal, so invisibility is no help against you.
    lasts: 1 hour
    targets: self
    do: {modifiers: {has: sees-invisible}}
  Shatter:
    level: 2
    school: evocation
    class: [bard, sorcerer, warlock, wizard]
    about: A ringing blast, 10 ft in radius. Creatures of stone or metal, taken to be constructs, save at disadvantage.
    range: 60
    area: 10 ft sphere
    targets: area
    do: {save: con, damage: 3d8 + 1d8 per slot thunder, half: true, disadvantage: [construct, target-petrified]}
    reminder: Constructs and the petrified are taken to be of stone or metal. For any other that is, or one that is not, give mode.
    why: The bot does not know what a body is made of.
  Silence:
    level: 2
    school: illusion
    class: [bard, cleric, ranger]
    about: "No sound in a 20-ft radius: those inside are deafened, immune to thunder, and cast no spoken spell."
    also: silenced
    concentration: true
    lasts: 10 minutes
    range: 120
    area: 20 ft sphere
    targets: area
    hostile: true
    again: {time: free}
    do:
      - part: main
        condition: deafened
        modifiers: &hushed
          - {immune: thunder, has: mute}
          - has: no-spells
            without: [Counterspell, Demiplane, Hypnotic Pattern, Illusory Script, Minor Illusion, Mislead, True Strike]
            unless: wordless
      # One that cannot be deafened still has the rest.
      - {unless: target-deafened, part: main, modifiers: *hushed}
    zone: {when: inside, wholly: true}
    reminder: One that is partly outside is left alone. The GM says whether it can speak.
    why: The bot does not know in which square a mouth is.
    without-map: Cast it again on those who enter, and use /condition remove on those who leave.
  Spider Climb:
    level: 2
    school: transmutation
    class: [sorcerer, warlock, wizard]
    about: A creature walks on walls and ceilings.
    concentration: true
    lasts: 1 hour
    range: touch
    reminder: It climbs at its walking speed, with its hands free.
    why: The map has no cliffs, ceilings or gaps to jump.
  Spike Growth:
    level: 2
    school: transmutation
    class: [druid, ranger]
    about: Hidden thorns in a 20-ft radius deal 2d4 for every 5 ft moved.
    concentration: true
    lasts: 10 minutes
    range: 150
    area: 20 ft cylinder, 5 ft high
    targets: area
    choices: [5 ft, 10 ft, 15 ft, 20 ft, 25 ft, 30 ft, 35 ft, 40 ft]
    again:
      time: free
      do:
        - {choice: 5 ft, damage: 2d4 piercing}
        - {choice: 10 ft, damage: 4d4 piercing}
        - {choice: 15 ft, damage: 6d4 piercing}
        - {choice: 20 ft, damage: 8d4 piercing}
        - {choice: 25 ft, damage: 10d4 piercing}
        - {choice: 30 ft, damage: 12d4 piercing}
        - {choice: 35 ft, damage: 14d4 piercing}
        - {choice: 40 ft, damage: 16d4 piercing}
    zone: {when: each-square, rough: true, do: {damage: 2d4 piercing}}
    without-map: It is difficult terrain. Cast it again, for nothing, on whoever moves in it, with the distance as the choice.
    reminder: One that did not see it cast must make a check against your spell DC to notice it. A flier is clear of it from a height of 5 ft.
    why: The bot does not know who can see or hear whom.
  Spiritual Weapon:
    level: 2
    school: evocation
    class: cleric
    about: A floating weapon that attacks again on each of your bonus actions.
    time: bonus
    lasts: 1 minute
    range: 60
    again: {far: true, time: bonus}
    do: {attack: melee, damage: {2: 1d8 + mod force, 4: 2d8 + mod force, 6: 3d8 + mod force, 8: 4d8 + mod force}}
    spirit: {moves: 20}
    without-map: It moves 20 ft before each further attack, and strikes what is within 5 ft of it.
    reminder: To cast a new one elsewhere, first end this with /condition remove.
    why: A further casting is taken to be a further attack.
  Suggestion:
    level: 2
    school: enchantment
    class: [bard, sorcerer, warlock, wizard]
    about: A creature follows a reasonable-sounding suggestion, until your side hurts it.
    concentration: true
    lasts: 8 hours
    spares-immune: charmed
    range: 30
    sight: true
    do:
      - {unless: target-deafened, save: wis, fail: {mark: true, ends: my-side-damages}}
      - {if: target-deafened, remind: A creature that cannot hear is not affected.}
    reminder: It must understand you, and will do nothing plainly harmful to itself. Use /condition remove once the task is done.
    why: It changes no number, so what comes of it is the GM's to say.
  Warding Bond:
    level: 2
    school: abjuration
    class: cleric
    about: An ally gains +1 to defence and saves, and resists all damage. You take whatever it takes.
    lasts: 1 hour
    range: touch
    targets: other
    do:
      - end: [Warding Bond, Bonded]
      - modifiers: [{to: [ac, save], add: 1}, {resist: all}]
        triggers: {when: damaged, do: {who: source, damage: dealt}}
      - {who: self, as: Bonded, tie: true, triggers: {when: dropped, do: {end: Bonded}}}
    tether: 60
    without-map: It ends if you are more than 60 ft apart.
    reminder: Give each damage to it a type, since damage with none meets no resistance.
    why: That is a rule of the table.
  Web:
    level: 2
    school: conjuration
    class: [sorcerer, wizard]
    about: Webs fill a 20-ft cube, and restrain those in them.
    also: webbed
    concentration: true
    lasts: 1 hour
    range: 60
    area: 20 ft cube
    targets: area
    again: {time: free}
    do: {save: dex, fail: {condition: restrained, escape: dc}}
    zone: {when: [enters, turn-start], own-turn: true, rough: true, frees: true}
    without-map: It is difficult terrain. Cast it again, for nothing, on whoever enters it or starts a later turn there.
    reminder: The bot takes them to be anchored, and 20 ft deep; on a bare floor they are 5. It burns none. A square that fire touches is gone in a round, and deals 2d4 fire to one who starts a turn there.
    why: The bot keeps no objects, and only a GM repaints a map.
  Zone of Truth:
    level: 2
    school: enchantment
    class: [bard, cleric, paladin]
    about: Those who fail a CHA save cannot lie within a 15-ft radius.
    lasts: 10 minutes
    range: 60
    area: 15 ft sphere
    targets: area
    again: {time: free}
    do: {save: cha, fail: {mark: true}}
    zone: {when: [enters, turn-start]}
    without-map: Cast it again, for nothing, on whoever enters it or starts a later turn there.
    reminder: They may still evade, and may lie once outside it.
    why: It changes no number, so what comes of it is the GM's to say.
