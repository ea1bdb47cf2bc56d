package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"

	"gambeson/internal/refusal"
)

// JSON is one valid value, not yet decoded, or else nil. Its methods copy none of it.
type JSON []byte

// UnmarshalJSON keeps the value as it is.
func (j *JSON) UnmarshalJSON(data []byte) error {
	*j = bytes.Clone(data)
	return nil
}

// IsObject reports whether it is one.
func (j JSON) IsObject() bool { return len(j) > 0 && j[0] == '{' }

// IsList reports whether it is one.
func (j JSON) IsList() bool { return len(j) > 0 && j[0] == '[' }

// IsString reports whether it is one.
func (j JSON) IsString() bool { return len(j) > 0 && j[0] == '"' }

// marks yields each bracket, comma and colon that is outside a string, after its offset.
func (j JSON) marks(yield func(int, byte) bool) {
	for i := 0; i < len(j); i++ {
		switch j[i] {
		case '"':
			for i++; i < len(j) && j[i] != '"'; i++ {
				if j[i] == '\\' {
					i++
				}
			}
		case '{', '[', '}', ']', ',', ':':
			if !yield(i, j[i]) {
				return
			}
		}
	}
}

func depthChange(mark byte) int {
	switch mark {
	case '{', '[':
		return 1
	case '}', ']':
		return -1
	}
	return 0
}

// maxKey is how many bytes of a key are read.
const maxKey = 120

// Members yields each key and value of an object, or each value of a list with no key.
func (j JSON) Members(yield func(string, JSON) bool) {
	depth, start, key := 0, 1, ""
	for at, mark := range j.marks {
		depth += depthChange(mark)
		if depth > 1 || depth == 1 && mark != ',' && mark != ':' {
			continue
		}
		piece := bytes.TrimSpace(j[start:at])
		start = at + 1
		if mark == ':' {
			key = string(piece[1:min(len(piece)-1, maxKey)])
		} else if len(piece) > 0 && !yield(key, JSON(piece)) {
			return
		}
	}
}

// Only returns the first value of a list, and any other value as it is.
func (j JSON) Only() JSON {
	if j.IsList() {
		for _, first := range j.Members {
			return first
		}
	}
	return j
}

// Object is an object's values by their keys in lower case. Those that are null are left out.
type Object map[string]JSON

// Object returns the first thousand members of an object, and nil for any other value.
func (j JSON) Object() Object {
	const most = 1000
	if !j.IsObject() {
		return nil
	}
	o := Object{}
	for key, value := range j.Members {
		if len(o) == most {
			break
		}
		if string(value) != "null" {
			o[strings.ToLower(key)] = value
		}
	}
	return o
}

// First returns the value of the first of keys that the object has.
func (o Object) First(keys ...string) JSON {
	for _, key := range keys {
		if o[key] != nil {
			return o[key]
		}
	}
	return nil
}

// Has reports whether the object has any of keys.
func (o Object) Has(keys ...string) bool { return o.First(keys...) != nil }

// Text returns a scalar member.
func (o Object) Text(key string) string { return string(o[key].Scalar()) }

// Size counts what decoding some JSON would have to make.
type Size struct {
	// Values are the members of all objects and lists, and Items those of the lists alone. An empty one counts one.
	Values, Items, Objects int
	// Longest is the most members in one object or list.
	Longest, Depth int
}

// Size measures the value.
func (j JSON) Size() Size {
	type container struct {
		isList  bool
		members int
	}
	var size Size
	var open []container
	for _, mark := range j.marks {
		switch mark {
		case ':':
			continue
		case '}', ']':
			open = open[:len(open)-1]
			continue
		case '[':
			open = append(open, container{isList: true})
		case '{':
			open = append(open, container{})
			size.Objects++
		}
		inner := &open[len(open)-1]
		inner.members++
		size.Values++
		if inner.isList {
			size.Items++
		}
		size.Longest, size.Depth = max(size.Longest, inner.members), max(size.Depth, len(open))
	}
	return size
}

var (
	errTooDeep       = refusal.Newf("It is nested too deeply.")
	errTooManyValues = refusal.Newf("It has too many values.")
)

// Within refuses a value that is larger than limit in any way.
func (j JSON) Within(limit Size) error {
	switch size := j.Size(); {
	case size.Depth > limit.Depth:
		return errTooDeep
	case size.Longest > limit.Longest:
		return refusal.Newf("It has a list of more than %d entries, which is the limit.", limit.Longest)
	case size.Values > limit.Values, size.Items > limit.Items, size.Objects > limit.Objects:
		return errTooManyValues
	}
	return nil
}

// DecodeLeniently fills v, and passes over any value of another shape than v has for it. It is for formats whose
// fields have changed shape over the years.
func (j JSON) DecodeLeniently(v any) {
	_ = json.Unmarshal(j, v) // valid JSON fails only by its shapes, and decoding goes on past those
}

// aboveJSON is what may stand before JSON: a few lines, such as a title or a code fence.
var aboveJSON = regexp.MustCompile(
	`^((?:\s*[^\s{\[].*\n){0,6}?\s*)(?:\{\s*["}]|\[\s*(?:[{\]"]|\[\s*[\[\]{"\d]|(?:\d+|null)\s*,))`)

// HoldsJSON reports whether a text is JSON, whole or not.
func HoldsJSON(text []byte) bool { return aboveJSON.Match(Head(text)) }

// Documents yields the objects and lists in a text, which is usually one, or a refusal where it is broken.
// Words above and below them are passed over.
func Documents(text []byte) iter.Seq2[JSON, error] {
	return func(yield func(JSON, error) bool) {
		above := aboveJSON.FindSubmatchIndex(Head(text))
		if above == nil {
			return
		}
		rest := JSON(text[above[3]:])
		for rest.IsObject() || rest.IsList() || bytes.Contains(rest, []byte(`":`)) {
			value := rest[:rest.firstLength()]
			if !json.Valid(value) {
				yield(nil, brokenAt(text, len(text)-len(rest)))
				return
			}
			if !yield(value, nil) {
				return
			}
			rest = bytes.TrimLeft(rest[len(value):], ", \t\r\n")
		}
	}
}

// firstLength returns how long the object or list is that unchecked text begins with.
func (j JSON) firstLength() int {
	depth := 0
	for at, mark := range j.marks {
		depth += depthChange(mark)
		if depth <= 0 {
			return at + 1
		}
	}
	return len(j)
}

func brokenAt(text []byte, start int) error {
	err := json.Unmarshal(text[start:], new(struct{}))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		start += int(syntax.Offset)
	}
	return refusal.Newf("That JSON is broken or cut short at line %d: %s. Save or export it again, whole.",
		LineAt(text, start), fmt.Sprint(err))
}
