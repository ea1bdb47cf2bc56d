package campaign

import (
	"strings"
	"unicode/utf8"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// MaxNotes is the most characters in a prepared encounter's notes.
const MaxNotes = 1000

// Prepared is an encounter that a GM has put together ahead of play.
type Prepared struct {
	Name     string  `json:"name"`
	Notes    string  `json:"notes,omitzero"`
	Monsters []Troop `json:"monsters"`
	// Map names the one that it is fought on, if any, and Places has where monsters stand there, as "Goblin 2".
	Map    string                   `json:"map,omitzero"`
	Places map[string]grid.Position `json:"places,omitempty"`
}

// PlacesOf returns where each of some monsters stands, or nil for one that has no place.
func (p *Prepared) PlacesOf(monsters []string) []*grid.Position {
	places := make([]*grid.Position, len(monsters))
	for i, name := range monsters {
		// The only Goblin becomes Goblin 1 when it gains company, and the other way round.
		for _, key := range []string{name + " 1", strings.TrimSuffix(name, " 1"), name} {
			if at, placed := p.Places[key]; placed {
				places[i] = &at
			}
		}
	}
	return places
}

// Troop is so many of one bestiary entry.
type Troop struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Validate refuses an encounter that could not be started. Its monsters need not be in the bestiary any more.
func (p *Prepared) Validate() error {
	if !isName(p.Name) {
		return refusal.Newf("An encounter's name must be one line of 1 to %d characters.", names.MaxLength)
	}
	if utf8.RuneCountInString(p.Notes) > MaxNotes {
		return refusal.Newf("An encounter's notes may have at most %d characters.", MaxNotes)
	}
	total := 0
	for _, troop := range p.Monsters {
		if names.Fold(troop.Name) == "" || utf8.RuneCountInString(troop.Name) > maxLabel || troop.Count < 1 {
			return refusal.Newf("Each of an encounter's monsters needs a name, and a count of 1 or more.")
		}
		total += min(troop.Count, combat.MaxCombatants+1)
	}
	if total < 1 || total > combat.MaxCombatants {
		return refusal.Newf("An encounter holds from 1 to %d monsters.", combat.MaxCombatants)
	}
	return p.validatePlaces()
}

func (p *Prepared) validatePlaces() error {
	sound := (p.Map == "" || isName(p.Map)) && len(p.Places) <= combat.MaxCombatants
	for _, at := range p.Places {
		sound = sound && at.Level >= 0 && at.Level <= rules.MaxHeight/grid.Feet
	}
	if !sound {
		return refusal.Newf("An encounter's map, or where its monsters stand, is out of range.")
	}
	return nil
}

func isName(name string) bool {
	clean, err := names.Clean(name)
	return err == nil && clean == name
}
