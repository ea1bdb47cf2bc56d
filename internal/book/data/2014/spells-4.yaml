# The SRD's spells of level 4.
spells:
  Arcane Eye:
    level: 4
    school: divination
    class: [cleric, wizard]
    about: An invisible flying eye that you see through.
    concentration: true
    lasts: 1 hour
    range: 30
    reminder: An action moves it 30 ft. The GM says what it sees.
    why: Only the GM knows the answer.
  Banishment:
    level: 4
    school: abjuration
    class: [cleric, paladin, sorcerer, warlock, wizard]
    about: Sends a creature to another plane while it lasts, where no damage or spell from here reaches it.
    also: banished
    concentration: true
    lasts: 1 minute
    range: 60
    sight: true
    targets: 1 + 1 per slot
    do:
      save: cha
      fail:
        condition: incapacitated
        modifiers: [{immune: all, has: [absent, hovers]}, {blocks-up-to: 9}, {to: speed, percent: 0}]
    reminder: One from another plane goes home, where it is not incapacitated, and stays there if the spell runs its whole minute.
    why: The bot does not know where a creature is from.
  Black Tentacles:
    level: 4
    school: conjuration
    class: wizard
    about: Tentacles in a 20-ft square seize and crush.
    also: Evard's Black Tentacles
    concentration: true
    lasts: 1 minute
    range: 90
    sight-of-place: true
    area: 20 ft square
    targets: area
    again: {time: free}
    do:
      save: dex
      damage: 3d6 bludgeoning
      fail: &seized
        part: main
        condition: restrained
        escape: dc
        escape-with: [str, dex]
        triggers: {when: turn-start, do: {damage: 3d6 bludgeoning}}
    zone:
      when: [enters, turn-start]
      rough: true
      frees: true
      do: {unless: caught, save: dex, damage: 3d6 bludgeoning, fail: *seized}
    without-map: >-
      It is difficult terrain. Cast it again, for nothing, on whoever enters it or starts a later turn there free.
  Blight:
    level: 4
    school: necromancy
    class: [druid, sorcerer, warlock, wizard]
    about: Withers one creature. A plant saves at disadvantage, and takes the most.
    spares: [undead, construct]
    range: 30
    sight: true
    do:
      - {unless: plant, save: con, damage: 8d8 + 1d8 per slot necrotic, half: true}
      - {if: plant, save: con, disadvantage: plant, damage: 64 + 8 per slot necrotic, half: true}
  Compulsion:
    level: 4
    school: enchantment
    class: bard
    about: Listeners who fail a WIS save must move the way that you point, with a bonus action in each turn.
    concentration: true
    lasts: 1 minute
    area: 30 ft aura, foes only
    sight: true
    targets: area
    spares-immune: charmed
    choices: [north, north-east, east, south-east, south, south-west, west, north-west]
    do:
      - {unless: target-deafened, save: wis, fail: {mark: true}}
      - {if: target-deafened, remind: A creature that cannot hear is not affected.}
      - {remind: Cast it again with a choice to point the way. North is the top of a map.}
    again:
      time: bonus
      do:
        who: caught
        as: Compelled
        until: its-turn-ends
        modifiers: {has: driven, if: on-map}
        triggers:
          - {when: turn-start, do: {remind: It may act. Its movement is for the way that was pointed.}}
          - {when: turn-end, do: [{end: Compelled}, {drive: choice}, {save: wis, pass: {end: Compulsion}}]}
    without-map: Those who are compelled go as far as they can, save into a plainly deadly hazard.
  Confusion:
    level: 4
    school: enchantment
    class: [bard, druid, sorcerer, wizard]
    about: Those in a 10-ft radius, and 5 ft more for each higher slot, act at random until they make a WIS save.
    also: confused
    concentration: true
    lasts: 1 minute
    range: 90
    area: 10 ft sphere, +5 per slot
    targets: area
    do:
      save: wis
      fail:
        repeat: turn-end
        modifiers: {has: no-reactions}
        triggers:
          when: turn-start
          do:
            roll: 1d10
            table:
              1:
                - {takes: action, remind: "It takes no action, and spends all its movement in a random direction."}
                - roll: 1d8
                  table:
                    1: {drive: north, remind: It goes north.}
                    2: {drive: north-east, remind: It goes north-east.}
                    3: {drive: east, remind: It goes east.}
                    4: {drive: south-east, remind: It goes south-east.}
                    5: {drive: south, remind: It goes south.}
                    6: {drive: south-west, remind: It goes south-west.}
                    7: {drive: west, remind: It goes west.}
                    8: {drive: north-west, remind: It goes north-west.}
              2:
                part: still
                modifiers: [{has: [no-actions, hovers]}, {to: speed, percent: 0}]
                until: this-turn-ends
                remind: It neither moves nor acts this turn.
              7:
                as: Lashing Out
                modifiers: {has: [one-attack, no-spells]}
                until: its-turn-passes
                remind: It makes one melee attack on a random creature in reach, or does nothing.
              9: {remind: It acts as it likes this turn.}
  Control Water:
    level: 4
    school: transmutation
    class: [cleric, druid, wizard]
    about: You flood, part, turn or whirl a 100-ft cube of water.
    concentration: true
    lasts: 10 minutes
    range: 300
    area: 25 ft cylinder, 25 ft high
    targets: area
    choices: [whirlpool, flood, part, redirect]
    again: {far: true, moves: true}
    zone:
      when: [enters, turn-start]
      once-a-turn: true
      moves: 100
      fringe: {feet: 25, when: turn-start, do: {choice: whirlpool, if: target-in-water, push: -10}}
    without-map: It pulls those in the water within 25 ft of it 10 ft nearer. Cast it again, with free:true, on those who enter it or start a turn in it.
    do:
      choice: whirlpool
      save: str
      damage: 2d8 bludgeoning
      half: true
      fail:
        modifiers: [{to: check, mode: disadvantage, if: athletics}, {to: speed, percent: 0}]
        escape: dc
        escape-with: athletics
    reminder: Only the whirlpool harms. Swimming out of it takes an action and Athletics, at disadvantage once caught.
    why: The bot keeps no objects, and only a GM repaints a map.
  Death Ward:
    level: 4
    school: abjuration
    class: [cleric, paladin]
    about: Once, the creature is left with 1 hit point instead of none, or shrugs off instant death.
    lasts: 8 hours
    range: touch
    do:
      modifiers: {has: cheats-death, unless: felled}
      triggers: {when: dropping, once: use, do: {survive: true}}
  Dimension Door:
    level: 4
    school: conjuration
    class: [bard, sorcerer, warlock, wizard]
    about: You and one willing companion teleport 500 ft.
    range: touch
    targets: 2
    only: {unless: larger}
    choices: [arrive, blocked]
    do:
      - {choice: arrive, who: self, teleport: 500, unseen: true, blocked: 4d6 force}
      - {choice: arrive, unless: itself, teleport: 500, unseen: true, blocked: 4d6 force}
      - {choice: blocked, who: self, damage: 4d6 force}
      - {choice: blocked, unless: itself, damage: 4d6 force}
    without-map: "If the spot is taken, nobody moves: undo this, and choose blocked."
  Divination:
    level: 4
    school: divination
    class: druid
    about: Your god answers one question about the next seven days.
    targets: self
    reminder: The GM answers truly, if obscurely. Each further casting before a long rest is less sure.
    why: Only the GM knows the answer.
  Dominate Beast:
    level: 4
    school: enchantment
    class: [druid, sorcerer]
    about: You command a beast, which saves again whenever it is hurt. In a fight it saves with advantage.
    concentration: true
    lasts: 1 minute
    longer: {5: 10 minutes, 6: 1 hour, 7: 8 hours}
    affects: beast
    range: 60
    sight: true
    do: {save: wis, advantage: fighting, fail: {condition: charmed, modifiers: {has: obeys}, repeat: damaged}}
    reminder: It obeys your orders, and an action gives you its whole turn.
    why: The bot does not police what a creature does with its turn.
  Fabricate:
    level: 4
    school: transmutation
    class: wizard
    about: Turns raw materials into a finished thing, of Large size at most.
    time: slow
    range: 120
    reminder: Fine work needs proficiency with its tools.
    why: The bot keeps no objects, and only a GM repaints a map.
  Faithful Hound:
    level: 4
    school: conjuration
    class: wizard
    about: An invisible watchdog that barks at intruders. Cast it again for its bite.
    also: Mordenkainen's Faithful Hound
    lasts: 8 hours
    range: 30
    sight-of-place: true
    again: {time: free}
    do: {attack: melee, phantom: true, damage: 4d8 piercing}
    area: 5 ft burst, foes only
    targets: 1
    zone: {when: my-turn-starts}
    tether: 100
    without-map: It bites one foe within 5 ft of it as each of your turns starts. Name nobody before then.
  Fire Shield:
    level: 4
    school: evocation
    class: wizard
    about: Warm flames resist cold and chill ones fire. Either hurts whoever hits you in melee.
    lasts: 10 minutes
    targets: self
    choices: [warm, chill]
    do:
      - end: Fire Shield
      - choice: warm
        modifiers: {resist: cold}
        triggers: {when: struck, if: [melee, close], do: {damage: 2d8 fire}}
      - choice: chill
        modifiers: {resist: fire}
        triggers: {when: struck, if: [melee, close], do: {damage: 2d8 cold}}
    without-map: An attacker more than 5 ft away is not hurt.
  Freedom of Movement:
    level: 4
    school: abjuration
    class: [bard, cleric, druid, ranger]
    about: Magic cannot slow, paralyse or restrain the creature.
    lasts: 1 hour
    range: touch
    do:
      modifiers: [{prevents: [paralysed, restrained], if: magic}, {has: [unslowed, surefooted]}]
      triggers: {when: turn-start, any: [grappled, restrained], ask: true, do: [{end: [grappled, restrained]}, {spend-feet: 5}]}
    without-map: It ignores difficult terrain and water.
    reminder: It slips a nonmagical grapple or bonds for 5 ft of movement.
    why: Whether to is the player's choice.
  Greater Invisibility:
    level: 4
    school: illusion
    class: [bard, sorcerer, wizard]
    about: A creature is invisible, whatever it does.
    concentration: true
    lasts: 1 minute
    range: touch
    do: {condition: invisible}
  Guardian of Faith:
    level: 4
    school: conjuration
    class: cleric
    about: A spectral guardian strikes foes who come within 10 ft of it, until it has dealt 60 damage.
    lasts: 8 hours
    range: 30
    sight-of-place: true
    area: 10 ft burst, large, foes only
    targets: area
    again: {time: free, deals: 60}
    do: {save: dex, damage: 20 radiant, half: true}
    zone: {when: each-square, once-a-turn: true, solid: true}
    without-map: Cast it again, for nothing, on each foe that comes near. Name nobody before then.
  Hallucinatory Terrain:
    level: 4
    school: illusion
    class: [bard, druid, warlock, wizard]
    about: A 150-ft cube of land looks, sounds and smells like other land.
    time: slow
    lasts: 24 hours
    range: 300
    reminder: Touch may give it away, as does Investigation against your spell DC.
    why: It changes no number, so what comes of it is the GM's to say.
  Ice Storm:
    level: 4
    school: evocation
    class: [druid, sorcerer, wizard]
    about: Hail pounds a 20-ft radius.
    range: 300
    area: 20 ft cylinder, 40 ft high
    targets: area
    do: {save: dex, damage: 2d8 + 1d8 per slot bludgeoning + 4d6 cold, half: true}
    zone: {rough: true, until: my-turn-ends}
    without-map: The ground is difficult terrain until the end of your next turn.
  Locate Creature:
    level: 4
    school: divination
    class: [bard, cleric, druid, paladin, ranger, wizard]
    about: You sense the way to a familiar creature within 1,000 ft.
    concentration: true
    lasts: 1 hour
    targets: self
    reminder: The GM gives the direction. Running water, or another shape, foils it.
    why: Only the GM knows the answer.
  Phantasmal Killer:
    level: 4
    school: illusion
    class: wizard
    about: A nightmare frightens its target, and wounds it each turn until it makes a WIS save.
    concentration: true
    lasts: 1 minute
    range: 120
    sight: true
    do:
      save: wis
      fail:
        - condition: frightened
        # Apart from the fright, so that it also wounds the fearless.
        - triggers: {when: turn-start, do: {save: wis, damage: 4d10 + 1d10 per slot psychic, pass: {end: Phantasmal Killer}}}
  Polymorph:
    level: 4
    school: transmutation
    class: [bard, druid, sorcerer, wizard]
    about: Turns a creature into a beast of no higher CR than its own CR or level, with the beast's hit points and mind. Name the beast as the choice.
    also: polymorphed
    concentration: true
    lasts: 1 hour
    form: {if: beast}
    range: 60
    sight: true
    do:
      - {if: shapechanger, remind: A shapechanger is not affected.}
      - {if: target-down, remind: A creature with no hit points is not affected.}
      - {unless: [shapechanger, target-down], save: wis, willing: true, fail: {shape: whole, modifiers: {has: no-spells}}}
  Private Sanctum:
    level: 4
    school: abjuration
    class: wizard
    about: Seals an area against sound, sight, scrying and teleportation.
    also: Mordenkainen's Private Sanctum
    time: slow
    lasts: 24 hours
    range: 120
    reminder: Say which of those it stops. The table holds to that, since the map does not.
    why: It is for outside a fight.
  Resilient Sphere:
    level: 4
    school: evocation
    class: wizard
    about: Seals a Large or smaller creature in a sphere that nothing can pass.
    also: Otiluke's Resilient Sphere
    concentration: true
    lasts: 1 minute
    range: 30
    do:
      size: large
      save: dex
      willing: true
      fail:
        modifiers: [{has: [absent, encased]}, {blocks-up-to: 9}, {to: speed, percent: 50}, {immune: all, unless: spell}]
        triggers: {when: targeted, with: Disintegrate, do: [{avoid: true}, {who: self, end: Resilient Sphere}]}
    reminder: It can harm nothing outside, and each move takes its action. Use /condition remove if it teleports out.
    why: The bot keeps no objects, and only a GM repaints a map.
  Secret Chest:
    level: 4
    school: conjuration
    class: wizard
    about: Hides a chest on the Ethereal Plane, to be recalled at will.
    also: Leomund's Secret Chest
    range: touch
    reminder: After 60 days it may be lost.
    why: The bot keeps no objects, and only a GM repaints a map.
  Stone Shape:
    level: 4
    school: transmutation
    class: [cleric, druid, wizard]
    about: Reshapes up to 5 ft of stone.
    range: touch
    reminder: It can have two hinges and a latch, but nothing finer.
    why: The bot keeps no objects, and only a GM repaints a map.
  Stoneskin:
    level: 4
    school: abjuration
    class: [druid, ranger, sorcerer, wizard]
    about: A creature resists nonmagical bludgeoning, piercing and slashing.
    concentration: true
    lasts: 1 hour
    range: touch
    do: {modifiers: {resist: [bludgeoning, piercing, slashing], unless: magic}}
  Wall of Fire:
    level: 4
    school: evocation
    class: [druid, sorcerer, wizard]
    about: A 60-ft wall, or a ring, of fire. Its hot side faces away from you, unless you choose the near side.
    concentration: true
    lasts: 1 minute
    range: 120
    area: 60 ft wall, 20 ft high
    targets: area
    do: {save: dex, damage: 5d8 + 1d8 per slot fire, half: true}
    again: {time: free, do: {damage: 5d8 + 1d8 per slot fire}}
    zone:
      when: [appears, enters, turn-end]
      fog: true
      fringe: {feet: 10, one-side: true, near-with: [near-side wall, near-side ring], when: turn-end}
    choices: [wall, ring, near-side wall, near-side ring]
    areas: {ring: "10 ft ring, 20 ft high", near-side ring: "10 ft ring, 20 ft high"}
    without-map: >-
      It blocks sight. Cast it again, for nothing, on whoever enters it, or ends a turn in it or within 10 ft of its hot side.
      They get no save.
