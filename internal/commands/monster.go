package commands

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

const maxSpawn = 50

func monsterCommands() Group {
	name, ac, hp := text("name", "The monster's name"), integer("ac", "Its printed Armor Class", 1, rules.MaxAC),
		integer("hp", "Its hit point maximum", 1, rules.MaxHP)
	sheet := slices.Concat([]Option{text("cr", "Challenge rating: 1/4 or 5")}, sheetOptions(), []Option{
		text("speeds", "Its other speeds: swim 30, climb 20, burrow 10, hover. Or none"),
		armourOption(), shieldOption(),
		integer("athletics", "Its Athletics modifier", -rules.MaxBonus, rules.MaxBonus),
		integer("acrobatics", "Its Acrobatics modifier", -rules.MaxBonus, rules.MaxBonus),
	})
	which, hidden := creatureOption("who", "Which monster on the table", isMonster),
		flag("hidden", "Keep it from players until it acts or joins an encounter")
	lair := flag("lair", "It is in its lair, where some have more legendary actions and resistances")
	commands := []Command{
		command("spawn", "Put monsters from the bestiary on the table", monsterSpawn,
			entryOption("name", "Which monster").required(), integer("count", "How many", 1, maxSpawn),
			text("as", "Call it this instead"), flag("roll-hp", "Roll each one's hit points"), hidden, lair),
		command("add", "Type in a monster: files it in the bestiary and puts it on the table", monsterAdd,
			slices.Concat(
				[]Option{name.required(), ac.required(), hp.required()}, sheet,
				[]Option{integer("count", "How many; 0 only files it", 0, maxSpawn), hidden})...),
		command("show", "A monster's sheet", monsterShow, which,
			entryOption("entry", "Or an entry of the bestiary")).with(reads),
		command("edit", "Change a monster on the table. What you leave out stays", monsterEdit,
			slices.Concat([]Option{which, name, ac, hp}, sheet,
				[]Option{hidden, lair, flag("file", "File it in the bestiary as it is now, attacks and all")})...),
		command("remove", "Take a monster, or a group, off the table. It stays filed", monsterRemove,
			several("who", "Which monsters or groups", isMonster)),
		command("list", "The monsters on the table", monsterList).with(reads),
	}
	commands = append(commands, bestiaryCommands()...)
	for i := range commands {
		commands[i].GM = true
	}
	return Group{"monster", "GMs: monsters and the bestiary", append(commands, monsterSearchCommand())}
}

func (c *call) fillMonster(m *rules.Creature) error {
	if err := cmp.Or(c.fillSheet(m), setParsed(c, "cr", &m.CR, rules.ParseCR)); err != nil {
		return err
	}
	if c.has("speeds") {
		if err := setSpeeds(&m.Sheet, c.text("speeds")); err != nil {
			return err
		}
	}
	c.setNumber("ac", &m.AC)
	if c.has("hp") {
		m.HitDice = dice.Expr{}
	}
	if c.has("athletics") {
		m.Athletics.Printed = new(c.number("athletics"))
	}
	if c.has("acrobatics") {
		m.Acrobatics.Printed = new(c.number("acrobatics"))
	}
	if err := c.equip(&m.Gear); err != nil {
		return err
	}
	if c.has("ac") || c.has("dex") || c.has("armour") || c.has("shield") {
		m.DeriveNaturalArmour()
	}
	return nil
}

var typedSpeed = regexp.MustCompile(`(burrow|climb|fly|swim)\w*:? *(\d{1,4}) *(?:ft\.?|feet)?|\(?hover\w*\)?|none`)

// setSpeeds reads "swim 30, climb 20 ft., hover". It replaces all but walking and flying, which have options of their
// own.
func setSpeeds(s *rules.Sheet, typed string) error {
	lower := strings.ToLower(typed)
	if strings.Trim(typedSpeed.ReplaceAllString(lower, ""), " ,;") != "" {
		return refusal.Newf("`speeds`: “%s” is not a list like `swim 30, climb 20, burrow 10, hover`. "+
			"Walking goes in `speed`.", typed)
	}
	s.Burrow, s.Climb, s.Swim, s.Hover = 0, 0, 0, strings.Contains(lower, "hover")
	for _, item := range typedSpeed.FindAllStringSubmatch(lower, -1) {
		if speed := s.OtherSpeed(item[1]); speed != nil {
			*speed, _ = strconv.Atoi(item[2])
		}
	}
	if s.Hover && s.Fly == 0 {
		return refusal.Newf("`speeds`: only a flier hovers. Give it a flying speed too, like `fly:30`.")
	}
	return nil
}

func monsterAdd(c *call) (view.Reply, error) {
	entry := c.book().NewCreature("")
	if err := c.fillMonster(entry); err != nil {
		return view.Reply{}, err
	}
	entry.Origin.Shelf = c.shelf()
	filing := view.FiledNew
	if c.entryAt(entry.Name) != nil {
		filing = view.FiledOver
	}
	if err := c.fileEntry(entry); err != nil {
		return view.Reply{}, err
	}
	return c.spawn(entry, entry.Name, filing)
}

func monsterSpawn(c *call) (view.Reply, error) {
	entry, err := c.findEntry(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	name := entry.Name
	if err := setParsed(c, "as", &name, names.Clean); err != nil {
		return view.Reply{}, err
	}
	if c.flag("roll-hp") && entry.HitDice.IsZero() {
		return view.Reply{}, refusal.Newf("%s was filed without hit dice, so there are none to roll. Leave "+
			"`roll-hp` out.", entry.Name)
	}
	return c.spawn(entry, name, view.NotFiled)
}

// seatCopies seats copies of an entry. One alone has the bare name. Otherwise they are numbered on from those present.
func (c *call) seatCopies(entry *rules.Creature, name string, count int) (spawned []*rules.Creature, err error) {
	defer dice.Halt(&err)
	budget := &dice.Budget{Source: c.Dice}
	last := c.tx.LastNumber(name, c.flag("hidden"))
	for i := range count {
		m := entry.Fresh()
		m.Origin.Entry, m.Origin.Text, m.Origin.SRD = entry.Name, "", ""
		m.Name, m.Hidden = name, c.flag("hidden")
		c.setFlag("lair", &m.InLair)
		if count > 1 || last > 0 {
			m.Name = fmt.Sprintf("%s %d", name, last+i+1)
		}
		if c.flag("roll-hp") {
			m.SetMaxHP(min(rules.MaxHP, max(1, m.HitDice.Total(budget, dice.Normal))))
		}
		if err := c.tx.Seat(m); err != nil {
			return nil, err
		}
		spawned = append(spawned, m)
	}
	return spawned, nil
}

func (c *call) spawn(entry *rules.Creature, name string, filing view.Filing) (view.Reply, error) {
	count := 1
	c.setNumber("count", &count)
	spawned, err := c.seatCopies(entry, name, count)
	if err != nil {
		return view.Reply{}, err
	}
	reply := c.view().Private().Spawned(entry, spawned, filing)
	if e := c.tx.Encounter(c.Channel); e != nil && count > 0 {
		reply = view.OfferToJoin(reply, e.Began)
	}
	return reply, nil
}

// monsters returns the monster or, if groups are allowed, the group that "who" names or implies.
func (c *call) monsters(groups bool) (found []*rules.Creature, err error) {
	if entry := c.entryAt(c.text("who")); entry != nil &&
		!slices.ContainsFunc(c.listed(anyone), func(l store.Listing) bool {
			return strings.HasPrefix(names.Fold(l.Name), names.Fold(entry.Name))
		}) {
		return nil, refusal.Newf("%s is in the bestiary, not on the table. See it with `/monster show entry:`, or "+
			"put one there with `/monster spawn`.", entry.Name)
	}
	if len(c.listed(isMonster)) == 0 {
		return nil, refusal.Newf("There are no monsters on the table. %s", errNoMonster)
	}
	found = make([]*rules.Creature, 1)
	if groups {
		found, err = c.subjects("who", isMonster)
	} else {
		found[0], err = c.subject("who", isMonster)
	}
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(found, func(m *rules.Creature) bool { return !m.IsMonster() }); i >= 0 {
		return nil, refusal.Newf("%s is a character, not a monster. Use `/character`.", found[i].Name)
	}
	return found, nil
}

func monsterShow(c *call) (reply view.Reply, err error) {
	found := make([]*rules.Creature, 1)
	if c.has("entry") {
		found[0], err = c.findEntry(c.text("entry"))
	} else {
		found, err = c.monsters(false)
	}
	if err != nil {
		return reply, err
	}
	return c.view().Private().Sheet(found[0]), nil
}

func monsterEdit(c *call) (view.Reply, error) {
	found, err := c.monsters(false)
	if err != nil {
		return view.Reply{}, err
	}
	m := found[0]
	if err := cmp.Or(c.needChange("hp:30", "who"), c.fillMonster(m), c.checkRename(m)); err != nil {
		return view.Reply{}, err
	}
	if c.has("hidden") && !c.flag("hidden") {
		c.tx.Reveal(m)
	}
	c.setFlag("hidden", &m.Hidden)
	c.setFlag("lair", &m.InLair)
	if c.flag("hidden") && m.Seat.Channel != "" {
		return view.Reply{}, refusal.Newf("%s is in an encounter, where everyone sees it. Take it out with "+
			"`/encounter leave` first.", m.Name)
	}
	if c.flag("file") {
		entry := m.Fresh()
		entry.ID, entry.Hidden, entry.Friendly, entry.Seat = 0, false, false, rules.Seat{}
		entry.Summoned = rules.Summoning{}
		entry.Name, _ = names.Group(m.Name)
		if from := c.entryAt(m.EntryName()); from != nil {
			entry.Origin.Text = from.Origin.Text
		}
		entry.Origin.Entry, m.Origin.Entry = "", entry.Name
		entry.Origin.Shelf, m.Origin.Shelf = c.shelf(), c.shelf()
		if err := c.fileEntry(entry); err != nil {
			return view.Reply{}, err
		}
	}
	return c.view().Private().Edited(m, c.flag("file")), nil
}

func monsterRemove(c *call) (view.Reply, error) {
	gone, err := c.monsters(true)
	if err != nil {
		return view.Reply{}, err
	}
	return c.remove(c.view().Private(), gone)
}

func monsterList(c *call) (view.Reply, error) {
	return c.view().Private().Monsters(c.tx.Creatures(c.listed(isMonster))), nil
}
