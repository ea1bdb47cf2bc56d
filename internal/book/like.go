package book

import (
	"reflect"

	"github.com/goccy/go-yaml/ast"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// likeKey starts a later edition's entry as a copy of an earlier one: `like: 2014` for that of its own name, or
// `like: Ki` for another. Each key that follows takes the place of the copy's, and one with no value clears it.
const likeKey = "like"

// inherit fills a new entry from the earlier edition, if its first key is likeKey.
func (d *decoder) inherit(node ast.Node, entry reflect.Value, name string) error {
	keys := keysOf(node)
	if d.earlier == nil || len(keys) == 0 || keys[0] != likeKey {
		return nil
	}
	first := node.(ast.MapNode).MapRange() //nolint:errcheck // it has keys
	first.Next()
	model, err := d.text(first.Value())
	if err != nil {
		return err
	}
	if model == rules.Edition2014.String() {
		model = name
	}
	earlier := reflect.ValueOf(d.earlier.Model(entry.Interface(), model))
	if earlier.IsNil() {
		return at(node, refusal.Newf("The earlier edition has no “%s” for this to be like.", model))
	}
	entry.Elem().Set(earlier.Elem())
	d.inherited = first.Key()
	return nil
}
