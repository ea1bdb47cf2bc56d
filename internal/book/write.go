package book

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// WriteRules gives rules as a file that ReadRules reads. It names the ruleset, and otherwise only what departs
// from the defaults.
func WriteRules(r rules.Rules) ([]byte, error) {
	var w writer
	w.entry("", "ruleset", string(r.Name()))
	w.option("edition", r.Edition != rules.Edition2014, r.Edition.String())
	w.option("size", option(string(r.Size), rules.SizeRules) != "", r.Size)
	w.option("unarmoured", option(string(r.Unarmoured), rules.UnarmouredRules) != "", r.Unarmoured)
	w.option("sneak", option(string(r.Sneak), rules.SneakRules) != "", r.Sneak)
	w.option("damage-cap", r.DamageCap, true)
	for _, tunable := range rules.Tunables() {
		if value := tunable.Own(r); value != "" {
			w.entry("tune", tunable.Name, value)
		}
	}
	t := r.Own()
	for _, m := range slices.Sorted(maps.Keys(t.Materials)) {
		w.entry("materials", string(m), t.Materials[m])
	}
	for _, name := range slices.Sorted(maps.Keys(t.Armour)) {
		w.entry("armour", string(name), w.tree(t.Armour[name]))
	}
	w.features("spells", t.Spells)
	w.features("features", t.Features)
	return []byte(w.out.String()), w.err
}

// writer lays a file out as a person would: on one line wherever that is short. It keeps its first fault.
type writer struct {
	out     strings.Builder
	section string
	err     error
}

const (
	indentStep = "  "
	lineWidth  = 100
)

func (w *writer) option(key string, departs bool, value any) {
	if departs {
		w.entry("", key, value)
	}
}

func (w *writer) features(section string, all []*rules.Feature) {
	for _, f := range all {
		nameless := *f
		nameless.Name = ""
		w.entry(section, f.Name, w.tree(&nameless))
	}
}

func (w *writer) entry(section, key string, value any) {
	if section == "" {
		w.pair("", "", key, value)
		return
	}
	if section != w.section {
		w.section = section
		w.out.WriteString(section + ":\n")
	}
	w.pair(indentStep, indentStep, key, value)
}

// tree returns a struct under its JSON keys, in their order.
func (w *writer) tree(value any) (tree any) {
	text, err := json.Marshal(value)
	w.err = cmp.Or(w.err, err, yaml.UnmarshalWithOptions(text, &tree, yaml.UseOrderedMap()))
	return tree
}

// bare matches text that needs no quotes: the reader takes a number or a yes as it is written, wherever text belongs.
var bare = regexp.MustCompile(`^(-?\d|\pL)([\pL\pM\d '’−.,;+%()/]|-[\pL\d])*$`)

// oneLine writes a value without a line break. Inside brackets, a comma needs quotes too.
func oneLine(value any, inside bool) string {
	switch v := value.(type) {
	case yaml.MapSlice:
		return "{" + strings.Join(names.Of(v, func(item yaml.MapItem) string {
			return oneLine(item.Key, true) + ": " + oneLine(item.Value, true)
		}), ", ") + "}"
	case []any:
		if len(v) == 1 {
			return oneLine(v[0], inside)
		}
		return "[" + strings.Join(names.Of(v, func(item any) string { return oneLine(item, true) }), ", ") + "]"
	case string:
		if !bare.MatchString(v) || strings.EqualFold(v, "null") || inside && strings.Contains(v, ",") {
			return strconv.Quote(v)
		}
	case nil:
		return "null"
	}
	return fmt.Sprint(value)
}

// pair writes a key after lead, which is indent or as wide as it.
func (w *writer) pair(lead, indent string, key, value any) {
	lead += oneLine(key, false) + ":"
	if !w.fits(lead+" ", value) {
		w.out.WriteString(lead + "\n")
		w.block(indent+indentStep, indent+indentStep, value)
	}
}

// fits writes a value on one line after lead, unless it is a list or a mapping that is too long for that.
func (w *writer) fits(lead string, value any) bool {
	line := oneLine(value, false)
	if len(lead+line) > lineWidth && strings.ContainsAny(line[:1], "{[") && len(line) > len("{}") {
		return false
	}
	w.out.WriteString(lead + line + "\n")
	return true
}

func (w *writer) block(lead, indent string, value any) {
	switch v := value.(type) {
	case yaml.MapSlice:
		for _, item := range v {
			w.pair(lead, indent, item.Key, item.Value)
			lead = indent
		}
	case []any:
		for _, item := range v {
			if !w.fits(indent+"- ", item) {
				w.block(indent+"- ", indent+indentStep, item)
			}
		}
	}
}
