package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gambeson/internal/book"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Heading is the part of a stat block that a trait or an action stands in.
type Heading string

// Headings are in the order of their sections.
var Headings = []Heading{"trait", "action", "bonus", "reaction", "legendary", "mythic", "lair"}

// Edit is a change to one trait or action of a stat block.
type Edit struct {
	// Part is one of the entry's Parts, or the name of a new one. Without it, Text must open with a name.
	Part string
	// Text is the paragraph as a block would print it. Without any, the part is removed.
	Text string
	// Heading may be empty, for the part's own or else the one that suits the text.
	Heading Heading
}

// Mended is an entry's block as it is read before and after an Edit. Neither has what was changed on the entry by hand.
type Mended struct {
	Before, After Monster
	// Old is the part that has gone, and New the one that has come. Either may be empty.
	Old, New string
	// Text is what the entry keeps as its source, which is empty if it had none.
	Text string
}

// Mend reads an entry's block again with one part changed. An entry without its text has a block written from its
// figures.
func Mend(entry *rules.Creature, e Edit) (Mended, error) {
	if !utf8.ValidString(e.Part + " " + e.Text) { // the block that keeps it could not be read again
		return Mended{},
			refusal.Newf("That is not UTF-8 text. Type it again or, if it comes from a file, save that as UTF-8.")
	}
	b, hasText := blockOf(entry)
	before, err := b.withAttacksOf(entry).convert()
	if err != nil {
		return Mended{}, err
	}
	m := Mended{Before: before, Old: partNamed(entry, b, e.Part)}
	var written *feature
	if e.Text != "" {
		written, err = b.readParagraph(e)
		if err != nil {
			return Mended{}, err
		}
		m.Old, err = b.place(entry, written, m.Old, e.Heading)
		if err != nil {
			return Mended{}, err
		}
	}
	if err := b.replace(m.Old, written); err != nil {
		return Mended{}, err
	}
	for _, p := range b.titled() {
		if written != nil && p.name == written.name && p.section == written.section && p.text == written.text {
			m.New = p.title
		}
	}
	if hasText {
		m.Text = b.source()
	}
	m.After, err = b.withAttacksOf(entry, m.Old).convert()
	return m, err
}

// place gives a written feature its section, and returns the part that it replaces: the one named, or else its
// namesake.
func (b *block) place(entry *rules.Creature, written *feature, named string, heading Heading) (old string, err error) {
	namesake := partNamed(entry, b, written.name)
	old = cmp.Or(named, namesake)
	written.section = b.withAttacksOf(entry).sectionFor(heading, old, written)
	if own := b.part(old); named == "" && own != nil && own.section != written.section &&
		written.section >= legendarySection {
		old = "" // a legendary Bite stands beside the action
	}
	if other := b.part(namesake); namesake != "" && namesake != old &&
		(other == nil || other.section == written.section) {
		return "", refusal.Newf("%s has another part called %s. Give this one another name, or remove that first.",
			entry.Name, namesake)
	}
	return old, nil
}

// blockOf returns the block that an entry was read from, or else one with its figures and no features.
func blockOf(entry *rules.Creature) (b *block, hasText bool) {
	err := (&fileReader{Reader: Reader{Limit: 1}}).readBlocks([]byte(entry.Origin.Text),
		func(read *block, _ string) error {
			b = read
			return nil
		})
	hasText = err == nil
	if !hasText {
		b = newBlock("")
		b.size, b.ac, b.hp, b.scores, b.cr = string(entry.Size), max(entry.AC, 1), entry.MaxHP, entry.Scores,
			entry.CR.String()
		b.hitDice = entry.HitDice.String()
	}
	b.name = entry.Name
	return b, hasText
}

// withAttacksOf returns a copy with a paragraph for each attack that only the entry has, so that the other parts
// can refer to it.
func (b *block) withAttacksOf(entry *rules.Creature, except ...string) *block {
	whole := *b
	whole.features, whole.remarks = nil, remarks{}
	titles := append(names.Of(b.titled(), func(p titledFeature) string { return p.title }), except...)
	for _, a := range entry.Attacks {
		if a.Routine == nil &&
			!slices.ContainsFunc(titles, func(title string) bool { return names.Same(title, a.Name) }) {
			whole.features = append(whole.features,
				feature{section: actionSection, name: a.Name, text: attackInWords(entry, a)})
		}
	}
	whole.features = append(whole.features, b.features...)
	return &whole
}

// titledFeature is a feature of a block, or an option of one, under the name that its monster has for it.
type titledFeature struct {
	*feature
	title string
}

func (b *block) titled() []titledFeature {
	var all []titledFeature
	var paragraphs []*paragraph
	add := func(f *feature, s section) {
		f.section = s
		all, paragraphs = append(all, titledFeature{feature: f}), append(paragraphs, &paragraph{feature: *f})
	}
	for i := range b.features {
		f := &b.features[i]
		add(f, f.section)
		for j := range f.options {
			add(&f.options[j], f.section)
		}
	}
	(&Monster{Creature: rules.New("")}).giveTitles(paragraphs)
	for i, p := range paragraphs {
		all[i].title = p.title
	}
	return all
}

// part returns the feature, or the option of one, that has this title; or nil.
func (b *block) part(title string) *feature {
	for _, p := range b.titled() {
		if names.Same(p.title, title) {
			return p.feature
		}
	}
	return nil
}

// Parts lists the names of an entry's actions and traits, whether or not they were understood.
func Parts(entry *rules.Creature) []string {
	b, _ := blockOf(entry)
	return b.parts(entry)
}

func (b *block) parts(entry *rules.Creature) []string {
	all := names.Of(b.titled(), func(p titledFeature) string { return p.title })
	add := func(name string) {
		if !slices.ContainsFunc(all, func(other string) bool { return names.Same(other, name) }) {
			all = append(all, name)
		}
	}
	for _, a := range entry.Attacks {
		if a.Routine != nil && isMultiattack(a.Name) {
			a.Name = multiattackName // its other routines come from the same paragraph
		}
		add(a.Name)
	}
	for _, f := range entry.Traits {
		// Otherwise each comes from a paragraph, under whatever name.
		if entry.Origin.Text == "" && f.Name != legendaryPool {
			add(f.Name)
		}
	}
	for _, name := range entry.Features {
		add(name)
	}
	return all
}

const multiattackName = "Multiattack"

func isMultiattack(name string) bool { return feature{name: name}.isMultiattack() }

// partNamed returns the entry's own spelling of a part, or "".
func partNamed(entry *rules.Creature, b *block, name string) string {
	all := b.parts(entry)
	if i := slices.IndexFunc(all, func(part string) bool { return names.Same(part, name) }); i >= 0 {
		return all[i]
	}
	return ""
}

// Paragraph returns one of an entry's Parts as a block prints it, ready to be edited and given to Mend.
func Paragraph(entry *rules.Creature, part string) string {
	b, _ := blockOf(entry)
	f := b.withAttacksOf(entry).part(part)
	trait := slices.IndexFunc(entry.Traits, func(t *rules.Feature) bool { return t.Name == part })
	switch a := entry.Saved(part); {
	case f != nil:
		lines := names.Of(f.options, func(o feature) string { return "- " + o.usage.after(o.name) + ". " + o.text })
		return strings.Join(slices.Insert(lines, 0, f.usage.after(f.name)+". "+f.text), "\n")
	case a != nil:
		return part + ". " + attackInWords(entry, *a)
	case trait >= 0:
		return part + ". " + entry.Traits[trait].About
	}
	return part + ". "
}

// attackInWords writes a saved attack as a block would.
func attackInWords(owner *rules.Creature, a rules.Attack) string {
	if a.Chained && len(a.Routine) == 2 {
		return fmt.Sprintf("It makes one attack with its %s. If that attack hits, it makes one attack with its %s.",
			a.Routine[0], a.Routine[1])
	}
	if a.Routine != nil {
		var each []string
		for i, name := range a.Routine {
			if slices.Index(a.Routine, name) == i {
				others := slices.DeleteFunc(slices.Clone(a.Routine), func(other string) bool { return other == name })
				each = append(each, fmt.Sprintf("%d with its %s", len(a.Routine)-len(others), name))
			}
		}
		return fmt.Sprintf("It makes %d attacks: %s.", len(a.Routine), strings.Join(each, " and "))
	}
	b := book.Under(rules.Plain)
	strike := b.Strike(owner, a)
	var parts []damagePart
	for _, p := range strike.Damage.Damage() {
		parts = append(parts, damagePart{p.Dice.String(), []string{string(p.Type)}})
	}
	if a.Save != nil {
		dc := fmt.Sprint(b.SaveDC(owner, &a).Total)
		return strings.TrimSpace(saveSentence(dc, abilityName(string(a.Save.Ability)), parts, a.Save.Half) + " " +
			a.Reminder)
	}
	bonus := fmt.Sprintf("%+d", strike.ToHit.Fixed())
	roll := attackRollWords{melee: !strike.Ranged, ranged: strike.Ranged, bonus: bonus, Range: strike.Range}
	words := roll.String() + ". Hit:"
	if parts != nil {
		words += " " + damageWords(parts) + " damage."
	}
	return strings.TrimSpace(words + " " + a.Reminder)
}

// readParagraph reads an edit's text as one feature. Text that does not open with a name has the part's, with its
// usage.
func (b *block) readParagraph(e Edit) (*feature, error) {
	typed := newBlock("")
	lines := splitAtAttacks(typed.linesOf(e.Text))
	if lines == nil {
		return nil, refusal.Newf("That text has no words in it. " + mendExample)
	}
	g := featureReader{block: typed, section: actionSection}
	name, rest, named := splitFeature(lines[0])
	bare, _ := parseTitle(name)
	named = named && (rest != "" || len(lines) > 1) &&
		(e.Part == "" || names.Same(bare, e.Part) || lines[0].bold != "" || opensAttack(rest) || inTitleCase(name))
	own := b.part(e.Part)
	if own != nil && !named { // its name may be one that no other could have, such as "Attack"
		name = own.usage.after(own.name)
		rest, named = strings.CutPrefix(lines[0].text, name+". ")
	}
	switch {
	case named:
		g.title, g.wrapped, lines = name, []string{rest}, lines[1:]
	case own != nil:
		g.title = own.usage.after(own.name)
	case e.Part != "":
		g.title = names.Tidy(e.Part)
	default:
		return nil, refusal.Newf("Begin the text with its name and a full stop. " + mendExample)
	}
	if !named {
		g.wrapped, lines = []string{lines[0].text}, lines[1:]
	}
	g.open = !strings.ContainsAny(lastOf(g.wrapped[0]), ".:!?")
	for i, l := range lines {
		if l.item {
			g.startParagraph(l)
		} else {
			g.take(l, lines[min(i+1, len(lines)-1)])
		}
	}
	g.flush()
	typed.finishFeatures()
	if len(typed.features) != 1 {
		return nil, refusal.Newf(
			"That reads as %d traits or actions, and I mend one at a time. For a whole block, use `/monster import`.",
			len(typed.features))
	}
	f := &typed.features[0]
	var err error
	f.name, err = names.Clean(f.name)
	return f, err
}

const mendExample = "Write it as a stat block would: `Bite. Melee Weapon Attack: +5 to hit. " +
	"Hit: 1d8+3 piercing damage.`"

func (b *block) sectionFor(heading Heading, old string, f *feature) section {
	switch own := b.part(old); {
	case heading != "":
		return section(slices.Index(Headings, heading))
	case own != nil:
		return own.section
	case f.usage.cost > 0:
		return legendarySection
	case f.isSpellcasting():
		return traitSection
	case f.isMultiattack() || makesRoll(f.text):
		return actionSection
	}
	return traitSection
}

// replace puts a feature, or nothing, in the place of the part called old, if the block has that.
func (b *block) replace(old string, written *feature) error {
	own := b.part(old)
	if own != nil && written != nil && own.section == written.section {
		if written.options != nil &&
			!slices.ContainsFunc(b.features, func(f feature) bool { return f.name == own.name }) {
			return refusal.Newf("%s is one of a list of choices, and cannot have a list of its own.", old)
		}
		*own, written = *written, nil
	} else if own != nil {
		own.name = "" // which no feature has
	}
	gone := func(f feature) bool { return f.name == "" }
	b.features = slices.DeleteFunc(b.features, gone)
	for i := range b.features {
		b.features[i].options = slices.DeleteFunc(b.features[i].options, gone)
	}
	if written != nil {
		b.features = append(b.features, *written)
	}
	b.finishFeatures()
	if len(b.features) > maxFeatures || len(b.source()) > maxSource {
		return refusal.Newf(
			"A stat block holds at most %d traits and actions, in %d characters. Remove or shorten one first.",
			maxFeatures, maxSource)
	}
	return nil
}
