package commands

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/grid"
	"gambeson/internal/importer/maps"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/view"
	"gambeson/internal/view/battlemap"
)

func mapFileCommands() []Command {
	imported := func(c *call, typed string) []Choice { return suggestFrom(typed, c.tx.MapNames()) }
	return []Command{
		command("import", "Keep a map from a file, for /map use", mapImport,
			Option{
				Name: "file", About: "Universal VTT, Watabou's JSON, a picture, or text. At most 25 MiB", Type: File,
			}.required(),
			text("size", "For a plain picture: its squares across and down, like 30x20"),
			text("name", "In place of the file's name")).forGM().with(slow),
		command("forget", "Remove an imported map", mapForget,
			text("name", "Which").suggesting(imported).required()).forGM(),
	}
}

const noMap = "none"

// mapOption is for a GM's commands alone, since it suggests the campaign's own maps.
func mapOption(name string) Option {
	suggest := func(c *call, typed string) []Choice {
		if size, isSize := maps.ParseSize(typed); isSize {
			return choicesOf([]string{size.String()})
		}
		return suggestFrom(typed, append(c.mapNames(), "20x14", noMap))
	}
	return text(name, "A scene, an imported map, a size like 12x8 for a blank field, or none").suggesting(suggest)
}

// mapNames lists the imported maps, and then the scenes that none of those has taken the name of.
func (c *call) mapNames() []string {
	all := c.tx.MapNames()
	for _, scene := range maps.Scenes() {
		if !slices.ContainsFunc(all, func(name string) bool { return names.Same(name, scene) }) {
			all = append(all, scene)
		}
	}
	return all
}

// findMap returns the map that a GM means, or nil for none.
func (c *call) findMap(typed string) (*campaign.Map, error) {
	if _, isSize := maps.ParseSize(typed); isSize || names.Same(typed, noMap) {
		return c.mapNamed(typed)
	}
	all := c.mapNames()
	if i, found := names.Find(typed, all); found {
		return c.mapNamed(all[i])
	}
	i, err := names.Pick("map", strings.ReplaceAll(typed, "_", " "), all) // as its file had it
	if err != nil {
		return nil, err
	}
	return c.mapNamed(all[i])
}

// mapNamed is findMap for a whole name. It is nil if there is no such map.
func (c *call) mapNamed(name string) (*campaign.Map, error) {
	if size, isSize := maps.ParseSize(name); isSize {
		layout, err := grid.Field(size.Columns, size.Rows)
		return campaign.NewMap(size.String(), layout), err
	}
	scene := names.Fold(name)
	if m := c.tx.ImportedMap(name); m != nil || !slices.Contains(maps.Scenes(), scene) {
		return m, nil
	}
	layout, err := maps.Scene(scene)
	return campaign.NewMap(scene, layout), err
}

// mapImport reads the whole file, and shrinks its picture, before the transaction opens.
func mapImport(c *call) (view.Reply, error) {
	size, isSize := maps.ParseSize(c.text("size"))
	if c.has("size") && !isSize {
		return view.Reply{}, refusal.Newf("“%s” is not a size. Give the squares across and down, like `size:30x20`.",
			c.text("size"))
	}
	file, err := c.upload(maps.MaxBytes)
	if err != nil {
		return view.Reply{}, err
	}
	return c.compute(func() (view.Reply, error) {
		read, err := maps.Read(file.Name, file.Data, size)
		if err != nil {
			return view.Reply{}, err
		}
		file.Data = nil // its room is needed for the pixels
		m, err := c.nameMap(read)
		if err != nil {
			return view.Reply{}, err
		}
		picture, err := read.Picture()
		if err != nil {
			return view.Reply{}, err
		}
		m.Picture, m.Notes = picture.ID(), read.Notes
		plan := battlemap.Plan(m)
		return c.write(func() (view.Reply, error) {
			replaced, err := c.tx.KeepMap(m, picture)
			reply := c.view().Private().MapImported(m, replaced, read.Remarks)
			reply.Map = plan
			return reply, cmp.Or(c.needGM(), err)
		})
	})
}

func (c *call) nameMap(read *maps.Import) (*campaign.Map, error) {
	name := read.Name
	if err := setParsed(c, "name", &name, names.Clean); err != nil {
		return nil, err
	}
	if _, isSize := maps.ParseSize(name); isSize || name == "" || names.Same(name, noMap) {
		return nil, refusal.Newf("That map needs a name that is neither a size nor “none”. Import it again with " +
			"`name`.")
	}
	return campaign.NewMap(name, read.Layout), nil
}

func mapForget(c *call) (view.Reply, error) {
	all := c.tx.MapNames()
	if len(all) == 0 {
		return view.Reply{}, refusal.Newf("No map has been imported, and the built-in scenes stay. Nothing needs " +
			"doing.")
	}
	i, err := names.Pick("imported map", c.text("name"), all)
	if err != nil {
		return view.Reply{}, err
	}
	c.tx.ForgetMap(all[i])
	onIt := slices.DeleteFunc(c.tx.AllPrepared(), func(p *campaign.Prepared) bool { return !names.Same(p.Map, all[i]) })
	return c.view().Private().MapForgotten(all[i], preparedNames(onIt)), nil
}
