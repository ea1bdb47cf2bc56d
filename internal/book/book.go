// Package book holds the built-in conditions, weapons, classes, spells and features, and reads the YAML that
// they are written in. A GM's rules file is in the same form, and goes through the same reader.
package book

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"sync"

	"gambeson/internal/rules"
)

//go:embed data/*/*.yaml
var files embed.FS

// Library returns the built-in book of 2014, which is read once. Its In method leads to that of 2024.
var Library = sync.OnceValue(func() *rules.Library { return must(Load(files)) })

func must(library *rules.Library, err error) *rules.Library {
	if err != nil {
		panic(err) // the files are embedded, and a test reads them
	}
	return library
}

// Under returns the untuned book of a ruleset, in the edition of 2014.
func Under(ruleset rules.Ruleset) *rules.Book { return In(rules.Edition2014, ruleset) }

// In returns the untuned book of an edition and a ruleset.
func In(edition rules.Edition, ruleset rules.Ruleset) *rules.Book {
	return Library().Book(rules.Rules{Edition: edition, Ruleset: ruleset})
}

// Load reads a library from data/2014. It reads data/2024 when that is first needed, and panics at a fault there.
// Any of the files may name the conditions of data/2014/conditions.yaml.
func Load(files fs.FS) (*rules.Library, error) {
	var named rules.Contents
	if err := loadFile(files, "data/2014/conditions.yaml", &named, decoder{}); err != nil {
		return nil, err
	}
	glossary, err := rules.NewGlossary(named.Conditions)
	if err != nil {
		return nil, err
	}
	contents, err := loadAll(files, pathsOf(files, rules.Edition2014), decoder{glossary: glossary})
	if err != nil {
		return nil, err
	}
	first, err := rules.NewLibrary(contents...)
	if err != nil {
		return nil, err
	}
	stockItems(first, nil)
	later := sync.OnceValue(func() *rules.Library { return must(loadLater(files, first)) })
	first.SetLater(later, func() []string { return entryNames(files, pathsOf(files, rules.Edition2024)) })
	return first, nil
}

func loadLater(files fs.FS, first *rules.Library) (*rules.Library, error) {
	contents, err := loadAll(files, pathsOf(files, rules.Edition2024),
		decoder{glossary: first.Glossary, earlier: first})
	if err != nil {
		return nil, err
	}
	later, err := first.Revised(contents...)
	if err == nil {
		stockItems(later, first)
	}
	return later, err
}

func pathsOf(files fs.FS, edition rules.Edition) []string {
	paths, _ := fs.Glob(files, "data/"+edition.String()+"/*.yaml") // the pattern is sound
	return paths
}

func loadAll(files fs.FS, paths []string, d decoder) ([]rules.Contents, error) {
	contents, errs := make([]rules.Contents, len(paths)), make([]error, len(paths))
	var readers sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, path := range paths {
		cores <- struct{}{}
		readers.Go(func() {
			errs[i] = loadFile(files, path, &contents[i], d)
			<-cores
		})
	}
	readers.Wait()
	return contents, errors.Join(errs...)
}

func loadFile(files fs.FS, path string, into *rules.Contents, d decoder) error {
	text, err := fs.ReadFile(files, path)
	if err == nil {
		_, err = d.decode(text, into)
	}
	if err != nil {
		return fmt.Errorf("%s: %s", path, err.Error())
	}
	return nil
}

// entryNames lists the spells and features of some files without parsing them: they are the keys that are indented
// once. A test holds the list to the library.
func entryNames(files fs.FS, paths []string) (all []string) {
	for _, path := range paths {
		text, _ := fs.ReadFile(files, path) // it has just been listed
		inEntries := false
		for line := range strings.Lines(string(text)) {
			key, indented := strings.CutPrefix(line, "  ")
			if strings.IndexAny(key, " #\n") == 0 {
				continue
			}
			name, _, _ := strings.Cut(key, ":")
			if quoted, found := strings.CutPrefix(key, `"`); found {
				name, _, _ = strings.Cut(quoted, `"`)
			}
			if !indented {
				inEntries = name == "spells" || name == "features"
			} else if inEntries {
				all = append(all, name)
			}
		}
	}
	return all
}
