// Package srdtext reads the SRDs' own words for spells, features, items and conditions, from the files that a GM has
// the bot fetch. None of that text is in the program.
package srdtext

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Kind keeps apart the things that may share a name, as the spell Shield and a shield do.
type Kind string

// The kinds.
const (
	Spell     Kind = "spell"
	Feature   Kind = "feature"
	Item      Kind = "item"
	Condition Kind = "condition"
)

// File is one file of an SRD. Its Address ends in the digest that it must have.
type File struct {
	Edition rules.Edition
	Kind    Kind
	Address string
}

// The two repositories, each at a fixed commit.
const (
	database = "https://raw.githubusercontent.com/5e-bits/5e-database/" +
		"bfd3db4bcc31699cce703b46feb9af3f0ff08999/src/2014/en/5e-SRD-"
	markdown = "https://raw.githubusercontent.com/downfallx/dnd-5e-srd-markdown/" +
		"1b4b99dcb786cdd1a2fb26f8acec1551191f1ca4/"
)

var published = []File{
	{rules.Edition2014, Spell,
		database + "Spells.json#sha256=6ba39de71c28b8fa5439c1a0bdc0f57874aadc7b09b7281ac805e7fe16019d6f"},
	{rules.Edition2014, Feature,
		database + "Features.json#sha256=fd20a2a5c27996eb66c023053b1629d93dac2d1d108e5d81dfc53ddf0d6ad93c"},
	{rules.Edition2014, Item,
		database + "Magic-Items.json#sha256=9a6f928cbf36b268b02e09dc116995efce8a74380df0450e197117886b64993d"},
	{rules.Edition2014, Condition,
		database + "Conditions.json#sha256=e2c8d211a4f72722c3490217aea948e78c5235c2d51d3c08a4fd3e9d3cd4468f"},
	{rules.Edition2024, Spell,
		markdown + "spells.md#sha256=3431f5b8f50fdb0c65cdf98f0164301c8757d20983d32b5ae9b5be7dc634bffb"},
	{rules.Edition2024, Feature,
		markdown + "classes.md#sha256=faed31b122429262362f97cec71c0ada54786dc7d8c26ebfaa104d4e26325327"},
	{rules.Edition2024, Feature,
		markdown + "feats.md#sha256=3894f4a147df40adb8b090825b4c2e3e5ee2c67851aca42305b11f2477bcfbf7"},
	{rules.Edition2024, Feature,
		markdown + "character-origins.md#sha256=76c92948e8e86011f3bab326d81faac5eaff9515016039cb33c3bf89e34163af"},
	{rules.Edition2024, Item,
		markdown + "magic-items.md#sha256=96c71ad35dddf0e79e47ac3d7bbe96704b5209c1f6e1bf01d543080789e18e98"},
	{rules.Edition2024, Condition,
		markdown + "rules-glossary.md#sha256=9b25315ef6728518f55b5b0e016d2083091f648e955a4e2ad1c1cd5d31823b2f"},
}

// Files lists the SRDs' files: where they are published or, given the address of a folder, under the same names there.
func Files(mirror string) []File {
	files := slices.Clone(published)
	for i := range files {
		if mirror != "" {
			files[i].Address = strings.TrimSuffix(mirror, "/") + "/" + path.Base(files[i].Address)
		}
	}
	return files
}

// Texts holds plain paragraphs, a line each, under the keys that Keys gives.
type Texts map[string]string

var (
	asides     = regexp.MustCompile(`\(.*?\)|\[.*?\]|\+\d`)
	smallWords = []string{"of", "the", "or", "action"}
	spellings  = strings.NewReplacer("'", "", "’", "", ",", " ", "potions", "potion")
)

// words leaves of a heading only what names the thing: "Level 9: Brutal Critical (1 die)" is brutal and critical.
func words(name string) []string {
	name = name[strings.LastIndex(name, ":")+1:]
	word := rules.Word(spellings.Replace(strings.ToLower(asides.ReplaceAllString(name, ""))))
	return slices.DeleteFunc(strings.Split(word, "-"), func(w string) bool {
		return w == "" || slices.Contains(smallWords, w)
	})
}

func key(kind Kind, class string, words []string) string {
	return string(kind) + "/" + strings.ToLower(class) + "/" + strings.Join(words, " ")
}

// Keys returns where an entry's text may be, the likeliest first: under its class, its name, its other names and, for
// an item such as the Ring of Fire Resistance, the family that it is one of.
func Keys(kind Kind, f *rules.Feature) (keys []string) {
	own := words(f.Name)
	for _, class := range f.Class {
		keys = append(keys, key(kind, string(class), own))
	}
	for _, name := range append([]string{f.Name}, f.Also...) {
		keys = append(keys, key(kind, "", words(name)))
	}
	for i := 0; kind == Item && len(own) > 2 && i < len(own); i++ {
		keys = append(keys, key(kind, "", slices.Delete(slices.Clone(own), i, i+1)))
	}
	if kind == Feature && f.Everyone { // the glossary has the actions too
		keys = append(keys, key(Condition, "", own))
	}
	return keys
}

// add keeps the first text of a name, and each class's own.
func (t Texts) add(kind Kind, class, name string, paragraphs []string) {
	text := strings.Join(plain(paragraphs), "\n")
	for _, k := range []string{key(kind, class, words(name)), key(kind, "", words(name))} {
		if t[k] == "" && text != "" {
			t[k] = text
		}
	}
}

// Read adds a file's texts, whether it is the database's JSON or Markdown.
func (t Texts) Read(kind Kind, file []byte) error {
	if !strings.HasPrefix(strings.TrimSpace(string(file[:min(len(file), 10)])), "[") {
		t.readMarkdown(kind, string(file))
		return nil
	}
	var records []struct {
		Name, Material string
		Desc           []string
		HigherLevel    []string `json:"higher_level"`
		Components     []string
		Class          struct{ Name string }
	}
	if err := json.Unmarshal(file, &records); err != nil {
		return refusal.Newf("One of the SRD's files cannot be read, so nothing was kept.")
	}
	for _, r := range records {
		text := slices.Concat(r.Desc, r.HigherLevel)
		if r.Components != nil {
			text = append(text, "Components: "+strings.Join(r.Components, ", ")+". "+r.Material)
		}
		t.add(kind, r.Class.Name, r.Name, text)
	}
	return nil
}

var (
	row   = regexp.MustCompile(`(?s)<tr>.*?</tr>`)
	cell  = regexp.MustCompile(`\s*</t[dh]>\s*<t[dh][^>]*>\s*`)
	runIn = regexp.MustCompile(`^[_*]+([^_*]{3,40})\.[_*]+ (.+)`)
	marks = regexp.MustCompile(`<[^>]*>|[_*]|^[#>]+ |^\|[-| :]+\|$|^\| *| *\|$`)
)

// readMarkdown takes each heading with what follows it, and among features each paragraph that begins with a name, as
// a species' traits do.
func (t Texts) readMarkdown(kind Kind, file string) {
	file = row.ReplaceAllStringFunc(file, func(cells string) string {
		return strings.Join(strings.Fields(cell.ReplaceAllString(cells, " | ")), " ")
	})
	var class string
	var traits [][]string
	for section := range strings.SplitSeq("\n"+file, "\n#") {
		lines := strings.Split(section, "\n")
		heading := strings.TrimSpace(strings.TrimLeft(lines[0], "#"))
		if strings.HasPrefix(lines[0], "# ") {
			class = heading
		}
		t.add(kind, class, heading, lines[1:])
		for _, line := range lines[1:] {
			if trait := runIn.FindStringSubmatch(line); trait != nil && kind == Feature {
				traits = append(traits, trait)
			}
		}
	}
	for _, trait := range traits {
		t.add(kind, "", trait[1], trait[2:])
	}
}

// plain takes the markup out of some lines, and drops those that are then empty.
func plain(lines []string) (kept []string) {
	for _, line := range lines {
		line = strings.Trim(names.Tidy(marks.ReplaceAllString(strings.TrimSpace(line), "")), " |")
		if line != "" {
			kept = append(kept, strings.ReplaceAll(line, " | ", " · "))
		}
	}
	return kept
}
