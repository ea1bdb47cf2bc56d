package book_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/console"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
	"gambeson/internal/testkit/tabletest"
)

// rolls are what every feature is put through. Among them is one that each reaction can answer.
var rolls = []string{
	"/attack attacker:Hero target:Foe with:Longsword roll:15",
	"/attack attacker:Hero target:Foe with:Longbow roll:2",
	"/attack attacker:Foe target:Hero to-hit:30 damage:2d6+20 slashing",
	"/save targets:Hero, Ally ability:dex dc:40 damage:4d6 fire half:true condition:frightened",
	"/check what:athletics who:Hero dc:40",
	"/encounter next",
}

// rarerRolls are for the reactions that none of the others will do for.
var rarerRolls = []string{
	"/attack attacker:Foe target:Ally to-hit:30 damage:5 slashing",
	"/attack attacker:Foe target:Hero to-hit:30 damage:20 piercing ranged:true",
	"/attack attacker:Foe target:Hero to-hit:0 damage:1 roll:1",
	"/attack attacker:Hero target:Foe with:Unarmed Strike roll:20",
	"/use ability:Flurry of Blows who:Hero targets:Foe roll:20 free:true",
	"/save targets:Ally ability:wis dc:40 condition:charmed",
	"/save targets:Hero ability:dex dc:1 damage:4d6 fire half:true",
	"/attack attacker:Hero target:Foe with:Longbow roll:19 mode:advantage",
	"/attack attacker:Foe target:Hero to-hit:30 damage:20 fire",
	"/cast who:Hero spell:Fire Bolt targets:Foe roll:1",
	"/cast who:Hero spell:Fire Bolt targets:Foe roll:19",
}

// TestEveryFeatureWorksUnderEveryRuleset gives each feature to a character in a fight, uses it in each of its ways, and
// rolls around it. Nothing may be refused, and undoing it all must leave the table as it was.
func TestEveryFeatureWorksUnderEveryRuleset(t *testing.T) {
	for _, edition := range rules.Editions {
		t.Run(edition.String(), func(t *testing.T) {
			t.Parallel()
			forEachRuleset(t, func(t *testing.T, ruleset rules.Ruleset) { sweepFeatures(t, edition, ruleset) })
		})
	}
}

// sweepFeatures tries the features that an edition wrote.
func sweepFeatures(t *testing.T, edition rules.Edition, ruleset rules.Ruleset) {
	var table table = scene.New(t)
	if ruleset == rules.House { // one is enough to type at a real table
		table = newTable(t)
	}
	table.Do("/rules set ruleset:"+string(ruleset), "/rules set edition:"+edition.String(), ":dice 3 12",
		"/character create name:Hero level:20 str:16 dex:16 wis:16 cha:16 hp:300 weapon:longsword shield:steel",
		"/weapon add who:Hero name:longbow", "/weapon add who:Hero name:unarmed strike",
		"/character create name:Ally hp:300 armour:chain-mail", "/monster add name:Foe ac:14 hp:900 size:large",
		"/damage who:Hero amount:100", "/encounter start", "/encounter join who:Hero initiative:20",
		"/encounter join who:Ally initiative:15", "/encounter join who:Foe initiative:10", "/encounter next")
	defer checkUndone(t, table)()
	for _, f := range book.In(edition, ruleset).Features() {
		if f.Edition == edition {
			trial := trial{t: t, table: table}
			trial.run(f)
			trial.undoTo(0)
		}
	}
}

var (
	brutalStrike = []string{"/use who:Hero ability:Brutal Strike"}
	lastSorcery  = slices.Repeat([]string{"/use who:Hero ability:Innate Sorcery"}, 2)
	inspired     = []string{"/use who:Hero ability:Bardic Inspiration targets:Ally"}
)

// preludes are what must have happened before a feature of 2024 can be used.
var preludes = map[string][]string{
	"Forceful Blow": brutalStrike, "Hamstring Blow": brutalStrike, "Staggering Blow": brutalStrike,
	"Sundering Blow": brutalStrike, "Sorcery Incarnate": lastSorcery, "Font of Inspiration": inspired,
	"Wild Resurgence":       slices.Repeat([]string{"/use who:Hero ability:Wild Companion"}, 4),
	"Magical Cunning":       {"/cast who:Hero spell:Cure Wounds"},
	"Sorcerous Restoration": {"/use who:Hero ability:Create Spell Slot"},
	"Redirect Attack": {"/attack attacker:Foe target:Hero to-hit:30 damage:1 slashing",
		"/amend with:Deflect Attacks who:Hero free:true"},
	"Martial Arts":     {"/armour set who:Hero armour:none shield:none"},
	"Blessed Vitality": {"/cast who:Hero spell:Sacred Flame targets:Foe roll:1"},
	"Supreme Sneak":    {"/condition add who:Hero name:hiding"},
	"Superior Hunter's Prey": {"/cast who:Hero spell:Hunter's Mark targets:Ally",
		"/attack attacker:Hero target:Ally with:Longsword roll:20"},
	"Return Missile": {"/attack attacker:Foe target:Hero to-hit:30 damage:1 piercing ranged:true",
		"/amend with:Deflect Missiles who:Hero free:true"},
	"Keep Intimidating": {"/feature add who:Hero name:Intimidating Presence",
		"/use who:Hero ability:Intimidating Presence targets:Foe roll:1"},
	"Stand Against the Tide": {"/monster add name:Other ac:10 hp:50", "/encounter join who:Other initiative:1"},
	"Rescue":                 {"/weapon add who:Foe name:Net", "/attack attacker:Foe target:Ally with:Net roll:20"},
	"Take Along": {"/feature add who:Hero name:Monk's Focus", "/feature add who:Hero name:Step of the Wind",
		"/use who:Hero ability:Step of the Wind"},
	"Neutralise Poison":    {"/condition add who:Ally name:poisoned"},
	"Restoring Touch":      {"/condition add who:Ally name:deafened"},
	"Land's Aid (Healing)": {"/feature add who:Hero name:Land's Aid", "/use who:Hero ability:Land's Aid targets:Foe"},
	"Protecting Aura": {"/feature add who:Hero name:Smite of Protection",
		"/attack attacker:Hero target:Foe with:Longsword roll:19", "/amend with:Divine Smite"},
	"Renew Holy Nimbus":  {"/feature add who:Hero name:Holy Nimbus", "/use who:Hero ability:Holy Nimbus"},
	"Renew Dragon Wings": {"/feature add who:Hero name:Dragon Wings", "/use who:Hero ability:Dragon Wings"},
	"Renew Intimidating Presence": {"/feature add who:Hero name:Intimidating Presence",
		"/use who:Hero ability:Intimidating Presence targets:Foe"},
	"Renew Hurl Through Hell": {"/feature add who:Hero name:Hurl Through Hell",
		"/attack attacker:Hero target:Foe with:Longsword roll:19", "/amend with:Hurl Through Hell",
		"/condition remove who:Foe name:Hurl Through Hell"},
	"Cleave": {"/weapon add who:Hero name:greataxe",
		"/feature add who:Hero name:Weapon Mastery (Fighter)"},
	"Off-Hand Attack":            {"/weapon add who:Hero name:dagger", "/weapon add who:Hero name:shortsword"},
	"Boon of Dimensional Travel": {"/attack attacker:Hero target:Foe with:Longsword roll:19"},
	"Fleet Step":                 {"/use who:Hero ability:Patient Defense"},
	"Horde Breaker":              {"/attack attacker:Hero target:Ally with:Longsword roll:1"},
	"Grappler":                   {"/use who:Hero ability:Grapple targets:Foe roll:20"},
	"End Rage":                   {"/use who:Hero ability:Rage"},
	"Keep Raging":                {"/use who:Hero ability:Rage"},
	"Wild Resurgence (Slot)":     {}, "Nature Magician": {},
}

// trial counts what it has done, so that it can undo it.
type trial struct {
	t     *testing.T
	table table
	done  int
}

func (tr *trial) do(format string, args ...any) {
	tr.t.Helper()
	if tr.table.Do(fmt.Sprintf(format, args...)).Entry != 0 {
		tr.done++
	}
}

func (tr *trial) undoTo(mark int) {
	for ; tr.done > mark; tr.done-- {
		tr.table.Do("/undo")
	}
}

func (tr *trial) run(f *rules.Feature) {
	if f.Pick != nil {
		if _, typed := tr.table.(*tabletest.Table); typed {
			tr.table.Refuses("/feature add who:Hero name:"+f.Name, f.Pick[0])
		}
		return
	}
	if f.Class != nil {
		tr.do("/character edit who:Hero class:%s", f.Class[0])
	}
	for _, name := range slices.DeleteFunc([]string{f.Spends, f.Name}, func(name string) bool { return name == "" }) {
		tr.do("/feature add who:Hero name:%s", name)
	}
	for _, line := range preludes[f.Name] {
		tr.do("%s", line)
	}
	switch {
	// It needs a map, and is played on one elsewhere.
	case f.When&(rules.FoeLeaving|rules.Falling|rules.FoeDropping) != 0:
	case f.When == rules.RollingInitiative: // the fight has begun, so scenes play it
	case f.When != 0:
		tr.react(f)
	case f.Usable():
		tr.use(f)
	}
	banishes := func(s *rules.Step) bool { return s.Effect() != nil && s.Effect().Gives(rules.Absent) }
	if !f.Played() || f.AnyStep(banishes) {
		return
	}
	for _, line := range rolls {
		tr.do("%s", line)
	}
}

func (tr *trial) react(f *rules.Feature) {
	mark, refusals := tr.done, ""
	for _, line := range slices.Concat(rolls[:len(rolls)-1], rarerRolls) {
		tr.do("%s", line)
		reply := tr.table.Try("/amend who:Hero with:" + f.Name)
		if !reply.Refused {
			tr.done++
			if !strings.Contains(console.Text(reply), f.Name) {
				tr.t.Errorf("%s is not named in:\n%s", f.Name, console.Text(reply))
			}
			return
		}
		refusals += console.Text(reply)
		tr.undoTo(mark)
	}
	tr.t.Errorf("%s answers no roll:\n%s", f.Name, refusals)
}

// use leaves the last of its ways in force.
func (tr *trial) use(f *rules.Feature) {
	var options string
	if f.Harmful() {
		options = " targets:Foe"
	} else if !f.Targets.Self {
		options = " targets:Ally"
	}
	if f.TakesAmount() {
		options += " amount:2"
	}
	ways := f.Choices
	if f.Shapes() {
		ways = []string{"Wolf"}
	}
	if f.SummonsFromBestiary() {
		ways = ways[:1]
	}
	tr.prepare(f)
	mark := tr.done
	for _, choice := range ways {
		tr.do("/use who:Hero ability:%s%s choice:%s", f.Name, options, choice)
		if f.Shapes() || choice != ways[len(ways)-1] {
			tr.undoTo(mark)
		}
	}
	if ways == nil {
		tr.do("/use who:Hero ability:%s%s", f.Name, options)
	}
	if f.Again != nil && rules.Harms(f.AgainSteps()) {
		tr.do("/use who:Hero ability:%s targets:Foe", f.Name)
	}
}

// prepare gives a feature something to restore or to break out of.
func (tr *trial) prepare(f *rules.Feature) {
	var regains string
	if regain, ok := first(f.Do).Verb.(*rules.RegainVerb); ok {
		regains = regain.Regain
	}
	switch {
	case preludes[f.Name] != nil:
	case rules.AnyOf(f.Do, rules.Is[*rules.BreakFreeVerb]):
		tr.do("/use who:Foe ability:Grapple targets:Hero roll:20")
	case f.Only != nil && f.Only.TargetUnder != "":
		tr.do("/attack attacker:Hero target:Foe with:Unarmed Strike roll:20")
		tr.do("/amend with:%s free:true", f.Only.TargetUnder)
	case f.Name == "Put Out Flames":
		tr.do("/condition add who:Hero name:burning")
	case regains == rules.RegainSlot:
		for level := 1; level <= len(f.Choices); level++ {
			tr.do("/cast who:Hero spell:Cure Wounds level:%d", level)
		}
	case regains == rules.RegainPact:
		tr.do("/cast who:Hero spell:Cure Wounds")
	case f.OnlyRegains():
		tr.do("/cast who:Hero spell:Cure Wounds")
		tr.do("/use who:Hero ability:Create Spell Slot")
	}
}

func first(steps []rules.Step) (step rules.Step) {
	if len(steps) > 0 {
		return steps[0]
	}
	return step
}
