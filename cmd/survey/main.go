// Command survey prints the tables in docs/gm.md: what each ruleset does to fights that are even in plain fifth
// edition, on the open field.
//
//	go run ./cmd/survey [-builds] [-others] [-fights N] SRD-MONSTERS.json [RULESET or RULES.yaml...]
//
// Without any rules it takes every built-in ruleset.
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
	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/forecast"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// targetLoss is the share of its hit points that a fight should cost the party under the plain rules.
const targetLoss = 0.4

// survey is some parties against some foes, under several sets of rules. The first of those is plain.
type survey struct {
	parties []party
	foes    []foe
	fights  int
	columns []*column
}

// column is one set of rules, with the sum of the shares that each party has lost under it.
type column struct {
	name string
	book *rules.Book
	lost []float64
}

func main() {
	s := survey{parties: mixed, foes: usualFoes}
	flag.IntVar(&s.fights, "fights", 1000, "how many `times` each fight is played")
	ofBuilds := flag.Bool("builds", false, "parties of one build each, in place of mixed ones")
	others := flag.Bool("others", false, "other foes at other levels, to check a tuning on")
	flag.Parse()
	if *ofBuilds {
		s.parties = builds
	}
	if *others {
		s.foes = otherFoes
	}
	if err := s.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func (s *survey) run(args []string) error {
	if len(args) == 0 {
		return errors.New("give the file of the SRD's monsters")
	}
	entries, err := readEntries(args[0])
	if err != nil {
		return err
	}
	if err := s.readColumns(args[1:]); err != nil {
		return err
	}
	fmt.Printf("Hit points lost, in a hundred: %s\n\n", strings.Join(s.partyNames(), " / "))
	heading := names.Of(s.columns, func(c *column) string { return c.name })
	printHeading(append([]string{"level", "foe", "how many"}, heading...))
	for _, foe := range s.foes {
		if entries[foe.name] == nil {
			return fmt.Errorf("%s has no %s", args[0], foe.name)
		}
		if err := s.meet(foe.level, entries[foe.name]); err != nil {
			return err
		}
	}
	s.printWorth()
	return nil
}

func (s *survey) partyNames() []string {
	return names.Of(s.parties, func(p party) string { return p.name })
}

func readEntries(path string) (map[string]*rules.Creature, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	read, err := statblock.Read(data, campaign.MaxBestiary)
	if err != nil {
		return nil, err
	}
	entries := map[string]*rules.Creature{}
	for _, m := range read.Monsters {
		entries[m.Name] = m.Creature
	}
	return entries, nil
}

func (s *survey) readColumns(wanted []string) error {
	if len(wanted) == 0 {
		wanted = names.Strings(rules.Rulesets())
	}
	wanted = slices.DeleteFunc(wanted, func(name string) bool { return name == string(rules.Plain) })
	for _, name := range append([]string{string(rules.Plain)}, wanted...) {
		b, err := readBook(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		name = strings.TrimSuffix(filepath.Base(name), ".yaml")
		s.columns = append(s.columns, &column{name, b, make([]float64, len(s.parties))})
	}
	return nil
}

// readBook takes a ruleset's name, or a rules file's path.
func readBook(name string) (*rules.Book, error) {
	if slices.Contains(rules.Rulesets(), rules.Ruleset(name)) {
		return book.Under(rules.Ruleset(name)), nil
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	r, err := book.ReadRules(data)
	if err != nil {
		return nil, err
	}
	return book.Library().Book(r), nil
}

// meet plays each party's even fight against one monster, and prints the row.
func (s *survey) meet(level int, entry *rules.Creature) error {
	var books []*rules.Book
	for _, c := range s.columns {
		books = append(books, c.book)
	}
	counts, lost := []string{}, make([][]string, len(books))
	for p, party := range s.parties {
		q, err := evenFight(party, level, entry)
		if err != nil {
			return err
		}
		q.Fights, counts = s.fights, append(counts, fmt.Sprint(len(q.Monsters)))
		all, err := forecast.Compare(context.Background(), q, books...)
		if err != nil {
			return err
		}
		for i, c := range s.columns {
			c.lost[p] += all[i].ShareLost()
			lost[i] = append(lost[i], fmt.Sprintf("%.0f", 100*all[i].ShareLost()))
		}
	}
	row := []string{fmt.Sprint(level), entry.Name, strings.Join(counts, " / ")}
	for _, cell := range lost {
		row = append(row, strings.Join(cell, " / "))
	}
	printRow(row)
	return nil
}

// evenFight returns a party against the number of a monster that comes nearest to targetLoss under the plain rules.
func evenFight(p party, level int, entry *rules.Creature) (q forecast.Question, err error) {
	const fights = 40
	q = forecast.Question{Book: book.Under(rules.Plain), Fights: fights}
	q.Party, err = p.at(q.Book, level)
	if err != nil {
		return q, err
	}
	var fewer []*rules.Creature
	for count, before := 1, 0.0; count <= combat.MaxCombatants-len(q.Party); {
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
		// The loss grows with about the square of their number, so this comes up to it from below.
		count = max(count+1+count/12, int(float64(count)*min(2, math.Cbrt(targetLoss/before))))
	}
	return q, nil
}

// printWorth says how many of those fights each party's hit points last for, as a share of how many they do under
// plain.
func (s *survey) printWorth() {
	fmt.Print("\nWorth, where plain is 1:\n\n")
	printHeading(append([]string{"rules"}, s.partyNames()...))
	for _, c := range s.columns[1:] {
		row := []string{c.name}
		for p, lost := range c.lost {
			row = append(row, fmt.Sprintf("%.2f", s.columns[0].lost[p]/lost))
		}
		printRow(row)
	}
}

func printHeading(cells []string) {
	printRow(cells)
	printRow(slices.Repeat([]string{"---"}, len(cells)))
}

func printRow(cells []string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }
