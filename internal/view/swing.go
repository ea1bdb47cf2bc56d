package view

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// swing fills in the card for a single attack: the roll, a line for each layer, and the damage.
func (v View) swing(c *card, e *combat.Attacked) {
	roll := v.rollWords(e, 4)
	if e.Strike.Name != "" {
		roll = bold(esc(e.Strike.Name)) + " " + roll
	}
	c.add(roll)
	c.add(dotted(append(v.influences(e), v.criticalCause(e))...))
	for i := range e.Defence.Layers() {
		if i == 0 || !e.Contact.Avoided() {
			c.add(v.layerLine(e, i))
		}
	}
	c.add(labelled("🗡️ ", v.grazeWords(e)))
	if e.Outcome == rules.Avoided || len(e.Rolled) == 0 {
		return
	}
	c.add(v.damageLine(&e.Wound, e.Who.GMControlled()))
	if e.Outcome == rules.Absorbed && !v.book.Misses(e.Outcome) {
		c.add("No damage, but still a hit.")
	}
}

// influences names what changed an attack and shows in neither its roll nor its damage.
func (v View) influences(e *combat.Attacked) []string {
	raised := names.Of(e.Defence.Raised, func(t rules.Term) string { return esc(t.Label) + " " + signed(t.Value) })
	notes := slices.Concat([]string{modeWords(e.Roll.Circumstances)}, raised, names.Of(e.Roll.Shapers, esc))
	notes = append(notes, labelled("From ", distanceWords(e.Strike.Distance)))
	cover := max(e.Strike.Cover, e.Roll.Cover())
	if cover > 0 {
		notes = append(notes, "Cover "+signed(cover))
	}
	if e.Strike.Flanked && v.book.Uses(rules.Flanking) {
		notes = append(notes, "Flanked")
	}
	notes = append(notes, esc(e.Turned), v.effectsOnDR(e))
	if e.AllyAssumed {
		notes = append(notes, "ally assumed beside the target")
	}
	if e.Who.Gear.Shield != "" {
		notes = append(notes, labelled("No shield while ", esc(stateWords(e.Defence.Helpless))))
	}
	return nonEmpty(notes...)
}

// effectsOnDR names the spells and features whose DR stopped some of an attack.
func (v View) effectsOnDR(e *combat.Attacked) string {
	if !v.seesDefence(e.Who.GMControlled()) {
		return ""
	}
	var named []string
	for i, layer := range e.Defence.Layers() {
		for _, term := range layer.DR.Terms {
			if e.Stopped[i] > 0 && v.book.Feature(term.Label) != nil {
				named = append(named, esc(term.Label))
			}
		}
	}
	return labelled("DR from ", and(distinct(named)))
}

// rollWords shows the attack roll. Where the target's stagger is secret, so is what it adds.
func (v View) rollWords(e *combat.Attacked, faces int) string {
	sum := d20(e.Die) + added(&e.Bonus, faces) + boostWords(e.Boosts, faces)
	if e.Roll.Opening > 0 && v.seesDefence(e.Who.GMControlled()) {
		sum += plus(e.Roll.Opening) + " stagger"
	}
	return sum + " = " + bold(number(v.rollTotal(e)))
}

func (v View) rollTotal(e *combat.Attacked) int {
	if v.seesDefence(e.Who.GMControlled()) {
		return e.Total
	}
	return e.Total - e.Roll.Opening
}

// criticalCause says what made a critical hit of a roll that was no natural 20.
func (v View) criticalCause(e *combat.Attacked) string {
	switch {
	case e.Roll.Hardened != "" && !e.Contact.Avoided() && (e.Die.Face >= e.Roll.CritRange || e.Roll.Exposed != ""):
		return "No critical (" + esc(e.Roll.Hardened) + ")"
	case !e.Contact.Critical || e.Die.Face == 20:
		return ""
	case e.Die.Face >= e.Roll.CritRange:
		return "Critical on " + number(e.Roll.CritRange) + bracket(esc(e.Roll.Keen))
	case e.Roll.Exposed != "":
		return "Critical (target " + esc(e.Roll.Exposed) + ")"
	}
	return ""
}

// layerName is a layer with its number, if it has one that the audience may see.
func (v View) layerName(e *combat.Attacked, layer rules.Layer) string {
	name := capital(layer.Kind)
	if v.oneAC() {
		name = "AC"
	}
	if !layer.Always && v.seesDefence(e.Who.GMControlled()) {
		name = layerFigure(layer)
	}
	return name
}

// layerFigure is a layer with its number. Block's is what is added to Evasion, so the roll that passes it follows.
func layerFigure(layer rules.Layer) string {
	if layer.Kind == rules.BlockLayer {
		return "Block " + number(layer.Block.Total) + bracket("below "+number(layer.Below.Total))
	}
	return capital(layer.Kind) + " " + number(layer.Below.Total)
}

// oneAC reports whether a defence is a single number, which then stands for more than dodging.
func (v View) oneAC() bool { return !v.book.Uses(rules.DRBonus) && !v.book.Uses(rules.Parry) }

func (v View) layerLine(e *combat.Attacked, i int) string {
	layer := e.Defence.Layers()[i]
	name := v.layerName(e, layer)
	switch {
	case !e.Contact.Caught[i] && e.Contact.Critical:
		return "▫️ " + name + " · bypassed"
	case !e.Contact.Caught[i]:
		return "▫️ " + name + " · passed"
	case i == 0 && v.dodged(e):
		return "💨 " + bold(name) + " · avoided it"
	case i == 0:
		return "💨 " + bold(name) + " · missed"
	case layer.Kind == rules.BlockLayer || !v.seesDefence(e.Who.GMControlled()):
		return "🛡️ " + bold(name) + " · caught it"
	}
	line := "🛡️ " + bold(name) + " · caught, " + number(-e.Stopped[i]) + " DR"
	if e.Stopped[i] < layer.DR.Total {
		line += " of " + number(layer.DR.Total)
	}
	return line
}

// dodged reports whether a miss was the target's own doing.
func (v View) dodged(e *combat.Attacked) bool {
	return !v.oneAC() && e.Defence.Helpless == "" && e.Turned == "" && e.Die.Face != 1
}

func (v View) missVerdict(e *combat.Attacked) string {
	switch {
	case e.Die.Face == 1:
		return "Natural 1, a miss"
	case !v.dodged(e):
		return "Missed"
	case e.Defence.Layers()[0].Kind == rules.EvasionLayer:
		return "Evaded"
	}
	return "Dodged"
}

func (v View) verdict(e *combat.Attacked) string {
	layers, damage := and(names.Strings(e.Caught())), number(e.HP)+" damage"
	switch {
	case e.Outcome == rules.Avoided && e.HP > 0:
		return v.missVerdict(e) + ", but grazed for " + damage
	case e.Outcome == rules.Avoided:
		return v.missVerdict(e)
	case e.Outcome == rules.Blocked:
		return "Blocked"
	case e.Outcome == rules.Absorbed && v.book.Misses(e.Outcome):
		return capital(layers) + " stopped it, a miss"
	case e.Outcome == rules.Absorbed:
		return capital(layers) + " stopped it"
	case e.Outcome == rules.Reduced:
		return damage + " through " + layers
	}
	hit := "Hit"
	if e.Outcome == rules.Critical {
		hit = "Critical hit"
	}
	if len(e.Rolled) > 0 {
		hit += " for " + damage
	}
	return hit
}

// swingLines is one swing of several: a line, under its target's layers unless those above still explain it.
func (n *narrator) swingLines(e *combat.Attacked) []string {
	var lines []string
	shared := n.sharedNotes()
	if n.against == nil {
		lines = append(lines, dotted(shared...))
	}
	if n.against == nil || n.against.Who != e.Who || n.seesDefence(e.Who.GMControlled()) && !explains(n.against, e) {
		n.against, lines = e, append(lines, n.layersLine(e))
	}
	label := names.Clip(cmp.Or(e.Strike.Name, "Attack"), 24)
	if e.Answer {
		label = shortName(combat.RefOf(e.Attacker).Name, 20) + "'s " + label
	} else if n.differ(func(e *combat.Attacked) any { return e.Attacker }) {
		label = shortName(combat.RefOf(e.Attacker).Name, 20) + ":" // its number must not run into the roll's
	}
	own := slices.DeleteFunc(n.swingNotes(e), func(note string) bool {
		return n.faces < 0 || slices.Contains(shared, note)
	})
	mark, outcome := n.swingOutcome(e)
	roll := esc(label) + " " + bold(number(n.rollTotal(e)))
	return append(lines, mark+" "+dotted(roll, outcome, dotted(own...)))
}

// explains reports whether an earlier swing's layers would have met a later one's total just as its own did.
func explains(earlier, later *combat.Attacked) bool {
	return slices.EqualFunc(earlier.Defence.Layers(), later.Defence.Layers(), func(a, b rules.Layer) bool {
		return a.Kind == b.Kind && (later.Total < a.Below.Total) == (later.Total < b.Below.Total)
	})
}

// differ reports whether the swings, counterattacks aside, are not all alike in some way.
func (n *narrator) differ(way func(*combat.Attacked) any) bool {
	first := way(n.swings[0])
	return slices.ContainsFunc(n.swings, func(e *combat.Attacked) bool { return !e.Answer && way(e) != first })
}

func (n *narrator) layersLine(e *combat.Attacked) string {
	var layers []string
	for _, layer := range e.Defence.Layers() {
		if !layer.Always && n.seesDefence(e.Who.GMControlled()) {
			layers = append(layers, n.layerName(e, layer))
		}
	}
	if len(subjects[*combat.Attacked](n.events)) > 1 {
		return "At " + bold(esc(shortName(e.Who.Name, 20))) + labelled(": ", dotted(layers...))
	}
	return dotted(layers...)
}

func (n *narrator) swingOutcome(e *combat.Attacked) (mark, words string) {
	var damage, stopped, stagger string
	caught := strings.Join(names.Strings(e.Caught()), ", ")
	if len(e.Rolled) > 0 {
		damage = bold(number(e.HP) + " damage")
	}
	if n.seesDefence(e.Who.GMControlled()) {
		if e.DR() > 0 { // the stagger follows from it, and the line has no room for both
			stopped = " " + number(-e.DR()) + " DR"
		} else if e.Stagger > 0 {
			stagger = number(e.Stagger) + " stagger"
		}
	}
	switch e.Outcome {
	case rules.Avoided:
		return "💨", dotted(strings.ToLower(n.missVerdict(e)), n.grazeWords(e))
	case rules.Blocked:
		return "🛡️", dotted("blocked", stagger)
	case rules.Absorbed:
		if n.book.Misses(e.Outcome) {
			damage = "a miss"
		}
		return "🛡️", dotted(caught+stopped, damage)
	case rules.Reduced:
		return "🛡️", dotted(caught+stopped, damage)
	case rules.Critical:
		return "💥", dotted("critical", labelled(caught, stopped), damage, stagger)
	default:
		return "🎯", dotted(cmp.Or(damage, "hit"), stagger)
	}
}

// swingNotes names all that changed a swing, for a line that has no sums.
func (v View) swingNotes(e *combat.Attacked) []string {
	notes := append(v.influences(e), partNames(e.Boosts)...)
	if e.Die.Typed {
		notes = append(notes, "d20 typed in")
	}
	notes = append(notes, esc(e.Die.Again), v.criticalCause(e))
	if e.Outcome != rules.Avoided {
		notes = append(notes, v.woundNotes(&e.Wound, e.Who.GMControlled())...)
	}
	return distinct(notes)
}

// sharedNotes are those of every swing, which are said once.
func (n *narrator) sharedNotes() []string {
	if n.shared == nil {
		n.shared = append([]string{}, common(n.swings, n.swingNotes)...)
	}
	return n.shared
}

// common returns the notes that every one of several things has.
func common[T any](all []T, notes func(T) []string) []string {
	if len(all) < 2 {
		return nil
	}
	shared := notes(all[0])
	for _, other := range all[1:] {
		has := notes(other)
		shared = slices.DeleteFunc(shared, func(note string) bool { return !slices.Contains(has, note) })
	}
	return shared
}

// distinct drops the texts that are empty, or that repeat an earlier one.
func distinct(texts []string) (firsts []string) {
	for _, text := range nonEmpty(texts...) {
		if !slices.Contains(firsts, text) {
			firsts = append(firsts, text)
		}
	}
	return firsts
}

// byTarget gathers the swings at each target, each with all that followed it, so that its layers are shown once.
func byTarget(events []combat.Event) []combat.Event {
	targets := subjects[*combat.Attacked](events)
	if len(targets) < 2 {
		return events
	}
	gathered, at := make([][]combat.Event, 1+len(targets)), 0
	for _, event := range events {
		if e, ok := event.(*combat.Attacked); ok && !e.Answer {
			at = 1 + slices.Index(targets, e.Who)
		}
		gathered[at] = append(gathered[at], event)
	}
	return slices.Concat(gathered...)
}

// groupTitle names who made some swings and with what, as "Goblin ×4 · Scimitar".
func groupTitle(swings []*combat.Attacked) string {
	var attackers []*rules.Creature
	for _, e := range swings {
		if e.Attacker != nil && !slices.Contains(attackers, e.Attacker) {
			attackers = append(attackers, e.Attacker)
		}
	}
	with := distinct(names.Of(swings, func(e *combat.Attacked) string { return e.Strike.Name }))
	return dotted(names.Clip(few(foldNames(attackers), 3), 80), names.Clip(few(with, 3), 60))
}
