package odds

import "gambeson/internal/refusal"

// The limits on one question, which keep it under about a second and a few megabytes.
const (
	// MaxSteps bounds the arithmetic. Resolving one combination of damage rolls counts as resolveCost steps.
	MaxSteps    = 400_000_000
	resolveCost = 100
	// aimCost is what setting a strike against one state counts as.
	aimCost = 4000
	// maxCells bounds the chances that are held at once.
	maxCells = 500_000
)

var errTooLarge = refusal.Newf("That question is too large to answer exactly: the limit is %d million steps. "+
	"Use fewer dice, damage types or attacks, or a target with fewer hit points.", MaxSteps/1_000_000)

// budget is the work that a question has done so far. Work is paid for before it is done wherever
// its size is known, so that a refusal comes quickly.
type budget struct{ steps int }

func (b *budget) spend(steps, cells int) error {
	b.steps += steps
	if b.steps > MaxSteps || cells > maxCells {
		return errTooLarge
	}
	return nil
}
