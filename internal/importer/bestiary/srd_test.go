package bestiary

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gambeson/internal/importer/statblock"
)

// Lines are only ever added, since bestiaries keep the blocks that an earlier reader wrote.
func TestEveryMonsterOfTheSRDIsRecognised(t *testing.T) {
	dir := os.Getenv("GAMBESON_SAMPLES")
	if dir == "" {
		t.Skip("GAMBESON_SAMPLES is not set")
	}
	file, err := os.ReadFile(filepath.Join(dir, "srd-5.1-monsters.json"))
	if err != nil {
		t.Fatal(err)
	}
	read, err := statblock.Read(file, 1000)
	if err != nil {
		t.Fatal(err)
	}
	var lacking []string
	for _, m := range read.Monsters {
		m.Origin.Text = m.Source
		if known := SRDMonster(m.Creature); known == nil {
			lacking = append(lacking, digestLine(m.Name, m.Source))
		} else if known.Name != m.Name || known.MaxHP != m.MaxHP || len(known.Attacks) != len(m.Attacks) {
			t.Errorf("%s reads differently the second time", m.Name)
		}
		m.Origin.Text += "**Hollow Heart.** It dies if the bell is rung.\n"
		if SRDMonster(m.Creature) != nil {
			t.Errorf("a changed %s passes for the SRD's", m.Name)
		}
	}
	if flag.Lookup("update").Value.String() == "true" { // the flag is tabletest's, which the other tests import
		if err := os.WriteFile("srd.txt", []byte(srdDigests+strings.Join(lacking, "")), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if lacking != nil {
		t.Errorf("srd.txt lacks %d stat blocks, such as %s. Run this test with -update", len(lacking), lacking[0])
	}
}
