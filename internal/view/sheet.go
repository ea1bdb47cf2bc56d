package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Sheet shows all of a creature that the audience may see.
func (v View) Sheet(c *rules.Creature) Reply { return v.of(c, v.reply(v.sheet(c, esc(c.Name)))) }

func (v View) sheet(c *rules.Creature, title string) *card {
	c = v.Seen(c)
	card := &card{title: title, colour: blue, footer: []string{v.rulesFooter()}}
	if !v.seesHP(c.IsMonster()) { // a stat block's other figures would give its hit points away
		card.add(v.status(c)...)
		card.section("Defence", v.defenceLines(c)...)
		return card
	}
	kind := fmt.Sprintf("Level %d", c.Level) + when(len(c.Classes) > 0, " "+esc(classWords(c)))
	if c.IsMonster() {
		kind = fmt.Sprintf("CR %s · AC %d", c.CR, c.AC)
	}
	card.add(dotted(kind, capital(c.Size)+when(c.Type != "", " "+string(c.Type)), "PB "+signed(c.PB()), v.speedWords(c), when(!c.IsMonster(), mention(c.Owner))))
	for abilities := range slices.Chunk(rules.Abilities, 3) {
		card.add(strings.Join(names.Of(abilities, func(a rules.Ability) string {
			return fmt.Sprintf("%s %d (%s)", bold(a.Label()), c.Score(a), signed(c.Mod(a)))
		}), " · "))
	}
	card.paragraph(v.status(c)...)
	card.section("Defence", append(v.defenceLines(c), when(v.book.Uses(rules.Stagger), "Stagger points "+worked(v.book.MaxStagger(c))))...)
	if c.IsMonster() && c.Gear.Armour != rules.Natural && v.book.PlainAC(c.Fresh()) != c.AC {
		card.section(noName, fmt.Sprintf("ℹ️ Its gear counts, and its AC of %d does not. To go by the AC, use `/monster edit` on it with `armour:natural`.", c.AC))
	}
	card.section("Attacks", v.attackLines(c)...)
	card.section("Features", v.featureLines(c)...)
	card.section("Also", v.traitLines(c)...)
	return card
}

func (v View) speedWords(c *rules.Creature) string {
	feet := func(speed rules.Sum) string {
		if len(speed.Terms) > 1 {
			return number(speed.Total) + " ft" + bracket(terms(speed))
		}
		return number(speed.Total) + " ft"
	}
	if fly := v.book.FlySpeed(c); fly.Total > 0 {
		return feet(v.book.Speed(c)) + ", fly " + feet(fly)
	}
	return feet(v.book.Speed(c))
}

func classWords(c *rules.Creature) string {
	return strings.Join(names.Of(c.Classes, func(cl rules.ClassLevel) string {
		return string(cl.Class) + when(len(c.Classes) > 1, " "+number(cl.Level))
	}), ", ")
}

func (v View) traitLines(c *rules.Creature) []string {
	var saves, skills []string
	for _, a := range rules.Abilities {
		if skill := v.book.Save(c, a); skill.Adjusted() {
			saves = append(saves, a.Label()+" "+signed(v.book.Bonus(c, skill, a).Total+c.SaveBonus))
		}
	}
	for _, name := range rules.SkillNames {
		if skill := c.Skill(name); skill.Adjusted() {
			bonus := v.book.Bonus(c, skill, name.Ability())
			inDefence := v.book.Uses(rules.EvasionOptions) && (name == rules.Athletics || name == rules.Acrobatics)
			skills = append(skills, name.Label()+" "+signed(bonus.Total+c.CheckBonus[name.Ability()])+
				when(inDefence, bracket(terms(bonus))))
		}
	}
	if c.Initiative.Adjusted() {
		skills = append(skills, "Initiative "+signed(v.book.Initiative(c).Bonus.Total))
	}
	immune := strings.Join(present(c.Immune.String(), strings.Join(c.ConditionImmune.Names(), ", ")), "; ")
	sneak, _ := v.book.Sneak(c)
	return []string{
		when(saves != nil, "Saves: "+strings.Join(saves, ", ")), strings.Join(skills, ", "),
		when(len(c.Resist) > 0, "Resists "+c.Resist.String()), when(immune != "", "Immune to "+immune),
		when(len(c.Vulnerable) > 0, "Vulnerable to "+c.Vulnerable.String()),
		when(!sneak.IsZero(), "Sneak attack "+esc(sneak.String())),
	}
}

func hitWords(toHit dice.Expr) string {
	return when(!strings.HasPrefix(toHit.String(), "-"), "+") + toHit.String() + " to hit"
}

// attackWords describes a saved attack in plain text, without its name.
func (v View) attackWords(c *rules.Creature, a *rules.Armed) string {
	if a.Routine != nil {
		return rules.Tally(a.Routine) + when(a.Opens != nil, ", and it may use "+names.Or(a.Opens))
	}
	s := &a.Strikes[0]
	toHit, damage := v.book.Standing(c, s)
	roll := hitWords(toHit)
	if a.Save != nil {
		roll = fmt.Sprintf("DC %d %s save", v.book.SaveDC(c, &a.Attack).Total, a.Save.Ability.Label()) + when(a.Save.Half, " for half")
		damage = a.Damage
	}
	return strings.Join(present(roll, damage.String()), ", ") + bracket(
		when(s.Ranged, "ranged"), when(s.Magical, "magical"), when(s.Silvered, "silvered"), when(s.Adamantine, "adamantine"),
		when(s.Ethereal, "ethereal"), when(s.CritRange > 0 && s.CritRange < 20, "critical on "+number(s.CritRange)+"+"),
		when(a.Save != nil && (a.Save.WeaponLike || a.Save.Physical), "weapon-like"), rechargeWords(a.Recharge), costWords(&a.Cost),
	) + when(riderWords(a.Riders) != "", "; "+riderWords(a.Riders))
}

func (v View) attackLine(c *rules.Creature, a *rules.Armed) string {
	return bold(esc(a.Name)) + " " + esc(v.attackWords(v.Seen(c), a)) + when(reminds(&a.Attack), " 📌")
}

func (v View) attackLines(c *rules.Creature) []string {
	return names.Of(v.book.Arsenal(c), func(a rules.Armed) string { return v.attackLine(c, &a) })
}

// wayLines has a line for each way to use one saved attack.
func (v View) wayLines(c *rules.Creature, name string) []string {
	return names.Of(v.book.Arsenal(c), func(a rules.Armed) string { return when(a.Base == name, v.attackLine(c, &a)) })
}

func (v View) attackWorking(c *rules.Creature, a rules.Attack) string {
	switch {
	case a.Routine != nil:
		return ""
	case a.Save != nil:
		return when(a.Save.DC == 0, "DC: "+terms(v.book.SaveDC(c, &a)))
	}
	return strikeWorking(new(v.book.Strike(c, a)))
}

func strikeWorking(s *rules.Strike) string {
	return dotted(when(s.WorkedHit, "To hit: "+terms(s.HitSum)), when(s.WorkedDamage, "damage: "+terms(s.DamageSum)))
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

// Using confirms a choice of active character. meant is whom commands mean just now, which a turn may overrule.
func (v View) Using(c, meant *rules.Creature) Reply {
	card := &card{title: "Playing " + esc(c.Name), colour: green}
	if meant == c {
		card.add("Commands that name nobody now mean this character" + when(c.Seat.Channel != "", ", but for the turns of others that you play") + ".")
	} else {
		card.add("It is " + esc(meant.Name) + "'s turn, so commands that name nobody mean " + esc(meant.Name) + " until it ends, and then this character.")
	}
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
	c = v.Seen(c)
	card := &card{title: esc(c.Name) + "'s attacks", colour: blue}
	for _, a := range c.Attacks {
		card.paragraph(v.wayLines(c, a.Name)...)
		card.add(v.attackWorking(c, a), when(a.Reminder != "", "📌 "+esc(a.Reminder)))
	}
	card.section("Spells", esc(strings.Join(c.Spells, ", ")))
	card.add(when(len(c.Attacks)+len(c.Spells) == 0, "None yet. Save one with `/weapon add name:longsword` or `/spell add`."))
	return v.of(c, v.reply(card))
}

// Learned confirms a saved attack.
func (v View) Learned(c *rules.Creature, a rules.Attack, replaced bool, given []rules.Mechanic) Reply {
	summary := c.Name + either(replaced, " updates ", " takes up ") + a.Name
	card := &card{title: esc(summary), colour: green}
	card.add(v.wayLines(c, a.Name)...)
	card.add(v.attackWorking(c, a))
	card.paragraph(v.ignored(given)...)
	if a.Magic > 0 && (!a.ToHit.IsZero() || a.Damage != nil) {
		card.add("ℹ️ Numbers that you typed are used as typed, so they should include the magic bonus.")
	}
	card.tail = []string{
		"Next: `" + either(a.Save != nil, "/save", "/attack") + "`" + when(a.Save != nil || len(v.book.Arsenal(c)) > 1, ", picking it under the `with` option") + ".",
		when(c.IsMonster(), "To give it to those spawned later too, use `/monster edit` on it with `file:true`."),
	}
	return v.of(c, v.change(card, summary))
}

// Unlearned confirms that a saved attack is gone.
func (v View) Unlearned(c *rules.Creature, name string) Reply {
	summary := c.Name + " gives up " + name
	card := &card{title: esc(summary), colour: grey}
	card.add(v.attackLines(c)...)
	return v.of(c, v.change(card, summary))
}
