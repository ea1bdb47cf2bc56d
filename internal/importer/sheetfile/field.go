package sheetfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/names"
)

// decode fills v from valid JSON. A value of another shape than v has for it is passed over, since
// both formats have changed the shapes of fields over the years.
func decode(data []byte, v any) error {
	err := json.Unmarshal(data, v)
	if _, drifted := errors.AsType[*json.UnmarshalTypeError](err); drifted {
		return nil
	}
	return err
}

// field is a string, number or boolean as text, for the same field may hold any of them. Null is empty.
type field string

func (f *field) UnmarshalJSON(data []byte) error {
	text := string(data)
	switch data[0] {
	case '{', '[', 'n':
		text = ""
	case '"':
		if err := json.Unmarshal(data, &text); err != nil {
			return err
		}
	}
	*f = field(strings.TrimSpace(text))
	if whole, point := strings.CutSuffix(string(*f), ".0"); point && field(whole).isNumber() { // ids are compared as text
		*f = field(whole)
	}
	return nil
}

// largest bounds every number read, so that no sum of them overflows.
const largest = 1_000_000

// float is 0 for what is no number.
func (f field) float() float64 {
	n, err := strconv.ParseFloat(string(f), 64)
	if err != nil || math.IsNaN(n) {
		return 0
	}
	return min(max(n, -largest), largest)
}

func (f field) int() int { return int(math.Floor(f.float())) }

func (f field) isNumber() bool {
	_, err := strconv.ParseFloat(string(f), 64)
	return err == nil
}

// yes reports whether the field is true, or a number other than 0.
func (f field) yes() bool { return f == "true" || f.float() != 0 }

// name returns the field as a name, or "" if it will not do for one.
func (f field) name() string {
	name, err := names.Clean(names.Clip(string(f), names.MaxLength))
	if err != nil || f == elided {
		return ""
	}
	return name
}

var slugSpelling = strings.NewReplacer(" ", "-", ",", "", "'", "")

// slug spells a name as both formats spell their keys: "Crossbow, Light" is "crossbow-light".
func slug(name string) string { return slugSpelling.Replace(names.Fold(name)) }

// list is an array of objects, or an object of them in the order of its keys.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return decode(data, (*[]T)(l))
	}
	var members map[string]json.RawMessage
	err := decode(data, &members)
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if err == nil && bytes.HasPrefix(members[key], []byte("{")) {
			*l = append(*l, *new(T))
			err = decode(members[key], &(*l)[len(*l)-1])
		}
	}
	return err
}

// set is an array of keys, or an object in which they are true.
type set []field

func (s *set) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return decode(data, (*[]field)(s))
	}
	var members map[field]field
	err := decode(data, &members)
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if members[key].yes() {
			*s = append(*s, key)
		}
	}
	return err
}

func (s set) has(key field) bool { return slices.Contains(s, key) }
