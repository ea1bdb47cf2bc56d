package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"html/template"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/view"
)

//go:embed phone.html
var phone string

var page = template.Must(template.New("").Funcs(template.FuncMap{
	"markup": markup, "control": control, "picture": picture,
	"lines": func(text string) []string { return strings.Split(text, "\n") },
}).Parse(phone))

var marks = regexp.MustCompile("\\\\[[:punct:]]|`[^`]*`|<@&?[^<>]*>|\\*\\*|~~|^-# |[<>&]")

// markup turns one line of the Markdown that replies use into HTML.
func markup(line string) template.HTML {
	open := map[string]bool{}
	//nolint:gosec // all but our own tags is escaped
	return template.HTML(marks.ReplaceAllStringFunc(line, func(mark string) string {
		switch {
		case mark == "**" || mark == "~~":
			tag := map[string]string{"**": "b>", "~~": "s>"}[mark]
			open[mark] = !open[mark]
			if open[mark] {
				return "<" + tag
			}
			return "</" + tag
		case mark == "-# ":
			return "<small>"
		case mark[0] == '`':
			return "<code>" + html.EscapeString(strings.Trim(mark, "`")) + "</code>"
		case strings.HasPrefix(mark, "<@"):
			return "<mark>@" + html.EscapeString(strings.Trim(mark, "<@&>")) + "</mark>"
		}
		return html.EscapeString(strings.TrimPrefix(mark, `\`))
	}))
}

type widget struct{ Class, Label string }

func control(component discordgo.MessageComponent) widget {
	switch c := component.(type) {
	case discordgo.Button:
		if c.Disabled {
			return widget{"button off", c.Label}
		}
		return widget{fmt.Sprint("button style", c.Style), c.Label}
	case discordgo.SelectMenu:
		var chosen []string
		for _, option := range c.Options {
			if option.Default {
				chosen = append(chosen, option.Label)
			}
		}
		if chosen != nil {
			return widget{"menu chosen", strings.Join(chosen, ", ")}
		}
		return widget{"menu", c.Placeholder}
	}
	return widget{}
}

func picture(file view.File) template.URL {
	//nolint:gosec // our own chart
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Data))
}

// scale is the pixels of a picture to one of the page.
const scale = 2

// box is where a message stands on the page, with the height of its embed and how many of its lines wrap.
type box struct{ Left, Top, Width, Height, Embed, Wrapped int }

func (b box) of(sheet image.Image) image.Image {
	cropper := sheet.(interface {
		SubImage(image.Rectangle) image.Image
	})
	return cropper.SubImage(image.Rect(scale*b.Left, scale*b.Top, scale*(b.Left+b.Width), scale*(b.Top+b.Height)))
}

var measures = regexp.MustCompile(`<title>(.*)</title>`)

// photograph lays the drawings out on one page, once to measure them and once to take the picture.
func photograph(ctx context.Context, dir string, drawings []drawing) (sheet image.Image, boxes []box, err error) {
	var text bytes.Buffer
	path, shot := filepath.Join(dir, "page.html"), filepath.Join(dir, "page.png")
	if err := errors.Join(page.Execute(&text, drawings), os.WriteFile(path, text.Bytes(), 0o600)); err != nil {
		return nil, nil, err
	}
	dom, err := chromium(ctx, dir, "--dump-dom", "file://"+path)
	if err != nil {
		return nil, nil, err
	}
	if err := json.Unmarshal(measures.ReplaceAll(measures.Find(dom), []byte("$1")), &boxes); err != nil {
		return nil, nil, fmt.Errorf("reading the page's measures: %w", err)
	}
	var all box
	for _, b := range boxes {
		all.Width, all.Height = max(all.Width, b.Left+b.Width), max(all.Height, b.Top+b.Height)
	}
	size := fmt.Sprintf("--window-size=%d,%d", all.Width, all.Height+200) // the window's own bars take some of it
	sharpness := fmt.Sprint("--force-device-scale-factor=", scale)
	if _, err := chromium(ctx, dir, size, sharpness, "--screenshot="+shot, "file://"+path); err != nil {
		return nil, nil, err
	}
	data, err := os.ReadFile(shot)
	if err == nil {
		sheet, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, nil, err
	}
	return all.of(sheet), boxes, nil
}

func chromium(ctx context.Context, dir string, args ...string) ([]byte, error) {
	args = append(args, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--hide-scrollbars",
		"--user-data-dir="+filepath.Join(dir, "profile"))
	if os.Geteuid() == 0 { // it will not start as root otherwise
		args = append(args, "--no-sandbox")
	}
	out, err := exec.CommandContext(ctx, "chromium", args...).Output()
	if err != nil {
		return nil, fmt.Errorf("running chromium: %w", err)
	}
	return out, nil
}

func save(path string, drawn image.Image) error {
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, drawn); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o600)
}
