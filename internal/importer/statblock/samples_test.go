package statblock

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gambeson/internal/testkit/soak"
)

const centaur = `
Centaur: large CR 2 AC 12 no armour HP 45 6d10+12 speed 50 [18 14 14 9 13 11]
- [] athletics 6 acrobatics 2 parry 0
- Multiattack: Pike, Hooves
- Multiattack (2 Longbow): 2 Longbow
- Pike: 6 1d10+4 piercing
- Pike (Charge): 6 1d10+4+3d6 piercing
- Hooves: 6 2d6+4 bludgeoning
- Longbow: 4 1d8+2 piercing ranged
`

const dragon = `
Adult Gold Dragon: huge CR 17 AC 19 natural armour 7 HP 243 18d12+126 speed 40 [27 14 25 16 15 24]
- [dex8 wis8] athletics 8 acrobatics 2 parry 0
- | fire |
- Multiattack: 3 Rend reminder
- Multiattack (2 Rend, Spellcasting or Weakening Breath): 2 Rend reminder
- Rend: 14 2d8+8 slashing + 1d8 fire
- Fire Breath: 12d10 fire half dex21
- Weakening Breath: str21
- Banish: 3d6 force reminder cha21
`

const goblin = `
Goblin Warrior: small CR 1/4 AC 15 leather steel HP 10 3d6 speed 30 [8 15 10 10 8 8]
- [] athletics -1 acrobatics 2 parry 0
- Scimitar: 4 1d6+2 slashing
- Shortbow: 4 1d6+2 piercing ranged
`

const knight = `
Knight: medium CR 3 AC 18 plate HP 52 8d8+16 speed 30 [16 11 14 11 11 15]
- [con4 wis2] athletics 3 acrobatics 0 parry 2
- Multiattack: 2 Greatsword
- Multiattack (2 Heavy Crossbow): 2 Heavy Crossbow
- Multiattack (Greatsword, Heavy Crossbow): Greatsword, Heavy Crossbow
- Greatsword: 5 2d6+3 slashing + 1d8 radiant
- Heavy Crossbow: 2 2d10 piercing + 1d8 radiant ranged
`

var samples = map[string]string{
	"text/legacy-centaur.md": centaur, "text/v3-centaur.md": centaur,
	"text/html-table-adult-gold-dragon.md": dragon, "5etools/adult-gold-dragon.json": dragon,
	"text/html-table-goblin-warrior.md": goblin, "5etools/goblin-warrior.json": goblin,
	"text/open5e-knight.md": strings.NewReplacer("medium", "small", "parry 2", "parry 0").Replace(knight),
	"5etools/knight.json":   knight,
	"text/open5e-troll.md": `
Troll: large CR 5 AC 15 natural armour 4 HP 94 9d10+45 speed 30 [18 13 20 7 9 7]
- [] athletics 4 acrobatics 1 parry 0
- Multiattack: 3 Rend
- Rend: 7 2d6+4 slashing
`,
	"text/pdf-paste-bugbear.txt": `
Bugbear: medium CR 1 AC 16 hide steel HP 27 5d8+5 speed 30 [15 14 13 8 11 9]
- [] athletics 2 acrobatics 2 parry 0
- Morningstar: 4 2d8+2 piercing
- Javelin: 4 2d6+2 piercing
- Javelin (thrown): 4 1d6+2 piercing ranged
`,
	"text/pdf-paste-ghost.txt": `
Ghost: medium CR 4 AC 11 no armour HP 45 10d8 speed 40 [7 13 10 10 12 17]
- [] athletics -2 acrobatics 1 parry 0
- acid, fire, lightning, thunder; bludgeoning, piercing, slashing from nonmagical attacks | cold, necrotic, poison |
- Withering Touch: 5 4d6+3 necrotic ethereal
- Horrifying Visage: reminder wis13
`,
	"text/pdf-paste-lich.txt": `
Lich: medium CR 21 AC 17 natural armour 4 HP 135 18d8+54 speed 30 [11 16 16 20 14 16]
- [con10 int12 wis9] athletics 0 acrobatics 3 parry 0
- cold, lightning, necrotic | poison; bludgeoning, piercing, slashing from nonmagical attacks |
- Paralyzing Touch: 12 3d6 cold magical
- Frightening Gaze: magical wis18
- Disrupt Life: 6d6 necrotic half magical con18
`,
	"5etools/rakshasa.json": `
Rakshasa: medium CR 13 AC 17 natural armour 4 HP 221 26d8+104 speed 40 [14 17 18 13 16 20]
- [] athletics 2 acrobatics 3 parry 0
- Multiattack: 3 Cursed Touch
- Cursed Touch: 10 2d6+5 slashing + 3d12 necrotic
- Baleful Command: 8d6 psychic wis18
`,
	"5etools/werewolf.json": `
Werewolf: medium CR 3 AC 15 natural armour 3 HP 71 11d8+22 speed 30 [16 14 14 10 11 10]
- [] athletics 3 acrobatics 2 parry 0
- Multiattack: 2 Scratch
- Multiattack (2 Longbow): 2 Longbow
- Multiattack (Scratch, Longbow): Scratch, Longbow
- Multiattack (Scratch, Bite): Scratch, Bite
- Multiattack (Longbow, Bite): Longbow, Bite
- Bite: 5 2d8+3 piercing
- Scratch: 5 2d6+3 slashing
- Longbow: 4 2d8+2 piercing ranged
`,
}

func sampleDir(t *testing.T) string {
	dir := os.Getenv("GAMBESON_SAMPLES")
	if dir == "" {
		t.Skip("GAMBESON_SAMPLES is not set")
	}
	return dir
}

const srd = "srd-5.1-monsters.json"

func sample(t *testing.T, name string) []byte {
	text, err := os.ReadFile(filepath.Join(sampleDir(t), name))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestPublicSamples(t *testing.T) {
	for name, want := range samples {
		checkFile(t, filepath.Join(sampleDir(t), name), want)
	}
}

// Each source is also read as other text is: whole, and wrapped as a PDF's columns are with its bold type lost.
func TestSRDSources(t *testing.T) {
	soak.Only(t)
	checkSources(t, sample(t, srd))
	for _, m := range srdMonsters(t) {
		want := figures(Import{Monsters: []Monster{m}})
		for _, width := range []int{0, 38, 42, 45, 49, 52, 56, 60, 80} {
			if diff := cmp.Diff(want, figures(read(t, []byte("Notes\n"+wrap(m.Source, width))))); diff != "" {
				t.Errorf("%s, wrapped at %d (-want +got):\n%s", m.Name, width, diff)
				break
			}
		}
	}
}

func wrap(text string, width int) string {
	if width == 0 {
		return text
	}
	var out strings.Builder
	for l := range strings.Lines(strings.NewReplacer("- **", "", "**", "").Replace(text)) {
		column := 0
		for word := range strings.FieldsSeq(l) {
			column += len(word) + 1
			if column > width {
				out.WriteString("\n")
				column = len(word) + 1
			}
			out.WriteString(word + " ")
		}
		out.WriteString("\n")
	}
	return out.String()
}

func TestPublicSamplesOfOtherKindsAreRefused(t *testing.T) {
	for pattern, want := range map[string]string{
		"sheets/[df]*.json": "/character import", "rules/*.yaml": "/rules import",
		"srd-5.1-spells.json":   "It is a spell",
		"srd-5.1-features.json": "No monster", "srd-5.1-levels.json": "No monster",
		"discord-openapi.json": "No monster",
	} {
		paths, _ := filepath.Glob(filepath.Join(sampleDir(t), pattern))
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			if _, err := Read(text, 5000); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", path, err, want)
			}
		}
	}
}

func TestPublicSamplesKeepTheirSources(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(sampleDir(t), "blocks", "*"))
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		read(t, text)
		checkSources(t, text)
	}
}

// The SRD's fields hold some mistakes and oddities, which reading the prose gets past.
func TestSRDOddities(t *testing.T) {
	byName := map[string]string{}
	for _, m := range srdMonsters(t) {
		byName[m.Name] = figures(Import{Monsters: []Monster{m}})
	}
	for name, want := range map[string]string{
		"Pit Fiend":        "Mace: 14 2d6+8 bludgeoning + 6d6 fire magical\n",
		"Aboleth":          "Tentacle: 9 2d6+5 bludgeoning\n",
		"Assassin":         "Shortsword: 6 1d6+3 piercing\n",
		"Azer":             "Warhammer (two-handed): 5 1d10+3 bludgeoning + 1d6 fire\n",
		"Adult Red Dragon": "Fire Breath: 18d6 fire half",
		"Lizardfolk":       "AC 15 natural armour 3 steel",
		"Mage":             "AC 12 no armour",
		"Hydra":            "Multiattack: 5 Bite\n",
		"Veteran":          "Multiattack: 2 Longsword, Shortsword\n",
		"Dragon Turtle":    "Multiattack: Bite, 2 Claw\n",
		"Reef Shark":       "speed 40",
	} {
		if !strings.Contains(byName[name], want) {
			t.Errorf("want %q in:\n%s", want, byName[name])
		}
	}
}
