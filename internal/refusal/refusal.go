// Package refusal is the one error type meant for people. Any other error is a fault:
// it is logged, and the user learns only that something went wrong.
package refusal

import (
	"errors"
	"fmt"
	"slices"
)

// Error names a cause and the way out. It keeps its arguments apart from its wording,
// so that whoever shows it can escape users' text and leave our own markup alone.
type Error struct {
	code   Code
	format string
	args   []any
}

// Newf makes a refusal. Arguments of type string count as users' text, and so must not sit
// between backticks in format. A refusal may be the argument of another.
func Newf(format string, args ...any) error {
	return &Error{format: format, args: args}
}

// Newf makes a refusal that has this code, and so words only its cause.
func (c Code) Newf(format string, args ...any) error {
	return &Error{code: c, format: format, args: args}
}

// Has reports whether err is a refusal with one of these codes, or quotes one.
func Has(err error, codes ...Code) bool {
	e := As(err)
	if e == nil {
		return false
	}
	quotes := func(quoted error) bool { return Has(quoted, codes...) }
	return slices.Contains(codes, e.code) || slices.ContainsFunc(e.Unwrap(), quotes)
}

// As returns the refusal in err's chain, or nil if err is a fault.
func As(err error) *Error {
	refused, _ := errors.AsType[*Error](err)
	return refused
}

// Error leaves out the way out of a refusal that has a code.
func (e *Error) Error() string {
	return e.Render(func(text string) string { return text }, func(cause string, _ Code) string { return cause })
}

// Unwrap returns the refusals that this one quotes.
func (e *Error) Unwrap() (quoted []error) {
	for _, arg := range e.args {
		if err, ok := arg.(error); ok && As(err) != nil {
			quoted = append(quoted, err)
		}
	}
	return quoted
}

// Render words the refusal, passing users' text through escape. advise adds the way out to a cause that has a code.
func (e *Error) Render(escape func(string) string, advise func(cause string, code Code) string) string {
	args := make([]any, len(e.args))
	for i, arg := range e.args {
		switch arg := arg.(type) {
		case string:
			args[i] = escape(arg)
		case error:
			args[i] = arg
			if inner := As(arg); inner != nil {
				args[i] = inner.Render(escape, advise)
			}
		default:
			args[i] = arg
		}
	}
	text := fmt.Sprintf(e.format, args...)
	if e.code == 0 {
		return text
	}
	return advise(text, e.code)
}
