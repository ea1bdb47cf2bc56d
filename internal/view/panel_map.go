package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
)

// PanelMap is what a panel has to show of its creature's map. All of it is ground that the creature's side knows.
type PanelMap struct {
	// Left is the feet that it may still move, and Reach the squares that those get it to.
	Left  int
	Reach []grid.Square
	// Path is the move that the page would make, from its first step, and Area what it would put down.
	// Either may be nil.
	Path []grid.Position
	Area *grid.Area
}

// Approach is what an attack or a use must begin with. With the zero value, it is near enough.
type Approach struct {
	// Way is the move, or for a group the first member's that has one.
	Way *combat.Way
	// TooFar says that no move would do, and Dash that the one which gets nearest is a Dash.
	TooFar, Dash bool
}

func (a Approach) label(deed string) string {
	switch {
	case a.Way != nil:
		return "Move + " + deed
	case a.TooFar:
		return deed + " (too far)"
	}
	return deed
}

// ChaseLabel names the button that gets as near to some targets as it can.
func ChaseLabel(dash bool, targets []*rules.Creature) string {
	towards := " towards " + names.Clip(few(creatureNames(targets), 2), 50)
	if dash {
		return "Dash" + towards
	}
	return "Move" + towards
}

// riskWords says what a way would cost beside its feet, or is empty.
func riskWords(way *combat.Way) string {
	var risks []string
	switch foes := way.Draws(); {
	case len(foes) == 1:
		risks = append(risks, "draws "+shortName(foes[0].Name, 24)+"'s attack")
	case len(foes) > 1:
		risks = append(risks, "draws "+count(len(foes), "attack"))
	}
	if way.Hazards > 0 {
		risks = append(risks, "crosses "+count(way.Hazards, "harmful square"))
	}
	return strings.Join(risks, ", ")
}

func firstMoveLine(who string, way *combat.Way) string {
	move := fmt.Sprintf("%s moves %d ft first, to %s", who, way.Feet, placeWords(way.To))
	return "🏃 " + esc(dotted(move, riskWords(way)))
}

// approachLine describes the move that the likeliest button would begin with.
func (f MainContent) approachLine(p *Panel) string {
	for _, offer := range f.Quick {
		switch way := offer.Approach.Way; {
		case way == nil || len(p.Waiting) > 1 || !offer.Lit:
		case offer.Option == nil:
			nearest := fmt.Sprintf("Out of reach: the nearest it gets is %s, %d ft on", placeWords(way.To), way.Feet)
			return "🏃 " + esc(dotted(nearest, riskWords(way)))
		default:
			return firstMoveLine("For "+offer.Option.Name()+", "+shortName(p.Who.Name, 30), way)
		}
	}
	return ""
}

// standingLine says where the panel's creature is, and what it has left to move.
func (v View) standingLine(p *Panel) string {
	var parts []string
	if len(p.Group) == 1 {
		parts = append(parts, placeWords(*p.Who.Seat.At))
	}
	if p.OutOfTurn || p.Fight.InLair {
		return ""
	}
	parts = append(parts, number(p.Map.Left)+" ft to move")
	if owed := combat.SquaresOwed(p.Who); owed > 0 && v.book.Uses(rules.Stagger) {
		parts = append(parts, "momentum calls for "+count(owed, "square"))
	}
	return "📍 " + dotted(parts...)
}

func (line TargetLine) whereWords() string {
	if line.Unseen {
		return dotted(distanceWords(line.Where.Distance), "out of sight")
	}
	return situationWords(line.Where)
}

// MoveKey changes with anything that would make a move do something else.
func MoveKey(m *tactics.Move) Key {
	return KeyOf(m.Purpose, combat.IDOf(m.Target), m.Dash, m.To, m.Risk())
}

// MapMoveContent asks what a move is for. Its arrows are for any other square.
type MapMoveContent struct {
	Intentions []*tactics.Move
	// Arrows says that there are any. Pointed is the move to where they have come, or nil if there is none.
	Arrows  bool
	Pointed *tactics.Move
}

func intentionLabel(m *tactics.Move) string {
	var name string
	if m.Target != nil {
		name = shortName(m.Target.Name, 30)
	}
	switch {
	case m.Purpose == tactics.Engage && m.Dash:
		return "Dash up to " + name
	case m.Purpose == tactics.Advance && m.Dash:
		return "Dash towards " + name
	case m.Purpose == tactics.OpenDoor && m.Door != nil:
		return "Open the door at " + m.Door.String()
	case m.Door != nil:
		return "Towards the door at " + m.Door.String()
	}
	return map[tactics.Purpose]string{
		tactics.Engage: "Next to ", tactics.Flank: "Flank ", tactics.Advance: "Towards ",
		tactics.TakeCover: "Take cover", tactics.BackAway: "Back away", tactics.FlyUp: "Fly up", tactics.Land: "Land",
		tactics.OpenDoor: "Open the nearest door", tactics.NearDoor: "Towards the nearest door",
		tactics.Explore: "Towards unexplored ground",
	}[m.Purpose] + name
}

// priceWords says what a move costs and gives: "20 ft, momentum 1, draws Orc's attack".
func priceWords(m *tactics.Move) string {
	parts := []string{number(m.Feet) + " ft"}
	if m.Momentum > 0 {
		parts = append(parts, "momentum "+number(m.Momentum))
	}
	return strings.Join(nonEmpty(append(parts, riskWords(m.Way))...), ", ")
}

var coverGained = map[grid.Cover]string{
	grid.HalfCover: "half cover", grid.ThreeQuartersCover: "three-quarters cover", grid.TotalCover: "out of sight",
}

func intentionPicker(p *Panel, intentions []*tactics.Move) picker {
	menu := picker{id: p.menuID(PickMove), placeholder: "Where to?"}
	for _, m := range intentions {
		detail := dotted("To "+placeWords(m.To), coverGained[m.Cover])
		if len(p.Group) > 1 {
			detail = "Each goes its own way. The price is " + shortName(m.Who.Name, 30) + "'s"
		}
		menu.add(dotted(intentionLabel(m), priceWords(m)), detail, fmt.Sprint(MoveKey(m)))
	}
	return menu
}

func (f MapMoveContent) draw(v View, p *Panel, c *card, r *Reply) {
	c.title = esc(groupName(p.Group)) + " · Move"
	c.add(v.standingLine(p))
	r.pick(intentionPicker(p, f.Intentions))
	if !f.Arrows {
		r.offer(p.back())
		return
	}
	c.add(f.pointedLine(p))
	f.drawArrows(p, r)
}

func (f MapMoveContent) pointedLine(p *Panel) string {
	switch m := f.Pointed; {
	case p.East == 0 && p.South == 0:
		return "For any other square, point with the arrows and press Go."
	case m == nil:
		return "🚫 No way to end there this turn. Point further on, or elsewhere."
	case m.Dash:
		return "👉 " + dotted(bold(m.To.Square.String()), "a Dash", esc(priceWords(m)))
	default:
		return "👉 " + dotted(bold(m.To.Square.String()), esc(priceWords(m)))
	}
}

// drawArrows lays them out as a compass, with Go in its middle.
func (f MapMoveContent) drawArrows(p *Panel, r *Reply) {
	for y, arrows := range [][]string{{"↖", "↑", "↗"}, {"←", "Go", "→"}, {"↙", "↓", "↘"}} {
		var row buttons
		for x, label := range arrows {
			d, style := p.Doing(Show), discordgo.SecondaryButton
			d.East, d.South, d.Choice = d.East+int8(x-1), d.South+int8(y-1), 0
			if label == "Go" {
				d.Input = Go
			}
			if label == "Go" && f.Pointed != nil {
				d.Choice, style = MoveKey(f.Pointed), discordgo.PrimaryButton
			}
			row = append(row, p.button(label, style, d))
		}
		r.offer(row...)
	}
	r.offer(p.back())
}

// OwedContent asks, as a turn ends, about the squares that momentum still calls for. Legs would run them out.
type OwedContent struct{ Legs []*tactics.Move }

func (f OwedContent) draw(_ View, p *Panel, c *card, r *Reply) {
	const mostLines = 8
	c.title = esc(groupName(p.Group)) + " · momentum"
	for i, leg := range f.Legs {
		own := slices.DeleteFunc(slices.Clone(f.Legs), func(other *tactics.Move) bool { return other.Who != leg.Who })
		if own[0] != f.Legs[i] || len(c.lines) >= mostLines {
			continue
		}
		risks := distinct(names.Of(own, func(m *tactics.Move) string { return riskWords(m.Way) }))
		c.add(fmt.Sprintf("🏃 %s still owes %s. Running them out ends at %s%s.", esc(shortName(leg.Who.Name, 40)),
			count(combat.SquaresOwed(leg.Who), "square"), placeWords(own[len(own)-1].To), esc(bracket(risks...))))
	}
	c.add("The GM decides what stopping short costs.")
	r.offer(p.button("Run them out", discordgo.SuccessButton, p.Doing(RunOut)),
		p.button("End turn anyway", discordgo.SecondaryButton, p.Doing(PassTurn)), p.back())
}

// AreaOption is where an area could go. Way is the move that it must begin with, or nil.
type AreaOption struct {
	combat.Placement
	Way *combat.Way
}

// NoPlace is the draft's Place when the targets are to be named outright. With 0, none has been chosen yet.
const NoPlace = 1

// Key changes with whom the place catches, and with where it is.
func (p AreaOption) Key() uint16 {
	return max(NoPlace+1, uint16(KeyOf(p.Area, combat.IDs(p.Foes...), combat.IDs(p.Friends...))))
}

// caughtWords counts those whom a place catches: "3 goblins, no friends".
func (p AreaOption) caughtWords() string {
	beside := slices.Concat(p.Foes, p.Friends)
	if p.Arrival && len(beside) > 0 {
		return "Next to " + shortName(beside[0].Name, 30)
	}
	if p.Arrival {
		return "Away from foes"
	}
	foes, friends := "no foes", "no friends"
	if len(p.Foes) > 0 {
		foes = headcount(p.Foes, "foe")
	}
	if len(p.Friends) > 0 {
		friends = headcount(p.Friends, "friend")
	}
	if len(p.Foes) > 0 && len(p.Friends) > 0 {
		return foes + ", and " + friends + " too"
	}
	return foes + ", " + friends
}

// headcount names one creature, and counts several: by their kind, if they have one that takes an s.
func headcount(all []*rules.Creature, noun string) string {
	if len(all) == 1 {
		return shortName(all[0].Name, 30)
	}
	kind, _ := names.Group(all[0].Name)
	alike := !slices.ContainsFunc(all, func(c *rules.Creature) bool {
		other, _ := names.Group(c.Name)
		return other != kind
	})
	switch last := kind[len(kind)-1:]; {
	case !alike:
		return count(len(all), noun)
	case strings.ContainsAny(last, "fhsxyz") || strings.HasSuffix(kind, "man") || strings.HasSuffix(kind, "folk"):
		return groupName(all)
	}
	return count(len(all), strings.ToLower(names.Clip(kind, 30)))
}

func (p AreaOption) whereWords() string {
	where := "At " + placeWords(p.Area.At)
	switch {
	case p.Area.Shape == grid.Curtain:
		where = "From " + p.Area.At.Square.String() + " towards " + p.Area.End.String()
	case p.AllRound:
		where = "All round"
	case p.Area.Source.Size > 0 && p.Area.Shape != grid.Aura:
		where = "Towards " + placeWords(p.Area.At)
	}
	return where + ": " + few(creatureNames(slices.Concat(p.Foes, p.Friends)), 8)
}

func (f UseContent) placePicker(p *Panel) picker {
	menu := picker{id: p.menuID(PickPlace), placeholder: "Where?", picked: []string{fmt.Sprint(p.Place)}}
	for _, place := range f.Places {
		label := capital(place.caughtWords())
		if place.Way != nil {
			label = dotted(label, "move "+number(place.Way.Feet)+" ft")
		}
		menu.add(label, place.whereWords(), fmt.Sprint(place.Key()))
	}
	if len(f.Places) > 0 && len(f.Targets.Lines) == 0 {
		menu.add("Name the targets…", "Whatever the map says", fmt.Sprint(NoPlace))
		return menu
	}
	return picker{}
}

func (f UseContent) placeLines(p *Panel) (lines []string) {
	for _, place := range f.Places {
		if place.Key() == p.Place {
			lines = append(lines, "🎯 "+bold(esc(capital(place.caughtWords()))), esc(place.whereWords()))
		}
	}
	if f.Approach.Way != nil {
		lines = append(lines, firstMoveLine(shortName(p.Who.Name, 30), f.Approach.Way))
	}
	return lines
}
