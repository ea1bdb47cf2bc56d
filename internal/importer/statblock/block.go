package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// block is a stat block in its own words, whatever format it came in. Once finished it holds no
// markup, and its source says all of it but the remarks.
type block struct {
	name string
	// size and kind are in lower case: "medium or small", and "humanoid (goblinoid)".
	size, kind string
	// ac is the printed number, and acFrom and gear the words that say where it comes from.
	ac           int
	acFrom, gear string
	hp           int
	hitDice      string
	speed        string
	// initiative is "+14", with any advantage or disadvantage after it. It is empty if it is a plain DEX check.
	initiative string
	// scores are 0 where none is given.
	scores rules.Scores
	// saves and skills are printed totals. A skill's name is in lower case: "sleight of hand".
	saves  map[rules.Ability]int
	skills map[string]int
	// These are lists as a block prints them, with conditions apart from damage types.
	resist, immune, vulnerable, conditionImmune string
	senses                                      string
	cr                                          string
	// legendaryActions is how many it may take in a round, and legendaryInLair how many there, if that is more.
	legendaryActions, legendaryInLair int
	// usualEdition is what it is taken for, if its wording does not tell.
	usualEdition rules.Edition
	// features are in the order of their sections.
	features []feature

	inheritance
	remarks
}

// remarks are what a format's reader has to say of a block.
type remarks struct {
	guessed, leftOut []string
	problem          error // why the block cannot be used
}

// maxRemarks bounds each list of notes on one monster.
const maxRemarks = 20

func withNote(notes []string, format string, args ...any) []string {
	note := fmt.Sprintf(format, args...)
	if len(notes) >= maxRemarks {
		note = "more of the like, too many to list"
	}
	if slices.Contains(notes, note) {
		return notes
	}
	return append(notes, note)
}

func (r *remarks) guess(format string, args ...any) { r.guessed = withNote(r.guessed, format, args...) }

func (r *remarks) leaveOut(format string, args ...any) {
	r.leftOut = withNote(r.leftOut, format, args...)
}

func newBlock(name string) *block {
	return &block{name: name, saves: map[rules.Ability]int{}, skills: map[string]int{}}
}

// maxStatLine is how many characters of a stat line are kept.
const maxStatLine = 300

// emptyWords stand for an empty line: in a block, in an exported database, and in a template that was not filled in.
var emptyWords = []string{"none", "n/a", "false", "null", "string"}

// finish puts what a reader gathered into the one form that every format comes to.
func (b *block) finish() {
	b.name = names.Title(oneLine(b.name))
	b.acFrom = strings.Trim(oneLine(b.acFrom), "() ")
	for _, l := range append(b.statLines(), statLine{value: &b.hitDice}, statLine{value: &b.speed}) {
		text := l.value
		*text = oneLine(*text)
		if strings.Trim(*text, "-., ") == "" || slices.Contains(emptyWords, strings.ToLower(*text)) {
			*text = ""
		}
	}
	b.finishInitiative()
	b.separateConditions()
	b.finishFeatures()
}

const sizeWords = `tiny|small|medium|large|huge|gargantuan|fine|diminutive|colossal|titanic`

var typeParts = pattern(`^(?:[ ,.]|legendary\b|elite\b)*((?:` + sizeWords + `)(?: or (?:` + sizeWords + `))*\b)?` +
	`[ ,.]*((?:[^,(]|\([^()]*\))*)`)

var twoSizes = pattern(`(` + sizeWords + `)(?:, or | ?/ ?)(` + sizeWords + `)`)

// setType reads a line such as "Medium humanoid (goblinoid), neutral evil".
func (b *block) setType(text string) {
	m := typeParts.FindStringSubmatch(twoSizes.ReplaceAllString(strings.ToLower(oneLine(text)), "$1 or $2"))
	b.size, b.kind = m[1], strings.TrimRight(m[2], " .")
}

// typeWords puts a type line together from a format's fields.
func typeWords(size, kind, subtype string) string {
	if subtype != "" {
		kind += " (" + subtype + ")"
	}
	return size + " " + kind
}

var (
	diceFormula = pattern(`(?i)\d+ ?d\d+(?: ?(?:\+ ?-|[-+]) ?(?:\d+ ?d\d+|\d+))*`)
	sumOfWords  = pattern(`^\D*\d+ ?(\+|x |times|per |for each)`)
)

// setArmourClass reads "16 (hide armor, shield)".
func (b *block) setArmourClass(text string) {
	text = oneLine(text)
	b.ac, _ = input.NumberIn(text)
	if at := firstNumber.FindStringIndex(text); at != nil {
		b.acFrom = strings.TrimLeft(text[at[1]:], " ,")
	}
	if inside, found := strings.CutPrefix(b.acFrom, "("); found {
		within, after, _ := strings.Cut(inside, ")")
		b.acFrom = joinList([]string{within, acWhileProne.FindString(after)}, ", ")
	}
	if sumOfWords.MatchString(text) {
		b.guess("its AC is %d, where the block says “%s”", b.ac, names.Clip(text, 80))
	}
}

// setHitPoints reads "45 (6d10 + 12)", or either half of that.
func (b *block) setHitPoints(text string) {
	text = oneLine(text)
	b.setHitDice(text)
	printed, found := input.NumberIn(diceFormula.ReplaceAllString(text, ""))
	if !found {
		printed, _ = average(b.hitDice)
	}
	b.hp = printed
	if sumOfWords.MatchString(text) {
		b.guess("it has %d hit points, where the block says “%s”", b.hp, names.Clip(text, 80))
	}
}

// setHitDice takes the dice from text, if it has any.
func (b *block) setHitDice(text string) {
	if formula := diceFormula.FindString(oneLine(text)); formula != "" {
		b.hitDice = strings.NewReplacer("+ -", "- ", "+-", "-").Replace(strings.ToLower(formula))
	}
}

// completeHitDice adds the Constitution that many formats leave off their dice, if the hit points include it.
func (b *block) completeHitDice() {
	count, _ := input.NumberIn(b.hitDice)
	mean, ok := average(b.hitDice)
	bonus := count * b.mod(rules.CON)
	if ok && bonus != 0 && mean+bonus == b.hp && !strings.ContainsAny(b.hitDice, "+-") {
		b.hitDice += fmt.Sprintf("%+d", bonus)
	}
}

func (b *block) mod(a rules.Ability) int {
	i := slices.Index(rules.Abilities, a)
	if i < 0 || b.scores[i] == 0 {
		return 0
	}
	return modOf(b.scores[i])
}

// addSpeed adds one of the speeds that a format keeps apart. Walking comes first.
func (b *block) addSpeed(mode string, feet int) {
	mode = strings.ToLower(mode)
	switch {
	case mode == "walk":
		b.speed = strings.TrimSuffix(fmt.Sprintf("%d ft., %s", feet, b.speed), ", ")
	case feet > 0 && slices.Contains(rules.OtherSpeeds, mode):
		b.speed = strings.TrimPrefix(fmt.Sprintf("%s, %s %d ft.", b.speed, mode, feet), ", ")
	}
}

// addHover marks the flying speed, once that has been added.
func (b *block) addHover() {
	if !strings.Contains(b.speed, "hover") {
		b.speed = flyingSpeed.ReplaceAllString(b.speed, "$0 (hover)")
	}
}

var flyingSpeed = pattern(`fly \d+ ft\.`)

// lettersOf returns the words of text, in lower case.
func lettersOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' })
}

// findSkill goes by the letters that a name ends in, so "sleightOfHand" and "skill-stealth" will do. It returns
// "" for a skill that is none of the eighteen.
func findSkill(name string) rules.SkillName {
	letters := strings.Join(lettersOf(name), "")
	for _, skill := range rules.SkillNames {
		if strings.HasSuffix(letters, strings.ReplaceAll(string(skill), "-", "")) {
			return skill
		}
	}
	return ""
}

// addSkill keeps a publisher's own skills too.
func (b *block) addSkill(name string, total int) {
	const longest, most = 30, 30
	name = strings.Join(lettersOf(cmp.Or(string(findSkill(name)), name)), " ")
	if name != "" && len(name) <= longest && len(b.skills) < most {
		b.skills[name] = total
	}
}

func (b *block) addSave(name string, total int) {
	for _, word := range lettersOf(name) {
		if ability, ok := rules.ParseAbility(word); ok {
			b.saves[ability] = total
			return
		}
	}
	b.leaveOut("the saving throw “%s”, which is not of one ability", names.Clip(oneLine(name), 40))
}

var (
	totalItem = pattern(`(?i)([a-z][a-z _]*)[.:]? ?([+-]? ?\d{1,9})`)
	bracketed = pattern(`\(([^()]*)\)`)
)

// readTotals reads a list such as "Dex +5, Con +3" into add, which is addSave or addSkill.
func (b *block) readTotals(text string, add func(name string, total int)) {
	for item := range strings.SplitSeq(bracketed.ReplaceAllString(text, ""), ",") {
		found := totalItem.FindAllStringSubmatch(item, -1)
		for _, m := range found {
			add(m[1], scalar(strings.ReplaceAll(m[2], " ", "")).Int())
		}
		if words := lettersOf(item); found == nil && len(words) > 0 && words[0] != "none" {
			b.leaveOut("“%s” among its saves and skills, which has no bonus", names.Clip(strings.TrimSpace(item), 40))
		}
	}
}

var challengeRating = pattern(`^\d+( ?[/.] ?\d+)?(e-?\d+)?|^\.\d+`)

// setChallenge reads "1/4 (50 XP)" or "0.25".
func (b *block) setChallenge(text string) {
	if cr, err := rules.ParseCR(challengeRating.FindString(oneLine(text))); err == nil {
		b.cr = cr.String()
	}
}
