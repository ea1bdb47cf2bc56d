package tactics

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
)

// AnswerPrompt has a creature use a feature that the game has prompted it to, on as many foes as that catches, from the
// one whose turn it is.
func (t *Tactician) AnswerPrompt(prompted *rules.Creature, name string) {
	c := t.fighter(prompted)
	if c == nil {
		return
	}
	i := slices.IndexFunc(c.kind.prompted, func(k *rules.Known) bool { return k.Name == name })
	if i < 0 {
		return
	}
	known, most := c.kind.prompted[i], 1
	if known.Targets.Area {
		most = t.catch(known.Area, c.kind)
	}
	use, feet := &combat.Use{Who: c.ID, Name: name}, max(int(known.Range), known.Area.Size)
	first, _ := t.find(t.encounter.Turn)
	for n := range t.fighters {
		foe := t.fighters[(first+n)%len(t.fighters)].Creature
		if foe.HP > 0 && !combat.Allied(foe, prompted) && len(use.Targets) < most &&
			t.Game.Space(prompted, foe).Beyond(prompted, foe, feet) == "" &&
			t.Game.Bars(prompted, known, "", foe) == "" {
			use.Targets = append(use.Targets, foe.ID)
		}
	}
	if use.Targets != nil {
		t.try(name, use)
	}
}

// Decide answers the offer of a reaction or a rider, as a Game's Decide does. The game offers only what could change
// the outcome, so most are taken.
func (t *Tactician) Decide(o *combat.Offered) (take bool, slot int) {
	c, known := t.fighter(o.Who), o.Known
	switch {
	case known == nil:
		return true, 0
	case c != nil && c.kind.omits(known.Name):
		return false, 0
	case known.IsSpell() && known.LowestSlot() > 0 && (t.casting && c == t.who || t.Game.Economy(o.Who).Turn.Levelled):
		return false, 0
	case o.Save != nil && o.Save.Who == o.Who && known.Most > 0 && !o.Save.Passed:
		return t.isGrave(o.Save), 0
	case o.When == rules.Hitting && rules.Alters(o.Steps):
		meetsDR := o.Attack.Contact.Caught != [rules.MaxLayers]bool{}
		return meetsDR || odds.MeanRoll(o.Attack.Roll.Parts) < float64(o.Other.HP), 0
	case o.Other != nil && rules.Harms(o.Steps):
		threat := (&rules.FailOrPass{Fail: o.Steps[0].Branches().Fail}).Threatens("")
		return o.Other.HP > 0 && (threat == "" || !o.Other.HasAll(threat)), 0
	}
	return true, 0
}

// isGrave reports whether a failed save is worth one of the few things that would turn it: whether it would bring
// something that hinders, or take a good part of the hit points that are left.
func (t *Tactician) isGrave(save *combat.Saved) bool {
	const goodPart = 6
	if save.Source == nil || save.Kind == combat.RepeatedSave || save.Kind == combat.ConcentrationCheck {
		return save.Kind != combat.ConcentrationCheck || !save.Who.IsMonster()
	}
	source, victim := t.fighter(save.Source), t.fighter(save.Who)
	if source == nil || victim == nil {
		return true
	}
	i := slices.IndexFunc(source.kind.powers, func(m *power) bool { return m.name == save.Name })
	if i < 0 {
		return true
	}
	m, slot := source.kind.powers[i], 0
	if m.known != nil {
		slot = m.known.LowestSlot()
	}
	o := t.appraisal(m, slot, source.kind, victim.kind)
	damage := o.damage / max(o.damageChance, negligible)
	hinders := o.brings.Without(rules.Prone.Set()) != "" || o.damage == 0 && slot > 0 && o.onTarget != (worth{})
	return hinders || o.fells || damage*goodPart >= float64(victim.HP)
}
