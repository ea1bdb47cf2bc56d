package commands

import (
	"sync"

	"gambeson/internal/campaign"
	"gambeson/internal/importer/download"
	"gambeson/internal/refusal"
	"gambeson/internal/view"
)

// queue admits a few jobs at a time, which leaves a core and the memory for attacks. Servers take
// turns: each has at most one job in line, so a busy one cannot hold the others up for long.
type queue struct {
	mu    sync.Mutex
	lanes map[campaign.GuildID]chan struct{} // one for each server that has ever asked
	turn  chan struct{}
}

func newQueue(atOnce int) *queue {
	return &queue{lanes: map[campaign.GuildID]chan struct{}{}, turn: make(chan struct{}, atOnce)}
}

func (q *queue) lane(guild campaign.GuildID) chan struct{} {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.lanes[guild] == nil {
		q.lanes[guild] = make(chan struct{}, 1)
	}
	return q.lanes[guild]
}

// queueFor waits until the queue admits the call, and returns the way out. It must be called outside any transaction.
func (c *call) queueFor(q *queue) (leave func(), err error) {
	lane := q.lane(c.Guild)
	select {
	case lane <- struct{}{}:
		select {
		case q.turn <- struct{}{}:
			return func() { <-q.turn; <-lane }, nil
		case <-c.ctx.Done():
			<-lane
		}
	case <-c.ctx.Done():
	}
	return nil, refusal.Newf("Too many large questions are waiting. Ask again in a minute.")
}

// inTurn runs work when the queue admits it.
func (c *call) inTurn(q *queue, work func() (view.Reply, error)) (view.Reply, error) {
	leave, err := c.queueFor(q)
	if err != nil {
		return view.Reply{}, err
	}
	defer leave()
	return work()
}

// compute runs heavy work in its turn. Work on a downloaded file waits with the other files, and holds up no question.
func (c *call) compute(work func() (view.Reply, error)) (view.Reply, error) {
	if c.release != nil {
		return c.inTurn(c.files, work)
	}
	return c.inTurn(c.heavy, work)
}

// readWhole runs work that goes through a whole campaign, in its turn and on one snapshot.
func (c *call) readWhole(work func() (view.Reply, error)) (view.Reply, error) {
	return c.inTurn(c.files, func() (reply view.Reply, err error) {
		err = c.read(func() (err error) {
			reply, err = work()
			return err
		})
		return reply, err
	})
}

// download tells the user to wait, and fetches a file once there is room for it in memory. The room
// is the call's until it ends. It must be called at most once, and before compute.
func (c *call) download(fetch func() ([]byte, error)) (file []byte, err error) {
	c.wait()
	c.release, err = c.queueFor(c.downloads)
	if err != nil {
		return nil, err
	}
	return fetch()
}

// file downloads the file option.
func (c *call) file() ([]byte, error) {
	file, err := c.upload(download.MaxBytes)
	return file.Data, err
}

// upload is file for one whose name matters, or that has a limit of its own.
func (c *call) upload(limit int) (file Upload, err error) {
	_, err = c.download(func() (_ []byte, err error) {
		file, err = c.Fetch(c.ctx, c.text("file"), limit)
		return file.Data, err
	})
	return file, err
}
