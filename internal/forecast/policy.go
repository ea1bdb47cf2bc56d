package forecast

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
)

// turn is the policy's working for one creature's turn.
type turn struct {
	who  *fighter
	kind *kind
	// foes are those standing, and focus the one that it is going for.
	foes  []*fighter
	focus *fighter
	// toGo is how many more rounds the foes should last, and focusToGo the focus.
	toGo, focusToGo float64
	// spent is what it has done so far, and played the features that it has used. None is used twice.
	spent  combat.Turn
	played []*power

	// found is where the latest option was among the kind's powers.
	found int

	options []combat.Option
	ranked  []candidate
	attack  combat.Attack
	use     combat.Use
	targets []rules.ID
}

// maxPlays is how many things one creature does in a turn, at most.
const maxPlays = 2 * rules.MaxSwings

func (f *fight) begin(c *fighter) {
	t := &f.turn
	t.who, t.kind, t.focus, t.played, t.found = c, c.is(), nil, t.played[:0], 0
}

func (f *fight) takeTurn(c *fighter) {
	if f.encounter.InLair {
		f.takeLegendaryOrLair(c)
		return
	}
	f.begin(c)
	if c.HP == 0 || c.Prone || c.StaggerDamage > 0 {
		f.getUp(c)
	}
	t := &f.turn
	for range maxPlays {
		t.spent = f.game.Economy(&c.Creature).Turn
		if t.actionGone() && !t.kind.hasExtras {
			return
		}
		t.options = f.game.AppendTimely(t.options[:0], &c.Creature, t.worthPricing())
		if len(t.options) == 0 || !f.findFoes() {
			return
		}
		best := f.choose()
		if best.power == nil {
			return
		}
		f.carryOut(best)
	}
}

// worthPricing leaves out the spells that would end the creature's concentration, since the policy never casts them.
func (t *turn) worthPricing() []*rules.Known {
	if t.who.Effect(rules.Concentrating) != nil {
		return t.kind.whileConcentrating
	}
	return t.kind.knowns
}

func (t *turn) actionGone() bool {
	return t.spent.Actions > 0 && t.spent.Swings == 0 && t.spent.Held == ""
}

// takeLegendaryOrLair plays one legendary or lair action: the one that gives most for what it costs.
func (f *fight) takeLegendaryOrLair(c *fighter) {
	f.begin(c)
	t := &f.turn
	t.spent = combat.Turn{}
	t.options = f.game.AppendOptions(t.options[:0], &c.Creature)
	if len(t.options) == 0 || !f.findFoes() {
		return
	}
	var best plan
	for i := range t.options {
		if p := f.weigh(&t.options[i]); p.power != nil {
			p.value /= float64(max(1, p.power.known.Points))
			best.prefer(p)
		}
	}
	if best.power != nil {
		f.carryOut(best)
	}
}

// getUp makes a death save if one is due. Then the creature's movement goes on standing up or, if it is reeling, on
// recovering.
func (f *fight) getUp(c *fighter) {
	if c.Life() == rules.Dying && !c.Seat.DeathSaved {
		f.try("", &combat.DeathSave{Who: c.ID})
	}
	switch {
	case !f.game.CanAct(&c.Creature) || slices.Contains(c.Seat.Forfeited, rules.MoveForfeit):
	case c.Prone && f.game.CanStand(&c.Creature) == nil:
		f.try("", &combat.Stand{Who: c.ID})
	case f.book.Uses(rules.Stagger) && c.StaggerDamage >= f.book.Stagger(&c.Creature): // it has lost half or more
		f.try("", &combat.Recover{Who: c.ID, Forfeit: rules.MoveForfeit})
	}
}

// try plays an action. If the game refuses it, as it does homebrew that passes a limit, its name is left out.
func (f *fight) try(name string, a combat.Action) {
	if err := f.do(a); err != nil && name != "" {
		f.totals.refused[name] = true
	}
}

// findFoes finds the foes and the focus, and reports whether there is still a fight.
func (f *fight) findFoes() bool {
	t := &f.turn
	side, left := t.who.side, 0
	t.foes = t.foes[:0]
	for _, foe := range f.sides[1-side] {
		if foe.HP > 0 {
			t.foes, left = append(t.foes, foe), left+foe.HP
		}
	}
	if len(t.foes) == 0 || t.who.HP == 0 || f.untilDown && f.downs > 0 {
		return false
	}
	if t.focus == nil || t.focus.HP == 0 {
		t.focus = f.pickFocus()
	}
	dpr := f.dpr[side] + negligible
	t.toGo, t.focusToGo = float64(left)/dpr, float64(t.focus.HP)/dpr
	if f.spreads(side) {
		t.focusToGo = t.toGo
	}
	return true
}

func (f *fight) spreads(side int) bool { return side == monsters && f.Targeting != Weakest }

func (f *fight) pickFocus() (focus *fighter) {
	t := &f.turn
	if len(t.foes) == 1 {
		return t.foes[0]
	}
	if f.spreads(t.who.side) {
		return t.foes[f.random.IntN(len(t.foes))]
	}
	const leftForLast = 1e12
	var soonest float64
	for _, foe := range t.foes {
		rounds := float64(foe.HP+foe.TempHP) / f.dprAgainst(t.kind, foe.is())
		if f.bestLeftAlone(foe) {
			rounds += leftForLast
		}
		if focus == nil || rounds < soonest {
			focus, soonest = foe, rounds
		}
	}
	return focus
}

// bestLeftAlone reports whether a creature is out of the fight for as long as it is left alone, as one asleep or
// banished is.
func (f *fight) bestLeftAlone(c *fighter) bool {
	if f.game.CanAct(&c.Creature) {
		return false
	}
	for i := range c.Effects {
		e := &c.Effects[i]
		shields := func(m rules.Modifier) bool { return m.Immune&rules.WeaponTypes != 0 }
		lasting := f.book.Lasting(e)
		if e.Ends&rules.EndsOnDamage != 0 || lasting != nil && slices.ContainsFunc(lasting.Modifiers, shields) {
			return true
		}
	}
	return false
}

// plan is an option with what it should be worth. One with no power is nothing.
type plan struct {
	option *combat.Option
	power  *power
	slot   int
	value  float64
}

func (p *plan) prefer(other plan) {
	if other.value > p.value {
		*p = other
	}
}

// shortlist is the best plan for one part of a turn, and the best that takes no levelled spell.
type shortlist struct{ best, plain plan }

func (s *shortlist) consider(p plan) {
	s.best.prefer(p)
	if !p.levelled() {
		s.plain.prefer(p)
	}
}

func (p *plan) levelled() bool {
	return p.power != nil && p.option.Kind == combat.ToCast && !p.power.again && p.power.known.LowestSlot() > 0
}

// choose returns what to do next. What is free comes first, and a bonus action before the action unless it only deals
// damage.
func (f *fight) choose() plan {
	t := &f.turn
	var free, bonus, action shortlist
	for i := range t.options {
		option := &t.options[i]
		switch p := f.weigh(option); {
		case p.power == nil, p.levelled() && t.spent.Levelled:
		case option.Time == rules.Free:
			free.consider(p)
		case option.Time == rules.BonusAction:
			bonus.consider(p)
		default:
			action.consider(p)
		}
	}
	if free.best.power != nil {
		return free.best
	}
	first, second := action.best, bonus.best
	if first.levelled() && second.levelled() {
		if first.value+bonus.plain.value >= second.value+action.plain.value {
			second = bonus.plain
		} else {
			first = action.plain
		}
	}
	if first.power == nil || second.power != nil && !second.power.harms {
		return second
	}
	return first
}

func (f *fight) carryOut(p plan) {
	t := &f.turn
	if p.power.armed == nil {
		f.useFeature(p)
		return
	}
	skip, times := p.option.Skip, f.swings(p.option)
	if f.open(p.power.armed) && !f.findFoes() {
		return
	}
	t.attack = combat.Attack{Attacker: t.who.ID, Target: t.focus.ID, With: p.power.name, Skip: skip, Times: times}
	if f.do(&t.attack) != nil {
		f.totals.refused[p.power.name], t.played = true, append(t.played, p.power)
	}
}

// open uses what a Multiattack may begin with, once in a fight, and reports whether it did.
func (f *fight) open(armed *rules.Armed) bool {
	t := &f.turn
	if len(armed.Opens) == 0 || t.who.opened {
		return false
	}
	for i := range t.options {
		if option := &t.options[i]; option.Known != nil && slices.Contains(armed.Opens, option.Known.Name) {
			if p := f.weigh(option); p.power != nil {
				t.who.opened = true
				f.useFeature(p)
			}
		}
	}
	return t.who.opened
}

// swings returns how many times an attack is made in what is left of the action.
func (f *fight) swings(option *combat.Option) int {
	t := &f.turn
	switch {
	case option.Time != rules.OneAttack:
		return 1
	case t.spent.Swings > 0:
		return t.spent.Swings
	case len(t.who.Effects) == 0:
		return t.kind.swings
	}
	return f.book.AttacksPerAction(&t.who.Creature)
}

func (f *fight) useFeature(p plan) {
	t, m := &f.turn, p.power
	f.value(m, p.slot)
	t.use = combat.Use{Who: t.who.ID, Name: m.name, Spell: p.option.Kind == combat.ToCast}
	t.targets = t.targets[:0]
	if m.aim != atSelf {
		for _, c := range t.ranked {
			t.targets = append(t.targets, c.ID)
		}
		t.use.Targets = t.targets
	}
	if p.slot > p.option.Slot && !m.again {
		t.use.Slot = p.slot
	}
	if len(t.ranked) > 0 {
		first := t.ranked[0]
		if !m.again {
			t.use.Choice = first.appraisal.choice
		}
		if m.takesAmount {
			t.use.Points = max(1, min(f.points(m), first.Maximum()-first.HP))
		}
	}
	t.played = append(t.played, m)
	if m.further != nil && m.harms {
		t.played = append(t.played, m.further)
	}
	f.try(m.name, &t.use)
}

// answerPrompt uses a feature on as many foes as it catches, from the one whose turn it is.
func (f *fight) answerPrompt(c *fighter, name string) {
	i := slices.IndexFunc(c.is().prompted, func(k *rules.Known) bool { return k.Name == name })
	if i < 0 {
		return
	}
	most, foes := 1, f.sides[1-c.side]
	if c.is().prompted[i].Targets.Area {
		most = f.Area
	}
	use, first := &combat.Use{Who: c.ID, Name: name}, max(0, slices.Index(foes, f.turn.who))
	for n := range foes {
		if foe := foes[(first+n)%len(foes)]; foe.HP > 0 && len(use.Targets) < most {
			use.Targets = append(use.Targets, foe.ID)
		}
	}
	if use.Targets != nil {
		f.try(name, use)
	}
}

// decide answers the offer of a reaction or a rider. The game offers only what could change the outcome, so most are
// taken.
func (f *fight) decide(o *combat.Offered) (take bool, slot int) {
	c, known := &f.fighters[o.Who.ID-1], o.Known
	switch {
	case known == nil:
		return true, 0
	case c.surprised && known.Time == rules.Reaction, slices.Contains(c.is().leftOut, known.Name):
		return false, 0
	case known.IsSpell() && known.LowestSlot() > 0 && f.game.Economy(o.Who).Turn.Levelled:
		return false, 0
	case o.When == rules.Hitting && rules.Alters(o.Steps):
		meetsDR := o.Attack.Contact.Caught != [rules.MaxLayers]bool{}
		return meetsDR || odds.MeanRoll(o.Attack.Roll.Parts) < float64(o.Other.HP), 0
	case o.Other != nil && rules.Harms(o.Steps):
		threat := (&rules.FailOrPass{Fail: o.Steps[0].Branches().Fail}).Threatens("")
		return o.Other.HP > 0 && (threat == "" || !o.Other.HasAll(threat)), 0
	}
	return true, 0
}
