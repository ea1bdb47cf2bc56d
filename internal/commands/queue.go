package commands

import (
	"hash/fnv"

	"gambeson/internal/refusal"
	"gambeson/internal/view"
)

// queue admits one job at a time, which leaves a core and the memory for attacks. Servers take
// turns: each has at most one job in line, so a busy one cannot hold the others up for long.
type queue struct {
	lanes [64]chan struct{} // shared out among the servers
	turn  chan struct{}
}

func newQueue() *queue {
	q := &queue{turn: make(chan struct{}, 1)}
	for i := range q.lanes {
		q.lanes[i] = make(chan struct{}, 1)
	}
	return q
}

// inTurn runs work when the queue admits it. It must be called outside any transaction.
func (c *call) inTurn(q *queue, work func() (view.Reply, error)) (view.Reply, error) {
	hash := fnv.New32a()
	hash.Write([]byte(c.Guild))
	for _, gate := range []chan struct{}{q.lanes[hash.Sum32()%uint32(len(q.lanes))], q.turn} {
		select {
		case gate <- struct{}{}:
			defer func() { <-gate }()
		case <-c.ctx.Done():
			return view.Reply{}, refusal.Newf("Too many large questions are waiting. Ask again in a minute.")
		}
	}
	return work()
}

// compute runs heavy work in its turn.
func (c *call) compute(work func() (view.Reply, error)) (view.Reply, error) {
	return c.inTurn(c.heavy, work)
}
