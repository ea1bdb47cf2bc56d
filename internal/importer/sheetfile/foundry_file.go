package sheetfile

// foundryFile is what is read of an actor of Foundry's dnd5e system, from before its version 1 to version 6.
// JSON's keys match these names but for their case.
type foundryFile struct {
	Name field
	// System was called Data before version 2.
	System, Data *foundrySystem
	Items        []foundryItem
	Effects      []foundryEffect
	Stats        struct{ SystemID, SystemVersion field } `json:"_stats"`
	Flags        struct {
		ExportSource struct{ System field }
		DND5e        struct{ DiamondSoul, JackOfAllTrades, RemarkableAthlete field }
	}
}

type foundrySystem struct {
	Abilities map[string]struct {
		Value, Proficient field
		Bonuses           struct{ Save field }
		Save              struct{ Roll foundryRoll }
	}
	Skills map[string]struct {
		Value   field
		Bonuses struct{ Check field }
		Roll    foundryRoll
	}
	Attributes struct {
		AC foundryAC
		HP struct {
			Value, Max, TempMax field
			Bonuses             struct{ Level, Overall field }
		}
		Movement     foundryMovement
		Speed        struct{ Value field } // before there was Movement
		Spellcasting field
	}
	Details struct {
		Level         field
		OriginalClass field
	}
	Traits struct {
		Size                       field
		DR, DI, DV, CI, WeaponProf foundryTrait
		DM                         struct{ Amount map[string]field }
	}
	// Bonuses became Rolls in version 6.
	Bonuses struct {
		MWAK, RWAK, RSAK struct{ Attack, Damage field }
		Spell            struct{ DC field }
		Abilities        struct{ Save field }
	}
	Rolls struct {
		Attack, Damage struct {
			Bonus            field
			MWAK, RWAK, RSAK foundryRoll
		}
		Ability struct{ Save foundryRoll }
	}
}

type foundryRoll struct{ Bonus field }

// foundryAC has had three forms: Value alone, then one Calc, and from version 6 the best of Calcs and Formulas.
type foundryAC struct {
	Value               field
	Calc, Flat, Formula field
	Calcs               set
	Formulas            []struct{ Formula, Armored, Shielded field }
	Override            field
}

type foundryMovement struct {
	Walk, Bonus, Units field
	Speeds             struct{ Walk field } // from version 6
}

type foundryTrait struct {
	Value, Bypasses set
	Custom          field
}

type foundryItem struct {
	ID           field `json:"_id"`
	Name, Type   field
	System, Data *foundryItemSystem
	Effects      []foundryEffect
}

type foundryItemSystem struct {
	Identifier, Requirements field
	Source                   struct{ Rules field }

	// Of a class, a subclass or a race.
	Levels, HitDice, Subclass, ClassIdentifier field
	HD                                         struct{ Denomination field }
	Advancement                                list[foundryAdvancement]
	Movement                                   foundryMovement

	// Of anything carried. Attunement was a number, and is now a word beside Attuned.
	Equipped, Attunement, Attuned, Rarity field
	Type                                  struct{ Value, BaseItem field }
	BaseItem, WeaponType                  field // before there was Type
	Properties                            set
	Armor                                 struct{ Value, Dex, Type, MagicalBonus field }

	// Of a weapon. In version 4 the first row moved into Activities.
	ActionType, Ability, AttackBonus field
	Attack                           struct{ Bonus, Flat field }
	Critical                         struct{ Threshold, Damage field }
	Proficient, MagicalBonus         field
	Damage                           struct {
		Parts [][]field
		Base  *foundryDamage
	}
	Activities list[foundryActivity]
}

type foundryAdvancement struct {
	Type, Title, Name field
	// Value holds the hit points of each level: a roll, "max" or "avg".
	Value         map[string]field
	Configuration struct {
		Identifier field
		Scale      map[string]struct{ Value, Number, Faces, N, Die field }
	}
}

type foundryActivity struct {
	Type, Sort field
	Attack     struct {
		Ability, Bonus, Flat field
		Critical             struct{ Threshold field }
		Type                 struct{ Value field }
	}
	Damage struct {
		IncludeBase field
		Parts       []*foundryDamage
		Critical    struct{ Bonus field }
	}
	// Effects are those that it gives to others.
	Effects []struct {
		ID field `json:"_id"`
	}
}

type foundryDamage struct {
	Number, Denomination, Bonus field
	Types                       set
	Custom                      struct{ Enabled, Formula field }
}

type foundryEffect struct {
	ID                        field `json:"_id"`
	Name, Label, Type, Origin field
	Disabled, Transfer        field
	Duration                  struct{ Seconds, Rounds, Turns, Value field }
	Statuses                  set
	Changes                   []foundryChange
	System                    struct{ Changes []foundryChange } // from Foundry 14
}

// foundryChange alters the field at Key. How is Mode, a number, or from Foundry 14 Type, a word.
type foundryChange struct{ Key, Value, Mode, Type, Priority field }
