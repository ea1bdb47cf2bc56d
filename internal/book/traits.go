package book

import (
	"slices"
	"sync"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var traits = sync.OnceValue(func() []*rules.Feature {
	var contents rules.Contents
	text, err := files.ReadFile("data/2014/traits.yaml")
	if err == nil {
		_, err = Decode(text, &contents)
	}
	if err != nil {
		panic(err) // the file is embedded, and a test reads it
	}
	return contents.Features
})

// Trait returns the monsters' trait of this name, or nil. A feat or a class feature that shares the name is not one.
func Trait(name string) *rules.Feature {
	if i := slices.IndexFunc(traits(), func(f *rules.Feature) bool { return names.Same(f.Name, name) }); i >= 0 {
		return traits()[i]
	}
	return nil
}
