package tactics

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// turn is the working for one creature's turn.
type turn struct {
	who    *fighter
	temper Temper
	// board is nil if it is on no map.
	board *combat.Board
	// spent is what it has done so far, and played the features that it has used. None is used twice.
	spent  combat.Turn
	played []*power
	// own says that the turn is its own, so that it may move. struck says that it has done something to a foe, and
	// swung that this was at hand.
	own, struck, swung bool
	// casting says that it is on its way to cast a spell, and so has no other to spare.
	casting bool
	outlook
	footing

	// found is where the latest option was among the kind's powers.
	found   int
	options []combat.Option
	ranked  []candidate
	attack  combat.Attack
	use     combat.Use
	targets []rules.ID
	region  grid.Region
}

// maxPlays is how many things one creature does in a turn, at most.
const maxPlays = 2 * rules.MaxSwings

// begin reports whether the creature is in the encounter.
func (t *Tactician) begin(c *rules.Creature, own bool) bool {
	t.muster()
	t.who = t.fighter(c)
	if t.who == nil {
		return false
	}
	t.temper, t.board = t.Tempers[t.who.kind.side], t.Game.BoardOf(c)
	if t.who.kind.mindless {
		t.temper = Careless
	}
	t.own, t.struck, t.swung, t.rooted, t.unplaced, t.stale = own, false, false, !own, false, true
	t.zones = nil
	t.focus, t.played, t.found, t.spent = nil, t.played[:0], 0, combat.Turn{}
	for i := range t.fighters {
		t.fighters[i].beyond = 0
	}
	return true
}

// TakeTurn plays the turn of a creature whose turn it is, or its lair's. It does not pass the turn on.
func (t *Tactician) TakeTurn(c *rules.Creature) {
	if !t.begin(c, !t.encounter.InLair) {
		return
	}
	if !t.own {
		t.takeBest(t.Game.AppendOptions(t.options[:0], c))
		return
	}
	if c.HP == 0 || c.Prone || c.StaggerDamage > 0 {
		t.getUp(c)
	}
	if c.HP == 0 || len(c.Effects) > 0 && (t.Game.Flight(c) != nil || t.Game.Book.Idle(c) != "") {
		return
	}
	t.turnHybrid(c)
	for range maxPlays {
		if !t.playNext() {
			break
		}
	}
	if t.board != nil && t.Game.CanAct(c) {
		t.finish()
	}
}

// playNext does the next thing that is worth doing, and reports whether there may be more.
func (t *Tactician) playNext() bool {
	c := t.who.Creature
	t.spent = t.Game.Economy(c).Turn
	if t.actionGone() && !t.who.kind.hasExtras || !t.Game.CanAct(c) {
		return false
	}
	t.options = t.Game.AppendTimely(t.options[:0], c, t.worthPricing())
	if len(t.options) == 0 && t.actionGone() {
		return false
	}
	if !t.look() {
		t.seekHiders()
		return false
	}
	if best := t.choose(); best.power != nil {
		t.carryOut(&best)
		return true
	}
	return !t.actionGone() && t.improvise()
}

// worthPricing leaves out the spells that would end the creature's concentration, since it never casts them.
func (t *turn) worthPricing() []*rules.Known {
	if t.who.Effect(rules.Concentrating) != nil {
		return t.who.kind.whileConcentrating
	}
	return t.who.kind.knowns
}

func (t *turn) actionGone() bool {
	return t.spent.Actions > 0 && t.spent.Swings == 0 && t.spent.Held == ""
}

// TakeLegendary plays one legendary action, if any is worth taking.
func (t *Tactician) TakeLegendary(c *rules.Creature) {
	if !t.begin(c, false) || t.Game.Book.Idle(c) != "" {
		return
	}
	if !t.encounter.IsTurnOf(c.ID) {
		t.takeBest(t.Game.AppendOptions(t.options[:0], c))
		return
	}
	isOther := func(o combat.Option) bool { return o.Time != rules.Legendary }
	t.takeBest(slices.DeleteFunc(t.Game.OutOfTurn(c), isOther))
}

// takeBest plays the one option that gives most for what it costs.
func (t *Tactician) takeBest(options []combat.Option) {
	t.options = options
	if len(options) == 0 || !t.look() {
		return
	}
	var best plan
	for i := range options {
		if p := t.weigh(&options[i], 0); p.power != nil && !options[i].Late {
			p.value /= float64(max(1, p.power.known.Points))
			best.prefer(&p)
		}
	}
	if best.power != nil {
		t.carryOut(&best)
	}
}

// getUp makes a death save if one is due, and stands. With no map to move on, one that is reeling spends its movement
// on recovering.
func (t *Tactician) getUp(c *rules.Creature) {
	if c.Life() == rules.Dying && !c.Seat.DeathSaved {
		t.try("", &combat.DeathSave{Who: c.ID})
	}
	if !t.Game.CanAct(c) || slices.Contains(c.Seat.Forfeited, rules.MoveForfeit) || t.Game.Book.Idle(c) != "" {
		return
	}
	if t.board != nil && c.Prone && t.reeling() && t.Game.Book.Stagger(c) == 0 {
		t.recover(rules.BonusForfeit)
	}
	switch {
	case c.Prone && t.Game.CanStand(c) == nil:
		t.try("", &combat.Stand{Who: c.ID})
	case t.board == nil && t.reeling():
		t.recover(rules.MoveForfeit)
	}
}

// reeling reports whether the creature has lost half its stagger points, or more.
func (t *Tactician) reeling() bool {
	c, book := t.who.Creature, t.Game.Book
	return c.StaggerDamage > 0 && book.Uses(rules.Stagger) && c.StaggerDamage >= book.Stagger(c)
}

func (t *Tactician) recover(forfeit rules.Forfeit) {
	spent := forfeit == rules.BonusForfeit && t.Game.Economy(t.who.Creature).Turn.Bonus
	if !spent && !slices.Contains(t.who.Seat.Forfeited, forfeit) {
		t.try("", &combat.Recover{Who: t.who.ID, Forfeit: forfeit})
	}
}

// try plays an action, and reports whether the game took it.
func (t *Tactician) try(name string, a combat.Action) bool {
	t.stale = true
	if !t.Spend(0) {
		return false
	}
	err := t.Do(a)
	if err != nil && name != "" {
		t.Refused[name] = true
	}
	return err == nil
}

// takeAction takes one of the actions that everyone has, if the book has it.
func (t *Tactician) takeAction(name string) bool {
	t.use = combat.Use{Who: t.who.ID, Name: name}
	return t.Game.Known(t.who.Creature, name, false, false) != nil && t.try(name, &t.use)
}

// improvise is for one that has its action and nothing to use it on. It reports whether that may have changed.
func (t *Tactician) improvise() bool {
	c := t.who.Creature
	fresh := t.spent.Actions <= 0
	switch {
	case fresh && len(c.Effects) > 0 && combat.Hold(c) != nil:
		return t.takeAction(escape)
	case t.board == nil:
		return false
	case t.advance(false):
		return true
	case fresh && t.Game.MayDash(c) && t.advance(true):
		return true
	case fresh && t.temper != Careless && t.danger(t.who.box, nil) > 0:
		return t.takeAction(dodge)
	}
	return false
}

// seekHiders is for one that knows of no foe.
func (t *Tactician) seekHiders() {
	hides := func(c fighter) bool {
		return c.HP > 0 && !c.Hidden && !combat.Allied(c.Creature, t.who.Creature) && c.Has(rules.Hiding)
	}
	if t.spent.Actions <= 0 && t.who.HP > 0 && slices.ContainsFunc(t.fighters, hides) {
		t.takeAction(search)
	}
}

// plan is an option with what it should be worth. One with no power is nothing.
type plan struct {
	option *combat.Option
	power  *power
	slot   int
	value  float64
	// target is whom it is first for, if anyone. placed is where its area goes, if it has one and there is a map.
	target *fighter
	placed placing
}

func (p *plan) prefer(other *plan) {
	if other.value > p.value {
		*p = *other
	}
}

// shortlist is the best plan for one part of a turn, and the best that takes no levelled spell.
type shortlist struct{ best, plain plan }

func (s *shortlist) consider(p *plan) {
	s.best.prefer(p)
	if !p.levelled() {
		s.plain.prefer(p)
	}
}

func (p *plan) levelled() bool { return p.power != nil && isLevelled(p.option) }

func isLevelled(o *combat.Option) bool {
	return o.Kind == combat.ToCast && !o.Again && o.Known.LowestSlot() > 0
}

// choose returns what to do next. What is free comes first, and a bonus action before the action unless it only deals
// damage.
func (t *Tactician) choose() plan {
	var free, bonus, action shortlist
	weigh := func(option *combat.Option) {
		list := &action
		switch {
		case t.spent.Levelled && isLevelled(option):
			return
		case option.Time == rules.Free:
			list = &free
		case option.Time == rules.BonusAction:
			list = &bonus
		}
		if p := t.weigh(option, list.best.value); p.power != nil {
			list.consider(&p)
		}
	}
	// An area is slow to place, and need not be if it could not beat the rest.
	anyArea := false
	for i := range t.options {
		if t.isPlaced(&t.options[i]) {
			anyArea = true
		} else {
			weigh(&t.options[i])
		}
	}
	for i := len(t.options) - 1; anyArea && i >= 0; i-- {
		if t.isPlaced(&t.options[i]) {
			weigh(&t.options[i])
		}
	}
	if t.ratherRun(&action.best) {
		action = shortlist{}
	}
	return order(&free, &bonus, &action)
}

func (t *turn) isPlaced(o *combat.Option) bool {
	return t.board != nil && o.Known != nil && !o.Known.Area.IsZero()
}

// order returns the plan that comes first.
func order(free, bonus, action *shortlist) plan {
	first, second := &action.best, &bonus.best
	if first.levelled() && second.levelled() {
		if first.value+bonus.plain.value >= second.value+action.plain.value {
			second = &bonus.plain
		} else {
			first = &action.plain
		}
	}
	timely := func(p *plan) bool {
		attacks := first.power != nil && first.power.harms
		return p.power != nil && (!p.power.fleeting || p.power.surges || attacks &&
			(!first.power.shot || p.power.counted))
	}
	switch {
	case timely(&free.best):
		return free.best
	case timely(second) && (first.power == nil || !second.power.harms):
		return *second
	}
	return *first
}

func (t *Tactician) carryOut(p *plan) {
	if p.power.armed == nil {
		t.useFeature(p)
		return
	}
	skip, times := p.option.Skip, t.swings(p.option)
	if !t.close(p) || t.open(p.power.armed) && (p.target.HP == 0 || !t.Game.CanAct(t.who.Creature)) {
		return
	}
	t.struck, t.swung = true, t.swung || p.power.atHand()
	t.attack = combat.Attack{Attacker: t.who.ID, Target: p.target.ID, With: p.power.name, Skip: skip, Times: times}
	if !t.try(p.power.name, &t.attack) {
		t.played = append(t.played, p.power)
	}
}

// open uses what a Multiattack may begin with, once in a fight, and reports whether it did.
func (t *Tactician) open(armed *rules.Armed) bool {
	if len(armed.Opens) == 0 || t.who.opened {
		return false
	}
	defer t.standStill()()
	for i := range t.options {
		if option := &t.options[i]; option.Known != nil && slices.Contains(armed.Opens, option.Known.Name) && t.look() {
			if p := t.weigh(option, 0); p.power != nil {
				t.who.opened = true
				t.useFeature(&p)
			}
		}
	}
	return t.who.opened
}

// swings returns how many times an attack is made in what is left of the action.
func (t *Tactician) swings(option *combat.Option) int {
	switch {
	case option.Time != rules.OneAttack:
		return 1
	case t.spent.Swings > 0:
		return t.spent.Swings
	case len(t.who.Effects) == 0 && (t.who.kind.swings == 1 || !option.Armed.Strikes[0].Ranged):
		return t.who.kind.swings
	}
	return max(1, t.Game.SwingsLeft(t.who.Creature, option.Armed))
}

func (t *Tactician) useFeature(p *plan) {
	m := p.power
	t.casting = p.levelled()
	arrived := t.close(p)
	t.casting = false
	if !arrived {
		return
	}
	t.use = combat.Use{Who: t.who.ID, Name: m.name, Spell: p.option.Kind == combat.ToCast, Free: p.option.Paid}
	t.use.Approach = m.again && m.known.Spirit.Strikes() // which moves the spirit alone
	if p.slot > p.option.Slot && !m.again {
		t.use.Slot = p.slot
	}
	t.played = append(t.played, m)
	if p.placed.set {
		t.use.At = p.placed.spot()
	} else if !t.nameTargets(p) {
		return
	}
	if p.target != nil && !m.again {
		o := t.appraisal(m, p.slot, t.who.kind, p.target.kind)
		t.use.Choice = m.choices[o.choice]
		if m.atWill && o.damage == 0 {
			t.who.hindered, t.who.hinderedIn = m, t.encounter.Round
		}
	}
	if m.further != nil && m.harms {
		t.played = append(t.played, m.further)
	}
	t.struck = t.struck || m.aim == atFoes
	t.try(m.name, &t.use)
}

// nameTargets picks them afresh from where the user has come to stand, and reports whether there are any.
func (t *Tactician) nameTargets(p *plan) bool {
	m := p.power
	if m.surges {
		return true
	}
	defer t.standStill()()
	if !t.look() {
		return false
	}
	t.value(m, p.slot)
	if len(t.ranked) == 0 {
		return false
	}
	p.target, t.targets = t.ranked[0].fighter, t.targets[:0]
	if m.aim != atSelf {
		for _, c := range t.ranked {
			t.targets = append(t.targets, c.ID)
		}
		t.use.Targets = t.targets
	}
	if m.takesAmount {
		t.use.Points = max(1, min(t.points(m), p.target.Maximum()-p.target.HP))
	}
	return true
}

// turnHybrid has a lycanthrope take the form in which it has all its attacks, if that costs only a bonus action.
func (t *Tactician) turnHybrid(c *rules.Creature) {
	for _, f := range c.Traits {
		if f.Time == rules.BonusAction && c.TrueForm == nil && slices.Contains(f.Choices, "hybrid") {
			t.use = combat.Use{Who: c.ID, Name: f.Name, Choice: "hybrid"}
			t.try(f.Name, &t.use)
		}
	}
}
