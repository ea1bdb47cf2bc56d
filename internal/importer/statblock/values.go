package statblock

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"

	"gambeson/internal/refusal"
)

// loose is a JSON scalar that formats give as a number, a string or a boolean, kept as its text.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	if data[0] == '"' && bytes.IndexByte(data, '\\') < 0 {
		*l = loose(data[1 : len(data)-1])
		return nil
	}
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(l))
	}
	if !isObject(data) && !isList(data) && string(data) != "null" {
		*l = loose(data)
	}
	if n, err := strconv.ParseFloat(string(*l), 64); err == nil && bytes.ContainsAny(data, "eE") { // 3e1
		*l = loose(strconv.FormatFloat(n, 'f', -1, 64))
	}
	return nil
}

func looseOf(data []byte) (l loose) {
	if len(data) > 0 && len(data) <= maxRecordBytes {
		_ = l.UnmarshalJSON(data) // valid JSON cannot fail
	}
	return l
}

func (l loose) number() int {
	n, _ := numberIn(string(l))
	return n
}

// fraction is 0 for anything but a number of a size that the game has.
func (l loose) fraction() float64 {
	const largest = 1e6
	if f, _ := strconv.ParseFloat(string(l), 64); f > -largest && f < largest {
		return f
	}
	return 0
}

func (l loose) isTrue() bool { return strings.EqualFold(string(l), "true") || l.fraction() > 0 }

func (l loose) lower() string { return strings.ToLower(string(l)) }

// either is a value that formats give bare, or in a longer form.
type either[T any] struct {
	bare loose
	full T
}

func (e *either[T]) UnmarshalJSON(data []byte) error {
	if isObject(data) || isList(data) {
		return json.Unmarshal(data, &e.full)
	}
	return e.bare.UnmarshalJSON(data)
}

// texts is one text or a list of them. An object counts as its name, or else its key or its index.
type texts []string

func (t *texts) UnmarshalJSON(data []byte) error {
	t.add(data)
	return nil
}

func textsOf(data []byte) (t texts) {
	t.add(data)
	return t
}

func (t *texts) add(data []byte) {
	switch {
	case isList(data):
		for _, item := range members(data) {
			t.add(item)
		}
	case isObject(data):
		if name := looseOf(recordOf(data).first("name", "key", "index")); name != "" {
			*t = append(*t, string(name))
		}
	case looseOf(data) != "":
		*t = append(*t, string(looseOf(data)))
	}
}

// list gives the texts as a stat line, in which each is a clause of its own.
func (t texts) list() string { return strings.Join(t, "; ") }

func (t texts) commas() string { return strings.Join(t, ", ") }

func (t texts) paragraphs() string { return strings.Join(t, "\n") }

// totals is skills or saves in any of their shapes, as the words "Stealth +4, Perception +2".
type totals string

func (t *totals) UnmarshalJSON(data []byte) error {
	var items []string
	add := func(name string, value []byte) {
		if n, ok := numberIn(oneLine(string(looseOf(value)))); ok {
			items = append(items, strings.Join(lettersOf(oneLine(name)), " ")+" "+strconv.Itoa(n))
		}
	}
	for key, value := range members(data) {
		entry := recordOf(value)
		switch {
		case key != "":
			add(key, value)
		case entry.has("name"):
			add(entry.text("name"), entry.first("modifier", "desc", "value", "bonus"))
		case isObject(value):
			for name, total := range members(value) {
				add(name, total)
			}
		default:
			items = append(items, oneLine(string(looseOf(value))))
		}
	}
	*t = totals(strings.Join(append(items, oneLine(string(looseOf(data)))), ", "))
	return nil
}

// speeds is a speed line in words, as a list of them or as feet by mode.
type speeds string

func (s *speeds) UnmarshalJSON(data []byte) error {
	var b block
	if isObject(data) {
		for mode, value := range members(data) {
			if isObject(value) {
				value = recordOf(value)["number"]
			}
			if feet, ok := numberIn(string(looseOf(value))); ok && len(b.speed) < maxStatLine {
				b.addSpeed(mode, feet)
			}
		}
	} else {
		b.speed = textsOf(data).commas()
	}
	*s = speeds(b.speed)
	return nil
}

// embedded is a value that may have been written out again as JSON inside a string.
type embedded[T any] struct{ value T }

func (e *embedded[T]) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		inner, err := unquoted(data)
		if err != nil || len(inner) == 0 {
			return err
		}
		data = inner
	}
	return json.Unmarshal(data, &e.value)
}

// unquoted returns the measured JSON that a string holds.
func unquoted(data []byte) ([]byte, error) {
	if len(data) > maxRecordBytes {
		return nil, measure(data)
	}
	inner := bytes.TrimSpace([]byte(looseOf(data)))
	if len(inner) > 0 && !json.Valid(inner) { // some files escape their apostrophes
		inner = bytes.ReplaceAll(inner, []byte(`\'`), []byte("'"))
	}
	if len(inner) > 0 && !json.Valid(inner) {
		return nil, refusal.Newf("The JSON inside one of its texts is broken. Export it again.")
	}
	return inner, measure(inner)
}
