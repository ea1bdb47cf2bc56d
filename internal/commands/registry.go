package commands

import (
	"slices"
	"strings"

	"gambeson/internal/view"
)

// Group is one top-level slash command. A group whose only command has no name is run bare.
type Group struct {
	Name, About string
	Commands    []Command
}

// Command is one thing that can be run.
type Command struct {
	Name, About string
	Options     []Option
	handler
}

// Path returns what is typed after the slash.
func (g Group) Path(c Command) string { return strings.TrimSpace(g.Name + " " + c.Name) }

// Option returns the option of that name, or nil.
func (c *Command) Option(name string) *Option {
	if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Name == name }); i >= 0 {
		return &c.Options[i]
	}
	return nil
}

// Lookup returns the command at a path, or nil.
func (b *Bot) Lookup(path string) *Command { return b.commands[path] }

type runner = func(*call) (view.Reply, error)

// command defines one that changes something and that anyone may run, unless it is told otherwise.
func command(name, about string, run runner, options ...Option) Command {
	return Command{Name: name, About: about, Options: options, handler: handler{run: run}}
}

func (c Command) forGM() Command {
	c.GM = true
	return c
}

func (c Command) with(a access) Command {
	c.access = a
	return c
}

// bare makes a command top-level.
func bare(c Command) Group {
	g := Group{Name: c.Name, About: c.About}
	c.Name = ""
	g.Commands = []Command{c}
	return g
}

// Definitions returns every command.
func Definitions() []Group {
	return []Group{
		attackCommand(), armourCommands(), staggerCommands(), moveCommand(), characterCommands(), weaponCommands(),
		spellCommands(),
		monsterCommands(), damageCommand(), healCommand(), hpCommand(), rollCommand(), undoCommand(), amendCommand(),
		encounterCommands(), mapCommands(),
		turnCommand(), saveCommand(), conditionCommands(), deathSaveCommand(), restCommand(), logCommands(),
		castCommand(), useCommand(), featureCommands(), itemCommands(), checkCommand(),
		lookupCommand(), oddsCommand(), forecastCommands(), rulesCommands(), campaignCommands(), setupCommand(),
		helpCommand(),
	}
}

// taps returns what answers each button, menu and form.
func taps() map[view.Action]handler {
	return map[view.Action]handler{
		view.AttackAgain:    {run: attackAgain, once: true},
		view.ShowWorking:    {run: showWorking, access: reads},
		view.UndoEntry:      {run: undoTapped},
		view.OfferAmend:     {run: offerAmend, access: reads},
		view.ChooseAmend:    {run: chooseAmend, once: true},
		view.Concentrate:    {run: concentrate},
		view.Steady:         {run: react},
		view.React:          {run: react},
		view.JoinFight:      {run: joinTapped},
		view.OfferMonsters:  {run: offerMonsters, access: reads, GM: true},
		view.AddMonsters:    {run: addMonsters, GM: true, once: true},
		view.OpenPanel:      {run: openTapped, access: reads},
		view.UsePrompted:    {run: usePrompted, access: reads},
		view.TapPanel:       {run: panelTapped, once: true},
		view.DoShortcut:     {run: overMention(shortcutTapped)},
		view.AskAmount:      {run: askAmount, access: reads, GM: true},
		view.GiveAmount:     {run: giveAmount, GM: true, once: true},
		view.FinishFight:    {run: finishTapped, GM: true},
		view.EndTurn:        {run: endTurn},
		view.PlayTurn:       {run: overMention(onTurn(playTurn))},
		view.PlayLegend:     {run: playLegendTapped, GM: true},
		view.StandUp:        {run: onTurn(standTapped)},
		view.DeathSave:      {run: overMention(onTurn(deathSaveTapped))},
		view.OpenSetup:      {run: inPlace(showSetup), access: reads},
		view.ChooseRuleset:  {run: chooseRuleset, access: slow, GM: true},
		view.ChooseEdition:  {run: chooseEdition, access: slow, GM: true},
		view.FetchSRD:       {run: fetchSRD, access: slow, GM: true},
		view.FetchTexts:     {run: fetchTexts, access: slow, GM: true},
		view.InvitePlayers:  {run: invitePlayers, access: reads, GM: true},
		view.ExplainImport:  {run: explainImport, access: reads},
		view.AskLink:        {run: askLink, access: reads},
		view.PasteLink:      {run: linkPasted, access: slow},
		view.RefreshSheet:   {run: refreshTapped, access: slow},
		view.PickFeature:    {run: pickTapped},
		view.ImproveScores:  {run: improveTapped, once: true},
		view.MeetGoblins:    {run: meetGoblins, GM: true},
		view.StartFight:     {run: encounterStart, GM: true},
		view.OfferReady:     {run: inPlace(offerReady), access: reads},
		view.ChooseClass:    {run: chooseReady(0), access: reads},
		view.ChooseLevel:    {run: chooseReady(1), access: reads},
		view.TakeReady:      {run: takeTapped, once: true},
		view.Retry:          {run: retryTapped, access: slow},
		view.ShowFight:      {run: showFight, access: reads, GM: true},
		view.OfferRetrial:   {run: retrial, access: slow, GM: true},
		view.ChooseRetrial:  {run: retrial, access: slow, GM: true},
		view.ClearDefeated:  {run: clearDefeated, GM: true},
		view.PasteBlock:     {run: importPasted, access: slow, GM: true},
		view.MendPart:       {run: mendSubmitted, GM: true},
		view.ConfirmReset:   {run: confirmReset, access: slow, GM: true},
		view.ConfirmImport:  {run: confirmImport, access: slow, GM: true},
		view.Cancel:         {run: cancelReplace, GM: true},
		view.ConfirmRestore: {run: confirmRestore},
		view.CancelRestore:  {run: cancelRestore},
		view.ConfirmDelete:  {run: confirmDelete, access: slow},
		view.ConfirmRules:   {run: confirmRules, access: slow, GM: true, once: true},
		view.CancelRules:    {run: cancelRules, GM: true, once: true},
		view.CancelDelete:   {run: cancelDelete},
	}
}
