package statblock

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
)

// scalar is short for the type of nearly every field of every format.
type scalar = input.Scalar

// limit is for one record, set well above the largest real ones.
var limit = input.Size{Values: 40_000, Items: 40_000, Objects: 40_000, Longest: 1000, Depth: 32}

const maxRecordBytes = 2 << 20

// checkSize refuses a record that is too large to decode.
func checkSize(data input.JSON) error {
	if len(data) > maxRecordBytes {
		return refusal.Newf("It is larger than %d MiB, which is the limit for one monster.", maxRecordBytes>>20)
	}
	return data.Within(limit)
}

// decode reads a record whose size has been checked, and refuses one that is not as the named format has it.
func decode(data input.JSON, into any, format string) error {
	err := json.Unmarshal(data, into)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return refusal.Newf("Its “%s” is not in the form that %s gives it.", strings.ToLower(mistyped.Field), format)
	}
	if err != nil && refusal.As(err) == nil {
		return refusal.Newf("It is not in the form that %s gives a monster.", format)
	}
	return err
}

// totals is skills or saves in any of their shapes, as the words "Stealth +4, Perception +2".
type totals string

func (t *totals) UnmarshalJSON(raw []byte) error {
	data := input.JSON(raw)
	var items []string
	add := func(name string, value input.JSON) {
		if n, ok := input.NumberIn(oneLine(string(value.Scalar()))); ok {
			items = append(items, strings.Join(lettersOf(oneLine(name)), " ")+" "+strconv.Itoa(n))
		}
	}
	for key, value := range data.Members {
		entry := value.Object()
		switch {
		case key != "":
			add(key, value)
		case entry.Has("name"):
			add(entry.Text("name"), entry.First("modifier", "desc", "value", "bonus"))
		case value.IsObject():
			for name, total := range value.Members {
				add(name, total)
			}
		default:
			items = append(items, oneLine(string(value.Scalar())))
		}
	}
	*t = totals(strings.Join(append(items, oneLine(string(data.Scalar()))), ", "))
	return nil
}

// speeds is a speed line in words, as a list of them or as feet by mode.
type speeds string

func (s *speeds) UnmarshalJSON(raw []byte) error {
	data := input.JSON(raw)
	var b block
	if data.IsObject() {
		for mode, value := range data.Members {
			if value.IsObject() {
				value = value.Object()["number"]
			}
			if feet, ok := input.NumberIn(string(value.Scalar())); ok && len(b.speed) < maxStatLine {
				b.addSpeed(mode, feet)
			}
		}
	} else {
		b.speed = data.Texts().Commas()
	}
	*s = speeds(b.speed)
	return nil
}

// embedded is a value that may have been written out again as JSON inside a string.
type embedded[T any] struct{ value T }

func (e *embedded[T]) UnmarshalJSON(raw []byte) error {
	data := input.JSON(raw)
	if data.IsString() {
		inner, err := unquoted(data)
		if err != nil || len(inner) == 0 {
			return err
		}
		data = inner
	}
	return json.Unmarshal(data, &e.value)
}

// unquoted returns the measured JSON that a string holds.
func unquoted(data input.JSON) (input.JSON, error) {
	if len(data) > maxRecordBytes {
		return nil, checkSize(data)
	}
	inner := []byte(data.Scalar())
	if len(inner) > 0 && !json.Valid(inner) { // some files escape their apostrophes
		inner = bytes.ReplaceAll(inner, []byte(`\'`), []byte("'"))
	}
	if len(inner) > 0 && !json.Valid(inner) {
		return nil, refusal.Newf("The JSON inside one of its texts is broken. Export it again.")
	}
	return inner, checkSize(inner)
}
