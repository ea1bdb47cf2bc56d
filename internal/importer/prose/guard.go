package prose

import (
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var (
	orSmaller   = compile("tiny/small/medium/large/huge or smaller|size tiny/small/medium/large/huge or smaller")
	exception   = compile("other than|that? isnt|that? is not|not|neither")
	fewerHP     = compile("that? has/with # hp or fewer|that? has/with # or fewer hp")
	anyCreature = compile("is target or flammable? object that isnt is worn or carried|is target or flammable? object")
	ofOtherType = compile("is non * target")
	inItsGrip   = compile("is? grappled by")
	capacity    = compile("and * isnt already|and * doesnt already? has")
)

// factsOf returns the facts that some of the rules' own words name.
func factsOf(words ...string) rules.Facts {
	var facts rules.Facts
	if err := facts.UnmarshalText([]byte(strings.Join(words, ","))); err != nil {
		panic(err) // the words are checked, or the program's own
	}
	return facts
}

func (t token) creatureType() rules.CreatureType {
	for _, kind := range rules.CreatureTypes {
		if t.word == string(kind) || strings.TrimSuffix(t.word, "s") == string(kind) {
			return kind
		}
	}
	return ""
}

// guardIn reads what follows "if the target": "is a Large or smaller creature". partly is set if it spares a kind that no sheet has.
func guardIn(s tokens) (g guard, length int, partly bool) {
	for length < len(s) && (length == 0 || !s[length].pause) {
		rest := s[length:]
		if m, ok := orSmaller.match(rest); ok {
			g.size, length = sizeIn(&m), length+m.length
		} else if m, ok := fewerHP.match(rest); ok {
			g.hpUpTo, length = m.number, length+m.length
		} else if m, ok := exception.match(rest); ok {
			kinds := rest[m.length:].upToPause().upTo("it", "target", "must")
			spared, unknown := typesIn(kinds)
			if spared == nil {
				return g, length, partly
			}
			g.Unless, partly, length = factsOf(spared...), unknown, length+m.length+len(kinds)
		} else if m, ok := ofOtherType.match(rest); ok && rest[2].creatureType() != "" {
			g.Unless, length = factsOf(string(rest[2].creatureType())), length+m.length
		} else if m, ok := inItsGrip.match(rest); ok {
			g.If, length = factsOf("grappling"), length+m.length+len(rest[m.length:].upToPause().upTo("it", "target"))
		} else if m, ok := anyCreature.match(rest); ok {
			length += m.length
		} else if kind := rest.at(1).creatureType(); rest[0].is("is") && kind != "" && !rest.at(2).is("or") {
			others := slices.DeleteFunc(names.Strings(rules.CreatureTypes), func(other string) bool { return other == string(kind) })
			g.Unless, length = factsOf(others...), length+2 // so that a character, who has no type, is one
			if kind != "humanoid" {
				g.Test = rules.Test{If: factsOf(string(kind))}
			}
		} else if state := rest.at(1); rest[0].is("is", "has") && state.condition() != 0 {
			g.If, length = factsOf("target-"+state.word), length+2+count(rest.at(2).is("condition"))
		} else if rest[0].is("is") && !rest.at(1).is("not") || rest[0].is("target") && length > 0 && s[length-1].is("is", "smaller") &&
			!rest.at(1).is("must", "take", "is", "has", "make") {
			length++
		} else {
			break
		}
	}
	return g, length, partly
}

func sizeIn(m *match) rules.Size { return rules.Size(m.tokens[len(m.tokens)-3].word) }

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// typesIn returns the creature types of a list, and whether it has other words too.
func typesIn(s tokens) (types []string, unknown bool) {
	for _, t := range s {
		if kind := t.creatureType(); kind != "" {
			types = append(types, string(kind))
		} else if t.is("elf", "elves") {
			types = append(types, "target-elf")
		} else if !t.is("or", "nor", "and") {
			unknown = true
		}
	}
	return types, unknown
}

// guarded reads an "if" about the target, before what it limits or after.
func (r *reader) guarded(*match) bool {
	g, length, partly := guardIn(r.rest())
	after := r.rest()[length:]
	if r.adjoining && capacity.opens(after) {
		length, after, partly = len(r.rest()), nil, true
	} else if capacity.opens(after) && after.has("grappled") {
		length, partly = length+len(after.upToPause()), true
		after = r.rest()[length:]
	}
	closes := len(after) == 0 || after[0].pause || after[0].is("it", "target")
	if length < 2 || !closes || r.rest()[length-1].is("is") || r.branch == onSuccess || r.postposed && r.sentence.has(saveWord) && g.size != "" {
		return false
	}
	if r.at += length; partly && r.adjoining {
		r.tell()
	} else if partly {
		only := "Only " + strings.TrimLeft(strings.ToLower(r.between(r.sentence[r.opened:r.at])), "; ") + "."
		r.reminders[onFailure], r.reminders[always] = r.withCaveat(only)
	}
	if !r.adjoining {
		r.guard, r.onTarget = g, true
		return true
	}
	for _, e := range r.effects[r.takeBackFrom():] {
		e.guard = g
	}
	return true
}

// withCaveat adds a reminder for a failure, if the sentence has a save, and otherwise for any hit.
func (r *reader) withCaveat(words string) (failing, general []string) {
	if r.rest().has(saveWord, "following") || r.branch == onFailure {
		return append(r.reminders[onFailure], words), r.reminders[always]
	}
	return r.reminders[onFailure], append(r.reminders[always], words)
}

// hasRoom reads "if it isn't already grappling a creature", which the table can be left to undo.
func (r *reader) hasRoom(*match) bool {
	if !r.adjoining || !slices.ContainsFunc(r.effects[r.first:], func(e *effect) bool { return e.Condition.Has(grappled) }) {
		return false
	}
	r.tell()
	r.at += len(r.rest().upToPause())
	return true
}

var (
	namedRoll = compile("and/or? on? all/its? str/dex/con/int/wis/cha? based? melee/ranged? weapon? attack roll?|" +
		"and/or? on? all/its? str/dex/con/int/wis/cha? based? ability? check/save|and/or? on? all? str/dex/con/int/wis/cha? based? $ tests")
	rollKinds = map[string]rules.Rolls{
		"attack": rules.ToAttack, "check": rules.ToCheck, "save": rules.ToSave, "tests": rules.ToAttack | rules.ToCheck | rules.ToSave,
	}
)

// rollsIn reads a list such as "attack rolls and Strength checks" as modifiers.
func rollsIn(s tokens, mode rules.Mode) (modifiers []rules.Modifier, length int) {
	for len(modifiers) < 6 {
		m, ok := namedRoll.match(s[length:])
		if !ok {
			break
		}
		modifier := rules.Modifier{Mode: mode}
		for _, t := range m.tokens {
			if modifier.To |= rollKinds[t.word]; t.asAbility() != "" || t.is("melee", "ranged", "weapon") {
				modifier.If = modifier.If.And(factsOf(t.word))
			}
			if t.figure != nil { // the d20 of "D20 Tests"
				t.used = true
			}
		}
		modifiers, length = append(modifiers, modifier), length+m.length
	}
	if s.at(length).is("that", "made", "to", "against", "with", "using") { // only some of them
		return nil, 0
	}
	return modifiers, length
}
