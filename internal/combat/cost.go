package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// payment is what a use costs.
type payment struct {
	// level is the slot that it is cast at, and slot whether one is spent on that.
	level int
	slot  bool
	spell bool
	// own is the feature whose own use is spent, and pool the other whose uses it takes. Either may be nil.
	own, pool *rules.Known
	points    int
	// freeCast is the effect that is used up in place of a slot, if any.
	freeCast rules.Spend
}

// aSpellSlot is what may be spent once a turn, where the edition says so.
const aSpellSlot = "a spell slot"

// shortfall is what a creature lacks for a use.
type shortfall uint8

const (
	noShortfall shortfall = iota
	noSlot
	noUses
	noPool
	noCasting
	noTurn
)

// cost works out the payment for a use at a level, or with 0 at the lowest that serves.
func (g *Game) cost(c *rules.Creature, k *rules.Known, level, points int) (b payment, lacks shortfall) {
	kit := g.Book.Kit(c)
	b = g.slotOrUse(c, kit, k, level)
	b.points = cmp.Or(points, k.Points, 1)
	if k.Charged != nil && b.level > k.Charged.Highest {
		return b, noSlot
	}
	if k.Charged != nil {
		b.points += max(0, b.level-k.Scale.Level)
	}
	if waived := g.waiver(c, k); waived != "" {
		b.freeCast = rules.Spend{Holder: c.ID, Name: waived, Once: rules.OnceATurn}
	} else if k.Spends != "" {
		b.pool = kit.Known(k.Spends)
		if b.pool == nil || b.pool.Most > 0 && b.pool.Left(c) < b.points {
			return b, noPool
		}
	}
	switch {
	case g.cannotCast(c, k):
		return b, noCasting
	case b.slot && (kit.SlotsLeft(c, b.level) == 0 || k.PactSlot && !hasPactSlot(c, kit, b.level)):
		return b, noSlot
	case b.own != nil && b.own.Left(c) < b.ownPoints():
		return b, noUses
	case k.Once != "" && slices.Contains(g.Spent(c, nil), rules.Spend{Holder: c.ID, Name: k.Name, Once: k.Once}):
		return b, noTurn
	}
	return b, noShortfall
}

// cannotCast reports whether something bars a casting or, where no magic works, whatever else a slot pays for.
func (g *Game) cannotCast(c *rules.Creature, k *rules.Known) bool {
	hindered := (len(c.Effects) > 0 || g.Book.Hampered(c)) && g.spellIn(c, k) != nil ||
		k.LowestSlot() > 0 && g.deadened(c) != ""
	return hindered && g.barsCasting(c, k) != ""
}

// spellIn returns the spell that a use casts, or nil: itself, the one that it stands for, or a stat block's action's.
func (g *Game) spellIn(c *rules.Creature, k *rules.Known) *rules.Known {
	switch {
	case k.IsSpell():
		return k
	case k.AtWill != "":
		return cmp.Or(g.Book.Spell(c, k.AtWill), k)
	}
	for i := 0; k.Own && i < len(k.Do); i++ {
		if use, borrows := k.Do[i].Verb.(*rules.UseVerb); borrows && k.Do[i].Choice == "" {
			if known := g.Known(c, use.Use, false, true); known != nil && known.IsSpell() {
				return known
			}
		}
	}
	return nil
}

// barsCasting names what keeps a creature from casting a spell, or is "".
func (g *Game) barsCasting(c *rules.Creature, k *rules.Known) string {
	if form, kit := c.TrueForm, g.Book.Kit(c); form != nil && form.Whole && len(kit.Spells) == 0 && !kit.CountsSlots {
		if i := slices.IndexFunc(c.Effects, func(e rules.Effect) bool { return e.Shape }); i >= 0 {
			return c.Effects[i].Name
		}
	}
	k = cmp.Or(g.spellIn(c, k), k)
	o := rules.Occasion{Facts: k.Facts(), Name: k.Name}
	fromItem := k.Charged != nil && !k.Charged.From.Item.Is(rules.Scroll)
	o.Facts = o.With(fromItem || g.Book.Quality(c, rules.CastsSilently, o) != "", rules.Wordless)
	return g.Book.Quality(c, rules.CannotCast, o)
}

// spenders lists the actions of a stat block that take the uses of one of its traits.
func (g *Game) spenders(c *rules.Creature, pool string) (all []string) {
	for _, known := range g.Book.Kit(c).Features {
		if known.Own && known.Spends == pool {
			all = append(all, known.Name)
		}
	}
	return all
}

// waiver names what lets a creature use a feature now for none of the points that it spends, or is "".
func (g *Game) waiver(c *rules.Creature, k *rules.Known) string {
	if k.Spends == "" || len(c.Effects) == 0 {
		return ""
	}
	o := rules.Occasion{Name: k.Name, Spent: g.Spent(c, nil)}
	o.Facts = o.With(g.offTurn(c), rules.OffTurn)
	return g.Book.Quality(c, rules.SpendsNothing, o)
}

func hasPactSlot(c *rules.Creature, kit *rules.Kit, level int) bool {
	return kit.Pact.Level == level && c.PactUsed < kit.Pact.Count
}

// slotOrUse settles the level of a use, and whether a slot or a limited use pays for it.
func (g *Game) slotOrUse(c *rules.Creature, kit *rules.Kit, k *rules.Known, level int) payment {
	b := payment{spell: k.IsSpell()}
	lowest := k.LowestSlot()
	if lowest > 0 {
		b.level, b.slot = max(level, lowest), kit.CountsSlots && !k.Innate
	}
	if k.Innate && lowest > 0 {
		b.level = max(level, k.Scale.Level)
	}
	if b.slot && k.IsSpell() && b.level == lowest {
		if freeCast, found := g.Book.FreeCast(c, k); found {
			return payment{level: lowest, own: freeCast.Takes, freeCast: freeCast.Ends}
		}
	}
	if b.slot && level == 0 {
		b.level = cmp.Or(kit.LowestSlotLeft(c, lowest), lowest)
		if k.PactSlot {
			b.level = max(lowest, kit.Pact.Level)
		}
	}
	if k.Most > 0 {
		b.own = k
	}
	if b.slot && k.IsSpell() && b.level == lowest && kit.SlotsLeft(c, b.level) == 0 {
		pays := func(other *rules.Known) bool { return other.StandsFor == b.level && other.Left(c) > 0 }
		if i := slices.IndexFunc(kit.Features, pays); i >= 0 {
			b.slot, b.own = false, kit.Features[i]
		}
	}
	return b
}

func (b payment) ownPoints() int {
	if b.own.Spends != "" {
		return 1
	}
	return b.points
}

// price is cost with its refusals. A free use has the level and the points, and nothing to pay.
func (g *Game) price(c *rules.Creature, k *rules.Known, level, points int, free bool) (payment, error) {
	lowest, takesAmount := k.LowestSlot(), g.outline(k.Feature).takesAmount
	switch {
	case level > rules.MaxSlot || level > 0 && level < lowest:
		return payment{}, refusal.Newf("%s needs a slot of level %d or higher. Raise `level`, or leave it out.", k.Name,
			lowest)
	case level > 0 && lowest == 0:
		return payment{}, refusal.Newf("%s takes no slot. Leave `level` out.", k.Name)
	case points != 0 && !takesAmount:
		return payment{}, refusal.Newf("%s takes no amount. Leave `amount` out.", k.Name)
	case points <= 0 && takesAmount:
		return payment{}, refusal.Newf("How many points of %s? Give them in `amount`; %s has %d left.", k.Name, c.Name,
			cmp.Or(g.Book.Kit(c).Known(k.Spends), k).Left(c))
	}
	b, lacks := g.cost(c, k, level, points)
	if free || g.leftoverPays(c, k) {
		if b.level > 0 && !k.Innate {
			b.level = lowest
		}
		if b.level > 0 {
			b.level = cmp.Or(level, max(lowest, b.level))
		}
		return payment{level: b.level, points: b.points}, nil
	}
	if lacks == noCasting && g.Book.Hampered(c) {
		return b, refusal.Newf(
			"%s cannot cast spells in armour without proficiency. Change it with `/armour set`.", c.Name)
	}
	if lacks == noCasting {
		bar := g.barsCasting(c, k)
		return b, refusal.CannotCast.Newf("%s cannot cast spells now (%s).", c.Name, openName(c, bar))
	}
	return b, lacks.refusal(c, k, b, level)
}

// refusal names what is lacking and the way out, or is nil. level is the slot that was asked for, if one was.
func (lacks shortfall) refusal(c *rules.Creature, k *rules.Known, b payment, level int) error {
	switch {
	case lacks == noTurn:
		return refusal.SpentThisRound.Newf("%s has used %s this turn, and it works once a turn.", c.Name, k.Name)
	case lacks == noSlot && k.PactSlot:
		return refusal.Spent.Newf("%s takes a pact slot, and %s has none to give.", k.Name, c.Name)
	case lacks == noSlot && level == 0:
		return refusal.Spent.Newf("%s has no slot of level %d or higher left.", c.Name, k.LowestSlot())
	case lacks == noSlot:
		return refusal.SlotSpent.Newf("%s has no level %d slot left.", c.Name, level)
	case lacks == noUses && k.Item.UsedUp():
		return refusal.NoItem.Newf("%s has no %s left.", c.Name, k.Name)
	case lacks == noPool && b.pool != nil && b.pool.Item.UsedUp():
		return refusal.NoItem.Newf("That takes %d of %s, and %s has %d.", b.points, k.Spends, c.Name, b.pool.Left(c))
	case lacks == noUses && k.Recharge > 0:
		return refusal.NotRecharged.Newf("%s has not recharged.", k.Name)
	case lacks == noUses:
		return spentCode(k).Newf("%s has %d of %s left.", c.Name, k.Left(c), k.Name)
	case lacks == noPool && b.pool != nil && b.pool.Recharge > 0:
		return refusal.NotRecharged.Newf("%s has not recharged.", k.Spends)
	case lacks == noPool && b.pool != nil && b.pool.Per == rules.EachTurn:
		return refusal.SpentThisRound.Newf("%s takes %d of %s, and %s has %d left.",
			k.Name, b.points, k.Spends, c.Name, b.pool.Left(c))
	case lacks == noPool:
		return refusal.Spent.Newf("%s takes %d of %s, which is more than %s has left.",
			k.Name, b.points, k.Spends, c.Name)
	}
	return nil
}

// spentCode says whether the uses of a feature, which may be nil, come back with a turn or with a rest.
func spentCode(k *rules.Known) refusal.Code {
	if k != nil && k.Per == rules.EachTurn {
		return refusal.SpentThisRound
	}
	return refusal.Spent
}

// pay takes a warlock's slot before another of the same level, since it comes back sooner.
func (g *Game) pay(c *rules.Creature, b payment) {
	switch {
	case !b.slot:
	case hasPactSlot(c, g.Book.Kit(c), b.level):
		c.PactUsed++
	default:
		c.SlotsUsed[b.level-1]++
	}
	if b.slot && b.spell && g.Book.General.OneSlotATurn {
		g.onceATurn(c, aSpellSlot)
	}
	if b.own != nil {
		g.expend(c, b.own, b.ownPoints())
	}
	if b.pool != nil {
		g.expend(c, b.pool, b.points)
	}
}

// payLeniently is for /attack and /save, which warn of what is spent and go ahead.
func (g *Game) payLeniently(c *rules.Creature, k *rules.Known) {
	b, lacks := g.cost(c, k, 0, 0)
	if lacks != noShortfall {
		g.tell(&Overspent{On: On{c}, Name: k.Name})
	}
	b.slot = false
	g.pay(c, b)
}

// regain gives back uses of a feature, a spent or a new slot of the level given, the pact slots or an action.
func (g *Game) regain(c *rules.Creature, what string, count int) {
	switch what {
	case rules.RegainAction:
		if econ := g.editEconomy(c); econ != nil {
			econ.Turn.Actions--
		}
		count = 1
	case rules.RegainSlot:
		if count > rules.MaxSlot || c.SlotsUsed[count-1] == 0 {
			return
		}
		c.SlotsUsed[count-1]--
	case rules.RegainNewSlot:
		if count > rules.MaxSlot {
			return
		}
		if c.SlotsUsed[count-1] > 0 {
			c.SlotsUsed[count-1]--
		} else {
			c.SlotsMade[count-1]++
		}
		what = rules.RegainSlot
	case rules.RegainPact:
		count = min(count, c.PactUsed)
		c.PactUsed -= count
	case rules.RegainRage:
		g.keepRage(c)
		return
	default:
		count = min(count, c.UsedOf(what))
		c.SetUsed(what, c.UsedOf(what)-count)
	}
	if count > 0 {
		g.tell(&Regained{On: On{c}, Name: what, Count: count})
	}
}
