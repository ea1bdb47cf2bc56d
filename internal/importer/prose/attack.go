package prose

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var (
	attackLabel = compile("melee/ranged * attack roll? :/.? +/-? #|melee/ranged ** :? +/- # to hit|" +
		"melee/ranged * . +/- # to hit")
	bareBonus = compile("+/- # to hit")
	hitLabel  = compile("hit :|on hit")
	dealing   = compile("target/it? take/deal")
)

// Attack reads a paragraph that makes an attack roll, and reports whether it is one.
func (t *Text) Attack() (a rules.Attack, ok bool) {
	roll, ok := t.attackRoll()
	if !ok {
		return a, false
	}
	rest := t.all[roll.length:]
	head, hit := splitAtHit(rest)
	label := roll.tokens
	melee, ranged := label.has("melee"), label.has("ranged") ||
		label.has("melee") && head.has("range") && head.has("reach")
	a.ToHit = dice.Flat(roll.number)
	if label.has("-") {
		a.ToHit = dice.Flat(-roll.number)
	}
	a.Ranged, a.Magical = !melee && (ranged || head.has("range")), label.has("spell", "magic", "magical")
	a.Range = rangeIn(head, a.Ranged)

	r := reader{Text: t, onTarget: true}
	if at := head.index("advantage", "disadvantage"); at >= 0 && head[at].aside &&
		advantageIn(head) == (rules.Facts{}) {
		r.remind(always, head[max(0, at-1):].upToPause())
	}
	a.Only = requirementIn(head)
	if later := r.readHit(&a, hit); !t.holdInstead(&a, later) {
		r.readAll(later)
	}
	t.readOtherBonus(&a, head)
	r.takeLateDamage(&a)
	r.shareHitDamage(&a)
	a.Riders, a.Reminder = r.riders()
	if melee && ranged && !slices.ContainsFunc(a.Variants, func(v rules.Variant) bool { return v.Ranged }) {
		a.Variants = append(a.Variants, rules.Variant{Label: rules.Thrown, Damage: a.Damage, Ranged: true})
	}
	t.offerOtherType(&a)
	if r.charge != nil {
		r.charge.addTo(&a, "charge")
	}
	if r.hold != nil {
		a.Variants = append(a.Variants, grappleInstead(a.Damage, r.hold))
	}
	t.reword(&a)
	return a, true
}

// offerOtherType makes a variant of "lightning or thunder damage".
func (t *Text) offerOtherType(a *rules.Attack) {
	for _, f := range t.figures {
		at := slices.IndexFunc(a.Damage, func(p dice.Part) bool { return p.Type == f.kind && p.Dice.Equal(f.dice) })
		if f.otherKind != dice.Untyped && at >= 0 && a.Variants == nil {
			v := rules.Variant{Label: string(f.otherKind), Damage: slices.Clone(a.Damage), Ranged: a.Ranged}
			v.Damage[at].Type = f.otherKind
			a.Variants, a.Reminder = append(a.Variants, v), cmp.Or(a.Reminder, "It may deal "+v.Label+" instead.")
		}
	}
}

// grappleInstead makes the variant that gives up its damage, or the type of it that is named, for a hold.
func grappleInstead(damage dice.Damage, words tokens) rules.Variant {
	escape, forgone := words[len(words)-1].figure, damageTypesIn(words)
	escape.used = true
	v := rules.Variant{Label: "grapple"}
	v.Riders = []rules.Step{{Verb: &rules.EffectVerb{Condition: grappled.Set(), Ends: rules.EndsWithSource,
		Escape: rules.Number(escape.dc)}}}
	for _, part := range damage {
		if forgone != 0 && rules.TypeSet(part.Type)&forgone == 0 {
			v.Damage = append(v.Damage, part)
		}
	}
	return v
}

// attackRoll finds the label and the bonus. A bare bonus deep in prose is a spellcaster's.
func (t *Text) attackRoll() (match, bool) {
	if !t.all.has("attack", "hit") {
		return match{}, false
	}
	m, ok := attackLabel.find(t.all)
	if ok && (m.tokens.has("+", "-") || m.tokens.has(":")) && !t.qualifies(m) {
		return m, true
	}
	m, ok = bareBonus.find(t.all)
	return m, ok && !t.qualifies(m) && (m.start() < 4 || hitLabel.in(t.all[m.length:]))
}

// qualifies reports whether a bonus is followed by what it is for, as in "+5 to hit with spell attacks".
func (t *Text) qualifies(bonus match) bool {
	next := t.all.at(bonus.length)
	return next.is("with", "bonus") && !next.pause
}

// splitAtHit parts the reach from what follows "Hit:" or, in a block that has lost that word, from the first amount.
func splitAtHit(s tokens) (head, hit tokens) {
	amount := s.index(amountWord)
	if m, ok := hitLabel.find(s); ok && (amount < 0 || m.length <= amount || s[amount].aside || m.tokens.has(":")) {
		return s[:m.start()], s[m.length:]
	}
	head = s.upTo(fullStop, amountWord, saveWord)
	hit = s[len(head):]
	if hit.at(0).is(fullStop) {
		hit = hit[1:]
	}
	if hit.at(0).is("hit") {
		hit = hit[1:]
	}
	return head, hit
}

const maxVariants = 4

// readHit reads the damage that a hit opens with, and returns the sentences that are left. "Plus" adds a part,
// "or" makes a variant, and anything conditional is a reminder, never damage.
func (r *reader) readHit(a *rules.Attack, hit tokens) []tokens {
	first := hit.upTo(fullStop)
	later := hit[len(first):].sentences()
	chain := chainOf(first)
	if chain == nil {
		r.noteNoDamage(first)
		return hit.sentences()
	}
	read, separate := 0, false // separate is whether a "plus" now belongs to the latest variant alone
	for i, next := range chain {
		switch {
		case i == 0:
			a.Damage, a.Magical = dice.Damage{next.part()}, a.Magical || next.magical
			if !next.damage {
				r.doubt("deals %s of no type, since the block gives none", next.dice)
			}
		case next.joint == "or" && r.doublesWithAdvantage(a.Damage, next):
		case (next.joint == "or" || next.joint == "") && len(a.Variants) < maxVariants:
			separate = len(a.Damage) > 1
			v := r.variant(next)
			if separate && i == len(chain)-1 {
				r.keepOtherParts(&v, a.Damage)
			}
			a.Variants = append(a.Variants, v)
		case next.joint == "or" || next.joint == "" || len(next.condition) > 0 && !separate:
			return append(r.conditionalPart(a, next, first), later...)
		default:
			addPart(a, next.part(), separate)
		}
		r.useDamage(next.figure)
		read = next.end
		if i > 0 && i == len(chain)-1 && !next.condition.has(saveWord) {
			read += len(next.condition)
		}
	}
	if rest := first[read:]; len(rest) > 0 {
		return append([]tokens{rest}, later...)
	}
	return later
}

// keepOtherParts reads "A plus B, or C if…", where C stands in for the part of its own type alone.
func (t *Text) keepOtherParts(v *rules.Variant, usual dice.Damage) {
	own := v.Damage[0]
	if at := slices.IndexFunc(usual, func(p dice.Part) bool { return p.Type == own.Type }); at >= 0 {
		v.Damage = slices.Clone(usual)
		v.Damage[at] = own
	}
	if v.Label != rules.TwoHanded {
		t.doubt("deals %s in its use “%s”, where the block does not say what its “or” replaces", v.Damage, v.Label)
	}
}

// takeLateDamage finds a hit's own damage in "the target is grappled and takes 7 (2d6) bludgeoning damage".
func (r *reader) takeLateDamage(a *rules.Attack) {
	at := slices.IndexFunc(r.effects, func(e *effect) bool { return e.branch == always && e.isPlainDamage() })
	if a.Damage == nil && at >= 0 {
		a.Damage = r.effects[at].damage
		r.use(r.effects[at])
		r.effects = slices.Delete(r.effects, at, at+1)
	}
}

func addPart(a *rules.Attack, part dice.Part, separate bool) {
	for v := range a.Variants {
		if !separate || v == len(a.Variants)-1 {
			a.Variants[v].Damage = append(slices.Clip(a.Variants[v].Damage), part)
		}
	}
	if !separate {
		a.Damage = append(a.Damage, part)
	}
}

// conditionalPart deals with "plus 3 (1d6) fire damage if…", and returns what is still to be read of its sentence.
func (r *reader) conditionalPart(a *rules.Attack, part link, sentence tokens) []tokens {
	rest := sentence[part.start:]
	whole := len(rest) <= len(part.condition)+3
	_, delayed := delay(part.condition)
	switch {
	case rest.has(saveWord) || roundly(part.condition) != 0 || delayed:
		return []tokens{rest}
	case whole && charging.in(part.condition):
		r.charge = &Charge{extra: dice.Damage{part.part()}, run: runIn(part.condition)}
	case whole && withAdvantage.opens(part.condition):
		r.Advantaged = dice.Damage{{Dice: part.dice, Type: cmp.Or(part.kind, a.Damage[0].Type)}}
	default:
		r.remind(always, rest)
		return nil
	}
	r.useDamage(part.figure)
	return nil
}

var withAdvantage = compile("if attack roll? had/has advantage|if * had/has advantage on attack")

func (r *reader) noteNoDamage(first tokens) {
	if opening := first.at(0); opening.word == amountWord || opening.word != "" && isDigit(opening.word[0]) ||
		opening.is("pb") {
		r.doubt("has the damage “%s”, which is not dice that I can roll, and so is a reminder",
			names.Clip(r.between(first), 80))
	}
}

func (t *Text) useDamage(f *figure) {
	if f.misspelt != "" {
		t.doubt("deals %s, where the block has “%s”", f.kind, f.misspelt)
	}
	f.used = true
	if f.otherKind != dice.Untyped {
		t.doubt("deals %s, where the block offers %s too", f.kind, f.otherKind)
	}
}

var (
	twoHands = compile("2/both hands/handed")
	bloodied = compile("half of? its hp|bloodied")
)

func (t *Text) variant(l link) rules.Variant {
	v := rules.Variant{Damage: dice.Damage{l.part()}}
	switch condition := l.condition; {
	case twoHands.in(condition):
		v.Label = rules.TwoHanded
	case condition.has("range", "ranged", "thrown"):
		v.Label, v.Ranged = rules.Thrown, true
	case bloodied.in(condition):
		v.Label, v.If = "bloodied", factsOf("bloodied")
	case charging.in(condition):
		v.Label, v.Run = "charge", int(runIn(condition))
	default:
		for condition.at(0).is("if", "when", "while", "with", "in", "it", "is") {
			condition = condition[1:]
		}
		v.Label = names.Clip(cmp.Or(strings.ToLower(t.between(condition)), v.Damage.String()), 30)
	}
	if at := l.condition.index("target"); at >= 0 && v.Label != "charge" {
		v.If = targetIs(l.condition[at+1:])
	}
	if v.If == factsOf("grappling") {
		v.Label = "grappled"
	}
	return v
}

// shareHitDamage handles "plus 7 (2d6) poison damage (DC 12 Con half)", where the save is against the hit's last part.
func (r *reader) shareHitDamage(a *rules.Attack) {
	hasDamage := slices.ContainsFunc(r.effects,
		func(e *effect) bool { return e.branch == onFailure && e.damage != nil })
	if r.save == nil || !r.half || hasDamage {
		return
	}
	if last := len(a.Damage) - 1; last > 0 && a.Variants == nil && r.postposed {
		r.effects = append(r.effects, &effect{branch: onFailure, damage: a.Damage[last:]})
		r.doubt("has its save against the %s alone", a.Damage[last:])
		a.Damage = a.Damage[:last:last]
	} else {
		r.doubt("has a save for half of some damage, which the table must apply")
	}
}
