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
func (v View) Sheet(c *rules.Creature) Reply {
	return v.withCreature(c, v.reply(v.sheet(c, esc(c.Name))))
}

func (v View) sheet(c *rules.Creature, title string) *card {
	c = v.Seen(c)
	card := &card{title: title, colour: blue, footer: []string{v.rulesFooter()}}
	if !v.seesHP(c.GMControlled()) { // a stat block's other figures would give its hit points away
		card.add(v.status(c)...)
		card.section("Defence", v.defenceLines(c)...)
		return card
	}
	kind, owner := spaced("Level "+number(c.Level), esc(classWords(c))), mention(c.Owner)
	if c.IsMonster() {
		kind, owner = fmt.Sprintf("CR %s · AC %d", c.CR, c.AC), ""
	}
	if c.Summoned.Player != "" {
		owner = "obeys " + mention(c.Summoned.Player)
	}
	body := capital(c.Size) + labelled(" ", string(c.Type))
	card.add(dotted(kind, v.editionWords(c), body, "PB "+signed(c.PB()), v.speedWords(c), owner))
	for abilities := range slices.Chunk(rules.Abilities, 3) {
		card.add(strings.Join(names.Of(abilities, func(a rules.Ability) string {
			return fmt.Sprintf("%s %d (%s)", bold(a.Label()), c.Score(a), signed(c.Mod(a)))
		}), " · "))
	}
	card.paragraph(v.status(c)...)
	defence := v.defenceLines(c)
	if v.book.Uses(rules.Stagger) {
		defence = append(defence, "Stagger points "+worked(v.book.MaxStagger(c)))
	}
	card.section("Defence", defence...)
	if c.IsMonster() && c.Gear.Armour != rules.Natural && v.book.PlainAC(c.Fresh()) != c.AC {
		card.section(noName, fmt.Sprintf("ℹ️ Its gear counts, and its AC of %d does not. "+
			"To go by the AC, use `/monster edit` on it with `armour:natural`.", c.AC))
	}
	card.section("Attacks", v.attackLines(c)...)
	card.section("Features", v.featureLines(c)...)
	card.section("Items", v.itemsLine(c))
	card.section("Also", v.traitLines(c)...)
	card.note(undatedNote(c))
	return card
}

func (v View) speedWords(c *rules.Creature) string {
	feet := func(speed rules.Sum) string {
		if len(speed.Terms) > 1 {
			return number(speed.Total) + " ft" + bracket(terms(speed))
		}
		return number(speed.Total) + " ft"
	}
	words := feet(v.book.Speed(c))
	for _, kind := range rules.OtherSpeeds {
		if speed := v.book.OtherSpeed(c, kind); speed.Total > 0 {
			words += ", " + kind + " " + feet(speed)
			if kind == "fly" && c.Hover {
				words += " (hover)"
			}
		}
	}
	return words
}

func classWords(c *rules.Creature) string {
	if len(c.Classes) == 1 {
		return string(c.Classes[0].Class)
	}
	withLevel := func(cl rules.ClassLevel) string { return string(cl.Class) + " " + number(cl.Level) }
	return commas(names.Of(c.Classes, withLevel)...)
}

func (v View) traitLines(c *rules.Creature) []string {
	var saves, skills []string
	for _, a := range rules.Abilities {
		if skill := v.book.Save(c, a); skill.Adjusted() {
			saves = append(saves, a.Label()+" "+signed(v.book.Bonus(c, skill, a).Total+c.SaveBonus+v.itemsSave(c, a)))
		}
	}
	for _, name := range rules.SkillNames {
		if skill := c.Skill(name); skill.Adjusted() {
			bonus := v.book.Bonus(c, skill, name.Ability())
			words := name.Label() + " " + signed(bonus.Total+c.CheckBonus[name.Ability()])
			if v.book.Uses(rules.EvasionOptions) && (name == rules.Athletics || name == rules.Acrobatics) {
				words += bracket(terms(bonus)) // it is part of the defence
			}
			skills = append(skills, words)
		}
	}
	if c.Initiative.Adjusted() {
		skills = append(skills, "Initiative "+signed(v.book.Initiative(c).Bonus.Total))
	}
	immune := strings.Join(nonEmpty(c.Immune.String(), strings.Join(c.ConditionImmune.Names(), ", ")), "; ")
	lines := []string{
		labelled("Saves: ", commas(saves...)), commas(skills...), labelled("Resists ", c.Resist.String()),
		labelled("Immune to ", immune), labelled("Vulnerable to ", c.Vulnerable.String()),
	}
	if sneak, _ := v.book.Sneak(c); !sneak.IsZero() {
		lines = append(lines, "Sneak attack "+esc(sneak.String()))
	}
	return lines
}

func hitWords(toHit dice.Expr) string {
	if strings.HasPrefix(toHit.String(), "-") {
		return toHit.String() + " to hit"
	}
	return "+" + toHit.String() + " to hit"
}

// attackWords describes a saved attack in plain text, without its name.
func (v View) attackWords(c *rules.Creature, a *rules.Armed) string {
	if a.Routine != nil {
		return rules.DescribeRoutine(a.Routine) + labelled(", and it may use ", names.Or(a.Opens))
	}
	s := &a.Strikes[0]
	toHit, damage := v.book.Standing(c, s)
	roll := hitWords(toHit)
	if a.Save != nil {
		roll = fmt.Sprintf("DC %d %s save", v.book.SaveDC(c, &a.Attack).Total, a.Save.Ability.Label())
		if a.Save.Half {
			roll += " for half"
		}
		damage = a.Damage
	}
	return commas(roll, damage.String()) + bracket(attackProperties(a)...) + labelled("; ", riderWords(a.Riders))
}

// extentWords says how far an attack goes, unless that is the usual 5 ft or is not known.
func extentWords(a *rules.Armed) string {
	switch s := &a.Strikes[0]; {
	case a.Save != nil && !a.Save.Area.IsZero():
		return a.Save.Area.Name()
	case a.Save != nil && a.Save.Range > 0:
		return fmt.Sprintf("within %d ft", a.Save.Range)
	case s.Ranged && s.Range.Normal > 0:
		return "ranged " + s.Range.Shot() + " ft"
	case s.Ranged:
		return "ranged"
	case s.Range.Reach > rules.Square:
		return fmt.Sprintf("reach %d ft", s.Range.Reach)
	}
	return ""
}

func attackProperties(a *rules.Armed) (words []string) {
	s := &a.Strikes[0]
	words = append(words, extentWords(a))
	if s.Mastery != nil {
		words = append(words, s.Mastery.Name)
	}
	if s.Magical {
		words = append(words, "magical")
	}
	if s.Silvered {
		words = append(words, "silvered")
	}
	if s.Adamantine {
		words = append(words, "adamantine")
	}
	if s.Ethereal {
		words = append(words, "ethereal")
	}
	if s.CritRange > 0 && s.CritRange < 20 {
		words = append(words, "critical on "+number(s.CritRange)+"+")
	}
	if a.Save != nil && (a.Save.WeaponLike || a.Save.Physical) {
		words = append(words, "weapon-like")
	}
	return append(words, rechargeWords(a.Recharge), costWords(&a.Cost))
}

func (v View) attackLine(c *rules.Creature, a *rules.Armed) string {
	line := bold(esc(a.Name)) + " " + esc(v.attackWords(v.Seen(c), a))
	if reminds(&a.Attack) {
		line += " 📌"
	}
	return line
}

func (v View) attackLines(c *rules.Creature) []string {
	return names.Of(v.book.Arsenal(c), func(a rules.Armed) string { return v.attackLine(c, &a) })
}

// wayLines has a line for each way to use one saved attack.
func (v View) wayLines(c *rules.Creature, name string) []string {
	var lines []string
	for _, a := range v.book.Arsenal(c) {
		if a.Base == name {
			lines = append(lines, v.attackLine(c, &a))
		}
	}
	return lines
}

func (v View) attackWorking(c *rules.Creature, a rules.Attack) string {
	switch {
	case a.Routine != nil, a.Save != nil && a.Save.DC != 0:
		return ""
	case a.Save != nil:
		return "DC: " + terms(v.book.SaveDC(c, &a))
	}
	return strikeWorking(new(v.book.Strike(c, a)))
}

func strikeWorking(s *rules.Strike) string {
	var sums []string
	if s.WorkedHit {
		sums = append(sums, "To hit: "+terms(s.HitSum))
	}
	if s.WorkedDamage {
		sums = append(sums, "damage: "+terms(s.DamageSum))
	}
	return dotted(sums...)
}

// Created welcomes a new character, and names the next step.
func (v View) Created(c *rules.Creature, hpGuessed, active bool) Reply {
	card := v.sheet(c, esc(c.Name)+" joins the table")
	card.colour = green
	if hpGuessed {
		card.note("ℹ️ Hit points are a guess from level and CON. Set yours with `/character edit hp:`.")
	}
	for _, known := range v.book.Kit(c).Features {
		if known.Raises != nil {
			card.note("ℹ️ These scores are taken to include " + esc(known.Name) + ". If they do not, raise them " +
				"with `/character edit`.")
		}
	}
	next := "Next: "
	if !active {
		card.note("ℹ️ Commands that name nobody still mean your other character.")
		next += "`/character use`, "
	}
	if c.Gear.Armour == "" {
		next += "`/armour set`, "
	}
	if len(c.Attacks) == 0 {
		next += "`/weapon add name:longsword`, then "
	}
	card.note(next + "`/attack`.")
	return v.withCreature(c, v.change(card, "Created "+c.Name))
}

// Edited shows a sheet after a change.
func (v View) Edited(c *rules.Creature, filed bool) Reply {
	title := esc(c.Name) + " updated"
	if filed {
		title += " and filed"
	}
	return v.withCreature(c, v.change(v.sheet(c, title), "Edited "+c.Name))
}

// Using confirms a choice of active character. meant is whom commands mean just now, which a turn may overrule.
func (v View) Using(c, meant *rules.Creature) Reply {
	card := &card{title: "Playing " + esc(c.Name), colour: green}
	switch {
	case meant != c:
		card.addf("It is %s's turn, so commands that name nobody mean %[1]s until it ends, and then this character.",
			esc(meant.Name))
	case c.Seat.Channel != "":
		card.add("Commands that name nobody now mean this character, but for the turns of others that you play.")
	default:
		card.add("Commands that name nobody now mean this character.")
	}
	return v.withCreature(c, v.change(card, "Switched to "+c.Name))
}

// Removed confirms that creatures have left the table.
func (v View) Removed(gone []*rules.Creature) Reply {
	list := few(creatureNames(gone), 4)
	card := &card{title: "Removed " + esc(list), colour: grey}
	line := "`/undo` takes this back."
	if gone[0].IsMonster() {
		line = "The bestiary is unchanged. " + line
	}
	card.add(line)
	return v.change(card, "Removed "+list)
}

// Characters lists the party. active is the caller's active character, or nil.
func (v View) Characters(party []*rules.Creature, active *rules.Creature) Reply {
	card := &card{title: "Characters", colour: blue}
	for _, c := range party {
		name := bold(esc(c.Name))
		if c == active {
			name += " (active)"
		}
		card.add(dotted(name, mention(c.Owner), "level "+number(c.Level), v.brief(c)))
	}
	if len(party) == 0 {
		card.add("Nobody yet. Make one with `/character create`.")
	}
	return v.reply(card)
}

// Weapons lists a creature's saved attacks with their working and reminders.
func (v View) Weapons(c *rules.Creature) Reply {
	c = v.Seen(c)
	card := &card{title: esc(c.Name) + "'s attacks", colour: blue}
	for _, a := range c.Attacks {
		card.paragraph(v.wayLines(c, a.Name)...)
		card.add(v.attackWorking(c, a), labelled("📌 ", esc(a.Reminder)))
	}
	card.section("Spells", esc(strings.Join(c.Spells, ", ")))
	if len(c.Attacks)+len(c.Spells) == 0 {
		card.add("None yet. Save one with `/weapon add name:longsword` or `/spell add`.")
	}
	return v.withCreature(c, v.reply(card))
}

// Learned confirms a saved attack.
func (v View) Learned(c *rules.Creature, a rules.Attack, replaced bool, given []rules.Mechanic) Reply {
	summary := c.Name + " takes up " + a.Name
	if replaced {
		summary = c.Name + " updates " + a.Name
	}
	card := &card{title: esc(summary), colour: green}
	card.add(v.wayLines(c, a.Name)...)
	card.add(v.attackWorking(c, a))
	card.paragraph(v.ignored(given)...)
	if a.Magic > 0 && (!a.ToHit.IsZero() || a.Damage != nil) {
		card.add("ℹ️ Numbers that you typed are used as typed, so they should include the magic bonus.")
	}
	switch {
	case a.Save != nil:
		card.note("Next: `/save`, picking it under the `with` option.")
	case len(v.book.Arsenal(c)) > 1:
		card.note("Next: `/attack`, picking it under the `with` option.")
	default:
		card.note("Next: `/attack`.")
	}
	if c.IsMonster() {
		card.note("To give it to those spawned later too, use `/monster edit` on it with `file:true`.")
	}
	return v.withCreature(c, v.change(card, summary))
}

// Unlearned confirms that a saved attack is gone.
func (v View) Unlearned(c *rules.Creature, name string) Reply {
	summary := c.Name + " gives up " + name
	card := &card{title: esc(summary), colour: grey}
	card.add(v.attackLines(c)...)
	return v.withCreature(c, v.change(card, summary))
}
