// Package features knows how D&D Beyond and Foundry name a character's features.
package features

import (
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/names"
)

var (
	slugSpelling     = strings.NewReplacer(" ", "-", ",", "", "'", "")
	americanSpelling = strings.NewReplacer("defence", "defense", "armour", "armor", "duelling", "dueling")
	prefix           = regexp.MustCompile(`(?i)^(\d+|fighting style|fighting initiate|(eldritch )?invocations?) ?[:-] `)
	switchedOn       = regexp.MustCompile(`(?i)^(?:activate|enter):? (.+)|(.+) \((?:active|activated|on)\)$`)
)

// Slug spells a name as both programs spell their keys: "Crossbow, Light" is "crossbow-light".
func Slug[T ~string](name T) string { return slugSpelling.Replace(names.Fold(string(name))) }

// Bare turns "Fighting Style: Archery" into "Archery".
func Bare(name string) string { return prefix.ReplaceAllString(name, "") }

// Key is the slug of a bare name, without any remark: "Unarmoured Defence (Monk)" is "unarmored-defense".
func Key(name string) string {
	name, _, _ = strings.Cut(Bare(name), " (")
	return americanSpelling.Replace(Slug(name))
}

// SwitchedOn returns "Rage" for "Activate Rage", and "" for a name that is no switch.
func SwitchedOn(name string) string {
	if m := switchedOn.FindStringSubmatch(name); m != nil {
		return m[1] + m[2]
	}
	return ""
}

// passing are the keys of features that hold only for a while, whether or not a file says so.
var passing = strings.Fields(`rage raging bear elk totem-spirit rage-of-the-wilds bladesong wild-shape starry-form
	symbiotic-entity giants-might form-of-dread innate-sorcery shifting large-form celestial-revelation
	draconic-flight hybrid-transformation empty-body superior-defense`)

// Passes reports whether what a feature gives will end.
func Passes(name string) bool { return SwitchedOn(name) != "" || slices.Contains(passing, Key(name)) }
