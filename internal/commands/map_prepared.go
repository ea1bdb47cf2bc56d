package commands

import (
	"math/rand/v2"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// mapOf returns a prepared encounter's map, which may have been forgotten since, or nil if it has none.
func (c *call) mapOf(p *campaign.Prepared) (*campaign.Map, error) {
	if p.Map == "" {
		return nil, nil
	}
	m, err := c.mapNamed(p.Map)
	if m == nil {
		return nil, refusal.Newf("%s is set on the map %s, which has been forgotten. Import that again, "+
			"or prepare the encounter afresh with another `map`.", p.Name, p.Map)
	}
	return m, err
}

// chooseMap gives an encounter that is being prepared the map that was asked for, or else its old self's.
// On the same map, monsters stay where they stood.
func (c *call) chooseMap(p, old *campaign.Prepared) error {
	if old != nil {
		p.Map, p.Places = old.Map, old.Places
	}
	if c.has("map") {
		m, err := c.findMap(c.text("map"))
		switch {
		case err != nil:
			return err
		case m == nil:
			p.Map, p.Places = "", nil
		case m.Name != p.Map:
			p.Map, p.Places = m.Name, nil
		}
	}
	if p.Map == "" {
		return nil
	}
	r, err := c.rehearse(p)
	if err == nil {
		r.keep(p)
	}
	return err
}

// rehearsal is a prepared encounter set out on its map, at a table of its own that nobody else sees.
type rehearsal struct {
	*combat.Game
	channel  rules.ChannelID
	laid     *campaign.Map
	monsters []*rules.Creature
}

func (c *call) rehearse(p *campaign.Prepared) (*rehearsal, error) {
	m, err := c.mapOf(p)
	if err != nil {
		return nil, err
	}
	if m == nil {
		return nil, refusal.Newf("%s has no map. Prepare it again with `map`, like `map:bridge`.", p.Name)
	}
	monsters, err := c.muster(p.Monsters)
	if err != nil {
		return nil, err
	}
	table := &combat.Memory{Fight: &combat.Encounter{Channel: c.Channel}, Ground: m.Compiled()}
	for _, monster := range monsters {
		table.Seat(monster)
	}
	game := &combat.Game{Book: c.book(), Table: table, Dice: rand.New(rand.NewPCG(0, 0))}
	_, err = game.Do(combat.Each{
		&combat.StartMap{Channel: c.Channel, Name: m.Name},
		&combat.Join{Channel: c.Channel, Who: combat.IDs(monsters...), Initiative: new(0)},
	})
	if err != nil {
		return nil, err
	}
	setOut(game, c.Channel, monsters, p.PlacesOf(namesOf(monsters)))
	return &rehearsal{game, c.Channel, m, monsters}, nil
}

func namesOf(creatures []*rules.Creature) []string {
	return names.Of(creatures, func(c *rules.Creature) string { return c.Name })
}

func (r *rehearsal) board() *combat.Board { return r.Board(r.channel) }

// keep writes down where each monster stands.
func (r *rehearsal) keep(p *campaign.Prepared) {
	p.Places = map[string]grid.Position{}
	for _, m := range r.monsters {
		p.Places[m.Name] = *m.Seat.At
	}
}

// setOut moves monsters that have just joined to their places, each of which may be nil. The map or the monster
// may have changed since, so one that has no room there stands as near as it can.
func setOut(game *combat.Game, channel rules.ChannelID, monsters []*rules.Creature, places []*grid.Position) {
	b := game.Board(channel)
	deployed := make([]*grid.Position, len(monsters))
	for i, m := range monsters {
		deployed[i], m.Seat.At = m.Seat.At, nil
	}
	put := func(i int, at grid.Position) {
		tries := 4 * combat.MaxCombatants
		for at.Square = range b.Outwards([]grid.Square{at.Square}) {
			tries--
			if _, err := game.Do(&combat.Put{Who: monsters[i].ID, At: at}); err == nil || tries == 0 {
				return
			}
		}
	}
	for i, place := range places {
		if place != nil {
			put(i, *place)
		}
	}
	for i, m := range monsters {
		if m.Seat.At == nil {
			put(i, *deployed[i])
		}
		if m.Seat.At == nil { // the map is full
			m.Seat.At = deployed[i]
		}
	}
}

// rehearsed returns the prepared encounter that the option names, for a GM, as it is set out.
func (c *call) rehearsed() (*campaign.Prepared, *rehearsal, error) {
	if err := c.needGM(); err != nil {
		return nil, nil, err
	}
	p, err := c.findPrepared(c.text("encounter"))
	if err != nil {
		return nil, nil, err
	}
	r, err := c.rehearse(p)
	return p, r, err
}

func placeInPrepared(c *call) (view.Reply, error) {
	p, r, err := c.rehearsed()
	if err != nil {
		return view.Reply{}, err
	}
	i, err := names.Pick("monster in that encounter", c.text("who"), namesOf(r.monsters))
	if err != nil {
		return view.Reply{}, err
	}
	at, err := c.position(&r.laid.Layout)
	if err != nil {
		return view.Reply{}, err
	}
	for _, m := range r.monsters { // so that a refusal names the one that is in the way
		m.Hidden = false
	}
	if _, err := r.Do(&combat.Put{Who: r.monsters[i].ID, At: at}); err != nil {
		return view.Reply{}, err
	}
	r.keep(p)
	return c.view().Private().SetOut(p, r.board(), r.monsters[i]), nil
}

// suggestPlaced offers the creatures that /map place could mean.
func suggestPlaced(c *call, typed string) []Choice {
	if wanted := c.Options["encounter"]; wanted != "" && c.gm {
		p, err := c.findPrepared(wanted)
		if err != nil {
			return nil
		}
		monsters, _ := c.muster(p.Monsters) // none, if one has left the bestiary
		return suggestFrom(typed, namesOf(monsters))
	}
	return suggestFrom(typed, listedNames(c.listed(controlled)))
}

// setOutOption names a prepared encounter in a command that players may use too.
func setOutOption(about string) Option {
	o := preparedOption("encounter", about)
	suggest := o.suggest
	return o.suggesting(func(c *call, typed string) []Choice {
		if !c.gm {
			return nil
		}
		return suggest(c, typed)
	})
}
