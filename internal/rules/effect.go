package rules

import (
	"cmp"
	"math"
	"slices"

	"gambeson/internal/names"
)

// Effect is something that is on a creature for a while: a condition, a spell, a feature in use,
// or free text that is only shown. Its lists are replaced whole, never edited in place.
type Effect struct {
	Name string `json:"name"`
	// Feature marks a spell or a feature, as opposed to a condition or free text.
	Feature bool `json:"feature,omitzero"`
	// Edition is that of the entry that it came from.
	Edition Edition `json:"edition,omitzero"`
	// Imposes are the conditions that come with a spell or a feature.
	Imposes Conditions `json:"imposes,omitzero"`
	// Part names the lasting step of the book's entry that it is. Own takes its place for a stat block's.
	Part string   `json:"part,omitzero"`
	Own  *Lasting `json:"own,omitzero"`
	Scale
	// Source is the creature that it came from, if any. Held makes it hang on that creature's concentration.
	Source ID   `json:"source,omitzero"`
	Held   bool `json:"held,omitzero"`

	// Rounds is how many are left. With none, and not in its Last turn, it lasts until something ends it.
	Rounds int `json:"rounds,omitzero"`
	// Anchor is the creature at the start of whose turn a round is counted off. With none in the
	// encounter, it is counted as each round starts.
	Anchor ID `json:"anchor,omitzero"`
	// AtEnd lets it outlast its rounds by the anchor's turn, during which it is Last.
	AtEnd bool    `json:"at_end,omitzero"`
	Last  bool    `json:"last,omitzero"`
	Ends  Endings `json:"ends,omitzero"`
	// Repeat is when a save with Ability, against the Scale's DC, may end it. Magic says that its saves are against
	// magic.
	Repeat  Moments `json:"repeat,omitzero"`
	Ability Ability `json:"ability,omitzero"`
	Magic   bool    `json:"magic,omitzero"`
	// Fresh spares it the save at the end of this turn, where its one further save is for the end of its next.
	Fresh bool `json:"fresh,omitzero"`
	// Tally is how many of those saves settle it, if not the first success. Passes and Fails count them, and the last
	// failure brings Worsens.
	Tally   int        `json:"tally,omitzero"`
	Passes  int        `json:"passes,omitzero"`
	Fails   int        `json:"fails,omitzero"`
	Worsens Conditions `json:"worsens,omitzero"`
	Worsening
	// Charges is how many decoys or further uses are left, where they are counted.
	Charges int `json:"charges,omitzero"`
	// Escape is the DC to break free, with the best of EscapeWith if that is set.
	Escape     int         `json:"escape,omitzero"`
	EscapeWith []CheckName `json:"escape_with,omitempty"`
	// Contested makes Escape the bonus of a d20 that the check must beat.
	Contested bool `json:"contested,omitzero"`

	// SparesMaximum marks an exhaustion that does not halve the hit point maximum. Book.Link keeps it true to the book.
	SparesMaximum bool `json:"spares_maximum,omitzero"`
	// MaxHP moves the hit point maximum.
	MaxHP int `json:"max_hp,omitzero"`
	// Drained is how much it takes off the score Drains.
	Drains  Ability `json:"drains,omitzero"`
	Drained int     `json:"drained,omitzero"`
	Raise   *Raise  `json:"raise,omitzero"`
	// Affliction is its step's. Book.Affliction knows its entry's too.
	Affliction Affliction `json:"affliction,omitzero"`
	// Masks says that magic takes the creature for the type that is its Choice.
	Masks bool `json:"masks,omitzero"`
	// Grown is how many sizes larger it makes the creature.
	Grown int `json:"grown,omitzero"`
	// ProofAgainst names the action of its Source that it makes the creature immune to.
	ProofAgainst string `json:"proof_against,omitzero"`
	// Shape marks the effect that keeps a creature out of its true form.
	Shape bool `json:"shape,omitzero"`
	// Summons marks, on a summoner, the effect that lists its creatures in On and, on each of those, the one that keeps
	// it on the table.
	Summons bool `json:"summons,omitzero"`
	// Again marks, on its caster, a spell that may be used again.
	Again bool `json:"again,omitzero"`
	// Dealt says that a use of that spell has dealt damage.
	Dealt bool `json:"dealt,omitzero"`
	// Zone is where that spell's area lies on a map, or nil.
	Zone *Placed `json:"zone,omitzero"`
	// Spell and On are concentration's, or a tie's: what is kept up, and the creatures that it is on.
	Spell string `json:"spell,omitzero"`
	On    []ID   `json:"on,omitempty"`
	// Owed is concentration's too: each check that a character has still to roll, up to MaxOwed.
	Owed []OwedCheck `json:"owed,omitempty"`

	// Secret is the user who brought it about in secret, if any. Only they and the GMs are shown it.
	Secret UserID `json:"secret,omitzero"`

	linked link
}

// OwedCheck is a Concentration check that waits for its player.
type OwedCheck struct {
	DC int `json:"dc"`
	// Hindered names what gives it disadvantage, if anything.
	Hindered string `json:"hindered,omitzero"`
}

// MaxOwed is the most Concentration checks that are kept waiting.
const MaxOwed = 50

// link is what an effect comes to under a book. It is kept with the effect, so that a reading only adds links up.
type link struct {
	book    *Book
	lasting *Lasting
	brings  conditionBits
	// scope is that of lasting, and withConditions adds those of the conditions that it brings.
	scope, withConditions scope
}

func (b *Book) link(e *Effect) *link {
	if e.linked.book == b {
		return &e.linked
	}
	return b.newLink(e)
}

func (b *Book) newLink(e *Effect) *link {
	lasting := e.Own
	if e.Part != "" {
		if f := b.EntryOf(e); f != nil { // homebrew may have been withdrawn, which leaves only the name
			lasting = f.part(e.Part)
		}
	}
	return new(b.linkTo(e, lasting))
}

func (b *Book) linkTo(e *Effect, lasting *Lasting) link {
	l := link{book: b, lasting: lasting, brings: b.broughtBy(e)}
	if lasting != nil {
		l.scope = lasting.scope()
	}
	l.withConditions = l.scope.and(b.scopeOf(l.brings))
	return l
}

// scopeOf returns all that some conditions bear on.
func (b *Book) scopeOf(set conditionBits) (all scope) {
	for ; set != 0; set &= set - 1 {
		all = all.and(b.conditions[set.first()].scope)
	}
	return all
}

// Link makes an effect quick for this book to read. It must be done again if the effect's conditions change.
func (b *Book) Link(e *Effect) {
	e.linked, e.SparesMaximum = b.linkTo(e, b.Lasting(e)), !b.General.ExhaustionHalves && e.Is(Exhaustion)
}

// LinkPart is Link for an effect that a step is leaving, whose part so need not be looked up by name.
func (b *Book) LinkPart(e *Effect, v *EffectVerb) { e.linked = b.linkTo(e, &v.Lasting) }

// Lasting returns an effect's modifiers and triggers, or nil. Those of its conditions are apart.
func (b *Book) Lasting(e *Effect) *Lasting {
	if e.Part == "" {
		return e.Own
	}
	return b.link(e).lasting
}

// Brings reports whether the effect is a condition, or brings it.
func (e *Effect) Brings(name Condition) bool { return e.Is(name) || e.Imposes.Has(name) }

// Is reports whether the effect is this condition itself, and not something that brings it.
func (e *Effect) Is(name Condition) bool { return e.Name == string(name) && !e.Feature }

// OnlyShows reports whether the effect is a spell or a feature that does nothing to its bearer but show that it is
// going on.
func (e *Effect) OnlyShows() bool {
	return e.Feature && e.Part == "" && e.Own == nil && e.Imposes == "" && e.MaxHP == 0 && !e.Shape &&
		e.Drained == 0 && e.Raise == nil && e.Affliction == ""
}

// isTwin reports whether two effects are the same part of the same spell or feature, and so do not add up.
func (e *Effect) isTwin(other *Effect) bool {
	return e.Name == other.Name && e.Part == other.Part && e.isLike(other)
}

// isLike reports whether two effects have the same sort of modifiers and triggers of their own. A stat block's parts
// are not numbered, so that is what tells the two halves of Reckless apart.
func (e *Effect) isLike(other *Effect) bool {
	return e.Own == other.Own || e.Own != nil && other.Own != nil && e.Own.scope() == other.Own.scope()
}

// comparePotency orders two twins: by slot, then by level, then by their casters' numbers.
func (e *Effect) comparePotency(other *Effect) int {
	return cmp.Or(e.Above-other.Above, e.Level-other.Level, e.Mod-other.Mod, e.DC-other.DC)
}

// isFrom reports whether the effect, which may be nil, came from a creature, which may be nil too.
func (e *Effect) isFrom(c *Creature) bool { return e != nil && c != nil && e.Source == c.ID }

// Replaces reports whether two effects are one, so that only the longer is kept. Two castings of different potency
// are two effects, since the weaker takes over when the stronger ends.
func (e *Effect) Replaces(other *Effect) bool {
	if e.Secret != other.Secret { // or one would show by the other's fate
		return false
	}
	if e.Edition != other.Edition || e.Drains != other.Drains {
		return false
	}
	if e.Feature != other.Feature || e.Source != other.Source || e.Part != other.Part || e.Imposes != other.Imposes {
		return false
	}
	if e.MaxHP != other.MaxHP && !e.LossAddsUp() || e.Part != "" && e.Above != other.Above {
		return false
	}
	named := e.Name == other.Name || !e.Feature && names.Same(e.Name, other.Name)
	return named && e.Again == other.Again && e.Summons == other.Summons && e.isLike(other)
}

// LossAddsUp reports whether the effect lowers the hit point maximum on top of others like it, as a wight's touch does.
// A spell's does not, unless it is done at once and has no duration.
func (e *Effect) LossAddsUp() bool { return e.MaxHP < 0 && (!e.Magic || e.Rounds <= 0) }

// maximumShift returns what effects do to the hit point maximum. Of one spell's gains or losses, the largest counts.
func (s *State) maximumShift() (shift int) {
	for i := range s.Effects {
		e := &s.Effects[i]
		if e.MaxHP == 0 || e.LossAddsUp() {
			shift += e.MaxHP
			continue
		}
		gained, lost := 0, 0
		for j := range i {
			if earlier := &s.Effects[j]; earlier.Name == e.Name {
				gained, lost = max(gained, earlier.MaxHP), min(lost, earlier.MaxHP)
			}
		}
		shift += max(0, e.MaxHP-gained) + min(0, e.MaxHP-lost)
	}
	return shift
}

// HangsOn reports whether an effect ends with another, which its source bears and which lists its bearer.
func (e *Effect) HangsOn(parent *Effect) bool {
	if parent.Is(Concentrating) {
		return e.Held
	}
	return e.Name == parent.Spell
}

// Outlasts reports whether e would end after other, if nothing ended either early.
func (e *Effect) Outlasts(other *Effect) bool { return e.halfRounds() > other.halfRounds() }

func (e *Effect) halfRounds() int {
	switch {
	case e.Rounds == 0 && !e.Last && e.Repeat != 0:
		return math.MaxInt - 1
	case e.Rounds == 0 && !e.Last:
		return math.MaxInt
	}
	if e.AtEnd || e.Last {
		return 2*e.Rounds + 1
	}
	return 2 * e.Rounds
}

// Endings returns what ends an effect early, its conditions' own endings included.
func (b *Book) Endings(e *Effect) Endings {
	ends := e.Ends
	for set := b.link(e).brings; set != 0; set &= set - 1 {
		ends |= b.conditions[set.first()].Ends
	}
	return ends
}

// Has reports whether the creature has a condition.
func (s *State) Has(name Condition) bool {
	for i := range s.Effects {
		if s.Effects[i].Brings(name) {
			return true
		}
	}
	return s.Prone && name == Prone
}

// HasAll reports whether the creature has every condition of a set.
func (s *State) HasAll(set Conditions) bool {
	for name := range set.All() {
		if !s.Has(name) {
			return false
		}
	}
	return true
}

// Effect returns the effect that is this condition itself, or nil. It is stale once the effects change.
func (s *State) Effect(name Condition) *Effect {
	for i := range s.Effects {
		if s.Effects[i].Is(name) {
			return &s.Effects[i]
		}
	}
	return nil
}

// Under returns the first effect of the spell or feature of this name, or nil. It is stale once the effects change.
func (s *State) Under(name string) *Effect {
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Feature && e.Name == name {
			return e
		}
	}
	return nil
}

// SizeNow returns the creature's size as effects have left it. Of those that grow it the largest counts, and so of
// those that shrink it.
func (c *Creature) SizeNow() Size {
	up, down := 0, 0
	for i := range c.Effects {
		up, down = max(up, c.Effects[i].Grown), min(down, c.Effects[i].Grown)
	}
	if up+down == 0 {
		return c.Size
	}
	return Sizes[min(max(0, slices.Index(Sizes, c.Size)+up+down), len(Sizes)-1)]
}

// HasTrait reports whether the creature's stat block has a trait of this name.
func (s *Sheet) HasTrait(name string) bool {
	return slices.ContainsFunc(s.Traits, func(f *Feature) bool { return f.Name == name })
}

// Exhaustion returns the creature's level of exhaustion.
func (s *State) Exhaustion() int {
	if e := s.Effect(Exhaustion); e != nil {
		return min(max(e.Level, 0), MaxExhaustion)
	}
	return 0
}

// ConditionNames lists the conditions and the free text on a creature, each once, in the order that they came. Prone is
// left out.
func (s *State) ConditionNames() []string {
	all := []string{}
	for i := range s.Effects {
		e := &s.Effects[i]
		brought := e.Imposes.Names()
		if !e.Feature {
			brought = []string{e.Name}
		}
		all = append(all, slices.DeleteFunc(brought, func(name string) bool { return slices.Contains(all, name) })...)
	}
	return all
}

// FeatureNames lists the spells and features on a creature, each once.
func (s *State) FeatureNames() []string {
	all := []string{}
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Feature && !slices.Contains(all, e.Name) {
			all = append(all, e.Name)
		}
	}
	return all
}

// TypeTo returns the creature's type, which to magic may seem another.
func (c *Creature) TypeTo(magic bool) CreatureType {
	for i := 0; magic && i < len(c.Effects); i++ {
		if e := &c.Effects[i]; e.Masks && slices.Contains(CreatureTypes, CreatureType(e.Choice)) {
			return CreatureType(e.Choice)
		}
	}
	return c.Type
}
