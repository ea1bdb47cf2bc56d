package statblock

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// readFeatures writes each weapon and feature as a paragraph, and then the spells that none of them names.
func (s *foundrySheet) readFeatures() {
	for _, item := range s.items {
		name := strings.ToLower(item.name)
		switch {
		case !item.isFeature(), name == "regional effects":
		case len(s.features) >= maxFeatures || s.written > maxBlockBytes:
			s.leaveOut("its last traits and actions, which are more than a block may have")
		case name == "legendary actions":
			s.readLegendaryUses(oneLine(s.paragraphOf(item)))
		case name == "lair actions":
			s.add(lairSection, "", s.paragraphOf(item))
		default:
			text := s.paragraphOf(item)
			s.add(item.section(), s.usageOf(item).ownOr(item.name), text)
			s.compareRolls(item, joinLines(s.linesOf(text), " "))
		}
	}
	s.addSpells()
}

// isFeature tells what a stat block would print from spells and mere belongings.
func (item *foundryItem) isFeature() bool {
	switch item.documentType {
	case "spell":
		return false
	case "equipment", "consumable":
		return item.activity("attack", "save") != nil
	}
	return true
}

var (
	// foundryNote is advice on using Foundry, which is no part of the monster.
	foundryNote   = pattern(`(?is)<section[^<>]*>(?:\s*<[^<>]*>)*\s*Foundry Note.*?</section>`)
	secretSection = pattern(`(?is)<section[^<>]*class="secret"[^<>]*>(.*)</section>`)
	printedBonus  = pattern(`(?i)([+-] ?\d+) to hit|attack(?: roll)? ?: ?([+-] ?\d+)`)
	printedDC     = pattern(`(?i)\bDC ?\d`)
	speaksOfHit   = pattern(`(?i)\btarget|\bDC\b|\dd\d`)
	speaksOfHalf  = pattern(`(?i)\bhal(f|ves)`)
)

// paragraphOf returns an item's description, with the rolls that only its fields have written out before it.
func (s *foundrySheet) paragraphOf(item *foundryItem) string {
	text := string(cmp.Or(item.Description.bare, item.Description.full.Value))
	text = foundryNote.ReplaceAllString(text[:min(len(text), maxLine)], "")
	if m := secretSection.FindStringSubmatch(text); m != nil && !speaksOfHit.MatchString(strings.Replace(text, m[0], "", 1)) {
		text = m[1] // the rest is what players are shown
	}
	text = s.enrich(text, item)
	s.written += len(text)
	words := joinLines(s.linesOf(text), " ")
	attack, save := item.activity("attack"), item.activity("save")
	switch printed := printedBonus.FindStringSubmatch(words); {
	case attack == nil:
	case printed == nil:
		if item.documentType == "weapon" && !speaksOfHit.MatchString(words) {
			text = "" // a catalogue's account of the weapon
		}
		text = s.attackSentences(item, attack) + " " + text
	default:
		inWords, inFields := strings.ReplaceAll(printed[1]+printed[2], " ", ""), s.attackRoll(item, attack).bonus
		if inWords != inFields {
			s.guess("%s is %s to hit, as its description says, though Foundry rolls %s", item.name, inWords, inFields)
		}
	}
	if save == nil || printedDC.MatchString(words) || len(save.Save.Ability) == 0 {
		return text
	}
	parts := s.damageOf(item, save, false)
	half := save.Damage.OnSave.lower() == "half" || save.Damage.OnSave == "" && speaksOfHalf.MatchString(words)
	if save.Damage.OnSave == "" && parts != nil && !half {
		s.guess("%s deals nothing on a successful save, since the file does not say", item.name)
	}
	sentence := saveSentence(s.saveDC(save), abilityName(oneLine(save.Save.Ability[0])), parts, half)
	if attack != nil {
		return text + "\n" + sentence
	}
	return sentence + " " + text
}

// compareRolls reports the damage and the DCs in an item's fields that its paragraph does not have. A description
// goes stale when a monster is changed, and says nothing of an item's later activities.
func (s *foundrySheet) compareRolls(item *foundryItem, paragraph string) {
	var printed []string
	for _, sum := range diceFormula.FindAllString(paragraph, -1) {
		printed = append(printed, sumWords(strings.ToLower(sum)))
	}
	for _, a := range item.activities {
		for _, p := range s.damageOf(item, a, false) {
			if diceFormula.FindString(p.formula) == p.formula && !slices.Contains(printed, p.formula) {
				s.guess("%s is as its description says, though Foundry rolls %s damage for it", item.name, joinList(append([]string{p.formula}, p.types...), " "))
			}
		}
		if a.Type.lower() != "save" {
			continue
		}
		if dc := s.saveDC(a); dc != "" && !strings.Contains(strings.ReplaceAll(paragraph, " ", ""), "DC"+dc) {
			s.guess("%s is as its description says, though Foundry has a save of DC %s for it", item.name, dc)
		}
	}
}

func (s *foundrySheet) attackSentences(item *foundryItem, a *foundryActivity) string {
	words, parts := s.attackRoll(item, a).String()+".", s.damageOf(item, a, false)
	if parts == nil {
		return words
	}
	twoHanded := s.damageOf(item, a, true)
	if !item.has("ver") && looseOf(item.Damage.Versatile) == "" || twoHanded == nil || twoHanded[0].formula == parts[0].formula {
		return words + " Hit: " + damageWords(parts) + " damage."
	}
	words += " Hit: " + damageWords(parts[:1]) + " damage, or " + damageWords(twoHanded[:1]) + " damage if used with two hands"
	if len(parts) > 1 {
		words += ", plus " + damageWords(parts[1:]) + " damage"
	}
	return words + "."
}

// addSpells lists the spells that no paragraph names, under the paragraph on spellcasting.
func (s *foundrySheet) addSpells() {
	var named strings.Builder
	for _, f := range s.features {
		named.WriteString(strings.ToLower(f.source()))
	}
	lists := map[string][]string{} // by a key that sorts as a block has them, and then their label
	for _, item := range s.items {
		name := strings.ToLower(item.name)
		if item.documentType == "spell" && !strings.Contains(named.String(), name) {
			lists[s.spellListOf(item)] = append(lists[s.spellListOf(item)], name)
		}
	}
	if len(lists) == 0 {
		return
	}
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(lists)) {
		lines = append(lines, key[2:]+" "+strings.Join(lists[key], ", "))
	}
	if i := slices.IndexFunc(s.features, feature.isSpellcasting); i >= 0 && !runOnSpellList.MatchString(s.features[i].text) {
		s.features[i].append(joinLines(s.linesOf(strings.Join(lines, "\n")), "\n"))
		return
	}
	ability := s.castingAbility()
	dc, _ := s.figure("attributes.spell.dc")
	header := fmt.Sprintf("Its spellcasting ability is %s (spell save DC %d, %+d to hit with spell attacks).",
		abilityName(string(ability)), dc, s.pb+s.mod(ability))
	if level, _ := s.figure("attributes.spell.level"); level > 0 {
		header = "It is a " + ordinal(level) + "-level spellcaster. " + header
	}
	s.add(traitSection, "Spellcasting", header+"\n"+strings.Join(lines, "\n"))
}

// spellListOf returns the label of a spell's list, after two characters that put the lists in order.
func (s *foundrySheet) spellListOf(spell *foundryItem) string {
	level, u := max(0, min(spell.Level.number(), 9)), s.usageOf(spell)
	mode := cmp.Or(spell.Method, spell.Preparation.Mode).lower()
	switch {
	case u.uses > 0 && u.per == perShortRest:
		return fmt.Sprintf("b%d%d/rest each:", 9-min(u.uses, 9), u.uses)
	case u.uses > 0:
		return fmt.Sprintf("c%d%d/day each:", 9-min(u.uses, 9), u.uses)
	case mode == "atwill" || mode == "innate":
		return "a0At will:"
	}
	slots := s.Spells[fmt.Sprint("spell", level)]
	if mode == "pact" {
		slots = s.Spells["pact"]
	}
	return fmt.Sprint("d", level) + spellLevelLabel(level, cmp.Or(slots.Override.number(), slots.Max.number(), slots.Value.number()))
}
