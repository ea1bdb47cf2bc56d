package sheetfile

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/importer/features"
	"gambeson/internal/importer/foundry"
	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// foundryReader takes what Foundry's sheet shows.
type foundryReader struct {
	*builder
	actor *foundry.Actor
}

func readFoundry(data input.JSON) (*builder, error) {
	d := newBuilder(Foundry, data.Object()["name"].Scalar())
	actor, err := foundry.Read(data, d, engineFeatures)
	if err != nil {
		return nil, refusal.Newf("That Foundry character cannot be used. %s Or make it with `/character create`.", err)
	}
	f := foundryReader{d, actor}
	if err := f.readClasses(); err != nil {
		return nil, err
	}
	for i, score := range actor.Scores {
		if score == 0 {
			return nil, f.lacksScore(rules.Abilities[i])
		}
		f.setScore(i, score)
	}
	f.MaxHP = max(1, actor.MaxHP())
	f.readFeatures()
	f.readItems()
	f.readSize()
	f.readArmour()
	f.readSpeed()
	f.readSaves()
	f.readChecks()
	f.readDefences()
	f.readWeapons()
	f.SpellAttack, f.SpellDC = actor.SpellBonuses()
	actor.ReportUnused()
	return d, nil
}

func (f foundryReader) readClasses() error {
	for _, item := range f.actor.Classes {
		c := Class{Name: cmp.Or(names.Fold(item.Name), "class"), Subclass: item.Subclass, Level: item.Levels.Int()}
		for _, known := range append(names.Strings(plainRules().ClassNames()), "artificer") {
			if item.Key() == known || strings.HasPrefix(c.Name, known+" (") { // translated, or renamed
				c.Name = known
			}
		}
		edition, _ := rules.ParseEdition(string(item.Source.Rules)) // a file that names none is from before 2024
		f.addClass(c, edition)
	}
	if f.Classes == nil {
		f.Level = f.actor.Level()
		f.Guess("The sheet has no class, so it is a character of level %d without one.", f.Level)
	}
	return f.checkLevels()
}

func (f foundryReader) readFeatures() {
	for _, spell := range f.actor.ItemsOf("spell") {
		f.addSpell(f.power(spell))
	}
	race := f.actor.Race().Name
	for _, item := range f.actor.ItemsOf("feat") {
		name, from := item.Name, origin(item.Type.Value.Name())
		key := item.Among(slices.Concat(engineFeatures, movementFeatures, []string{"defense"}))
		switch {
		case from == fromRace || from == "" && strings.Contains(item.Requirements.Lower(), "halfling"):
			name, from = traitName(name, race), fromRace
		case key != "" && key != features.Key(name): // translated, and known by its identifier
			name = names.Title(strings.ReplaceAll(key, "-", " "))
		}
		f.addFeature(name, from)
		action := f.power(item)
		if action.edition != nil {
			f.editions[features.Bare(name)] = *action.edition
		}
		action.from = features.Bare(name)
		f.addAction(action)
	}
}

func (f foundryReader) readItems() {
	f.bareScores = f.actor.BareScores
	for _, item := range f.actor.Items {
		// An old file marks nothing as magic, and leaves only the name to go by.
		usedUp := item.Kind == "consumable" && f.HasItem(item.Name)
		if usedUp || item.IsCarried() && item.SeemsMagic() {
			f.addBelonging(belonging{item.Name, cmp.Or(item.Quantity, "1").Int(), item.Equipped.True(), item.Works()})
		}
	}
}

func (f foundryReader) readSize() {
	if size := foundry.SizeOf(f.actor.Word("traits.size")); slices.Contains(rules.Sizes, size) {
		f.Size = size
	} else {
		f.Guess("No size is given, so it is Medium.")
	}
}

func (f foundryReader) readSpeed() {
	const slowestRace = 25
	total, given := f.actor.Speed("walk")
	withoutClass, _ := f.actor.Speed("walk", movementFeatures...)
	if !given {
		total, withoutClass = total+30, withoutClass+30
		f.Guess("No walking speed is given in feet or metres, so it starts from 30 ft.")
	}
	f.setSpeed(total, total-withoutClass, cmp.Or(f.actor.RaceSpeed(), slowestRace))
	for _, kind := range rules.OtherSpeeds {
		if feet, _ := f.actor.Speed(kind, movementFeatures...); feet > 0 {
			f.setOtherSpeed(kind, feet+f.ClassSpeed)
		}
	}
	f.Hover = f.actor.Hovers()
}

func (f foundryReader) readSaves() {
	for _, ability := range rules.Abilities {
		save := f.actor.Save(ability)
		f.Saves[ability] = f.skill(int(save.Proficiency), ability, save.Total)
	}
	total, typed := f.actor.SaveBonus()
	aura := max(1, f.mod(rules.CHA))
	if f.classHas("Aura of Protection") && !f.actor.Withheld["aura-of-protection"] && typed >= aura {
		total -= aura
		f.Guess("%+d of the sheet's bonus to saves is taken to be Aura of Protection, and counted once.", aura)
	}
	f.SaveBonus = bounded(total)
}

func (f foundryReader) readChecks() {
	for _, ability := range rules.Abilities {
		f.setCheckBonus(ability, f.actor.CheckBonus(ability))
	}
	isJack := f.classHas("Jack of All Trades")
	for _, key := range slices.Sorted(maps.Keys(foundry.Skills)) {
		name, check := foundry.Skills[key], f.actor.Skill(key)
		if isJack && check.Proficiency == 0.5 { // which the engine adds
			check.Total -= f.proficiency() / 2
		}
		f.Skills[name] = f.skill(int(check.Proficiency), name.Ability(), check.Total)
	}
	initiative, mode := f.actor.Initiative()
	f.Initiative = f.skill(0, rules.DEX, initiative.Total)
	if mode != "" && !f.classHas("Feral Instinct") {
		f.LeaveOut("Advantage on initiative.")
	}
	flag := func(name string) bool { return f.actor.Word("flags.dnd5e." + name).True() }
	if flag("jackOfAllTrades") && !isJack || flag("remarkableAthlete") && !f.hasFeature["remarkable-athlete"] {
		f.LeaveOut("Half proficiency in ability checks.")
	}
}

var foundryWeights = map[string]rules.Weight{"light": rules.Light, "medium": rules.MediumWeight, "heavy": rules.Heavy}

func pieceOf(a *foundry.Armour) armourItem {
	return armourItem{name: a.Name, base: a.Base(), weight: foundryWeights[a.Category()], ac: a.AC, magic: a.Magic}
}

func (f foundryReader) readArmour() {
	ac := f.actor.ArmourClass()
	if ac.ByHand {
		f.ACOverride = max(0, ac.Total)
	}
	f.chooseArmour(ac)
	if ac.Shield != nil {
		f.holdShield(pieceOf(ac.Shield))
	}
	isStyle := func(from *foundry.Item) bool { return from.Among([]string{"defense"}) != "" }
	counted, hasStyle := slices.ContainsFunc(ac.BonusFrom, isStyle), f.hasFeature["defense"]
	switch {
	case counted && f.Gear.Worn():
		f.Gear.DefenceStyle = true
		ac.Bonus -= rules.DefenceStyleBonus
	case counted:
		f.Differs("The sheet adds the Defense style without armour. It is kept as a dodge bonus.")
	case hasStyle && (ac.ByHand || !f.Gear.Worn()):
		f.Gear.DefenceStyle = true
	case hasStyle:
		f.Differs(
			"No effect on the sheet adds the Defense style to AC. If it is missing: /armour set defence-style:true")
	}
	f.matchAC(ac.Total, ac.Bonus)
}

var unarmouredAbility = regexp.MustCompile(`abilities\.(con|wis|cha)`)

// chooseArmour finds the gear that stands for the sheet's calculation.
func (f foundryReader) chooseArmour(ac foundry.ArmourClass) {
	kind, formula := ac.Calculation.Kind, string(ac.Calculation.Formula)
	if ac.Armour != nil && ac.Armour.Category() != "natural" {
		// A number or a formula of the player's own is taken to be for the armour, unless it reads as a defence
		// without any.
		readsUnarmoured := ac.Calculation.Armored == "false" || f.hasFeature["natural-armor"] ||
			unarmouredAbility.MatchString(formula)
		if strings.Contains(formula, "ac.armor") || !readsUnarmoured || ac.ByHand {
			f.wear(pieceOf(ac.Armour))
			return
		}
		f.Differs("%s is equipped, but the sheet works its AC out without it. So it is not worn here.", ac.Armour.Name)
	}
	for _, defence := range []rules.Armour{rules.Barbarian, rules.Monk} {
		switch due := f.acWith(defence); {
		case ac.Armour != nil || kind != "" && kind != rules.Natural || f.levelIn(string(defence)) == 0:
		case due == ac.Base || ac.ByHand:
			kind = defence
		case due > ac.Base:
			f.Differs("The sheet does not use Unarmored Defense, which gives %d more AC here.", due-ac.Base)
		}
	}
	f.goUnarmoured(kind, ac.Base)
}

func (f foundryReader) readDefences() {
	read := func(key, what string, add func(entry string) bool) {
		for _, entry := range f.actor.Trait(key) {
			switch {
			case add(entry):
			case strings.Contains(entry, " "): // a sentence that the player wrote
				f.LeaveOut("An entry of your own under %s.", what)
			default:
				f.LeaveOut("“%s” under %s.", entry, what)
			}
		}
	}
	read("dr", "resistances", func(entry string) bool { return addDamageTypes(&f.Resist, entry) })
	read("di", "immunities", func(entry string) bool { return addDamageTypes(&f.Immune, entry) })
	read("dv", "vulnerabilities", func(entry string) bool { return addDamageTypes(&f.Vulnerable, entry) })
	read("ci", "condition immunities", f.addConditionImmunity)
	if !f.Gear.HeavyArmourMaster {
		f.actor.ReportDamageChanges()
	}
}
