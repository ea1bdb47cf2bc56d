package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/testkit/standin"
	"gambeson/internal/testkit/tabletest"
)

// These run the real program. Give them -benchtime 1x: each sets its own amount of work.

const campaigns = 1000

func in(campaign int, i standin.Interaction) standin.Interaction {
	i.Guild = strconv.Itoa(campaign%campaigns + 1)
	return i
}

func loadedHost(b *testing.B) (*host, *process) {
	h := newHost(b, "LOG_LEVEL=info")
	bot := h.start()
	for c := range campaigns {
		h.Do(in(c, command("character create", "name:Mira", "level:5", "str:16", "armour:chain-mail",
			"weapon:longsword")))
		h.Do(in(c, command("monster add", "name:Dummy", "ac:15", "hp:100000", "shield:wood")))
	}
	return h, bot
}

// attackAt sends attacks at a steady rate whatever becomes of them, and returns how long each took, in order of length.
func attackAt(h *host, perSecond, total int) (took []time.Duration, elapsed time.Duration) {
	var sent []*standin.Exchange
	start := time.Now()
	for i := range total {
		time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / time.Duration(perSecond))))
		sent = append(sent, h.Send(in(i, command("attack", "target:Dummy"))))
	}
	for _, e := range sent {
		took = append(took, h.Wait(e).Took)
		if e.Reply.Private() {
			h.t.Fatalf("an attack was refused: %s", e.Reply.Text())
		}
	}
	slices.Sort(took)
	return took, time.Since(start)
}

func BenchmarkGateway(b *testing.B) {
	for _, perSecond := range []int{1500, 2000} {
		b.Run(fmt.Sprint("rate=", perSecond), func(b *testing.B) { loadGateway(b, perSecond, 20*perSecond) })
	}
}

func loadGateway(b *testing.B, perSecond, total int) {
	h, bot := loadedHost(b)
	took, elapsed := attackAt(h, perSecond, total)
	bot.stop()
	table, logged := tabletest.Open(b, h.database()), 0
	for c := range campaigns {
		table.Guild = campaign.GuildID(strconv.Itoa(c + 1))
		logged += len(table.Archive().Log) - 2
	}
	b.ReportMetric(float64(total)/elapsed.Seconds(), "attacks/s")
	b.ReportMetric(took[total/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(took[total*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(total-logged), "lost")
}

// memoryMiB returns a figure of the process's status: VmRSS is what is resident, and VmHWM the most that ever was.
func (p *process) memoryMiB(t testing.TB, figure string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	if err != nil {
		t.Skip("this needs Linux's /proc")
	}
	kB, _ := strconv.ParseFloat(string(regexp.MustCompile(figure + `:\s+(\d+) kB`).FindSubmatch(status)[1]), 64)
	return kB / 1024
}

func BenchmarkMemory(b *testing.B) {
	idle := newHost(b).start()
	time.Sleep(2 * time.Second)
	b.ReportMetric(idle.memoryMiB(b, "VmRSS"), "MiB-idle")
	idle.stop()

	h, bot := loadedHost(b)
	mix := []standin.Interaction{
		command("attack", "target:Dummy"), command("character show"), command("attack", "target:Dummy", "times:3"),
		command("log show"),
		{Command: []string{"attack", "target:du"}, Typing: true}, command("roll", "dice:4d6kh3"),
		command("attack", "target:Dummy"), command("undo"),
	}
	for i := 1; i <= 100_000; i++ {
		next := mix[i%len(mix)]
		if i%200 == 0 {
			next = command("armour show")
		}
		h.Do(in(i/len(mix), next))
		if i == 2000 || i == 50_000 || i == 100_000 {
			b.ReportMetric(bot.memoryMiB(b, "VmRSS"), fmt.Sprint("MiB-after-", i))
		}
	}
}

func BenchmarkReady(b *testing.B) {
	h := newHost(b)
	var took []time.Duration
	for range 21 {
		start := time.Now()
		bot := h.start()
		took = append(took, time.Since(start))
		bot.stop()
	}
	b.ReportMetric(took[0].Seconds()*1000, "first-start-ms")
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
}
