package scene

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// play does a line. before is the table as it was, which stays as it is.
func (table *Table) play(l *line, before *combat.Memory) (view.Reply, error) {
	if done, err := l.edit(); done {
		table.log(combat.Logged{Before: before})
		return view.Reply{}, err
	}
	if amend := l.amendment(); amend != nil {
		return table.amend(amend, before)
	}
	play := combat.Record(l.action())
	for _, c := range table.now.memory.Present() {
		if !c.IsMonster() && c.Seat.Channel == "" && combat.HelpsAllies(table.book(), c) {
			play.Bystanders = append(play.Bystanders, c.ID)
		}
	}
	events, err := table.game().Do(play)
	if err != nil {
		return view.Reply{}, err
	}
	if play.Open() {
		table.now.history, table.now.events = nil, events
	}
	table.log(combat.Logged{Before: before, First: play, Latest: play})
	return table.show(play, events), nil
}

func (table *Table) log(entry combat.Logged) {
	entry.Book = table.book()
	table.now.history = append(slices.Clone(table.now.history), entry)
}

func (table *Table) show(play *combat.Play, events []combat.Event) view.Reply {
	return table.view().Play(view.Played{Play: play, Events: events, Actor: table.now.memory.Creature(play.Actor())})
}

func (l *line) amendment() *combat.Amend {
	label, pressed := strings.CutPrefix(l.command, ":press ")
	switch {
	case l.command == "/amend":
		change := combat.Amendment{With: l.text("with"), Who: l.id("who"), Slot: l.number("level"),
			Free: l.flag("free"), Fail: l.flag("fail")}
		return &combat.Amend{Change: change, Target: l.id("target")}
	case !pressed:
		return nil
	case label == "Concentration":
		return &combat.Amend{Concentrate: combat.Find[*combat.ConcentrationDue](l.now.events)[0].Who.ID}
	}
	offers := combat.Find[*combat.Offered](l.now.events)
	offers = slices.DeleteFunc(offers,
		func(offer *combat.Offered) bool { return !strings.HasPrefix(offer.Name, label) })
	if len(offers) == 0 {
		l.t.Fatalf("%s is not on offer", label)
	}
	return &combat.Amend{Change: combat.Best(offers).Amendment()}
}

func (table *Table) amend(a *combat.Amend, before *combat.Memory) (view.Reply, error) {
	if len(table.now.history) == 0 || table.now.history[0].Latest == nil || !table.now.history[0].Latest.Open() {
		return view.Reply{}, refusal.Newf("There is nothing to amend.")
	}
	a.History = table.now.history
	events, err := table.game().Do(a)
	if err != nil {
		return view.Reply{}, err
	}
	everything := []combat.Key{{Encounter: channel}}
	for i := range before.Creatures {
		everything = append(everything, combat.Key{Creature: rules.ID(i + 1)}, combat.Key{Economy: rules.ID(i + 1)})
	}
	table.log(combat.Logged{Before: before, Amended: everything})
	table.now.history[0].Latest, table.now.events = a.Amended, events
	return table.show(a.Amended, events), nil
}

func (l *line) action() combat.Action {
	switch l.command {
	case "/attack":
		return l.attack()
	case "/cast":
		return l.use(l.text("spell"))
	case "/use":
		return l.use(l.text("ability"))
	case "/save":
		return l.save()
	case "/check":
		return l.check()
	case "/deathsave":
		return &combat.DeathSave{Who: l.id("who"), Roll: l.number("roll")}
	case "/damage":
		return &combat.Damage{Target: l.id("who"), Amount: l.damage("amount")}
	case "/heal":
		return &combat.Heal{Targets: l.ids("who"), Amount: l.bonus("amount"), Temporary: l.flag("temporary")}
	case "/hp":
		return &combat.SetHP{Who: l.id("who"), Value: l.number("value")}
	case "/condition add":
		return &combat.AddEffect{Targets: l.ids("who"), Name: l.text("name"),
			Timing: combat.Timing{Rounds: l.number("rounds")}}
	case "/condition remove":
		return l.removeEffect()
	case "/rest":
		return &combat.Rest{Who: l.ids("who"), Kind: rules.Rest(l.text("kind")), HitDice: l.number("hit-dice")}
	case "/stagger round":
		return &combat.UntrackedRound{Who: combat.IDs(l.now.memory.Present()...)}
	}
	return l.encounter()
}

func (l *line) encounter() combat.Action {
	switch l.command {
	case "/encounter join":
		join := &combat.Join{Channel: channel, Who: l.ids("who")}
		if l.has("initiative") {
			join.Initiative = new(l.number("initiative"))
		}
		return join
	case "/map use", "/map paint", "/map place", "/map door", "/move":
		return l.onMap()
	case "/encounter next":
		return &combat.Next{Channel: channel}
	case "/encounter end":
		return &combat.Leave{Who: combat.IDs(l.now.memory.Present()...)}
	}
	l.t.Fatalf("a scene cannot play %s", l.command)
	return nil
}

func (l *line) situation() rules.Situation {
	cover := map[string]int{"half": rules.HalfCover, "three-quarters": rules.ThreeQuartersCover}
	flanked, said := l.text("flanked"), l.text("cover")
	return rules.Situation{
		Flanked: flanked == "true", NotFlanked: flanked == "false", Cover: cover[said], NoCover: said == "none",
	}
}

func (l *line) attack() *combat.Attack {
	a := &combat.Attack{
		Attacker: l.id("attacker"), Target: l.id("target"), With: l.text("with"),
		ToHit: l.bonus("to-hit"), Damage: l.damage("damage"), Mode: l.mode(), Times: l.number("times"),
		Roll: l.number("roll"), Ranged: l.optionalFlag("ranged"), Ally: l.optionalFlag("ally"),
		Opportunity: l.flag("opportunity"),
		Situation:   l.situation(),
	}
	a.NoMastery, a.KnockOut = l.text("mastery") == "false", l.flag("knock-out")
	a.Approach = l.flag("approach") // which at a real table is a button
	if a.With == "" && a.Damage == nil {
		g := l.game()
		a.With = g.Usual(g.Creature(a.Attacker), false).Name
	}
	return a
}

func (l *line) use(typed string) *combat.Use {
	user := l.who()
	var entry *rules.Feature
	if known := l.book().Kit(user).Known(typed); known != nil {
		entry = known.Feature
	} else {
		entry = l.entry(user, typed)
	}
	a := &combat.Use{
		Who: user.ID, Name: entry.Name, Spell: entry.IsSpell(), Targets: l.ids("targets"), Slot: l.number("level"),
		Points: l.number("amount"), Mode: l.mode(), Roll: l.number("roll"), Free: l.flag("free"),
	}
	a.At, a.Approach = l.spot(), l.flag("approach")
	a.Switches = map[string]combat.Switches{
		"half": combat.HalfCover, "three-quarters": combat.ThreeQuartersCover,
	}[l.text("cover")]
	a.Choice = cmp.Or(l.text("choice"), entry.ChoiceNamed(typed))
	if entry.Shapes() && a.Choice != "" {
		l.must(a.ChooseForms(entry, func(name string) (*rules.Creature, error) { return l.starter(name), nil }))
	}
	if entry.SummonsFromBestiary() {
		a.Form = l.starter(cmp.Or(a.Choice, entry.Choices[0]))
	}
	return a
}

func (l *line) save() *combat.Save {
	return &combat.Save{
		Who: l.id("attacker"), With: l.text("with"), Targets: l.ids("targets"),
		Ability: rules.Ability(l.text("ability")),
		DC:      l.number("dc"), Damage: l.damage("damage"), Half: l.optionalFlag("half"), Mode: l.mode(),
		Roll:       l.number("roll"),
		WeaponLike: l.optionalFlag("weapon-like"), Condition: l.text("condition"), At: l.spot(),
	}
}

func (l *line) check() *combat.Check {
	a := &combat.Check{Who: l.ids("who"), DC: l.number("dc"), Against: l.id("against"), Mode: l.mode(),
		Roll: l.number("roll")}
	if what := l.text("what"); slices.Contains(rules.Abilities, rules.Ability(what)) {
		a.Ability = rules.Ability(what)
	} else {
		a.Skill = rules.SkillName(what)
	}
	return a
}

func (l *line) removeEffect() *combat.RemoveEffect {
	c, name := l.who(), l.text("name")
	if condition, _, known := l.book().ParseCondition(name); known && c.Under(name) == nil {
		name = string(condition)
	}
	return &combat.RemoveEffect{Targets: combat.IDs(c), Name: name}
}
