package campaign

import (
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Before is what an entry changed on the table, as it was. An export has it for the latest entries, so that
// they can be amended after an import. They cannot be undone, since it leaves out all that is not play.
type Before struct {
	Creatures  []*rules.Creature    `json:"creatures,omitempty"`
	Encounters []*combat.Encounter  `json:"encounters,omitempty"`
	Recent     map[rules.ID]*Recent `json:"habits,omitempty"`
}

// Validate refuses records that play could not have left.
func (b *Before) Validate() error {
	for _, c := range b.Creatures {
		if err := validRecord(c); err != nil {
			return err
		}
	}
	for _, e := range b.Encounters {
		if err := validRecord(e); err != nil {
			return err
		}
	}
	for _, h := range b.Recent {
		if err := validRecord(h); err != nil {
			return err
		}
	}
	return nil
}

func validRecord[R interface {
	comparable
	Validate() error
}](record R) error {
	var none R
	if record == none {
		return refusal.Newf("It has an empty record under “before”.")
	}
	return record.Validate()
}

// applyBefore fits an entry's earlier records to the destination, as the present ones are.
func (m *Move) applyBefore(b *Before) {
	if b == nil {
		return
	}
	part := Archive{Creatures: b.Creatures, Encounters: b.Encounters, Recent: b.Recent}
	m.Apply(&part)
	b.Encounters = part.Encounters
}
