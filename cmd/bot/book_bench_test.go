package main

import (
	"slices"
	"testing"
	"time"

	"gambeson/internal/testkit/standin"
)

// BenchmarkBookReady times a start up to the first suggestions of spells, which need the whole book, and then weighs
// the idle process.
func BenchmarkBookReady(b *testing.B) {
	h, suggest := newHost(b), standin.Interaction{Command: []string{"cast", "spell:fire"}, Typing: true}
	var took, worked []time.Duration
	const starts = 21
	for range starts {
		start := time.Now()
		bot := h.start()
		h.Do(suggest)
		took = append(took, time.Since(start))
		bot.stop()
		worked = append(worked, bot.ProcessState.UserTime()+bot.ProcessState.SystemTime())
	}
	bot := h.start()
	h.Do(suggest)
	time.Sleep(2 * time.Second)
	b.ReportMetric(bot.memoryMiB(b, "VmRSS"), "MiB-idle")
	b.ReportMetric(bot.memoryMiB(b, "RssAnon"), "MiB-idle-anonymous")
	slices.Sort(took)
	slices.Sort(worked)
	b.ReportMetric(took[0].Seconds()*1000, "best-ms")
	b.ReportMetric(took[starts/2].Seconds()*1000, "median-ms")
	b.ReportMetric(worked[starts/2].Seconds()*1000, "median-cpu-ms")
}
