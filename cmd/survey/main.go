// Command survey prints the table in docs/gm.md: what each ruleset does to fights that are even in plain fifth edition.
//
//	go run ./cmd/survey [-fights N] SRD-MONSTERS.json [RULES.yaml...]
//
// Rules files take the place of the built-in rulesets, which is how a tuning is tried against every build.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/book/readymade"
	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/forecast"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// builds are the parties at each level: armoured, nimble and casters.
var builds = [...][]rules.ClassName{
	{"fighter", "fighter", "paladin", "cleric"},
	{"barbarian", "monk", "ranger", "rogue"},
	{"bard", "sorcerer", "warlock", "wizard"},
}

// foes has, for each level, one that deals small blows, one that deals great ones and one in metal armour.
var foes = []struct {
	level int
	name  string
}{
	{1, "Kobold"}, {1, "Orc"}, {1, "Guard"},
	{5, "Goblin"}, {5, "Ogre"}, {5, "Veteran"},
	{11, "Thug"}, {11, "Hill Giant"}, {11, "Knight"},
	{17, "Bandit Captain"}, {17, "Young Black Dragon"}, {17, "Fire Giant"},
}

// targetLoss is the share of its hit points that a fight should cost the party under the plain rules.
const targetLoss = 0.4

// column is one set of rules, with how far from plain it has been for each build.
type column struct {
	name        string
	book        *rules.Book
	total, gaps [len(builds)]float64
}

func main() {
	fights := flag.Int("fights", 1000, "how many `times` each fight is played")
	flag.Parse()
	if err := survey(flag.Args(), *fights); err != nil {
		log.Fatal(err)
	}
}

func survey(paths []string, fights int) error {
	if len(paths) == 0 {
		return errors.New("give the file of the SRD's monsters")
	}
	data, err := os.ReadFile(paths[0])
	if err != nil {
		return err
	}
	read, err := statblock.Read(data, campaign.MaxBestiary)
	if err != nil {
		return err
	}
	entries := map[string]*rules.Creature{}
	for _, m := range read.Monsters {
		entries[m.Name] = m.Creature
	}
	columns, err := columnsOf(paths[1:])
	if err != nil {
		return err
	}
	printRow("level", "foe", "how many", columns, func(c *column) string { return c.name })
	printRow("---", "---", "---", columns, func(*column) string { return "---" })
	for _, foe := range foes {
		if entries[foe.name] == nil {
			return fmt.Errorf("%s has no %s", paths[0], foe.name)
		}
		if err := surveyFoe(foe.level, entries[foe.name], columns, fights); err != nil {
			return err
		}
	}
	printRow("", "**mean**", "", columns, func(c *column) string { return cell(c.total, 100/float64(len(foes))) })
	printRow("", "**mean gap from plain**", "", columns, func(c *column) string {
		return cell(c.gaps,
			100/float64(len(foes)))
	})
	return nil
}

// columnsOf puts plain first.
func columnsOf(files []string) ([]*column, error) {
	columns := []*column{{name: string(rules.Plain), book: book.Under(rules.Plain)}}
	for _, ruleset := range rules.Rulesets() {
		if ruleset != rules.Plain && len(files) == 0 {
			columns = append(columns, &column{name: string(ruleset), book: book.Under(ruleset)})
		}
	}
	for _, path := range files {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		r, err := book.ReadRules(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		columns = append(columns, &column{name: filepath.Base(path), book: book.Library().Book(r)})
	}
	return columns, nil
}

func surveyFoe(level int, entry *rules.Creature, columns []*column, fights int) error {
	var counts [len(builds)]float64
	lost, books := map[*column][len(builds)]float64{}, []*rules.Book{}
	for _, c := range columns {
		books = append(books, c.book)
	}
	for b, classes := range builds {
		q, err := evenFight(classes, level, entry)
		if err != nil {
			return err
		}
		q.Fights, counts[b] = fights, float64(len(q.Monsters))
		all, err := forecast.Compare(context.Background(), q, books...)
		if err != nil {
			return err
		}
		for i, c := range columns {
			shares := lost[c]
			shares[b] = all[i].ShareLost()
			lost[c] = shares
			c.total[b] += shares[b]
			c.gaps[b] += math.Abs(shares[b] - all[0].ShareLost())
		}
	}
	printRow(fmt.Sprint(level), entry.Name, cell(counts, 1), columns, func(c *column) string {
		return cell(lost[c],
			100)
	})
	return nil
}

// evenFight returns a party against the number of a monster that comes nearest to targetLoss under the plain rules.
func evenFight(classes []rules.ClassName, level int, entry *rules.Creature) (q forecast.Question, err error) {
	q = forecast.Question{Book: book.Under(rules.Plain), Fights: 2 * forecast.MinFights}
	for _, class := range classes {
		c, err := readymade.Make(q.Book, class, level)
		if err != nil {
			return q, err
		}
		c.Owner, q.Party = "player", append(q.Party, c)
	}
	var fewer []*rules.Creature
	for count, before := 1, 0.0; count <= combat.MaxCombatants-len(classes); count += 1 + count/10 {
		q.Monsters = forecast.Muster(nil, entry, count)
		f, err := forecast.Run(context.Background(), q)
		if err != nil {
			return q, err
		}
		if f.ShareLost() >= targetLoss {
			if fewer != nil && targetLoss-before < f.ShareLost()-targetLoss {
				q.Monsters = fewer
			}
			break
		}
		fewer, before = q.Monsters, f.ShareLost()
	}
	return q, nil
}

func cell(values [len(builds)]float64, scale float64) string {
	return strings.Join(names.Of(values[:], func(v float64) string { return fmt.Sprintf("%.0f", v*scale) }), " / ")
}

func printRow(level, foe, count string, columns []*column, text func(*column) string) {
	fmt.Println("| " + strings.Join(slices.Concat([]string{level, foe, count}, names.Of(columns, text)), " | ") + " |")
}
