package view

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/names"
)

// MoreValue is the value of the option that turns a menu's page.
const MoreValue = "more"

// picker is one menu of a panel. A list too long for Discord is paged by its last option.
type picker struct {
	id, placeholder string
	// noun is what it lists, for the option that turns the page.
	noun    string
	choices []choice
	picked  []string
	page    uint8
	// most, if set, lets several be picked, or none.
	most int
}

func (p *picker) add(label, detail, value string) {
	p.choices = append(p.choices, choice{label, detail, value})
}

// pageOf returns the part of a list that a menu shows, and how many pages there are.
// After the last comes the first.
func pageOf[T any](all []T, page uint8) (shown []T, pages int) {
	const size = MaxChoices - 1
	if len(all) <= MaxChoices {
		return all, 1
	}
	pages = (len(all) + size - 1) / size
	from := int(page) % pages * size
	return all[from:min(len(all), from+size)], pages
}

// pick adds a menu, unless it would be empty.
func (r *Reply) pick(p picker) {
	shown, pages := pageOf(p.choices, p.page)
	if len(shown) == 0 || len(r.Rows) == maxRows {
		return
	}
	m := discordgo.SelectMenu{
		MenuType: discordgo.StringSelectMenu, CustomID: p.id, Placeholder: names.Clip(p.placeholder, 150), MaxValues: 1,
	}
	if pages > 1 {
		where := fmt.Sprintf("This is page %d of %d", int(p.page)%pages+1, pages)
		shown = append(slices.Clip(shown), choice{"More " + p.noun + "…", where, MoreValue})
	}
	if p.most > 0 {
		m.MinValues, m.MaxValues = new(0), min(len(shown), p.most+min(1, pages-1))
	}
	for _, c := range shown {
		m.Options = append(m.Options, discordgo.SelectMenuOption{
			Label: names.Clip(c.label, MaxChoice), Description: names.Clip(c.detail, MaxChoice), Value: c.value,
			Default: slices.Contains(p.picked, c.value),
		})
	}
	r.Rows = append(r.Rows, discordgo.ActionsRow{Components: []discordgo.MessageComponent{m}})
}
