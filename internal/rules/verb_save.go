package rules

// SaveVerb has each target make a saving throw, against damage that is rolled once.
type SaveVerb struct {
	Save Ability `json:"save"`
	// Or is another ability that the target may save with, if that is its better.
	Or Ability `json:"or,omitzero"`
	// DC is the user's own, if it is not given.
	DC     Amount `json:"dc,omitzero"`
	Damage Amount `json:"damage,omitzero"`
	// Half is what a successful save takes.
	Half bool `json:"half,omitzero"`
	// Willing has the user's own side take it without a save.
	Willing bool `json:"willing,omitzero"`
	// Fails has the types of creature that fail it whatever they roll.
	Fails Facts `json:"fails,omitzero"`
	// Magical makes it a save against magic, though it rides on a mundane attack.
	Magical bool `json:"magical,omitzero"`
	// LeavesOne keeps its damage from taking the last hit point.
	LeavesOne bool `json:"leaves-one,omitzero"`
	// WeaponLike says whether DR meets all of the damage or none. Unset, DR meets its weapon types.
	WeaponLike *bool `json:"weapon-like,omitzero"`
	RollMode
	FailOrPass
}

func (*SaveVerb) keys() []string { return []string{"save"} }

func (*SaveVerb) harms() bool { return true }

func (v *SaveVerb) amounts() []Amount { return []Amount{v.Damage} }

// Meets returns how the damage meets armour. rider says that it follows a hit, whose DR has been taken.
func (v *SaveVerb) Meets(rider bool) Armouring {
	switch {
	case v.WeaponLike != nil && *v.WeaponLike:
		return AllMeetsDR
	case v.WeaponLike == nil && !rider:
		return WeaponTypesMeetDR
	}
	return MeetsNoDR
}
