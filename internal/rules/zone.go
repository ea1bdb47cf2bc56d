package rules

import (
	"cmp"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Zone is how a feature's area stays on a map, for as long as the feature lasts.
type Zone struct {
	// When it acts on a creature. With none, that is only as it appears.
	When ZoneMoments `json:"when,omitzero"`
	// Do is what it does after it has appeared, if that is not what a further use does.
	Do []Step `json:"do,omitempty"`
	// Once keeps it from acting on a creature twice in a turn.
	Once bool `json:"once-a-turn,omitzero"`
	// Wholly keeps it from acting on a creature that is partly outside.
	Wholly bool `json:"wholly,omitzero"`
	// Inside is done besides to whoever comes to be in it, and its effects end on leaving.
	Inside []Step `json:"inside,omitempty"`
	// Frees ends what it has left on a creature that is no longer in it.
	Frees bool `json:"frees,omitzero"`
	// Until ends it sooner than the feature.
	Until Until `json:"until,omitzero"`
	// Armed has it do nothing until a further use sets it off, and then last so long.
	Armed Duration `json:"armed,omitzero"`
	// Always has an aura go with whoever has the trait, with no use needed.
	Always bool `json:"always,omitzero"`
	// Conscious stops such an aura while its bearer is incapacitated, and ends any other zone then.
	Conscious bool `json:"conscious,omitzero"`

	Rough bool `json:"rough,omitzero"`
	// OwnTurn has entering set it off only in the turn of the one who enters.
	OwnTurn bool `json:"own-turn,omitzero"`
	// Voids suppresses the magic of other zones where they overlap it, and stops teleporting in and out.
	Voids bool `json:"voids,omitzero"`
	// Thick makes each foot in it cost four, and Headwind each foot towards its user one more.
	Thick    bool `json:"thick,omitzero"`
	Headwind bool `json:"headwind,omitzero"`
	// Solid keeps creatures out of a wall, an aura or the middle of a burst, and from crossing the edge of any other
	// shape. A wall and such a shell stop attacks and spells too. TeleportSave is what one must make to teleport out.
	Solid        bool    `json:"solid,omitzero"`
	TeleportSave Ability `json:"teleport-save,omitzero"`
	// BarsTeleport wastes any teleport that would end in it.
	BarsTeleport bool `json:"bars-teleport,omitzero"`
	// Panels has what clears a wall open a gap in it, and leave the rest.
	Panels *Panels `json:"panels,omitzero"`
	// These are for a wall that is not solid. Seals stops attacks and spells, Screens gives three-quarters cover, and
	// Deflects turns aside arrows and small fliers.
	Seals    bool `json:"seals,omitzero"`
	Screens  bool `json:"screens,omitzero"`
	Deflects bool `json:"deflects,omitzero"`
	// Fringe is what a wall does to those who are near it.
	Fringe *Fringe `json:"fringe,omitzero"`
	// Beside is an effect that its user has while within 5 ft of the middle of a burst.
	Beside []Step `json:"beside,omitempty"`
	// Wards is the highest level of spell that cannot be cast into it from outside.
	Wards Amount `json:"wards,omitzero"`
	// WardsUpcast has that go by a spell's own level, whatever its slot.
	WardsUpcast bool `json:"wards-upcast,omitzero"`
	// Fog blocks sight, and so does Dark for those who cannot see in it.
	Fog  bool `json:"fog,omitzero"`
	Dark bool `json:"dark,omitzero"`
	// GroundWith keeps Rough and Fog for while this is the choice of its last use.
	GroundWith string `json:"ground-with,omitzero"`

	// Moves is how far a further use may move it, and Drifts how far it goes from its user as that one's turn starts.
	Moves  Feet `json:"moves,omitzero"`
	Drifts Feet `json:"drifts,omitzero"`
	// MovingTakes is the time that a move takes, if not that of any further use.
	MovingTakes Time `json:"moving-takes,omitzero"`
	// Carries takes those who are in a wall along as it drifts, or those whom a zone holds as it is moved.
	Carries bool `json:"carries,omitzero"`
	// Stays leaves an aura where it was made. If that is solid, it is not so to those who were in it then.
	Stays bool `json:"stays,omitzero"`
	// ReversedWith is the choice with which it acts on those outside it, and keeps in those whom it would keep out.
	ReversedWith string `json:"reversed-with,omitzero"`
}

// Panels is how a wall breaks. When has the moments at which a gap does the wall's steps.
type Panels struct {
	When ZoneMoments `json:"when,omitzero"`
}

// Fringe is the ground beside a zone. It does the zone's own steps, unless it has others.
type Fringe struct {
	Feet Feet `json:"feet"`
	// OneSide keeps it to the side that faces away from where its user stood.
	OneSide bool `json:"one-side,omitzero"`
	// NearWith lists the choices that turn it to the other side.
	NearWith []string    `json:"near-with,omitempty"`
	When     ZoneMoments `json:"when"`
	Do       []Step      `json:"do,omitempty"`
}

// Spirit is a thing that a lasting feature keeps on a map, and is used from. It is no creature.
type Spirit struct {
	// Moves is how far it may go before each further use, which is on a creature within 5 ft of it.
	Moves     Feet `json:"moves,omitzero"`
	Teleports bool `json:"teleports,omitzero"`
	Large     bool `json:"large,omitzero"`
	// GuardsWith is the choice with which it is half cover for its user, and rough ground for that one's foes.
	GuardsWith string `json:"guards-with,omitzero"`
	// Cloud has it hang over where its user stood instead. Each use puts the feature's area within this far of there.
	Cloud Feet `json:"cloud,omitzero"`
}

// Strikes reports whether a spirit, which may be nil, goes up to its targets.
func (s *Spirit) Strikes() bool { return s != nil && s.Cloud == 0 }

// IsCloud reports whether a spirit, which may be nil, is one.
func (s *Spirit) IsCloud() bool { return s != nil && s.Cloud > 0 }

func (f *Feature) validateSpirit() error {
	switch s := f.Spirit; {
	case s == nil:
		return nil
	case f.Again == nil || f.Zone != nil:
		return refusal.Newf("With `spirit` it needs `again`, like `again: {time: bonus}`, and can have no `zone`.")
	case s.GuardsWith != "" && !slices.Contains(f.Choices, s.GuardsWith):
		return refusal.Newf("`guards-with` must be one of its `choices`.")
	case s.IsCloud() == f.Area.IsZero() || f.Area.FromUser():
		return refusal.Newf("A spirit that is a `cloud` needs an `area` that is put within range. No other has one.")
	}
	return within("spirit's move", int(f.Spirit.Moves), 0, maxSpiritMove)
}

// These keep the squares that are tried for a spirit, and those of a fringe, few.
const maxSpiritMove, maxFringe = 120, 30

func (f *Feature) validateFringe() error {
	switch fringe := f.Zone.Fringe; {
	case fringe == nil:
		return nil
	case f.Area.FromUser() || fringe.OneSide && !f.Area.IsWall() || fringe.When == 0 ||
		fringe.Do == nil && f.ZoneSteps() == nil || Alters(fringe.Do):
		return refusal.Newf("A `fringe` is for an area that is put within range, and `one-side` for a wall. " +
			"It needs `when`, and steps that answer no roll.")
	case slices.ContainsFunc(fringe.NearWith, func(choice string) bool { return !slices.Contains(f.Choices, choice) }):
		return refusal.Newf("`near-with` must be among its `choices`.")
	}
	return cmp.Or(within("fringe's feet", int(f.Zone.Fringe.Feet), Square, maxFringe), validateSteps(f.Zone.Fringe.Do))
}

// anyStep is Feature.AnyStep for a zone, which may be nil.
func (z *Zone) anyStep(test func(*Step) bool) bool {
	return z != nil && (anyStep(z.Do, test) || anyStep(z.Inside, test) || anyStep(z.Beside, test) ||
		z.Fringe != nil && anyStep(z.Fringe.Do, test))
}

// ZoneMoments are the times at which a zone acts.
type ZoneMoments uint16

// The moments, in the order of zoneWords.
const (
	OnAppearing ZoneMoments = 1 << iota
	// OnEntering counts once in a turn, and OnEachSquare for every step into it or within it.
	OnEntering
	OnEachSquare
	OnItsTurnStart
	OnItsTurnEnd
	// These two are the user's turn, at which it acts on all who are in it.
	OnMyTurnStart
	OnMyTurnEnd
	// WhileInside acts on whoever comes to be in it, and takes back what it left on whoever no longer is.
	WhileInside
	// OnRamming acts on the creature that a further use moves it at.
	OnRamming
	// OnUse acts on all who are in it, at a further use that names nobody.
	OnUse
	// OnReaching acts on those whom it is moved onto.
	OnReaching
	// OnEnding acts on all who are in it as it ends, unless it is used up.
	OnEnding
	// OnTouching acts on one who steps into the middle of a burst.
	OnTouching
)

var zoneWords = vocabularyOf("moment for a zone", `appears enters each-square turn-start turn-end
	my-turn-starts my-turn-ends inside rams used reaches ends touches`)

// MarshalText lists the moments.
func (m ZoneMoments) MarshalText() ([]byte, error) { return zoneWords.writeSet(uint64(m)) }

// UnmarshalText reads a list of moments.
func (m *ZoneMoments) UnmarshalText(text []byte) error { return readSet(zoneWords, text, m) }

// Waits reports whether a zone, which may be nil, does nothing to those whom it appears on.
func (z *Zone) Waits() bool { return z != nil && !z.Always && z.When != 0 && z.When&OnAppearing == 0 }

// Prevails reports whether what a zone, which may be nil, does to the ground and the air holds under a choice.
func (z *Zone) Prevails(choice string) bool {
	return z == nil || z.GroundWith == "" || z.GroundWith == choice
}

// Follows reports whether the zone of a feature, which may be nil, goes with its user.
func (f *Feature) Follows() bool {
	return f != nil && f.Area.FromUser() && f.Zone != nil && !f.Zone.Stays
}

// CoversUser reports whether the feature is an aura for all allies who are inside it, as its user always is.
func (f *Feature) CoversUser() bool {
	return f.Follows() && f.Area.AlliesOnly && f.Zone.When == WhileInside
}

// ZoneSteps returns what the feature's zone does to a creature.
func (f *Feature) ZoneSteps() []Step {
	if f.Zone.Do != nil {
		return f.Zone.Do
	}
	return f.AgainSteps()
}

func (f *Feature) validateZone() error {
	switch z := f.Zone; {
	case z == nil:
		return nil
	case f.Area.IsZero():
		return refusal.Newf("With `zone` it needs `area`, like `area: 20 ft sphere`.")
	case z.Always && !f.Area.IsAura():
		return refusal.Newf("A zone that is `always` there needs an aura, like `area: 10 ft aura`.")
	case z.When != 0 && f.ZoneSteps() == nil:
		return refusal.Newf("With `when` a zone needs `do`, which says what happens then.")
	case z.GroundWith != "" && !slices.Contains(f.Choices, z.GroundWith):
		return refusal.Newf("`ground-with` must be one of its `choices`.")
	case z.ReversedWith != "" && !slices.Contains(f.Choices, z.ReversedWith):
		return refusal.Newf("`reversed-with` must be one of its `choices`.")
	case z.Moves != 0 && f.Again == nil:
		return refusal.Newf("A zone that `moves` needs `again`, like `again: {time: bonus}`.")
	case z.Beside != nil && (!f.Area.Burst || len(z.Beside) > 1 || z.Beside[0].Effect() == nil ||
		z.Beside[0].Effect().As == ""):
		return refusal.Newf("`beside` is for a burst, and is one effect with a name of its own in `as`.")
	case Alters(z.Do) || Alters(z.Inside):
		return refusal.Newf("A zone answers no roll, so it cannot have a step such as `add`, `extra` or `halve`.")
	}
	return cmp.Or(validateSteps(f.Zone.Do), validateSteps(f.Zone.Inside), validateSteps(f.Zone.Beside),
		f.validateWall(), f.validateFringe())
}

func (f *Feature) validateWall() error {
	switch z := f.Zone; {
	case f.Area.IsWall() && f.Area.Width > Square && (z.Solid || z.Fringe != nil):
		return refusal.Newf("A wall that is `solid` or has a `fringe` is one square thick. Leave its width out.")
	case z.Panels != nil && (!f.Area.IsWall() || z.Fringe != nil):
		return refusal.Newf("`panels` is for a wall with no `fringe`.")
	}
	return nil
}

func (s *Save) validateExtent() error {
	if s.Zone != nil && (!s.Zone.Always || !s.Area.IsAura() || s.Zone.Do != nil) {
		return refusal.Newf("A saving throw's zone must be an aura that is always there.")
	}
	return within("percentage of a move", s.Move, 0, maxMove)
}

// promptsZone reports whether the trigger asks the table to use an aura that a map plays by itself.
func (t *Trigger) promptsZone(k *Known) bool {
	return k != nil && k.Zone != nil && k.Zone.Always && len(t.Do) > 0 && t.Do[0].Prompt
}

// OpeningMove returns the move that a feature grants before it attacks, or nil.
func (f *Feature) OpeningMove() *MoveVerb {
	if len(f.Do) < 2 || f.Do[0].Who != OnSelf || !Is[*WeaponVerb](&f.Do[1]) && !Is[*SaveVerb](&f.Do[1]) {
		return nil
	}
	if move, ok := f.Do[0].Verb.(*MoveVerb); ok && move.Move > 0 {
		return move
	}
	return nil
}

// TeleportsFirst reports whether a feature takes its user somewhere, and from there does something to its foes.
func (f *Feature) TeleportsFirst() bool {
	if len(f.Do) < 2 || f.Do[0].Who != OnSelf {
		return false
	}
	move, moves := f.Do[0].Verb.(*MoveVerb)
	next := &f.Do[1]
	afflicts := f.Hostile && next.Effect() != nil && next.Who == OnTarget
	return moves && move.Teleport > 0 && (Is[*WeaponVerb](next) || Is[*SaveVerb](next) || afflicts)
}

// Placed is a zone in its place. It is replaced whole, never edited.
type Placed struct {
	grid.Area
	// Fight is when the encounter began and Map the name of the map, under which alone the place means anything.
	Fight int64  `json:"fight,omitzero"`
	Map   string `json:"map"`
	// From is where its user stood when it was made.
	From grid.Square `json:"from,omitzero"`
	// Met lists those whom it has acted on in one Turn of the encounter, and Inside those whom it has found inside.
	Turn   int  `json:"turn,omitzero"`
	Met    []ID `json:"met,omitempty"`
	Inside []ID `json:"inside,omitempty"`
	// Gaps are the squares at which a wall has been broken.
	Gaps []grid.Square `json:"gaps,omitempty"`
}

func (p *Placed) validate() error {
	if p == nil {
		return nil
	}
	const furthest = 2 * grid.MaxSide // an area that goes with its user may point off the map
	err := cmp.Or(
		among("shape", cmp.Or(p.Shape, "none"), grid.Shapes), within("map's name", len(p.Map), 0, 4*names.MaxLength),
		within("size of an area's source", p.Source.Size, 0, len(Sizes)),
		within("number of creatures in an area", len(p.Met)+len(p.Inside), 0, 2*maxCount),
	)
	for _, feet := range []int{p.Size, p.Width, p.Height, p.At.Height(), p.Source.Height()} {
		err = cmp.Or(err, within("area's size", feet, 0, 2*int(MaxFeet)))
	}
	for _, s := range append([]grid.Square{p.At.Square, p.End, p.Source.Square, p.From}, p.Gaps...) {
		err = cmp.Or(err, within("area's column", s.X, 0, furthest), within("area's row", s.Y, 0, furthest))
	}
	return err
}

// RangeOf returns how far a creature's use of a feature goes, with all that lengthens it; or 0 if that is not known.
// Of a modifier that has both, least is for a touch and percent for any other range.
func (b *Book) RangeOf(c *Creature, k *Known) int {
	feet := int(k.Range)
	for level, further := range k.Further {
		if level <= k.Scale.Level {
			feet = max(feet, int(further))
		}
	}
	if feet == 0 {
		return 0
	}
	r := b.read(c)
	r.modifiers(ToRange, &Occasion{Facts: k.Facts(), Name: k.Name}, func(m inForce) {
		if m.Percent != nil && (k.Range != Touch || m.Least.IsZero()) {
			feet = feet * *m.Percent / 100
			return
		}
		if k.Range != Touch {
			feet += m.Add.Number(&m.values)
		}
		feet = max(feet, m.Least.Number(&m.values))
	})
	return min(max(feet, Square), int(MaxFeet))
}

// FallDamage returns the parts of a fall's damage, which are none if the creature lands softly. A modifier's
// Within is the longest fall that it softens.
func (b *Book) FallDamage(c *Creature, feet int, impact DicePart) DiceParts {
	parts, soft := DiceParts{impact}, false
	r := b.read(c)
	r.modifiers(ToFall, &Occasion{}, func(m inForce) {
		soft = soft || m.Percent != nil && (m.Within == 0 || feet <= int(m.Within))
		if n := m.Add.Number(&m.values); n != 0 {
			parts = append(parts, DicePart{Name: m.name, Flat: n, Type: impact.Type, Joined: true})
		}
	})
	if soft {
		return nil
	}
	return parts
}

// Teleport returns the first of the feature's own steps that teleports, under a choice; or nil.
func (f *Feature) Teleport(choice string) *MoveVerb {
	i := slices.IndexFunc(f.Do, func(s Step) bool {
		v, moves := s.Verb.(*MoveVerb)
		return moves && v.Teleport > 0 && s.IsFor(choice)
	})
	if i < 0 {
		return nil
	}
	move, _ := f.Do[i].Verb.(*MoveVerb)
	return move
}
