package main

import (
	"cmp"
	"io"
	"os"
	"slices"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/forecast"
	"gambeson/internal/grid"
	"gambeson/internal/importer/bestiary"
	"gambeson/internal/importer/download"
	"gambeson/internal/importer/maps"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// offlineTable is a campaign read from files, with no database.
type offlineTable struct {
	*campaign.Archive
	// entries are the whole bestiary. Of two with one name, the first counts.
	entries []*rules.Creature
}

// readAs reads a file of the size that the bot would take, and puts its path before any refusal.
func readAs[T any](path string, read func([]byte) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, download.MaxBytes+1))
	switch {
	case err != nil:
		return value, err
	case len(data) > download.MaxBytes:
		return value, refusal.Newf("%s is larger than %d MiB, which is the limit.", path, download.MaxBytes>>20)
	}
	value, err = read(data)
	if err != nil {
		return value, refusal.Newf("%s: %s", path, err)
	}
	return value, nil
}

func readMonsters(data []byte) (entries []*rules.Creature, err error) {
	read, err := statblock.Read(data, campaign.MaxBestiary)
	if err != nil {
		return nil, err
	}
	for _, m := range read.Monsters {
		entries = append(entries, m.Creature)
	}
	return entries, nil
}

func (r *forecastRequest) load() (t *offlineTable, err error) {
	t = new(offlineTable)
	t.Archive, err = readAs(r.campaign, campaign.ReadArchive)
	if err != nil {
		return nil, err
	}
	if r.rules != "" {
		t.Settings.Rules, err = readAs(r.rules, book.ReadRules)
		if err != nil {
			return nil, err
		}
	}
	if r.bestiary != "" {
		t.entries, err = readAs(r.bestiary, readMonsters)
		if err != nil {
			return nil, err
		}
	}
	edition := t.Settings.Rules.Edition
	starters, err := bestiary.Starters(edition)
	filed := slices.DeleteFunc(slices.Clone(t.Bestiary), func(c *rules.Creature) bool {
		return c.Origin.Shelf != edition && bestiary.IsSRDs(c) &&
			bestiary.InSRD(edition, bestiary.NameIn(edition, c.Name))
	})
	slices.SortStableFunc(filed, func(a, b *rules.Creature) int { // its own edition's come first
		return cmp.Compare(a.Origin.Shelf^edition, b.Origin.Shelf^edition)
	})
	seen := map[string]bool{}
	t.entries = slices.DeleteFunc(slices.Concat(t.entries, filed, starters), func(c *rules.Creature) bool {
		hidden := seen[names.Fold(c.Name)]
		seen[names.Fold(c.Name)] = true
		return hidden
	})
	return t, err
}

func pick[T any](what, typed string, all []T, name func(T) string) (found T, err error) {
	i, err := names.Pick(what, typed, names.Of(all, name))
	if err != nil {
		return found, err
	}
	return all[i], nil
}

func creatureName(c *rules.Creature) string { return c.Name }

func (t *offlineTable) entry(typed string) (*rules.Creature, error) {
	entry, err := pick("bestiary entry", typed, t.entries, creatureName)
	if err != nil {
		return nil, refusal.Newf("%s A file of more monsters goes in -bestiary.", err)
	}
	return entry, nil
}

func preparedName(p *campaign.Prepared) string { return p.Name }

func (t *offlineTable) troops(typed string) ([]campaign.Troop, error) {
	return campaign.Bestiary{
		Has: func(name string) bool {
			return slices.ContainsFunc(t.entries, func(c *rules.Creature) bool { return names.Same(c.Name, name) })
		},
		Find: func(typed string) (string, error) {
			entry, err := t.entry(typed)
			return combat.RefOf(entry).Name, err
		},
	}.ParseTroops(typed)
}

func (t *offlineTable) party(typed string) (party []*rules.Creature, err error) {
	if typed == "" {
		party = slices.DeleteFunc(slices.Clone(t.Creatures), func(c *rules.Creature) bool {
			return c.IsMonster() || c.Out()
		})
	}
	for name := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' }) {
		member, err := pick("creature", strings.TrimSpace(name), t.Creatures, creatureName)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(party, member) {
			party = append(party, member)
		}
	}
	if len(party) == 0 {
		return nil, refusal.Newf("There is no party: that campaign has no living character. " +
			"Make some with /character create, and export it again.")
	}
	return party, nil
}

func (t *offlineTable) ask(r *forecastRequest) (q forecast.Question, err error) {
	q = r.question
	q.Book = t.Settings.Book()
	q.Party, err = t.party(r.party)
	if err != nil {
		return q, err
	}
	q.NoMap = names.Same(r.ground, "none")
	if r.ground != "" && !q.NoMap {
		q.Map, q.MapName, err = t.ground(r.ground)
	}
	err = cmp.Or(err, q.CheckGround(q.Map != nil))
	switch {
	case err != nil:
		return q, err
	case r.encounter != "":
		return t.asPrepared(q, r.encounter)
	case r.monsters == "":
		return q, nil
	}
	troops, err := t.troops(r.monsters)
	if err != nil {
		return q, err
	}
	return t.against(q, troops)
}

func (t *offlineTable) against(q forecast.Question, troops []campaign.Troop) (forecast.Question, error) {
	for _, troop := range troops {
		entry, err := t.entry(troop.Name)
		if err != nil {
			return q, err
		}
		q.Monsters = forecast.Muster(q.Monsters, entry, troop.Count)
	}
	return q, nil
}

// asPrepared has the monsters stand as they are set out, if the encounter has a map and the question names no other.
func (t *offlineTable) asPrepared(q forecast.Question, typed string) (forecast.Question, error) {
	p, err := pick("prepared encounter", typed, t.Prepared, preparedName)
	if err != nil {
		return q, err
	}
	q, err = t.against(q, p.Monsters)
	if err != nil || p.Map == "" || !q.KeepsTo(p.Map) {
		return q, err
	}
	q.Map, q.MapName, err = t.ground(p.Map)
	q.SetOut(p.PlacesOf(names.Of(q.Monsters, creatureName)))
	return q, err
}

func (t *offlineTable) day(typed string, q forecast.Question) ([]forecast.Leg, error) {
	legs, err := forecast.ParseDay(typed, names.Of(t.Prepared, preparedName))
	for i := 0; i < len(legs) && err == nil; i++ {
		legs[i].Question, err = t.asPrepared(q, legs[i].Encounter)
	}
	return legs, err
}

// ground finds a map of the campaign's, a scene or a blank field of some size.
func (t *offlineTable) ground(typed string) (m *grid.Map, name string, err error) {
	if size, isSize := maps.ParseSize(typed); isSize {
		layout, err := grid.Field(size.Columns, size.Rows)
		if err != nil {
			return nil, "", err
		}
		return grid.New(layout), size.String(), nil
	}
	all := append(names.Of(t.Maps, func(m *campaign.Map) string { return m.Name }), maps.Scenes()...)
	i, err := names.Pick("map", typed, all)
	switch {
	case err != nil:
		return nil, "", err
	case i < len(t.Maps):
		return grid.New(t.Maps[i].Layout), all[i], nil
	}
	layout, err := maps.Scene(all[i])
	if err != nil {
		return nil, "", err
	}
	return grid.New(layout), all[i], nil
}
