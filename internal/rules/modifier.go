package rules

// Lasting is what an effect, a condition or a trait does for as long as a creature has it.
type Lasting struct {
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Triggers  []Trigger  `json:"triggers,omitempty"`
	// Affliction makes a step's effect, or each of an entry's, a disease or a curse.
	Affliction Affliction `json:"affliction,omitzero"`
}

func (l *Lasting) isZero() bool { return l.Modifiers == nil && l.Triggers == nil }

// Gives reports whether any of its modifiers has a quality. It may be nil.
func (l *Lasting) Gives(q Quality) bool { return l != nil && l.scope().has.Has(q) }

// Asks reports whether any of its modifiers depends on a tag. It may be nil.
func (l *Lasting) Asks(tag Tag) bool { return l != nil && l.scope().asks.Has(tag) }

// scope is what some modifiers and triggers bear on, so that most questions are answered without looking at them.
type scope struct {
	rolls   Rolls
	has     Qualities
	moments Moments
	// suppresses says that some conditions may do nothing meanwhile.
	suppresses bool
	// asks are the tags that its modifiers and triggers depend on.
	asks Tags
}

func (r scope) and(other scope) scope {
	return scope{r.rolls | other.rolls, r.has.And(other.has), r.moments | other.moments, r.suppresses ||
		other.suppresses,
		r.asks.And(other.asks)}
}

func (l *Lasting) scope() (r scope) {
	for i := range l.Modifiers {
		m := &l.Modifiers[i]
		suppresses := m.Suppresses != "" || m.Has.Has(Antimagic) || m.Has.Has(Unslowed)
		r = r.and(scope{rolls: m.rolls(), has: m.Has, suppresses: suppresses, asks: m.tags()})
	}
	for i := range l.Triggers {
		r = r.and(scope{moments: l.Triggers[i].When, asks: l.Triggers[i].tags()})
	}
	return r
}

// Modifier changes a number or a roll, or gives a resistance or a quality.
type Modifier struct {
	// To is what Add, Least, Percent, Mode, Fail and Reroll work on.
	To      Rolls  `json:"to,omitzero"`
	Add     Amount `json:"add,omitzero"`
	Least   Amount `json:"least,omitzero"`
	Percent *int   `json:"percent,omitzero"`
	Mode    Mode   `json:"mode,omitzero"`
	Fail    bool   `json:"fail,omitzero"`
	// Reroll is the highest face of a weapon's damage dice that is rolled again.
	Reroll int `json:"reroll,omitzero"`
	// LeastFace is the lowest that each of an attack's damage dice counts as.
	LeastFace int `json:"least-face,omitzero"`
	// Replaces names an effect on the target, whose extra damage Add takes the place of.
	Replaces string `json:"replaces,omitzero"`
	// SpellsOf limits it to the spells that are a class's to its bearer.
	SpellsOf ClassName `json:"spells-of,omitzero"`
	// Using is an ability that a weapon or a check may use if it is better, or SpellcastingAbility.
	Using string `json:"using,omitzero"`
	// ForStrength has a weapon use that in place of Strength, even if it is worse.
	ForStrength bool `json:"for-strength,omitzero"`
	// Deals is the type of damage that a weapon deals, in the place of its own.
	Deals DamageTypes `json:"deals,omitzero"`
	// MayDeal are types that an attack deals in place of its own, against a target that takes one of them harder.
	// Beside Add they are for that damage alone.
	MayDeal DamageTypes `json:"may-deal,omitzero"`
	// Turns are types of damage that are dealt as Into.
	Turns DamageTypes `json:"turns,omitzero"`
	Into  DamageTypes `json:"into,omitzero"`
	// Soaks are the types of damage to the creature that By is rolled and taken off.
	Soaks DamageTypes `json:"soaks,omitzero"`
	By    Amount      `json:"by,omitzero"`

	// Mastery takes the place of a mastered weapon's own, in an attack.
	Mastery string `json:"mastery,omitzero"`

	Resist     DamageTypes `json:"resist,omitzero"`
	Immune     DamageTypes `json:"immune,omitzero"`
	Vulnerable DamageTypes `json:"vulnerable,omitzero"`
	// Prevents lists the conditions that the creature cannot get, and Blocks the spells that cannot touch it.
	Prevents Conditions `json:"prevents,omitzero"`
	Blocks   []string   `json:"blocks,omitempty"`
	Has      Qualities  `json:"has,omitzero"`
	// BlocksUpTo is the highest level of a foe's spell that cannot touch it.
	BlocksUpTo int `json:"blocks-up-to,omitzero"`
	// Suppresses lists the conditions that the creature keeps, but that do nothing to it. Its Test sees the creature
	// alone.
	Suppresses Conditions `json:"suppresses,omitzero"`

	Test
	Once Once `json:"once,omitzero"`
}

// SpellcastingAbility is the word for the user's spellcasting ability.
const SpellcastingAbility = "mod"

func (m *Modifier) rolls() Rolls {
	rolls := m.To
	if m.Resist|m.Immune|m.Vulnerable|m.Soaks != 0 {
		rolls |= toResponse
	}
	if m.Prevents != "" || m.Blocks != nil || m.BlocksUpTo != 0 || !m.Has.IsZero() || m.Suppresses != "" {
		rolls |= toBeing
	}
	return rolls
}

// Rolls are the rolls and numbers that a modifier may change.
type Rolls uint32

// The rolls, in the order of rollWords. ToAttacked and ToDamaged are the rolls of attacks against the creature.
const (
	ToAttack Rolls = 1 << iota
	ToAttacked
	ToDamage
	ToDamaged
	ToSneak
	ToCritical
	ToCritRange
	ToWeaponDie
	ToAttacks
	ToSave
	ToCheck
	ToAC
	ToNaturalArmour
	ToDR
	ToSpeed
	ToHealing
	ToFly
	ToHitPoints
	ToRange
	ToFall
	ToDC   // of the spell being cast
	ToSlot // the level of a spell that gains targets by it
	ToWalk // the speed that all else works on
	// ToMasteries is how many kinds of weapon it has mastered, and ToStride adds to its speed as momentum reckons that.
	ToMasteries
	ToStride
	ToJump // the feet of a long jump
	// ToFinesse is how far DEX may be ahead of STR, in modifiers, before a weapon that may use either takes it.
	ToFinesse
	toResponse
	toBeing
)

var rollWords = vocabularyOf("roll or number", `
	attack attacked damage damaged sneak critical crit-range weapon-die attacks save check ac natural-armour dr
	speed healing fly hit-points range fall dc slot walk masteries stride jump finesse`)

// MarshalText lists the rolls.
func (r Rolls) MarshalText() ([]byte, error) { return rollWords.writeSet(uint64(r)) }

// UnmarshalText reads a list of rolls.
func (r *Rolls) UnmarshalText(text []byte) error { return readSet(rollWords, text, r) }

// Quality is something that is simply so of a creature.
type Quality uint8

// Qualities is a set of them.
type Qualities = flags[Quality]

func (Quality) vocabulary() *vocabulary { return &qualityWords }

// The qualities, in the order of qualityWords.
const (
	CannotAct    Quality = iota
	Assassinates         // its hits on the surprised are critical
	Helpless             // gets nothing from its shield, parry or momentum
	Exposed              // melee hits on it are critical
	MagicWeapons         // its weapon attacks are magical
	EvasiveSaves         // takes none on a save for half, and half on a failure
	NoCriticals          // a critical hit on it is an ordinary one
	IgnoresHalfCover
	IgnoresResistance // to the damage of its attacks
	PotentSpells      // those who save still take half
	Elusive           // no attack has advantage against it
	CannotHeal        // regains no hit points
	HealsFully        // healing dice count at their highest for it
	HealsOthersFully  // its own healing dice count at their highest
	CannotReact
	DefenceStyle // as the gear's own flag, with which it does not add up
	Revealed     // gains nothing from being invisible
	SeesInvisible
	CheatsDeath   // the effect is spent in the place of a death that comes without damage
	CONDefence    // wearing nothing, it counts as the armour Barbarian
	WISDefence    // and as the armour Monk
	ArmourMastery // as the gear's own flag, with which it does not add up
	ScoreAtLeast  // a check comes to the ability's score at the least
	StrikesUnseen // not seeing its target is no disadvantage
	CannotStand
	Unslowed // no magic lowers its speed
	Elf
	DiseaseProof
	SharesDamage  // it takes half, and one that it holds takes the rest
	MirrorsDamage // it takes half, and one that it holds takes as much
	Attached      // the creature that the effect came from clings to it
	Enclosed      // it has total cover, inside another
	Stuck         // checks to break free of the effect have disadvantage
	Reactive      // its reaction comes back in every turn
	Absorbs       // damage that it is immune to heals it
	NoTempHP
	NoShortRest // it gains nothing from one
	NoLongRest
	ImmuneToThis // to the action that left the effect, in the hands of the creature that it came from
	// These bear on the next spell that it casts.
	TwinsSpells
	ExtendsSpells
	HarmsFully
	SteadiesSpells   // its concentration on them has advantage
	TransmutesSpells // to the type of damage that was chosen
	LoosesSpells     // they last a minute, with no concentration
	CastsSilently    // so that what ends on a spoken spell goes on
	CannotCast
	CannotTeleport
	OneDeed        // in a turn it moves, acts or takes a bonus action
	ActionOrBonus  // and never both in a turn
	TwoFirstTurns  // it has a second turn in the first round, at 10 less initiative
	KeepsTurn      // as its turn ends, it has another
	BondsWeapon    // the weapon that was chosen for the effect is the one that is Bonded
	ShootsShort    // its ranged attacks miss past their normal range
	IgnoresLoading // of a crossbow
	AttunesMore    // to one more item
	Immovable      // nothing moves it, nor can it teleport
	Windswept      // no weapon can be shot or thrown by it, or at it
	Alert          // an attacker gains nothing by being unseen
	IgnoresCover
	Unburdened          // heavy armour does not slow it
	AsBonus             // what the test names, such as Dash, takes it only a bonus action
	Readied             // its next action out of turn takes its reaction
	Dashing             // it has paid for a Dash already
	RageLapses          // its rage ends with a turn, unless it has attacked or been hurt since the last
	Disengaged          // its moves draw no opportunity attack
	Surefooted          // rough ground does not slow it
	ShootsInMelee       // a foe within 5 ft does not hinder its ranged attacks
	ShootsFar           // nor does long range
	ImmuneToKin         // with ImmuneToThis: in any hands that give it no higher a DC
	OneAttackOnly       // in its turn, whatever it attacks with
	Flees               // its turn goes on getting away from the effect's source
	NoActions           // nor bonus actions, though it is not incapacitated
	BreaksConcentration // the check that its damage calls for is at disadvantage
	Swims               // at its walking speed
	Flies               // at its walking speed
	Hovers              // it does not fall
	SeesInDarkness
	IgnoresDisengage // a foe that has disengaged still draws its attack
	PassesFoes       // it may go through any creature's space
	CastsFree        // a spell takes no slot at its own level, but a use of the feature if that is counted
	ForgoesAdvantage
	RageNeedsUpkeep    // with RageLapses: wounds do not keep it up, but what it does in its own turn
	SaveAtLeast        // as ScoreAtLeast, for a save
	Rallies            // a death save of 18 or 19 counts as a 20
	Permanent          // the effect stays for good, if it is concentrated on to the end
	Stubborn           // a cure ends the effect's conditions only if its save is made
	SlipsPast          // it may go through the space of any larger creature
	DragsFreely        // holding one that is no larger does not slow it
	Imperceptible      // nobody can counter its spell, and it has no gestures to fumble
	ReadsScrolls       // any scroll, with an Arcana check above level 1
	IgnoresClass       // it may try any scroll
	KnowsDefences      // it learns how the target of the entry that the test names takes damage and conditions
	SparesCharges      // one time in six, an item's charges are not spent
	HoldsConcentration // damage calls for no check, on the spell that the test names
	Heightened         // it saves at disadvantage against all of its source's next spell
	PotentAttacks      // a spell attack that misses deals half
	HalfCovered
	FacesCover     // the target of its attack has half cover
	MediumTraining // in armour
	HeavyTraining
	Hastened // one attack of its turn is a further action, which may go on a Dash, a Disengage or a Hide instead
	WalksOnWater
	Obeys           // when the bot plays it, it leaves all of its source's side alone
	Amorphous       // squeezing does not slow it
	Incorporeal     // it goes through creatures and walls, as through rough ground
	NoOpportunities // it makes no opportunity attacks
	NoBonusActions
	NoAttacks
	BorrowsDC      // the saves that it forces have the DC of this effect
	TrueSight      // no illusion fools it
	Antimagic      // no other magic effect works on it, nor any item
	Absent         // it is on another plane: it does nothing to others, nor they to it
	KeepsMaximum   // nothing lowers its hit point maximum
	NoItems        // it activates no magic item
	NoMagicAction  // it spends no action on a spell, an item or a magical feature
	KeepsShape     // it takes no other
	Masked         // magic takes it for the type that is the effect's choice
	FumblesSpells  // one in four of its spells fails
	ShieldTraining // though no class of its own teaches it
	HidesBehind    // a larger creature is cover enough to hide
	Ethereal       // with Absent: only a spell's walls stop it, and it is hurt if it comes back in another's room
	Encased        // with Absent: it keeps its place on a map
	GuardsReach    // a foe that comes into the reach of the weapon that the test names draws its attack
	DashesFreely   // in a turn in which it dashes, rough ground does not slow it
	DelaysSpells   // half of its spells of one action take a second turn
	Sculpted       // its source's spell spares it, as one of 1 + the spell's level
	MightyForms    // its forms may be of CR 1, or of a third of its level
	CastsAsAction  // its spell takes an action, whatever it would take otherwise
	SpendsNothing  // once a turn, a feature takes nothing from the pool that it spends
	LendsSpace     // its source may cast from its space, within 60 ft
	MixesMetamagic // its spell takes two of a group of ways to bend it
	FearsPlace     // the effect's fear is of the middle of its zone, and not of its source
	Locates        // it knows where an unseen creature is
	SensesInOpen   // with Locates: not one that has total cover
	Borne          // it goes along with the effect's source
	FillsSpace     // no foe passes through it
	Driven         // it makes no move of its own choosing
	YieldsSpace    // any foe passes through it
	Harmless       // it aims nothing harmful at anyone
	Mute           // it can make no sound
)

var qualityWords = vocabularyOf("quality", `
	incapacitated assassinates helpless exposed magic-weapons evasion no-criticals ignores-half-cover ignores-resistance
	potent elusive no-healing most-healed most-healing
	no-reactions defence-style revealed sees-invisible cheats-death con-defence wis-defence heavy-armour-master
	score-at-least strikes-unseen no-standing unslowed elf disease-proof
	shares-damage mirrors-damage attached enclosed stuck reactive absorbs no-temp-hp no-short-rest
	no-long-rest immune-to-this twins-spells extends-spells most-damage steadies-spells
	transmutes-spells looses-spells casts-silently no-spells no-teleport
	one-deed action-or-bonus two-first-turns keeps-turn bonds-weapon shoots-short ignores-loading attunes-more
	immovable no-missiles alert ignores-cover unburdened
	as-bonus readied dashing rage-lapses disengaged surefooted shoots-in-melee shoots-far immune-to-kin one-attack flees
	no-actions breaks-concentration swims flies hovers sees-in-darkness ignores-disengage passes-foes casts-free
	forgoes-advantage rage-needs-upkeep save-at-least rallies permanent stubborn slips-past drags-freely
	imperceptible reads-scrolls ignores-class knows-defences
	spares-charges holds-concentration heightened potent-attacks
	half-cover faces-cover medium-training heavy-training hastened walks-on-water obeys amorphous
	incorporeal no-opportunity-attacks no-bonus-actions no-attacks borrows-dc
	true-sight antimagic absent keeps-maximum no-items no-magic-action keeps-shape masked fumbles-spells
	shield-training hides-behind ethereal encased guards-reach dashes-freely delays-spells sculpted mighty-forms
	casts-as-action spends-nothing lends-space
	mixes-metamagic fears-place locates senses-in-open borne fills-space driven yields-space harmless mute`)

// Once limits how often a modifier or a trigger counts.
type Once string

// OnceATurn counts once in each turn, and OnceACasting once in each action. OnceOnly ends its effect.
const (
	OnceATurn    Once = "turn"
	OnceACasting Once = "casting"
	OnceOnly     Once = "use"
)

// UnmarshalText refuses an unknown word.
func (o *Once) UnmarshalText(text []byte) error {
	return readWord("limit", []Once{OnceATurn, OnceACasting, OnceOnly}, text, o)
}

// Spend is the one use of a limited modifier or trigger.
type Spend struct {
	Holder ID
	Name   string
	Once   Once
	// From is set for an effect that serves only the creature that it came from.
	From ID
}

// Trigger does steps at a moment.
type Trigger struct {
	When Moments `json:"when"`
	Test
	// Ask makes it a choice, which is offered as a reaction is.
	Ask  bool `json:"ask,omitzero"`
	Once Once `json:"once,omitzero"`
	// UpTo is the most damage that it answers.
	UpTo int `json:"up-to,omitzero"`
	// After has it work once in a turn, as the damage that it answers adds up to this.
	After int `json:"after,omitzero"`
	// Stacks has each of several like effects count.
	Stacks bool `json:"stacks,omitzero"`
	// StoppedBy lists the damage types that keep it from working at the start of the next turn.
	StoppedBy DamageTypes `json:"stopped-by,omitzero"`
	// AtZero lets it work at the start of the turn of a creature that has no hit points.
	AtZero bool   `json:"at-zero,omitzero"`
	Do     []Step `json:"do"`
}

// Delayed reports whether it is the rest of a blow, as an arrow's acid is, so that each of several counts.
func (t Trigger) Delayed() bool { return t.Stacks || t.Once == OnceOnly && t.When == TurnEnd }

// Moments are the times at which a trigger works or a reaction is offered.
type Moments uint64

// The moments, in the order of momentWords. Each is as the creature sees it: it rolls an attack or is
// attacked, hits or is struck, is the target of a spell, and so on.
const (
	TurnStart Moments = 1 << iota
	TurnEnd
	Attacking
	Attacked
	AllyAttacked
	Hitting
	Struck
	Targeted
	Saving
	AllySaving
	Damaged
	Dropping
	Dropped
	Killing
	RollingInitiative
	Ending
	Missed
	Checking
	HealingAnother
	ShortResting
	LongResting
	FoeCasting
	// SourceTurnStart is the start of the turn of the creature that an effect came from.
	SourceTurnStart
	// Maximised follows a spell that was cast for its highest damage.
	Maximised
	// Hurting comes before damage that needs no attack roll and no save.
	Hurting
	// SummonerHealed is the creature that summoned it regaining hit points.
	SummonerHealed
	// FoeLeaving is a foe about to step out of its reach, on a map.
	FoeLeaving
	// HasUsed follows a spell or a feature of its own.
	HasUsed
	// FoeDropping is a foe dropping by another's hand, on a map.
	FoeDropping
	// Falling and AllyFalling come before the damage of a fall, on a map.
	Falling
	AllyFalling
	// AllyChecking is an ally's ability check, and RollingDamage its own damage that needs no attack roll.
	AllyChecking
	RollingDamage
	// Unharmed is damage meeting its immunity.
	Unharmed
	// Missing is its own attack counting as a miss.
	Missing
	// FoeChecking is a foe's ability check, and FoeRollingDamage its damage that needs no attack roll.
	FoeChecking
	FoeRollingDamage
	// RollingHealing is its own roll to heal.
	RollingHealing
	// AllyAttacking is an ally's attack roll, and FoeSaving a foe's save.
	AllyAttacking
	FoeSaving
	// SourceTurnEnd is the end of the turn of the creature that an effect came from.
	SourceTurnEnd
	// Wading is each step that it takes in water, on a map.
	Wading
	// Pulled is another creature trying to free one whom it holds.
	Pulled
	// Overrunning is the first time in a turn that it steps into another's space, on a map.
	Overrunning
	// Touched is another laying a hand on it, with no attack roll.
	Touched
)

var momentWords = vocabularyOf("moment", `
	turn-start turn-end attack attacked ally-attacked hit struck targeted save ally-save damaged dropping dropped
	kill initiative end missed check heal short-rest long-rest foe-casts source-turn-start maximised
	hurt summoner-healed foe-leaves
	use foe-drops fall ally-falls ally-check rolls-damage unharmed
	miss foe-check foe-rolls-damage rolls-healing ally-attacks foe-save
	source-turn-end wades pulled overruns touched`)

// MarshalText lists the moments.
func (m Moments) MarshalText() ([]byte, error) { return momentWords.writeSet(uint64(m)) }

// UnmarshalText reads a list of moments.
func (m *Moments) UnmarshalText(text []byte) error { return readSet(momentWords, text, m) }
