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
	rules.Avoided: grey, rules.Blocked: sky, rules.Absorbed: blue,
	rules.Reduced: orange, rules.Hit: red, rules.Critical: purple,
}

// ownSwings returns the attack rolls among some events, less the counterattacks, which are somebody else's.
func ownSwings(events []combat.Event) []*combat.Attacked {
	return slices.DeleteFunc(combat.Find[*combat.Attacked](events), func(e *combat.Attacked) bool { return e.Answer })
}

// countered lists those at whom a counterattack was made.
func countered(events []combat.Event) (all []*rules.Creature) {
	for _, e := range combat.Find[*combat.Attacked](events) {
		if e.Answer && !slices.Contains(all, e.Who) {
			all = append(all, e.Who)
		}
	}
	return all
}

// attack shows one swing in full, or several compactly.
func (v View) attack(p Played) Reply {
	swings := ownSwings(p.Events)
	first, a := swings[0], p.Play.Attack
	target := first.Who
	c := &card{colour: outcomeColours[worst(swings)]}
	verdict := v.swings(c, p.Events, swings)
	who := "Attack on " + target.Name
	if first.Attacker != nil {
		who = first.Attacker.Name + " → " + target.Name
	}
	dropped := target.HP == 0 && slices.Contains(subjects[*combat.Became](p.Events), target)
	if dropped {
		verdict = dotted(verdict, "down!")
	}
	verdict = p.markAmended(verdict)
	c.title = dotted(names.Clip(esc(who), 170), verdict)
	c.add(v.attackNotes(p, swings, dropped)...)
	c.note(v.briefs(countered(p.Events))...)
	c.note(v.status(target)...)
	c.footer = []string{v.rulesName()}

	r := v.withCreature(target, v.change(c, dotted(who, a.With, verdict)))
	offered := v.playButtons(p)
	if p.Turn == nil || !target.Out() { // My turn finds another target
		again := button("Attack again", discordgo.PrimaryButton, tap(AttackAgain, p.Entry))
		offered = append(buttons{again}, offered...)
	}
	r.offer(offered...)
	return v.WithTurn(r, p.Turn)
}

// swings fills in a card with some attack rolls and all that followed, and returns their verdict.
func (v View) swings(c *card, events []combat.Event, swings []*combat.Attacked) string {
	if len(swings) == 1 && len(combat.Find[*combat.HeldBack](events)) == 0 {
		if _, walked := events[0].(*combat.Moved); walked {
			arrived := slices.Index(events, combat.Event(swings[0]))
			c.add(v.story(events[:arrived], nil)...)
			events = events[arrived:]
		}
		v.swing(c, swings[0])
		c.add(v.story(events, swings[0])...)
		return v.verdict(swings[0])
	}
	c.add(v.story(events, nil)...)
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
		notes = append(notes, "ℹ️ That `damage` has no type, so it meets no resistance. "+
			"To give it one, write it like `1d8+3 slashing`.")
	}
	if sneak && v.book.Uses(rules.EvasionOptions) {
		does := "adds to the attack roll"
		if v.book.Rules.Sneak == rules.UnblockableSneak {
			does = "gets past Block"
		}
		notes = append(notes, "ℹ️ Sneak attack "+does+" here, and adds no damage.")
	}
	return notes
}

func (v View) attackNotes(p Played, swings []*combat.Attacked, dropped bool) []string {
	a, first := p.Play.Attack, swings[0]
	sneaked := slices.ContainsFunc(swings, func(e *combat.Attacked) bool { return !e.Roll.Sneak.IsZero() })
	notes := v.optionNotes(a, sneaked)
	if raised := swings[len(swings)-1].Strike.Reaction; raised > 0 {
		notes = append(notes,
			"ℹ️ Defence "+signed(raised)+" is for this attack only. A spell named in `with` lasts by itself.")
	}
	if first.Who.Life() == rules.Defeated && !dropped {
		notes = append(notes, "ℹ️ "+esc(first.Who.Name)+" was defeated already.")
	}
	if p.Spared != nil {
		notes = append(notes, "↩️ "+esc(p.Spared.Name)+" is as before the attack.")
	}
	switch {
	case a.Sneak.IsZero():
	case p.Again:
		notes = append(notes, "ℹ️ That repeats the sneak attack, which is usually once a turn.")
	case len(swings) > 1:
		notes = append(notes, "ℹ️ Every one of these had the sneak attack, which is usually once a turn.")
	}
	if c := first.Attacker; c != nil {
		notes = append(notes, v.unableNote(c, "attack"))
		if first.Strike.Way == rules.TwoHandedWay && c.Gear.Shield != "" {
			notes = append(notes, "ℹ️ That takes both hands, and "+esc(c.Name)+" holds a shield.")
		}
	}
	return notes
}

func (v View) unableNote(c *rules.Creature, verb string) string {
	c = v.Seen(c)
	unable := cmp.Or(stateWords(v.book.Idle(c)), lifeWords(c))
	if unable == "" {
		return ""
	}
	return "ℹ️ " + esc(c.Name) + " is " + esc(unable) + ", and could not normally " + verb + "."
}

// stateWords words a condition or an effect to follow "is": "stunned", "under Lethargy".
func stateWords(name string) string {
	if name == strings.ToLower(name) {
		return name
	}
	return "under " + name
}
