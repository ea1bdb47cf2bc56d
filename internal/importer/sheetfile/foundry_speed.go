package sheetfile

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

func (m foundryMovement) walk() field { return cmp.Or(m.Speeds.Walk, m.Walk) }

// feetIn gives the feet in each unit of speed, as the game counts them: 1.5 m is 5 ft.
var feetIn = map[field]float64{"": 1, "ft": 1, "m": 5 / 1.5}

func (f *foundry) readSpeed() {
	own := f.system.Attributes.Movement
	var race foundryMovement
	if races := f.itemsOf("race"); len(races) > 0 {
		race = races[0].Movement
	}
	oldest, _, _ := strings.Cut(strings.TrimSuffix(string(f.system.Attributes.Speed.Value), "ft"), " ")
	walk, units := cmp.Or(own.walk(), race.walk(), field(oldest)), cmp.Or(own.Units, race.Units)
	if own.walk() == "" || own.walk() == "0" && race.walk() != "" {
		walk, units = cmp.Or(race.walk(), walk), cmp.Or(race.Units, own.Units)
	}
	scale, known := feetIn[units]
	if !known || walk == "" {
		walk, scale = "30", 1
		f.notef(Guessed, "No walking speed is given in feet or metres, so it starts from 30 ft.")
	}
	feet := func(n float64) int { return int(math.Round(n * scale)) }
	base := walk.float()
	if !walk.isNumber() {
		base = float64(f.flat(walk, "Speed"))
	}
	list := f.changes.take("attributes.movement.walk", "attributes.movement.bonus", "attributes.movement.all")
	list = f.inFeet(list, scale)
	total := feet(base) + feet(float64(f.flat(own.Bonus, "Speed")))
	others := slices.DeleteFunc(slices.Clone(list), func(c *change) bool { return slices.Contains(movementFeatures, c.feature) })
	const slowestRace = 25
	speed := f.changed(total, list)
	f.setSpeed(speed, speed-f.changed(total, others), cmp.Or(feet(race.walk().float()), slowestRace))
}

// inFeet converts the changes to a speed that is in metres. It also reads the "*2" that a module lets a custom change be.
func (f *foundry) inFeet(list changes, scale float64) changes {
	for _, c := range list {
		if factor, times := strings.CutPrefix(string(c.value), "*"); times && c.mode == custom {
			c.mode, c.value = multiply, field(factor)
		}
		if scale == 1 || c.mode == multiply {
			continue
		}
		if c.value.isNumber() {
			c.value = idOf(int(math.Round(c.value.float() * scale)))
		}
		f.notef(Guessed, "The sheet's speed is in metres, and %s changes it. Check the speed.", c.from)
	}
	return list
}
