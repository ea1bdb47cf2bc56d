package forecast

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gambeson/internal/book/readymade"
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/importer/maps"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
	"gambeson/internal/testkit/soak"
)

// referee plays a fight's actions as a real table would have them, and objects to all that a table would be allowed
// to overrule.
type referee struct {
	*fight
	// prompted are the features that the game has asked for, and opener who has just opened a Multiattack.
	prompted  []string
	opener    rules.ID
	actions   int
	objection func(format string, args ...any)
}

func (r *referee) play(chosen combat.Action) error {
	a := tactics.Lasting(chosen)
	r.actions++
	if why := r.before(a); why != "" {
		r.objection("%s: %s", asJSON(a), why)
	}
	err := r.do(a)
	if err != nil {
		r.objection("%s was refused: %v", asJSON(a), err)
	}
	return err
}

func (r *referee) before(a combat.Action) string {
	switch a := a.(type) {
	case *combat.Attack:
		return r.attack(a)
	case *combat.Use:
		return r.use(a)
	case *combat.Walk:
		if !r.encounter.IsTurnOf(a.Who) || r.encounter.InLair || a.Dash && !r.game.MayDash(r.table.Creature(a.Who)) {
			return "no time to move so"
		}
	case *combat.Recover:
		if a.Forfeit == rules.BonusForfeit && r.game.Economy(r.table.Creature(a.Who)).Turn.Bonus {
			return "the bonus action is gone"
		}
	}
	return ""
}

func (r *referee) option(c *rules.Creature, name string) *combat.Option {
	options := r.game.Options(c)
	if i := slices.IndexFunc(options, func(o combat.Option) bool { return o.Name() == name }); i >= 0 {
		return &options[i]
	}
	return nil
}

func (r *referee) attack(a *combat.Attack) string {
	c, opened := r.table.Creature(a.Attacker), r.opener == a.Attacker
	o := r.option(c, a.With)
	r.opener = 0
	switch {
	case o == nil || o.Late && !opened || a.Anyway || a.Skip != o.Skip:
		return "not among its options"
	case a.Times > 1 && (o.Time != rules.OneAttack || a.Times > r.game.SwingsLeft(c, o.Armed)):
		return "too many attacks"
	case r.table.Creature(a.Target).HP == 0:
		return "the target is down"
	}
	return ""
}

func (r *referee) use(a *combat.Use) string {
	c := r.table.Creature(a.Who)
	if slices.ContainsFunc(c.Attacks, func(saved rules.Attack) bool { return slices.Contains(saved.Opens, a.Name) }) {
		r.opener = c.ID
	} else if slices.Contains(r.prompted, a.Name) {
		return ""
	}
	o, turn := r.option(c, a.Name), r.game.Economy(c).Turn
	switch {
	case o == nil || o.Late || a.Anyway || a.Free:
		return "not among its options"
	case a.Spell && !o.Again && o.Known.LowestSlot() > 0 && turn.Levelled:
		return "a second spell in the turn"
	case o.Time == rules.Legendary && turn.Legendary:
		return "a second legendary action in the turn"
	}
	return ""
}

func (r *referee) after(a combat.Action, events []combat.Event) {
	walk, _ := a.(*combat.Walk)
	for _, event := range events {
		switch e := event.(type) {
		case *combat.Overspent:
			r.objection("%s overspent %s", e.Who.Name, e.Name)
		case *combat.Reminded:
			r.prompted = append(r.prompted, e.Name)
			if e.Name == "Charmed" && r.encounter.IsTurnOf(e.Who.ID) {
				r.objection("%s turned on its charmer with %s", e.Who.Name, asJSON(a))
			}
		case *combat.Moved:
			strayed := walk != nil && walk.Who == e.Who.ID && !e.Stopped && !slices.Equal(e.Path[1:], walk.Via)
			if e.Late || e.Conflict || strayed {
				r.objection("%s moved by %v, for %s", e.Who.Name, e.Path, asJSON(a))
			}
		}
	}
}

// randomFight draws a party, its foes, a ruleset and the ground.
func randomFight(random *rand.Rand, bestiary entryList) (q Question, name string) {
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	level, classes := 1+random.IntN(20), readymade.Classes()
	q = Question{Book: house.Under(rules.Rulesets()[random.IntN(len(rules.Rulesets()))]), Seed: random.Uint64()}
	for range 1 + random.IntN(4) {
		q.Party = append(q.Party, hero(classes[random.IntN(len(classes))], level))
	}
	for kinds := 1 + random.IntN(3); kinds > 0; {
		if entry := bestiary[random.IntN(len(bestiary))]; entry.CR <= rules.CR(level+3) {
			q.Monsters, kinds = Muster(q.Monsters, entry, 1+random.IntN(3)), kinds-1
		}
	}
	q.Targeting, q.Distance = Targetings[random.IntN(len(Targetings))], 10+10*random.IntN(8)
	q.MapName, q.Surprised = pick(append(maps.Scenes(), "none")), Side(pick([]string{"", "", "party", "monsters"}))
	q.NoMap = q.MapName == "none"
	if !q.NoMap {
		q.Map = grid.New(must(maps.Scene(q.MapName)))
	}
	return q, fmt.Sprintf("level %d on %s under %s", level, q.MapName, q.Book.Ruleset())
}

func TestEveryTurnIsLegal(t *testing.T) {
	questions, each, bestiary := 18, 2, starters
	if soak.On() {
		questions, each, bestiary = 1000, 4, srd(t)
	}
	random, actions, objections := rand.New(rand.NewPCG(20, 1)), 0, 0
	for n := 0; n < questions && objections < 30; n++ {
		q, name := randomFight(random, bestiary)
		r := &referee{fight: newFight(t.Context(), must(newSetup(q)))}
		r.objection = func(format string, args ...any) {
			objections++
			t.Errorf("fight %d, %s, round %d, in the turn of %s: %s", n, name, r.encounter.Round,
				r.table.Creature(r.encounter.Turn).Name, fmt.Sprintf(format, args...))
		}
		r.tactician.Do, r.watch = r.play, r.after
		for number, had := 0, objections; number < each && objections == had; number++ {
			must(r.fight.play(number))
		}
		actions += r.actions
	}
	t.Logf("%d actions in %d fights", actions, questions*each)
	if actions < 10*questions*each {
		t.Errorf("only %d actions were played", actions)
	}
}
