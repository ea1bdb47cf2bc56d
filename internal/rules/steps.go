package rules

import "slices"

// This file has the questions that are asked of a list of steps.

// AnyOf reports whether any of the steps passes a test. It does not look into their branches.
func AnyOf(steps []Step, test func(*Step) bool) bool {
	for i := range steps {
		if test(&steps[i]) {
			return true
		}
	}
	return false
}

// anyStep is AnyOf however deep. The steps are visited in one fixed order.
func anyStep(steps []Step, test func(*Step) bool) bool {
	for i := range steps {
		if test(&steps[i]) {
			return true
		}
		b := steps[i].Branches()
		if anyStep(b.Hit, test) || anyStep(b.Miss, test) || anyStep(b.Fail, test) || anyStep(b.Pass, test) ||
			anyTriggered(b.Triggers, test) {
			return true
		}
		for _, row := range b.Rows {
			if anyStep(row, test) {
				return true
			}
		}
	}
	return false
}

func anyTriggered(triggers []Trigger, test func(*Step) bool) bool {
	for i := range triggers {
		if anyStep(triggers[i].Do, test) {
			return true
		}
	}
	return false
}

// Harms reports whether any of the steps is done against its targets.
func Harms(steps []Step) bool { return AnyOf(steps, (*Step).harms) }

// HarmsWith is Harms for the steps that a choice lets in.
func HarmsWith(steps []Step, choice string) bool {
	return AnyOf(steps, func(s *Step) bool { return s.harms() && s.IsFor(choice) })
}

// Alters reports whether any of the steps changes the roll or the damage that it answers.
func Alters(steps []Step) bool { return AnyOf(steps, (*Step).Alters) }

// Aims reports whether any of the steps makes an attack roll.
func Aims(steps []Step) bool { return AnyOf(steps, func(s *Step) bool { return s.Blows() != nil }) }

// Willing reports whether the user's own side may take the steps without a save.
func Willing(steps []Step) bool {
	return AnyOf(steps, func(s *Step) bool {
		save, ok := s.Verb.(*SaveVerb)
		return ok && save.Willing
	})
}

// MostBlows returns the most beams, darts or blows that any of the steps shares out.
func MostBlows(steps []Step, v *Values) int {
	most := 1
	for i := range steps {
		most = max(most, steps[i].Times().Number(v))
	}
	return most
}

// Shift returns the most that steps could move a d20's total against its mark: up for what they add, and down for
// what they guard.
func Shift(steps []Step, v *Values) (shift int) {
	for i := range steps {
		if change, ok := steps[i].Verb.(*ChangeVerb); ok && change.Reroll == "" { // a new die could be anything
			shift += furthest(change.Add, v) - furthest(change.Guard, v)
			if change.Cover {
				shift -= HalfCover
			}
		}
		if effect := steps[i].Effect(); effect != nil {
			for _, m := range effect.Modifiers {
				if m.To&ToAC != 0 {
					shift -= furthest(m.Add, v)
				}
			}
		}
	}
	return shift
}

// furthest returns what an amount comes to when its dice fall furthest from 0.
func furthest(a Amount, v *Values) (n int) {
	var room [2]DicePart
	for _, part := range a.Append(room[:0], "", v) {
		if part.Dice.Mean() < 0 {
			n += part.Flat - part.Dice.Negated().Highest()
		} else {
			n += part.Flat + part.Dice.Highest()
		}
	}
	return n
}

// WouldBlock reports whether steps could do anything about being the target of a spell.
// Those that make an effect must block it by name.
func WouldBlock(steps []Step, spell string) bool {
	blocks := func(m Modifier) bool { return slices.Contains(m.Blocks, spell) }
	return AnyOf(steps, func(s *Step) bool {
		return s.Effect() == nil ||
			slices.ContainsFunc(s.Effect().Modifiers, blocks)
	})
}

// Barred returns why none of the steps for a choice can work on a creature, or "" if one may.
func Barred(steps []Step, c *Creature, choice string) (why string) {
	for i := range steps {
		s := &steps[i]
		if !s.IsFor(choice) || s.Verb == nil {
			continue
		}
		why = s.bar(c)
		if why == "" {
			break
		}
	}
	return why
}

// Softens reports whether any of the steps lessens the damage that it answers.
func Softens(steps []Step) bool {
	return AnyOf(steps, func(s *Step) bool {
		if change, ok := s.Verb.(*ChangeVerb); ok {
			return change.Halve || !change.Reduce.IsZero()
		}
		return s.Effect() != nil && s.Effect().scope().rolls&toResponse != 0
	})
}

// SneakPrice returns how many sneak attack dice the steps give up.
func SneakPrice(steps []Step) (count int) {
	for i := range steps {
		if change, ok := steps[i].Verb.(*ChangeVerb); ok {
			count += change.Forgo
		}
	}
	return count
}

// Shelters reports whether any of the steps gives cover.
func Shelters(steps []Step) bool {
	return AnyOf(steps, func(s *Step) bool {
		change, ok := s.Verb.(*ChangeVerb)
		return ok && change.Cover
	})
}
