package input

import (
	"bytes"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/names"
)

// Scalar is a string, a number or a boolean as text, for one field may hold any of them. Anything else is empty.
type Scalar string

// Scalar returns the value as one. A number has one spelling, since ids are compared as text.
func (j JSON) Scalar() Scalar {
	switch {
	case len(j) == 0 || j.IsObject() || j.IsList() || j[0] == 'n':
		return ""
	case j.IsString() && bytes.IndexByte(j, '\\') < 0:
		return Scalar(bytes.TrimSpace(j[1 : len(j)-1]))
	case j.IsString():
		var text string
		j.DecodeLeniently(&text)
		return Scalar(strings.TrimSpace(text))
	}
	n, err := strconv.ParseFloat(string(j), 64)
	if err == nil && bytes.ContainsAny(j, ".eE") {
		return Scalar(strconv.FormatFloat(n, 'f', -1, 64))
	}
	return Scalar(j)
}

// UnmarshalJSON takes any value.
func (s *Scalar) UnmarshalJSON(data []byte) error {
	*s = JSON(data).Scalar()
	return nil
}

// MaxNumber bounds every number that is read, up or down, so that no sum of them overflows.
const MaxNumber = 10_000_000

// IsNumber reports whether it is a number and nothing else.
func (s Scalar) IsNumber() bool {
	n, err := strconv.ParseFloat(string(s), 64)
	return err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

// Float is 0 unless it IsNumber.
func (s Scalar) Float() float64 {
	if s == "" || !s.IsNumber() {
		return 0
	}
	n, _ := strconv.ParseFloat(string(s), 64)
	return min(max(n, -MaxNumber), MaxNumber)
}

// Int returns the number rounded down, or the first whole number among words such as "30 ft.", or else 0.
func (s Scalar) Int() int {
	if s == "" || s.IsNumber() {
		return int(math.Floor(s.Float()))
	}
	n, _ := NumberIn(string(s))
	return n
}

// True reports whether it is true, or a number other than 0.
func (s Scalar) True() bool { return strings.EqualFold(string(s), "true") || s.Float() != 0 }

// Lower returns it in lower case.
func (s Scalar) Lower() string { return strings.ToLower(string(s)) }

// Name returns it as a name, or "" if it will not do for one.
func (s Scalar) Name() string {
	name, err := names.Clean(names.Clip(string(s[:min(len(s), maxWords)]), names.MaxLength))
	if err != nil {
		return ""
	}
	return name
}

// maxWords is how many bytes are looked at for a name or a number.
const maxWords = 400

var (
	wholeNumber = regexp.MustCompile(`[-+−–]?(\d{1,3}(,\d{3}){1,2}\b|\d{1,9})`)
	plainDigits = strings.NewReplacer(",", "", "−", "-", "–", "-")
)

// NumberIn returns the first whole number in a text, and whether it has one.
func NumberIn[T ~string](text T) (int, bool) {
	n, err := strconv.Atoi(plainDigits.Replace(wholeNumber.FindString(string(text[:min(len(text), maxWords)]))))
	return min(max(n, -MaxNumber), MaxNumber), err == nil
}

// ScalarOr is a value that is given either bare or in a longer form.
type ScalarOr[T any] struct {
	Bare Scalar
	Full T
}

// UnmarshalJSON fails if the longer form is not a T.
func (v *ScalarOr[T]) UnmarshalJSON(data []byte) error {
	if j := JSON(data); j.IsObject() || j.IsList() {
		return json.Unmarshal(data, &v.Full)
	}
	return v.Bare.UnmarshalJSON(data)
}

// Texts is one text or a list of them. An object counts as its name, or else its key or its index.
type Texts []string

// Texts returns the value as that.
func (j JSON) Texts() Texts {
	if j.IsObject() {
		j = j.Object().First("name", "key", "index")
	}
	if text := j.Scalar(); text != "" {
		return Texts{string(text)}
	}
	var all Texts
	for key, item := range j.Members {
		if key == "" {
			all = append(all, item.Texts()...)
		}
	}
	return all
}

// UnmarshalJSON takes any value.
func (t *Texts) UnmarshalJSON(data []byte) error {
	*t = JSON(data).Texts()
	return nil
}

// Commas joins them as a list.
func (t Texts) Commas() string { return strings.Join(t, ", ") }

// Lines joins them as paragraphs.
func (t Texts) Lines() string { return strings.Join(t, "\n") }

// Set is one key, a list of them, or an object in which they are true.
type Set []Scalar

// UnmarshalJSON takes any value.
func (s *Set) UnmarshalJSON(data []byte) error {
	add := func(key Scalar) {
		if key != "" {
			*s = append(*s, key)
		}
	}
	add(JSON(data).Scalar())
	for key, value := range JSON(data).Members {
		if key == "" {
			add(value.Scalar())
		} else if value.Scalar().True() {
			add(Scalar(key))
		}
	}
	return nil
}

// Has reports whether the key is in the set.
func (s Set) Has(key Scalar) bool { return slices.Contains(s, key) }

// List is the objects in a list, or in an object that files them by id.
type List[T any] []T

// UnmarshalJSON takes any value.
func (l *List[T]) UnmarshalJSON(data []byte) error {
	for _, value := range JSON(data).Members {
		if value.IsObject() {
			var item T
			value.DecodeLeniently(&item)
			*l = append(*l, item)
		}
	}
	return nil
}
