package statblock

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	"gambeson/internal/importer/prose"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// paragraph is a trait or an action on its way to the sheet.
type paragraph struct {
	feature
	*prose.Text
	// title is its name on the sheet, and words its text on one line.
	title, words string
	cost         rules.Cost
	// heading is the text of the feature that it is an option of, which may say how far they all go.
	heading string
	// done is set once it has its place on the sheet.
	done bool
}

// legendaryPool is the count of uses that a legendary action spends.
const legendaryPool = "Legendary Actions"

var sectionTimes = map[section]rules.Time{
	bonusSection: rules.BonusAction, reactionSection: rules.Reaction,
	legendarySection: rules.Legendary, mythicSection: rules.Legendary, lairSection: rules.Lair,
}

var periods = map[period]rules.Period{perTurn: rules.EachTurn, perShortRest: rules.EachShortRest}

// readFeatures reads every trait and action. Attacks come first, since the rest may refer to them.
func (m *Monster) readFeatures(b *block) {
	paragraphs := m.paragraphsOf(b)
	var actions, traits []*paragraph
	for _, p := range paragraphs {
		if p.section == traitSection {
			traits = append(traits, p)
		} else {
			actions = append(actions, p)
		}
	}
	var multiattacks []feature
	for _, p := range append(actions, traits...) {
		switch {
		case p.isMultiattack():
			multiattacks, p.done = append(multiattacks, feature{text: p.words}), true
		case p.isSpellcasting() && !p.usage.limited():
			m.readCasting(p)
		case p.Whole(&rules.Feature{Name: p.title, Cost: p.cost}): // it is read with the traits, in its place
		default:
			p.done = m.readRolled(p)
		}
	}
	for _, p := range append(actions, traits...) {
		if !p.done && !m.readGranted(p) && p.isSpellcasting() && p.usage.limited() {
			m.readCasting(p)
		}
	}
	m.readUnrolled(slices.DeleteFunc(slices.Clone(paragraphs), func(p *paragraph) bool { return p.done }))
	if len(m.Attacks) == 0 {
		m.leaveOut("no attack could be read; write one like “Claw. +3 to hit, 1d6+1 slashing”")
	}
	m.readMultiattacks(multiattacks, b)
	m.readReveals(paragraphs)
	m.readBesides(paragraphs)
	m.readComponents(paragraphs)
	m.keepToForms(paragraphs)
	m.check(paragraphs)
}

// paragraphsOf names and prices each feature. Options stand in place of the feature that offers them, if any of
// them makes a roll, and then spend its uses.
func (m *Monster) paragraphsOf(b *block) []*paragraph {
	var all []*paragraph
	for _, f := range withLairsApart(withOrdinalsJoined(b.features)) {
		if f.section == legendarySection || f.section == mythicSection {
			uses := withLair(min(cmp.Or(b.legendaryActions, 3), rules.MaxSwings), b.legendaryInLair)
			m.addPool(legendaryPool, rules.Cost{Uses: uses, Per: rules.EachTurn},
				"It spends these after others' turns, and regains them as its own starts.")
		}
		if !slices.ContainsFunc(f.options, func(o feature) bool { return makesRoll(o.text) }) {
			for _, option := range f.options {
				f.text += "\n" + option.usage.after(option.name) + ". " + option.text
			}
			all = append(all, newParagraph(f, costOf(f)))
			continue
		}
		shared := costOf(f)
		if pooled := shared.Spends == "" && f.usage.limited(); pooled {
			name := names.Clip(names.Title(f.name), maxName)
			uses := rules.Number(max(1, f.usage.uses))
			m.addPool(name, rules.Cost{Uses: uses, Per: shared.Per, Recharge: shared.Recharge}, f.text)
			shared = rules.Cost{Time: shared.Time, Spends: name}
		}
		for _, option := range f.options {
			option.section = f.section
			cost := shared
			if option.usage.limited() {
				cost = costOf(option)
			}
			p := newParagraph(option, cost)
			p.heading, all = f.text, append(all, p)
		}
	}
	m.giveTitles(all)
	return all
}

var ordinals = []string{"First", "Second", "Third"}

// withOrdinalsJoined makes "First Roar" an option of the "Roar" before it, which plain text does not show.
func withOrdinalsJoined(features []feature) (all []feature) {
	for _, f := range features {
		ordinal, rest, _ := strings.Cut(f.name, " ")
		last := len(all) - 1
		if last >= 0 && all[last].name == rest && slices.Contains(ordinals, ordinal) {
			all[last].options = append(slices.Clip(all[last].options), f)
		} else {
			all = append(all, f)
		}
	}
	return all
}

// withLairsApart makes lair actions of the later paragraphs of a trait that announces them.
func withLairsApart(features []feature) (all []feature) {
	const most = 10
	for _, f := range features {
		opening, rest, _ := strings.Cut(f.text, "\n")
		if lower := strings.ToLower(opening); f.section != traitSection || !strings.Contains(lower, "initiative") ||
			!strings.Contains(lower, "lair action") || rest == "" && f.options == nil {
			all = append(all, f)
			continue
		}
		for n, text := range strings.SplitN(rest, "\n", most) {
			if text != "" {
				all = append(all, feature{section: lairSection, name: fmt.Sprintf("Lair Action %d", n+1), text: text})
			}
		}
		for _, option := range f.options {
			option.section = lairSection
			all = append(all, option)
		}
	}
	return all
}

const maxName = 60

// footnote is a sentence on the line after a list of spells.
var footnote = regexp.MustCompile(`([^.:,])\n(\W*[A-Z][^:\n]*\.(?:\n|$))`)

func newParagraph(f feature, cost rules.Cost) *paragraph {
	if f.isSpellcasting() {
		f.text = footnote.ReplaceAllString(f.text, "$1.\n$2")
	}
	p := &paragraph{feature: f, cost: cost, words: names.Clip(plainText(f.text), rules.MaxAbout)}
	played := p.words
	if cost.Uses.IsZero() && cost.Recharge == 0 && onceARound.MatchString(played) {
		played, p.cost.Uses, p.cost.Per = onceARound.ReplaceAllString(played, ""), rules.Number(1), rules.EachTurn
	}
	p.Text = prose.Read(played)
	if f.section <= actionSection && p.TakesBonusAction() {
		p.cost.Time = rules.BonusAction
	}
	return p
}

func costOf(f feature) rules.Cost {
	c := rules.Cost{Time: sectionTimes[f.section], Recharge: max(0, f.usage.recharge)}
	if f.usage.uses > 0 && c.Recharge == 0 {
		c.Uses, c.Per = withLair(f.usage.uses, usesInLair(f.usage.other)), periods[f.usage.per]
	}
	if c.Time == rules.Legendary {
		c.Spends, c.Points = legendaryPool, min(f.usage.cost, rules.MaxSwings)
	}
	return c
}

func (m *Monster) addPool(name string, cost rules.Cost, about string) {
	if !m.hasTrait(name) {
		m.addTrait(&rules.Feature{Name: name, About: names.Clip(plainText(about), rules.MaxAbout), Cost: cost})
	}
}

func (m Monster) hasTrait(name string) bool {
	return slices.ContainsFunc(m.Traits, func(f *rules.Feature) bool { return names.Same(f.Name, name) })
}

// giveTitles tells two of one name apart by their forms or their sections. An action keeps the bare name.
func (m *Monster) giveTitles(all []*paragraph) {
	taken := map[string]bool{}
	for _, f := range m.Traits {
		taken[names.Fold(f.Name)] = true
	}
	for _, actions := range []bool{true, false} {
		for _, p := range all {
			if actions != (p.section == actionSection) {
				continue
			}
			bare := names.Clip(names.Title(names.Tidy(p.name)), maxName)
			qualifiers := []string{string(Headings[p.section]), names.Clip(p.usage.other, 30)}
			if actions {
				slices.Reverse(qualifiers)
			}
			p.title = bare
			for _, qualifier := range append(qualifiers, "2", "3", "4") {
				if taken[names.Fold(p.title)] && qualifier != "" {
					p.title = names.Tidy(bare + " (" + qualifier + ")")
				}
			}
			taken[names.Fold(p.title)] = true
		}
	}
}

// readRolled reports whether a paragraph makes an attack roll or forces a save, and if so adds it to the attacks.
func (m *Monster) readRolled(p *paragraph) bool {
	a, ok := p.Attack()
	if !ok {
		a, ok = m.readSave(p)
		if !ok {
			return false
		}
	}
	a.Name, a.Cost = p.title, p.cost
	if deflect := (&rules.Feature{Name: p.title, About: p.words, Cost: p.cost}); a.Save != nil && p.Deflects(deflect) {
		m.addTrait(deflect)
		a.Name, a.Cost = names.Clip(p.title, maxName)+" (redirected)", rules.Cost{Time: rules.Reaction}
		a.Only, a.When, a.Reminder = nil, 0, "Only when "+p.title+" has left no damage."
	}
	if a.Name == "" || m.Saved(a.Name) != nil || len(m.Attacks) >= rules.MaxAttacks-maxRoutines {
		m.leaveOut("%s, since it has too many actions, or too many of that name", cmp.Or(a.Name, "an action"))
		return true
	}
	if a.Save == nil && a.Damage == nil && a.Riders == nil && p.Doubts == nil {
		m.guess("%s rolls to hit and deals no damage of its own; its effect is shown as a reminder", a.Name)
	}
	m.typeDamage(&a, p)
	m.Attacks = append(m.Attacks, a)
	if p.Advantaged != nil {
		m.addAdvantaged(a.Name, p.Advantaged)
	}
	if trait := p.AttackTrait(&a); trait != nil {
		m.addTrait(trait)
	}
	return true
}

// typeDamage gives damage of no type that of the weapon which the attack is named for, or else reports it.
func (m *Monster) typeDamage(a *rules.Attack, p *paragraph) {
	said := strings.Contains(strings.Join(p.Doubts, " ")+a.Reminder, " type")
	all := []dice.Damage{a.Damage}
	for _, v := range a.Variants {
		all = append(all, v.Damage)
	}
	weapon, _, isWeapon := book.Library().ParseWeapon(a.Name)
	for _, damage := range all {
		for i, part := range damage {
			switch {
			case part.Type != dice.Untyped:
			case isWeapon && i == 0:
				damage[i].Type = book.Library().Weapon(weapon).DamageType()
				m.guess("%s names no type of damage, so it is %s", a.Name, damage[i].Type)
			case !said:
				m.guess("%s names no type for %s damage, so no resistance or immunity applies to it", a.Name, part.Dice)
			}
		}
	}
}

// readSave passes over the paragraphs whose save is a detail of something else.
func (m *Monster) readSave(p *paragraph) (a rules.Attack, ok bool) {
	if !p.ForcesSave() || p.SavesItself(m.Name) {
		return a, false
	}
	a, _ = p.Save()
	a.About = p.words
	if a.Save.Range == 0 && a.Save.Area.IsZero() && p.heading != "" {
		heading := prose.Read(names.Clip(plainText(p.heading), rules.MaxAbout))
		a.Save.Range, a.Save.Area = heading.Extent(a.Save.Targets.Count.IsZero())
		a.Only, a.Magical = heading.Perceived(a.Only), a.Magical || heading.Mentions("magical")
	}
	ordinal, _, _ := strings.Cut(p.title, " ")
	if nth := slices.Index(ordinals, ordinal) + 1; nth > 0 && p.heading != "" {
		a.Only = cmp.Or(a.Only, &rules.Requirement{})
		a.Only.Nth, a.Only.OfUses = nth, p.cost.Spends
	}
	if a.Save.Physical && !slices.ContainsFunc(a.Damage, func(part dice.Part) bool { return !part.Type.IsWeapon() }) {
		a.Save.WeaponLike, a.Save.Physical = true, false
	}
	if a.Save.Unprovoked && a.Save.Range == 0 && a.Save.Area.IsZero() { // it runs over those whom it can get to
		a.Save.Range = rules.Feet(max(m.Speed, m.Fly) * a.Save.Move / 100)
	}
	p.timeSave(&a)
	if p.section == traitSection && !p.usage.limited() {
		a.Save.Zone = p.Zone(a.Save.Area, a.When)
	}
	if p.section == reactionSection && a.Save.Area.IsAura() && p.AnswersOne() {
		a.Save.Range, a.Save.Area = rules.Feet(a.Save.Area.Size), rules.Area{}
	}
	return a, true
}

// timeSave settles when a save that is no action is made, and what it takes.
func (p *paragraph) timeSave(a *rules.Attack) {
	switch when := p.Moment(); {
	case p.section == traitSection && p.cost.Time == "" && when&(rules.TurnStart|rules.TurnEnd) != 0:
		a.When, p.cost.Time = when, rules.Free
	// An action under the wrong heading.
	case p.section == traitSection && p.usage.limited() && when == 0 && !p.AwaitsSomething():
	case p.section == traitSection && p.cost.Time == "", p.section == reactionSection, p.section == actionSection &&
		when == rules.Dropped:
		a.When, p.cost.Time = when, rules.Reaction
	}
}

var sparedBy = pattern(`can't be targeted by the \w+'s ([A-Z]\w+)`)

// readBesides reads what paragraphs say of the rest of the monster: further traits, and attacks that spare one held.
func (m *Monster) readBesides(paragraphs []*paragraph) {
	for _, p := range paragraphs {
		for _, f := range p.Besides(p.title) {
			m.addTrait(f)
		}
		m.readRoom(p)
		m.readStock(p)
		if spared := sparedBy.FindStringSubmatch(p.words); spared != nil && m.Saved(spared[1]) != nil {
			held := rules.Facts{Tags: rules.SetOf(rules.Grappling)}
			m.Saved(spared[1]).Only = &rules.Requirement{Test: rules.Test{Unless: held}}
		}
	}
}

var noComponents = pattern(`\bno (?:spell )?components`)

// readComponents lets the spells that need no components be cast in silence, where nobody can counter them.
func (m *Monster) readComponents(paragraphs []*paragraph) {
	spells := slices.Clone(m.Spells)
	for _, f := range m.Traits {
		for _, s := range f.Do {
			if rules.Is[*rules.UseVerb](&s) && !slices.Contains(spells, s.Borrows()) {
				spells = append(spells, s.Borrows())
			}
		}
	}
	spells = slices.DeleteFunc(spells, func(spell string) bool {
		bare := func(p *paragraph) bool { return noComponents.MatchString(p.words) && p.Mentions(spell) }
		return !slices.ContainsFunc(paragraphs, bare)
	})
	if len(spells) > 0 {
		unseen := rules.Modifier{Has: rules.SetOf(rules.CastsSilently, rules.Imperceptible)}
		unseen.With = spells
		m.addTrait(&rules.Feature{Name: "No Components", About: "These spells need no words, and cannot be countered.",
			Lasting: rules.Lasting{Modifiers: []rules.Modifier{unseen}}})
	}
}

// addAdvantaged plays "plus 2 (1d4) damage if the attack roll had advantage".
func (m *Monster) addAdvantaged(attack string, extra dice.Damage) {
	test := rules.Test{If: rules.Facts{Tags: rules.SetOf(rules.WithAdvantage)},
		With: []string{attack, attack + " (" + rules.Thrown + ")"}}
	modifier := rules.Modifier{To: rules.ToDamage, Add: rules.AmountOf(extra), Test: test}
	m.addTrait(&rules.Feature{
		Name: attack + " with Advantage", About: attack + " deals " + extra.String() +
			" more if its roll has advantage.",
		Lasting: rules.Lasting{Modifiers: []rules.Modifier{modifier}},
	})
}

func (m *Monster) addTrait(f *rules.Feature) {
	switch {
	case f.Name == "" || m.hasTrait(f.Name):
		m.leaveOut("a second trait or action called “%s”", f.Name)
	case len(m.Traits) >= rules.MaxTraits:
		m.leaveOut("traits and actions after the first %d", rules.MaxTraits)
	default:
		m.Traits = append(m.Traits, f)
	}
}

// readUnrolled reads the traits, and the actions that make no roll of their own.
func (m *Monster) readUnrolled(paragraphs []*paragraph) {
	var asText []string
	for _, p := range paragraphs {
		f := &rules.Feature{Name: p.title, About: p.words, Cost: p.cost}
		read := m.readAction
		if p.section == traitSection && p.cost.Time == "" {
			read = m.readTrait
		}
		if !p.Whole(f) && !m.readShapes(p, f) && !read(p, f) {
			asText = append(asText, f.Name)
		}
		m.addTrait(f)
	}
	if asText != nil {
		m.leaveOut("%s, kept as text for the table to apply", names.Clip(strings.Join(asText, ", "), 180))
	}
}

// readAction reports whether any of an action is played.
func (m *Monster) readAction(p *paragraph, f *rules.Feature) bool {
	f.Time = cmp.Or(f.Time, rules.Action)
	if f.Time == rules.Reaction {
		if bonus := p.Parry(f); bonus > 0 {
			if !f.If.Tags.Has(rules.Ranged) && f.Uses.IsZero() && f.Recharge == 0 {
				m.Gear.Parry = max(m.Gear.Parry, bonus)
			}
			return true
		}
		if p.Softens(f) || p.Helps(f) {
			return true
		}
		p.Recall(f)
	}
	repertoire := prose.Repertoire{Attacks: m.Attacks, Actions: m.Traits, Book: book.In(m.Edition, rules.Plain)}
	repertoire.Speed = max(m.Speed, m.Fly)
	if !p.Borrowed(f, &repertoire) && !p.Plain(f) {
		return p.Movement(f, repertoire.Speed) || p.Conditional(f, &repertoire)
	}
	if p.Casts() {
		m.addCasting(p, p.CastingNumbers())
	}
	// One that borrows an attack or an action goes as far as that does.
	if !f.Targets.Self && !f.AnyStep(rules.Is[*rules.WeaponVerb]) && !f.AnyStep(rules.Is[*rules.UseVerb]) {
		f.Range, f.Area = p.Extent(f.Targets.Area)
	}
	return true
}

// check reports what the reading of each paragraph left in doubt or unused, beside what was kept.
func (m *Monster) check(paragraphs []*paragraph) {
	for _, p := range paragraphs {
		for _, doubt := range p.Doubts {
			m.guess("%s %s", p.title, doubt)
		}
		if p.usage.hasUnreadLimit() {
			m.leaveOut("“%s” after %s, which the table must judge", names.Clip(p.usage.other, 60), p.title)
		}
		for _, amount := range p.Miscounted() {
			m.guess("%s has %s", p.title, amount)
		}
		unused := p.Unused()
		if p.isMultiattack() { // its own reader may have quoted them
			rolled := m.Saved(p.title) != nil && !m.Saved(p.title).Count.IsZero()
			unused = slices.DeleteFunc(unused, func(figure string) bool {
				return rolled || strings.Contains(strings.Join(m.LeftOut, " "), figure) ||
					!strings.ContainsAny(figure, "0123456789")
			})
		}
		if len(unused) > 0 {
			m.leaveOut("%s in %s, which the table must apply%s", names.Clip(strings.Join(unused, ", "), 160), p.title,
				m.keptOf(p.title))
		}
	}
}

func (m *Monster) keptOf(name string) string {
	switch a := m.Saved(name); {
	case a == nil:
		return ""
	case a.Routine != nil:
		return "; it is " + rules.DescribeRoutine(a.Routine)
	case a.Damage == nil:
		return "; it deals no damage by itself"
	default:
		return "; it deals " + a.Damage.String()
	}
}
