package commands

import (
	"slices"

	"gambeson/internal/importer/sheetfile"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func characterImportCommand() Command {
	return command("import", "Make or update a character from its D&D Beyond or Foundry file", characterImport,
		Option{
			Name: "file", About: "From D&D Beyond or Foundry. /help topic:importing says how to get it", Type: File,
		}.required(),
		creatureOption("name", "In place of the file's name. A character of that name is updated", ownCharacter),
		Option{Name: "owner", About: "GMs: the player it belongs to", Type: User},
	).with(slow)
}

// characterImport reads the whole file before the transaction opens.
func characterImport(c *call) (view.Reply, error) {
	file, err := c.file()
	if err != nil {
		return view.Reply{}, err
	}
	return c.compute(func() (view.Reply, error) {
		sheet, err := sheetfile.Read(file)
		if err != nil {
			return view.Reply{}, err
		}
		if err := setParsed(c, "name", &sheet.Name, names.Clean); err != nil {
			return view.Reply{}, err
		}
		if sheet.Name == "" {
			return view.Reply{}, refusal.Newf("That character has no name in its file. Import it again with `name`.")
		}
		return c.write(func() (view.Reply, error) { return c.importSheet(&sheet) })
	})
}

func (c *call) importSheet(sheet *sheetfile.Sheet) (view.Reply, error) {
	creature, err := c.namesake(sheet.Name)
	if err != nil {
		return view.Reply{}, err
	}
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
	return c.view().SheetImported(imported), nil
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
		return nil, refusal.Newf("%s is a monster's name. Import the file again with another `name`.", creature.Name)
	case !c.controls(creature):
		return nil,
			refusal.Newf("%s is someone else's character. Import the file again with another `name`.", creature.Name)
	default:
		return creature, needTrueForm(creature)
	}
}
