package commands_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"gambeson/internal/commands"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
)

const srdFile = "srd-5.1-monsters.json"

func records(count int, name string) []byte {
	all := make([]string, count)
	for i := range all {
		all[i] = fmt.Sprintf(`{"name":%q,"armor_class":[{"value":12}],"hit_points":%d}`,
			strings.ReplaceAll(name, "#", fmt.Sprint(i)), 100+i)
	}
	return []byte("[" + strings.Join(all, ",") + "]")
}

func serve(t *testing.T, data []byte) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_,
			_ = w.Write(data)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestSpawning(t *testing.T) {
	t.Parallel()
	table := party(t, "/monster spawn name:goblin", "/monster spawn name:GOB count:2", "/monster remove who:Goblin 2",
		"/monster spawn name:goblin", "/monster spawn name:wolf as:Fang roll-hp:true")
	equal(t, "the table", strings.Join(table.Do(":complete /monster show who:").Result.Choices, ","),
		"Ogre,Goblin,Goblin 3,Goblin 4,Fang")
	table.Says("/monster spawn name:wolf as:Mira", "Mira 2")
	table.Refuses("/monster spawn name:giant", "Giant Rat")
	table.Says("/monster search cr:1/4 text:o", "Goblin", "Zombie", "!Ogre")
	table.Do("/monster spawn name:troll")
	equal(t, "the swings", len(table.Says("/attack attacker:Troll with:Multiattack target:Brienne roll:2", "Bite 9",
		"Claw 9", "0 of 3").Result.Attacks), 3)
	table.Do("/weapon add who:Fang name:Howl damage:1 thunder", "/monster edit who:Fang file:true")
	table.Says("/monster spawn name:Fang", "Fang 2", "Howl")
}

func TestTheBestiaryIsNeverChangedInSilence(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	table.Says("/monster add name:Troll ac:9 hp:9 count:0", "takes the place of the Troll")
	table.Says("/monster add name:Mudling ac:9 hp:9", "!takes the place")
	table.Refuses("/monster edit who:troll hp:5", "in the bestiary, not on the table")
	table.Do("/monster import")
	table.Says(`:submit Crab\nAC 13\nHP 9\nCondition Immunities prone\nMagic Resistance. It has advantage.\nBrute. One extra die (included in the attack).\nClaw +3 to hit, 1d6+1 slashing`,
		"Claw +3 to hit, 1d6+1 slashing", "Immune to prone", "Magic Resistance is played in the usual way")
	table.Says(`:submit Slug\nAC 8\nHP 2`, "No attack could be read")
}

func TestImportUpdatesEntriesAndOneUndoTakesItBack(t *testing.T) {
	t.Parallel()
	table := party(t)
	before := table.State()
	table.Says("/monster import file:"+table.File(records(1, "Ogre")), "Imported Ogre", "Guessed")
	equal(t, "the ogre on the table", table.Creature("Ogre").HP, 100)
	equal(t, "the campaign's own ogre", table.Do("/monster spawn name:ogre").Result.Creature.HP, 100)
	table.Do("/undo", "/undo")
	equal(t, "the campaign", table.State(), before)

	table.Do("/monster import", `:submit Imp of Ours\nArmor Class 12\nHit Points 3`)
	table.Do("/monster forget name:imp of", "/monster import file:"+table.File(records(3, "Beast #")))
	table.Says("/monster import file:"+table.File(records(2, "beast #")), "Updated 2")
	table.Refuses("/monster forget name:goblin", "starter")
	table.Refuses("/monster import file:"+table.File([]byte("%PDF-1.4")), "5etools JSON")
}

func TestABestiaryHoldsFiveThousand(t *testing.T) {
	soak.Only(t)
	t.Parallel()
	table := party(t, "/monster import", `:submit Imp of Ours\nArmor Class 12\nHit Points 3`)
	table.Refuses("/monster import file:"+table.File(records(5000, "Beast #")), "limit is 5000")
	table.Do("/monster forget name:imp of")
	table.Says("/monster import file:"+table.File(records(5000, "Beast #")), "Imported 5000", "attached report")
	table.Says("/monster import file:"+table.File(records(2, "beast #")), "Updated 2")
}

func TestTheSRDDownloadIsChecked(t *testing.T) {
	t.Parallel()
	table, data := tabletest.New(t), records(3, "Beast #")
	table.Bot.SRDURL = serve(t, data) + "#sha256=" + strings.Repeat("0", 64)
	table.Refuses("/monster import source:srd", "SHA-256")
	table.Bot.SRDURL = fmt.Sprintf("%s#sha256=%x", serve(t, data), sha256.Sum256(data))
	table.Says("/monster import source:srd", "Imported 3")
}

func TestSilverAndAdamantine(t *testing.T) {
	t.Parallel()
	table := party(t, "/monster spawn name:wight", "/monster spawn name:gargoyle")
	for options, want := range map[string]int{
		"target:Wight": 5, "target:Wight silvered:true": 10, "target:Wight magical:true": 10,
		"target:Gargoyle silvered:true": 5, "target:Gargoyle adamantine:true": 10,
	} {
		equal(t, options, table.Do("/attack to-hit:30 roll:10 damage:10 slashing " + options).Result.Attacks[0].HP,
			want)
	}
}

// Every attack that the SRD's own fields know of must roll under every ruleset.
func TestEverySRDAttackRolls(t *testing.T) {
	t.Parallel()
	data := tabletest.Sample(t, srdFile)
	var srd []struct {
		Name    string
		Actions []struct{ Name, Desc string }
	}
	if err := json.Unmarshal(data, &srd); err != nil {
		t.Fatal(err)
	}
	table := tabletest.New(t, "/monster add name:Dummy ac:16 hp:1000000 armour:chain-mail shield:wood")
	_, digest, _ := strings.Cut(commands.DefaultSRDURL, "#")
	table.Bot.SRDURL = serve(t, data) + "#" + digest
	result := table.Do("/monster import source:srd").Result
	equal(t, "imported and skipped", fmt.Sprint(len(result.Imported), len(result.Skipped)), "334 0")

	var lines []string
	attacks := 0
	for _, m := range srd {
		foe := table.Do(fmt.Sprintf("/monster spawn name:%s as:The %[1]s", m.Name)).Result.Creature
		for _, action := range m.Actions {
			name, _, _ := strings.Cut(action.Name, " (")
			if isAttack := strings.Contains(action.Desc, "Attack:"); isAttack || name == "Multiattack" {
				lines = append(lines, fmt.Sprintf("/attack attacker:%s with:%s target:Dummy roll:19", foe.Name, name))
			}
			for _, a := range foe.Attacks {
				if a.Name == name && strings.Contains(action.Desc, "Attack:") {
					attacks++
				}
			}
		}
	}
	equal(t, "attacks", attacks, 533)
	for _, ruleset := range rules.Rulesets() {
		table.Do("/rules set ruleset:" + string(ruleset))
		for _, line := range lines {
			if table.Try(line).Refused { // it is for some targets alone
				table.Do(":press Do it anyway")
			}
			table.Do("/undo") // or the riders of 334 monsters would pile up on one target
		}
	}
	t.Logf("%d monsters imported; %d attacks and %d Multiattacks rolled under each ruleset", len(srd), attacks,
		len(lines)-attacks)
}
