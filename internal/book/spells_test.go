package book_test

import (
	"slices"
	"strings"
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/view"
)

// casting is a table at which every die shows 3 and every d20 10. Its casters have +4 in their ability and proficiency
// +6, so DC 18 and +10 to hit. The others add nothing to any roll, and so fail every save.
type casting struct {
	table
	t *testing.T
}

func newCasting(t *testing.T, script ...string) casting {
	t.Helper()
	t.Parallel()
	return casting{newTable(t, append([]string{
		":dice 3 10", "/character create name:Wyn class:wizard 17 int:18 hp:200",
		"/character create name:Cleo class:cleric 17 wis:18 hp:200",
		"/character create name:Finn hp:200", "/monster add name:Dummy ac:10 hp:500",
		"/monster add name:Other ac:10 hp:500",
	}, script...)...), t}
}

// fight starts an encounter in the order Wyn, Dummy, Cleo, Finn, with Wyn's turn.
var fight = []string{
	"/encounter start", "/encounter join who:Wyn initiative:20", "/encounter join who:Dummy initiative:15",
	"/encounter join who:Cleo initiative:10", "/encounter join who:Finn initiative:5", "/encounter next",
}

func (c casting) turns(n int) {
	c.t.Helper()
	for range n {
		c.Do("/encounter next")
	}
}

func (c casting) number(what string, got, want int) {
	c.t.Helper()
	if got != want {
		c.t.Errorf("%s is %d, want %d", what, got, want)
	}
}

// costs plays lines, and checks the hit points that a creature lost by them.
func (c casting) costs(who string, want int, lines ...string) {
	c.t.Helper()
	before := c.Creature(who).HP
	c.Do(lines...)
	c.number(who+"'s loss by "+lines[len(lines)-1], before-c.Creature(who).HP, want)
}

// under checks all the conditions and effects on a creature.
func (c casting) under(who string, want ...string) {
	c.t.Helper()
	creature := c.Creature(who)
	got := slices.Concat(creature.Conditions, creature.Effects)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		c.t.Errorf("%s is under %q, want %q", who, got, want)
	}
}

func (c casting) slots(who string, want ...int) {
	c.t.Helper()
	if got := c.Creature(who).Slots; !slices.Equal(got[:len(want)], want) {
		c.t.Errorf("%s has slots %v, want %v", who, got, want)
	}
}

func (c casting) swing(line string) view.AttackResult { return c.Do(line).Result.Attacks[0] }

func (c casting) mode(line, want string) {
	c.t.Helper()
	if got := string(c.swing(line).Mode); got != want {
		c.t.Errorf("%s has mode %q, want %q", line, got, want)
	}
}

const (
	finnSwings  = "/attack attacker:Finn target:Dummy to-hit:5 damage:1d8 slashing"
	dummySwings = "/attack attacker:Dummy target:Finn to-hit:5 damage:10 slashing"
)

func TestSpellDamage(t *testing.T) {
	c := newCasting(t)
	for cast, want := range map[string]int{
		"Fire Bolt": 12, "Eldritch Blast": 12, "Sacred Flame": 12, "Vicious Mockery": 12,
		"Magic Missile": 12, "Magic Missile level:9": 44, "Burning Hands level:3": 15, "Guiding Bolt level:2": 15,
		"Inflict Wounds": 9, "Hellish Rebuke level:2": 9, "Scorching Ray level:4": 30, "Shatter": 9,
		"Spiritual Weapon level:3": 7, "Spiritual Weapon level:4": 10, "Flame Blade level:5": 12,
		"Fireball level:5": 30, "Spirit Guardians level:4": 12, "Call Lightning choice:stormy": 12,
		"Ice Storm level:5":    21,
		"Flame Strike level:6": 27, "Arcane Hand level:6": 18, "Disintegrate level:7": 79,
		"Circle of Death level:7": 30,
		"Finger of Death":         51, "Prismatic Spray": 30, "Meteor Swarm": 120,
	} {
		c.costs("Dummy", want, "/cast who:Wyn targets:Dummy spell:"+cast)
		c.Do("/undo")
	}
}

func TestCantripsGrowWithTheWholeLevel(t *testing.T) {
	c := newCasting(t)
	for class, want := range map[string]int{"wizard 4": 3, "wizard 5": 6, "wizard 1, fighter 9": 6,
		"wizard 1, fighter 10": 9} {
		c.costs("Dummy", want, "/character edit who:Wyn class:"+class, "/cast who:Wyn spell:Fire Bolt targets:Dummy")
	}
}

func TestSpellHealing(t *testing.T) {
	c := newCasting(t, "/hp who:Finn value:1")
	for cast, want := range map[string]int{
		"Cure Wounds level:3": 13, "Healing Word": 7, "Prayer of Healing": 10, "Mass Healing Word level:4": 10,
		"Mass Cure Wounds": 13, "Heal level:7": 80, "Regenerate": 27, "Aid level:3": 10, "Mass Heal": 199,
	} {
		c.costs("Finn", -want, "/cast who:Cleo targets:Finn spell:"+cast)
		c.Do("/undo")
	}
	c.Do("/monster edit who:Dummy hp:900", "/hp who:Dummy value:1")
	c.costs("Dummy", -501, "/cast who:Cleo spell:Mass Heal targets:Finn, Dummy")
	c.Do("/hp who:Wyn value:50")
	c.costs("Wyn", -4, "/cast who:Wyn spell:Vampiric Touch targets:Other")
}

func TestSlotsAreSpentFromTheLowestThatServes(t *testing.T) {
	c := newCasting(t, "/character create name:Vex class:warlock 5 cha:18 hp:40")
	for range 5 {
		c.Do("/cast who:Wyn spell:Magic Missile targets:Dummy")
	}
	c.slots("Wyn", 0, 2, 3)
	c.Do("/cast who:Wyn spell:Fire Bolt targets:Dummy", "/cast who:Wyn spell:Fireball targets:Dummy free:true")
	c.slots("Wyn", 0, 2, 3)
	c.costs("Dummy", 12, "/cast who:Vex spell:Hellish Rebuke targets:Dummy")
	c.slots("Vex", 0, 0, 1)
	c.Do("/rest kind:short who:Vex, Wyn")
	c.slots("Vex", 0, 0, 2)
}

func TestConcentrationEndsOnEveryTarget(t *testing.T) {
	c := newCasting(t, "/cast who:Wyn spell:Hold Person level:3 targets:Dummy, Other")
	c.under("Other", "paralysed", "Hold Person")
	c.Do("/cast who:Wyn spell:Blur")
	c.under("Dummy")
	c.under("Other")
	c.Do("/undo", "/damage who:Wyn amount:200")
	c.under("Dummy")
	c.under("Other")
	c.Do("/cast who:Cleo spell:Bless targets:Cleo, Finn", "/damage who:Cleo amount:30", ":press Concentration")
	c.under("Cleo")
	c.under("Finn")
}

func TestAMinuteIsTenRounds(t *testing.T) {
	c := newCasting(t, fight...)
	c.Do("/cast who:Wyn spell:Bless targets:Finn")
	c.turns(39)
	c.under("Finn", "Bless")
	c.turns(1)
	c.under("Finn")
	c.under("Wyn")
}

func TestAHigherSlotMayLastLonger(t *testing.T) {
	c := newCasting(t, "/cast who:Wyn spell:Hunter's Mark targets:Dummy",
		"/cast who:Cleo spell:Hunter's Mark level:3 targets:Other")
	c.Do("/rest kind:short who:Wyn, Cleo")
	c.under("Dummy")
	c.under("Other", "Hunter's Mark")
	c.Do("/cast who:Wyn spell:Bestow Curse level:5 targets:Dummy")
	c.under("Wyn")
	c.under("Dummy", "Bestow Curse")
}

func TestSavesAreRepeated(t *testing.T) {
	c := newCasting(t, fight...)
	c.Do("/cast who:Wyn spell:Ray of Enfeeblement targets:Dummy")
	c.turns(2)
	c.under("Dummy", "Ray of Enfeeblement")
	c.Do(":dice 3 18")
	c.turns(4)
	c.under("Dummy")
	c.under("Wyn")

	c.Do(":dice 3 10", "/cast who:Wyn spell:Tasha's Hideous Laughter targets:Dummy")
	c.Refuses("/condition remove who:Dummy name:prone", "Hideous Laughter")
	c.Do(":dice 3 18")
	c.Says("/damage who:Dummy amount:1", "advantage")
	c.under("Dummy")
}

func TestThreeSavesSettleFleshToStone(t *testing.T) {
	c := newCasting(t, fight...)
	c.Do("/cast who:Wyn spell:Flesh to Stone targets:Dummy")
	c.turns(6)
	c.Do(":dice 3 18")
	c.turns(8)
	c.under("Dummy", "restrained", "Flesh to Stone")
	c.turns(4)
	c.under("Dummy")
	c.Do(":dice 3 10", "/undo", "/encounter next")
	c.under("Dummy", "petrified", "Flesh to Stone")
}

func TestCastingAgainSpendsNothing(t *testing.T) {
	c := newCasting(t, "/cast who:Cleo spell:Spirit Guardians level:4",
		"/cast who:Cleo spell:Spiritual Weapon targets:Dummy")
	c.costs("Dummy", 12, "/cast who:Cleo spell:Spirit Guardians targets:Dummy")
	c.number("speed among the spirits", c.Creature("Dummy").Speed, 15)
	c.costs("Dummy", 7, "/cast who:Cleo spell:Spiritual Weapon targets:Dummy")
	c.slots("Cleo", 4, 2, 3, 2)
	c.Do("/condition remove who:Cleo name:concentrating", "/cast who:Cleo spell:Spirit Guardians")
	c.slots("Cleo", 4, 2, 2, 2)

	c.Do("/cast who:Wyn spell:Hunter's Mark targets:Dummy", "/hp who:Dummy value:0",
		"/cast who:Wyn spell:Hunter's Mark targets:Other")
	c.under("Dummy")
	c.slots("Wyn", 3)
	c.costs("Other", 4, "/attack attacker:Wyn target:Other to-hit:5 damage:1")
	c.costs("Other", 1, "/attack attacker:Finn target:Other to-hit:5 damage:1")
}

func TestSomeSpellsHaveOnlySoManyUses(t *testing.T) {
	c := newCasting(t, "/hp who:Finn value:1", "/cast who:Cleo spell:Goodberry")
	c.costs("Finn", -10, slices.Repeat([]string{"/cast who:Cleo spell:Goodberry targets:Finn"}, 10)...)
	c.under("Cleo")
	c.slots("Cleo", 3)
	c.Do("/cast who:Wyn spell:Delayed Blast Fireball", "/stagger round", "/stagger round")
	c.costs("Dummy", 42, "/cast who:Wyn spell:Delayed Blast Fireball targets:Dummy")
	c.under("Wyn")
}

func TestShieldStopsMagicMissile(t *testing.T) {
	c := newCasting(t)
	c.costs("Wyn", 0, "/cast who:Dummy spell:Magic Missile targets:Wyn, Finn", "/amend who:Wyn with:Shield")
	c.number("Finn's hit points, after his one dart", c.Creature("Finn").HP, 196)
	c.costs("Wyn", 0, "/cast who:Dummy spell:Magic Missile targets:Wyn")
	c.slots("Wyn", 3)
}

func TestBeamsAreSharedOut(t *testing.T) {
	c := newCasting(t)
	c.costs("Other", 6, "/cast who:Wyn spell:Scorching Ray targets:Dummy, Other")
	c.costs("Other", 3, "/cast who:Wyn spell:Eldritch Blast targets:Dummy, Dummy, Dummy, Other")
	c.number("Dummy's hit points", c.Creature("Dummy").HP, 500-12-9)
}

func TestEffectsThatChangeARollAreNamed(t *testing.T) {
	c := newCasting(t)
	for _, each := range []struct {
		cast, roll, mode string
		total, hp        int
	}{
		{"Bless targets:Finn", finnSwings, "", 18, 3},
		{"Bane targets:Finn", finnSwings, "", 12, 3},
		{"Magic Weapon level:4 targets:Finn", finnSwings, "", 17, 5},
		{"Enlarge/Reduce targets:Finn", finnSwings, "", 15, 6},
		{"Faerie Fire targets:Dummy", finnSwings, "advantage", 15, 3},
		{"Guiding Bolt targets:Dummy", finnSwings, "advantage", 15, 3},
		{"Vicious Mockery targets:Dummy", dummySwings, "disadvantage", 15, 10},
		{"Foresight targets:Finn", dummySwings, "disadvantage", 15, 10},
		{"Stoneskin targets:Finn", dummySwings, "", 15, 5},
		{"Shield of Faith targets:Finn", dummySwings, "", 15, 10},
		{"Haste targets:Finn", dummySwings, "", 15, 10},
	} {
		c.Do("/cast who:Cleo spell:" + each.cast)
		name, _, _ := strings.Cut(strings.Split(each.cast, " level:")[0], " targets:")
		reply := c.Do(each.roll)
		if roll, _, _ := strings.Cut(console.Text(reply), "❤️"); !strings.Contains(roll, name) {
			t.Errorf("%s is not named in:\n%s", name, roll)
		}
		if got := reply.Result.Attacks[0]; string(got.Mode) != each.mode || got.Total != each.total ||
			got.HP != each.hp {
			t.Errorf("under %s an attack came to %+v, want %+v", name, got, each)
		}
		c.Do("/undo", "/undo")
	}
}

func TestInvisibility(t *testing.T) {
	c := newCasting(t, "/cast who:Cleo spell:Invisibility level:3 targets:Wyn, Finn")
	c.mode("/cast who:Wyn spell:Fire Bolt targets:Dummy", "advantage")
	c.under("Wyn")
	c.mode(dummySwings, "disadvantage")
	c.Do("/cast who:Dummy spell:See Invisibility")
	c.mode(dummySwings, "")
	c.Do("/cast who:Wyn spell:Faerie Fire targets:Finn")
	c.mode("/attack attacker:Other target:Finn to-hit:5 damage:1", "advantage")
}

func TestHasteEndsInLethargy(t *testing.T) {
	c := newCasting(t, fight...)
	c.Do("/cast who:Wyn spell:Haste targets:Finn")
	c.number("hasted speed", c.Creature("Finn").Speed, 60)
	c.Do("/condition remove who:Wyn name:concentrating")
	c.turns(3)
	c.number("speed in the lost turn", c.Creature("Finn").Speed, 0)
	c.turns(1)
	c.under("Finn")
}

func TestSpeeds(t *testing.T) {
	c := newCasting(t)
	for cast, want := range map[string]int{"Longstrider": 40, "Gaseous Form": 10, "Slow": 15, "Ray of Frost": 20,
		"Web": 0} {
		c.Do("/cast who:Wyn targets:Finn spell:" + cast)
		c.number("speed under "+cast, c.Creature("Finn").Speed, want)
		c.Do("/undo")
	}
	c.Do("/cast who:Cleo spell:Freedom of Movement targets:Finn", "/cast who:Wyn spell:Slow targets:Finn")
	c.Do("/cast who:Dummy spell:Web targets:Finn")
	c.number("speed when free to move", c.Creature("Finn").Speed, 30)
}

func TestAcidArrowBurnsOnAndSplashes(t *testing.T) {
	c := newCasting(t, fight...)
	c.costs("Dummy", 15, "/cast who:Wyn spell:Melf's Acid Arrow level:3 targets:Dummy")
	c.costs("Dummy", 9, "/encounter next", "/encounter next")
	c.under("Dummy")
	c.costs("Dummy", 6, "/cast who:Wyn spell:Acid Arrow targets:Dummy roll:1")
}

func TestMirrorImageLosesADoubleToEachHit(t *testing.T) {
	c := newCasting(t, "/cast who:Finn spell:Mirror Image")
	c.costs("Finn", 0, dummySwings+" roll:2", dummySwings, dummySwings)
	c.costs("Finn", 10, dummySwings) // the last double needs an 11
	c.costs("Finn", 0, ":dice 3 11", dummySwings)
	c.under("Finn")
}

func TestSleepTakesTheWeakestFirst(t *testing.T) {
	c := newCasting(t, "/hp who:Dummy value:9", "/hp who:Other value:7",
		"/cast who:Wyn spell:Sleep targets:Dummy, Other")
	c.under("Dummy")
	c.under("Other", "unconscious", "Sleep")
	c.Do("/damage who:Other amount:1")
	c.under("Other")
}

func TestCounterspell(t *testing.T) {
	c := newCasting(t, append(fight, "/spell add who:Wyn name:Counterspell, Shield")...)
	c.costs("Finn", 0, "/cast who:Dummy spell:Fireball targets:Finn", ":press Counterspell")
	c.slots("Wyn", 4, 3, 2)
	c.Do("/cast who:Dummy spell:Cone of Cold targets:Finn", "/amend with:Counterspell") // 10 + 4 against DC 15
	c.number("Finn's hit points", c.Creature("Finn").HP, 200-12)
	c.costs("Finn", 0, "/cast who:Dummy spell:Cone of Cold targets:Finn", "/amend with:Counterspell level:5")
}

func TestDispelMagic(t *testing.T) {
	c := newCasting(t, "/cast who:Cleo spell:Bless targets:Finn", "/cast who:Cleo spell:Death Ward targets:Finn",
		// The checks come to 14.
		"/cast who:Cleo spell:Aid level:5 targets:Finn", "/cast who:Wyn spell:Dispel Magic targets:Finn")
	c.under("Finn", "Aid")
	c.under("Cleo")
}

func TestLifeAndDeath(t *testing.T) {
	c := newCasting(t, "/hp who:Finn value:20", "/cast who:Cleo spell:Death Ward targets:Finn")
	c.costs("Finn", 0, "/cast who:Dummy spell:Power Word Kill targets:Finn")
	c.under("Finn")
	c.Says("/cast who:Dummy spell:Power Word Kill targets:Wyn", "too many hit points")
	c.costs("Finn", 19, "/cast who:Dummy spell:Harm targets:Finn")
	c.Do("/cast who:Cleo spell:Greater Restoration targets:Finn")
	c.under("Finn")
	c.Says("/cast who:Wyn spell:Power Word Kill targets:Finn", "dies")
	c.Do("/cast who:Cleo spell:Raise Dead targets:Finn")
	for _, total := range []int{11, 12, 13, 14, 15} {
		c.number("an attack after the ordeal", c.swing(finnSwings+" roll:10").Total, total)
		c.Do("/rest kind:long who:Finn")
	}
}

func TestWardingBondSharesTheHarm(t *testing.T) {
	c := newCasting(t, "/cast who:Cleo spell:Warding Bond targets:Finn")
	c.costs("Cleo", 5, dummySwings)
	c.number("Finn's hit points", c.Creature("Finn").HP, 195)
}

func TestTheWillingMakeNoSave(t *testing.T) {
	c := newCasting(t, ":dice 3 20", "/cast who:Wyn spell:Polymorph targets:Finn choice:Wolf")
	c.number("a wolf's hit points", c.Creature("Finn").HP, 11)
	c.Says("/cast who:Wyn spell:Reduce targets:Dummy", "reduce", "saves")
	c.number("Finn's own hit points", c.Creature("Finn").HP, 200)
}

func TestShockingGraspFindsMetal(t *testing.T) {
	c := newCasting(t, "/armour set who:Finn armour:plate", "/armour set who:Cleo armour:hide")
	c.mode("/cast who:Wyn spell:Shocking Grasp targets:Finn", "advantage")
	c.mode("/cast who:Wyn spell:Shocking Grasp targets:Cleo", "")
}

func TestSanctuaryTurnsAnAttack(t *testing.T) {
	c := newCasting(t, "/cast who:Cleo spell:Sanctuary targets:Finn")
	c.costs("Finn", 0, dummySwings)
	c.Do("/cast who:Finn spell:Cure Wounds")
	c.under("Finn", "Sanctuary")
	c.Do("/cast who:Finn spell:Sacred Flame targets:Dummy")
	c.under("Finn")
}

func TestBrandingSmiteIsSpentOnAHit(t *testing.T) {
	c := newCasting(t, "/cast who:Finn spell:Branding Smite level:3")
	c.costs("Dummy", 12, finnSwings+" roll:1", finnSwings)
	c.costs("Dummy", 3, finnSwings)
	c.under("Dummy", "Branding Smite")
	c.under("Finn", "concentrating")
}

func TestEnfeeblementHalvesStrengthAlone(t *testing.T) {
	c := newCasting(t, "/cast who:Wyn spell:Ray of Enfeeblement targets:Dummy")
	c.costs("Finn", 5, dummySwings)
	c.costs("Finn", 10, dummySwings+" ranged:true")
}

func TestChoices(t *testing.T) {
	c := newCasting(t, "/condition add who:Finn name:poisoned")
	c.Says("/cast who:Cleo spell:Lesser Restoration targets:Finn", "(poisoned)")
	c.under("Finn")
	c.Says("/cast who:Cleo spell:Lesser Restoration targets:Finn", "does nothing to Finn")
	c.Says("/cast who:Cleo spell:Enhance Ability targets:Finn choice:bear", "constitution", "6 temporary")
	c.Do("/cast who:Wyn spell:Deafness targets:Dummy")
	c.under("Dummy", "deafened", "Blindness/Deafness")
	c.Says("/cast who:Wyn spell:Plane Shift targets:Finn", "(travel)")
	c.Says("/cast who:Wyn spell:Plane Shift targets:Other", "banish")
	c.costs("Cleo", 5, "/cast who:Wyn spell:Protection from Energy targets:Cleo choice:cold",
		"/damage who:Cleo amount:10 cold")
}

func TestEscapeUsesTheCheckThatTheSpellNames(t *testing.T) {
	c := newCasting(t, "/character edit who:Finn str:12 dex:16 int:20 athletics:proficient")
	for cast, want := range map[string]int{
		"Web": 11, "Black Tentacles": 13, "Maze": 15, "Earthquake choice:collapse": 13,
		"Control Water choice:whirlpool": 13,
	} {
		check := c.Do("/cast who:Wyn targets:Finn spell:"+cast, "/use who:Finn ability:Escape").Result.Checks[0]
		c.number("the check to escape "+cast, check.Total, want)
		if hindered := check.Mode == "disadvantage"; hindered != (cast == "Control Water choice:whirlpool") {
			t.Errorf("the check to escape %s has mode %q", cast, check.Mode)
		}
		c.Do("/undo", "/undo")
	}
}

func TestAReactionSpellIsACasting(t *testing.T) {
	c := newCasting(t, "/cast who:Cleo spell:Invisibility targets:Finn", dummySwings, "/amend with:Shield")
	c.under("Finn", "Shield")
	c.Do("/cast who:Cleo spell:Sanctuary targets:Wyn", "/spell add who:Wyn name:Hellish Rebuke", ":dice 3 19",
		"/attack attacker:Dummy target:Wyn to-hit:5 damage:10 slashing", "/amend with:Hellish Rebuke")
	c.under("Wyn")
}

func TestSanctuaryOutlastsASpellOnTheWilling(t *testing.T) {
	c := newCasting(t, "/cast who:Cleo spell:Sanctuary targets:Wyn", "/cast who:Wyn spell:Enlarge targets:Finn")
	c.under("Wyn", "Sanctuary", "concentrating")
	c.Do("/cast who:Wyn spell:Enlarge targets:Dummy")
	c.under("Wyn", "concentrating")
}

func TestSomeSpellsCannotBeDispelled(t *testing.T) {
	c := newCasting(t, "/cast who:Cleo spell:Heroes' Feast targets:Finn", "/cast who:Wyn spell:Forcecage targets:Finn",
		"/cast who:Wyn spell:Mage Armor targets:Finn", "/cast who:Cleo spell:Dispel Magic level:9 targets:Finn")
	c.under("Finn", "Forcecage", "Heroes' Feast")
}

func TestFireShieldDoesNotStack(t *testing.T) {
	c := newCasting(t, "/cast who:Finn spell:Fire Shield choice:warm", "/cast who:Finn spell:Fire Shield choice:chill")
	c.costs("Dummy", 6, dummySwings)
	c.costs("Finn", 10, "/damage who:Finn amount:10 cold")
	c.costs("Finn", 5, "/damage who:Finn amount:10 fire")
}

func TestASpellThatMustBeSeenOrHeard(t *testing.T) {
	c := newCasting(t, "/hp who:Dummy value:10")
	for spell, senseless := range map[string]string{
		"Hypnotic Pattern": "blinded", "Enthrall": "deafened", "Compulsion": "deafened", "Divine Word": "deafened",
	} {
		reply := c.Do("/condition add who:Dummy name:"+senseless, "/cast who:Wyn targets:Dummy, Other spell:"+spell)
		c.under("Dummy", senseless)
		if saves := reply.Result.Saves; len(saves) != 1 || saves[0].Name != "Other" ||
			!strings.Contains(console.Text(reply), "not affected") {
			t.Errorf("%s should call for Other's save alone, and say why:\n%s", spell, console.Text(reply))
		}
		c.Do("/undo", "/undo")
	}
}
