package forecast

import (
	"context"
	"runtime"
)

// yielder lets other goroutines in, and notices that time is up. All that a forecast does at any length is counted on
// one. It is for one goroutine.
type yielder struct {
	ctx  context.Context
	work int
	// stopped is set for good once the context has ended. Whatever is worked out from then on is cut short, and must be
	// discarded.
	stopped bool
}

// The work of things, in about a tenth of a microsecond each. Without a yield, a command would wait ten milliseconds at
// each hop.
const (
	stepWork, actionWork = 2, 20
	workPerYield         = 2500
)

// spend counts some work, and reports whether to go on.
func (p *yielder) spend(work int) bool {
	p.work += work
	if p.work >= workPerYield {
		p.work, p.stopped = 0, p.ctx.Err() != nil
		runtime.Gosched()
	}
	return !p.stopped
}
