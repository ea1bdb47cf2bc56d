# What every creature can do, where 2024 differs.
features:
  Hide:
    like: 2014
    about: A DC 15 Stealth check. You are as good as invisible until you attack, speak a spell or are found.
    do: {hide: true, dc: 15, pass: {condition: hiding}}
  Help:
    like: 2014
    about: Before your next turn, the next attack on this foe has advantage, or this ally's next check with a skill that you have.
    do:
      - {unless: friend, modifiers: {to: attacked, mode: advantage, unless: source, once: use}, until: my-turn-starts}
      - {if: friend, unless: itself, part: check, modifiers: {to: check, mode: advantage, if: helper-proficient, once: use}, until: my-turn-starts}
  Grapple:
    like: 2014
    about: It makes a STR or DEX save, or is held in place.
    ability-of: Unarmed Strike
    do: {save: str, or: dex, fail: {condition: grappled, escape: dc, ends: source-down}}
  Shove:
    like: 2014
    about: It makes a STR or DEX save, or is knocked down or pushed.
    ability-of: Unarmed Strike
    do:
      save: str
      or: dex
      fail: [{condition: prone, choice: prone}, {push: 5, choice: push}]
  Off-Hand Attack:
    about: After attacking with a light weapon, attack with a second, without your ability modifier on its damage.
    everyone: true
    time: bonus
    do: {weapon: second-light}
  Cleave:
    about: After a hit with a weapon that has this mastery, attack a second creature beside the first.
    everyone: true
    time: free
    do: {weapon: cleaving}
  Heroic Inspiration:
    about: Roll one die of an attack, a save, a check, damage or healing again, and keep the new roll.
    also: Inspiration
    time: free
    targets: self
    do:
      - end: Heroic Inspiration
      - lasts: until ended
        triggers:
          - {when: [attack, save, check], ask: true, once: use, do: {reroll: die}}
          - {when: hit, ask: true, once: use, do: {reroll-damage: true}}
          - {when: [rolls-damage, rolls-healing], ask: true, once: use, do: {reroll-damage: true}}
  Shield Training:
    about: You gain a shield's worth, though no class of yours teaches it.
    modifiers: {has: shield-training}

  Potion of Healing: {like: 2014, time: bonus}
  Potion of Greater Healing: {like: 2014, time: bonus}
  Potion of Superior Healing: {like: 2014, time: bonus}
  Potion of Supreme Healing: {like: 2014, time: bonus}

  Acid:
    about: A thrown vial. A DEX save, or 2d6 acid.
    everyone: true
    time: attack
    ability: dex
    range: 20
    do: {save: dex, damage: 2d6 acid}
  Alchemist's Fire:
    about: A thrown flask. A DEX save, or 1d4 fire and it is burning.
    everyone: true
    time: attack
    ability: dex
    range: 20
    do: {save: dex, damage: 1d4 fire, fail: {condition: burning}}
  Holy Water:
    about: A thrown flask. A fiend or an undead makes a DEX save, or takes 2d8 radiant.
    everyone: true
    time: attack
    ability: dex
    range: 20
    affects: [fiend, undead]
    do: {save: dex, damage: 2d8 radiant}
  Net:
    about: A Large or smaller creature makes a DEX save, or is restrained until it escapes.
    everyone: true
    time: attack
    ability: dex
    range: 15
    do:
      save: dex
      size: large
      fail:
        condition: restrained
        escape: 10
        ends: rescue
        escape-with: athletics
        remind: It is also freed by 5 damage to the net, which has AC 10.
