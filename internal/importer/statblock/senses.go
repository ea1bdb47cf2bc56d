package statblock

import (
	"fmt"
	"strconv"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var keenSense = pattern(`(?i)\b(blindsight|truesight) (\d{1,3})\b`)

var blindBeyond = pattern(`(?i)\bblindsight (\d{1,3})\b[^,;]*\bblind beyond`)

var devilsSight = pattern(`(?i)\bdarkvision (\d{1,3})\b[^,;]*\bunimpeded by magical darkness`)

// senseQualities are what each sense gives within its range.
var senseQualities = map[string]rules.Qualities{
	"blindsight": rules.SetOf(rules.SeesInvisible, rules.SeesInDarkness, rules.TrueSight, rules.StrikesUnseen,
		rules.Alert),
	"truesight": rules.SetOf(rules.SeesInvisible, rules.SeesInDarkness, rules.TrueSight),
}

// readSenses makes a trait of each sense that changes a roll.
func (m *Monster) readSenses(b *block) {
	if match := devilsSight.FindStringSubmatch(b.senses); match != nil {
		m.addSense("Devil's Sight", "It sees through magical darkness", match[1], rules.SetOf(rules.SeesInDarkness))
	}
	for _, match := range keenSense.FindAllStringSubmatch(b.senses, len(senseQualities)) {
		sense := strings.ToLower(match[1])
		m.addSense(names.Capital(sense), "It has "+sense, match[2], senseQualities[sense])
	}
	m.readBlindness(b)
}

func (m *Monster) addSense(name, about, digits string, gives rules.Qualities) {
	feet, _ := strconv.Atoi(digits) // three at most
	if feet == 0 || m.hasTrait(strings.ToLower(name)) {
		return
	}
	modifier := rules.Modifier{Has: gives, Test: rules.Test{Within: rules.Feet(feet)}}
	if name == "Blindsight" && m.hasTrait("Echolocation") {
		_ = modifier.Unless.UnmarshalText([]byte("deafened")) // a fact that every library has
	}
	m.addTrait(&rules.Feature{
		Name: name, About: fmt.Sprintf("%s to %d ft.", about, feet),
		Lasting: rules.Lasting{Modifiers: []rules.Modifier{modifier}},
	})
}

// readBlindness gives a monster that is blind past its blindsight what the blinded have, against those further off.
func (m *Monster) readBlindness(b *block) {
	match := blindBeyond.FindStringSubmatch(b.senses)
	if match == nil || m.hasTrait("blind beyond") {
		return
	}
	feet, _ := strconv.Atoi(match[1]) // three digits at most
	afar := rules.Test{Beyond: rules.Feet(max(feet, rules.Square))}
	m.addTrait(&rules.Feature{
		Name: "Blind Beyond", About: fmt.Sprintf("It is blind to all that is more than %d ft away.", afar.Beyond),
		Lasting: rules.Lasting{Modifiers: []rules.Modifier{
			{To: rules.ToAttacked, Mode: rules.Advantage, Test: afar},
			{To: rules.ToAttack, Mode: rules.Disadvantage, Test: afar},
		}},
	})
}
