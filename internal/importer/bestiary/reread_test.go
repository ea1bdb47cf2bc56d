package bestiary_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/campaign"
	"gambeson/internal/rules"
)

const krakenBlock = `Kraken
Gargantuan monstrosity
Armor Class 9
Hit Points 400
Speed 20 ft., fly 50 ft., swim 60 ft.
STR 30 DEX 10 CON 10 INT 10 WIS 10 CHA 10
Challenge 23

Actions
**Bite.** Melee Weapon Attack: +7 to hit. Hit: 23 (3d8 + 10) piercing damage.
**Tentacle.** Melee Weapon Attack: +7 to hit, reach 30 ft. Hit: 20 (3d6 + 10) bludgeoning damage.
**Ink.** Ranged Weapon Attack: +7 to hit. Hit: 7 (2d6) poison damage.
`

// storedKraken is as format 2 has one whose bite was silvered, whose tentacle was edited, and whose Ink was removed.
func storedKraken(members string) string {
	return `{"name":"Kraken","cr":23,"ac":9,"max_hp":400,"vitals":{"hp":300},"scores":[30,10,10,10,10,10],
		"size":"gargantuan","speed":20,"gear":{"armour":"natural"},"attacks":[
		{"name":"Bite","to_hit":"7","damage":"3d8+10 piercing","silvered":true},
		{"name":"Tentacle","to_hit":"12","damage":"1d4 cold"}],` + members + `}`
}

func TestMonstersOfAnOlderExportAreReadAgain(t *testing.T) {
	block, _ := json.Marshal(krakenBlock)
	export := `{"format":"gambeson-campaign","version":2,"creatures":[` +
		storedKraken(`"id":1,"origin":{"entry":"Kraken","read":true}`) + `],"bestiary":[` +
		storedKraken(`"origin":{"read":true,"text":`+string(block)+`}`) + `]}`
	var all []*rules.Creature
	_, err := campaign.Scan([]byte(export), func(part *campaign.Archive) error {
		all = append(append(all, part.Creatures...), part.Bestiary...)
		return nil
	})
	if err != nil || len(all) != 2 {
		t.Fatalf("%d monsters: %v", len(all), err)
	}
	for _, m := range all {
		bite, tentacle := m.Saved("Bite"), m.Saved("Tentacle")
		got := fmt.Sprintln(m.HP, m.Fly, m.Gear.Natural, len(m.Attacks), bite.ToHit, bite.Silvered, tentacle.ToHit,
			tentacle.Damage, tentacle.Range.Reach, m.Swim)
		if want := "300 50 -1 2 17 true 12 1d4 cold 30 60\n"; got != want {
			t.Errorf("creature %d: got %q, want %q", m.ID, got, want)
		}
	}
	if all[0].Origin.Text != "" || !strings.Contains(all[1].Origin.Text, "+17 to hit") {
		t.Errorf("the seated one keeps %q, and the entry %q", all[0].Origin.Text, all[1].Origin.Text)
	}
}

func TestAMonsterWithoutItsBlockGetsTheErrata(t *testing.T) {
	const fanatic = `{"name":"Cult Fanatic 2","cr":2,"ac":13,"max_hp":22,"vitals":{"hp":20},"hit_dice":"6d8-5",
		"scores":[11,14,12,10,13,14],"size":"medium"}`
	for stored, want := range map[string]string{storedKraken(`"id":1`): `"to_hit":"17"`, fanatic: `"max_hp":33`} {
		got := campaign.Upgrade(campaign.Version, campaign.CreatureKind, []byte(stored))
		if !strings.Contains(string(got), want) {
			t.Errorf("want %s in %s", want, got)
		}
	}
}
