// Package bestiary holds the starter monsters that every campaign has.
package bestiary

import (
	"cmp"
	"embed"
	"strings"
	"sync"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// files has each edition's starters, which are stat blocks with "---" between them, and its SRD's digests. The
// starters' figures are the SRD's, which the README credits, and their words are our own.
//
//go:embed starters-*.txt srd-*.txt
var files embed.FS

func fileOf(kind string) (texts []func() string) {
	for _, edition := range rules.Editions {
		texts = append(texts, sync.OnceValue(func() string {
			text, _ := files.ReadFile(kind + "-" + edition.String() + ".txt") // a test reads each
			return string(text)
		}))
	}
	return texts
}

var starters, srdDigests = fileOf("starters"), fileOf("srd")

// StarterText returns the block of an edition's starter of this name, or "".
func StarterText(edition rules.Edition, name string) string {
	for block := range strings.SplitSeq(starters[edition](), "\n---\n") {
		if title, _, _ := strings.Cut(block, "\n"); names.Same(title, name) {
			return block
		}
	}
	return ""
}

// Reread gives a monster that an earlier release stored what is now read from the block in its Origin.Text, and
// the SRD's errata. What was changed by hand stays. It reports whether the monster changed.
func Reread(m *rules.Creature) bool {
	r, err := statblock.Reread(m)
	if err != nil {
		return false
	}
	m.Origin.Text = cmp.Or(r.Text, m.Origin.Text)
	return Revision{Old: r.Old, New: r.New}.Apply(m)
}

// Starters reads an edition's starter monsters, as an import of them would.
func Starters(edition rules.Edition) ([]*rules.Creature, error) {
	var all []*rules.Creature
	for block := range strings.SplitSeq(starters[edition](), "\n---\n") {
		read, err := statblock.Read([]byte(block), 1)
		if err != nil {
			return nil, err
		}
		m := read.Monsters[0]
		m.Origin.Text, m.Origin.Shelf = m.Source, edition
		all = append(all, m.Creature)
	}
	return all, nil
}

// KeptStarters returns a Starters that reads each edition once, when it is first asked for. Callers must not change
// them.
func KeptStarters() func(rules.Edition) []*rules.Creature {
	var kept []func() ([]*rules.Creature, error)
	for _, edition := range rules.Editions {
		kept = append(kept, sync.OnceValues(func() ([]*rules.Creature, error) { return Starters(edition) }))
	}
	return func(edition rules.Edition) []*rules.Creature {
		all, err := kept[edition]()
		if err != nil {
			panic(err) // the files are embedded, and a test reads them
		}
		return all
	}
}

// laterNames has, by their folded names of 2014, the monsters that 2024 calls something else.
var laterNames = map[string]string{
	"acolyte": "Priest Acolyte", "androsphinx": "Sphinx of Valor", "azer": "Azer Sentinel",
	"bugbear": "Bugbear Warrior",
	"centaur": "Centaur Trooper", "cult fanatic": "Cultist Fanatic", "flying sword": "Animated Flying Sword",
	"giant poisonous snake": "Giant Venomous Snake", "giant sea horse": "Giant Seahorse", "gnoll": "Gnoll Warrior",
	"goblin": "Goblin Warrior", "gynosphinx": "Sphinx of Lore", "hobgoblin": "Hobgoblin Warrior",
	"kobold": "Kobold Warrior", "merfolk": "Merfolk Skirmisher", "minotaur": "Minotaur of Baphomet",
	"poisonous snake": "Venomous Snake", "quipper": "Piranha", "rug of smothering": "Animated Rug of Smothering",
	"sahuagin": "Sahuagin Warrior", "sea horse": "Seahorse", "shrieker": "Shrieker Fungus",
	"swarm of poisonous snakes": "Swarm of Venomous Snakes", "swarm of quippers": "Swarm of Piranhas", "thug": "Tough",
	"tribal warrior": "Warrior Infantry", "veteran": "Warrior Veteran",
}

// NameIn returns what an edition calls the monster of some name, which is mostly just that.
func NameIn(edition rules.Edition, name string) string {
	if edition == rules.Edition2014 {
		return name
	}
	return cmp.Or(laterNames[names.Fold(name)], name)
}
