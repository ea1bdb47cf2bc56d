package commands

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// paints are the terrains that a GM may paint, in the order of paintNames.
var (
	paints     = []grid.Terrain{grid.Floor, grid.Wall, grid.Rough, grid.Water, grid.LowCover, grid.Pit, grid.Doorway}
	paintNames = []string{"floor", "wall", "rough", "water", "cover", "pit", "door"}
)

func mapCommands() Group {
	return Group{"map", "Fight on a battle map", append([]Command{
		command("use", "Lay a map under this channel's encounter", inFight(mapUse),
			mapOption("name"),
			flag("fog", "Players see only what the party has had in sight. On unless you say otherwise")).forGM(),
		mapShowCommand(),
		command("place", "Set a creature down on a square. It costs no movement", mapPlace,
			text("who", "Who").suggesting(suggestPlaced).required(), text("at", "The square, like C4").required(),
			integer("height", "Feet above the ground", 0, rules.MaxHeight),
			setOutOption("GMs: in this prepared encounter, in private")),
		command("paint", "Change some squares of this encounter's map", onMap(mapPaint),
			list("squares", "Which, like C3:E5, G7").required(),
			oneOf("as", "What they become", paintNames...).required()).forGM(),
		command("door", "Open, close, lock or hide a door", onMap(mapDoor),
			text("at", "The door's square, or one near it").required(),
			oneOf("state", "How it stands", grid.DoorStates...).required()).forGM(),
	}, mapFileCommands()...)}
}

// onMap adapts a handler that needs the map under this channel's encounter.
func onMap(run func(*call, *combat.Board) (view.Reply, error)) runner {
	return inFight(func(c *call, _ combat.Fight) (view.Reply, error) {
		b := c.game().Board(c.Channel)
		if b == nil {
			return view.Reply{}, combat.ErrNoMap
		}
		return run(c, b)
	})
}

// lay puts a map, or none, under this channel's encounter, and returns the action that starts play on it.
func (c *call) lay(m *campaign.Map) *combat.StartMap {
	c.tx.Lay(c.Channel, m)
	if m == nil {
		return &combat.StartMap{Channel: c.Channel}
	}
	return &combat.StartMap{Channel: c.Channel, Name: m.Name}
}

func mapUse(c *call, f combat.Fight) (view.Reply, error) {
	if !c.has("name") {
		return onMap(setFog)(c)
	}
	m, err := c.findMap(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	if m == nil && f.Field.Name == "" {
		return view.Reply{}, refusal.Newf("This encounter has no map to take away. Nothing needs doing.")
	}
	lay := c.lay(m)
	lay.Fog = c.optionalFlag("fog")
	if _, err := c.do(lay); err != nil {
		return view.Reply{}, err
	}
	return c.view().WithMapNotes(c.view().MapLaid(c.game().Board(c.Channel)), m), nil
}

func setFog(c *call, b *combat.Board) (view.Reply, error) {
	if !c.has("fog") {
		return view.Reply{}, refusal.Newf("Which map? Give a `name`, like `name:road`, or change only the `fog`.")
	}
	if _, err := c.do(&combat.StartMap{Channel: c.Channel, Repainted: true, Fog: c.optionalFlag("fog")}); err != nil {
		return view.Reply{}, err
	}
	return c.view().FogSet(b), nil
}

// squareOn reads a square, and refuses one that is off a map.
func squareOn(layout *grid.Layout, typed string) (s grid.Square, err error) {
	if err := s.UnmarshalText([]byte(typed)); err != nil {
		return s, err
	}
	if !layout.Holds(s) {
		last := grid.Square{X: layout.Columns() - 1, Y: layout.Rows() - 1}
		return s, refusal.Newf("%s is off the map, which runs from A1 to %s. Choose a square on it.", s, last)
	}
	return s, nil
}

var (
	// squareOrSpan finds "C3", "c 3" and "C3:E5" in a list, or else whatever stands where one should.
	squareOrSpan = regexp.MustCompile(`(?i)([a-z]+ ?\d+)(?: *(?::|-|–|to) *([a-z]+ ?\d+))?|[^\s,;]+`)
)

// squaresOn reads a list such as "C3:E5, G7". Each square comes once.
func squaresOn(layout *grid.Layout, typed string) (squares []grid.Square, err error) {
	var listed grid.Squares
	for _, span := range squareOrSpan.FindAllStringSubmatch(typed, -1) {
		from, fromErr := squareOn(layout, cmp.Or(span[1], span[0]))
		to, toErr := squareOn(layout, cmp.Or(span[2], span[0]))
		if err := cmp.Or(fromErr, toErr); err != nil {
			return nil, err
		}
		for s := range grid.Between(from, to) {
			if !listed.Has(s) {
				listed.Add(s)
				squares = append(squares, s)
			}
		}
	}
	if squares == nil {
		return nil, refusal.Newf("That names no square. List them like `C3:E5, G7`.")
	}
	return squares, nil
}

func mapPaint(c *call, b *combat.Board) (view.Reply, error) {
	squares, err := squaresOn(&b.Layout, c.text("squares"))
	if err != nil {
		return view.Reply{}, err
	}
	layout := b.Layout // with its doors as they stand now, since painting numbers them afresh
	layout.Doors = slices.Clone(layout.Doors)
	for i := range layout.Doors {
		layout.Doors[i].State = b.Door(i)
	}
	painted := c.tx.Laid(c.Channel).With(layout.Painted(squares, paints[slices.Index(paintNames, c.text("as"))]))
	if err := painted.Validate(); err != nil {
		return view.Reply{}, err
	}
	c.tx.Lay(c.Channel, painted)
	if _, err := c.do(&combat.StartMap{Channel: c.Channel, Repainted: true, NewDoors: true}); err != nil {
		return view.Reply{}, err
	}
	where := strings.ToUpper(c.text("squares"))
	return c.view().Private().MapPainted(c.game().Board(c.Channel), where, len(squares), c.text("as")), nil
}

func mapDoor(c *call, b *combat.Board) (view.Reply, error) {
	near, err := squareOn(&b.Layout, c.text("at"))
	if err != nil {
		return view.Reply{}, err
	}
	events, err := c.do(&combat.SetDoor{Channel: c.Channel, Near: near, State: grid.DoorState(c.text("state"))})
	if err != nil {
		return view.Reply{}, err
	}
	return c.view().Private().DoorSet(b, combat.Find[*combat.DoorChanged](events)[0]), nil
}

func mapPlace(c *call) (view.Reply, error) {
	if c.has("encounter") {
		return placeInPrepared(c)
	}
	return onMap(placeInFight)(c)
}

// position returns where the options at and height say, on a map.
func (c *call) position(layout *grid.Layout) (grid.Position, error) {
	s, err := squareOn(layout, c.text("at"))
	return grid.Position{Square: s, Level: (c.number("height") + grid.Feet - 1) / grid.Feet}, err
}

func placeInFight(c *call, b *combat.Board) (view.Reply, error) {
	creature, err := c.own("who", anyone)
	if err != nil {
		return view.Reply{}, err
	}
	at, err := c.position(&b.Layout)
	switch field := &b.Fight.Field; {
	case err != nil:
		return view.Reply{}, err
	case creature.Seat.Channel != c.Channel:
		return view.Reply{}, refusal.Newf("%s is not in this encounter. Bring it in with `/encounter join`.",
			creature.Name)
	case !c.gm && b.Fight.Round > 0:
		return view.Reply{}, refusal.Newf("The fight has begun, so only a GM can place a creature. Use `/move`.")
	case !c.gm && !field.NoFog && !field.Seen.Has(at.Square):
		return view.Reply{}, refusal.Newf("The party has not seen %s. Choose a square that it has, or ask a GM.",
			at.Square)
	}
	if _, err := c.do(&combat.Put{Who: creature.ID, At: at}); err != nil {
		return view.Reply{}, err
	}
	return c.view().About(creature).SetDown(b, creature), nil
}
