package main

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"gambeson/internal/store"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/standin"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

const twinHP = 1_000_000

// blast takes 1 hit point from each of two creatures, so half of it would show.
func blast(user int) standin.Interaction {
	return as(strconv.Itoa(100+user), command("save", "targets:Twin", "ability:dex", "dc:50", "damage:1"))
}

func seatTwins(h *host) {
	h.Do(command("monster add", "name:Twin", "ac:10", fmt.Sprint("hp:", twinHP), "count:2"))
}

// checkTwins checks that every answered blast is in the log, and that the log and both twins agree.
func checkTwins(t *testing.T, h *host, answered []*standin.Exchange) {
	t.Helper()
	a := tabletest.Open(t, h.database()).Archive()
	logged := map[int64]bool{}
	for _, e := range a.Log {
		if len(e.Events) == 2 {
			logged[e.Number] = true
		}
	}
	for _, e := range answered {
		if number := view.ParseTap(e.Reply.Button("Undo")).Args[0]; !logged[number] {
			t.Fatalf("entry %d was answered and is lost: %s", number, e.Reply.Text())
		} else {
			logged[number] = false // a second answer with this number would mean that the first was lost
		}
	}
	for _, twin := range a.Creatures {
		if twin.HP != twinHP-len(logged) {
			t.Errorf("%s lost %d hit points in %d blasts", twin.Name, twinHP-twin.HP, len(logged))
		}
	}
	t.Logf("%d answered, %d committed", len(answered), len(logged))
}

func TestKilledUnderLoad(t *testing.T) {
	soak.Only(t)
	t.Parallel()
	kills := 100
	if testing.Short() {
		kills = 5
	}
	h, src := newHost(t), rand.New(rand.NewPCG(1, 2))
	var answered []*standin.Exchange
	for round := range kills {
		bot := h.start()
		if round == 0 {
			seatTwins(h)
		}
		var sent []*standin.Exchange
		for user := range 80 {
			sent = append(sent, h.Send(blast(user)))
		}
		h.Wait(sent[src.IntN(len(sent))])
		time.Sleep(time.Duration(src.IntN(1000)) * time.Microsecond)
		bot.kill()
		for _, e := range sent {
			select {
			case <-e.Done:
				answered = append(answered, e)
			default:
			}
		}
		if err := store.Check(h.database()); err != nil {
			t.Fatalf("after kill %d: %v", round+1, err)
		}
	}
	checkTwins(t, h, answered)
}

func TestAFullDiskLosesNothing(t *testing.T) {
	soak.Only(t)
	h := newHost(t, "BACKUP_KEEP=0")
	h.limit = "ulimit -f 800" // no file may grow past this many blocks
	bot := h.start()
	seatTwins(h)
	var answered []*standin.Exchange
	for user := 0; ; user++ {
		e := h.Do(blast(user))
		if e.Reply.Private() {
			if !strings.Contains(e.Reply.Text(), "full") || !strings.Contains(e.Reply.Text(), "nothing was changed") {
				t.Errorf("on a full disk: %s", e.Reply.Text())
			}
			break
		}
		answered = append(answered, e)
		if user > 5000 {
			t.Fatal("the disk never filled")
		}
	}
	h.says(command("monster list"), strconv.Itoa(twinHP-len(answered)))
	bot.kill()
	checkTwins(t, h, answered)
}

func TestDamageMetInPlayNamesTheWayOut(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	h.Do(command("character create", "name:Mira"))
	db, err := sql.Open("sqlite3", h.database())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	_, err = db.Exec(`UPDATE records SET body = json_set(body, '$.scores', 'lost') WHERE kind = 'creature'`)
	if err != nil {
		t.Fatal(err)
	}
	h.says(command("character show"), "bot restore")
	h.says(command("damage", "who:Mira", "amount:1"), "bot restore")
}

func TestSlowWorkDefers(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	h.Do(command("roll", "dice:1"))
	db, err := sql.Open("sqlite3", h.database()+"?_txlock=immediate")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	lock, err := db.BeginTx(context.Background(), nil)
	if err != nil {
		t.Fatal(err)
	}
	// The second queues behind the first, so it is still waiting when the first gives up.
	first, second := h.Send(command("roll", "dice:7d1")), h.Send(command("roll", "dice:7d1"))
	select {
	case <-first.Done:
	case <-second.Done:
		first, second = second, first
	}
	if err := lock.Rollback(); err != nil {
		t.Fatal(err)
	}
	if !first.Deferred || !first.Reply.Private() || !strings.Contains(first.Reply.Text(), "busy") {
		t.Errorf("the command that gave up: deferred %t, %s", first.Deferred, first.Reply.Text())
	}
	h.Wait(second)
	if !second.Deferred || second.Reply.Private() || !strings.Contains(second.Reply.Text(), "7") {
		t.Errorf("the command that waited: deferred %t, private %t, %s",
			second.Deferred, second.Reply.Private(), second.Reply.Text())
	}
	h.Await("the public reply's placeholder to go", func(s *standin.State) bool { return len(s.In("5")) == 3 })
}
