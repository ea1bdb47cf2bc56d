package sheetfile

import (
	"bytes"
	"encoding/json"
	"html"
	"io"
	"mime/quotedprintable"
	"net/http"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gambeson/internal/refusal"
)

// The limits on a file's JSON. They bound the time and memory that decoding takes, at several times what
// a character of level 20 needs.
const (
	maxSlimBytes = 4 << 20
	maxValues    = 300_000
	maxRecords   = 100_000 // objects, arrays and the elements of arrays: what may each cost a struct
	maxMembers   = 5000    // of one object or array
	maxDepth     = 64
	// maxString is the longest string that is read. A longer one is prose, and becomes elided.
	maxString       = 400
	elided    field = "…"
	// maxPreamble is how far into a file its JSON may start: past a title, or the head of a saved page.
	maxPreamble = 64 << 10
)

var (
	jsonStart = regexp.MustCompile(`(\[[\s\x{a0}]*)?\{[\s\x{a0}]*["}]`)
	// A browser shows JSON in a pre element, and saves that page if it is asked to.
	preStart = regexp.MustCompile(`(?i)<pre\b[^>]*>`)
	pageTag  = regexp.MustCompile(`(?i)<(!doctype html|html|body)\b`)
)

var (
	errTooLarge = refusal.Newf("That file holds far more than one character does. Attach the file of a single character. %s", wayOut)
	errDamaged  = refusal.Newf("That file's JSON is cut short or damaged. Save or export it again, whole, and do not edit it.")
	errSeveral  = refusal.Newf("That file holds several things. Export one character by itself, and attach that.")
)

// jsonIn returns the JSON of a file, without its spaces and prose, however the file was saved.
func jsonIn(file []byte) ([]byte, error) {
	if err := refuseOtherKinds(file); err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), file)
	if err != nil {
		return nil, refusal.Newf("That file is not UTF-8 text. Attach it as it was downloaded or, if you edited it, save it again as UTF-8.")
	}
	text, err = outOfPage(text)
	if err != nil {
		return nil, err
	}
	start := jsonStart.FindIndex(preamble(text))
	if start == nil {
		return nil, refusal.Newf("That file holds no JSON, so it is no character file. %s "+
			"A monster's stat block goes through `/monster import`.", wayOut)
	}
	slimmed, rest, err := slim(text[start[0]:])
	switch {
	case err != nil:
		return nil, err
	case !json.Valid(slimmed):
		return nil, errDamaged
	case bytes.Contains(rest, []byte(`":`)):
		return nil, errSeveral
	}
	return slimmed, nil
}

func preamble(text []byte) []byte { return text[:min(len(text), maxPreamble)] }

func refuseOtherKinds(file []byte) error {
	switch kind := http.DetectContentType(file); {
	case kind == "application/pdf":
		return refusal.Newf("That is a PDF, and I read only a sheet's JSON. %s", wayOut)
	case kind == "application/x-gzip":
		return refusal.Newf("That is a compressed file. A campaign export goes through `/campaign import`; for a character, unpack it first.")
	case bytes.HasPrefix(file, []byte("bplist")), bytes.HasPrefix(file, []byte(`{\rtf`)):
		return refusal.Newf("That is a web archive or rich text. Save it again as Page Source or as plain text.")
	case !strings.HasPrefix(kind, "text/") && kind != "application/octet-stream":
		return refusal.Newf("That file is %s, not a character's JSON. %s", kind, wayOut)
	}
	return nil
}

// outOfPage returns the JSON that a browser's saved page shows. Any other text it returns as it is.
func outOfPage(text []byte) ([]byte, error) {
	above := preamble(text)
	if start := jsonStart.FindIndex(above); start != nil {
		above = above[:start[0]]
	}
	if !pageTag.Match(above) && !preStart.Match(above) {
		return text, nil
	}
	if bytes.Contains(above, []byte("Content-Transfer-Encoding: quoted-printable")) { // saved as a single file
		page := text[bytes.IndexByte(text, '<'):]
		if tag := pageTag.FindIndex(above); tag != nil {
			page = text[tag[0]:]
		}
		text, _ = io.ReadAll(quotedprintable.NewReader(bytes.NewReader(page))) // a fault cuts the JSON short, which is caught
	}
	pre := preStart.FindIndex(preamble(text))
	if pre == nil {
		return nil, refusal.Newf("That is a web page, not a character's JSON. %s", wayOut)
	}
	shown, _, _ := bytes.Cut(text[pre[1]:], []byte("</"))
	return []byte(html.UnescapeString(string(shown))), nil
}

// slim copies the JSON value that text begins with, without spaces or long strings, and returns what follows it.
// It counts as it goes, so a file past the limits is refused before anything is decoded.
func slim(text []byte) (slimmed, rest []byte, err error) {
	var s slimmer
	for len(text) > 0 {
		size := 1
		switch b := text[0]; {
		case b == '"':
			size = stringSize(text)
			s.addString(text[:size])
		case bytes.HasPrefix(text, []byte("\u00a0")): // copied from a page
			size = len("\u00a0")
		case b > ' ':
			s.add(b)
		}
		text = text[size:]
		if s.tooLarge() {
			return nil, nil, errTooLarge
		}
		if len(s.open) == 0 {
			return s.out, text, nil
		}
	}
	return nil, nil, errDamaged
}

// stringSize returns the bytes in the string that text begins with, or in all of text if that never ends.
func stringSize(text []byte) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}

type slimmer struct {
	out             []byte
	open            []container
	values, records int
}

type container struct {
	isArray bool
	members int
}

func (s *slimmer) addString(quoted []byte) {
	if len(quoted) > maxString {
		quoted = []byte(`"` + elided + `"`)
	}
	s.out = append(s.out, quoted...)
}

func (s *slimmer) add(b byte) {
	s.out = append(s.out, b)
	switch b {
	case '{', '[':
		s.open = append(s.open, container{isArray: b == '['})
		s.values++
		s.records++
	case '}', ']':
		s.open = s.open[:len(s.open)-1]
	case ',':
		inner := &s.open[len(s.open)-1]
		inner.members++
		s.values++
		if inner.isArray {
			s.records++
		}
	}
}

func (s *slimmer) tooLarge() bool {
	return len(s.out) > maxSlimBytes || s.values > maxValues || s.records > maxRecords || len(s.open) > maxDepth ||
		len(s.open) > 0 && s.open[len(s.open)-1].members > maxMembers
}
