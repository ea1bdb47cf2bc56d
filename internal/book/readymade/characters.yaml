# One character for each class. The scores are the standard array with a people's usual +2 and +1.
# The keys of raises, armour, features and spells are the levels at which they come. A raise is +2, and a boost what it says.
# Under `editions`, each key takes the place of the one above.
barbarian:
  names: [Hild, Ragna, Ulf]
  about: Rages, hits hard and shrugs off blows
  scores: {str: 16, dex: 14, con: 15, int: 8, wis: 12, cha: 10}
  raises: {4: str, 8: str, 12: con, 16: con, 19: dex}
  skills: [athletics, intimidation, perception, survival]
  armour: {1: barbarian}
  weapons: [Greataxe, Javelin]
  boosts: {20: {str: 4, con: 4}}
  features: {3: [Path of the Berserker]}
  editions:
    2024:
      raises: {4: str, 8: str, 12: con, 16: con}
      boosts: {19: {con: 1}, 20: {str: 4, con: 4}}
      weapons: [Greataxe, Handaxe]
      features: {1: [Savage Attacker], 3: [Path of the Berserker], 19: [Boon of Irresistible Offense (STR)]}
bard:
  names: [Lark, Piper, Cosmo]
  about: Inspires friends and muddles foes
  scores: {str: 8, dex: 16, con: 13, int: 10, wis: 12, cha: 16}
  raises: {4: cha, 8: cha, 12: dex, 16: dex, 19: con}
  skills: [acrobatics, deception, insight, performance, persuasion]
  expert: {3: [performance, persuasion], 10: [acrobatics, deception]}
  armour: {1: leather, 3: studded-leather}
  weapons: [Rapier, Light Crossbow]
  features: {3: [College of Lore]}
  spells:
    1: [Vicious Mockery, Healing Word, Thunderwave, Sleep, Bane]
    2: [Hideous Laughter]
    3: [Shatter]
    4: [Hold Person]
    5: [Hypnotic Pattern]
    6: [Dispel Magic]
    7: [Greater Invisibility]
    8: [Confusion]
    9: [Hold Monster]
    10: [Mass Cure Wounds]
    11: [Irresistible Dance]
    13: [Arcane Sword]
    15: [Power Word Stun]
    17: [Foresight]
  editions:
    2024:
      raises: {4: cha, 8: cha, 12: dex, 16: dex}
      boosts: {19: {cha: 1}}
      expert: {2: [performance, persuasion], 9: [acrobatics, deception]}
      weapons: [Dagger, Light Crossbow]
      features: {1: [Alert], 3: [College of Lore], 19: [Boon of Spell Recall]}
      spells:
        1: [Vicious Mockery, Starry Wisp, Healing Word, Dissonant Whispers, Thunderwave, Sleep]
        2: [Hideous Laughter]
        3: [Shatter]
        4: [Hold Person]
        5: [Hypnotic Pattern, Mass Healing Word]
        6: [Dispel Magic, Fireball]
        7: [Greater Invisibility]
        8: [Confusion]
        9: [Hold Monster]
        10: [Mass Cure Wounds]
        11: [Irresistible Dance]
        13: [Arcane Sword]
        15: [Power Word Stun]
        17: [Foresight]
cleric:
  names: [Ansel, Edith, Jerome]
  about: Heals and blesses from behind a shield
  scores: {str: 15, dex: 10, con: 14, int: 8, wis: 16, cha: 12}
  raises: {4: wis, 8: wis, 12: con, 16: con, 19: str}
  skills: [insight, medicine, persuasion, religion]
  armour: {1: chain-mail, 5: splint}
  shield: wood
  weapons: [Mace, Light Crossbow]
  features: {1: [Life Domain]}
  spells:
    1: [Sacred Flame, Spare the Dying, Guidance, Bless, Cure Wounds, Healing Word, Guiding Bolt, Shield of Faith]
    3: [Spiritual Weapon, Lesser Restoration, Hold Person]
    5: [Spirit Guardians, Mass Healing Word, Revivify]
    7: [Death Ward, Banishment]
    9: [Flame Strike, Mass Cure Wounds]
    11: [Heal, Harm]
    13: [Fire Storm]
    15: [Holy Aura]
    17: [Mass Heal]
  editions:
    2024:
      raises: {4: wis, 8: wis, 12: con, 16: con}
      boosts: {19: {str: 1}}
      features: {1: [Protector, Alert], 3: [Life Domain], 7: [Potent Spellcasting (Cleric)], 19: [Boon of Fate]}
      spells:
        1: [Sacred Flame, Spare the Dying, Guidance, Bless, Cure Wounds, Healing Word, Guiding Bolt]
        2: [Shield of Faith]
        3: [Spiritual Weapon]
        4: [Hold Person]
        5: [Spirit Guardians, Dispel Magic]
        7: [Banishment]
        9: [Flame Strike]
        11: [Heal, Harm]
        13: [Fire Storm]
        15: [Holy Aura]
        17: [Mass Heal]
druid:
  names: [Fenn, Sorrel, Alder]
  about: Calls on the weather, or takes a beast's shape
  scores: {str: 8, dex: 14, con: 15, int: 12, wis: 16, cha: 10}
  raises: {4: wis, 8: wis, 12: con, 16: con, 19: dex}
  skills: [animal-handling, nature, perception, survival]
  armour: {1: hide}
  shield: wood
  weapons: [Scimitar, Sling]
  features: {2: [Circle of the Land]}
  spells:
    1: [Produce Flame, Poison Spray, Entangle, Faerie Fire, Healing Word, Thunderwave]
    2: [Cure Wounds]
    3: [Moonbeam]
    4: [Barkskin, Heat Metal]
    5: [Call Lightning]
    7: [Ice Storm, Blight]
    9: [Insect Plague, Mass Cure Wounds]
    11: [Sunbeam, Heal]
    13: [Fire Storm]
    15: [Sunburst]
    17: [Foresight]
  editions:
    2024:
      raises: {4: wis, 8: wis, 12: con, 16: con}
      boosts: {19: {con: 1}}
      features:
        1: [Warden, Alert]
        3: [Circle of the Land, Temperate Land]
        7: [Potent Spellcasting (Druid)]
        19: [Boon of Dimensional Travel]
fighter:
  names: [Garrick, Maud, Osric]
  about: Sword, shield and heavy armour. The simplest to play
  scores: {str: 16, dex: 13, con: 16, int: 8, wis: 12, cha: 10}
  raises: {4: str, 6: str, 8: con, 12: con, 14: wis, 16: dex, 19: wis}
  skills: [athletics, intimidation, perception, survival]
  armour: {1: chain-mail, 5: splint, 8: plate}
  shield: wood
  weapons: [Longsword, Javelin]
  features: {1: [Dueling], 3: [Champion], 10: [Defense]}
  editions:
    2024:
      raises: {4: str, 6: str, 8: con, 12: con, 14: wis, 16: dex}
      boosts: {19: {dex: 1}}
      weapons: [Longsword, Javelin, Warhammer]
      features: {1: [Defense, Savage Attacker], 3: [Champion], 7: [Archery], 19: [Boon of Combat Prowess]}
monk:
  names: [Suri, Kenji, Tao]
  about: Fast, hard to touch, and strikes many times
  scores: {str: 12, dex: 16, con: 13, int: 10, wis: 16, cha: 8}
  raises: {4: dex, 8: dex, 12: wis, 16: wis, 19: con}
  skills: [acrobatics, athletics, insight, stealth]
  armour: {1: monk}
  weapons: [Quarterstaff, Dart]
  features: {3: [Way of the Open Hand]}
  editions:
    2024:
      raises: {4: dex, 8: dex, 12: wis, 16: wis}
      boosts: {19: {con: 1}, 20: {dex: 4, wis: 4}}
      features: {1: [Alert], 3: [Warrior of the Open Hand], 19: [Boon of Combat Prowess]}
paladin:
  names: [Brienne, Aldous, Joan]
  about: Heavy armour, healing hands and a smite
  scores: {str: 16, dex: 10, con: 14, int: 8, wis: 12, cha: 15}
  raises: {4: str, 8: cha, 12: str, 16: cha, 19: con}
  skills: [athletics, insight, persuasion, religion]
  armour: {1: chain-mail, 5: splint, 8: plate}
  shield: wood
  weapons: [Longsword, Javelin]
  features: {2: [Dueling], 3: [Oath of Devotion]}
  spells:
    2: [Bless, Cure Wounds, Shield of Faith]
    4: [Command]
    5: [Lesser Restoration]
    6: [Branding Smite]
    9: [Revivify]
    13: [Banishment, Death Ward]
    17: [Dispel Evil and Good]
  editions:
    2024:
      raises: {4: str, 8: cha, 12: str, 16: cha}
      boosts: {19: {cha: 1}}
      features: {1: [Savage Attacker], 2: [Defense], 3: [Oath of Devotion], 19: [Boon of Truesight]}
      spells:
        1: [Bless, Cure Wounds]
        2: [Searing Smite]
        3: [Command]
        5: [Lesser Restoration, Shining Smite]
        9: [Revivify]
        13: [Banishment, Death Ward]
        17: [Dispel Evil and Good]
ranger:
  names: [Tamsin, Rowan, Holt]
  about: Marks her quarry and shoots it from afar
  scores: {str: 12, dex: 16, con: 14, int: 10, wis: 15, cha: 8}
  raises: {4: dex, 8: dex, 12: wis, 16: wis, 19: con}
  skills: [athletics, nature, perception, stealth, survival]
  armour: {1: leather, 3: studded-leather}
  weapons: [Longbow, Shortsword]
  features: {2: [Archery], 3: [Hunter, Colossus Slayer], 7: [Multiattack Defense], 11: [Volley], 15: [Evasion]}
  spells:
    2: [Hunter's Mark, Cure Wounds]
    3: [Longstrider]
    5: [Spike Growth]
    7: [Lesser Restoration]
    9: [Protection from Energy]
    13: [Stoneskin]
  editions:
    2024:
      raises: {4: dex, 8: dex, 12: wis, 16: wis}
      boosts: {19: {wis: 1}}
      expert: {2: [perception], 9: [stealth, survival]}
      features: {1: [Alert], 2: [Archery], 3: [Hunter, Colossus Slayer], 7: [Multiattack Defense], 19: [Boon of Dimensional Travel]}
      spells:
        1: [Cure Wounds, Ensnaring Strike]
        3: [Longstrider]
        5: [Spike Growth]
        7: [Lesser Restoration]
        9: [Protection from Energy]
        13: [Stoneskin]
rogue:
  names: [Mira, Finch, Nix]
  about: Dodges, and makes one sly blow count
  scores: {str: 8, dex: 16, con: 15, int: 13, wis: 12, cha: 10}
  raises: {4: dex, 8: dex, 10: con, 12: con, 16: wis, 19: wis}
  skills: [acrobatics, deception, investigation, perception, sleight-of-hand, stealth]
  expert: {1: [acrobatics, stealth], 6: [perception, sleight-of-hand]}
  armour: {1: leather, 3: studded-leather}
  weapons: [Rapier, Shortbow, Dagger]
  features: {3: [Thief]}
  editions:
    2024:
      raises: {4: dex, 8: dex, 10: con, 12: con, 16: wis}
      boosts: {19: {con: 1}}
      features: {1: [Alert], 3: [Thief], 19: [Boon of the Night Spirit]}
sorcerer:
  names: [Isolde, Ember, Caspar]
  about: Dragon's blood, and fire to match
  scores: {str: 8, dex: 14, con: 15, int: 10, wis: 12, cha: 16}
  raises: {4: cha, 8: cha, 12: con, 16: dex, 19: con}
  skills: [arcana, deception, intimidation, persuasion]
  weapons: [Dagger]
  features: {1: [Draconic Bloodline], 3: [Empowered Spell, Quickened Spell], 6: [Elemental Affinity (Fire)], 10: [Twinned Spell]}
  spells:
    1: [Fire Bolt, Shocking Grasp, Burning Hands, Shield]
    2: [Magic Missile]
    3: [Scorching Ray]
    4: [Blur]
    5: [Fireball]
    6: [Haste]
    7: [Wall of Fire]
    8: [Greater Invisibility]
    9: [Cone of Cold]
    11: [Disintegrate]
    13: [Fire Storm]
    15: [Sunburst]
    17: [Meteor Swarm]
  editions:
    2024:
      raises: {4: cha, 8: cha, 12: con, 16: dex}
      boosts: {19: {con: 1}}
      features:
        1: [Alert]
        2: [Quickened Spell, Seeking Spell]
        3: [Draconic Sorcery]
        6: [Elemental Affinity (Fire)]
        10: [Careful Spell, Heightened Spell]
        17: [Transmuted Spell, Twinned Spell]
        19: [Boon of Dimensional Travel]
warlock:
  names: [Corvin, Lilith, Morrow]
  about: A fiend's bargain, and a blast that never runs out
  scores: {str: 8, dex: 14, con: 15, int: 12, wis: 10, cha: 16}
  raises: {4: cha, 8: cha, 12: con, 16: dex, 19: con}
  skills: [arcana, deception, intimidation, investigation]
  armour: {1: leather, 3: studded-leather}
  weapons: [Dagger]
  features: {1: [The Fiend], 2: [Agonizing Blast, Repelling Blast], 3: [Pact of the Tome], 5: [Devil's Sight]}
  spells:
    1: [Eldritch Blast, Chill Touch, Hellish Rebuke, Burning Hands]
    2: [Command]
    3: [Shatter]
    4: [Hold Person]
    5: [Fireball]
    6: [Fear]
    7: [Banishment]
    8: [Blight]
    9: [Hold Monster]
  editions:
    2024:
      raises: {4: cha, 8: cha, 12: con, 16: dex}
      boosts: {19: {con: 1}}
      features:
        1: [Eldritch Mind, Alert]
        2: [Agonizing Blast, Repelling Blast]
        3: [Fiend Patron]
        5: [Devil's Sight, Fiendish Vigor]
        7: [Eldritch Spear]
        9: [One with Shadows]
        12: [Ascendant Step]
        15: [Witch Sight]
        18: [Otherworldly Leap]
        19: [Boon of Fate]
      spells:
        1: [Eldritch Blast, Chill Touch, Hellish Rebuke, Hex]
        3: [Misty Step]
        4: [Hold Person]
        5: [Counterspell]
        6: [Fear]
        7: [Banishment]
        8: [Blight]
        9: [Hold Monster]
wizard:
  names: [Odo, Elspeth, Quill]
  about: Frail, with a spell for everything
  scores: {str: 8, dex: 14, con: 15, int: 16, wis: 12, cha: 10}
  raises: {4: int, 8: int, 12: con, 16: dex, 19: con}
  skills: [arcana, history, insight, investigation]
  armour: {1: mage-armour}
  weapons: [Dagger]
  features: {2: [School of Evocation]}
  spells:
    1: [Fire Bolt, Ray of Frost, Magic Missile, Shield, Burning Hands, Sleep]
    3: [Scorching Ray, Web]
    4: [Hold Person]
    5: [Fireball, Haste]
    7: [Ice Storm, Greater Invisibility]
    9: [Cone of Cold, Hold Monster]
    11: [Chain Lightning, Disintegrate]
    13: [Finger of Death]
    15: [Sunburst]
    17: [Meteor Swarm]
  editions:
    2024:
      raises: {4: int, 8: int, 12: con, 16: dex}
      boosts: {19: {int: 1}}
      expert: {2: [arcana]}
      features: {1: [Alert], 3: [Evoker], 19: [Boon of Spell Recall]}
