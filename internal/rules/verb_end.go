package rules

// EndVerb takes conditions and effects off.
type EndVerb struct {
	verbDefaults
	// End holds their names, an Affliction for each effect that is one, or the words below.
	End []string `json:"end"`
	// By spares the effects that came from other types of creature.
	By []CreatureType `json:"by,omitempty"`
	// One ends only the latest of the effects that the names match.
	One bool `json:"one,omitzero"`
}

// These end whatever lowers the hit point maximum, whatever drains a score, whatever keeps a creature out of its true
// form, the temporary hit points that this same feature gave, and what keeps others inside it.
const (
	LoweredMaximum = "max-hp"
	LoweredScores  = "scores"
	TakenShape     = "shape"
	Captives       = "captives"
	OwnTempHP      = "temp-hp"
)

func (*EndVerb) keys() []string { return []string{"end"} }

func (v *EndVerb) validate() error { return shortList("names", v.End) }
