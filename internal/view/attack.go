package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var outcomeColours = map[rules.Outcome]int{
	rules.Avoided: grey, rules.Blocked: sky, rules.Absorbed: blue, rules.Reduced: orange, rules.Hit: red, rules.Critical: purple,
}

// attack shows one swing in full, or several compactly.
func (v View) attack(p Played) Reply {
	swings := combat.Find[*combat.Attacked](p.Events)
	first, a := swings[0], p.Play.Attack
	target := first.Who
	c := &card{colour: outcomeColours[worst(swings)]}
	verdict := v.swings(c, p.Events, swings)
	who := "Attack on " + target.Name
	if first.Attacker != nil {
		who = first.Attacker.Name + " → " + target.Name
	}
	dropped := target.HP == 0 && slices.Contains(subjects[*combat.Became](p.Events), target)
	verdict = dotted(verdict, when(dropped, "down!"), when(p.Amended, "amended"))
	c.title = dotted(names.Clip(esc(who), 170), verdict)
	c.paragraph(v.attackNotes(p, swings, dropped)...)
	c.tail = append(c.tail, v.status(target)...)
	c.footer = append(v.sums(first), v.rulesFooter())

	r := v.of(target, v.change(c, dotted(who, a.With, verdict)))
	offered := append(buttons{button("Attack again", discordgo.PrimaryButton, tap(AttackAgain, p.Entry))}, v.playButtons(p)...)
	if p.Turn != nil && target.HP == 0 {
		offered = append(offered, plainButton("New target", p.Turn.tap(OfferTargets)))
	}
	if p.Turn != nil {
		offered = append(offered, p.Turn.endButton())
	}
	r.offer(offered...)
	return r
}

// swings fills in a card with some attack rolls and all that followed, and returns their verdict.
func (v View) swings(c *card, events []combat.Event, swings []*combat.Attacked) string {
	if len(swings) == 1 && len(combat.Find[*combat.HeldBack](events)) == 0 {
		v.swing(c, swings[0])
		c.paragraph(v.story(events, swings[0])...)
		return verdict(swings[0])
	}
	c.add(v.story(events, nil)...)
	var hp, dr, stagger int
	seen := true
	for _, e := range swings {
		hp, dr, stagger = hp+e.HP, dr+e.DR(), stagger+e.Stagger
		seen = seen && v.seesDefence(e.Who.IsMonster())
	}
	stopped := dotted(when(dr > 0, number(dr)+" stopped by DR"), when(stagger > 0, number(stagger)+" stagger"))
	c.tail = []string{"In all: " + dotted(bold(number(hp)+" damage"), when(seen, stopped))}
	return v.tally(swings)
}

func (v View) tally(swings []*combat.Attacked) string {
	var hits, hp int
	for _, e := range swings {
		if !v.book.Misses(e.Outcome) {
			hits++
		}
		hp += e.HP
	}
	return fmt.Sprintf("%d of %d hit for %d damage", hits, len(swings), hp)
}

func worst(swings []*combat.Attacked) rules.Outcome {
	return slices.MaxFunc(swings, func(a, b *combat.Attacked) int {
		return slices.Index(rules.Outcomes, a.Outcome) - slices.Index(rules.Outcomes, b.Outcome)
	}).Outcome
}

// swing fills in the card for a single attack.
func (v View) swing(c *card, e *combat.Attacked) {
	c.add(
		when(e.Strike.Name != "", bold(esc(e.Strike.Name))+" ")+v.rollWords(e, maxFaces),
		modeWords(e.Roll.Circumstances), v.influences(e), v.criticalWords(e),
	)
	var layers []string
	for i := range e.Defence.Layers() {
		if i == 0 || !e.Contact.Avoided() {
			layers = append(layers, v.layerLine(e, i))
		}
	}
	c.paragraph(layers...)
	if e.Outcome != rules.Avoided && len(e.Rolled) > 0 {
		lines := v.woundLines(&e.Wound, e.Who.IsMonster())
		c.paragraph(lines[max(0, len(lines)-12):]...)
	}
	if e.Outcome == rules.Absorbed {
		c.add(either(v.book.Misses(e.Outcome), "No damage: counts as a miss.", "No damage, but still a hit."))
	}
}

// influences names what changed an attack and shows nowhere else in it.
func (v View) influences(e *combat.Attacked) string {
	raised := names.Of(e.Defence.Raised, func(t rules.Term) string { return esc(t.Label) + " " + signed(t.Value) })
	var hiddenParts []string
	if !v.seesDefence(e.Who.IsMonster()) { // the damage's working is not shown
		hiddenParts = names.Of(e.Rolled, func(part combat.RolledPart) string { return esc(part.Name) })
	}
	return dotted(slices.Concat(raised, names.Of(e.Roll.Shapers, esc), hiddenParts, []string{
		esc(e.Turned), when(e.AllyAssumed, "An ally is taken to be beside the target"),
		when(e.Defence.Helpless != "" && e.Who.Gear.Shield != "", "No shield while "+esc(e.Defence.Helpless)),
	})...)
}

func verdict(e *combat.Attacked) string {
	layers, damage := and(names.Strings(e.Caught())), number(e.HP)+" damage"
	switch {
	case e.Outcome == rules.Avoided && e.Die.Face == 1:
		return "Natural 1, a miss"
	case e.Outcome == rules.Avoided && (e.Defence.Helpless != "" || e.Turned != ""):
		return "Missed"
	case e.Outcome == rules.Avoided:
		return either(e.Defence.Layers()[0].Kind == rules.EvasionLayer, "Evaded", "Dodged")
	case e.Outcome == rules.Blocked:
		return "Blocked"
	case e.Outcome == rules.Absorbed:
		return capital(layers) + " stopped it"
	case e.Outcome == rules.Reduced:
		return damage + " through " + layers
	}
	return either(e.Outcome == rules.Critical, "Critical hit", "Hit") + when(len(e.Rolled) > 0, " for "+damage)
}

// rollWords shows the attack roll. Where the target's stagger is secret, so is what it adds.
func (v View) rollWords(e *combat.Attacked, faces detail) string {
	roll := d20(e.Die) + added(&e.Bonus, faces) + boostWords(e.Boosts, faces)
	if opening := e.Roll.Opening; !v.seesDefence(e.Who.IsMonster()) {
		return roll + " = " + bold(number(e.Total-opening))
	} else if opening > 0 {
		roll += plus(opening) + " stagger"
	}
	return roll + " = " + bold(number(e.Total))
}

var criticalStyles = map[dice.Critical]string{
	dice.Twice: "dice rolled twice", dice.PlusMax: "highest dice, plus a roll", dice.Doubled: "damage doubled", dice.Normal: "dice rolled once",
}

func (v View) criticalWords(e *combat.Attacked) string {
	if !e.Contact.Critical {
		return ""
	}
	why := when(e.Roll.Exposed != "", "target "+esc(e.Roll.Exposed))
	if e.Die.Face >= e.Roll.CritRange && e.Die.Face < 20 {
		why = esc(e.Roll.Keen)
	}
	return "Critical" + bracket(why) + ": " + criticalStyles[v.book.Critical()]
}

func (v View) layerLine(e *combat.Attacked, i int) string {
	layers, seen := e.Defence.Layers(), v.seesDefence(e.Who.IsMonster())
	layer, name := layers[i], capital(layers[i].Kind)
	if !layer.Always && seen {
		name += " " + number(layer.Below.Total)
	}
	blocks := layer.Kind == rules.BlockLayer
	working := when(blocks && seen, bracket(number(layers[0].Below.Total)+" evasion + "+number(layer.Block.Total)))
	switch {
	case !e.Contact.Caught[i]:
		return "▫️ " + name + either(e.Contact.Critical, " · bypassed", " · passed") + working
	case i == 0:
		return "💨 " + bold(name) + either(e.Defence.Helpless != "", " · missed", " · avoided it")
	case !seen || blocks:
		return "🛡️ " + bold(name) + " · caught it" + working
	}
	stopped, most := e.Stopped[i], layer.DR.Total
	return fmt.Sprintf("🛡️ %s · caught, %s DR%s", bold(name), number(-stopped), when(stopped < most, " of "+number(most)))
}

// sums gives the working behind the attack's numbers, for the small print.
func (v View) sums(e *combat.Attacked) []string {
	lines := []string{strikeWorking(&e.Strike)}
	if !v.seesDefence(e.Who.IsMonster()) {
		return lines
	}
	for _, layer := range e.Defence.Layers() {
		working := present(terms(layer.Below), when(layer.DR.Total > 0, "DR "+terms(layer.DR)))
		lines = append(lines, capital(layer.Kind)+": "+strings.Join(working, "; "))
	}
	return lines
}

// optionNotes points out the options of an attack that do less than one might think.
func (v View) optionNotes(a *combat.Attack, sneak bool) []string {
	var given []rules.Mechanic
	if a.Flanked {
		given = append(given, rules.Flanking)
	}
	if a.Ethereal {
		given = append(given, rules.EtherealAttacks)
	}
	notes := v.ignored(given)
	if a.With != "" && len(a.Damage) == 1 && a.Damage[0].Type == dice.Untyped {
		notes = append(notes, "ℹ️ That `damage` has no type, so it meets no resistance. To give it one, write it like `1d8+3 slashing`.")
	}
	if sneak && v.book.Uses(rules.EvasionOptions) {
		does := either(v.book.Rules.Sneak == rules.UnblockableSneak, "gets past Block", "adds to the attack roll")
		notes = append(notes, "ℹ️ Sneak attack "+does+" here, and adds no damage.")
	}
	return notes
}

func (v View) attackNotes(p Played, swings []*combat.Attacked, dropped bool) []string {
	a, first := p.Play.Attack, swings[0]
	sneaked := slices.ContainsFunc(swings, func(e *combat.Attacked) bool { return !e.Roll.Sneak.IsZero() })
	raised := swings[len(swings)-1].Strike.Reaction
	notes := append(v.optionNotes(a, sneaked),
		when(raised > 0, "ℹ️ Defence "+signed(raised)+" is for this attack only. A spell named in `with` lasts by itself."),
		when(first.Who.Life() == rules.Defeated && !dropped, "ℹ️ "+esc(first.Who.Name)+" was defeated already."))
	if p.Spared != nil {
		notes = append(notes, "↩️ "+esc(p.Spared.Name)+" is as before the attack.")
	}
	if (len(swings) > 1 || p.Again) && !a.Sneak.IsZero() {
		notes = append(notes, "ℹ️ "+either(p.Again, "That repeats", "Every one of these had")+" the sneak attack, which is usually once a turn.")
	}
	if c := first.Attacker; c != nil {
		bothHands := first.Strike.Facts.Tags&rules.BothHands != 0 && strings.HasSuffix(first.Strike.Name, "("+rules.TwoHanded+")")
		notes = append(notes, v.unableNote(c, "attack"),
			when(bothHands && c.Gear.Shield != "", "ℹ️ That takes both hands, and "+esc(c.Name)+" holds a shield."))
	}
	return notes
}

func (v View) unableNote(c *rules.Creature, verb string) string {
	unable := cmp.Or(v.book.Incapacitated(c), lifeWords(c))
	return when(unable != "", "ℹ️ "+esc(c.Name)+" is "+esc(unable)+", and could not normally "+verb+".")
}
