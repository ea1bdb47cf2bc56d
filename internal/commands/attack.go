package commands

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func attackCommand() Group {
	return bare(command("attack", "Roll an attack, and see which layer of defence catches it", attack,
		append(attackOptions(controlled),
			flag("knock-out", "A melee blow that would drop the target knocks it out"), realDie(), secretOption(),
		)...))
}

// attackOptions are the options that describe an attack, which /odds shares.
func attackOptions(attackers filter) []Option {
	return slices.Concat([]Option{
		creatureOption("target", "Whom to attack", anyone).required(),
		savedAttack("with", "A saved attack; the last one used if you leave it out", "attacker", attackers,
			(*rules.Book).Rolled),
		creatureOption("attacker", "Who attacks, if not your own character", attackers),
		bonus("to-hit", "The bonus to hit, in place of the saved one: 5 or +5+1d4"),
		damage("damage", "The damage, in place of the saved one: 1d8+3 slashing + 2d6 fire"),
		bonus("extra-hit", "Added to the roll: 1d4"),
		damage("extra-damage", "Added to the damage: 2d8 radiant"),
		rollMode(),
		integer("times", "Attack this many times, each after the last has landed", 1, rules.MaxSwings),
		flag("ranged", "It is a ranged attack"),
		flag("flanked", "Whether the target is flanked, whatever a map says"),
		oneOf("cover", "The target's cover, whatever a map says", "half", "three-quarters", "none"),
		sneakOption(),
		flag("crit", "It is critical unless it is avoided"),
		flag("ally", "An ally of the attacker is next to the target"),
		flag("mastery", "False holds the weapon's mastery back"),
		flag("opportunity", "It is an opportunity attack, and takes the reaction"),
	}, traitOptions())
}

func sneakOption() Option {
	return text("sneak", "Sneak attack: dice, a number already rolled, yes for the sheet's dice, or no")
}

func secretOption() Option { return flag("secret", "Show the result only to you") }

func rollMode() Option { return oneOf("mode", "Advantage or disadvantage", rules.Modes...) }

func realDie() Option {
	return integer("roll", "What a real d20 showed; it stands for every roll of this command", 1, 20)
}

func traitOptions() []Option {
	return []Option{
		flag("ethereal", "It passes through armour, as a ghost's touch does"),
		flag("magical", "It gets past resistance to nonmagical attacks"),
		flag("silvered", "The weapon is silvered"),
		flag("adamantine", "The weapon is adamantine"),
	}
}

func (c *call) traits() rules.Traits {
	return rules.Traits{Magical: c.flag("magical"), Silvered: c.flag("silvered"), Adamantine: c.flag("adamantine"),
		Ethereal: c.flag("ethereal")}
}

// savedAttack is an option that suggests attacks of the creature that another option names or implies.
func savedAttack(
	name, about, owner string, may filter, attacks func(*rules.Book, *rules.Creature) []rules.Armed,
) Option {
	return text(name, about).suggesting(func(c *call, typed string) []Choice {
		creature := c.implied(anyone)
		if named := c.Options[owner]; named != "" {
			creature, _ = c.find(named)
		}
		if creature == nil || !may(c, store.Listing{ID: creature.ID, Owner: creature.Owner}) ||
			!c.view().Private().SeesDefenceOf(creature) {
			return nil
		}
		return suggestFrom(typed, names.Of(attacks(c.book(), c.reader().Seen(creature)), rules.ArmedName))
	})
}

// parties returns the attacker, which may be nil, and the target that the options name. It does not check who controls
// the attacker.
func (c *call) parties() (attacker, target *rules.Creature, err error) {
	target, err = c.find(c.text("target"))
	if err != nil {
		return nil, nil, err
	}
	if c.typedOut() && !c.has("attacker") {
		attacker = c.implied(anyone)
		if attacker == target {
			attacker = nil
		}
		return attacker, target, nil
	}
	attacker, err = c.subject("attacker", anyone)
	if err != nil {
		return nil, nil, refusal.Newf("%s With both `to-hit` and `damage`, no attacker is needed.", err)
	}
	return attacker, target, nil
}

func (c *call) typedOut() bool { return c.has("to-hit") && c.has("damage") && !c.has("with") }

// describedAttack reads the options that describe an attack. It is apart from parties so that
// rights can be checked before a refusal lists somebody else's attacks.
func (c *call) describedAttack(attacker, target *rules.Creature) (a *combat.Attack, err error) {
	a = &combat.Attack{
		Attacker: combat.IDOf(attacker), Target: target.ID,
		ToHit: c.bonus("to-hit"), Damage: c.damage("damage"), ExtraHit: c.bonus("extra-hit"),
		ExtraDamage: c.damage("extra-damage"),
		Mode:        rules.Mode(c.text("mode")), Times: c.number("times"), Crit: c.flag("crit"), Roll: c.number("roll"),
		Ranged: c.optionalFlag("ranged"), Ally: c.optionalFlag("ally"), Traits: c.traits(),
		Situation: c.cover().Situation(), Opportunity: c.flag("opportunity"),
	}
	a.Flanked, a.NotFlanked = c.flag("flanked"), c.has("flanked") && !c.flag("flanked")
	a.NoMastery, a.KnockOut = c.has("mastery") && !c.flag("mastery"), c.flag("knock-out")
	if !c.typedOut() {
		a.With, err = c.chooseAttack(attacker)
		if err != nil {
			return nil, err
		}
	}
	a.Sneak, a.NoSneak, err = c.sneak(attacker)
	return a, err
}

// chooseAttack returns the attack that "with" names, or else the last one used, or else the first.
func (c *call) chooseAttack(attacker *rules.Creature) (string, error) {
	g := c.game()
	g.Book.Ready(attacker)
	if c.has("with") {
		armed, err := g.Book.PickAttack(attacker, c.text("with"))
		if err != nil {
			return "", err
		}
		return armed.Name, nil
	}
	if usual := g.Usual(attacker, false); usual != nil {
		return usual.Name, nil
	}
	return "", refusal.Newf("%s has no saved attack to roll. Save one with `/weapon add name:longsword`, or give "+
		"both `to-hit` and `damage`.", attacker.Name)
}

// sneak returns the sneak attack that was asked for, and whether one was declined.
func (c *call) sneak(attacker *rules.Creature) (rolled dice.Expr, declined bool, err error) {
	switch typed := names.Fold(c.text("sneak")); typed {
	case "":
	case "no", "false", "0":
		declined = true
	case "yes", "true", "y":
		if attacker != nil {
			rolled, _ = c.book().Sneak(attacker)
		}
		if rolled.IsZero() {
			err = refusal.Newf("There are no sneak attack dice on the sheet. Give them here, like `sneak:3d6`, or " +
				"save them with `/character edit sneak:3d6`.")
		}
	default:
		rolled, err = dice.Parse(typed)
	}
	return rolled, declined, err
}

func attack(c *call) (view.Reply, error) {
	attacker, target, err := c.parties()
	if err == nil && attacker != nil {
		err = c.needControl(attacker)
	}
	if err != nil {
		return view.Reply{}, err
	}
	a, err := c.describedAttack(attacker, target)
	if err != nil {
		return view.Reply{}, err
	}
	return c.play(a, attacker, c.flag("secret"), target)
}

// firstVersion returns the number of the entry that first made a play.
func (c *call) firstVersion(e *campaign.Entry) int64 {
	if e.Amends == 0 {
		return e.Number
	}
	if earlier := c.tx.Entry(e.Amends); earlier != nil {
		return c.firstVersion(earlier)
	}
	return e.Amends
}

// attackAgain makes the same attack again, with fresh dice.
func attackAgain(c *call) (view.Reply, error) {
	e, err := c.tappedEntry()
	if err != nil || e.Play == nil || e.Play.Attack == nil {
		return view.Reply{}, errStale
	}
	again, attacker := c.panels().Again(*e.Play.Attack, c.firstVersion(e)), c.actorOf(e.Play)
	target, err := c.creature(again.Target)
	switch {
	case err != nil:
	case attacker != nil:
		err = c.needControl(attacker)
	case again.Attacker != 0 || again.With != "":
		err = combat.ErrGone
	case !c.gm && e.User != c.User:
		err = refusal.Newf("That was someone else's attack. Make your own with `/attack`.")
	}
	if err != nil {
		return view.Reply{}, err
	}
	return c.play(again, attacker, e.Secret, target)
}
