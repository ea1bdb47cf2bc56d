package statblock

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/importer/foundry"
)

// readFeatures writes each weapon and feature as a paragraph, and then the spells that none of them names.
func (r *foundryReader) readFeatures() {
	for _, item := range r.actor.Items {
		name := strings.ToLower(item.Name)
		switch {
		case !isFeature(item), name == "regional effects":
		case len(r.features) >= maxFeatures || r.written > maxBlockBytes:
			r.leaveOut("its last traits and actions, which are more than a block may have")
		case name == "legendary actions":
			r.readLegendaryUses(oneLine(r.paragraphOf(item)))
		case name == "lair actions":
			r.add(lairSection, "", r.paragraphOf(item))
		default:
			text := r.paragraphOf(item)
			r.add(sectionOfItem(item), r.usageOf(item).ownOr(item.Name), text)
			r.compareRolls(item, joinLines(r.linesOf(text), " "))
		}
	}
	r.addSpells()
}

// isFeature tells what a stat block would print from spells and mere belongings.
func isFeature(item *foundry.Item) bool {
	switch item.Kind {
	case "spell", "", "class", "subclass", "race", "background", "loot", "container", "backpack", "tool":
		return false
	case "equipment", "consumable":
		return item.Activity("attack", "save") != nil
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
func (r *foundryReader) paragraphOf(item *foundry.Item) string {
	text := string(cmp.Or(item.Description.Scalar(), item.Description.Object()["value"].Scalar()))
	text = foundryNote.ReplaceAllString(text[:min(len(text), maxLine)], "")
	if m := secretSection.FindStringSubmatch(text); m != nil &&
		!speaksOfHit.MatchString(strings.Replace(text, m[0], "", 1)) {
		text = m[1] // the rest is what players are shown
	}
	text = r.enrich(text, item)
	r.written += len(text)
	words := joinLines(r.linesOf(text), " ")
	attack, save := item.Activity("attack"), item.Activity("save")
	switch printed := printedBonus.FindStringSubmatch(words); {
	case attack == nil:
	case printed == nil:
		if item.Kind == "weapon" && !speaksOfHit.MatchString(words) {
			text = "" // a catalogue's account of the weapon
		}
		text = r.attackSentences(item, attack) + " " + text
	default:
		inWords, inFields := strings.ReplaceAll(printed[1]+printed[2], " ", ""), r.attackRoll(item, attack).bonus
		if inWords != inFields {
			r.guess("%s is %s to hit, as its description says, though Foundry rolls %s", item.Name, inWords, inFields)
		}
	}
	if save == nil || printedDC.MatchString(words) || len(save.Save.Ability) == 0 {
		return text
	}
	parts := r.damageOf(item, save, false)
	half := save.Damage.OnSave.Lower() == "half" || save.Damage.OnSave == "" && speaksOfHalf.MatchString(words)
	if save.Damage.OnSave == "" && parts != nil && !half {
		r.guess("%s deals nothing on a successful save, since the file does not say", item.Name)
	}
	sentence := saveSentence(r.saveDC(item, save), abilityName(oneLine(save.Save.Ability[0])), parts, half)
	if attack == nil {
		sentence = whoSaves(item, save) + strings.TrimPrefix(sentence, "The target")
	}
	if attack != nil {
		return text + "\n" + sentence
	}
	return sentence + " " + text
}

// compareRolls reports the damage and the DCs in an item's fields that its paragraph does not have. A description
// goes stale when a monster is changed, and says nothing of an item's later activities.
func (r *foundryReader) compareRolls(item *foundry.Item, paragraph string) {
	var printed []string
	for _, sum := range diceFormula.FindAllString(paragraph, -1) {
		printed = append(printed, sumWords(strings.ToLower(sum)))
	}
	for _, a := range item.Activities {
		for _, p := range r.damageOf(item, a, false) {
			if diceFormula.FindString(p.formula) == p.formula && !slices.Contains(printed, p.formula) {
				r.guess("%s is as its description says, though Foundry rolls %s damage for it", item.Name,
					joinList(append([]string{p.formula}, p.types...), " "))
			}
		}
		if a.Type.Lower() != "save" {
			continue
		}
		if dc := r.saveDC(item, a); dc != "" && !strings.Contains(strings.ReplaceAll(paragraph, " ", ""), "DC"+dc) {
			r.guess("%s is as its description says, though Foundry has a save of DC %s for it", item.Name, dc)
		}
	}
}

func (r *foundryReader) attackSentences(item *foundry.Item, a *foundry.Activity) string {
	words, parts := r.attackRoll(item, a).String()+".", r.damageOf(item, a, false)
	if parts == nil {
		return words
	}
	twoHanded := r.damageOf(item, a, true)
	if !item.IsVersatile() || twoHanded == nil || twoHanded[0].formula == parts[0].formula {
		return words + " Hit: " + damageWords(parts) + " damage."
	}
	words += " Hit: " + damageWords(parts[:1]) + " damage, or " + damageWords(twoHanded[:1]) +
		" damage if used with two hands"
	if len(parts) > 1 {
		words += ", plus " + damageWords(parts[1:]) + " damage"
	}
	return words + "."
}

// addSpells lists the spells that no paragraph names, under the paragraph on spellcasting.
func (r *foundryReader) addSpells() {
	var named strings.Builder
	for _, f := range r.features {
		named.WriteString(strings.ToLower(f.source()))
	}
	lists := map[string][]string{} // by a key that sorts as a block has them, and then their label
	for _, item := range r.actor.Items {
		name := strings.ToLower(item.Name)
		if item.Kind == "spell" && !strings.Contains(named.String(), name) {
			lists[r.spellListOf(item)] = append(lists[r.spellListOf(item)], name)
		}
	}
	if len(lists) == 0 {
		return
	}
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(lists)) {
		lines = append(lines, key[2:]+" "+strings.Join(lists[key], ", "))
	}
	if i := slices.IndexFunc(r.features, feature.isSpellcasting); i >= 0 &&
		!runOnSpellList.MatchString(r.features[i].text) {
		r.features[i].append(joinLines(r.linesOf(strings.Join(lines, "\n")), "\n"))
		return
	}
	ability := r.actor.CastingAbility()
	header := fmt.Sprintf("Its spellcasting ability is %s (spell save DC %d, %+d to hit with spell attacks).",
		abilityName(string(ability)), r.figure("attributes.spell.dc"), r.figure("attributes.spell.attack"))
	if level := r.figure("attributes.spell.level"); level > 0 {
		header = "It is a " + ordinal(level) + "-level spellcaster. " + header
	}
	r.add(traitSection, "Spellcasting", header+"\n"+strings.Join(lines, "\n"))
}

// spellListOf returns the label of a spell's list, after two characters that put the lists in order.
func (r *foundryReader) spellListOf(spell *foundry.Item) string {
	level, u := max(0, min(spell.Level.Int(), 9)), r.usageOf(spell)
	mode := cmp.Or(spell.Method, spell.Preparation.Mode).Lower()
	switch {
	case u.uses > 0 && u.per == perShortRest:
		return fmt.Sprintf("b%d%d/rest each:", 9-min(u.uses, 9), u.uses)
	case u.uses > 0:
		return fmt.Sprintf("c%d%d/day each:", 9-min(u.uses, 9), u.uses)
	case mode == "atwill" || mode == "innate":
		return "a0At will:"
	}
	path := fmt.Sprint("spells.spell", level)
	if mode == "pact" {
		path = "spells.pact"
	}
	slots := func(field string) int { return r.actor.Word(path + "." + field).Int() }
	return fmt.Sprint("d", level) + spellLevelLabel(level, cmp.Or(slots("override"), slots("max"), slots("value")))
}
