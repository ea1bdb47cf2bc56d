package sheetfile_test

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/importer/sheetfile"
	"gambeson/internal/rules"
)

func TestASheetOf2014LeavesTheLaterEditionUnread(t *testing.T) {
	library, err := book.Load(os.DirFS("../../book"))
	if err != nil {
		t.Fatal(err)
	}
	later, asked := book.Library().In(rules.Edition2024), ""
	library.SetLater(func() *rules.Library {
		asked = string(debug.Stack())
		return later
	}, func() []string {
		var all []string
		for _, f := range append(later.Features(), later.Spells()...) {
			all = append(all, f.Name)
		}
		return all
	})
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("GAMBESON_SAMPLES"), "sheets", "*-*.json"))
	if len(paths) == 0 {
		t.Skip("GAMBESON_SAMPLES names no sheets")
	}
	for _, path := range paths {
		file, _ := os.ReadFile(path) // Read refuses an empty one
		sheet, err := sheetfile.Read(file)
		if err != nil {
			t.Fatal(err)
		}
		if sheet.Edition != rules.Edition2014 {
			continue
		}
		sheet.Features = append(sheet.Features, "Steady Aim") // which a later book of 2014 has too
		c := rules.New("Odo")
		c.Owner, asked = "player", ""
		report, err := sheet.Apply(library.Book(rules.Rules{}), c)
		if err != nil || asked != "" && report.Borrowed == nil {
			t.Errorf("%s: error %v, and 2024 was read by %s", path, err, asked)
		}
		t.Log(path, report.Borrowed)
	}
}
