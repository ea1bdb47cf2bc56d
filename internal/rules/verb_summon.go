package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// SummonVerb puts creatures on the table, on its user's side, for as long as the feature lasts. They are made from
// its Block or, without one, from the bestiary entry that the use chooses.
type SummonVerb struct {
	verbDefaults
	// Summon is how many come. With ByCR that is of challenge rating 1/4, and those of twice the rating are half as
	// many.
	Summon Amount `json:"summon"`
	ByCR   bool   `json:"by-cr,omitzero"`
	// Each has, for a choice, how many of that number one of them counts as, where that is not 1.
	Each map[string]int `json:"each,omitempty"`
	// Types lets a use choose any creature of these types, up to HighestCR. Without them it must be among the choices.
	Types     []CreatureType `json:"types,omitempty"`
	HighestCR Amount         `json:"highest-cr,omitzero"`
	Block     Block          `json:"block,omitzero"`
	// Becomes is their type, in place of their own, and Harmless takes their attacks away.
	Becomes  CreatureType `json:"becomes,omitzero"`
	Harmless bool         `json:"harmless,omitzero"`
	// Also is a type that they have besides.
	Also CreatureType `json:"also-counts-as,omitzero"`
	// Relays has one deliver its summoner's touch spells.
	Relays bool `json:"relays,omitzero"`
	// Follows has them act straight after their summoner. Otherwise they roll one initiative together.
	Follows bool `json:"follows,omitzero"`
	// Adds keeps those that an earlier use brought, which are otherwise replaced.
	Adds bool `json:"adds,omitzero"`
	// Rebels has them stay, as foes, when concentration is broken or, where it takes none, when the time is up.
	Rebels bool `json:"rebels,omitzero"`
	// Rises has them stand up where a corpse lies that bears the entry's effect.
	Rises bool `json:"rises,omitzero"`
	// Mortal has them go when their summoner dies.
	Mortal bool `json:"mortal,omitzero"`
}

// MaxSummoned is the most creatures that one step brings.
const MaxSummoned = 40

func (*SummonVerb) keys() []string { return []string{"summon"} }

func (v *SummonVerb) amounts() []Amount {
	return append(v.Block.amounts(), v.Summon, v.HighestCR)
}

func (v *SummonVerb) validate() error {
	switch {
	case v.Summon.IsZero():
		return errIdleStep
	case v.Block != "" && (v.Types != nil || v.ByCR):
		return refusal.Newf("`types` and `by-cr` are for creatures of the bestiary. Take them out, or `block`.")
	case v.Types == nil && !v.HighestCR.IsZero():
		return refusal.Newf("`highest-cr` goes with `types`.")
	}
	return cmp.Or(within("number of choices", len(v.Each), 0, MaxListed),
		within("number of types", len(v.Types), 0, len(CreatureTypes)),
		v.Block.validate())
}

// Count returns how many of a creature come, which is 0 if it is too great.
func (v *SummonVerb) Count(form *Creature, values *Values) int {
	n := v.Summon.Number(values)
	if !v.HighestCR.IsZero() && form.CR > CR(v.HighestCR.Number(values)) {
		return 0
	}
	if v.ByCR {
		n /= max(1, int(4*form.CR))
	}
	return min(max(0, n/max(1, v.Each[values.Choice])), MaxSummoned)
}

// Summons reports whether a use of the feature puts creatures on the table.
func (f *Feature) Summons() bool { return AnyOf(f.Do, Is[*SummonVerb]) }

// SummonsFromBestiary reports whether a use needs a bestiary entry to make them from.
func (f *Feature) SummonsFromBestiary() bool {
	return AnyOf(f.Do, func(s *Step) bool {
		v, ok := s.Verb.(*SummonVerb)
		return ok && v.Block == ""
	})
}

// SummonableTypes lists the types of which a use may choose any creature.
func (f *Feature) SummonableTypes() (types []CreatureType) {
	AnyOf(f.Do, func(s *Step) bool {
		if v, ok := s.Verb.(*SummonVerb); ok {
			types = append(types, v.Types...)
		}
		return false
	})
	return types
}

// Summoning is a summoned creature's tie to whoever brought it.
type Summoning struct {
	By ID `json:"by"`
	// Player commands it. With none, the GMs do.
	Player UserID `json:"player,omitzero"`
	// These are its step's.
	Also    CreatureType `json:"also,omitzero"`
	Mortal  bool         `json:"mortal,omitzero"`
	Relays  bool         `json:"relays,omitzero"`
	Follows bool         `json:"follows,omitzero"`
	Rebels  bool         `json:"rebels,omitzero"`
}

// IsSummoned reports whether a spell or a feature keeps the creature on the table.
func (c *Creature) IsSummoned() bool { return c.Summoned != Summoning{} }

// Player returns who plays the creature: a character's owner, or whoever commands one that was summoned.
func (c *Creature) Player() UserID { return cmp.Or(c.Owner, c.Summoned.Player) }

// GMControlled reports whether no player plays the creature, so that its figures may be a secret.
func (c *Creature) GMControlled() bool { return c.Player() == "" }

// Followers lists the creatures that this one has summoned.
func (c *Creature) Followers() (ids []ID) {
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Summons {
			ids = append(ids, e.On...)
		}
	}
	return ids
}

// Block is a stat block that follows the use which summons it. Braces hold an amount, "hit" for the summoner's spell
// attack bonus, or "choice". A line that opens with "[wasp]" is for that choice alone, and one with "[4-9]" for those
// levels of slot.
type Block string

var (
	blockField = regexp.MustCompile(`\{[^{}\n]*\}`)
	blockLabel = regexp.MustCompile(`^\[(?:(\d)-(\d)|([^\]]*))\] *`)
)

const maxBlock = 4000

// UnmarshalText keeps the lines apart.
func (b *Block) UnmarshalText(text []byte) error {
	*b = Block(strings.Join(names.Of(strings.Split(strings.TrimSpace(string(text)), "\n"), names.Tidy), "\n"))
	return nil
}

func (b Block) validate() error {
	for _, field := range b.fields() {
		if _, err := ParseAmount(field); err != nil {
			return refusal.Newf("The block has {%s}. %s", field, err)
		}
	}
	return within("block's length", len(b), 0, maxBlock)
}

// fields lists what its braces hold that should be amounts.
func (b Block) fields() []string {
	all := names.Of(blockField.FindAllString(string(b), -1),
		func(field string) string { return strings.Trim(field, "{} ") })
	return slices.DeleteFunc(all, func(field string) bool { return field == "hit" || field == chosenWord })
}

func (b Block) amounts() (all []Amount) {
	for _, field := range b.fields() {
		if amount, err := ParseAmount(field); err == nil {
			all = append(all, amount)
		}
	}
	return all
}

// Filled returns the stat block of one use.
func (b Block) Filled(v *Values) string {
	var text strings.Builder
	for line := range strings.Lines(string(b)) {
		label := blockLabel.FindStringSubmatch(line)
		if label == nil {
			text.WriteString(line)
		} else if labelFits(label, v) {
			text.WriteString(line[len(label[0]):])
		}
	}
	return blockField.ReplaceAllStringFunc(text.String(), func(field string) string {
		field = strings.Trim(field, "{} ")
		switch field {
		case "hit":
			return strings.Replace("+"+strconv.Itoa(v.ToHit), "+-", "-", 1)
		case chosenWord:
			return v.Choice
		}
		amount, _ := ParseAmount(field) // validate has read it
		if !amount.hasDice() {
			return strconv.Itoa(amount.Number(v))
		}
		return amount.Append(nil, "", v).Damage().String()
	})
}

func labelFits(label []string, v *Values) bool {
	if label[1] != "" {
		return v.Level >= int(label[1][0]-'0') && v.Level <= int(label[2][0]-'0')
	}
	return slices.ContainsFunc(strings.Split(label[3], ","), func(choice string) bool {
		return names.Same(strings.TrimSpace(choice), v.Choice)
	})
}
