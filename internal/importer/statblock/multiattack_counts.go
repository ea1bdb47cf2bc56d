package statblock

// link is how an item is joined to the one before it.
type link int

const (
	adjacent link = iota
	comma
	colon
	and
	then
	or
	// commaOr is ", or", which parts whole routines.
	commaOr
)

// attackCount is a count of something: "two Claw attacks", "one with its bite", or with no name "three melee attacks".
type attackCount struct {
	link link
	// count is 0 if none is given.
	count int
	// choices are what each of them may be. There are none in "three attacks".
	choices []swing
	// kind is "melee", "ranged" or empty.
	kind string
	// shared is whether the count came as "two attacks with", and so may cover the names after this one too.
	shared bool
	// verb is whether it has a verb of its own, either whether "either" is before it, and each whether it is "one
	// of each".
	verb, either, each bool
	// open is whether its choices are all the weapons of its kind, in any mix.
	open bool
}

// attackCounts is a clause's items so far, and the one being read.
type attackCounts struct {
	items []attackCount
	next  attackCount
}

// countsOf reads a clause's counts and names.
func (r *multiattackReader) countsOf(p phrase) []attackCount {
	var l attackCounts
	for i, w := range p {
		n, counted := r.count(p, i)
		switch {
		case w.ref != nil:
			r.checkName(w)
			if l.next.count == 0 && l.next.verb && l.items == nil && p.at(i+1).is("attacks") && !p.isVerb(i+1) {
				r.doubt("it gives no number that I know")
			}
			l.name(w.ref)
		case counted && p.at(i+1).is("times"), timesIn(w.text) > 0:
			l.times(n)
		case counted && p.countsSomethingElse(i):
		case counted:
			l.next.count = n
		case l.next.count > 0 && (w.is("attack", "attacks") || w.is("targets", "creatures") && l.next.verb):
			l.emit()
		case w.is("each") && l.next.count > 0 && p.at(i+1).is("", ",", "or", "and", "weapon"):
			l.next.each = true
			l.emit()
		default:
			l.next.notice(p, i)
		}
	}
	return l.items
}

// countsSomethingElse is true of "a" in "a target", and of "10" in "within 10 feet".
func (p phrase) countsSomethingElse(i int) bool {
	return p[i].is("a", "any") && p.at(i+1).is("combination", "target", "creature", "of") ||
		p.at(i-1).is("within", "to")
}

func (l *attackCounts) emit(choices ...swing) {
	l.next.choices = choices
	l.items, l.next = append(l.items, l.next), attackCount{}
}

// name ends an item. Straight after "two attacks with", it takes that count.
func (l *attackCounts) name(ref *namedAction) {
	last := len(l.items) - 1
	if last >= 0 && l.items[last].choices == nil && !l.items[last].each && l.next.link == adjacent &&
		l.next.count == 0 {
		l.next, l.items = l.items[last], l.items[:last]
		l.next.shared = true
	}
	l.emit(swing{ref, l.next.kind == "ranged"})
}

// times reads "twice", which counts the name before it in "uses its sling twice", and otherwise what follows.
func (l *attackCounts) times(n int) {
	last := len(l.items) - 1
	if last < 0 || l.items[last].choices == nil || l.next.link != adjacent || l.next.verb {
		l.next.count = n
		l.emit()
		return
	}
	for last > 0 && l.items[last].count == 0 && l.items[last].link == or && l.items[last-1].count == 0 {
		last--
	}
	l.items[last].count = n
}

// notice takes in a word that joins or qualifies.
func (next *attackCount) notice(p phrase, i int) {
	switch w := p[i]; {
	case w.is("melee", "ranged"):
		if next.kind == "" {
			next.kind = w.text
		} else {
			next.kind = ""
		}
	case w.is("or") && p.at(i-1).is("melee", "ranged") && p.at(i+1).is("melee", "ranged"):
	case w.is("or") && p.at(i-1).is(",", ";"):
		*next = attackCount{link: commaOr}
	case w.is("or"):
		*next = attackCount{link: or}
	case w.is("then"):
		next.link = max(next.link, then)
	case w.is("and", "plus"):
		next.link = max(next.link, and)
	case w.is(":"):
		next.link = colon
	case w.is(",", ";"):
		next.link = max(next.link, comma)
	case w.is("either"):
		next.either = true
	case p.isVerb(i):
		next.verb = true
	}
}

// count reads how many the word at i says. Dice count as their average, and "as many" as the monster's heads.
func (r *multiattackReader) count(p phrase, i int) (int, bool) {
	n, counted := countOf(p[i])
	if times := timesIn(p[i].text); times > 0 {
		n, counted = times, true
	}
	perPart := n == 1 && p[i:].has("each", "per", "every") && p[i:].has("head", "heads")
	switch {
	case !counted:
		return 0, false
	case perPart, p[i].is("asmany"):
		n = 1
		if p.has("heads", "head") {
			n = max(r.heads, 1)
		}
	case n == 0:
		twice, _ := average(p[i].text + "+" + p[i].text)
		n = max(1, (twice+1)/2)
	case i > 0 && p[i].text[0] <= '9' && p[i-1].text[0] <= '9' && p[i-1].text[0] >= '1': // "2-3"
	case n == 1 && p[i:min(i+5, len(p))].has("each", "per") && p[i:].has("its", "his", "her", "per") &&
		!p[i:].has("two", "three", "four"):
	default:
		return n, true
	}
	r.doubt("the number of attacks is not fixed")
	return n, true
}
