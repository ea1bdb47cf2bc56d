package foundry

import (
	"cmp"
	"encoding/json"
	"slices"

	"gambeson/internal/importer/features"
	"gambeson/internal/importer/input"
)

// Item is a class, a feature, a spell or a piece of gear.
type Item struct {
	ID   input.Scalar
	Name string
	// Kind is "weapon", "feat" and so on.
	Kind string
	ItemFields
	// Activities are what it does. Before version 4 it did one thing, in fields of its own, which are read as these.
	Activities []*Activity

	effects      []effect
	enchantments changes
	// inBook marks an item that the importer plays by its own entry.
	inBook bool
}

// ItemFields are what is read of an item's own. JSON's keys match these names but for their case.
type ItemFields struct {
	Identifier, Requirements input.Scalar
	Description              input.JSON
	Source                   struct{ Rules input.Scalar }
	Type                     struct{ Value, BaseItem input.Scalar }
	Uses                     Uses
	StoredActivities         input.JSON `json:"activities"`

	// Of a class, a subclass or a race.
	Levels, HitDice, Subclass, ClassIdentifier input.Scalar
	HD                                         struct{ Denomination input.Scalar }
	Advancement                                input.List[advancement]
	Spellcasting                               struct{ Ability input.Scalar }
	Movement                                   input.JSON

	// Of a spell.
	Level, Method, School, SourceClass, SourceItem input.Scalar
	Duration                                       struct{ Value, Units input.Scalar }
	Components                                     struct{ Concentration input.Scalar }
	Scaling                                        struct{ Mode, Formula input.Scalar }
	Preparation                                    struct{ Mode input.Scalar }

	// Of anything carried. Attunement was a number, and is now a word beside Attuned.
	Equipped, Attunement, Attuned, Rarity, Quantity input.Scalar
	Proficient, MagicalBonus                        input.Scalar
	Properties                                      input.Set
	Armor                                           struct{ Value, Dex, Type, MagicalBonus input.Scalar }
	Range                                           struct{ Value, Long, Reach, Units input.Scalar }
	Target                                          Target
	Damage                                          struct{ Base, Versatile, Parts input.JSON }

	// Of the versions before Type and activities.
	BaseItem, WeaponType, ActionType, Ability, AttackBonus, Formula input.Scalar

	Activation struct{ Type, Cost input.Scalar }
	Attack     struct{ Bonus, Flat input.Scalar }
	Critical   struct{ Threshold, Damage input.Scalar }
	Save       struct{ Ability, DC, Scaling input.Scalar }
	Recharge   struct{ Value input.Scalar }
}

// Uses is how often an item or an activity may be used.
type Uses struct {
	Max, Per input.Scalar
	Recovery input.List[struct{ Period, Formula input.Scalar }]
}

type advancement struct {
	Type, Title, Name input.Scalar
	// Value holds the hit points of each level: a roll, "max" or "avg".
	Value         map[string]input.Scalar
	Configuration struct {
		Identifier input.Scalar
		Scale      map[string]struct{ Value, Number, Faces, N, Die input.Scalar }
	}
}

// Template is an area. Type is "cone", "line" and so on, and an older file has its Size as Value.
type Template struct{ Type, Size, Value, Width, Units input.Scalar }

// Activity is one thing that an item does. Type is "attack", "save" and so on.
type Activity struct {
	ID         input.Scalar `json:"_id"`
	Type, Sort input.Scalar
	Activation struct{ Type, Value input.Scalar }
	Uses       Uses
	Range      struct{ Value, Units, Override input.Scalar }
	Target     Target
	Attack     struct {
		Ability, Bonus, Flat input.Scalar
		Critical             struct{ Threshold input.Scalar }
		Type                 struct{ Value, Classification input.Scalar }
	}
	Damage struct {
		IncludeBase, OnSave input.Scalar
		Parts               input.JSON
		Critical            struct{ Bonus input.Scalar }
	}
	Healing input.JSON
	Save    struct {
		Ability input.Texts
		DC      struct{ Calculation, Formula input.Scalar }
	}
	// Effects are those that it gives to others.
	Effects input.List[struct {
		ID input.Scalar `json:"_id"`
	}]
	// Fields are all that it holds, for the markup that looks one up.
	Fields input.JSON `json:"-"`
}

// readItems refuses too many changes, counting from those that the actor has of its own.
func (a *Actor) readItems(items input.JSON, changeCount int) error {
	for _, data := range items.Members {
		o := data.Object()
		if o == nil {
			continue
		}
		item := &Item{ID: o["_id"].Scalar(), Name: o["name"].Scalar().Name(), Kind: o["type"].Scalar().Lower()}
		o.First("system", "data").DecodeLeniently(&item.ItemFields)
		o["effects"].DecodeLeniently((*input.List[effect])(&item.effects))
		changeCount += countChanges(item.effects)
		if changeCount > maxChanges {
			break
		}
		if item.Kind != "spell" || !a.isNPC {
			item.readActivities()
		}
		a.enchant(item)
		if book, hasItems := a.notes.(ItemBook); hasItems && item.IsCarried() && item.SeemsMagic() {
			item.inBook = book.HasItem(item.Name)
		}
		a.Items = append(a.Items, item)
	}
	if changeCount > maxChanges {
		return errTooLarge
	}
	return nil
}

func (i *Item) readActivities() {
	const most = 30
	if i.StoredActivities == nil && i.Damage.Base == nil {
		i.Activities = i.olderActivities()
		return
	}
	for id, fields := range i.StoredActivities.Members {
		if len(i.Activities) < most && fields.IsObject() {
			activity := &Activity{ID: input.Scalar(id), Fields: fields}
			fields.DecodeLeniently(activity)
			i.Activities = append(i.Activities, activity)
		}
	}
	slices.SortStableFunc(i.Activities, func(x, y *Activity) int { return cmp.Compare(x.Sort.Float(), y.Sort.Float()) })
	if i.Activities == nil && i.Kind == "weapon" {
		i.Activities = []*Activity{{Type: "attack"}}
	}
}

// olderActivities returns what an item from before version 4 does: an attack, a save, both or neither.
func (i *Item) olderActivities() []*Activity {
	main := &Activity{Type: "utility"}
	main.Activation.Type, main.Activation.Value = i.Activation.Type, i.Activation.Cost
	main.Damage.Parts, main.Damage.Critical.Bonus = i.Damage.Parts, i.Critical.Damage
	all, saving := []*Activity{main}, main
	code := i.ActionType.Lower() // "mwak" is a melee weapon attack
	isBareWeapon := code == "" && i.Kind == "weapon" && partsOf(i.Damage.Parts) != nil
	if len(code) == len("mwak") && code[2:] == "ak" || isBareWeapon {
		main.Type, main.Attack.Ability, main.Attack.Flat = "attack", i.Ability, i.Attack.Flat
		main.Attack.Bonus, main.Attack.Critical.Threshold = cmp.Or(i.Attack.Bonus, i.AttackBonus), i.Critical.Threshold
		if code != "" {
			main.Attack.Type.Value = map[byte]input.Scalar{'m': "melee", 'r': "ranged"}[code[0]]
			main.Attack.Type.Classification = map[byte]input.Scalar{'w': "weapon", 's': "spell"}[code[1]]
		}
		saving = &Activity{}
		if i.Formula != "" { // where a rider's damage is kept
			saving.Damage.Parts, _ = json.Marshal([][]input.Scalar{{i.Formula}}) // strings cannot fail
		}
	}
	if code == "heal" && i.Kind != "weapon" {
		main.Type = "heal"
	}
	if i.Save.Ability == "" {
		return all
	}
	saving.Type, saving.Save.Ability, saving.Save.DC.Formula = "save", input.Texts{i.Save.Ability.Lower()}, i.Save.DC
	saving.Save.DC.Calculation = i.Save.Scaling
	if saving != main {
		all = append(all, saving)
	}
	return all
}

// ItemsOf returns the items of one kind.
func (a *Actor) ItemsOf(kind string) (found []*Item) {
	for _, item := range a.Items {
		if item.Kind == kind {
			found = append(found, item)
		}
	}
	return found
}

// Key returns how formulas name the item.
func (i *Item) Key() string { return cmp.Or(i.Identifier.Name(), features.Slug(i.Name)) }

// Category returns "simplem", "martialr", "natural", "heavy", "shield" and so on.
func (i *Item) Category() string { return cmp.Or(i.Type.Value, i.WeaponType, i.Armor.Type).Lower() }

// Base returns the key of the ordinary weapon or armour that it is made from, if the file says.
func (i *Item) Base() string { return cmp.Or(i.Type.BaseItem, i.BaseItem).Name() }

// IsMissile reports whether it is a ranged weapon, and not one that is thrown.
func (i *Item) IsMissile() bool {
	return slices.Contains([]string{"simpler", "martialr", "siege"}, i.Category())
}

// Activity returns the first of its activities of one of the types, or nil.
func (i *Item) Activity(types ...string) *Activity {
	for _, activity := range i.Activities {
		if slices.Contains(types, activity.Type.Lower()) {
			return activity
		}
	}
	return nil
}

// Works reports whether an item's magic does, once the item is in hand.
func (i *Item) Works() bool {
	return i.Attunement != "1" && i.Attunement != "required" || i.Attuned.True()
}

// IsCarried reports whether it is a thing, and not a class, a feature or a spell.
func (i *Item) IsCarried() bool {
	return slices.Contains([]string{"weapon", "equipment", "consumable", "tool", "loot"}, i.Kind)
}

// SeemsMagic goes by its rarity too, since an older file has no property for that.
func (i *Item) SeemsMagic() bool {
	rarity := i.Rarity.Lower()
	return i.Properties.Has("mgc") || rarity != "" && rarity != "common"
}

// magic returns an item's plus, if it works.
func (a *Actor) magic(item *Item, own input.Scalar, key string) int {
	plus := a.changed(a.Flat(own, item.Name), item.enchantments.take(key))
	if plus != 0 && !item.Works() {
		a.notes.LeaveOut("The magic of %s, which is not attuned.", item.Name)
		return 0
	}
	return plus
}
