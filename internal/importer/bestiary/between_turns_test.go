package bestiary_test

import (
	"slices"
	"testing"

	"gambeson/internal/rules"
)

// A legendary action is offered once the next turn has begun, and counts as taken before it.
func TestSRDLegendaryActionsComeBeforeTheTurn(t *testing.T) {
	const pal = "/monster show who:Pal => "
	toPal := []string{friend, befriend, "$next", "$next"}
	playSRD(t, rules.Edition2024, map[string][]string{
		"Adult White Dragon": slices.Concat(toPal, []string{useOwn + "Freezing Burst targets:Pal, Pim",
			pal + "Freezing Burst", "$next", pal + "!Freezing Burst", "$pim => Freezing Burst"}),
		"Adult Bronze Dragon": slices.Concat(toPal, []string{"/attack attacker:Pal target:It to-hit:0 damage:1",
			useOwn + "Thunderclap targets:Pal", "$next", pal + "deafened"}),
		"Mummy Lord": {"$next", "$next", "$useGlare", "$pim => paralysed", "$next", "$pim => !paralysed",
			"$useGlare", "$useNecrotic Strike", "$useNecrotic Strike", "$useNecrotic Strike => refused"},
	})
}

func TestSRDAttacksFromAfarAndSecondHalves(t *testing.T) {
	const shoot = "$back ranged:true roll:19 damage:"
	playSRD(t, rules.Edition2024, map[string][]string{
		"Mage": onField("P5", "$hitArcane Burst => Hit; From 55 ft", "/map place who:Pim at:F5",
			"$hitArcane Burst => !thrown; !Disadvantage"),
		"Stone Giant": {shoot + "20 piercing", ":press Deflect Missile => 12 damage", "$useRedirect Force => refused",
			"/undo", shoot + "5 piercing", "/amend with:Deflect Missile free:true => Redirect Force",
			"$useRedirect Force => DC 17 DEX; 8 force", "$useRedirect Force => refused"},
		"Succubus": {"$useCharm => refused; Cast Dominate Person"},
		"Balor":    onField("P9", useOwn+"Teleport at:P5 => teleported 55 ft; willing demon within 10 ft"),
		"Bulette":  {"$useDeadly Leap => where it lands", ":dice 2 20", "$useDeadly Leap => pushed 5; where it lands"},
	})
}
