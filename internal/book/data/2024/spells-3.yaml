spells:
  Bestow Curse:
    like: 2014
    about: "A curse: more harm from you, poor aim at you, turns spent dodging, or disadvantage with one ability."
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
            do: {save: wis, fail: {as: Forced Dodge, takes: action, condition: dodging, until: its-turn-starts, remind: Its action this turn is to Dodge.}}
        - {choice: strength, modifiers: {to: [save, check], mode: disadvantage, if: str}}
        - {choice: dexterity, modifiers: {to: [save, check], mode: disadvantage, if: dex}}
        - {choice: constitution, modifiers: {to: [save, check], mode: disadvantage, if: con}}
        - {choice: intelligence, modifiers: {to: [save, check], mode: disadvantage, if: int}}
        - {choice: wisdom, modifiers: {to: [save, check], mode: disadvantage, if: wis}}
        - {choice: charisma, modifiers: {to: [save, check], mode: disadvantage, if: cha}}
  Blink:
    like: 2014
    about: After each of your turns, a 4 or more on a d6 hides you in the Ethereal Plane until your next.
    do:
      triggers:
        - when: turn-end
          do:
            roll: 1d6
            table:
              4:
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
    like: 2014
    spirit: {cloud: 60}
    without-map: Each bolt falls under the cloud.
  Conjure Animals:
    level: 3
    school: conjuration
    class: [druid, ranger]
    about: A Large pack of spirits mauls foes within 10 ft of it. Cast it again to move it 30 ft as you move.
    concentration: true
    lasts: 10 minutes
    range: 60
    sight-of-place: true
    sight: true
    area: 10 ft burst, large, foes only
    targets: area
    again: {time: free}
    do: {save: dex, damage: 3d10 + 1d10 per slot slashing}
    zone:
      when: [appears, reaches, enters, turn-end]
      once-a-turn: true
      moves: 30
      beside: {as: Beside the Pack, modifiers: {to: save, mode: advantage, if: str}}
    without-map: >-
      Cast it again, for nothing, on whoever it comes near, comes near it or ends a turn there, once in a turn. Within 5 ft of the
      pack, you have advantage on STR saves.
    reminder: It strikes where it stops. To run it past creatures, move it in stages, 30 ft in all.
    why: The bot does not know the way that it takes.
  Counterspell:
    like: 2014
    about: A caster who fails a CON save loses the spell and its time, but keeps the slot.
    do: {save: con, fail: {counter: true, outright: true, refunds: true}}
  Create Food and Water: {like: 2014, class: [cleric, paladin]}
  Daylight:
    like: 2014
    about: Sunlight fills a 60-ft radius.
    zone: {when: inside, do: {condition: sunlit}}
    without-map: Give the condition sunlit to a monster in it that sunlight hurts or hinders.
  Dispel Magic: {like: 2014, class: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard]}
  Fireball:
    like: 2014
    area: 20 ft sphere
  Fly:
    like: 2014
    about: A creature flies at 60 ft, and hovers.
    do:
      modifiers: [{to: fly, least: 60}, {has: hovers}]
      triggers: {when: end, do: {unless: on-map, remind: It falls if it is still aloft.}}
  Gaseous Form:
    like: 2014
    about: "A creature becomes mist: it drifts at 10 ft, resists weapons' damage, and has advantage on STR, DEX and CON saves."
    targets: 1 + 1 per slot
    only:
    do:
      - triggers:
          - {when: dropped, do: {end: Gaseous Form}}
          - {when: turn-start, ask: true, do: {takes: action, end: Gaseous Form}}
        modifiers:
          - {resist: [bludgeoning, piercing, slashing], prevents: prone}
          - {to: save, mode: advantage, any: [str, dex, con]}
          - {to: speed, percent: 0, least: 10}
          - {to: speed, percent: 0, least: 20, under: Longstrider}
          - {to: fly, least: 10}
          - {has: [no-spells, no-attacks, no-items, hovers, passes-foes, amorphous]}
      - {if: target-prone, end: prone}
    reminder: >-
      It slips through cracks, but cannot talk or handle things. It may share another's space, though the map keeps it beside that.
      Bonuses to speed, but for Longstrider's, may be left out. To end it with an action, use the button as its turn starts.
  Glyph of Warding:
    like: 2014
    area: 20 ft sphere
  Haste:
    like: 2014
    about: Double speed, +2 to defence, advantage on DEX saves and one more action. A turn incapacitated follows it.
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
          condition: incapacitated
          modifiers: {to: speed, percent: 0}
          until: its-turn-ends
          # The spell that took Haste's place begins after the lethargy does.
          triggers: {when: turn-end, do: {who: self, if: concentrating, end: concentrating}}
    reminder: The further action is one attack, Dash, Disengage, Hide or Utilize.
  Hypnotic Pattern: {like: 2014, spares-immune: charmed}
  Major Image:
    like: 2014
    longer: {4: until ended}
    settles-at: 4
  Mass Healing Word:
    like: 2014
    school: abjuration
    class: [bard, cleric]
    spares:
    do: {heal: 2d4 + 1d4 per slot + mod}
  Meld Into Stone:
    like: 2014
    class: [cleric, druid, ranger]
    reminder: Cast it again to step out, for 5 ft of movement. If the stone is reshaped, do that first, and fall prone for 6d6 force, or for 50 if it is destroyed.
  Revivify: {like: 2014, school: necromancy, class: [cleric, druid, paladin, ranger]}
  Sending: {like: 2014, school: divination}
  Sleet Storm:
    like: 2014
    about: Sleet in a 20-ft radius knocks creatures down, and breaks their concentration.
    area: 20 ft cylinder, 40 ft high
    do:
      - {save: dex, fail: [{condition: prone}, {end: concentrating}]}
      - {if: target-burning, end: burning}
  Slow:
    like: 2014
    class: [bard, sorcerer, wizard]
    about: Six foes have half speed, −2 to defence and DEX saves, one attack, no reactions and clumsy spells, until they make a WIS save.
    do:
      save: wis
      fail:
        repeat: turn-end
        modifiers:
          - {to: speed, percent: 50}
          - {to: ac, add: -2}
          - {to: save, add: -2, if: dex}
          - {has: [one-attack, action-or-bonus, no-reactions]}
          - has: fumbles-spells
            without: # those that need no gestures
              [Aura of Life, Blindness/Deafness, Blur, Command, Contact Other Plane, Darkness, Dimension Door, Dissonant Whispers,
              Divine Smite, Divine Word, Ensnaring Strike, Searing Smite, Shining Smite,
              Faerie Fire, Feather Fall, Geas, Glibness, Guardian of Faith, Healing Word, Hunter's Mark,
              Irresistible Dance, Knock, Light, Mass Healing Word, Mass Suggestion, Misty Step, Power Word Heal, Power Word Kill,
              Power Word Stun, Prayer of Healing, Suggestion, Teleport, Teleportation Circle, Thaumaturgy, Time Stop, Tongues,
              Vicious Mockery, Wish, Word of Recall]
  Speak with Dead: {like: 2014, class: [bard, cleric, wizard]}
  Speak with Plants:
    like: 2014
    reminder: The GM says what they know, and what they will do. Where they grow, they can make or clear difficult terrain, which a GM marks with /map paint.
  Spirit Guardians:
    like: 2014
    do:
      - &guarded {save: wis, damage: 3d8 + 1d8 per slot choice, half: true}
      - {unless: on-map, part: halved, modifiers: &hampered {to: speed, percent: 50}, until: its-turn-passes}
    zone:
      when: [appears, reaches, enters, turn-end]
      once-a-turn: true
      do: *guarded
      inside: {part: halved, modifiers: *hampered}
    without-map: Cast it again, for nothing, on whoever comes to be within 15 ft or ends a turn there, once in a turn.
  Stinking Cloud:
    like: 2014
    about: Gas in a 20-ft radius poisons creatures for a turn, in which they take no action.
    area: 20 ft sphere
    do: {save: con, fail: {condition: poisoned, modifiers: {has: no-actions}, as: Retching, until: its-turn-passes}}
    zone: {when: turn-start, fog: true}
    reminder: A strong wind clears it.
  Tiny Hut:
    like: 2014
    about: A dome, 10 ft in radius, shelters those who are in it.
    zone: {stays: true, solid: true, seals: true, wards: 3}
    without-map: Nothing else passes through it, nor does a spell of level 3 or lower. It ends if you leave.
    reminder: >-
      It fails if anyone is partly in it as it is cast. Nobody outside sees in, though the map shows all. To aim a spell of level 4
      or higher into it, do it anyway. An earlier hut ends. The map lets a breath weapon in, so name only the targets outside.
  Vampiric Touch: {like: 2014, class: [sorcerer, warlock, wizard]}
  Water Breathing: {like: 2014, sight: false}
  Water Walk:
    like: 2014
    sight: false
    reminder: A bonus action takes one under the surface, or back up.
  Wind Wall:
    like: 2014
    do: {save: str, damage: 4d8 bludgeoning, half: true}
