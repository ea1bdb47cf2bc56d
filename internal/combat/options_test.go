package combat_test

import (
	"fmt"
	"slices"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

func optionNames(all []combat.Option) (named []string) {
	for _, o := range all {
		if o.Name() != "" {
			named = append(named, o.Name())
		}
	}
	return named
}

func TestWhatASpellOrAFeatureNeeds(t *testing.T) {
	table := trialOf(t, "uses: 20, do: {heal: spent}", "/use who:Pia ability:Trial targets:Bo amount:6",
		"/spell add who:Pia name:Bless, Scorching Ray, Sacred Flame, Polymorph, Mirror Image")
	g, pia := table.Game(), table.Find("Pia")
	pia.SlotsUsed, pia.SlotsMade = rules.Slots{0, 3}, rules.Slots{0, 0, 0, 1}
	all := g.Options(pia)
	for name, want := range map[string]combat.Needs{
		"Bless":         {Least: 1, Most: 3, Slots: []int{1, 3, 4}},
		"Scorching Ray": {Least: 1, Most: 4, Slots: []int{3, 4}, Harmful: true, RollsToHit: true},
		"Sacred Flame":  {Least: 1, Most: 1, Harmful: true},
		"Polymorph":     {Least: 1, Most: 1, Slots: []int{4}, Form: true},
		"Mirror Image":  {Slots: []int{3, 4}},
		"Trial":         {Least: 1, Most: 1, Points: 14},
	} {
		i := slices.IndexFunc(all, func(o combat.Option) bool { return o.Name() == name })
		printsAs(t, name, g.Needs(pia, &all[i], 0), want)
	}
}

func TestSpellsOffTheSheetAreThoseOfItsClassThatItHasASlotFor(t *testing.T) {
	table := trialOf(t, "about: x", "/spell add who:Pia name:Bless")
	offered := table.Game().OffSheet(table.Find("Pia"))
	for spell, want := range map[string]bool{
		"Revivify": true, "Bless": false, "Flame Strike": false, "Fireball": false, "Prayer of Healing": false,
	} {
		printsAs(t, spell, combat.Offers(offered, spell), want)
	}
}

func TestOnlyWhatIsStillTimelyIsOffered(t *testing.T) {
	table := trialOf(t, "about: x", "/weapon add who:Pia name:mace", "/spell add who:Pia name:Bless, Healing Word",
		"/encounter start", "/encounter join who:Pia initiative:9", "/encounter next")
	timely := func() []string {
		g, pia := table.Game(), table.Find("Pia")
		return optionNames(g.AppendTimely(nil, pia, g.Book.Kit(pia).Spells))
	}
	printsAs(t, "at first", timely(), "[Mace Bless Healing Word]")
	table.Do("/attack attacker:Pia target:X")
	printsAs(t, "after an attack", timely(), "[Healing Word]")
	table.Do("/condition add who:Pia name:stunned")
	printsAs(t, "stunned", timely(), "[]")
}

func TestWhatMayBeDoneBetweenTurns(t *testing.T) {
	table := duel(t, bite(""), "Legendary Actions", "It can take 2 legendary actions.",
		"**Snap.** It makes one bite attack.", "**Maul (Costs 2 Actions).** It makes one bite attack.")
	between := func() string {
		g, thing := table.Game(), table.Find("Thing")
		return fmt.Sprint(optionNames(g.OutOfTurn(thing)), len(g.Legends(g.Table.Encounter(thing.Seat.Channel))))
	}
	printsAs(t, "its options, and those who may take a legendary action", between(), "[Snap Maul Bite] 1")
	table.Do("/use who:Thing ability:Snap targets:Hero")
	printsAs(t, "after one", between(), "[Snap Bite] 0")
	table.Do("/condition add who:Thing name:stunned")
	printsAs(t, "stunned", between(), "[] 0")
}
