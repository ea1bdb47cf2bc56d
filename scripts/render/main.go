// Render draws the bot's replies as a phone 390 pixels wide would show them, and prints their heights.
// It imitates Discord's layout from a stylesheet of our own, so what it makes are renderings and not screenshots.
//
//	go run ./scripts/render -out docs < scripts/render/readme.txt
//
// It plays the console's lines from standard input, at an empty table. ":draw NAME" draws the latest reply's last
// message as NAME.png, ":draw NAME first" its first, and ":draw NAME tracker" the channel's tracker.
// It needs chromium on PATH, and the fonts Noto Sans and Noto Color Emoji.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gambeson/internal/commands"
	"gambeson/internal/console"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func main() {
	out := flag.String("out", ".", "the `folder` for the pictures")
	together := flag.String("sheet", "", "draw them side by side in this one `file` instead")
	flag.Parse()
	if err := run(context.Background(), *out, *together); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, out, together string) error {
	dir, err := os.MkdirTemp("", "gambeson-render-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	drawings, err := play(ctx, dir, os.Stdin)
	if err != nil {
		return err
	}
	sheet, boxes, err := photograph(ctx, dir, drawings)
	if err != nil {
		return err
	}
	for i, box := range boxes {
		fmt.Printf("%-20s embed %3d px, message %3d px, wrapped lines %d\n",
			drawings[i].Name, box.Embed, box.Height, box.Wrapped)
		if together == "" {
			err = errors.Join(err, save(filepath.Join(out, drawings[i].Name+".png"), box.of(sheet)))
		}
	}
	if together != "" {
		return save(together, sheet)
	}
	return err
}

// drawing is a message to draw, under the name of its picture.
type drawing struct {
	Name string
	view.Reply
}

func play(ctx context.Context, dir string, script io.Reader) (drawings []drawing, err error) {
	db, err := store.Open(ctx, filepath.Join(dir, "table.db"), store.Backups{})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	dice := &console.Dice{Source: rand.New(rand.NewPCG(1, 2))}
	bot := commands.New(commands.Config{Store: db, Dice: dice, Log: slog.Default()})
	table := console.Console{Bot: bot, Guild: "1", Dice: dice}

	latest := []view.Reply{{}}
	lines := bufio.NewScanner(script)
	for lines.Scan() {
		words := strings.Fields(lines.Text())
		if len(words) < 2 || words[0] != ":draw" {
			if reply, answered := table.Answer(ctx, lines.Text()); reply.Refused {
				log.Printf("%s: %s", lines.Text(), console.Text(reply))
				latest = reply.Messages()
			} else if answered {
				unasked := func(m view.Reply) bool { return m.Tracker && !reply.Tracker }
				latest = slices.DeleteFunc(reply.Messages(), unasked)
			}
			continue
		}
		shown := latest[len(latest)-1]
		switch words[len(words)-1] {
		case "first":
			shown = latest[0]
		case "tracker":
			shown, _ = table.Tracker()
		}
		drawings = append(drawings, drawing{words[1], shown})
	}
	return drawings, lines.Err()
}
