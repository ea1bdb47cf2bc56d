package commands

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func slotOption() Option {
	return integer("level", "The slot; otherwise the lowest left that serves", 1, rules.MaxSlot)
}

func freeOption() Option { return flag("free", "Spend nothing") }

func targetsOption() Option {
	return several("targets", "Names or groups, with commas between them; otherwise yourself, if it allows", anyone)
}

func atOption() Option {
	return creatureOption("at", "On a map, where the area goes: a square like F7, or a creature to catch", anyone)
}

// spot reads that option: a square, a wall's two ends as C3:C9, or a creature, which it returns too.
func (c *call) spot() (combat.Spot, []*rules.Creature, error) {
	if !c.has("at") {
		return combat.Spot{}, nil, nil
	}
	if several := combat.SeveralSquares(c.text("at")); several != nil {
		return *several, nil, nil
	}
	from, to, _ := strings.Cut(c.text("at"), ":")
	if square, isSquare := grid.ParseSquare(from); isSquare {
		spot := combat.Spot{Square: &square}
		if to == "" {
			return spot, nil, nil
		}
		spot.End = new(grid.Square)
		return spot, nil, spot.End.UnmarshalText([]byte(to))
	}
	creature, err := c.find(c.text("at"))
	return combat.Spot{Creature: combat.IDOf(creature)}, []*rules.Creature{creature}, err
}

func castCommand() Group {
	return bare(command("cast", "Cast a spell", onOwn(cast),
		text("spell", "Which spell").suggesting(suggestSpells).required(), targetsOption(), atOption(), slotOption(),
		who(controlled),
		text("choice", "Where the spell offers one, such as a damage type").suggesting(suggestChoices("spell")),
		saveCoverOption(), rollMode(), realDie(), freeOption(), secretOption(),
	))
}

func useCommand() Group {
	return bare(command("use", "Use a class feature, a potion or a monster's action", onOwn(use),
		text("ability", "What to use").suggesting(suggestAbilities).required(), targetsOption(), atOption(),
		who(controlled),
		integer("amount", "How many points to spend, as for Lay on Hands", 1, rules.MaxHP),
		text("choice", "Where it offers one, such as Wild Shape's beast").suggesting(suggestChoices("ability")),
		slotOption(), saveCoverOption(), rollMode(), realDie(), freeOption(), secretOption(),
	))
}

// typing returns the creature that a half-typed command is for, if the caller controls it; or nil.
func (c *call) typing() *rules.Creature {
	creature := c.implied(anyone)
	if named := c.Options["who"]; named != "" {
		creature, _ = c.find(named)
	}
	if !c.controls(creature) {
		return nil
	}
	return creature
}

// abilityNames lists what a creature could use: its features and its attacks.
func (c *call) abilityNames(creature *rules.Creature) []string {
	b := c.book()
	return distinct(slices.Concat(castingItems(b.Kit(creature)), names.Of(b.Abilities(creature), rules.KnownName),
		names.Of(b.Arsenal(creature), rules.ArmedName)))
}

func suggestAbilities(c *call, typed string) []Choice {
	creature := c.typing()
	if creature == nil {
		creature = c.book().NewCreature("")
	}
	kit := c.book().Kit(creature)
	answersOnly := func(name string) bool { return kit.Known(name) != nil && kit.Known(name).AnswersOnly() }
	return suggestFrom(typed, slices.DeleteFunc(c.abilityNames(creature), answersOnly))
}

func suggestChoices(option string) func(*call, string) []Choice {
	return func(c *call, typed string) []Choice {
		f := c.book().Feature(c.Options[option])
		if creature := c.typing(); creature != nil {
			f = c.book().Entry(creature, c.Options[option])
			if known := c.book().Kit(creature).Known(c.Options[option]); known != nil {
				f = known.Feature
			}
		}
		switch {
		case f == nil:
			return nil
		case f.Item != nil && f.Choices == nil && f.Item.Casts != nil:
			return suggestFrom(typed, names.Of(f.Item.Casts, func(s rules.ItemSpell) string { return s.Spell }))
		case f.Enchants():
			bearer := c.typing()
			if named := c.Options["targets"]; named != "" {
				bearer, _ = c.find(named)
			}
			if bearer == nil || bearer.IsMonster() && !c.gm {
				return nil
			}
			return suggestFrom(typed, c.book().Enchantable(bearer, f))
		case f.SummonsFromBestiary():
			return suggestFrom(typed, c.summonsNames(f))
		case f.Shapes() && f.Choices == nil:
			return suggestFrom(typed, c.formNames())
		}
		return suggestFrom(typed, f.Choices)
	}
}

func use(c *call, user *rules.Creature) (view.Reply, error) {
	b, typed := c.book(), c.text("ability")
	own := c.abilityNames(user)
	name := typed
	i, found := names.Find(typed, own)
	exact := b.Entry(user, typed)
	switch {
	case found && (exact == nil || names.Same(own[i], typed)):
		name = own[i]
	case exact != nil:
		name = exact.Name
	case b.Kit(user).Known(typed) == nil:
		_, err := names.Pick("ability of "+user.Name, typed, own)
		return view.Reply{}, err
	}
	known := cmp.Or(c.game().LegendaryTwin(user, name), c.game().Known(user, name, false, true))
	if known == nil {
		return c.useAttack(user, name)
	}
	spell, err := c.castFrom(user, known)
	if err != nil {
		return view.Reply{}, err
	}
	if spell == nil && !known.Usable() && user.Saved(name) != nil { // a magic weapon with no power of its own
		return c.useWeapon(user, name)
	}
	return c.activate(user, cmp.Or(spell, known).Feature)
}

func (c *call) optionalTargets() ([]*rules.Creature, error) {
	if !c.has("targets") {
		return nil, nil
	}
	return c.findTargets(c.text("targets"))
}

// useAttack makes a saved attack, for one who reached for /cast or /use.
func (c *call) useAttack(user *rules.Creature, name string) (view.Reply, error) {
	if known := c.book().Kit(user).Known(name); known != nil {
		return c.activate(user, known.Feature)
	}
	return c.useWeapon(user, name)
}

func (c *call) useWeapon(user *rules.Creature, name string) (view.Reply, error) {
	targets, err := c.optionalTargets()
	if err != nil {
		return view.Reply{}, err
	}
	if targets == nil {
		_, targets, err = c.spot()
		if err != nil {
			return view.Reply{}, err
		}
	}
	if len(targets) != 1 {
		return view.Reply{}, refusal.Newf("%s is an attack on one creature. Name it in `targets`.", name)
	}
	if c.has("choice") {
		name += " (" + c.text("choice") + ")"
	}
	a := &combat.Attack{Attacker: user.ID, Target: targets[0].ID, With: name, Mode: rules.Mode(c.text("mode")),
		Roll: c.number("roll")}
	a.Situation = c.cover().Situation()
	return c.play(a, user, c.flag("secret"), targets...)
}

func (c *call) activate(user *rules.Creature, f *rules.Feature) (view.Reply, error) {
	targets, err := c.optionalTargets()
	if err != nil {
		return view.Reply{}, err
	}
	if f.SharesOut() {
		targets = c.withRepeats(targets)
	}
	a := &combat.Use{
		Who: user.ID, Name: f.Name, Spell: f.IsSpell(), Targets: combat.IDs(targets...), Slot: c.number("level"),
		Points: c.number("amount"),
		Choice: cmp.Or(c.text("choice"), f.ChoiceNamed(c.text("spell"))), Mode: rules.Mode(c.text("mode")),
		Roll: c.number("roll"),
		Free: c.flag("free"), Switches: c.cover(),
	}
	var aimedAt []*rules.Creature
	a.At, aimedAt, err = c.spot()
	if err != nil {
		return view.Reply{}, err
	}
	if f.Shapes() && c.has("choice") {
		if err := a.ChooseForms(f, c.findForm); err != nil {
			return view.Reply{}, err
		}
	}
	return c.play(a, user, c.flag("secret"), append(targets, aimedAt...)...)
}
