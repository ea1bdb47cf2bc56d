package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/importer/foundry"
	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// foundryReader writes a block from what Foundry's sheet shows of an NPC.
type foundryReader struct {
	*block
	actor *foundry.Actor
	// written is how many bytes its markup has come to, which is bounded.
	written int
}

// Differs, Guess and LeaveOut turn the actor's sentences into remarks.
func (r *foundryReader) Differs(format string, args ...any)  { r.Guess(format, args...) }
func (r *foundryReader) Guess(format string, args ...any)    { r.guess(asRemark(format), args...) }
func (r *foundryReader) LeaveOut(format string, args ...any) { r.leaveOut(asRemark(format), args...) }

func asRemark(sentence string) string {
	return strings.ToLower(sentence[:1]) + strings.TrimSuffix(sentence[1:], ".")
}

func (b *block) readFoundry(data input.JSON) error {
	if kind := data.Object().Text("type"); kind != "npc" {
		return refusal.Newf("It is a Foundry %s, not an NPC. Export a monster from the Actors sidebar.", oneLine(kind))
	}
	r := &foundryReader{block: b}
	actor, err := foundry.Read(data, r, nil)
	if errors.Is(err, foundry.ErrOtherSystem) || err == nil && actor.Scores == (rules.Scores{}) {
		return otherGame.refuseRecord()
	}
	if err != nil {
		return err
	}
	r.actor = actor
	r.readType()
	r.readFigures()
	r.readArmourClass()
	r.readChecks()
	r.readFeatures()
	actor.ReportDamageChanges()
	actor.ReportUnused()
	return nil
}

func (r *foundryReader) readType() {
	word := r.actor.Word
	kind := string(cmp.Or(word("details.type"), word("details.type.value")))
	if kind == "custom" {
		kind = string(word("details.type.custom"))
	}
	if swarm := word("details.type.swarm"); swarm != "" {
		kind = fmt.Sprintf("swarm of %s %ss", foundry.SizeOf(swarm), kind)
	}
	r.setType(typeWords(string(foundry.SizeOf(word("traits.size"))), kind, string(word("details.type.subtype"))))
}

func (r *foundryReader) readFigures() {
	a := r.actor
	r.scores, r.hp, r.legendaryActions = a.Scores, a.MaxHP(), a.Word("resources.legact.max").Int()
	r.setChallenge(string(a.Word("details.cr")))
	r.setHitDice(r.resolve(a.Word("attributes.hp.formula"), 0, "Hit dice"))
	r.resist, r.immune = strings.Join(a.Trait("dr"), "; "), strings.Join(a.Trait("di"), "; ")
	r.vulnerable, r.conditionImmune = strings.Join(a.Trait("dv"), "; "), strings.Join(a.Trait("ci"), ", ")
	r.senses = sensesOf(func(sense string) int {
		return foundry.Feet(a.Word("attributes.senses."+sense).Float(), a.Word("attributes.senses.units"))
	})
	for _, kind := range append([]string{"walk"}, rules.OtherSpeeds...) {
		if feet, given := a.Speed(kind); given {
			r.addSpeed(kind, feet)
		}
	}
	if a.Hovers() {
		r.addHover()
	}
	r.speed = joinList([]string{r.speed, string(a.Word("attributes.speed.special"))}, ", ")
}

func (r *foundryReader) readChecks() {
	toAllSaves, _ := r.actor.SaveBonus()
	for _, ability := range rules.Abilities {
		r.addTableSave(ability, r.actor.Save(ability).Total+toAllSaves)
	}
	for _, key := range slices.Sorted(maps.Keys(foundry.Skills)) {
		name := foundry.Skills[key]
		if total := r.actor.Skill(key).Total + r.actor.CheckBonus(name.Ability()); total != r.mod(name.Ability()) {
			r.addSkill(string(name), total)
		}
	}
	initiative, mode := r.actor.Initiative()
	r.setInitiative(initiative.Total+r.actor.CheckBonus(rules.DEX), mode)
}

var (
	unworn = map[rules.Armour]string{
		rules.Natural: "natural armor", rules.MageArmour: "mage armor",
		rules.Monk: "unarmored defense", rules.Barbarian: "unarmored defense",
	}
	armourKeys = strings.NewReplacer("chainshirt", "chain shirt", "halfplate", "half plate", "scalemail", "scale mail",
		"ringmail", "ring mail", "studded", "studded leather")
)

func (r *foundryReader) readArmourClass() {
	ac := r.actor.ArmourClass()
	var armour, shield string
	if worn := ac.Armour; worn != nil {
		armour = worn.Name
		if !wornArmour.MatchString(strings.ToLower(armour)) && worn.Base() != "" {
			armour = armourKeys.Replace(worn.Base())
		}
		armour = withPlus(armour, worn.Magic)
	}
	if held := ac.Shield; held != nil {
		shield = withPlus(held.Name, held.Magic)
		if !strings.Contains(strings.ToLower(shield), "shield") {
			shield += " shield"
		}
	}
	if !ac.ByHand {
		armour = cmp.Or(unworn[ac.Calculation.Kind], armour)
	}
	r.ac, r.acFrom = ac.Total, joinList([]string{armour, shield}, ", ")
}

func withPlus(name string, magic int) string {
	if magic > 0 && !strings.Contains(name, "+") {
		return fmt.Sprintf("%+d %s", magic, name)
	}
	return name
}

// unknownFormula stands for a formula that cannot be worked out, so that no part of it is taken for the whole.
const unknownFormula = "?"

// resolve works a formula out as far as its dice allow. mod is what "@mod" means there.
func (r *foundryReader) resolve(formula scalar, mod int, what string) string {
	worked, ok := r.actor.Roll(formula, mod, what)
	switch {
	case strings.TrimSpace(string(formula)) == "":
		return ""
	case !ok:
		return unknownFormula
	}
	return sumWords(worked.String())
}

// figure returns one of the numbers that formulas may refer to, or 0.
func (r *foundryReader) figure(path string) int {
	value, _ := r.actor.Fact(path)
	return scalar(value).Int()
}

func (r *foundryReader) saveDC(item *foundry.Item, a *foundry.Activity) string {
	formula, mod := r.actor.SaveDC(a)
	return r.resolve(formula, mod, item.Name)
}

func (r *foundryReader) attackRoll(item *foundry.Item, a *foundry.Activity) attackRollWords {
	roll := r.actor.Attack(item, a)
	if roll.ToHit.HasDice() {
		r.leaveOut("the dice in %s's bonus to hit", item.Name)
	}
	far := item.RangeOf(a, roll.Ranged)
	return attackRollWords{
		melee: !roll.Ranged, ranged: roll.Ranged || item.Properties.Has("thr") || far.Normal > 0, spell: roll.Spell,
		bonus: fmt.Sprintf("%+d", roll.ToHit.Fixed()), Range: far,
	}
}

// whoSaves words the targets of a saving throw, as "Each creature in a 30-foot cone".
func whoSaves(item *foundry.Item, a *foundry.Activity) string {
	t := cmp.Or(a.Target.Area, item.Target.Template)
	size := foundry.Feet(cmp.Or(t.Size, t.Value).Float(), t.Units)
	within := ""
	if feet := foundry.Feet(cmp.Or(a.Range.Value, item.Range.Value).Float(), item.Range.Units); feet > 0 {
		within = fmt.Sprintf(" within %d feet", feet)
	}
	switch shape := t.Type.Lower(); {
	case size <= 0:
	case shape == "line":
		width := cmp.Or(foundry.Feet(t.Width.Float(), t.Units), rules.Square)
		return fmt.Sprintf("Each creature in a %d-foot line that is %d feet wide", size, width)
	case shape == "cone" || shape == "cube":
		return fmt.Sprintf("Each creature in a %d-foot %s", size, shape)
	case shape == "radius":
		return fmt.Sprintf("Each creature within %d feet", size)
	case shape == "sphere" || shape == "cylinder" || shape == "circle":
		return fmt.Sprintf("Each creature in a %d-foot radius%s", size, within)
	}
	return "The target" + within
}

func (r *foundryReader) damageOf(item *foundry.Item, a *foundry.Activity, twoHanded bool) (parts []damagePart) {
	for _, d := range r.actor.Damage(item, a, twoHanded) {
		parts = append(parts, damagePart{cmp.Or(sumWords(d.Dice.String()), unknownFormula), d.Types})
	}
	return parts
}

func sectionOfItem(item *foundry.Item) section {
	for _, a := range item.Activities {
		kind := a.Activation.Type.Lower()
		if !item.Properties.Has("trait") && (kind == "action" || sectionNamed(kind) != actionSection) {
			return sectionNamed(kind)
		}
	}
	if item.Kind == "weapon" || isMultiattack(item.Name) {
		return actionSection
	}
	return traitSection
}

func (r *foundryReader) usageOf(item *foundry.Item) usage {
	u := usage{recharge: min(item.Recharge.Value.Int(), 6)}
	all := []foundry.Uses{item.Uses}
	if len(item.Activities) > 0 && item.Activities[0].Type.Lower() != "cast" {
		all = append(all, item.Activities[0].Uses)
	}
	for _, uses := range all {
		count, per := scalar(r.resolve(uses.Max, 0, item.Name)).Int(), uses.Per.Lower()
		if len(uses.Recovery) > 0 {
			per = uses.Recovery[0].Period.Lower()
			if per == "recharge" {
				u.recharge = min(cmp.Or(uses.Recovery[0].Formula.Int(), 6), 6)
			}
		}
		if count > 0 && slices.Contains([]string{"day", "dawn", "sr", "lr", "turn"}, per) {
			u.uses, u.per = count, periodOf(per)
		}
	}
	resistances := r.figure("resources.legres.max")
	if resistances > 0 && strings.HasPrefix(strings.ToLower(item.Name), "legendary resistance") {
		u.uses, u.per = resistances, perDay
	}
	if sectionOfItem(item) == legendarySection {
		u.setCost(item.Activities[0].Activation.Value.Int())
	}
	return u
}
