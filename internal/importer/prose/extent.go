package prose

import (
	"slices"
	"strings"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

var (
	reachOf   = compile("reach :/of? #")
	rangeOf   = compile("range/ranged/thrown :/of? #")
	longRange = compile("feet? or #")
	bareFeet  = compile("# feet")
)

// rangeIn reads "reach 5 ft. or range 20/60 ft.", from the words between an attack's bonus and its "Hit:".
func rangeIn(head tokens, ranged bool) (r rules.Range) {
	if head.has("m", "metres", "meters") {
		return r
	}
	if m, ok := reachOf.find(head); ok {
		r.Reach = int(feet(m.number))
	}
	shot, ok := rangeOf.find(head)
	if ok {
		r.Normal = int(feet(shot.number))
	}
	if m, long := longRange.match(head[shot.length:]); ok && long && m.number > r.Normal {
		r.Long = int(feet(m.number))
	}
	if m, ok := bareFeet.find(head); ok && r == (rules.Range{}) {
		r.Reach = int(feet(m.number))
	}
	if ranged && r.Normal == 0 { // some blocks print a bow's range as its reach
		r = rules.Range{Normal: r.Reach}
	}
	return r
}

// feet bounds a printed distance. A swarm's 0 ft is the next square, since no two creatures share one.
func feet(n int) rules.Feet { return min(max(rules.Feet(n), rules.Touch), rules.MaxFeet) }

// shapes are the wordings of each shape. The first number in one is its size.
var shapes = []struct {
	pattern pattern
	shape   grid.Shape
}{
	{compile("# feet? long? cone|cone * # feet"), grid.Cone},
	{compile("# feet? long? by/x/and? # feet? wide? line|# feet? long? line|line * # feet long|" +
		"line of * that is # feet long"), grid.Ray},
	{compile("# feet? cube"), grid.Cube},
	{compile("# feet? emanation/aura"), grid.Aura},
	{compile("# feet? radius * high/tall cylinder|# feet? radius cylinder"), grid.Cylinder},
	{compile("# feet? radius/sphere|radius of # feet"), grid.Sphere},
}

var (
	widthOf   = compile("# feet? wide")
	byWidth   = compile("by/x # feet? line")
	heightOf  = compile("# feet? high/tall")
	within    = compile("within # feet")
	fromPoint = compile("point/spot/location/centered/centred ** within/to # feet")
	inSpace   = compile("touches|in * space")
	chooses   = compile("of * choice|chosen|it chooses|1 or more")
	aimsAtOne = compile("targets target/humanoid")
	aroundIt  = compile("centered/centred/originating on/from")
	comesNear = compile("target/humanoid ** start/end its turn")
)

// Extent reads how far a paragraph goes and the shape that it fills, from the words that say whom it befalls. many
// says that it may befall any number. What is not said is zero.
func (t *Text) Extent(many bool) (rules.Feet, rules.Area) {
	s := t.whomItBefalls()
	area := shapeIn(s)
	var distance rules.Feet
	point, placed := fromPoint.find(s)
	if placed && !area.FromUser() {
		distance, s = feet(point.number), slices.Concat(s[:point.start()], s[point.length:])
	}
	near, isNear := within.find(s)
	switch {
	case !many && isNear:
		return feet(near.number), rules.Area{}
	case area.IsZero() && isNear && (placed || isSeveral(sentenceAt(s, near.start())) || comesNear.in(s)):
		area.Shape, area.Size = grid.Sphere, int(feet(near.number))
	case area.IsZero() && isNear:
		return feet(near.number), area
	case area.IsZero() && inSpace.in(s) && !s.has("move"):
		return rules.Touch, area
	case area.IsZero():
		return distance, area
	case isNear && !placed && !area.FromUser():
		distance = feet(near.number)
	}
	anywhere := s.has("point") || s.has("sphere") && !aroundIt.in(s)
	return distance, t.qualify(area, s, distance == 0 && !anywhere)
}

// whomItBefalls returns the paragraph's words up to its save, or up to the failure of one that stands as a label.
func (t *Text) whomItBefalls() tokens {
	at := t.all.index(saveWord)
	switch {
	case at < 0:
		return t.all
	case t.all[at].labelled:
		return t.all[:at+len(t.all[at:].upTo("failure"))]
	}
	return t.all[:at]
}

// AnswersOne reports whether the paragraph is set off by one creature's turn, which a reaction then answers alone.
func (t *Text) AnswersOne() bool { return comesNear.in(t.all.upTo(fullStop)) }

func isSeveral(s tokens) bool {
	return s.has("each", "every", "all", "any", "anyone", "everyone") || s.has("targets") && !aimsAtOne.in(s)
}

// sentenceAt returns the words of a sentence that come before one of them.
func sentenceAt(s tokens, at int) tokens {
	from := at
	for from > 0 && !s[from-1].is(fullStop) {
		from--
	}
	return s[from:at]
}

// qualify adds what else the words say of an area. One that is put nowhere comes from the monster.
func (t *Text) qualify(area rules.Area, s tokens, fromSelf bool) rules.Area {
	switch {
	case fromSelf && area.Shape == grid.Cube:
		area.FromSelf = true
	case fromSelf && !area.FromUser():
		area.Shape = grid.Aura
	}
	words := strings.ToLower(t.between(s))
	area.Spreads = t.all.has("corners") || s.has("hear", "hears")
	area.FoesOnly = chooses.in(s) && !s.has("point") || strings.Contains(words, "enem") || s.has("hostile")
	return area
}

func shapeIn(s tokens) (area rules.Area) {
	for _, kind := range shapes {
		m, found := kind.pattern.find(s)
		if !found {
			continue
		}
		at := slices.IndexFunc(m.tokens, func(t token) bool { _, is := t.number(); return is })
		size, _ := m.tokens[at].number()
		if size >= grid.Feet {
			area.Shape, area.Size = kind.shape, int(feet(size))
			break
		}
	}
	width, wide := widthOf.find(s)
	if !wide {
		width, _ = byWidth.find(s)
	}
	if area.Shape == grid.Ray && width.number > grid.Feet && width.number < area.Size {
		area.Width = min(width.number, maxWidth)
	}
	if m, ok := heightOf.find(s); ok && area.Shape == grid.Cylinder {
		area.Height = int(feet(m.number))
	}
	return area
}

const maxWidth = 100
