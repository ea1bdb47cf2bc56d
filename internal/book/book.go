// Package book holds the built-in conditions, weapons, classes, spells and features, and reads the YAML that
// they are written in. A GM's rules file is in the same form, and goes through the same reader.
package book

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"sync"

	"gambeson/internal/rules"
)

//go:embed data/*.yaml
var files embed.FS

// Library returns the built-in book, which is read once.
var Library = sync.OnceValue(func() *rules.Library {
	library, err := Load(files)
	if err != nil {
		panic(err) // the files are embedded, and a test reads them
	}
	return library
})

// Under returns the untuned book of a ruleset.
func Under(ruleset rules.Ruleset) *rules.Book { return Library().Book(rules.Rules{Ruleset: ruleset}) }

// Load reads a library from data/*.yaml. Any of the files may name the conditions of data/conditions.yaml.
func Load(files fs.FS) (*rules.Library, error) {
	paths, err := fs.Glob(files, "data/*.yaml")
	if err != nil {
		return nil, err
	}
	var named rules.Contents
	if err := loadFile(files, "data/conditions.yaml", &named, nil); err != nil {
		return nil, err
	}
	glossary, err := rules.NewGlossary(named.Conditions)
	if err != nil {
		return nil, err
	}
	contents, errs := make([]rules.Contents, len(paths)), make([]error, len(paths))
	var readers sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, path := range paths {
		cores <- struct{}{}
		readers.Go(func() {
			errs[i] = loadFile(files, path, &contents[i], glossary)
			<-cores
		})
	}
	readers.Wait()
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return rules.NewLibrary(contents...)
}

func loadFile(files fs.FS, path string, into *rules.Contents, glossary *rules.Glossary) error {
	text, err := fs.ReadFile(files, path)
	if err == nil {
		_, err = decode(text, into, glossary)
	}
	if err != nil {
		return fmt.Errorf("%s: %s", path, err.Error())
	}
	return nil
}
