package prose

import (
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var (
	advantageIf      = compile("with advantage if target")
	advantageAtFirst = compile("with advantage during first round")
	advantageToDo    = compile("until this grapple end ** has advantage on attack roll to do so")
	hitsItsCaptive   = compile("until this grapple end ** can automatically hit target")
	tripleDice       = compile("if * scores critical hit it roll damage dice 3 times")
	missingHP        = compile("doesnt has all of? its hp")
)

// targetIs reads what follows "if the target": "is bloodied", "is grappled by the mimic".
func targetIs(s tokens) rules.Facts {
	switch {
	case missingHP.opens(s):
		return factsOf("target-hurt")
	case bloodied.in(s):
		return factsOf("target-bloodied")
	case s.at(0).is("is", "has") && !s.has("or", "and", "not"):
		return statesIn(s[1:])
	}
	return rules.Facts{}
}

// advantageIn reads "(with Advantage if the target is Grappled by the ankheg)".
func advantageIn(head tokens) rules.Facts {
	if advantageAtFirst.in(head) {
		return factsOf("first-round")
	}
	m, ok := advantageIf.find(head)
	if !ok {
		return rules.Facts{}
	}
	return targetIs(head[m.length:].upToPause())
}

// AttackTrait returns the trait by which an attack that has been read rolls in a way of its own, or nil.
func (t *Text) AttackTrait(a *rules.Attack) *rules.Feature {
	if a.Save != nil {
		return nil
	}
	head, _ := splitAtHit(t.all)
	test := rules.Test{With: names.Of(a.Ways(), rules.AttackName), If: advantageIn(head)}
	if advantageToDo.in(t.all) || hitsItsCaptive.in(t.all) {
		test.If = factsOf("grappling")
	}
	f := new(rules.Feature)
	switch {
	case hitsItsCaptive.in(t.all):
		f.Name, f.About = a.Name+"'s Sure Hit", a.Name+" always hits the creature that it holds."
		f.Triggers = []rules.Trigger{{When: rules.Attacking, Test: test,
			Do: []rules.Step{{Verb: &rules.ChangeVerb{Succeed: true}}}}}
	case test.If != rules.Facts{}:
		f.Name = strings.Replace(a.Name+"'s Advantage", "s's ", "s' ", 1)
		f.About = a.Name + " has advantage when its stat block says so."
		f.Modifiers = []rules.Modifier{{To: rules.ToAttack, Mode: rules.Advantage, Test: test}}
	case tripleDice.in(t.all) && slices.ContainsFunc(a.Damage, func(p dice.Part) bool { return p.Dice.HasDice() }):
		f.Name, f.About = a.Name+"'s Critical", "A critical hit with "+a.Name+" rolls its dice three times."
		f.Modifiers = []rules.Modifier{{To: rules.ToCritical, Add: rules.AmountOf(diceAlone(a.Damage)), Test: test}}
	default:
		return nil
	}
	f.Name = names.Clip(f.Name, names.MaxLength)
	return f
}

// diceAlone returns damage without its modifiers.
func diceAlone(damage dice.Damage) (bare dice.Damage) {
	for _, part := range damage {
		if part.Dice.HasDice() {
			bare = append(bare, dice.Part{Dice: part.Dice.Merge(dice.Flat(-part.Dice.Fixed())), Type: part.Type})
		}
	}
	return bare
}

var otherBonus = compile("+ # to hit with/while/when/if")

// readOtherBonus gives "(+6 to hit with shillelagh)" to the variant that it names.
func (t *Text) readOtherBonus(a *rules.Attack, head tokens) {
	at := head.index("+")
	if at < 0 {
		return
	}
	words := head[at:].upToPause()
	m, ok := otherBonus.match(words)
	named := slices.IndexFunc(a.Variants, func(v rules.Variant) bool { return words.mention(v.Label) >= 0 })
	if ok && named >= 0 && m.number <= rules.MaxBonus {
		a.Variants[named].ToHit = dice.Flat(m.number)
		return
	}
	t.doubt("is %+d to hit, where the block has “%s” too", a.ToHit.Fixed(), names.Clip(t.between(words), 40))
}
