package prose

import (
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// This file reads the traits that say what magic and damage do to a monster.

// fixedTraits are sentences that have no figures, and what each comes to.
var fixedTraits = []struct {
	pattern pattern
	lasting rules.Lasting
}{
	{compile("cant regain hp or gain temporary hp"),
		modifiers(rules.Modifier{Has: rules.SetOf(rules.CannotHeal, rules.NoTempHP)})},
	{compile("has advantage on save against any? effect that turn undead"), modifiers(rules.Modifier{
		To: rules.ToSave, Mode: rules.Advantage, Test: rules.Test{With: []string{"Turn Undead", "Turn the Unholy"}},
	})},
	{compile("magic cant put * to sleep"), modifiers(
		rules.Modifier{Blocks: []string{"Sleep"}},
		rules.Modifier{
			Prevents: rules.Unconscious.Set(), Test: rules.Test{If: factsOf("spell"), Unless: factsOf("transmutation")},
		},
	)},
	{compile("magical effect cant reduce its speed or cause it to is restrained"), modifiers(
		rules.Modifier{Has: rules.SetOf(rules.Unslowed)},
		rules.Modifier{Prevents: restrained.Set(), Test: rules.Test{If: factsOf("magic")}},
	)},
	{compile("is immune to any spell or effect that would alter its form"), modifiers(rules.Modifier{
		Blocks: []string{"Polymorph", "True Polymorph", "Enlarge/Reduce", "Gaseous Form", "Animal Shapes",
			"Flesh to Stone"},
	})},
	{compile("cant shape shift"), modifiers(rules.Modifier{
		Blocks: []string{"Polymorph", "True Polymorph", "Gaseous Form", "Animal Shapes"},
	})},
	{compile("automatically succeed on save against spell and other magical effect and attack roll of spell " +
		"automatically miss"),
		rules.Lasting{Triggers: []rules.Trigger{
			{When: rules.Saving, Test: rules.Test{If: factsOf("magic")},
				Do: []rules.Step{{Verb: &rules.ChangeVerb{Succeed: true}}}},
			{When: rules.Attacked, Test: rules.Test{If: factsOf("spell")},
				Do: []rules.Step{{Verb: &rules.ChangeVerb{Avoid: true}}}},
		}}},
}

func modifiers(all ...rules.Modifier) rules.Lasting { return rules.Lasting{Modifiers: all} }

func (r *traitReader) fixedTrait(s tokens) bool {
	for _, trait := range fixedTraits {
		m, ok := trait.pattern.find(s)
		if ok && !s.has("if", "when", "while", "unless", "until") && !s[:m.start()].has("target", "targets") {
			r.f.Modifiers = append(r.f.Modifiers, trait.lasting.Modifiers...)
			r.f.Triggers = append(r.f.Triggers, trait.lasting.Triggers...)
			return true
		}
	}
	return false
}

var aboveSpells = compile("cant is affected * by spell of # st/nd/rd/th level or lower|" +
	"cant is affected * by spell of level # or lower|is immune to spell of # st/nd/rd/th level or lower")

func (r *traitReader) spellImmunity(s tokens) bool {
	m, ok := opening(aboveSpells, s)
	return ok && m.number > 0 && m.number <= rules.MaxSlot && r.modify(rules.Modifier{BlocksUpTo: m.number})
}

var absorbs = compile("when/if * is subjected to * damage ** regain * hp equal to * damage dealt")

func (r *traitReader) absorption(s tokens) bool {
	types := damageTypesIn(s.upTo("damage"))
	if !absorbs.opens(s) || types == 0 {
		return false
	}
	heals := rules.Modifier{Has: rules.SetOf(rules.Absorbs), Test: rules.Test{Any: rules.Facts{}.Dealing(types)}}
	return r.modify(rules.Modifier{Immune: types}, heals)
}

var hurtBy = compile("if/when * take * damage")

// aversion reads "If the golem takes fire damage, it has disadvantage on attack rolls until the end of its next turn".
func (r *traitReader) aversion(s tokens) bool {
	m, ok := hurtBy.match(s)
	types := damageTypesIn(m.tokens)
	if !ok || types == 0 || m.tokens.has("target") || s.has(amountWord, saveWord) {
		return false
	}
	result := reader{Text: r.Text, onTarget: true}
	result.read(s, max(m.length, s.index(";")))
	steps := result.allSteps()
	if len(steps) != 1 || steps[0].Effect() == nil || steps[0].Effect().Until == "" {
		return false
	}
	steps[0].Who = rules.OnSelf
	return r.trigger(rules.Trigger{When: rules.Damaged, Test: rules.Test{Any: rules.Facts{}.Dealing(types)}, Do: steps})
}

var alwaysUnseen = compile("* is/has invisible condition?")

// invisibility puts the condition on as the monster joins a fight, and again whenever something has taken it off.
func (r *traitReader) invisibility(s tokens) bool {
	m, ok := opening(alwaysUnseen, s)
	if !ok || m.length < len(s) || len(r.all.sentences()) > 1 || m.wild.has(circumstances...) {
		return false
	}
	return r.trigger(rules.Trigger{
		When: rules.RollingInitiative | rules.TurnStart, Test: rules.Test{Unless: factsOf("invisible")},
		Do: []rules.Step{{Verb: &rules.EffectVerb{Condition: rules.Condition("invisible").Set()}, Who: rules.OnSelf}},
	})
}

var barbs = compile("deal $ to any/each target grappling it|deal $ to any target it is grappling or any " +
	"target grappling it")

// barbedHide prompts for its damage only while the monster is grappled.
func (r *traitReader) barbedHide(s tokens) bool {
	m, ok := barbs.find(s)
	if !ok || cueIn(s) != rules.TurnStart || r.f.Do != nil || !m.tokens[1].isDamage() {
		return false
	}
	r.f.Time, r.f.Targets.Area, r.f.Do = rules.Free, true, []rules.Step{{Verb: &rules.DamageVerb{Damage: amountOf(&m)}}}
	prompt := rules.Step{Prompt: true, Remind: names.Clip(r.quote(s), rules.MaxReminder)}
	due := rules.Trigger{When: rules.TurnStart, Do: []rules.Step{prompt}}
	if !m.tokens.has("or") { // otherwise it may hold another, which no test can tell
		due.If = factsOf("grappled")
	}
	return r.trigger(due)
}

var (
	perceptionChecks = compile("wis? perception check and")
	manyHeaded       = compile("while it has more than 1 head")
	keen             = compile("advantage on wis? perception check that rely/relies on|advantage on perception by")
)

// withoutHeadCount drops what holds of a hydra until the table says otherwise.
func withoutHeadCount(s tokens) tokens {
	m, _ := manyHeaded.match(s)
	return s[m.length:]
}

// keenSenses gives advantage on Perception, while the monster has any of the senses that are named.
func (r *traitReader) keenSenses(s tokens) bool {
	if _, ok := opening(keen, s); !ok {
		return false
	}
	var lacking []string
	if s.has("sight", "eye") && !s.has("smell") {
		lacking = append(lacking, "blinded")
	}
	if s.has("hearing", "ear") && !s.has("smell") {
		lacking = append(lacking, "deafened")
	}
	if len(lacking) != 1 { // no test asks for one of two senses
		lacking = nil
	}
	return r.modify(rules.Modifier{To: rules.ToCheck, Mode: rules.Advantage,
		Test: rules.Test{If: factsOf("perception"), Unless: factsOf(lacking...)}})
}
