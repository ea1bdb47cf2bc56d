package view

import (
	_ "embed"
	"strings"
	"text/template"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// explainText is the rules in plain words: a template of Markdown, with one "## topic" for each topic of /rules explain.
// It takes every figure from the explainer, so that a table reads its own rules.
//
//go:embed explain.md
var explainText string

var explanation = template.Must(template.New("rules").Funcs(template.FuncMap{
	"halfCover":          func() int { return rules.HalfCover },
	"threeQuartersCover": func() int { return rules.ThreeQuartersCover },
	"defenceStyle":       func() int { return rules.DefenceStyleBonus },
	"heavyArmourMaster":  func() int { return rules.HeavyArmourMasterDR },
	"tooHeavySpeed":      func() int { return rules.TooHeavySpeed },
	"plainBase":          func() int { return rules.PlainBase },
	"plainShield":        func() int { return rules.PlainShield },
	"plainMediumDex":     func() int { return rules.PlainMediumDex },
	"tunables":           rules.Tunables,
}).Parse(explainText))

// explainer is what the template may ask of a campaign's book.
type explainer struct{ *rules.Book }

// Tuned returns a tunable's value.
func (e explainer) Tuned(name string) (string, error) {
	t, err := rules.FindTunable(name)
	if err != nil {
		return "", err
	}
	return t.In(e.Book), nil
}

// Share returns a percentage as "half of ", or nothing for the whole.
func (e explainer) Share(name string) (string, error) {
	percent, err := e.Tuned(name)
	return when(percent != "100", either(percent == "50", "half", percent+"%")+" of "), err
}

// Stops says which damage DR stops under a ruleset.
func (e explainer) Stops(ruleset rules.Ruleset) string {
	b := e.Under(ruleset)
	passes := present(append(b.DRIgnores().Names(), when(b.Uses(rules.EtherealAttacks), "ethereal"))...)
	return either(len(passes) == 0, "DR stops damage of any type.", "DR does not stop "+names.Or(passes)+" damage.")
}

// Plate returns the gear that the text uses as its example.
func (explainer) Plate() rules.Gear { return rules.Gear{Armour: "plate"} }

// MaterialList gives each material with its DR.
func (e explainer) MaterialList() string {
	return strings.Join(names.Of(e.Materials(), func(m rules.MaterialRow) string { return string(m.Material) + " " + number(m.DR) }), ", ")
}

// CriticalRolls says how a critical's damage is rolled.
func (e explainer) CriticalRolls() string {
	return map[dice.Critical]string{
		dice.Twice: "its damage dice are rolled twice", dice.PlusMax: "it deals the most that its dice can, plus one roll of them",
		dice.Doubled: "its whole damage is doubled, modifiers too", dice.Normal: "its damage is rolled once, as any hit's is",
	}[e.Critical()]
}

// CriticalMeets says what DR a critical meets.
func (e explainer) CriticalMeets() string {
	return []string{"no DR", "half of the armour's DR, rounded down", "all of the armour's DR"}[e.CriticalHalves()]
}

// RulesText gives the rules of a book in plain words, as Markdown.
func RulesText(b *rules.Book) string {
	var text strings.Builder
	if err := explanation.Execute(&text, explainer{b}); err != nil {
		panic(err) // the template is embedded, and a test runs it
	}
	return text.String()
}

const rulingsTopic = "rulings"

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
	card.footer = []string{
		when(v.book.Rules.Tuning != nil, "These are this table's tuned rules. /rules show lists what it has changed."),
		"A ruling fills a gap where the original rules are silent or unclear.", "Topics: " + strings.Join(RuleTopics(), ", "),
	}
	for _, part := range strings.Split(RulesText(v.book), "## ")[1:] {
		heading, body, _ := strings.Cut(part, "\n")
		var rulings []string
		for line := range strings.SplitSeq(body, "\n") {
			if ruling, ok := strings.CutPrefix(line, "- **Ruling:** "); ok {
				rulings = append(rulings, "- "+capital(ruling))
			}
		}
		if topic == rulingsTopic {
			card.section(heading, rulings...)
		} else if names.Same(heading, topic) {
			card.lines = strings.Split(strings.TrimSpace(body), "\n")
		}
	}
	return v.reply(card)
}
