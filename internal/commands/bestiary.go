package commands

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/importer/download"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func bestiaryCommands() []Command {
	own := func(c *call, typed string) []Choice {
		return choicesOf(names.Of(names.Suggest(typed, c.tx.FiledKeys(nil), view.MaxChoices), c.tx.FiledName))
	}
	return []Command{
		command("import", "File monsters from a file, the SRD or, with neither, a pasted stat block", monsterImport,
			Option{Name: "file", About: "Stat block text, an Obsidian note, or JSON. /help topic:importing lists " +
				"the kinds", Type: File},
			oneOf("source", "Download every SRD monster", "srd"),
			text("name", "For a file of one monster: call it this")).with(slow),
		monsterMendCommand(),
		command("search", "Look through the bestiary", monsterSearch, text("text", "Part of a name"),
			text("cr", "A challenge rating: 1/4 or 5")).with(reads),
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

// starter returns the starter monster of that name, or nil. Callers must not change it.
func (c *call) starter(name string) *rules.Creature {
	all := c.allStarters()
	if i := slices.IndexFunc(all, func(s *rules.Creature) bool { return names.Same(s.Name, name) }); i >= 0 {
		return all[i]
	}
	return nil
}

func (c *call) allStarters() []*rules.Creature {
	all, err := c.starters()
	if err != nil {
		panic(err) // the file is embedded, and a test reads it
	}
	return all
}

// entryKeys returns the folded names in the whole bestiary, or those of one challenge rating.
// A campaign's own entry hides a starter of the same name.
func (c *call) entryKeys(cr *rules.CR) []string {
	own := c.tx.FiledKeys(nil)
	keys := own
	if cr != nil {
		keys = c.tx.FiledKeys(cr)
	}
	keys = slices.Clip(keys)
	for _, s := range c.allStarters() {
		key := names.Fold(s.Name)
		if _, hidden := slices.BinarySearch(own, key); !hidden && (cr == nil || s.CR == *cr) {
			at, _ := slices.BinarySearch(keys, key)
			keys = slices.Insert(keys, at, key)
		}
	}
	return keys
}

// entryAt returns the entry under one of entryKeys.
func (c *call) entryAt(key string) *rules.Creature { return cmp.Or(c.tx.Filed(key), c.starter(key)) }

func (c *call) suggestEntries(typed string, limit int) []string {
	return names.Of(names.Suggest(typed, c.entryKeys(nil), limit), func(key string) string {
		return cmp.Or(c.tx.FiledName(key), combat.RefOf(c.starter(key)).Name)
	})
}

// findEntry returns the bestiary entry that typed names. Callers must not change it.
func (c *call) findEntry(typed string) (*rules.Creature, error) {
	keys := c.entryKeys(nil)
	if i, ok := names.Find(typed, keys); ok {
		return c.entryAt(keys[i]), nil
	}
	if entry := c.entryAt(strings.TrimSuffix(names.Fold(typed), "s")); entry != nil {
		return entry, nil
	}
	near := c.suggestEntries(typed, names.Offered)
	switch {
	case len(near) > 0 && c.hasSRD():
		return nil, names.DidYouMean("bestiary entry", typed, near)
	case len(near) > 0:
		return nil, refusal.Newf("%s %s", names.DidYouMean("bestiary entry", typed, near), errNoSRD)
	case c.hasSRD():
		return nil, refusal.Newf("The bestiary has no “%s”. `/monster import` takes its stat block, and `/monster "+
			"add` its numbers.", typed)
	}
	return nil, refusal.Newf("The bestiary has no “%s”. %s", typed, errNoSRD)
}

func monsterSearch(c *call) (view.Reply, error) {
	var cr *rules.CR
	if c.has("cr") {
		cr = new(rules.CR)
		if err := setParsed(c, "cr", cr, rules.ParseCR); err != nil {
			return view.Reply{}, err
		}
	}
	const shown = 50
	keys := c.entryKeys(cr)
	keys = names.Suggest(c.text("text"), keys, len(keys))
	var entries []*rules.Creature
	for _, key := range keys[:min(shown, len(keys))] {
		entries = append(entries, c.entryAt(key))
	}
	return c.view().Private().Found(entries, len(keys)), nil
}

func monsterForget(c *call) (view.Reply, error) {
	entry, err := c.findEntry(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	if c.tx.Filed(entry.Name) == nil {
		return view.Reply{}, refusal.Newf("%s is a starter monster, which every campaign has. To change it, file "+
			"your own of the same name.", entry.Name)
	}
	c.tx.Forget(entry.Name)
	return c.view().Private().Forgot(entry.Name, c.starter(entry.Name) != nil), nil
}

func monsterImport(c *call) (reply view.Reply, err error) {
	var data []byte
	switch {
	case c.has("file") && c.has("source"):
		err = refusal.Newf("Give a `file` or a `source`, not both. Import one after the other.")
	case c.has("name") && !c.has("file"):
		err = refusal.Newf("`name` goes with a `file`. A block that you paste has its name on the first line.")
	case c.has("file"):
		data, err = c.file()
	case c.has("source"):
		data, err = c.download(func() ([]byte, error) {
			// Any address will do, since the admin chose it.
			return download.Get(c.ctx, c.SRDURL, download.MaxBytes, func(*url.URL) bool { return true })
		})
	default:
		return view.PasteForm(), nil
	}
	if err != nil {
		return reply, err
	}
	return c.importMonsters(data)
}

func importPasted(c *call) (view.Reply, error) {
	return c.importMonsters([]byte(strings.Join(c.Values, "\n")))
}

func (c *call) readMonsters(data []byte) (statblock.Import, error) {
	var trouble error
	reader := statblock.Reader{Limit: campaign.MaxBestiary, Filed: func(name string) (source string) {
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
func (c *call) importMonsters(data []byte) (view.Reply, error) {
	return c.compute(func() (view.Reply, error) {
		read, err := c.readMonsters(data)
		if err != nil {
			return view.Reply{}, err
		}
		entries := make([]*rules.Creature, len(read.Monsters))
		for i, m := range read.Monsters {
			entries[i], m.Origin.Text = m.Creature, m.Source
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
