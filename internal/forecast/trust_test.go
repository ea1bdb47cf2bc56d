package forecast

import (
	"cmp"
	"slices"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
)

// These are fights that a forecast with no ground and no sense misjudges. The party is the classic four, under plain.

// sample is a few seeded fights, with what was done in them.
type sample struct {
	*Forecast
	// uses counts each spell, feature and attack by name, and caught is the most that one use was on.
	uses, caught map[string]int
	// flights counts the moves that ended in the air, and firstBlood the fights by whom the party attacked first.
	flights    int
	firstBlood map[string]int
}

func watchFights(
	t *testing.T, level int, foes []*rules.Creature, how Assumptions, also func(*fight, []combat.Event),
) sample {
	q := Question{Book: house.Under(rules.Plain), Party: classic(level), Monsters: foes, Assumptions: how, Seed: 20}
	fights := 40
	if soak.On() {
		fights = 400
	}
	f := newFight(t.Context(), must(newSetup(q)))
	s, struck := sample{uses: map[string]int{}, caught: map[string]int{}, firstBlood: map[string]int{}}, false
	f.watch = func(a combat.Action, events []combat.Event) {
		if attack, ok := a.(*combat.Attack); ok {
			s.uses[attack.With]++
			if !struck && f.table.Creature(attack.Attacker).Friendly {
				struck = true
				s.firstBlood[Troop(f.table.Creature(attack.Target))]++
			}
		}
		if going, ok := a.(*combat.FoundMove); ok && going.Who.Seat.Aloft {
			s.flights++
		}
		for _, e := range combat.Find[*combat.Used](events) {
			s.uses[e.Name], s.caught[e.Name] = s.uses[e.Name]+1, max(s.caught[e.Name], len(e.Targets))
		}
		if also != nil {
			also(f, events)
		}
	}
	for n := range fights {
		struck = false
		must(f.play(n))
		f.totals.add(f, n)
	}
	s.Forecast = f.totals.forecast(f.setup)
	return s
}

func TestAHordeMeetsFireball(t *testing.T) {
	for _, how := range []Assumptions{{}, {NoMap: true}} {
		s := watchFights(t, 5, starters.muster("30 Kobold"), how, nil)
		if s.Wipe > 0.2 || s.uses["Fireball"] < s.Fights || s.caught["Fireball"] < 7 ||
			s.uses["Spirit Guardians"] == 0 {
			t.Errorf("with %+v: %v wipes, and these uses %v on up to %v", how, s.Wipe, s.uses, s.caught)
		}
	}
}

func TestADragonFliesAndFrogsDoNotCount(t *testing.T) {
	alone := watchFights(t, 5, starters.muster("Young Green Dragon"), Assumptions{}, nil)
	if alone.flights < alone.Fights/2 || alone.caught["Poison Breath"] < 3 {
		t.Errorf("it flew %d times, and its breath caught %d at most", alone.flights, alone.caught["Poison Breath"])
	}
	frog := with(brute("Frog", 1, "1"), func(c *rules.Creature) { c.Attacks = nil })
	s := watchFights(t, 5, Muster(starters.muster("Young Green Dragon"), frog, 6), Assumptions{}, nil)
	if s.firstBlood["Frog"] > 0 || s.Wipe > alone.Wipe+2*alone.Margin(alone.Wipe) {
		t.Errorf("%v wipes against %v alone, and first attacks on %v", s.Wipe, alone.Wipe, s.firstBlood)
	}
}

func TestDistanceFavoursArchers(t *testing.T) {
	scouts := srd(t).muster("6 Scout")
	near, far := watchFights(t, 3, scouts, Assumptions{}, nil),
		watchFights(t, 3, scouts, Assumptions{Distance: 150}, nil)
	if far.Distance != 150 || far.Threats[0].MeanDamage < 1.2*near.Threats[0].MeanDamage {
		t.Errorf("they deal %.0f at %d ft, and %.0f at %d", near.Threats[0].MeanDamage, near.Distance,
			far.Threats[0].MeanDamage, far.Distance)
	}
}

func TestThePetrifiedAreDown(t *testing.T) {
	if s := watchFights(t, 5, srd(t).muster("2 Gorgon"), Assumptions{}, nil); s.AnyDown < 0.4 {
		t.Errorf("someone is down in %v of the fights", s.AnyDown)
	}
}

func TestTheBanishedAreDown(t *testing.T) {
	mage := with(caster("wizard", 17, "Banishment"), func(c *rules.Creature) { c.Owner, c.Scores[3] = "", 30 })
	q := Question{Book: house, Party: list(soldier("S")), Monsters: list(mage), Fights: MinFights}
	q.Party[0].Attacks = brute("", 1, "1d4").Attacks
	if f := must(Run(t.Context(), q)); f.Wipe < 0.95 || f.AnyDown != f.Wipe || f.Characters[0].MeanHPLost > 0 {
		t.Errorf("got %s", asJSON(f))
	}
}

const keener = `Keener
Medium undead, chaotic evil
Armor Class 12
Hit Points 58 (13d8)
Speed 0 ft., fly 40 ft. (hover)
STR 1 (-5) DEX 14 (+2) CON 10 (+0) INT 12 (+1) WIS 11 (+0) CHA 17 (+3)
Challenge 4 (1,100 XP)
Actions
Cold Hand. Melee Spell Attack: +4 to hit, reach 5 ft., one target. Hit: 12 (3d6 + 2) necrotic damage.
Wail (1/Day). The keener cries out. Each creature within 30 feet of it that can hear it must make a ` +
	`DC 13 Constitution saving throw. On a failure, a creature drops to 0 hit points. ` +
	`On a success, a creature takes 10 (3d6) psychic damage.
`

func TestAWailIsHeard(t *testing.T) {
	entry := must(statblock.Read([]byte(keener), 1)).Monsters[0].Creature
	if s := watchFights(t, 5, Muster(nil, entry, 1), Assumptions{}, nil); s.uses["Wail"] < s.Fights/2 ||
		s.AnyDown < 0.4 {
		t.Errorf("%d wails, and someone is down in %v of the fights; in doubt: %q", s.uses["Wail"], s.AnyDown, s.Doubts)
	}
}

func TestADjinniAttacks(t *testing.T) {
	s := watchFights(t, 8, srd(t).muster("Djinni"), Assumptions{}, nil)
	if s.Threats[0].MeanDamage < 30 || s.uses["Create Whirlwind"] > s.uses["Multiattack"] {
		t.Errorf("it deals %.0f, with these uses: %v", s.Threats[0].MeanDamage, s.uses)
	}
}

func TestALichSpeaksItsWord(t *testing.T) {
	if s := watchFights(t, 11, srd(t).muster("Lich"), Assumptions{}, nil); s.uses["Power Word Kill"] < s.Fights/2 {
		t.Errorf("its uses were %v", s.uses)
	}
}

func TestLegendaryResistanceIsNotForCantrips(t *testing.T) {
	turned := map[string]int{}
	note := func(_ *fight, events []combat.Event) {
		for _, e := range combat.Find[*combat.Saved](events) {
			if e.Turned == "Legendary Resistance" && e.Who.HP > e.Who.MaxHP/2 {
				turned[e.Name]++
			}
		}
	}
	s := watchFights(t, 11, starters.muster("Adult Red Dragon"), Assumptions{Spend: SpendNone}, note)
	if s.uses["Sacred Flame"] < s.Fights || turned["Sacred Flame"] > 0 {
		t.Errorf("of %d Sacred Flames, it turned %d", s.uses["Sacred Flame"], turned["Sacred Flame"])
	}
	clear(turned)
	watchFights(t, 11, starters.muster("Adult Red Dragon"), Assumptions{}, note)
	if len(turned) == 0 {
		t.Error("it turned no spell at all")
	}
}

func TestTheRangeAndWhatIsSpent(t *testing.T) {
	q := Question{Book: house, Party: classic(3), Monsters: starters.muster("Ogre, 6 Goblin"), Fights: MinFights,
		Range: true}
	f := must(Run(t.Context(), q))
	if f.Careless.AnyDown >= f.Cruel.AnyDown || f.Spent.OfSlots != 12 || f.Spent.Slots < 2 || f.Spent.Slots > 12 ||
		f.Characters[2].MeanSlots != 0 || f.Characters[0].MeanUses == 0 {
		t.Errorf("got %s", asJSON(f))
	}
}

// fitting returns a level of party, and a number of a monster, that make a real fight.
func fitting(cr rules.CR) (level, count int) {
	if cr < 1 {
		return 2, int(1.5 / max(cr, 0.125))
	}
	return min(20, int(cr)), 1
}

// TestEverySRDMonsterFightsToItsRating looks for those whose danger is far from that of the others of their rating.
func TestEverySRDMonsterFightsToItsRating(t *testing.T) {
	soak.Only(t)
	type result struct {
		entry *rules.Creature
		*Forecast
		// danger is the share of its hit points that the party loses, or of the party that goes down.
		danger float64
	}
	var all []result
	for _, entry := range srd(t) {
		if entry.CR == 0 {
			continue
		}
		level, count := fitting(entry.CR)
		q := Question{Book: house.Under(rules.Plain), Party: classic(level), Monsters: Muster(nil, entry, count),
			Fights: 32}
		r := result{entry: entry, Forecast: must(Run(t.Context(), q))}
		for _, c := range r.Characters {
			r.danger += max(c.Down, c.MeanHPLost/float64(c.HP)) / float64(len(r.Characters))
		}
		all = append(all, r)
	}
	for _, r := range all {
		peers := slices.DeleteFunc(slices.Clone(all), func(other result) bool {
			return other.entry.CR < r.entry.CR*0.8 || other.entry.CR > r.entry.CR*1.25
		})
		slices.SortFunc(peers, func(one, other result) int { return cmp.Compare(one.danger, other.danger) })
		usual := peers[len(peers)/2].danger
		if odd := r.danger < usual/4 || r.danger > usual*3.5 || r.Draw > 0.1; odd && oddities[r.entry.Name] == "" {
			t.Errorf("%s (CR %s) costs %.3f where its peers cost %.3f, in %.1f rounds, with %.2f drawn", r.entry.Name,
				r.entry.CR, r.danger, usual, r.MeanRounds, r.Draw)
		}
	}
}

// oddities are the monsters that really are so, with why.
var oddities = map[string]string{
	"Cloaker":               "four characters of its level drop it in two rounds",
	"Couatl":                "ready-made characters have no magic weapon, and no other can hurt it",
	"Dryad":                 "it is no fighter",
	"Gelatinous Cube":       "Engulf takes a good part of what characters of level 2 have",
	"Giant Centipede":       "with 4 hit points, one Sleep takes most of them",
	"Green Dragon Wyrmling": "one breath drops a character of level 2",
	"Gynosphinx":            "once invisible, it is safe from every spell that needs sight",
	"Magma Mephit":          "each casts Heat Metal, breathes fire and bursts",
	"Poisonous Snake":       "with 2 hit points, one Magic Missile drops three",
	"Purple Worm":           "Hold Monster takes its turns, and it cannot sting whom it has swallowed",
	"Sprite":                "with 2 hit points, one Magic Missile drops three",
	"Vampire, Bat Form":     "it can bite only one who is held or charmed",
	"Vampire, Mist Form":    "it has no attack",
}
