package sheetfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// maxChanges bounds the work of applying effects. A character of level 20 has about a hundred.
const maxChanges = 1500

// mode is how a change alters its field.
type mode string

const (
	custom    mode = "custom" // left to a module, and nearly always an addition
	multiply  mode = "multiply"
	add       mode = "add"
	downgrade mode = "downgrade"
	upgrade   mode = "upgrade"
	override  mode = "override"
	subtract  mode = "subtract"
)

// modes lists them by number, which is also the order that they apply in unless they have a priority.
var modes = []mode{custom, multiply, add, downgrade, upgrade, override}

// change is one part of an effect that is in force.
type change struct {
	key      string
	mode     mode
	value    field
	priority int
	// from names the item or the effect that makes it, and feature is that as a featureKey.
	from, feature string
	// used is set once it is counted, so that the rest can be reported.
	used bool
}

// changes are those on the actor, or on one item, in the order that they apply.
type changes []*change

var (
	keyPrefix = regexp.MustCompile(`^(system|data)\.`)
	// renamedKeys gives each field one name, whatever the version. The names are those of version 5.
	renamedKeys = strings.NewReplacer(
		"movement.speeds.", "movement.", "rolls.ability.save.bonus", "bonuses.abilities.save", "save.roll.bonus", "bonuses.save",
		"rolls.attack.mwak.bonus", "bonuses.mwak.attack", "rolls.attack.rwak.bonus", "bonuses.rwak.attack",
		"rolls.damage.mwak.bonus", "bonuses.mwak.damage", "rolls.damage.rwak.bonus", "bonuses.rwak.damage",
		"rolls.attack.rsak.bonus", "bonuses.rsak.attack", "rolls.attack.msak.bonus", "bonuses.msak.attack",
		"rolls.attack.bonus", "bonuses.weapon.attack", "bonuses.All-Attacks", "bonuses.weapon.attack",
		"rolls.damage.bonus", "bonuses.weapon.damage", "bonuses.All-Damage", "bonuses.weapon.damage",
		"activities[attack].attack.ability", "ability", "activities[attack].", "", "attackBonus", "attack.bonus", "damageBonus", "damage.bonus",
	)
)

func fieldName(key string) string { return renamedKeys.Replace(keyPrefix.ReplaceAllString(key, "")) }

func (e *foundryEffect) name() string { return cmp.Or(e.Name, e.Label).name() }

func (e *foundryEffect) all() []foundryChange {
	if len(e.Changes) > 0 {
		return e.Changes
	}
	return e.System.Changes
}

func (e *foundryEffect) changes(from, feature string) changes {
	var list changes
	for _, raw := range e.all() {
		how := mode(cmp.Or(raw.Type, raw.Mode, field(add)))
		if n := field(how).int(); field(how).isNumber() && n >= 0 && n < len(modes) {
			how = modes[n]
		}
		c := &change{key: fieldName(string(raw.Key)), mode: how, value: raw.Value, from: from, feature: feature}
		if how == subtract {
			c.mode, c.value = add, "-("+c.value+")"
		}
		c.priority = 10 * slices.Index(modes, c.mode)
		if raw.Priority.isNumber() {
			c.priority = raw.Priority.int()
		}
		list = append(list, c)
	}
	return list
}

func (list changes) sorted() changes {
	slices.SortStableFunc(list, func(a, b *change) int { return cmp.Compare(a.priority, b.priority) })
	return list
}

// take returns the changes to any of these fields, and marks them as used.
func (list changes) take(keys ...string) changes {
	var found changes
	for _, c := range list {
		if slices.Contains(keys, c.key) {
			c.used = true
			found = append(found, c)
		}
	}
	return found
}

// word returns a field that holds a word, once changed.
func (list changes) word(key string, own field) field {
	for _, c := range list.take(key) {
		own = c.value
	}
	return own
}

// set returns a field that holds a set, once changed. A key after a minus is taken out.
func (list changes) set(key string, own set) set {
	own = slices.Clone(own)
	for _, c := range list.take(key) {
		if removed, minus := strings.CutPrefix(string(c.value), "-"); minus {
			own = slices.DeleteFunc(own, func(k field) bool { return k == field(strings.Trim(removed, "()")) })
			continue
		}
		if c.mode == override {
			own = nil
		}
		own = append(own, c.value)
	}
	return own
}

// item is a foundryItem with its enchantments.
type item struct {
	*foundryItemSystem
	id, kind field
	name     string
	// feature is its name as a featureKey.
	feature      string
	effects      []foundryEffect
	enchantments changes
}

func newItem(raw *foundryItem) *item {
	i := &item{foundryItemSystem: cmp.Or(raw.System, raw.Data), id: raw.ID, kind: raw.Type, name: raw.Name.name(), effects: raw.Effects}
	if i.foundryItemSystem == nil {
		i.foundryItemSystem = &foundryItemSystem{}
	}
	i.feature = featureKey(bareFeature(raw.Name))
	known := string(i.Identifier)
	if slices.Contains(engineFeatures, known) || slices.Contains(movementFeatures, known) || known == "defense" {
		i.feature = known // a translated item keeps its English identifier
	}
	return i
}

// enchant applies the item's enchantments, but not those that it merely holds, ready to put on another.
func (i *item) enchant() {
	offered := map[field]bool{}
	for _, activity := range i.Activities {
		for _, e := range activity.Effects {
			offered[e.ID] = true
		}
	}
	for j := range i.effects {
		e := &i.effects[j]
		held := e.originItem() == i.id && i.id != "" || offered[e.ID] || e.Origin == "" && !e.Transfer.yes()
		if e.Type == "enchantment" && !e.Disabled.yes() && (!held || strings.Contains(string(e.Origin), ".Activity.")) {
			i.enchantments = append(i.enchantments, e.changes(i.name, "")...)
		}
	}
	i.enchantments = i.enchantments.sorted()
	i.Properties = i.enchantments.set("properties", i.Properties)
	i.Attunement = i.enchantments.word("attunement", i.Attunement)
	for _, c := range i.enchantments.take("name") {
		renamed := strings.Replace(string(c.value), "{}", i.name, 1)
		if c.mode == add {
			renamed = strings.ReplaceAll(i.name+" "+renamed, " ,", ",")
		}
		i.name = cmp.Or(field(renamed).name(), i.name)
	}
}

// works reports whether an item's magic does, once the item is in hand.
func (i *item) works() bool {
	return i.Attunement != "1" && i.Attunement != "required" || i.Attuned.yes()
}

// originItem returns the id of the item that an effect comes from, from "Actor.x.Item.y" or "Actor.x.OwnedItem.y".
func (e *foundryEffect) originItem() field {
	_, after, _ := strings.Cut(string(e.Origin), "Item.")
	id, _, _ := strings.Cut(after, ".")
	return field(id)
}

// signature is the same for an item's effect and for the copy of it that older versions put on the actor.
func (e *foundryEffect) signature() string {
	var out strings.Builder
	for _, c := range e.all() {
		fmt.Fprintf(&out, "%s=%s;", fieldName(string(c.Key)), c.Value)
	}
	return out.String()
}

// gatherEffects lists the changes that are in force on the actor.
func (f *foundry) gatherEffects() {
	byID := map[field]*item{}
	for _, i := range f.items {
		byID[i.id] = i
	}
	delete(byID, "")
	// A copy knows its item by id, unless the ids have since changed. Then its name must do.
	type copyOf struct {
		item            *item
		name, signature string
	}
	copies := map[copyOf]*foundryEffect{}
	keyOf := func(e *foundryEffect, from *item) copyOf {
		if from != nil {
			return copyOf{item: from, name: e.name()}
		}
		return copyOf{name: e.name(), signature: e.signature()}
	}
	owners := map[*foundryEffect]*item{}
	for j := range f.file.Effects {
		e := &f.file.Effects[j]
		owners[e] = byID[e.originItem()]
		copies[keyOf(e, owners[e])] = e
		copies[copyOf{item: owners[e], signature: e.signature()}] = e
	}
	for _, i := range f.items {
		for j := range i.effects {
			e := &i.effects[j]
			if !e.Transfer.yes() || e.Type == "enchantment" {
				continue
			}
			copied := cmp.Or(copies[keyOf(e, i)], copies[copyOf{item: i, signature: e.signature()}], copies[keyOf(e, nil)])
			if copied == nil {
				f.addEffect(e, i)
			} else {
				owners[copied] = i
			}
		}
	}
	for j := range f.file.Effects {
		f.addEffect(&f.file.Effects[j], owners[&f.file.Effects[j]])
	}
	f.changes = f.changes.sorted()
}

// addEffect takes an effect of the actor's, or of an item's if from is not nil.
func (f *foundry) addEffect(e *foundryEffect, from *item) {
	name, feature := cmp.Or(e.name(), "An effect"), featureKey(bareFeature(field(e.name())))
	if from != nil {
		name, feature = from.name, from.feature
	}
	list := e.changes(name, feature)
	switch {
	case e.Disabled.yes() || from != nil && from.Equipped == "false" || !slices.ContainsFunc(list, (*change).matters):
	case slices.Contains(engineFeatures, feature):
		f.automated[feature] = true
	case from != nil && !from.works():
		f.notef(LeftOut, "The magic of %s, which is not attuned.", name)
	case e.passes(from) && !slices.ContainsFunc(list, func(c *change) bool { return c.value == "mage" }):
		f.notef(LeftOut, "%s, which is on the sheet now but will pass.", name)
	default:
		f.changes = append(f.changes, list...)
	}
}

// passes reports whether an effect is a spell, a condition or anything else with an end.
func (e *foundryEffect) passes(from *item) bool {
	d := e.Duration
	return d.Seconds.yes() || d.Rounds.yes() || d.Turns.yes() || d.Value.yes() || len(e.Statuses) > 0 || from != nil && from.kind == "spell"
}

// countedKeys matches the fields of an actor or an item that would change a number that the bot keeps.
var countedKeys = regexp.MustCompile(`^(abilities\.\w+\.(value|mod|proficient|bonuses\.save|save)$|` +
	`skills\.\w+\.(value|bonuses\.check|roll\.bonus)|` +
	`attributes\.(ac\.|hp\.(max|bonuses)|movement\.(walk|bonus|all|multiplier)|prof|init\.(roll\.)?bonus)|` +
	`traits\.(size|d[rivm]\.|ci\.|weaponProf\.value)|bonuses\.|rolls\.\S+\.bonus|` +
	`flags\.dnd5e\.diamondSoul|` +
	`damage\.|attack\.|armor\.|ability$|magicalBonus|proficient$)`)

func (c *change) matters() bool { return countedKeys.MatchString(c.key) }

// reportUnused notes the changes that matter and were not counted.
func (f *foundry) reportUnused(list changes) {
	words := strings.NewReplacer(
		"attributes.", "", "traits.", "", "bonuses.", "", "msak.", "spell ", "rsak.", "spell ", "init.", "initiative ", ".", " ",
	)
	for _, c := range list {
		if !c.used && c.matters() {
			f.notef(LeftOut, "%s: a change to %s.", c.from, words.Replace(c.key))
		}
	}
}
