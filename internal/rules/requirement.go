package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
)

// Requirement is what an attack or a feature asks of its target, such as "one prone creature".
type Requirement struct {
	// Test is asked of the user, facing the target.
	Test
	// Size is the largest that the target may be.
	Size Size `json:"size,omitzero"`
	// Holds bars it while the user has this many others in its grip, and Unheld while it has anyone.
	Holds  int  `json:"holds,omitzero"`
	Unheld bool `json:"empty-handed,omitzero"`
	// Room bars it while this many creatures bear the user's effect that Inside names.
	Room   int    `json:"room,omitzero"`
	Inside string `json:"inside,omitzero"`
	// Called is a word that the target's name, or its stat block's, must have.
	Called string `json:"called,omitzero"`
	// Forms bars it in any shape of the user's own that these words do not name, as "bear or hybrid" names two.
	Forms string `json:"forms,omitzero"`
	// Nth bars it unless this is that use of the feature OfUses since its uses came back.
	Nth    int    `json:"nth,omitzero"`
	OfUses string `json:"of-uses,omitzero"`
	Sequence
	// Lacks are qualities that the target's own traits must not give it.
	Lacks Qualities `json:"lacks,omitzero"`
	// Unobscured asks for a target that, on a map, is not wholly in fog or darkness.
	Unobscured bool `json:"unobscured,omitzero"`
	// Seen asks for a target that can see the user.
	Seen bool `json:"seen,omitzero"`
	// SeesOrHears asks for a target that is not both blinded and deafened.
	SeesOrHears bool `json:"sees-or-hears,omitzero"`
}

// NeedsOpening reports whether the target must be in some state, as opposed to being of a size or a type.
func (r *Requirement) NeedsOpening() bool {
	return r != nil && (r.If != Facts{} || r.Any != Facts{} || r.asksState())
}

// IsForAllHeld reports whether a feature is used on each creature that its user grapples.
func (f *Feature) IsForAllHeld() bool {
	return f.Targets.Area && f.Area.IsZero() && f.Only != nil && f.Only.Any == Facts{Tags: SetOf(Grappling)}
}

func (r *Requirement) validate() error {
	if r == nil {
		return nil
	}
	return r.Test.validate()
}

// Unmet returns how a target falls short of a requirement, which may be nil; or "" if it does not.
func (b *Book) Unmet(only *Requirement, user, target *Creature) string {
	if only == nil {
		return ""
	}
	if only.Size != "" && only.Size.Below(target.SizeNow()) {
		return "too large"
	}
	if only.TargetUnder != "" && !target.caughtBy(only.TargetUnder, user.ID) {
		return "not under its " + only.TargetUnder
	}
	if only.Called != "" && !target.isCalled(only.Called) {
		return "not a " + names.Clip(only.Called, 40)
	}
	if only.BarsShape(user) {
		return "its user is not in " + names.Clip(only.Forms, 40) + " form"
	}
	if only.Nth > 0 && user.UsedOf(only.OfUses) != only.Nth-1 {
		return fmt.Sprintf("it is use %d of %s", only.Nth, names.Clip(only.OfUses, 40))
	}
	if only.SeesOrHears && b.isSenseless(target) {
		return "blinded and deafened"
	}
	if has := only.Lacks.Shared(b.Kit(target).scope.has); !has.IsZero() {
		return names.Or(has.words())
	}
	return b.unmetFacts(only, user, target)
}

// unmetFacts is Unmet for the test that a requirement holds.
func (b *Book) unmetFacts(only *Requirement, user, target *Creature) string {
	r := b.read(user)
	facts := r.factsFor(&only.Test, &Occasion{Facts: Facts{}.With(user == target, Itself), Other: target})
	switch {
	case facts.hasAny(only.Unless):
		return names.Or(only.Unless.inWords(facts.hasAny))
	case !facts.hasAll(only.If):
		return "not " + names.Or(only.If.inWords(func(f Facts) bool { return !facts.hasAny(f) }))
	case only.Any != Facts{} && !facts.hasAny(only.Any):
		return "not " + names.Or(only.Any.inWords(func(Facts) bool { return true }))
	case only.If.Tags.Has(TargetDown) && target.Out():
		return string(Dead)
	case only.Under != "" && user.Under(only.Under) == nil:
		return "it must follow " + only.Under
	case only.asksState() && !only.suits(user, target, b.diagonals):
		return "not as it needs to be"
	}
	return ""
}

func (c *Creature) isCalled(word string) bool {
	return strings.Contains(strings.ToLower(c.Name+" "+c.Origin.Entry), strings.ToLower(word))
}

// BarsShape reports whether a requirement, which may be nil, is not for the shape that its user has.
func (r *Requirement) BarsShape(user *Creature) bool {
	return r != nil && r.Forms != "" && (user.shiftedOutOf(r.Forms) || r.Under != "" && user.TrueForm == nil)
}

// shiftedOutOf reports whether one of a creature's own traits has given it a shape that some words do not name.
func (c *Creature) shiftedOutOf(forms string) bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool {
		own := slices.ContainsFunc(c.Traits, func(f *Feature) bool { return f.Name == e.Name })
		return e.Shape && own && !strings.Contains(forms, e.Scale.Choice[strings.LastIndex(e.Scale.Choice, " ")+1:])
	})
}

// inWords describes the target by each of the facts that passes a test.
func (f Facts) inWords(keep func(Facts) bool) (all []string) {
	phrases := map[string]string{
		"target-down": "at 0 hit points", "target-elf": "an elf", "grappling": "in its grip",
		"charming": "charmed by it", "outsized": "two sizes larger, or more", "moved": "its user has moved this turn",
		"shield": "its user holds a shield", "silenced": "its user can make no sound",
		"armoured": "its user is armoured", "heavy-armour": "its user is in heavy armour",
	}
	text, _ := f.MarshalText() // it never fails
	for _, word := range items(text) {
		var fact Facts
		if fact.UnmarshalText([]byte(word)) == nil && keep(fact) {
			all = append(all, cmp.Or(phrases[word], strings.TrimPrefix(word, "target-")))
		}
	}
	return all
}

// factsFor is facts, with those that are too costly to find out unless the test asks for them.
func (r *reading) factsFor(t *Test, o *Occasion) truths {
	facts, asked := r.facts(o), t.tags()
	facts.Facts = facts.With(asked.Has(Bonded) && r.isBonded(o), Bonded)
	if o.Other == nil {
		return facts
	}
	facts.Facts = facts.With(asked.Has(TargetArmoured) && r.Kit(o.Other).armour.on, TargetArmoured)
	facts.Facts = facts.With(asked.Has(Outsized) && outsizes(o.Other, r.c), Outsized)
	facts.Facts = facts.With(asked.Has(Larger) && r.c.SizeNow().Below(o.Other.SizeNow()), Larger)
	facts.Facts = facts.With(asked.Has(TargetElf) && r.Quality(o.Other, Elf, Occasion{}) != "", TargetElf)
	facts.Facts = facts.With(o.Other.Summoned.By != 0, TargetSummoned)
	shapes := func(e Effect) bool { return e.Shape && e.Magic }
	facts.Facts = facts.With(asked.Has(TargetShaped) && slices.ContainsFunc(o.Other.Effects, shapes), TargetShaped)
	facts.Facts = facts.With(o.Other.TrueForm != nil, TargetShifted)
	facts.Facts = facts.With(r.c.Seat.Moved, HasMoved)
	facts.Facts = facts.With(asked.Has(Caught) && o.Other.caughtBy(o.Name, r.c.ID), Caught)
	return facts
}

// caughtBy reports whether an entry of some user's has left an effect on the creature. What a caster keeps a lasting
// spell on does not count.
func (s *State) caughtBy(entry string, user ID) bool {
	return entry != "" && slices.ContainsFunc(s.Effects, func(e Effect) bool {
		return (e.Name == entry || e.ProofAgainst == entry) && e.Source == user && !e.Again && e.Zone == nil
	})
}

// Alternative is the damage that a strike deals in place of its own, when something is so.
type Alternative struct {
	If Facts
	// While is a variant's label, which holds while it names an effect of the attacker's, or the size of its shape.
	While  string
	Damage DiceParts
	ToHit  dice.Expr
}

func alternativesOf(a *Attack) (all []Alternative) {
	for _, v := range a.Variants {
		if v.If != (Facts{}) {
			all = append(all, Alternative{If: v.If, Damage: PartsOf(v.Damage)})
		} else if v.Label == "shillelagh" || strings.HasSuffix(v.Label, " form") {
			all = append(all, Alternative{While: v.Label, Damage: PartsOf(v.Damage), ToHit: v.ToHit})
		}
	}
	return all
}

// Suit gives a strike the damage of the first of its alternatives that holds, as a bloodied swarm's bites have.
func (b *Book) Suit(s *Strike, attacker, target *Creature) {
	for _, other := range s.Alternatives {
		named := func(e Effect) bool {
			return strings.EqualFold(e.Name, other.While) ||
				e.Shape && strings.Contains(other.While, string(attacker.Size))
		}
		if other.While != "" && !slices.ContainsFunc(attacker.Effects, named) {
			continue
		}
		if b.Holds(&Test{If: other.If}, attacker, Occasion{Other: target}, 0) {
			s.Damage = other.Damage
			if !other.ToHit.IsZero() {
				s.ToHit = other.ToHit
			}
			return
		}
	}
}

// Sequence is what a feature asks of its user's turn so far. Only a fight has turns, so only a fight asks it.
type Sequence struct {
	// FollowsOn is the part of the turn that must have been taken.
	FollowsOn Time `json:"follows-on,omitzero"`
	// OrMagic lets an action of magic do in place of the Attack action.
	OrMagic bool `json:"or-magic,omitzero"`
	// BeforeSlots refuses one that has cast a spell of level 1 or higher.
	BeforeSlots bool `json:"before-slots,omitzero"`
	// BesideLast asks for another target than the one last attacked and, on a map, one within so many feet of that.
	BesideLast Feet `json:"beside-last,omitzero"`
	// Fresh passes over all whom it has attacked. FromPrey has BesideLast go by the one on whom the user holds a
	// spell, whom it must have damaged.
	Fresh    bool `json:"fresh,omitzero"`
	FromPrey bool `json:"from-prey,omitzero"`
	// OwnTurn asks for the user's own turn, and OpensTurn for the start of that.
	OwnTurn   bool `json:"own-turn,omitzero"`
	OpensTurn bool `json:"opens-turn,omitzero"`
	// NotAfter refuses one whose latest bonus action was any of these, which have commas between them.
	NotAfter string `json:"not-after,omitzero"`
	// InHand refuses one whose latest attack in this turn was with a standard weapon that lacks this fact.
	InHand Facts `json:"in-hand,omitzero"`
	// BeforeAttacks refuses one that has attacked, unless it is under this entry.
	BeforeAttacks string `json:"before-attacks,omitzero"`
}

func (b *Book) isSenseless(c *Creature) bool { return b.Feels(c, "deafened") && b.Feels(c, Blinded) }
