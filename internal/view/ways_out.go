package view

import (
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// withWayOut adds to the cause of a refusal what can be done about it. A way out that opens with a comma goes on
// with the cause's sentence.
func withWayOut(cause string, code refusal.Code) string {
	way := waysOut[code]
	if strings.HasPrefix(way, ",") {
		return strings.TrimSuffix(cause, ".") + way
	}
	return cause + " " + way
}

var waysOut = map[refusal.Code]string{
	refusal.Spent:          "Take a `/rest`, or add `free:true` to use it anyway.",
	refusal.SlotSpent:      "Choose another `level`, or add `free:true` to use it anyway.",
	refusal.NotRecharged:   "Wait for the start of a turn, or add `free:true` to use it anyway.",
	refusal.SpentThisRound: "Wait for its next turn, or add `free:true` to use it anyway.",
	refusal.CannotCast:     "End that with `/condition remove`, or add `free:true` to use it anyway.",

	refusal.NoAttacks:       "Save one with `/weapon add`, like `/weapon add name:longsword`.",
	refusal.UnknownAttack:   "`/weapon add` saves another.",
	refusal.TooManyAttacks:  "Use `/weapon remove` first.",
	refusal.NoWeapon:        "Save one with `/weapon add`.",
	refusal.NeedsSave:       "Use `/save`, and name it in `with`.",
	refusal.NeedsAttackRoll: "Use `/attack`, and name it in `with`.",
	refusal.UnknownFeature:  "Add it with `/feature add`, or use it once with `free:true`.",
	refusal.NoItem:          "`/item add` hands one out. To use one anyway, add `free:true`.",
	refusal.Unreadable:      "Hand it to another, or add `free:true` to cast the spell anyway.",
	refusal.Passive:         "`/feature list` shows what it does.",
	refusal.NeedsRoll:       "Make the attack or the save, then name it in `/amend with:`.",

	refusal.Dead:    "To bring them back, use `/hp`.",
	refusal.AllDead: "The dead come back only with `/hp`.",
	refusal.AtZero:  ", and wakes only with `/heal`.",
	refusal.OverMaximum: "Raise that with `/character edit hp:` or `/monster edit hp:`, " +
		"or use `/heal temporary:true`.",
	refusal.TooManyConditions: "Use `/condition remove` first.",
	refusal.NotHeld:           "To end something else, use `/condition remove`.",
	refusal.UnknownHolder:     "Use `/check` with `against`, and then `/condition remove`.",

	refusal.NoStagger: "A GM can switch to " + names.Or(names.Strings(rules.Stagger.Users())) +
		" with `/rules set`; to stand up, use `/condition remove name:prone`.",
	refusal.Unconscious: "Use `/heal`, or `/condition remove name:unconscious`.",
	refusal.KeptProne:   "End that first, with `/condition remove`.",
	refusal.NoSpeed:     "End what holds it first, with `/condition remove`.",
	refusal.Staggered:   "Use `/stagger recover` first, or wait for the round's recovery.",
	refusal.Prone:       "Use `/stagger stand` first.",

	refusal.NoEncounter:      "A GM opens one with `/encounter start`.",
	refusal.InOtherEncounter: "Take it out with `/encounter leave` first.",
	refusal.NotInEncounter:   "Bring it in with `/encounter join`.",
	refusal.EncounterFull:    "Take some out with `/encounter leave`.",
	refusal.AlreadyJoined:    "To change a place in the order, give `/encounter join` one name and an `initiative`.",
	refusal.NobodyJoined:     "Press Join or Add monsters, or use `/encounter join`.",
	refusal.NoMap:            "A GM lays one with `/map use`.",
	refusal.NoDoor:           "Add one with `/map paint`.",
	refusal.NeedsDash:        "Choose somewhere nearer, or add `dash:true`.",
	refusal.NobodyAble:       "Finish with `/encounter end`.",

	refusal.TooManyAmendments: "`/undo` an amendment first.",
	refusal.NotDue:            "For another, use `/save` with `ability:con`.",
	refusal.TargetCameLater:   "`/undo` the attack, and make it again.",
	refusal.SeveralTargets:    "`/undo` it, and do it again.",
	refusal.AlreadyHalved:     "To take more off, use `/heal`.",
	refusal.NobodyHasIt:       "Name its user in `who`, give it with `/feature add`, or add `free:true`.",
	refusal.TooMuchSince:      "Put things right with `/damage` or `/heal`.",
	refusal.Voided:            "`/log show` has more.",

	refusal.MaterialInUse: "Give it another `material` with `/armour define`, or forget it first.",
	refusal.NotTunable:    "`/rules explain topic:tuning` lists what can.",
}
