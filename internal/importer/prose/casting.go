package prose

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Casting is what a paragraph says of a monster's spells.
type Casting struct {
	rules.Spellcasting
	// Spells are all that it names, and Unknown those of them that the book has not.
	Spells, Unknown []string
	// Qualified is set if the paragraph says more of its spells than their names and numbers.
	Qualified bool
}

var (
	castingAbility = compile("spellcasting/casting ability is/: int/wis/cha/con|use/using int/wis/cha/con as|" +
		"int/wis/cha/con as its? spellcasting|" +
		"spell save @ ** int/wis/cha/con")
	spellAttack = compile("+ # to hit|spell attack bonus/modifier? is/:? + #")
	casterLevel = compile("# st/nd/rd/th level * spellcaster/caster|level # spellcaster")
	castsByName = compile("can? innately? cast")

	listLabel = regexp.MustCompile(`(?i)\b(?:cantrips?|at[ -]will|constant|rituals?|` +
		`(\d{1,2})e? ?/ ?(day|(?:short |long )?rest|week)(?: each)?|` +
		`(?:\dst ?- ?)?(\d)(?:st|nd|rd|th)[ -]level)(?: ?\(([^()]*)\))? ?:`)
	slotCount  = regexp.MustCompile(`^\d{1,2}\b`)
	spellLevel = regexp.MustCompile(`(?i)level (\d)|(\d)(?:st|nd|rd|th)[ -]level`)
	aside      = regexp.MustCompile(`\([^()]*\)?`)
	listEnd    = regexp.MustCompile(`\. |\.$| \* ?[A-Za-z]`)
)

// Casting reads the numbers that a paragraph casts with, and its lists of spells. perDay is the paragraph's own
// limit, or 0.
func (t *Text) Casting(book *rules.Book, perDay int) Casting {
	c := Casting{Spellcasting: t.CastingNumbers()}
	labels := listLabel.FindAllStringSubmatchIndex(t.source, -1)
	opening := t.source
	for i, at := range labels {
		group := func(n int) string { return t.source[max(0, at[2*n]):max(0, at[2*n+1])] }
		end := len(t.source)
		if i+1 < len(labels) {
			end = labels[i+1][0]
		}
		opening = opening[:min(len(opening), at[0])]
		uses, _ := strconv.Atoi(group(1)) // 0 is at will
		level, _ := strconv.Atoi(group(3))
		if period := strings.ToLower(group(2)); period != "" && period != "day" && period != "long rest" {
			t.doubt("has its spells for each %s counted by the day", period)
		}
		slots, _ := strconv.Atoi(slotCount.FindString(group(4)))
		if level > 0 {
			c.Slots[level-1] = slots
		}
		cantrips := strings.HasPrefix(strings.ToLower(group(0)), "cantrip")
		list := cutAtEnd(t.source[at[1]:end])
		c.Qualified = c.Qualified || strings.ContainsAny(list, "(*") || end-at[1]-len(list) > len(". ")
		c.add(spellsIn(list, book), level == 0 && !cantrips || level > 0 && slots == 0 && isAtWill(group(4)), uses)
	}
	c.Qualified = c.Qualified || labels == nil || t.all.has("if", "when", "while", "only", "bonus", "cant")
	t.namedInPassing(&c, book, len(opening), perDay)
	return c
}

func isAtWill(words string) bool { return strings.Contains(strings.ToLower(words), "will") }

// CastingNumbers reads the ability, DC, attack bonus and level that a paragraph casts with.
func (t *Text) CastingNumbers() (s rules.Spellcasting) {
	if m, ok := castingAbility.find(t.all); ok {
		for _, word := range m.tokens {
			s.Ability = cmp.Or(word.asAbility(), s.Ability)
		}
	}
	if dc := t.all.at(t.all.index(dcWord, saveWord)).figure; dc != nil && dc.dc <= rules.MaxDC {
		s.DC, dc.used = dc.dc, true
	}
	if m, ok := spellAttack.find(t.all); ok && m.number <= rules.MaxBonus {
		s.ToHit = &m.number
	}
	if m, ok := casterLevel.find(t.all); ok {
		s.Level = min(m.number, rules.MaxLevel)
	}
	return s
}

// namedInPassing reads "can cast disguise self and invisibility at will", before the lists.
func (t *Text) namedInPassing(c *Casting, book *rules.Book, end, perDay int) {
	m, ok := castsByName.find(t.all)
	named := t.all[m.length:].upTo(fullStop, "requiring", "at", "using", "without", "once", ":", "as")
	if !ok || len(named) == 0 || named[len(named)-1].end > end || named.has("following", "its", "these") ||
		named[0].is("spell") {
		return
	}
	spells := spellsIn(t.between(named), book)
	if t.all.at(m.length + len(named)).is("once") {
		perDay = 1
	}
	c.add(spells, true, perDay)
}

func (c *Casting) add(spells []spell, innate bool, perDay int) {
	for _, s := range spells {
		if slices.Contains(c.Spells, s.name) || len(c.Spells) >= maxSpells {
			continue
		}
		c.Spells = append(c.Spells, s.name)
		if s.entry == nil {
			c.Unknown = append(c.Unknown, s.name)
		}
		if innate {
			own := s.innate(s.remark)
			own.PerDay = perDay
			c.Innate = append(c.Innate, own)
		}
	}
}

const maxSpells = 100

// cutAtEnd drops the sentences and the footnote that may follow the last list.
func cutAtEnd(list string) string {
	masked := aside.ReplaceAllStringFunc(list, func(words string) string { return strings.Repeat("_", len(words)) })
	if at := listEnd.FindStringIndex(masked); at != nil {
		return list[:at[0]]
	}
	return list
}

// spell is one item of a list. entry is nil if the book has no such spell, and level is 0 unless one is given.
type spell struct {
	name  string
	entry *rules.Feature
	level int
	// remark is the words in brackets after it.
	remark string
}

var oneElemental = regexp.MustCompile(`\b(air|earth|fire|water) elemental only`)

var ownDuration = regexp.MustCompile(`(?:lasts|duration is) (\d{1,2}) hours|(\d{1,2})-hour duration`)

// innate returns the spell as some words about it have it cast.
func (s spell) innate(words string) rules.Innate {
	own := rules.Innate{Spell: s.name, Level: s.level, Bare: strings.Contains(words, "no Concentration")}
	own.Self = strings.Contains(words, "self only") || strings.Contains(words, " on itself")
	if m := oneElemental.FindStringSubmatch(words); m != nil {
		own.Only = names.Capital(m[1]) + " Elemental"
	}
	if m := ownDuration.FindStringSubmatch(words); m != nil {
		hours, _ := strconv.Atoi(m[1] + m[2]) // two digits
		own.Lasts = rules.Duration(hours) * rules.Hour
	}
	if strings.Contains(words, "Beast or Humanoid form only") {
		own.Becomes = factsOf("beast", "humanoid")
	}
	own.Other = strings.Contains(words, "touches another creature")
	own.Sole = castAgain.MatchString(words)
	own.Reminder = names.Clip(judgedEnd.FindString(words), rules.MaxReminder)
	if m := harmlessTo.FindStringSubmatch(words); m != nil {
		own.Despite = m[1]
	}
	return own
}

var harmlessTo = regexp.MustCompile(`(\w{1,30}), the damage of which doesn.t end|Its (\w{1,30}) does not end`)

var (
	castAgain = regexp.MustCompile(`ends early if [^.]{1,40} casts the spell again`)
	judgedEnd = regexp.MustCompile(`The spell ends early if [^.]*\.|It can replace one [^.]*\.`)
)

var listItem = regexp.MustCompile(`(?:\([^()]*\)?|[^,;(])+`)

func spellsIn(list string, book *rules.Book) []spell {
	var all []spell
	for _, item := range listItem.FindAllString(strings.ReplaceAll(list, ") or ", "), "), maxSpells) {
		level := 0
		if m := spellLevel.FindStringSubmatch(aside.FindString(item)); m != nil {
			level, _ = strconv.Atoi(m[1] + m[2]) // one digit
		}
		for _, name := range splitNames(strings.Fields(strings.Trim(aside.ReplaceAllString(item, " "), " *-_.:")),
			book) {
			s := spell{names.Title(strings.ToLower(names.Clip(names.Tidy(name), 60))), findSpell(name, book), level,
				aside.FindString(item)}
			if s.entry != nil {
				s.name = s.entry.Name
			}
			if s.name != "" {
				all = append(all, s)
			}
		}
	}
	return all
}

// splitNames parts "darkness or web", but not "detect evil and good".
func splitNames(words []string, book *rules.Book) []string {
	isJoint := func(word string) bool { return strings.EqualFold(word, "and") || strings.EqualFold(word, "or") }
	for len(words) > 0 && (isJoint(words[0]) || strings.EqualFold(words[0], "the")) {
		words = words[1:]
	}
	if last := len(words) - 1; last > 0 && strings.HasPrefix(strings.ToLower(words[last]), "spell") {
		words = words[:last]
	}
	whole := strings.Join(words, " ")
	for i, word := range words[:min(len(words), 12)] {
		if first := strings.Join(words[:i], " "); isJoint(word) && findSpell(whole, book) == nil &&
			findSpell(first, book) != nil {
			return append([]string{first}, splitNames(words[i+1:], book)...)
		}
	}
	return []string{whole}
}

// findSpell also knows a spell with its inventor's name before it.
func findSpell(name string, book *rules.Book) *rules.Feature {
	name = strings.Trim(name, "*")
	_, short, _ := strings.Cut(strings.ToLower(name), "'s ")
	for _, spelling := range []string{name, short, "arcane " + short, strings.ReplaceAll(name, "-", "")} {
		if f := book.Feature(spelling); f != nil && f.IsSpell() {
			return f
		}
	}
	return nil
}
