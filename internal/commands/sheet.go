package commands

import (
	"cmp"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// sheetOptions are the options that characters and monsters share.
func sheetOptions() []Option {
	var options []Option
	for _, a := range rules.Abilities {
		options = append(options, integer(string(a), "The "+a.Label()+" score", 1, rules.MaxScore))
	}
	return append(options,
		oneOf("size", "Size", rules.Sizes...),
		integer("speed", "Speed in feet", 0, rules.MaxSpeed),
		integer("fly", "Flying speed in feet, or 0", 0, rules.MaxSpeed),
		list("resist", "Damage types resisted: fire, cold; slashing from nonmagical attacks. Or none"),
		list("immune", "Damage types ignored, or none"),
		list("vulnerable", "Damage types that count double, or none"),
	)
}

// fillSheet applies sheetOptions, and the name and the hit point maximum.
func (c *call) fillSheet(creature *rules.Creature) (err error) {
	if err := needTrueForm(creature); err != nil {
		return err
	}
	for i, a := range rules.Abilities {
		c.setNumber(string(a), &creature.Scores[i])
	}
	setChoice(c, "size", &creature.Size)
	c.setNumber("speed", &creature.Speed)
	c.setNumber("fly", &creature.Fly)
	if c.has("hp") {
		creature.SetMaxHP(c.number("hp"))
	}
	if c.has("name") {
		creature.Name, err = names.Clean(c.text("name"))
	}
	return cmp.Or(err,
		setParsed(c, "resist", &creature.Resist, rules.ParseSusceptibilities),
		setParsed(c, "immune", &creature.Immune, rules.ParseSusceptibilities),
		setParsed(c, "vulnerable", &creature.Vulnerable, rules.ParseSusceptibilities),
	)
}

// setParsed changes a field if its option was given, and names the option in any refusal.
func setParsed[T any](c *call, name string, field *T, parse func(string) (T, error)) (err error) {
	if !c.has(name) {
		return nil
	}
	*field, err = parse(c.text(name))
	if err != nil {
		return refusal.Newf("`%s`: %s", literal(name), err)
	}
	return nil
}

func isNone(text string) bool { return names.Same(text, "none") || text == "0" }

// parseSaves reads which saves are proficient. Each keeps the bonus that it had.
func parseSaves(text string, old map[rules.Ability]rules.Skill) (map[rules.Ability]rules.Skill, error) {
	saves := map[rules.Ability]rules.Skill{}
	for ability, save := range old {
		if save.Bonus != 0 {
			saves[ability] = rules.Skill{Bonus: save.Bonus}
		}
	}
	for _, word := range strings.FieldsFunc(strings.ToLower(text),
		func(r rune) bool { return strings.ContainsRune(" ,;/&", r) }) {
		if ability, ok := rules.ParseAbility(word); ok {
			saves[ability] = rules.Skill{Training: rules.Proficient, Bonus: old[ability].Bonus}
		} else if word != "and" && !isNone(word) {
			return nil, refusal.Newf("“%s” is not an ability. List them like `str, con`, or write `none`.", word)
		}
	}
	return saves, nil
}

func parseSneak(text string) (dice.Expr, error) {
	if isNone(text) {
		return dice.Expr{}, nil
	}
	return dice.Parse(text)
}

// checkRename refuses a creature's new name if another has it.
func (c *call) checkRename(creature *rules.Creature) error {
	if !c.has("name") {
		return nil
	}
	return c.tx.ClaimName(creature)
}

// remove takes creatures off the table. If that passes this channel's turn on, the new one is announced.
func (c *call) remove(v view.View, creatures []*rules.Creature) (view.Reply, error) {
	reply, before := v.Removed(creatures), c.turnNow()
	events, err := c.do(&combat.Leave{Who: combat.IDs(creatures...), ForGood: true})
	for _, creature := range creatures {
		c.tx.Remove(creature)
	}
	if now := c.turnNow(); now.step != before.step && now.who != 0 {
		f, _ := c.fight(c.Channel)
		reply.Then = append(reply.Then, c.view().NewTurn(c.announced(f), view.Played{Events: events}))
	}
	return reply, err
}
