package commands

import (
	"context"

	"gambeson/internal/view"
)

// HandleInWords is Handle, short of drawing any map.
func (b *Bot) HandleInWords(ctx context.Context, req Request) (view.Reply, error) {
	return (&call{Bot: b, Request: req, ctx: ctx}).dispatch()
}
