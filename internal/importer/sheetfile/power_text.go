package sheetfile

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// description is a power's text. It settles what the file's fields leave open, and its sentences that hold a rule which
// is not played become the reminder.
type description struct {
	sentences []string
	// rest has each sentence in lower case, less the words that have been played. whole is all of them, untouched.
	rest  []string
	whole string
	// grown and modded are set once a share has been offered the text's growth, and its ability modifier.
	grown, modded bool
	// cut is set if the text goes on past what is read.
	cut bool
}

// How much of a description is read, and how many bytes of all those in a file. Reading is slow, and one file must not
// hold up others.
const (
	maxMarkup    = 6000
	maxSentences = 40
	maxAllMarkup = 200_000
)

var (
	blockEnd = regexp.MustCompile(`(?i)</(p|li|tr|div|h\d)>|<br\s*/?>`)
	tag      = regexp.MustCompile(`<[^<>]*>|\[/?(condition|spell|action|skill|rules?|sense|items?|monster|wprop)s?\]`)
	// enricher is Foundry's markup for a roll or a link, which may have a label.
	enricher = regexp.MustCompile(`(?:\[\[/?\w* ?([^\[\]]*)\]\]|[@&]\w+\[(?:[^\[\]]*\.)?([^\[\] ]*)[^\[\]]*\])` +
		`(?:\{([^{}]*)\})?`)
	sentenceEnd = regexp.MustCompile(`([.!?])\s+`)
	english     = regexp.MustCompile(`\b(the|you|your)\b`)
	heading     = regexp.MustCompile(`(?i)^(at higher levels|using a higher-level spell slot|cantrip upgrade)[.:]\s*`)
)

func readDescription(markup string) *description {
	text := strings.ToValidUTF8(markup[:min(len(markup), maxMarkup)], "")
	text = html.UnescapeString(tag.ReplaceAllString(blockEnd.ReplaceAllString(text, "\n"), ""))
	text = enricher.ReplaceAllStringFunc(text, func(markup string) string {
		m := enricher.FindStringSubmatch(markup)
		if m[3] != "" {
			return m[3]
		}
		return m[1] + m[2]
	})
	d := &description{cut: len(markup) > maxMarkup}
	for line := range strings.Lines(sentenceEnd.ReplaceAllString(text, "$1\n")) {
		if len(d.sentences) == maxSentences {
			d.cut = true
			break
		}
		if sentence := heading.ReplaceAllString(names.Tidy(line), ""); sentence != "" {
			d.sentences = append(d.sentences, sentence)
			d.rest = append(d.rest, strings.ReplaceAll(strings.ToLower(sentence), "’", "'"))
		}
	}
	d.whole = strings.Join(d.rest, " ")
	if !english.MatchString(d.whole) { // a translation would seem to hold no rule at all
		return &description{}
	}
	return d
}

const (
	diceWords   = `\d+d\d+(?: ?\+ ?\d+\b)?`
	numberWords = `two|three|four|five|six|seven|eight|nine|ten`
)

// What a description may say that the fields do not.
var (
	halfDamage = regexp.MustCompile(`half (as much|the|that|of that|of the)? ?(\w+ )?damage|half as much|` +
		`half on a succ`)
	everyone     = regexp.MustCompile(`\b(each|every|all)( other)? creatures?\b|any number of creatures`)
	ofYourChoice = regexp.MustCompile(`creatures? (of your choice|(that )?you choose)`)
	inRange      = regexp.MustCompile(`creatures?( [a-z ]{1,40})? within range`)
	roundUser    = regexp.MustCompile(`creatures?(?: [a-z ]{1,40})? within (\d+) feet of you\b`)
	targetCount  = regexp.MustCompile(`(?:up to|choose) (` + numberWords + `) (?:willing )?(?:creatures|targets)`)
	otherCount   = regexp.MustCompile(`(?:up to|as many as) (` + numberWords + `) other (?:creatures|targets)`)
	oneMore      = regexp.MustCompile(`one (?:additional|more) (?:ray|beam|dart|bolt|creature|target)` +
		`[a-z ]{0,60}? for each (?:spell )?slot level above \w+`)
	beamTiers   = regexp.MustCompile(`two beams at (?:level 5|5th level), three beams at .*`)
	lineWidth   = regexp.MustCompile(`(\d+)[ -](?:feet|foot)[ -]wide`)
	roundPoint  = regexp.MustCompile(`each creature within (\d+) feet of (?:that|the|a) point`)
	thrown      = regexp.MustCompile(`(?:creature|target|object) within (\d+) feet`)
	spellAttack = regexp.MustCompile(`(melee|ranged) spell attack`)
	savingThrow = regexp.MustCompile(`(?:makes?|succeeds? on) an? ([a-z]+) saving throw`)
	plusMod     = regexp.MustCompile(`(?:\+|plus) your spellcasting (?:ability )?modifier`)
	regains     = regexp.MustCompile(`regains? [a-z0-9+ ]{0,30}hit points`)
	beamCount   = regexp.MustCompile(`\byou (?:create|hurl|fire) (` + numberWords + `) [a-z, -]{0,30}?` +
		`(?:rays|beams|darts|bolts)`)
	laterTurns = regexp.MustCompile(`(on|of) (each of )?your (subsequent|later) turns|on each of your turns|` +
		`until the spell ends, you can|you can (use|take) (a|an|your) (bonus |magic )?action|` +
		`\bagain\b|(start|end) of each of your turns`)
	withWeapon = regexp.MustCompile(`(weapon used in the spell's casting and )?make a melee attack with (it|a weapon)`)
	anyWeapon  = regexp.MustCompile(`with a weapon attack`)
	afterHit   = regexp.MustCompile(`the target hit by|extra .{0,30}from the attack`)
	tierRider  = regexp.MustCompile(`5th level, the melee attack deals an extra (\d+d\d+) ([a-z]+) damage`)
	worseHurt  = regexp.MustCompile(`if the target is missing any of its hit points, it instead takes (\d+)d(\d+) ` +
		`[a-z]+ damage|or (\d+)d(\d+) [a-z]+ damage if (?:it|the target) is missing any of its hit points`)
	growth = regexp.MustCompile(`(?:damage|healing)[a-z() ]{0,40} increases? by (` + diceWords + `|\d+) for ` +
		`(?:each|every) (two )?(?:spell )?(?:slot )?levels? (?:[a-z ]{0,20} )?(?:above|(?:higher|greater) than) \w+`)
	tierGrowth = regexp.MustCompile(`damage increases by (\d+d\d+|one die) when you reach .*`)
	saveWords  = regexp.MustCompile(`\bsav(e|es|ing)\b|\bfail`)
	anyFeet    = regexp.MustCompile(`(\d+)[ -](?:feet|foot|ft)`)
	upright    = regexp.MustCompile(`cylinder|high|tall|column`)
	beforeSave = regexp.MustCompile(`takes [\w +]+ damage,? and must (make|succeed)`)
	anyDice    = regexp.MustCompile(diceWords)
	// delayed marks damage that does not come with the casting.
	// It is tried on a sentence as far as the first words after the dice.
	delayed = regexp.MustCompile(`the (next|first) time you|damage at the (start|end) of|` +
		`at the (start|end) of each of (its|their|the target's) turns|when(ever)? you hit|hits you`)
	zoneMoments = []struct {
		when  rules.ZoneMoments
		words *regexp.Regexp
	}{
		{rules.OnAppearing, regexp.MustCompile(`\bappears\b|each creature in`)},
		{rules.OnEntering, regexp.MustCompile(`\benters\b|moves into`)},
		{rules.OnItsTurnStart, regexp.MustCompile(`starts its turn`)},
		{rules.OnItsTurnEnd, regexp.MustCompile(`ends its turn`)},
	}
	// aRule finds what a sentence of mere colour does not have.
	aRule = regexp.MustCompile(`\d+d\d+|\b(` + numberWords + `|if|unless|until|instead|can't|cannot|must|no longer|` +
		`gains?|ignor\w+|(dis)?advantage|speed|push\w*|pull\w*|moves?|teleports?|turns?|reactions?|action|` +
		`hit points?|resist\w*|immun\w*|vulnerab\w*|cover|terrain|obscured|ac|armor class|bonus|penalty|checks?|` +
		`extra|additional|increases?|double\w*|automatically|undead|constructs?|plants?|dies|kill\w*|blinded|` +
		`charmed|deafened|exhaustion|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone|` +
		`restrained|stunned|unconscious|curse\w*|chance|rolls?|modifier|plus|equal|level)\b`)
	// noRule finds the words that look like one, and that every attack, save or healing has.
	noRule = regexp.MustCompile(`must (each )?(make|succeed on) an? \w+ saving throw|if (the|this) attack hits|` +
		`when you cast this spell using an? [a-z0-9 ]{0,40}(or higher|spell slot),|` +
		`(re)?gains? (a number of )?(temporary )?hit points( equal to)?|` +
		`^(a )?flammable object.*|.*objects?.* (isn't|aren't) being worn or carried.*`)
)

func (d *description) isEmpty() bool { return d.whole == "" }

func (d *description) has(words *regexp.Regexp) bool { return words.MatchString(d.whole) }

// strike takes words that are played out of what is left to remind of.
func (d *description) strike(words string) {
	for i := range d.rest {
		d.rest[i] = strings.Replace(d.rest[i], words, " ", 1)
	}
}

// count returns the number that a pattern's group finds, or 0.
func (d *description) count(words *regexp.Regexp) int {
	m := words.FindStringSubmatch(d.whole)
	if m == nil {
		return 0
	}
	d.strike(m[0])
	if i := slices.Index(strings.Split(numberWords, "|"), m[1]); i >= 0 {
		return i + 2
	}
	return scalar(m[1]).Int()
}

// perSlot returns a count as an amount, with one more for each higher slot if the text says so.
func (d *description) perSlot(count int) rules.Amount {
	words := oneMore.FindString(d.whole)
	if words == "" {
		return rules.Number(count)
	}
	d.strike(words)
	amount, _ := rules.ParseAmount(fmt.Sprint(count, " + 1 per slot")) // counts are small
	return amount
}

// beams returns how many attacks or darts one use makes, or nothing if it is just one.
func (d *description) beams() (times rules.Amount) {
	if count := d.count(beamCount); count > 0 {
		return d.perSlot(count)
	}
	if d.has(beamTiers) {
		times, _ = rules.ParseAmount("1: 1; 5: 2; 11: 3; 17: 4") // a constant
	}
	return times
}

// word returns what a pattern's group finds, or "".
func (d *description) word(words *regexp.Regexp) string {
	if m := words.FindStringSubmatch(d.whole); m != nil {
		return m[1]
	}
	return ""
}

// halves reports whether a save halves a share. Of several saves, that is the one in its sentence or the next two.
func (d *description) halves(s share) bool {
	_, own := d.around(s)
	i := slices.IndexFunc(d.sentences, func(sentence string) bool { return strings.ToLower(sentence) == own })
	if i < 0 || strings.Count(d.whole, "saving throw") == 1 {
		return d.has(halfDamage)
	}
	return halfDamage.MatchString(strings.ToLower(strings.Join(d.sentences[i:min(i+3, len(d.sentences))], " ")))
}

func (d *description) savesFirst() bool {
	before, _, saves := strings.Cut(d.whole, "saving throw")
	return saves && !strings.Contains(before, "spell attack")
}

func isDice(words string, e dice.Expr) bool {
	written, err := dice.Parse(words)
	return err == nil && written.String() == e.String()
}

// find returns the sentence that first has a share's dice, and how it writes them; or -1.
func (d *description) find(s share) (sentence int, words string) {
	for i, rest := range d.rest {
		for _, words := range anyDice.FindAllString(rest, -1) {
			if isDice(words, s.dice) {
				return i, words
			}
		}
	}
	return -1, ""
}

// account strikes out a share that is played, and gives it the text's growth if the fields have none.
func (d *description) account(s *share) {
	if m := growth.FindStringSubmatch(d.whole); m != nil {
		if more, err := dice.Parse(m[1]); err == nil && s.every == 0 && !d.grown &&
			more.FirstDie() == s.dice.FirstDie() { // other dice are another roll's
			s.more, s.every = more, 1+strings.Count(m[2], "two")
		}
		if s.every == 1+strings.Count(m[2], "two") && isDice(m[1], s.more) {
			d.strike(m[0])
		}
		d.grown = true
	}
	_, own := d.around(*s)
	if words := plusMod.FindString(own); words != "" && !d.modded {
		s.mod, d.modded = true, true
		d.strike(words)
	}
	for i, rest := range d.rest {
		if s.tiers != nil {
			d.rest[i] = tierGrowth.ReplaceAllString(rest, "")
		}
	}
	if i, words := d.find(*s); i >= 0 {
		d.rest[i] = strings.Replace(d.rest[i], words, " ", 1)
	}
}

// around returns the sentence that has a share's dice, after the one before it.
func (d *description) around(s share) (before, own string) {
	untouched := &description{rest: names.Of(d.sentences, strings.ToLower)}
	i, _ := untouched.find(s)
	if i < 0 {
		return "", ""
	}
	return strings.Join(untouched.rest[max(0, i-1):i], ""), untouched.rest[i]
}

// says reports whether some words are in the sentence that has a share.
func (d *description) says(s share, words *regexp.Regexp) bool {
	_, own := d.around(s)
	return words.MatchString(own)
}

// hasFeet reports whether the text gives a distance, as it is or as a diameter.
func (d *description) hasFeet(feet int) bool {
	return slices.ContainsFunc(anyFeet.FindAllStringSubmatch(d.whole, -1), func(m []string) bool {
		return scalar(m[1]).Int() == feet || scalar(m[1]).Int() == 2*feet
	})
}

// delays reports whether a share of damage comes at some later moment, and not with the casting.
func (d *description) delays(s share) bool {
	before, own := d.around(s)
	if at := anyDice.FindStringIndex(own); at != nil {
		own = own[:min(len(own), at[1]+len(" bludgeoning damage at the start of"))]
	}
	return delayed.MatchString(own) || strings.Contains(before, "the next time you")
}

// standsApart reports whether the text gives a share away from any save, as the price of something done later.
func (d *description) standsApart(s share) bool {
	before, own := d.around(s)
	return own != "" && !saveWords.MatchString(own) && !saveWords.MatchString(before)
}

// moments returns when an area that stays deals a share, or 0 if it does so only as it is cast.
func (d *description) moments(s share) (when rules.ZoneMoments) {
	before, own := d.around(s)
	text := own
	if !strings.Contains(own, "saving throw") {
		text = before + own
	}
	for _, sentence := range d.rest {
		if strings.Contains(sentence, "also makes th") { // as in "A creature also makes this save when…"
			text += sentence
		}
	}
	for _, moment := range zoneMoments {
		if moment.words.MatchString(text) {
			when |= moment.when
		}
	}
	if when == rules.OnAppearing {
		return 0
	}
	return when
}

// together parts a list of rolls into those that one hit or save deals, and the rest. Rolls that differ only in type
// are a choice, unless the text adds them up.
func (d *description) together(all []share) (dealt, rest []share) {
	dealt = []share{all[0]}
	for _, s := range all[1:] {
		last := &dealt[len(dealt)-1]
		switch {
		case strings.Contains(d.whole, last.dice.String()+" + "+s.dice.String()+" damage"):
			last.dice = last.dice.Merge(s.dice)
			last.more, last.every = cmp.Or(s.more, last.more), max(s.every, last.every)
		case s.types == nil || last.types == nil || slices.Contains(last.types, s.types[0]):
			rest = append(rest, s)
		case d.adds(*last, s):
			dealt = append(dealt, s)
		case s.dice.Equal(last.dice) && (!d.isEmpty() || len(all) > 2):
			last.types = append(slices.Clip(last.types), s.types[0])
		case d.isEmpty() && s.condition+last.condition == "":
			dealt = append(dealt, s)
		default:
			rest = append(rest, s)
		}
	}
	return dealt, rest
}

// adds reports whether the text joins two shares, in either order: "2d8 bludgeoning damage and 4d6 cold damage".
func (d *description) adds(a, b share) bool {
	for _, pair := range [][2]share{{a, b}, {b, a}} {
		for _, and := range []string{" and ", " plus ", ", as well as ", ", and "} {
			if strings.Contains(d.whole, pair[0].String()+" damage"+and+pair[1].String()) {
				return true
			}
		}
	}
	return false
}

// onTheHurt returns the share that takes the place of a cantrip's only one against a wounded target.
func (d *description) onTheHurt(dealt []share) (worse share, found bool) {
	m := worseHurt.FindStringSubmatch(d.whole)
	if m == nil || len(dealt) != 1 || dealt[0].tiers == nil {
		return worse, false
	}
	pool, err := dice.Parse(m[1] + m[3] + "d" + m[2] + m[4])
	if err != nil {
		return worse, false
	}
	d.strike(m[0])
	worse = share{dice: pool, types: dealt[0].types}
	worse.growByTier(pool)
	return worse, true
}

// fromLevel5 returns what a cantrip adds to a weapon's hit at that level, with one more of it at each later tier.
func (d *description) fromLevel5() (s share, found bool) {
	m := tierRider.FindStringSubmatch(d.whole)
	if m == nil || damageType(scalar(m[2])) == dice.Untyped {
		return s, false
	}
	pool, err := dice.Parse(m[1])
	if err != nil {
		return s, false
	}
	tiers := map[int]dice.Expr{11: pool.Times(2), 17: pool.Times(3)}
	return share{dice: pool, types: []dice.Type{dice.Type(m[2])}, tiers: tiers}, true
}

// unplayed returns the sentences that still hold a rule. If nothing is played and none does, it returns them all.
func (d *description) unplayed(played bool) (left []string) {
	for i, rest := range d.rest {
		if played {
			rest = noRule.ReplaceAllString(rest, "")
		}
		if aRule.MatchString(rest) {
			left = append(left, d.sentences[i])
		}
	}
	if left == nil && !played {
		return d.sentences
	}
	return left
}
