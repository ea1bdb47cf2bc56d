package sheetfile

// beyondFile is what is read of a character from D&D Beyond. JSON's keys match these names but for their case.
type beyondFile struct {
	Name                                             field
	BaseHitPoints, BonusHitPoints, OverrideHitPoints field
	Stats, BonusStats, OverrideStats                 []struct{ ID, Value field }
	Preferences                                      struct {
		HitPointType, EnableOptionalClassFeatures, EnableOptionalOrigins field
	}
	Race struct {
		Size, SizeID field
		WeightSpeeds struct{ Normal struct{ Walk field } }
		RacialTraits []beyondEntry
	}
	Classes   []beyondClass
	Feats     []beyondEntry
	Options   struct{ Race, Class, Feat []beyondEntry }
	Modifiers struct{ Race, Class, Background, Feat, Item []beyondModifier }
	Inventory []beyondItem

	Spells        struct{ Race, Class, Background, Feat []beyondEntry }
	ClassSpells   []struct{ Spells []beyondEntry }
	Actions       struct{ Race, Class, Feat []beyondAction }
	CustomActions []beyondAction

	OptionalClassFeatures []struct{ AffectedClassFeatureID field }
	OptionalOrigins       []struct{ AffectedRacialTraitID field }

	CharacterValues          []beyondEdit
	CustomSpeeds             []struct{ MovementID, Distance field }
	CustomDefenseAdjustments []struct{ Type, AdjustmentID field }
}

type beyondClass struct {
	Level, IsStartingClass field
	Definition             struct{ Name, HitDice field }
	SubclassDefinition     struct{ Name field }
	ClassFeatures          []beyondEntry
}

// beyondEntry is a feature, a trait, a feat, a chosen option or a spell.
type beyondEntry struct {
	// ComponentID is the entry that this one comes from.
	ComponentID    field
	AlwaysPrepared field
	Definition     struct {
		ID, Name, RequiredLevel, HideInSheet field
		Categories                           []struct{ TagName field }
	}
	LevelScale struct{ Dice struct{ DiceValue field } }
}

// beyondModifier is one thing that an entry or an item does, such as a bonus (Type) to strength-score (SubType).
type beyondModifier struct {
	Type, SubType, Restriction   field
	Value, FixedValue, StatID    field
	ComponentID, ComponentTypeID field
	AvailableToMulticlass        field
	Dice                         struct{ DiceString field }
	BonusTypes                   set
}

type beyondItem struct {
	ID, EntityTypeID, Equipped, IsAttuned field
	Definition                            struct {
		beyondWeapon
		ID, Name, FilterType, Magic, CanAttune, IsConsumable        field
		BaseArmorName, ArmorTypeID, ArmorClass, StrengthRequirement field
		GrantedModifiers                                            []beyondModifier
		// WeaponBehaviors are the weapons that a staff or a rod can be used as.
		WeaponBehaviors []beyondWeapon
	}
}

type beyondWeapon struct {
	Type, BaseItemID, AttackType, CategoryID, IsMonkWeapon field
	DamageType, FixedDamage                                field
	Damage                                                 struct{ DiceString field }
	Properties                                             []struct{ Name field }
}

type beyondAction struct {
	Name, DisplayAsAttack, IsMartialArts, AttackTypeRange, RangeID field
}

// beyondEdit is a number that the player set by hand. ValueID is the item, skill or ability that it is for.
type beyondEdit struct{ TypeID, Value, ValueID, ValueTypeID field }

// editKind is an edit's TypeID.
type editKind field

const (
	editAC                editKind = "1"
	editMagicAC           editKind = "2"
	editMiscAC            editKind = "3"
	editBaseAC            editKind = "4"
	editName              editKind = "8"
	editDamage            editKind = "10"
	editHitBonus          editKind = "12"
	editHit               editKind = "13"
	editOffHand           editKind = "18"
	editSilver            editKind = "20"
	editAdamantine        editKind = "21"
	editSkill             editKind = "23"
	editSkillMisc         editKind = "24"
	editSkillMagic        editKind = "25"
	editSkillTraining     editKind = "26"
	editSkillAbility      editKind = "27"
	editPactWeapon        editKind = "28"
	editHexWeapon         editKind = "29"
	editWeaponProficiency editKind = "33"
	editSave              editKind = "38"
	editSaveMisc          editKind = "39"
	editSaveMagic         editKind = "40"
	editSaveTraining      editKind = "41"
	editDedicatedWeapon   editKind = "48"
)

// D&D Beyond's other numbers.
const (
	fixedHitPoints   field = "1"         // a HitPointType; the other is rolled
	walking          field = "1"         // a MovementID
	conditionDefence field = "1"         // a defence's Type; the other is damage
	rangedWeapon     field = "2"         // an AttackType
	simpleWeapon     field = "1"         // a CategoryID
	martialWeapon    field = "2"         // a CategoryID
	beyondShield     field = "4"         // an ArmorTypeID, after light, medium and heavy
	plusProficiency  field = "1"         // among BonusTypes
	chosenOption     field = "258900837" // a ComponentTypeID
	// The Value of an edit to training. Below these are none and half.
	beyondProficient = 3
	beyondExpert     = 4
)
