package statblock

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// blocksOf returns a file's blocks that convert, without their remarks, and their sources.
func blocksOf(text []byte) (blocks []*block, sources []string) {
	// A refusal leaves none.
	_ = (&fileReader{Reader: Reader{Limit: 5000}}).readBlocks(text, func(b *block, source string) error {
		if _, err := b.convert(); err == nil {
			b.remarks = remarks{}
			blocks, sources = append(blocks, b), append(sources, source)
		}
		return nil
	})
	return blocks, sources
}

// checkSources checks that each monster's source is within its limit, and reads back to an equal block.
func checkSources(t *testing.T, text []byte) {
	t.Helper()
	blocks, sources := blocksOf(text)
	for i, b := range blocks {
		again, _ := blocksOf([]byte(sources[i]))
		if diff := cmp.Diff([]*block{b}, again,
			cmp.AllowUnexported(block{}, remarks{}, feature{}, usage{}, inheritance{})); diff != "" ||
			len(sources[i]) > maxSource {
			t.Fatalf("this source of %d bytes reads back differently:\n%s\n%s", len(sources[i]), sources[i], diff)
		}
	}
}

// The same monster is kept in every format, each with what is peculiar to it, and all come to one source.
func TestEveryFormatCarriesTheWholeBlock(t *testing.T) {
	want, err := os.ReadFile("testdata/warden/source.txt")
	if err != nil {
		t.Fatal(err)
	}
	files, _ := os.ReadDir("testdata/warden")
	for _, file := range files {
		text, _ := os.ReadFile("testdata/warden/" + file.Name())
		checkSources(t, text)
		im := read(t, text)
		if diff := cmp.Diff(string(want), im.Monsters[0].Source); diff != "" || len(im.Monsters) != 1 {
			t.Errorf("%s has %d monsters (-want +got):\n%s", file.Name(), len(im.Monsters), diff)
		}
	}
	checkFile(t, "testdata/warden/source.txt", `
Tide Warden: large CR 5 AC 16 natural armour 5 HP 76 9d10+27 speed 30 [18 12 16 10 14 8]
- [con6 wis5] athletics 7 acrobatics 1 parry 0
- cold; bludgeoning, piercing, slashing from nonmagical attacks that aren't silvered | poison | fire
- Multiattack: 2 Anchor
- Anchor: 7 2d8+4 bludgeoning + 1d6 cold
- Brine Breath: 4d6 acid half dex14
- Fog Breath: con14
- Undertow: reminder str15
`)
}

func TestALongBlockIsShortenedAndSaysSo(t *testing.T) {
	text := []byte("Bore\nAC 10\nHP 5\nActions\nJab. +3 to hit, 1d4 piercing.\nSpeech. " +
		strings.Repeat("It talks and talks, é. ", 1200))
	m := read(t, text).Monsters[0]
	checkSources(t, text)
	if len(m.Attacks) != 1 || !strings.Contains(strings.Join(m.LeftOut, ""), "longest paragraphs") {
		t.Errorf("%d attacks, and left out %q", len(m.Attacks), m.LeftOut)
	}
}

func TestUsage(t *testing.T) {
	for title, want := range map[string]usage{
		"Roar (Recharge 5–6)":                             {recharge: 5},
		"Roar (recharges on a 4 to 6)":                    {recharge: 4},
		"Roar Recharge 6":                                 {recharge: 6},
		"Roar (Recharges after a Short or Long Rest)":     {uses: 1, per: perShortRest},
		"Roar (Recharge after a Long Rest)":               {uses: 1, per: perLongRest},
		"Roar (2/short rest)":                             {uses: 2, per: perShortRest},
		"Roar (Twice per day)":                            {uses: 2, per: perDay},
		"Roar (3/Day, or 4/Day in Lair)":                  {uses: 3, per: perDay, other: "or 4/Day in Lair"},
		"Roar (Bear Form Only; 1/Turn) (Costs 2 Actions)": {uses: 1, per: perTurn, cost: 2, other: "Bear Form Only"},
		"Roar (3 actions":                                 {cost: 3},
	} {
		if name, got := parseTitle(plainText(title)); name != "Roar" || got != want ||
			parseUsage(got.String()) != want {
			t.Errorf("%s: got %q and %#v", title, name, got)
		}
	}
}
