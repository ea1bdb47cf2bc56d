package discord

import (
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// rateLimits remembers which of Discord's rate limits are spent, and until when, so that no call is made that would be
// refused: too many refusals ban the host. The zero value is ready for use.
type rateLimits struct {
	mu    sync.Mutex
	until map[string]time.Time // by bucket
}

// globalBucket is the limit on all the calls that carry the bot's token.
const globalBucket = "global"

// bucket names the limit that a request counts against. Discord keeps them by channel and by webhook, and may share
// one among routes, so all the changes to either are taken for one.
func (r request) bucket() string {
	resource, _, _ := strings.Cut(r.path, "/messages")
	if r.method == http.MethodGet {
		return "GET " + resource
	}
	return resource
}

// wait returns how long a request must be held back, which may be 0 or less.
func (l *rateLimits) wait(r request) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	wait := time.Until(l.until[r.bucket()])
	if r.anonymous {
		return wait
	}
	return max(wait, time.Until(l.until[globalBucket]))
}

// note reads the headers of an answer.
func (l *rateLimits) note(r request, header http.Header) {
	switch {
	case header.Get("X-RateLimit-Global") != "" && !r.anonymous:
		l.hold(globalBucket, header.Get("Retry-After"))
	case header.Get("X-RateLimit-Remaining") == "0":
		l.hold(r.bucket(), header.Get("X-RateLimit-Reset-After"))
	}
}

func (l *rateLimits) hold(bucket, wait string) {
	n, _ := strconv.ParseFloat(wait, 64) // nonsense holds nothing back
	now := time.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.until == nil {
		l.until = map[string]time.Time{}
	}
	maps.DeleteFunc(l.until, func(_ string, until time.Time) bool { return until.Before(now) })
	l.until[bucket] = now.Add(seconds(n))
}

// seconds is a wait that Discord asked for, cut to a day.
func seconds(n float64) time.Duration { return time.Duration(min(n, 86400) * float64(time.Second)) }
