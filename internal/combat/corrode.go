package combat

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// weaponLife is the penalty at which a weapon is destroyed.
const weaponLife = 5

// corrode adds 1 to the penalty on a piece of a creature's gear, whoever caused the rest, or destroys the piece.
func (g *Game) corrode(f *frame, v *rules.EffectVerb, c *rules.Creature, e rules.Effect) {
	piece, life := g.corrodible(f, v, c)
	if life == 0 {
		return
	}
	e.Name, e.Part, e.Source, e.Choice, e.Level = "Corrosion", "", 0, piece, 1
	for _, old := range g.take(c, func(old *rules.Effect) bool { return old.Name == e.Name && old.Choice == piece }) {
		e.Level += old.Level
	}
	if e.Level >= life {
		g.destroy(c, v.Corrodes, piece)
		g.tell(&Reminded{On: On{c}, Name: e.Name, Text: fmt.Sprintf("Its %s is destroyed.", piece)})
		return
	}
	e.Own = &rules.Lasting{Modifiers: slices.Clone(v.Modifiers)}
	for i := range e.Own.Modifiers {
		e.Own.Modifiers[i].Add = rules.Number(-e.Level)
		if v.Corrodes == rules.WeaponPiece {
			e.Own.Modifiers[i].With = []string{piece}
		}
	}
	g.afflict(c, nil, e, rules.Facts{})
	text := fmt.Sprintf("Its %s is at −%d. End this effect if that is mended or replaced.", piece, e.Level)
	g.tell(&Reminded{On: On{c}, Name: e.Name, Text: text})
}

// corrodible names the piece that a step eats at, with the penalty that destroys it; or that is 0 if it has none.
func (g *Game) corrodible(f *frame, v *rules.EffectVerb, c *rules.Creature) (piece string, life int) {
	gear := c.Gear
	switch v.Corrodes {
	case rules.ArmourPiece:
		if gear.Magic == 0 && (!v.MetalOnly || g.Book.InMetal(c)) {
			life = g.Book.ArmourRow(gear).AC
		}
	case rules.ShieldPiece:
		if gear.Shield != "" && gear.ShieldMagic == 0 && (!v.MetalOnly || gear.Shield != rules.Wood) {
			life = rules.PlainShield
		}
	case rules.WeaponPiece:
		var name string
		if usual := g.Usual(c, true); usual != nil {
			name = usual.Name
		}
		if f.moment != nil && f.moment.attack != nil {
			name = f.moment.attack.Strike.Name
		}
		name, _, _ = strings.Cut(name, " (")
		a := c.Saved(name)
		if a == nil || a.Magic > 0 || a.Magical {
			return "", 0
		}
		kind, _, isWeapon := g.Book.ParseWeapon(a.Name)
		wooden := []rules.WeaponName{"Club", "Greatclub", "Quarterstaff", "Sling", "Shortbow", "Longbow"}
		if (isWeapon || a.Weapon != "") &&
			(!v.MetalOnly || !slices.Contains(wooden, kind) && !slices.Contains(wooden, a.Weapon)) {
			return a.Name, weaponLife
		}
	}
	return string(v.Corrodes), life
}

func (g *Game) destroy(c *rules.Creature, kind rules.Piece, name string) {
	switch kind {
	case rules.ArmourPiece:
		c.Gear.Wear("")
	case rules.ShieldPiece:
		c.Gear.Hold("")
	case rules.WeaponPiece:
		c.Attacks = slices.DeleteFunc(slices.Clone(c.Attacks), func(a rules.Attack) bool {
			return a.Name == name ||
				slices.ContainsFunc(a.Routine, func(way string) bool { return strings.HasPrefix(way, name) })
		})
	}
	g.reread(c)
}
