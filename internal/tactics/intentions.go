package tactics

import (
	"cmp"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has the best way for each purpose. Each is nil if no way would do better than staying put.

// reaches reports whether a target would be within the creature's reach from a box. A friend must be next to it.
func (p *Planner) reaches(target *rules.Creature) func(grid.Box) bool {
	box, feet := p.board.Box(target), grid.Feet
	if !combat.Allied(p.who, target) {
		feet = p.game.Reach(p.who)
	}
	return func(from grid.Box) bool { return p.board.Distance(from, box) <= feet && p.board.InSight(from, box) }
}

func (p *Planner) engaged(target *rules.Creature) bool {
	return p.game.BoardOf(target) != nil && p.reaches(target)(p.board.Box(p.who))
}

func (p *Planner) engage(goal Goal) *combat.Way {
	wanted := p.reaches(goal.Target)
	if goal.Purpose == Flank {
		if !p.game.Book.RewardsFlanking() {
			return nil
		}
		reaches := wanted
		wanted = func(from grid.Box) bool {
			return reaches(from) && p.board.SituationFrom(from, rules.Situation{}, p.who, goal.Target).Flanked
		}
	}
	here := p.board.Box(p.who)
	tooFar := p.board.Feet(p.who, goal.Target) > p.game.MovementLeft(p.who, goal.Dash)+p.game.Reach(p.who)
	if tooFar || wanted(here) {
		return nil
	}
	return p.firstWay(goal.Dash, goal.Target.Seat.At.Level, wanted)
}

func (p *Planner) advance(goal Goal) *combat.Way {
	if p.engaged(goal.Target) {
		return nil
	}
	box := p.board.Box(goal.Target)
	steps := p.stepsTo(slices.Collect(box.Squares()))
	return p.lowest(p.all(goal.Dash, box.Level), func(from grid.Box) int {
		straight := p.board.Distance(from, box) / grid.Feet
		return max(steps.From(from), straight)*grid.MaxSide + straight // with no way round, it goes as near as it can
	})
}

func (p *Planner) stepsTo(goals []grid.Square) grid.Steps {
	flies := p.game.Book.FlySpeed(p.who).Total > 0
	return p.board.StepsTo(goals,
		func(s grid.Square) bool { return p.knows(s) && (flies || p.board.At(s) != grid.Pit) })
}

// lowest returns the first of the ways over known ground whose end has the lowest cost, if that is below the present.
func (p *Planner) lowest(ways []*combat.Way, cost func(grid.Box) int) (best *combat.Way) {
	least := cost(p.board.Box(p.who))
	for _, way := range ways {
		if !p.knows(way.To.Square) {
			continue
		}
		if c := cost(p.end(way)); c < least {
			best, least = way, c
		}
	}
	return best
}

// level lists the ways that keep the creature's height.
func (p *Planner) level() []*combat.Way {
	changes := func(way *combat.Way) bool { return way.To.Level != p.who.Seat.At.Level }
	return slices.DeleteFunc(slices.Clone(p.all(false, 0)), changes)
}

// room returns the feet from a box to the nearest foe, of which there must be one.
func (p *Planner) room(from grid.Box) int {
	feet := grid.Unreachable
	for _, foe := range p.foes {
		feet = min(feet, p.board.Distance(from, p.board.Box(foe)))
	}
	return feet
}

// cover returns the least that the ground gives a box from the nearest few foes. It stops asking once that is no more
// than floor.
func (p *Planner) cover(at grid.Box, floor grid.Cover) grid.Cover {
	const mostFoes = 3
	least := grid.TotalCover
	for _, foe := range p.foes[:min(len(p.foes), mostFoes)] {
		least = min(least, p.board.Cover(p.board.Box(foe), at, nil))
		if least <= floor {
			break
		}
	}
	return least
}

func (p *Planner) takeCover() (best *combat.Way) {
	const mostWays = 170 // all that a speed of 30 ft has
	most, ways := p.cover(p.board.Box(p.who), grid.NoCover), p.level()
	for _, way := range ways[:min(len(ways), mostWays)] {
		if most == grid.TotalCover || best != nil && way.Risk() > best.Risk() {
			break
		}
		if !p.knows(way.To.Square) || p.room(p.end(way)) <= grid.Feet {
			continue
		}
		if cover := p.cover(p.end(way), most); cover > most {
			best, most = way, cover
		}
	}
	return best
}

// backAway goes as far from the nearest foe as it can, at no more risk than getting further at all has.
func (p *Planner) backAway() *combat.Way {
	if len(p.foes) == 0 {
		return nil
	}
	ways, now := p.level(), p.room(p.board.Box(p.who))
	first := slices.IndexFunc(ways,
		func(way *combat.Way) bool { return p.knows(way.To.Square) && p.room(p.end(way)) > now })
	if first < 0 {
		return nil
	}
	risk := ways[first].Risk()
	ways = slices.DeleteFunc(ways, func(way *combat.Way) bool { return way.Risk() > risk })
	return p.lowest(ways, func(at grid.Box) int { return -p.room(at) })
}

// flyUp climbs straight up, out of any ordinary reach.
func (p *Planner) flyUp() *combat.Way {
	const climb = 20 / grid.Feet
	at := *p.who.Seat.At
	at.Level = min(at.Level+min(climb, p.game.MovementLeft(p.who, false)/grid.Feet), rules.MaxHeight/grid.Feet)
	if p.game.Book.FlySpeed(p.who).Total == 0 || at == *p.who.Seat.At {
		return nil
	}
	return p.board.WayTo(p.who, at, false)
}

func (p *Planner) land() *combat.Way {
	if p.who.Seat.At.Level == 0 {
		return nil
	}
	return p.firstWay(false, 0, func(at grid.Box) bool { return at.Level == 0 && p.board.At(at.Square) != grid.Pit })
}

// doorMoves has one for the nearest closed door and, while no foe is known, for the next few.
func (p *Planner) doorMoves() []*Move {
	const mostDoors = 3
	toDoor := func(door *grid.Square) *Move {
		return cmp.Or(p.Move(Goal{Purpose: OpenDoor, Door: door}), p.Move(Goal{Purpose: NearDoor, Door: door}))
	}
	nearest := toDoor(nil)
	if nearest == nil || len(p.foes) > 0 {
		return []*Move{nearest}
	}
	moves, doors := []*Move{nearest}, p.thresholds(Goal{Purpose: OpenDoor})
	own := p.board.Box(p.who)
	slices.SortStableFunc(doors, func(one, other grid.Square) int {
		return p.board.Distance(own, grid.BoxAt(one)) - p.board.Distance(own, grid.BoxAt(other))
	})
	var tried []int
	for _, s := range doors {
		door := p.board.NearestDoor(s)
		if len(moves) == mostDoors || len(tried) == 2*mostDoors {
			break
		}
		if slices.Contains(tried, door) {
			continue
		}
		tried = append(tried, door)
		middle := p.board.Doors[door].Middle()
		m := toDoor(&grid.Square{X: middle.X / grid.Unit, Y: middle.Y / grid.Unit})
		if m != nil && !slices.ContainsFunc(moves, func(other *Move) bool { return other.To == m.To }) {
			moves = append(moves, m)
		}
	}
	return moves
}

// thresholds returns the squares one step into the unknown, for Explore; and else one step through the goal's doors.
func (p *Planner) thresholds(goal Goal) []grid.Square {
	if goal.Purpose != Explore && len(p.board.Doors) == 0 {
		return nil
	}
	if !p.surveyed {
		p.doors, p.unknown = p.board.Thresholds(p.knows)
		p.surveyed = true
	}
	if goal.Purpose == Explore {
		return p.unknown
	}
	return slices.DeleteFunc(slices.Clone(p.doors), func(s grid.Square) bool {
		return goal.Door != nil && (!grid.BoxAt(s).Within(grid.BoxAt(*goal.Door), 2*grid.Feet) ||
			p.board.NearestDoor(s) != p.board.NearestDoor(*goal.Door))
	})
}

func (p *Planner) openDoor(goal Goal) *combat.Way {
	doors := p.thresholds(goal)
	if len(doors) == 0 {
		return nil
	}
	for _, way := range p.all(false, 0) {
		if way.OpensDoor() && slices.Contains(doors, way.To.Square) {
			return way
		}
	}
	return nil
}

// explore goes towards a closed door, or the nearest ground that has not been seen.
func (p *Planner) explore(goal Goal) *combat.Way {
	goals := p.thresholds(goal)
	if len(goals) == 0 {
		return nil
	}
	return p.lowest(p.level(), p.stepsTo(goals).From)
}

// runOut returns one leg: the safest, then one that stays next to a foe if the creature is now, and then the one that
// comes nearest to the squares that are owed.
func (p *Planner) runOut() *combat.Way {
	owed := combat.SquaresOwed(p.who)
	if owed == 0 || !p.game.Book.Uses(rules.Stagger) {
		return nil
	}
	inMelee := len(p.foes) > 0 && p.engaged(p.foes[0])
	var best *combat.Way
	least := 0
	for _, way := range p.level() {
		if best != nil && way.Risk() > best.Risk() {
			break
		}
		if way.Squares > owed || way.OpensDoor() || !p.knows(way.To.Square) {
			continue
		}
		cost := owed - way.Squares
		if len(p.foes) > 0 && inMelee != (p.room(p.end(way)) <= p.game.Reach(p.who)) {
			cost += rules.MaxSpeed
		}
		if best == nil || cost < least {
			best, least = way, cost
		}
	}
	return best
}
