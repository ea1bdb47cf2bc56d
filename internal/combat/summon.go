package combat

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has summoned creatures come and go. A summoner bears an effect that lists them, and each of them one that
// hangs on it; both are marked Summons. A creature whose own has ended is taken off the table as the action ends.

// Host is a Table on which play may seat creatures, and from which it may take them.
type Host interface {
	Table
	// LastNumber returns the highest number among the names of a group, or 0 if it has no members.
	LastNumber(group string, hidden bool) int
	// Admit seats a creature. One that has no ID is given the next.
	Admit(*rules.Creature) error
	// Remove takes away one that is in no encounter.
	Remove(*rules.Creature)
}

// Summoned is Who bringing some creatures. Initiative is theirs, if they have joined an encounter.
type Summoned struct {
	On
	Creatures  []*rules.Creature
	Initiative *int
	// Split says that the one creature is half of Who.
	Split bool
}

// Vanished is a summoned creature leaving the table.
type Vanished struct{ On }

// Rebelled is one turning on its summoner.
type Rebelled struct{ On }

// aimSummons settles where on a map a use's creatures appear: at a square, beside a creature, or beside their summoner.
func (g *Game) aimSummons(a *Use, used *Used, f *frame) (aimed, error) {
	user := used.Who
	result, b := aimed{targets: g.just(user)}, g.BoardOf(user)
	if err := cmp.Or(a.dealLots(used, f), g.checkSummons(f, used)); err != nil {
		return result, err
	}
	var to grid.Box
	switch near := g.Creature(cmp.Or(a.At.Creature, first(a.Targets))); {
	case b == nil && a.At.Square != nil:
		return result, refusal.Newf("%s is not on a map, so `at` names no square. Leave it out.", user.Name)
	case b == nil:
		return result, nil
	case a.At.Square != nil:
		if err := b.CheckSquare(*a.At.Square); err != nil {
			return result, err
		}
		to = grid.BoxAt(*a.At.Square)
	case near != nil && near != user && b.has(near):
		to = b.Box(near)
	default:
		return result, nil
	}
	if why := b.BeyondBox(b.Box(user), to, int(used.Range)); why != "" && !a.Anyway {
		return result, refusal.Newf("%s: %s is %s. %s", used.Name, to.Square, why, ErrTooFar)
	}
	result.destination = &to.Position
	return result, nil
}

// summonsPlaces returns where a feature's creatures might appear: beside their summoner, or a foe within range.
func (b *Board) summonsPlaces(user *rules.Creature, known *rules.Known) (all []Placement) {
	near := slices.DeleteFunc(knownTo(user, slices.Collect(b.Creatures())), func(c *rules.Creature) bool {
		return c.Out() || Allied(user, c) || b.Beyond(user, c, int(known.Range)) != ""
	})
	slices.SortStableFunc(near, func(one, other *rules.Creature) int { return b.Feet(user, one) - b.Feet(user, other) })
	for _, c := range append([]*rules.Creature{user}, near[:min(len(near), mostPlacements-1)]...) {
		p := Placement{At: Spot{Square: &c.Seat.At.Square}, Arrival: true}
		p.Area = grid.Area{Template: grid.Template{Shape: grid.Cube, Size: b.Box(c).Size * grid.Feet}, At: *c.Seat.At}
		p.part(user, []*rules.Creature{c})
		all = append(all, p)
	}
	return all
}

// checkSummons refuses a use that would bring nothing, before it is paid for or countered.
func (g *Game) checkSummons(f *frame, used *Used) error {
	if g.secret != "" && (used.Who.Seat.Channel != "" || !used.Who.GMControlled()) {
		return refusal.Newf("Everyone sees what %s brings, so it cannot be secret. Leave `secret` out.", used.Name)
	}
	var unfit error
	found := rules.AnyOf(used.Do, func(s *rules.Step) bool {
		v, ok := s.Verb.(*rules.SummonVerb)
		if !ok || len(g.subjects(f, s, g.just(used.Who))) == 0 {
			return false
		}
		_, _, unfit = g.summonable(f, v, used.Feature)
		return unfit == nil
	})
	if found {
		return nil
	}
	return cmp.Or(unfit, errNotSummonable(used.Feature, used.Choice))
}

func errNotSummonable(entry *rules.Feature, name string) error {
	if slices.Contains(entry.Choices, name) {
		return refusal.Newf("%s cannot bring %s at that level. Raise `level`, or change `choice`.", entry.Name, name)
	}
	return refusal.Newf("%s cannot bring %s. For `choice` it takes %s.", entry.Name, name, names.Or(entry.Choices))
}

// summonable returns what a step would bring and how many, or refuses what the use has chosen.
func (g *Game) summonable(f *frame, v *rules.SummonVerb, entry *rules.Feature) (*rules.Creature, int, error) {
	form := f.form
	switch {
	case v.Block != "":
		read, err := statblock.Read([]byte(v.Block.Filled(&f.values)), 1)
		if err != nil {
			return nil, 0, refusal.Newf("The `block` of %s needs mending in the rules file. %s", f.name, err)
		}
		form = read.Monsters[0].Creature
		form.Edition = f.user.Edition
	case form == nil:
		return nil, 0, refusal.Newf("%s needs a creature of the bestiary. Name one, like `choice:Wolf`.", f.name)
	case v.Types != nil && !slices.Contains(v.Types, form.Type):
		return nil, 0, refusal.Newf("%s brings a creature of the type %s, which %s is not. Change `choice`.", f.name,
			names.Or(names.Strings(v.Types)), form.Name)
	case v.Types == nil && entry != nil && !slices.Contains(entry.Choices, form.Name):
		return nil, 0, errNotSummonable(entry, form.Name)
	}
	most := v.Count(form, &f.values)
	switch {
	case most == 0:
		return nil, 0, refusal.Newf("%s is too great for %s as it was cast. Change `choice`.", form.Name, f.name)
	case f.summons > most:
		return nil, 0, refusal.Newf("%s brings %d of those at most. Put a lower number in `choice`, or none.", f.name,
			most)
	}
	return form, cmp.Or(f.summons, most), nil
}

func (g *Game) summonStep(f *frame, v *rules.SummonVerb) {
	user := f.user
	if user == nil || user.Out() || f.held && !user.Has(rules.Concentrating) {
		return
	}
	if f.lots != nil {
		g.summonLots(f, v)
		return
	}
	form, count, err := g.summonable(f, v, f.entry)
	if err != nil {
		halt(err)
	}
	if v.Rises {
		f = g.nested(f)
		f.destination = g.takeCorpse(f)
	}
	isHold := func(e *rules.Effect) bool { return e.Summons && e.Name == f.name && e.Source == user.ID }
	hold := rules.Effect{Name: f.name, Feature: true, Summons: true, Scale: f.values.Scale, Source: user.ID}
	if f.entry != nil {
		hold.Edition = f.entry.Edition
	}
	bond := hold
	if !v.Adds {
		g.end(user, Replaced, isHold)
		g.settleSummons()
	}
	for _, earlier := range g.take(user, isHold) {
		hold.On = slices.Clone(earlier.On)
	}
	e := &Summoned{On: On{user}}
	g.tell(e)
	for range count {
		g.count()
		c := summonedFrom(form, v, user)
		c.Hidden = g.secret != ""
		g.admit(c, count > 1)
		g.place(c, bond)
		e.Creatures, hold.On = append(e.Creatures, c), append(hold.On, c.ID)
	}
	hold.Spell, hold.Held = f.name, f.held
	g.time(&hold, Timing{Rounds: max(0, f.rounds)}, user, user)
	g.place(user, hold)
	if fight := g.Table.Encounter(user.Seat.Channel); fight != nil {
		e.Initiative = new(g.muster(fight, user, e.Creatures, f.destination))
	}
}

// takeCorpse takes a frame's effect off a corpse, and returns where that lies; or nil.
func (g *Game) takeCorpse(f *frame) *grid.Position {
	b := g.BoardOf(f.user)
	if b == nil {
		return nil
	}
	marks := func(e *rules.Effect) bool { return e.Name == f.name && e.Source == f.user.ID }
	for c := range b.Creatures() {
		if c.Out() && g.take(g.need(c.ID), marks) != nil {
			return c.Seat.At
		}
	}
	return nil
}

func summonedFrom(form *rules.Creature, v *rules.SummonVerb, user *rules.Creature) *rules.Creature {
	c := form.Fresh()
	c.ID, c.Owner, c.Seat, c.Friendly = 0, "", rules.Seat{}, user.Side() == rules.Party
	c.Origin = rules.Origin{Entry: form.Name, Read: form.Origin.Read}
	c.Summoned = rules.Summoning{
		By: user.ID, Player: user.Player(), Follows: v.Follows, Rebels: v.Rebels, Relays: v.Relays, Mortal: v.Mortal,
		Also: v.Also,
	}
	c.Type = cmp.Or(v.Becomes, c.Type)
	if v.Harmless {
		c.Attacks = nil
	}
	return c
}

// admit names and seats a summoned creature. A play keeps both, so that it brings the same ones when it is replayed.
func (g *Game) admit(c *rules.Creature, numbered bool) {
	host, ok := g.Table.(Host)
	if !ok {
		halt(refusal.Newf("Nothing can be summoned here."))
	}
	replayed := g.record != nil && g.admitted < len(g.record.Summoned)
	if replayed {
		c.ID, c.Name = g.record.Summoned[g.admitted].ID, g.record.Summoned[g.admitted].Name
	} else if last := host.LastNumber(c.Name, c.Hidden); numbered || last > 0 {
		c.Name = fmt.Sprintf("%s %d", c.Name, last+1)
	}
	if err := host.Admit(c); err != nil {
		halt(err)
	}
	if g.record != nil && !replayed {
		g.record.Summoned = append(slices.Clip(g.record.Summoned), RefOf(c))
	}
	g.admitted++
	g.Book.Ready(c)
}

// muster has some of a creature's followers join its encounter as one group, and returns their initiative. On a map
// they stand as near as they can to a position or, with nil, to their summoner.
func (g *Game) muster(e *Encounter, summoner *rules.Creature, group []*rules.Creature, at *grid.Position) int {
	if len(e.Order)+len(group) > MaxCombatants {
		halt(refusal.EncounterFull.Newf("An encounter holds at most %d creatures.", MaxCombatants))
	}
	own := e.index(summoner.ID, false)
	place := Place{ID: group[0].ID, Initiative: e.Order[own].Initiative, Dex: e.Order[own].Dex}
	if group[0].Summoned.Follows {
		own++
		for own < len(e.Order) && e.Order[own].Shares {
			own++
		}
		e.admit(place, own)
	} else {
		place.Initiative, place.Dex = g.rollInitiative(group[0]).Total, group[0].Score(rules.DEX)
		e.admit(place, e.rank(place))
	}
	first := e.index(place.ID, false)
	for i, c := range group {
		if i > 0 {
			shared := e.Order[first]
			shared.ID, shared.Shares = c.ID, true
			e.Order = slices.Insert(e.Order, first+i, shared)
		}
		c.Seat.Channel = e.Channel
		if b := g.BoardOf(summoner); b != nil {
			c.Seat.At = &grid.Position{Square: b.nearestRoom(c, []grid.Square{cmp.Or(at, summoner.Seat.At).Square})}
			b.explore(c)
		}
		c.Hidden = summoner.Hidden
		g.fire(moment{when: rules.RollingInitiative, who: c})
	}
	return place.Initiative
}

// bringFollowers has those whom a creature summoned earlier join its encounter with it.
func (g *Game) bringFollowers(e *Encounter, c *rules.Creature) {
	for _, hold := range slices.Clone(c.Effects) {
		if !hold.Summons {
			continue
		}
		var group []*rules.Creature
		for _, id := range hold.On {
			if follower := g.Creature(id); follower != nil && follower.Seat.Channel == "" && !follower.Out() {
				group = append(group, follower)
			}
		}
		if group == nil {
			continue
		}
		initiative := g.muster(e, c, group, nil)
		for _, follower := range group {
			g.tell(&Joined{On: On{follower}, Initiative: initiative})
		}
	}
}

// unsummon does what follows as an effect that is marked Summons ends.
func (g *Game) unsummon(c *rules.Creature, e *rules.Effect, why Cause) {
	if e.Source != c.ID { // its own bond
		g.leaving = append(g.leaving, c)
		g.loosen(g.Creature(e.Source), c)
		return
	}
	lostHold := e.Held && why == Broken || !e.Held && why == RanOut
	for _, id := range e.On {
		follower := g.Creature(id)
		if follower == nil || !follower.Summoned.Rebels || !lostHold || g.Decide != nil {
			continue
		}
		g.take(follower, isBond(follower))
		follower.Summoned, follower.Friendly = rules.Summoning{}, c.Side() == rules.Foes
		g.tell(&Rebelled{On{follower}})
	}
}

func isBond(c *rules.Creature) func(*rules.Effect) bool {
	return func(e *rules.Effect) bool { return e.Summons && e.Source != c.ID }
}

// summonedBy lists the creatures that one, which may be nil, has summoned.
func (g *Game) summonedBy(c *rules.Creature) (all []*rules.Creature) {
	for i := 0; c != nil && i < len(c.Effects); i++ {
		if e := &c.Effects[i]; e.Summons {
			for _, id := range e.On {
				all = append(all, g.Creature(id))
			}
		}
	}
	return without(all, nil)
}

// orphan has those of a creature's summons go that do not outlive it, if it is dead.
func (g *Game) orphan(c *rules.Creature) {
	if !c.Out() {
		return
	}
	g.end(c, Broken, func(e *rules.Effect) bool { return e.Shape })
	for _, follower := range g.summonedBy(c) {
		if follower.Summoned.Mortal {
			g.end(follower, Broken, isBond(follower))
		}
	}
}

func isSummons(e *rules.Effect) bool { return e.Summons }

// loosen takes a creature off the list of its summoner, which may be nil. The spell ends with the last of them.
func (g *Game) loosen(summoner, c *rules.Creature) {
	if summoner == nil {
		return
	}
	for i := range summoner.Effects {
		if e := &summoner.Effects[i]; e.Summons && slices.Contains(e.On, c.ID) {
			e.On = without(e.On, c.ID)
		}
	}
	for _, hold := range slices.Clone(summoner.Effects) {
		if hold.Summons && hold.Source == summoner.ID && len(hold.On) == 0 {
			own := func(e *rules.Effect) bool { return e.Name == hold.Name && e.Source == summoner.ID }
			g.end(summoner, UsedUp, own)
		}
	}
}

// noteIfSpent has a summoned creature go that was kept only for the turn which is now over.
func (g *Game) noteIfSpent(c *rules.Creature) {
	if c.IsSummoned() && !slices.ContainsFunc(c.Effects, func(e rules.Effect) bool { return isBond(c)(&e) }) {
		g.leaving = append(g.leaving, c)
	}
}

// settleSummons takes those whose bonds have ended off the table. The last of those whose turn it is stays until the
// turn ends, as one defeated; and so do they all in a forecast, whose table is used again.
func (g *Game) settleSummons() {
	for i := 0; i < len(g.leaving); i++ { // one that goes may have summoned others
		c := g.leaving[i]
		if g.Table.Creature(c.ID) != c {
			continue
		}
		wasUp := c.HP > 0
		c.HP = 0
		g.incapacitate(c, rules.EndsIncapacitated|rules.EndsUnconscious)
		g.end(c, Removed, isSummons)
		host, ok := g.Table.(Host)
		e := g.Table.Encounter(c.Seat.Channel)
		stays := !ok || g.Decide != nil || e != nil && e.Turn == c.ID && len(e.Acting()) == 1
		if wasUp || !stays {
			g.tell(&Vanished{On{c}})
		}
		if stays {
			continue
		}
		if e != nil {
			e.dismiss(c.ID)
		}
		c.Seat = rules.Seat{}
		host.Remove(c)
	}
	g.leaving = nil
}

// LastNumber returns the highest number among the names of a group. A bare name counts as 1.
func (m *Memory) LastNumber(group string, _ bool) (last int) {
	for _, c := range m.Present() {
		if own, number := names.Group(c.Name); names.Same(own, group) {
			last = max(last, number, 1)
		}
	}
	return last
}

// Present lists the creatures that have not been removed.
func (m *Memory) Present() []*rules.Creature { return without(m.Creatures, nil) }

// Admit seats a creature, in its old place if it has had one.
func (m *Memory) Admit(c *rules.Creature) error {
	if c.ID == 0 {
		m.Seat(c)
	} else {
		m.Creatures[c.ID-1] = c
	}
	return nil
}

// Remove leaves a creature's place empty, so that its ID is never another's.
func (m *Memory) Remove(c *rules.Creature) {
	m.Creatures[c.ID-1], m.Economies[c.ID-1] = nil, new(Economy)
}

func (*copies) LastNumber(string, bool) int { return 0 }

// Admit takes only those that the play brought when it was first made.
func (t *copies) Admit(c *rules.Creature) error {
	if c.ID <= 0 || t.Creature(c.ID) != nil {
		return refusal.Newf("That would summon creatures that never came.")
	}
	t.taken[Key{Creature: c.ID}] = c
	return nil
}

func (t *copies) Remove(c *rules.Creature) {
	t.taken[Key{Creature: c.ID}], t.taken[Key{Economy: c.ID}] = (*rules.Creature)(nil), new(Economy)
}

// reseat brings about on the present table that a summoned creature has gone, or has not gone after all.
func (t *timeline) reseat(id rules.ID, ours *rules.Creature) {
	host, ok := t.now.(Host)
	switch now := t.now.Creature(id); {
	case !ok || (now == nil) == (ours == nil):
	case ours == nil:
		host.Remove(now)
	default:
		if err := host.Admit(ours.Clone()); err != nil {
			halt(err)
		}
	}
}
