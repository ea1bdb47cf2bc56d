// Package refusal is the one error type meant for people. Any other error is a fault:
// it is logged, and the user learns only that something went wrong.
package refusal

import (
	"errors"
	"fmt"
)

// Error names a cause and the way out. It keeps its arguments apart from its wording,
// so that whoever shows it can escape users' text and leave our own markup alone.
type Error struct {
	format string
	args   []any
}

// Newf makes a refusal. Arguments of type string count as users' text, and so must not sit
// between backticks in format. A refusal may be the argument of another.
func Newf(format string, args ...any) error {
	return &Error{format: format, args: args}
}

// As returns the refusal in err's chain, or nil if err is a fault.
func As(err error) *Error {
	refused, _ := errors.AsType[*Error](err)
	return refused
}

func (e *Error) Error() string {
	return e.Render(func(s string) string { return s })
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

// Render words the refusal, passing users' text through escape.
func (e *Error) Render(escape func(string) string) string {
	args := make([]any, len(e.args))
	for i, arg := range e.args {
		switch arg := arg.(type) {
		case string:
			args[i] = escape(arg)
		case error:
			args[i] = arg
			if inner := As(arg); inner != nil {
				args[i] = inner.Render(escape)
			}
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(e.format, args...)
}
