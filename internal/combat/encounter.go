package combat

import (
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// MaxCombatants is the most creatures in one encounter.
const MaxCombatants = 100

// Encounter is the turn order of one channel.
type Encounter struct {
	Channel rules.ChannelID `json:"channel"`
	// Began is the number of the log entry that started it.
	Began int64 `json:"began"`
	// Round is 0 until the first turn.
	Round int `json:"round,omitzero"`
	// Turn is whose turn it is: that creature's and its group's or, with InLair, its lair's.
	Turn   rules.ID `json:"turn,omitzero"`
	InLair bool     `json:"in_lair,omitzero"`
	// Step counts the turns taken, so that a button can tell that its turn is over.
	Step  int     `json:"step,omitzero"`
	Order []Place `json:"order,omitempty"`
	Field Field   `json:"field,omitzero"`
}

// Place is one creature's place in the order, or its lair's.
type Place struct {
	ID         rules.ID `json:"id"`
	Initiative int      `json:"initiative"`
	Dex        int      `json:"dex"`
	Lair       bool     `json:"lair,omitzero"`
	// Shares puts it in one group with the place before it, whose turn it shares.
	Shares bool `json:"shares,omitzero"`
	// Acted is the latest round in which it has had its turn. It travels with the place, so that everyone acts once a
	// round.
	Acted int `json:"acted,omitzero"`
	// Surprised marks one who began its first turn so.
	Surprised bool `json:"surprised,omitzero"`
	// Delayed marks one whose turn has begun already, and was put off.
	Delayed bool `json:"delayed,omitzero"`
	// Encore marks one who has a second turn to come in this round, at encoreLag less initiative.
	Encore bool `json:"encore,omitzero"`
}

// lairInitiative is a lair's, which loses every tie.
const lairInitiative = 20

const encoreLag = 10

// nextPlace returns the place that has the next turn of this round, or -1.
func (e *Encounter) nextPlace() int {
	next := slices.IndexFunc(e.Order, func(p Place) bool { return p.Acted < e.Round })
	encore := slices.IndexFunc(e.Order, func(p Place) bool { return p.Encore && p.Acted == e.Round })
	if encore >= 0 && (next < 0 || e.Order[encore].Initiative-encoreLag > e.Order[next].Initiative) {
		return encore
	}
	return next
}

func (e *Encounter) index(id rules.ID, lair bool) int {
	for i := range e.Order {
		if p := &e.Order[i]; p.ID == id && p.Lair == lair {
			return i
		}
	}
	return -1
}

// group returns the places that share a turn with place i.
func (e *Encounter) group(i int) []Place {
	if i < 0 {
		return nil
	}
	from, to := i, i+1
	for from > 0 && e.Order[from].Shares {
		from--
	}
	for to < len(e.Order) && e.Order[to].Shares {
		to++
	}
	return e.Order[from:to]
}

// Acting returns the places whose turn it is.
func (e *Encounter) Acting() []Place { return e.group(e.index(e.Turn, e.InLair)) }

// IsTurnOf reports whether it is this creature's turn, its group's or its lair's.
func (e *Encounter) IsTurnOf(id rules.ID) bool {
	acting := e.Acting()
	for i := range acting {
		if acting[i].ID == id {
			return true
		}
	}
	return false
}

// remove takes a place out, and leaves the rest of its group together.
func (e *Encounter) remove(i int) Place {
	place := e.Order[i]
	if i+1 < len(e.Order) && !place.Shares {
		e.Order[i+1].Shares = false
	}
	e.Order = slices.Delete(e.Order, i, i+1)
	place.Shares = false
	return place
}

// dismiss takes a creature's places out. If it is its turn, the rest of its group keep that.
func (e *Encounter) dismiss(id rules.ID) {
	rest := slices.DeleteFunc(slices.Clone(e.Acting()), func(p Place) bool { return p.ID == id })
	for _, lair := range []bool{false, true} {
		if i := e.index(id, lair); i >= 0 {
			e.remove(i)
		}
	}
	if e.Turn == id && len(rest) > 0 {
		e.Turn = rest[0].ID
	}
}

// rank returns where a place belongs. Ties go to the higher DEX, and then to whoever joined first.
func (e *Encounter) rank(place Place) int {
	at := slices.IndexFunc(e.Order, func(p Place) bool {
		return !p.Shares && (p.Initiative < place.Initiative || p.Initiative == place.Initiative && p.Dex < place.Dex)
	})
	if at < 0 {
		return len(e.Order)
	}
	return at
}

// admit inserts a newcomer. One whose place has been passed this round waits for the next.
func (e *Encounter) admit(place Place, at int) {
	if at <= e.index(e.Turn, e.InLair) {
		place.Acted = e.Round
	}
	e.Order = slices.Insert(e.Order, at, place)
}

// Fight is an encounter with its creatures at hand, for reading.
type Fight struct {
	*Encounter
	Creatures map[rules.ID]*rules.Creature
}

// Upcoming lists the places that are to act before the present turn comes round again, in order. For one who
// keeps the turn, those are its own.
func (f Fight) Upcoming(b *rules.Book) (places []Place) {
	if c := f.Current(); c != nil && keepsTurn(b, c) {
		return f.Acting()
	}
	rest := Encounter{Round: f.Round, Order: slices.Clone(f.Order)}
	for i := rest.nextPlace(); i >= 0; i = rest.nextPlace() {
		places = append(places, rest.Order[i])
		rest.Order[i].Acted, rest.Order[i].Encore = f.Round, false
	}
	for _, p := range f.Order {
		if p.Acted >= f.Round && !p.Encore {
			places = append(places, p)
		}
	}
	return slices.DeleteFunc(places, func(p Place) bool {
		return p.Lair == f.InLair && f.IsTurnOf(p.ID) && !p.Encore || f.Creatures[p.ID].Out()
	})
}

// Current returns the creature whose turn it is, or nil. Of a group, that is the first that is still up.
func (f Fight) Current() *rules.Creature {
	for _, place := range f.Acting() {
		if c := f.Creatures[place.ID]; !waits(c) {
			return c
		}
	}
	return f.Creatures[f.Turn]
}

// Current returns the creature that acts now in an encounter, or nil: of a group, the first that is up and has yet to
// take its action.
func (g *Game) Current(e *Encounter) (current *rules.Creature) {
	group := e.Acting()
	if len(group) <= 1 {
		return g.Table.Creature(e.Turn)
	}
	for _, place := range slices.Backward(group) {
		c := g.Table.Creature(place.ID)
		if current == nil || !waits(c) && (waits(current) || g.Economy(c).Turn.Actions == 0) {
			current = c
		}
	}
	return current
}

// MonstersBeaten reports whether the fight has monsters, and all of them are down.
func (f Fight) MonstersBeaten() bool {
	beaten := false
	for _, c := range f.Creatures {
		if c.Side() == rules.Foes && !c.Out() {
			return false
		}
		beaten = beaten || c.Side() == rules.Foes
	}
	return beaten
}

// ErrNoEncounter refuses an action that needs one.
var ErrNoEncounter = refusal.NoEncounter.Newf("There is no encounter in this channel.")

func (g *Game) needFight(channel rules.ChannelID) *Encounter {
	e := g.Table.Encounter(channel)
	if e == nil {
		halt(ErrNoEncounter)
	}
	return e
}

// Join puts creatures into an encounter's order. The turn stays where it was. Of several, those who
// are fighting or have fallen are passed over; one alone is moved, if it is given an initiative.
type Join struct {
	Channel rules.ChannelID `json:"channel,omitzero"`
	Who     []rules.ID      `json:"who,omitempty"`
	// Initiative is a total already rolled, or nil.
	Initiative *int `json:"initiative,omitzero"`
	// Group has monsters of one kind share an initiative and a turn.
	Group bool `json:"group,omitzero"`
}

func (a *Join) do(g *Game) error {
	e := g.needFight(a.Channel)
	leaders, first := map[string]rules.ID{}, len(g.events)
	for _, c := range g.needAll(a.Who) {
		seated := c.Seat.Channel == a.Channel
		switch {
		case len(a.Who) > 1 && (c.Seat.Channel != "" || c.Out()), seated && a.Initiative == nil:
			continue
		case !seated && c.Seat.Channel != "":
			return refusal.InOtherEncounter.Newf("%s is in another channel's encounter.", c.Name)
		case !seated && len(e.Order) >= MaxCombatants:
			return refusal.EncounterFull.Newf("An encounter holds at most %d creatures.", MaxCombatants)
		}
		kind := c.Name
		if a.Group {
			kind, _ = names.Group(c.Name)
		}
		if leader := leaders[kind]; leader != 0 {
			g.joinGroup(e, c, leader)
			continue
		}
		g.join(e, c, a.Initiative)
		if a.Group && c.IsMonster() {
			leaders[kind] = c.ID
		}
	}
	if len(g.events) == first {
		return refusal.AlreadyJoined.Newf("Nobody new joins: they are fighting already, or have fallen.")
	}
	return nil
}

func (g *Game) join(e *Encounter, c *rules.Creature, initiative *int) {
	joined := &Joined{On: On{c}}
	g.tell(joined)
	if initiative != nil {
		joined.Initiative = *initiative
	} else {
		joined.Check = g.rollInitiative(c)
		joined.Initiative = joined.Check.Total
	}
	if i := e.index(c.ID, false); i >= 0 {
		place := e.remove(i)
		place.Initiative = joined.Initiative
		e.Order = slices.Insert(e.Order, e.rank(place), place)
		return
	}
	place := Place{ID: c.ID, Initiative: joined.Initiative, Dex: c.Score(rules.DEX)}
	e.admit(place, e.rank(place))
	g.seat(e, c)
}

// rollInitiative answers the roll as any check of the creature's own.
func (g *Game) rollInitiative(c *rules.Creature) *Checked {
	e := g.checks.hold(CheckRolled{On: On{c}, Checked: g.check(c, g.Book.Initiative(c), "", 0, forSave)})
	g.fire(moment{when: rules.Checking, who: c, occasion: e.Die.seen(e.Check.Occasion), check: e})
	return &e.Checked
}

func (g *Game) joinGroup(e *Encounter, c *rules.Creature, leader rules.ID) {
	at := e.index(leader, false)
	place := e.Order[at]
	place.ID, place.Shares = c.ID, true
	e.Order = slices.Insert(e.Order, at+len(e.group(at)), place)
	g.tell(&Joined{On: On{c}, Initiative: place.Initiative})
	g.seat(e, c)
}

func (g *Game) seat(e *Encounter, c *rules.Creature) {
	c.Seat.Channel, c.Hidden = e.Channel, false
	hasLair := slices.ContainsFunc(g.Book.Kit(c).Features, func(k *rules.Known) bool { return k.Time == rules.Lair })
	if hasLair && len(e.Order) < MaxCombatants {
		lair := Place{ID: c.ID, Initiative: lairInitiative, Lair: true}
		e.admit(lair, e.rank(lair))
	}
	if b := g.Board(e.Channel); b != nil {
		b.deploy(c)
		c.Hidden = c.Side() == rules.Foes && !b.noticed(c)
	}
	g.listen(c)
	g.fire(moment{when: rules.RollingInitiative, who: c})
	g.bringFollowers(e, c)
}

// Leave takes creatures out of their encounters. If it was the turn of one of them, the turn passes on.
type Leave struct {
	Who []rules.ID `json:"who,omitempty"`
	// ForGood ends what they concentrate on, since they are leaving the table.
	ForGood bool `json:"for_good,omitzero"`
}

func (a *Leave) do(g *Game) error {
	var passing []*Encounter
	for _, c := range g.needAll(a.Who) {
		if a.ForGood {
			g.incapacitate(c, rules.EndsIncapacitated)
			g.end(c, Removed, isSummons)
		}
		g.noteIfSpent(c)
		if c.Seat.Channel == "" {
			continue
		}
		e := g.needFight(c.Seat.Channel)
		e.dismiss(c.ID)
		c.Seat = rules.Seat{}
		if e.Turn == c.ID {
			e.Turn, e.InLair, passing = 0, false, append(passing, e)
		}
	}
	for _, e := range passing {
		g.advance(e)
	}
	return nil
}

// End frees every creature of an encounter, which the caller then discards.
type End struct {
	Channel rules.ChannelID `json:"channel,omitzero"`
}

func (a *End) do(g *Game) error {
	for _, place := range g.needFight(a.Channel).Order {
		c := g.need(place.ID)
		c.Seat = rules.Seat{}
		g.noteIfSpent(c)
		g.end(c, RanOut, func(e *rules.Effect) bool { return e.Feature && (e.Last || e.Rounds == 1 || g.fromAura(e)) })
		g.refresh(c, rules.EachTurn)
	}
	return nil
}
