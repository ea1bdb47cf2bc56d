package rules

import "slices"

// SaveRoll is a saving throw set against its maker as both creatures stand. Like an attack, it then takes two steps
// on plain values: Check.Meets says whether a total passes, and Share what a pass or a failure takes of the Blast.
type SaveRoll struct {
	Ability Ability
	Check   Check
	DC      int

	book           *Book
	source, target *Creature
	// occasion is the save as its source sees it.
	occasion Occasion
	half     bool
}

// SaveSituation is what bears on one creature's save besides the two creatures.
type SaveSituation struct {
	// Cover is the bonus of the target's cover, and Bonus what the user asked to add.
	Cover int
	Bonus DiceParts
	// Circumstances are the reasons for advantage or disadvantage that the step gives.
	Circumstances Circumstances
	// Spent lists the target's limited modifiers that have had their use.
	Spent []Spend
}

// CoverName is what the bonus of cover is called among a save's boosts.
const CoverName = "cover"

// SaveRoll sets a step's save against one target. blast is the step's damage, which may have no parts.
func (b *Book) SaveRoll(a *Activation, v *SaveVerb, blast *Blast, target *Creature, in SaveSituation) SaveRoll {
	facts := a.Facts.Dealing(blast.Parts.Types()).Against(v.Threatens(a.Values.Choice)).With(v.Half, ForHalf)
	o := Occasion{Facts: facts, Other: a.Source, Name: a.Name, Spent: in.Spent}
	ability, check := v.Save, b.SavingThrow(target, v.Save, o)
	if v.Or != "" {
		if other := b.SavingThrow(target, v.Or, o); other.promise() > check.promise() {
			ability, check = v.Or, other
		}
	}
	if v.Fails.kinds != 0 && v.Fails.kinds&(Facts{Tags: facts.Tags}).facing(target).kinds != 0 {
		check.Fails = string(target.TypeTo(facts.Tags.Has(Magic)))
	}
	check.Boosts = append(check.Boosts, in.Bonus...)
	if v.Save == DEX && b.Quality(target, HalfCovered, o) != "" {
		in.Cover = max(in.Cover, HalfCover)
	}
	if in.Cover != 0 && v.Save == DEX && !a.Rider && !a.IgnoresCover {
		check.Boosts = append(check.Boosts, DicePart{Name: CoverName, Flat: in.Cover})
	}
	check.Circumstances = a.Values.Hinder(append(check.Circumstances, in.Circumstances...), target)
	return SaveRoll{
		Ability: ability, Check: check, DC: a.Values.SaveDC(v.DC),
		book: b, source: a.Source, target: target, occasion: a.Occasion(target), half: v.Half,
	}
}

// Share is how much of a save's damage its maker takes.
type Share struct {
	// None is set if it takes nothing. Otherwise the damage is halved Halvings times.
	None     bool
	Halvings int
	// ChangedBy names the feature that changed the share, such as Evasion or Potent Cantrip.
	ChangedBy string
}

// Share returns what passing or failing takes of the damage. It reads the creatures as any reactions have left them.
func (s *SaveRoll) Share(passed bool) Share {
	if s.half {
		if evasion := s.book.Quality(s.target, EvasiveSaves, s.Check.Occasion); evasion != "" {
			return Share{None: passed, Halvings: 1, ChangedBy: evasion}
		}
	}
	switch {
	case !passed:
		return Share{}
	case s.half:
		return Share{Halvings: 1}
	case s.source == nil:
		return Share{None: true}
	}
	potent := s.book.Quality(s.source, PotentSpells, s.occasion)
	return Share{None: potent == "", Halvings: 1, ChangedBy: potent}
}

// FailsByFive reports whether a total that fails is 5 or more short of the DC.
func (s *SaveRoll) FailsByFive(total int) bool { return total <= s.DC-5 }

// Blast is damage that needs no attack roll, such as a fall's or a save's. It is rolled once for all its targets.
type Blast struct {
	Parts  DiceParts
	Traits Traits
	Meets  Armouring
	Facts  Facts
}

// Blast returns a step's damage with what the caster's features make of it. If they add to it, a is marked Boosted.
func (b *Book) Blast(a *Activation, damage Amount, meets Armouring) Blast {
	blast := Blast{Parts: damage.Append(nil, "", &a.Values), Traits: a.Traits, Meets: meets, Facts: a.Facts}
	if len(blast.Parts) == 0 || a.User == nil {
		return blast
	}
	caster, o := b.read(a.User), a.Occasion(nil)
	if a.Facts.Tags.Has(SpellCast) && a.User == a.Source && (!a.Rider || a.Boostable) && !a.Boosted {
		plain, dealing := len(blast.Parts), o
		dealing.Facts = o.Dealing(blast.Parts.Types())
		blast.Parts = caster.addSpellDamage(blast.Parts, ToDamage, &dealing)
		a.Boosted = len(blast.Parts) > plain
	}
	if a.User == a.Source {
		o.Facts = o.Dealing(blast.Parts.Types()).With(!a.Rider, NoAttack)
		caster.modifiers(ToDamage, &o, func(m inForce) {
			blast.Parts.turn(m.Turns, m.Into.chosen(&m.values.Scale))
			if m.If.Tags.Has(NoAttack) {
				blast.Parts = join(blast.Parts, &m)
			}
		})
	}
	if caster.quality(HarmsFully, &o) != "" {
		blast.Parts = blast.Parts.Highest()
	}
	return blast
}

// addSpellDamage appends the modifiers that say they are for spells.
func (r *reading) addSpellDamage(parts DiceParts, to Rolls, o *Occasion) DiceParts {
	r.modifiers(to, o, func(m inForce) {
		if m.If.Tags.Meets(SetOf(SpellCast, Cantrip)) {
			parts = join(parts, &m)
		}
	})
	return parts
}

// AimBlast sets a blast against one target. It fills in d, keeping its Halvings and Reduction, and the defence that
// the damage meets. It returns the blast's parts followed by any that the target's effects add. source may be nil.
func (b *Book) AimBlast(d *Damage, defence *Defence, blast *Blast, source, target *Creature) (DiceParts, Contact) {
	r, o := b.read(target), Occasion{Facts: blast.Facts, Other: source}
	parts := slices.Clip(blast.Parts)
	if o.Tags.Has(SpellCast) && len(parts) > 0 {
		parts = r.addSpellDamage(parts, ToDamaged, &o)
	}
	defence.count = 0
	weaponLike := blast.Meets == AllMeetsDR || blast.Meets == WeaponTypesMeetDR && parts.Types()&WeaponTypes != 0
	if weaponLike && b.Uses(WeaponLikeSaves) {
		r.defend(defence, Situation{}, &o)
	}
	var contact Contact
	for i := range defence.count {
		contact.Caught[i] = defence.layers[i].Kind == ArmourLayer
	}
	d.set(&r, parts, blast.Traits, &o, defence)
	b.overcome(d, source, blast.Facts)
	if blast.Meets == WeaponTypesMeetDR {
		d.stops, d.bare = d.stops&WeaponTypes, false
	}
	if defence.count == 0 {
		d.harm = reduceOnly
	}
	return parts, contact
}

// overcome takes resistance off each type of a blast that its source, which may be nil, ignores it for.
func (b *Book) overcome(d *Damage, source *Creature, facts Facts) {
	for i := 0; source != nil && i < len(d.Types); i++ {
		typed := &d.Types[i]
		if typed.Resistant && b.Quality(source, IgnoresResistance, Occasion{Facts: facts.Dealing(typed.set)}) != "" {
			typed.Resistant = false
		}
	}
}
