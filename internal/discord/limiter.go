package discord

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Each user's rate in each server, far above what a person reaches. Suggestions are counted apart.
const (
	userRate  = 30 // a second
	userBurst = 100
)

type caller struct {
	guild, user string
	suggesting  bool
}

// limiter holds a bucket for each recent caller. The zero value is ready for use.
type limiter struct {
	mu      sync.Mutex
	buckets map[caller]*rate.Limiter
	swept   time.Time
}

func (l *limiter) allow(who caller, now time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.swept) > time.Minute { // a full bucket is the same as none
		maps.DeleteFunc(l.buckets, func(_ caller, b *rate.Limiter) bool { return b.TokensAt(now) >= userBurst })
		l.swept = now
	}
	if l.buckets == nil {
		l.buckets = map[caller]*rate.Limiter{}
	}
	if l.buckets[who] == nil {
		l.buckets[who] = rate.NewLimiter(userRate, userBurst)
	}
	return l.buckets[who].AllowN(now, 1)
}
