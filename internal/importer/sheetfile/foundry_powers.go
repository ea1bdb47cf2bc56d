package sheetfile

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/importer/foundry"
	"gambeson/internal/rules"
)

// What Foundry's keys stand for in spells and features.
var (
	foundryTimes = map[scalar]rules.Time{
		"action": rules.Action, "bonus": rules.BonusAction, "reaction": rules.Reaction,
		"reactiondamage": rules.Reaction, "reactionmanual": rules.Reaction,
		"minute": rules.Slow, "hour": rules.Slow, "day": rules.Slow,
	}
	foundryShapes = map[scalar]string{
		"cone": "cone", "cube": "cube", "cylinder": "cylinder", "line": "line", "sphere": "sphere", "square": "square",
		"circle": "sphere", "radius": "emanation", "wall": "wall",
	}
	foundryPeriods = map[scalar]rules.Period{"sr": rules.EachShortRest, "turn": rules.EachTurn}
)

// power reads a spell or a feature by its first activity that rolls anything.
func (f foundryReader) power(item *foundry.Item) *power {
	rolls := slices.DeleteFunc(slices.Clone(item.Activities), func(a *foundry.Activity) bool {
		return !slices.Contains([]scalar{"attack", "save", "damage", "heal"}, a.Type)
	})
	main := cmp.Or(slices.Concat(rolls, item.Activities, []*foundry.Activity{{}})...)
	if hit := item.Activity("damage"); hit != nil && strings.HasSuffix(item.Name, " Smite") { // its save is for later
		main = hit
	}
	p := &power{markup: item.Text()}
	p.Name, p.Ability = item.Name, f.actor.AbilityOf(item, main)
	p.Time = foundryTimes[cmp.Or(item.Activation.Type, main.Activation.Type)]
	p.Concentration = item.Properties.Has("concentration") || item.Components.Concentration.True()
	p.setDuration(f.actor.Count(item.Duration.Value), item.Duration.Units.Lower())
	f.readExtent(p, item, main)
	f.readUses(p, item, main)
	if edition, err := rules.ParseEdition(string(item.Source.Rules)); err == nil {
		p.edition = &edition
	}
	if item.Kind == "spell" && item.Level.IsNumber() {
		p.Level, p.School = new(min(max(item.Level.Int(), 0), rules.MaxSlot)), schoolOf(item.School.Lower())
		p.free, p.Cost = p.Uses.Number(&rules.Values{}), rules.Cost{Time: p.Time}
	}
	for _, a := range rolls {
		switch {
		case a == main && a.Type == "attack":
			f.readAttack(p, a)
		case a.Type == "save" && p.save == "" && len(a.Save.Ability) > 0:
			f.readSave(p, a)
		case a != main:
			p.doubt("Only its first roll is made.")
		}
	}
	f.readShares(p, item, main)
	return p
}

func (f foundryReader) readAttack(p *power, a *foundry.Activity) {
	p.attack = rules.AtRange
	if a.Attack.Type.Value == "melee" || a.Attack.Type.Value == "" && p.Range <= rules.Touch {
		p.attack = rules.InMelee
	}
	if a.Attack.Flat.True() || a.Attack.Bonus != "" && a.Attack.Bonus != "0" {
		p.doubt("Its own bonus to hit is not added.")
	}
}

func (f foundryReader) readSave(p *power, a *foundry.Activity) {
	p.save, _ = rules.ParseAbility(a.Save.Ability[0])
	if how := a.Save.DC.Calculation; how == "" || how == "flat" {
		p.dc = f.actor.Count(a.Save.DC.Formula)
	}
	if a.Damage.OnSave == "half" || a.Damage.OnSave == "none" {
		p.half = new(a.Damage.OnSave == "half")
	}
}

// readExtent takes a spell's own range and target, unless its activity overrides them. A feature has only those.
func (f foundryReader) readExtent(p *power, item *foundry.Item, main *foundry.Activity) {
	distance, units, target := item.Range.Value, item.Range.Units, item.Target
	inActivity := item.StoredActivities != nil && item.Kind != "spell"
	if inActivity || main.Range.Override.True() {
		distance, units = main.Range.Value, main.Range.Units
	}
	if inActivity || main.Target.Override.True() {
		target = main.Target
	}
	area := cmp.Or(target.Area, target.Template)
	shape := foundryShapes[area.Type]
	p.self = units == "self" || area.Type == "self" || target.Affects.Type == "self" ||
		shape != "" && distance.Int() == 0 && units != "touch"
	switch units {
	case "touch":
		p.Range = rules.Touch
	case "ft", "m":
		p.setRange(foundry.Feet(float64(f.actor.Count(distance)), units))
	}
	feet := func(size scalar) int {
		return foundry.Feet(cmp.Or(size.Float(), float64(f.actor.Count(size))), area.Units)
	}
	p.setArea(shape, feet(cmp.Or(area.Size, area.Value)), feet(area.Width))
	if shape == "" {
		p.targets = f.actor.Count(cmp.Or(target.Affects.Count, target.Value))
	}
}

func (f foundryReader) readUses(p *power, item *foundry.Item, main *foundry.Activity) {
	uses := item.Uses
	if uses.Max == "" {
		uses = main.Uses
	}
	for _, recovery := range uses.Recovery {
		if uses.Per == "" || recovery.Period == "sr" {
			uses.Per = recovery.Period
		}
	}
	p.setUses(f.actor.Count(uses.Max), foundryPeriods[uses.Per])
}

func (f foundryReader) readShares(p *power, item *foundry.Item, main *foundry.Activity) {
	parts, whole := f.actor.Parts(item, main)
	if !whole {
		p.doubt("It has a formula that I cannot work out, and do not roll.")
	}
	for _, part := range parts {
		s := share{dice: part.Dice, mod: part.Mod}
		switch {
		case part.Every == 0 || p.Level == nil:
		case *p.Level == 0:
			s.growByTier(part.More)
		default:
			s.more, s.every = part.More, part.Every
		}
		for _, kind := range part.Types {
			if t := damageType(scalar(kind)); t != dice.Untyped && !slices.Contains(s.types, t) {
				s.types = append(s.types, t)
			}
		}
		switch {
		case slices.Contains(part.Types, "temphp"):
			s.types = nil
			p.temporary = append(p.temporary, s)
		case slices.Contains(part.Types, "healing") || main.Type == "heal":
			s.types = nil
			p.healing = append(p.healing, s)
		default:
			p.damage = append(p.damage, s)
		}
	}
}
