package commands

import (
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func ownArmourCommands() []Command {
	defined := func(b *rules.Book) []string {
		return names.Of(b.Armours(), func(row rules.ArmourRow) string { return string(row.Armour) })
	}
	ownMaterials := func(b *rules.Book) []string {
		return materialNames(b)[len(b.Materials())-len(b.Rules.Own().Materials):]
	}
	return []Command{
		command("define", "Make an armour of your own, or change one. What you leave out stays", armourDefine,
			newName("A new name, or the armour to change", defined),
			oneOf("like", "The armour that it starts from; otherwise leather", rules.StandardArmours()...),
			integer("dr", "Dodge rules: its DR", 0, rules.MaxDR),
			integer("encumbrance", "Dodge rules: what it takes off Dodge", 0, rules.MaxBonus),
			integer("strength", "Dodge rules: the Strength score that it needs, or 0", 0, rules.MaxScore),
			flag("clunky", "Dodge rules: it gives disadvantage on DEX checks"),
			integer("block", "Evasion rules: its Block", 0, rules.MaxDR),
			oneOf("type", "House and layered rules: how much it covers", rules.Coverages...),
			bookOption("material", "House and layered rules: what it is made of, which gives its DR", materialNames),
			flag("reinforced", "House and layered rules: it is reinforced"),
		).forGM().with(slow),
		command("material", "Make a material of your own, for armour and shields", armourMaterial,
			newName("A new name, or the material to change", ownMaterials),
			integer("dr", "Its DR under the house and layered rules", 0, rules.MaxDR).required(),
		).forGM().with(slow),
		command("forget", "Remove an armour or a material of your own, or restore one of the twelve", armourForget,
			bookOption("name", "Which armour or material",
				func(b *rules.Book) []string { return b.Rules.OwnGear() }).required(),
		).forGM().with(slow),
	}
}

// newName suggests what is typed before the names that it begins, so that Enter does not pick one of those.
func newName(about string, existing func(*rules.Book) []string) Option {
	return text("name", about).required().suggesting(func(c *call, typed string) []Choice {
		word := rules.Word(typed)
		choices := suggestFrom(word, existing(c.book()))
		if word != "" && (len(choices) == 0 || choices[0].Value != word) {
			choices = append([]Choice{{word, word}}, choices...)
		}
		return choices
	})
}

func (c *call) optionalNumber(name string) *int {
	if !c.has(name) {
		return nil
	}
	return new(c.number(name))
}

func armourDefine(c *call) (view.Reply, error) {
	name := rules.ArmourCalled(c.text("name"))
	d := rules.ArmourDefinition{
		Like: rules.Armour(c.text("like")), DR: c.optionalNumber("dr"), Encumbrance: c.optionalNumber("encumbrance"),
		Strength: c.optionalNumber("strength"), Clunky: c.optionalFlag("clunky"), Block: c.optionalNumber("block"),
		Type: rules.Armour(c.text("type")), Reinforced: c.optionalFlag("reinforced"),
	}
	return c.changeRules(
		func(r rules.Rules) (rules.Rules, error) {
			if err := bookChoice(c, "material", &d.Material, materialNames); err != nil {
				return r, err
			}
			return r.WithArmour(name, d)
		},
		func(v view.View, change view.RulesChange) view.Reply { return v.ArmourDefined(name, d, change) },
	)
}

func armourMaterial(c *call) (view.Reply, error) {
	name := rules.Material(rules.Word(c.text("name")))
	return c.changeRules(
		func(r rules.Rules) (rules.Rules, error) { return r.WithMaterial(name, c.number("dr")) },
		func(v view.View, change view.RulesChange) view.Reply { return v.MaterialDefined(name, change) },
	)
}

func armourForget(c *call) (view.Reply, error) {
	var name string
	return c.changeRules(
		func(r rules.Rules) (_ rules.Rules, err error) {
			name, err = ownGear(r, c.text("name"))
			if err != nil {
				return r, err
			}
			return r.Forget(name)
		},
		func(v view.View, change view.RulesChange) view.Reply { return v.GearForgotten(name, change) },
	)
}

// ownGear returns the armour or the material of the table's own that typed names.
func ownGear(r rules.Rules, typed string) (string, error) {
	own, name := r.OwnGear(), rules.ArmourCalled(typed)
	i, err := names.Pick("armour or material of your own", string(name), own)
	switch {
	case name.IsStandard() && (err != nil || own[i] != string(name)):
		return "", refusal.Newf("%s is as the rules have it, so there is nothing to forget. "+
			"`/armour define` changes it.", string(name))
	case err != nil:
		return "", refusal.Newf("%s `/rules show` lists what is yours.", err)
	}
	return own[i], nil
}
