package view

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// The actions of the private panel. Each carries a Draft in place of numbers.
const (
	OpenPanel  Action = "open"
	TapPanel   Action = "panel"
	DoShortcut Action = "repeat"
	// AskAmount opens the form that GiveAmount answers.
	AskAmount  Action = "ask"
	GiveAmount Action = "amount"
)

// Page is one face of the panel. Old messages keep their numbers, so a new page goes last.
type Page uint8

// The pages. Those from ToolsPage on are the GM's, and outlast a turn.
const (
	MainPage Page = iota
	// UsePage asks for what an option needs.
	UsePage
	HealPage
	BookPage
	MovePage
	RecoverPage
	// OwedPage asks whether to run out the squares that momentum calls for, before the turn ends.
	OwedPage
)

// The GM's pages.
const (
	ToolsPage Page = 32 + iota
	DamagePage
	RestorePage
	ConditionPage
	FinishPage
)

// ForGM reports whether the page is one of the GM's tools.
func (p Page) ForGM() bool { return p >= ToolsPage }

// Input is what a component of the panel does with its draft. Old messages keep their numbers, so a new input goes
// last.
type Input uint8

// The inputs. Those that pick are menus.
const (
	// Show draws the draft, and Back the main page afresh.
	Show Input = iota
	Back
	_
	// Take begins the draft's option.
	Take
	// Confirm does what the page is for.
	Confirm
	PickTargets
	PickOption
	PickSlot
	PickAmount
	PickChoice
	PickFeet
	PickForfeit
	PassTurn
	// Reopen is for OpenPanel, on a private message that the panel is to replace.
	Reopen
	GiveTemporary
	PickCondition
	PickCure
	Dismiss
	FlipAdvantage
	FlipDisadvantage
	FlipFlanked
	FlipCover
	FlipAlly
	// PickMove takes an intention, Go the square that the arrows have come to, and Chase the move that gets nearest.
	PickMove
	Go
	Chase
	RunOut
	PickPlace
	FlipMastery
	// Autoplay has the bot play the turn or, out of turn, a legendary action.
	Autoplay
)

// Key stands for a name, or for a state of affairs, in four bytes.
type Key uint32

// KeyOf returns the key of some values.
func KeyOf(values ...any) Key { return Key(crc32.ChecksumIEEE(fmt.Appendln(nil, values...))) }

// OptionKey tells an option from the others that a creature has.
func OptionKey(o *combat.Option) Key { return KeyOf(o.Kind, o.Name()) }

// Draft is all that a panel shows as chosen. It travels in each component's id, so a tap acts on what its user saw,
// even after a restart or with another panel open.
type Draft struct {
	Who rules.ID
	Picks
	Targets []rules.ID
}

// Picks is the part of a draft that has a fixed size.
type Picks struct {
	Input Input
	Page  Page
	// Alone has one of a group act by itself, and OutOfTurn marks a panel for between the creature's turns.
	Alone, OutOfTurn bool
	// Whole asks for every attack that is left of the action.
	Whole bool
	// SwitchesShown is a fingerprint of the switches, which are themselves in the panel's memory.
	SwitchesShown uint8
	Slot          uint8
	// TargetsPage and ListPage are how far the two kinds of long menu have been turned.
	TargetsPage, ListPage uint8
	Amount                uint16
	// Place is a fingerprint of where an area goes. East and South are how far the arrows have gone from the creature.
	Place          uint16
	East, South    int8
	Option, Choice Key
}

// Fit says how a draft stands to a fight as it is now.
type Fit uint8

// The fits. With OtherRoster, the draft's targets are lost.
const (
	Fits Fit = iota
	OtherRoster
	OtherTurn
	OtherFight
)

// sealed is a draft as it is packed. Its creature follows as a varint, and then a bit for each creature of the fight.
type sealed struct {
	Picks
	Fight, Turn, Roster Key
}

func combatants(f combat.Fight) []rules.ID { return slices.Sorted(maps.Keys(f.Creatures)) }

// seal has the creature in the turn's key as well as the step, since an undo can give the same step to another.
func (d Draft) seal(f combat.Fight) sealed {
	return sealed{d.Picks, KeyOf(f.Began), KeyOf(f.Step, f.Turn, f.InLair), KeyOf(combatants(f))}
}

// id is at most 80 characters, which leaves room for the campaign and the stamp.
func (d Draft) id(action Action, f combat.Fight) string { return d.tap(action, f).id() }

func (d Draft) tap(action Action, f combat.Fight) Tap {
	packed, _ := binary.Append(nil, binary.BigEndian, d.seal(f)) // it has a fixed size
	packed = binary.AppendUvarint(packed, uint64(d.Who))
	var mask []byte
	for i, id := range combatants(f) {
		if slices.Contains(d.Targets, id) {
			mask = append(mask, make([]byte, i/8+1-len(mask))...)
			mask[i/8] |= 1 << (i % 8)
		}
	}
	return Tap{Action: action, draft: base64.RawURLEncoding.EncodeToString(append(packed, mask...))}
}

// Draft unpacks a component's draft. One that this bot did not make is of another fight.
func (t Tap) Draft(f combat.Fight) (d Draft, fit Fit) {
	packed, _ := base64.RawURLEncoding.DecodeString(t.draft) // nonsense is too short, or fails the keys
	var was sealed
	fixed, err := binary.Decode(packed, binary.BigEndian, &was)
	who, size := binary.Uvarint(packed[fixed:])
	now := d.seal(f)
	if err != nil || size <= 0 || was.Fight != now.Fight {
		return d, OtherFight
	}
	d.Picks, d.Who = was.Picks, rules.ID(who)
	switch {
	case was.Turn != now.Turn && !d.Page.ForGM():
		return d, OtherTurn
	case was.Roster != now.Roster:
		return d, OtherRoster
	}
	mask := packed[fixed+size:]
	for i, id := range combatants(f) {
		if i/8 < len(mask) && mask[i/8]&(1<<(i%8)) != 0 {
			d.Targets = append(d.Targets, id)
		}
	}
	return d, Fits
}

// On returns the draft as it starts another page, with nothing chosen there.
func (d Draft) On(page Page) Draft {
	d.Picks = Picks{Page: page, Alone: d.Alone, OutOfTurn: d.OutOfTurn, TargetsPage: d.TargetsPage}
	return d
}

// Doing returns the draft of a component that does something else with the same picks.
func (d Draft) Doing(input Input) Draft {
	d.Input = input
	return d
}
