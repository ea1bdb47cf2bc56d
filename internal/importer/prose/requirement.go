package prose

import (
	"cmp"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var (
	sizeOfTarget = compile("tiny/small/medium/large/huge or smaller")
	heldByIt     = compile("it is grappling")
	atNoHP       = compile("that has 0 hp|with/at 0 hp")
	relative     = compile("that/and is/has|that/and isnt")
	quantifiers  = []string{"1", "each", "every", "any", "all"}
)

// requirementIn reads what the words that name an action's targets ask of them, or returns nil if they ask nothing.
func requirementIn(words tokens) *rules.Requirement {
	var only rules.Requirement
	for _, s := range words.withoutAsides().sentences() {
		for i, t := range s {
			switch {
			case t.creatureType() != "" && s.at(i-1).is(quantifiers...):
				only.Test = ofTypes(s[i:])
			case !t.is("target", "targets") || s.at(i-1).is("no", "another", "other"):
				continue
			}
			readAdjectives(&only, s[:i])
			readQualifiers(&only, s[i+1:].upTo("must", "take", "if", "unless", "provided", ";"))
		}
	}
	if only.Size == "" && !only.NeedsOpening() && only.Unless == (rules.Facts{}) {
		return nil
	}
	return &only
}

var perceives = compile("that/who can see/hear|if target can see/hear|start its turn ** and can see/hear|" +
	"and able to see/hear|2 of it can see")

// withSenses spares the blinded or the deafened, where the words that name the targets need them to see or to hear.
// only may be nil.
func withSenses(only *rules.Requirement, words tokens) *rules.Requirement {
	m, ok := perceives.find(words)
	if !ok {
		return only
	}
	if only == nil {
		only = new(rules.Requirement)
	}
	lacking := "target-blinded"
	if m.tokens[len(m.tokens)-1].is("hear") {
		lacking = "target-deafened"
	}
	only.Unless, only.Seen = only.Unless.And(factsOf(lacking)), lacking == "target-blinded"
	return only
}

var canSee = compile("can see")

// needsSight reports whether the words that name an action's targets have its user see them, and not only they it.
func needsSight(words tokens) bool {
	for i := range words {
		if canSee.opens(words[i:]) && !words.at(i-1).is("that", "and", "target", "targets") {
			return !words[:i].has("surface", "object", "point", "space")
		}
	}
	return false
}

var (
	emptyHanded = compile("provided that it has no target grappled")
	runsOver    = compile("spaces of tiny/small/medium/large/huge or smaller|" +
		"contains 1 or more tiny/small/medium/large/huge or smaller")
)

// withCircumstances adds what the words before a save ask of the monster, or of those whom it runs over. only may be
// nil.
func withCircumstances(only *rules.Requirement, words tokens) *rules.Requirement {
	over, sized := runsOver.find(words)
	if !sized && !emptyHanded.in(words) {
		return only
	}
	only = cmp.Or(only, &rules.Requirement{})
	if sized {
		only.Size = sizeIn(&over)
	}
	only.Unheld = emptyHanded.in(words)
	return only
}

// Perceived returns a requirement, which may be nil, with what the paragraph asks of its targets' senses.
func (t *Text) Perceived(only *rules.Requirement) *rules.Requirement { return withSenses(only, t.all) }

func (s tokens) withoutAsides() tokens {
	return slices.DeleteFunc(slices.Clone(s), func(t token) bool { return t.aside })
}

// ofTypes reads "humanoid or beast".
func ofTypes(s tokens) rules.Test {
	end := 1
	for s.at(end).is("or", "and") || s.at(end).creatureType() != "" && (s[end].pause || s[end-1].is("or", "and")) {
		end++
	}
	types, _ := typesIn(s[:end])
	if !slices.Contains(types, "humanoid") {
		return rules.Test{Any: factsOf(types...)}
	}
	// The others are ruled out so that a character, who has no type, is a humanoid.
	allowed := func(kind string) bool { return slices.Contains(types, kind) }
	return rules.Test{Unless: factsOf(slices.DeleteFunc(names.Strings(rules.CreatureTypes), allowed)...)}
}

// readAdjectives reads the words before "creature".
func readAdjectives(only *rules.Requirement, before tokens) {
	last := before.at(len(before) - 1)
	switch {
	case last.condition() != "" && before.at(len(before)-2).is(quantifiers...):
		only.If = only.If.And(factsOf("target-" + last.word))
	case last.creatureType() != "" && before.at(len(before)-2).is("non"):
		only.Unless = only.Unless.And(factsOf(string(last.creatureType())))
	case last.is("living"):
		only.Unless = only.Unless.And(factsOf("construct", "undead"))
	case last.is("willing") && (before.has("charmed") || before.at(len(before)-2).is("1")):
		only.Any = only.Any.And(factsOf("charming")) // whom it has charmed is the one that the bot knows to be willing
	}
	const longest = 6 // "Large or smaller object held or creature"
	if m, ok := sizeOfTarget.find(before[max(0, len(before)-longest):]); ok {
		only.Size = sizeIn(&m)
	}
}

// readQualifiers reads the words after "creature".
func readQualifiers(only *rules.Requirement, after tokens) {
	switch {
	case heldByIt.opens(after):
		only.Any = only.Any.And(factsOf("grappling"))
	case after.at(0).is("not"):
		only.Unless = only.Unless.And(statesIn(after[1:]))
	case after.at(0).condition() != "" && after.at(1).is("by"):
		only.Any = only.Any.And(statesIn(after))
	}
	if atNoHP.in(after) {
		only.If = only.If.And(factsOf("target-down"))
	}
	for i := range after {
		m, ok := relative.match(after[i:])
		if !ok || !after[:i+1].has("that") {
			continue
		}
		rest := after[i+m.length:]
		switch {
		case !m.tokens.has("isnt"):
			only.Any = only.Any.And(statesIn(rest))
		case rest.at(0).creatureType() != "":
			spared, _ := typesIn(rest.upTo("in", "within", "that"))
			only.Unless = only.Unless.And(factsOf(spared...))
		default:
			only.Unless = only.Unless.And(statesIn(rest))
		}
	}
}

// statesIn reads a list such as "grappled by the vampire, incapacitated, or restrained".
func statesIn(s tokens) rules.Facts {
	var states []string
	byIt := false
	for i := 0; i < len(s); i++ {
		switch t := s[i]; {
		case t.condition() != "":
			states = append(states, "target-"+t.word)
		case t.is("willing"):
			states = append(states, "charming")
		case t.is("by") && states != nil:
			byIt = true
			i += len(s[i:].upToPause().upTo("or", "within", "and", "is")) - 1
		case states == nil || !t.is("or", "that", "is", "has"):
			i = len(s)
		}
	}
	for i, state := range states {
		if own := ownStates[state]; byIt && own != "" {
			states[i] = own
		}
	}
	return factsOf(states...)
}

// ownStates are the facts that say whose doing a condition is.
var ownStates = map[string]string{"target-grappled": "grappling", "target-charmed": "charming"}
