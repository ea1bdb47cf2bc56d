// Package foundry reads an actor of Foundry's dnd5e system, from before its version 1 to version 6.
//
// The file holds ingredients and not what its sheet shows, so an Actor works the numbers out as that sheet
// does, with the active effects that last. Characters and NPCs differ only in what their importers make of those.
package foundry

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/importer/features"
	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Notes takes what a user should check, as sentences.
type Notes interface {
	// Differs is for a file that contradicts itself, or a number that will not match its sheet.
	Differs(format string, args ...any)
	Guess(format string, args ...any)
	LeaveOut(format string, args ...any)
}

// ItemBook is what Notes may also be. Of an item that it has, only changes to scores, hit points, AC and saves apply.
type ItemBook interface{ HasItem(name string) bool }

// Actor is a character or an NPC.
type Actor struct {
	Items []*Item
	// Classes are those that have levels, from the first one taken.
	Classes []Class
	// Scores has 0 for one that is not given. BareScores are without the items of the ItemBook.
	Scores, BareScores rules.Scores
	// Withheld has the features, of those that Read was told to withhold, that did have an effect.
	Withheld map[string]bool

	isNPC bool
	sheet rules.Creature
	// fields are the actor's own, by path, and changes what its effects do to them.
	fields  map[string]input.JSON
	changes changes
	// facts are what formulas may refer to, by path in lower case.
	facts map[string]string
	notes Notes
}

// Class is a class item, with the name of its subclass.
type Class struct {
	*Item
	Subclass string
}

// The reasons why Read fails.
var (
	ErrOtherSystem = refusal.Newf(
		"It is not of the D&D fifth edition system (dnd5e), which is the only one that I read.")
	errTransformed = refusal.Newf("It is in another shape. In Foundry, restore its own and export it again.")
	errTooLarge    = refusal.Newf("It has more than %d effects and changes, which is the limit.", maxChanges)
)

// newestVersion is the last major version of dnd5e whose fields are known here.
const newestVersion = 6

// Read takes an actor whose size has been checked. It applies no effect of the features whose keys are in withhold.
func Read(data input.JSON, notes Notes, withhold []string) (*Actor, error) {
	file := data.Object()
	a := &Actor{
		isNPC: file.Text("type") == "npc", notes: notes,
		Withheld: map[string]bool{}, fields: map[string]input.JSON{}, facts: map[string]string{},
	}
	a.addFields("", file.First("system", "data"))
	a.addFields("flags.dnd5e.", file["flags"].Object()["dnd5e"])
	stats := file["_stats"].Object()
	system := cmp.Or(stats.Text("systemid"), file["flags"].Object()["exportsource"].Object().Text("system"), "dnd5e")
	switch {
	case system != "dnd5e" || a.fields["abilities"] == nil:
		return nil, ErrOtherSystem
	case a.own("flags.dnd5e.isPolymorphed").True() && !a.isNPC:
		return nil, errTransformed
	}
	if major, _ := input.NumberIn(stats.Text("systemversion")); major > newestVersion {
		notes.Guess("The file is from a newer dnd5e than version %d, the last that I know. Check every number.",
			newestVersion)
	}
	var effects input.List[effect]
	file["effects"].DecodeLeniently(&effects)
	if err := a.readItems(file["items"], countChanges(effects)); err != nil {
		return nil, err
	}
	a.gatherEffects(effects, withhold)
	a.readLevels()
	a.readScores()
	return a, nil
}

// addFields files each value below an object under its path, as version 5 has it.
func (a *Actor) addFields(prefix string, object input.JSON) {
	const maxFields, maxPath = 10_000, 100
	if !object.IsObject() || len(prefix) > maxPath {
		return
	}
	for key, value := range object.Members {
		if len(a.fields) < maxFields && string(value) != "null" && string(value) != `""` {
			a.fields[fieldName(prefix+key)] = value
			a.addFields(prefix+key+".", value)
		}
	}
}

// own returns a field as the file has it.
func (a *Actor) own(path string) input.Scalar { return a.fields[path].Scalar() }

// Word returns a field that holds a word, after any effects.
func (a *Actor) Word(path string) input.Scalar { return a.changes.word(path, a.own(path)) }

// Set returns a field that holds a set, after any effects.
func (a *Actor) Set(path string) input.Set {
	var own input.Set
	a.fields[path].DecodeLeniently(&own)
	return a.changes.set(path, own)
}

// Number returns a field that holds a number or a formula, after any effects. what names it in a note.
func (a *Actor) Number(path, what string) int {
	return a.changed(a.Flat(a.own(path), what), a.changes.take(path))
}

// Level returns the sum of its classes' levels, or else the level that an old file has by itself.
func (a *Actor) Level() int { return a.sheet.Level }

// Mod returns an ability's modifier, and 0 for anything else.
func (a *Actor) Mod(ability rules.Ability) int {
	if !slices.Contains(rules.Abilities, ability) {
		return 0
	}
	return a.sheet.Mod(ability)
}

func (a *Actor) readLevels() {
	for _, item := range a.ItemsOf("class") {
		if item.Levels.Int() > 0 {
			a.Classes = append(a.Classes, Class{item, item.Subclass.Name()})
			a.sheet.Level += item.Levels.Int()
		}
	}
	isFirst := func(c Class) bool { return c.ID == a.own("details.originalClass") }
	if i := slices.IndexFunc(a.Classes, isFirst); i > 0 {
		a.Classes[0], a.Classes[i] = a.Classes[i], a.Classes[0]
	}
	if a.isNPC {
		a.sheet.CR, _ = rules.ParseCR(string(a.own("details.cr"))) // its importer reports one that is not
	} else if a.Classes == nil {
		a.sheet.Level = max(1, a.own("details.level").Int())
	}
	if a.sheet.CR >= 1 {
		a.learn("details.cr", int(a.sheet.CR))
	}
	a.learn("details.level", a.Level())
	a.learn("prof", a.sheet.PB())
	a.learn("attributes.prof", a.sheet.PB())
	if a.Level() > rules.MaxLevel {
		return
	}
	subclasses := a.ItemsOf("subclass")
	for i, class := range a.Classes {
		a.learn("classes."+class.Key()+".levels", class.Levels.Int())
		a.learnScales(class.Item, class.Levels.Int())
		isOwn := func(sub *Item) bool { return string(sub.ClassIdentifier) == class.Key() || len(a.Classes) == 1 }
		if j := slices.IndexFunc(subclasses, isOwn); j >= 0 {
			a.Classes[i].Subclass = subclasses[j].Name
			a.learnScales(subclasses[j], class.Levels.Int())
		}
	}
	a.learnScales(a.Race(), a.Level())
}

// Race returns its race item, or else one that has only the name that an older file gives.
func (a *Actor) Race() *Item {
	if races := a.ItemsOf("race"); races != nil {
		return races[0]
	}
	return &Item{Name: a.own("details.race").Name()}
}

func (a *Actor) readScores() {
	for i, ability := range rules.Abilities {
		a.Scores[i] = a.own("abilities." + string(ability) + ".value").Int()
	}
	a.learnScores()
	for i, ability := range rules.Abilities {
		all := a.changes.take("abilities." + string(ability) + ".value")
		bare := slices.DeleteFunc(slices.Clone(all), func(c *change) bool { return c.from.inBook })
		a.BareScores[i], a.Scores[i] = a.changed(a.Scores[i], bare), a.changed(a.Scores[i], all)
	}
	a.learnScores()
}

// MaxHP returns the hit point maximum: the one typed in, or else what the levels come to.
func (a *Actor) MaxHP() int {
	const what = "Hit points"
	perLevel, overall := a.Number("attributes.hp.bonuses.level", what), a.Number("attributes.hp.bonuses.overall", what)
	total, now := a.Flat(a.own("attributes.hp.max"), what), a.own("attributes.hp.value").Int()
	switch {
	case total > 0:
	case a.Classes == nil || a.Level() > rules.MaxLevel:
		total = now
		a.notes.Guess("The sheet has no hit point maximum, so its present hit points are taken for it.")
	default:
		total = a.hitDicePoints() + a.Level()*perLevel + overall
	}
	total = a.changed(total, a.changes.take("attributes.hp.max"))
	if now > total+max(0, a.own("attributes.hp.tempmax").Int()) {
		a.notes.Differs("The hit point maximum comes to %d, which I took, but the sheet has %d hit points now.",
			total, now)
	}
	return total
}

// hitDicePoints adds up what each level gave, with CON.
func (a *Actor) hitDicePoints() (total int) {
	for i, class := range a.Classes {
		die := cmp.Or(class.HD.Denomination, class.HitDice).Int()
		if die < 1 {
			die = 8
			a.notes.Guess("%s has no hit die, so it has a d8.", class.Name)
		}
		var chosen map[string]input.Scalar
		if j := slices.IndexFunc(class.Advancement, func(a advancement) bool { return a.Type == "HitPoints" }); j >= 0 {
			chosen = class.Advancement[j].Value
		}
		for level := 1; level <= class.Levels.Int(); level++ {
			choice := chosen[strconv.Itoa(level)]
			if choice == "" {
				a.notes.Guess("Some levels of %s have no hit points on the sheet. They get the fixed amount.",
					class.Name)
			}
			points := die/2 + 1
			if choice == "max" || choice == "" && i == 0 && level == 1 {
				points = die
			} else if choice.IsNumber() {
				points = choice.Int()
			}
			total += max(1, points+a.Mod(rules.CON))
		}
	}
	return total
}

var sizes = map[string]rules.Size{"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}

// SizeOf spells out Foundry's key for a size. It returns any other word as it is.
func SizeOf(key input.Scalar) rules.Size { return cmp.Or(sizes[key.Lower()], rules.Size(key.Lower())) }

// Feet converts a distance as the game does, with 1.5 m to 5 ft.
func Feet(distance float64, units input.Scalar) int {
	if units == "m" {
		distance *= 5 / 1.5
	}
	return int(math.Round(distance))
}

// Speed returns the feet of one kind of movement, such as "walk", and whether the file gives any. It leaves out
// the effects of the features whose keys are in without.
func (a *Actor) Speed(kind string, without ...string) (feet int, given bool) {
	speed, units := a.own("attributes.movement."+kind), a.own("attributes.movement.units")
	if raceSpeed, raceUnits := a.raceSpeed(kind); raceSpeed != "" && (speed == "" || speed == "0") {
		speed, units = raceSpeed, cmp.Or(raceUnits, units)
	}
	if oldest, ok := input.NumberIn(a.own("attributes.speed.value")); ok && speed == "" && kind == "walk" {
		speed = input.Scalar(strconv.Itoa(oldest))
	}
	if units != "" && units != "ft" && units != "m" {
		return 0, false
	}
	if kind != "walk" {
		walk, _ := a.Speed("walk", without...)
		a.learn("attributes.movement.walk", walk)
	}
	feet = Feet(speed.Float(), units)
	if !speed.IsNumber() {
		feet = Feet(float64(a.Flat(speed, "Speed")), units)
	}
	paths := []string{"attributes.movement." + kind}
	if feet > 0 || kind == "walk" {
		paths = append(paths, "attributes.movement.bonus", "attributes.movement.all")
		feet += Feet(float64(a.Flat(a.own("attributes.movement.bonus"), "Speed")), units)
	}
	feet = a.changed(feet, a.inFeet(a.changes.take(paths...), units, without))
	return feet, speed != "" || feet > 0
}

func (a *Actor) raceSpeed(kind string) (speed, units input.Scalar) {
	movement := a.Race().Movement.Object()
	return cmp.Or(movement["speeds"].Object()[kind].Scalar(), movement[kind].Scalar()), movement["units"].Scalar()
}

// Hovers reports whether it stays aloft when it cannot move.
func (a *Actor) Hovers() bool {
	inherited, _ := a.raceSpeed("hover")
	return a.Word("attributes.movement.hover").True() || inherited.True()
}

// RangeOf returns how far an attack goes. ranged says that it is a shot, and not a blow that may also be thrown.
func (i *Item) RangeOf(a *Activity, ranged bool) rules.Range {
	inFeet := func(distance input.Scalar) int {
		return min(max(Feet(distance.Float(), i.Range.Units), 0), int(rules.MaxFeet))
	}
	r := rules.Range{Reach: inFeet(i.Range.Reach), Normal: inFeet(i.Range.Value), Long: inFeet(i.Range.Long)}
	if a.Range.Override.True() || i.Kind != "weapon" && a.Range.Value != "" {
		r.Normal, r.Long = inFeet(a.Range.Value), 0
	}
	if ranged {
		r.Reach = 0
		return r
	}
	if !i.Properties.Has("thr") && (r.Reach == 0 || r.Normal <= r.Reach || i.Category() != "natural") {
		r = rules.Range{Reach: cmp.Or(r.Reach, r.Normal)}
	}
	if i.Properties.Has("rch") {
		r.Reach = cmp.Or(r.Reach, 2*rules.Square)
	}
	r.Reach = cmp.Or(r.Reach, rules.Square)
	return r
}

// RaceSpeed returns the feet that its race walks, or 0.
func (a *Actor) RaceSpeed() int {
	speed, units := a.raceSpeed("walk")
	return Feet(speed.Float(), units)
}

// inFeet converts the changes to a speed. It also reads the "*2" that a module lets a custom change be.
func (a *Actor) inFeet(list changes, units input.Scalar, without []string) (converted changes) {
	for _, c := range list {
		if c.from.Among(without) != "" {
			continue
		}
		own := *c
		if factor, times := strings.CutPrefix(string(c.value), "*"); times && c.mode == custom {
			own.mode, own.value = multiply, input.Scalar(factor)
		}
		if units == "m" && own.mode != multiply {
			a.notes.Guess("The sheet's speed is in metres, and %s changes it. Check the speed.", c.from.Name)
			if c.value.IsNumber() {
				own.value = input.Scalar(strconv.Itoa(Feet(c.value.Float(), units)))
			}
		}
		converted = append(converted, &own)
	}
	return converted
}

// Among returns which of some features' keys is the item's, or "". A translated item keeps its English identifier.
func (i *Item) Among(keys []string) string {
	for _, own := range []string{string(i.Identifier), features.Key(i.Name)} {
		if slices.Contains(keys, own) {
			return own
		}
	}
	return ""
}
