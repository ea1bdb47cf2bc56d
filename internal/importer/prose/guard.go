package prose

import (
	"slices"
	"strings"

	"gambeson/internal/rules"
)

var (
	orSmaller   = compile("tiny/small/medium/large/huge or smaller|size tiny/small/medium/large/huge or smaller")
	exception   = compile("other than|that? isnt|that? is not|not|neither")
	fewerHP     = compile("that? has/with # hp or fewer|that? has/with # or fewer hp")
	anyCreature = compile("is target or flammable? object that isnt is worn or carried|is target or flammable? object")
	ofOtherType = compile("is non * target")
	inItsGrip   = compile("is? grappled by")
	inCondition = compile("is/has ~ condition?")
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

// guardIn reads what follows "if the target": "is a Large or smaller creature". partly is set if it spares a kind
// that no sheet has.
func guardIn(s tokens) (g guard, length int, partly bool) {
	for length < len(s) && (length == 0 || !s[length].pause) {
		rest := s[length:]
		if m, ok := exception.match(rest); ok {
			kinds := rest[m.length:].upToPause().upTo("it", "target", "must")
			spared, unknown := typesIn(kinds)
			if spared == nil {
				break
			}
			g.Unless, partly = factsOf(spared...), unknown
			length += m.length + len(kinds)
			continue
		}
		read := g.readLimit(rest)
		if read == 0 && isFiller(s, length) {
			read = 1
		}
		if read == 0 {
			break
		}
		length += read
	}
	return g, length, partly
}

// readLimit takes the size, type, state or bound on hit points that some words open with, and returns their number.
func (g *guard) readLimit(s tokens) int {
	if m, ok := orSmaller.match(s); ok {
		g.size = sizeIn(&m)
		return m.length
	}
	if m, ok := fewerHP.match(s); ok {
		g.hpUpTo = m.number
		return m.length
	}
	if m, ok := ofOtherType.match(s); ok && s[2].creatureType() != "" {
		g.Unless = factsOf(string(s[2].creatureType()))
		return m.length
	}
	if m, ok := inItsGrip.match(s); ok {
		g.If = factsOf("grappling")
		return m.length + len(s[m.length:].upToPause().upTo("it", "target"))
	}
	if m, ok := anyCreature.match(s); ok {
		return m.length
	}
	if m, ok := inCondition.match(s); ok && s[1].condition() != "" {
		g.If = factsOf("target-" + s[1].word)
		return m.length
	}
	kind := s.at(1).creatureType()
	if !s[0].is("is") || kind == "" || s.at(2).is("or") {
		return 0
	}
	if kind == "humanoid" {
		g.Unless = ofTypes(s[1:2]).Unless
	} else {
		g.Test = rules.Test{If: factsOf(string(kind))}
	}
	return 2
}

// isFiller reports whether the word at i is the "is" or the "creature" of "is a Large or smaller creature".
func isFiller(s tokens, i int) bool {
	if s[i].is("is") {
		return !s.at(i + 1).is("not")
	}
	return s[i].is("target") && s.at(i-1).is("is", "smaller") && !s.at(i+1).is("must", "take", "is", "has", "make")
}

func sizeIn(m *match) rules.Size { return rules.Size(m.tokens[len(m.tokens)-3].word) }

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
	if length < 2 || !closes || r.rest()[length-1].is("is") || r.branch == onSuccess ||
		r.postposed && r.sentence.has(saveWord) && g.size != "" {
		return false
	}
	r.at += length
	if partly && r.adjoining {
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
	if !r.adjoining || !slices.ContainsFunc(r.effects[r.first:],
		func(e *effect) bool { return e.Condition.Has(grappled) }) {
		return false
	}
	r.tell()
	r.at += len(r.rest().upToPause())
	return true
}

var (
	namedRoll = compile("and/or? on? all/its? str/dex/con/int/wis/cha? based? melee/ranged? weapon? attack roll?|" +
		"and/or? on? all/its? str/dex/con/int/wis/cha? based? ability? check/save|" +
		"and/or? on? all? str/dex/con/int/wis/cha? based? $ tests")
	rollKinds = map[string]rules.Rolls{
		"attack": rules.ToAttack, "check": rules.ToCheck, "save": rules.ToSave,
		"tests": rules.ToAttack | rules.ToCheck | rules.ToSave,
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
			modifier.To |= rollKinds[t.word]
			if t.asAbility() != "" || t.is("melee", "ranged", "weapon") {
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
