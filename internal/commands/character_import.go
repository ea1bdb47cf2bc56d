package commands

import (
	"cmp"
	"slices"

	"gambeson/internal/importer/sheetfile"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func characterImportCommand() Command {
	return command("import", "Make or update a character from D&D Beyond or Foundry", characterImport,
		text("link", "The address or number of a public D&D Beyond character"),
		Option{
			Name: "file", About: "From D&D Beyond or Foundry. /help topic:importing says how to get it", Type: File,
		},
		creatureOption("name", "In place of the sheet's name. A character of that name is updated", ownCharacter),
		Option{Name: "owner", About: "GMs: the player it belongs to", Type: User},
	).with(slow)
}

// characterImport reads the whole sheet before the transaction opens.
func characterImport(c *call) (reply view.Reply, err error) {
	switch {
	case c.has("link") && c.has("file"):
		return reply, refusal.Newf("Give a `link` or a `file`, not both.")
	case c.has("link"):
		return c.importLink(c.text("link"))
	case !c.has("file") && len(c.values) > 0:
		return reply, refusal.Newf("Say where the character is: give its D&D Beyond `link`, or attach its `file`.")
	case !c.has("file"):
		err = c.read(func() (err error) {
			reply, err = explainImport(c)
			return err
		})
		return reply, err
	}
	file, err := c.file()
	if err != nil {
		return view.Reply{}, err
	}
	return c.compute(func() (view.Reply, error) {
		sheet, err := sheetfile.Read(file)
		if err != nil {
			return view.Reply{}, err
		}
		return c.write(func() (view.Reply, error) { return c.importSheet(&sheet) })
	})
}

// importSheet updates the character that the sheet is for, or makes it.
func (c *call) importSheet(sheet *sheetfile.Sheet) (view.Reply, error) {
	name := cmp.Or(c.nameLinkedTo(sheet.Link), sheet.Name)
	if err := setParsed(c, "name", &name, names.Clean); err != nil {
		return view.Reply{}, err
	}
	if name == "" {
		return view.Reply{}, refusal.Newf("That character has no name on its sheet. Import it again with `name`.")
	}
	creature, err := c.namesake(name)
	if err != nil {
		return view.Reply{}, err
	}
	return c.applySheet(sheet, creature)
}

// nameLinkedTo finds the owner's character that came from a link, whatever it is called now.
func (c *call) nameLinkedTo(link int64) string {
	owner := cmp.Or(rules.UserID(c.text("owner")), c.User)
	for _, l := range c.listed(isCharacter) {
		if link != 0 && l.Owner == owner && c.tx.Creature(l.ID).Origin.Link() == link {
			return l.Name
		}
	}
	return ""
}

func (c *call) applySheet(sheet *sheetfile.Sheet, creature *rules.Creature) (_ view.Reply, err error) {
	imported := view.ImportedSheet{Creature: creature}
	if creature.ID != 0 {
		imported.Before = creature.Clone()
	}
	if err := c.fillOwner(creature); err != nil {
		return view.Reply{}, err
	}
	imported.Report, err = sheet.Apply(c.book(), creature)
	if err != nil {
		return view.Reply{}, err
	}
	if creature.ID == 0 {
		if err := c.tx.Seat(creature); err != nil {
			return view.Reply{}, err
		}
	}
	imported.Active = creature.Owner != c.User || c.active() == creature
	if f, fighting := c.fight(c.Channel); fighting && imported.Active && creature.Seat.Channel == "" {
		imported.Fight = f.Encounter
	}
	return c.afterDonning(c.view().SheetImported(imported), creature)
}

// namesake returns the character that an import under this name updates, or else a new one that is not yet seated.
func (c *call) namesake(name string) (*rules.Creature, error) {
	listings := c.listed(anyone)
	i := slices.IndexFunc(listings, func(l store.Listing) bool { return names.Same(l.Name, name) })
	if i < 0 {
		creature := rules.New(name)
		creature.Owner = c.User
		return creature, nil
	}
	switch creature := c.tx.Creature(listings[i].ID); {
	case creature.IsMonster():
		return nil, refusal.Newf("%s is a monster's name. Use `/character import` with another `name`.", creature.Name)
	case !c.controls(creature):
		return nil,
			refusal.Newf("%s is someone else's character. Use `/character import` with another `name`.", creature.Name)
	default:
		return creature, needTrueForm(creature)
	}
}
