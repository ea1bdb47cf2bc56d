package discord

import "sync"

// recent remembers the latest interactions, so that a second delivery is dropped before it can
// answer in the first one's place. The store does the same for changes, across restarts.
// The zero value is ready for use.
type recent struct {
	mu   sync.Mutex
	seen map[string]bool
	ring [1024]string
	next int
}

// first reports whether this is the id's first delivery.
func (r *recent) first(id string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.seen[id] {
		return false
	}
	if r.seen == nil {
		r.seen = map[string]bool{}
	}
	delete(r.seen, r.ring[r.next])
	r.seen[id], r.ring[r.next], r.next = true, id, (r.next+1)%len(r.ring)
	return true
}
