package foundry

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/importer/features"
	"gambeson/internal/importer/input"
)

type effect struct {
	ID                        input.Scalar `json:"_id"`
	Name, Label, Type, Origin input.Scalar
	Disabled, Transfer        input.Scalar
	Duration                  struct{ Seconds, Rounds, Turns, Value input.Scalar }
	Statuses                  input.Set
	Changes                   input.List[storedChange]
	System                    struct{ Changes input.List[storedChange] } // from Foundry 14
}

// storedChange alters the field at Key. How is Mode, a number, or from Foundry 14 Type, a word.
type storedChange struct{ Key, Value, Mode, Type, Priority input.Scalar }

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
	value    input.Scalar
	priority int
	// from is the item that makes it. For an effect of the actor's own, it has only that effect's name.
	from *Item
	// used is set once it is counted, so that the rest can be reported.
	used bool
}

// changes are those on the actor, or on one item, in the order that they apply.
type changes []*change

var (
	rollBonus = regexp.MustCompile(`^rolls\.(attack|damage)\.(\w+)\.bonus`)
	renamed   = strings.NewReplacer(
		"movement.speeds.", "movement.", "senses.ranges.", "senses.",
		"rolls.ability.save.bonus", "bonuses.abilities.save",
		"rolls.ability.check.bonus", "bonuses.abilities.check",
		"rolls.ability.skill.bonus", "bonuses.abilities.skill",
		"save.roll.bonus", "bonuses.save", "check.roll.bonus", "bonuses.check",
		"init.roll.bonus", "init.bonus", "roll.bonus", "bonuses.check",
		"rolls.attack.bonus", "bonuses.weapon.attack", "bonuses.All-Attacks", "bonuses.weapon.attack",
		"rolls.damage.bonus", "bonuses.weapon.damage", "bonuses.All-Damage", "bonuses.weapon.damage",
		"activities[attack].attack.ability", "ability", "activities[attack].", "",
		"attackBonus", "attack.bonus", "damageBonus", "damage.bonus",
	)
)

// fieldName gives each field one name, whatever the version. The names are those of version 5.
func fieldName(path string) string {
	path = strings.TrimPrefix(strings.TrimPrefix(path, "system."), "data.")
	if strings.HasPrefix(path, "rolls.") {
		path = rollBonus.ReplaceAllString(path, "bonuses.$2.$1")
	}
	return renamed.Replace(path)
}

func (e *effect) name() string { return cmp.Or(e.Name, e.Label).Name() }

func (e *effect) stored() []storedChange {
	if len(e.Changes) > 0 {
		return e.Changes
	}
	return e.System.Changes
}

// countChanges counts the effects too.
func countChanges(effects []effect) int {
	total := len(effects)
	for i := range effects {
		total += len(effects[i].stored())
	}
	return total
}

func (e *effect) changes(from *Item) (list changes) {
	for _, stored := range e.stored() {
		how := cmp.Or(stored.Type, stored.Mode, input.Scalar(add))
		c := &change{key: fieldName(string(stored.Key)), mode: mode(how), value: stored.Value, from: from}
		if n := how.Int(); how.IsNumber() && n >= 0 && n < len(modes) {
			c.mode = modes[n]
		}
		if c.mode == subtract {
			c.mode, c.value = add, "-("+c.value+")"
		}
		c.priority = 10 * slices.Index(modes, c.mode)
		if stored.Priority.IsNumber() {
			c.priority = stored.Priority.Int()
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
func (list changes) word(key string, own input.Scalar) input.Scalar {
	for _, c := range list.take(key) {
		own = c.value
	}
	return own
}

// set returns a field that holds a set, once changed. A key after a minus is taken out.
func (list changes) set(key string, own input.Set) input.Set {
	own = slices.Clone(own)
	for _, c := range list.take(key) {
		if removed, minus := strings.CutPrefix(string(c.value), "-"); minus {
			own = slices.DeleteFunc(own, func(k input.Scalar) bool {
				return k == input.Scalar(strings.Trim(removed, "()"))
			})
			continue
		}
		if c.mode == override {
			own = nil
		}
		own = append(own, c.value)
	}
	return own
}

// originItem returns the id of the item that an effect comes from: the y of "Actor.x.Item.y" or "Actor.x.OwnedItem.y".
func (e *effect) originItem() input.Scalar {
	_, after, _ := strings.Cut(string(e.Origin), "Item.")
	id, _, _ := strings.Cut(after, ".")
	return input.Scalar(id)
}

// signature is the same for an item's effect and for the copy of it that older versions put on the actor.
func (e *effect) signature() string {
	var out strings.Builder
	for _, c := range e.stored() {
		fmt.Fprintf(&out, "%s=%s;", fieldName(string(c.Key)), c.Value)
	}
	return out.String()
}

// gatherEffects lists the changes that are in force on the actor.
func (a *Actor) gatherEffects(own []effect, withhold []string) {
	byID := map[input.Scalar]*Item{}
	for _, item := range a.Items {
		byID[item.ID] = item
	}
	delete(byID, "")
	// A copy knows its item by id, unless the ids have since changed. Then its name must do.
	type copyOf struct {
		item            *Item
		name, signature string
	}
	keyOf := func(e *effect, from *Item) copyOf {
		if from != nil {
			return copyOf{item: from, name: e.name()}
		}
		return copyOf{name: e.name(), signature: e.signature()}
	}
	copies, owners := map[copyOf]*effect{}, map[*effect]*Item{}
	for i := range own {
		e := &own[i]
		owners[e] = byID[e.originItem()]
		copies[keyOf(e, owners[e])] = e
		copies[copyOf{item: owners[e], signature: e.signature()}] = e
	}
	for _, item := range a.Items {
		for i := range item.effects {
			e := &item.effects[i]
			if !e.Transfer.True() || e.Type == "enchantment" {
				continue
			}
			bySignature := copies[copyOf{item: item, signature: e.signature()}]
			if copied := cmp.Or(copies[keyOf(e, item)], bySignature, copies[keyOf(e, nil)]); copied != nil {
				owners[copied] = item
			} else {
				a.addEffect(e, item, withhold)
			}
		}
	}
	for i := range own {
		a.addEffect(&own[i], cmp.Or(owners[&own[i]], &Item{Name: cmp.Or(own[i].name(), "An effect")}), withhold)
	}
	a.changes = a.changes.sorted()
}

var inSheetsNumbers = regexp.MustCompile(`^(abilities\.\w+\.value$|attributes\.(ac|hp)\.|bonuses\.abilities\.save)`)

func (a *Actor) addEffect(e *effect, from *Item, withhold []string) {
	list := e.changes(from)
	if from.inBook {
		list = slices.DeleteFunc(list, func(c *change) bool { return !inSheetsNumbers.MatchString(c.key) })
	}
	isMageArmour := slices.ContainsFunc(list, func(c *change) bool { return c.value == "mage" })
	switch withheld := from.Among(withhold); {
	case e.Disabled.True() || from.Equipped == "false" || !slices.ContainsFunc(list, (*change).matters):
	case withheld != "":
		a.Withheld[withheld] = true
	case !from.Works():
		a.notes.LeaveOut("The magic of %s, which is not attuned.", from.Name)
	case e.passes(from) && !isMageArmour:
		a.notePassing(from.Name)
	default:
		a.changes = append(a.changes, list...)
	}
}

func (a *Actor) notePassing(name string) {
	a.notes.LeaveOut("%s, which is on the sheet now but will pass.", name)
}

func (e *effect) isTimed() bool {
	d := e.Duration
	return d.Seconds.True() || d.Rounds.True() || d.Turns.True() || d.Value.True()
}

// passes reports whether an effect has an end: it is timed, a condition, or put on by using something.
func (e *effect) passes(from *Item) bool {
	isOnUse := func(held effect) bool { return !held.Transfer.True() && held.name() == e.name() }
	used := !e.Transfer.True() && (slices.ContainsFunc(from.effects, isOnUse) || e.isFromActivity())
	return e.isTimed() || len(e.Statuses) > 0 || used || from.Kind == "spell" || from.Kind == "consumable" ||
		features.Passes(from.Name) || features.Passes(e.name())
}

func (e *effect) isFromActivity() bool { return strings.Contains(string(e.Origin), ".Activity.") }

// enchant applies an item's enchantments, but not those that it merely holds, ready to put on another.
func (a *Actor) enchant(item *Item) {
	offered := map[input.Scalar]bool{}
	for _, activity := range item.Activities {
		for _, e := range activity.Effects {
			offered[e.ID] = true
		}
	}
	for i := range item.effects {
		e := &item.effects[i]
		held := e.originItem() == item.ID && item.ID != "" || offered[e.ID] || e.Origin == "" && !e.Transfer.True()
		switch {
		case e.Type != "enchantment" || e.Disabled.True() || held && !e.isFromActivity():
		case e.isTimed():
			a.notePassing(cmp.Or(e.name(), "An enchantment") + " on " + item.Name)
		default:
			item.enchantments = append(item.enchantments, e.changes(item)...)
		}
	}
	item.Properties = item.enchantments.sorted().set("properties", item.Properties)
	item.Attunement = item.enchantments.word("attunement", item.Attunement)
	for _, c := range item.enchantments.take("name") {
		name := strings.Replace(string(c.value), "{}", item.Name, 1)
		if c.mode == add {
			name = strings.ReplaceAll(item.Name+" "+name, " ,", ",")
		}
		item.Name = cmp.Or(input.Scalar(name).Name(), item.Name)
	}
}

// countedKeys matches the fields of an actor or an item that would change a number that the bot keeps.
var countedKeys = regexp.MustCompile(`^(abilities\.\w+\.(value|mod|proficient|bonuses\.(save|check)|save)$|` +
	`skills\.\w+\.(value|ability|bonuses\.check)|` +
	`attributes\.(ac\.|hp\.(max|bonuses)|movement\.(walk|fly|swim|climb|burrow|bonus|all|multiplier)|` +
	`prof|init\.(bonus|ability))|` +
	`traits\.(size|d[rivm]\.|ci\.|weaponProf\.value)|bonuses\.|rolls\.\S+\.bonus|` +
	`flags\.dnd5e\.(diamondSoul|initiativeAdv)|` +
	`damage\.|attack\.|armor\.|ability$|magicalBonus|proficient$)`)

func (c *change) matters() bool { return countedKeys.MatchString(c.key) }

var keyWords = strings.NewReplacer("attributes.", "", "traits.", "", "bonuses.", "",
	"msak.", "spell ", "rsak.", "spell ", "init.", "initiative ", ".", " ")

// ReportUnused notes the changes that matter and that nothing has asked about. It comes last.
func (a *Actor) ReportUnused() {
	all := slices.Clone(a.changes)
	for _, item := range a.Items {
		if item.Kind == "weapon" || item.Equipped.True() {
			all = append(all, item.enchantments...)
		}
	}
	for _, c := range all {
		if !c.used && c.matters() {
			a.notes.LeaveOut("%s: a change to %s.", c.from.Name, keyWords.Replace(quoted(input.Scalar(c.key))))
		}
	}
}
