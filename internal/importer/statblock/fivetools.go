package statblock

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

type toolsMonster struct {
	Size input.Texts
	Type input.ScalarOr[struct {
		Type      input.ScalarOr[struct{ Choose input.Texts }]
		Tags      []input.ScalarOr[struct{ Tag scalar }]
		SwarmSize scalar
	}]
	AC         input.ScalarOr[[]toolsValue]
	HP, CR     toolsValue
	Speed      speeds
	Initiative input.ScalarOr[struct{ Initiative, Proficiency, AdvantageMode scalar }]
	shortScores
	Skill, Save totals
	Senses      input.Texts

	Gear, Resist, Immune, Vulnerable, ConditionImmune []toolsValue
	Trait, Action, Bonus, Reaction, Legendary, Mythic []toolsValue
	Spellcasting                                      []toolsSpellcasting
	LegendaryActions                                  scalar
	LegendaryHeader                                   input.Texts
}

// toolsValue is any of the values that 5etools gives either bare or as an object.
type toolsValue = input.ScalarOr[*toolsObject]

type toolsObject struct {
	AC, Average, CR, Special, Formula           scalar
	Item, Name, Note, PreNote, Entry            scalar
	From                                        input.Texts
	Resist, Immune, Vulnerable, ConditionImmune []input.ScalarOr[*toolsObject]
	Entries, Items                              []input.ScalarOr[*toolsObject]
	Rows                                        []input.Texts
}

// fieldsOf returns a value's fields, which are empty if it is bare.
func fieldsOf(v toolsValue) *toolsObject {
	if v.Full == nil {
		return &toolsObject{}
	}
	return v.Full
}

var toolsSizes = map[string]string{"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}

var toolsModes = map[string]rules.Mode{"adv": rules.Advantage, "dis": rules.Disadvantage}

func toolsSize(letter string) string { return cmp.Or(toolsSizes[strings.ToUpper(letter)], letter) }

func (b *block) read5etools(data input.JSON) error {
	var m toolsMonster
	if err := decode(data, &m, "5etools"); err != nil {
		return err
	}
	b.setType(m.typeLine())
	b.setArmourClass(string(m.AC.Bare))
	if len(m.AC.Full) > 0 {
		ac := fieldsOf(m.AC.Full[0])
		b.setArmourClass(string(cmp.Or(m.AC.Full[0].Bare, ac.AC, ac.Special)))
		b.acFrom = cmp.Or(ac.From.Commas(), b.acFrom)
	}
	hp := fieldsOf(m.HP)
	b.setHitPoints(string(cmp.Or(m.HP.Bare, hp.Average, hp.Special, hp.Formula)))
	b.setHitDice(string(hp.Formula))
	b.setChallenge(string(cmp.Or(m.CR.Bare, fieldsOf(m.CR).CR)))
	b.speed, b.scores, b.senses = string(m.Speed), m.scores(), m.Senses.Commas()
	initiative := m.Initiative.Full
	bonus, printed := input.NumberIn(string(cmp.Or(m.Initiative.Bare, initiative.Initiative)))
	if !printed {
		bonus = b.mod(rules.DEX) + initiative.Proficiency.Int()*b.proficiency()
	}
	b.setInitiative(bonus, toolsModes[initiative.AdvantageMode.Lower()])
	b.readTotals(string(m.Skill), b.addSkill)
	b.readTotals(string(m.Save), b.addSave)
	b.gear = strings.Join(names.Of(m.Gear, func(item toolsValue) string {
		name, _, _ := strings.Cut(string(cmp.Or(item.Bare, fieldsOf(item).Item)), "|")
		return name
	}), ", ")
	b.setSusceptibilities(susceptibilityFields{clauses(m.Resist), clauses(m.Immune), clauses(m.Vulnerable), clauses(m.ConditionImmune)})
	b.legendaryActions = m.LegendaryActions.Int()
	b.readLegendaryUses(oneLine(m.LegendaryHeader.Lines()))
	for s, list := range [][]toolsValue{m.Trait, m.Action, m.Bonus, m.Reaction, m.Legendary, m.Mythic} {
		for _, v := range list {
			b.add(section(s), string(fieldsOf(v).Name), paragraphsOf(v))
		}
	}
	for _, casting := range m.Spellcasting {
		s := traitSection
		if casting.DisplayAs != "" && casting.DisplayAs.Lower() != "trait" {
			s = sectionNamed(casting.DisplayAs.Lower())
		}
		b.add(s, string(cmp.Or(casting.Name, "Spellcasting")), casting.inWords())
	}
	return nil
}

func (m toolsMonster) typeLine() string {
	t := m.Type.Full
	kind := cmp.Or(string(m.Type.Bare), string(t.Type.Bare), strings.Join(t.Type.Full.Choose, " or "))
	if t.SwarmSize != "" {
		kind = "swarm of " + toolsSize(string(t.SwarmSize)) + " " + kind + "s"
	}
	tags := names.Of(t.Tags, func(tag input.ScalarOr[struct{ Tag scalar }]) string { return string(cmp.Or(tag.Bare, tag.Full.Tag)) })
	return typeWords(strings.Join(names.Of(m.Size, toolsSize), " or "), kind, strings.Join(tags, ", "))
}

// clauses turns a list of damage types or conditions back into a stat block's words.
func clauses(list []toolsValue) input.Texts {
	return names.Of(list, func(v toolsValue) string {
		o := fieldsOf(v)
		inner := clauses(slices.Concat(o.Resist, o.Immune, o.Vulnerable, o.ConditionImmune))
		if last := len(inner) - 1; last > 0 && o.Note != "" { // so that the note covers them all
			inner[last] = "and " + inner[last]
		}
		return joinList([]string{string(v.Bare), string(o.Special), string(o.PreNote), inner.Commas(), string(o.Note)}, " ")
	})
}

// paragraphsOf flattens nested entries, a line each.
func paragraphsOf(v toolsValue) string {
	var out strings.Builder
	writeEntry(&out, v)
	return out.String()
}

func writeEntry(out *strings.Builder, v toolsValue) {
	o := fieldsOf(v)
	if text := v.Bare + o.Entry; text != "" {
		out.WriteString(string(text) + "\n")
	}
	for i, inner := range slices.Concat(o.Entries, o.Items) {
		if name := fieldsOf(inner).Name; name != "" {
			out.WriteString("**" + strings.TrimRight(oneLine(string(name)), ".") + ".** ")
		} else if i >= len(o.Entries) {
			out.WriteString("- ")
		}
		writeEntry(out, inner)
	}
	for _, row := range o.Rows {
		out.WriteString(strings.Join(row, ": ") + "\n")
	}
}

type toolsSpellcasting struct {
	Name, DisplayAs              scalar
	HeaderEntries, FooterEntries []toolsValue
	Hidden                       input.Texts
	Constant, Will, Ritual       []toolsValue
	// The keys of these are a number of uses, with "e" after it if each spell has that many.
	Daily, Rest, RestLong, Weekly, Recharge, Legendary map[string][]toolsValue
	Spells                                             map[string]struct {
		Slots, Lower scalar
		Spells       []toolsValue
	}
}

// inWords writes the paragraph as it is printed. Hidden lists are those that its prose names already.
func (c toolsSpellcasting) inWords() string {
	lines := names.Of(c.HeaderEntries, paragraphsOf)
	list := func(key, label string, spells []toolsValue) {
		if spells != nil && !slices.ContainsFunc(c.Hidden, func(hidden string) bool { return strings.EqualFold(hidden, key) }) {
			each := names.Of(spells, func(v toolsValue) string { return string(v.Bare + fieldsOf(v).Entry) })
			lines = append(lines, label+" "+strings.Join(each, ", "))
		}
	}
	counted := func(key, label string, byUses map[string][]toolsValue) {
		for _, uses := range slices.Backward(slices.Sorted(maps.Keys(byUses))) {
			each := strings.Repeat(" each", boolCount(strings.HasSuffix(uses, "e")))
			list(key, fmt.Sprintf(label, scalar(uses).Int())+each+":", byUses[uses])
		}
	}
	list("constant", "Constant:", c.Constant)
	list("will", "At will:", c.Will)
	counted("rest", "%d/rest", c.Rest)
	counted("restLong", "%d/long rest", c.RestLong)
	counted("daily", "%d/day", c.Daily)
	counted("weekly", "%d/week", c.Weekly)
	counted("recharge", "Recharge %d-6", c.Recharge)
	counted("legendary", "%d legendary action", c.Legendary)
	list("ritual", "Rituals:", c.Ritual)
	for _, key := range slices.Sorted(maps.Keys(c.Spells)) {
		level, at := scalar(key).Int(), c.Spells[key]
		label := spellLevelLabel(level, at.Slots.Int())
		if lower := at.Lower.Int(); lower > 0 && lower < level {
			label = ordinal(lower) + "-" + label
		}
		list("spells", label, at.Spells)
	}
	return strings.Join(slices.Concat(lines, names.Of(c.FooterEntries, paragraphsOf)), "\n")
}

// lairsIn returns the lair actions that a 5etools file keeps beside its monsters, by their group's name.
func lairsIn(file input.Object) map[string]input.JSON {
	lairs := map[string]input.JSON{}
	for _, group := range file["legendarygroup"].Members {
		r := group.Object()
		if actions := r["lairactions"]; actions != nil && len(actions) <= maxSource && len(lairs) < limit.Longest {
			lairs[strings.ToLower(r.Text("name"))] = actions
		}
	}
	return lairs
}

func (b *block) addLair(lairs map[string]input.JSON, monster input.JSON) {
	if len(lairs) == 0 {
		return
	}
	var lair toolsObject
	actions := lairs[strings.ToLower(monster.Object()["legendarygroup"].Object().Text("name"))]
	if actions != nil && checkSize(actions) == nil && json.Unmarshal(actions, &lair.Entries) == nil {
		b.add(lairSection, "", paragraphsOf(toolsValue{Full: &lair}))
	}
}
