package view

import (
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// story tells events in order, with as much of their dice as fits.
// except is an event that the caller shows itself, or nil.
func (v View) story(events []combat.Event, except combat.Event) []string {
	return v.storyWithin(events, except, 3400)
}

// storyWithin leaves detail out, as far as it can, to keep within so many characters.
func (v View) storyWithin(events []combat.Event, except combat.Event, room int) []string {
	var n narrator
	events = v.told(events)
	for _, faces := range []int{8, 0, -1} {
		n = narrator{View: v, faces: faces, swings: combat.Find[*combat.Attacked](events), events: events}
		for _, event := range movesFirst(byTarget(n.listedFirst())) {
			if event != except && v.knowsOf(event.Subject()) {
				lines := nonEmpty(n.lines(event)...)
				n.said = append(n.said, lines...)
			}
		}
		if length(n.said...) < room {
			break
		}
	}
	return n.said
}

// knowsOf reports whether the audience may know that a creature is there. Nobody, which is nil, is no secret.
func (v View) knowsOf(c *rules.Creature) bool { return c == nil || v.audience().Knows(c.Hidden) }

// narrator words the events of one action.
type narrator struct {
	View
	// faces is how many dice are listed before a pool shows only its total. Below 0, all that can be is left out.
	faces  int
	events []combat.Event
	swings []*combat.Attacked
	// against is the swing whose layers were shown last, and shared the notes that every swing has.
	against *combat.Attacked
	shared  []string
	// once is the lines that are not to be said twice.
	once []string
	// said is the lines so far, and folds those that other creatures may join, by their words without a name.
	said  []string
	folds map[string]fold
}

// fold is a line that says the same of several creatures.
type fold struct {
	line int
	who  []string
}

// folded words something about a creature. If that has been said of others, it joins their line, and adds none.
func (n *narrator) folded(c *rules.Creature, words func(name string) string) string {
	const mostNamed = 6
	key, name := words(""), shownName(c)
	f, said := n.folds[key]
	if n.folds == nil {
		n.folds = map[string]fold{}
	}
	again := slices.Contains(f.who, name)
	if again && f.line == len(n.said)-1 { // two effects of one spell, which read alike
		return ""
	}
	if !said || again {
		n.folds[key] = fold{len(n.said), []string{name}}
		return words(name)
	}
	f.who = append(f.who, name)
	n.folds[key], n.said[f.line] = f, words(few(f.who, mostNamed))
	return ""
}

func (n *narrator) onlyOnce(line string) string {
	if slices.Contains(n.once, line) {
		return ""
	}
	n.once = append(n.once, line)
	return line
}

func (n *narrator) lines(event combat.Event) []string {
	switch e := event.(type) {
	case *combat.Attacked:
		return n.swingLines(e)
	case *combat.Saved:
		return n.saveLines(e)
	case *combat.Hurt:
		return []string{n.hurtLine(e)}
	case *combat.Became:
		if n.toldOfFall(e) {
			return nil
		}
	case *combat.FellProne:
		if !e.Floored && e.Who.Has(rules.Unconscious) { // it goes without saying
			return nil
		}
	case *combat.CheckRolled:
		return []string{n.testedLine(e)}
	case *combat.Healed:
		return []string{n.healedLine(e)}
	case *combat.Used:
		return []string{reactionLine(e)}
	case *combat.Gained:
		if e.Mastery != nil {
			return []string{n.onlyOnce(masteryLine(e))}
		}
		if e.Kept {
			return []string{shownName(e.Who) + " has " + esc(e.Effect.Name) + " already, and the longer one stands."}
		}
		return []string{n.folded(e.Who, func(name string) string { return n.gainedLine(name, e) })}
	case *combat.Lost:
		return []string{n.foldedLostLine(e)}
	case *combat.Reminded:
		return []string{n.onlyOnce(n.reminderLine(e))}
	case *combat.ConcentrationDue:
		return []string{n.onlyOnce(n.concentrationLine(e.Who))}
	case *combat.Moved, *combat.DoorChanged, *combat.FellFromHeight, *combat.AreaPlaced, *combat.Shifted,
		*combat.Offered, *combat.Stranded, *combat.FellShort, *combat.Spotted:
		return n.mapLines(event)
	case *combat.TableRolled, *combat.ChargeLost, *combat.SaveCounted, *combat.LastCharge:
		return []string{n.magicLine(event)}
	case *combat.Summoned, *combat.Vanished, *combat.Rebelled:
		return []string{n.summonsLine(event)}
	case *combat.Pooled:
		return []string{dotted(rolledLines(e.Rolled, n.faces)...) + " hit points to cover"}
	}
	return []string{n.factLine(event)}
}

// foldedLostLine words the end of an effect once, with all who lose it together.
func (n *narrator) foldedLostLine(e *combat.Lost) string {
	line := n.onlyOnce(n.lostLine(e))
	if line == "" || e.Effect.Is(rules.Concentrating) || e.Effect.Shape {
		return line
	}
	return n.folded(e.Who, func(name string) string { return endedLine(name, &e.Effect) })
}

// factLine words the events that have no dice.
func (v View) factLine(event combat.Event) string {
	name := shownName(event.Subject())
	switch e := event.(type) {
	case *combat.Became:
		return becameLine(name, e)
	case *combat.FellProne:
		if e.Floored {
			return "💫 " + name + " runs out of stagger and falls prone."
		}
		return name + " falls prone."
	case *combat.Stood:
		return name + " stands up."
	case *combat.DeathSavesFailed:
		return "Hurt at 0 hit points: " + count(e.Failures, "failed death save") + "."
	case *combat.Survived:
		return "❗ " + bold(esc(e.Name)) + " keeps " + name + " up."
	case *combat.Unaffected:
		return v.unaffectedLine(name, e)
	case *combat.HeldBack:
		return heldBackLine(name, e)
	case *combat.Overspent:
		if e.OnceATurn {
			return "⚠️ " + name + " has used " + esc(e.Name) + " in this turn already."
		}
		return "⚠️ " + name + " has no use of " + esc(e.Name) + " left."
	case *combat.Regained:
		if v.seesDefence(e.Who.GMControlled()) {
			return regainedLine(name, e)
		}
	case *combat.Shaped:
		return "🐾 " + name + " takes the shape of " + bold(esc(e.As)) + "."
	case *combat.MomentumLost:
		if v.book.Uses(rules.Stagger) {
			return name + " did not move, and loses momentum."
		}
	case *combat.LegendaryDue:
		if v.seesDefence(true) {
			return "👑 " + name + " may take a legendary action."
		}
	}
	return ""
}

// reactionLine is empty for a use that answers nothing, since the title has that.
func reactionLine(e *combat.Used) string {
	if !e.Answer {
		return ""
	}
	cost := []string{slotWords(e)}
	if e.Free {
		cost = append(cost, "free")
	}
	return "⚡ " + esc(e.Who.Name) + " " + useVerb(e) + " " + bold(esc(e.Name)) + bracket(cost...) + "."
}

func (v View) unaffectedLine(name string, e *combat.Unaffected) string {
	switch {
	case e.Because != "":
		return "🚫 " + capital(esc(e.What)) + " does nothing to " + name + bracket(esc(e.Because)) + "."
	case v.book.IsCondition(e.What):
		return "🚫 " + name + " is immune to being " + esc(e.What) + "."
	}
	return "🚫 " + name + " is immune to " + esc(e.What) + "."
}

func becameLine(name string, e *combat.Became) string {
	switch e.Life {
	case rules.Defeated:
		return "💀 " + name + " is defeated."
	case rules.Dying:
		return "🩸 " + name + " is unconscious and dying."
	case rules.Dead:
		if e.Massive {
			return "💀 " + name + " dies of massive damage."
		}
		return "💀 " + name + " dies."
	case rules.Stable:
		return "🩹 " + name + " is stable."
	default:
		return "✨ " + name + " lives again."
	}
}

func regainedLine(name string, e *combat.Regained) string {
	switch {
	case e.Face > 0 && e.Count > 0:
		return fmt.Sprintf("🔄 %s's %s recharges (d6: %d).", name, esc(e.Name), e.Face)
	case e.Face > 0:
		return fmt.Sprintf("🔄 %s's %s does not recharge (d6: %d).", name, esc(e.Name), e.Face)
	case e.Name == rules.RegainSlot:
		return "🔄 " + name + " regains a level " + number(e.Count) + " slot."
	case e.Name == rules.RegainPact:
		return "🔄 " + name + " regains " + count(e.Count, "pact slot") + "."
	case e.Name == rules.RegainAction:
		return "🔄 " + name + " may take another action."
	}
	return "🔄 " + name + " regains " + number(e.Count) + " " + esc(e.Name) + "."
}

func slotWords(e *combat.Used) string {
	if e.Slot <= 0 {
		return ""
	}
	return "level " + number(e.Slot)
}

func (n *narrator) hurtLine(e *combat.Hurt) string {
	who := "🎯 " + bold(shownName(e.Who))
	if n.faces < 0 {
		return dotted(who, number(e.HP)+" damage")
	}
	damage := n.damageLine(e.Wound, e.Who.GMControlled())
	switch {
	case e.Name == "":
		return dotted(who, damage, n.healthBriefly(e.Who))
	case n.titled(e.Name):
		return dotted(who, damage)
	}
	return dotted(who, esc(e.Name), damage)
}

// titled reports whether the action is a use of the spell or feature of this name, which its title then has.
func (n *narrator) titled(name string) bool {
	used := combat.OwnUse(n.events)
	return used != nil && used.Name == name
}

// testedLine leaves out what was checked if the action is that one check by everyone, since its title then has it.
func (n *narrator) testedLine(e *combat.CheckRolled) string {
	all := combat.Find[*combat.CheckRolled](n.events)
	mixed := slices.ContainsFunc(all, func(other *combat.CheckRolled) bool { return other.What != e.What })
	who := bold(shownName(e.Who))
	if e.DC != 0 || e.Against != nil {
		who = passMark(e.Passed) + who
	}
	if mixed || n.events[0] != all[0] {
		who += " " + e.What
	}
	return who + ": " + checkWords(&e.Checked)
}

// healedLine gives the amount rolled, since the amount regained could betray a monster's maximum.
func (n *narrator) healedLine(e *combat.Healed) string {
	var notes []string
	if e.Source == nil || e.Source == e.Who {
		notes = append(notes, esc(e.Name))
	}
	if working := sumWords(e.Rolled, n.faces); working != number(e.Amount) {
		notes = append(notes, working)
	}
	name, amount, how := shownName(e.Who), bold(number(e.Amount)), bracket(append(notes, esc(e.Fullest))...)
	switch {
	case e.Temporary && n.seesHP(e.Who.GMControlled()):
		return "💛 " + name + " gains " + amount + " temporary hit points" + how + "."
	case e.Temporary:
		return "💛 " + name + " gains temporary hit points."
	case e.Woke:
		return "💚 " + name + " is healed for " + amount + how + ", and is back in the fight."
	}
	return "💚 " + name + " is healed for " + amount + how + "."
}

func (v View) gainedLine(name string, e *combat.Gained) string {
	effect := &e.Effect
	what := esc(effectName(effect))
	if effect.Feature {
		brings := effect.Imposes.Names()
		if effect.Imposes == "" && e.Who.ID != effect.Source {
			brings = append(brings, esc(effect.Choice))
		}
		what = bold(what) + bracket(brings...)
	}
	var shift string
	switch {
	case effect.Raise != nil:
		shift = effect.Raise.Ability.Label() + " " + number(e.Who.Score(effect.Raise.Ability))
	case effect.Drained > 0:
		shift = effect.Drains.Label() + " " + signed(-effect.Drained)
	case effect.MaxHP != 0 && v.seesHP(e.Who.GMControlled()):
		shift = "hit point maximum " + signed(effect.MaxHP)
	}
	return "✨ " + name + ": " + commas(what, shift, lastingWords(effect)) + "."
}

// lastingWords says what ends an effect.
func lastingWords(e *rules.Effect) string {
	var time string
	switch {
	case e.Last:
		time = "for this turn"
	case e.Rounds > 0 && !e.Feature && e.Rounds < int(10*rules.Minute):
		time = "for " + count(e.Rounds, "round")
	case e.Rounds > 0:
		time = "for " + rules.Duration(e.Rounds).Roughly().String()
	}
	var again string
	switch {
	case e.Tally > 1:
		again = fmt.Sprintf("%d saves against DC %d %s end it", e.Tally, e.DC, e.Ability.Label())
	case e.Repeat != 0:
		again = fmt.Sprintf("DC %d %s save ends it", e.DC, e.Ability.Label())
	}
	var escape string
	switch {
	case e.Contested:
		escape = "escape against d20 + " + number(e.Escape)
	case e.Escape == 1:
		escape = "an action to escape"
	case e.Escape > 0:
		escape = "escape DC " + number(e.Escape)
	}
	return commas(time, again, escape)
}

func (v View) lostLine(e *combat.Lost) string {
	name, effect := shownName(e.Who), &e.Effect
	switch {
	case !v.knowsOf(e.Who):
		return ""
	case effect.Is(rules.Concentrating) && e.Why == combat.UsedUp:
		return "🧠 " + name + " has nothing left of " + esc(effect.Spell) + " to concentrate on."
	case effect.Is(rules.Concentrating) && e.Why == combat.Broken:
		return "🧠 " + name + " loses concentration" + labelled(" on ", esc(effect.Spell)) + "."
	case effect.Is(rules.Concentrating):
		return "🧠 " + name + " stops concentrating" + labelled(" on ", esc(effect.Spell)) + "."
	case effect.OnlyShows() && effect.Held && effect.Source == e.Who.ID && (e.Why == combat.Broken || effect.Summons):
		return "" // the line on concentration names it
	case effect.Shape:
		return "🐾 " + name + " is back in their own shape."
	}
	return endedLine(name, effect)
}

func endedLine(name string, effect *rules.Effect) string {
	return "⌛ Ended: " + esc(names.Clip(effect.Name, 40)) + " on " + name + "."
}

func (n *narrator) reminderLine(e *combat.Reminded) string {
	named := n.titled(e.Name) || len(n.swings) == 1 && e.Name == n.swings[0].Strike.Name
	text := esc(e.Text)
	if e.Prompt {
		text = spaced(text, "`/use` it with those it catches.")
	}
	if !named && e.Name != "" {
		text = esc(e.Name) + ": " + text
	}
	return "📌 " + text
}

func (n *narrator) concentrationLine(c *rules.Creature) string {
	var dcs []string
	for _, due := range combat.Find[*combat.ConcentrationDue](n.events) {
		if due.Who == c {
			dcs = append(dcs, number(due.DC))
		}
	}
	check := n.book.SavingThrow(c, rules.CON,
		rules.Occasion{Facts: rules.Facts{Tags: rules.SetOf(rules.ConcentrationSave)}})
	line := fmt.Sprintf("🧠 %s must check Concentration: DC %s.", esc(c.Name), and(dcs))
	if modes := modeWords(check.Circumstances); modes != "" {
		line += " " + modes + "."
	}
	return line
}

func heldBackLine(name string, e *combat.HeldBack) string {
	why := " dropped."
	if e.Enclosed {
		why = " has total cover."
	}
	return count(e.Count, "more attack") + " held back, since " + name + why
}
