package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Action is what a button, a menu or a form does. Old messages keep theirs, so the spellings must not change.
type Action string

// The actions, with the numbers that each carries.
const (
	AttackAgain   Action = "again"       // entry
	UndoEntry     Action = "undo"        // entry
	OfferAmend    Action = "amend"       // entry
	ChooseAmend   Action = "amend-with"  // entry
	Concentrate   Action = "concentrate" // entry or, for the earliest that is owed, 0; creature
	React         Action = "react"       // entry, creature, the key of its name
	Steady        Action = "steady"      // the same, for a Concentration check that has failed
	JoinFight     Action = "join"        // encounter
	OfferMonsters Action = "monsters"    // encounter
	AddMonsters   Action = "add"         // encounter
	// These carry the encounter and its step, so that they work only during their own turn.
	EndTurn   Action = "end-turn"
	StandUp   Action = "stand"
	DeathSave Action = "deathsave"

	PasteBlock     Action = "paste"
	ConfirmReset   Action = "reset"   // the next entry number when it was asked
	ConfirmImport  Action = "import"  // the same, and the staged archive's ticket
	Cancel         Action = "cancel"  // the same number
	ConfirmRestore Action = "restore" // the same number, and the kept copy
	CancelRestore  Action = "unrestore"
	ConfirmDelete  Action = "delete" // the next entry number of the campaign to delete, and its id
	CancelDelete   Action = "undelete"
	ConfirmRules   Action = "rules"   // the staged file's ticket, and the present rules' fingerprint
	CancelRules    Action = "unrules" // the ticket
)

// Tap is all that a component knows. It travels in the component's id, so it outlives a restart.
type Tap struct {
	Action Action
	Args   [3]int64
	// For is the creature whose turn it was made in, or 0.
	For rules.ID
	// draft is a panel's, packed.
	draft string
}

func tap(action Action, args ...int64) Tap {
	t := Tap{Action: action}
	copy(t.Args[:], args)
	return t
}

func (t Tap) id() string {
	id := string(t.Action)
	for _, arg := range t.Args {
		id += ":" + strconv.FormatInt(arg, 10)
	}
	if t.For != 0 {
		id += forMark + strconv.FormatInt(int64(t.For), 10)
	}
	if t.draft != "" {
		id += draftMark + t.draft
	}
	return id
}

const forMark, draftMark = ":for", ":="

// ParseTap reads a component's id. One that this bot did not make has no action.
func ParseTap(id string) Tap {
	fields := strings.Split(id, ":")
	t := Tap{Action: Action(fields[0])}
	if len(fields) <= len(t.Args) {
		return Tap{}
	}
	for i := range t.Args {
		arg, err := strconv.ParseInt(fields[i+1], 10, 64)
		if err != nil {
			return Tap{}
		}
		t.Args[i] = arg
	}
	if _, rest, found := strings.Cut(id, forMark); found {
		digits, _, _ := strings.Cut(rest, ":")
		who, _ := strconv.ParseInt(digits, 10, 64) // nonsense is nobody
		t.For = rules.ID(who)
	}
	_, t.draft, _ = strings.Cut(id, draftMark)
	return t
}

// Discord's limits on components.
const (
	maxRows, maxInRow = 5, 5
	// MaxChoices is the most options in a menu, and the most suggestions for an option.
	MaxChoices = 25
	// MaxChoice is the longest that one may be.
	MaxChoice = 100
)

type buttons = []discordgo.MessageComponent

func button(label string, style discordgo.ButtonStyle, t Tap) discordgo.MessageComponent {
	return discordgo.Button{Label: names.Clip(label, 80), Style: style, CustomID: t.id()}
}

func plainButton(label string, t Tap) discordgo.MessageComponent {
	return button(label, discordgo.SecondaryButton, t)
}

// offer adds buttons in as many rows as they need and as fit.
func (r *Reply) offer(buttons ...discordgo.MessageComponent) {
	for row := range slices.Chunk(buttons, maxInRow) {
		if len(r.Rows) < maxRows {
			r.Rows = append(r.Rows, discordgo.ActionsRow{Components: row})
		}
	}
}

type choice struct{ label, detail, value string }

// menu asks a question in private. A long list is dealt over several menus.
func menu(question string, t Tap, several bool, choices []choice) Reply {
	r := Reply{Content: question, Private: true}
	for chunk := range slices.Chunk(choices[:min(len(choices), maxRows*MaxChoices)], MaxChoices) {
		m := discordgo.SelectMenu{
			MenuType: discordgo.StringSelectMenu, CustomID: t.id() + ":" + strconv.Itoa(len(r.Rows)),
			Placeholder: "Choose…", MaxValues: 1,
		}
		if len(r.Rows) > 0 {
			m.Placeholder = "More…"
		}
		if several {
			m.MaxValues = len(chunk)
		}
		for _, c := range chunk {
			m.Options = append(m.Options, discordgo.SelectMenuOption{
				Label: names.Clip(c.label, MaxChoice), Description: names.Clip(c.detail, MaxChoice),
				Value: names.Clip(c.value, MaxChoice),
			})
		}
		r.Rows = append(r.Rows, discordgo.ActionsRow{Components: []discordgo.MessageComponent{m}})
	}
	return r
}
