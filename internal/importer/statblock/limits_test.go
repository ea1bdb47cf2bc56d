package statblock

import (
	"bytes"
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"
)

// oversized is a kind of file that would cost far more than its size, if it were read as it comes.
type oversized struct {
	name string
	// The file is opening, then unit over and over with its number for "#", then closing.
	opening, unit, closing string
	// says is a part of the refusal, of why a record is skipped, or of what was left out.
	says string
}

func (o oversized) file(size int) []byte {
	file := append(make([]byte, 0, size+len(o.unit)+len(o.closing)), o.opening...)
	for n := 0; len(file)+len(o.unit)+len(o.closing) < size; n++ {
		if strings.Contains(o.unit, "#") {
			file = append(file, strings.ReplaceAll(o.unit, "#", fmt.Sprint(n))...)
		} else {
			file = append(file, o.unit...)
		}
	}
	return append(file, o.closing...)
}

func oversizedFiles() []oversized {
	times := strings.Repeat
	nulls := func(n int) string { return "[" + times("{},", n) + "{}]" }
	var attacks, keys, aliases strings.Builder
	for n := range 40 {
		fmt.Fprintf(&attacks, "A%c%c. +1 to hit, d4+d4+d4+d4 acid.\n", 'a'+n/26, 'a'+n%26)
		fmt.Fprintf(&keys, `"k%d":{},`, n)
		fmt.Fprintf(&aliases, "k%d: &a%d [%s*a%d]\n", n+1, n+1, times(fmt.Sprintf("*a%d,", n), 8), n)
	}
	const npc = `{"name":"M#","type":"npc","system":{"abilities":{"str":{"value":9}},"attributes":{"hp":{"max":5}}},` +
		`"items":[`
	const weapon = `{"name":"W","type":"weapon","system":{"damage":{"base":{"denomination":6}},` +
		`"activities":{"a":{"type":"attack"}},"description":"`
	const fence = "```statblock\nname: M#\nac: 10\nhp: 5\ncr: 1\n"
	return []oversized{
		{"empty records", "[", "{},", "{}]", "more than 5000"},
		{"empty records under a key", `{"results":[`, "0,", "0]}", "more than 5000"},
		{"records one after another", "", "{}", "", "more than 5000"},
		{"keys", "{", `"k#":0,`, `"k":0}`, "limit"},
		{"one long list", `{"name":"M","armor_class":10,"actions":[`, "{},", "{}]}", "limit"},
		{"brackets", "[[", "[", "", "broken"},
		{"full lists", "[", `{"name":"M#","ac":[10],"hp":5,"action":[` + times(`{"entries":`+nulls(990)+"},", 19) +
			"{}]},", "{}]", ""},
		{"lists within strings", "[", `{"name":"M#","armor_class":10,"hit_points":5,"actions":"` + nulls(9000) +
			`"},`, "{}]",
			"list of more than"},
		{"activities", "[", npc + times(`{"type":"feat","system":{"activities":{`+keys.String()+`"k":{}}}},`, 400) +
			"{}]},", "{}]", ""},
		{"inline rolls", "[", npc + weapon + times("[[/attack extended]]", 100) + `"}}]},`, "{}]", ""},
		{"one long text", `{"name":"M","armor_class":10,"hit_points":5,"actions":[{"name":"A","desc":"`, "\ufdfa",
			`"}]}`, ""},
		{"ligatures", "[", `{"name":"M#","armor_class":10,"hit_points":5,"actions":[{"name":"A","desc":"` +
			times("\ufdfa", 700) +
			`"}]},`, "{}]", ""},
		{"short lines", "", "a\n", "", ""},
		{"one line", "", "<b>a", "", "no stat block"},
		{"lines after a block", "M\nAC 10\nHP 5\n", "Some Name. It has words.\n", "", "after the first"},
		{"bare blocks", "", "M#\nAC 1\nHP 1\n", "", "more than 5000"},
		{"attacks", "", "M#\nAC 10\nHP 5\n" + attacks.String(), "", ""},
		{"routines", "", "M#\nAC 10\nHP 5\nMultiattack. " +
			times("It makes nine attacks. It can replace any attack with two attacks. ",
				4) + "\n" +
			attacks.String()[:400] + "\n", "", ""},
		{"rules", "", "---\n", "", "no stat block"},
		{"one long YAML record", "name: M\nstats:\n", "- 1\n", "", "KiB"},
		{"YAML records", "stats: [1]\n", "---\nstats: [1]\n", "", "more than 5000"},
		{"YAML brackets", "", fence + "x: " + times("[", 60_000) + "\n```\n", "", "too many values"},
		{"YAML nesting", "", fence + "x:\n" + times("- ", 2000) + "a\n```\n", "", "nested"},
		{"YAML keys", "", fence + times("k", 20_000) + ": [" + times("a,", 2000) + "]\n```\n", "",
			"too long for a name"},
		{"YAML values", "", fence + "x: [" + times("a,", 900) + "]\n```\n", "", ""},
		{"YAML aliases", "", fence + "k0: &a0 x\n" + aliases.String() + "```\n", "", "too many values"},
		{"a YAML alias of itself", "", fence + "x: &a [*a]\n```\n", "", "nested"},
	}
}

func TestFilesPastTheLimitsAreToldSo(t *testing.T) {
	for _, o := range oversizedFiles() {
		if o.says == "" {
			continue
		}
		im, err := Read(o.file(100_000), 5000)
		said := fmt.Sprint(err, im.Skipped)
		for _, m := range im.Monsters {
			said += fmt.Sprint(m.LeftOut)
		}
		if !strings.Contains(said, o.says) {
			t.Errorf("%s: got %.200s, want %q", o.name, said, o.says)
		}
	}
}

// BenchmarkOversizedFiles gives the most that the heap holds, the file and garbage included, while 10 MiB is read.
func BenchmarkOversizedFiles(b *testing.B) {
	for _, o := range oversizedFiles() {
		b.Run(o.name, func(b *testing.B) {
			file := bytes.Clone(o.file(10 << 20))
			debug.FreeOSMemory()
			b.ReportMetric(float64(peakHeap(func() {
				for b.Loop() {
					im, _ := Read(file, 5000)
					runtime.KeepAlive(im)
				}
			}))/(1<<20), "peak-MiB")
		})
	}
}

func peakHeap(run func()) uint64 {
	done, peak := make(chan struct{}), make(chan uint64)
	go func() {
		sample, most := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}, uint64(0)
		for tick := time.Tick(time.Millisecond); ; {
			metrics.Read(sample)
			most = max(most, sample[0].Value.Uint64())
			select {
			case <-tick:
			case <-done:
				peak <- most
				return
			}
		}
	}()
	run()
	close(done)
	return <-peak
}
