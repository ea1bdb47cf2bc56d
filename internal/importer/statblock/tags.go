package statblock

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"gambeson/internal/names"
)

var (
	innermostTag = pattern(`\{@(\w+) ?([^{}]*)\}`)
	bareTags     = map[string]string{
		"h": "Hit: ", "m": "Miss: ", "hom": "Hit or Miss: ", "actsavesuccess": "Success:",
		"actsavesuccessorfail": "Failure or Success:", "hityourspellattack": "your spell attack modifier",
		"dcyourspellsave": "your spell save DC",
	}
)

// untag turns 5etools' tagged prose into the words that a printed block has.
func untag(text string) string {
	for depth := 0; depth < 4 && strings.Contains(text, "{@"); depth++ { // tags nest, but never deeply
		text = innermostTag.ReplaceAllStringFunc(text, func(tag string) string {
			m := innermostTag.FindStringSubmatch(tag)
			return tagWords(strings.ToLower(m[1]), m[2])
		})
	}
	return text
}

func tagWords(tag, body string) string {
	fields := strings.Split(body, "|")
	n, err := strconv.Atoi(strings.TrimSpace(fields[0]))
	isNumber := err == nil
	switch tag {
	case "atk", "atkr":
		has := func(code string) bool { return strings.Contains(strings.ToLower(body), code) }
		return attackRollWords{melee: has("m"), ranged: has("r"), spell: has("s")}.label()
	case "hit":
		if !isNumber { // such as "PB + 3"
			return fields[0]
		}
		return fmt.Sprintf("%+d", n)
	case "dc":
		return "DC " + fields[0]
	case "actsave":
		return abilityName(body) + " Saving Throw:"
	case "recharge":
		return strings.TrimSpace(usage{recharge: cmp.Or(n, 6)}.after(""))
	case "damage", "dice", "filter", "book", "adventure", "quickref", "link", "color", "chance", "scaledamage",
		"scaledice":
		return fields[0]
	case "actsavefail":
		return []string{"", "First ", "Second ", "Third "}[max(0, min(n, 3))] + "Failure:"
	case "actsavefailby":
		return "Failure by " + body + " or More:"
	case "acttrigger", "actresponse":
		return names.Capital(strings.TrimPrefix(tag, "act")) + ":"
	case "skillcheck":
		_, bonus, _ := strings.Cut(body, " ")
		return fmt.Sprintf("%+d", scalar(bonus).Int())
	}
	if len(fields) > 2 && fields[2] != "" {
		return fields[2]
	}
	return cmp.Or(bareTags[tag], fields[0])
}
