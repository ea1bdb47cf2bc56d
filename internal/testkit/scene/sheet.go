package scene

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/combat"
	"gambeson/internal/importer/bestiary"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var starters = bestiary.KeptStarters()

func (l *line) starter(name string) *rules.Creature {
	edition := l.book().Rules.Edition
	all := starters(edition)
	i, err := names.Pick("starter monster", bestiary.NameIn(edition, name),
		names.Of(all, func(c *rules.Creature) string { return c.Name }))
	l.must(err)
	return all[i].Fresh()
}

// edit does a line that makes or changes a sheet, and reports whether it is one.
func (l *line) edit() (done bool, err error) {
	switch l.command {
	case "/character create":
		c := l.book().NewCreature(l.text("name"))
		c.Owner, c.Level = "player", 1
		err = l.fill(l.now.memory.Seat(c))
		if c.MaxHP == 0 {
			c.SetMaxHP(l.book().TypicalHP(c))
		}
	case "/monster add":
		c := l.now.memory.Seat(l.book().NewCreature(l.text("name")))
		c.AC, c.CR = l.number("ac"), parsed(l, "cr", rules.ParseCR)
		err = l.fill(c)
		c.DeriveNaturalArmour()
	case "/monster spawn":
		l.now.memory.Seat(l.starter(l.text("name")))
	case "/character edit", "/monster edit", "/armour set":
		c := l.who()
		before := c.Clone()
		err = l.fill(c)
		l.book().RaiseScores(c, before)
	case "/weapon add":
		err = l.arm(l.who(), l.text("name"))
	case "/feature add", "/spell add":
		err = l.addFeatures(l.who())
	case "/item add":
		entry, base := l.book().ItemFinder().Find(l.text("name"))
		_, _, err = l.book().Give(l.who(), rules.ItemGrant{Entry: entry, Base: base, Count: l.number("count")})
	case "/feature remove":
		l.who().RemoveFeature(l.text("name"))
	case "/encounter start":
		l.now.memory.Fight = &combat.Encounter{Channel: channel, Began: int64(len(l.earlier) + 1)}
	case "/rules set":
		l.rules.Ruleset = cmp.Or(rules.Ruleset(l.text("ruleset")), l.rules.Ruleset)
		l.set("edition", &l.rules.Edition)
	default:
		return false, nil
	}
	return true, err
}

func (l *line) fill(c *rules.Creature) error {
	for i, ability := range rules.Abilities {
		c.Scores[i] = cmp.Or(l.number(string(ability)), c.Scores[i])
	}
	l.set("edition", &c.Edition)
	l.set("size", &c.Size)
	if l.has("hp") {
		c.SetMaxHP(l.number("hp"))
	}
	if l.has("armour") {
		c.Gear.Wear(rules.Armour(l.text("armour")))
	}
	if l.has("shield") {
		c.Gear.Hold(rules.Material(strings.TrimPrefix(l.text("shield"), "none")))
	}
	if l.has("resist") {
		c.Resist = parsed(l, "resist", rules.ParseSusceptibilities)
	}
	if l.has("skills") {
		l.must(c.SetSkills(l.text("skills")))
	}
	if l.has("athletics") {
		c.Athletics.Training = rules.Training(l.text("athletics"))
	}
	if l.has("weapon") {
		l.must(l.arm(c, l.text("weapon")))
	}
	level := cmp.Or(l.number("level"), c.Level)
	if !l.has("class") {
		return c.SetLevel(level)
	}
	classes, err := l.book().ParseClasses(l.text("class"), level)
	c.SetClasses(classes)
	return err
}

func (l *line) arm(c *rules.Creature, typed string) error {
	weapon, magic, standard := book.Library().ParseWeapon(typed)
	if !standard {
		l.t.Fatalf("%q is no standard weapon", typed)
	}
	_, err := c.Learn(rules.Attack{Name: string(weapon), Weapon: weapon, Magic: magic})
	return err
}

func (l *line) addFeatures(c *rules.Creature) error {
	for name := range strings.SplitSeq(l.text("name"), ", ") {
		if _, err := c.AddFeature(l.entry(c, name)); err != nil {
			return err
		}
	}
	return nil
}

// entry returns the spell or feature that a name spells or begins, as a creature would have it.
func (l *line) entry(c *rules.Creature, name string) *rules.Feature {
	if entry := l.book().Entry(c, name); entry != nil {
		return entry
	}
	b := l.book().Of(c)
	entry, err := b.Pick("entry", name, slices.Concat(b.Spells(), b.Features()))
	l.must(err)
	return entry
}
