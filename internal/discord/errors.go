package discord

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"gambeson/internal/view"
)

// Discord's error codes.
const (
	unknownChannel     = 10003
	unknownServer      = 10004
	unknownMessage     = 10008
	unknownWebhook     = 10015
	unknownInteraction = 10062
	tooManyOldEdits    = 30046
	requestTooLarge    = 40005
	alreadyAnswered    = 40060
	noAccess           = 50001
	tokenExpired       = 50027
	fileTooLarge       = 50045
	threadArchived     = 50083
	entryPointMissing  = 50240
	threadLocked       = 160005
	blockedByAutoMod   = 200000
	blockedLink        = 240000
)

// apiError is an answer that is not a success.
type apiError struct {
	status  int
	Code    int    `json:"code"`
	Message string `json:"message"`
	// Errors names the fields at fault.
	Errors     json.RawMessage `json:"errors"`
	RetryAfter float64         `json:"retry_after"`
}

func (e *apiError) Error() string {
	text := fmt.Sprintf("Discord answered HTTP %d (code %d: %s)", e.status, e.Code, e.Message)
	var faults bytes.Buffer
	if json.Compact(&faults, e.Errors) != nil {
		return text
	}
	return fmt.Sprintf("%s, with errors %.4000s", text, faults.String())
}

// answerIn returns Discord's answer in err's chain. If there is none, its status and its code are 0.
func answerIn(err error) *apiError {
	if answer, ok := errors.AsType[*apiError](err); ok {
		return answer
	}
	return &apiError{}
}

func (e *apiError) wait() time.Duration { return seconds(e.RetryAfter) }

// refused reports whether the same call would meet the same answer.
func (e *apiError) refused() bool {
	return e.status != 0 && e.status < 500 && e.status != http.StatusTooManyRequests
}

// mayHaveArrived reports whether a call that failed could have taken effect all the same.
func mayHaveArrived(err error) bool {
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
		return false
	}
	status := answerIn(err).status
	return status == 0 || status >= 500
}

// unanswerable reports whether an interaction is past taking any message of ours.
func unanswerable(err error) bool {
	switch answerIn(err).Code {
	case unknownInteraction, unknownWebhook, tokenExpired, alreadyAnswered:
		return true
	}
	return false
}

func mishapOf(err error) view.Mishap {
	switch answer := answerIn(err); {
	case mayHaveArrived(err):
		return view.Unconfirmed
	case answer.Code == blockedByAutoMod || answer.Code == blockedLink:
		return view.Filtered
	case answer.Code == requestTooLarge || answer.Code == fileTooLarge ||
		answer.status == http.StatusRequestEntityTooLarge:
		return view.TooLarge
	}
	return view.Rejected
}
