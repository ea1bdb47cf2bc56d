package tactics

import (
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// omission is something that a creature has and a tactician never plays.
type omission struct {
	name string
	// words say what it does. unknown marks what the book lacks, and so could be anything.
	words   string
	unknown bool
	// harms says that its steps are for foes, and fells that they could kill or disable.
	harms, fells bool
	// action marks one that its creature would choose to use.
	action bool
	// charge marks one that is played after all, where there is a map.
	charge bool
}

// inPart marks the name of an attack that is played, less something about it that the table must judge.
const inPart = " (in part)"

func (k *kind) leaveOut(known *rules.Known) {
	if known.Time == rules.Slow {
		return
	}
	var words string
	if known.Own || known.Do == nil { // otherwise its steps say more than its words
		words = known.About + " " + known.Reminder
	}
	charms := func(s *rules.Step) bool { return s.Effect() != nil && s.Effect().Condition.Has("charmed") }
	k.leftOut = append(k.leftOut, omission{
		name: known.Name, words: words, action: known.Own && known.Time != "",
		harms: known.Shapes() || known.Summons() || known.AnyStep(banishes) || known.AnyStep((*rules.Step).DealsDamage),
		fells: known.Harmful() && (known.Shapes() || known.AnyStep(banishes) || known.Concentration &&
			known.AnyStep(charms)),
	})
}

var (
	telling = regexp.MustCompile(`(?i)\bdamage\b|saving throw|\bsaves?\b|hit points|attack rolls?|\bsummon|` +
		`\b(frightened|restrained|blinded|poisoned|invisible)\b`)
	grave = regexp.MustCompile(`(?i)\b(target|creature|humanoid|it) (dies|is killed|is slain)\b|\bor die\b|` +
		`(drops?|reduced) to 0 hit|\b(be|becomes?|is|falls?|and|instantly) (magically |also )?` +
		`(petrified|paraly[sz]ed|stunned|unconscious|charmed|possessed|swallowed|engulfed|banished)\b`)
	// aimed tells what is done to others from what befalls the creature itself.
	aimed = regexp.MustCompile(`(?i)saving throw|\bsave\b|\btarget\b|\bthat creature\b`)
	// saved is enough to doubt an action by, since no list has every way to word what a failure does.
	saved = regexp.MustCompile(`(?i)saving throw|\bsave\b`)
)

// LeftOut names what a creature has that is never played, and could change a fight on a map or without one. doubts are
// those of them that could kill or disable.
func (t *Tactician) LeftOut(c *rules.Creature, onMap bool) (all, doubts []string) {
	k := t.kindOf(c)
	for _, o := range k.leftOut {
		whole, partly := strings.CutSuffix(o.name, inPart)
		fells := o.fells || grave.MatchString(o.words) && (partly || aimed.MatchString(o.words)) ||
			o.action && saved.MatchString(o.words)
		switch {
		case o.charge && onMap, partly && k.omits(whole):
		case fells:
			all, doubts = append(all, o.name), append(doubts, o.name)
		case o.unknown || o.harms || telling.MatchString(o.words):
			all = append(all, o.name)
		}
	}
	return all, doubts
}

func (k *kind) omits(name string) bool {
	return slices.ContainsFunc(k.leftOut, func(o omission) bool { return o.name == name })
}

// Harmless reports whether a creature has no attack that costs nothing.
func (t *Tactician) Harmless(c *rules.Creature) bool {
	return !slices.ContainsFunc(t.kindOf(c).powers, func(m *power) bool { return m.atWill })
}
