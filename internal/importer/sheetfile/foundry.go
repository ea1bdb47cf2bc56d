package sheetfile

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// newestFoundry is the last major version of dnd5e whose fields are known here.
const newestFoundry = 6

// foundry works out a character as Foundry's sheet does.
type foundry struct {
	*draft
	file    *foundryFile
	system  *foundrySystem
	items   []*item
	changes changes
	// facts are what formulas may refer to, by path.
	facts map[string]string
	// automated holds the engine's features that have an effect here, and so were not typed into a bonus by hand.
	automated map[string]bool
}

func readFoundry(data []byte) (*draft, error) {
	file := &foundryFile{}
	if err := decode(data, file); err != nil {
		return nil, errDamaged
	}
	f := &foundry{
		draft: newDraft(Foundry, file.Name), file: file, system: cmp.Or(file.System, file.Data),
		facts: map[string]string{}, automated: map[string]bool{},
	}
	for _, step := range []func() error{f.checkSystem, f.readItems, f.readClasses, f.readScores} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	f.readHitPoints()
	f.readSize()
	f.readArmour()
	f.readSpeed()
	f.readSaves()
	f.readSkills()
	f.readDefences()
	f.readWeapons()
	f.readSpellBonuses()
	f.reportUnused(f.changes)
	return f.draft, nil
}

func (f *foundry) checkSystem() error {
	game := cmp.Or(f.file.Stats.SystemID, f.file.Flags.ExportSource.System, "dnd5e")
	if game != "dnd5e" || f.system == nil || f.system.Abilities == nil {
		return refusal.Newf("That Foundry character is not of the D&D fifth edition system (dnd5e), which is the only one that I read. " +
			"Make it with `/character create`.")
	}
	if major, _, _ := strings.Cut(string(f.file.Stats.SystemVersion), "."); field(major).int() > newestFoundry {
		f.notef(Guessed, "The file is from a newer dnd5e than version %d, the last that I know. Check every number.", newestFoundry)
	}
	return nil
}

func (f *foundry) readItems() error {
	work := weigh(f.file.Effects)
	for j := range f.file.Items {
		work += weigh(f.file.Items[j].Effects)
		if work > maxChanges {
			break
		}
		i := newItem(&f.file.Items[j])
		i.enchant()
		f.items = append(f.items, i)
		switch i.kind {
		case "spell":
			f.addSpell(field(i.name))
		case "feat":
			f.addFeat(i)
			f.featured[i.feature] = true
		}
	}
	if work > maxChanges {
		return errTooLarge
	}
	f.gatherEffects()
	return nil
}

func (f *foundry) addFeat(i *item) {
	switch name := field(i.name); {
	case i.Type.Value == "race" || i.Type.Value == "" && strings.Contains(slug(string(i.Requirements)), "halfling"):
		f.addFeature(traitName(name))
	case i.feature != featureKey(bareFeature(name)): // translated, and known by its identifier
		f.addFeature(field(names.Title(strings.ReplaceAll(i.feature, "-", " "))))
	default:
		f.addFeature(name)
	}
}

// readSpellBonuses takes the bonus of ranged spell attacks for melee ones too, since items give both alike.
func (f *foundry) readSpellBonuses() {
	own := cmp.Or(f.system.Rolls.Attack.RSAK.Bonus, f.system.Bonuses.RSAK.Attack)
	f.SpellAttack = f.changed(f.flat(own, "Spell attacks"), f.changes.take("bonuses.rsak.attack", "bonuses.spell.attack"))
	f.SpellDC = f.changed(f.flat(f.system.Bonuses.Spell.DC, "Spell save DC"), f.changes.take("bonuses.spell.dc"))
	if f.SpellAttack != 0 {
		f.changes.take("bonuses.msak.attack")
	}
}

// weigh counts effects and their changes.
func weigh(effects []foundryEffect) int {
	total := len(effects)
	for i := range effects {
		total += len(effects[i].all())
	}
	return total
}

func (f *foundry) itemsOf(kind field) []*item {
	return slices.DeleteFunc(slices.Clone(f.items), func(i *item) bool { return i.kind != kind })
}

// classes lists the classes that have levels, from the first one taken.
func (f *foundry) classes() []*item {
	classes := slices.DeleteFunc(f.itemsOf("class"), func(i *item) bool { return i.Levels.int() < 1 })
	if first := slices.IndexFunc(classes, func(i *item) bool { return i.id == f.system.Details.OriginalClass }); first > 0 {
		classes[0], classes[first] = classes[first], classes[0]
	}
	return classes
}

var classNames = strings.Fields("artificer barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard")

func (f *foundry) readClasses() error {
	classes := f.classes()
	for _, i := range classes {
		c := Class{Name: cmp.Or(names.Fold(i.name), "class"), Subclass: i.Subclass.name(), Level: i.Levels.int()}
		for _, known := range classNames { // a translated or renamed class keeps its identifier
			if i.identifier() == known || strings.HasPrefix(c.Name, known+" (") {
				c.Name = known
			}
		}
		f.addClass(c)
		f.modern = f.modern || i.Source.Rules == "2024"
	}
	if len(classes) == 0 {
		f.Level = max(1, f.system.Details.Level.int())
		f.notef(Guessed, "The sheet has no class, so it is a character of level %d without one.", f.Level)
	}
	if err := f.checkLevels(); err != nil {
		return err
	}
	f.learnLevels(classes)
	return nil
}

func (f *foundry) learnLevels(classes []*item) {
	f.learn("details.level", f.Level)
	f.learn("prof", f.proficiency())
	f.learn("attributes.prof", f.proficiency())
	for j, class := range classes {
		level := f.Classes[j].Level
		f.learn("classes."+class.identifier()+".levels", level)
		f.learnScales(class, level)
		for _, subclass := range f.itemsOf("subclass") {
			if string(subclass.ClassIdentifier) == class.identifier() || len(classes) == 1 {
				f.Classes[j].Subclass = subclass.name
				f.learnScales(subclass, level)
				break
			}
		}
	}
	if races := f.itemsOf("race"); len(races) > 0 {
		f.learnScales(races[0], f.Level)
	}
}

func (f *foundry) readScores() error {
	for i, a := range rules.Abilities {
		own := f.system.Abilities[string(a)].Value
		if !own.isNumber() {
			return f.lacksScore(a)
		}
		f.Scores[i] = own.int()
	}
	f.learnScores()
	for i, a := range rules.Abilities {
		f.setScore(i, f.changed(f.Scores[i], f.changes.take("abilities."+string(a)+".value")))
	}
	f.learnScores()
	return nil
}

func (f *foundry) readHitPoints() {
	hp := f.system.Attributes.HP
	perLevel, overall := f.changes.take("attributes.hp.bonuses.level"), f.changes.take("attributes.hp.bonuses.overall")
	total := hp.Max.int()
	if total < 1 { // a maximum that is typed in replaces all of this
		total = f.hitDicePoints() + f.Level*f.changed(f.flat(hp.Bonuses.Level, "Hit points"), perLevel) +
			f.changed(f.flat(hp.Bonuses.Overall, "Hit points"), overall)
	}
	f.MaxHP = max(1, f.changed(total, f.changes.take("attributes.hp.max")))
	if hp.Value.int() > f.MaxHP+max(0, hp.TempMax.int()) {
		f.notef(Differs, "The hit point maximum comes to %d, which I took, but the sheet has %d hit points now.", f.MaxHP, hp.Value.int())
	}
}

// hitDicePoints adds up what each level gave, with CON.
func (f *foundry) hitDicePoints() int {
	classes := f.classes()
	if len(classes) == 0 {
		f.notef(Guessed, "The sheet has no hit point maximum, so its present hit points are taken for it.")
		return f.system.Attributes.HP.Value.int()
	}
	total := 0
	for j, class := range classes {
		die := field(strings.TrimLeft(string(cmp.Or(class.HD.Denomination, class.HitDice)), "d")).int()
		if die < 1 {
			die = 8
			f.notef(Guessed, "%s has no hit die, so it has a d8.", class.name)
		}
		var chosen map[string]field
		if at := slices.IndexFunc(class.Advancement, func(a foundryAdvancement) bool { return a.Type == "HitPoints" }); at >= 0 {
			chosen = class.Advancement[at].Value
		}
		for level := 1; level <= class.Levels.int(); level++ {
			choice := chosen[strconv.Itoa(level)]
			if choice == "" {
				f.notef(Guessed, "Some levels of %s have no hit points on the sheet. They get the fixed amount.", class.name)
			}
			points := die/2 + 1
			if choice == "max" || choice == "" && j == 0 && level == 1 {
				points = die
			} else if choice.isNumber() {
				points = choice.int()
			}
			total += max(1, points+f.mod(rules.CON))
		}
	}
	return total
}

// foundrySizes is in the order of rules.Sizes.
var foundrySizes = []field{"tiny", "sm", "med", "lg", "huge", "grg"}

func (f *foundry) readSize() {
	size := field(strings.ToLower(string(f.changes.word("traits.size", f.system.Traits.Size))))
	if i := max(slices.Index(foundrySizes, size), slices.Index(rules.Sizes, rules.Size(size))); i >= 0 {
		f.Size = rules.Sizes[i]
		return
	}
	f.notef(Guessed, "No size is given, so it is Medium.")
}

func (f *foundry) readSaves() {
	var each [6]int
	diamondSoul := f.changes.word("flags.dnd5e.diamondSoul", f.file.Flags.DND5e.DiamondSoul).yes()
	for i, a := range rules.Abilities {
		own, path := f.system.Abilities[string(a)], "abilities."+string(a)
		if f.training(own.Proficient, path+".proficient") >= 1 || diamondSoul {
			f.Saves = append(f.Saves, a)
		}
		each[i] = f.changed(f.flat(cmp.Or(own.Save.Roll.Bonus, own.Bonuses.Save), a.Label()+" saves"), f.changes.take(path+".bonuses.save"))
	}
	typed := cmp.Or(f.system.Rolls.Ability.Save.Bonus, f.system.Bonuses.Abilities.Save)
	all := f.flat(typed, "Saves")
	if aura := max(1, f.mod(rules.CHA)); f.levelIn("paladin") >= 6 && !f.automated["aura-of-protection"] && all >= aura {
		all -= aura
		f.notef(Guessed, "%+d of the sheet's bonus to saves is taken to be Aura of Protection, and counted once.", aura)
	}
	f.setSaveBonus(f.changed(all, f.changes.take("bonuses.abilities.save")), each)
}

// training returns how many times proficiency counts in a field: 0, ½, 1 or 2.
func (f *foundry) training(own field, key string) float64 {
	times := func(value field) float64 {
		if value == "true" {
			return 1
		}
		return value.float()
	}
	total := times(own)
	for _, c := range f.changes.take(key) {
		switch c.mode {
		case add:
			total += times(c.value)
		case upgrade, custom:
			total = max(total, times(c.value))
		case override:
			total = times(c.value)
		default:
			c.used = false
		}
	}
	return total
}

func (f *foundry) readSkills() {
	var adjusted []string
	for _, s := range skills {
		own, path := f.system.Skills[s.foundry], "skills."+s.foundry
		times := f.training(own.Value, path+".value")
		f.Skills[s.name] = rules.Trainings[min(max(int(times), 0), len(rules.Trainings)-1)]
		bonus := cmp.Or(own.Roll.Bonus, own.Bonuses.Check)
		if len(f.changes.take(path+".bonuses.check", path+".roll.bonus")) > 0 || bonus != "" && bonus != "0" || times != math.Floor(times) {
			adjusted = append(adjusted, s.name)
		}
	}
	f.noteSkillBonuses(adjusted)
	flags := f.file.Flags.DND5e
	if flags.JackOfAllTrades.yes() && f.levelIn("bard") < 2 || flags.RemarkableAthlete.yes() && !f.featured["remarkable-athlete"] {
		f.notef(LeftOut, "Half proficiency in ability checks.")
	}
}
