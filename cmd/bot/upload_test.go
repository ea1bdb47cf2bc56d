package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"gambeson/internal/commands"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/standin"
)

// upload is a file that is sent to the real program, and what must come of it.
type upload struct {
	name, command string
	file          func() string
	want          string
	// then is what follows, each as "command, option, option -> what the reply holds". A capital makes it a button.
	then []string
	// first is one such step that comes before the file.
	first string
	// servers is how many send it at once, if more than one.
	servers int
	// options go with the file.
	options []string
}

// uploads has the worst that is known of each kind of file, both past the limits and just within them.
var uploads = append([]upload{
	{
		name: "seven million creatures", command: "campaign import", want: "number 1",
		file: export(`"creatures":[`, 7e6, `{}`, `]`),
	},
	{
		name: "seven million attacks", command: "campaign import", want: "8 MiB",
		file: export(`"creatures":[{"attacks":[`, 7e6, `{}`, `]}]`),
	},
	{
		name: "two million attacks", command: "campaign import", want: "larger",
		file: export(`"bestiary":[{"attacks":[`, 2e6, `{}`, `]}]`),
	},
	{
		name: "two million events", command: "campaign import", want: "larger",
		file: export(`"log":[{"events":[`, 2e6, `0`, `]}]`),
	},
	{
		name: "half a million entries", command: "campaign import", want: "50000",
		file: export(`"log":[`, 5e5, `{"number":#}`, `]`),
	},
	{
		name: "a million players", command: "campaign import", want: "50000",
		file: export(`"players":{`, 1e6, `"#":{}`, `}`),
	},
	{
		name: "nothing but spaces", command: "campaign import", want: "8 MiB",
		file: export(`"log":[`, 1, strings.Repeat(" ", 1e7), `]`),
	},
	{
		name: "more than 64 MiB", command: "campaign import", want: "64 MiB",
		file: export(`"log":[`, 1e3, `{"number":#}`+strings.Repeat(" ", 7e4), `]`),
	},
	{
		name: "many at once", command: "campaign import", want: "not a whole", servers: 20,
		file: func() string { return strings.Repeat("x", 10<<20) },
	},
	{
		name: "a creature at each event", command: "campaign import", want: "100000",
		file: export(`"log":[`, 5e4, `{"number":#,"events":[{"kind":"attack","actor":{"id":#},"target":{"id":#00000}},`+
			`{"kind":"save","target":{"id":#00001}}]}`, `]`),
	},
	{
		name: "the most events", command: "campaign import", want: "15 in the log",
		file: export(`"log":[`, 15, `{"number":#,"summary":"`+strings.Repeat("é", 1000)+`",`+
			`"events":[`+items(45_000, `{"kind":"attack"}`)+`]}`, `]`),
		then: []string{
			"Confirm -> imported", "log show, count:50 -> The log", "log stats -> Statistics",
			"log export -> did not fit",
		},
	},
	{
		name: "the most dice", command: "campaign import", want: "100 creatures",
		file: export(`"creatures":[`, 100,
			creature(items(3, `{"name":"Bite","damage":"`+strings.Repeat("1+", 4000)+`1"}`)), `]`),
		then: []string{"Confirm -> imported", "monster list -> too many large", "stagger round -> too many large"},
	},
	{
		name: "the largest table", command: "campaign import", want: "1000 creatures",
		file: export(`"creatures":[`, 1000, creature(claws(3)), `]`),
		then: []string{
			"Confirm -> imported", "monster list -> Beast",
			"condition add, who:Beast, name:poisoned -> Beast", "undo -> Undid",
		},
	},
	{
		name: "the largest change", command: "campaign import", want: "370 creatures",
		file: export(`"creatures":[`, 370, creature(claws(10)), `]`),
		then: []string{"Confirm -> imported", "condition add, who:Beast, name:poisoned -> Beast", "undo -> Undid"},
	},
	{
		name: "the largest campaign", command: "campaign import", want: "5000 in the bestiary", file: largestCampaign,
		then: []string{
			"Confirm -> imported", "campaign export -> 50000 in the log", "log export, format:json -> 20000",
			"log stats -> Beast",
			"monster import, file:" + monsters(0) + " -> 5000", "undo -> Undid", "encounter end -> over",
			"campaign reset -> Erase", "Confirm -> erased", "campaign restore -> 100 creatures", "Confirm -> restored",
		},
	},
	{
		name: "the largest campaign, deleted", command: "campaign import", want: "5000", file: largestCampaign,
		first: "campaign create, name:Side -> Side",
		then:  []string{"Confirm -> imported", "campaign delete, name:Side -> Delete", "Confirm -> gone"},
	},
	{
		name: "5,000 monsters", command: "monster import", want: "5000", file: func() string { return monsters(4) },
		then: []string{"undo -> Undid"},
	},
	{
		name: "a full table upgraded", command: "campaign import", want: "1000 creatures",
		file: export(`"creatures":[`, 1000, creature(claws(3)), `]`),
		then: []string{
			"Confirm -> imported",
			"monster import, file:" + strings.Replace(monsters(1), "Beast 1", "Beast", 1) + " -> too many large",
		},
	},
	{
		name: "the most upgraded", command: "campaign import", want: "600 creatures",
		file: export(`"creatures":[`, 600, creature(claws(3)), `]`),
		then: []string{
			"Confirm -> imported",
			"monster import, file:" + strings.Replace(monsters(1), "Beast 1", "Beast", 1) + " -> wounds kept",
			"monster mend, name:Beast, text:Bite. +9 to hit. Hit: 2d6 cold damage. -> 597 more", "undo -> Undid",
		},
	},
	{
		name: "Foundry's activities", command: "monster import", want: "Imported",
		file: func() string {
			item := `{"name":"Jab","type":"feat","system":{"activities":{` +
				items(30, `"#":{"type":"save","damage":{"parts":[{"number":#}]}}`) + `}}}`
			return "[" + items(60,
				`{"name":"Beast #","type":"npc","system":{"abilities":{"str":{"value":9}},`+
					`"attributes":{"hp":{"max":5}}},`+
					`"items":[`+items(80, item)+`]}`) + "]"
		},
	},
	{
		name: "a note of blocks", command: "monster import", want: "Imported",
		file: func() string {
			return items(1000, "\n```statblock\nname: Beast #\nac: 10\nhp: 5\ncr: 1\nx: ["+items(900, "a")+"]\n```\n")
		},
	},
	{
		name: "three million items", command: "character import", want: "far more",
		file: sheet(`"inventory":[`, 3e6, `{}`, `]`),
	},
	{
		name: "the most modifiers", command: "character import", want: "Imported", servers: 4,
		file: sheet(`"inventory":[`, 19, `{"definition":{"grantedModifiers":[`+items(4990, "0")+`]}}`, `]`),
	},
	{
		name: "the most prose", command: "character import", want: "Imported", servers: 4,
		file: sheet(`"notes":[`, 1000, `"`+strings.Repeat("é", 5000)+`"`, `]`), then: []string{"undo -> Undid"},
	},
	{
		name: "a saved page", command: "character import", want: "Imported",
		file: func() string { return "<html><pre>" + sheet(`"notes":"`, 15e5, "&lt;a", `"`)() },
	},
	{
		name: "the most spells", command: "character import", want: "Imported",
		file: sheet(`"classSpells":[{"spells":[`, 4900,
			`{"definition":{"name":"# `+strings.Repeat("é", 190)+`"}}`, `]}]`),
	},
	{
		name: "ten MiB of rules", command: "rules import", want: "1 MiB",
		file: repeated("", 10, strings.Repeat("a", 1<<20), ""),
	},
	{
		name: "a list of every value", command: "rules import", want: "Line 1",
		file: repeated("tune: {critical: [", 59_000, "a,", "]}"),
	},
	{
		name: "a mapping of every value", command: "rules import", want: "Line 1",
		file: repeated("tune: {", 59_000, "a,", "}"),
	},
	{name: "brackets", command: "rules import", want: "too deeply", file: repeated("tune: ", 59_000, "[", "")},
	{name: "anchors", command: "rules import", want: "Line 1", file: repeated("tune: ", 59_000, "&a ", "b")},
	{name: "tags", command: "rules import", want: "Line 1", file: repeated("tune: ", 59_000, "!a ", "b")},
	{name: "quotes", command: "rules import", want: "Line 1", file: repeated("tune: ", 29_000, `"" `, "")},
	{name: "documents", command: "rules import", want: "Line", file: repeated("", 11_000, "---\na\n", "")},
	{
		name: "one long line", command: "rules import", want: "Line 1",
		file: repeated("tune: {critical: ", 500_000, "a ", "}"),
	},
	{
		name: "long paths", command: "rules import", want: "Line 1",
		file: repeated(strings.Repeat("{"+strings.Repeat("a", 26)+": ", 15)+"[", 59_000, "a,",
			"]"+strings.Repeat("}", 15)),
	},
	{
		name: "longer paths", command: "rules import", want: "too long",
		file: repeated("", 15, "{"+strings.Repeat("a", 300)+": ", ""),
	},
	{
		name: "the most dice in rules", command: "rules import", want: "800 differences",
		file: repeated("features:\n", 800, "  B#: {do: {damage: "+strings.Repeat("1d4+", 45)+"1}}\n", ""),
		then: []string{"Confirm -> Chosen"},
	},
	{
		name: "aliases of dice", command: "rules import", want: "Line",
		file: repeated("features:\n  A: &a {do: "+
			"[&b {damage: "+strings.Repeat("1d4+", 45)+"1}"+strings.Repeat(", *b", 90)+"]}\n", 999, "  B#: *a\n", ""),
	},
	{
		name: "aliases of steps", command: "rules import", want: "Line",
		file: repeated("features:\n  A: &a {do: [&b {kill: on}"+strings.Repeat(", *b", 90)+"]}\n", 999,
			"  B#: *a\n", ""),
	},
	{
		name: "the most steps", command: "rules import", want: "1000 differences",
		file: repeated("features:\n", 1000, "  B#: {do: ["+items(11, "{damage: 1d6}")+"]}\n", ""),
		then: []string{"Confirm -> Chosen", "rules export -> Your rules", "undo -> Undid"},
	},
	{
		name: "the most rules", command: "rules import", want: "1000 differences", servers: 3,
		file: repeated("spells:\n", 1000, "  Zap #: {level: 1, about: "+
			strings.Repeat("It zaps. ", 90)+", do: ["+items(5, "{damage: 1d6}")+"]}\n", ""),
	},
	{
		name: "the most rules, changed often", command: "rules import", want: "1000 differences",
		file: repeated("spells:\n", 1000, "  Zap #: {level: 1, about: "+
			strings.Repeat("It zaps. ", 90)+", do: ["+items(5, "{damage: 1d6}")+"]}\n", ""),
		then: append([]string{
			"Confirm -> Chosen", "rules show -> Zap", "rules export -> Your rules", "campaign export -> exported",
		},
			slices.Repeat([]string{"rules tune, name:dr.steel, value:3 -> tuned", "undo -> Undid"}, 10)...),
	},
}, mapUploads...)

// sheet returns a character of D&D Beyond's with one long list in it.
func sheet(start string, count int, item, end string) func() string {
	return func() string {
		return `{"name":"Tam","baseHitPoints":9,"stats":[` + items(6, `{"id":#,"value":10}`) + `],` +
			`"classes":[{"level":20,"definition":{"name":"Wizard"}}],` + start + items(count, item) + end + "}"
	}
}

// repeated returns a text with copies of an item in it, with each one's number in the place of any #.
func repeated(start string, count int, item, end string) func() string {
	return func() string {
		var text strings.Builder
		for i := range count {
			text.WriteString(strings.ReplaceAll(item, "#", strconv.Itoa(i+1)))
		}
		return start + text.String() + end
	}
}

// items joins copies of an item, with each one's number in the place of any #.
func items(count int, item string) string {
	if !strings.Contains(item, "#") {
		return strings.Repeat(item+",", count-1) + item
	}
	all := make([]string, count)
	for i := range all {
		all[i] = strings.ReplaceAll(item, "#", strconv.Itoa(i+1))
	}
	return strings.Join(all, ",")
}

// export returns a compressed export with one long list in it.
func export(start string, count int, item, end string) func() string {
	return func() string {
		var file bytes.Buffer
		packed, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
		fmt.Fprint(packed, `{"format":"gambeson-campaign","version":1,`, start, items(count, item), end, "}")
		_ = packed.Close() // a buffer takes everything
		return file.String()
	}
}

func creature(attacks string) string {
	return `{"id":#,"name":"Beast #","max_hp":9,"vitals":{"hp":9},"size":"tiny","scores":[9,9,9,9,9,9],"attacks":[` +
		attacks + `]}`
}

// claws returns about so many KB of attacks.
func claws(kb int) string {
	return items(2*kb, `{"name":"Claw #","to_hit":"7","damage":"2d6+4 slashing","reminder":"`+
		strings.Repeat("It falls over. ", 26)+`"}`)
}

func largestCampaign() string {
	src, log := rand.New(rand.NewPCG(1, 2)), make([]string, 50_000)
	for i := range log {
		log[i] = fmt.Sprintf(`{"number":%d,"channel":"5","summary":"%x",`+
			`"events":[{"kind":"attack","target":{"id":1,"name":"Beast 1"},"hp":1}]}`,
			i+1, []uint64{src.Uint64(), src.Uint64(), src.Uint64(), src.Uint64(), src.Uint64(), src.Uint64()})
	}
	start := `"encounters":[{"channel":"5","began":1}],"creatures":[` + items(100, creature(claws(10))) + `],"log":[` +
		strings.Join(log, ",")
	return export(start+`],"bestiary":[`, 5000, creature(claws(10)), `]`)()
}

func monsters(bites int) string {
	bite := `{"name":"Bite","desc":"Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage. ` +
		strings.Repeat("It falls over. ", 25) + `"}`
	actions := strings.TrimSuffix(strings.Repeat(bite+",", bites), ",")
	return "[" + items(5000, `{"name":"Beast #","armor_class":[{"value":12}],"hit_points":9,"actions":[`+actions+`]}`) +
		"]"
}

// play sends the upload and what follows, and calls after for each of them.
func (u upload) play(h *host, after func(step string)) {
	var last *standin.Exchange
	do := func(step string) {
		words, want, _ := strings.Cut(step, " -> ")
		if words[0] < 'a' {
			last = h.says(last.Press(words), want)
		} else {
			last = h.says(command(strings.Split(words, ", ")...), want)
		}
		after(words[:min(len(words), 20)])
	}
	if u.first != "" {
		do(u.first)
	}
	in := command(append([]string{u.command, "file:" + u.file()}, u.options...)...)
	var sent []*standin.Exchange
	for server := range max(1, u.servers) {
		in.Guild = strconv.Itoa(server + 1)
		sent = append(sent, h.Send(in))
	}
	for _, last = range sent {
		if said := h.Wait(last).Reply.Text(); !strings.Contains(said, u.want) {
			h.t.Fatalf("want %q in:\n%s", u.want, said)
		}
	}
	after(u.command)
	for _, step := range u.then {
		do(step)
	}
}

// maxMiB is the most memory that an upload may take. A map's pixels need more than anything else.
func (u upload) maxMiB() float64 {
	if u.command == "map import" {
		return 250
	}
	return 150
}

func TestNoUploadTakesTooMuchMemory(t *testing.T) {
	soak.Only(t)
	if testing.Short() || racing() {
		t.Skip("this takes a while, and the race detector has a memory of its own")
	}
	for _, u := range uploads {
		t.Run(u.name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t, "BACKUP_KEEP=0")
			// In KiB, with room for threads' stacks; it spares the machine if the test fails.
			h.limit = "ulimit -d 500000"
			bot := h.start()
			u.play(h, func(step string) {
				if peak := bot.memoryMiB(t, "VmHWM"); peak > u.maxMiB() {
					t.Fatalf("%s took %.0f MiB", step, peak)
				}
			})
		})
	}
}

func TestEveryUploadIsTriedUnderTheCap(t *testing.T) {
	for _, group := range commands.Definitions() {
		for _, c := range group.Commands {
			takesFile := slices.ContainsFunc(c.Options, func(o commands.Option) bool { return o.Type == commands.File })
			if takesFile && !slices.ContainsFunc(uploads, func(u upload) bool { return u.command == group.Path(c) }) {
				t.Errorf("/%s takes a file, and needs a row in uploads", group.Path(c))
			}
		}
	}
}

// BenchmarkUploads reports the peak of memory, and the longest that another server waited for a roll meanwhile.
func BenchmarkUploads(b *testing.B) {
	for _, u := range uploads {
		b.Run(u.name, func(b *testing.B) {
			h := newHost(b, "BACKUP_KEEP=0", "LOG_LEVEL=info")
			bot, file := h.start(), u.file()
			u.file = func() string { return file }
			var (
				rolling sync.WaitGroup
				longest time.Duration
			)
			done := make(chan struct{})
			rolling.Go(func() {
				for user := 100; ; user++ {
					roll := as(strconv.Itoa(user), command("roll", "dice:1"))
					roll.Guild = "99"
					longest = max(longest, h.Do(roll).Took)
					select {
					case <-done:
						return
					case <-time.After(5 * time.Millisecond):
					}
				}
			})
			u.play(h, func(string) {})
			close(done)
			rolling.Wait()
			b.ReportMetric(bot.memoryMiB(b, "VmHWM"), "peak-MiB")
			b.ReportMetric(longest.Seconds()*1000, "longest-wait-ms")
		})
	}
}
