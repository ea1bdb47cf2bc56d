package rules

import (
	"cmp"
	"slices"
)

// reading is a creature as a book reads it at one moment. It is stale once the creature's effects change.
type reading struct {
	*Book
	c    *Creature
	kit  *Kit
	held conditionBits
	// calmed are the conditions that it has, but that do nothing to it.
	calmed conditionBits
	scope
}

func (b *Book) read(c *Creature) reading {
	kit := b.Kit(c)
	r := reading{Book: b, c: c, kit: kit, scope: kit.scope}
	if len(c.Effects) > 0 || c.Prone {
		r.addEffects()
	}
	return r
}

// addEffects adds up the links of the creature's effects. Only a creature that is calmed needs more.
func (r *reading) addEffects() {
	for i := range r.c.Effects {
		link := r.link(&r.c.Effects[i])
		r.held |= link.brings
		r.scope = r.scope.and(link.withConditions)
	}
	if r.c.Prone {
		r.held |= r.prone
		r.scope = r.scope.and(r.scopeOf(r.prone))
	}
	if r.held != 0 && r.suppresses {
		r.calm()
	}
}

// mayHave is false if nothing on the creature gives a quality, on any occasion.
func (b *Book) mayHave(c *Creature, q Quality) bool {
	has := b.Kit(c).scope.has
	for i := range c.Effects {
		has = has.And(b.link(&c.Effects[i]).withConditions.has)
	}
	if c.Prone {
		has = has.And(b.scopeOf(b.prone).has)
	}
	return has.Has(q)
}

// calm sets aside the conditions that do nothing to the creature as it now is, and those that came with them.
func (r *reading) calm() {
	var calmed conditionBits
	r.modifiers(toBeing, &Occasion{}, func(m inForce) { calmed |= r.bitsOf(m.Suppresses) })
	r.calmed = calmed
	r.held &= r.prone
	for i := range r.c.Effects {
		if e := &r.c.Effects[i]; !r.suspends(e) {
			r.held |= r.link(e).brings
		}
	}
	r.held &^= calmed
}

// suspends reports whether an effect does nothing meanwhile, since a condition that it brings is suppressed, or all
// magic is, or the magic that holds a creature fast.
func (r *reading) suspends(e *Effect) bool {
	if !r.suppresses {
		return false
	}
	link := r.link(e)
	if e.Magic && r.has.Has(Unslowed) && link.brings&(r.bit("paralysed")|r.bit("restrained")|r.bit(Grappled)) != 0 {
		return true
	}
	return link.brings&r.calmed != 0 || e.Magic && r.has.Has(Antimagic) && !link.scope.has.Has(Antimagic)
}

// rareTags are found out only for a creature that has a modifier which asks about one.
var rareTags = SetOf(Swimmer, Bonded)

// facts returns all that is so on an occasion, the creature's own state included.
func (r *reading) facts(o *Occasion) truths {
	facts := truths{glossary: r.Glossary, own: r.held, bearer: r.c, diagonals: r.diagonals}
	facts.Facts = o.facing(o.Other).With(r.c.Bloodied(), Bloodied).With(r.c.HP == 0, Down).
		With(r.c.Seat.At != nil, Mapped).With(r.has.Has(Mute), Silenced)
	facts.Tags = facts.Tags.And(r.kit.gearTags)
	if r.asks.Meets(rareTags) {
		facts.Facts = facts.With(r.c.Swim > 0 || r.has.Has(Swims), Swimmer).With(r.isBonded(o), Bonded)
	}
	if o.Other != nil {
		facts.theirs = r.heldBy(&o.Other.State)
	}
	if o.Other != nil && r.asks.Has(TrueSighted) {
		facts.Facts = facts.With(r.Quality(o.Other, TrueSight, Occasion{place: r.c}) != "", TrueSighted)
	}
	if r.held != 0 && o.Other != nil && r.held&r.bit(Blinded) != 0 && r.Blindsees(r.c, o.Other) {
		facts.own &^= r.bit(Blinded)
	}
	if facts.theirs != 0 {
		r.perceive(&facts, o.Other)
	}
	if r.held != 0 && o.Other != nil && r.held&r.bit(Grappled) != 0 { // one that was put on by name could be anyone's
		facts.Facts = facts.With(r.c.hasFrom(Grappled, o.Other.ID) || r.c.hasFrom(Grappled, 0), ByGrappler)
	}
	if r.held&r.incapacitating != 0 {
		facts.own |= r.incapacitated
	}
	return facts
}

// Source is a trait, an effect or a condition that is in force on a creature.
type Source struct {
	Name    string
	Lasting *Lasting
	Scale   *Scale
	// Known is set for a trait, and Effect for an effect. Effect is stale once the creature's effects change.
	Known  *Known
	Effect *Effect
}

// condition returns the condition that the source is, or "".
func (s *Source) condition() Condition {
	if s.Known != nil || s.Effect != nil {
		return ""
	}
	return Condition(s.Name)
}

// applies reports whether a test of the source's holds, given all the facts but whom the source came from.
func (s *Source) applies(t *Test, facts truths, o *Occasion) bool {
	if !t.AsksFacts() {
		return t.fits(o, s.Scale)
	}
	facts.Facts = facts.With(s.Effect.isFrom(o.Other), BySource)
	return t.holds(&facts, o, s.Scale)
}

// yields reports whether a twin of the source's effect counts in its place: the most potent, and then the first, of
// those for which a test holds. So two rangers' marks each serve their own, and two Blesses are one.
func (r *reading) yields(s *Source, t *Test, facts truths, o *Occasion) bool {
	if s.Effect == nil {
		return false
	}
	earlier := true
	for i := range r.c.Effects {
		twin := &r.c.Effects[i]
		if twin == s.Effect {
			earlier = false
		} else if twin.isTwin(s.Effect) && (&Source{Effect: twin, Scale: &twin.Scale}).applies(t, facts, o) {
			if lead := twin.comparePotency(s.Effect); lead > 0 || lead == 0 && earlier {
				return true
			}
		}
	}
	return false
}

// sources visits what is in force and bears on any of want.
func (r *reading) sources(want scope, visit func(Source)) {
	bears := func(on scope) bool { return on.rolls&want.rolls != 0 || on.moments&want.moments != 0 }
	if bears(r.kit.scope) {
		for _, k := range r.kit.traits {
			if bears(k.scope) && (k.Item == nil || !r.has.Has(Antimagic)) {
				visit(Source{Name: k.Name, Lasting: &k.Lasting, Scale: &k.Scale, Known: k})
			}
		}
	}
	for i := range r.c.Effects {
		e := &r.c.Effects[i]
		if link := r.link(e); bears(link.scope) && !r.suspends(e) {
			visit(Source{Name: e.Name, Lasting: link.lasting, Scale: &e.Scale, Effect: e})
		}
	}
	for set := r.held; set != 0; set &= set - 1 {
		if condition := &r.conditions[set.first()]; bears(condition.scope) {
			visit(Source{Name: condition.Name, Lasting: &condition.Lasting, Scale: r.conditionScale(condition.Feature)})
		}
	}
}

// conditionScale gives exhaustion its own level, and a condition that follows a class the level in that class.
func (r *reading) conditionScale(condition *Feature) *Scale {
	if condition.Name == string(Exhaustion) {
		return &levelScales[r.c.Exhaustion()]
	}
	return &levelScales[r.c.levelIn(condition.Class)]
}

var levelScales = func() (scales [MaxLevel + 1]Scale) {
	for level := range scales {
		scales[level].Level = level
	}
	return scales
}()

// inForce is a modifier that applies, with where it comes from.
type inForce struct {
	*Modifier
	name string
	// condition is set if it is a condition's own.
	condition Condition
	values    Values
}

func (m *inForce) spend() Spend { return Spend{Holder: m.values.Of.ID, Name: m.name, Once: m.Once} }

// Uses reports whether a spend uses an effect up.
func (s Spend) Uses(e *Effect) bool {
	return s.Once == OnceOnly && e.Name == s.Name && !e.Again && (s.From == 0 || s.From == e.Source)
}

// modifiers visits each modifier to any of these rolls that applies on an occasion.
func (r *reading) modifiers(to Rolls, o *Occasion, visit func(inForce)) {
	if r.rolls&to != 0 { // apart from the rest, so that the usual case is inlined
		r.eachModifier(to, o, visit)
	}
}

func (r *reading) eachModifier(to Rolls, o *Occasion, visit func(inForce)) {
	var facts truths // found only if a modifier asks
	r.sources(scope{rolls: to}, func(s Source) {
		for i := range s.Lasting.Modifiers {
			m := &s.Lasting.Modifiers[i]
			if m.rolls()&to == 0 {
				continue
			}
			if m.SpellsOf != "" && !r.isSpellOf(m.SpellsOf, cmp.Or(o.Via, o.Name)) {
				continue
			}
			if facts.glossary == nil && m.AsksFacts() {
				facts = r.facts(o)
			}
			if !s.applies(&m.Test, facts, o) || r.spent(o, s.Name, m.Once) {
				continue
			}
			if to == toResponse || !r.yields(&s, &m.Test, facts, o) { // twins may resist different types
				visit(inForce{m, s.Name, s.condition(), Values{Scale: *s.Scale, Of: r.c, Slot: o.Slot}})
			}
		}
	})
}

func (r *reading) spent(o *Occasion, name string, once Once) bool {
	if once == OnceACasting && o.Tags.Has(Repeated) {
		return true
	}
	return slices.ContainsFunc(o.Spent, func(s Spend) bool {
		return s.Holder == r.c.ID && s.Name == name && (s.Once == OnceOnly || s.Once == once)
	})
}

// quality returns the name of what gives the creature a quality, or "".
func (r *reading) quality(q Quality, o *Occasion) string {
	if !r.has.Has(q) {
		return ""
	}
	return r.findQuality(q, o)
}

func (r *reading) findQuality(q Quality, o *Occasion) (from string) {
	r.modifiers(toBeing, o, func(m inForce) {
		if m.Has.Has(q) && from == "" {
			from = m.name
		}
	})
	return from
}

// Quality returns the name of the trait, effect or condition that gives a creature a quality on an occasion, or "".
func (b *Book) Quality(c *Creature, q Quality, o Occasion) string {
	if !b.mayHave(c, q) {
		return ""
	}
	r := b.read(c)
	return r.quality(q, &o)
}

// Incapacitated returns what keeps the creature from acting, or "".
func (b *Book) Incapacitated(c *Creature) string { return b.Quality(c, CannotAct, Occasion{}) }

// Idle returns what keeps the creature from taking an action, whether or not it is incapacitated; or "".
func (b *Book) Idle(c *Creature) string {
	return cmp.Or(b.Incapacitated(c), b.Quality(c, NoActions, Occasion{}))
}

// Immunities returns the conditions that a creature cannot get on an occasion.
func (b *Book) Immunities(c *Creature, o Occasion) Conditions {
	r, immune := b.read(c), c.ConditionImmune
	r.modifiers(toBeing, &o, func(m inForce) { immune = immune.With(m.Prevents) })
	return immune
}

// Blocker returns what keeps a spell from touching a creature, or "".
func (b *Book) Blocker(c *Creature, spell string) (name string) {
	r := b.read(c)
	r.modifiers(toBeing, &Occasion{}, func(m inForce) {
		if m.Blocks == nil {
			return
		}
		entry := b.Feature(spell)
		if slices.Contains(m.Blocks, spell) || entry != nil && slices.Contains(m.Blocks, string(entry.School)) {
			name = m.name
		}
	})
	return name
}

// SpellProof returns what keeps every spell of a level from touching a creature against its will, or "".
func (b *Book) SpellProof(c *Creature, level int) (name string) {
	r := b.read(c)
	r.modifiers(toBeing, &Occasion{}, func(m inForce) {
		if m.BlocksUpTo > 0 && level <= m.BlocksUpTo {
			name = m.name
		}
	})
	return name
}

// Holds reports whether a test holds for a creature on an occasion.
func (b *Book) Holds(t *Test, c *Creature, o Occasion, level int) bool {
	if !t.AsksFacts() {
		return t.fits(&o, &Scale{Level: level})
	}
	r := b.read(c)
	facts := r.factsFor(t, &o)
	return t.holds(&facts, &o, &Scale{Level: level})
}

// Answers returns the moments at which the creature may have a trigger or a reaction.
func (b *Book) Answers(c *Creature) Moments {
	kit := b.Kit(c)
	moments := kit.Offered | kit.scope.moments
	for i := range c.Effects {
		moments |= b.link(&c.Effects[i]).withConditions.moments
	}
	return moments
}

// DueTrigger is a trigger whose moment has come.
type DueTrigger struct {
	*Trigger
	Name  string
	Scale Scale
	// Known is set for a trait's trigger. Otherwise Effect is a copy of the effect that it belongs to, if any.
	Known  *Known
	Effect Effect
}

// PromptsSpent reports whether it would only offer its bearer a trait that has no use left.
func (d *DueTrigger) PromptsSpent(c *Creature) bool {
	return d.Known != nil && d.Known.Most > 0 && len(d.Do) == 1 && d.Do[0].Prompt && d.Known.Left(c) == 0
}

// Triggers appends the creature's triggers that answer a moment.
func (b *Book) Triggers(due []DueTrigger, c *Creature, when Moments, o *Occasion) []DueTrigger {
	r := b.read(c)
	if r.moments&when == 0 {
		return due
	}
	facts := r.facts(o)
	r.sources(scope{moments: when}, func(s Source) {
		for i := range s.Lasting.Triggers {
			t := &s.Lasting.Triggers[i]
			if t.When&when == 0 || !s.applies(&t.Test, facts, o) || r.spent(o, s.Name, t.Once) {
				continue
			}
			if !t.Delayed() && when&(SourceTurnStart|SourceTurnEnd) == 0 && r.yields(&s, &t.Test, facts, o) ||
				c.Seat.At != nil && t.promptsZone(s.Known) {
				continue
			}
			due = append(due, DueTrigger{Trigger: t, Name: s.Name, Scale: *s.Scale, Known: s.Known})
			if s.Effect != nil {
				due[len(due)-1].Effect = *s.Effect
			}
		}
	})
	return due
}

// Asks reports whether any modifier on the creature depends on a tag, which may be costly to find out.
func (b *Book) Asks(c *Creature, tag Tag) bool { return b.read(c).asks.Has(tag) }

// magicPlus returns what the plus of a weapon, an armour or a shield is worth to the creature now.
func (r *reading) magicPlus(plus int) int {
	if r.has.Has(Antimagic) {
		return 0
	}
	return plus
}
