package bestiary_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// leftToTheTable gives the reason for each of the SRDs' traits and actions that is not played.
var leftToTheTable = []struct{ why, traits string }{
	{"A map has no ceilings, trees or tunnels, and no other plane", `
		Earth Glide, Ethereal Jaunt, Ethereal Stride, Etherealness, Etherealness (as cast), Spider Climb,
		Teleport, Tree Stride, Tunneler,`},
	{"The bot does not know the light, or who can see, hear or smell whom", `
		Blind Senses, Detect, Echolocation, Ethereal Sight, False Appearance, Ignited Illumination, Illumination,
		Illusory Appearance, Ink Cloud, Iron Scent, Light Sensitivity, Sense Magic, Shadow Stealth,
		Shriek, Snow Camouflage, Stone Camouflage, Transparent,
		Underwater Camouflage, Vampire Weakness, Vampire Weaknesses, Variable Illumination, Web Sense,`},
	{"It changes no roll in a fight", `
		Amphibious, Beast of Burden, Bound, Celestial Restoration, Demonic Restoration, Diabolical Restoration,
		Divine Awareness, Eldritch Restoration, Elemental Demise, Elemental Restoration, Ephemeral,
		Exalted Restoration, Faultless Tracker, Fiendish Restoration, Forbiddance, Hellish Rejuvenation,
		Hellish Restoration, Hold Breath, Inscrutable, Labyrinthine Recall, Limited Amphibiousness,
		Limited Telepathy, Mimicry, Night Hag Items, Nightmare Haunting, Probing Telepathy, Read Thoughts,
		Rejuvenation, Shark Telepathy, Soul Bag, Speak with Beasts and Plants, Spirit Jar,
		Telepathic Bond, Treasure Sense, Undead Restoration, Vampiric Connection, Wakeful,
		Water Breathing,`},
	{"It makes or reshapes creatures, which the GM seats and edits", `
		Animate Chains, Animate Trees, Children of the Night, Create Specter, Flying Sword,
		Grasping Tendrils, Incubus Form, Misty Escape, Shape-Shift, Succubus Form, Troll Spawn,`},
	{"It turns on objects, water or magic that the bot does not keep", `
		Antimagic Susceptibility, Corrode Metal, Corrosive Form, Coven Magic, Destroy Metal, Magic Rope,
		Running Water, Rust Metal, Siege Monster, Spell Storing, Stake to the Heart,
		Water Susceptibility, Wishes,`},
	{"The GM picks the spell, the attack, the skill or the type of damage", `
		Bite, Cantrip, Cast a Spell, Prepared, Training, Unarmed Strike,`},
}

// playedElsewhere are read into a monster's attacks or spells, and leave only their words as a trait.
var playedElsewhere = []string{"Brute", "Charge", "Charm", "Innate Spellcasting", "Pounce",
	"Protective Magic", "Reactive Heads", "Spellcasting", "Tail Spike Regrowth", "Trampling Charge"}

// paysForAnother reports whether a trait only holds the uses of a spell or an action.
func paysForAnother(c *rules.Creature, f *rules.Feature) bool {
	return c.Casting != nil &&
		slices.ContainsFunc(c.Casting.Innate, func(s rules.Innate) bool { return s.Spends == f.Name }) ||
		slices.ContainsFunc(c.Traits, func(other *rules.Feature) bool { return other.Spends == f.Name }) ||
		slices.ContainsFunc(c.Attacks, func(a rules.Attack) bool { return a.Spends == f.Name })
}

func counted(traits []string, counts map[string]int) string {
	traits = slices.DeleteFunc(slices.Clone(traits), func(name string) bool { return counts[name] == 0 })
	withCount := func(name string) string { return fmt.Sprintf("%s (%d)", name, counts[name]) }
	return strings.Join(names.Of(traits, withCount), ", ")
}

func TestSRDDocsOfMonstersAreCurrent(t *testing.T) {
	var page strings.Builder
	for _, edition := range rules.Editions {
		played, unplayed := map[string]int{}, map[string]int{}
		monsters := tabletest.SRD(t, edition)
		for _, m := range monsters {
			for _, f := range m.Traits {
				if f.Played() || slices.Contains(playedElsewhere, f.Name) || paysForAnother(m.Creature, f) {
					played[f.Name]++
				} else {
					unplayed[f.Name]++
				}
			}
		}
		fmt.Fprintf(&page, "\n### The %d of %s\n\n**Played:** %s.\n\n", len(monsters), edition,
			counted(slices.Sorted(maps.Keys(played)), played))
		page.WriteString("| why it is a reminder | traits and actions |\n| --- | --- |\n")
		for _, kind := range leftToTheTable {
			traits := names.Of(strings.Split(kind.traits, ","), strings.TrimSpace)
			fmt.Fprintf(&page, "| %s | %s |\n", kind.why, counted(traits, unplayed))
			maps.DeleteFunc(unplayed, func(name string, _ int) bool { return slices.Contains(traits, name) })
		}
		if len(unplayed) > 0 {
			t.Errorf("these of %s are not played, and need a reason: %v", edition, unplayed)
		}
	}
	tabletest.GoldenPart(t, "../../../docs/monsters.md", page.String())
}
