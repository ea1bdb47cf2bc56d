package sheetfile

import "gambeson/internal/importer/input"

// beyondFile is what is read of a character from D&D Beyond. JSON's keys match these names but for their case.
type beyondFile struct {
	Name                                             scalar
	BaseHitPoints, BonusHitPoints, OverrideHitPoints scalar
	Stats, BonusStats, OverrideStats                 []struct{ ID, Value scalar }
	Preferences                                      struct {
		HitPointType, EnableOptionalClassFeatures, EnableOptionalOrigins scalar
	}
	Race struct {
		FullName, Size, SizeID scalar
		WeightSpeeds           struct {
			Normal struct{ Walk, Burrow, Climb, Fly, Swim scalar }
		}
		RacialTraits []beyondEntry
		Sources      []beyondSource
	}
	Classes   []beyondClass
	Feats     []beyondEntry
	Options   struct{ Race, Class, Feat []beyondEntry }
	Modifiers struct{ Race, Class, Background, Feat, Item []beyondModifier }
	Inventory []beyondItem

	Spells      struct{ Race, Class, Background, Feat []beyondSpell }
	ClassSpells []struct {
		CharacterClassID scalar
		Spells           []beyondSpell
	}
	Actions       struct{ Race, Class, Feat []beyondAction }
	CustomActions []beyondAction

	OptionalClassFeatures []struct{ AffectedClassFeatureID scalar }
	OptionalOrigins       []struct{ AffectedRacialTraitID scalar }

	CharacterValues          []beyondEdit
	CustomSpeeds             []struct{ MovementID, Distance scalar }
	CustomDefenseAdjustments []struct{ Type, AdjustmentID scalar }
}

type beyondClass struct {
	ID, Level, IsStartingClass scalar
	Definition                 struct {
		Name, HitDice, SpellCastingAbilityID scalar
		Sources                              []beyondSource
	}
	SubclassDefinition struct{ Name, SpellCastingAbilityID scalar }
	ClassFeatures      []beyondEntry
}

// beyondSource is a book that something is printed in.
type beyondSource struct{ SourceID scalar }

// beyondEntry is a feature, a trait, a feat or a chosen option.
type beyondEntry struct {
	// ComponentID is the entry that this one comes from.
	ComponentID scalar
	Definition  struct {
		ID, Name, RequiredLevel, HideInSheet scalar
		Sources                              []beyondSource
		Categories                           []struct{ TagName scalar }
	}
	LevelScale struct{ Dice struct{ DiceValue scalar } }
}

// beyondModifier is one thing that an entry or an item does, such as a bonus (Type) to strength-score (SubType).
type beyondModifier struct {
	Type, SubType, Restriction   scalar
	Value, FixedValue, StatID    scalar
	ComponentID, ComponentTypeID scalar
	AvailableToMulticlass        scalar
	Dice                         struct{ DiceString scalar }
	Duration                     struct{ DurationUnit scalar }
	BonusTypes                   input.Set
}

type beyondItem struct {
	ID, EntityTypeID, Equipped, IsAttuned, Quantity scalar
	Definition                                      struct {
		beyondWeapon
		ID, Name, FilterType, Magic, CanAttune, IsConsumable        scalar
		BaseArmorName, ArmorTypeID, ArmorClass, StrengthRequirement scalar
		GrantedModifiers                                            []beyondModifier
		// WeaponBehaviors are the weapons that a staff or a rod can be used as.
		WeaponBehaviors []beyondWeapon
	}
}

type beyondWeapon struct {
	Type, BaseItemID, AttackType, CategoryID, IsMonkWeapon scalar
	DamageType, FixedDamage, Range, LongRange              scalar
	Damage                                                 struct{ DiceString scalar }
	Properties                                             []struct{ Name scalar }
}

// beyondEdit is a number that the player set by hand. ValueID is the item, skill or ability that it is for.
type beyondEdit struct{ TypeID, Value, ValueID, ValueTypeID scalar }

// editKind is an edit's TypeID.
type editKind scalar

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
	fixedHitPoints   scalar = "1"         // a HitPointType; the other is rolled
	walking          scalar = "1"         // a MovementID
	burrowing        scalar = "2"         // a MovementID
	climbing         scalar = "3"         // a MovementID
	flying           scalar = "4"         // a MovementID
	swimming         scalar = "5"         // a MovementID
	conditionDefence scalar = "1"         // a defence's Type; the other is damage
	rangedWeapon     scalar = "2"         // an AttackType
	simpleWeapon     scalar = "1"         // a CategoryID
	martialWeapon    scalar = "2"         // a CategoryID
	beyondShield     scalar = "4"         // an ArmorTypeID, after light, medium and heavy
	plusProficiency  scalar = "1"         // among BonusTypes
	chosenOption     scalar = "258900837" // a ComponentTypeID
	// halfProficient is the Value of an edit to training. Below it is none, and above it proficient and expert.
	halfProficient = 2
)
