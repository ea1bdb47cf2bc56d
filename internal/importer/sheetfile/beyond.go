package sheetfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// beyond works out a character as D&D Beyond's sheet does.
type beyond struct {
	*draft
	file      *beyondFile
	modifiers []*modifier
	// martialDie is the sides of a monk's die, if the file says.
	martialDie int
}

func readBeyond(data []byte) (*draft, error) {
	f := &beyondFile{}
	if err := decode(data, f); err != nil {
		return nil, errDamaged
	}
	b := &beyond{draft: newDraft(Beyond, f.Name), file: f}
	if err := b.readClasses(); err != nil {
		return nil, err
	}
	b.gatherModifiers()
	if len(b.modifiers) > maxModifiers {
		return nil, errTooLarge
	}
	if len(f.Modifiers.Class) == 0 {
		b.notef(Differs, "The file lists nothing that the classes give, so scores, saves and skills may be too low. Save it again, whole.")
	}
	if err := b.readScores(); err != nil {
		return nil, err
	}
	b.readHitPoints()
	b.readSize()
	b.readArmour()
	b.readSpeed()
	b.readSaves()
	b.readSkills()
	b.readDefences()
	b.readWeapons()
	b.readSpells()
	b.reportUnused()
	return b.draft, nil
}

func (b *beyond) readClasses() error {
	classes := b.file.Classes
	if first := slices.IndexFunc(classes, func(c beyondClass) bool { return c.IsStartingClass.yes() }); first > 0 {
		classes[0], classes[first] = classes[first], classes[0]
	}
	b.file.Classes = slices.DeleteFunc(classes, func(c beyondClass) bool { return c.Level.int() < 1 })
	for _, c := range b.file.Classes {
		name := cmp.Or(names.Fold(c.Definition.Name.name()), "class")
		b.addClass(Class{Name: name, Subclass: c.SubclassDefinition.Name.name(), Level: c.Level.int()})
	}
	if b.levelIn("artificer") > 1 {
		b.notef(LeftOut, "Infusions, which are not in D&D Beyond's file. Add their bonuses with /armour set and /weapon add.")
	}
	return b.checkLevels()
}

// edit returns what the player set by hand for the thing with this id, or for the character if id is "".
func (b *beyond) edit(kind editKind, id field) field {
	for _, e := range b.file.CharacterValues {
		if e.TypeID == field(kind) && (id == "" || e.ValueID == id) && e.Value != "" {
			return e.Value
		}
	}
	return ""
}

func idOf(n int) field { return field(strconv.Itoa(n)) }

func (b *beyond) readSize() {
	const tinyID = 2
	size := rules.Size(strings.ToLower(string(b.file.Race.Size)))
	if i := b.file.Race.SizeID.int() - tinyID; i >= 0 && i < len(rules.Sizes) {
		size = rules.Sizes[i]
	}
	for _, m := range b.modifiers {
		if m.Type == "size" && m.Restriction == "" && slices.Contains(rules.Sizes, rules.Size(m.SubType)) {
			size = rules.Size(m.SubType)
		}
	}
	if !slices.Contains(rules.Sizes, size) {
		b.notef(Guessed, "No size is chosen, so it is Medium.")
		return
	}
	b.Size = size
}

func (b *beyond) readSpeed() {
	natural := b.file.Race.WeightSpeeds.Normal.Walk.int()
	for _, m := range b.take("set", "innate-speed-walking") {
		natural = max(natural, m.number())
	}
	if natural == 0 {
		natural = 30
		b.notef(Guessed, "No walking speed is given, so it starts from 30 ft.")
	}
	total, fromClass := natural, 0
	for _, m := range b.find("bonus", "speed", "speed-walking", "unarmored-movement") {
		feet := b.speedFrom(m)
		total += feet
		if slices.Contains(movementFeatures, m.from.key) || m.SubType == "unarmored-movement" && m.from.item == nil {
			fromClass += feet
		}
	}
	for _, m := range b.find("set", "speed", "speed-walking", "innate-speed-walking") {
		if m.Restriction == "" || m.mentions("higher") {
			total, m.used = max(total, m.number()), true
		}
	}
	for _, custom := range b.file.CustomSpeeds {
		if custom.MovementID == walking && custom.Distance.isNumber() {
			total = custom.Distance.int()
		}
	}
	b.setSpeed(total, fromClass, natural)
}

// speedFrom returns what a bonus to speed is worth in the armour worn. One with another condition stays unused.
func (b *beyond) speedFrom(m *modifier) int {
	holds := true
	switch {
	case m.SubType == "unarmored-movement":
		holds = b.unarmoured()
	case m.from.key == "fast-movement" || m.mentions("heavy armor"):
		holds = !b.wears(rules.Heavy)
	case m.Restriction != "":
		return 0
	}
	m.used = true
	if !holds {
		return 0
	}
	return m.number()
}

func (b *beyond) readSaves() {
	var each [6]int
	for i, ability := range rules.Abilities {
		subType, id := abilityWords[i]+"-saving-throws", idOf(i+1)
		proficient := len(b.find("proficiency", subType, "saving-throws")) > 0
		if training := b.edit(editSaveTraining, id); training != "" {
			proficient = training.int() >= beyondProficient
		}
		if proficient {
			b.Saves = append(b.Saves, ability)
		}
		each[i] = b.worth(b.take("bonus", subType)...) + b.edit(editSaveMisc, id).int() + b.edit(editSaveMagic, id).int()
		if total := b.edit(editSave, id); total != "" {
			b.notef(LeftOut, "The %s save, set by hand to %+d.", ability.Label(), total.int())
		}
	}
	b.setSaveBonus(b.worth(b.take("bonus", "saving-throws")...), each)
}

func (b *beyond) readSkills() {
	var adjusted []string
	for _, s := range skills {
		level, id := 0, idOf(s.beyondID)
		if len(b.find("proficiency", field(s.name))) > 0 {
			level = beyondProficient
		}
		if len(b.take("expertise", field(s.name))) > 0 {
			level = beyondExpert
		}
		level = cmp.Or(b.edit(editSkillTraining, id).int(), level)
		b.Skills[s.name] = rules.Trainings[min(max(level-beyondProficient+1, 0), len(rules.Trainings)-1)]
		edits := b.edit(editSkill, id) + b.edit(editSkillMisc, id) + b.edit(editSkillMagic, id) + b.edit(editSkillAbility, id)
		if len(use(b.find("bonus", field(s.name)))) > 0 || edits != "" || level == beyondProficient-1 {
			adjusted = append(adjusted, s.name)
		}
	}
	b.noteSkillBonuses(adjusted)
}

// ofSpells lists the subtypes of a bonus that reaches every spell of the character: one for all spells, or for its only class's.
func (b *beyond) ofSpells(what field) []field {
	kinds := []field{"spell-" + what}
	if len(b.Classes) == 1 {
		kinds = append(kinds, field(b.Classes[0].Name)+"-spell-"+what)
	}
	return kinds
}

func (b *beyond) readSpells() {
	s := b.file.Spells
	lists := [][]beyondEntry{s.Class, s.Feat, s.Race, s.Background}
	for _, class := range b.file.ClassSpells {
		lists = append(lists, class.Spells)
	}
	b.SpellAttack, b.SpellDC = b.worth(b.take("bonus", b.ofSpells("attacks")...)...), b.worth(b.take("bonus", b.ofSpells("save-dc")...)...)
	alwaysPrepared := false
	for _, spells := range lists {
		for i := range spells {
			b.addSpell(spells[i].Definition.Name)
			alwaysPrepared = alwaysPrepared || spells[i].AlwaysPrepared.yes()
		}
	}
	for _, c := range b.Classes {
		if c.Subclass != "" && !alwaysPrepared && subclassNamed(plainRules(), c.Subclass) == nil && slices.Contains([]string{"cleric", "paladin", "artificer"}, c.Name) {
			b.notef(LeftOut, "The spells that %s keeps always prepared, which are not in the file.", c.Subclass)
		}
	}
}
