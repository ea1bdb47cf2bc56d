package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Sheet shows all of a creature that the audience may see.
func (v View) Sheet(c *rules.Creature) Reply { return v.of(c, v.reply(v.sheet(c, esc(c.Name)))) }

func (v View) sheet(c *rules.Creature, title string) *card {
	card := &card{title: title, colour: blue, footer: []string{v.rulesFooter()}}
	if !v.seesHP(c.IsMonster()) { // a stat block's other figures would give its hit points away
		card.add(v.status(c)...)
		card.section("Defence", v.defenceLines(c)...)
		return card
	}
	kind := fmt.Sprintf("Level %d", c.Level)
	if c.IsMonster() {
		kind = fmt.Sprintf("CR %s · AC %d", c.CR, c.AC)
	}
	speed := v.rules.Speed(c)
	card.add(dotted(kind, capital(c.Size), "PB "+signed(c.PB()), number(speed.Total())+" ft"+bracket(when(len(speed) > 1, terms(speed))), when(!c.IsMonster(), mention(c.Owner))))
	for abilities := range slices.Chunk(rules.Abilities, 3) {
		card.add(strings.Join(names.Of(abilities, func(a rules.Ability) string {
			return fmt.Sprintf("%s %d (%s)", bold(a.Label()), c.Score(a), signed(c.Mod(a)))
		}), " · "))
	}
	card.paragraph(v.status(c)...)
	card.section("Defence", append(v.defenceLines(c), when(v.rules.Uses(rules.Stagger), "Stagger points "+worked(c.MaxStagger())))...)
	if c.IsMonster() && c.Gear.Armour != rules.Natural && c.PlainAC() != c.AC {
		card.section(noName, fmt.Sprintf("ℹ️ Its gear counts, and its AC of %d does not. To go by the AC, use `/monster edit` on it with `armour:natural`.", c.AC))
	}
	card.section("Attacks", attackLines(c)...)
	card.section("Also", traitLines(c)...)
	return card
}

func traitLines(c *rules.Creature) []string {
	var saves []string
	for _, a := range rules.Abilities {
		if skill, trained := c.Saves[a]; trained {
			saves = append(saves, a.Label()+" "+signed(c.Bonus(skill, a).Total()))
		}
	}
	skill := func(name string, s rules.Skill, a rules.Ability) string {
		sum := c.Bonus(s, a)
		return when(len(sum) > 1, name+" "+signed(sum.Total())+bracket(terms(sum)))
	}
	return []string{
		when(saves != nil, "Saves: "+strings.Join(saves, ", ")),
		skill("Athletics", c.Athletics, rules.STR), skill("Acrobatics", c.Acrobatics, rules.DEX),
		when(len(c.Resist) > 0, "Resists "+c.Resist.String()), when(len(c.Immune) > 0, "Immune to "+c.Immune.String()),
		when(len(c.Vulnerable) > 0, "Vulnerable to "+c.Vulnerable.String()),
		when(!c.Sneak.IsZero(), "Sneak attack "+esc(c.Sneak.String())),
	}
}

func hitWords(s rules.Strike) string {
	return when(!strings.HasPrefix(s.ToHit.String(), "-"), "+") + s.ToHit.String() + " to hit"
}

// attackWords describes a saved attack in plain text, without its name.
func attackWords(c *rules.Creature, a rules.Attack) string {
	if a.Routine != nil {
		return rules.Tally(a.Routine)
	}
	s := c.Strikes(a)[0]
	roll := hitWords(s)
	if a.Save != nil {
		roll = fmt.Sprintf("DC %d %s save", c.SaveDC(a).Total(), a.Save.Ability.Label()) + when(a.Save.Half, " for half")
	}
	return strings.Join(present(roll, s.Damage.String()), ", ") + bracket(
		when(s.Ranged, "ranged"), when(s.Magical, "magical"), when(s.Silvered, "silvered"), when(s.Adamantine, "adamantine"),
		when(s.Ethereal, "ethereal"), when(s.CritRange > 0 && s.CritRange < 20, "critical on "+number(s.CritRange)+"+"),
		when(a.Save != nil && a.Save.WeaponLike, "weapon-like"),
	)
}

func attackLine(c *rules.Creature, a rules.Attack) string {
	return bold(esc(a.Name)) + " " + esc(attackWords(c, a)) + when(a.Reminder != "", " 📌")
}

func attackLines(c *rules.Creature) []string {
	return names.Of(c.Arsenal(), func(a rules.Attack) string { return attackLine(c, a) })
}

func attackWorking(c *rules.Creature, a rules.Attack) string {
	if a.Routine != nil {
		return ""
	}
	if a.Save != nil {
		return when(a.Save.DC == 0, "DC: "+terms(c.SaveDC(a)))
	}
	s := c.Strikes(a)[0]
	return dotted(when(s.HitSum != nil, "To hit: "+terms(s.HitSum)), when(s.DamageSum != nil, "damage: "+terms(s.DamageSum)))
}

// Created welcomes a new character, and names the next step.
func (v View) Created(c *rules.Creature, hpGuessed, active bool) Reply {
	card := v.sheet(c, esc(c.Name)+" joins the table")
	card.colour = green
	card.tail = []string{
		when(hpGuessed, "ℹ️ Hit points are a guess from level and CON. Set yours with `/character edit hp:`."),
		when(!active, "ℹ️ Commands that name nobody still mean your other character."),
		"Next: " + when(!active, "`/character use`, ") + when(c.Gear.Armour == "", "`/armour set`, ") + when(len(c.Attacks) == 0, "`/weapon add name:longsword`, then ") + "`/attack`.",
	}
	return v.of(c, v.change(card, "Created "+c.Name))
}

// Edited shows a sheet after a change.
func (v View) Edited(c *rules.Creature, filed bool) Reply {
	return v.of(c, v.change(v.sheet(c, esc(c.Name)+" updated"+when(filed, " and filed")), "Edited "+c.Name))
}

// Using confirms the active character.
func (v View) Using(c *rules.Creature) Reply {
	card := &card{title: "Playing " + esc(c.Name), colour: green}
	card.add("Commands that name nobody now mean this character.")
	return v.of(c, v.change(card, "Switched to "+c.Name))
}

// Removed confirms that creatures have left the table.
func (v View) Removed(gone []*rules.Creature) Reply {
	list := few(creatureNames(gone), 4)
	card := &card{title: "Removed " + esc(list), colour: grey}
	card.add(either(gone[0].IsMonster(), "The bestiary is unchanged. ", "") + "`/undo` takes this back.")
	return v.change(card, "Removed "+list)
}

// Characters lists the party. active is the caller's active character, or nil.
func (v View) Characters(party []*rules.Creature, active *rules.Creature) Reply {
	card := &card{title: "Characters", colour: blue}
	for _, c := range party {
		card.add(dotted(bold(esc(c.Name))+when(c == active, " (active)"), mention(c.Owner), fmt.Sprintf("level %d", c.Level), v.brief(c)))
	}
	card.add(when(len(party) == 0, "Nobody yet. Make one with `/character create`."))
	return v.reply(card)
}

// Weapons lists a creature's saved attacks with their working and reminders.
func (v View) Weapons(c *rules.Creature) Reply {
	card := &card{title: esc(c.Name) + "'s attacks", colour: blue}
	for _, a := range c.Attacks {
		card.paragraph(names.Of(a.Uses(), func(use rules.Attack) string { return attackLine(c, use) })...)
		card.add(attackWorking(c, a), when(a.Reminder != "", "📌 "+esc(a.Reminder)))
	}
	card.add(when(len(c.Attacks) == 0, "None yet. Save one with `/weapon add name:longsword` or `/spell add`."))
	return v.of(c, v.reply(card))
}

// Learned confirms a saved attack.
func (v View) Learned(c *rules.Creature, a rules.Attack, replaced bool, given []rules.Feature) Reply {
	summary := c.Name + either(replaced, " updates ", " takes up ") + a.Name
	card := &card{title: esc(summary), colour: green}
	card.add(names.Of(a.Uses(), func(use rules.Attack) string { return attackLine(c, use) })...)
	card.add(attackWorking(c, a))
	card.paragraph(v.ignored(given)...)
	if a.Magic > 0 && (!a.ToHit.IsZero() || a.Damage != nil) {
		card.add("ℹ️ Numbers that you typed are used as typed, so they should include the magic bonus.")
	}
	card.tail = []string{
		"Next: `" + either(a.Save != nil, "/save", "/attack") + "`" + when(a.Save != nil || len(c.Arsenal()) > 1, ", picking it under the `with` option") + ".",
		when(c.IsMonster(), "To give it to those spawned later too, use `/monster edit` on it with `file:true`."),
	}
	return v.of(c, v.change(card, summary))
}

// Unlearned confirms that a saved attack is gone.
func (v View) Unlearned(c *rules.Creature, name string) Reply {
	summary := c.Name + " gives up " + name
	card := &card{title: esc(summary), colour: grey}
	card.add(attackLines(c)...)
	return v.of(c, v.change(card, summary))
}
