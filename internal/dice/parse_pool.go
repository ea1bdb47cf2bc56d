package dice

import (
	"math"
	"strings"
)

// pool reads what follows the d of a pool of count dice.
func (p *parser) pool(count int) *pool {
	sides, ok := 100, p.take('%')
	if !ok {
		sides, ok = p.number()
	}
	p.count += count
	switch {
	case !ok:
		p.fail("A `d` needs its number of sides, like `d6` or `d%%`.")
	case p.count > p.dice:
		p.fail("That is more than %d dice, which is the limit. Roll fewer at once.", p.dice)
	case sides < 1 || sides > MaxSides:
		p.fail("A die has 1 to %d sides. Change the number after the `d`.", MaxSides)
	}
	pl := &pool{count: count, sides: sides, keeping: keepAll(count)}
	pl.suffix = p.suffix(func() bool { return p.keep(&pl.keeping) || p.modifier(pl) })
	if p.err == nil {
		p.checkAdded(pl)
		pl.measure()
	}
	return pl
}

// suffix reads modifiers for as long as there are any, and returns their notation.
func (p *parser) suffix(modifier func() bool) string {
	start, end := p.rest, p.rest
	for modifier() {
		end = p.rest
	}
	return strings.Join(strings.Fields(start[:len(start)-len(end)]), " ")
}

// modifier reads one reroll, clamp or explosion into pl, and reports whether there was one.
func (p *parser) modifier(pl *pool) bool {
	word := p.word()
	if !p.atUnequal() && p.take('!') {
		word = "e"
	}
	switch word {
	case "mi", "ma":
		p.takeWord(word)
		p.clamp(pl, word)
	case "ro", "rr", "ra", "e":
		p.takeWord(word)
		switch {
		case pl.byRank || pl.sieve != nil:
			p.fail("Dice are rerolled and exploded before any are kept. Write them in that order, like `4d6ro1kh3`.")
		case word == "e":
			pl.explode = p.faces(pl, true)
		case word == "ra":
			pl.another = p.faces(pl, false)
		default:
			p.reroll(pl, word)
		}
	default:
		return false
	}
	return true
}

// keep reads one keep or drop into k, and reports whether there was one.
func (p *parser) keep(k *keeping) bool {
	word := p.word()
	switch word {
	case "k", "d", "p", "kh", "kl", "dh", "dl", "ph", "pl":
		p.takeWord(word)
	default:
		return false
	}
	byValue := len(word) == 1 && strings.IndexByte("<=>", p.peek()) >= 0
	switch {
	case k.sieve != nil || byValue && k.byRank:
		p.fail("A keep by value, like `k>3`, must be the only keep on its dice. Leave the other out.")
	case byValue:
		k.sieve = &sieve{drops: word != "k"}
		k.sieve.least, k.sieve.most = p.selector(false, 0)
	default:
		p.keepRanks(k, word)
	}
	return true
}

func (p *parser) keepRanks(k *keeping, word string) {
	n, given := p.number()
	if !given {
		n = 1
	}
	left := k.high - k.low
	switch {
	case word == "p":
		p.fail("Say which dice `p` drops: `pl1` for the lowest, `ph1` for the highest, or `p<3` by value.")
	case word == "d" && n >= left: // far likelier a plus left out, as in "1d8 d6"
		p.fail("`d%d` after dice drops the lowest %d, which is all of them. To add a die, put a `+` before it.", n, n)
	}
	n, k.byRank = min(n, left), true
	switch word {
	case "k", "kh":
		k.low = k.high - n
	case "kl":
		k.high = k.low + n
	case "dh", "ph":
		k.high -= n
	default:
		k.low += n
	}
}

func (p *parser) clamp(pl *pool, word string) {
	rule := faceRule{action: raiseTo}
	if word == "ma" {
		rule.action = lowerTo
	}
	rule.bound, _ = p.number()
	if rule.bound < 1 || rule.bound > MaxSides {
		p.fail("`mi` and `ma` need a face from 1 to %d, like `2d6mi2`.", MaxSides)
	}
	pl.faceRules = append(pl.faceRules, rule)
}

func (p *parser) reroll(pl *pool, word string) {
	rule := faceRule{action: rerollOnce, on: p.faces(pl, false)}
	if word == "rr" {
		rule.action = rerollAlways
		if rule.on.has(1) && rule.on.has(pl.sides) {
			p.fail("That rerolls every face, so it would never stop. Use `ro` to reroll once.")
		}
	}
	pl.faceRules = append(pl.faceRules, rule)
}

// faces reads a selector of the pool's faces. If optional, nothing at all means the highest face.
func (p *parser) faces(pl *pool, optional bool) faces {
	least, most := p.selector(optional, pl.sides)
	return faces{max(least, 1), min(most, pl.sides)}
}

// selector reads "3", "=3", "<3", "<=3", ">3" or ">=3" as a range. If optional, nothing at all means usual.
func (p *parser) selector(optional bool, usual int) (least, most int) {
	below, above := p.take('<'), p.take('>')
	equal := p.take('=') || !below && !above
	n, given := p.number()
	if !given && optional && !below && !above {
		return usual, usual
	}
	if !given {
		p.fail("Say which faces that applies to, like `ro<3`, `rr1` or `e6`.")
	}
	least, most = n+1, n-1
	if equal {
		least, most = n, n
	}
	if below {
		least = math.MinInt
	}
	if above {
		most = math.MaxInt
	}
	return least, most
}

// checkAdded refuses added dice that would hardly stop, or that have no exact odds.
func (p *parser) checkAdded(pl *pool) {
	explodes := pl.explode != faces{}
	switch {
	case pl.another != faces{} && (explodes || pl.byRank || pl.sieve != nil):
		p.fail("`ra` does not go with keeps or explosions on the same dice. Leave one of them out.")
	case explodes && pl.explode.chanceOf(pl.faceChances()) > 0.5+1e-9:
		p.fail("That die would explode more than half the time, so it would hardly stop. Explode on fewer faces, " +
			"like `1d6e6`.")
	}
}
