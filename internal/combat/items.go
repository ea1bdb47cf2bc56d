package combat

import (
	"cmp"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// chargedLevel returns the level at which an item casts its spell, given a level or a number of charges or neither.
func chargedLevel(k *rules.Known, level, charges int) (int, error) {
	lowest, highest := k.Scale.Level, k.Charged.Highest
	most := k.Points + highest - lowest
	switch item := k.Charged.From.Name; {
	case level == 0 && (charges == 0 || charges == k.Points):
		return 0, nil
	case lowest == highest && (charges != 0 || level != lowest):
		return 0, refusal.Newf("%s casts %s in one way only. Leave `level` and `amount` out.", item, k.Name)
	case charges != 0 && (charges < k.Points || charges > most):
		return 0, refusal.Newf("%s casts %s for %d to %d charges. Give one of those in `amount`.", item, k.Name,
			k.Points, most)
	case charges != 0 && level != 0 && level != lowest+charges-k.Points:
		return 0, refusal.Newf("The charges settle the level. Give `amount` or `level`, and not both.")
	case level != 0 && (level < lowest || level > highest):
		return 0, refusal.Newf("%s casts %s at level %d to %d. Give one of those in `level`.", item, k.Name, lowest,
			highest)
	}
	return cmp.Or(level, lowest+charges-k.Points), nil
}

// expend takes some uses of a feature: charges, if it is an item, or so many of an item that is used up.
func (g *Game) expend(c *rules.Creature, k *rules.Known, count int) {
	if k.Item.UsedUp() {
		c.UseUp(k.Feature, count)
		return
	}
	if k.Item != nil && g.sparesCharges(c) {
		return
	}
	had := k.Left(c)
	c.SetUsed(k.Name, min(k.Most, c.UsedOf(k.Name)+count))
	if k.Item == nil || !k.Item.Fragile || had == 0 || had > count {
		return
	}
	rolled := g.roll(nil, rules.DiceParts{{Dice: dice.Pool(1, 20)}}, g.dice(forOthers, c.ID))
	g.tell(&LastCharge{On{c}, k.Name, rolled.Total()})
	if item := c.Carrying(k.Name); item != nil && rolled.Total() == 1 {
		g.Book.Take(c, *item)
		g.reread(c)
	}
}

// sparesCharges rolls for a creature that may use an item for nothing, and reports whether it does.
func (g *Game) sparesCharges(c *rules.Creature) bool {
	by := g.Book.Quality(c, rules.SparesCharges, rules.Occasion{})
	if by == "" {
		return false
	}
	e := &TableRolled{On: On{c}, Name: by, Means: "the charges are spent"}
	e.Rolled = g.roll(nil, rules.DiceParts{{Dice: dice.Pool(1, 6)}}, g.dice(forOthers, c.ID))
	spared := e.Rolled.Total() == 6
	if spared {
		e.Means = "the charges are kept"
	}
	g.tell(e)
	return spared
}

// LastCharge is the d20 that is rolled as an item's last charge is spent. A 1 destroys the item.
type LastCharge struct {
	On
	Item string
	Roll int
}

// regainOvernight gives back every use that a long rest does. An item may get only some of its charges.
func (g *Game) regainOvernight(c *rules.Creature) {
	var kept []rules.Used
	for _, item := range c.OwnSheet().Items {
		f, used := g.Book.Item(item.Name), c.UsedOf(item.Name)
		if f == nil || f.Item.Regains.IsZero() || used == 0 {
			continue
		}
		regains := f.Item.Regains.Append(nil, "", &rules.Values{Of: c})
		back := min(used, g.roll(nil, regains, g.dice(forOthers, c.ID)).Total())
		if back > 0 {
			g.tell(&Regained{On: On{c}, Name: item.Name, Count: back})
		}
		if back < used {
			kept = append(kept, rules.Used{Name: item.Name, Count: used - max(0, back)})
		}
	}
	c.Used = kept
}

// refillsSlot reports whether a step gives back a slot of a fixed level that a creature has spent.
func refillsSlot(c *rules.Creature, s *rules.Step) bool {
	regain, ok := s.Verb.(*rules.RegainVerb)
	if !ok || regain.Regain != rules.RegainSlot {
		return false
	}
	level := regain.Amount.Number(&rules.Values{})
	return level >= 1 && level <= rules.MaxSlot && c.SlotsUsed[level-1] > 0
}

// checkReader refuses a scroll whose spell its reader could not know.
func (g *Game) checkReader(used *Used) error {
	if used.Charged == nil || !used.Charged.From.Item.Is(rules.Scroll) || used.Free || used.Again ||
		g.Book.CanRead(used.Who, used.Feature) {
		return nil
	}
	return refusal.Unreadable.Newf("%s cannot read that scroll, since no class of theirs has %s.", used.Who.Name,
		used.Name)
}

// misreads rolls the check for a scroll whose spell is above its reader's slots, and reports whether that wasted it.
func (g *Game) misreads(f *frame, used *Used) bool {
	kit := g.Book.Kit(used.Who)
	if used.Charged == nil || !used.Charged.From.Item.Is(rules.Scroll) || used.Free || !kit.CountsSlots {
		return false
	}
	reading, skill := g.nested(f), rules.SkillName("")
	reading.values.Slot = kit.HighestSlot(used.Who)
	if g.Book.Quality(used.Who, rules.ReadsScrolls, rules.Occasion{}) != "" {
		reading.values.Slot, skill = max(1, reading.values.Slot), "arcana"
	}
	if g.overcomes(reading, used.Slot, skill) {
		return false
	}
	g.tell(&Unaffected{On{used.Who}, used.Name, "the scroll was misread, and is lost"})
	return true
}
