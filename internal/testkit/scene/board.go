package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// Game returns the game as it stands, for a test to ask questions of.
func (table *Table) Game() *combat.Game { return table.game() }

// Find returns a creature as it stands. It is stale after the next line.
func (table *Table) Find(name string) *rules.Creature {
	return table.Game().Creature(table.find(name).ID)
}

func (l *line) square(text string) grid.Square {
	var s grid.Square
	l.must(s.UnmarshalText([]byte(text)))
	return s
}

func (l *line) spot() combat.Spot {
	if several := combat.SeveralSquares(l.options["at"]); several != nil {
		l.text("at")
		return *several
	}
	from, to, _ := strings.Cut(l.options["at"], ":")
	square, isSquare := grid.ParseSquare(from)
	if !isSquare {
		return combat.Spot{Creature: l.id("at")}
	}
	l.text("at")
	if to == "" {
		return combat.Spot{Square: &square}
	}
	return combat.Spot{Square: &square, End: new(l.square(to))}
}

func (l *line) onMap() combat.Action {
	memory := l.now.memory
	switch l.command {
	case "/map use":
		var columns, rows int
		_, err := fmt.Sscanf(l.text("name"), "%dx%d", &columns, &rows)
		l.must(err)
		layout, err := grid.Field(columns, rows)
		l.must(err)
		memory.Ground = grid.New(layout)
		return &combat.StartMap{Channel: channel, Name: "field"}
	case "/map paint":
		memory.Ground = grid.New(l.painted())
		return &combat.StartMap{Channel: channel, Repainted: true}
	case "/map place":
		at := grid.Position{Square: l.square(l.text("at")), Level: l.number("height") / grid.Feet}
		return &combat.Put{Who: l.id("who"), At: at}
	case "/map door":
		return &combat.SetDoor{Channel: channel, Near: l.square(l.text("at")), State: grid.DoorState(l.text("state"))}
	}
	walk := &combat.Walk{Who: l.id("who"), Dash: l.flag("dash")}
	if l.has("height") {
		walk.Height = new(l.number("height"))
	}
	if to, isSquare := grid.ParseSquare(l.options["to"]); isSquare {
		walk.To = &to
		l.text("to")
	}
	walk.Near = l.id("to")
	return walk
}

func (l *line) painted() grid.Layout {
	terrains := map[string]grid.Terrain{
		"floor": grid.Floor, "wall": grid.Wall, "rough": grid.Rough, "water": grid.Water, "cover": grid.LowCover,
		"pit": grid.Pit, "door": grid.Doorway,
	}
	var squares []grid.Square
	for span := range strings.SplitSeq(l.text("squares"), ", ") {
		from, to, _ := strings.Cut(span, ":")
		squares = slices.AppendSeq(squares, grid.Between(l.square(from), l.square(cmp.Or(to, from))))
	}
	return l.now.memory.Ground.Painted(squares, terrains[l.text("as")])
}
