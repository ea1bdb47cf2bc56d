package statblock

import (
	"encoding/json"
	"strings"
	"testing"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
)

func filed(m Monster) *rules.Creature {
	m.Origin.Text = m.Source
	return m.Creature
}

func stored(t *testing.T, m Monster) string {
	t.Helper()
	data, err := json.Marshal(m.Sheet)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSRDPartsSentBackUnchangedReadTheSame(t *testing.T) {
	soak.Only(t)
	for _, m := range srdMonsters(t) {
		entry := filed(m)
		for _, part := range Parts(entry) {
			text := Paragraph(entry, part)
			mended, err := Mend(entry, Edit{Part: part, Text: text})
			if err != nil {
				t.Errorf("%s, %s: %v", m.Name, part, err)
			} else if stored(t, mended.Before) != stored(t, m) || stored(t, mended.After) != stored(t, m) {
				t.Errorf("%s reads differently after %.80q", m.Name, text)
			}
		}
	}
}

// Any text is refused, or gives a source that reads back as the mended monster.
func FuzzMend(f *testing.F) {
	f.Add("Bite", "Maw (Recharge 6). +7 to hit, 2d6+3 piercing")
	f.Add("",
		"Breaths. It uses one of these:\n- Fire. DC 12 Dexterity saving throw, 2d6 fire damage.\n- Fog. It is hidden.")
	f.Add("Multiattack", "It makes two bite attacks.")
	f.Add("Bite", "")
	im, err := Read([]byte(inFence(houndYAML+biteYAML)), 1)
	if err != nil {
		f.Fatal(err)
	}
	entry := filed(im.Monsters[0])
	f.Fuzz(func(t *testing.T, part, text string) {
		mended, err := Mend(entry, Edit{Part: part, Text: text})
		if err != nil {
			if refusal.As(err) == nil {
				t.Fatal(err)
			}
			return
		}
		again, err := Read([]byte(mended.Text), 1)
		if err != nil || !strings.HasPrefix(mended.Text, entry.Name) ||
			stored(t, again.Monsters[0]) != stored(t, mended.After) {
			t.Fatalf("%v in\n%s", err, mended.Text)
		}
	})
}
