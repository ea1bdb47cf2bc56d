package bestiary_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"gambeson/internal/importer/bestiary"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// Lines are only ever added, since bestiaries keep the blocks that an earlier reader wrote.
func TestEveryMonsterOfTheSRDIsRecognised(t *testing.T) {
	for edition, want := range map[rules.Edition]int{rules.Edition2014: 334, rules.Edition2024: 330} {
		var lacking []string
		monsters := tabletest.SRD(t, edition)
		for _, m := range monsters {
			m.Origin.Text = m.Source
			if known := bestiary.SRDMonster(m.Creature); known == nil {
				lacking = append(lacking, bestiary.DigestLine(m.Name, m.Source))
			} else if known.Name != m.Name || known.MaxHP != m.MaxHP || len(known.Attacks) != len(m.Attacks) {
				t.Errorf("%s reads differently the second time", m.Name)
			}
			m.Origin.Text += "**Hollow Heart.** It dies if the bell is rung.\n"
			if bestiary.SRDMonster(m.Creature) != nil || m.Edition != edition {
				t.Errorf("a changed %s passes for the SRD's, or it is of %s", m.Name, m.Edition)
			}
		}
		path := "srd-" + edition.String() + ".txt"
		switch {
		case flag.Lookup("update").Value.String() == "true": // the flag is tabletest's
			digests, _ := os.ReadFile(path) // it is embedded, so it is there
			if err := os.WriteFile(path, append(digests, strings.Join(lacking, "")...), 0o600); err != nil {
				t.Fatal(err)
			}
		case lacking != nil:
			t.Errorf("%s lacks %d stat blocks, such as %s. Run this test with -update", path, len(lacking), lacking[0])
		case len(monsters) != want || bestiary.SRDSize(edition) != want:
			t.Errorf("%s has %d monsters and %d names, want %d", edition, len(monsters), bestiary.SRDSize(edition),
				want)
		}
	}
}

func TestSRDHasEveryLaterName(t *testing.T) {
	for _, m := range tabletest.SRD(t, rules.Edition2014) {
		later := bestiary.NameIn(rules.Edition2024, m.Name)
		if later != m.Name && (!bestiary.InSRD(rules.Edition2024, later) || bestiary.InSRD(rules.Edition2024, m.Name)) {
			t.Errorf("2024 does not call %s %s", m.Name, later)
		}
	}
}
