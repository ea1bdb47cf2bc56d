package dice

import "strings"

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
	pl := &pool{count: count, sides: sides, high: count}
	start, end, kept := p.rest, p.rest, false
	for p.modifier(pl, &kept) {
		end = p.rest
	}
	if p.err == nil {
		pl.suffix = strings.Join(strings.Fields(start[:len(start)-len(end)]), " ")
		p.checkExplosions(pl)
	}
	return pl
}

// modifier reads one modifier into pl, and reports whether there was one.
func (p *parser) modifier(pl *pool, kept *bool) bool {
	word := p.word()
	if p.take('!') {
		word = "e"
	}
	switch word {
	case "kh", "kl", "dh", "dl", "ph", "pl":
		p.takeWord(word)
		p.keep(pl, word)
		*kept = true
	case "mi", "ma":
		p.takeWord(word)
		p.clamp(pl, word)
	case "ro", "rr", "e":
		p.takeWord(word)
		switch {
		case *kept:
			p.fail("Dice are rerolled and exploded before any are kept. Write them in that order, like `4d6ro1kh3`.")
		case word == "e":
			pl.explode = p.faces(pl, true)
		default:
			p.reroll(pl, word)
		}
	default:
		return false
	}
	return true
}

func (p *parser) keep(pl *pool, word string) {
	n, given := p.number()
	if !given {
		n = 1
	}
	n = min(n, pl.high-pl.low)
	switch word {
	case "kh":
		pl.low = pl.high - n
	case "kl":
		pl.high = pl.low + n
	case "dh", "ph":
		pl.high -= n
	default:
		pl.low += n
	}
}

func (p *parser) clamp(pl *pool, word string) {
	rule := faceRule{action: raiseTo}
	if word == "ma" {
		rule.action = lowerTo
	}
	if rule.bound, _ = p.number(); rule.bound < 1 || rule.bound > MaxSides {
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

// faces reads "3", "<3", "<=3", ">3" or ">=3". If optional, nothing at all means the highest face.
func (p *parser) faces(pl *pool, optional bool) faces {
	below, above := p.take('<'), p.take('>')
	equal := p.take('=') || !below && !above
	n, given := p.number()
	if !given && optional && !below && !above {
		return faces{pl.sides, pl.sides}
	}
	if !given {
		p.fail("Say which faces that applies to, like `ro<3`, `rr1` or `e6`.")
	}
	f := faces{n + 1, n - 1}
	if equal {
		f = faces{n, n}
	}
	if below {
		f.least = 1
	}
	if above {
		f.most = pl.sides
	}
	return faces{max(f.least, 1), min(f.most, pl.sides)}
}

func (p *parser) checkExplosions(pl *pool) {
	if pl.explode == (faces{}) {
		return
	}
	chance := 0.0
	for face, weight := range pl.faceChances() {
		if pl.explode.has(face) {
			chance += weight
		}
	}
	if chance > 0.5+1e-9 {
		p.fail("That die would explode more than half the time, so it would hardly stop. Explode on fewer faces, like `1d6e6`.")
	}
}

// highestFace returns the most that one face can show.
func (p *pool) highestFace() int {
	highest := p.sides
	for _, rule := range p.faceRules {
		highest = max(highest, rule.bound)
	}
	return highest
}

// highest returns the most that one finished die can show.
func (p *pool) highest() int {
	if p.explode == (faces{}) {
		return p.highestFace()
	}
	return p.highestFace() * (maxExplosions + 1)
}
