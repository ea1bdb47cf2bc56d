package forecast

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gambeson/internal/rules"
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
	// LeftOut names the traits and spells that were not played, and Harmless those who have no attack that costs
	// nothing.
	LeftOut  []string `json:"left_out"`
	Harmless []string `json:"harmless,omitempty"`
	// Count is how many of the monster a Balance found.
	Count int `json:"count,omitzero"`

	setup   *setup
	typical int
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
	case !standing(f.sides[party]):
		return Wiped
	case !standing(f.sides[monsters]):
		return Won
	}
	return Drawn
}

// totals adds fights up. It is the same size however many there are.
type totals struct {
	fights, rounds, anyDown, anyDeath, clean, stoppedByArmour int
	endings                                                   [3]int
	each                                                      []creatureTotals
	refused                                                   map[string]bool
	// first has the first few fights by number, among which a typical one is found.
	first [64]fightSummary
}

// creatureTotals is one creature's totals.
type creatureTotals struct{ down, dead, lost, damage int }

// fightSummary is one fight in brief. It has no rounds if it was not played.
type fightSummary struct {
	ending              Ending
	rounds, downs, lost int
}

func newTotals(s *setup) totals {
	return totals{each: make([]creatureTotals, len(s.combatants)), refused: map[string]bool{}}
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
		t.each[i] = creatureTotals{own.down + o.down, own.dead + o.dead, own.lost + o.lost, own.damage + o.damage}
	}
	for n, summary := range other.first {
		t.first[n] = cmp.Or(t.first[n], summary)
	}
	maps.Copy(t.refused, other.refused)
}

func (t *totals) forecast(s *setup) *Forecast {
	mean := func(total int) float64 { return float64(total) / float64(t.fights) }
	f := &Forecast{
		Ruleset: s.book.Ruleset(), Tuned: isTuned(s.book), Fights: t.fights, setup: s,
		Win: mean(t.endings[Won]), Wipe: mean(t.endings[Wiped]), Draw: mean(t.endings[Drawn]),
		CleanWin: mean(t.clean), AnyDown: mean(t.anyDown), AnyDeath: mean(t.anyDeath),
		MeanRounds: mean(t.rounds), MeanStopped: mean(t.stoppedByArmour),
	}
	f.LeftOut = slices.AppendSeq([]string{}, maps.Keys(t.refused))
	for i, r := range s.combatants {
		total := t.each[i]
		f.LeftOut = append(f.LeftOut, r.kind.leftOut...)
		if !slices.ContainsFunc(r.kind.powers, func(m *power) bool { return m.atWill }) {
			f.Harmless = append(f.Harmless, r.start.Name)
		}
		if r.side == party {
			f.Characters = append(f.Characters, Character{
				r.start.Name, mean(total.down), mean(total.dead), mean(total.lost), r.start.OwnHP(),
			})
		} else if r.start.HP > 0 {
			f.addThreat(Troop(r.start), mean(total.damage))
		}
	}
	slices.Sort(f.LeftOut)
	f.LeftOut = slices.Compact(f.LeftOut)
	slices.SortStableFunc(f.Threats, func(a, b Threat) int { return cmp.Compare(b.MeanDamage, a.MeanDamage) })
	f.typical = t.typical(f)
	return f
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
