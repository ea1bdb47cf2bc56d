// Package sheetfile reads a player's own character file: D&D Beyond's JSON or Foundry's actor export.
//
// Neither format stores the numbers that its sheet shows, so each reader works them out as that sheet
// does. What could change a number and was not understood becomes a Note, never a silent guess.
package sheetfile

import "gambeson/internal/rules"

// Sheet is what a character file came to. Its names and notes are users' text.
//
// It leaves out what the engine adds for classes and features by itself: Archery and Dueling, the monk's die
// and DEX, Aura of Protection and Improved Critical. MaxHP and Gear are whole, Draconic Resilience included.
// Apply makes a creature of it.
type Sheet struct {
	Source Source
	// Link is the number that it was fetched by. Whoever fetched it sets that.
	Link int64
	// Edition is that of its classes.
	Edition rules.Edition
	// Name is empty if the file has none that will do.
	Name string
	// Level is the sum of Classes, which begin with the first one taken. An old Foundry file may have a level alone.
	Level   int
	Classes []Class
	Scores  rules.Scores
	MaxHP   int
	Size    rules.Size
	// Speed is the walking speed on the sheet, and ClassSpeed the part of it that is Unarmored or Fast Movement.
	Speed, ClassSpeed int

	// Speeds has those of rules.OtherSpeeds that it has, with ClassSpeed in them.
	Speeds map[string]int
	Hover  bool

	// Saves and Skills have an entry for each. SaveBonus is added to every save, and CheckBonus to an ability's checks.
	Saves      map[rules.Ability]rules.Skill
	SaveBonus  int
	Skills     map[rules.SkillName]rules.Skill
	CheckBonus map[rules.Ability]int
	Initiative rules.Skill

	Resist, Immune, Vulnerable rules.Susceptibilities
	ConditionImmune            []rules.Condition

	// Gear gives AC under the plain rules: what nothing else accounts for is in its DodgeBonus.
	Gear rules.Gear
	AC   int
	// ACOverride is the AC if the player typed it into the sheet, and otherwise 0.
	ACOverride int

	// Weapons lists those in hand first. A standard one has its own ToHit or Damage only where the file departs
	// from it.
	Weapons []rules.Attack
	// Masteries are the kinds of weapon that it has chosen to master.
	Masteries []rules.WeaponName
	Spells    []string
	// SpellAttack and SpellDC are what items add to those.
	SpellAttack, SpellDC int
	// Features are class features, feats, fighting styles, invocations and racial traits, by their bare names.
	Features []string
	Notes    []Note

	// origins has where each of Features comes from, if the file says.
	origins map[string]origin
	// editions has the edition of each of Features for which the file gives one.
	editions map[string]rules.Edition
	// ownSpells and ownActions are entries made of the file's figures, for a book that lacks them.
	ownSpells  map[string]*rules.Feature
	ownActions []ownAction
	listings   map[string]listing // by the names in Spells
	belongings []belonging
	// bareScores are the scores without the built-in items.
	bareScores rules.Scores
	// noFreeHand names the weapons that take both hands, or are one of a pair.
	noFreeHand []string
}

// Source is the program that a file came from.
type Source string

// The sources.
const (
	Beyond  Source = "D&D Beyond"
	Foundry Source = "Foundry"
)

// Class is levels in one class. Name is in lower case, and Subclass as the file has it, if there is one.
type Class struct {
	Name, Subclass string
	Level          int
}

// Note is something that a player should check, as a sentence of plain text.
type Note struct {
	Kind NoteKind
	Text string
}

// NoteKind is why a note was made.
type NoteKind uint8

// The kinds of note, in the order that a Sheet lists them.
const (
	// Differs is a file that contradicts itself or the rules, or a number that will not match the player's sheet.
	Differs NoteKind = iota
	// Guessed was taken, but not as the file has it.
	Guessed
	// LeftOut was not taken.
	LeftOut
)
