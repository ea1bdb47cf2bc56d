spells:
  Arcane Sword:
    like: 2014
    range: 90
    do: {attack: melee, damage: 4d12 + mod force}
    spirit: {moves: 30}
    without-map: It moves 30 ft before each further attack, and strikes what is within 5 ft of it.
  Conjure Celestial:
    level: 7
    school: conjuration
    class: cleric
    about: A pillar of light, 10 ft in radius, heals your side and sears the other. Cast it again to move it 30 ft as you move.
    concentration: true
    lasts: 10 minutes
    range: 90
    sight-of-place: true
    sight: true
    area: 10 ft cylinder, 40 ft high
    targets: area
    again: {time: free}
    do:
      - {unless: friend, save: dex, damage: 6d12 + 1d12 per slot radiant, half: true}
      - {if: friend, heal: 4d12 + 1d12 per slot + mod}
    zone: {when: [appears, reaches, enters, turn-end], once-a-turn: true, moves: 30}
    without-map: Cast it again, for nothing, on whoever it is moved onto, enters it or ends a turn there, once in a turn.
  Delayed Blast Fireball:
    like: 2014
    area: 20 ft sphere
  Divine Word:
    like: 2014
    sight:
    do:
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
          modifiers: &away [{immune: all, has: [absent, no-actions, no-reactions]}, {blocks-up-to: 9}]
          lasts: 24 hours
          remind: It is sent back to its home plane. If that is this one, take this off it.
  Etherealness: {like: 2014, school: conjuration, dismiss: free}
  Finger of Death:
    like: 2014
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
              HP 15
              Speed 20 ft.
              STR 13 DEX 6 CON 16 INT 3 WIS 6 CHA 5
              Saving Throws WIS +0
              Immunities poison; exhaustion, poisoned
              Traits
              Undead Fortitude. When damage that is not radiant or critical would take it to 0 hit points, it makes a CON save against DC 5 + the damage taken. On a success it drops to 1 hit point instead.
              Actions
              Slam. Melee Attack: +3, reach 5 ft. Hit: 1d8+1 bludgeoning.
  Forcecage:
    like: 2014
    concentration: true
  Plane Shift:
    like: 2014
    about: Takes you and eight willing others to another plane.
    choices:
    do:
    reminder: The GM says how near you come to the place that you name. Take those who go out of a fight with /encounter leave.
    why: The bot knows no other plane.
  Prismatic Spray:
    like: 2014
    class: [bard, sorcerer, wizard]
    do:
      roll: 1d8
      table:
        1: &red {save: dex, damage: 12d6 fire, half: true}
        2: &orange {save: dex, damage: 12d6 acid, half: true}
        3: &yellow {save: dex, damage: 12d6 lightning, half: true}
        4: &green {save: dex, damage: 12d6 poison, half: true}
        5: &blue {save: dex, damage: 12d6 cold, half: true}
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
              triggers: {when: end, do: {save: wis, fail: {as: Sent Away, part: sent, modifiers: *away, remind: It is sent to another plane.}}}
        8: {roll: 1d7, times: 2, table: {1: *red, 2: *orange, 3: *yellow, 4: *green, 5: *blue, 6: *indigo, 7: *violet}}
  Project Image:
    like: 2014
    reminder: It ends if it takes damage. An action moves it 60 ft.
  Simulacrum: {like: 2014, reminder: "The GM adds it, as a construct with half the hit points. It cannot rest, or cast this."}
  Symbol:
    like: 2014
    class: [bard, cleric, druid, wizard]
    choices: [death, discord, fear, pain, sleep, stunning]
    zone: {when: [used, enters, turn-end], once-a-turn: true, armed: 10 minutes}
    do:
      - {choice: death, save: con, damage: 10d10 necrotic, half: true}
      - {choice: discord, save: wis, fail: {modifiers: {to: [attack, check], mode: disadvantage}, lasts: 1 minute}}
      - {choice: fear, save: wis, fail: {part: fear, condition: frightened, modifiers: {has: fears-place}, triggers: {when: turn-end, do: {drive: away}}, lasts: 1 minute, remind: Those who fail flee 30 ft a turn.}}
      - {choice: pain, save: con, fail: {condition: incapacitated, lasts: 1 minute}}
      - choice: sleep
        save: wis
        fail: {condition: unconscious, lasts: 10 minutes, ends: [damage, rescue], remind: "An action shakes a sleeper awake: /use ability:Rescue."}
      - {choice: stunning, save: wis, fail: {condition: stunned, lasts: 1 minute}}
