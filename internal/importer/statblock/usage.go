package statblock

import (
	"fmt"
	"strings"
)

// usage is what the brackets after a feature's name say.
type usage struct {
	// recharge is the lowest face of a d6 that brings the feature back.
	recharge int
	// uses is how often it may be used in each period. "Recharges after a Long Rest" is one use.
	uses int
	per  period
	// cost is how many legendary actions it takes, if that is more than one.
	cost int
	// other is the rest, such as "Wolf Form Only" or "or 4/Day in Lair".
	other string
}

// period is what a feature's uses are counted in.
type period string

const (
	perTurn      period = "Turn"
	perDay       period = "Day"
	perShortRest period = "Short or Long Rest"
	perLongRest  period = "Long Rest"
)

var (
	rechargeUsage = pattern(`(?i)^recharges?:?(?: on)?(?: an?)? ?([1-6])(?: ?(?:-+|to|or|/) ?6|\+)?(?: |$)`)
	restUsage     = pattern(`(?i)^recharges?:?(?: after| on)?(?: an?)? (short or (?:a )?long |short/long |short ` +
		`|long )?rest$`)
	countedUsage = pattern(`(?i)^([1-9]\d?|once|twice)x? ?(?:/|per |times (?:per|a) |a ) ?` +
		`(day|turn|(?:short or long |short |long )?rest|sr|lr)$`)
	costUsage    = pattern(`(?i)^(?:costs? )?(\w+) (?:legendary )?actions?$`)
	lateRecharge = pattern(`(?i) recharge [1-6]`)
	limitWords   = pattern(`(?i)\d ?/|\d (hp|hit points|attacks)|\b(once|twice|per|recharges?|bloodied|if|while|` +
		`when)\b`)
)

// parseUsage reads the words of a name's brackets, and those that String writes.
func parseUsage(text string) usage {
	var u usage
	var other []string
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;()", r) }) {
		if rest := u.take(strings.Trim(part, " .")); rest != "" {
			other = append(other, rest)
		}
	}
	u.other = strings.Join(other, ", ")
	return u
}

// take reads one limit, and returns whatever of part is not that.
func (u *usage) take(part string) (rest string) {
	if m := rechargeUsage.FindStringSubmatch(part); m != nil && u.recharge == 0 {
		u.recharge = scalar(m[1]).Int()
		return u.take(strings.Trim(part[len(m[0]):], " ."))
	}
	if m := restUsage.FindStringSubmatch(part); m != nil && u.uses == 0 {
		u.uses, u.per = 1, periodOf(m[1])
		return ""
	}
	if m := countedUsage.FindStringSubmatch(part); m != nil && u.uses == 0 {
		u.uses, u.per = max(scalar(m[1]).Int(), timesIn(strings.ToLower(m[1])), 1), periodOf(m[2])
		return ""
	}
	if m := costUsage.FindStringSubmatch(part); m != nil && u.cost == 0 {
		if n, ok := countIn(m[1]); ok {
			u.setCost(n)
			return ""
		}
	}
	if at := lateRecharge.FindStringIndex(part); at != nil && u.recharge == 0 {
		return strings.TrimSpace(part[:at[0]] + " " + u.take(part[at[0]+1:]))
	}
	return part
}

// hasUnreadLimit reports whether the rest of the brackets says how often or when it may be used.
func (u usage) hasUnreadLimit() bool {
	return u.other != "" && limitWords.MatchString(u.other) && usesInLair(u.other) != u.uses+1
}

// takeBareCost reads the "(2)" after a legendary action.
func (u *usage) takeBareCost() {
	if u.cost == 0 && len(u.other) == 1 && u.other >= "1" && u.other <= "9" {
		u.setCost(scalar(u.other).Int())
		u.other = ""
	}
}

// timesIn reads "twice". It returns 0 for any other kind of word.
func timesIn(word string) int {
	switch word {
	case "once":
		return 1
	case "twice":
		return 2
	case "thrice":
		return 3
	}
	return 0
}

func (u *usage) setCost(actions int) {
	if actions > 1 {
		u.cost = actions
	}
}

func periodOf(words string) period {
	words = strings.ToLower(words)
	switch {
	case strings.HasPrefix(words, "turn"):
		return perTurn
	case strings.HasPrefix(words, "da"):
		return perDay
	case strings.HasPrefix(words, "l"):
		return perLongRest
	}
	return perShortRest
}

func (u usage) limited() bool { return u.recharge > 0 || u.uses > 0 || u.cost > 0 }

// String gives the standard words, without their brackets.
func (u usage) String() string {
	var parts []string
	switch {
	case u.recharge >= 6:
		parts = append(parts, "Recharge 6")
	case u.recharge > 0:
		parts = append(parts, fmt.Sprintf("Recharge %d-6", u.recharge))
	}
	switch {
	case u.uses == 1 && (u.per == perShortRest || u.per == perLongRest):
		parts = append(parts, "Recharges after a "+string(u.per))
	case u.uses > 0:
		parts = append(parts, fmt.Sprintf("%d/%s", u.uses, u.per))
	}
	if u.cost > 0 {
		parts = append(parts, fmt.Sprintf("Costs %d Actions", u.cost))
	}
	if u.other != "" {
		parts = append(parts, u.other)
	}
	return strings.Join(parts, ", ")
}

// after returns a name with the usage in brackets.
func (u usage) after(name string) string {
	if words := u.String(); words != "" {
		return name + " (" + words + ")"
	}
	return name
}

// ownOr returns a feature's name with the usage that its fields give, unless the name states its own.
func (u usage) ownOr(name string) string {
	if u == (usage{}) {
		return name
	}
	_, own := parseTitle(oneLine(name))
	if own.recharge > 0 || own.uses > 0 {
		u.recharge, u.uses = 0, 0
	}
	if own.cost > 0 {
		u.cost = 0
	}
	return u.after(name)
}

var (
	brackets      = pattern(`\([^()]*\)?`)
	unbracketed   = pattern(`(?i)[ ,:-]+(recharge [1-6].*|\d/day.*)$`)
	titleMarkings = strings.NewReplacer(")", "", "*", "")
)

// parseTitle splits "Fire Breath (Recharge 5-6)" into the name and its usage.
func parseTitle(title string) (string, usage) {
	var inside string
	if strings.ContainsAny(title, "()*/123456") {
		inside = strings.Join(brackets.FindAllString(title, -1), "")
		title = plainText(titleMarkings.Replace(brackets.ReplaceAllString(title, " ")))
		if at := unbracketed.FindStringSubmatchIndex(title); at != nil {
			title, inside = title[:at[0]], inside+","+title[at[2]:]
		}
	}
	return strings.Trim(title, " .:"), parseUsage(strings.ReplaceAll(inside, "*", ""))
}

// withoutUsage gives "Fire Breath" for "Fire Breath (Recharge 5-6)".
func withoutUsage(title string) string {
	name, _, _ := strings.Cut(plainText(title), "(")
	return strings.TrimRight(name, " .")
}
