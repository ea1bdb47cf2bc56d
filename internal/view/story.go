package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// detail is how many dice a story lists before a pool shows only its total. Below 0 it leaves out all that it can.
type detail = int

// story tells events in order, with as much of their dice as fits. told is an event that the caller shows itself, or nil.
func (v View) story(events []combat.Event, told combat.Event) []string {
	var n narrator
	events = v.told(events)
	for _, faces := range []detail{8, 0, -1} {
		n = narrator{View: v, faces: faces, swings: combat.Find[*combat.Attacked](events), events: events}
		for _, event := range byTarget(n.listedFirst()) {
			if event != told && v.knowsOf(event.Subject()) {
				lines := present(n.lines(event)...)
				n.told = append(n.told, lines...)
			}
		}
		if length(n.told...) < 3400 {
			break
		}
	}
	return n.told
}

// knowsOf reports whether the audience may know that a creature is there. Nobody, which is nil, is no secret.
func (v View) knowsOf(c *rules.Creature) bool { return c == nil || v.audience().Knows(c.Hidden) }

// narrator words the events of one action.
type narrator struct {
	View
	faces  detail
	events []combat.Event
	swings []*combat.Attacked
	// against is the swing whose layers were shown last, and shared the notes that every swing has.
	against *combat.Attacked
	shared  []string
	// once is the lines that are not to be said twice.
	once []string
	// told is the lines so far, and folds those of them that other creatures may join, by their words without a name.
	told  []string
	folds map[string]fold
}

// fold is a line that says the same of several creatures.
type fold struct {
	line int
	who  []string
}

// folded words something about a creature. If that has been said of others, it joins their line, and there is no new one.
func (n *narrator) folded(c *rules.Creature, words func(name string) string) string {
	const mostNamed = 6
	key, name := words(""), esc(shortName(c.Name, 40))
	f, said := n.folds[key]
	if n.folds == nil {
		n.folds = map[string]fold{}
	}
	again := slices.Contains(f.who, name)
	if again && f.line == len(n.told)-1 { // two effects of one spell, which read alike
		return ""
	}
	if !said || again {
		n.folds[key] = fold{len(n.told), []string{name}}
		return words(name)
	}
	f.who = append(f.who, name)
	n.folds[key], n.told[f.line] = f, words(few(f.who, mostNamed))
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
		return []string{when(!n.toldOfFall(e), n.factLine(e))}
	case *combat.Fell: // it goes without saying of the unconscious
		return []string{when(e.Floored || !e.Who.Has(rules.Unconscious), n.factLine(e))}
	case *combat.Tested:
		return []string{n.testedLine(e)}
	case *combat.Healed:
		return []string{n.healedLine(e)}
	case *combat.Used:
		return []string{when(e.Answer, "⚡ "+esc(e.Who.Name)+either(e.IsSpell(), " casts ", " uses ")+bold(esc(e.Name))+bracket(slotWords(e), when(e.Free, "free"))+".")}
	case *combat.Gained:
		if e.Kept {
			return []string{esc(shortName(e.Who.Name, 40)) + " has " + esc(e.Effect.Name) + " already, and the longer one stands."}
		}
		return []string{n.folded(e.Who, func(name string) string { return n.gainedLine(name, e) })}
	case *combat.Lost:
		line := n.onlyOnce(n.lostLine(e))
		if line != "" && !e.Effect.Is(rules.Concentrating) && !e.Effect.Shape {
			line = n.folded(e.Who, func(name string) string { return endedLine(name, &e.Effect) })
		}
		return []string{line}
	case *combat.Reminded:
		return []string{n.onlyOnce(n.reminderLine(e))}
	case *combat.ConcentrationDue:
		return []string{n.onlyOnce(n.concentrationLine(e.Who))}
	case *combat.Moved, *combat.DoorChanged, *combat.Plunged, *combat.Offered, *combat.Stranded:
		return n.mapLines(event)
	case *combat.Drew, *combat.Dwindled, *combat.Tallied:
		return []string{n.magicLine(event)}
	case *combat.Pooled:
		return []string{dotted(rolledLines(e.Rolled, n.faces)...) + " hit points to cover"}
	}
	return []string{n.factLine(event)}
}

// factLine words the events that have no dice.
func (v View) factLine(event combat.Event) string {
	name := esc(shortName(combat.RefOf(event.Subject()).Name, 40))
	switch e := event.(type) {
	case *combat.Became:
		return becameLine(name, e)
	case *combat.Fell:
		return either(e.Floored, "💫 "+name+" runs out of stagger and falls prone.", name+" falls prone.")
	case *combat.Stood:
		return name + " stands up."
	case *combat.Slipped:
		return "Hurt at 0 hit points: " + count(e.Failures, "failed death save") + "."
	case *combat.Survived:
		return "❗ " + bold(esc(e.Name)) + " keeps " + name + " up."
	case *combat.Unaffected:
		if e.Because == "" {
			return "🚫 " + name + " is immune to " + either(v.book.IsCondition(e.What), "being ", "") + esc(e.What) + "."
		}
		return "🚫 " + capital(esc(e.What)) + " does nothing to " + name + bracket(esc(e.Because)) + "."
	case *combat.HeldBack:
		return count(e.Count, "more attack") + " held back, since " + name + " dropped."
	case *combat.Overspent:
		return "⚠️ " + name + either(e.OnceATurn, " has used "+esc(e.Name)+" in this turn already.", " has no use of "+esc(e.Name)+" left.")
	case *combat.Regained:
		return when(v.seesDefence(e.Who.IsMonster()), regainedLine(name, e))
	case *combat.Shaped:
		return "🐾 " + name + " takes the shape of " + bold(esc(e.As)) + "."
	case *combat.Lapsed:
		return when(v.book.Uses(rules.Stagger), name+" did not move, and loses momentum.")
	case *combat.LegendaryDue:
		return when(v.seesDefence(true), "👑 "+name+" may take a legendary action.")
	}
	return ""
}

func becameLine(name string, e *combat.Became) string {
	switch e.Life {
	case rules.Defeated:
		return "💀 " + name + " is defeated."
	case rules.Dying:
		return "🩸 " + name + " is unconscious and dying."
	case rules.Dead:
		return "💀 " + name + " dies" + when(e.Massive, " of massive damage") + "."
	case rules.Stable:
		return "🩹 " + name + " is stable."
	default:
		return "✨ " + name + " lives again."
	}
}

func regainedLine(name string, e *combat.Regained) string {
	switch {
	case e.Face > 0:
		return "🔄 " + name + "'s " + esc(e.Name) + either(e.Count > 0, " recharges", " does not recharge") + bracket("d6: "+number(e.Face)) + "."
	case e.Name == rules.RegainSlot:
		return "🔄 " + name + " regains a level " + number(e.Count) + " slot."
	case e.Name == rules.RegainAction:
		return "🔄 " + name + " may take another action."
	}
	return "🔄 " + name + " regains " + number(e.Count) + " " + esc(e.Name) + "."
}

func slotWords(e *combat.Used) string { return when(e.Slot > 0, "level "+number(e.Slot)) }

func (n *narrator) hurtLine(e *combat.Hurt) string {
	who := "🎯 " + bold(esc(shortName(e.Who.Name, 40)))
	if n.faces < 0 {
		return dotted(who, number(e.HP)+" damage")
	}
	return dotted(who, when(!n.titled(e.Name), esc(e.Name)), n.damageLine(e.Wound, e.Who.IsMonster()), when(e.Name == "", n.healthBriefly(e.Who)))
}

// titled reports whether the action is a use of the spell or feature of this name, which its title then has.
func (n *narrator) titled(name string) bool {
	used := combat.Find[*combat.Used](n.events)
	return len(used) > 0 && !used[0].Answer && used[0].Name == name
}

// testedLine leaves out what was checked if the action is that one check by everyone, since its title then has it.
func (n *narrator) testedLine(e *combat.Tested) string {
	all := combat.Find[*combat.Tested](n.events)
	titled := n.events[0] == all[0] && !slices.ContainsFunc(all, func(other *combat.Tested) bool { return other.What != e.What })
	mark := when(e.DC != 0 || e.Against != nil, either(e.Passed, "✅ ", "❌ "))
	return mark + bold(esc(shortName(e.Who.Name, 40))) + when(!titled, " "+e.What) + ": " + checkWords(&e.Checked)
}

// healedLine gives the amount rolled, since the amount regained could betray a monster's maximum.
func (n *narrator) healedLine(e *combat.Healed) string {
	name, amount := esc(shortName(e.Who.Name, 40)), bold(number(e.Amount))
	working := sumWords(e.Rolled, n.faces)
	notes := bracket(when(e.Source == nil || e.Source == e.Who, esc(e.Name)), when(working != number(e.Amount), working), esc(e.Fullest))
	if e.Temporary {
		return "💛 " + name + " gains " + either(n.seesHP(e.Who.IsMonster()), amount+" temporary hit points"+notes, "temporary hit points") + "."
	}
	return "💚 " + name + " is healed for " + amount + notes + when(e.Woke, ", and is back in the fight") + "."
}

func (v View) gainedLine(name string, e *combat.Gained) string {
	effect := &e.Effect
	what := esc(effect.Name) + when(effect.Is(rules.Exhaustion), " "+number(effect.Level))
	if effect.Feature {
		chosen := when(effect.Imposes == "" && e.Who.ID != effect.Source, esc(effect.Choice))
		what = bold(what) + bracket(append(effect.Imposes.Names(), chosen)...)
	}
	shift := when(effect.MaxHP != 0 && v.seesHP(e.Who.IsMonster()), "hit point maximum "+signed(effect.MaxHP))
	if effect.Drained > 0 {
		shift = effect.Drains.Label() + " " + signed(-effect.Drained)
	}
	return "✨ " + name + ": " + strings.Join(present(what, shift, lastingWords(effect)), ", ") + "."
}

// lastingWords says what ends an effect.
func lastingWords(e *rules.Effect) string {
	var time string
	switch {
	case e.Last:
		time = "for this turn"
	case e.Rounds > 0 && !e.Feature:
		time = "for " + count(e.Rounds, "round")
	case e.Rounds > 0:
		time = "for " + rules.Duration(e.Rounds).String()
	}
	again := when(e.Repeat != 0, fmt.Sprintf("DC %d %s save ends it", e.DC, e.Ability.Label()))
	if e.Tally > 1 {
		again = fmt.Sprintf("%d saves against DC %d %s end it", e.Tally, e.DC, e.Ability.Label())
	}
	var escape string
	switch {
	case e.Contested:
		escape = "escape against d20 + " + number(e.Escape)
	case e.Escape > 0:
		escape = "escape DC " + number(e.Escape)
	}
	return strings.Join(present(time, again, escape), ", ")
}

func (v View) lostLine(e *combat.Lost) string {
	name, effect := esc(shortName(e.Who.Name, 40)), &e.Effect
	switch {
	case !v.knowsOf(e.Who):
		return ""
	case effect.Is(rules.Concentrating) && e.Why == combat.UsedUp:
		return "🧠 " + name + " has nothing left of " + esc(effect.Spell) + " to concentrate on."
	case effect.Is(rules.Concentrating):
		return "🧠 " + name + either(e.Why == combat.Broken, " loses concentration", " stops concentrating") + when(effect.Spell != "", " on "+esc(effect.Spell)) + "."
	case effect.OnlyShows() && effect.Held && effect.Source == e.Who.ID && e.Why == combat.Broken:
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
	prompt := when(e.Prompt, "`/use` it with those it catches.")
	return "📌 " + when(!named && e.Name != "", esc(e.Name)+": ") + strings.Join(present(esc(e.Text), prompt), " ")
}

func (n *narrator) concentrationLine(c *rules.Creature) string {
	var dcs []string
	for _, due := range combat.Find[*combat.ConcentrationDue](n.events) {
		dcs = append(dcs, when(due.Who == c, number(due.DC)))
	}
	check := n.book.SavingThrow(c, rules.CON, rules.Occasion{Facts: rules.Facts{Tags: rules.ConcentrationSave}})
	modes := modeWords(check.Circumstances)
	return fmt.Sprintf("🧠 %s must check Concentration: DC %s.%s", esc(c.Name), and(present(dcs...)), when(modes != "", " "+modes+"."))
}
