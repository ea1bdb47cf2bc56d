package statblock

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/rules"
)

// withMultiattack reads a monster that has the given attacks, a few other actions, and that Multiattack.
// A name that ends in "bow" or "Bolt" is ranged, and a Dagger may be thrown.
func withMultiattack(t testing.TB, attacks, text string) Monster {
	block := "Claw Beast\nArmor Class 10\nHit Points 5\nSpellcasting. It knows some.\nMany Heads. It has three " +
		"heads.\nActions\nMultiattack. " + text + "\n"
	for name := range strings.SplitSeq(attacks, ", ") {
		kind := "Melee"
		if strings.HasSuffix(name, "bow") || strings.HasSuffix(name, "Bolt") {
			kind = "Ranged"
		} else if name == "Dagger" {
			kind = "Melee or Ranged"
		}
		block += fmt.Sprintf("%s. %s Weapon Attack: +4 to hit, one target. Hit: 5 (1d6 + 2) piercing damage.\n",
			name, kind)
	}
	block += "Dread Roar. Each foe must make a DC 12 Wisdom saving throw.\nCall the Claw. It whistles.\nLegendary " +
		"Actions\nTail Attack. It makes one.\n"
	im, err := Read([]byte(block), 1)
	if err != nil {
		t.Fatal(err)
	}
	return im.Monsters[0]
}

func routinesOf(m Monster) string {
	var all []string
	for _, a := range m.Attacks {
		if a.Routine != nil {
			all = append(all, rules.DescribeRoutine(a.Routine))
		}
	}
	for _, a := range m.Alongside {
		all = append(all,
			fmt.Sprintf("%s %d %s", map[bool]string{false: "with", true: "instead"}[a.Instead], a.Times, a.Name))
	}
	return strings.Join(all, " | ")
}

// multiattackNotes are those that say that something in a Multiattack was not understood.
func multiattackNotes(m Monster) string {
	var notes []string
	for _, note := range append(m.Guessed, m.LeftOut...) {
		if strings.Contains(note, "Multiattack") && !strings.Contains(note, "use it apart") {
			notes = append(notes, note)
		}
	}
	return strings.Join(notes, "; ")
}

const beast, soldier = "Bite, Claw, Tail", "Longsword, Dagger, Longbow"

// note is a part of what must be reported. Where it is empty, nothing may be.
var multiattacks = []struct{ attacks, text, want, note string }{
	{beast, "The claw beast makes three attacks: one with its bite and two with its claws.", "Bite, 2 Claw", ""},
	{beast, "The beast makes one Bite attack and two Claw attacks.", "Bite, 2 Claw", ""},
	{beast, "Old Claw makes a bite attack and two claws attacks.", "Bite, 2 Claw", ""},
	{beast, "The beast attacks with its bite and twice with its claws.", "Bite, 2 Claw", ""},
	{beast, "The beast attacks twice with its claws and once with its bite.", "2 Claw, Bite", ""},
	{beast, "The beast attacks three times with its claws.", "3 Claw", ""},
	{beast, "It attacks with its claws twice, then bites.", "2 Claw, Bite", ""},
	{beast, "The beast attacks with its bite and its tail.", "Bite, Tail", ""},
	{beast, "The beast bites once and claws twice.", "Bite, 2 Claw", ""},
	{beast, "One Bite one Claw and one Tail or it makes one Bite and two Tail attacks.",
		"Bite, Claw, Tail | Bite, 2 Tail", ""},
	{beast, "Two Claws and one Bite attack.", "2 Claw, Bite", ""},
	{beast, "2 claws, 1 bite", "2 Claw, Bite", ""},
	{beast, "Bite and two Claws.", "Bite, 2 Claw", ""},
	{beast, "Bite, Claw x2.", "Bite, 2 Claw", ""},
	{beast, "Claw (×3) and Tail.", "3 Claw, Tail", ""},
	{beast, "The beast makes 2-3 claw attacks.", "3 Claw", "not fixed"},
	{beast, "The beast attacks two separate creatures with its bite and its tail.", "Bite, Tail", ""},
	{beast, "The beast attacks two targets with its claws.", "2 Claw", ""},
	{beast, "The beast makes two attacks with its claws and one attack with its bite.", "2 Claw, Bite", ""},
	{beast, "The beast makes two attacks, one with its bite and one with its tail.", "Bite, Tail", ""},
	{beast, "The beast makes two attacks (one bite and one tail).", "Bite, Tail", ""},
	{beast, "The beast makes two attacks with its bite and tail.", "Bite, Tail", ""},
	{beast, "The beast makes three attacks: bite, claw, and tail.", "Bite, Claw, Tail", ""},
	{beast, "The beast makes one attack with its bite, claws, and tail.", "Bite, Claw, Tail", ""},
	{beast, "The beast attacks with both claws and its bite.", "2 Claw, Bite", ""},
	{beast, "The beast makes one attack with each of its two claws.", "2 Claw", ""},
	{beast, "The beast makes three attacks: one with its bite and two with its claws or tail.",
		"Bite, 2 Claw | Bite, 2 Tail", ""},
	{beast, "The beast makes three attacks: one with its bite, and two with its claws or two with its tail.",
		"Bite, 2 Claw | Bite, 2 Tail", ""},
	{beast, "The beast makes three attacks: one with its bite and two with its claws or three with its tail.",
		"Bite, 2 Claw | 3 Tail", ""},
	{beast, "The beast makes two attacks: two claw attacks or two tail attacks, or one of each.",
		"2 Claw | 2 Tail | Claw, Tail", ""},
	{beast, "The beast makes two claw attacks, two tail attacks, or one of each.", "2 Claw | 2 Tail | Claw, Tail", ""},
	{beast, "The beast can make one bite attack and either one Claw or Tail attack each round.",
		"Bite, Claw | Bite, Tail", ""},
	{beast, "The beast makes one bite attack and either two claw attacks or one tail attack.",
		"Bite, 2 Claw | Bite, Tail", ""},
	{beast, "The beast makes one Bite attack or one Tail attack and then makes two Claws attacks.",
		"Bite, 2 Claw | Tail, 2 Claw", ""},
	{beast, "The beast makes a bite attack and up to two tail attacks, or it makes up to four tail attacks.",
		"Bite, 2 Tail | 4 Tail", ""},
	{beast, "The beast makes two claw attacks or one bite and one tail attack.", "2 Claw | Bite, Tail", ""},
	{beast, "The beast makes one bite attack and two claw attacks or two tail attacks.", "Bite, 2 Claw | Bite, 2 Tail",
		"two ways"},
	{beast, "The beast makes one Bite attack and two Claw or Tail attacks.", "Bite, 2 Claw | Bite, 2 Tail", ""},
	{beast, "The beast makes one Bite or Tail attack and two Claw attacks.", "Bite, 2 Claw | Tail, 2 Claw", ""},
	{beast, "The beast makes two attacks, using Bite and Claw in any combination.", "2 Bite | 2 Claw | Bite, Claw", ""},
	{beast, "It makes two attacks, using Bite, Claw, or Tail in any combination.",
		"2 Bite | 2 Claw | 2 Tail | Bite, Claw | Bite, Tail | Claw, Tail", ""},
	{beast, "It makes one Bite attack and two other attacks, using Claw or Tail in any combination.",
		"Bite, 2 Claw | Bite, 2 Tail | Bite, Claw, Tail", ""},
	{beast, "It makes two attacks using Claw, Tail, or a combination of the two.", "2 Claw | 2 Tail | Claw, Tail", ""},
	{beast, "It makes two attacks with any combination of its claws and tail.", "2 Claw | 2 Tail | Claw, Tail", ""},
	{beast, "It makes two Claw and/or Tail attacks.", "2 Claw | 2 Tail | Claw, Tail", ""},
	{"Bite, Claw", "The beast makes two attacks, only one of which can be a bite attack.", "2 Claw | Bite, Claw", ""},
	{"Bite, Claw", "The beast makes three attacks. Only one of these attacks can be a bite.",
		"3 Claw | Bite, 2 Claw", ""},
	{"Bite, Claw", "The beast makes three melee attacks, but can use its bite only once.", "3 Claw | Bite, 2 Claw", ""},
	{"Bite, Claw", "The beast makes three claw attacks, one of which can be replaced by a bite.",
		"3 Claw | 2 Claw, Bite", ""},
	{"Claw", "The beast attacks twice.", "2 Claw", ""},

	{beast, "It makes one Bite attack and two Claw attacks. It can replace its Bite attack with one Tail attack.",
		"Bite, 2 Claw | 2 Claw, Tail", ""},
	{beast, "It makes one Bite attack and two Claw attacks. It can replace two Claw attacks with a Tail attack.",
		"Bite, 2 Claw | Bite, Tail", ""},
	{beast, "It makes a bite and two claw attacks. It can make one tail attack in place of its claw attacks.",
		"Bite, 2 Claw | Bite, Tail", ""},
	{beast, "It makes a bite and two claw attacks. In place of its bite  it can use Tail.",
		"Bite, 2 Claw | 2 Claw, Tail", ""},
	{beast, "It makes two claw attacks. It can substitute a bite for one claw attack.", "2 Claw | Claw, Bite", ""},
	{beast, "It makes two Claw attacks and can replace one of them with a Bite attack.", "2 Claw | Claw, Bite", ""},
	{beast, "It makes two Claw attacks. It can replace any attack with a Bite attack.",
		"2 Claw | Claw, Bite | 2 Bite", ""},
	{beast, "It makes three Claw attacks. It can replace two attacks with a use of Dread Roar.",
		"3 Claw | Claw | instead 1 Dread Roar", ""},
	{beast, "It makes two Claw attacks. It can replace one attack with a use of Spellcasting to cast Tail Wind.",
		"2 Claw | Claw | instead 1 Spellcasting", ""},
	{beast, "It makes two Claw attacks. It can replace one with (A) Dread Roar or (B) a Bite attack.",
		"2 Claw | Claw | Claw, Bite | instead 1 Dread Roar", ""},
	{beast, "It makes a Bite and two Claw attacks. It can use Dread Roar instead of its bite.",
		"Bite, 2 Claw | 2 Claw | instead 1 Dread Roar", ""},

	{beast, "The beast can use its Dread Roar. It then makes two claw attacks.", "2 Claw | with 1 Dread Roar", ""},
	{beast, "The beast uses Dread Roar, if available, and makes three attacks: one bite and two claws.",
		"Bite, 2 Claw | with 1 Dread Roar", ""},
	{beast, "The beast makes two Claw attacks and uses Call the Claw.", "2 Claw | with 1 Call the Claw", ""},
	{beast, "The beast makes two Claw attacks and uses Dread Roar twice.", "2 Claw | with 2 Dread Roar", ""},
	{beast, "The beast makes two Claw attacks and uses Dread Roar or Call the Claw.",
		"2 Claw | with 1 Dread Roar | with 1 Call the Claw", ""},
	{beast, "The beast makes two Claw attacks. It can use Dread Roar before or after these attacks.",
		"2 Claw | with 1 Dread Roar", ""},
	{beast, "It makes two Claw attacks, or it makes one Claw attack and casts a spell.",
		"2 Claw | Claw | instead 1 Spellcasting", ""},
	{beast, "The beast makes two claw attacks. It then makes a tail attack.", "2 Claw, Tail", ""},
	{beast, "The beast makes two claw attacks. Alternatively, it makes three tail attacks.", "2 Claw | 3 Tail", ""},
	{beast, "The beast uses Dread Roar twice.", "with 2 Dread Roar", "names no attack"},

	{soldier, "The knight makes two melee attacks or two ranged attacks.",
		"2 Longsword | 2 Dagger | Longsword, Dagger | 2 Dagger (thrown) | 2 Longbow | Dagger (thrown), Longbow", ""},
	{soldier, "The knight makes two sword attacks, or three ranged attacks with its daggers.",
		"2 Longsword | 3 Dagger (thrown)", ""},
	{soldier, "She makes three attacks, either with her long sword or her bow.", "3 Longsword | 3 Longbow", ""},
	{soldier, "It makes either three melee attacks--one with its dagger and two with its longsword--or two ranged " +
		"attacks with its longbow.",
		"Dagger, 2 Longsword | 2 Longbow", ""},
	{soldier, "Sir Dagger, the Bold makes two longsword attacks.", "2 Longsword", ""},
	{"Tail, Tail Spike, Heavy Pick", "It makes two tail spike attacks and one pick attack.",
		"2 Tail Spike, Heavy Pick", ""},
	{"Hooves, Tail Stinger, Life-Draining Touch",
		"It makes two hoof attacks, one with its sting and one life draining touch.",
		"2 Hooves, Tail Stinger, Life-Draining Touch", ""},
	{"Bite and Shake, Two-Handed Axe", "It makes one Bite and Shake attack and three Two-Handed Axe attacks.",
		"Bite and Shake, 3 Two-Handed Axe", ""},

	{beast, "The beast makes one bite attack and two wing attacks.", "Bite",
		"“wing” within Multiattack, since it has no such action; that leaves Bite"},
	{beast, "The beast makes three attacks: one with its horns and two with its claws.", "2 Claw", "“horns”"},
	{beast, "The beast makes two claw attacks and uses Sneeze.", "2 Claw", "“sneeze”"},
	{beast, "The beast makes two tail spike attacks.", "2 Tail", "“tail spike” is taken for Tail"},
	{beast, "The beast makes four attacks: one with its bite and two with its claws.", "Bite, 2 Claw",
		"counts its attacks in two ways"},
	{beast, "The beast makes as many bite attacks as it has heads.", "3 Bite", "not fixed"},
	{beast, "The beast makes one bite attack with each of its heads.", "3 Bite", "not fixed"},
	{beast, "The beast makes 1d4 + 1 claw attacks.", "4 Claw", ""},
	{beast, "The beast makes a number of Claw attacks equal to half this spell's level.", "Claw", "not fixed"},
	{beast, "The beast makes two claw attacks. If both attacks hit one creature, it can make a bite attack against it.",
		"2 Claw | 2 Claw, Bite", "if both"},
	{beast, "It makes one claw attack. If that attack hits, it can make one bite attack against the same target.",
		"Claw, Bite | Claw", "if that attack hits"},
	{beast, "It makes two Claw attacks. If two Claw attacks hit one creature, the target must succeed on a DC 13 " +
		"Strength saving " +
		"throw.", "2 Claw", "DC 13"},
	{beast, "It makes two Claw attacks, or three Claw attacks if it is hasted.", "2 Claw | 3 Claw", "if it is hasted"},
	{beast, "It makes two Claw attacks. While bloodied, it makes three Claw attacks instead.", "2 Claw | 3 Claw",
		"while bloodied"},
	{beast, "The beast makes thirty claw attacks.", "Claw", "no number"},
	{beast, "It makes two Claw attacks. It can attack a different target with each claw.", "2 Claw",
		"different target"},
	{beast, "It makes two Claw attacks. It can use its bite only on a prone foe.", "2 Claw", "prone foe"},
}

func TestMultiattackIsReadByItsMeaning(t *testing.T) {
	for _, c := range multiattacks {
		m := withMultiattack(t, c.attacks, c.text)
		notes := multiattackNotes(m)
		if got := routinesOf(m); got != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s\n got %s, noting %q\nwant %s, noting %q", c.text, got, notes, c.want, c.note)
		}
	}
}

// Any wording gives routines of the monster's own attacks, or says that it gave none.
func FuzzMultiattack(f *testing.F) {
	for _, c := range multiattacks {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = plainText(text)
		if strings.ContainsAny(text, "<{[`~") || strings.Contains(strings.ToLower(text), "desc") {
			t.Skip("markup may end the block")
		}
		m := withMultiattack(t, beast+", "+soldier, "It "+text)
		for _, a := range plainRules.Arsenal(m.Creature) {
			rolled := len(a.Strikes)
			if a.Chained { // the second follows a hit
				rolled++
			}
			if a.Routine != nil && rolled != len(a.Routine) {
				t.Fatalf("%v cannot be rolled", a.Routine)
			}
		}
		if m.Attacks[0].Routine == nil && multiattackNotes(m) == "" {
			t.Fatal("no routine, and no word of that")
		}
	})
}
