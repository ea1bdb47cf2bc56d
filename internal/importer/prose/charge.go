package prose

import (
	"cmp"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Charge is what an attack does besides, when it ends a run at its target.
type Charge struct {
	// with is the words that name the attacks which it is for.
	with   tokens
	extra  dice.Damage
	riders []rules.Step
	// run is how far it must have come.
	run rules.Feet
	// size is the largest target that it is for.
	size rules.Size
}

var (
	charging = compile("move/flies/dives/swims/runs/charges/jumps/leaps * # +? feet ** toward/straight|" +
		"move # +? straight")
	consequence = compile("target/it take/must/has/is/make/deal/:|attack deal")
)

func runIn(s tokens) rules.Feet {
	m, _ := charging.find(s)
	return feet(m.number)
}

// readCharge reads "If it moves 20 feet straight toward a target and hits it with a claw, the target…", and the
// sentences after. It returns nil if it finds nothing to play.
func (t *Text) readCharge(first tokens, later ...tokens) *Charge {
	run, _ := charging.find(first)
	result, ok := consequence.find(first[run.length:])
	if !ok {
		return nil
	}
	from := run.length + result.start()
	c := &Charge{with: first[run.length:from], run: runIn(first)}
	r := reader{Text: t, onTarget: true}
	if first[from].is("attack") {
		from++
	}
	s := first[from:]
	size, _ := orSmaller.find(first[:from])
	r.readAll(append([]tokens{s}, later...))
	r.effects = slices.DeleteFunc(r.effects, func(e *effect) bool {
		joins := e.branch == always && e.damage != nil && e.every == 0
		if joins {
			c.extra = append(c.extra, e.damage...)
			r.use(e)
		}
		return joins
	})
	c.riders = r.allSteps()
	if c.extra == nil && c.riders == nil {
		return nil
	}
	if size.length > 0 {
		c.size = sizeIn(&size)
	}
	return c
}

// Charge reads a trait such as Charge or Pounce, or returns nil.
func (t *Text) Charge() *Charge {
	sentences := t.all.sentences()
	if len(sentences) == 0 || !sentences[0][0].is("if", "when") || !charging.in(sentences[0]) ||
		!sentences[0].has("hit") {
		return nil
	}
	return t.readCharge(sentences[0], sentences[1:]...)
}

// AddTo gives each attack that the charge names a variant of this label. With none named, each melee attack has one.
func (c *Charge) AddTo(attacks []rules.Attack, label string) {
	rolled := func(a *rules.Attack) bool { return a.Save == nil && a.Routine == nil }
	named := func(a rules.Attack) bool { return rolled(&a) && c.with.mention(a.Name) >= 0 }
	particular := slices.ContainsFunc(attacks, named)
	for i := range attacks {
		if a := &attacks[i]; named(*a) || !particular && rolled(a) && !a.Ranged {
			c.addTo(a, label)
		}
	}
}

func (c *Charge) addTo(a *rules.Attack, label string) {
	if len(a.Variants) > maxVariants+1 {
		return
	}
	damage := slices.Clone(a.Damage)
	for _, part := range c.extra {
		if len(damage) > 0 {
			part.Type = cmp.Or(part.Type, damage[0].Type)
		}
		if len(damage) > 0 && part.Type == damage[0].Type {
			damage[0].Dice = damage[0].Dice.Merge(part.Dice)
		} else {
			damage = append(damage, part)
		}
	}
	a.Variants = append(a.Variants,
		rules.Variant{Label: names.Clip(label, 30), Damage: damage, Ranged: a.Ranged, Riders: c.riders,
			Run: int(c.run), Size: c.size})
}
