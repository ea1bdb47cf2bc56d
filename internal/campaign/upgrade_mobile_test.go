package campaign

import "testing"

func TestAnOlderSheetsSpeedGivesUpMobilesFeetOnce(t *testing.T) {
	for old, want := range map[string]string{
		`{"features":["Mobile"],"speed":40}`:         `{"features":["Mobile"],"speed":30}`,
		`{"features":["Mobile"],"speed":35}`:         `{"features":["Mobile"],"speed":35}`,
		`{"features":["Mobile","Dwarf"],"speed":35}`: `{"features":["Mobile","Dwarf"],"speed":25}`,
		`{"features":["Alert"],"speed":40}`:          `{"features":["Alert"],"speed":40}`,
	} {
		if got := Upgrade(3, CreatureKind, Upgrade(3, CreatureKind, []byte(old))); string(got) != want {
			t.Errorf("%s became %s, want %s", old, got, want)
		}
	}
}
