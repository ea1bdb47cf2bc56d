package view

import (
	_ "embed"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// explainText is the rules in plain words: Markdown, with one "## topic" for each topic of /rules explain.
// Every figure is a {{blank}}, so that a table reads its own rules.
//
//go:embed explain.md
var explainText string

// blanks returns each blank of the text, followed by what a book fills it with. text/template would do the same,
// but with it in the program the linker keeps every method of every type, which costs megabytes of resident memory.
func blanks(b *rules.Book) (pairs []string) {
	fill := func(blank, text string) { pairs = append(pairs, "{{"+blank+"}}", text) }
	for blank, figure := range map[string]int{
		"halfCover": rules.HalfCover, "threeQuartersCover": rules.ThreeQuartersCover,
		"defenceStyle": rules.DefenceStyleBonus, "heavyArmourMaster": rules.HeavyArmourMasterDR,
		"tooHeavySpeed": rules.TooHeavySpeed,
		"plainBase":     rules.PlainBase, "plainShield": rules.PlainShield, "plainMediumDex": rules.PlainMediumDex,
	} {
		fill(blank, number(figure))
	}
	var tunables []string
	for _, t := range rules.Tunables() {
		value := t.In(b)
		fill("tuned "+t.Name, value)
		fill("share "+t.Name, shareInProse(value))
		tunables = append(tunables, "- `"+t.Name+"` is **"+value+"**. "+t.About+": "+t.Range+".")
	}
	fill("tunables", strings.Join(tunables, "\n"))
	for _, ruleset := range rules.Rulesets() {
		fill("stops "+string(ruleset), stops(b.Under(ruleset)))
	}
	var minimum string
	if least := b.Figure(rules.MinimumDamage); least != 0 {
		minimum = "\n- DR stops short of leaving less than " + number(least) + " damage. " +
			"What it does not stop does not stagger."
	}
	fill("exhaustion", b.Condition(rules.Exhaustion).About)
	fill("edition", b.Rules.Edition.String())
	fill("minimumDamage", minimum)
	fill("plate", b.Build(rules.Gear{Armour: "plate"}).String())
	withDR := func(m rules.MaterialRow) string { return string(m.Material) + " " + number(m.DR) }
	fill("materialList", strings.Join(names.Of(b.Materials(), withDR), ", "))
	fill("criticalRolls", criticalRolls[b.Critical()])
	meets := []string{"no DR", "half of the armour's DR, rounded down", "all of the armour's DR"}
	fill("criticalMeets", meets[b.CriticalHalves()])
	return pairs
}

// shareInProse returns "half of " or "30% of ", or nothing for the whole.
func shareInProse(percent string) string {
	switch percent {
	case "100":
		return ""
	case "50":
		return "half of "
	}
	return percent + "% of "
}

var criticalRolls = map[dice.Critical]string{
	dice.Twice:   "its damage dice are rolled twice",
	dice.PlusMax: "it deals the most that its dice can, plus one roll of them",
	dice.Doubled: "its whole damage is doubled, modifiers too",
	dice.Normal:  "its damage is rolled once, as any hit's is",
}

// stops says which damage DR stops.
func stops(b *rules.Book) string {
	passes := b.DRIgnores().Names()
	if b.Uses(rules.EtherealAttacks) {
		passes = append(passes, "ethereal")
	}
	if len(passes) == 0 {
		return "DR stops damage of any type."
	}
	return "DR does not stop " + names.Or(passes) + " damage."
}

// RulesText gives the rules of a book in plain words, as Markdown.
func RulesText(b *rules.Book) string { return strings.NewReplacer(blanks(b)...).Replace(explainText) }

// The map's rulings are too many to gather with the rest, and most tables have no map.
const rulingsTopic, mapTopic = "rulings", "map"

// RuleTopics lists the topics of /rules explain.
func RuleTopics() []string {
	var topics []string
	for line := range strings.Lines(explainText) {
		if topic, ok := strings.CutPrefix(strings.TrimSpace(line), "## "); ok {
			topics = append(topics, strings.ToLower(topic))
		}
	}
	return append(topics, rulingsTopic)
}

// Explain gives one of RuleTopics. The last gathers the rulings from all the others.
func (v View) Explain(topic string) Reply {
	card := &card{title: capital(topic), colour: blue}
	if v.book.Rules.Tuning != nil {
		card.footer = []string{"These are this table's tuned rules. /rules show lists what it has changed."}
	}
	card.footer = append(card.footer,
		"A ruling fills a gap where the original rules are silent or unclear.", "Topics: "+commas(RuleTopics()...))
	for _, part := range strings.Split(RulesText(v.book), "## ")[1:] {
		heading, body, _ := strings.Cut(part, "\n")
		var rulings []string
		for line := range strings.SplitSeq(body, "\n") {
			if ruling, ok := strings.CutPrefix(line, "- **Ruling:** "); ok {
				rulings = append(rulings, "- "+capital(ruling))
			}
		}
		switch {
		case topic == rulingsTopic && names.Same(heading, mapTopic):
			card.section(heading, "See `/rules explain topic:"+mapTopic+"`.")
		case topic == rulingsTopic:
			card.section(heading, rulings...)
		case names.Same(heading, topic):
			card.lines = strings.Split(strings.TrimSpace(body), "\n")
		}
	}
	return v.reply(card)
}
