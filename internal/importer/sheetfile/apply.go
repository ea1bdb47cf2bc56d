package sheetfile

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Report is what became of a Sheet under one book. Its names are users' text.
type Report struct {
	Source Source
	// AC is the plain AC that the creature has now, and SheetAC the one worked out from the file.
	AC, SheetAC int
	// Unknown lists what the book does not have.
	Unknown struct{ Classes, Features, Spells, Items []string }
	// Borrowed names what the book has only in the edition that the file does not mean.
	Borrowed []string
	// Made lists the entries that were made of the file's own figures, and are kept on the character.
	Made []*rules.Feature
	// Kept names what the character had by hand and still has, and Dropped what it has lost.
	Kept, Dropped []string
	Notes         []Note
}

// Apply puts the sheet on a character, which may be a new one. It keeps all that play has changed, and
// whatever a file cannot say: materials, the house rules' bonuses, and what was added by hand.
func (s *Sheet) Apply(b *rules.Book, c *rules.Creature) (Report, error) {
	r := Report{Source: s.Source, SheetAC: s.AC, Notes: s.Notes}
	fromFile := s.creature(b, &r)
	from := &rules.FromFile{
		Attacks:    names.Of(fromFile.Attacks, rules.AttackName),
		Entries:    slices.Concat(fromFile.Features, fromFile.Spells),
		DodgeBonus: fromFile.Gear.DodgeBonus,
		Items:      fromFile.Items,
		Link:       s.Link,
		Dated:      true,
	}
	if c.MaxHP == 0 {
		c.Sheet, c.HP = fromFile.Sheet, fromFile.MaxHP
	} else {
		again := reimport{book: b, old: &c.Sheet, last: c.Origin.File, next: fromFile, Report: &r}
		again.keepGear()
		again.keepAttacks()
		again.keepEntries()
		again.keepItems()
		c.Resheet(fromFile.Sheet)
	}
	c.Origin.File = from
	if err := c.Validate(); err != nil {
		return r, refusal.Newf("That file cannot be put on %s. %s", c.Name, err)
	}
	r.AC = b.PlainAC(c.Fresh())
	return r, nil
}

// creature returns the character that the file alone describes.
func (s *Sheet) creature(b *rules.Book, r *Report) *rules.Creature {
	c := rules.New("Character")
	c.Edition, c.Masteries = s.Edition, s.Masteries
	c.Level, c.Scores, c.MaxHP, c.HP, c.Size, c.Speed = s.Level, s.Scores, s.MaxHP, s.MaxHP, s.Size,
		s.Speed-s.ClassSpeed
	c.Gear, c.Attacks, c.SaveBonus = s.Gear, slices.Clone(s.Weapons), s.SaveBonus
	c.Resist, c.Immune, c.Vulnerable = s.Resist, s.Immune, s.Vulnerable
	for _, condition := range s.ConditionImmune {
		c.ConditionImmune = c.ConditionImmune.With(condition.Set())
	}
	for name, skill := range s.Skills {
		if skill.Adjusted() {
			c.SetSkill(name, skill)
		}
	}
	c.CheckBonus, c.Initiative = s.CheckBonus, s.Initiative
	s.giveClasses(b, c, r)
	s.giveSaves(b, c)

	// The file's speed and AC are whole, so what a feature of the book adds to either is taken off again.
	plain := b.Under(rules.Plain)
	speed := plain.Speed(c).Total
	s.giveFeatures(b, c, r)
	fromFeatures := plain.Speed(c).Total - speed
	c.Speed, c.Hover = max(0, c.Speed-fromFeatures), s.Hover
	for kind, feet := range s.Speeds {
		*c.OtherSpeed(kind) = max(0, feet-s.ClassSpeed-fromFeatures)
	}
	gained := b.PlainAC(c) - s.AC
	if s.ACOverride == 0 { // a defence that the file has overlooked is still the character's
		gained = min(gained, max(0, c.Gear.DodgeBonus))
	}
	c.Gear.DodgeBonus -= gained
	for i, a := range c.Attacks {
		c.Attacks[i] = s.withStyle(b, c, a)
	}
	s.giveItems(b, c, r)
	s.giveActions(b, c, r)
	s.giveSpells(b, c, r)
	return c
}

// withStyle adds a fighting style to a weapon's own numbers, since the engine adds one only to those that it works out.
func (s *Sheet) withStyle(b *rules.Book, c *rules.Creature, a rules.Attack) rules.Attack {
	strike := b.Strike(c, a)
	hitAsGiven, damageAsGiven := b.Standing(c, &strike)
	strike.WorkedHit, strike.WorkedDamage = true, strike.WorkedDamage || !slices.Contains(s.noFreeHand, a.Name)
	hit, damage := b.Standing(c, &strike)
	if more := hit.Fixed() - hitAsGiven.Fixed(); more != 0 {
		a.ToHit = diceFirst(a.ToHit.PlusFlat(more))
	}
	if more := damage.Sum().Fixed() - damageAsGiven.Sum().Fixed(); more != 0 {
		a.Damage = joinedByType(a.Damage.PlusFirst(dice.Flat(more)))
	}
	return a
}

// classLevels lists each class once.
func (s *Sheet) classLevels() (all []rules.ClassLevel) {
	for _, class := range s.Classes {
		name := rules.ClassName(class.Name)
		if i := slices.IndexFunc(all, func(other rules.ClassLevel) bool { return other.Class == name }); i >= 0 {
			all[i].Level += class.Level
		} else {
			all = append(all, rules.ClassLevel{Class: name, Level: class.Level})
		}
	}
	return all
}

func (s *Sheet) giveClasses(b *rules.Book, c *rules.Creature, r *Report) {
	c.Classes = s.classLevels()
	for _, class := range c.Classes {
		if b.Of(c).Class(class.Class) == nil {
			r.Unknown.Classes = append(r.Unknown.Classes, string(class.Class))
		}
	}
	casting := s.outsideCasting(b)
	casting.HitBonus, casting.DCBonus = bounded(s.SpellAttack), bounded(s.SpellDC)
	if casting.Slots != (rules.Slots{}) || s.SpellAttack != 0 || s.SpellDC != 0 {
		c.Casting = &casting
	}
}

func bounded(bonus int) int { return min(max(bonus, -rules.MaxBonus), rules.MaxBonus) }

// giveSaves lists only the saves in which the file departs from the first class, so that the rest follow it.
func (s *Sheet) giveSaves(b *rules.Book, c *rules.Creature) {
	saves := map[rules.Ability]rules.Skill{}
	for ability, save := range s.Saves {
		if save.Bonus != 0 || save.Trained() != b.Save(c, ability).Trained() {
			saves[ability] = save
		}
	}
	c.Saves = saves
}

// reimport carries what a file cannot say from a character's old sheet over to the next.
type reimport struct {
	book *rules.Book
	old  *rules.Sheet
	// last is nil if the character was made by hand.
	last *rules.FromFile
	next *rules.Creature
	*Report
}

func (r reimport) noteKept(what string, bonus int) {
	if bonus != 0 {
		r.Kept = append(r.Kept, fmt.Sprintf("%s %+d", what, bonus))
	}
}

func (r reimport) keepGear() {
	old, g := r.old.Gear, &r.next.Gear
	built := old.Worn() && (old.Material != "" || old.Reinforced != nil || old.Armour != r.book.ArmourRow(old).Armour)
	switch {
	case old.Worn() && (old.Armour == g.Armour || r.book.ArmourRow(old).Armour == g.Armour):
		g.Armour, g.Material, g.Reinforced, g.Mithril = old.Armour, old.Material, old.Reinforced, g.Mithril ||
			old.Mithril
		g.Unproficient = old.Unproficient
		if built {
			r.Kept = append(r.Kept, r.book.ArmourName(*g))
		}
	case built:
		r.Dropped = append(r.Dropped, r.book.ArmourName(old))
	}
	// Which is only what a file's shield is taken to be.
	if old.Shield != "" && old.Shield != rules.Steel && g.Shield == rules.Steel {
		g.Shield = old.Shield
		r.Kept = append(r.Kept, string(old.Shield)+" shield")
	}
	g.Parry, g.DRBonus, g.EncumbranceBonus = old.Parry, old.DRBonus, old.EncumbranceBonus
	r.noteKept("parry", g.Parry)
	r.noteKept("DR bonus", g.DRBonus)
	r.noteKept("encumbrance bonus", g.EncumbranceBonus)
	if r.last != nil { // before any file, a dodge bonus stood for the very rings and cloaks that the file has
		own := old.DodgeBonus - r.last.DodgeBonus
		g.DodgeBonus = bounded(g.DodgeBonus + own)
		r.noteKept("dodge bonus", own)
	} else if old.DodgeBonus > g.DodgeBonus {
		r.Dropped = append(r.Dropped, fmt.Sprintf("dodge bonus %+d", old.DodgeBonus))
	}
}

func (r reimport) keepAttacks() {
	if r.next.Masteries == nil {
		r.next.Masteries = r.old.Masteries
	}
	imported := cmp.Or(r.last, &rules.FromFile{}).Attacks
	for _, a := range r.old.Attacks {
		switch same := r.next.Saved(a.Name); {
		case same != nil:
			same.Traits, same.CritRange = same.With(rules.Traits{Ethereal: a.Ethereal}),
				cmp.Or(same.CritRange, a.CritRange)
			same.Range = cmp.Or(same.Range, a.Range)
		case slices.Contains(imported, a.Name) || len(r.next.Attacks) == rules.MaxAttacks:
			r.Dropped = append(r.Dropped, a.Name)
		default:
			r.next.Attacks, r.Kept = append(r.next.Attacks, a), append(r.Kept, a.Name)
		}
	}
}

func (r reimport) keepEntries() {
	imported, kit := cmp.Or(r.last, &rules.FromFile{}).Entries, r.book.Kit(r.next)
	carry := func(old []string, next *[]string) {
		for _, name := range old {
			switch {
			case kit.Known(name) != nil:
			case slices.Contains(imported, name) || len(*next) == rules.MaxListed:
				r.Dropped = append(r.Dropped, name)
			default:
				*next, r.Kept = append(*next, name), append(r.Kept, name)
			}
		}
	}
	carry(r.old.Features, &r.next.Features)
	carry(r.old.Spells, &r.next.Spells)
	for _, f := range r.old.Traits { // a character has these only from a file
		if !f.IsSpell() && kit.Known(f.Name) == nil {
			r.Dropped = append(r.Dropped, f.Name)
		}
	}
	if _, source := r.book.Sneak(r.next); source == "" {
		r.next.Sneak = r.old.Sneak
	}
}
