package rules

// LayerKind names a layer of defence.
type LayerKind string

// The kinds of layer.
const (
	DodgeLayer   LayerKind = "dodge"
	ShieldLayer  LayerKind = "shield"
	ArmourLayer  LayerKind = "armour"
	EvasionLayer LayerKind = "evasion"
	BlockLayer   LayerKind = "block"
)

// Layer is one line of defence.
type Layer struct {
	Kind LayerKind
	// Below is the number that a roll must reach to pass, unless the layer catches every hit, Always.
	Below  Sum
	Always bool
	DR     Sum
	// Block is the evasion rules' Block, on the block layer.
	Block Sum
}

// MaxLayers is the most layers that a defence has.
const MaxLayers = 3

// Defence is a creature's layers in order. The first avoids an attack altogether.
type Defence struct {
	layers [MaxLayers]Layer
	count  int
	// Helpless is the condition that keeps the creature from defending itself, or "".
	Helpless string
	// Raised names the effects that moved every layer.
	Raised []Term
}

// Layers returns the layers in order.
func (d *Defence) Layers() []Layer { return d.layers[:d.count] }

// add leaves out a layer that would stop nothing, unless it is the first.
func (d *Defence) add(l Layer) {
	if d.count == 0 || l.DR.Total > 0 || l.Block.Total > 0 {
		d.layers[d.count] = l
		d.count++
	}
}

// Situation is what changes a defence for one attack.
type Situation struct {
	Flanked bool `json:"flanked,omitzero"`
	Cover   int  `json:"cover,omitzero"`
	// Reaction is a bonus chosen after the roll, such as a parry's.
	Reaction int `json:"reaction,omitzero"`
	// NotFlanked and NoCover are the table's word against a map's.
	NotFlanked bool `json:"not_flanked,omitzero"`
	NoCover    bool `json:"no_cover,omitzero"`
	// Distance is the feet between the two, and Crowded says that a foe is within 5 ft of the attacker. Only a map
	// knows.
	Distance int  `json:"-"`
	Crowded  bool `json:"-"`
	// AttackerUnseen and TargetUnseen say that fog or darkness hides the one from the other.
	AttackerUnseen bool `json:"-"`
	TargetUnseen   bool `json:"-"`
	// Unafraid says that all which frightens the attacker is out of its sight.
	Unafraid bool `json:"-"`
	// Squeezed and TargetSqueezed say that one or the other is hindered by too small a space.
	Squeezed       bool `json:"-"`
	TargetSqueezed bool `json:"-"`
	// Deflector names a wall between the two that turns arrows aside.
	Deflector string `json:"-"`
	// Shell names an aura between the two that the attacker cannot reach through.
	Shell string `json:"-"`

	unblockable, helpless bool
	// raise is all that lifts every number under every ruleset.
	raise Sum
}

// The bonuses of cover.
const (
	HalfCover          = 2
	ThreeQuartersCover = 5
)

// Defence reads a creature as it stands, against no attack in particular.
func (b *Book) Defence(c *Creature, s Situation) *Defence {
	r, d := b.read(c), new(Defence)
	r.defend(d, s, &Occasion{})
	return d
}

func (r *reading) defend(d *Defence, s Situation, o *Occasion) {
	d.count, d.Helpless, d.Raised = 0, "", d.Raised[:0]
	if r.Uses(Helplessness) {
		d.Helpless = r.quality(Helpless, o)
	}
	s.helpless = d.Helpless != ""
	s.raise = r.nothing().plus(r.c.Gear.DodgeBonus, "dodge bonus").plus(s.Cover, "cover").plus(s.Reaction, "reaction")
	r.modifiers(ToAC, o, func(m inForce) {
		if n := m.Add.Number(&m.values); n != 0 {
			s.raise, d.Raised = s.raise.plus(n, m.name), append(d.Raised, Term{n, m.name})
		}
	})
	r.ruleset.defence(*r, s, d)
}

// momentum returns the momentum that counts in a situation.
func (r *reading) momentum(s Situation) int {
	if s.helpless {
		return 0
	}
	return r.c.Momentum
}

// withShield adds what a shield is worth, and its magic.
func (r *reading) withShield(sum Sum, worth int, s Situation) Sum {
	if r.c.Gear.Shield == "" || s.helpless {
		return sum
	}
	sum = sum.plus(worth, "shield").plus(r.magicPlus(r.c.Gear.ShieldMagic), "shield magic")
	if !r.handlesShield() {
		return sum.plus(-worth-r.magicPlus(r.c.Gear.ShieldMagic), "no training with shields")
	}
	return sum
}

// withDRBonus adds the gear's bonus to DR, and that of any effects.
func (r *reading) withDRBonus(dr Sum) Sum {
	dr = dr.plus(r.c.Gear.DRBonus, "DR bonus")
	r.modifiers(ToDR, &Occasion{}, func(m inForce) { dr = dr.plus(m.Add.Number(&m.values), m.name) })
	return dr
}

// spellArmour is what effects give in the place of armour: natural armour that needs none to be worn,
// and a floor to the AC, which most rulesets read as natural armour too.
type spellArmour struct{ natural, leastAC Term }

// unarmouredAC is fifth edition's, which the worth of natural armour is measured from.
const unarmouredAC = 10

func (r *reading) spellArmour() (s spellArmour) {
	gear := r.c.Gear.Armour
	// As gear, these two do what the condition of that name does.
	if (gear == MageArmour || gear == Barkskin) && r.IsCondition(string(gear)) {
		modifiers := r.Condition(Condition(gear)).Modifiers
		for i := range modifiers {
			s.take(inForce{Modifier: &modifiers[i], name: gear.Label()})
		}
	}
	r.modifiers(ToNaturalArmour|ToAC, &Occasion{}, s.take)
	return s
}

func (s *spellArmour) take(m inForce) {
	best := &s.natural
	if m.To&ToAC != 0 {
		best = &s.leastAC
	}
	if n := m.Least.Number(&m.values); n > best.Value {
		*best = Term{n, m.name}
	}
}

// best returns the better of the two, as natural armour.
func (s spellArmour) best() Term {
	if n := s.leastAC.Value - unarmouredAC; n > s.natural.Value {
		return Term{n, s.leastAC.Label}
	}
	return s.natural
}

// orSpell returns own, or the best armour spell on the creature if that is better.
func (r *reading) orSpell(own Sum) Sum {
	if spell := r.spellArmour().best(); spell.Value > max(0, own.Total) {
		return r.sum(spell.Value, spell.Label)
	}
	return own
}

// hide returns the N of the creature's own natural armour, or of a barbarian's.
func (r *reading) hide() int {
	switch r.kit.unworn {
	case Natural:
		return max(0, r.c.Gear.Natural)
	case Barbarian:
		return max(0, r.c.Mod(CON))
	default:
		return 0
	}
}

func (r *reading) monkWisdom() int {
	if r.kit.unworn != Monk || r.c.Gear.Shield != "" {
		return 0
	}
	return max(0, r.c.Mod(WIS))
}

// The worth of the two feats that are part of gear.
const (
	DefenceStyleBonus   = 1
	HeavyArmourMasterDR = 3
)

func (r *reading) style() int {
	styled := r.c.Gear.DefenceStyle || r.has.Has(DefenceStyle)
	if styled && r.kit.armour.on {
		return DefenceStyleBonus
	}
	return 0
}

func (r *reading) mastery() int {
	if (r.c.Gear.HeavyArmourMaster || r.has.Has(ArmourMastery)) && r.masters(r.kit.armour) {
		return HeavyArmourMasterDR
	}
	return 0
}
