package forecast

import (
	"sync"
	"sync/atomic"
	"time"
)

// Progress is how far a forecast has got. It is safe for concurrent use.
type Progress struct{ played, of atomic.Int64 }

// Report says at intervals how many fights have been played, and of how many, until it is stopped. Both are 0 until
// they begin.
// Stopping waits for the last report, which so cannot overwrite the answer.
func (p *Progress) Report(every time.Duration, report func(played, of int)) (stop func()) {
	ticker, done := time.NewTicker(every), make(chan struct{})
	var reporter sync.WaitGroup
	reporter.Go(func() {
		for {
			select {
			case <-ticker.C:
				report(int(p.played.Load()), int(p.of.Load()))
			case <-done:
				return
			}
		}
	})
	return func() {
		ticker.Stop()
		close(done)
		reporter.Wait()
	}
}
