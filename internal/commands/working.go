package commands

import (
	"gambeson/internal/refusal"
	"gambeson/internal/view"
)

// showWorking plays an entry again, to show its sums to whoever asks.
func showWorking(c *call) (view.Reply, error) {
	e, err := c.tappedEntry()
	if err != nil || e.Play == nil {
		return view.Reply{}, errStale
	}
	events, err := c.recall(e)
	if refusal.As(err) != nil {
		err = refusal.Newf("That was undone, or is too old for its working to be kept. `/armour show` has the sums " +
			"of a defence as it is now.")
	}
	if err != nil {
		return view.Reply{}, err
	}
	return c.view().Private().Working(events), nil
}
