package bestiary_test

import (
	"testing"

	"gambeson/internal/rules"
)

func TestSRDWaysOfGettingAbout(t *testing.T) {
	const far, pit = "/map place who:Pim at:A20", "/map paint as:pit squares:"
	for _, edition := range rules.Editions {
		playSRD(t, edition, map[string][]string{
			"Giant Toad": {field, far, "/map place who:It at:E5", pit + "G1:H20", "/move who:It to:I5 => 20 ft to I5"},
			"Lion": {field, far, "/map place who:It at:E5", pit + "I1:M20", "/move who:It to:N5 => 45 ft to N5",
				"/undo", pit + "N1:O20", "/move who:It to:P5 dash:true => refused"},
			"Giant Spider": {field, far, "/map place who:It at:E5", "/map place who:Pim at:A5",
				"/cast who:Pim spell:Web at:E5 free:true", "/move who:It to:H5 => 15 ft to H5; !save"},
			"Darkmantle": {field, far, "/map place who:It at:C3", "/map place who:Pim at:D3", "$hitCrush", "$next",
				"/move who:Pim to:J3 => It: taken along 30 ft, to I3; !reach"},
			"Gelatinous Cube": {second, seated, "$useEngulf", ":dice 2 20",
				"/use who:Ada ability:Rescue targets:Pim => Ooze Cube", "$pim => !Engulf"},
		})
	}
	playSRD(t, rules.Edition2024, map[string][]string{
		"Hezrou": {field, far, "/map place who:It at:E5", pit + "G1:K20", "/move who:It to:L5 => refused",
			"/use who:It ability:Leap", "/move who:It to:L5 => 35 ft to L5; 15 ft left"},
	})
}

func TestRampageIsOnlyForItsOwnTurn(t *testing.T) {
	playSRD(t, rules.Edition2014, map[string][]string{
		"Gnoll": {"/hp who:Pim value:1", "$hitBite => may move", "/undo", "$next", "$hitBite => !may move"},
	})
}
