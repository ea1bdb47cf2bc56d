package statblock

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// inheritance is how an Obsidian block builds on another monster.
type inheritance struct {
	parent string
	// dropped are the parent's traits and actions that it does without.
	dropped []string
	// onlyShows marks a block that changes nothing, as a note has in order to show the monster.
	onlyShows bool
}

func (b *block) readParent(r record) {
	parent := r.first("monster creature extends").Scalar()
	if parent == "" || parent.True() || r.first("armorclass") != nil {
		return
	}
	b.parent, b.name = oneLine(string(parent)), cmp.Or(b.name, string(parent))
	b.onlyShows = names.Same(b.name, b.parent) && r.first("ac hp stats actions traits") == nil
	for key := range r.values {
		if strings.HasSuffix(key, "-") {
			b.dropped = append(b.dropped, r.values[key][0].Texts()...)
			delete(r.unread, key)
		}
	}
}

// inherit fills a block in from its parent, which is earlier in the file or else in the bestiary.
func (c *fileReader) inherit(b *block) {
	if b.parent == "" || b.problem != nil {
		return
	}
	source := c.sources[names.Fold(b.parent)]
	if source == "" && c.Filed != nil && !b.onlyShows {
		source = c.Filed(b.parent)
	}
	switch parent := readSource(source); {
	case parent != nil:
		b.takeFrom(parent)
		b.guess("whatever it does not give is as %s has it here", parent.name)
	case b.ac > 0 && b.hp > 0 && b.scores != rules.Scores{}:
		b.leaveOut("whatever it takes from “%s” in your vault", b.parent)
	default:
		b.problem = refusal.Newf("It only refers to “%s” in your vault. Import that monster itself first.", b.parent)
	}
}

// takeFrom takes each line that the block lacks. A trait or an action of its own replaces the parent's of the
// same name.
func (b *block) takeFrom(parent *block) {
	if b.ac == 0 {
		b.ac, b.acFrom = parent.ac, parent.acFrom
	}
	if b.hp == 0 {
		b.hp, b.hitDice = parent.hp, parent.hitDice
	}
	b.size, b.kind, b.speed = cmp.Or(b.size, parent.size), cmp.Or(b.kind, parent.kind), cmp.Or(b.speed, parent.speed)
	b.scores, b.legendaryActions = cmp.Or(b.scores, parent.scores), cmp.Or(b.legendaryActions, parent.legendaryActions)
	inherited := parent.statLines()
	for i, own := range b.statLines() {
		*own.value = cmp.Or(*own.value, *inherited[i].value)
	}
	if len(b.saves) == 0 {
		maps.Copy(b.saves, parent.saves)
	}
	if len(b.skills) == 0 {
		maps.Copy(b.skills, parent.skills)
	}
	features := slices.DeleteFunc(parent.features, func(f feature) bool {
		return slices.ContainsFunc(b.dropped,
			func(title string) bool { name, _ := parseTitle(title); return names.Same(name, f.name) })
	})
	for _, own := range b.features {
		if i := slices.IndexFunc(features,
			func(f feature) bool { return f.section == own.section && names.Same(f.name, own.name) }); i >= 0 {
			features[i] = own
		} else if len(features) < maxFeatures {
			features = append(features, own)
		} else {
			b.leaveOut("traits and actions after the first %d", maxFeatures)
		}
	}
	b.features = features
}
