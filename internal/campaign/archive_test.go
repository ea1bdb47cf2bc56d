package campaign

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// logOf is a campaign with nothing but a log, of text that does not compress well.
func logOf(entries int) Source {
	src, log := rand.New(rand.NewPCG(1, 2)), make([]Entry, entries)
	for i := range log {
		log[i] = Entry{Number: int64(i + 1), Summary: fmt.Sprint(src.Uint64(), src.Uint64())}
	}
	return Source{
		Guild: "1", Settings: &Settings{Secrecy: HideAll},
		Records: func(Kind) iter.Seq2[string, []byte] { return func(func(string, []byte) bool) {} },
		Log: func(limit int) (iter.Seq[Entry], bool) {
			return slices.Values(log[max(0, entries-limit):]), entries > limit
		},
	}
}

func TestAnExportIsCompressedAndThenAbridgedToFit(t *testing.T) {
	for _, c := range []struct {
		size                 int
		compressed, abridged bool
	}{{1 << 20, false, false}, {50_000, true, false}, {5000, true, true}} {
		export, err := logOf(1000).Export(c.size)
		if err != nil || len(export.Data) > c.size || export.Compressed != c.compressed ||
			export.Abridged != c.abridged {
			t.Fatalf("in %d bytes: %v, %d bytes, %+v", c.size, err, len(export.Data), export.Contents)
		}
		a, err := ReadArchive(export.Data)
		if err != nil {
			t.Fatal(err)
		}
		n := len(a.Log)
		if n != export.Count[EntryKind] || n < 100 || a.Log[n-1].Number != 1000 || a.Abridged != (n < 1000) ||
			a.Settings.Secrecy != HideAll {
			t.Errorf("in %d bytes, %d entries came back", c.size, n)
		}
	}
	if _, err := logOf(1000).Export(100); !errors.Is(err, ErrTooLarge) {
		t.Errorf("in 100 bytes: %v", err)
	}
}

func TestAnExportAsEditorsSaveIt(t *testing.T) {
	export, _ := logOf(3).Export(1 << 20)
	var members map[string]any
	if err := json.Unmarshal(export.Data, &members); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.MarshalIndent(members, "", "\t")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(sorted)
	for name, file := range map[string][]byte{
		"sorted": sorted, "UTF-16": wide,
		"CRLF and a BOM": append([]byte("\ufeff"), bytes.ReplaceAll(sorted, []byte("\n"), []byte("\r\n"))...),
	} {
		if a, err := ReadArchive(file); err != nil || len(a.Log) != 3 || a.Settings.Secrecy != HideAll {
			t.Errorf("%s: %v", name, err)
		}
	}
	for cut := range len(export.Data) {
		if _, err := ReadArchive(export.Data[:cut]); err == nil {
			t.Fatalf("the first %d bytes passed for the whole", cut)
		}
	}
}

func TestOversizedDiceOfFormatOneAreLeftOut(t *testing.T) {
	a, err := ReadArchive(
		[]byte(`{"format":"gambeson-campaign","version":1,"log":[{"number":1,"events":[{"kind":"attack","hp":9}],
		"volley":{"swings":[{"damage_dice":[` + strings.Repeat("[1000,999],", 400_000) + `[6,1]]}]}}]}`))
	if err != nil || a.Log[0].Play != nil || a.Log[0].Events[0].HP != 9 {
		t.Errorf("got %v", err)
	}
}

func TestAMoveKeepsReferencesWithinTheLog(t *testing.T) {
	outline := &Outline{Guild: "1", Fights: []rules.ChannelID{"home", "a", "b"}, numbers: []int64{5, 6, 9}}
	plays := func(c rules.ChannelID) bool { return c == "home" }
	move := outline.MoveTo(Destination{Guild: "1", Channel: "here", LastEntry: 100, Plays: plays})
	part := &Archive{
		Encounters: []*combat.Encounter{{Channel: "home", Began: 2}, {Channel: "a", Began: 6}, {Channel: "b"}},
		Creatures:  []*rules.Creature{{Seat: rules.Seat{Channel: "a"}}, {Seat: rules.Seat{Channel: "b"}}},
		Log:        []Entry{{Number: 5, Amends: 4}, {Number: 6, Amends: 5, Channel: "a"}, {Number: 9}},
	}
	move.Apply(part)
	got := fmt.Sprint([]any{
		len(part.Encounters), part.Encounters[1].Channel, part.Encounters[1].Began,
		part.Creatures[0].Seat.Channel, part.Creatures[1].Seat.Channel,
		part.Log[0].Amends, part.Log[1].Amends, part.Log[1].Channel, move.LastEntry(),
	})
	if want := "[2 here 106 here  0 105 here 110]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
