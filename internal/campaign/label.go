package campaign

import (
	"strconv"
	"strings"
)

// Label is what users call a log entry. Public entries are #1, #2 and so on for everyone. The secret ones
// that a reader may see are #S1, #S2 and so on for that reader, so no label tells of an entry that is kept from them.
type Label struct {
	Secret bool
	// Count is from 1.
	Count int64
}

func (l Label) String() string {
	if l.Secret {
		return "#S" + strconv.FormatInt(l.Count, 10)
	}
	return "#" + strconv.FormatInt(l.Count, 10)
}

// ParseLabel reads the label that a text begins with, whose # may be left out. Nonsense has a Count of 0.
func ParseLabel(text string) Label {
	word, _, _ := strings.Cut(strings.TrimPrefix(strings.ToUpper(text), "#"), " ")
	digits, secret := strings.CutPrefix(word, "S")
	count, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || count < 1 {
		return Label{}
	}
	return Label{Secret: secret, Count: count}
}
