package sheetfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

type beyondSpell struct {
	AlwaysPrepared, UsesSpellSlot, SpellCastingAbilityID, OverrideSaveDC scalar
	LimitedUse                                                           beyondUses
	Definition                                                           struct {
		Name, Level, School, Description, Concentration, IsLegacy  scalar
		AttackType, RequiresAttackRoll, SaveDCAbilityID, ScaleType scalar

		Activation     struct{ ActivationType scalar }
		Duration       struct{ DurationInterval, DurationUnit scalar }
		Range          struct{ Origin, RangeValue, AOEType, AOEValue scalar }
		Sources        []beyondSource
		AtHigherLevels beyondGrowth
		Modifiers      []struct {
			Type, SubType, Restriction, UsePrimaryStat scalar
			Die                                        beyondDice
			AtHigherLevels                             beyondGrowth
		}
	}
}

type beyondAction struct {
	Name, Description, Snippet, ComponentID, ActionType, DisplayAsAttack    scalar
	AttackTypeRange, RangeID, AbilityModifierStatID, StatID, IsProficient   scalar
	SaveStatID, FixedSaveDC, FixedToHit, ToHitBonus, DamageTypeID           scalar
	SaveSuccessDescription, IsMartialArts, DamageBonus, DiceCount, DiceType scalar

	Dice       beyondDice
	LimitedUse beyondUses
	Activation struct{ ActivationType scalar }
	Range      struct{ Range, LongRange, AOEType, AOESize scalar }
}

type beyondUses struct{ MaxUses, ResetType, StatModifierUsesID, UseProficiencyBonus, ProficiencyBonusOperator scalar }

type beyondDice struct{ DiceString, FixedValue scalar }

type beyondGrowth struct {
	ScaleType              scalar
	HigherLevelDefinitions []struct {
		Level, TypeID, Value scalar
		Dice                 beyondDice
	}
}

// What D&D Beyond's numbers stand for in spells and actions.
var (
	beyondTimes = map[scalar]rules.Time{
		"1": rules.Action, "2": rules.Free, "3": rules.BonusAction, "4": rules.Reaction,
		"6": rules.Slow, "7": rules.Slow,
	}
	beyondShapes = map[scalar]string{
		"1": "cone", "2": "cube", "3": "cylinder", "4": "line", "5": "sphere", "9": "square", "14": "emanation",
	}
	beyondReaches = map[scalar]rules.AttackKind{"1": rules.InMelee, "2": rules.AtRange}
	// actionDamage is in the order of an action's DamageTypeID, from 1.
	actionDamage = strings.Fields("bludgeoning piercing slashing necrotic acid cold fire lightning thunder poison " +
		"psychic radiant force")
)

const (
	morePoints   scalar = "15" // a growth's TypeID, for damage and healing
	shortRest    scalar = "1"  // a ResetType
	weaponAction scalar = "1"  // an ActionType
	multiplies   scalar = "2"  // an operator
)

func (d beyondDice) expr() (dice.Expr, bool) {
	e, err := dice.Parse(string(cmp.Or(d.DiceString, d.FixedValue)))
	return e, err == nil
}

func abilityOf(id scalar) rules.Ability {
	if id.Int() < 1 || id.Int() > len(rules.Abilities) {
		return ""
	}
	return rules.Abilities[id.Int()-1]
}

func (b *beyondReader) uses(u beyondUses) int {
	n := u.MaxUses.Int()
	if ability := abilityOf(u.StatModifierUsesID); ability != "" {
		n = max(1, n+b.mod(ability))
	}
	switch {
	case !u.UseProficiencyBonus.True():
		return n
	case u.ProficiencyBonusOperator == multiplies:
		return n * b.proficiency()
	}
	return n + b.proficiency()
}

// spellPower takes the ability of the class that the spell is listed under, if it is.
func (b *beyondReader) spellPower(s *beyondSpell, ability scalar) *power {
	def := &s.Definition
	p := &power{
		self: def.Range.Origin == "Self", save: abilityOf(def.SaveDCAbilityID), dc: s.OverrideSaveDC.Int(),
		attack: beyondReaches[def.AttackType], apart: true, markup: string(def.Description),
	}
	p.free = b.uses(s.LimitedUse)
	switch { // a spell that was never printed again is neither
	case def.IsLegacy.True():
		p.edition = new(rules.Edition2014)
	case isOf2024(def.Sources):
		p.edition = new(rules.Edition2024)
	}
	p.Name, p.School, p.Concentration = def.Name.Name(), schoolOf(def.School.Lower()), def.Concentration.True()
	if def.Level.IsNumber() {
		p.Level = new(min(max(def.Level.Int(), 0), rules.MaxSlot))
	}
	p.Ability, p.Time = abilityOf(cmp.Or(s.SpellCastingAbilityID, ability)), beyondTimes[def.Activation.ActivationType]
	p.setDuration(def.Duration.DurationInterval.Int(), def.Duration.DurationUnit.Lower())
	p.setRange(def.Range.RangeValue.Int())
	if def.Range.Origin == "Touch" {
		p.Range = rules.Touch
	}
	p.setArea(cmp.Or(beyondShapes[def.Range.AOEType], def.Range.AOEType.Lower()), def.Range.AOEValue.Int(), 0)
	if p.attack == "" && def.RequiresAttackRoll.True() {
		p.attack = rules.AtRange
		if p.Range <= rules.Touch {
			p.attack = rules.InMelee
		}
	}
	for _, m := range def.Modifiers[:min(len(def.Modifiers), maxTerms)] {
		amount, given := m.Die.expr()
		switch {
		case given:
		case m.Die.DiceString != "":
			p.doubt("It has dice that I cannot roll.")
			continue
		case m.UsePrimaryStat.True():
			amount = dice.Flat(0)
		default:
			continue
		}
		part := share{dice: amount, mod: m.UsePrimaryStat.True(), condition: m.Restriction.Name()}
		growth := m.AtHigherLevels
		if growth.HigherLevelDefinitions == nil && len(def.Modifiers) == 1 {
			growth = def.AtHigherLevels
		}
		growth.apply(p, &part, cmp.Or(def.ScaleType, growth.ScaleType))
		p.addShare(part, m.Type, m.SubType)
	}
	return p
}

// addShare files a share by the words of its modifier.
func (p *power) addShare(s share, kind, subType scalar) {
	switch {
	case kind == "damage":
		if t := damageType(subType); t != dice.Untyped {
			s.types = []dice.Type{t}
		}
		p.damage = append(p.damage, s)
	case kind == "bonus" && subType == "hit-points":
		p.healing = append(p.healing, s)
	case kind == "bonus" && subType == "temporary-hit-points":
		p.temporary = append(p.temporary, s)
	}
}

// apply gives a share its growth. A cantrip's rows are its whole dice, and a spell's one row is what its Level of slots
// add. Any other kind is left to the description.
func (g beyondGrowth) apply(p *power, s *share, scale scalar) {
	for _, row := range g.HigherLevelDefinitions[:min(len(g.HigherLevelDefinitions), maxTerms)] {
		row.Dice.FixedValue = cmp.Or(row.Dice.FixedValue, row.Value)
		amount, given := row.Dice.expr()
		switch level := row.Level.Int(); {
		case !given || row.TypeID != morePoints:
		case p.LowestSlot() == 0 && level > 1 && level <= rules.MaxLevel:
			if s.tiers == nil {
				s.tiers = map[int]dice.Expr{}
			}
			s.tiers[level] = amount
		case p.LowestSlot() > 0 && scale == "spellscale" && level <= 2 && len(g.HigherLevelDefinitions) == 1:
			s.more, s.every = amount, max(1, level)
		default:
			p.doubt("It does not grow with its level here.")
		}
	}
}

var masteryAction = regexp.MustCompile(`^(cleave|graze|nick|push|sap|slow|topple|vex) \(`)

// readActions takes what features let the character do, and what its player has added by hand.
func (b *beyondReader) readActions() {
	f := b.file
	var lost []string
	for i, a := range slices.Concat(f.Actions.Class, f.Actions.Race, f.Actions.Feat, f.CustomActions) {
		from := b.givers[a.ComponentID]
		monksOwn := a.IsMartialArts.True() && a.Dice.DiceString == ""
		played := monksOwn || masteryAction.MatchString(a.Name.Lower())
		if i >= maxFeatures || from.absent || played || a.Name.Name() == "" {
			continue
		}
		p := b.actionPower(&a)
		p.from = from.name
		switch isWeapon := a.ActionType == weaponAction || a.ActionType == ""; {
		case !isWeapon || p.attack == "" || !p.Uses.IsZero():
			b.addAction(p)
		case p.damage != nil && len(b.Weapons) < rules.MaxAttacks-maxTerms/2:
			b.addWeapon(b.actionWeapon(&a, p))
		case a.DisplayAsAttack.True() && len(lost) < maxWeapons && !slices.Contains(lost, p.Name):
			lost = append(lost, p.Name)
		}
	}
	if len(lost) > 0 {
		b.LeaveOut("Attacks whose damage is not given, which /weapon add can save: %s.", strings.Join(lost, ", "))
	}
}

func (b *beyondReader) actionPower(a *beyondAction) *power {
	p := &power{
		attack: beyondReaches[cmp.Or(a.AttackTypeRange, a.RangeID)], save: abilityOf(a.SaveStatID),
		dc:     a.FixedSaveDC.Int(),
		markup: string(cmp.Or(a.Description, a.Snippet)), self: a.Range.Range.Int() == 0 && a.Range.AOEType != "",
	}
	p.Name, p.Time = a.Name.Name(), beyondTimes[a.Activation.ActivationType]
	p.Ability = abilityOf(cmp.Or(a.AbilityModifierStatID, a.StatID))
	p.setRange(a.Range.Range.Int())
	p.setArea(beyondShapes[a.Range.AOEType], a.Range.AOESize.Int(), 0)
	p.setUses(b.uses(a.LimitedUse), map[scalar]rules.Period{shortRest: rules.EachShortRest}[a.LimitedUse.ResetType])
	if a.DiceCount != "" {
		a.Dice.DiceString = a.DiceCount + "d" + a.DiceType
	}
	amount, given := a.Dice.expr()
	switch kind := a.DamageTypeID.Int(); {
	case !given:
	case kind >= 1 && kind <= len(actionDamage):
		part := share{dice: amount.PlusFlat(a.DamageBonus.Int()), condition: a.SaveSuccessDescription.Name()}
		p.addShare(part, "damage", scalar(actionDamage[kind-1]))
	case regains.MatchString(strings.ToLower(p.markup)) && p.save == "":
		p.healing = []share{{dice: amount}}
	default: // it may be added to a roll
		p.doubt("Its %s is not rolled.", amount)
	}
	return p
}

// actionWeapon is an attack that is no item, such as claws.
func (b *beyondReader) actionWeapon(a *beyondAction, p *power) weapon {
	w := weapon{name: p.Name, ranged: p.attack == rules.AtRange, unproficient: !a.IsProficient.True()}
	w.ability = cmp.Or(p.Ability, b.usualAbility(w.ranged, a.IsMartialArts.True() && b.levelIn("monk") > 0))
	toHit := b.mod(w.ability) + a.ToHitBonus.Int()
	if !w.unproficient {
		toHit += b.proficiency()
	}
	w.toHit, w.far.Reach = dice.Flat(bounded(cmp.Or(a.FixedToHit.Int(), toHit))), int(p.Range)
	if w.ranged {
		w.far = rules.Range{Normal: int(p.Range), Long: min(max(a.Range.LongRange.Int(), 0), int(rules.MaxFeet))}
	}
	own := p.damage[0].dice
	if a.IsMartialArts.True() {
		own = atLeastDie(own, min(b.martialDie, dice.MaxSides))
	}
	w.damage = dice.Damage{{Dice: own.PlusFlat(b.mod(w.ability)), Type: p.damage[0].types[0]}}
	return w
}
