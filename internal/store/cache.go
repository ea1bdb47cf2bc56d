package store

import (
	"container/list"
	"sync"

	"gambeson/internal/campaign"
)

// stored is a record as the database has it. It is never changed, so goroutines share it.
type stored struct {
	body   []byte // nil if there is no row
	weight int
	// value is the body decoded, or nil if it has not been. Only copies of it are handed out.
	value any
}

func newStored(body []byte) stored { return stored{body: body, weight: campaign.Weight(body)} }

// cache remembers the decoded records of the campaigns that were played last.
//
// The writer believes what is marked as current, without asking the database. That holds because a
// change tells the cache only once it has succeeded, and because the writer empties the cache if
// its commit failed or another process has written. A reader's snapshot may be older or newer, so
// it fetches each body, and takes a decoded value only if the bodies are the same.
type cache struct {
	mu          sync.Mutex
	generations map[generation]*list.Element
	recent      list.List // of *remembered, the latest first
	weight      int
}

type remembered struct {
	generation generation
	records    map[recordKey]cached
	roster     []Listing // current, or nil
	weight     int
}

type cached struct {
	stored
	current bool
}

const (
	// cacheWeight bounds the cache, except that it keeps the latest few campaigns, so that a large one is quick too.
	cacheWeight, alwaysKept = 512 << 10, 3
	// generationWeight bounds one campaign's share.
	generationWeight = 20 << 20
	// slotWeight is the cost of remembering anything at all, and listingWeight that of a line of a roster.
	slotWeight, listingWeight = 250, 100
)

func (c *cache) record(e generation, key recordKey) cached {
	c.mu.Lock()
	defer c.mu.Unlock()
	if element := c.generations[e]; element != nil {
		return element.Value.(*remembered).records[key]
	}
	return cached{}
}

func (c *cache) roster(e generation) []Listing {
	c.mu.Lock()
	defer c.mu.Unlock()
	if element := c.generations[e]; element != nil {
		return element.Value.(*remembered).roster
	}
	return nil
}

// offer keeps what a reader decoded, unless the writer has something there.
func (c *cache) offer(e generation, key recordKey, s stored) {
	c.change(e, func(r *remembered) {
		if !r.records[key].current {
			r.set(key, cached{stored: s})
		}
	})
}

// publish keeps the records and the roster as a successful change left them. A nil roster is not known.
func (c *cache) publish(e generation, records []*record, roster []Listing) {
	c.change(e, func(r *remembered) {
		for _, record := range records {
			if record.Kind != campaign.BestiaryKind {
				r.set(record.recordKey, cached{record.stored, true})
			}
		}
		r.weight += (len(roster) - len(r.roster)) * listingWeight
		r.roster = roster
	})
}

func (r *remembered) set(key recordKey, c cached) {
	old, known := r.records[key]
	if !known {
		r.weight += slotWeight
	}
	r.records[key] = c
	r.weight += c.weight - old.weight
}

func (c *cache) change(e generation, change func(*remembered)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.generations == nil {
		c.generations = map[generation]*list.Element{}
	}
	element := c.generations[e]
	if element == nil {
		element = c.recent.PushFront(&remembered{generation: e, records: map[recordKey]cached{}})
		c.generations[e] = element
	}
	c.recent.MoveToFront(element)
	r := element.Value.(*remembered)
	c.weight -= r.weight
	change(r)
	c.weight += r.weight
	if r.weight > generationWeight {
		c.evict(element)
	}
	for c.weight > cacheWeight && c.recent.Len() > alwaysKept || c.weight > generationWeight {
		c.evict(c.recent.Back())
	}
}

func (c *cache) evict(element *list.Element) {
	r := c.recent.Remove(element).(*remembered)
	delete(c.generations, r.generation)
	c.weight -= r.weight
}

func (c *cache) empty() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.generations, c.weight = nil, 0
	c.recent.Init()
}
