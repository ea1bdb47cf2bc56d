package commands

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/importer/bestiary"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func monsterSearchCommand() Command {
	return command("search", "Look through the bestiary. Players find the SRD's monsters alone", monsterSearch,
		text("text", "Part of a name, or a type"), oneOf("type", "A creature type", rules.CreatureTypes...),
		text("cr", "A challenge rating, or a range: 1/4, 5 or 2-4")).with(slow)
}

// crRange is the challenge ratings from least to most.
type crRange struct{ least, most rules.CR }

func parseCRRange(text string) (r crRange, err error) {
	from, to, isRange := strings.Cut(strings.NewReplacer("–", "-", " to ", "-").Replace(text), "-")
	if !isRange {
		to = from
	}
	least, errLeast := rules.ParseCR(from)
	most, errMost := rules.ParseCR(to)
	if err := cmp.Or(errLeast, errMost); err != nil {
		return r, refusal.Newf("%s For a range, write one like `2-4`.", err)
	}
	return crRange{min(least, most), max(least, most)}, nil
}

func monsterSearch(c *call) (view.Reply, error) {
	const shown = 50
	ratings := crRange{most: rules.CR(rules.MaxHP)}
	if err := setParsed(c, "cr", &ratings, parseCRRange); err != nil {
		return view.Reply{}, err
	}
	return c.readWhole(func() (view.Reply, error) {
		kind := rules.CreatureType(c.text("type"))
		found := slices.DeleteFunc(c.searchByText(c.text("text")), func(e store.FiledListing) bool {
			return kind != "" && e.Type != kind || e.CR < ratings.least || e.CR > ratings.most
		})
		var entries []*rules.Creature
		for _, e := range found[:min(shown, len(found))] {
			entries = append(entries, c.knownEntry(e.Key))
		}
		return c.view().Private().Found(entries, len(found), c.hasSRD()), nil
	})
}

// searchByText lists the entries that the caller may know whose names fit a text, or whose type it is. Names come the
// nearest first, and all else by rating.
func (c *call) searchByText(typed string) (found []store.FiledListing) {
	keys := c.searchableKeys()
	named := names.Suggest(typed, keys, len(keys))
	kind := rules.CreatureType(strings.TrimSuffix(strings.Replace(names.Fold(typed), "ities", "ity", 1), "s"))
	byType := slices.Contains(rules.CreatureTypes, kind)
	if !byType {
		keys = named
	}
	filed := map[string]store.FiledListing{}
	if c.gm {
		filed = c.tx.FiledListings()
	}
	for _, key := range keys {
		e, listed := filed[campaign.ShelfKey(c.shelf(), key)]
		if !listed {
			entry := c.knownEntry(key)
			if entry == nil {
				continue
			}
			e = store.FiledListing{Type: entry.Type, CR: entry.CR}
		}
		e.Key = key
		if !byType || e.Type == kind || strings.Contains(key, string(kind)) {
			found = append(found, e)
		}
	}
	if byType || typed == "" {
		slices.SortStableFunc(found, func(a, b store.FiledListing) int { return cmp.Compare(a.CR, b.CR) })
	}
	return found
}

// searchableKeys is entryKeys for a GM. A player's are the SRD's names, whatever the bestiary holds.
func (c *call) searchableKeys() []string {
	if c.gm {
		return c.entryKeys()
	}
	return bestiary.SRDNames(c.shelf())
}
