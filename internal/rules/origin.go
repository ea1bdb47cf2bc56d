package rules

import (
	"cmp"

	"gambeson/internal/names"
)

// Origin is where a creature came from.
type Origin struct {
	// Entry names the bestiary entry that a monster was seated from.
	Entry string `json:"entry,omitzero"`
	// Shelf is the edition that the entry is filed under. Each has its own entry of a name.
	Shelf Edition `json:"shelf,omitzero"`
	// Text is the stat block that an entry was imported from, kept so that a better reader can read it again.
	// Those seated from it do not carry it.
	Text string `json:"text,omitzero"`
	// SRD is the stat block of the SRD's monster whose place a GM's entry has taken. Players go on meeting that one.
	SRD string `json:"srd,omitzero"`
	// Read marks a monster whose traits were read. One stored in format 1 has none.
	Read bool `json:"read,omitzero"`
	// File is set for a character that was imported.
	File *FromFile `json:"file,omitzero"`
}

// FromFile is what a character's latest file gave it, by which the next import tells what was added by hand. It is
// immutable.
type FromFile struct {
	Attacks []string `json:"attacks,omitempty"`
	// Entries are the features and spells.
	Entries    []string  `json:"entries,omitempty"`
	DodgeBonus int       `json:"dodge_bonus,omitzero"`
	Items      []Carried `json:"items,omitempty"`
	// Dated says that the sheet's edition is settled. One that was imported before there were two is taken for 2014.
	Dated bool `json:"dated,omitzero"`
	// Link is its number on D&D Beyond, if the file was fetched from there.
	Link int64 `json:"link,omitzero"`
}

// Undated reports whether the character was imported with no regard to its file's edition.
func (o Origin) Undated() bool { return o.File != nil && !o.File.Dated }

// Date notes that an imported character's edition is settled.
func (o *Origin) Date() {
	if o.Undated() {
		o.File = new(*o.File)
		o.File.Dated = true
	}
}

// Link returns the number that a character was last fetched by, or 0.
func (o Origin) Link() int64 {
	if o.File == nil {
		return 0
	}
	return max(0, o.File.Link)
}

const maxOriginText = 32 << 10

func (o Origin) validate() error {
	file := cmp.Or(o.File, &FromFile{})
	err := cmp.Or(
		within("source text's length", len(o.Text), 0, maxOriginText),
		within("SRD text's length", len(o.SRD), 0, maxOriginText),
		within("bestiary entry's length", len(o.Entry), 0, 4*names.MaxLength),
		within("number of imported attacks", len(file.Attacks), 0, MaxAttacks),
		within("number of imported features and spells", len(file.Entries), 0, 2*MaxListed),
		within("imported dodge bonus", file.DodgeBonus, -MaxBonus, MaxBonus),
		validateItems(file.Items),
	)
	for _, list := range [][]string{file.Attacks, file.Entries} {
		for _, name := range list {
			err = cmp.Or(err, named(name))
		}
	}
	return err
}

// Resheet gives the creature a new version of its own sheet, whatever shape it is in. It keeps the damage that it has
// taken, and neither drops nor gets up.
func (c *Creature) Resheet(s Sheet) {
	hpUnder := func(hp, oldMax int) int {
		if hp == 0 {
			return 0
		}
		return min(max(1, hp+s.MaxHP-oldMax), MaxHP)
	}
	if form := c.TrueForm; form != nil {
		c.TrueForm = new(*form)
		c.TrueForm.Sheet, c.TrueForm.HP = s, hpUnder(form.HP, form.Sheet.MaxHP)
		if form.SharesHP {
			hp := hpUnder(c.HP, c.MaxHP)
			c.MaxHP = s.MaxHP
			c.HP = min(hp, c.Maximum())
		}
		return
	}
	hp := hpUnder(c.HP, c.MaxHP)
	c.Sheet, c.kit = s, nil
	c.HP = min(hp, c.Maximum())
}

// OwnSheet returns the creature's sheet in its true form.
func (c *Creature) OwnSheet() Sheet {
	if c.TrueForm != nil {
		return c.TrueForm.Sheet
	}
	return c.Sheet
}

// EntryName names the bestiary entry that a monster was seated from. Format 1 does not record it, so there the
// monster's own name must tell.
func (c *Creature) EntryName() string {
	group, _ := names.Group(c.Name)
	return cmp.Or(c.Origin.Entry, group)
}
