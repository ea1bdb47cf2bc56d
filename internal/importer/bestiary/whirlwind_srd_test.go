package bestiary_test

import (
	"testing"

	"gambeson/internal/rules"
)

func TestSRDAWhirlwindCarriesThoseWhomItHolds(t *testing.T) {
	playSRD(t, rules.Edition2024, map[string][]string{
		"Djinni": {field, "/map place who:It at:A1", "/map place who:Pim at:F5", ":dice 3 2",
			"/use who:It ability:Create Whirlwind at:F5 => restrained",
			"/use who:It ability:Create Whirlwind at:H5 => 10 ft; to H5; !Pim fails"},
	})
}
