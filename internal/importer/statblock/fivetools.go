package statblock

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

type toolsMonster struct {
	Size texts
	Type either[struct {
		Type      either[struct{ Choose texts }]
		Tags      []either[struct{ Tag loose }]
		SwarmSize loose
	}]
	AC         either[[]toolsValue]
	HP, CR     toolsValue
	Speed      speeds
	Initiative either[struct{ Initiative, Proficiency, AdvantageMode loose }]
	shortScores
	Skill, Save totals
	Senses      texts

	Gear, Resist, Immune, Vulnerable, ConditionImmune []toolsValue
	Trait, Action, Bonus, Reaction, Legendary, Mythic []toolsValue
	Spellcasting                                      []toolsSpellcasting
	LegendaryActions                                  loose
	LegendaryHeader                                   texts
}

// toolsValue is any of the values that 5etools gives either bare or as an object.
type toolsValue = either[*toolsObject]

type toolsObject struct {
	AC, Average, CR, Special, Formula           loose
	Item, Name, Note, PreNote, Entry            loose
	From                                        texts
	Resist, Immune, Vulnerable, ConditionImmune []either[*toolsObject]
	Entries, Items                              []either[*toolsObject]
	Rows                                        []texts
}

// fieldsOf returns a value's fields, which are empty if it is bare.
func fieldsOf(v toolsValue) *toolsObject {
	if v.full == nil {
		return &toolsObject{}
	}
	return v.full
}

var toolsSizes = map[string]string{"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}

var toolsModes = map[string]rules.Mode{"adv": rules.Advantage, "dis": rules.Disadvantage}

func toolsSize(letter string) string { return cmp.Or(toolsSizes[strings.ToUpper(letter)], letter) }

func (b *block) read5etools(data []byte) error {
	var m toolsMonster
	if err := decode(data, &m, "5etools"); err != nil {
		return err
	}
	b.setType(m.typeLine())
	b.setArmourClass(string(m.AC.bare))
	if len(m.AC.full) > 0 {
		ac := fieldsOf(m.AC.full[0])
		b.setArmourClass(string(cmp.Or(m.AC.full[0].bare, ac.AC, ac.Special)))
		b.acFrom = cmp.Or(ac.From.commas(), b.acFrom)
	}
	hp := fieldsOf(m.HP)
	b.setHitPoints(string(cmp.Or(m.HP.bare, hp.Average, hp.Special, hp.Formula)))
	b.setHitDice(string(hp.Formula))
	b.setChallenge(string(cmp.Or(m.CR.bare, fieldsOf(m.CR).CR)))
	b.speed, b.scores, b.senses = string(m.Speed), m.scores(), m.Senses.commas()
	initiative := m.Initiative.full
	bonus, printed := numberIn(string(cmp.Or(m.Initiative.bare, initiative.Initiative)))
	if !printed {
		bonus = b.mod(rules.DEX) + initiative.Proficiency.number()*b.proficiency()
	}
	b.setInitiative(bonus, toolsModes[initiative.AdvantageMode.lower()])
	b.readTotals(string(m.Skill), b.addSkill)
	b.readTotals(string(m.Save), b.addSave)
	b.gear = strings.Join(names.Of(m.Gear, func(item toolsValue) string {
		name, _, _ := strings.Cut(string(cmp.Or(item.bare, fieldsOf(item).Item)), "|")
		return name
	}), ", ")
	b.setSusceptibilities(susceptibilityFields{clauses(m.Resist), clauses(m.Immune), clauses(m.Vulnerable), clauses(m.ConditionImmune)})
	b.legendaryActions = m.LegendaryActions.number()
	b.readLegendaryUses(oneLine(m.LegendaryHeader.paragraphs()))
	for s, list := range [][]toolsValue{m.Trait, m.Action, m.Bonus, m.Reaction, m.Legendary, m.Mythic} {
		for _, v := range list {
			b.add(section(s), string(fieldsOf(v).Name), paragraphsOf(v))
		}
	}
	for _, casting := range m.Spellcasting {
		s := traitSection
		if casting.DisplayAs != "" && casting.DisplayAs.lower() != "trait" {
			s = sectionNamed(casting.DisplayAs.lower())
		}
		b.add(s, string(cmp.Or(casting.Name, "Spellcasting")), casting.inWords())
	}
	return nil
}

func (m toolsMonster) typeLine() string {
	t := m.Type.full
	kind := cmp.Or(string(m.Type.bare), string(t.Type.bare), strings.Join(t.Type.full.Choose, " or "))
	if t.SwarmSize != "" {
		kind = "swarm of " + toolsSize(string(t.SwarmSize)) + " " + kind + "s"
	}
	tags := names.Of(t.Tags, func(tag either[struct{ Tag loose }]) string { return string(cmp.Or(tag.bare, tag.full.Tag)) })
	return typeWords(strings.Join(names.Of(m.Size, toolsSize), " or "), kind, strings.Join(tags, ", "))
}

// clauses turns a list of damage types or conditions back into a stat block's words.
func clauses(list []toolsValue) texts {
	return names.Of(list, func(v toolsValue) string {
		o := fieldsOf(v)
		inner := clauses(slices.Concat(o.Resist, o.Immune, o.Vulnerable, o.ConditionImmune))
		if last := len(inner) - 1; last > 0 && o.Note != "" { // so that the note covers them all
			inner[last] = "and " + inner[last]
		}
		return joinList([]string{string(v.bare), string(o.Special), string(o.PreNote), inner.commas(), string(o.Note)}, " ")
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
	if text := v.bare + o.Entry; text != "" {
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
	Name, DisplayAs              loose
	HeaderEntries, FooterEntries []toolsValue
	Hidden                       texts
	Constant, Will, Ritual       []toolsValue
	// The keys of these are a number of uses, with "e" after it if each spell has that many.
	Daily, Rest, RestLong, Weekly, Recharge, Legendary map[string][]toolsValue
	Spells                                             map[string]struct {
		Slots, Lower loose
		Spells       []toolsValue
	}
}

// inWords writes the paragraph as it is printed. Hidden lists are those that its prose names already.
func (c toolsSpellcasting) inWords() string {
	lines := names.Of(c.HeaderEntries, paragraphsOf)
	list := func(key, label string, spells []toolsValue) {
		if spells != nil && !slices.ContainsFunc(c.Hidden, func(hidden string) bool { return strings.EqualFold(hidden, key) }) {
			each := names.Of(spells, func(v toolsValue) string { return string(v.bare + fieldsOf(v).Entry) })
			lines = append(lines, label+" "+strings.Join(each, ", "))
		}
	}
	counted := func(key, label string, byUses map[string][]toolsValue) {
		for _, uses := range slices.Backward(slices.Sorted(maps.Keys(byUses))) {
			each := strings.Repeat(" each", boolCount(strings.HasSuffix(uses, "e")))
			list(key, fmt.Sprintf(label, loose(uses).number())+each+":", byUses[uses])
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
		level, at := loose(key).number(), c.Spells[key]
		label := spellLevelLabel(level, at.Slots.number())
		if lower := at.Lower.number(); lower > 0 && lower < level {
			label = ordinal(lower) + "-" + label
		}
		list("spells", label, at.Spells)
	}
	return strings.Join(slices.Concat(lines, names.Of(c.FooterEntries, paragraphsOf)), "\n")
}

// lairsIn returns the lair actions that a 5etools file keeps beside its monsters, by their group's name.
func lairsIn(file record) map[string][]byte {
	lairs := map[string][]byte{}
	for _, group := range members(file["legendarygroup"]) {
		r := recordOf(group)
		if actions := r["lairactions"]; actions != nil && len(actions) <= maxSource && len(lairs) < maxListLength {
			lairs[strings.ToLower(r.text("name"))] = actions
		}
	}
	return lairs
}

func (b *block) addLair(lairs map[string][]byte, monster []byte) {
	if len(lairs) == 0 {
		return
	}
	var lair toolsObject
	actions := lairs[strings.ToLower(recordOf(monster).child("legendarygroup").text("name"))]
	if actions != nil && measure(actions) == nil && json.Unmarshal(actions, &lair.Entries) == nil {
		b.add(lairSection, "", paragraphsOf(toolsValue{full: &lair}))
	}
}
