package campaign

import (
	"cmp"
	"slices"
	"time"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Entry is one command in the log.
type Entry struct {
	// Number counts up within the campaign, and is never given to a second entry. Since it counts secret
	// entries, users are shown a Label.
	Number  int64           `json:"number"`
	At      time.Time       `json:"at"`
	Channel rules.ChannelID `json:"channel"`
	User    rules.UserID    `json:"user"`
	// Summary is plain text. Unless the entry is secret, it holds nothing that secrecy could hide.
	Summary string `json:"summary"`
	// Secret entries are shown only to their user and to GMs.
	Secret bool `json:"secret,omitzero"`
	Undone bool `json:"undone,omitzero"`
	// Amends is the number of the attack that this one took the place of, and Amended marks that attack.
	Amends  int64   `json:"amends,omitzero"`
	Amended bool    `json:"amended,omitzero"`
	Events  []Event `json:"events,omitempty"`
	// Label is set on the entries that the store lists for a reader.
	Label Label `json:"-"`
	// Play is set on all that the engine did, with its dice.
	Play *combat.Play `json:"volley,omitzero"`
	// Before is set in an export alone.
	Before *Before `json:"before,omitzero"`
}

// Counts reports whether what the entry records still stands.
func (e Entry) Counts() bool { return !e.Undone && !e.Amended }

// EventKind says what an event records.
type EventKind string

// The kinds of event.
const (
	AttackEvent EventKind = "attack"
	SaveEvent   EventKind = "save"
	DamageEvent EventKind = "damage"
	HealEvent   EventKind = "heal"
	RollEvent   EventKind = "roll"
	CheckEvent  EventKind = "check"
)

// Event is one roll, or one creature's share of it.
type Event struct {
	Kind    EventKind     `json:"kind"`
	Actor   combat.Ref    `json:"actor,omitzero"`
	Target  combat.Ref    `json:"target,omitzero"`
	With    string        `json:"with,omitzero"`
	Die     int           `json:"die,omitzero"`
	Total   int           `json:"total,omitzero"`
	Outcome rules.Outcome `json:"outcome,omitzero"`
	Saved   bool          `json:"saved,omitzero"`
	// Answer marks a counterattack.
	Answer bool `json:"answer,omitzero"`
	// Opening is the part of Total that came from the target's stagger.
	Opening int `json:"opening,omitzero"`
	// HP is damage dealt or, for healing, hit points offered.
	HP      int `json:"hp,omitzero"`
	Stagger int `json:"stagger,omitzero"`
	// Shield and Armour are the DR that each subtracted, and Block the damage of a blocked attack.
	Shield int `json:"shield,omitzero"`
	Armour int `json:"armour,omitzero"`
	Block  int `json:"block,omitzero"`
	// Secret keeps it for GMs: a secret effect brought it about, or it happened to a hidden monster.
	Secret bool `json:"secret,omitzero"`
}

// EventsOf returns what the log keeps of what happened: the rolls, and the damage and healing.
func EventsOf(happened []combat.Event) []Event {
	var all []Event
	for _, event := range happened {
		logged := Event{Target: combat.RefOf(event.Subject()), Secret: event.Subject() != nil && event.Subject().Hidden}
		if concealed, ok := event.(*combat.Concealed); ok {
			event, logged.Secret = concealed.Event, true
		}
		switch e := event.(type) {
		case *combat.Attacked:
			logged.Kind, logged.Actor, logged.With = AttackEvent, combat.RefOf(e.Attacker), e.Strike.Name
			logged.Die, logged.Total, logged.Opening, logged.Outcome = e.Die.Face, e.Total, e.Roll.Opening, e.Outcome
			logged.Answer = e.Answer
			logged.wound(&e.Wound)
		case *combat.Saved:
			logged.Kind, logged.Actor, logged.With = SaveEvent, combat.RefOf(e.Source), e.Name
			logged.Die, logged.Total, logged.Saved = e.Die.Face, e.Total, e.Passed
			logged.wound(e.Wound)
		case *combat.DeathSaved:
			logged.Kind, logged.With = SaveEvent, "Death save"
			logged.Die, logged.Total, logged.Saved = e.Die.Face, e.Total, e.Passed
		case *combat.CheckRolled:
			logged.Kind, logged.With = CheckEvent, e.What
			logged.Die, logged.Total, logged.Saved = e.Die.Face, e.Total, e.Passed
		case *combat.Hurt:
			logged.Kind, logged.Actor, logged.With = DamageEvent, combat.RefOf(e.Source), e.Name
			logged.wound(e.Wound)
		case *combat.Healed:
			if !e.Temporary {
				logged.Kind, logged.Actor, logged.With, logged.HP = HealEvent, combat.RefOf(e.Source), e.Name, e.Amount
			}
		}
		if logged.Kind != "" {
			all = append(all, logged)
		}
	}
	return all
}

// wound records what a wound came to. It may be nil.
func (e *Event) wound(w *combat.Wound) {
	if w == nil {
		return
	}
	e.HP, e.Stagger = w.HP, w.Stagger
	for i, layer := range w.Defence.Layers() {
		if layer.Kind == rules.ShieldLayer {
			e.Shield = w.Stopped[i]
		} else {
			e.Armour += w.Stopped[i]
		}
	}
	if w.Outcome == rules.Blocked {
		e.Block = w.Incoming
	}
}

// CreatureStats is one creature's statistics.
type CreatureStats struct {
	combat.Ref
	Attacks, Hits, Criticals, Dealt int
	Taken, Shield, Armour, Block    int
}

// Stats adds up log entries. The zero value is ready for use.
type Stats struct{ byID map[rules.ID]*CreatureStats }

// Add counts an entry, if it still stands.
func (s *Stats) Add(e Entry) {
	if !e.Counts() {
		return
	}
	for _, event := range e.Events {
		if event.Kind == HealEvent || event.Kind == RollEvent || event.Kind == CheckEvent ||
			event.Kind == SaveEvent && event.HP+event.Armour == 0 {
			continue
		}
		actor, target := s.of(event.Actor), s.of(event.Target)
		actor.Dealt += event.HP
		target.Taken += event.HP
		target.Shield += event.Shield
		target.Armour += event.Armour
		target.Block += event.Block
		if event.Kind == AttackEvent {
			actor.Attacks++
		}
		if event.Kind == AttackEvent && event.HP > 0 {
			actor.Hits++
		}
		if event.Outcome == rules.Critical {
			actor.Criticals++
		}
	}
}

func (s *Stats) of(ref combat.Ref) *CreatureStats {
	if ref.ID == 0 {
		return &CreatureStats{}
	}
	if s.byID == nil {
		s.byID = map[rules.ID]*CreatureStats{}
	}
	if s.byID[ref.ID] == nil {
		s.byID[ref.ID] = &CreatureStats{}
	}
	s.byID[ref.ID].Ref = ref // the latest name wins
	return s.byID[ref.ID]
}

// ByCreature returns characters first and then monsters, each by damage dealt.
func (s *Stats) ByCreature() []CreatureStats {
	var characters, monsters []CreatureStats
	for _, t := range s.byID {
		if t.Monster {
			monsters = append(monsters, *t)
		} else {
			characters = append(characters, *t)
		}
	}
	byDamage := func(a, b CreatureStats) int { return cmp.Or(b.Dealt-a.Dealt, cmp.Compare(a.ID, b.ID)) }
	slices.SortFunc(characters, byDamage)
	slices.SortFunc(monsters, byDamage)
	return append(characters, monsters...)
}
