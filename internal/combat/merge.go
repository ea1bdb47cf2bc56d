package combat

import (
	"reflect"
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// watched is a table that notes what was taken from it.
type watched struct {
	Table
	creatures, habits []rules.ID
	channels          []rules.ChannelID
}

func note[T comparable](list *[]T, item T) {
	if !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
}

func (w *watched) Creature(id rules.ID) *rules.Creature {
	note(&w.creatures, id)
	return w.Table.Creature(id)
}

func (w *watched) Habit(id rules.ID) *Habit {
	note(&w.habits, id)
	return w.Table.Habit(id)
}

func (w *watched) Encounter(channel rules.ChannelID) *Encounter {
	note(&w.channels, channel)
	return w.Table.Encounter(channel)
}

func union[T comparable](a, b []T) []T {
	all := slices.Clone(a)
	for _, item := range b {
		note(&all, item)
	}
	return all
}

// carryOver changes the table by the difference between two replays. The amended replay's creatures
// then become copies of the table's, so that its events show how things stand now.
func (g *Game) carryOver(old, amended *replay) error {
	was, is := old.table.Table, amended.table.Table
	for _, id := range union(old.table.creatures, amended.table.creatures) {
		before, after, now := was.Creature(id), is.Creature(id), g.Creature(id)
		if before == nil {
			continue
		}
		if now == nil {
			now = before.Clone() // it has left the table, and what becomes of it no longer matters
		}
		if !mergeCreature(now, before, after) {
			return refusal.Newf("Something else has happened to %s since then. `/undo` that first, or put it right with `/damage` or `/heal`.", now.Name)
		}
		*after = *now.Clone()
	}
	for _, channel := range union(old.table.channels, amended.table.channels) {
		before, after := was.Encounter(channel), is.Encounter(channel)
		if now := g.Table.Encounter(channel); now != nil && before != nil && !merge(now, before, after) {
			return refusal.Newf("That would change whose turn it is, and the fight has moved on. `/undo` back to it first.")
		}
	}
	for _, id := range union(old.table.habits, amended.table.habits) {
		if g.Table.Creature(id) != nil {
			mergeHabit(g.Table.Habit(id), was.Habit(id), is.Habit(id))
		}
	}
	return nil
}

// merge changes now as after differs from before, and reports false if now has gone its own way.
func merge[T any](now, before, after *T) bool {
	switch {
	case reflect.DeepEqual(before, after):
	case reflect.DeepEqual(now, before):
		*now = *after
	default:
		return false
	}
	return true
}

// mergeHabit lets a later habit stay, but for a reaction that the amendment spends.
func mergeHabit(now, before, after *Habit) {
	if !merge(now, before, after) && now.Fight == after.Fight {
		merge(&now.Reacted, &before.Reacted, &after.Reacted)
	}
}

// health is the part of a state that must change as one.
type health struct {
	HP, TempHP int
	Death      rules.Death
	TrueForm   *rules.Form
}

func healthOf(c *rules.Creature) *health { return &health{c.HP, c.TempHP, c.Death, c.TrueForm} }

func mergeCreature(now, before, after *rules.Creature) bool {
	h := healthOf(now)
	whole := merge(h, healthOf(before), healthOf(after)) &&
		merge(&now.StaggerDamage, &before.StaggerDamage, &after.StaggerDamage) &&
		merge(&now.Prone, &before.Prone, &after.Prone) &&
		merge(&now.Momentum, &before.Momentum, &after.Momentum) &&
		merge(&now.Seat.Owed, &before.Seat.Owed, &after.Seat.Owed) &&
		mergeEffects(now, before, after)
	if !whole {
		return false
	}
	if (h.TrueForm == nil) != (now.TrueForm == nil) {
		now.Sheet = after.Sheet
		now.Unready()
	}
	now.HP, now.TempHP, now.Death, now.TrueForm = h.HP, h.TempHP, h.Death, h.TrueForm
	now.HP = min(now.HP, now.Maximum()) // the maximum may have been edited since

	shift := func(now, before, after int) int { return max(0, now+after-before) }
	for i := range now.SlotsUsed {
		now.SlotsUsed[i] = shift(now.SlotsUsed[i], before.SlotsUsed[i], after.SlotsUsed[i])
	}
	now.PactUsed = shift(now.PactUsed, before.PactUsed, after.PactUsed)
	var counted []string
	for _, used := range slices.Concat(before.Used, after.Used) {
		note(&counted, used.Name)
	}
	for _, name := range counted {
		now.SetUsed(name, shift(now.UsedOf(name), before.UsedOf(name), after.UsedOf(name)))
	}
	return true
}

func mergeEffects(now, before, after *rules.Creature) bool {
	find := func(c *rules.Creature, e *rules.Effect) int {
		return slices.IndexFunc(c.Effects, func(other rules.Effect) bool { return other.Replaces(e) })
	}
	for i := range before.Effects {
		e := &before.Effects[i]
		if at := find(now, e); find(after, e) < 0 && at >= 0 && now.Effects[at].Spell == e.Spell {
			now.Effects = slices.Delete(now.Effects, at, at+1)
		}
	}
	for i := range after.Effects {
		e := &after.Effects[i]
		was, at := find(before, e), find(now, e)
		switch {
		case was >= 0 && before.Effects[was].Equal(*e):
		case was < 0 && at < 0 && len(now.Effects) < rules.MaxEffects:
			now.Effects = slices.Insert(now.Effects, min(i, len(now.Effects)), *e)
		case was >= 0 && at >= 0 && now.Effects[at].Spell == before.Effects[was].Spell:
			now.Effects[at] = *e
		default:
			return false
		}
	}
	return true
}

// Copies returns a table that hands out its own copy of each thing in another.
func Copies(of Table) Table {
	return &copies{of, map[rules.ID]*rules.Creature{}, map[rules.ID]*Habit{}, map[rules.ChannelID]*Encounter{}}
}

type copies struct {
	of         Table
	creatures  map[rules.ID]*rules.Creature
	habits     map[rules.ID]*Habit
	encounters map[rules.ChannelID]*Encounter
}

func (t *copies) Creature(id rules.ID) *rules.Creature {
	if c := t.of.Creature(id); c != nil && t.creatures[id] == nil {
		t.creatures[id] = c.Clone()
	}
	return t.creatures[id]
}

func (t *copies) Habit(id rules.ID) *Habit {
	if t.habits[id] == nil {
		t.habits[id] = new(*t.of.Habit(id))
	}
	return t.habits[id]
}

func (t *copies) Encounter(channel rules.ChannelID) *Encounter {
	if e := t.of.Encounter(channel); e != nil && t.encounters[channel] == nil {
		t.encounters[channel] = e.Clone()
	}
	return t.encounters[channel]
}

// Clone returns a copy that may be changed.
func (e *Encounter) Clone() *Encounter {
	clone := *e
	clone.Order = slices.Clone(e.Order)
	return &clone
}
