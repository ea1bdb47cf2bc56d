package commands

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// OptionType is the kind of value that an option takes.
type OptionType int

// The option types. Bonus and Damage are text in dice notation, without and with damage types.
const (
	Text OptionType = iota
	Bonus
	Damage
	Integer
	Boolean
	User
	Role
	File
)

// Option is one option of a command.
type Option struct {
	Name, About string
	Type        OptionType
	Required    bool
	// Min and Max bound an integer. Max also bounds the length of a text.
	Min, Max int
	// Choices, if set, are the only values.
	Choices []string
	suggest func(c *call, typed string) []Choice
}

// Choice is one suggestion. Discord sometimes sends the label in place of the value, so both must be understood.
type Choice struct{ Label, Value string }

func choicesOf(labels []string) []Choice {
	choices := make([]Choice, len(labels))
	for i, label := range labels {
		choices[i] = Choice{label, label}
	}
	return choices
}

func suggestFrom(typed string, all []string) []Choice {
	return choicesOf(names.Suggest(typed, all, view.MaxChoices))
}

func text(name, about string) Option { return Option{Name: name, About: about, Max: view.MaxChoice} }

func list(name, about string) Option { return Option{Name: name, About: about, Max: 1000} }

func bonus(name, about string) Option {
	return Option{Name: name, About: about, Type: Bonus, Max: dice.MaxLength}
}

func damage(name, about string) Option {
	return Option{Name: name, About: about, Type: Damage, Max: dice.MaxLength}
}

func integer(name, about string, least, most int) Option {
	return Option{Name: name, About: about, Type: Integer, Min: least, Max: most}
}

func flag(name, about string) Option { return Option{Name: name, About: about, Type: Boolean} }

func oneOf[T ~string](name, about string, values ...T) Option {
	o := text(name, about)
	o.Choices = names.Strings(values)
	return o
}

func (o Option) required() Option {
	o.Required = true
	return o
}

// and adds to the option's description.
func (o Option) and(more string) Option {
	o.About += more
	return o
}

func (o Option) suggesting(suggest func(c *call, typed string) []Choice) Option {
	o.suggest = suggest
	return o
}

// Suggests reports whether the option has suggestions that depend on the campaign or on what is typed.
func (o Option) Suggests() bool { return o.suggest != nil }

func (o Option) suggestions(c *call, typed string) []Choice {
	switch {
	case utf8.RuneCountInString(typed) > max(o.Max, view.MaxChoice):
		return nil
	case o.suggest != nil:
		return o.suggest(c, typed)
	case o.Type == Boolean:
		return suggestFrom(typed, []string{"true", "false"})
	}
	return suggestFrom(typed, o.Choices)
}

// value is an option's checked value. text is always set, and one of the others by its type.
type value struct {
	text   string
	number int
	flag   bool
	dice   dice.Damage
}

// parse checks every option against its definition. Discord's client checks most of this, but
// nothing obliges a client to, and the console does not.
func (c *Command) parse(typed map[string]string) (map[string]value, error) {
	for name := range typed {
		if c.Option(name) == nil {
			_, err := names.Pick("option here", name+":", names.Of(c.Options, func(o Option) string { return o.Name }))
			return nil, err
		}
	}
	values := make(map[string]value, len(typed))
	for i := range c.Options {
		o := &c.Options[i]
		raw, given := typed[o.Name]
		if !given && o.Required {
			return nil, refusal.Newf("Add the option `%s`: %s.", literal(o.Name),
				literal(strings.ToLower(o.About[:1])+o.About[1:]))
		}
		if !given {
			continue
		}
		v, err := o.parse(strings.TrimSpace(raw))
		if err != nil {
			return nil, refusal.Newf("`%s`: %s", literal(o.Name), err)
		}
		values[o.Name] = v
	}
	return values, nil
}

// literal is our own text in a refusal, which needs no escaping.
type literal string

var (
	choiceSpellings = strings.NewReplacer("full plate", "plate", "full-plate", "plate", " ", "-", "_", "-", "armor",
		"armour", "defense", "defence")
	ownD20     = regexp.MustCompile(`(?i)^\+? *1?d20 *([-+−–]|$)`)
	minusSigns = strings.NewReplacer("−", "-", "–", "-", " ", "")
)

func (o *Option) parse(raw string) (v value, err error) {
	v.text = raw
	switch {
	case o.Type == Bonus:
		var e dice.Expr
		if o.Name == "to-hit" { // people type the whole roll, and the d20 is rolled anyway
			raw = ownD20.ReplaceAllString(raw, "0$1")
		}
		e, err = dice.Parse(strings.TrimPrefix(raw, "0+"))
		v.dice = dice.Damage{{Dice: e}}
	case o.Type == Damage:
		v.dice, err = dice.ParseDamage(raw)
	case o.Type == Integer:
		v.number, err = strconv.Atoi(minusSigns.Replace(raw))
		if err != nil || v.number < o.Min || v.number > o.Max {
			err = refusal.Newf("“%s” will not do. Give a whole number from %d to %d.", raw, o.Min, o.Max)
		}
	case o.Type == Boolean:
		v.flag, err = parseFlag(raw)
	case raw == "":
		err = refusal.Newf("It is empty. Give it a value, or leave it out.")
	case o.Type == Text && utf8.RuneCountInString(raw) > o.Max:
		err = refusal.Newf("That is longer than %d characters, which is the limit. Shorten it.", o.Max)
	case o.Choices != nil:
		v.text, err = o.choose(raw)
	}
	return v, err
}

func parseFlag(raw string) (bool, error) {
	switch strings.ToLower(raw) {
	case "true", "yes", "y", "on", "1":
		return true, nil
	case "false", "no", "n", "off", "0":
		return false, nil
	}
	return false, refusal.Newf("“%s” will not do. Give true or false.", raw)
}

// choose also takes the longer ways to say a choice: "Plate Armor", "splint mail", "dexterity", "bonus action".
func (o *Option) choose(raw string) (string, error) {
	key := choiceSpellings.Replace(names.Fold(raw))
	if i, ok := names.Find(key, o.Choices); ok {
		return o.Choices[i], nil
	}
	for _, choice := range o.Choices {
		ability, isAbility := rules.ParseAbility(key)
		if rest, ok := strings.CutPrefix(key, choice+"-"); ok &&
			slices.Contains([]string{"armour", "mail", "action", "rest", "cover", "shield"}, rest) ||
			key == strings.ReplaceAll(choice, "-", "") || isAbility && choice == string(ability) {
			return choice, nil
		}
	}
	if near := names.Suggest(key, o.Choices, names.Offered); len(near) > 0 {
		return "", names.DidYouMean("choice", raw, near)
	}
	return "", refusal.Newf("“%s” is not one of the choices. Use %s.", raw, names.Or(o.Choices))
}

func (c *call) has(name string) bool {
	_, given := c.values[name]
	return given
}

func (c *call) text(name string) string        { return c.values[name].text }
func (c *call) number(name string) int         { return c.values[name].number }
func (c *call) flag(name string) bool          { return c.values[name].flag }
func (c *call) damage(name string) dice.Damage { return c.values[name].dice }
func (c *call) bonus(name string) dice.Expr    { return c.values[name].dice.Sum() }

// optionalFlag returns nil for a flag that was not given.
func (c *call) optionalFlag(name string) *bool {
	if !c.has(name) {
		return nil
	}
	return new(c.flag(name))
}

// count returns how many of these options were given.
func (c *call) count(options ...string) int {
	return len(slices.DeleteFunc(options, func(name string) bool { return !c.has(name) }))
}

// chosen returns the one thing chosen from a menu.
func (c *call) chosen() string { return strings.Join(c.Values, "") }

// The setters change a field only if its option was given.

func (c *call) setNumber(name string, field *int) {
	if c.has(name) {
		*field = c.number(name)
	}
}

func (c *call) setFlag(name string, field *bool) {
	if c.has(name) {
		*field = c.flag(name)
	}
}

func setChoice[T ~string](c *call, name string, field *T) {
	if c.has(name) {
		*field = T(c.text(name))
	}
}

// given returns the mechanics whose options were given, and not as false.
func (c *call) given(mechanics ...rules.Mechanic) []rules.Mechanic {
	return slices.DeleteFunc(mechanics, func(m rules.Mechanic) bool {
		asFlag, err := parseFlag(c.text(m.String()))
		return !c.has(m.String()) || err == nil && !asFlag
	})
}

// needChange refuses a command that was given nothing but these options, which only say what to change.
func (c *call) needChange(example string, subjects ...string) error {
	for name := range c.values {
		if !slices.Contains(subjects, name) {
			return nil
		}
	}
	return refusal.Newf("Say what to change, like `%s`.", literal(example))
}
