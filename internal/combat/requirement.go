package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has what an action asks of its target, and what makes a target proof against it.

// ErrUnfit is part of each refusal that Anyway overrides.
var ErrUnfit = refusal.Newf("Choose another target or another action. A GM may go ahead anyway.")

func unfit(name string, target *rules.Creature, why string) error {
	return refusal.Newf("%s cannot be used on %s (%s). %s", name, target.Name, why, ErrUnfit)
}

// Anyway has an attack, a save or a use go ahead on targets that are not what it asks for.
func Anyway(a Action) {
	switch a := a.(type) {
	case *Attack:
		a.Anyway = true
	case Attacks:
		for i := range a {
			a[i].Anyway = true
		}
	case *Save:
		a.Anyway = true
	case *Use:
		a.Anyway = true
	}
}

const notSeen = "not seen"

// Bars returns why a feature cannot be used on a target, or "". One that borrows an action asks what that does.
func (g *Game) Bars(user *rules.Creature, known *rules.Known, choice string, target *rules.Creature) string {
	if known.FollowsWith() == rules.CleavingWeapon && g.Economy(user).Turn.Cleft == target.ID {
		return "the one that was hit first"
	}
	if why := g.awayFrom(user, target); why != "" {
		return why
	}
	if why := g.disarmed(user); why != "" && known.Time == rules.OneAttack {
		return why
	}
	if by := g.Book.Quality(user, rules.Harmless, rules.Occasion{}); by != "" && known.Harmful() {
		return user.Name + " can do no harm under " + openName(user, by)
	}
	name, only := g.requirement(user, known, choice)
	if why := g.proofAgainst(name, only, known.Scale.DC, user, target); why != "" {
		return why
	}
	if why := g.outOfSequence(only, user, target); why != "" {
		return why
	}
	borrowed := known
	if name != known.Name {
		borrowed = cmp.Or(g.Known(user, name, false, true), known)
	}
	if g.unseen(user, known, target) || g.unseen(user, borrowed, target) {
		return notSeen
	}
	if known.BreaksFree() && g.isEnclosed(target) && slices.ContainsFunc(target.Effects, rescuable) {
		return "" // a hand goes into an ooze, for all its cover
	}
	return g.Unmet(only, user, target)
}

// proofAgainst returns what an earlier use of a user's action, of some DC, has left that spares a target; or "".
func (g *Game) proofAgainst(name string, only *rules.Requirement, dc int, user, target *rules.Creature) string {
	for i := range target.Effects {
		e := &target.Effects[i]
		if e.Name == name && e.Source == user.ID && only != nil && only.Unless.Tags.Has(rules.Caught) {
			return "affected already"
		}
		if e.ProofAgainst != name {
			continue
		}
		if e.Source == user.ID || dc <= e.DC && g.Book.Lasting(e).Gives(rules.ImmuneToKin) {
			return "immune to it for now"
		}
	}
	return ""
}

// forgetProofs takes from a new casting's targets the immunity that they had for as long as the last was kept up.
func (g *Game) forgetProofs(used *Used) {
	if used.Again || !used.Concentration {
		return
	}
	for _, c := range used.Targets {
		g.take(c, func(e *rules.Effect) bool {
			return e.Held && e.ProofAgainst == used.Name && e.Source == used.Who.ID
		})
	}
}

func rescuable(e rules.Effect) bool { return e.Ends&rules.EndsOnRescue != 0 }

// Unmet is Book.Unmet with what the table alone knows: whom the user holds, and who is inside another.
func (g *Game) Unmet(only *rules.Requirement, user, target *rules.Creature) string {
	switch {
	case target != user && g.isEnclosed(target), user != nil && g.walledIn(user, target):
		return "total cover"
	case only == nil:
		return ""
	case only.Unobscured && g.inMurk(target):
		return "it cannot see for fog or darkness"
	case only.Seen && target != user && !target.Has(rules.Blinded) && g.unseenBy(target, user):
		return "it cannot see " + user.Name
	case only.Room > 0 && len(g.bearing(user, only.Inside)) >= only.Room:
		return user.Name + " is full"
	case only.Unheld && g.gripped(user, nil) != nil:
		return user.Name + " has a creature in its grip"
	case only.Holds > 0 && len(g.gripped(user, target)) >= only.Holds:
		return user.Name + " has another in its grip"
	}
	return g.Book.Unmet(only, user, target)
}

// away names what has taken a creature, which may be nil, out of everyone's reach; or is "".
func (g *Game) away(c *rules.Creature) string {
	if c == nil || len(c.Effects) == 0 {
		return ""
	}
	return g.Book.Quality(c, rules.Absent, rules.Occasion{})
}

func (g *Game) isEthereal(c *rules.Creature) bool {
	return c != nil && len(c.Effects) > 0 && g.Book.Quality(c, rules.Ethereal, rules.Occasion{}) != ""
}

// awayTogether reports whether two creatures, which may be nil, are allies on the Ethereal Plane.
func (g *Game) awayTogether(c, other *rules.Creature) bool {
	return g.isEthereal(c) && g.isEthereal(other) && Allied(c, other)
}

// awayFrom returns why a creature that is away can do nothing to another, or "".
func (g *Game) awayFrom(c, other *rules.Creature) string {
	if by := g.away(c); by != "" && c.ID != IDOf(other) && !g.awayTogether(c, other) {
		return c.Name + " is cut off by " + openName(c, by)
	}
	return ""
}

// disarmed returns why a creature, which may be nil, can make no attack; or "".
func (g *Game) disarmed(c *rules.Creature) string {
	if c == nil || len(c.Effects) == 0 {
		return ""
	}
	if by := g.Book.Quality(c, rules.NoAttacks, rules.Occasion{}); by != "" {
		return c.Name + " cannot attack under " + openName(c, by)
	}
	return ""
}

// parted names what has taken either of two creatures out of the other's reach, or is "".
func (g *Game) parted(c, other *rules.Creature) string {
	if c == other || g.awayTogether(c, other) {
		return ""
	}
	return cmp.Or(g.away(other), g.away(c))
}

// requirement returns what a feature asks, and the name of the action that asks it.
func (g *Game) requirement(user *rules.Creature, known *rules.Known, choice string) (string, *rules.Requirement) {
	if known.Only != nil || !known.Own || known.Attack != nil {
		return known.Name, known.Only
	}
	for i := range known.Do {
		s := &known.Do[i]
		name := s.Borrows()
		if name == "" || !s.IsFor(choice) {
			continue
		}
		if borrowed := g.Book.Kit(user).Known(name); borrowed != nil {
			return name, borrowed.Only
		}
		if attack := user.Saved(name); attack != nil {
			return name, attack.Only
		}
		if entry := g.Book.Entry(user, name); entry != nil && entry.IsSpell() {
			return name, entry.Only
		}
	}
	return known.Name, nil
}

// eligible returns the targets that a feature can be used on, and tells of the rest. It refuses if that leaves none.
func (g *Game) eligible(user *rules.Creature, known *rules.Known, choice string, all []*rules.Creature) (
	[]*rules.Creature, error,
) {
	targets := all
	for i, c := range all {
		why, leaps := g.Bars(user, known, choice, c), known.Arcs > 0
		if why == "" || why == notSeen && leaps && i > 0 {
			continue
		}
		targets = without(targets, c)
		if len(targets) == 0 && (known.Zone == nil || !known.Targets.Area || why != notSeen) || leaps && i == 0 {
			return nil, unfit(known.Name, c, why)
		}
		g.tell(&Unaffected{On{c}, known.Name, why})
	}
	return targets, nil
}

// bars returns why one of the plan's strikes cannot be made as things stand, or "".
func (p *Plan) bars(s *rules.Strike) string {
	if p.Anyway {
		return ""
	}
	if p.target == nil {
		return p.beyond(s)
	}
	if why := cmp.Or(p.game.awayFrom(p.attacker, p.target), p.game.disarmed(p.attacker), p.beyond(s)); why != "" {
		return why
	}
	if p.game.NeedsOtherTarget(p.attacker, p.Armed, p.Skip, p.target.ID) {
		return "each attack needs a target of its own"
	}
	if p.Armed != nil && p.Armed.Routine != nil {
		if why := p.game.Book.Unmet(p.Armed.Only, p.attacker, p.target); why != "" {
			return why
		}
	}
	return p.game.Unmet(s.Only, p.attacker, p.target)
}

// refusal is nil unless none of the plan's strikes can be made.
func (p *Plan) refusal() error {
	for i := range p.strikes {
		if p.bars(p.suited(i)) == "" {
			return nil
		}
	}
	first := p.suited(0)
	if why := p.beyond(first); why != "" {
		return p.game.tooFar(p.attacker, p.target, first.Name, why, p.longest())
	}
	return unfit(cmp.Or(first.Name, "That attack"), p.target, p.bars(first))
}

// hasTarget reports whether anyone in a creature's fight is what an action asks for. Outside a fight, someone may be.
func (g *Game) hasTarget(c *rules.Creature, only *rules.Requirement) bool {
	if g.away(c) != "" {
		return false
	}
	if !only.NeedsOpening() {
		return true
	}
	e := g.fightOf(c)
	return e == nil || slices.ContainsFunc(e.Order, func(place Place) bool {
		other := g.Creature(place.ID)
		return other != c && !other.Out() && g.Book.Unmet(only, c, other) == ""
	})
}

// spellProof returns what keeps a foe's spell from a creature by its level, or "".
func (g *Game) spellProof(f *frame, c *rules.Creature) string {
	if !f.facts.Tags.Has(rules.SpellCast) || f.source == nil || f.source == c {
		return ""
	}
	if ward := g.warded(f, c); ward != "" {
		return ward
	}
	level := f.values.Level
	if f.facts.Tags.Has(rules.Cantrip) {
		level = 0
	}
	if Allied(f.source, c) && (f.entry == nil || !f.entry.Harmful()) { // it lets that through, if it can
		return g.deadened(c)
	}
	return g.Book.SpellProof(c, level)
}

// unprotected returns the targets that are not proof against a step, and tells of the rest.
func (g *Game) unprotected(f *frame, s *rules.Step, all []*rules.Creature) []*rules.Creature {
	answers := f.moment != nil && f.facts.Tags.Has(rules.SpellCast) // a casting has asked already
	infects := s.Infects() || f.entry != nil && f.entry.Affliction == rules.Disease && s.Effect() != nil
	fromAfar := f.moment == nil && f.user != nil // and so is no trigger of something that is on the target already
	targets := all
	for _, c := range all {
		what, because := f.name, ""
		if by := g.away(c); by != "" && (c == f.user && (f.traits.Lingering || by == f.name) || g.undoesShell(s, c)) {
			continue
		}
		if answers {
			because = g.spellProof(f, c)
		} else if fromAfar && c != f.user && s.Verb != nil && !rules.Is[*rules.WeaponVerb](s) {
			because = g.beyondTouch(f, c)
		}
		if infects && because == "" {
			what, because = string(rules.Disease), g.Book.Quality(c, rules.DiseaseProof, rules.Occasion{})
		}
		if because != "" {
			g.tell(&Unaffected{On{c}, what, because})
			targets = without(targets, c)
		}
	}
	return targets
}

// beyondTouch names what keeps a frame's user from doing anything to another creature, or is "".
func (g *Game) beyondTouch(f *frame, c *rules.Creature) (because string) {
	if !g.awayTogether(f.user, c) {
		because = g.away(c)
	}
	if f.traits.Magical && !f.rider && !f.facts.Tags.Has(rules.SpellCast) {
		because = cmp.Or(because, g.deadened(c))
	}
	return because
}

// warnOfCharm says so when a creature, which may be nil, turns on its charmer. The charm may have broken in a way that
// only the table saw, so the deed stands.
func (g *Game) warnOfCharm(c *rules.Creature, targets ...*rules.Creature) {
	for _, target := range targets {
		if c != nil && g.Book.Charms(target, c) {
			text := "The charmed cannot attack or harm their charmer. Undo this, unless the charm has ended."
			g.tell(&Reminded{On: On{c}, Name: "Charmed", Text: text})
			return
		}
	}
}

// checkForm refuses a form, which may be nil, that one of a use's targets cannot take.
func (g *Game) checkForm(used *Used, f *frame) error {
	if f.form == nil {
		return nil
	}
	for _, c := range used.Targets {
		form := cmp.Or(f.forms[c.ID], f.form)
		if why := g.Book.UnfitForm(used.Known, c, form); why != "" {
			return unfit(used.Name, c, form.Name+": "+why)
		}
	}
	return nil
}
