# The SRD's spells of level 7.
spells:
  Arcane Sword:
    level: 7
    school: evocation
    class: [bard, wizard]
    about: A sword of force that attacks again on each of your bonus actions.
    also: Mordenkainen's Sword
    concentration: true
    lasts: 1 minute
    range: 60
    sight-of-place: true
    again: {far: true, time: bonus}
    do: {attack: melee, damage: 3d10 force}
    spirit: {moves: 20}
    without-map: It moves 20 ft before each further attack, and strikes what is within 5 ft of it.
  Delayed Blast Fireball:
    level: 7
    school: evocation
    class: [sorcerer, wizard]
    about: A bead of fire that grows by a d6 each round. Cast it again on those within 20 ft to set it off.
    concentration: true
    lasts: 1 minute
    range: 150
    area: 20 ft sphere, round corners
    targets: area
    again: {time: free, uses: 1}
    do: {save: dex, damage: 12d6 + 1d6 per slot + 1d6 per round fire, half: true}
    zone: {when: [used, ends]}
    without-map: "It goes off as soon as you name targets. It also does if your concentration ends: then roll it with /save."
    reminder: Whoever touches it sets it off, or with a DEX save may throw it 40 ft.
    why: The bot keeps no objects, and only a GM repaints a map.
  Divine Word:
    level: 7
    school: evocation
    class: cleric
    about: A word that deafens, blinds, stuns or kills those with 50 hit points or fewer, and banishes outsiders.
    time: bonus
    area: 30 ft aura, foes only
    sight: true
    targets: area
    do:
      - {if: target-deafened, remind: A creature that cannot hear is not affected.}
      - unless: target-deafened
        save: cha
        fail:
          - {hp-up-to: 50, hp-above: 40, condition: deafened, lasts: 1 minute}
          # Each condition apart, so that curing one leaves the rest.
          - {hp-up-to: 40, hp-above: 30, condition: deafened, lasts: 10 minutes}
          - {hp-up-to: 40, hp-above: 30, condition: blinded, lasts: 10 minutes}
          - {hp-up-to: 30, hp-above: 20, condition: deafened, lasts: 1 hour}
          - {hp-up-to: 30, hp-above: 20, condition: blinded, lasts: 1 hour}
          - {hp-up-to: 30, hp-above: 20, condition: stunned, lasts: 1 hour}
          - {hp-up-to: 20, kill: true}
          - any: [celestial, elemental, fey, fiend]
            as: Sent Away
            modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {blocks-up-to: 9}]
            lasts: 24 hours
            remind: It is sent back to its home plane. If that is this one, take this off it.
  Etherealness:
    level: 7
    school: transmutation
    class: [bard, cleric, sorcerer, warlock, wizard]
    about: You step into the Ethereal Plane, and pass through anything. A level 8 slot takes three, and level 9 six.
    lasts: 8 hours
    range: 10
    targets: {7: 1, 8: 3, 9: 6}
    toggle: true
    dismiss: action
    do:
      - {below: 8, who: self, modifiers: &ghostly [{immune: all, has: [absent, ethereal, flies, hovers]}, {blocks-up-to: 9}]}
      - {below: 8, unless: itself, remind: At level 7 it takes you alone.}
      - {from: 8, part: shared, modifiers: *ghostly}
      - {from: 8, who: self, mark: true, tie: true}
    reminder: Nothing on this plane can reach you, nor you it. Use /condition remove if you meet a foe there. On a map, a move must still end in a free square.
    why: The bot knows no other plane.
  Finger of Death:
    level: 7
    school: necromancy
    class: [sorcerer, warlock, wizard]
    about: Necrotic agony, which raises a humanoid that it kills as your zombie.
    range: 60
    sight: true
    do:
      - save: con
        damage: 7d8 + 30 necrotic
        half: true
        fail: &slain
          # A character's sheet may give no type.
          unless: [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, monstrosity, ooze, plant, undead]
          corpse: true
          mark: true
        pass: *slain
      - if: [caught, target-down]
        who: self
        part: rising
        until: my-turn-starts
        triggers:
          when: end
          stacks: true
          do:
            summon: 1
            adds: true
            rises: true
            block: |
              Zombie
              Medium undead
              AC 8
              HP 22
              Speed 20 ft.
              STR 13 DEX 6 CON 16 INT 3 WIS 6 CHA 5
              Saving Throws WIS +0
              Immunities poison; poisoned
              Traits
              Undead Fortitude. When damage that is not radiant or critical would take it to 0 hit points, it makes a CON save against DC 5 + the damage taken. On a success it drops to 1 hit point instead.
              Actions
              Slam. Melee Attack: +3, reach 5 ft. Hit: 1d6+1 bludgeoning.
  Fire Storm:
    level: 7
    school: evocation
    class: [cleric, druid, sorcerer]
    about: Flames fill ten 10-ft cubes.
    range: 150
    area: 100 by 10 ft wall, 10 ft high
    targets: area
    do: {save: dex, damage: 7d10 fire, half: true}
    reminder: A map lays the ten cubes in a row. For any other layout, name the targets.
    why: Only the caster knows how the cubes are to lie.
  Forcecage:
    level: 7
    school: evocation
    class: [bard, warlock, wizard]
    about: A cage or box of force that cannot be dispelled. To teleport out takes a CHA save.
    lasts: 1 hour
    dispel-proof: true
    range: 100
    area: 20 ft cube, barred
    targets: area
    hostile: true
    do:
      - {choice: cage, mark: true}
      - {choice: box, size: large, mark: true}
    again: {time: free, do: {save: cha, pass: {end: Forcecage}, fail: {remind: Its teleport is wasted.}}}
    zone: {when: used, inside: {mark: true}, solid: true, teleport-save: cha}
    choices: [cage, box]
    areas: {box: 10 ft cube}
    without-map: It holds only those who fit wholly inside. Nothing leaves by ordinary means, and a box stops attacks and spells too. Cast it again on one who tries to teleport out.
    reminder: Cast it again, for nothing, on one who tries to leave for another plane.
    why: The bot knows no other plane.
  Magnificent Mansion:
    level: 7
    school: conjuration
    class: [bard, wizard]
    about: A door opens on a furnished mansion, with food and servants for a hundred.
    also: Mordenkainen's Magnificent Mansion
    time: slow
    lasts: 24 hours
    range: 300
    reminder: Only those you name may enter.
    why: It is for outside a fight.
  Mirage Arcane:
    level: 7
    school: illusion
    class: [bard, druid, wizard]
    about: A square mile looks, sounds, smells and feels like other land.
    time: slow
    lasts: 10 days
    reminder: It can make or clear difficult terrain.
    why: It is for outside a fight.
  Plane Shift:
    level: 7
    school: conjuration
    class: [cleric, druid, sorcerer, warlock, wizard]
    about: Takes you and eight willing others to another plane, or sends one foe there by touch.
    range: touch
    targets: 9
    choices: [travel, banish]
    do:
      - choice: banish
        attack: melee
        times: 1
        hit:
          save: cha
          fail: {as: Sent Away, modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {blocks-up-to: 9}], remind: It is sent to a random place on the plane that you name.}
      - {choice: travel, remind: You arrive on the plane that you name. Take those who go out of a fight with /encounter leave.}
  Prismatic Spray:
    level: 7
    school: evocation
    class: [sorcerer, wizard]
    about: "A 60-ft cone of rays: a d8 for each creature says which strikes it. One save stands for two rays."
    area: 60 ft cone
    targets: area
    do:
      roll: 1d8
      table:
        1: &red {save: dex, damage: 10d6 fire, half: true}
        2: &orange {save: dex, damage: 10d6 acid, half: true}
        3: &yellow {save: dex, damage: 10d6 lightning, half: true}
        4: &green {save: dex, damage: 10d6 poison, half: true}
        5: &blue {save: dex, damage: 10d6 cold, half: true}
        6: &indigo
          save: dex
          fail: {condition: restrained, repeat: turn-end, repeat-with: con, tally: 3, worsens: petrified}
        7: &violet
          save: dex
          fail:
            - {condition: blinded, until: my-turn-starts}
            # Apart from the blindness, which may be cured or never take hold.
            - part: violet
              until: my-turn-starts
              triggers:
                when: end
                do:
                  save: wis
                  fail: {as: Sent Away, part: sent, modifiers: [{immune: all, has: [absent, no-actions, no-reactions]}, {blocks-up-to: 9}], remind: It is sent to another plane.}
        8: {roll: 1d7, times: 2, table: {1: *red, 2: *orange, 3: *yellow, 4: *green, 5: *blue, 6: *indigo, 7: *violet}}
    hostile: true
  Project Image:
    level: 7
    school: illusion
    class: [bard, wizard]
    about: An illusion of you, within 500 miles, that you see and speak through.
    concentration: true
    lasts: 24 hours
    reminder: It ends if it takes damage. While you use its senses, you are blind and deaf to your own.
    why: The bot does not know who can see or hear whom.
  Regenerate:
    level: 7
    school: transmutation
    class: [bard, cleric, druid]
    about: Heals 4d8 + 15, then 1 hit point a turn for an hour, and regrows limbs.
    time: slow
    lasts: 1 hour
    range: touch
    do:
      - heal: 4d8 + 15
      - triggers: {when: turn-start, do: {heal: 1}}
    reminder: Where no turns are kept, give it 10 hit points a minute with /heal.
    why: The bot keeps no calendar.
  Resurrection:
    level: 7
    school: necromancy
    class: [bard, cleric]
    about: Brings back one who died within a century, whole but with a penalty that four long rests wear off.
    time: slow
    range: touch
    targets: other
    spares: undead
    do:
      revive: 9999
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
    reminder: After a year or more of death, you cannot cast and have disadvantage on every d20 until a long rest.
    why: The bot keeps no calendar.
  Reverse Gravity:
    level: 7
    school: transmutation
    class: [druid, sorcerer, wizard]
    about: Everything in a 50-ft radius falls 100 ft upwards.
    concentration: true
    lasts: 1 minute
    range: 100
    area: 50 ft cylinder, 100 ft high
    targets: area
    lingers: true
    ignores-cover: true
    do: {save: dex, fail: [{modifiers: {has: hovers}}, {lift: 100, in-range: true}]}
    zone: {when: [appears, enters], frees: true}
    without-map: Those who fail fall back when it ends. Use /damage for the falls.
    reminder: Only those with something to grab get the save. A ceiling stops the rest, and hurts as a fall does.
    why: The map has no cliffs, ceilings or gaps to jump.
  Sequester:
    level: 7
    school: transmutation
    class: wizard
    about: Hides an object or a willing creature, asleep and invisible, until something happens or it is hurt.
    lasts: until ended
    range: touch
    do: {condition: [invisible, unconscious], modifiers: {blocks: divination}, ends: damage}
    reminder: No time passes for it, so it makes no death saves. Divination cannot find it. Say what ends it.
    why: The bot cannot tell when the time comes.
  Simulacrum:
    level: 7
    school: illusion
    class: wizard
    about: A double of a beast or humanoid, made of snow, that obeys you.
    time: slow
    range: touch
    reminder: The GM adds it with half the hit points and no gear. It never regains slots, and takes the place of any that you had.
    why: The GM chooses the creatures and puts them on the table.
  Symbol:
    level: 7
    school: abjuration
    class: [bard, cleric, wizard]
    about: A hidden glyph that afflicts all within 60 ft for ten minutes. Cast it again when it is set off.
    time: slow
    lasts: until ended
    range: touch
    area: 60 ft sphere
    targets: area
    choices: [death, discord, fear, hopelessness, insanity, pain, sleep, stunning]
    again: {time: free}
    do:
      - {choice: death, save: con, damage: 10d10 necrotic, half: true}
      - {choice: discord, save: con, fail: {modifiers: {to: [attack, check], mode: disadvantage}, lasts: 1 minute}}
      - choice: fear
        save: wis
        fail: {part: fear, condition: frightened, modifiers: {has: fears-place}, triggers: {when: turn-end, do: {drive: away}}, lasts: 1 minute, remind: "Those who fail drop what they hold, and flee 30 ft a turn."}
      - {choice: hopelessness, save: cha, fail: {part: hopelessness, modifiers: {has: [no-attacks, harmless]}, lasts: 1 minute}}
      - {choice: insanity, save: int, fail: {part: insanity, modifiers: {has: [no-actions, no-bonus-actions]}, lasts: 1 minute, remind: The GM moves those who fail.}}
      - {choice: pain, save: con, fail: {condition: incapacitated, lasts: 1 minute}}
      - choice: sleep
        save: wis
        fail: {condition: unconscious, lasts: 10 minutes, ends: [damage, rescue], remind: "An action shakes a sleeper awake: /use ability:Rescue."}
      - {choice: stunning, save: wis, fail: {condition: stunned, lasts: 1 minute}}
    zone: {when: [used, enters, turn-end], armed: 10 minutes}
    without-map: For ten minutes once it is set off, cast it again on whoever enters or ends a turn there.
    reminder: Say what sets it off, and cast it again when that happens.
    why: What sets it off is the table's to say.
  Teleport:
    level: 7
    school: conjuration
    class: [bard, sorcerer, wizard]
    about: Takes you and eight willing others anywhere on your plane.
    range: 10
    sight: true
    targets: 9
    choices: [arrive, away, mishap]
    do:
      - {choice: arrive, who: self, teleport: 750, unseen: true}
      - {choice: arrive, teleport: 750, unseen: true}
      - {choice: away, who: self, remind: Take those who go out of a fight with /encounter leave.}
      - {choice: mishap, who: self, damage: 3d10 force}
      - {choice: mishap, unless: itself, damage: 3d10 force}
    reminder: The GM rolls for how close you come. For each mishap, cast it free with that choice.
    why: The bot does not know how well you know the place.
