package tabletest

import (
	"bytes"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
)

// SRDFiles returns the files of an edition's SRD monsters, or skips the test.
func SRDFiles(t testing.TB, edition rules.Edition) (files [][]byte) {
	paths := [][]string{{"srd-5.1-monsters.json"}, {"srd-5.2/monsters-A-Z.md", "srd-5.2/animals.md"}}
	for _, name := range paths[edition] {
		files = append(files, Sample(t, name))
	}
	return files
}

// SRD returns those monsters, as an import reads them.
func SRD(t testing.TB, edition rules.Edition) []statblock.Monster {
	reader := statblock.Reader{Limit: campaign.MaxBestiary, Edition: edition}
	read, err := reader.Read(bytes.Join(SRDFiles(t, edition), []byte("\n")))
	if err != nil || read.Skipped != nil {
		t.Fatalf("the SRD of %s: %v, skipping %v", edition, err, read.Skipped)
	}
	return read.Monsters
}
