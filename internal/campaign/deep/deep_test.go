package deep

import (
	"reflect"
	"testing"
)

type sample struct {
	Number float64
	Pair   [2]*int
	List   []sample
	Lists  map[string][]int
	hidden uint8
}

func newSample() *sample {
	return &sample{
		Number: 1, Pair: [2]*int{new(2), nil}, List: []sample{{Number: 3}},
		Lists: map[string][]int{"a": {4}}, hidden: 5,
	}
}

func TestAnyEditOfACopyIsSeenAndSparesTheOriginal(t *testing.T) {
	for name, edit := range map[string]func(*sample){
		"number":     func(s *sample) { s.Number++ },
		"pointee":    func(s *sample) { *s.Pair[0]++ },
		"pointer":    func(s *sample) { s.Pair[1] = new(0) },
		"item":       func(s *sample) { s.List[0].Number++ },
		"length":     func(s *sample) { s.List = s.List[:0] },
		"map's item": func(s *sample) { s.Lists["a"][0]++ },
		"map's key":  func(s *sample) { s.Lists["b"] = s.Lists["a"]; delete(s.Lists, "a") },
		"unexported": func(s *sample) { s.hidden++ },
	} {
		original := newSample()
		clone := Copy(original)
		if !Same(clone, original) {
			t.Fatal("a copy differs from its original")
		}
		edit(clone)
		if Same(clone, original) || !reflect.DeepEqual(original, newSample()) {
			t.Errorf("%s: the original is %+v and the copy %+v", name, original, clone)
		}
	}
}

func TestSameEndsOnACycle(t *testing.T) {
	type ring struct{ next *ring }
	a, b := &ring{}, &ring{}
	a.next, b.next = a, b
	if Same(a, b) || !Same(a, a) || Same(a, nil) {
		t.Error("only a ring and itself are certainly the same")
	}
}

func TestLeaves(t *testing.T) {
	var got []any
	Leaves(newSample(), func(v reflect.Value) { got = append(got, v.Interface()) })
	if want := []any{1.0, 2, 3.0, "a", 4}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
