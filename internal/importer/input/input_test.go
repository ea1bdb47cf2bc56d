package input

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"gambeson/internal/refusal"
)

func TestText(t *testing.T) {
	for file, want := range map[string]string{
		"a −1":                  "a −1",
		"\ufeffa\u00a0b":        "a b",
		"\xff\xfea\x00\x12\x22": "a−",
		"a\n\x96":               "Line 2 of that file is not UTF-8",
		"\ufeffa\x96":           "Line 1 of that file is not UTF-8",
		"%PDF-1.7":              "That file is a PDF",
		"\x1f\x8b\x08\x00":      "That file is compressed",
	} {
		text, err := Text([]byte(file))
		if err != nil {
			text = []byte(err.Error())
		}
		if !strings.HasPrefix(string(text), want) {
			t.Errorf("%q gives %q, want %q", file, text, want)
		}
	}
}

func TestScalars(t *testing.T) {
	for value, want := range map[string]string{
		`12`: "12 12 true", `12.0`: "12 12 true", `2.2e1`: "22 22 true", `0.5`: "0.5 0 true", `" +3 "`: "+3 3 true",
		`"−1 (9)"`: "−1 (9) -1 false", `"1,085 hp"`: "1,085 hp 1085 false", `true`: "true 0 true",
		`null`: " 0 false", `[1]`: " 0 false", `"NaN"`: "NaN 0 false", `"1e99"`: "1e99 10000000 true",
	} {
		s := JSON(value).Scalar()
		if got := fmt.Sprintf("%s %d %v", s, s.Int(), s.True()); got != want {
			t.Errorf("%s gives %q, want %q", value, got, want)
		}
	}
}

func TestSize(t *testing.T) {
	got := JSON(`{"a": [1, "],\"[", {"b": []}], "c": {}}`).Size()
	if want := (Size{Values: 8, Items: 4, Objects: 3, Longest: 3, Depth: 4}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// Any text gives refusals or valid documents, and a list's members are those that the library finds.
func FuzzDocuments(f *testing.F) {
	f.Add([]byte("Title\n```\n" + `[{"a": "\\"}, [ ], "x,:", -1e3] {"b": null}` + "\n```"))
	f.Add([]byte(`{"a": 1}}, "b": 2}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		for document, err := range Documents(text) {
			if err != nil && refusal.As(err) == nil || err == nil && !json.Valid(document) {
				t.Fatalf("%s: %v", document, err)
			}
			got, want := []JSON{}, []JSON{}
			for _, value := range document.Members {
				got = append(got, value)
			}
			document.DecodeLeniently(&want)
			if document.Size().Values < len(got) || document.IsList() && !reflect.DeepEqual(got, want) {
				t.Fatalf("%s has the members %q", document, got)
			}
		}
	})
}

func FuzzYAMLToJSON(f *testing.F) {
	f.Add([]byte("a: &x [+2, {b: 'c'}]\nd: *x\ne: |\n  f\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		data, err := YAMLToJSON(text, 1000, 1)
		if err != nil && refusal.As(err) == nil || err == nil && !json.Valid(data) {
			t.Fatalf("%s: %v", data, err)
		}
	})
}
