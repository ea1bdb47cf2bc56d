package prose

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// token is a word in its standard form, a mark, or a figure.
type token struct {
	word string
	// start and end are its place in the text. lead is before any words that were dropped ahead of it.
	lead, start, end int
	// pause is set after a comma or a bracket, and aside within brackets.
	pause, aside bool
	*figure
}

// The words of the tokens that are not words.
const (
	fullStop   = "."
	amountWord = "$"
	saveWord   = "%"
	dcWord     = "@"
)

func (t token) is(words ...string) bool { return slices.Contains(words, t.word) }

// number returns a plain number, in digits or in words.
func (t token) number() (int, bool) {
	if t.word == "" || t.word[0] < '0' || t.word[0] > '9' || len(t.word) > 4 {
		return 0, false
	}
	n, err := strconv.Atoi(t.word)
	return n, err == nil
}

// tokens are a paragraph, or a stretch of one.
type tokens []token

// at returns the token at i, which is empty past either end.
func (s tokens) at(i int) token {
	if i < 0 || i >= len(s) {
		return token{}
	}
	return s[i]
}

// index returns where the first of the words is, or -1.
func (s tokens) index(words ...string) int {
	for i := range s {
		if slices.Contains(words, s[i].word) {
			return i
		}
	}
	return -1
}

func (s tokens) has(words ...string) bool { return s.index(words...) >= 0 }

// upTo returns the tokens before the first of the words, or all of them.
func (s tokens) upTo(words ...string) tokens {
	if i := s.index(words...); i >= 0 {
		return s[:i]
	}
	return s
}

// before returns the tokens that come before one of the paragraph's.
func (s tokens) before(end token) tokens {
	if i := slices.IndexFunc(s, func(t token) bool { return t.start >= end.start }); i >= 0 {
		return s[:i]
	}
	return s
}

// upToPause returns the first token and those that follow it without a pause.
func (s tokens) upToPause() tokens {
	for i := 1; i < len(s); i++ {
		if s[i].pause || s[i].is(";", fullStop) {
			return s[:i]
		}
	}
	return s
}

// only reports whether every token is one of the words.
func (s tokens) only(words ...string) bool {
	return !slices.ContainsFunc(s, func(t token) bool { return !t.is(words...) })
}

func (s tokens) sentences() []tokens {
	var all []tokens
	for len(s) > 0 {
		sentence := s.upTo(fullStop)
		if len(sentence) > 0 {
			all = append(all, sentence)
		}
		s = s[min(len(sentence)+1, len(s)):]
	}
	return all
}

// standardWords maps each word to the one that patterns are written with. Those that map to nothing are dropped.
var standardWords = func() map[string]string {
	standard := map[string]string{}
	for group := range strings.SplitSeq(`
		target creature victim attacker foe enemy opponent
		targets creatures victims attackers foes enemies opponents|it he she they him them|its his her their
		itself himself herself themselves|is are be become becomes being becoming|has have having
		take takes taking suffer suffers suffering|make makes|fall falls falling|succeed succeeds|fail fails
		repeat repeats|end ends ending|die dies|regain regains recovers|lose loses|last lasts
		deal deals dealing inflicts|use uses|cast casts|move moves moved|hit hits
		start starts beginning begins|gain gains|drop drops|reduce reduces reducing|save saves|hp hps
		feet ft foot|against vs versus|maximum max|cant cannot|isnt arent|doesnt dont|toward towards
		paralysed paralyzed|round rounds|minute minutes min|hour hours hr hrs|day days|turn turns
		effect effects|check checks|attack attacks|roll rolls|reaction reactions|spell spells
		condition conditions|level levels|ally allies|weapon weapons|until til till|when whenever
		that who which|fewer less|damage dmg|medium med|negates negate|halves halve|can may
		burning ignites ignited aflame|str strength|dex dexterity|con constitution|int intelligence
		wis wisdom|cha charisma|1 one|2 two|3 three|4 four|5 five|6 six|7 seven|8 eight|9 nine|10 ten`, "\n") {
		for synonyms := range strings.SplitSeq(group, "|") {
			words := strings.Fields(synonyms)
			for _, word := range words {
				standard[word] = words[0]
			}
		}
	}
	for word := range strings.FieldsSeq("a an the also then magically immediately additionally") {
		standard[word] = ""
	}
	return standard
}()

// lexer cuts a text into tokens.
type lexer struct {
	source, lower string
	all           tokens
	// next is what is known of the next token so far.
	next  token
	depth int
}

func lex(source string) tokens {
	lower := []byte(source) // only ASCII is folded, so that places stay the same
	for i, c := range lower {
		if c >= 'A' && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	l := lexer{source: source, lower: string(lower), all: make(tokens, 0, len(source)/5), next: token{lead: -1}}
	for i := 0; i < len(source); {
		i = l.scan(i)
	}
	return l.all
}

func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return c >= 'a' && c <= 'z' || c >= utf8.RuneSelf }

func (l *lexer) byteAt(i int) byte {
	if i < 0 || i >= len(l.lower) {
		return ' '
	}
	return l.lower[i]
}

// scan reads what is at i, and returns where that ends.
func (l *lexer) scan(i int) int {
	c := l.lower[i]
	if isDigit(c) || c == '(' || c == 'd' && isDigit(l.byteAt(i+1)) {
		if f, length := amountAt(l.lower[i:]); f != nil {
			l.next.figure = f
			return l.emit(amountWord, i, i+length)
		}
	}
	switch {
	case strings.HasPrefix(l.lower[i:], "1/2") && !isDigit(l.byteAt(i+3)):
		return l.emit("half", i, i+3)
	case isDigit(c):
		end := i
		for isDigit(l.byteAt(end)) {
			end++
		}
		return l.emit(l.lower[i:end], i, end)
	case isLetter(c):
		return l.scanWord(i)
	}
	l.scanMark(i)
	return i + 1
}

func (l *lexer) scanMark(i int) {
	switch c := l.lower[i]; c {
	case ',':
		l.next.pause = true
	case '(':
		l.next.pause, l.depth = true, l.depth+1
	case ')':
		l.next.pause, l.depth = true, max(0, l.depth-1)
	case ':', ';', '+':
		l.emit(l.lower[i:i+1], i, i+1)
	case '/':
		l.emit("or", i, i+1)
	case '&':
		l.emit("and", i, i+1)
	case '-':
		if before := l.byteAt(i - 1); isDigit(l.byteAt(i+1)) && !isDigit(before) && !isLetter(before) {
			l.emit("-", i, i+1)
		}
	case '.', '!', '?':
		if l.endsSentence(i) {
			l.depth = 0
			l.emit(fullStop, i, i+1)
		}
	}
}

func (l *lexer) scanWord(i int) int {
	end := i
	for isLetter(l.byteAt(end)) || l.byteAt(end) == '\'' && isLetter(l.byteAt(end+1)) {
		end++
	}
	word := strings.ReplaceAll(l.lower[i:end], "'", "")
	if standard, known := standardWords[word]; known {
		word = standard
	}
	last := l.all.at(len(l.all) - 1)
	switch {
	case word == "":
		if l.next.lead < 0 {
			l.next.lead = i
		}
	case l.byteAt(end) == ':' && outcomeLabels[word] != "":
		l.emit(outcomeLabels[word], i, end)
	case last.word == "saving" && strings.HasPrefix(word, "throw"):
		l.extend("save", end)
	case last.word == "hit" && strings.HasPrefix(word, "point"):
		l.extend("hp", end)
	case last.is("that", "this") && word == "target" && !l.next.pause:
		l.extend("target", end)
	default:
		l.emit(word, i, end)
	}
	return end
}

// outcomeLabels are what a GM's notes have for "Failure:" and "Success:".
var outcomeLabels = map[string]string{"fail": "failure", "failed": "failure", "pass": "success"}

// extend makes one token of the last and the word that ends at end.
func (l *lexer) extend(word string, end int) {
	last := &l.all[len(l.all)-1]
	last.word, last.end, l.next = word, end, token{lead: -1}
}

func (l *lexer) emit(word string, start, end int) int {
	t := l.next
	t.word, t.start, t.end, t.aside = word, start, end, l.depth > 0
	if t.lead < 0 {
		t.lead = start
	}
	l.all, l.next = append(l.all, t), token{lead: -1}
	return end
}

var sentenceOpeners = strings.Fields("the each a an if it on any all every hit failure success while when until " +
	"this that those creatures")

// endsSentence tells a full stop from the point of "10 ft. away".
func (l *lexer) endsSentence(i int) bool {
	if after := l.byteAt(i + 1); after != ' ' && after != ')' && after != '"' && !isLetter(after) {
		return false
	}
	last := l.all.at(len(l.all) - 1)
	if last.end != i || !slices.Contains([]string{"ft", "vs", "lb", "min"}, l.lower[last.start:last.end]) {
		return true
	}
	rest := strings.TrimLeft(l.source[i+1:], " ")
	next, _, _ := strings.Cut(rest, " ")
	next = strings.TrimRight(next, ":,")
	if lower := strings.ToLower(next); next != lower && next != strings.ToUpper(next) {
		return last.word != "against"
	}
	cased := l.source != l.lower && l.source[last.start] >= 'a'
	return rest == "" || (!cased || next == "A") && slices.Contains(sentenceOpeners, strings.ToLower(next))
}
