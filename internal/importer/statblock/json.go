package statblock

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"strings"

	"gambeson/internal/refusal"
)

// The limits on one record, set well above the largest real ones.
const (
	maxRecordBytes = 2 << 20
	maxValues      = 40_000
	maxListLength  = 1000
	maxDepth       = 32
)

const jsonSpace = " \t\r\n"

var aboveJSON = pattern(`^((?:\s*[^\s{\[].*\n){0,6}?\s*)(?:\{\s*["}]|\[\s*(?:[{\]"]|\[\s*[\[\]{"\d]|(?:\d+|null)\s*,))`)

// jsonStart returns where JSON begins, after at most a few lines such as a title or a code fence.
func jsonStart(text []byte) (int, bool) {
	const furthest = 2000
	at := aboveJSON.FindSubmatchIndex(text[:min(len(text), furthest)])
	if at == nil {
		return 0, false
	}
	return at[3], true
}

// valueLength returns how long the JSON value at the start of data is. It does not check the value.
func valueLength(data []byte) int {
	depth := 0
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			i = closingQuote(data, i)
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth < 0 {
				return i
			}
		case ',':
			if depth == 0 {
				return i
			}
			continue
		default:
			continue
		}
		if depth == 0 {
			return min(i+1, len(data))
		}
	}
	return len(data)
}

func closingQuote(data []byte, opening int) int {
	for i := opening + 1; ; i++ {
		next := bytes.IndexByte(data[i:], '"')
		if next < 0 {
			return len(data)
		}
		i += next
		if escapes := i - len(bytes.TrimRight(data[:i], `\`)); escapes%2 == 0 {
			return i
		}
	}
}

// members yields each key and value of a valid JSON object, or each value of a list with no key. Unlike a
// decoder, it copies and holds none of the values.
func members(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		if !isObject(data) && !isList(data) {
			return
		}
		rest := data[1:]
		next := func() []byte {
			rest = bytes.TrimLeft(rest, jsonSpace+",:")
			value := rest[:valueLength(rest)]
			rest = rest[len(value):]
			return bytes.TrimRight(value, jsonSpace)
		}
		for value := next(); len(value) > 0; value = next() {
			key := ""
			if isObject(data) {
				key, value = string(value[1:min(len(value)-1, maxTitle)]), next()
			}
			if !yield(key, value) {
				return
			}
		}
	}
}

func isObject(data []byte) bool { return len(data) > 0 && data[0] == '{' }

func isList(data []byte) bool { return len(data) > 0 && data[0] == '[' }

// measure refuses valid JSON that is too large to decode as one record.
func measure(data []byte) error {
	if len(data) > maxRecordBytes {
		return refusal.Newf("It is larger than %d MiB, which is the limit for one monster.", maxRecordBytes>>20)
	}
	var lengths [maxDepth + 1]int
	depth, values := 0, 0
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			i = closingQuote(data, i)
		case '{', '[':
			if depth++; depth > maxDepth {
				return errTooDeep
			}
			lengths[depth] = 1
			values++
		case '}', ']':
			depth--
		case ',':
			values++
			if lengths[depth]++; lengths[depth] > maxListLength {
				return refusal.Newf("It has a list of more than %d entries, which is the limit.", maxListLength)
			}
		}
		if values > maxValues {
			return errTooManyValues
		}
	}
	return nil
}

var (
	errTooDeep       = refusal.Newf("It is nested more deeply than any stat block is.")
	errTooManyValues = refusal.Newf("It holds more values than any stat block does.")
)

// decode reads a measured record, and words a refusal for one that is not as the named format has it.
func decode(data []byte, into any, format string) error {
	err := json.Unmarshal(data, into)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return refusal.Newf("Its “%s” is not in the form that %s gives it.", strings.ToLower(mistyped.Field), format)
	}
	if err != nil && refusal.As(err) == nil {
		return refusal.Newf("It is not in the form that %s gives a monster.", format)
	}
	return err
}
