package combat

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Use casts a spell or uses a feature.
type Use struct {
	Who rules.ID `json:"who"`
	// Name is the spell or the feature, spelled as the book or the sheet has it.
	Name  string `json:"name"`
	Spell bool   `json:"spell,omitzero"`
	// Targets may be empty for something that its user can be the target of.
	Targets []rules.ID `json:"targets,omitempty"`
	// Slot is the level to cast at, or 0 for the lowest left that serves.
	Slot int `json:"slot,omitzero"`
	// Points is how many to spend, where the feature asks.
	Points int    `json:"points,omitzero"`
	Choice string `json:"choice,omitzero"`
	// Form is the creature to turn into or to summon, where the feature asks. Summons is how many, if not all that may
	// come.
	Form    *rules.Creature `json:"form,omitzero"`
	Summons int             `json:"summons,omitzero"`
	Mode    rules.Mode      `json:"mode,omitzero"`
	Roll    int             `json:"roll,omitzero"`
	// Forms has one for each target, where they differ. Form is then the first.
	Forms []*rules.Creature `json:"forms,omitempty"`
	// Switches are on against all its targets, and Against has those of single ones.
	Switches Switches  `json:"switches,omitzero"`
	Against  []Against `json:"against,omitempty"`
	// Free spends nothing.
	Free bool `json:"free,omitzero"`
	// Anyway uses it on targets that are not what it asks for, or are out of range.
	Anyway bool `json:"anyway,omitzero"`
	// At is where its area goes, on a map. It works on those that it catches, unless Targets names others.
	At Spot `json:"at,omitzero"`
	// Approach has the user move first, if it must and can.
	Approach bool `json:"approach,omitzero"`
}

// offHandAttack may be made by anyone, though in 2014 it is listed only for those who have it on their sheets.
const offHandAttack = "Off-Hand Attack"

// Known returns a spell or a feature as a creature would use it, or nil. A borrowed feature need not be the creature's.
// The name of a choice stands for what the creature chose.
func (g *Game) Known(c *rules.Creature, name string, spell, borrowed bool) *rules.Known {
	if spell {
		return g.Book.Spell(c, name)
	}
	kit := g.Book.Kit(c)
	if known := kit.Known(name); known != nil {
		return cmp.Or(kit.Picked(known.Feature), known)
	}
	f := g.Book.Entry(c, name)
	if picked := kit.Picked(f); picked != nil {
		return picked
	}
	if f != nil && (f.Everyone || f.IsSpell() || borrowed || f.Name == offHandAttack) {
		return g.Book.Know(c, f)
	}
	return nil
}

func (a *Use) do(g *Game) error {
	user := g.need(a.Who)
	known := a.atWill(g, user, g.Known(user, a.Name, a.Spell, a.Free))
	if err := a.checkUsable(g, user, known); err != nil {
		return err
	}
	if known.Stores > 0 {
		return g.store(a, user, known)
	}
	return a.play(g, user, known)
}

// play makes the use, of an entry that its user can use.
func (a *Use) play(g *Game, user *rules.Creature, known *rules.Known) error {
	switch {
	case known.Toggle && a.Form == nil && user.Under(known.Name) != nil:
		g.tell(&Used{On: On{user}, Known: known, Again: true})
		g.takeTime(user, cmp.Or(known.Dismiss, rules.Free))
		g.end(user, Removed, named(known.Name))
		return nil
	case a.Form == nil && !known.IsSpell() && g.outline(known.Feature).shapes: // a spell may leave that to the table
		if known.Choices != nil {
			return refusal.Newf("%s needs a form. For `choice` it takes %s.", known.Name, names.Or(known.Choices))
		}
		return refusal.Newf("%s needs a creature to turn into. Name one from the bestiary, like `choice:Wolf`.",
			known.Name)
	}
	known, a = known.AsCast(), g.takeUpChosen(user, known, a.withinZone(g, user, known))
	if known.Enchants() {
		known = g.withWeapons(known, a)
	}
	used := g.uses.hold(Used{On: On{user}, Known: known, Free: a.Free})
	scale, price, err := g.prepare(a, used)
	if err != nil {
		return err
	}
	if used.Again {
		known = known.AsLent()
		used.Known = known
	}
	f := a.frame(g, used, scale, price)
	result, err := g.aimUse(a, used, f)
	if err != nil {
		return err
	}
	if result.stopped {
		return nil
	}
	used.Targets = result.targets
	g.tell(used)
	g.cover(f, known, result)
	g.forgetProofs(used)
	if !a.Anyway {
		if err := g.checkTargets(used, f); err != nil {
			return err
		}
	}
	if result.area != nil && len(a.Targets) == 0 {
		defer func() { used.Targets = knownTo(user, used.Targets) }()
	}
	if g.delayed(f, used) {
		return nil
	}
	slots, pact := user.SlotsUsed, user.PactUsed
	used.takes = g.timeOf(user, known)
	g.payFor(used, price)
	g.noteMagic(used)
	defer func() {
		if used.Refunded {
			user.SlotsUsed, user.PactUsed = slots, pact
			g.forgetOnce(user, aSpellSlot)
		}
	}()
	g.warnIfTooSoon(used)
	defer g.endOnMeddling(used)
	if used.Again {
		g.useAgain(f, used)
		return nil
	}
	return g.useAfresh(f, used)
}

// frame returns the frame in which the use's steps are done.
func (a *Use) frame(g *Game, used *Used, scale rules.Scale, price payment) *frame {
	f := g.frames.hold(g.frameOf(used.Who, used.Known, scale))
	f.values.Slot, f.values.Spent, f.mode, f.typed, f.form = used.Slot, used.Points, a.Mode, a.Roll, a.Form
	if a.Form != nil {
		f.values.Form = a.Form.MaxHP
	}
	f.switches, f.against, f.summons, f.pointed = a.Switches, a.Against, a.Summons, !a.At.IsZero()
	f.again = used.Again
	f.facts = f.facts.With(used.Again || used.IsSpell() && !price.slot && !a.Free, rules.Slotless)
	return f
}

// checkUsable refuses what a creature lacks, for which known is nil, and what nobody uses as an action.
func (a *Use) checkUsable(g *Game, user *rules.Creature, known *rules.Known) error {
	switch {
	case known == nil && g.Book.Item(a.Name) != nil:
		return refusal.NoItem.Newf("%s does not carry %s, or does not wear it.", user.Name, a.Name)
	case known == nil:
		return refusal.UnknownFeature.Newf("%s does not have %s.", user.Name, a.Name)
	case !known.Usable() && known.Pick != nil:
		return refusal.Newf("%s is a choice between %s. Add yours to the sheet, and use that by its name.",
			known.Name, names.Or(known.Pick))
	case !known.Usable() && user.Casting.PaidBy(known.Name) != nil:
		return refusal.Newf("%s pays for a spell. Cast %s.", known.Name, names.Or(user.Casting.PaidBy(known.Name)))
	case !known.Usable() && g.spenders(user, known.Name) != nil:
		spenders := names.Or(g.spenders(user, known.Name))
		return refusal.Passive.Newf("%s is what %s takes. Use that.", known.Name, spenders)
	case !known.Usable() && slices.Contains(user.Traits, known.Feature) && known.IsOnlyWords():
		return refusal.Passive.Newf("%s is left to the table: the bot does not play it.", known.Name)
	case !known.Usable():
		return refusal.Passive.Newf("%s works by itself, so there is nothing to use.", known.Name)
	case known.AnswersOnly():
		return refusal.NeedsRoll.Newf("%s answers a roll that has been made.", known.Name)
	}
	return nil
}

// checkTargets refuses a form or targets that the entry's text excludes, and drops those whom an area passes over.
func (g *Game) checkTargets(used *Used, f *frame) (err error) {
	if err := cmp.Or(g.checkForm(used, f), g.checkTwin(used, f), g.checkSculpted(used, f),
		g.checkMetamagic(used), g.checkSurge(used), g.checkInitiative(used), g.checkMagic(used)); err != nil {
		return err
	}
	if g.aimsBlind(used.Who, used.Known, used.Again) {
		return refusal.Newf("%s goes to a place that %s can see, and it can see none. %s", used.Name, used.Who.Name,
			ErrUnfit)
	}
	used.Targets, err = g.eligible(used.Who, used.Known, used.Choice, used.Targets)
	return err
}

// spendTurn takes out of its user's turn what a use needs.
func (g *Game) spendTurn(used *Used) {
	user, known, time := used.Who, used.Known, used.takes
	g.warnOfTurnLimit(user, time)
	g.warnOfTiming(used)
	if !used.Free && !g.goesOnGiving(user, known) {
		g.warnOfCost(user, known.Name, time)
	}
	g.noteSpell(user, known, time)
	if time == rules.Free && g.inHaste(user, known) {
		g.spendHaste(user)
	}
	g.takeTime(user, time)
	if time == rules.BonusAction && g.InFight(user) {
		g.editEconomy(user).Turn.BonusOn = known.Name
	}
	if known.Again != nil && known.Again.AtOnce && len(used.Targets) > 0 {
		g.takeTime(user, known.Again.Time)
	}
	if econ := g.editEconomy(user); econ != nil && known.IsSpell() && used.Slot > 0 {
		econ.Turn.Levelled = true
	}
}

// useAfresh does a use that has been paid for, unless it is countered.
func (g *Game) useAfresh(f *frame, used *Used) error {
	user, known := used.Who, used.Known
	fullest := g.applyMetamagic(f, known)
	g.heighten(f, used)
	overt := g.Book.Quality(user, rules.Imperceptible, f.occasion(nil)) == ""
	casting := g.endedByCasting(user, known, used.Targets)
	aims := rules.Aims(known.Do) // an unseen caster is still unseen for the spell's attack
	if !aims {
		g.endOn(user, casting)
	}
	g.spendTurn(used)
	if known.IsSpell() && (g.misreads(f, used) || overt && (g.countered(used) || g.fumbled(f, used))) {
		return nil
	}
	if g.stopsAtWill(used) {
		return nil
	}
	told := len(g.events)
	g.activate(f, known.Feature, used.Targets)
	if len(g.events) == told {
		g.tellIdle(used)
	}
	if aims {
		g.endOn(user, casting)
	}
	g.afterContact(f, used)
	if fullest != "" {
		g.end(user, UsedUp, named(fullest))
		g.fire(moment{when: rules.Maximised, who: user, occasion: f.occasion(nil)})
	}
	if known.OnlyRegains() && len(Find[*Regained](g.events)) == 0 {
		return refusal.Newf("%s would bring nothing back: none of that is spent, or all must be first. "+
			"Nothing was used.", known.Name)
	}
	if known.Again != nil && known.Do != nil && used.Targets != nil {
		g.countUse(used)
	}
	g.afterUse(f, used)
	return nil
}

// tellIdle says that a spell which has come to nothing had nothing to work on. A summon's going is told later.
func (g *Game) tellIdle(used *Used) {
	c := first(used.Targets)
	if used.IsSpell() && used.Do != nil && c != nil && !slices.Contains(g.leaving, c) {
		g.tell(&Unaffected{On{c}, used.Name, "nothing for it to work on"})
	}
}

// endedByCasting returns what a use ends on its user. A spell that willing allies accept is not hostile.
func (g *Game) endedByCasting(user *rules.Creature, known *rules.Known, targets []*rules.Creature) rules.Endings {
	if !known.IsCast() {
		return 0
	}
	touched := targets
	for _, area := range Find[*AreaPlaced](g.events) { // a zone may act on those whom it covers only later
		if area.Who == user && area.Name == known.Name {
			touched = slices.Concat(touched, knownTo(user, area.Caught))
		}
	}
	atFoe := slices.ContainsFunc(touched, func(c *rules.Creature) bool { return c != nil && !Allied(user, c) })
	ends := rules.EndsOnCast
	if atFoe || len(targets) > 0 && known.Harmful() && !rules.Willing(known.Do) {
		ends |= rules.EndsOnHostileCast
	}
	if g.Book.Quality(user, rules.CastsSilently, rules.Occasion{Name: known.Name}) == "" {
		ends |= rules.EndsOnSpokenCast
	}
	return ends
}

// useAgain makes a further use of a lasting spell, whose effects last for what is left of it.
func (g *Game) useAgain(f *frame, used *Used) {
	user, marker := used.Who, againMarker(used.Who, used.Name)
	stands := used.Zone != nil && marker.Choice == used.Choice // what a zone holds is freed only by a change
	marker.Choice = used.Choice
	for _, c := range used.Targets { // it need wait for those no longer
		marker.On = without(marker.On, c.ID)
	}
	if zone := used.Feature.Zone; zone != nil && zone.Armed > 0 && marker.Rounds <= 0 {
		g.time(marker, Timing{Rounds: int(zone.Armed)}, user, user)
	}
	was := marker.Zone
	time := g.moveZone(f, used.Feature, marker)
	f.rounds, f.held, f.facts = marker.Rounds, marker.Held, f.facts.With(marker.Dealt, rules.Repeated)
	f.values.Rounds = g.turnsEnded(user, used.LastsAt(used.Slot), marker)
	g.warnOfTiming(used)
	g.takeTime(user, time)
	if time == rules.Free && (f.destination != nil || was != nil && was.At != marker.Zone.At) {
		g.onceATurn(user, used.Name)
	}
	if kept := user.Effect(rules.Concentrating); kept != nil && f.held && used.Known.Again.Moves && !stands {
		for _, id := range kept.On {
			if c := g.Creature(id); c != nil {
				g.end(c, Replaced, func(e *rules.Effect) bool {
					return e.Name == used.Name && e.Source == user.ID && !e.Again && !used.renews(c, e)
				})
			}
		}
	}
	g.carryHeld(f, used.Feature, was)
	g.clearZones(f, used.Feature)
	targets := g.reached(f, used.Feature, g.unmet(user, used.Feature, used.Targets))
	g.doAsChosen(f, used.Feature, used.AgainSteps(), targets)
	g.acted(user, time, "")
	g.countUse(used)
}

// renews reports whether a further use puts an effect's conditions back on a creature with no roll, and so keeps them.
// One that is about to run out is kept too, whatever the roll.
func (used *Used) renews(c *rules.Creature, e *rules.Effect) bool {
	if e.Last && slices.Contains(used.Targets, c) {
		return true
	}
	return slices.Contains(used.Targets, c) && slices.ContainsFunc(used.AgainSteps(), func(s rules.Step) bool {
		return s.Effect() != nil && e.Imposes != "" && s.Effect().Condition == e.Imposes && s.Choice == used.Choice
	})
}

// countUse ends a lasting spell with its last use, or the last of its damage, if it has only so much.
func (g *Game) countUse(used *Used) {
	user, name, spent, since := used.Who, used.Name, 1, max(0, slices.Index(g.events, Event(used)))
	if used.Known.Again.Deals > 0 {
		spent = dealtWith(g.events[since:], user, name)
	}
	g.noteDealt(user, name, since)
	g.dwindle(user, name, spent)
}

// dwindle takes some off the uses or the damage that a lasting spell has left.
func (g *Game) dwindle(user *rules.Creature, name string, spent int) {
	switch marker := againMarker(user, name); {
	case marker == nil || marker.Charges == 0 || spent == 0:
	case marker.Charges <= spent:
		g.end(user, UsedUp, func(e *rules.Effect) bool { return e.Again && e.Name == name })
	default:
		marker.Charges -= spent
		g.tell(&ChargeLost{On{user}, name, marker.Charges})
	}
}

// prepare settles the slot, the points and the choice of a use, and what it costs.
func (g *Game) prepare(a *Use, used *Used) (scale rules.Scale, price payment, err error) {
	user, known := used.Who, used.Known
	choice, err := pickChoice(known, a)
	if err != nil {
		return scale, price, err
	}
	marker := againMarker(user, known.Name)
	anotherZone := known.Zone != nil && known.Zone.Moves == 0 && !a.At.IsZero() && user.Seat.At != nil
	if marker != nil && known.Zone != nil && !known.IsSpell() && choice != "" && choice != marker.Scale.Choice {
		anotherZone = true // a feature's zone keeps its choice, so another is a new use
	}
	if g.resumes(user, known) && !anotherZone && (a.Slot == 0 || known.IsSpell() && a.Slot <= marker.Level) {
		scale, used.Again = marker.Scale, true
		if known.LowestSlot() > 0 {
			used.Slot = marker.Level
		}
	} else {
		price, err = g.priceOf(a, used, choice)
		if err != nil {
			return scale, price, err
		}
		scale, used.Slot, used.Points = g.Book.ScaleAt(user, known, price.level), price.level, price.points
	}
	scale.Choice = g.settleChoice(a, used, choice, scale.Choice)
	used.Choice = scale.Choice
	return scale, price, checkLevel(known, scale)
}

// settleChoice returns a use's choice, from the one that it names and the one that it had before. Either may be "".
func (g *Game) settleChoice(a *Use, used *Used, choice, before string) string {
	switch known := used.Known; {
	case len(known.Choices) == 0, used.Again && known.IsLent(), !used.Again && known.Again.Commands():
	case used.Again && known.Zone != nil && known.Areas != nil && !hasOwnStep(known.Do, choice): // it keeps its shape
	case used.Again && known.Again.AfterDrop: // it is moved as it is
	case used.Again && known.Again.Advances:
		return cmp.Or(choice, known.ChoiceAfter(before))
	case used.Again && known.Again.Do != nil:
		return cmp.Or(choice, g.likelyChoice(known.Feature, known.Again.Do, a))
	default:
		return cmp.Or(choice, before, g.likelyChoice(known.Feature, known.Do, a))
	}
	return before
}

func hasOwnStep(steps []rules.Step, choice string) bool {
	return choice != "" && slices.ContainsFunc(steps, func(s rules.Step) bool { return s.Choice == choice })
}

// checkLevel refuses a feature's choice whose steps all come at a higher level.
func checkLevel(known *rules.Known, scale rules.Scale) error {
	from := 0
	for i := range known.Do {
		s := &known.Do[i]
		if !s.IsFor(scale.Choice) {
			continue
		}
		if s.From <= scale.Level {
			return nil
		}
		from = s.From
	}
	if from == 0 || scale.Choice == "" || known.LowestSlot() > 0 {
		return nil
	}
	return refusal.Newf("%s offers %s from level %d. Change `choice`.", known.Name, scale.Choice, from)
}

// priceOf is the price of a fresh use. For a spell from an item, the points that it names are charges.
func (g *Game) priceOf(a *Use, used *Used, choice string) (payment, error) {
	if used.Charged == nil {
		return g.price(used.Who, used.Choosing(choice), a.Slot, a.Points, a.Free)
	}
	level, err := chargedLevel(used.Known, a.Slot, a.Points)
	if err := cmp.Or(g.checkReader(used), err); err != nil {
		return payment{}, err
	}
	return g.price(used.Who, used.Known, level, 0, a.Free)
}

// pickChoice returns the choice that a use names, or "" if it names none.
func pickChoice(known *rules.Known, a *Use) (string, error) {
	switch {
	case a.Form != nil && known.Summons():
		return a.Form.Name, nil
	case a.Form != nil && known.Choices != nil:
		isForm := func(choice string) bool { return names.Same(known.FormNamed(choice), a.Form.Name) }
		if i := slices.IndexFunc(known.Choices, isForm); i >= 0 {
			return known.Choices[i], nil
		}
		return "", nil
	case a.Choice == "" || a.Form != nil:
		return "", nil
	case known.ChoiceEach && strings.Contains(a.Choice, ","): // dealChoices reads those
		return "", nil
	case slices.Contains(known.Choices, rules.Word(a.Choice)): // in either spelling
		return rules.Word(a.Choice), nil
	case len(known.Choices) == 0:
		return "", refusal.Newf("%s offers no choice. Leave `choice` out.", known.Name)
	}
	i, err := names.Pick("choice", a.Choice, known.Choices)
	if err != nil {
		lacks := func(choice string) bool { return !strings.Contains(names.Fold(choice), names.Fold(a.Choice)) }
		if holding := slices.DeleteFunc(slices.Clone(known.Choices), lacks); len(holding) == 1 {
			return holding[0], nil
		}
		return "", err
	}
	return known.Choices[i], nil
}

// likelyChoice prefers one that would end something on the first target or give it back a slot, and for a spell then
// one that harms a foe or spares a friend.
func (g *Game) likelyChoice(feature *rules.Feature, steps []rules.Step, a *Use) string {
	user := g.need(a.Who)
	if move := feature.Teleport(feature.Choices[0]); move != nil && (!move.Blocked.IsZero() || !a.At.IsZero()) {
		return feature.Choices[0] // its harm is a mishap, which nobody means for a companion of another side
	}
	if feature.Only != nil && feature.Only.Under != "" { // it follows on from that
		if e := user.Under(feature.Only.Under); e != nil && slices.Contains(feature.Choices, e.Choice) {
			return e.Choice
		}
	}
	c := user
	if len(a.Targets) > 0 {
		c = g.need(a.Targets[0])
	}
	for i := range steps {
		if steps[i].Choice != "" && refillsSlot(c, &steps[i]) {
			return steps[i].Choice
		}
		end, ends := steps[i].Verb.(*rules.EndVerb)
		if !ends {
			continue
		}
		for _, name := range end.End {
			has := func(e rules.Effect) bool { return g.curedBy(name)(&e) }
			if steps[i].Choice != "" && slices.ContainsFunc(c.Effects, has) {
				return steps[i].Choice
			}
		}
	}
	suits := func(choice string) bool {
		return (feature.IsSpell() || feature.Magical) && rules.HarmsWith(steps, choice) != Allied(user, c)
	}
	return feature.Choices[max(0, slices.IndexFunc(feature.Choices, suits))]
}

func againMarker(c *rules.Creature, name string) *rules.Effect {
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Again && e.Name == name {
			return e
		}
	}
	return nil
}

// mostTargets returns how many creatures this use may name.
func (g *Game) mostTargets(used *Used, f *frame) int {
	most := used.MostTargets(&f.values)
	counted := slices.IndexFunc(used.Do, func(s rules.Step) bool {
		return s.Choice != "" && s.Choice == used.Choice && s.Blows() != nil && !s.Times().IsZero()
	})
	switch {
	case counted >= 0: // one choice of several may have fewer targets than the rest
		return max(1, used.Do[counted].Times().Number(&f.values))
	case used.Spreads():
		return rules.MaxTargets
	case used.Again:
		return max(most, rules.MostBlows(used.AgainSteps(), &f.values))
	case most == 1 && used.IsSpell() && g.Book.Quality(used.Who, rules.TwinsSpells, f.occasion(nil)) != "":
		return 2
	}
	return most
}

// aimUse settles whom a use is on.
func (g *Game) aimUse(a *Use, used *Used, f *frame) (result aimed, err error) {
	if g.outline(used.Feature).summons {
		return g.aimSummons(a, used, f)
	}
	if err := a.dealChoices(used, f); err != nil {
		return result, err
	}
	result.targets = g.needAll(a.Targets)
	if used.Who.Seat.At != nil || !a.At.IsZero() {
		result, err = g.takeAim(g.aimOf(a, used, f))
	}
	if len(result.targets) == 0 && used.IsForAllHeld() {
		result.targets = g.gripped(used.Who, nil)
	}
	if used.Who.Seat.At != nil {
		f.moved = used.OpeningMove()
	}
	if err != nil || result.stopped {
		return result, err
	}
	if result.area != nil && len(a.Targets) == 0 || result.short {
		if used.Zone.Waits() && used.Zone.Do != nil { // its choices are for the steps that it does not do
			used.Choice = ""
		}
		return result, nil
	}
	if used.CoversUser() && !used.Again && !slices.Contains(result.targets, used.Who) {
		result.targets = append(result.targets, used.Who)
	}
	result.targets, err = g.targetsOf(result.targets, used, f)
	return result, err
}

func (g *Game) aimOf(a *Use, used *Used, f *frame) aim {
	known := used.Known
	if used.Again && known.Again.Do != nil && known.Zone == nil { // it goes as far as its own steps do
		again := *known.Feature
		again.Do = known.Again.Do
		if known.Again.Commands() {
			again.Area = rules.Area{}
		}
		known = &rules.Known{Feature: &again, Scale: known.Scale}
	}
	pointed := aim{
		Extent: g.Extent(used.Who, known, used.Choice, used.Slot), user: used.Who, known: known, at: a.At,
		named: g.needAll(a.Targets), most: mostCaught(known, &f.values), approach: a.Approach, anyway: a.Anyway,
		teleport: known.Teleport(used.Choice),
	}
	if pointed.breaks() {
		pointed.Area = panel
	}
	if b := g.BoardOf(used.Who); b != nil && used.Again {
		pointed.resume(b, 0)
		if pointed.lies != nil && known.Zone.When&rules.OnRamming != 0 && a.At.IsZero() && len(a.Targets) == 1 {
			pointed.at, pointed.named = Spot{Creature: a.Targets[0]}, nil
		}
	}
	return pointed
}

// targetsOf checks the targets that were named. With none, it may be the user.
func (g *Game) targetsOf(named []*rules.Creature, used *Used, f *frame) ([]*rules.Creature, error) {
	known, most := used.Known, g.mostTargets(used, f)
	steps := known.Do
	if used.Again {
		steps = known.AgainSteps()
	}
	harmful := known.Hostile || rules.HarmsWith(steps, used.Choice)
	switch {
	case known.Targets.Self && !harmful && len(without(named, used.Who)) > 0:
		return nil, refusal.Newf("%s works on its user alone. Leave `targets` out, and say who uses it in `who`.",
			known.Name)
	case known.Targets.Other && (len(named) == 0 || slices.Contains(named, used.Who)):
		return nil, refusal.Newf("%s is for another creature. Name it in `targets`.", known.Name)
	case len(named) > most:
		grows := used.Slot > 0 && known.MostTargets(&rules.Values{Scale: known.At(rules.MaxSlot), Of: used.Who}) > most
		if grows {
			return nil, refusal.Newf("%s takes %d at most at level %d, and that is %d targets. Name fewer, or raise "+
				"`level`.",
				known.Name, most, used.Slot, len(named))
		}
		return nil, refusal.Newf("%s takes %d at most, and that is %d targets. Name fewer.", known.Name, most,
			len(named))
	case len(named) > 0:
		return named, nil
	case !used.Again && (known.Again != nil && (harmful && !rules.Willing(steps) || known.Again.Uses > 0) ||
		known.Lingers && harmful):
		return nil, nil // it may be set up before anyone is caught
	case !harmful || rules.Willing(steps):
		return []*rules.Creature{used.Who}, nil
	}
	return nil, refusal.Newf("Whom is %s for? Name them in `targets`.", known.Name)
}

func (g *Game) frameOf(user *rules.Creature, known *rules.Known, scale rules.Scale) frame {
	a := known.Activate(user, scale)
	f := frame{user: user, source: user, name: a.Name, values: a.Values, facts: a.Facts, traits: a.Traits}
	f.rounds = int(known.LastsAt(scale.Level))
	f.single = !known.Targets.Area
	if !known.Own {
		f.entry = known.Feature
	}
	return f
}

// activate does what a feature does once it is paid for: concentration, its steps and its reminder.
func (g *Game) activate(f *frame, feature *rules.Feature, targets []*rules.Creature) {
	user, outer := f.user, g.casting
	held := feature.HeldAt(f.values.Level) && !f.loose
	if held {
		g.concentrate(f)
		g.casting = user
	}
	marker := g.markerFor(f, feature)
	marked := marker.Again || feature.Lingers || marker.Zone != nil
	usedUp := marker.Charges == 1 && feature.Do != nil && len(targets) > 0
	if marked && !usedUp && !feature.IsLent() {
		g.afflict(user, user, marker, f.facts)
	}
	if g.awaits(f, feature, targets) {
		targets = nil
	}
	targets = g.reached(f, feature, g.unmet(user, feature, targets))
	f.reached = targets
	if feature.IsLent() {
		for _, c := range targets {
			g.afflict(c, user, marker, f.facts)
		}
	}
	g.clearZones(f, feature)
	g.doAsChosen(f, feature, feature.Do, targets)
	if b := g.BoardOf(user); marker.Zone != nil && b != nil {
		b.makeWay(user, feature.Name)
	}
	unseen := feature.Lasts != 0 && !marked && !g.outline(feature).leavesEffect
	if unseen { // nothing else would show it going on
		bearers := targets
		if feature.Harmful() {
			bearers = []*rules.Creature{user}
		}
		for _, c := range bearers {
			g.afflict(c, user, marker, f.facts)
		}
	}
	g.remind(user, feature)
	g.casting = outer
	if held {
		g.release(user)
	}
}

// markerFor returns the effect that would show a use going on, and takes off the one that it would replace.
func (g *Game) markerFor(f *frame, feature *rules.Feature) rules.Effect {
	user := f.user
	marker := rules.Effect{Name: feature.Name, Feature: true, Scale: f.values.Scale, Source: user.ID, Held: f.held}
	marker.Edition = feature.Edition
	marker.Again = feature.Again != nil
	if b := g.BoardOf(user); b != nil && feature.Zone != nil && !feature.Follows() &&
		b.marker(user, feature.Name) != nil {
		const text = "The map holds one of these for each caster. The table plays the earlier one from here on."
		g.tell(&Reminded{On: On{user}, Name: feature.Name, Text: text})
	}
	g.time(&marker, Timing{Rounds: max(0, f.rounds)}, user, user)
	if marker.Again {
		marker.Charges = cmp.Or(feature.Again.Uses, feature.Again.Deals)
		g.take(user, func(e *rules.Effect) bool { return e.Again && e.Name == marker.Name })
	}
	marker.Zone = g.zoneAt(f, feature)
	if marker.Zone != nil && feature.Zone != nil && feature.Zone.Until != "" {
		g.timeUntil(&marker, feature.Zone.Until, user, user)
	}
	if feature.Zone != nil && feature.Zone.Conscious {
		marker.Ends = rules.EndsIncapacitated
	}
	return marker
}

// remind tells the table what it must judge of a feature: more, where there is no map.
func (g *Game) remind(user *rules.Creature, feature *rules.Feature) {
	text := feature.Reminder
	if user.Seat.At == nil && feature.WithoutMap != "" {
		text = strings.TrimSpace(feature.WithoutMap + " " + text)
	}
	if text != "" {
		g.tell(&Reminded{On: On{user}, Name: feature.Name, Text: text})
	}
}

// concentrate has a frame's user concentrate on it, and on nothing else.
func (g *Game) concentrate(f *frame) {
	g.end(f.user, Replaced, isConcentration)
	kept := rules.Effect{Name: string(rules.Concentrating), Spell: f.name}
	if f.steady {
		kept.Own = &steadied
	}
	g.time(&kept, Timing{Rounds: max(0, f.rounds)}, f.user, f.user)
	g.place(f.user, kept)
	f.held = true
}

// answerSpell gives a spell's target its say, and returns the name of what turned the spell away, or "".
func (g *Game) answerSpell(f *frame, spell *rules.Feature, c *rules.Creature) string {
	if !g.hears(c, rules.Targeted) {
		return ""
	}
	var turned string
	o := f.occasion(f.user)
	damages := spell.AnyStep((*rules.Step).DealsDamage)
	hostile := spell.Harmful() && (damages || !Allied(f.user, c))
	o.Facts = o.With(hostile && !spell.Targets.Area && !rules.Aims(spell.Do), rules.Harmful).
		With(damages, rules.Damaging)
	g.fire(moment{when: rules.Targeted, who: c, occasion: o, turned: &turned})
	return turned
}

// reached returns the targets that a feature works on, once they have had their chance to answer it.
func (g *Game) reached(f *frame, feature *rules.Feature, targets []*rules.Creature) []*rules.Creature {
	all := targets
	for _, c := range all {
		var because string
		if c != f.user && feature.IsSpell() && f.moment == nil {
			because = cmp.Or(g.answerSpell(f, feature, c), g.Book.Blocker(c, feature.Name))
		} else if c != f.user && !feature.IsSpell() || c == f.user && feature.Do != nil && !feature.Targets.Self {
			because = g.Book.Blocker(c, feature.Name)
		}
		if len(c.Effects) > 0 && g.outline(feature).hurts {
			g.endOnHarm(c, f.user, f.name, rules.EndsOnMySideHarm)
		}
		if feature.IsSpell() && (feature.Do == nil || !g.undoesShell(&feature.Do[0], c)) {
			because = cmp.Or(because, g.spellProof(f, c), rules.Barred(feature.Do, c, f.values.Choice))
		}
		if !feature.Reaches(c) {
			because = string(cmp.Or(c.TypeTo(feature.IsSpell() || feature.Magical), rules.Humanoid))
		}
		if feature.SparesImmune != "" {
			if immune := feature.SparesImmune.Shared(g.Book.Immunities(c, f.occasion(f.user))); immune != "" {
				because = "cannot be " + strings.Replace(names.Or(immune.Names()), "exhaustion", "exhausted", 1)
			}
		}
		if because != "" {
			g.tell(&Unaffected{On{c}, feature.Name, because})
			targets, f.named = without(targets, c), all
		}
	}
	return targets
}

// applyMetamagic lengthens a spell whose caster extends it, and returns the name of what makes its damage the highest,
// or "".
func (g *Game) applyMetamagic(f *frame, known *rules.Known) (fullest string) {
	if !known.IsSpell() {
		return ""
	}
	o := f.occasion(nil)
	if g.Book.Quality(f.user, rules.LoosesSpells, o) != "" {
		f.rounds, f.loose = int(rules.Minute), true
	}
	if f.rounds >= int(rules.Minute) && g.Book.Quality(f.user, rules.ExtendsSpells, o) != "" {
		f.rounds = max(f.rounds, min(2*f.rounds, int(rules.Day)))
		f.steady = g.Book.Quality(f.user, rules.SteadiesSpells, o) != ""
	}
	fullest = g.Book.Quality(f.user, rules.HarmsFully, o)
	if fullest == "" || !known.AnyStep((*rules.Step).DealsDamage) {
		return ""
	}
	return fullest
}

// dealtWith adds up the damage among some events that a creature did with a spell or a feature, attack rolls aside.
func dealtWith(events []Event, by *rules.Creature, name string) (hp int) {
	for _, event := range events {
		switch e := event.(type) {
		case *Saved:
			if e.Wound != nil && e.Source == by && e.Name == name {
				hp += e.Wound.HP
			}
		case *Hurt:
			if e.Source == by && e.Name == name {
				hp += e.HP
			}
		}
	}
	return hp
}
