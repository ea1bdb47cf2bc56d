package statblock

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/importer/prose"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// readTrait reports whether any of a trait is played.
func (m *Monster) readTrait(p *paragraph, f *rules.Feature) bool {
	if charge := p.Charge(); charge != nil {
		charge.AddTo(m.Attacks, f.Name)
		return true
	}
	if p.Movement(f, max(m.Speed, m.Fly)) {
		return true
	}
	trait := p.Trait(f)
	m.applyToAttacks(p, trait)
	if trait.Included || trait.Attacks.Ethereal || f.Modifiers != nil ||
		f.AnyStep(func(s *rules.Step) bool { return s.Remind == "" || rules.Is[*rules.HealVerb](s) }) {
		return true
	}
	if m.takeFromBook(p, f) {
		return true
	}
	if p.usage.limited() { // so that its uses can be counted
		f.Time = rules.Free
	}
	if p.usage.limited() && f.Triggers == nil && p.Mentions("cast") {
		f.Time = rules.Action
		return m.readAction(p, f)
	}
	return false
}

// takeFromBook plays a trait whose words were not understood as the book's trait of that name, if neither has
// figures to differ in.
func (m *Monster) takeFromBook(p *paragraph, f *rules.Feature) bool {
	entry := book.Trait(p.name)
	if entry == nil || p.HasFigures() || !entry.Played() || strings.ContainsAny(entry.About, "0123456789") {
		return false
	}
	f.Lasting, f.When, f.Test, f.Do, f.Targets, f.Time = entry.Lasting, entry.When, entry.Test, entry.Do, entry.Targets,
		entry.Time
	f.Area, f.Zone = entry.Area, entry.Zone
	if f.Uses.IsZero() && f.Recharge == 0 {
		f.Cost = entry.Cost
	}
	m.guess("%s is played in the usual way, since its words were not understood: %s", f.Name,
		strings.TrimSuffix(entry.About, "."))
	return true
}

func (m *Monster) applyToAttacks(p *paragraph, trait prose.Trait) {
	mentions := func(a rules.Attack) bool { return p.Mentions(a.Name) }
	particular := trait.Extra != nil && slices.ContainsFunc(m.Attacks, mentions)
	for i := range m.Attacks {
		a := &m.Attacks[i]
		if a.Save != nil {
			continue
		}
		a.Traits = a.With(trait.Attacks)
		if trait.Attacks.Ethereal {
			m.guess("it is incorporeal, so its attacks are ethereal")
		}
		if trait.Extra != nil && (!particular || mentions(*a)) {
			rider := p.title + ", if it applies: " + trait.Extra.String() + " more."
			a.Reminder = names.Clip(strings.TrimSpace(a.Reminder+" "+rider), rules.MaxReminder)
		}
	}
}

// readCasting puts a paragraph's spells on the sheet, and keeps its words if they add to a bare list.
func (m *Monster) readCasting(p *paragraph) {
	c := p.Casting(book.In(m.Edition, rules.Plain), p.usage.uses)
	p.done = c.Spells != nil
	if !p.done {
		m.addCasting(p, c.Spellcasting)
		return
	}
	if c.Qualified {
		m.addTrait(&rules.Feature{Name: p.title, About: p.words})
	}
	c.Innate = slices.DeleteFunc(c.Innate, func(i rules.Innate) bool { return slices.Contains(m.Spells, i.Spell) })
	m.addCasting(p, c.Spellcasting)
	for _, spell := range c.Spells {
		if !slices.Contains(m.Spells, spell) && len(m.Spells) < rules.MaxListed {
			m.Spells = append(m.Spells, spell)
		}
	}
	if c.Unknown != nil {
		m.leaveOut("the spells %s, which the book does not have; a rules file can add them",
			names.Clip(strings.Join(c.Unknown, ", "), 160))
	}
}

// addCasting joins a paragraph's numbers to those of the paragraphs before it, which come first.
func (m *Monster) addCasting(p *paragraph, more rules.Spellcasting) {
	all := *cmp.Or(m.Casting, &rules.Spellcasting{})
	if all.DC != 0 && more.DC != 0 && all.DC != more.DC {
		m.guess("all its spells have DC %d, where %s gives %d", all.DC, p.title, more.DC)
	}
	all.Ability, all.DC = cmp.Or(all.Ability, more.Ability), cmp.Or(all.DC, more.DC)
	all.ToHit, all.Level = cmp.Or(all.ToHit, more.ToHit), cmp.Or(all.Level, more.Level)
	all.Slots, all.Innate = cmp.Or(all.Slots, more.Slots), slices.Concat(all.Innate, more.Innate)
	all.Innate = all.Innate[:min(len(all.Innate), rules.MaxListed)]
	m.Casting = &all
}

// readType takes the first of the fourteen types that the type line has, so a swarm of beasts is a beast.
func (m *Monster) readType(b *block) {
	outside, _, _ := strings.Cut(b.kind, "(")
	for _, word := range lettersOf(outside) {
		kind := rules.CreatureType(strings.TrimSuffix(strings.Replace(word, "ies", "y", 1), "s"))
		if slices.Contains(rules.CreatureTypes, kind) {
			m.Type = kind
			return
		}
	}
	outside = strings.TrimSpace(outside)
	if outside != "" {
		m.leaveOut("its type “%s”, which is none of the fourteen; the table says which spells work on it",
			names.Clip(outside, 40))
	}
}

// markElf has the Fey Ancestry of a "humanoid (elf)" say that it is one, which a ghoul's claws ask.
func (m *Monster) markElf(b *block) {
	for _, f := range m.Traits {
		if f.Name == "Fey Ancestry" && slices.Contains(lettersOf(b.kind), "elf") {
			f.Modifiers = append(f.Modifiers, rules.Modifier{Has: rules.SetOf(rules.Elf)})
		}
	}
}

// markDemon makes a "fiend (demon)" proof against the one action that spares its kind.
func (m *Monster) markDemon(b *block) {
	if slices.Contains(lettersOf(b.kind), "demon") {
		proof := rules.Lasting{Modifiers: []rules.Modifier{{Blocks: []string{"Stunning Screech"}}}}
		m.addTrait(&rules.Feature{Name: "Demon", About: "A vrock's screech spares it.", Lasting: proof})
	}
}

var acWhileProne = pattern(`(?i)\b(\d\d?) while prone`)

// readUnderside plays an ankheg's "14 (natural armor), 11 while prone".
func (m *Monster) readUnderside(b *block) {
	prone := acWhileProne.FindStringSubmatch(b.acFrom)
	if prone == nil || scalar(prone[1]).Int() >= m.AC {
		return
	}
	soft := rules.Modifier{To: rules.ToAC, Add: rules.Number(max(scalar(prone[1]).Int()-m.AC, -rules.MaxBonus))}
	_ = soft.If.UnmarshalText([]byte(rules.Prone)) // a fact that every library has
	m.addTrait(&rules.Feature{
		Name: "Soft Underside", About: "Its armour is thinner while it is prone.",
		Lasting: rules.Lasting{Modifiers: []rules.Modifier{soft}},
	})
}

var conditionSpellings = map[string]string{
	"exhausted": "exhaustion", "fatigue": "exhaustion", "fatigued": "exhaustion", "charm": "charmed",
	"fear": "frightened", "poison": "poisoned",
	"paralysis": "paralysed", "petrification": "petrified", "blindness": "blinded", "deafness": "deafened",
	"stun": "stunned",
}

var nearlyAlways = pattern(` ?\((?:with mind blank|except from)[^()]*\)`)

// readConditionImmunities keeps the conditions that are named alone, and reports the rest.
func (m *Monster) readConditionImmunities(list string) {
	for _, item := range splitOutsideBrackets(strings.NewReplacer(";", ",", " and ",
		",").Replace(strings.ToLower(list))) {
		var set rules.Conditions
		understood := true
		if bare := nearlyAlways.ReplaceAllString(item, ""); bare != item {
			m.guess("it is always immune to being %s, where the block has “%s”", bare, names.Clip(item, 80))
			item = bare
		}
		for _, word := range lettersOf(item) {
			name := cmp.Or(conditionSpellings[word], rules.Word(word))
			if book.Library().IsCondition(name) {
				set = set.With(rules.Condition(name).Set())
			} else if word != "and" {
				understood = false
			}
		}
		if understood {
			m.ConditionImmune = m.ConditionImmune.With(set)
		} else {
			m.leaveOut("immunity to “%s”, which the table must judge", names.Clip(strings.TrimSpace(item), 80))
		}
	}
}
