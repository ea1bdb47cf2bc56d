package campaign

import (
	"slices"
	"strconv"
)

// upgradePlay turns an attack of format 1, which format 2 kept as it was or with fields of its own, into a plain play.
func upgradePlay(entry object) {
	entry.edit("volley", func(play object) {
		if play["swings"] != nil {
			playFromSwings(play)
		}
		if play["before"] != nil {
			delete(play, "before")
			moveBonusesToHit(play)
		}
	})
}

// playFromSwings reads an attack whose dice lay with its swings, and whose amendments were worked into their strikes.
func playFromSwings(play object) {
	attack, swings := member[object](play, "order"), member[[]object](play, "swings")
	if len(swings) == 0 {
		return
	}
	if attack == nil {
		attack = object{}
	}
	attack.take("attacker", member[object](play, "attacker"), "id")
	attack.take("target", member[object](play, "target"), "id")
	attack.take("roll", swings[0], "typed")

	dice, amendments, raised := object{}, []object{}, 0
	for i, swing := range swings {
		dice.take("hit"+strconv.Itoa(i+1), swing, "hit_dice")
		dice.take("damage"+strconv.Itoa(i+1), swing, "damage_dice")
		strike, amendment := member[object](swing, "strike"), object{}
		amendment.set("swing", i+1)
		amendment.take("to_hit", strike, "to_hit")
		amendment.take("sneak", strike, "sneak")
		amendment.take("extra_damage", strike, "late")
		amendment.take("halve", strike, "halve")
		reaction := member[int](strike, "reaction")
		amendment.set("defence", reaction-raised)
		amendments, raised = append(amendments, amendment), reaction
	}
	wasAmended := member[int](play, "amendments") > 0
	clear(play)
	play.set("attack", attack)
	play.set("dice", dice)
	play.set("aimed", true)
	if wasAmended {
		play.set("amendments", amendments)
		moveBonusesToHit(play)
	}
}

// moveBonusesToHit takes each swing's whole bonus to hit out of its amendment. If they agree, that is the
// attack's bonus. If not, the attack has none, and each swing gains its own.
func moveBonusesToHit(play object) {
	var bonuses []string
	for _, amendment := range member[[]object](play, "amendments") {
		if amendment["to_hit"] != nil {
			bonuses = append(bonuses, member[string](amendment, "to_hit"))
		}
	}
	if bonuses == nil {
		return
	}
	agree := len(slices.Compact(bonuses)) == 1
	play.editEach("amendments", func(amendment object) {
		if !agree {
			amendment.take("extra_hit", amendment, "to_hit")
		}
		delete(amendment, "to_hit")
	})
	play.edit("attack", func(attack object) {
		delete(attack, "extra_hit")
		attack.set("to_hit", "0")
		if agree {
			attack.set("to_hit", bonuses[0])
		}
	})
}

// markWhoHasActed marks the places up to the one whose turn it is. Format 1 went by position alone.
func markWhoHasActed(encounter object) {
	type place struct {
		ID    int64
		Lair  bool
		Acted int
	}
	order, round := member[[]place](encounter, "order"), member[int](encounter, "round")
	turn, inLair := member[int64](encounter, "turn"), member[bool](encounter, "in_lair")
	now := slices.IndexFunc(order, func(p place) bool { return p.ID == turn && p.Lair == inLair })
	if now < 0 || order[now].Acted == round {
		return
	}
	marked := 0
	encounter.editEach("order", func(p object) {
		if marked <= now {
			p.set("acted", round)
			marked++
		}
	})
}

// tieSwitchesToTarget gives the switches that format 2 kept for every target to the one that was set. Advantage and
// disadvantage, its two lowest bits, last a turn and so are not carried over.
func tieSwitchesToTarget(recent object) {
	on, target := member[uint8](recent, "switches")&^3, member[int64](recent, "target")
	delete(recent, "switches")
	if on != 0 && target != 0 {
		recent.set("target_switches", []map[string]int64{{"target": target, "on": int64(on)}})
	}
}
