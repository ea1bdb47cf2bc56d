package sheetfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// beyondReader works out a character as D&D Beyond's sheet does.
type beyondReader struct {
	*builder
	file      *beyondFile
	modifiers []*modifier
	// martialDie is the sides of a monk's die, if the file says.
	martialDie int
	// givers has the features, feats, traits and options that actions come from, by id.
	givers map[scalar]source
}

func readBeyond(data input.JSON) (*builder, error) {
	f := &beyondFile{}
	data.DecodeLeniently(f)
	b := &beyondReader{builder: newBuilder(Beyond, f.Name), file: f, givers: map[scalar]source{}}
	if err := b.readClasses(); err != nil {
		return nil, err
	}
	b.gatherModifiers()
	if len(b.modifiers) > maxModifiers {
		return nil, errTooLarge
	}
	if len(f.Modifiers.Class) == 0 {
		b.Differs("The file lists nothing that the classes give, so scores, saves and skills may be too low. " +
			"Save it again, whole.")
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
	b.readActions()
	b.reportUnused()
	return b.builder, nil
}

func (b *beyondReader) readClasses() error {
	classes := b.file.Classes
	if first := slices.IndexFunc(classes, func(c beyondClass) bool { return c.IsStartingClass.True() }); first > 0 {
		classes[0], classes[first] = classes[first], classes[0]
	}
	b.file.Classes = slices.DeleteFunc(classes, func(c beyondClass) bool { return c.Level.Int() < 1 })
	for _, c := range b.file.Classes {
		name := cmp.Or(names.Fold(c.Definition.Name.Name()), "class")
		b.addClass(Class{Name: name, Subclass: c.SubclassDefinition.Name.Name(), Level: c.Level.Int()}, c.edition())
	}
	if b.levelIn("artificer") > 1 {
		b.LeaveOut("Infusions, which are not in D&D Beyond's file. Add their bonuses with /armour set and /weapon add.")
	}
	return b.checkLevels()
}

// sources2024 are the ids of the 2024 Player's Handbook and free rules.
var sources2024 = []beyondSource{{"145"}, {"148"}}

func isOf2024(sources []beyondSource) bool {
	return slices.ContainsFunc(sources, func(s beyondSource) bool { return slices.Contains(sources2024, s) })
}

// edition goes by the class's book, or else by the "Core … Traits" that every class of 2024 begins with.
func (c *beyondClass) edition() rules.Edition {
	isCore := func(e beyondEntry) bool { return strings.HasPrefix(e.Definition.Name.Lower(), "core ") }
	if isOf2024(c.Definition.Sources) || slices.ContainsFunc(c.ClassFeatures, isCore) {
		return rules.Edition2024
	}
	return rules.Edition2014
}

// edit returns what the player set by hand for the thing with this id, or for the character if id is "".
func (b *beyondReader) edit(kind editKind, id scalar) scalar {
	for _, e := range b.file.CharacterValues {
		if e.TypeID == scalar(kind) && (id == "" || e.ValueID == id) && e.Value != "" {
			return e.Value
		}
	}
	return ""
}

func idOf(n int) scalar { return scalar(strconv.Itoa(n)) }

func (b *beyondReader) readSize() {
	const tinyID = 2
	size := rules.Size(strings.ToLower(string(b.file.Race.Size)))
	if i := b.file.Race.SizeID.Int() - tinyID; i >= 0 && i < len(rules.Sizes) {
		size = rules.Sizes[i]
	}
	for _, m := range b.modifiers {
		if m.Type == "size" && m.Restriction == "" && slices.Contains(rules.Sizes, rules.Size(m.SubType)) {
			size = rules.Size(m.SubType)
		}
	}
	if !slices.Contains(rules.Sizes, size) {
		b.Guess("No size is chosen, so it is Medium.")
		return
	}
	b.Size = size
}

func (b *beyondReader) readSpeed() {
	natural := b.file.Race.WeightSpeeds.Normal.Walk.Int()
	for _, m := range b.take("set", "innate-speed-walking") {
		natural = max(natural, m.number())
	}
	if natural == 0 {
		natural = 30
		b.Guess("No walking speed is given, so it starts from 30 ft.")
	}
	total, classFeet := natural, 0
	for _, m := range b.find("bonus", "speed", "speed-walking", "unarmored-movement") {
		feet := b.speedFrom(m)
		total += feet
		if slices.Contains(movementFeatures, m.from.key) || m.SubType == "unarmored-movement" && m.from.item == nil {
			classFeet += feet
		}
	}
	for _, m := range b.find("set", "speed", "speed-walking", "innate-speed-walking") {
		if m.Restriction == "" || m.mentions("higher") {
			total, m.used = max(total, m.number()), true
		}
	}
	b.setSpeed(b.customSpeed(walking, total), classFeet, natural)
	race := b.file.Race.WeightSpeeds.Normal
	b.readOtherSpeed("burrow", "speed-burrowing", burrowing, race.Burrow)
	b.readOtherSpeed("climb", "speed-climbing", climbing, race.Climb)
	b.readOtherSpeed("fly", "speed-flying", flying, race.Fly)
	b.readOtherSpeed("swim", "speed-swimming", swimming, race.Swim)
}

// speedFrom returns what a bonus to speed is worth in the armour worn. One with another condition stays unused.
func (b *beyondReader) speedFrom(m *modifier) int {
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

// readOtherSpeed comes after the walking speed, which one without a number equals. natural is the race's, and
// movement its MovementID.
func (b *beyondReader) readOtherSpeed(kind string, subType, movement, natural scalar) {
	feet, toEvery := 0, 0
	for _, m := range b.find("bonus", "speed", "unarmored-movement") {
		toEvery += b.speedFrom(m)
	}
	if natural.Int() > 0 {
		feet = natural.Int() + toEvery
	}
	for _, m := range b.find("set", "innate-"+subType, subType) {
		needsLightArmour := m.mentions("medium or heavy")
		if m.Restriction != "" && !needsLightArmour {
			continue
		}
		m.used = true
		switch {
		case needsLightArmour && b.Gear.Worn() && !b.wears(rules.Light):
		case m.number() == 0:
			feet = max(feet, b.Speed)
		default:
			feet = max(feet, m.number()+toEvery)
		}
	}
	if feet > 0 {
		feet += b.bonusTo(subType)
	}
	b.setOtherSpeed(kind, b.customSpeed(movement, feet))
}

// customSpeed returns the speed that the player typed in for one kind of movement, or else the usual one.
func (b *beyondReader) customSpeed(movement scalar, usual int) int {
	for _, custom := range b.file.CustomSpeeds {
		if custom.MovementID == movement && custom.Distance.IsNumber() {
			return custom.Distance.Int()
		}
	}
	return usual
}

// bonusTo adds up the bonuses of these subtypes that always hold.
func (b *beyondReader) bonusTo(subTypes ...scalar) int { return b.sum(b.take("bonus", subTypes...)...) }

// editedTotal returns a total with what the player added to it, or else the one typed in its place.
func (b *beyondReader) editedTotal(total int, id scalar, override, misc, magic editKind) int {
	if typed := b.edit(override, id); typed.IsNumber() {
		return typed.Int()
	}
	return total + b.edit(misc, id).Int() + b.edit(magic, id).Int()
}

func (b *beyondReader) readSaves() {
	b.SaveBonus = bounded(b.bonusTo("saving-throws"))
	for i, ability := range rules.Abilities {
		subType, id := abilityWords[i]+"-saving-throws", idOf(i+1)
		times := min(len(b.find("proficiency", subType, "saving-throws")), 1)
		if training := b.edit(editSaveTraining, id); training != "" {
			times = min(max(training.Int()-halfProficient, 0), 1)
		}
		total := b.mod(ability) + times*b.proficiency() + b.bonusTo(subType) + b.SaveBonus
		total = b.editedTotal(total, id, editSave, editSaveMisc, editSaveMagic)
		b.Saves[ability] = b.skill(times, ability, total-b.SaveBonus)
	}
}

// beyondSkills are in the order of their ids, from 2.
var beyondSkills = []rules.SkillName{
	"athletics", "acrobatics", "sleight-of-hand", "stealth", "arcana", "history", "investigation", "nature", "religion",
	"animal-handling", "insight", "medicine", "perception", "survival",
	"deception", "intimidation", "performance", "persuasion",
}

func (b *beyondReader) readSkills() {
	for i, ability := range rules.Abilities {
		b.setCheckBonus(ability, b.bonusTo("ability-checks", abilityWords[i]+"-ability-checks"))
	}
	for i, name := range beyondSkills {
		id, ability := idOf(i+2), name.Ability()
		if other := b.edit(editSkillAbility, id).Int(); other >= 1 && other <= len(rules.Abilities) {
			ability = rules.Abilities[other-1]
		}
		level := cmp.Or(b.edit(editSkillTraining, id).Int(), b.trainingIn(scalar(name)))
		times, toAll := min(max(level-halfProficient, 0), 2), b.CheckBonus[name.Ability()]
		total := b.mod(ability) + times*b.proficiency() + b.bonusTo(scalar(name)) + toAll
		if level == halfProficient {
			total += b.proficiency() / 2
		}
		total = b.editedTotal(total, id, editSkill, editSkillMisc, editSkillMagic)
		b.Skills[name] = b.skill(times, name.Ability(), total-toAll)
	}
	times := min(len(b.take("proficiency", "initiative")), 1)
	b.Initiative = b.skill(times, rules.DEX, b.mod(rules.DEX)+times*b.proficiency()+b.bonusTo("initiative"))
}

// trainingIn returns the level of training that the modifiers give in a skill, or 0.
func (b *beyondReader) trainingIn(skill scalar) int {
	half := b.take("half-proficiency", skill)
	switch {
	case len(b.take("expertise", skill)) > 0:
		return halfProficient + 2
	case len(b.find("proficiency", skill)) > 0:
		return halfProficient + 1
	case len(half) > 0:
		return halfProficient
	}
	return 0
}

// ofSpells lists the subtypes of a bonus that reaches every spell of the character: one for all spells, or for
// its only class's.
func (b *beyondReader) ofSpells(what scalar) []scalar {
	kinds := []scalar{"spell-" + what}
	if len(b.Classes) == 1 {
		kinds = append(kinds, scalar(b.Classes[0].Name)+"-spell-"+what)
	}
	return kinds
}

func (b *beyondReader) readSpells() {
	b.SpellAttack, b.SpellDC = b.bonusTo(b.ofSpells("attacks")...), b.bonusTo(b.ofSpells("save-dc")...)
	alwaysPrepared := false
	read := func(spells []beyondSpell, ability scalar) {
		for i := range spells {
			b.addSpell(b.spellPower(&spells[i], ability))
			alwaysPrepared = alwaysPrepared || spells[i].AlwaysPrepared.True()
		}
	}
	s := b.file.Spells
	read(slices.Concat(s.Class, s.Feat, s.Race, s.Background), "")
	for _, list := range b.file.ClassSpells {
		var ability scalar
		for _, class := range b.file.Classes {
			if class.ID == list.CharacterClassID {
				ability = cmp.Or(class.Definition.SpellCastingAbilityID, class.SubclassDefinition.SpellCastingAbilityID)
			}
		}
		read(list.Spells, ability)
	}
	for _, c := range b.Classes {
		if c.Subclass != "" && !alwaysPrepared && subclassNamed(plainRules().In(b.Edition), c.Subclass) == nil &&
			slices.Contains([]string{"cleric", "paladin", "artificer"}, c.Name) {
			b.LeaveOut("The spells that %s keeps always prepared, which are not in the file.", c.Subclass)
		}
	}
}
