package combat

import (
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// Event is one fact of play. Each is a pointer to one of the types below, and its creatures are the table's own.
type Event interface {
	// Subject is the creature that it happened to, or nil.
	Subject() *rules.Creature
}

// On is the creature that an event happened to.
type On struct{ Who *rules.Creature }

// Subject returns the creature.
func (o On) Subject() *rules.Creature { return o.Who }

// Find returns the events of one type.
func Find[E Event](events []Event) []E {
	var found []E
	for _, event := range events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

// Attacked is one attack roll at Who, with what it did.
type Attacked struct {
	On
	// Attacker may be nil.
	Attacker *rules.Creature
	// Swing counts the action's attack rolls, from 1.
	Swing  int
	Strike rules.Strike
	Roll   rules.AttackRoll
	Die    D20
	// Bonus is the strike's own, and Boosts what effects and reactions added.
	Bonus  RolledPart
	Boosts Rolled
	Total  int
	Wound
	// AllyAssumed is set if the attack counted on an ally that nobody declared.
	AllyAssumed bool
	// Turned names the reaction that made it hit or miss outright.
	Turned string
	// Answer marks a counterattack, or any other that a reaction or a trigger made.
	Answer bool

	// madeBy is the frame of the step that made it, if one did, and onHit what that step has under `hit`.
	madeBy *frame
	onHit  []rules.Step
	// rollsTwice says that the weapon deals the higher of two rolls.
	rollsTwice    bool
	rerollsDamage rerolls
	// paired says that two of the damage dice of an attack that leaps showed the same face.
	paired bool
	// groups has the group of each rider that has been chosen, of those that are in one.
	groups []string
	forced *rules.Contact
	// lost says that it was turned away, so that nothing follows from its miss.
	lost bool
	// later holds what a rider chosen on the hit does once the damage has landed.
	later []deferred
}

// Saved is Who's saving throw.
type Saved struct {
	On
	// Source may be nil. Name is what the save is against.
	Source  *rules.Creature
	Name    string
	Kind    SaveKind
	Ability rules.Ability
	DC      int
	// Swing is the attack roll that called for it, or 0.
	Swing int
	Checked
	Passed bool
	// Turned names what made it succeed outright, and Spared what changed the share of the damage.
	Turned, Spared string
	Half           bool
	// Aside says that it comes with something else, and is not what the action is about.
	Aside bool
	// Wound is nil if no damage was due.
	Wound *Wound

	mitigation mitigation
	avoided    bool // it takes none of the damage
}

// SaveKind says why a save was made.
type SaveKind uint8

// A save against something new, one that may end an effect, or a Concentration check.
const (
	NewSave SaveKind = iota
	RepeatedSave
	ConcentrationCheck
	// ZoneSave is against a lasting area that has acted by itself.
	ZoneSave
)

// CheckRolled is Who's ability check.
type CheckRolled struct {
	On
	// What is the skill or the ability.
	What string
	Checked
	// DC is 0 if there is none. Against is the other side of a contest, or nil. Passed means nothing without one of
	// them.
	DC      int
	Against *rules.Creature
	Passed  bool
}

// Hurt is damage to Who that needed no roll.
type Hurt struct {
	On
	Source *rules.Creature
	Name   string
	*Wound
}

// Healed is hit points for Who. Amount is what was offered, which may be more than it could take.
type Healed struct {
	On
	Source          *rules.Creature
	Name            string
	Rolled          Rolled
	Amount          int
	Temporary, Woke bool
	// Fullest names what made the dice count at their highest.
	Fullest string

	minimumOne bool
	// by is the use that rolls it, where its user may roll a die again; or nil.
	by *frame
}

// Used is Who's use of a spell or a feature.
type Used struct {
	On
	*rules.Known
	Targets []*rules.Creature
	// Slot is the level that it was cast at, and Points the uses that it took.
	Slot, Points int
	Choice       string
	// Again marks a further use of a lasting spell, Free one that spent nothing by request, and Answer a reaction or a
	// rider.
	Again, Free, Answer bool
	// Countered names what stopped the spell, if anything did.
	Countered string
	// Refunded says that it then spent no slot.
	Refunded bool
	// TookSlot says that a slot was spent on it, and PaidBy names the feature whose use was, if one was.
	TookSlot bool
	PaidBy   string

	// price is what it cost, and answered the moment of a roll that may give that back.
	price    payment
	answered *moment
	// takes is the part of a turn that it needs, as that stood before it was paid for.
	takes rules.Time
}

// Offered is a reaction or a rider that Who could use, and that could change what happened.
type Offered struct {
	On
	Name  string
	Steps []rules.Step
	// Known is nil if an effect offers it, at no cost.
	Known *rules.Known
	When  rules.Moments
	// Attack or Save is what it would answer, if either. Other is the creature on the far side, or nil.
	Attack *Attacked
	Save   *Saved
	Other  *rules.Creature
	Swing  int
	// Check is the ability check that it would change, or nil.
	Check *CheckRolled
}

// Gained is an effect put on Who. Kept is set if a longer one was there already, which stands.
type Gained struct {
	On
	Effect rules.Effect
	Kept   bool
	// Mastery is set if a weapon's left it.
	Mastery *rules.Mastery
}

// Lost is an effect that has ended on Who.
type Lost struct {
	On
	Effect rules.Effect
	Why    Cause
}

// Cause is why an effect ended.
type Cause uint8

// The causes.
const (
	Removed Cause = iota
	RanOut
	UsedUp
	ShakenOff
	Broken // by one of its endings, or with its caster's concentration
	Replaced
)

// Unaffected is something that did not work on Who.
type Unaffected struct {
	On
	// What did not work. Because is the effect that stopped it, or the creature's type; it is empty for an immunity.
	What, Because string
}

// Became is a change of Who's life.
type Became struct {
	On
	Life    rules.Life
	Massive bool
}

// FellProne is Who falling prone. Floored says that it ran out of stagger points.
type FellProne struct {
	On
	Floored bool
}

// DeathSavesFailed is the death saves that Who failed by being hurt at 0 hit points.
type DeathSavesFailed struct {
	On
	Failures int
}

// Survived is Who left with 1 hit point by something of this name.
type Survived struct {
	On
	Name string
}

// ConcentrationDue is a check that Who's player has still to roll.
type ConcentrationDue struct {
	On
	DC int
	// Hindered names what gives the check disadvantage, if anything.
	Hindered string
}

// Reminded is something about Who that the table must judge. Prompt offers Who the feature of that Name to use.
type Reminded struct {
	On
	Name, Text string
	Prompt     bool
}

// HeldBack is attacks that were not made, since Who had dropped or been swallowed.
type HeldBack struct {
	On
	Count    int
	Enclosed bool
}

// Overspent warns that Who used something that it had no use of left, or used twice in a turn.
type Overspent struct {
	On
	Name      string
	OnceATurn bool
}

// Regained is uses of something that came back to Who. Face is the die of a recharge, which brings Count 0 if it fails.
type Regained struct {
	On
	Name        string
	Count, Face int
}

// Shaped is Who taking another shape.
type Shaped struct {
	On
	As string
}

// StaggerRegained is stagger points that Who regained, by a forfeit or, with none, as a round started.
type StaggerRegained struct {
	On
	Points  int
	Forfeit rules.Forfeit
	// Conflict warns of a move and a forfeited move in one round.
	Conflict bool
}

// Staggered is stagger points that Who lost outright.
type Staggered struct {
	On
	Rolled Rolled
}

// Moved is Who's movement for the turn. Demanded is the feet that momentum asked for, if it fell short.
type Moved struct {
	On
	Feet, Demanded       int
	Dash, Flew, Conflict bool
	// Took is the part of the turn that its Dash has just taken, if any. Late says that this was gone already.
	Took rules.Time
	Late bool
	// Path is set for a move on a map. It begins where the creature stood.
	Path []grid.Position
	// Left is the feet that such a move leaves of the turn's. Stopped says that something on the way cut it short.
	Left    int
	Stopped bool
}

// Stood is Who getting up.
type Stood struct{ On }

// MomentumLost is Who losing its momentum by not moving.
type MomentumLost struct{ On }

// DeathSaved is Who's death save.
type DeathSaved struct {
	On
	Checked
	Passed bool
}

// Rested is Who's rest.
type Rested struct {
	On
	Kind rules.Rest
}

// Joined is Who taking a place in the order. Check is nil if its initiative was given, or is its group's.
type Joined struct {
	On
	Initiative int
	Check      *Checked
}

// RoundBegan is the start of a round.
type RoundBegan struct{ On }

// TurnBegan is the start of Who's turn, which its group shares, or of its lair's.
type TurnBegan struct {
	On
	Lair bool
}

// LegendaryDue says that Who may take a legendary action, since another's turn has ended.
type LegendaryDue struct{ On }

// Pooled is the hit points that Who's spell can cover.
type Pooled struct {
	On
	Name   string
	Rolled Rolled
}

// TableRolled is a roll on a table, for Who. Needs is set for one that turns an attack on a decoy, if it reaches that.
type TableRolled struct {
	On
	Name   string
	Rolled Rolled
	Needs  int
	// Means is what the roll comes to, where that is not for other events to tell.
	Means string
}

// ChargeLost is an effect on Who that has lost a charge, and has some Left.
type ChargeLost struct {
	On
	Name string
	Left int
}

// SaveCounted is where Who's saves against an effect stand, when it takes several to settle it.
type SaveCounted struct {
	On
	Effect rules.Effect
}
