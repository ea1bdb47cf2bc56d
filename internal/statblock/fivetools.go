package statblock

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

type toolsMonster struct {
	Size  []string     `json:"size"`
	AC    []toolsValue `json:"ac"`
	HP    toolsValue   `json:"hp"`
	Speed toolsSpeeds  `json:"speed"`
	CR    toolsValue   `json:"cr"`

	Str, Dex, Con, Int, Wis, Cha loose

	Skill, Save                map[string]loose
	Gear                       []toolsValue
	Resist, Immune, Vulnerable []toolsValue
	ConditionImmune            []json.RawMessage

	Trait, Action, Bonus, Reaction, Legendary []toolsValue
}

// toolsValue is any of the values that 5etools gives either bare or as an object.
type toolsValue struct {
	bare loose
	toolsObject
}

type toolsObject struct {
	AC, Average, Number, CR, Special loose
	From                             []string
	Formula, Item, Name              string
	Note, PreNote                    string
	Resist, Immune, Vulnerable       []toolsValue
	Entry                            string
	Entries, Items                   []toolsValue
}

// maxNesting bounds the work that a hostile file can cause: each level of a value is scanned again.
const maxNesting = 200

func (v *toolsValue) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return v.bare.UnmarshalJSON(data)
	}
	if bytes.Count(data, []byte("[")) > maxNesting {
		return errors.New("nested too deeply")
	}
	return json.Unmarshal(data, &v.toolsObject)
}

// toolsSpeeds is speeds by mode, or a bare walking speed.
type toolsSpeeds map[string]toolsValue

func (s *toolsSpeeds) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		data = slices.Concat([]byte(`{"walk":`), data, []byte(`}`))
	}
	return json.Unmarshal(data, (*map[string]toolsValue)(s))
}

var toolsSizes = map[string]string{"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}

func (b *block) read5etools(record json.RawMessage) error {
	var m toolsMonster
	if err := json.Unmarshal(record, &m); err != nil {
		return err
	}
	var sizes []string
	for _, letter := range m.Size {
		sizes = append(sizes, cmp.Or(toolsSizes[strings.ToUpper(letter)], letter))
	}
	b.size, b.cr = strings.Join(sizes, " or "), string(cmp.Or(m.CR.bare, m.CR.CR))
	if len(m.AC) > 0 {
		b.ac, b.acFrom = cmp.Or(m.AC[0].bare, m.AC[0].AC, m.AC[0].Special).number(), untag(strings.Join(m.AC[0].From, ", "))
	}
	b.hp, b.hitDice = cmp.Or(m.HP.bare, m.HP.Average, m.HP.Special).number(), m.HP.Formula
	b.scores = rules.Scores{m.Str.number(), m.Dex.number(), m.Con.number(), m.Int.number(), m.Wis.number(), m.Cha.number()}
	for mode, speed := range m.Speed {
		if feet, ok := numberIn(string(cmp.Or(speed.bare, speed.Number))); ok {
			b.addSpeed(strings.ToLower(mode), feet)
		}
	}
	addTotals(b.skills, m.Skill)
	addTotals(b.saves, m.Save)
	for _, item := range m.Gear {
		name, _, _ := strings.Cut(cmp.Or(string(item.bare), item.Item), "|")
		b.gear += name + ", "
	}
	b.resist, b.immune, b.vulnerable = clauses(m.Resist), clauses(m.Immune), clauses(m.Vulnerable)
	b.conditionImmune = len(m.ConditionImmune) > 0
	b.traits, b.actions = toolsFeatures(m.Trait), toolsFeatures(slices.Concat(m.Action, m.Bonus, m.Reaction, m.Legendary))
	return nil
}

func addTotals(totals map[string]int, printed map[string]loose) {
	for name, value := range printed {
		if n, ok := numberIn(string(value)); ok {
			totals[strings.ToLower(name)] = n
		}
	}
}

// clauses turns a list of damage types back into a stat block's words.
func clauses(list []toolsValue) []string {
	var out []string
	for _, v := range list {
		inner := strings.Join(clauses(slices.Concat(v.Resist, v.Immune, v.Vulnerable)), ", ")
		out = append(out, untag(strings.Join([]string{string(v.bare), string(v.Special), v.PreNote, inner, v.Note}, " ")))
	}
	return out
}

func toolsFeatures(list []toolsValue) []feature {
	var features []feature
	for _, v := range list {
		features = append(features, splitChoices(feature{name: untag(v.Name), text: v.paragraphs()})...)
	}
	return features
}

// paragraphs flattens nested entries, a line each.
func (v toolsValue) paragraphs() string {
	var lines []string
	if text := string(v.bare) + v.Entry; text != "" {
		lines = append(lines, untag(text))
	}
	for _, inner := range slices.Concat(v.Entries, v.Items) {
		text := inner.paragraphs()
		if inner.Name != "" {
			text = strings.TrimSuffix(untag(inner.Name), ".") + ". " + text
		}
		lines = append(lines, text)
	}
	return strings.Join(lines, "\n")
}

var (
	innermostTag = regexp.MustCompile(`\{@(\w+) ?([^{}]*)\}`)
	bareTags     = map[string]string{
		"h": "Hit: ", "m": "Miss: ", "hom": "Hit or Miss: ", "actsavefail": "Failure:", "actsavesuccess": "Success:",
		"actsavesuccessorfail": "Failure or Success:", "acttrigger": "Trigger:", "actresponse": "Response:",
	}
)

// untag turns tagged prose into the words that a printed block has.
func untag(text string) string {
	for range 4 { // tags nest, but never deeply
		text = innermostTag.ReplaceAllStringFunc(text, func(tag string) string {
			m := innermostTag.FindStringSubmatch(tag)
			return tagWords(strings.ToLower(m[1]), m[2])
		})
	}
	return text
}

func tagWords(tag, body string) string {
	fields := strings.Split(body, "|")
	n, _ := numberIn(body)
	switch tag {
	case "atk", "atkr":
		return attackWords(strings.ToLower(body))
	case "hit":
		return fmt.Sprintf("%+d", n)
	case "dc":
		return "DC " + fields[0]
	case "actsave":
		return strings.ToUpper(body) + " Saving Throw:"
	case "recharge":
		return rechargeOn(cmp.Or(n, 6))
	case "damage", "dice":
		return fields[0]
	}
	if len(fields) > 2 && fields[2] != "" {
		return fields[2]
	}
	return cmp.Or(bareTags[tag], fields[0])
}

func attackWords(codes string) string {
	reach, kind := "Melee", "Weapon"
	if strings.Contains(codes, "r") {
		if reach = "Ranged"; strings.Contains(codes, "m") {
			reach = "Melee or Ranged"
		}
	}
	if strings.Contains(codes, "s") {
		kind = "Spell"
	}
	return reach + " " + kind + " Attack:"
}
