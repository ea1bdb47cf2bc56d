# Monsters' common traits, for /feature add. An imported monster has its own, read from its stat block with its own figures.
features:
  Pack Tactics:
    about: Advantage on attacks while an ally is next to the target.
    modifiers: {to: attack, mode: advantage, if: ally}
  Nimble Escape:
    about: Disengage or Hide as a bonus action.
    modifiers: {has: as-bonus, with: [Disengage, Hide]}
  Aggressive:
    about: As a bonus action, it moves its speed towards a foe.
    time: bonus
    targets: self
    do: {move: 100}
  Flyby:
    about: It draws no opportunity attack as it flies out of reach.
    modifiers: {has: disengaged}
  Incorporeal Movement:
    about: It goes through creatures and walls, as through rough ground.
    modifiers: {has: incorporeal}
  Blood Frenzy:
    about: Advantage on melee attacks against anyone who is hurt.
    modifiers: {to: attack, mode: advantage, if: [melee, target-hurt]}
  Magic Resistance:
    about: Advantage on saves against spells and other magic.
    modifiers: {to: save, mode: advantage, if: magic}
  Magic Weapons:
    about: Its weapon attacks count as magical.
    modifiers: {has: magic-weapons}
  Dark Devotion:
    about: Advantage on saves against being charmed or frightened.
    modifiers: {to: save, mode: advantage, any: [against-charmed, against-frightened]}
  Sure-Footed:
    about: Advantage on STR and DEX saves against being knocked prone.
    modifiers: {to: save, mode: advantage, if: against-prone, any: [str, dex]}
  Legendary Resistance:
    about: Three times a day, a failed save becomes a success.
    time: free
    uses: 3
    when: save
    do: {succeed: true}
  Regeneration:
    about: Regains 10 hit points as its turn starts, if it has any left.
    triggers: {when: turn-start, do: {heal: 10}}
  Troll Regeneration:
    about: Regains 10 hit points as its turn starts, even from 0, unless acid or fire has hurt it since its last.
    triggers: {when: turn-start, stopped-by: [acid, fire], at-zero: true, do: {heal: 10}}
  Undead Fortitude:
    about: A CON save against 5 + the damage leaves it on 1 hit point, unless the blow was radiant or critical.
    triggers:
      when: dropping
      unless: [radiant, critical]
      do: {save: con, dc: 5 + dealt, pass: {survive: true}}
  Relentless:
    about: Once between rests, a blow of 10 or less that would drop it leaves it on 1 hit point.
    uses: 1
    per: short-rest
    triggers: {when: dropping, up-to: 10, do: {survive: true}}
  Martial Advantage:
    about: Once a turn, a weapon hit deals 2d6 more if an ally is next to the target.
    modifiers: {to: damage, add: 2d6, if: [weapon, ally], once: turn}
  Heated Body:
    about: Whoever touches it, or hits it in melee from within 5 ft, takes 1d10 fire.
    triggers: {when: [struck, touched], if: [melee, close], do: {damage: 1d10 fire}}
    without-map: The bot burns every melee attacker, so heal one that struck from further off.
  Death Burst:
    about: It explodes as it dies. Those within 5 ft make a DEX save against 2d6 fire, for half.
    time: reaction
    ability: con
    area: 5 ft aura
    targets: area
    zone: {always: true}
    do: {save: dex, damage: 2d6 fire, half: true}
    triggers: {when: dropped, do: {prompt: true, remind: It explodes over everyone within 5 ft.}}
  Parry:
    about: Adds its proficiency bonus to every layer against one melee attack.
    time: reaction
    when: attacked
    if: melee
    do: {guard: pb}
  Reckless:
    about: Advantage on this turn's melee weapon attacks, and attacks on it have advantage until its next.
    time: free
    targets: self
    do:
      - {part: attacking, modifiers: {to: attack, mode: advantage, if: [melee, weapon]}, until: this-turn-ends}
      - {part: attacked, modifiers: {to: attacked, mode: advantage}, until: my-turn-starts}
  Frightful Presence:
    about: Foes make a WIS save or are frightened for a minute, saving again as each of their turns ends.
    ability: cha
    area: 120 ft aura, foes only
    targets: area
    do:
      save: wis
      pass: {part: resisted, modifiers: {has: immune-to-this}, lasts: 24 hours}
      fail:
        part: fright
        condition: frightened
        lasts: 1 minute
        repeat: turn-end
        triggers: {when: end, do: {part: recovered, modifiers: {has: immune-to-this}, lasts: 24 hours}}
  Sunlight Sensitivity:
    about: Disadvantage on attacks, and on Perception by sight, while in sunlight.
    why: The bot does not know where the sun is.
    triggers: {when: attack, once: turn, do: {who: self, remind: In sunlight it attacks at disadvantage.}}
  Inscrutable:
    about: No divination touches it, and Insight checks against it have disadvantage.
    modifiers: {blocks: [divination, Read Thoughts, Heart Sight]}
