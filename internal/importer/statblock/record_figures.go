package statblock

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// readFields reads a monster of dnd5eapi, Open5e, 5etools, Obsidian, Improved Initiative or CritterDB.
func (b *block) readFields(data input.JSON) error {
	r, err := recordOf(data)
	if err != nil {
		return err
	}
	b.readParent(r)
	b.setType(typeOf(r))
	b.setChallenge(scalarIn(r.first("challengeratingtext challengeratingdecimal challengerating challenge cr"), "cr"))
	b.readScoreFields(r)
	b.readACFields(r)
	b.readHPFields(r)
	b.readInitiativeFields(r)
	b.readSpeedField(r.first("speed"))
	b.readTrainingFields(r)
	b.readSusceptibilityFields(r)
	senses := r.first("senses")
	b.senses = cmp.Or(senses.Texts().Commas(), sensesOf(func(sense string) int {
		return cmp.Or(senses.Object()[sense].Scalar(), r.first(sense+"range").Scalar()).Int()
	}))
	b.gear = strings.Join(names.Of(itemsOf(r.first("gear")), func(item input.JSON) string {
		name, _, _ := strings.Cut(scalarIn(item, "item", "name"), "|")
		return name
	}), ", ")
	b.readFeatureFields(r)
	b.reportUnread(r)
	return nil
}

var sizeLetters = map[string]string{
	"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan",
}

// wordOf reads a size or a type, which 5etools gives as a letter and Open5e's first drafts as an address.
func wordOf(text string) string {
	if strings.HasPrefix(text, "http") {
		return path.Base(text)
	}
	return cmp.Or(sizeLetters[strings.ToUpper(text)], text)
}

func typeOf(r record) string {
	value := r.first("type race")
	long := value.Object()
	choices := slices.Concat(value.Texts(), long["type"].Texts(), long["type"].Object()["choose"].Texts())
	kind := strings.Join(names.Of(choices, wordOf), " or ")
	if long.Has("swarmsize") {
		kind = "swarm of " + wordOf(long.Text("swarmsize")) + " " + kind + "s"
	}
	tags := names.Of(itemsOf(long["tags"]), func(tag input.JSON) string { return scalarIn(tag, "tag") })
	subtype := joinList(append(tags, strings.TrimPrefix(r.text("subtype"), "string")), ", ")
	return typeWords(strings.Join(names.Of(r.first("size").Texts(), wordOf), " or "), kind, subtype)
}

// readScoreFields takes scores in order or by name, in a field of their own or among the others.
func (b *block) readScoreFields(r record) {
	stats := r.first("stats abilityscores abilities")
	inOrder := firstNumber.FindAllString(bracketed.ReplaceAllString(string(stats.Scalar()), ""), -1)
	byName := input.Object{}
	for _, item := range itemsOf(stats) {
		maps.Copy(byName, item.Object())
		if stats.IsList() && !item.IsObject() {
			inOrder = append(inOrder, string(item.Scalar()))
		}
	}
	var cells []scoreCells
	for i, a := range rules.Abilities {
		full := strings.ToLower(abilityName(string(a)))
		given := cmp.Or(string(byName.First(string(a), full).Scalar()), r.text(string(a)+" "+full))
		if i < len(inOrder) && (stats.IsList() || len(inOrder) == len(rules.Abilities)) {
			given = cmp.Or(inOrder[i], given)
		}
		if number := firstNumber.FindString(oneLine(given)); number != "" {
			b.scores[i], cells = scalar(number).Int(), append(cells, scoreCells{a, []string{number}})
		}
	}
	if slices.ContainsFunc(cells, func(c scoreCells) bool { return strings.ContainsAny(c.numbers[0], "+-") }) {
		b.readModifiers(cells)
	}
}

// apiArmour gives the words for dnd5eapi's kinds of AC.
var apiArmour = strings.NewReplacer("natural", "natural armor", "armor", "", "dex", "")

// readACFields takes the first AC, or else the one that lists items. Others are spells and the like.
func (b *block) readACFields(r record) {
	for i, item := range itemsOf(r.first("ac armorclass")) {
		o := item.Object()
		worn := o["armor"].Texts()
		if o["condition"].Object()["name"].Scalar().Lower() == "prone" {
			b.acFrom += fmt.Sprintf(", %d while prone", o["value"].Scalar().Int())
		}
		if i == 0 || worn != nil {
			b.setArmourClass(scalarIn(item, "value", "ac", "special"))
			from := cmp.Or(o.First("desc", "notes", "from").Texts().Commas(),
				apiArmour.Replace(o["type"].Scalar().Lower()))
			b.acFrom = cmp.Or(joinList(append([]string{from}, worn...), ", "), b.acFrom)
		}
	}
	b.acFrom = cmp.Or(r.text("acclass armordesc armordetail armortype"), b.acFrom)
}

// hitDice are the sides of each size's, for CritterDB.
var hitDice = map[string]int{"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}

func (b *block) readHPFields(r record) {
	hp := r.first("hp hitpoints").Only()
	formula := cmp.Or(r.text("hitpointsroll hitdice"), hp.Object().First("formula", "notes").Texts().Commas())
	printed := scalarIn(hp, "value", "average", "special")
	count, sides := r.first("numhitdie").Scalar().Int(), cmp.Or(r.first("hitdiesize").Scalar().Int(), hitDice[b.size])
	if count > 0 && sides > 0 {
		formula = sumWords(fmt.Sprintf("%dd%d%+d", count, sides, count*b.mod(rules.CON)))
		mean, _ := average(formula)
		printed = fmt.Sprint(cmp.Or(scalar(printed).Int(), max(mean, 1)))
	}
	b.setHitPoints(cmp.Or(printed, formula))
	if strings.Trim(formula, "()") != "1d1+0" { // what Improved Initiative's editor starts with
		b.setHitDice(formula)
	}
	b.completeHitDice()
}

var rollModes = map[string]rules.Mode{"adv": rules.Advantage, "true": rules.Advantage, "dis": rules.Disadvantage}

func (b *block) readInitiativeFields(r record) {
	value := r.first("initiativebonus initiative modifier")
	b.initiative = string(value.Scalar())
	if !value.IsObject() && r.first("initiativemodifier initiativeadvantage") == nil {
		return
	}
	long := value.Object()
	bonus, printed := input.NumberIn(long.Text("initiative"))
	if !printed {
		bonus = b.mod(rules.DEX) + r.first("initiativemodifier").Scalar().Int() +
			long["proficiency"].Scalar().Int()*b.proficiency()
	}
	b.setInitiative(bonus, rollModes[cmp.Or(long.Text("advantagemode"), r.text("initiativeadvantage"))])
}

// proficiency returns the bonus of the block's challenge rating.
func (b *block) proficiency() int {
	cr, _ := rules.ParseCR(b.cr)
	return (&rules.Sheet{CR: cr}).PB()
}

// readSpeedField takes a line of words, a list of them, or feet by kind of movement.
func (b *block) readSpeedField(value input.JSON) {
	b.speed = value.Texts().Commas()
	hovers := false
	for kind, speed := range value.Members {
		hovers = hovers || strings.HasSuffix(strings.ToLower(kind), "hover") && speed.Scalar().True() ||
			strings.Contains(scalarIn(speed, "condition"), "hover")
		if feet, ok := input.NumberIn(scalarIn(speed, "number")); ok && len(b.speed) < maxStatLine {
			b.addSpeed(kind, feet)
		}
	}
	if hovers {
		b.addHover()
	}
}

// sensesOf writes out the senses that have a range.
func sensesOf(feetOf func(sense string) int) string {
	var senses []string
	for _, sense := range []string{"blindsight", "darkvision", "tremorsense", "truesight"} {
		if feet := feetOf(sense); feet > 0 {
			senses = append(senses, fmt.Sprintf("%s %d ft.", sense, feet))
		}
	}
	return strings.Join(senses, ", ")
}

func (b *block) readTrainingFields(r record) {
	pb := cmp.Or(r.first("proficiencybonus").Scalar().Int(), b.proficiency())
	isOpen5e2 := r.first("abilityscores") != nil && r.first("numhitdie") == nil
	for _, value := range r.all("savingthrowsall savingthrows saves save") {
		b.readTotalFields(value, pb, b.addSave)
	}
	if isOpen5e2 { // which lists the untrained ones too
		maps.DeleteFunc(b.saves, func(a rules.Ability, total int) bool { return total == b.mod(a) })
	}
	for _, value := range r.all("skills skill skillsaves skillbonuses") {
		b.readTotalFields(value, pb, b.addSkill)
	}
	b.readTotalFields(r.first("proficiencies"), pb, func(name string, total int) {
		if _, ability, isSave := strings.Cut(name, "throw"); isSave {
			b.addSave(ability, total)
		} else if strings.HasPrefix(name, "skill") || findSkill(name) != "" {
			b.addSkill(strings.TrimPrefix(name, "skill"), total)
		}
	})
	for _, ability := range rules.Abilities {
		if total, ok := input.NumberIn(r.text(strings.ToLower(abilityName(string(ability))) + "save")); ok {
			b.addSave(string(ability), total)
		}
	}
	// An old dnd5eapi record has a field for each skill. Open5e's "perception" is sometimes the passive score.
	if r.first("armorclass") == nil || r.first("slug document documentslug") != nil {
		return
	}
	for _, skill := range rules.SkillNames {
		if total, ok := input.NumberIn(r.text(keySpelling.Replace(string(skill)))); ok {
			b.addSkill(string(skill), total)
		}
	}
}

// readTotalFields reads saves or skills into add: as words, by name, or as a list of objects.
func (b *block) readTotalFields(value input.JSON, pb int, add func(name string, total int)) {
	b.readTotals(oneLine(string(value.Scalar())), add)
	for name, item := range value.Members {
		o := item.Object()
		name = cmp.Or(name, scalarIn(o.First("proficiency", "ability", "name"), "index", "name"))
		total, given := input.NumberIn(oneLine(scalarIn(item, "modifier", "desc", "value", "bonus")))
		switch proficient := o["proficient"].Scalar().True(); {
		case name == "":
			b.readTotalFields(item, pb, add)
			continue
		case proficient && total == 0:
			total = b.modFor(name) + pb
		case !given && o.Has("proficient"):
			total = b.modFor(name)
		case !given:
			continue
		}
		add(strings.Join(lettersOf(oneLine(name)), " "), total)
	}
}

// modFor returns the modifier that goes with the name of a save or a skill.
func (b *block) modFor(name string) int {
	ability, _ := rules.ParseAbility(name)
	if skill := findSkill(name); skill != "" {
		ability = skill.Ability()
	}
	return b.mod(ability)
}

func (b *block) readSusceptibilityFields(r record) {
	if inner := r.first("resistancesandimmunities"); inner.IsObject() {
		r, _ = recordOf(inner) // it quotes no JSON
	}
	list := func(key, shorter, nonmagical string) string {
		var all []string
		for _, value := range r.all(key + " " + shorter) {
			all = append(all, clausesOf(value)...)
		}
		if r.first(nonmagical).Scalar().True() {
			all = slices.DeleteFunc(all, func(t string) bool { return newDamageClause(t).ofWeapons() })
			all = append(all, "bludgeoning, piercing, and slashing from nonmagical attacks")
		}
		return cmp.Or(r.text(key+"display"), strings.Join(all, "; ")) // Open5e's list lacks the conditions
	}
	b.resist = list("damageresistances", "resistances resistant resist", "nonmagicalattackresistance")
	b.immune = list("damageimmunities", "immunities immune", "nonmagicalattackimmunity")
	b.vulnerable = list("damagevulnerabilities", "vulnerabilities vulnerable", "")
	b.conditionImmune = strings.Join(clausesOf(r.first("conditionimmunities conditionimmune")), ", ")
	r.all("conditionimmunitiesdisplay")
}

// clausesOf turns a list of damage types or conditions, which 5etools nests, into a stat block's words.
func clausesOf(list input.JSON) []string {
	return names.Of(itemsOf(list), func(item input.JSON) string {
		o := item.Object()
		inner := clausesOf(o.First("resist", "immune", "vulnerable", "conditionimmune"))
		if last := len(inner) - 1; last > 0 && o.Has("note") { // so that the note covers them all
			inner[last] = "and " + inner[last]
		}
		words := []string{
			item.Texts().Commas(), o.Text("special"), o.Text("prenote"), strings.Join(inner, ", "), o.Text("note"),
		}
		return joinList(words, " ")
	})
}
