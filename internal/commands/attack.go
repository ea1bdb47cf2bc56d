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

var coverBonus = map[string]int{"half": 2, "three-quarters": 5}

func attackCommand() Group {
	return bare(command("attack", "Roll an attack, and see which layer of defence catches it", attack, append(attackOptions(controlled),
		realDie(),
		flag("secret", "Show the result only to you"),
	)...))
}

// attackOptions are the options that describe an attack, which /odds shares.
func attackOptions(attackers filter) []Option {
	return slices.Concat([]Option{
		creatureOption("target", "Whom to attack", anyone).required(),
		savedAttack("with", "A saved attack; the last one used if you leave it out", "attacker", attackers, (*rules.Creature).Rolled),
		creatureOption("attacker", "Who attacks, if not your own character", attackers),
		bonus("to-hit", "The bonus to hit, in place of the saved one: 5 or +5+1d4"),
		damage("damage", "The damage, in place of the saved one: 1d8+3 slashing + 2d6 fire"),
		bonus("extra-hit", "Added to the roll: 1d4 for Bless"),
		damage("extra-damage", "Added to the damage: 2d8 radiant for a smite"),
		rollMode(),
		integer("times", "Attack this many times, each after the last has landed", 1, rules.MaxSwings),
		flag("ranged", "It is a ranged attack"),
		flag("flanked", "The target is flanked"),
		oneOf("cover", "The target has cover", "half", "three-quarters"),
		sneakOption(),
		flag("crit", "It is critical unless it is avoided"),
	}, traitOptions())
}

func sneakOption() Option {
	return text("sneak", "Sneak attack: dice, a number already rolled, or yes for the sheet's dice")
}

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
	return rules.Traits{Magical: c.flag("magical"), Silvered: c.flag("silvered"), Adamantine: c.flag("adamantine"), Ethereal: c.flag("ethereal")}
}

// savedAttack is an option that suggests attacks of the creature that another option names or implies.
func savedAttack(name, about, owner string, may filter, attacks func(*rules.Creature) []rules.Attack) Option {
	return text(name, about).suggesting(func(c *call, typed string) []Choice {
		creature := c.implied(anyone)
		if named := c.Options[owner]; named != "" {
			creature, _ = c.find(named)
		}
		if creature == nil || !may(c, store.Listing{Owner: creature.Owner}) || !c.view().Private().SeesDefenceOf(creature) {
			return nil
		}
		return suggestFrom(typed, names.Of(attacks(creature), rules.AttackName))
	})
}

// question reads the options that describe an attack. It does not check who controls the attacker.
func (c *call) question() (q view.Question, err error) {
	if q.Target, err = c.find(c.text("target")); err != nil {
		return q, err
	}
	o := combat.Order{
		ToHit: c.bonus("to-hit"), Damage: c.damage("damage"), ExtraHit: c.bonus("extra-hit"), ExtraDamage: c.damage("extra-damage"),
		Mode: rules.Mode(c.text("mode")), Times: c.number("times"), Crit: c.flag("crit"), Traits: c.traits(),
		Situation: rules.Situation{Flanked: c.flag("flanked"), Cover: coverBonus[c.text("cover")]},
	}
	if c.has("ranged") {
		o.Ranged = new(c.flag("ranged"))
	}
	typedOut := c.has("to-hit") && c.has("damage") && !c.has("with")
	if typedOut && !c.has("attacker") {
		if q.Attacker = c.implied(anyone); q.Attacker == q.Target {
			q.Attacker = nil
		}
	} else if q.Attacker, err = c.subject("attacker", anyone); err != nil {
		return q, refusal.Newf("%s With both `to-hit` and `damage`, no attacker is needed.", err)
	}
	q.Order = o
	return q, nil
}

// arm finishes a question with what comes from the attacker's sheet. It is apart from question so
// that rights can be checked before a refusal lists somebody else's attacks.
func (c *call) arm(q *view.Question) (err error) {
	if !c.has("to-hit") || !c.has("damage") || c.has("with") {
		if q.Order.With, err = c.chooseAttack(q.Attacker); err != nil {
			return err
		}
	}
	q.Order.Sneak, err = c.sneak(q.Attacker)
	return err
}

// chooseAttack returns the attack that "with" names, or else the last one used, or else the first.
func (c *call) chooseAttack(attacker *rules.Creature) (string, error) {
	if c.has("with") {
		a, err := attacker.FindAttack(c.text("with"))
		return a.Name, err
	}
	rolled := names.Of(attacker.Rolled(), rules.AttackName)
	if len(rolled) == 0 {
		return "", refusal.Newf("%s has no saved attack to roll. Save one with `/weapon add name:longsword`, or give both `to-hit` and `damage`.", attacker.Name)
	}
	if len(rolled) > 1 && attacker.ID != 0 {
		if last := c.tx.Habit(attacker.ID).LastUsed; slices.Contains(rolled, last) {
			return last, nil
		}
	}
	return rolled[0], nil
}

func (c *call) sneak(attacker *rules.Creature) (dice.Expr, error) {
	switch typed := names.Fold(c.text("sneak")); typed {
	case "", "no", "false", "0":
		return dice.Expr{}, nil
	case "yes", "true", "y":
		if attacker == nil || attacker.Sneak.IsZero() {
			return dice.Expr{}, refusal.Newf("There are no sneak attack dice on the sheet. Give them here, like `sneak:3d6`, or save them with `/character edit sneak:3d6`.")
		}
		return attacker.Sneak, nil
	default:
		return dice.Parse(typed)
	}
}

func attack(c *call) (view.Reply, error) {
	q, err := c.question()
	if err == nil && q.Attacker != nil {
		err = c.needControl(q.Attacker)
	}
	if err == nil {
		err = c.arm(&q)
	}
	if err != nil {
		return view.Reply{}, err
	}
	return c.strike(q, c.number("roll"), c.flag("secret"))
}

// strike rolls an attack that the caller is allowed to make. An attack in the open gives a hidden attacker away.
func (c *call) strike(q view.Question, typed int, secret bool) (view.Reply, error) {
	volley, err := combat.NewVolley(q.Order, q.Attacker, typed)
	if err != nil {
		return view.Reply{}, err
	}
	shown := view.Attack{Volley: volley, Attacker: q.Attacker, Target: q.Target, Again: c.tap.Action == view.AttackAgain}
	if secret = secret || q.Target.Hidden; q.Attacker != nil && !secret {
		q.Attacker.Hidden = false
	}
	if q.Order.With != "" {
		used, _ := q.Attacker.FindAttack(q.Order.With) // NewVolley has found it
		if shown.BothHands = used.NeedsBothHands(); len(q.Attacker.Rolled()) > 1 {
			c.tx.Habit(q.Attacker.ID).LastUsed = used.Name
		}
	}
	return c.resolve(shown, secret), nil
}

// resolve lands a volley, logs it and shows it.
func (c *call) resolve(a view.Attack, secret bool) view.Reply {
	a.Entry, a.Results, a.Fight = c.tx.NextNumber(), a.Volley.Resolve(c.rules(), a.Target, c.Dice), c.turnOf(a.Attacker)
	c.entry.Volley = a.Volley
	for i := range a.Results {
		res := &a.Results[i]
		c.entry.Events = append(c.entry.Events, campaign.Event{
			Kind: campaign.AttackEvent, Actor: a.Volley.Attacker, Target: a.Volley.Target, With: res.Aim.Strike.Name,
			Die: res.Die.Face, Total: res.Total, Opening: res.Aim.Opening, Outcome: res.Outcome,
		}.Wounded(&res.Wound))
	}
	return c.view().PrivateIf(secret).Attack(a)
}

// tappedEntry returns the log entry that a button refers to.
func (c *call) tappedEntry() (*campaign.Entry, error) {
	if e := c.tx.Entry(c.tap.Args[0]); e != nil && c.reader().Sees(e) {
		return e, nil
	}
	return nil, errStale
}

// parties returns an attack's attacker, which may be nil, and its target, as they are now.
func (c *call) parties(e *campaign.Entry) (attacker, target *rules.Creature, err error) {
	if e.Volley == nil {
		return nil, nil, errStale
	}
	target, err = c.creature(e.Volley.Target.ID)
	return c.tx.Creature(e.Volley.Attacker.ID), target, err
}

// attackAgain gives the same order again, with fresh dice.
func attackAgain(c *call) (view.Reply, error) {
	e, err := c.tappedEntry()
	if err != nil {
		return view.Reply{}, err
	}
	attacker, target, err := c.parties(e)
	switch {
	case err != nil:
	case attacker != nil:
		err = c.needControl(attacker)
	case e.Volley.Attacker.ID != 0 || e.Volley.Order.With != "":
		err = errGone
	case !c.gm && e.User != c.User:
		err = refusal.Newf("That was someone else's attack. Make your own with `/attack`.")
	}
	if err != nil {
		return view.Reply{}, err
	}
	return c.strike(view.Question{Order: e.Volley.Order, Attacker: attacker, Target: target}, 0, e.Secret)
}
