package campaign

import (
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// ShelfKey returns what tells a bestiary entry from all others: its folded name and, after a tab, any edition but the
// first.
func ShelfKey(shelf rules.Edition, name string) string {
	if shelf == rules.Edition2014 {
		return names.Fold(name)
	}
	return names.Fold(name) + "\t" + shelf.String()
}

// SplitShelfKey returns a key's edition and its folded name.
func SplitShelfKey(key string) (shelf rules.Edition, name string) {
	name, year, found := strings.Cut(key, "\t")
	if found {
		shelf, _ = rules.ParseEdition(year) // ShelfKey wrote it
	}
	return shelf, name
}
