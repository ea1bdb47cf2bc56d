package statblock

import (
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// namedAction is something that a Multiattack may name.
type namedAction struct {
	name  string
	stems []string
	// attack is nil if it makes no attack roll.
	attack *rules.Attack
	// free is whether "two melee attacks" may mean it: it is an action, and may be used at will.
	free bool
	// unknown is a name that the block does not have.
	unknown bool
}

// word is one word or mark of a sentence, or all the words of a name.
type word struct {
	text string
	ref  *namedAction
}

// phrase is a sentence, or a stretch of one.
type phrase []word

// index returns where the first of the plain words is, or -1.
func (p phrase) index(words ...string) int {
	return slices.IndexFunc(p, func(w word) bool { return w.is(words...) })
}

func (p phrase) has(words ...string) bool { return p.index(words...) >= 0 }

func (p phrase) namesAnAction() bool {
	return slices.ContainsFunc(p, func(w word) bool { return w.ref != nil })
}

// at returns the word at i, which is empty past either end.
func (p phrase) at(i int) word {
	if i < 0 || i >= len(p) {
		return word{}
	}
	return p[i]
}

func (p phrase) String() string {
	return strings.ReplaceAll(strings.Join(names.Of(p, func(w word) string { return w.text }), " "), " ,", ",")
}

func (w word) is(words ...string) bool { return w.ref == nil && slices.Contains(words, w.text) }

var (
	wordOrMark = pattern(`\d+d\d+(?: ?\+ ?\d+)?|[\pL\d]+(?:'\pL+)?|[,:;()]`)
	// timesSuffix is the "x2" after a name.
	timesSuffix      = pattern(`(\pL) \(?[x×] ?(\d)\b\)?`)
	irregularPlurals = map[string]string{
		"hooves": "hoof", "knives": "knife", "teeth": "tooth", "feet": "foot", "staves": "staff",
	}
	// setPhrases are made one word each, or dropped if they say nothing of what is rolled.
	setPhrases = strings.NewReplacer(
		" in place of ", " insteadof ", " instead of ", " insteadof ", " in lieu of ", " insteadof ",
		" rather than ", " insteadof ", " as many ", " asmany ", " a number of ", " asmany ",
		" as long as ", " if ", " and/or ", " combination or ", " & ", " and ",
		" of the two", " ", " of the three", " ", " the two", " ",
		" each round", " ", " each turn", " ", " per turn", " ", " per round", " ",
		" in addition to ", " besides ", " in addition", " also", " as well as ", " and ",
		" followed by ", " and then ", " no more than ", " only ", "--", " : ", " - ", " : ", " up to ", " ",
		" a single ", " one ", " a total of ", " ", " a pair of ", " two ", " in any order", " ",
	)
	possessives = strings.Fields("its his her their the")
	actVerbs    = strings.Fields(
		"makes make uses use casts cast attacks attack takes take throws fires hurls shoots swings strikes performs")
	// grammarWords are never part of an unknown name.
	grammarWords = strings.Fields(", : ; ( ) a an the its his her their it he she they and or either then also with " +
		"using of to in on at as by for from but if when while unless can may must only each any one other another " +
		"additional extra more second third both melee ranged weapon weapons spell spells attack attacks use uses " +
		"make makes cast casts once twice thrice times time combination insteadof instead asmany replace replaces " +
		"substitute these those this that them which against same different target targets creature creatures action " +
		"actions bonus reaction advantage disadvantage available before after not be is are has have per plus " +
		"alternatively all following choice separate hand hands besides equal")
)

// stemOf is a word without its plural or possessive.
func stemOf(w string) string {
	if single, ok := irregularPlurals[w]; ok {
		w = single
	}
	w = strings.TrimSuffix(w, "'s")
	if stem, plural := strings.CutSuffix(w, "ies"); plural {
		return stem + "y"
	}
	if len(w) > 3 && !strings.HasSuffix(w, "ss") {
		w = strings.TrimSuffix(strings.TrimSuffix(w, "s"), "e")
	}
	return w
}

// stems returns the words by which prose knows a name: "+1 Tail Attack (Recharge 6)" is "tail".
func stems(name string) []string {
	bare := withoutUsage(name)
	if _, after, found := strings.Cut(bare, ": "); found {
		bare = after
	}
	words := slices.DeleteFunc(wordOrMark.FindAllString(strings.ToLower(bare), -1), func(w string) bool {
		return len(w) == 1 && w < "a"
	})
	if last := len(words) - 1; last > 0 && stemOf(words[last]) == "attack" {
		words = words[:last]
	}
	return names.Of(words, stemOf)
}

// namedActions lists the monster's attacks, and then its other actions and its spellcasting.
func (m *Monster) namedActions(b *block) []*namedAction {
	var all []*namedAction
	for _, a := range m.Attacks {
		if a.Save == nil {
			isElsewhere := func(f feature) bool {
				return names.Same(f.name, a.Name) && (f.section > actionSection || f.usage.limited())
			}
			isOwn := func(f feature) bool { return names.Same(f.name, a.Name) && !isElsewhere(f) }
			free := slices.ContainsFunc(b.features, isOwn) || !slices.ContainsFunc(b.features, isElsewhere)
			all = append(all, &namedAction{name: a.Name, stems: stems(a.Name), attack: &a, free: free})
		}
	}
	for _, f := range b.features {
		if (f.section == actionSection || f.section == bonusSection || f.isSpellcasting()) && !f.isMultiattack() {
			for _, one := range append([]feature{f}, f.options...) {
				all = append(all, &namedAction{name: names.Title(one.name), stems: stems(one.name)})
			}
		}
	}
	return all
}

// phraseOf splits a sentence into words, drops its subject, and finds what it names.
func phraseOf(sentence string, actions []*namedAction) phrase {
	var p phrase
	text := timesSuffix.ReplaceAllString(strings.ToLower(sentence), "$1 $2 times")
	text = setPhrases.Replace(setPhrases.Replace(" " + text + " ")) // twice, for those that share a space
	for _, w := range wordOrMark.FindAllString(text, maxWords) {
		p = append(p, word{text: w})
	}
	return p.withoutSubjects().withNames(actions).withoutAsides().withNearNames(actions)
}

// maxWords is how much of a sentence is read.
const maxWords = 120

// isVerb reports whether the word at i is what a creature does. "Attacks" may as well be a noun.
func (p phrase) isVerb(i int) bool {
	if p.at(i).is("attack", "attacks") {
		_, counted := countOf(p.at(i - 1))
		opens := p.at(i+1).is("with", "using", "once", "twice", "thrice", "like") || p.at(i+2).is("times") ||
			p.countsTargets(i+1)
		return opens && !counted && p.at(i-1).ref == nil &&
			!p.at(i-1).is("melee", "ranged", "weapon", "spell", "additional", "extra", "more")
	}
	return p.at(i).is(actVerbs...) && !p.at(i-1).is("a", "one", "two")
}

// countsTargets reports whether "two different targets" begins at i.
func (p phrase) countsTargets(i int) bool {
	n, _ := countOf(p.at(i))
	if p.at(i+1).is("different", "separate") {
		i++
	}
	return n > 1 && p.at(i+1).is("targets", "creatures")
}

// withoutSubjects drops "the claw beast" from "the claw beast makes", for its name is not one of its attacks.
func (p phrase) withoutSubjects() phrase {
	var kept phrase
	if verb := p.index("makes"); verb > 0 && p.isName(verb) {
		kept, p = phrase{{text: "it"}}, p[verb:]
	}
	endsSubject := func(i int) bool {
		return p.isVerb(i) || p.at(i).is("can", "may", "then", "also", "is", "has", "either")
	}
	for i := 0; i < len(p); i++ {
		opensClause := p.at(i-1).is(",", ";", "or", "and", "if", "when", "while", "then", "alternatively")
		if i == 0 || opensClause && p[i].is("the") {
			end := i
			for end < len(p) && !endsSubject(end) && p.couldBeSubject(i, end) {
				end++
			}
			if end > i && endsSubject(end) {
				kept, i = append(kept, word{text: "it"}), end
			}
		}
		kept = append(kept, p[i])
	}
	return kept
}

// isName reports whether the words before end can all be a creature's name, such as "Sir Claw, the Bold".
func (p phrase) isName(end int) bool {
	return !slices.ContainsFunc(p[:end], func(w word) bool { return !w.isContent() && !w.is(",", "the", "of") })
}

func (p phrase) couldBeSubject(start, i int) bool {
	_, counted := countOf(p[i])
	if i == start {
		return p[i].is("the", "this", "each") || !counted && !p[i].is(grammarWords...)
	}
	return p[i].is("of", "the") || !p[i].is(grammarWords...) || counted && i == start+1 ||
		p[i].is("weapon", "spell", "creature", "hand")
}

// withNames makes one word of each name, the longest first, so that Tail Spike comes before Tail.
func (p phrase) withNames(actions []*namedAction) phrase {
	stemmed := names.Of(p, func(w word) string { return stemOf(w.text) })
	var named phrase
	for i := 0; i < len(p); i++ {
		var best *namedAction
		for _, r := range actions {
			n := len(r.stems)
			matches := n > 0 && slices.Equal(r.stems, stemmed[i:min(i+n, len(p))]) &&
				(n > 1 || !p[i].is(grammarWords...))
			if matches && (best == nil || n > len(best.stems)) {
				best = r
			}
		}
		if best == nil {
			named = append(named, p[i])
			continue
		}
		named = append(named, word{p[i : i+len(best.stems)].String(), best})
		i += len(best.stems) - 1
	}
	return named
}

// withoutAsides drops what is in brackets, unless that is an alternative or spells the attacks out, and the names
// of spells.
func (p phrase) withoutAsides() phrase {
	var kept phrase
	for i := 0; i < len(p); i++ {
		end := i + 1
		switch {
		case p[i].is("("):
			for end < len(p) && !p[end].is(")") {
				end++
			}
			inside := p[i+1 : end]
			if _, counted := countOf(inside.at(0)); inside.at(0).is("or", "only") || inside.has("combination") {
				kept = append(kept, inside...)
			} else if p.at(i-1).is("attacks") && (counted || inside.at(0).ref != nil) {
				kept = append(append(kept, word{text: ":"}), inside...)
			}
			i = end
		case p[i].is("cast", "casts"):
			for end < len(p) && !p[end].is(",", ";", "or", "and", "insteadof", "if", "(") {
				end++
			}
			if !kept.at(len(kept)-1).is("to") || kept.at(len(kept)-2).ref == nil {
				kept = append(kept, word{text: "uses"}, word{"a spell", &namedAction{name: "Spellcasting"}})
			}
			i = end - 1
		default:
			kept = append(kept, p[i])
		}
	}
	return kept
}

func (w word) isContent() bool {
	_, counted := countOf(w)
	return w.ref == nil && w.text != "" && !counted && !w.is(grammarWords...) && !w.is(actVerbs...)
}

// withNearNames takes other words that stand where a name would. They are part of a name, as "sting" is
// of Tail Stinger, or else an unknown one.
func (p phrase) withNearNames(actions []*namedAction) phrase {
	var named phrase
	for i := 0; i < len(p); i++ {
		end := i
		for p.at(end).isContent() {
			end++
		}
		if end == i {
			named = append(named, p[i])
			continue
		}
		run, near, at := p[i:end], nearest(p[i:end], actions), p.contextOf(i, end)
		switch {
		case p.at(end).ref != nil || p.at(i-1).ref != nil && !at.attack: // "its poisonous bite"
			named = append(named, run...)
		case p.at(i-1).ref != nil:
			named[len(named)-1].text += " " + run.String()
		case near != nil && at != nameContext{}:
			named = append(named, word{run.String(), near})
		case at.governed || at.attack || at.listed && named.namesAnAction():
			named = append(named, word{run.String(), &namedAction{name: run.String(), unknown: true}})
		default:
			named = append(named, run...)
		}
		i = end - 1
	}
	return named
}

// nameContext is each way in which some words stand where a name would.
type nameContext struct {
	// They are after a count, after "its", after "with" or "uses", within a list, or what is called an attack.
	counted, owned, governed, listed, attack bool
}

func (p phrase) contextOf(start, end int) (at nameContext) {
	at.owned = p.at(start - 1).is(possessives...)
	before, after := start-1, p.at(end)
	if at.owned {
		before--
	}
	_, at.counted = countOf(p.at(before))
	at.governed = p.at(before).is("with", "using", "uses", "use") || p.at(before).is("of") && p.at(before-1).is("use")
	at.listed = p.at(before).is(",", "or", "and", ":") &&
		(at.owned || after.is(",", "or", "and", "attack", "attacks", "in", ""))
	endsAName := after.is("attack", "attacks", "and", "or", ",", "")
	at.attack = after.is("attack", "attacks") && !p.isVerb(end) || at.counted && endsAName
	return at
}

// nearest returns what has the most of the words in its name. A name's last word counts for more, and so does a
// whole word.
func nearest(words phrase, actions []*namedAction) (best *namedAction) {
	most := 0
	for _, r := range actions {
		score := 0
		for i, own := range r.stems {
			for _, w := range words {
				said := stemOf(w.text)
				shorter := min(len(said), len(own))
				switch {
				case said == own && shorter > 2 && i == len(r.stems)-1:
					score += 3
				case said == own && shorter > 2:
					score += 2
				case shorter > 2 && strings.HasSuffix(own, said), shorter > 3 &&
					(strings.HasPrefix(own, said) || strings.HasPrefix(said, own)):
					score++
				}
			}
		}
		if joined := stemOf(strings.ReplaceAll(words.String(), " ", "")); len(r.stems) > 0 && sameLetters(joined, r) {
			score += 10
		}
		if score > most {
			best, most = r, score
		}
	}
	return best
}

// sameLetters reports whether a stem is a name but for its spaces, as "morning star" is Morningstar.
func sameLetters(joined string, r *namedAction) bool {
	return joined == stemOf(strings.Join(lettersOf(strings.TrimSuffix(strings.ToLower(withoutUsage(r.name)), "s")), ""))
}

// countOf reads a word that says how many. Dice count as 0 here, and so does "as many".
func countOf(w word) (int, bool) {
	switch {
	case w.ref != nil || w.text == "":
		return 0, false
	case w.is("a", "an", "another", "any"):
		return 1, true
	case w.is("both"):
		return 2, true
	case w.is("asmany"), w.text[0] <= '9' && diceFormula.MatchString(w.text):
		return 0, true
	case w.text[0] <= '9':
		return countIn(strings.TrimSuffix(w.text, "x"))
	}
	return countIn(w.text)
}
