package forecast

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gambeson/internal/rules"
	"gambeson/internal/tactics"
)

// Forecast is how a fight is likely to go. Chances are shares from 0 to 1. Its JSON is a public interface.
type Forecast struct {
	Ruleset rules.Ruleset `json:"ruleset"`
	Tuned   bool          `json:"tuned,omitzero"`
	Fights  int           `json:"fights"`
	Win     float64       `json:"win"`
	Wipe    float64       `json:"wipe"`
	Draw    float64       `json:"draw"`
	AnyDown float64       `json:"any_down"`
	// CleanWin is a win in which nobody drops.
	CleanWin float64 `json:"clean_win"`
	// AnyDeath counts those who die before the fight ends, and not those whom a wipe leaves dying.
	AnyDeath   float64     `json:"any_death"`
	MeanRounds float64     `json:"mean_rounds"`
	Characters []Character `json:"characters"`
	// Threats are the monsters by name, the most harmful first.
	Threats []Threat `json:"monsters"`
	// MeanStopped is the damage that the party's armour stops in a fight.
	MeanStopped float64 `json:"mean_stopped"`
	// Careless and Cruel are the ends of the range, if that was asked for.
	Careless *Outcome `json:"careless,omitzero"`
	Cruel    *Outcome `json:"cruel,omitzero"`
	// Map names the ground, or is "" for none. Distance is the feet between sides that had not been placed on it.
	Map      string `json:"map,omitzero"`
	Distance int    `json:"distance,omitzero"`
	Spent    Spent  `json:"spent,omitzero"`
	// LeftOut names what was not played and could change the fight, and Doubts those of the monsters' that could kill
	// or disable. Harmless names those who have no attack that costs nothing.
	LeftOut  []string `json:"left_out"`
	Doubts   []string `json:"doubts,omitempty"`
	Harmless []string `json:"harmless,omitempty"`
	// Count is how many of the monster a Balance found.
	Count int `json:"count,omitzero"`
	// Encounter names one of a day's fights, Reached is the share of days that get to it, and Rest says that a short
	// one follows.
	Encounter string  `json:"encounter,omitzero"`
	Reached   float64 `json:"reached,omitzero"`
	Rest      bool    `json:"rest,omitzero"`

	setup   *setup
	typical int
}

// Outcome is a forecast in brief.
type Outcome struct {
	Win      float64 `json:"win"`
	Wipe     float64 `json:"wipe"`
	AnyDown  float64 `json:"any_down"`
	AnyDeath float64 `json:"any_death"`
}

// Spent is the spell slots and the limited uses that the party spends in a fight, of those that it begins with.
type Spent struct {
	Slots   float64 `json:"slots"`
	OfSlots int     `json:"of_slots"`
	Uses    float64 `json:"uses"`
	OfUses  int     `json:"of_uses"`
}

// Character is how one of the party fares.
type Character struct {
	Name string  `json:"name"`
	Down float64 `json:"down"`
	Dead float64 `json:"dead"`
	// MeanHPLost is how many fewer hit points it ends with.
	MeanHPLost float64 `json:"mean_hp_lost"`
	// HP is what it begins with.
	HP int `json:"hp"`
	// MeanSlots and MeanUses are what it spends.
	MeanSlots float64 `json:"mean_slots,omitzero"`
	MeanUses  float64 `json:"mean_uses,omitzero"`
}

// Threat is the monsters of one name, with the damage that they deal the party in a fight.
type Threat struct {
	Name       string  `json:"name"`
	Count      int     `json:"count"`
	MeanDamage float64 `json:"mean_damage"`
}

// Margin returns how far a chance may be out, 19 times in 20. It is the further end of the Wilson interval, so it is
// never 0.
func (f *Forecast) Margin(chance float64) float64 {
	const z = 1.96
	n := float64(f.Fights)
	centre := (chance + z*z/(2*n)) / (1 + z*z/n)
	return math.Abs(centre-chance) + z/(1+z*z/n)*math.Sqrt(chance*(1-chance)/n+z*z/(4*n*n))
}

// ShareLost returns the share of its hit points that the party loses.
func (f *Forecast) ShareLost() float64 {
	lost, had := 0.0, 0
	for _, c := range f.Characters {
		lost, had = lost+c.MeanHPLost, had+c.HP
	}
	return lost / float64(had)
}

// Question returns what was asked.
func (f *Forecast) Question() Question { return f.setup.Question }

// Ending is how one fight ended.
type Ending uint8

// The endings.
const (
	Won Ending = iota
	Wiped
	Drawn
)

func (f *fight) ending() Ending {
	switch {
	case !f.standing(f.sides[party]):
		return Wiped
	case !f.standing(f.sides[monsters]):
		return Won
	}
	return Drawn
}

// totals adds fights up. It is the same size however many there are.
type totals struct {
	fights, rounds, anyDown, anyDeath, clean, stoppedByArmour int
	endings                                                   [3]int
	each                                                      []creatureTotals
	// tactician is one of those that played them, and refused what the game refused any.
	tactician *tactics.Tactician
	refused   map[string]bool
	// first has the first few fights by number, among which a typical one is found.
	first [64]fightSummary
}

// creatureTotals is one creature's totals.
type creatureTotals struct{ down, dead, lost, damage, slots, uses int }

// fightSummary is one fight in brief. It has no rounds if it was not played.
type fightSummary struct {
	ending              Ending
	rounds, downs, lost int
}

func newTotals(s *setup, t *tactics.Tactician) totals {
	return totals{each: make([]creatureTotals, len(s.combatants)), tactician: t, refused: t.Refused}
}

func (t *totals) add(f *fight, n int) {
	summary, anyDeath := fightSummary{ending: f.ending(), rounds: f.rounds, downs: f.downs}, false
	for i := range f.fighters {
		c, total := &f.fighters[i], &t.each[i]
		total.damage += f.damage[i]
		if c.side != party {
			continue
		}
		if c.dropped {
			total.down++
		}
		if c.Life() == rules.Dead {
			total.dead++
			anyDeath = true
		}
		lost := max(0, c.start.OwnHP()-c.OwnHP())
		total.lost += lost
		slots, uses := c.stock.left(&c.Creature)
		total.slots += max(0, c.stock.slots-slots)
		total.uses += max(0, c.stock.uses-uses)
		summary.lost += lost
	}
	t.fights++
	t.rounds += f.rounds
	if f.downs > 0 {
		t.anyDown++
	} else if summary.ending == Won {
		t.clean++
	}
	if anyDeath {
		t.anyDeath++
	}
	t.stoppedByArmour += f.stoppedByArmour
	t.endings[summary.ending]++
	if n < len(t.first) {
		t.first[n] = summary
	}
}

// stock is what a creature has to spend as a fight opens.
type stock struct {
	kit         *rules.Kit
	rationed    []*rules.Known
	slots, uses int
}

func stockOf(b *rules.Book, c *rules.Creature) stock {
	s := stock{kit: b.Kit(c), rationed: tactics.Rationed(b.Kit(c))}
	s.slots, s.uses = s.left(c)
	return s
}

// left counts a pool of points, such as Lay on Hands has, as one use, which is gone once it is touched.
func (s *stock) left(c *rules.Creature) (slots, uses int) {
	const pool = 20
	for level := 1; level <= rules.MaxSlot && s.kit.CountsSlots; level++ {
		slots += s.kit.SlotsLeft(c, level)
	}
	for _, known := range s.rationed {
		if known.Most > pool {
			uses += known.Left(c) / known.Most
		} else {
			uses += known.Left(c)
		}
	}
	return slots, uses
}

func (t *totals) merge(other *totals) {
	t.fights += other.fights
	t.rounds += other.rounds
	t.anyDown += other.anyDown
	t.anyDeath += other.anyDeath
	t.clean += other.clean
	t.stoppedByArmour += other.stoppedByArmour
	for ending, count := range other.endings {
		t.endings[ending] += count
	}
	for i, o := range other.each {
		own := t.each[i]
		t.each[i] = creatureTotals{
			own.down + o.down, own.dead + o.dead, own.lost + o.lost, own.damage + o.damage,
			own.slots + o.slots, own.uses + o.uses,
		}
	}
	for n, summary := range other.first {
		t.first[n] = cmp.Or(t.first[n], summary)
	}
	maps.Copy(t.refused, other.refused)
}

// outcome is nil if no fight was played.
func (t *totals) outcome() *Outcome {
	if t.fights == 0 {
		return nil
	}
	return &Outcome{t.mean(t.endings[Won]), t.mean(t.endings[Wiped]), t.mean(t.anyDown), t.mean(t.anyDeath)}
}

func (t *totals) mean(total int) float64 { return float64(total) / float64(max(1, t.fights)) }

func (t *totals) forecast(s *setup) *Forecast {
	mean := t.mean
	f := &Forecast{
		Ruleset: s.book.Ruleset(), Tuned: isTuned(s.book), Fights: t.fights, setup: s,
		Win: mean(t.endings[Won]), Wipe: mean(t.endings[Wiped]), Draw: mean(t.endings[Drawn]),
		CleanWin: mean(t.clean), AnyDown: mean(t.anyDown), AnyDeath: mean(t.anyDeath),
		MeanRounds: mean(t.rounds), MeanStopped: mean(t.stoppedByArmour),
		Map: s.order.Field.Name, Distance: s.apart,
	}
	f.LeftOut = slices.AppendSeq([]string{}, maps.Keys(t.refused))
	for i, r := range s.combatants {
		total := t.each[i]
		leftOut, doubts := t.tactician.LeftOut(r.start, s.ground != nil)
		f.LeftOut = append(f.LeftOut, leftOut...)
		if t.tactician.Harmless(r.start) {
			f.Harmless = append(f.Harmless, r.start.Name)
		}
		if r.side == party {
			f.addCharacter(Character{
				Name: r.start.Name, Down: mean(total.down), Dead: mean(total.dead), MeanHPLost: mean(total.lost),
				HP: r.start.OwnHP(), MeanSlots: mean(total.slots), MeanUses: mean(total.uses),
			}, r.stock)
		} else if r.start.HP > 0 {
			f.addThreat(Troop(r.start), mean(total.damage))
			f.Doubts = append(f.Doubts, doubts...)
		}
	}
	slices.Sort(f.LeftOut)
	slices.Sort(f.Doubts)
	f.LeftOut, f.Doubts = slices.Compact(f.LeftOut), slices.Compact(f.Doubts)
	slices.SortStableFunc(f.Threats, func(a, b Threat) int { return cmp.Compare(b.MeanDamage, a.MeanDamage) })
	f.typical = t.typical(f)
	return f
}

func (f *Forecast) addCharacter(c Character, had stock) {
	f.Characters = append(f.Characters, c)
	f.Spent = Spent{
		f.Spent.Slots + c.MeanSlots, f.Spent.OfSlots + had.slots, f.Spent.Uses + c.MeanUses, f.Spent.OfUses + had.uses,
	}
}

func (f *Forecast) addThreat(name string, damage float64) {
	i := slices.IndexFunc(f.Threats, func(t Threat) bool { return t.Name == name })
	if i < 0 {
		i, f.Threats = len(f.Threats), append(f.Threats, Threat{Name: name})
	}
	f.Threats[i].Count++
	f.Threats[i].MeanDamage += damage
}

// typical returns the number of a fight that ended in the likeliest way, and nearest to the means of rounds, falls and
// hit points lost.
func (t *totals) typical(f *Forecast) (number int) {
	likeliest := Ending(slices.Index(t.endings[:], slices.Max(t.endings[:])))
	var downs, lost float64
	for _, c := range f.Characters {
		downs, lost = downs+c.Down, lost+c.MeanHPLost
	}
	nearest := math.Inf(1)
	for n, summary := range t.first {
		distance := math.Abs(float64(summary.rounds)-f.MeanRounds) + math.Abs(float64(summary.downs)-downs) +
			math.Abs(float64(summary.lost)-lost)/(1+lost)
		if summary.ending != likeliest {
			distance += 1000
		}
		if summary.rounds > 0 && distance < nearest {
			number, nearest = n, distance
		}
	}
	return number
}
