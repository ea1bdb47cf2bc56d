package commands

import (
	"errors"
	"math"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"gambeson/internal/campaign"
	"gambeson/internal/importer/download"
	"gambeson/internal/importer/sheetfile"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// A server may fetch a whole party's sheets at once, and then one now and then.
const (
	fetchesAtOnce = 12
	fetchEvery    = 30 * time.Second
)

// fetchLimits counts each server's requests to D&D Beyond. The zero value is ready, and safe for concurrent use.
type fetchLimits struct{ byGuild sync.Map }

func (f *fetchLimits) take(guild campaign.GuildID, now time.Time) error {
	kept, _ := f.byGuild.LoadOrStore(guild, rate.NewLimiter(rate.Every(fetchEvery), fetchesAtOnce))
	limiter := kept.(*rate.Limiter)
	if limiter.AllowN(now, 1) {
		return nil
	}
	return refusal.Newf("This server has fetched many sheets just now. Try again in %d seconds.",
		int(math.Ceil((1-limiter.TokensAt(now))*fetchEvery.Seconds())))
}

// fetchSheet reads a character from D&D Beyond, and has put place it in a write.
func (c *call) fetchSheet(number int64, put func(*sheetfile.Sheet) (view.Reply, error)) (view.Reply, error) {
	if err := c.fetches.take(c.Guild, time.Now()); err != nil {
		return view.Reply{}, download.ByFile(number, err)
	}
	file, err := c.download(func() ([]byte, error) { return download.Character(c.ctx, c.BeyondURL, number) })
	if err != nil {
		return view.Reply{}, err
	}
	return c.compute(func() (view.Reply, error) {
		sheet, err := sheetfile.Read(file)
		switch {
		case errors.Is(err, sheetfile.ErrPrivate):
			return view.Reply{}, download.ByFile(number, download.ErrPrivate)
		case errors.Is(err, sheetfile.ErrUnfinished):
			return view.Reply{}, err
		case err != nil || sheet.Source != sheetfile.Beyond:
			return view.Reply{}, download.ByFile(number, download.ErrChanged)
		}
		sheet.Link = number
		return c.write(func() (view.Reply, error) { return put(&sheet) })
	})
}

func (c *call) importLink(link string) (view.Reply, error) {
	number, err := download.CharacterNumber(link)
	if err != nil {
		return view.Reply{}, err
	}
	return c.fetchSheet(number, c.importSheet)
}

func askLink(*call) (view.Reply, error) { return view.LinkForm(), nil }

func linkPasted(c *call) (view.Reply, error) { return c.importLink(strings.Join(c.Values, " ")) }

// refreshTapped asks for the right to the character before it fetches anything, and again before it writes.
func refreshTapped(c *call) (view.Reply, error) {
	number := c.tap.Args[1]
	linked := func() (*rules.Creature, error) {
		creature := c.tx.Creature(rules.ID(c.tap.Args[0]))
		if creature == nil || creature.IsMonster() || number == 0 || creature.Origin.Link() != number {
			return nil, refusal.Newf("That character is gone, or no longer comes from that link. " +
				"Use `/character import`.")
		}
		if err := c.needControl(creature); err != nil {
			return nil, err
		}
		return creature, needTrueForm(creature)
	}
	err := c.read(func() error {
		_, err := linked()
		return err
	})
	if err != nil {
		return view.Reply{}, err
	}
	return c.fetchSheet(number, func(sheet *sheetfile.Sheet) (view.Reply, error) {
		creature, err := linked()
		if err != nil {
			return view.Reply{}, err
		}
		return c.applySheet(sheet, creature)
	})
}
