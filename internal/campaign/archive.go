package campaign

import (
	"maps"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// What marks an archive. Version rises whenever an older release could not read the format.
const (
	Format  = "gambeson-campaign"
	Version = 3
)

// Archive is a campaign less its undo history, or a part of one. Its JSON is the export format.
type Archive struct {
	Format     string                   `json:"format"`
	Version    int                      `json:"version"`
	Guild      GuildID                  `json:"guild"`
	Settings   Settings                 `json:"settings"`
	Creatures  []*rules.Creature        `json:"creatures"`
	Bestiary   []*rules.Creature        `json:"bestiary"`
	Encounters []*combat.Encounter      `json:"encounters"`
	Prepared   []*Prepared              `json:"prepared"`
	Laid       []*Map                   `json:"laid,omitempty"`
	Maps       []*Map                   `json:"maps,omitempty"`
	Pictures   []Picture                `json:"pictures,omitempty"`
	Players    map[rules.UserID]*Player `json:"players"`
	Recent     map[rules.ID]*Recent     `json:"habits"`
	Log        []Entry                  `json:"log"`
	// Abridged says that older log entries did not fit, and were left out.
	Abridged bool `json:"abridged,omitzero"`
}

func newArchive() *Archive {
	return &Archive{
		Format: Format, Version: Version, Players: map[rules.UserID]*Player{}, Recent: map[rules.ID]*Recent{},
	}
}

// section is the records of one kind in an export.
type section struct {
	name  string
	kind  Kind
	limit int
	// keyed makes it an object, and not a list.
	keyed bool
}

const maxEncounters = 10_000

// sections lists them in the order that they are written.
var sections = []section{
	{name: "creatures", kind: CreatureKind, limit: MaxCreatures},
	{name: "bestiary", kind: BestiaryKind, limit: MaxBestiary},
	{name: "encounters", kind: EncounterKind, limit: maxEncounters},
	{name: "prepared", kind: PreparedKind, limit: MaxPrepared},
	{name: "laid", kind: LaidKind, limit: maxEncounters},
	{name: "maps", kind: MapKind, limit: MaxMaps},
	{name: "pictures", kind: PictureKind, limit: maxEncounters + MaxMaps},
	{name: "players", kind: PlayerKind, limit: 50_000, keyed: true},
	{name: "habits", kind: RecentKind, limit: 50_000, keyed: true},
	{name: "log", kind: EntryKind, limit: MaxArchivedLog},
}

func (s section) brackets() string {
	if s.keyed {
		return "{}"
	}
	return "[]"
}

// Contents says how much an export holds.
type Contents struct {
	Count    map[Kind]int
	Abridged bool
	// LeftOut counts the maps and the pictures that an export had no room for.
	LeftOut map[Kind]int
}

// ReadArchive reads a whole export into memory, compressed or not. Scan holds only a part at a time.
func ReadArchive(file []byte) (*Archive, error) {
	whole := newArchive()
	outline, err := Scan(file, func(part *Archive) error {
		whole.Creatures = append(whole.Creatures, part.Creatures...)
		whole.Bestiary = append(whole.Bestiary, part.Bestiary...)
		whole.Encounters = append(whole.Encounters, part.Encounters...)
		whole.Prepared = append(whole.Prepared, part.Prepared...)
		whole.Laid = append(whole.Laid, part.Laid...)
		whole.Maps = append(whole.Maps, part.Maps...)
		whole.Pictures = append(whole.Pictures, part.Pictures...)
		whole.Log = append(whole.Log, part.Log...)
		maps.Copy(whole.Players, part.Players)
		maps.Copy(whole.Recent, part.Recent)
		return nil
	})
	if err != nil {
		return nil, err
	}
	whole.Guild, whole.Settings, whole.Abridged = outline.Guild, outline.Settings, outline.Abridged
	return whole, nil
}
