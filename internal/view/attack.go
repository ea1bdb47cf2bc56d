package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Attack is a resolved volley.
type Attack struct {
	// Entry is the number of its log entry.
	Entry   int64
	Volley  *combat.Volley
	Results []combat.Result
	// Attacker may be nil.
	Attacker, Target *rules.Creature
	// Spared is the creature that an amendment turned the attack away from, or nil.
	Spared *rules.Creature
	// Fight is set if it is the attacker's turn.
	Fight *combat.Encounter
	// BothHands marks a two-handed use of a weapon.
	BothHands bool
	// Again marks a repeat of an earlier order.
	Again bool
}

var outcomeColours = map[rules.Outcome]int{
	rules.Avoided: grey, rules.Blocked: sky, rules.Absorbed: blue, rules.Reduced: orange, rules.Hit: red, rules.Critical: purple,
}

// Attack shows a volley: one swing in full, or several compactly.
func (v View) Attack(a Attack) Reply {
	c := &card{colour: outcomeColours[worst(a.Results)]}
	var verdict string
	if len(a.Volley.Swings) == 1 {
		verdict = v.swing(c, a, &a.Results[0])
	} else {
		verdict = v.volley(c, a)
	}
	who := "Attack on " + a.Target.Name
	if a.Volley.Attacker.ID != 0 {
		who = a.Volley.Attacker.Name + " → " + a.Target.Name
	}
	verdict = dotted(verdict, when(a.Target.HP == 0 && a.Volley.Before.HP > 0, "down!"), when(a.Volley.Amendments > 0, "amended"))
	c.title = dotted(names.Clip(esc(who), 170), verdict)

	var dcs []int
	var after []string
	for _, res := range a.Results {
		after = append(after, aftermath(a.Target.Name, res.After)...)
		if res.After.ConcentrationDC > 0 {
			dcs = append(dcs, res.After.ConcentrationDC)
		}
	}
	prompt := v.concentrationPrompt(a.Target, dcs)
	c.paragraph(slices.Concat(v.reminders(a.Results), slices.Compact(after), []string{prompt}, v.attackNotes(a))...)
	c.tail = append(c.tail, v.status(a.Target)...)
	c.footer = append(v.sums(&a.Results[0], a.Target), v.rulesFooter())

	r := v.of(a.Target, v.change(c, dotted(who, a.Volley.Order.With, verdict)))
	for _, res := range a.Results {
		r.Result.Attacks = append(r.Result.Attacks, AttackResult{res.Outcome, res.Total, res.Caught(), res.DR(), res.HP, res.Stagger})
	}
	offered := buttons{
		button("Attack again", discordgo.PrimaryButton, tap(AttackAgain, a.Entry)),
		plainButton("Amend", tap(OfferAmend, a.Entry)), plainButton("Undo", tap(UndoEntry, a.Entry)),
	}
	if prompt != "" {
		offered = append(offered, plainButton("Concentration", tap(Concentrate, a.Entry, int64(a.Target.ID))))
	}
	if a.Fight != nil && a.Target.HP == 0 {
		offered = append(offered, plainButton("New target", turnTap(OfferTargets, a.Fight)))
	}
	if a.Fight != nil {
		offered = append(offered, endTurnButton(a.Fight))
	}
	r.offer(offered...)
	return r
}

func worst(results []combat.Result) rules.Outcome {
	return slices.MaxFunc(results, func(a, b combat.Result) int {
		return slices.Index(rules.Outcomes, a.Outcome) - slices.Index(rules.Outcomes, b.Outcome)
	}).Outcome
}

// swing fills in the card for a single attack, and returns its verdict.
func (v View) swing(c *card, a Attack, res *combat.Result) string {
	monster := a.Target.IsMonster()
	c.add(
		when(res.Aim.Strike.Name != "", bold(esc(res.Aim.Strike.Name))+" ")+v.rollWords(res, monster, maxFaces),
		edgeWords(res.Die.Edges), criticalWords(res),
	)
	var layers []string
	for i := range res.Defence {
		if i == 0 || !res.Contact.Avoided() {
			layers = append(layers, v.layerLine(res, i, monster))
		}
	}
	c.paragraph(layers...)
	if res.Outcome != rules.Avoided && len(res.Rolled) > 0 {
		lines := v.woundLines(&res.Wound, monster)
		c.paragraph(lines[max(0, len(lines)-12):]...)
	}
	if res.Outcome == rules.Absorbed {
		c.add(either(v.rules.Misses(res.Outcome), "No damage: counts as a miss.", "No damage, but still a hit."))
	}
	return verdict(res)
}

func verdict(res *combat.Result) string {
	layers, damage := and(names.Strings(res.Caught())), number(res.HP)+" damage"
	switch {
	case res.Die.Face == 1:
		return "Natural 1, a miss"
	case res.Outcome == rules.Avoided:
		return either(res.Defence[0].Kind == rules.EvasionLayer, "Evaded", "Dodged")
	case res.Outcome == rules.Blocked:
		return "Blocked"
	case res.Outcome == rules.Absorbed:
		return capital(layers) + " stopped it"
	case res.Outcome == rules.Reduced:
		return damage + " through " + layers
	}
	return either(res.Outcome == rules.Critical, "Critical hit", "Hit") + when(len(res.Rolled) > 0, " for "+damage)
}

// rollWords shows the attack roll. Where the target's stagger is secret, so is what it adds.
func (v View) rollWords(res *combat.Result, monster bool, faces int) string {
	bonus := res.Bonus.Format(faces)
	switch rest, negative := strings.CutPrefix(bonus, "−"); {
	case faces < 0 || length(bonus) > 300:
		bonus = plus(res.Bonus.Total)
	case negative:
		bonus = " − " + rest
	default:
		bonus = " + " + bonus
	}
	if !v.seesDefence(monster) {
		return d20(res.Die) + bonus + " = " + bold(number(res.Total-res.Aim.Opening))
	}
	return d20(res.Die) + bonus + when(res.Aim.Opening > 0, plus(res.Aim.Opening)+" stagger") + " = " + bold(number(res.Total))
}

func criticalWords(res *combat.Result) string {
	switch {
	case !res.Contact.Critical:
		return ""
	case res.Aim.Helpless != "":
		return "Critical (target " + string(res.Aim.Helpless) + "): dice rolled twice"
	}
	return "Critical: dice rolled twice"
}

func (v View) layerLine(res *combat.Result, i int, monster bool) string {
	layer, name := res.Defence[i], capital(res.Defence[i].Kind)
	if layer.Below != nil && v.seesDefence(monster) {
		name += " " + number(layer.Below.Total())
	}
	working := ""
	if layer.Block != nil && v.seesDefence(monster) {
		working = bracket(number(res.Defence[0].Below.Total()) + " evasion + " + number(layer.Block.Total()))
	}
	switch {
	case !res.Contact.Caught[i]:
		return "▫️ " + name + either(res.Contact.Critical, " · bypassed", " · passed") + working
	case i == 0:
		return "💨 " + bold(name) + " · avoided it"
	case !v.seesDefence(monster) || layer.Block != nil:
		return "🛡️ " + bold(name) + " · caught it" + working
	}
	stopped, most := res.Stopped[i], layer.DR.Total()
	return fmt.Sprintf("🛡️ %s · caught, %s DR%s", bold(name), number(-stopped), when(stopped < most, " of "+number(most)))
}

// sums gives the working behind the attack's numbers, for the small print.
func (v View) sums(res *combat.Result, target *rules.Creature) []string {
	var lines []string
	if s := res.Aim.Strike; s.HitSum != nil {
		lines = append(lines, dotted("To hit: "+terms(s.HitSum), when(s.DamageSum != nil, "damage: "+terms(s.DamageSum))))
	}
	if !v.seesDefence(target.IsMonster()) {
		return lines
	}
	for _, layer := range res.Defence {
		working := present(terms(layer.Below), when(layer.DR != nil, "DR "+terms(layer.DR)))
		lines = append(lines, capital(layer.Kind)+": "+strings.Join(working, "; "))
	}
	return lines
}

// reminders returns the riders of the swings that hit, each once.
func (v View) reminders(results []combat.Result) []string {
	var lines []string
	for _, res := range results {
		strike := res.Aim.Strike
		line := "📌 " + when(len(results) > 1, esc(strike.Name)+": ") + esc(strike.Reminder)
		if strike.Reminder != "" && !v.rules.Misses(res.Outcome) && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func (v View) orderNotes(o combat.Order, sneak bool) []string {
	var given []rules.Feature
	if o.Flanked {
		given = append(given, rules.Flanking)
	}
	if o.Ethereal {
		given = append(given, rules.EtherealAttacks)
	}
	notes := v.ignored(given)
	if o.With != "" && len(o.Damage) == 1 && o.Damage[0].Type == dice.Untyped {
		notes = append(notes, "ℹ️ That `damage` has no type, so it meets no resistance. To give it one, write it like `1d8+3 slashing`.")
	}
	if sneak && v.rules.Uses(rules.EvasionOptions) {
		notes = append(notes, "ℹ️ Sneak attack "+either(v.rules.Sneak == rules.UnblockableSneak, "gets past Block", "adds to the attack roll")+" here, and adds no damage.")
	}
	return notes
}

func (v View) attackNotes(a Attack) []string {
	notes := append(v.orderNotes(a.Volley.Order, a.Volley.HasSneak()), reactionNote(a.Volley))
	if a.Volley.Before.HP == 0 && a.Target.IsMonster() {
		notes = append(notes, "ℹ️ "+esc(a.Target.Name)+" was defeated already.")
	}
	if a.Spared != nil {
		notes = append(notes, "↩️ "+esc(a.Spared.Name)+" is as before the attack.")
	}
	if (len(a.Results) > 1 || a.Again) && !a.Volley.Order.Sneak.IsZero() {
		notes = append(notes, "ℹ️ "+either(a.Again, "That repeats", "Every one of these had")+" the sneak attack, which is usually once a turn.")
	}
	if c := a.Attacker; c != nil {
		unable := cmp.Or(string(c.Incapacitated()), lifeWords(c))
		notes = append(notes,
			when(unable != "", "ℹ️ "+esc(c.Name)+" is "+unable+", and could not normally attack."),
			when(a.BothHands && c.Gear.Shield != "", "ℹ️ That takes both hands, and "+esc(c.Name)+" holds a shield."))
	}
	return notes
}
