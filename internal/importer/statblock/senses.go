package statblock

import (
	"fmt"
	"strconv"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var keenSense = pattern(`(?i)\b(blindsight|truesight) (\d{1,3})\b`)

// senseQualities are what each sense gives within its range.
var senseQualities = map[string]rules.Qualities{
	"blindsight": rules.SetOf(rules.SeesInvisible, rules.SeesInDarkness, rules.TrueSight, rules.StrikesUnseen,
		rules.Alert),
	"truesight": rules.SetOf(rules.SeesInvisible, rules.SeesInDarkness, rules.TrueSight),
}

// readSenses makes a trait of each sense that changes a roll.
func (m *Monster) readSenses(b *block) {
	for _, match := range keenSense.FindAllStringSubmatch(b.senses, len(senseQualities)) {
		sense := strings.ToLower(match[1])
		feet, _ := strconv.Atoi(match[2]) // three digits
		if feet == 0 || m.hasTrait(sense) {
			continue
		}
		modifier := rules.Modifier{Has: senseQualities[sense], Test: rules.Test{Within: rules.Feet(feet)}}
		m.addTrait(&rules.Feature{
			Name: names.Capital(sense), About: fmt.Sprintf("It has %s to %d ft.", sense, feet),
			Lasting: rules.Lasting{Modifiers: []rules.Modifier{modifier}},
		})
	}
}
