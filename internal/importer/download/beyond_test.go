package download

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"gambeson/internal/refusal"
)

var links = map[string]int64{
	"12345678": 12345678,
	" #77\n":   77,
	"https://www.dndbeyond.com/characters/77":                                                   77,
	"<HTTPS://WWW.DNDBEYOND.COM/characters/77/AbC12>":                                           77,
	"dndbeyond.com/profile/ana99/characters/77/builder#/class/5":                                77,
	"Check out my level 5 bard! https://ddb.ac/characters/77/x":                                 77,
	"https://www.dndbeyond.com/sheet-pdfs/ana_99_77.pdf":                                        77,
	"https://character-service.dndbeyond.com/character/v5/character/77?includeCustomItems=true": 77,

	"": 0, "0": 0, "-4": 0, "Wren": 0, "1234567890123": 0,
	"https://www.dndbeyond.com/campaigns/77": 0, "https://www.dndbeyond.com/characters": 0,
	"https://example.com/characters/77": 0, "https://notdndbeyond.com/characters/77": 0,
}

func TestCharacterNumber(t *testing.T) {
	for link, want := range links {
		if got, err := CharacterNumber(link); got != want || (err == nil) != (want > 0) {
			t.Errorf("%q gives %d, %v; want %d", link, got, err, want)
		}
	}
}

func FuzzCharacterNumber(f *testing.F) {
	for link := range links {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		if number, err := CharacterNumber(link); number <= 0 && refusal.As(err) == nil {
			t.Errorf("%q gives %d, %v", link, number, err)
		}
	})
}

func TestEachTroubleHasItsCauseAndTheWayByFile(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("a redirect to another host was followed")
	}))
	defer other.Close()
	answer := func(status int, body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", http.DetectContentType([]byte(body)))
			w.WriteHeader(status)
			fmt.Fprint(w, body)
		}
	}
	for _, c := range []struct {
		want    string
		service http.HandlerFunc
	}{
		{"is private", answer(403, `{"success":false}`)},
		{"turning this bot away", answer(403, "<html>Are you human?")},
		{"no character of that number", answer(404, "{}")},
		{"busy or down (HTTP 429)", answer(429, "")},
		{"busy or down (HTTP 503)", answer(503, "")},
		{"may have changed", answer(410, "")},
		{"may have changed", answer(200, "<html>Sign in")},
		{"may have changed", http.RedirectHandler(other.URL, http.StatusFound).ServeHTTP},
		{"larger than 10 MiB", answer(200, strings.Repeat(" ", MaxBytes+1))},
		{"could not reach", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }},
		{"took over", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }},
	} {
		patience := time.Minute
		if c.want == "took over" {
			patience = 20 * time.Millisecond
		}
		server := httptest.NewServer(c.service)
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		_, err := Character(ctx, server.URL, 77)
		if refusal.As(err) == nil || !strings.Contains(err.Error(), c.want) ||
			!strings.Contains(err.Error(), "By file") {
			t.Errorf("want %q, got %v", c.want, err)
		}
		cancel()
		server.Close()
	}
}
