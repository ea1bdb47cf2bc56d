package bestiary_test

import (
	"testing"

	"gambeson/internal/rules"
)

func TestSRDAnAuraOpensAMultiattackOnAMap(t *testing.T) {
	const multiattack = "/attack attacker:It target:Pim with:Multiattack"
	playSRD(t, rules.Edition2014, map[string][]string{
		"Adult Red Dragon": onField("H5", multiattack+" => Frightful Presence; Pim fails; !It fails; Claw"),
		"Nalfeshnee":       onField("G5", multiattack+" => Horror Nimbus; Pim fails; Claw"),
	})
}
