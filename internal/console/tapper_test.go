package console_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/console"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// tapper plays a fight by the labels on offer, as people would, and keeps its transcript.
type tapper struct {
	*tabletest.Table
	t          *testing.T
	transcript strings.Builder
	user       rules.UserID
	// mention is the latest announcement of a turn.
	mention view.Reply
	// latest is the last public message.
	latest view.Reply
	// taken counts the deeds of each kind, and most is the most taps that one of them took.
	taken, most map[deed]int
	// turns has the cost of each turn that has ended, and turn that of the one under way.
	turns []turnCost
	turn  turnCost
}

// turnCost runs from one mention to the next. Taps are its player's, and a monster's turn has no player.
type turnCost struct {
	player       rules.UserID
	taps, public int
	// acted says that a deed has been done, after which the mention has none to offer.
	acted bool
}

// turnFigures returns two cells of a table: the median taps of a player's turn, and the public messages of any turn.
// It fails if either is above what a turn may cost.
func turnFigures(t *testing.T, turns []turnCost) string {
	t.Helper()
	const mostPublic = 2.2 // a legendary action is one more, and keeps its mention from being replaced
	var taps []int
	public := 0.0
	for _, turn := range turns {
		public += float64(turn.public)
		if turn.player != "" {
			taps = append(taps, turn.taps)
		}
	}
	slices.Sort(taps)
	median, mean := taps[len(taps)/2], public/float64(len(turns))
	if median > 3 || mean > mostPublic {
		t.Errorf("players' turns took %v taps, and a turn made %.2f public messages", taps, mean)
	}
	return fmt.Sprintf("%d | %.1f", median, mean)
}

// deed is a kind of thing done in a turn, with the taps that it may take from the turn's mention on.
type deed struct {
	name  string
	limit int
}

var (
	repeated = deed{"a repeat of last turn's attack", 1}
	weapon   = deed{"a new weapon attack", 3}
	grouped  = deed{"the attacks of four goblins", 3}
	spell    = deed{"a spell, on one target or several", 5}
	feature  = deed{"a feature or a legendary action", 5}
)

// A closed menu shows its placeholder alone.
var menuOption = regexp.MustCompile(`(?m)^  :choose .*\n`)

func (p *tapper) as(user rules.UserID) {
	p.user = user
	p.Do(":as " + string(user))
}

func (p *tapper) tap(line string) view.Reply {
	p.t.Helper()
	before := p.Counts.Public
	reply := p.Do(line)
	p.turn.public += p.Counts.Public - before
	if p.user == p.turn.player {
		p.turn.taps++
	}
	p.transcript.WriteString(string(p.user) + "> " + line + "\n")
	for _, m := range reply.Messages() {
		edge := "│ "
		if m.Private {
			edge = "┊ "
		}
		for line := range strings.Lines(menuOption.ReplaceAllString(console.Text(m)+"\n", "")) {
			p.transcript.WriteString(strings.TrimRight(edge+line, " \n") + "\n")
		}
		if m.Replaces {
			p.transcript.WriteString(edge + "(edited)\n")
		}
		p.transcript.WriteString("\n")
		if !m.Private {
			p.latest = m
		}
		if m.Result.Encounter != nil && !m.Tracker {
			p.beginTurn(m)
		}
	}
	return reply
}

func (p *tapper) beginTurn(mention view.Reply) {
	if ended := p.mention.Result.Encounter; ended != nil && ended.Round > 0 && len(mention.Rows) > 0 {
		p.turns = append(p.turns, p.turn)
	}
	p.mention, p.turn = mention, turnCost{player: mention.Ping}
}

// shortest returns the taps of a deed by way of the mention's own button for it, if it has one.
// lines are its taps by way of the panel.
func (p *tapper) shortest(lines []string) []string {
	if lines[0] != ":press My turn" || len(lines) < 3 || len(lines) > 4 || p.turn.acted {
		return lines
	}
	name, rest := lines[1], lines[2:]
	if lines[len(lines)-1] != ":press Cast" {
		name, rest = lines[2], lines[1:2]
		if len(lines) > 3 {
			return lines
		}
	}
	_, name, _ = strings.Cut(name, " ")
	target, aimed := strings.CutPrefix(rest[0], ":choose ")
	if !aimed {
		target = ""
	}
	if label := cmp.Or(p.mentions(name+" → "+target), p.mentions("Repeat "+name+" → "+target)); label != "" {
		return []string{":press " + label}
	}
	// A first weapon goes unnamed until it has been used.
	unnamed := strings.NewReplacer("Rapier", "Attack", "Longsword", "Attack").Replace(name)
	if label := cmp.Or(p.mentions(name+"…"), p.mentions(unnamed+"…")); label != "" {
		return append([]string{":press " + label}, rest...)
	}
	return lines
}

// do taps out one deed, and then lets each owner answer its result.
func (p *tapper) do(kind deed, lines ...string) {
	p.t.Helper()
	var (
		reply view.Reply
		taps  int
	)
	for _, line := range p.shortest(lines) {
		if ":choose "+strings.Join(picked(reply), ", ") != line { // Discord sends nothing for what is picked already
			reply, taps = p.tap(line), taps+1
		}
	}
	p.taken[kind]++
	p.turn.acted = p.turn.acted || p.user == p.turn.player
	public := slices.ContainsFunc(reply.Messages(), func(m view.Reply) bool { return !m.Private })
	if taps > kind.limit || !public {
		p.t.Errorf("%s should give a public result within %d taps: %q", kind.name, kind.limit, lines)
	}
	p.most[kind] = max(p.most[kind], taps)
	p.answer(reply)
}

// picked lists what is picked in a panel's first menu.
func picked(panel view.Reply) (labels []string) {
	for _, row := range panel.Rows[:min(1, len(panel.Rows))] {
		menu, _ := row.Components[0].(discordgo.SelectMenu)
		for _, option := range menu.Options {
			if option.Default {
				labels = append(labels, option.Label)
			}
		}
	}
	return labels
}

// answer presses the first reaction that a result offers, and then every check of Concentration.
func (p *tapper) answer(result view.Reply) {
	p.t.Helper()
	actor := p.user
	for _, action := range []view.Action{view.React, view.Concentrate} {
		for _, b := range buttonsOf(result) {
			t := view.ParseTap(b.CustomID)
			if t.Action != action {
				continue
			}
			p.as(ownerOf(p.creature(func(c *rules.Creature) bool { return int64(c.ID) == t.Args[1] })))
			if reply := p.tap(":press " + b.Label); action == view.React {
				result = reply
				break
			}
		}
	}
	p.as(actor)
}

func ownerOf(c *rules.Creature) rules.UserID {
	if c.IsMonster() {
		return "gm"
	}
	return c.Owner
}

func buttonsOf(reply view.Reply) (all []discordgo.Button) {
	for _, m := range reply.Messages() {
		for _, row := range m.Rows {
			for _, component := range row.Components {
				if b, ok := component.(discordgo.Button); ok {
					all = append(all, b)
				}
			}
		}
	}
	return all
}

// mentions returns the label of the mention's button that starts so, or "".
func (p *tapper) mentions(start string) string {
	for _, b := range buttonsOf(p.mention) {
		if strings.HasPrefix(b.Label, start) {
			return b.Label
		}
	}
	return ""
}

// creature returns the first that passes a test, or nil.
func (p *tapper) creature(test func(*rules.Creature) bool) *rules.Creature {
	all := p.creatures()
	if i := slices.IndexFunc(all, test); i >= 0 {
		return all[i]
	}
	return nil
}

// standing lists up to limit of the monsters, or of the characters, that have hit points.
func (p *tapper) standing(monsters bool, limit int) string {
	var up []string
	for _, c := range p.creatures() {
		if c.IsMonster() == monsters && c.HP > 0 && len(up) < limit {
			up = append(up, c.Name)
		}
	}
	return strings.Join(up, ", ")
}

func (p *tapper) creatures() (all []*rules.Creature) {
	p.Read(func(tx *store.Tx) error {
		all = tx.Creatures(tx.Roster())
		return nil
	})
	return all
}

// inLair reports whether it is a lair's turn.
func (p *tapper) inLair() (lair bool) {
	p.Read(func(tx *store.Tx) error {
		lair = tx.Encounter(p.Channel()).InLair
		return nil
	})
	return lair
}
