package refusal

// Code names a cause whose way out is a command or a button. The engine knows of neither, so it gives the code,
// and view words the way out.
type Code uint8

// The codes. The zero Code is none.
const (
	Spent Code = iota + 1
	SlotSpent
	NotRecharged
	SpentThisRound
	CannotCast

	NoAttacks
	UnknownAttack
	TooManyAttacks
	NoWeapon
	NeedsSave
	NeedsAttackRoll
	UnknownFeature
	NoItem
	Unreadable
	Passive
	NeedsRoll

	Dead
	AllDead
	AtZero
	OverMaximum
	TooManyConditions
	NotHeld
	UnknownHolder

	NoStagger
	Unconscious
	KeptProne
	NoSpeed
	Staggered
	Prone

	NoEncounter
	InOtherEncounter
	NotInEncounter
	EncounterFull
	AlreadyJoined
	NobodyJoined
	NobodyAble

	NoMap
	NoDoor
	NeedsDash

	TooManyAmendments
	NotDue
	TargetCameLater
	SeveralTargets
	AlreadyHalved
	NobodyHasIt
	TooMuchSince
	Voided

	MaterialInUse
	NotTunable

	// LastCode is the highest.
	LastCode Code = iota
)
