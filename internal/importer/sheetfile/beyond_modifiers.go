package sheetfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/importer/features"
	"gambeson/internal/rules"
)

// maxModifiers bounds the work of applying them. A character of level 20 has about 150.
const maxModifiers = 2000

// modifier is a beyondModifier that is in force.
type modifier struct {
	*beyondModifier
	from source
	// used is set once it is counted, so that the rest can be reported.
	used bool
}

// source is where a modifier comes from.
type source struct {
	name, key string
	// class and item are set if it is one's feature, or the other itself.
	class *beyondClass
	item  *beyondItem
	// absent marks what the character does not have: too high a level, or replaced.
	absent bool
	// passes marks what holds only while it is switched on.
	passes bool
	origin origin
	// inBook marks an item that the built-in book plays.
	inBook bool
}

func sourceNamed(name string, from origin) source {
	passes := features.Passes(name)
	name = features.Bare(cmp.Or(features.SwitchedOn(name), name))
	return source{name: name, key: features.Key(name), passes: passes, origin: from}
}

// sources maps the ids of one kind of entry, and of the options chosen for those, which are numbered apart.
type sources struct{ entries, options map[scalar]source }

func newSources() sources { return sources{map[scalar]source{}, map[scalar]source{}} }

func (s sources) of(m *beyondModifier) source {
	if m.ComponentID == "" {
		return source{}
	}
	option, isOption := s.options[m.ComponentID]
	if entry, isEntry := s.entries[m.ComponentID]; isEntry && (!isOption || m.ComponentTypeID != chosenOption) {
		return entry
	}
	return option
}

func (e *beyondEntry) tagged(tag scalar) bool {
	return slices.ContainsFunc(e.Definition.Categories, func(c struct{ TagName scalar }) bool {
		return c.TagName == tag
	})
}

// startingScores tags the increases that a new character gets. A background's replace a species'.
const startingScores = "__INITIAL_ASI"

// gatherModifiers lists the features that the character has, and the modifiers that are in force.
func (b *beyondReader) gatherModifiers() {
	f := b.file
	for _, group := range []struct {
		from      sources
		options   []beyondEntry
		modifiers []beyondModifier
	}{
		{b.classSources(), f.Options.Class, f.Modifiers.Class},
		{b.featSources(), f.Options.Feat, f.Modifiers.Feat},
		{b.raceSources(), f.Options.Race, f.Modifiers.Race},
		{newSources(), nil, f.Modifiers.Background},
	} {
		b.addOptions(group.from, group.options)
		for i := range group.modifiers {
			b.addModifier(&group.modifiers[i], group.from.of(&group.modifiers[i]))
		}
	}
	for i := range f.Inventory {
		b.addItem(&f.Inventory[i])
	}
}

func (b *beyondReader) addEntry(to map[scalar]source, e *beyondEntry, from source) {
	to[e.Definition.ID] = from
	if e.Definition.ID != "" {
		b.givers[e.Definition.ID] = from
	}
	if !from.absent && !e.Definition.HideInSheet.True() {
		b.addFeature(e.Definition.Name.Name(), from.origin)
	}
}

// noteEdition takes a feat or a trait to be of 2014 unless it is in a book of 2024.
func (b *beyondReader) noteEdition(e *beyondEntry, sources []beyondSource) {
	switch name := features.Bare(e.Definition.Name.Name()); {
	case isOf2024(sources):
		b.editions[name] = rules.Edition2024
	case len(sources) > 0:
		b.editions[name] = rules.Edition2014
	}
}

func (b *beyondReader) classSources() sources {
	replaced := map[scalar]bool{}
	for _, optional := range b.file.OptionalClassFeatures {
		replaced[optional.AffectedClassFeatureID] = b.file.Preferences.EnableOptionalClassFeatures != "false"
	}
	delete(replaced, "")
	all := newSources()
	for i := range b.file.Classes {
		class := &b.file.Classes[i]
		for j := range class.ClassFeatures {
			feature := &class.ClassFeatures[j]
			from := sourceNamed(feature.Definition.Name.Name(), fromClass)
			from.class = class
			from.absent = feature.Definition.RequiredLevel.Int() > class.Level.Int() || replaced[feature.Definition.ID]
			b.addEntry(all.entries, feature, from)
			if from.key == "martial-arts" {
				b.martialDie = feature.LevelScale.Dice.DiceValue.Int()
			}
		}
	}
	return all
}

func (b *beyondReader) featSources() sources {
	all := newSources()
	for i := range b.file.Feats {
		feat := &b.file.Feats[i]
		b.addEntry(all.entries, feat, sourceNamed(feat.Definition.Name.Name(), fromFeat))
		b.noteEdition(feat, feat.Definition.Sources)
	}
	return all
}

func (b *beyondReader) raceSources() sources {
	replaced := map[scalar]bool{}
	for _, optional := range b.file.OptionalOrigins {
		replaced[optional.AffectedRacialTraitID] = b.file.Preferences.EnableOptionalOrigins != "false"
	}
	delete(replaced, "")
	fromBackground := slices.ContainsFunc(b.file.Feats, func(feat beyondEntry) bool {
		return feat.tagged(startingScores)
	})
	all := newSources()
	for i := range b.file.Race.RacialTraits {
		trait := &b.file.Race.RacialTraits[i]
		trait.Definition.Name = scalar(traitName(trait.Definition.Name.Name(), b.file.Race.FullName.Name()))
		from := sourceNamed(trait.Definition.Name.Name(), fromRace)
		givesScores := trait.tagged(startingScores) || strings.HasPrefix(from.key, "ability-score-increase")
		isReplaced := replaced[trait.Definition.ID] || givesScores && fromBackground
		from.absent = isReplaced || trait.Definition.RequiredLevel.Int() > b.Level
		b.addEntry(all.entries, trait, from)
		b.noteEdition(trait, b.file.Race.Sources)
	}
	return all
}

func (b *beyondReader) addOptions(all sources, options []beyondEntry) {
	for i := range options {
		option, parent := &options[i], all.entries[options[i].ComponentID]
		from := sourceNamed(option.Definition.Name.Name(), parent.origin)
		from.class, from.absent, from.passes = parent.class, parent.absent, from.passes || parent.passes
		if features.SwitchedOn(option.Definition.Name.Name()) != "" {
			b.notePassing(from.name)
		}
		all.options[option.Definition.ID] = from
		if _, isAbility := rules.ParseAbility(from.name); !isAbility {
			b.addEntry(all.options, option, from)
		}
	}
}

func (b *beyondReader) addModifier(m *beyondModifier, from source) {
	// A second class brings only some of its proficiencies, and never its saves.
	firstClassOnly := m.AvailableToMulticlass == "false" ||
		from.key == "proficiencies" && strings.HasSuffix(string(m.SubType), "saving-throws")
	laterClass := from.class != nil && from.class != &b.file.Classes[0]
	withheld := m.Type == "proficiency" && firstClassOnly && laterClass
	if from.absent || withheld || slices.Contains(engineFeatures, from.key) {
		return
	}
	inForce := &modifier{beyondModifier: m, from: from}
	switch {
	case !from.passes && m.Duration.DurationUnit == "":
		b.modifiers = append(b.modifiers, inForce)
	case inForce.unusedWords() != "":
		b.notePassing(cmp.Or(from.name, "A feature"))
	}
}

func (b *beyondReader) notePassing(name string) {
	b.LeaveOut("%s, which holds only while it is switched on.", name)
}

// works reports whether an item's magic does, once the item is in hand.
func (i *beyondItem) works() bool { return i.IsAttuned.True() || !i.Definition.CanAttune.True() }

func (i *beyondItem) isWeapon() bool {
	return i.Definition.FilterType == "Weapon" && i.Definition.AttackType != "" && i.Definition.Type != "Ammunition" ||
		len(i.Definition.WeaponBehaviors) > 0
}

// isForWeapon reports whether a weapon's modifier is for its own attacks, and not for its bearer.
func (m *beyondModifier) isForWeapon() bool {
	switch m.Type {
	case "bonus":
		return m.SubType == "magic"
	case "damage":
		return damageType(m.SubType) != "" || m.SubType == "additional"
	case "proficiency":
		return m.SubType == "self"
	}
	return m.Type == "replace-damage-type" || m.Type == "weapon-property"
}

// inSheetsNumbers matches the modifiers that count even on an item of the book: see builtInItems.
var inSheetsNumbers = regexp.MustCompile(`^(bonus|set|stacking-bonus) ` +
	`(.*-score|.*armor-class|hit-points-per-level|saving-throws)$`)

func (b *beyondReader) addItem(item *beyondItem) {
	def := &item.Definition
	granted := def.GrantedModifiers
	magical := def.Magic.True() || def.FilterType == "Potion" || def.FilterType == "Scroll"
	if magical {
		b.addBelonging(belonging{def.Name.Name(), cmp.Or(item.Quantity, "1").Int(), item.Equipped.True(), item.works()})
	}
	if !item.Equipped.True() || len(granted) == 0 || item.Definition.IsConsumable.True() ||
		item.Definition.FilterType == "Potion" {
		return
	}
	from := source{name: item.Definition.Name.Name(), item: item}
	if !item.works() {
		b.LeaveOut("The magic of %s, which is not attuned.", from.name)
		return
	}
	from.inBook = magical && b.HasItem(from.name)
	for i := range granted {
		if from.inBook && !inSheetsNumbers.MatchString(string(granted[i].Type+" "+granted[i].SubType)) {
			continue
		}
		if !granted[i].isForWeapon() || item.Definition.FilterType != "Weapon" && !item.isWeapon() {
			b.addModifier(&granted[i], from)
		}
	}
}

// find returns the modifiers of a type and any of these subtypes, whatever their conditions.
func (b *beyondReader) find(kind scalar, subTypes ...scalar) []*modifier {
	var found []*modifier
	for _, m := range b.modifiers {
		if m.Type == kind && slices.Contains(subTypes, m.SubType) {
			found = append(found, m)
		}
	}
	return found
}

// take is find for those that always hold and roll no dice. It marks them as used.
func (b *beyondReader) take(kind scalar, subTypes ...scalar) []*modifier {
	found := slices.DeleteFunc(b.find(kind, subTypes...), func(m *modifier) bool {
		return m.Restriction != "" || m.Dice.DiceString != ""
	})
	return markUsed(found)
}

func markUsed(modifiers []*modifier) []*modifier {
	for _, m := range modifiers {
		m.used = true
	}
	return modifiers
}

// mentions reports whether the modifier's condition has these words.
func (m *beyondModifier) mentions(words string) bool {
	return strings.Contains(strings.ToLower(string(m.Restriction)), words)
}

// number is the modifier's own number, without any ability.
func (m *beyondModifier) number() int { return cmp.Or(m.Value, m.FixedValue).Int() }

// ability returns the ability that the modifier goes by, or "".
func (m *beyondModifier) ability() rules.Ability {
	if id := m.StatID.Int(); id >= 1 && id <= len(rules.Abilities) {
		return rules.Abilities[id-1]
	}
	return ""
}

// sum adds up modifiers. It needs the scores.
func (b *beyondReader) sum(modifiers ...*modifier) int {
	total := 0
	for _, m := range modifiers {
		total += m.number()
		if m.ability() != "" {
			total += max(0, b.mod(m.ability()))
		}
		if m.BonusTypes.Has(plusProficiency) {
			total += b.proficiency()
		}
	}
	return total
}

// countedSubTypes matches the subtypes that would change a number that the bot keeps.
var countedSubTypes = regexp.MustCompile(`armor|hit-points|^speed(-walking)?$|speed-flying$|-score$|attacks$|` +
	`saving-throws$|save-dc$|^initiative$|^magic$|ability-checks$`)

// reportUnused notes, source by source, the modifiers that matter and were not counted.
func (b *beyondReader) reportUnused() {
	var order []string
	unused := map[string][]string{}
	for _, m := range b.modifiers {
		what := m.unusedWords()
		name := cmp.Or(m.from.name, "A feature")
		if what == "" || slices.Contains(unused[name], what) {
			continue
		}
		if unused[name] == nil {
			order = append(order, name)
		}
		unused[name] = append(unused[name], what)
	}
	for _, name := range order {
		b.LeaveOut("%s: %s.", name, strings.Join(unused[name], ", "))
	}
}

// unusedWords says what a modifier does, or nothing if it was counted or does not matter.
func (m *modifier) unusedWords() string {
	subject := strings.ReplaceAll(string(m.SubType), "-", " ")
	if m.Restriction != "" {
		subject += " (conditional)"
	}
	switch {
	case m.used || m.from.inBook || m.SubType == "extra-attacks":
		return ""
	case m.Type == "resistance" || m.Type == "immunity" || m.Type == "vulnerability":
		return string(m.Type) + " to " + subject
	case m.Type == "advantage" && m.SubType == "initiative" && m.from.item != nil:
		return "advantage on " + subject
	case !countedSubTypes.MatchString(string(m.SubType)) &&
		!slices.Contains(beyondSkills, rules.SkillName(m.SubType)) &&
		(m.Type != "damage" || m.from.item == nil):
		return ""
	case m.Type == "damage":
		return "extra damage for " + subject
	case m.Type == "bonus" || m.Type == "set":
		return "a change to " + subject
	case strings.HasPrefix(string(m.Type), "half-proficiency"):
		return "half proficiency in " + subject
	}
	return ""
}
