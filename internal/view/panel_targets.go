package view

import (
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// TargetMenu offers so many targets at most. One with no lines is not drawn.
type TargetMenu struct {
	Lines []TargetLine
	Most  int
}

// TargetLine is a creature, whose value is its id, or a whole side.
type TargetLine struct {
	Value    string
	Members  []*rules.Creature
	Switches combat.Switches
	// Where is what a map knows of an attack on it. Unseen says that it is out of sight.
	Where  rules.Situation
	Unseen bool
}

// The values of the lines that are sides.
const (
	MonstersValue = "monsters"
	PartyValue    = "party"
)

// On returns the lines that one page of the menu shows.
func (m TargetMenu) On(page uint8) []TargetLine {
	shown, _ := pageOf(m.Lines, page)
	return shown
}

func (v View) targetPicker(p *Panel, targets TargetMenu) picker {
	menu := picker{
		id: p.menuID(PickTargets), placeholder: "Target", noun: "targets", page: p.TargetsPage,
		picked: names.Of(p.Targets, func(id rules.ID) string { return fmt.Sprint(id) }),
	}
	for _, line := range targets.Lines {
		switch c := line.Members[0]; line.Value {
		case MonstersValue:
			menu.add("All monsters", count(len(line.Members), "creature"), line.Value)
		case PartyValue:
			menu.add("The whole party", count(len(line.Members), "creature"), line.Value)
		default:
			detail := dotted(line.whereWords(), v.health(c), and(switchNames(line.Switches)), v.marks(c))
			menu.add(c.Name, detail, line.Value)
		}
	}
	if most := max(targets.Most, len(p.Targets)); most > 1 { // a lower slot may have left too many chosen
		menu.most, menu.placeholder = most, "Targets"
		if targets.Most < rules.MaxTargets {
			menu.placeholder += ", up to " + number(targets.Most)
		}
	}
	return menu
}

// Aim is whom an action would go for, and how. It has an item for each attacker of a group, or for each target of
// a spell. A target that is yet to be chosen is 0.
type Aim []combat.Against

// Shared returns the switches that are on throughout.
func (aim Aim) Shared() combat.Switches {
	if len(aim) == 0 {
		return 0
	}
	shared := aim[0].Switches
	for _, against := range aim {
		shared &= against.Switches
	}
	return shared
}

// Targets lists each once.
func (aim Aim) Targets() (targets []rules.ID) {
	for _, against := range aim {
		if against.Target != 0 && !slices.Contains(targets, against.Target) {
			targets = append(targets, against.Target)
		}
	}
	return targets
}

// switchesBeyond names the switches that are on, other than those which are said elsewhere.
func (aim Aim) switchesBeyond(said combat.Switches) []string {
	var some combat.Switches
	for _, against := range aim {
		some |= against.Switches
	}
	all := switchNames(aim.Shared() &^ said)
	for _, name := range switchNames(some &^ aim.Shared()) {
		all = append(all, name+" for some")
	}
	return all
}

// aimWords names an aim's targets, each with the switches that only it has, and then the switches that are left.
func (v View) aimWords(f combat.Fight, aim Aim) (targets, switches []string) {
	if len(aim.Targets()) <= 1 {
		return v.targetNames(f, aim.Targets()), aim.switchesBeyond(0)
	}
	for _, id := range aim.Targets() {
		its := slices.DeleteFunc(slices.Clone(aim), func(against combat.Against) bool { return against.Target != id })
		for _, name := range v.targetNames(f, []rules.ID{id}) {
			targets = append(targets, name+bracket(its.switchesBeyond(aim.Shared())...))
		}
	}
	return targets, switchNames(aim.Shared())
}

// targetNames names the targets of a fight that the audience may know of.
func (v View) targetNames(f combat.Fight, ids []rules.ID) (all []string) {
	for _, id := range ids {
		if c := f.Creatures[id]; c != nil && v.knowsOf(c) {
			all = append(all, shortName(c.Name, 30))
		}
	}
	return all
}

var switchWords = []struct {
	which combat.Switches
	words string
}{
	{combat.WithAdvantage, "advantage"}, {combat.WithDisadvantage, "disadvantage"}, {combat.Flanked, "flanked"},
	{combat.HalfCover, "half cover"}, {combat.ThreeQuartersCover, "three-quarters cover"},
	{combat.AllyBeside, "ally beside"}, {combat.NoAlly, "no ally beside"}, {combat.NoMastery, "no mastery"},
}

func switchNames(on combat.Switches) (all []string) {
	for _, s := range switchWords {
		if on&s.which != 0 {
			all = append(all, s.words)
		}
	}
	return all
}

// aimLine says whom the panel is set on, and how.
func (v View) aimLine(f combat.Fight, aim Aim) string { return targetLine(v.aimWords(f, aim)) }

func targetLine(targets, switches []string) string {
	switch {
	case len(targets) > 0:
		return "🎯 " + dotted(bold(esc(few(targets, 6))), and(switches))
	case len(switches) > 0:
		return "🎯 " + and(switches)
	}
	return ""
}
