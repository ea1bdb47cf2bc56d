package commands

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"image"
	"image/jpeg"
	"slices"
	"sync"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/view"
	"gambeson/internal/view/battlemap"
)

// A handler only says what a map's picture shows, in Reply.Map. It is drawn here, once the transaction is over.

// withMap has a reply show this channel's map, if it has one.
func (c *call) withMap(r view.Reply, f battlemap.Framing) view.Reply {
	b := c.game().Board(c.Channel)
	if b == nil {
		return r
	}
	return c.view().WithMap(r, b, c.tx.Laid(c.Channel).Picture, f)
}

// drawPanel words a panel, with a picture round its creature.
func (c *call) drawPanel(p *view.Panel) view.Reply {
	r := c.view().Panel(p)
	if p.Map == nil {
		return r
	}
	f := battlemap.Framing{Actor: p.Who.ID, Reach: p.Map.Reach, Path: p.Map.Path}
	if p.Map.Area != nil {
		f.Area = c.game().Board(c.Channel).Region(*p.Map.Area).Squares()
	}
	return c.withMap(r, f)
}

// illustrated draws the maps of a reply's messages, and gives a new tracker its own.
func (c *call) illustrated(r view.Reply) view.Reply {
	for i, next := range r.Then {
		r.Then[i] = c.illustrated(next)
	}
	if r.Tracker {
		_ = guard(func() error { // the tracker's next edit brings the map, or logs the fault
			return c.read(func() error {
				r = c.withMap(r, battlemap.Framing{})
				return nil
			})
		})
	}
	if r.Map == nil {
		return r
	}
	if r.Tracker && c.Lacks&campaign.AttachFiles != 0 {
		return view.WithAttachAdvice(r)
	}
	ctx := c.ctx
	if c.Defer != nil && (r.Tracker || r.Replaces || len(r.Then)+len(r.Map.Reach) > 0) { // play awaits the words
		const patience = 1200 * time.Millisecond
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	return c.Illustrate(ctx, c.Request, r)
}

// Illustrate attaches the picture of a message's Map, if it has one. Only the request's place matters.
// If the drawing fails, or outlasts ctx, the message says in words where everyone stands.
func (b *Bot) Illustrate(ctx context.Context, req Request, r view.Reply) view.Reply {
	if r.Map == nil {
		return r
	}
	drawn := make(chan battlemap.Picture, 1)
	go func() {
		defer close(drawn)
		c := &call{Bot: b, Request: req, ctx: ctx}
		err := guard(func() error {
			picture, err := c.picture(r.Map)
			if err == nil {
				drawn <- picture
			}
			return err
		})
		if err != nil && ctx.Err() == nil {
			b.Log.Error("a map could not be drawn", "guild", req.Guild, "error", err)
		}
	}()
	select {
	case picture, ok := <-drawn:
		if ok {
			return view.WithPicture(r, picture)
		}
	case <-ctx.Done():
	}
	return view.WithoutPicture(r)
}

// picture draws a scene in its turn, unless it was drawn lately.
func (c *call) picture(s *battlemap.Scene) (battlemap.Picture, error) {
	digest := sha256.New()
	if err := json.NewEncoder(digest).Encode(s); err != nil {
		return battlemap.Picture{}, err
	}
	key := galleryKey{c.Guild, string(digest.Sum(nil))}
	if picture, found := c.drawn.find(key); found {
		return picture, nil
	}
	leave, err := c.queueFor(c.pictures)
	if err != nil {
		return battlemap.Picture{}, err
	}
	defer leave()
	painting, err := c.painting(s.Painting)
	if err != nil {
		return battlemap.Picture{}, err
	}
	picture, err := battlemap.Draw(s, painting)
	if err == nil {
		c.drawn.keep(key, picture, len(picture.Data), drawnBytes)
	}
	return picture, err
}

// painting returns a map's own picture decoded, or nil if the campaign has none such.
func (c *call) painting(id campaign.PictureID) (image.Image, error) {
	key := galleryKey{c.Guild, string(id)}
	if painting, found := c.paintings.find(key); found || id == "" {
		return painting, nil
	}
	var file campaign.Picture
	err := c.read(func() error {
		file = c.tx.Picture(id)
		return nil
	})
	if err != nil || file == nil {
		return nil, err
	}
	painting, err := jpeg.Decode(bytes.NewReader(file))
	if err == nil {
		size := painting.Bounds().Size()
		c.paintings.keep(key, painting, size.X*size.Y*3/2, paintingBytes) // colour is kept for one pixel in four
	}
	return painting, err
}

// The memory for finished pictures, and for decoded paintings.
const drawnBytes, paintingBytes = 4 << 20, 32 << 20

// gallery keeps the pictures that were used last. The zero value is empty, and it is safe for concurrent use.
type gallery[T any] struct {
	mu sync.Mutex
	// kept runs from the one that was used longest ago.
	kept []exhibit[T]
}

type galleryKey struct {
	guild  campaign.GuildID
	digest string
}

type exhibit[T any] struct {
	key     galleryKey
	picture T
	bytes   int
}

func (g *gallery[T]) find(key galleryKey) (picture T, found bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	i := slices.IndexFunc(g.kept, func(e exhibit[T]) bool { return e.key == key })
	if i < 0 {
		return picture, false
	}
	e := g.kept[i]
	g.kept = append(slices.Delete(g.kept, i, i+1), e)
	return e.picture, true
}

// keep adds a picture, and drops the oldest until all fit in so many bytes.
func (g *gallery[T]) keep(key galleryKey, picture T, bytes, room int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.kept = append(g.kept, exhibit[T]{key, picture, bytes})
	for i, e := range slices.Backward(g.kept) {
		if room -= e.bytes; room < 0 {
			g.kept = slices.Delete(g.kept, 0, i+1)
			return
		}
	}
}
