// Package input is where every uploaded file comes in. It turns bytes into text, measures JSON and YAML before
// they are decoded, and has types for the values that other programs write in more than one way.
//
// Its errors are refusals that name the cause. A caller adds the way out that suits its command.
package input

import (
	"bytes"
	"io"
	"net/http"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gambeson/internal/refusal"
)

// ErrNotUTF8 is what the reader from NewReader fails with.
var ErrNotUTF8 = encoding.ErrInvalidUTF8

// decoder is the one policy: UTF-8, or what a byte order mark says. Anything else would lose its minus signs.
func decoder() transform.Transformer {
	return transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)
}

// NewReader returns the text of a file that is too long to hold.
func NewReader(file io.Reader) io.Reader { return transform.NewReader(file, decoder()) }

// Text returns the text of a file, with plain spaces for the no-break ones that copying from a page leaves.
func Text(file []byte) ([]byte, error) {
	switch kind := http.DetectContentType(file); {
	case kind == "application/x-gzip":
		return nil, refusal.Newf("That file is compressed. Unpack it or, if it is a campaign, use `/campaign import`.")
	case kind == "application/pdf":
		return nil, refusal.Newf("That file is a PDF, not text.")
	case !strings.HasPrefix(kind, "text/") && kind != "application/octet-stream":
		return nil, refusal.Newf("That file is %s, not text.", kind)
	}
	text, _, err := transform.Bytes(decoder(), file)
	if err != nil {
		return nil, refusal.Newf("Line %d of that file is not UTF-8 text. Save it again with UTF-8 as its encoding.",
			LineAt(text, len(text)))
	}
	return bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")), nil
}

// LineAt returns the number of the line that an offset is in.
func LineAt(text []byte, offset int) int { return bytes.Count(text[:offset], []byte("\n")) + 1 }

// OnLine returns an error as a refusal that begins with a line's number.
func OnLine(line int, err error) error {
	if refusal.As(err) == nil {
		err = refusal.Newf("%s.", err.Error())
	}
	return refusal.Newf("Line %d: %s", line, refusal.As(err))
}

// Head returns the start of a file, which is enough to tell its kind.
func Head(text []byte) []byte {
	const size = 8000
	return text[:min(len(text), size)]
}
