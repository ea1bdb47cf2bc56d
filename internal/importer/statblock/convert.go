package statblock

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	"gambeson/internal/importer/foundry"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func (m *Monster) guess(format string, args ...any) { m.Guessed = withNote(m.Guessed, format, args...) }

func (m *Monster) leaveOut(format string, args ...any) {
	m.LeftOut = withNote(m.LeftOut, format, args...)
}

// convert keeps what the rulesets need, or refuses a block that lacks the essentials.
func (b *block) convert() (Monster, error) {
	name, err := names.Clean(b.name)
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
	m := Monster{Creature: rules.New(name), Guessed: b.guessed, LeftOut: b.leftOut}
	m.AC, m.Edition = b.ac, b.edition()
	m.readHitPoints(b)
	m.readScores(b)
	m.readSize(b)
	m.readSpeed(b)
	m.readArmour(b)
	m.readTraining(b)
	m.readInitiative(b)
	m.Resist = m.readSusceptibilities("resistance", b.resist)
	m.Immune = m.readSusceptibilities("immunity", b.immune)
	m.Vulnerable = m.readSusceptibilities("vulnerability", b.vulnerable)
	m.readType(b)
	m.readConditionImmunities(b.conditionImmune)
	m.readFeatures(b)
	m.quickenShapes(b)
	m.readSenses(b)
	m.markElf(b)
	m.markDemon(b)
	m.readUnderside(b)
	m.Origin.Read = true
	return m, m.Validate()
}

func (m *Monster) readHitPoints(b *block) {
	m.HP, m.MaxHP = b.hp, b.hp
	if b.hitDice == "" { // without them, it cannot roll its hit points
		return
	}
	var err error
	mean, isPlain := average(b.hitDice)
	twiceMean, _ := average(b.hitDice + "+" + b.hitDice)
	m.HitDice, err = dice.Parse(b.hitDice)
	switch {
	case err != nil:
		m.leaveOut("its hit dice “%s”, which I cannot roll", names.Clip(b.hitDice, 40))
	case isPlain && b.hp != mean && b.hp != twiceMean-mean: // some publishers round up
		m.guess("it has the %d hit points that are printed, though %s averages %d", b.hp, m.HitDice, mean)
	}
}

func (m *Monster) readScores(b *block) {
	for i, score := range b.scores {
		m.Scores[i] = cmp.Or(score, 10)
		switch ability := rules.Abilities[i]; {
		case score == 0:
			m.guess("ability scores that are not given are 10")
		case score > rules.MaxScore && score <= 2*rules.MaxScore:
			m.Scores[i] = rules.MaxScore
			m.setSave(ability, b.mod(ability))
			m.guess("its %s is %d, the most there can be, where the block has %d", ability.Label(),
				rules.MaxScore, score)
		}
	}
	var err error
	m.CR, err = rules.ParseCR(b.cr)
	if err != nil {
		m.guess("no challenge rating could be read, so it is 0")
	}
}

var olderSizes = map[string]rules.Size{
	"fine": "tiny", "diminutive": "tiny", "colossal": "gargantuan", "titanic": "gargantuan",
}

func (m *Monster) readSize(b *block) {
	sizes := strings.Split(b.size, " or ")
	switch {
	case b.size == "":
		m.guess("no size is given, so it is Medium")
	case len(sizes) > 1 && slices.Contains(sizes, string(rules.Medium)):
		m.guess("it comes in two sizes, and is taken as Medium")
	default:
		m.Size = cmp.Or(olderSizes[sizes[0]], rules.Size(sizes[0]))
		if string(m.Size) != b.size {
			m.guess("it is %s, and is taken as %s", b.size, names.Capital(string(m.Size)))
		}
	}
}

var speedItem = pattern(`([a-z :]*)(\d{1,4})([.,]\d)?( ?m\b)?((?: ?fe*t\.?)?(?: \(?in [a-z ]* form| \([a-z ]* form))?`)

// readSpeed takes every speed. One that does not walk has its best in place of that.
func (m *Monster) readSpeed(b *block) {
	walk, fastest := -1, -1
	for _, item := range speedItem.FindAllStringSubmatch(strings.ToLower(b.speed), -1) {
		feet := scalar(item[2]).Int()
		if item[4] != "" {
			feet = foundry.Feet(scalar(item[2]+strings.ReplaceAll(item[3], ",", ".")).Float(), "m")
		}
		fastest = max(fastest, feet)
		mode := slices.IndexFunc(rules.OtherSpeeds, func(kind string) bool { return strings.Contains(item[1], kind) })
		switch {
		case mode < 0 && walk < 0:
			walk = feet
		case mode < 0:
		case strings.HasSuffix(item[5], "form"):
			m.leaveOut("its %sing speed of %d ft, which it has in only some forms",
				strings.Replace(rules.OtherSpeeds[mode], "swim", "swimm", 1), feet)
		default:
			speed := m.OtherSpeed(rules.OtherSpeeds[mode])
			*speed = max(*speed, min(feet, rules.MaxSpeed))
		}
	}
	m.Hover = m.Fly > 0 && strings.Contains(strings.ToLower(b.speed), "hover")
	switch {
	case walk > 0:
		m.Speed = walk
	case fastest >= 0:
		m.Speed = fastest
	default:
		m.guess("no speed is given, so it is 30 ft")
	}
}

var (
	wornArmour = pattern(`(?:\+(\d) )?\b(studded leather|half plate|breastplate|plate|splint|chain ?mail|` +
		`chain shirt|scale mail|ring mail|padded|leather|hide|mage armou?r|barkskin)\b(?: armou?r)?(?:,? \+(\d))?`)
	includedMageArmour = pattern(`(?i)mage armou?r \(included`)
	// conditionalAC is the start of an AC that only applies now and then: "15 with mage armor".
	conditionalAC = pattern(`(^|[,;(] ?)\d+ .*`)
)

func (m *Monster) readArmour(b *block) {
	source := conditionalAC.ReplaceAllString(strings.ReplaceAll(strings.ToLower(plainText(b.acFrom)), "-", " "), "")
	words := source + ", " + strings.ToLower(b.gear)
	if slices.ContainsFunc(b.features, func(f feature) bool { return includedMageArmour.MatchString(f.text) }) {
		words += ", mage armor"
	}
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
		if m.Gear.Natural > 0 && !strings.Contains(source, "natural") && !newerWords.MatchString(b.allText()) {
			m.guess("AC %d names no armour from the table, so it has natural armour %d", m.AC, m.Gear.Natural)
		}
		return
	}
	m.Gear.Armour = rules.Armour(strings.NewReplacer("chainmail", "chain-mail", " armor", "-armour", " ",
		"-").Replace(worn[2]))
	if m.Gear.Worn() {
		m.Gear.Magic = scalar(worn[1] + worn[3]).Int()
	}
	if ac := book.Under(rules.Plain).PlainAC(m.Creature); ac != m.AC {
		m.Gear.DodgeBonus = m.AC - ac
		m.guess("its gear gives AC %d where the block prints %d; the %+d is kept as a dodge bonus", ac, m.AC, m.AC-ac)
	}
}

func (m *Monster) readTraining(b *block) {
	for _, skill := range rules.SkillNames {
		if total, ok := b.skills[strings.ReplaceAll(string(skill), "-", " ")]; ok &&
			max(total, -total) <= rules.MaxBonus {
			m.SetSkill(skill, rules.Skill{Printed: &total})
		}
	}
	for _, ability := range rules.Abilities {
		total, printed := b.saves[ability]
		if !printed {
			continue
		}
		m.setSave(ability, total)
		if total < b.mod(ability) {
			m.guess("its %s save is %+d, as printed, though its modifier alone is %+d", ability.Label(), total,
				b.mod(ability))
		}
	}
}

func (m *Monster) setSave(ability rules.Ability, total int) {
	if m.Saves == nil {
		m.Saves = map[rules.Ability]rules.Skill{}
	}
	m.Saves[ability] = rules.Skill{Printed: &total}
}
