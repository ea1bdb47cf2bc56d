package dice

import "slices"

// Type is a damage type.
type Type string

// The damage types. Untyped damage meets DR and no resistance.
const (
	Untyped     Type = ""
	Acid        Type = "acid"
	Bludgeoning Type = "bludgeoning"
	Cold        Type = "cold"
	Fire        Type = "fire"
	Force       Type = "force"
	Lightning   Type = "lightning"
	Necrotic    Type = "necrotic"
	Piercing    Type = "piercing"
	Poison      Type = "poison"
	Psychic     Type = "psychic"
	Radiant     Type = "radiant"
	Slashing    Type = "slashing"
	Thunder     Type = "thunder"
)

// Types lists the thirteen damage types.
var Types = []Type{Acid, Bludgeoning, Cold, Fire, Force, Lightning, Necrotic, Piercing, Poison, Psychic, Radiant,
	Slashing, Thunder}

// untypedWord closes an untyped part that would otherwise run into the next one.
const untypedWord = "untyped"

// IsWeapon reports whether t is bludgeoning, piercing or slashing.
func (t Type) IsWeapon() bool { return t == Bludgeoning || t == Piercing || t == Slashing }

// Part is some damage of one type.
type Part struct {
	Dice Expr
	Type Type
}

// Damage is typed parts in the order written. Its methods never change it.
type Damage []Part

// Plus returns d followed by extra. Extra damage without a type joins the last part.
func (d Damage) Plus(extra Damage) Damage {
	if len(d) > 0 && len(extra) == 1 && extra[0].Type == Untyped {
		return d.plusAt(len(d)-1, extra[0].Dice)
	}
	return slices.Concat(d, extra)
}

// PlusFirst returns d with extra added to its first part.
func (d Damage) PlusFirst(extra Expr) Damage {
	if len(d) == 0 || extra.IsZero() {
		return d
	}
	return d.plusAt(0, extra)
}

func (d Damage) plusAt(i int, extra Expr) Damage {
	d = slices.Clone(d)
	d[i].Dice = d[i].Dice.Plus(extra)
	return d
}

// Sum returns the parts as one expression, without their types.
func (d Damage) Sum() Expr {
	var sum Expr
	for _, part := range d {
		sum = sum.Plus(part.Dice)
	}
	return sum
}

// String returns notation that rolls the same. Like Expr.String, it leaves labels out.
func (d Damage) String() string { return string(d.write(plainStyle)) }

// MarshalText stores the damage as its notation, labels included.
func (d Damage) MarshalText() ([]byte, error) { return d.write(storedStyle), nil }

func (d Damage) write(s style) []byte {
	w := writer{style: s}
	for i, part := range d {
		if i > 0 {
			w.text(" + ")
		}
		w.node(part.Dice.root)
		if part.Type != Untyped {
			w.text(" " + string(part.Type))
		} else if len(d) > 1 {
			w.text(" " + untypedWord)
		}
	}
	return w.out
}

// UnmarshalText reads stored notation.
func (d *Damage) UnmarshalText(text []byte) (err error) {
	*d = nil
	if len(text) > 0 {
		*d, err = parse(string(text), storedLimits)
	}
	return err
}
