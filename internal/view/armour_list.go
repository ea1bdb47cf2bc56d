package view

import (
	"fmt"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// ArmourList shows the armour table as this campaign's rules read it.
func (v View) ArmourList() Reply {
	title := "Armour under the " + string(v.book.Ruleset()) + " rules"
	card := &card{title: title, colour: blue, footer: []string{v.rulesFooter()}}
	mage, bark := v.book.WorthOf(rules.MageArmour), v.book.WorthOf(rules.Barkskin)
	switch {
	case v.book.Uses(rules.Construction):
		v.listConstruction(card)
		base, share := v.book.Figure(rules.LayeredBase), shareOf(v.book.Figure(rules.NaturalPercent))
		card.tail = []string{
			fmt.Sprintf("Natural armour N: armour AC %d + DEX + N, DR %sN", base, share),
			fmt.Sprintf("Mage armour, barkskin, barbarian: as natural %d, %d and CON", mage, bark),
			"Monk: +WIS to dodge AC, with no shield",
		}
	case v.book.Uses(rules.Parry):
		card.add(v.armourRows(func(row rules.ArmourRow) string { return "Block " + number(row.Block) })...)
		card.tail = []string{
			"Shield: " + signed(v.book.Figure(rules.EvasionShield)) + " Block", "Natural armour N: Block N",
			"Mage armour: Block " + number(mage), "Barkskin: Block " + number(bark), "Barbarian, monk: Block 0",
		}
	case v.book.Uses(rules.Encumbrance):
		card.add(v.armourRows(dodgeColumns)...)
		card.tail = []string{
			"Shield: " + signed(v.book.Figure(rules.DodgeShield)) + " Dodge", "Natural armour N: DR N",
			"Mage armour: DR " + number(mage), "Barkskin: DR " + number(bark),
			"Barbarian: DR equal to CON", "Monk: +WIS to Dodge, with no shield",
		}
	default:
		card.add(v.armourRows(plainColumns)...)
		card.tail = []string{
			"Shield: " + signed(rules.PlainShield) + " AC",
			fmt.Sprintf("Natural armour N: AC %d + DEX + N", rules.PlainBase),
			fmt.Sprintf("Mage armour: AC %d + DEX", rules.PlainBase+mage),
			"Barkskin: AC at least " + number(rules.PlainBase+bark),
			fmt.Sprintf("Barbarian: AC %d + DEX + CON", rules.PlainBase),
			fmt.Sprintf("Monk: AC %d + DEX + WIS, with no shield", rules.PlainBase),
		}
	}
	return v.reply(card)
}

// shareOf returns "50% of ", or nothing for the whole.
func shareOf(percent int) string {
	if percent == 100 {
		return ""
	}
	return number(percent) + "% of "
}

func (v View) armourRows(columns func(rules.ArmourRow) string) []string {
	return names.Of(v.book.Armours(), func(row rules.ArmourRow) string {
		return bold(capital(row.Armour.Label())) + " " + columns(row)
	})
}

func dodgeColumns(row rules.ArmourRow) string {
	var notes []string
	if row.Lightweight {
		notes = append(notes, "lightweight")
	}
	if row.Clunky {
		notes = append(notes, "clunky")
	}
	if row.Strength > 0 {
		notes = append(notes, "STR "+number(row.Strength))
	}
	return fmt.Sprintf("DR %d, Dodge −%d", row.DR, row.Encumbrance) + bracket(notes...)
}

func plainColumns(row rules.ArmourRow) string {
	ac := "AC " + number(rules.PlainBase+row.AC)
	switch row.Weight {
	case rules.Heavy:
		return ac
	case rules.MediumWeight:
		return ac + " + DEX (at most " + number(rules.PlainMediumDex) + ")"
	default:
		return ac + " + DEX"
	}
}

var shieldPrices = map[rules.Material]string{
	rules.Steel: "10 gp", rules.Bronze: "7 gp", rules.Wood: "5 gp", rules.SoftMetal: "price varies",
}

func (v View) listConstruction(card *card) {
	b := v.book
	dex := map[rules.Armour]string{
		rules.Cuirass: " + DEX",
		rules.Hauberk: " + DEX (at most " + number(b.Figure(rules.HauberkDex)) + ")",
		rules.Suit:    ", and no DEX anywhere",
	}
	coverages := names.Of(rules.Coverages, func(a rules.Armour) string {
		return bold(capital(a)) + " armour AC " + number(b.CoverageAC(a)) + dex[a]
	})
	reinforced := bold("Reinforced") + " " + signed(b.Figure(rules.ReinforcedAC)) +
		" armour AC, and half as much again in cost and weight"
	card.section("Coverage", append(coverages, reinforced)...)
	withDR := func(m rules.Material) string { return bold(capital(m)) + " DR " + number(b.MaterialDR(m)) }
	card.section("Material", names.Of(b.MaterialNames(false), func(m rules.Material) string {
		if m == rules.Cloth {
			return withDR(m) + " (a quarter of the weight)"
		}
		return withDR(m)
	})...)
	shields := fmt.Sprintf("Shields: dodge AC + %d, 6 lb each", b.Figure(rules.LayeredShield))
	card.section(shields, names.Of(b.MaterialNames(true), func(m rules.Material) string {
		return commas(withDR(m), shieldPrices[m])
	})...)
	builds := v.armourRows(func(row rules.ArmourRow) string { return row.Build.String() })
	card.section("The armours count as", builds...)
}
