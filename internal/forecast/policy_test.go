package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book/readymade"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// middling is dice that always show their middle face: 11 on a d20.
type middling struct{}

func (middling) IntN(n int) int { return n / 2 }

// position plays the turn of one creature in a fight that has begun, and returns what it did, as "Fireball at 3: Orc 1,
// Orc 2".
func position(t *testing.T, q Question, actor *rules.Creature) (done []string) {
	q.Book, q.Begun = cmp.Or(q.Book, house), &combat.Encounter{Channel: "here", Began: 1, Round: 1, Step: 1}
	for i, c := range slices.Concat(q.Party, q.Monsters) {
		c.ID, c.Seat.Channel = rules.ID(i+1), "here"
		q.Begun.Order = append(q.Begun.Order, combat.Place{ID: c.ID, Acted: 1})
	}
	q.Begun.Turn, q.NoMap = actor.ID, true
	f := newFight(t.Context(), must(newSetup(q)))
	f.game.Dice = middling{}
	name := func(id rules.ID) string { return f.fighters[id-1].Name }
	f.watch = func(a combat.Action, events []combat.Event) {
		switch a := a.(type) {
		case *combat.Attack:
			done = append(done, a.With+": "+name(a.Target))
		case *combat.Use:
			targets := strings.Join(names.Of(a.Targets, name), ", ")
			slot := strings.TrimSuffix(fmt.Sprint(" at ", a.Slot), " at 0")
			done = append(done, strings.TrimSuffix(a.Name+slot+": "+targets, ": "))
		default:
			done = append(done, strings.TrimPrefix(fmt.Sprintf("%T", a), "*combat."))
		}
		for _, e := range combat.Find[*combat.Used](events) {
			if e.Answer {
				done = append(done, e.Who.Name+" answers with "+e.Name)
			}
		}
	}
	f.reset(0)
	if err := f.open(); err != nil {
		t.Fatal(err)
	}
	f.takeTurns()
	return done
}

func with(c *rules.Creature, change func(*rules.Creature)) *rules.Creature {
	change(c)
	return c
}

func under(name rules.Condition) func(*rules.Creature) {
	return func(c *rules.Creature) { c.Effects = []rules.Effect{{Name: string(name)}} }
}

func named(name string, c *rules.Creature) *rules.Creature {
	return with(c, func(c *rules.Creature) { c.Name = name })
}

func atHP(hp int, c *rules.Creature) *rules.Creature {
	c.HP = hp
	if hp == 0 {
		c.Prone, c.Effects = true, []rules.Effect{{Name: string(rules.Unconscious)}}
	}
	return c
}

// soldier is a character with no class, and so nothing but its weapons.
func soldier(name string, weapons ...rules.WeaponName) *rules.Creature {
	c := rules.New(name)
	c.Owner, c.Level, c.Scores[0] = "player", 1, 16
	c.SetMaxHP(40)
	for _, w := range weapons {
		c.Attacks = append(c.Attacks, rules.Attack{Name: string(w), Weapon: w})
	}
	return c
}

func orc(name string) *rules.Creature { return brute(name, 60, "1d12+3 slashing") }

func TestThePolicyFindsTheOneRightPlay(t *testing.T) {
	fireproof := func(c *rules.Creature) { c.Immune = rules.Susceptibilities{{Type: dice.Fire}} }
	tests := []struct {
		name string
		q    Question
		// monster has the first monster act, and not the first of the party.
		monster bool
		want    string
	}{
		{name: "the bigger weapon", want: "Greataxe: A", q: Question{Party: list(soldier("S", "Dagger", "Greataxe")),
			Monsters: list(orc("A"))}},
		{name: "the weapon that the foe fears", want: "Mace: Skeleton",
			q: Question{Party: list(soldier("S", "Rapier", "Mace")), Monsters: starters.muster("Skeleton")}},
		{name: "both hands without a shield", want: "Longsword (two-handed): A",
			q: Question{Party: list(soldier("S", "Longsword")), Monsters: list(orc("A"))}},
		{name: "one hand with a shield", want: "Longsword: A", q: Question{
			Party:    list(with(soldier("S", "Longsword"), func(c *rules.Creature) { c.Gear.Shield = rules.Wood })),
			Monsters: list(orc("A"))}},
		{name: "the foe that drops soonest", want: "Mace: B",
			q: Question{Party: list(soldier("S", "Mace")), Monsters: list(orc("A"), atHP(20, orc("B")), orc("C"))}},
		{name: "bare skin before plate with fewer hit points", want: "Dagger: A",
			q: Question{Party: list(soldier("S", "Dagger")),
				Monsters: list(orc("A"), with(atHP(40, orc("B")),
					func(c *rules.Creature) { c.Gear.Armour = "plate" }))}},
		{name: "nobody strikes the dying", monster: true, want: "Blow: Up", q: Question{
			Party: list(atHP(0, soldier("Down")), soldier("Up")), Monsters: list(orc("A")),
			Assumptions: Assumptions{Targeting: Weakest}}},
		{name: "weakest", monster: true, want: "Blow: Hurt", q: Question{
			Party: list(soldier("Hale"), atHP(9, soldier("Hurt"))), Monsters: list(orc("A")),
			Assumptions: Assumptions{Targeting: Weakest}}},
		{name: "a Multiattack goes on to the next", monster: true, want: "Multiattack: Hurt; Multiattack: Hale",
			q: Question{
				Party: list(soldier("Hale"), atHP(1, soldier("Hurt"))), Monsters: starters.muster("Troll"),
				Assumptions: Assumptions{Targeting: Weakest}}},
		{name: "stand, then fight", want: "Stand; Mace: A",
			q: Question{Party: list(with(soldier("S", "Mace"), (*rules.Creature).Fall)), Monsters: list(orc("A"))}},
		{name: "recover when reeling", want: "Recover; Mace: A",
			q: Question{Party: list(with(soldier("S", "Mace"), func(c *rules.Creature) { c.StaggerDamage = 20 })),
				Monsters: list(orc("A"))}},
		{name: "the dying save", want: "DeathSave",
			q: Question{Party: list(atHP(0, soldier("S", "Mace")), soldier("T")), Monsters: list(orc("A"))}},
		{name: "an area on a crowd", want: "Fireball: A, B, C",
			q: Question{Party: list(caster("wizard", 5, "Fire Bolt", "Fireball")),
				Monsters: list(orc("A"), orc("B"), orc("C"), orc("D")), Assumptions: Assumptions{Area: 3}}},
		{name: "no slot on a foe with 1 hit point", want: "Fire Bolt: A",
			q: Question{Party: list(caster("wizard", 5, "Fire Bolt", "Fireball")), Monsters: list(atHP(1, orc("A")))}},
		{name: "no fire on the fireproof", want: "Magic Missile at 3: A",
			q: Question{Party: list(caster("wizard", 5, "Fire Bolt", "Fireball", "Magic Missile")),
				Monsters: list(with(orc("A"), fireproof))}},
		{name: "no slot when none may be spent", want: "Fire Bolt: A", q: Question{
			Party: list(caster("wizard", 5, "Fire Bolt", "Fireball")), Monsters: list(orc("A"), orc("B")),
			Assumptions: Assumptions{Spend: SpendNone}}},
		{name: "a fallen ally before anything", want: "Cure Wounds: Down",
			q: Question{Party: list(caster("cleric", 1, "Guiding Bolt", "Cure Wounds"), atHP(0, soldier("Down"))),
				Monsters: list(orc("A"))}},
		{name: "no healing for a scratch", want: "Guiding Bolt: A",
			q: Question{Party: list(caster("cleric", 1, "Guiding Bolt", "Cure Wounds"), atHP(38, soldier("S"))),
				Monsters: list(orc("A"))}},
		{name: "one levelled spell a turn", want: "Cure Wounds: Down",
			q: Question{Party: list(caster("cleric", 3, "Spiritual Weapon", "Cure Wounds"), atHP(0, soldier("Down"))),
				Monsters: list(orc("A"))}},
		{name: "a hold on the only one that it can hold", want: "Hold Person: B", q: Question{
			Party:    list(caster("wizard", 3, "Hold Person"), soldier("S", "Greataxe")),
			Monsters: list(with(orc("A"), func(c *rules.Creature) { c.Type = "giant" }), orc("B"))}},
		{name: "no hold on one who cannot act", want: "Fire Bolt: A", q: Question{
			Party:    list(caster("wizard", 3, "Hold Person", "Fire Bolt"), soldier("S", "Greataxe")),
			Monsters: list(with(orc("A"), under(rules.Unconscious)))}},
		{name: "concentration is kept up", want: "Fire Bolt: A", q: Question{Monsters: list(orc("A")), Party: list(
			with(caster("wizard", 3, "Hold Person", "Fire Bolt"), under(rules.Concentrating)),
			soldier("S", "Greataxe"))}},
		{name: "rage before the axe", want: "Rage; Greataxe: A", q: Question{Monsters: list(orc("A")),
			Party: list(with(hero("barbarian", 1), func(c *rules.Creature) {
				c.Attacks = soldier("",
					"Greataxe").Attacks
			}))}},
		{name: "a reaction that turns a hit", monster: true, want: "Blow: W; W answers with Shield", q: Question{
			Book: house.Under(rules.Plain), Party: list(named("W", caster("wizard", 1, "Shield"))),
			Monsters: list(orc("A"))}},
		{name: "but not with no slot to spend", monster: true, want: "Blow: W",
			q: Question{Assumptions: Assumptions{Spend: SpendNone},
				Book: house.Under(rules.Plain), Party: list(named("W", caster("wizard", 1, "Shield"))),
				Monsters: list(orc("A"))}},
		{name: "homebrew, by its form alone", want: "Stone Rain: A, B", q: Question{
			Book: homebrew("spells:\n  Stone Rain: {level: 1, targets: area," +
				" do: {save: dex, damage: 6d6 bludgeoning, half: true}}"),
			Party: list(caster("wizard", 1, "Magic Missile", "Stone Rain")), Monsters: list(orc("A"), orc("B"))}},
		{name: "a homebrew curse on the one that it hinders most", want: "Palsy: Giant", q: Question{
			Book: homebrew("spells:\n  Palsy: {level: 1, lasts: 1 minute," +
				" do: {save: con, fail: {modifiers: {to: attack, add: -10}}}}"),
			Party:    list(caster("wizard", 1, "Palsy"), soldier("S", "Mace")),
			Monsters: list(brute("Rat", 60, "1 piercing"), brute("Giant", 90, "4d8 fire"))}},
		{name: "homebrew that everyone has", want: "Mace: A; Kick: A", q: Question{
			Book:  homebrew("features:\n  Kick: {everyone: true, time: bonus, do: {damage: 1d4 bludgeoning}}"),
			Party: list(soldier("S", "Mace")), Monsters: list(orc("A"))}},
		{name: "no stomp on one who stands", monster: true, want: "Blow: S", q: Question{
			Party: list(soldier("S")), Monsters: list(with(orc("A"), stomps))}},
		{name: "a stomp on one who is down", monster: true, want: "Stomp: S", q: Question{
			Party:    list(with(soldier("S"), func(c *rules.Creature) { c.Prone = true })),
			Monsters: list(with(orc("A"), stomps))}},
		{name: "a monster that bursts as it dies", want: "Mace: A; Burst: S",
			q: Question{Party: list(soldier("S", "Mace")),
				Monsters: list(with(atHP(1, orc("A")), func(c *rules.Creature) {
					burst := rules.Attack{Name: "Burst", Damage: must(dice.ParseDamage("2d6 fire")),
						Save: &rules.Save{Ability: rules.DEX, DC: 11}}
					burst.When, burst.Time, burst.About = rules.Dropped, rules.Reaction, "It bursts."
					c.Attacks = append(c.Attacks, burst)
				}))}},
		{name: "a breath before a bite", monster: true, want: "Poison Breath: S, T", q: Question{
			Party: list(soldier("S"), soldier("T")), Monsters: starters.muster("Young Green Dragon"),
			Assumptions: Assumptions{Targeting: Weakest}}},
		{name: "a bound on hit points", want: "Snuff: B", q: Question{
			Book:  homebrew("spells:\n  Snuff: {level: 1, do: {kill: true, hp-up-to: 30}}"),
			Party: list(caster("wizard", 1, "Snuff", "Fire Bolt")), Monsters: list(orc("A"), atHP(30, orc("B")))}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			actor := test.q.Party[0]
			if test.monster {
				actor = test.q.Monsters[0]
			}
			if got := strings.Join(position(t, test.q, actor), "; "); got != test.want {
				t.Errorf("played %q, want %q", got, test.want)
			}
		})
	}
}

func TestWhatThePolicyChoosesAmongIsAmongTheGamesOptions(t *testing.T) {
	q := Question{Book: house, Party: heroes(9, readymade.Classes()...),
		Monsters: starters.muster("Adult Red Dragon, 4 Troll")}
	f, compared := newFight(t.Context(), must(newSetup(q))), 0
	f.watch = func(combat.Action, []combat.Event) {
		if f.encounter.Turn == 0 {
			return
		}
		c := &f.fighters[f.encounter.Turn-1]
		all, kit := f.game.Options(&c.Creature), f.book.Kit(&c.Creature)
		knowns := slices.DeleteFunc(slices.Concat(kit.Features, kit.Spells), func(k *rules.Known) bool {
			return k.When != 0 || !k.Usable() || k.Attack != nil
		})
		for _, o := range f.game.AppendTimely(nil, &c.Creature, knowns) {
			same := func(other combat.Option) bool {
				return other.Name() == o.Name() && other.Time == o.Time && other.Slot == o.Slot &&
					other.Again == o.Again && !other.Late
			}
			compared++
			if !slices.ContainsFunc(all, same) {
				t.Fatalf("%s has no option of %s", c.Name, o.Name())
			}
		}
	}
	for n := range 5 {
		must(f.play(n))
	}
	if compared < 1000 {
		t.Errorf("only %d options were compared", compared)
	}
}

// stomps gives a monster its best attack, which is only for the prone.
func stomps(c *rules.Creature) {
	stomp := rules.Attack{Name: "Stomp", ToHit: dice.Flat(9), Damage: must(dice.ParseDamage("6d10 bludgeoning"))}
	stomp.Only = new(rules.Requirement)
	if err := stomp.Only.If.UnmarshalText([]byte("target-prone")); err != nil {
		panic(err)
	}
	c.Attacks = append(c.Attacks, stomp)
}
