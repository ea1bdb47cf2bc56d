package rules

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"reflect"
	"strconv"

	"gambeson/internal/refusal"
)

// A part of an entry is a step that leaves modifiers or triggers. A stored Effect refers to it by a name that does not
// depend on its place, so that an edit of the entry never binds the effect to another.

// MainPart is the name of a part that has no other.
const MainPart = "main"

type part struct {
	name string
	step *Step
}

// parts lists the feature's parts in the order of AnyStep. Those that would share a name, and are not given it by
// `part`, are told apart by what they say.
func (f *Feature) parts() (parts []part) {
	f.AnyStep(func(s *Step) bool {
		if effect := s.Effect(); effect != nil && !effect.Lasting.isZero() {
			parts = append(parts, part{cmp.Or(effect.Part, s.Choice, effect.As, MainPart), s})
		}
		return false
	})
	if len(parts) < 2 {
		return parts
	}
	sharing, copies := map[string]int{}, map[string]int{}
	for _, p := range parts {
		sharing[p.name]++
	}
	for i, p := range parts {
		if sharing[p.name] > 1 && p.step.Effect().Part == "" {
			name := "#" + p.step.fingerprint()
			copies[name]++
			parts[i].name = name + "-" + strconv.Itoa(copies[name])
		}
	}
	return parts
}

// fingerprint depends on a step's keys and values, and not on their order.
func (s *Step) fingerprint() string {
	var tree any
	text, _ := json.Marshal(s) // a step holds only what JSON can
	_ = json.Unmarshal(text, &tree)
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(tree)
	return fmt.Sprintf("%016x", hash.Sum64())
}

// PartNames lists the names of the feature's parts, in the order of AnyStep.
func (f *Feature) PartNames() (all []string) {
	for _, p := range f.parts() {
		all = append(all, p.name)
	}
	return all
}

// PartOf names one of the feature's parts. It is "" for any other step.
func (f *Feature) PartOf(effect *EffectVerb) string {
	for _, p := range f.parts() {
		if p.step.Effect() == effect {
			return p.name
		}
	}
	return ""
}

// part returns what the part of this name does, or nil if there is none.
func (f *Feature) part(name string) *Lasting {
	for _, p := range f.parts() {
		if p.name == name {
			return &p.step.Effect().Lasting
		}
	}
	return nil
}

// checkParts refuses two parts that are given one name, unless they do the same, as a step and its alias do.
func (f *Feature) checkParts() error {
	seen := map[string]*Lasting{}
	for _, p := range f.parts() {
		lasting := &p.step.Effect().Lasting
		if earlier := seen[p.name]; earlier != nil && !reflect.DeepEqual(earlier, lasting) {
			return refusal.Newf("Two of its steps have `part: %s`. Give each a name of its own.", p.name)
		}
		seen[p.name] = lasting
	}
	return nil
}
