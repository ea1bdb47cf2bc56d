package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/importer/bestiary"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// The actions of /setup. A class is its place among the ready-made ones, from 1.
// A class or a level of 0 is not yet chosen.
const (
	OpenSetup     Action = "setup" // 1 to take the place of the tapped message
	ChooseRuleset Action = "setup-rules"
	ChooseEdition Action = "setup-edition"
	FetchSRD      Action = "setup-srd"
	InvitePlayers Action = "setup-invite"
	ExplainImport Action = "setup-import"
	MeetGoblins   Action = "setup-goblins"
	StartFight    Action = "setup-start"
	OfferReady    Action = "ready"       // 1 to take the place of the tapped message
	ChooseClass   Action = "ready-class" // class, level
	ChooseLevel   Action = "ready-level" // class, level
	TakeReady     Action = "ready-take"  // class, level
)

// Retry runs a refused command again, put right. It carries the refusal's ticket, and which of its ways.
const Retry Action = "retry"

// The buttons that lead on from elsewhere.
var (
	ReadyMadeRemedy  = Remedy{"Ready-made character", tap(OfferReady)}
	GoblinsRemedy    = Remedy{"Meet some goblins", tap(MeetGoblins)}
	SRDRemedy        = Remedy{"Fetch the SRD", tap(FetchSRD)}
	StartFightRemedy = Remedy{"Start an encounter", tap(StartFight)}
)

func (r Remedy) button(next bool) discordgo.MessageComponent {
	if next {
		return button(r.Label, discordgo.PrimaryButton, r.Tap)
	}
	return plainButton(r.Label, r.Tap)
}

// Readiness is how far a table has come towards its first fight.
type Readiness struct {
	// Party names every character, and Own is the caller's active one, or "".
	Party []string
	Own   string
	// Bestiary counts the monsters that can be spawned.
	Bestiary         int
	HasSRD, Fighting bool
	// Tunings are on offer. Tuning is the one in force, or zero.
	Tunings []NamedTuning
	Tuning  NamedTuning
}

func stepDone(name, words string) string { return "✅ " + bold(name) + " " + words }
func stepToDo(name, words string) string { return "⬜ " + bold(name) + " " + words }

// playerSetup has only the steps that are a player's.
func (v View) playerSetup(p Readiness) Reply {
	character := stepToDo("Your character.", "Take a ready-made one, or import your own.")
	if p.Own != "" {
		character = stepDone("Your character.", esc(p.Own)+" is ready.")
	}
	fight := "Your GM opens one; then press **Join**."
	if p.Fighting {
		fight = "One is on: press **Join** under the tracker."
	}
	c := &card{title: "Take your seat", colour: blue}
	c.add(v.rulesetStep(p), v.editionStep(), character, stepToDo("A fight.", fight))
	r := v.reply(c)
	r.offer(Remedy{ReadyMadeRemedy.Label, tap(OfferReady, 1)}.button(p.Own == ""), importButton())
	return r
}

func (v View) rulesetStep(p Readiness) string {
	if p.Tuning.Name != "" {
		return stepDone(capital(v.book.Ruleset())+" rules, "+p.Tuning.Name+".", p.Tuning.About)
	}
	return stepDone(capital(v.book.Ruleset())+" rules.", v.book.Ruleset().About())
}

// Setup shows the steps to a first fight, with a button for each.
func (v View) Setup(p Readiness) Reply {
	if !v.gm {
		return v.playerSetup(p)
	}
	monsters := stepToDo("Monsters.", number(p.Bestiary)+" to start with. The SRD has "+
		number(bestiary.SRDSize(v.book.Rules.Edition))+".")
	if p.HasSRD {
		monsters = stepDone("Monsters.", number(p.Bestiary)+" in the bestiary.")
	}
	party := few(names.Of(p.Party, func(name string) string { return esc(names.Clip(name, 24)) }), 6)
	players := stepToDo("The party.", "Invite the players, or take a character yourself.")
	if party != "" {
		players = stepDone("The party.", party+".")
	}
	fight := stepToDo("A first fight.", "A few goblins, to suit the party.")
	if p.Fighting {
		fight = stepDone("A first fight.", "It is on, under the tracker.")
	}
	c := &card{title: "Set up your table", colour: blue}
	c.add(v.rulesetStep(p), v.editionStep(), monsters, players, fight)
	r := v.reply(c)
	var rulesets []choice
	for _, name := range rules.Rulesets() {
		rulesets = append(rulesets, choice{label: capital(name) + " rules", detail: name.About(), value: string(name)})
	}
	for _, t := range p.Tunings {
		rulesets = append(rulesets, choice{label: capital(t.Name) + " tuning", detail: t.About, value: t.Name})
	}
	r.choose("Rules", tap(ChooseRuleset), cmp.Or(p.Tuning.Name, string(v.book.Ruleset())), rulesets)
	r.choose("Edition", tap(ChooseEdition), v.book.Rules.Edition.String(), editionChoices())
	r.offer(Remedy{"Invite the players", tap(InvitePlayers)}.button(party == ""),
		plainButton(ReadyMadeRemedy.Label, tap(OfferReady, 1)), importButton())
	var last buttons
	if !p.HasSRD {
		last = append(last, SRDRemedy.button(false))
	}
	if !p.Fighting {
		last = append(last, GoblinsRemedy.button(party != ""))
	}
	r.offer(last...)
	return r
}

func importButton() discordgo.MessageComponent { return plainButton("Import mine", tap(ExplainImport)) }

// choose adds a menu of which one option, if its value is current, shows as chosen.
func (r *Reply) choose(placeholder string, t Tap, current string, choices []choice) {
	m := discordgo.SelectMenu{
		MenuType: discordgo.StringSelectMenu, CustomID: t.id(), Placeholder: placeholder, MaxValues: 1,
	}
	for _, c := range choices {
		m.Options = append(m.Options, discordgo.SelectMenuOption{
			Label: c.label, Description: names.Clip(c.detail, MaxChoice), Value: c.value, Default: c.value == current,
		})
	}
	r.Rows = append(r.Rows, discordgo.ActionsRow{Components: buttons{m}})
}

// WithSetup adds the way back to /setup.
func WithSetup(r Reply) Reply {
	r.offer(button("Set up", discordgo.PrimaryButton, tap(OpenSetup)))
	return r
}

// SRDFetched shortens the reply to an import of the SRD, whose report a new GM has no need of yet.
func SRDFetched(imported Reply) Reply {
	imported.Embed.Fields = nil
	text := "`/monster spawn` puts any of them on the table, and `/monster search` looks through them."
	if len(imported.Files) > 0 {
		text += " The report lists what was guessed, and what is left to the table."
	}
	imported.Embed.Description = text
	return WithSetup(imported)
}

// Invitation asks the channel's players to take characters.
func (v View) Invitation() Reply {
	c := &card{title: "Take your seats", colour: blue, footer: []string{v.rulesFooter()}}
	c.add("Pick a class and a level, or bring your own sheet. Then the GM can begin.")
	r := v.reply(c)
	r.offer(ReadyMadeRemedy.button(true), importButton(), GoblinsRemedy.button(false))
	return r
}

// HowToImport says how to bring a sheet, since a button cannot ask for a file.
func (v View) HowToImport() Reply {
	c := &card{title: "Bring your own character", colour: blue}
	c.add(
		"**D&D Beyond:** set the character's privacy to Public, copy its link, and press the button.",
		"**Foundry:** in the Actors tab, right-click the character and choose Export Data. "+
			"Attach that to `/character import file:`.",
		"**On paper:** `/character create` takes a name, and as much else as you like.")
	r := v.reply(c)
	r.offer(button("Paste a link", discordgo.PrimaryButton, tap(AskLink)))
	return r
}

// ReadyClass is a class that has a ready-made character.
type ReadyClass struct {
	Class rules.ClassName
	About string
}

// ReadyMade asks for a class and a level up to most, and shows the character that they make.
// That is nil until there is a class.
func (v View) ReadyMade(classes []ReadyClass, level, most int, made *rules.Creature) Reply {
	c := &card{title: "A ready-made character", colour: blue}
	class := 0
	if made == nil {
		c.add("Choose a class and a level. You see the character before you take it.")
	} else {
		class = 1 + slices.IndexFunc(classes, func(r ReadyClass) bool { return r.Class == made.Classes[0].Class })
		c.title, c.lines = dotted(esc(made.Name), readyKind(made)), v.readyLines(made)
		kit := v.book.Kit(made)
		played := slices.DeleteFunc(slices.Clone(kit.Features), func(k *rules.Known) bool {
			return !k.Usable() && !k.Reacts() && len(k.Modifiers) == 0
		})
		c.paragraph(
			labelled("**Features** ", esc(few(names.Of(played, rules.KnownName), 12))),
			labelled("**Spells** ", esc(few(names.Of(kit.Spells, rules.KnownName), 14))))
	}
	r := v.reply(c)
	var classChoices, levelChoices []choice
	for i, ready := range classes {
		label := capital(ready.Class)
		classChoices = append(classChoices, choice{label: label, detail: ready.About, value: number(i + 1)})
	}
	for n := 1; n <= most; n++ {
		levelChoices = append(levelChoices, choice{label: "Level " + number(n), value: number(n)})
	}
	r.choose("Class", tap(ChooseClass, int64(class), int64(level)), number(class), classChoices)
	r.choose("Level", tap(ChooseLevel, int64(class), int64(level)), number(level), levelChoices)
	back := plainButton("Back", tap(OpenSetup, 1))
	if made == nil {
		r.offer(back)
	} else {
		r.offer(button("Take "+made.Name, discordgo.SuccessButton, tap(TakeReady, int64(class), int64(level))), back)
	}
	return r
}

func readyKind(c *rules.Creature) string {
	return fmt.Sprintf("level %d %s", c.Level, c.Classes[0].Class)
}

func (v View) readyLines(c *rules.Creature) []string {
	gear := v.book.ArmourName(c.Gear)
	if c.Gear.Shield != "" {
		gear += " and a shield"
	}
	return []string{
		dotted(healthSign+" "+number(c.Maximum())+" HP", esc(gear)),
		v.defenceBrief(c),
		esc(and(names.Of(c.Attacks, rules.AttackName))),
	}
}

// ReadyTaken welcomes a ready-made character, and offers the next player one.
func (v View) ReadyTaken(made *rules.Creature) Reply {
	c := &card{title: esc(made.Name) + " joins the table", colour: green}
	c.footer = []string{"/character show · /character edit"}
	c.add(dotted(capital(readyKind(made)), mention(made.Owner)))
	c.add(v.readyLines(made)...)
	r := v.withCreature(made, v.change(c, "Created "+made.Name))
	r.offer(ReadyMadeRemedy.button(false), GoblinsRemedy.button(false))
	return r
}

// Ambushed opens a first fight, in which initiative has been rolled already.
func (v View) Ambushed(f Fight, foes []*rules.Creature) Reply {
	r := v.Tracker(f)
	r.Summary = "Started an encounter with " + and(foldNames(foes))
	return r
}
