package rules

import (
	"cmp"
	"slices"

	"gambeson/internal/dice"
)

// Traits are what an attack is, for getting past resistance and DR.
type Traits struct {
	Magical    bool `json:"magical,omitzero"`
	Silvered   bool `json:"silvered,omitzero"`
	Adamantine bool `json:"adamantine,omitzero"`
	Ethereal   bool `json:"ethereal,omitzero"`
	// Lingering marks the damage of an effect that is on the creature already.
	Lingering bool `json:"-"`
}

// With returns the traits that either has.
func (t Traits) With(other Traits) Traits {
	return Traits{t.Magical || other.Magical, t.Silvered || other.Silvered, t.Adamantine || other.Adamantine,
		t.Ethereal || other.Ethereal, t.Lingering || other.Lingering}
}

// Strike is one attack as its sheet and its user describe it, before any effects and without its target.
type Strike struct {
	// Via is the feature that it is made as part of, if any.
	Name, Via string
	Weapon    WeaponName
	Way       AttackWay
	ToHit     dice.Expr
	Damage    DiceParts
	// HitSum and DamageSum are how the sheet gave the two modifiers, if it did, which WorkedHit and WorkedDamage say.
	HitSum, DamageSum       Sum
	WorkedHit, WorkedDamage bool
	// Mod is the modifier of the ability that a weapon is wielded with, and Mastery what its wielder gets of it, or
	// nil.
	Mod     int
	Mastery *Mastery
	// Afar is the same attack thrown or shot, for an off-hand attack or a part of a Multiattack that may be.
	Afar *Strike
	// KnockOut has a melee blow that would drop its target knock it out.
	KnockOut bool
	// Printed marks a stat block's damage, which holds nothing of a rage.
	Printed bool
	// Facts say what kind of attack it is. Melee and Ranged follow from Ranged.
	Facts  Facts
	Ranged bool
	Range  Range
	// Slot is the level of the spell that makes it, or 0.
	Slot      int
	CritRange int // the lowest critical face; 0 means 20
	// Bursts, Leaps and Phantom are as its AttackVerb says.
	Bursts         int
	Leaps, Phantom bool
	// Crit makes the attack critical unless it is avoided.
	Crit bool
	Mode Mode
	// Circumstances are the further reasons for advantage or disadvantage that its spell or feature gives.
	Circumstances Circumstances
	// Sneak is a sneak attack that was asked for. NoSneak keeps one from being added by itself.
	Sneak   dice.Expr
	NoSneak bool
	// Only is what it asks of its target, if anything. Book.Suit picks among Alternatives.
	Only         *Requirement
	Alternatives []Alternative
	// Charge is what it becomes at the end of a run, or nil.
	Charge *Variant
	// Riders follow a hit, and Reminder is what the table must judge then.
	Riders   []Step
	Reminder string
	Traits
	Situation

	base        string // as Attack's
	meleeWeapon bool   // a standard one
	is          Properties
}

// Thrown reports whether the strike throws a standard melee weapon.
func (s *Strike) Thrown() bool {
	return s.Ranged && s.meleeWeapon
}

// facts adds to the strike's own those that follow from its reach and its weapon.
func (s *Strike) facts() Facts {
	custom := s.Weapon == "" && s.Facts.Tags.Has(WeaponAttack)
	return s.Facts.With(s.Ranged, Ranged).With(!s.Ranged, Melee).
		With(s.Thrown(), ThrownWeapon).With(custom, CustomWeapon).
		With(s.Close(), Close)
}

// Saved returns the name of the saved attack that the strike is a way to use.
func (s *Strike) Saved() string { return cmp.Or(s.base, s.Name) }

func (s *Strike) occasion(facts Facts) Occasion {
	return Occasion{Facts: facts, Name: s.Name, Weapon: s.Weapon, base: s.base}
}

// WithDice returns the strike with other dice for its weapon's, and the same modifier.
func (s Strike) WithDice(parts DiceParts) Strike {
	if len(s.Damage) > 0 {
		parts[0].Flat += s.modifier()
		parts = append(parts, s.Damage[1:]...)
	}
	s.Damage = parts
	return s
}

// modifier returns what is added to the weapon's own dice. The strike must deal damage.
func (s *Strike) modifier() int {
	if s.WorkedDamage {
		return s.DamageSum.Total
	}
	return s.Damage[0].Dice.Modifier()
}

// InOffHand returns the strike as the second of two weapons makes it, with no bonus to the damage from its ability.
func (b *Book) InOffHand(c *Creature, a *Armed) Strike {
	r, way := b.read(c), a.Attack
	way.offHand = true
	s := r.strike(&way)
	if thrown := FindThrown(b.Arsenal(c), a.Base); thrown != nil && a.way != ThrownWay {
		s.Afar = new(b.InOffHand(c, thrown))
	}
	return s
}

// AttackRoll is a strike set against a target as both creatures stand, with every modifier that is in force.
type AttackRoll struct {
	Strike        *Strike
	Defence       Defence
	Circumstances Circumstances
	// Boosts are what effects add to the strike's ToHit, and Opening what the target's stagger adds.
	Boosts  DiceParts
	Opening int
	// Exposed is the target's condition that makes any hit critical, if it has one.
	Exposed string
	// Futile names what makes it miss whatever is rolled, if anything.
	Futile string
	// Hardened names what makes a critical hit on the target an ordinary one, if anything.
	Hardened string
	// CritRange is the lowest critical face, and Keen what lowered it, if anything.
	CritRange int
	Keen      string
	// Sneak is the sneak attack, asked for or not. It is among Parts or Boosts already.
	Sneak dice.Expr
	// Parts are what is rolled on anything but an avoided attack, and Damage is those set against the target.
	Parts  DiceParts
	Damage Damage
	// Shapers names what changed the damage in other ways: halved it, or had its low dice rolled again.
	Shapers []string
	// SpentOnRoll and SpentOnHit list the limited modifiers that the attack uses up.
	SpentOnRoll, SpentOnHit []Spend
	// Mastery is the one that works on this attack, or nil.
	Mastery *Mastery
	// Occasion is the attack as the attacker sees it.
	Occasion Occasion

	book                *Book
	attacker, target    *Creature
	situation           Situation
	traits              Traits
	sneakName           string
	reroll              int // the highest face of the weapon's dice that is rolled again
	sneakWounds, capped bool
	unresisted          bool // the weapon's own type of damage
	blunted             int  // what comes off that type, before resistance
	// leastFace is the lowest that a damage die counts as, and replaced the target's effect that adds no damage.
	leastFace int
	replaced  string
}

// Aim sets a strike against a target, reusing a's memory. attacker may be nil. spent lists the
// limited modifiers of either creature that have had their use.
func (b *Book) Aim(a *AttackRoll, s *Strike, attacker, target *Creature, spent []Spend) {
	if s.Phantom {
		attacker = nil
	}
	a.Strike, a.book, a.attacker, a.target, a.situation, a.traits = s, b, attacker, target, s.Situation, s.Traits
	a.Circumstances, a.Boosts, a.Parts = a.Circumstances[:0], a.Boosts[:0], append(a.Parts[:0], s.Damage...)
	a.Shapers, a.SpentOnRoll, a.SpentOnHit = a.Shapers[:0], a.SpentOnRoll[:0], a.SpentOnHit[:0]
	a.Opening, a.Exposed, a.capped, a.Damage.Halvings, a.Damage.Reduction = 0, "", false, 0, 0
	a.CritRange, a.Keen, a.reroll = cmp.Or(s.CritRange, 20), "", 0
	a.Damage.Least, a.unresisted, a.blunted, a.leastFace, a.replaced = 0, false, 0, 0, ""
	a.Sneak, a.sneakName, a.sneakWounds = s.Sneak, "Sneak attack", true
	a.Occasion = s.occasion(s.facts().With(s.Flanked, AllyNear))
	a.Occasion.Other, a.Occasion.Via, a.Occasion.Slot, a.Occasion.Spent = target, s.Via, s.Slot, spent

	defender := b.read(target)
	var striker reading
	if attacker != nil {
		striker = b.read(attacker)
	}
	a.weigh(&striker, &defender)
	a.master(&striker)
	a.arm(&striker, &defender)
	if adjust := b.ruleset.aim; adjust != nil {
		adjust(defender, a)
	}
	if a.sneakWounds && !a.Sneak.IsZero() && len(a.Parts) > 0 {
		a.Parts = append(a.Parts, DicePart{Name: a.sneakName, Dice: a.Sneak, Type: a.Parts[0].Type, Joined: true})
	}
	a.Occasion.Facts = a.Occasion.With(!a.Sneak.IsZero(), Sneaking)
	a.meet(&defender)
}

// AsTarget returns the attack as its target sees it.
func (a *AttackRoll) AsTarget() Occasion {
	o := a.Occasion
	o.Other = a.attacker
	return o
}

// weigh gathers what bears on the d20.
func (a *AttackRoll) weigh(attacker, target *reading) {
	whose := "target"
	take := func(m inForce) {
		a.Boosts = m.Add.Append(a.Boosts, m.name, &m.values)
		if m.Mode != "" {
			a.Circumstances = append(a.Circumstances, Circumstance{m.Mode, m.name, m.condition, whose})
		}
		if m.Once != "" {
			spend := m.spend()
			if whose == "target" && m.If.Tags.Has(BySource) {
				spend.From = a.attacker.ID
			}
			a.SpentOnRoll = append(a.SpentOnRoll, spend)
		}
	}
	own, theirs := a.Occasion, a.AsTarget()
	own.Facts = own.With(a.Strike.WorkedHit, WorkedOut)
	if len(a.Parts) > 0 && attacker.rolls&ToAttack != 0 {
		own.Facts = own.Dealing(TypeSet(a.Parts[0].Type))
	}
	theirs.Facts = theirs.With(a.Strike.TargetUnseen, Obscured)
	target.modifiers(ToAttacked, &theirs, take)
	whose = "attacker"
	attacker.modifiers(ToAttack, &own, take)
	a.Circumstances = append(a.Circumstances.With(a.Strike.Mode, ""), a.Strike.Circumstances...)
	if a.attacker != nil && own.Tags.Has(HeavyWeapon) {
		if why := a.book.General.unwieldy(a.attacker, a.Strike); why != "" {
			a.Circumstances = a.Circumstances.With(Disadvantage, why)
		}
	}
	a.Futile = a.futility(attacker, target, &theirs)
	a.weighPosition(attacker)
	if a.Strike.Phantom && target.quality(SeesInvisible, &Occasion{}) == "" {
		a.Circumstances = a.Circumstances.With(Advantage, unseenAttacker)
	}
	if len(a.Circumstances) > 0 {
		a.unveil(attacker, target)
	}
	if target.quality(HalfCovered, &theirs) != "" || attacker.quality(FacesCover, &own) != "" {
		a.TakeCover()
	}
	a.forgoAdvantage(attacker, &own)
	if a.situation.Cover > 0 && attacker.quality(IgnoresCover, &own) != "" ||
		a.situation.Cover == HalfCover && attacker.quality(IgnoresHalfCover, &own) != "" {
		a.situation.Cover = 0
	}
	if len(a.Circumstances) > 0 && target.quality(Elusive, &theirs) != "" {
		a.Circumstances = slices.DeleteFunc(a.Circumstances, func(c Circumstance) bool { return c.Mode == Advantage })
	}
	mode := a.Circumstances.Mode()
	a.Occasion.Facts = a.Occasion.With(mode == Advantage, WithAdvantage).With(mode == Disadvantage, WithDisadvantage)
	a.weighCritical(attacker, target, &own, &theirs)
}

// weighCritical gathers what makes a hit critical, or keeps it from that.
func (a *AttackRoll) weighCritical(attacker, target *reading, own, theirs *Occasion) {
	a.Hardened = target.quality(NoCriticals, theirs)
	if a.Strike.Close() {
		a.Exposed = target.quality(Exposed, theirs)
	}
	if a.Exposed == "" && attacker.quality(Assassinates, own) != "" && target.c != nil && target.c.Has(Surprised) {
		a.Exposed = string(Surprised)
	}
	widened := 20
	attacker.modifiers(ToCritRange, own, func(m inForce) {
		widened = max(2, widened-m.Add.Number(&m.values))
		if widened < a.CritRange {
			a.CritRange, a.Keen = widened, m.name
		}
	})
}

// arm gathers what bears on the damage. An attack that deals none gets none added.
func (a *AttackRoll) arm(attacker, target *reading) {
	a.Occasion.Facts = a.Occasion.Dealing(a.Parts.Types())
	if len(a.Parts) == 0 || attacker.rolls&(ToDamage|ToSneak|ToCritical|toBeing) == 0 && target.rolls&ToDamaged == 0 {
		return
	}
	own, theirs := a.Occasion, a.AsTarget()
	own.Facts = own.With(a.Strike.WorkedDamage, WorkedOut).With(a.Strike.Printed, Printed)
	var mayDeal DamageTypes
	attacker.modifiers(ToDamage, &own, func(m inForce) {
		added, among := len(a.Parts), m.MayDeal.chosen(&m.values.Scale)
		a.addDamage(m)
		if added == len(a.Parts) {
			mayDeal |= among
		} else if among != 0 {
			a.Parts[added].Type = a.hardest(a.Parts[added].Type, among, target, &theirs)
		}
	})
	target.modifiers(ToDamaged, &theirs, a.addDamage)
	attacker.modifiers(ToSneak, &own, a.addSneak)
	attacker.modifiers(ToCritical, &own, a.addCriticalDice)
	if own.Tags.Has(WeaponAttack) && attacker.quality(MagicWeapons, &own) != "" {
		a.traits.Magical = true
	}
	a.unresisted = attacker.quality(IgnoresResistance, &own) != ""
	if mayDeal != 0 {
		a.retype(mayDeal, target, &theirs)
	}
	if fullest := attacker.quality(HarmsFully, &own); fullest != "" {
		a.Parts, a.Shapers = a.Parts.Highest(), append(a.Shapers, fullest)
	}
}

func (a *AttackRoll) addDamage(m inForce) {
	a.Parts.turn(m.Turns, m.Into.chosen(&m.values.Scale))
	if m.name == a.replaced {
		return
	}
	a.leastFace, a.replaced = max(a.leastFace, m.LeastFace), cmp.Or(m.Replaces, a.replaced)
	a.Parts, a.Damage.Least = join(a.Parts, &m), max(a.Damage.Least, m.Least.Number(&m.values))
	if m.Reroll > 0 {
		a.Parts[0].Dice = a.Parts[0].Dice.RerollOnce(m.Reroll)
		a.reroll = max(a.reroll, m.Reroll)
	}
	if m.Percent != nil {
		a.Damage.Halvings++
	}
	if m.Reroll > 0 || m.LeastFace > 0 || m.Percent != nil {
		a.Shapers = append(a.Shapers, m.name)
	}
	if m.Once != "" {
		a.SpentOnHit = append(a.SpentOnHit, m.spend())
	}
}

// addSneak counts a sneak attack that was asked for as the turn's one, too.
func (a *AttackRoll) addSneak(m inForce) {
	if a.Strike.NoSneak {
		return
	}
	if a.Sneak.IsZero() {
		a.Sneak, a.sneakName = m.sneakDice(), m.name
	}
	if m.Once != "" {
		a.SpentOnHit = append(a.SpentOnHit, m.spend())
	}
}

// sneakDice prefers those written on the sheet.
func (m *inForce) sneakDice() dice.Expr {
	if own := m.values.Of.Sneak; !own.IsZero() {
		return own
	}
	var room [1]DicePart
	return m.Add.Append(room[:0], "", &m.values)[0].Expr()
}

// Sneak returns a creature's sneak attack dice, and the feature that gives them if the sheet has one.
func (b *Book) Sneak(c *Creature) (rolled dice.Expr, feature string) {
	r := b.read(c)
	rolled = c.Sneak
	r.sources(scope{rolls: ToSneak}, func(s Source) {
		for i := range s.Lasting.Modifiers {
			if m := &s.Lasting.Modifiers[i]; m.To&ToSneak != 0 {
				rolled, feature = (&inForce{Modifier: m, values: Values{Scale: *s.Scale, Of: c}}).sneakDice(), s.Name
			}
		}
	})
	return rolled, feature
}

// addCriticalDice takes a bare number as that many of the weapon's own dice.
func (a *AttackRoll) addCriticalDice(m inForce) {
	first := len(a.Parts)
	a.Parts = join(a.Parts, &m)
	for i := first; i < len(a.Parts); i++ {
		part := &a.Parts[i]
		if sides := a.Parts[0].Dice.FirstDie(); part.Dice.IsZero() {
			count := min(part.Flat, maxRepeats)
			if sides == 0 {
				count = 0
			}
			part.Dice, part.Flat = dice.Pool(1, max(1, sides)).Times(count), 0
			if a.reroll > 0 {
				part.Dice = part.Dice.RerollOnce(a.reroll)
			}
		}
		part.CriticalOnly = true
	}
}

func (a *AttackRoll) meet(target *reading) {
	o := a.AsTarget()
	target.defend(&a.Defence, a.situation, &o)
	a.raiseFaces()
	a.Damage.set(target, a.Parts, a.traits, &o, &a.Defence)
	if a.unresisted && len(a.Damage.Types) > 0 {
		a.Damage.Types[0].Resistant = false
	}
	if a.blunted > 0 {
		a.Damage.Types[0].Soaked = a.blunted
	}
	if a.Mastery != nil && a.Mastery.Grazes && len(a.Parts) > 0 && a.Futile == "" {
		a.Damage.Graze = max(0, a.Strike.Mod)
	}
}

// Revise reads the target again, with its layers raised by guard, after a reaction has changed it or the Parts.
func (a *AttackRoll) Revise(guard int) {
	a.situation.Reaction += guard
	target := a.book.read(a.target)
	a.meet(&target)
}

// Style returns how a part's dice are rolled after a contact, and whether they are rolled at all.
func (a *AttackRoll) Style(part *DicePart, c Contact) (style dice.Critical, rolled bool) {
	if c.Critical && !part.CriticalOnly && (part.Name == "" || part.Dice.Mean() >= 0) { // a penalty is not doubled
		return a.book.critical, true
	}
	return dice.Normal, c.Critical || !part.CriticalOnly
}

// Contact is how a roll met a defence. It is comparable, and is all that damage depends on.
type Contact struct {
	Critical bool
	// Caught marks the layers that caught the roll. If the first did, no other did.
	Caught [MaxLayers]bool
	capped bool
	margin int // the most hit point damage, if capped
}

// Miss is the contact of an attack that is avoided.
var Miss = Contact{Caught: [MaxLayers]bool{true}}

// Avoided reports whether the attack missed altogether.
func (c Contact) Avoided() bool { return c.Caught[0] }

// Contact is an attack's first step: which layers catch this d20 face and this total.
func (a *AttackRoll) Contact(face, total int) Contact {
	layers := a.Defence.Layers()
	var c Contact
	switch {
	case face == 1 || a.Futile != "" || face < a.CritRange && total < layers[0].Below.Total:
		return Miss
	case a.Hardened != "":
	case face >= a.CritRange || a.Strike.Crit || a.Exposed != "":
		c.Critical = true
		last := len(layers) - 1
		c.Caught[last] = a.book.criticalDR > 0 && layers[last].Kind == ArmourLayer
		return c
	}
	for i := 1; i < len(layers); i++ {
		c.Caught[i] = layers[i].Always || total < layers[i].Below.Total
	}
	if margin := total - layers[len(layers)-1].Below.Total; a.capped && margin >= 0 {
		c.capped, c.margin = true, margin
	}
	return c
}

// Standing returns a strike's bonus to hit and damage with all that the attacker brings to any attack, as a sheet shows
// them.
func (b *Book) Standing(c *Creature, s *Strike) (toHit dice.Expr, damage dice.Damage) {
	r := b.read(c)
	toHit, parts := s.ToHit, slices.Clone(s.Damage)
	facts := s.facts()
	o := s.occasion(facts.With(s.WorkedHit, WorkedOut))
	r.modifiers(ToAttack, &o, func(m inForce) {
		if n := m.Add.Number(&m.values); n != 0 && m.Once == "" {
			toHit = toHit.Merge(dice.Flat(n))
		}
	})
	o.Facts = facts.With(s.WorkedDamage, WorkedOut).With(s.Printed, Printed)
	r.modifiers(ToDamage, &o, func(m inForce) {
		if m.Once == "" && len(parts) > 0 {
			parts = join(parts, &m)
		}
	})
	return toHit, parts.Damage()
}

// AttacksPerAction returns how many attacks the creature makes when it takes the Attack action.
func (b *Book) AttacksPerAction(c *Creature) int { return b.AttacksWith(c, nil) }

// AttacksOf is AttacksPerAction for an action that is all of one attack. With nil, that may be any.
func (b *Book) AttacksOf(c *Creature, a *Armed) int {
	if a == nil || len(a.Strikes) == 0 {
		return b.AttacksWith(c, nil)
	}
	return b.AttacksWith(c, &a.Strikes[0])
}

// AttacksWith is AttacksPerAction for an action that opens with a strike. With nil, that may be any.
func (b *Book) AttacksWith(c *Creature, s *Strike) int {
	r, least, more := b.read(c), 1, 0
	if r.quality(OneAttackOnly, &Occasion{}) != "" {
		return 1
	}
	var o Occasion
	if s != nil {
		o = s.occasion(s.facts())
	}
	r.modifiers(ToAttacks, &o, func(m inForce) {
		least = max(least, m.Least.Number(&m.values))
		more += m.Add.Number(&m.values)
	})
	if s != nil && s.is&loading != 0 && r.quality(IgnoresLoading, &o) == "" {
		least = 1
	}
	return min(max(1, least+more), MaxSwings)
}
