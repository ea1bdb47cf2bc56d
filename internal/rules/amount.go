package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// DicePart is some dice and a number, of one damage type if it is damage.
type DicePart struct {
	// Name is the spell or feature that it comes from, if it is an addition to something else.
	Name string
	Dice dice.Expr
	Flat int
	Type dice.Type
	// Joined marks an addition to an earlier part. Its numbers are modifiers, never base damage.
	Joined bool
	// CriticalOnly marks dice that are rolled once, and only on a critical hit.
	CriticalOnly bool
}

// Expr returns the part as one expression.
func (p DicePart) Expr() dice.Expr {
	if p.Dice.IsZero() {
		return dice.Flat(p.Flat)
	}
	return p.Dice.PlusFlat(p.Flat)
}

// DiceParts is damage, or a bonus, in the order written.
type DiceParts []DicePart

// PartsOf returns typed dice as parts.
func PartsOf(d dice.Damage) DiceParts {
	var parts DiceParts
	for _, part := range d {
		parts = append(parts, DicePart{Dice: part.Dice, Type: part.Type})
	}
	return parts
}

// Damage returns the parts as notation. Neighbours of one type are added up.
func (parts DiceParts) Damage() dice.Damage {
	var d dice.Damage
	for _, part := range parts {
		if last := len(d) - 1; last >= 0 && part.Joined && d[last].Type == part.Type {
			d[last].Dice = d[last].Dice.Merge(part.Expr())
		} else {
			d = append(d, dice.Part{Dice: part.Expr(), Type: part.Type})
		}
	}
	return d
}

// Highest returns the parts with every die on its highest face.
func (parts DiceParts) Highest() DiceParts {
	highest := slices.Clone(parts)
	for i := range highest {
		highest[i].Flat, highest[i].Dice = highest[i].Flat+highest[i].Dice.Highest(), dice.Expr{}
	}
	return highest
}

// Types returns the damage types among the parts.
func (parts DiceParts) Types() (types DamageTypes) {
	for i := range parts {
		types |= TypeSet(parts[i].Type)
	}
	return types
}

// Scale is the numbers that a spell or feature is used with. An effect keeps those that it began with.
type Scale struct {
	// Level picks from an Amount's table: a spell's slot, a cantrip's caster level, a feature's class level,
	// exhaustion's level.
	Level int `json:"level,omitzero"`
	// Above is how far the slot is above the lowest that would do.
	Above int `json:"above,omitzero"`
	// Mod is the spellcasting modifier, and DC and ToHit what follow from it.
	Mod   int `json:"mod,omitzero"`
	DC    int `json:"dc,omitzero"`
	ToHit int `json:"to_hit,omitzero"`
	// Choice is what was chosen, of the feature's Choices.
	Choice string `json:"choice,omitzero"`
	// Hinders is the creature that makes every save against it at disadvantage, if any.
	Hinders ID `json:"hinders,omitzero"`
	// Element is the type that its elemental damage has been changed to, if any.
	Element DamageTypes `json:"element,omitzero"`
}

// Values are what an Amount is worked out from.
type Values struct {
	Scale
	// Of is the creature whose ability modifiers and proficiency bonus count. It may be nil.
	Of *Creature
	// Slot is the level of the spell being cast, Spent the points put into a use, Dealt the damage
	// just done, and Used how often the feature has been used since it was last regained.
	Slot, Spent, Dealt, Used int
	// Rounds is how many have passed since a spell that is used again was cast.
	Rounds int
	// Form is the hit points of the creature that a use turns its target into.
	Form int
}

// Amount is dice and numbers that may follow the user: "8d6 + 1d6 per slot fire", "1d10 + level", or a
// table by level, "1: 1d10 fire; 5: 2d10 fire". The zero Amount is nothing. It is immutable.
type Amount struct{ *amount }

type amount struct {
	text string
	rows []amountRow // by rising level
}

type amountRow struct {
	from    int
	terms   []amountTerm
	least   int
	floored bool
}

type amountTerm struct {
	dice     dice.Expr
	number   int
	stat     string // multiplies number, if set
	half     bool
	per      string // repeats the term
	negative bool
	kind     dice.Type
}

const (
	chosenWord = "choice"
	// maxRepeats bounds how often "per" may repeat a term.
	maxRepeats   = MaxLevel
	maxAmountRow = 200
	maxAmount    = 1000
	// unlimited is a number of uses that are not counted.
	unlimited = MaxHP
)

var (
	statWords = vocabularyOf("number", `mod str dex con int wis cha pb level slot spent dealt dc lair unlimited form
		strength dexterity`)
	perWords = vocabularyOf("thing to count per", "slot level use round rank mod")
	rowLevel = regexp.MustCompile(`^\s*(\d{1,2})\s*:`)
	rowFloor = regexp.MustCompile(`,?\s*at least (-?\d{1,4})\s*$`)
	minus    = strings.NewReplacer("-", "+-", "−", "+-", "–", "+-")
)

// ParseAmount reads an amount.
func ParseAmount(text string) (Amount, error) {
	text = strings.TrimSpace(text)
	if len(text) > maxAmount {
		return Amount{}, refusal.Newf("That amount is longer than %d characters, which is the limit. Shorten it.",
			maxAmount)
	}
	a := &amount{text: text}
	for line := range strings.SplitSeq(strings.ToLower(text), ";") {
		row, err := parseAmountRow(line)
		if err != nil {
			return Amount{}, err
		}
		a.rows = append(a.rows, row)
	}
	slices.SortStableFunc(a.rows, func(x, y amountRow) int { return cmp.Compare(x.from, y.from) })
	return Amount{a}, nil
}

// Number returns the amount that is just n.
func Number(n int) Amount {
	return Amount{&amount{strconv.Itoa(n), []amountRow{{terms: []amountTerm{{number: n}}}}}}
}

// AmountOf returns the amount that is just these dice.
func AmountOf(d dice.Damage) Amount {
	if len(d) == 0 {
		return Amount{}
	}
	var row amountRow
	for _, part := range d {
		row.terms = append(row.terms, amountTerm{dice: part.Dice, kind: part.Type})
	}
	return Amount{&amount{d.String(), []amountRow{row}}}
}

func parseAmountRow(line string) (row amountRow, err error) {
	if len(line) > maxAmountRow {
		return row, refusal.Newf("That amount has more than %d characters for one level, which is the limit. "+
			"Shorten it.", maxAmountRow)
	}
	if m := rowLevel.FindStringSubmatch(line); m != nil {
		row.from, _ = strconv.Atoi(m[1]) // two digits
		line = line[len(m[0]):]
	}
	if m := rowFloor.FindStringSubmatch(line); m != nil {
		row.least, _ = strconv.Atoi(m[1]) // four digits
		row.floored = true
		line = strings.TrimSuffix(line, m[0])
	}
	open := 0 // the first term that has no type yet
	for _, text := range splitTerms(line) {
		term, err := parseAmountTerm(text)
		if err != nil {
			return row, err
		}
		row.terms = append(row.terms, term)
		for ; term.kind != dice.Untyped && open < len(row.terms); open++ {
			row.terms[open].kind = term.kind
		}
	}
	for ; open > 0 && open < len(row.terms); open++ {
		row.terms[open].kind = row.terms[open-1].kind
	}
	if len(row.terms) == 0 {
		return row, refusal.Newf("An amount is missing. Write one like `2d6 + mod fire`.")
	}
	return row, nil
}

// splitTerms cuts at each plus or minus outside brackets. A minus stays with its term.
func splitTerms(line string) []string {
	var terms []string
	depth := 0
	for piece := range strings.SplitSeq(minus.Replace(line), "+") {
		if depth > 0 {
			terms[len(terms)-1] += "+" + piece
		} else if strings.TrimSpace(piece) != "" {
			terms = append(terms, piece)
		}
		depth += strings.Count(piece, "(") - strings.Count(piece, ")")
	}
	return terms
}

func parseAmountTerm(text string) (term amountTerm, err error) {
	text, term.negative = strings.CutPrefix(strings.TrimSpace(text), "-")
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return word == "damage" })
	if last := len(words) - 1; last > 0 && slices.Contains(damageTypeWords.words, words[last]) {
		term.kind, words = dice.Type(words[last]), words[:last]
	}
	if n := len(words); n > 2 && words[n-2] == "per" {
		_, err = perWords.index(words[n-1])
		term.per, words = words[n-1], words[:n-2]
	}
	if len(words) == 2 && words[0] == "half" {
		term.half, words = true, words[1:]
	}
	text = strings.Join(words, " ")
	switch {
	case err != nil:
		return term, err
	case !strings.ContainsAny(text, "0123456789"):
		_, err = statWords.index(text)
		term.stat, term.number = text, 1
		return term, err
	case term.half:
		return term, refusal.Newf("`half` goes before a word such as `level` or `dealt`, not before “%s”.", text)
	}
	term.dice, err = dice.Parse(text)
	if err == nil && !term.dice.HasDice() {
		term.number, term.dice = term.dice.Fixed(), dice.Expr{}
	}
	if term.negative && !term.dice.IsZero() {
		term.dice = term.dice.Negated()
	}
	if err == nil && max(term.number, term.dice.Highest()) > MaxHP {
		err = refusal.Newf("“%s” could pass %d, which is the limit. Use smaller numbers.", text, MaxHP)
	}
	return term, err
}

// IsZero reports whether there is no amount.
func (a Amount) IsZero() bool { return a.amount == nil }

func (a Amount) String() string {
	if a.IsZero() {
		return ""
	}
	return a.text
}

// MarshalText stores the amount as it was written.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads an amount.
func (a *Amount) UnmarshalText(text []byte) (err error) {
	*a, err = ParseAmount(string(text))
	return err
}

// row returns the table's row for a level. Below the first row, that is the first.
func (a Amount) row(level int) *amountRow {
	i := len(a.rows) - 1
	for i > 0 && a.rows[i].from > level {
		i--
	}
	return &a.rows[i]
}

func (t *amountTerm) repeats(v *Values) int {
	switch t.per {
	case "slot":
		return min(v.Above, maxRepeats)
	case "level":
		return min(v.Level, maxRepeats)
	case "use":
		return min(v.Used, maxRepeats)
	case "mod":
		return min(max(1, v.Mod), maxRepeats)
	case "rank":
		return min(v.Slot, maxRepeats)
	case "round":
		return min(v.Rounds, maxRepeats)
	}
	return 1
}

func (t *amountTerm) flat(v *Values) int {
	n := t.number
	if t.stat != "" {
		n = v.stat(t.stat)
	}
	if t.half {
		n /= 2
	}
	if t.negative {
		n = -n
	}
	return n * t.repeats(v)
}

func (v *Values) stat(word string) int {
	switch word {
	case "mod":
		return v.Mod
	case "unlimited":
		return unlimited
	case "dc":
		return v.DC
	case "level":
		return v.Level
	case "slot":
		return v.Slot
	case "form":
		return v.Form
	case "spent":
		return v.Spent
	case "dealt":
		return v.Dealt
	}
	switch {
	case v.Of == nil:
		return 0
	case word == "pb":
		return v.Of.PB()
	case word == "lair" && v.Of.InLair:
		return 1
	case word == "lair":
		return 0
	case word == "strength" || word == "dexterity":
		return v.Of.Score(Ability(word[:3]))
	}
	return v.Of.Mod(Ability(word))
}

// Number returns the amount without its dice.
func (a Amount) Number(v *Values) int {
	if a.IsZero() {
		return 0
	}
	row, n := a.row(v.Level), 0
	for i := range row.terms {
		n += row.terms[i].flat(v)
	}
	if row.floored {
		return max(n, row.least)
	}
	return n
}

// Mean returns what the amount comes to on average.
func (a Amount) Mean(v *Values) float64 {
	mean := float64(a.Number(v))
	if a.IsZero() {
		return mean
	}
	row := a.row(v.Level)
	for i := range row.terms {
		if t := &row.terms[i]; !t.dice.IsZero() {
			mean += t.dice.Mean() * float64(t.repeats(v))
		}
	}
	return mean
}

// Append adds the amount to parts, with a part for each damage type, under a name that may be empty.
func (a Amount) Append(parts DiceParts, name string, v *Values) DiceParts {
	if a.IsZero() {
		return parts
	}
	row, first := a.row(v.Level), len(parts)
	for i := range row.terms {
		t := &row.terms[i]
		if i == 0 || t.kind != row.terms[i-1].kind {
			parts = append(parts, DicePart{Name: name, Type: v.damageType(t.kind)})
		}
		part := &parts[len(parts)-1]
		part.Flat += t.flat(v)
		switch n := t.repeats(v); {
		case t.dice.IsZero() || n == 0:
		case n == 1 && part.Dice.IsZero():
			part.Dice = t.dice
		default:
			part.Dice = part.Dice.Merge(t.dice.Times(n))
		}
	}
	if row.floored {
		parts[first].Flat = max(parts[first].Flat, row.least)
	}
	return parts
}

func (s *Scale) damageType(t dice.Type) dice.Type {
	if t == chosenWord {
		t = dice.Type(names.Fold(s.Choice))
		if TypeSet(t) == 0 {
			return dice.Untyped
		}
	}
	if s.Element&elements != 0 && TypeSet(t)&elements != 0 {
		return dice.Type((s.Element & elements).Names()[0])
	}
	return t
}

// uses reports whether any row of the amount has this stat in it.
func (a Amount) uses(stat string) bool {
	return !a.IsZero() && slices.ContainsFunc(a.rows, func(row amountRow) bool {
		return slices.ContainsFunc(row.terms, func(t amountTerm) bool { return t.stat == stat })
	})
}

func (a Amount) hasDice() bool {
	return !a.IsZero() && slices.ContainsFunc(a.rows, func(row amountRow) bool {
		return slices.ContainsFunc(row.terms, func(t amountTerm) bool { return !t.dice.IsZero() })
	})
}

// growsUntil returns the level past which the amount stays the same.
func (a Amount) growsUntil() int {
	if a.IsZero() {
		return 0
	}
	last := a.rows[len(a.rows)-1]
	if slices.ContainsFunc(last.terms,
		func(t amountTerm) bool { return t.per != "" || t.stat == "slot" || t.stat == "level" }) {
		return MaxLevel
	}
	return last.from
}

// Total rolls the part, and keeps no record of its dice.
func (p *DicePart) Total(src dice.Source, style dice.Critical) int {
	if style == dice.Doubled {
		return p.Dice.Total(src, style) + 2*p.Flat
	}
	return p.Dice.Total(src, style) + p.Flat
}
