package commands

import (
	"bytes"
	"cmp"
	"net/url"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/importer/download"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func bestiaryCommands() []Command {
	own := func(c *call, typed string) []Choice {
		filed := c.tx.FiledKeys()
		keys := distinct(slices.Concat(filed[c.shelf()], filed[c.shelf().Other()]))
		return choicesOf(names.Of(names.Suggest(typed, keys, view.MaxChoices), c.spelling))
	}
	return []Command{
		command("import", "File monsters from a file, the SRD or, with neither, a pasted stat block", monsterImport,
			Option{Name: "file", About: "Stat block text, an Obsidian note, or JSON. /help topic:importing lists " +
				"the kinds", Type: File},
			oneOf("source", "Download every SRD monster", "srd"),
			oneOf("edition", "Whose SRD, or whose shelf of the bestiary, if not the campaign's", rules.EditionNames...),
			text("name", "For a file of one monster: call it this")).with(slow),
		monsterMendCommand(),
		command("forget", "Remove an entry from the bestiary", monsterForget,
			text("name", "Which entry").suggesting(own).required()),
	}
}

func entryOption(name, about string) Option {
	return text(name, about).suggesting(func(c *call,
		typed string) []Choice {
		return choicesOf(c.suggestEntries(typed, view.MaxChoices))
	})
}

func monsterForget(c *call) (view.Reply, error) {
	typed := c.text("name")
	entry := cmp.Or(c.tx.Filed(c.shelf(), typed), c.tx.Filed(c.shelf().Other(), typed))
	if entry == nil {
		var err error
		entry, err = c.findEntry(typed)
		if err != nil {
			return view.Reply{}, err
		}
	}
	if c.tx.Filed(entry.Origin.Shelf, entry.Name) == nil {
		return view.Reply{}, refusal.Newf("%s is a starter monster, which every campaign has. To change it, file "+
			"your own of the same name.", entry.Name)
	}
	c.tx.Forget(entry)
	return c.view().Private().Forgot(entry.Name, c.starter(c.shelf(), entry.Name) != nil), nil
}

func monsterImport(c *call) (reply view.Reply, err error) {
	var data []byte
	shelf, err := c.shelfToFill()
	switch {
	case err != nil:
	case c.has("edition") && !c.has("file") && !c.has("source"):
		err = refusal.Newf("`edition` goes with a `file` or a `source`. A pasted block is filed under the campaign's.")
	case c.has("file") && c.has("source"):
		err = refusal.Newf("Give a `file` or a `source`, not both. Import one after the other.")
	case c.has("name") && !c.has("file"):
		err = refusal.Newf("`name` goes with a `file`. A block that you paste has its name on the first line.")
	case c.has("file"):
		data, err = c.file()
	case c.has("source"):
		data, err = c.download(func() ([]byte, error) { return c.fetchSRD(shelf) })
	default:
		return view.PasteForm(), nil
	}
	if err != nil {
		return reply, err
	}
	return c.importMonsters(data, shelf)
}

// shelfToFill returns the edition that an import is for. It must be called outside a transaction.
func (c *call) shelfToFill() (shelf rules.Edition, err error) {
	if c.has("edition") {
		return rules.ParseEdition(c.text("edition"))
	}
	err = c.read(func() error {
		shelf = c.shelf()
		return nil
	})
	return shelf, err
}

// fetchSRD downloads an edition's monsters, as one file.
func (c *call) fetchSRD(edition rules.Edition) ([]byte, error) {
	var files [][]byte
	for _, address := range [][]string{{c.SRDURL}, c.SRD2024URLs}[edition] {
		// Any address will do, since the admin chose it.
		file, err := download.Get(c.ctx, address, download.MaxBytes, func(*url.URL) bool { return true })
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return bytes.Join(files, []byte("\n")), nil
}

func importPasted(c *call) (view.Reply, error) {
	shelf, err := c.shelfToFill()
	if err != nil {
		return view.Reply{}, err
	}
	return c.importMonsters([]byte(strings.Join(c.Values, "\n")), shelf)
}

func (c *call) readMonsters(data []byte, shelf rules.Edition) (statblock.Import, error) {
	var trouble error
	reader := statblock.Reader{Limit: campaign.MaxBestiary, Edition: shelf, Filed: func(name string) (source string) {
		trouble = cmp.Or(trouble, c.read(func() error {
			if entry := c.entryAt(name); entry != nil {
				source = entry.Origin.Text
			}
			return nil
		}))
		return source
	}}
	if err := setParsed(c, "name", &reader.Name, names.Clean); err != nil {
		return statblock.Import{}, err
	}
	read, err := reader.Read(data)
	return read, cmp.Or(trouble, err)
}

// importMonsters reads the whole file before the transaction opens.
func (c *call) importMonsters(data []byte, shelf rules.Edition) (view.Reply, error) {
	return c.compute(func() (view.Reply, error) {
		read, err := c.readMonsters(data, shelf)
		if err != nil {
			return view.Reply{}, err
		}
		entries := make([]*rules.Creature, len(read.Monsters))
		for i, m := range read.Monsters {
			entries[i], m.Origin.Text, m.Origin.Shelf = m.Creature, m.Source, shelf
		}
		err = c.read(func() error {
			for _, entry := range entries {
				c.keepSRD(entry)
			}
			return nil
		})
		if err != nil {
			return view.Reply{}, err
		}
		bodies, err := c.Store.StoreBodies(c.ctx, c.place(), entries)
		if err != nil {
			return view.Reply{}, err
		}
		return c.write(func() (view.Reply, error) {
			upgraded := c.upgradeSeated(entries)
			replaced, err := c.tx.FileBodies(bodies)
			return c.view().Private().Imported(read, replaced, upgraded), err
		})
	})
}
