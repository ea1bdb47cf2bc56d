package commands_test

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/testkit/tabletest"
)

func openRaw(b *testing.B, path string) *sql.DB {
	db, err := sql.Open("sqlite3", path+"?_journal_mode=WAL&_synchronous=FULL")
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = db.Close() })
	return db
}

// bareCommit returns a function that durably commits one small row with a prepared statement.
func bareCommit(b *testing.B) func() {
	db := openRaw(b, filepath.Join(b.TempDir(), "bare.db"))
	_, err := db.Exec("CREATE TABLE bare (id INTEGER PRIMARY KEY, n INTEGER)")
	insert, prepareErr := db.Prepare("INSERT INTO bare (n) VALUES (1)")
	if err != nil || prepareErr != nil {
		b.Fatal(err, prepareErr)
	}
	return func() {
		if _, err := insert.Exec(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkAttack times a whole attack, from request to durable commit to embed, taking turns with
// a bare commit so that both meet the same disk.
func BenchmarkAttack(b *testing.B) {
	for _, entries := range []int{10_000, 1_000_000} {
		b.Run(fmt.Sprint("journal=", entries), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "table.db")
			table := tabletest.Open(b, path)
			if err := table.SeatDemo(context.Background()); err != nil {
				b.Fatal(err)
			}
			table.Do("/monster edit who:Troll hp:1000000", "/attack target:Troll")
			if _, err := openRaw(b, path).Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
				INSERT INTO entries SELECT NULL, campaign, number + i, at, channel, user, summary, secret, undone, amends, amended, events, volley
				FROM n, entries WHERE volley IS NOT NULL; PRAGMA wal_checkpoint(TRUNCATE)`, entries); err != nil {
				b.Fatal(err)
			}
			req := commands.Request{Guild: table.Guild, Channel: "table", User: "ana", Command: "attack",
				Options: map[string]string{"target": "Troll"}}
			commit := bareCommit(b)
			var attacks, floor time.Duration
			for i := 0; b.Loop(); i++ {
				req.ID = strconv.Itoa(1e18 + i)
				start := time.Now()
				reply, _ := table.Bot.Handle(context.Background(), req)
				middle := time.Now()
				commit()
				attacks, floor = attacks+middle.Sub(start), floor+time.Since(middle)
				if reply.Embed == nil {
					b.Fatal(reply.Content)
				}
			}
			b.ReportMetric(float64(attacks.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(float64(floor.Nanoseconds())/float64(b.N), "ns/bare-commit")
			b.ReportMetric(float64(attacks)/float64(floor), "x-bare")
		})
	}
}

// play times a console line, without the checks that tests add.
func play(b *testing.B, table *tabletest.Table, line string) {
	if reply, _ := table.Answer(context.Background(), line); reply.Refused {
		b.Fatal(reply.Content)
	}
}

func BenchmarkImportSRD(b *testing.B) {
	for _, copies := range []int{1, 10} {
		b.Run(fmt.Sprint("copies=", copies), func(b *testing.B) {
			var srd []json.RawMessage
			if err := json.Unmarshal(tabletest.Sample(b, srdFile), &srd); err != nil {
				b.Fatal(err)
			}
			var all [][]byte
			for n := range copies {
				for _, record := range srd {
					compact, _ := json.Marshal(record) // ten copies with their indents would pass 10 MiB
					all = append(all, bytes.Replace(compact, []byte(`"name":"`), fmt.Appendf(nil, `"name":"%d `, n), 1))
				}
			}
			table := tabletest.New(b)
			line := "/monster import file:" + table.File(fmt.Appendf(nil, "[%s]", bytes.Join(all, []byte(","))))
			for i := 0; b.Loop(); i++ {
				table.Guild = campaign.GuildID(strconv.Itoa(i))
				play(b, table, line)
			}
		})
	}
}

func BenchmarkAutocomplete5000(b *testing.B) {
	table := tabletest.New(b)
	table.Do("/monster import file:" + table.File(records(5000, "Ancient Beast of the Marsh #")))
	for name, typed := range map[string]string{"empty": "", "prefix": "anc", "word": "marsh 49",
		"misspelt": "ancietn baest", "absent": "zzyzx"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				play(b, table, ":complete /monster spawn name:"+typed)
			}
		})
	}
}

func BenchmarkArmourCompareGoldDragon(b *testing.B) {
	for _, ruleset := range []string{"house", "dodge", "evasion"} {
		table := tabletest.New(b, "/rules set ruleset:"+ruleset,
			"/character create name:Ash level:17 hp:150 str:18 dex:14 con:16 armour:plate shield:steel")
		b.Run(ruleset, func(b *testing.B) {
			for b.Loop() {
				play(b, table, "/armour compare against:Adult Gold Dragon")
			}
		})
	}
}

// BenchmarkAttackBesideHeavyWork times attacks while the same server asks for comparisons without pause.
func BenchmarkAttackBesideHeavyWork(b *testing.B) {
	table := tabletest.New(b, "/character create name:Ash level:17 hp:150 weapon:longsword",
		"/monster add name:Dummy ac:15 hp:1000000")
	ctx, stop := context.WithCancel(context.Background())
	var heavy sync.WaitGroup
	for range 4 {
		heavy.Go(func() {
			for ctx.Err() == nil {
				table.Bot.Handle(context.Background(), commands.Request{Guild: table.Guild, User: "gm",
					Command: "armour compare", Options: map[string]string{"against": "Adult Gold Dragon"}})
			}
		})
	}
	for b.Loop() {
		play(b, table, "/attack target:Dummy")
	}
	stop()
	heavy.Wait()
}
