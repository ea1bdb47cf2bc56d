package rules

import (
	"cmp"
	"slices"
	"sync"

	"gambeson/internal/dice"
	"gambeson/internal/grid"
)

// Book is one campaign's rules: its ruleset, numbers, armour, spells and features, and the conditions and weapons of
// its library. It is immutable, and shared between goroutines.
// Every question about what a creature's sheet comes to is put to it.
type Book struct {
	Rules Rules
	*Glossary
	*armoury
	// Catalogue is of the campaign's edition. For a creature's, see Of and Entry.
	*Catalogue
	General *General

	otherEdition func() *Catalogue
	library      *Library
	ruleset      *ruleset
	figures      [figureCount]int
	drIgnores    DamageTypes
	critical     dice.Critical
	criticalDR   int // in halves
	armours      []ArmourRow
	materials    []MaterialRow

	diagonals             grid.Diagonals
	flankersGainAdvantage bool

	quiet     bool
	quietTwin *Book
}

func newBook(l *Library, r Rules) *Book {
	t := cmp.Or(r.Tuning, &Tuning{})
	b := &Book{Rules: r, Glossary: l.Glossary, armoury: &l.armoury, General: &l.general, library: l,
		ruleset: rulesetOf(r.Name()), Catalogue: l.with(t.homebrew())}
	b.otherEdition = sync.OnceValue(func() *Catalogue { return l.other().with(t.homebrew()) })
	for figure, row := range &figureTable {
		b.figures[figure] = row.Default
	}
	for figure, value := range t.Figures {
		b.figures[figure] = value
	}
	b.drIgnores = *cmp.Or(t.DRIgnores, &b.ruleset.drIgnores)
	b.critical, b.criticalDR = t.Critical.rolls(), max(0, slices.Index(CriticalDRs, t.CriticalDR))
	b.diagonals = grid.Diagonals(max(0, slices.Index(DiagonalRules, t.Diagonals)))
	b.flankersGainAdvantage = t.Flanking == FlankingRules[1]
	b.armours, b.materials = armourTable(t.Armour), b.materialTable(t.Materials)

	twin := *b
	twin.quiet, twin.quietTwin, b.quietTwin = true, &twin, &twin
	return b
}

// Quiet returns the same rules without the working behind each number, for those who ask millions of questions.
func (b *Book) Quiet() *Book { return b.quietTwin }

// IsQuiet reports whether the book keeps no working.
func (b *Book) IsQuiet() bool { return b.quiet }

// With returns the book of other rules, which must be valid.
func (b *Book) With(r Rules) *Book {
	other := b.library.Book(r)
	if b.quiet {
		return other.Quiet()
	}
	return other
}

// Under returns the book with another ruleset, and everything else the same.
func (b *Book) Under(name Ruleset) *Book {
	r := b.Rules
	r.Ruleset = name
	return b.With(r)
}

// Library returns what the book was made from.
func (b *Book) Library() *Library { return b.library }

// Ruleset returns the ruleset in force.
func (b *Book) Ruleset() Ruleset { return b.Rules.Name() }

// Uses reports whether the ruleset takes notice of a mechanic.
func (b *Book) Uses(m Mechanic) bool { return b.ruleset.mechanics&m != 0 }

// Figure returns one of the numbers that a table may tune.
func (b *Book) Figure(f Figure) int { return b.figures[f] }

// DRIgnores returns the damage types that DR does not stop.
func (b *Book) DRIgnores() DamageTypes { return b.drIgnores }

// Critical returns how a critical hit's dice are rolled.
func (b *Book) Critical() dice.Critical { return b.critical }

// CriticalHalves returns how many halves of the armour's DR a critical hit meets.
func (b *Book) CriticalHalves() int { return b.criticalDR }
