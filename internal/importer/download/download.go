// Package download fetches a file with a limit on its size and on the time it takes.
package download

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"gambeson/internal/refusal"
)

// The limits on a download. MaxBytes is for every kind of file that has no limit of its own.
const (
	MaxBytes = 10 << 20
	timeout  = 30 * time.Second
)

// TooLarge refuses a file that is past a limit, in bytes.
func TooLarge(limit int) error {
	return &sizeError{
		refusal.Newf("That file is larger than %d MiB, which is the limit. Split it into smaller ones.", limit>>20),
	}
}

// sizeError and statusError are refusals whose cause a caller can word in its own way.
type (
	sizeError   struct{ error }
	statusError struct {
		error
		code int
		// page is whether a web page came with it, as from a firewall and not from a service.
		page bool
	}
)

func (e *sizeError) Unwrap() error   { return e.error }
func (e *statusError) Unwrap() error { return e.error }

// Read reads a whole file, or refuses one past the limit.
func Read(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, TooLarge(limit)
	}
	return data, err
}

// Get downloads a file, sending no credentials. allowed judges the address and every redirect.
// If the address ends in #sha256=HEX, the file must have that digest. Failures are refusals that
// never quote the address, whose query may be a signature.
func Get(ctx context.Context, address string, limit int, allowed func(*url.URL) bool) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !allowed(req.URL) {
		return nil,
			refusal.Newf("That file is at an address that I do not download from. Attach it to the command itself.")
	}
	client := http.Client{CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > 5 || !allowed(next.URL) {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	failed := refusal.Newf(
		"The download from %s failed or took over %d seconds, and nothing was changed. Try again in a moment.",
		req.URL.Hostname(), int(timeout.Seconds()))
	resp, err := client.Do(req)
	if err != nil {
		return nil, failed
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		err := refusal.Newf("The download from %s was answered with HTTP %d, and nothing was changed. "+
			"Try again, or attach the file afresh.", req.URL.Hostname(), resp.StatusCode)
		return nil, &statusError{err, resp.StatusCode, strings.HasPrefix(resp.Header.Get("Content-Type"), "text/html")}
	}
	if resp.ContentLength > int64(limit) {
		return nil, TooLarge(limit)
	}
	data, err := Read(resp.Body, limit)
	if err != nil && refusal.As(err) == nil {
		return nil, failed
	}
	sum := sha256.Sum256(data)
	want, pinned := strings.CutPrefix(req.URL.Fragment, "sha256=")
	if err == nil && pinned && !strings.EqualFold(want, hex.EncodeToString(sum[:])) {
		return nil, refusal.Newf("The file from %s does not have the expected SHA-256, so it was not used. "+
			"Try again, or ask the bot's admin to check the address in its settings.", req.URL.Hostname())
	}
	return data, err
}
