package book

import (
	"embed"
	"io/fs"
	"slices"

	"gambeson/internal/rules"
)

//go:embed items/*/*.yaml
var itemFiles embed.FS

// stockItems gives a library the magic items of its edition, which are read when one is first asked for. earlier is the
// library of 2014, or nil for that one itself.
func stockItems(library, earlier *rules.Library) {
	edition := rules.Edition2014
	if earlier != nil {
		edition = rules.Edition2024
	}
	library.Stock(func() []string {
		paths, _ := fs.Glob(itemFiles, "items/*/*.yaml") // the pattern is sound
		return entryNames(itemFiles, paths)
	}, func() ([]*rules.Feature, error) {
		paths, _ := fs.Glob(itemFiles, "items/"+edition.String()+"/*.yaml")
		contents, err := loadAll(itemFiles, paths, decoder{glossary: library.Glossary, earlier: earlier})
		var entries []*rules.Feature
		for _, file := range contents {
			entries = append(entries, file.Features...)
		}
		for _, f := range entries {
			f.Edition, f.Magical = edition, true
		}
		if earlier != nil {
			entries = withQuickPotions(slices.Concat(earlier.BuiltInItems(), entries))
		}
		return entries, err
	})
}

// withQuickPotions has every potion take a bonus action, as in 2024.
func withQuickPotions(entries []*rules.Feature) []*rules.Feature {
	for i, f := range entries {
		if f.Item.Is(rules.Potion) {
			quick := *f
			quick.Time, quick.Edition = rules.BonusAction, rules.Edition2024
			entries[i] = &quick
		}
	}
	return entries
}
