package statblock

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func (m *Monster) guess(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(m.Guessed, note) {
		m.Guessed = append(m.Guessed, note)
	}
}

func (m *Monster) leaveOut(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(m.LeftOut, note) {
		m.LeftOut = append(m.LeftOut, note)
	}
}

// convert keeps what the rulesets need, or refuses a block that lacks the essentials.
func (b *block) convert() (Monster, error) {
	name, err := names.Clean(names.Title(plain(b.name)))
	switch {
	case b.problem != nil:
		return Monster{}, b.problem
	case strings.TrimSpace(b.name) == "":
		return Monster{}, refusal.Newf("It has no name.")
	case err != nil:
		return Monster{}, err
	case b.ac <= 0:
		return Monster{}, refusal.Newf("It has no Armor Class.")
	case b.hp <= 0:
		return Monster{}, refusal.Newf("It has no Hit Points.")
	}
	m := Monster{Creature: rules.New(name)}
	m.AC, m.HP, m.MaxHP = b.ac, b.hp, b.hp
	m.HitDice, _ = dice.Parse(plain(b.hitDice)) // without them, it cannot roll its hit points
	m.readBasics(b)
	m.readArmour(b)
	m.readTraining(b)
	m.Resist = m.readSusceptibilities("resistance", b.resist)
	m.Immune = m.readSusceptibilities("immunity", b.immune)
	m.Vulnerable = m.readSusceptibilities("vulnerability", b.vulnerable)
	m.readActions(b)
	return m, m.Validate()
}

func (m *Monster) readBasics(b *block) {
	for i, score := range b.scores {
		if m.Scores[i] = cmp.Or(score, 10); score == 0 {
			m.guess("ability scores that are not given are 10")
		}
	}
	var err error
	if m.CR, err = rules.ParseCR(plain(b.cr)); err != nil {
		m.guess("no challenge rating could be read, so it is 0")
	}
	words := strings.Fields(strings.ToLower(strings.TrimRight(plain(b.size), ".")))
	either := len(words) > 2 && words[1] == "or"
	switch {
	case either && slices.Contains(words[:3], string(rules.Medium)):
		m.guess("it comes in two sizes, and is taken as Medium")
	case len(words) > 0 && slices.Contains(rules.Sizes, rules.Size(words[0])):
		m.Size = rules.Size(words[0])
	default:
		m.guess("no size is given, so it is Medium")
	}
	switch {
	case b.walk > 0:
		m.Speed = b.walk
	case b.fastest >= 0:
		m.Speed = b.fastest
	default:
		m.guess("no speed is given, so it is 30 ft")
	}
}

var (
	wornArmour = regexp.MustCompile(`(?:\+(\d) )?\b(studded leather|half plate|breastplate|plate|splint|chain ?mail|chain shirt|scale mail|ring mail|` +
		`padded|leather|hide|mage armou?r|barkskin)\b(?: armou?r)?(?:,? \+(\d))?`)
	// sometimes is the start of an AC that only applies now and then: "15 with mage armor".
	sometimes = regexp.MustCompile(`(^|[,;] ?)\d+ .*`)
)

func (m *Monster) readArmour(b *block) {
	source := sometimes.ReplaceAllString(strings.ReplaceAll(strings.ToLower(plain(b.acFrom)), "-", " "), "")
	words := source + ", " + strings.ToLower(b.gear)
	if strings.Contains(words, "shield") {
		m.Gear.Shield = rules.Steel
		if strings.Contains(words, "wood") {
			m.Gear.Shield = rules.Wood
		} else {
			m.guess("its shield is steel")
		}
	}
	worn := wornArmour.FindStringSubmatch(words)
	if worn == nil || strings.Contains(source, "natural") && !strings.Contains(source, worn[2]+" arm") {
		m.DeriveNaturalArmour()
		if m.Gear.Natural > 0 && !strings.Contains(source, "natural") {
			m.guess("AC %d names no armour from the table, so it has natural armour %d", m.AC, m.Gear.Natural)
		}
		return
	}
	m.Gear.Armour = rules.Armour(strings.NewReplacer("chainmail", "chain-mail", " armor", "-armour", " ", "-").Replace(worn[2]))
	if m.Gear.Worn() {
		m.Gear.Magic = loose(worn[1] + worn[3]).number()
	}
	if ac := m.PlainAC(); ac != m.AC {
		m.guess("its gear gives AC %d where the block prints %d; the gear is what counts", ac, m.AC)
	}
}

func (m *Monster) readTraining(b *block) {
	if total, ok := b.skills["athletics"]; ok {
		m.Athletics.Printed = &total
	}
	if total, ok := b.skills["acrobatics"]; ok {
		m.Acrobatics.Printed = &total
	}
	for name, total := range b.saves {
		if ability, ok := rules.ParseAbility(name); ok {
			if m.Saves == nil {
				m.Saves = map[rules.Ability]rules.Skill{}
			}
			m.Saves[ability] = rules.Skill{Printed: &total}
		}
	}
}

// readSusceptibilities leaves out a clause whose condition the bot cannot judge.
func (m *Monster) readSusceptibilities(what string, lists []string) rules.Susceptibilities {
	var all rules.Susceptibilities
	for clause := range strings.SplitSeq(plain(strings.Join(lists, ";")), ";") {
		list, err := rules.ParseSusceptibilities(clause)
		if err != nil {
			m.leaveOut("%s “%s”, which the table must judge", what, names.Clip(strings.TrimSpace(clause), 120))
		}
		all = append(all, list...)
	}
	return all
}
