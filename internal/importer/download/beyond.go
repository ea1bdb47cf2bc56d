package download

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"gambeson/internal/refusal"
)

// BeyondURL is the one host that characters are fetched from. D&D Beyond does not document it.
const BeyondURL = "https://character-service.dndbeyond.com"

// beyondTimeout is short, since a download holds one of the few places that all servers share.
const beyondTimeout = 15 * time.Second

var (
	bareNumber = regexp.MustCompile(`^#?(\d{1,12})$`)
	// sheetAddress finds a sheet, its builder, its short link, its JSON or its PDF among any other words.
	sheetAddress = regexp.MustCompile(`(?i)(?:^|[\s/.<("'])(?:dndbeyond\.com|ddb\.ac)/` +
		`(?:(?:[^\s?#]*/)?characters?/|sheet-pdfs/\S*_)(\d{1,12})\b`)
)

// CharacterNumber returns the number in a D&D Beyond character's address, which is all of it that is ever used.
func CharacterNumber(link string) (int64, error) {
	for _, form := range []*regexp.Regexp{bareNumber, sheetAddress} {
		if m := form.FindStringSubmatch(strings.TrimSpace(link)); m != nil && strings.Trim(m[1], "0") != "" {
			return strconv.ParseInt(m[1], 10, 64)
		}
	}
	return 0, refusal.Newf("That is not the link of a D&D Beyond character. Open the sheet and copy its address, " +
		"which is like `dndbeyond.com/characters/12345678`; the number alone will do. " +
		"A Foundry character comes by `file`.")
}

// Character fetches a public character's JSON from service, which is BeyondURL or a stand-in for it.
func Character(ctx context.Context, service string, number int64) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, beyondTimeout)
	defer cancel()
	service = strings.TrimSuffix(service, "/")
	sameHost := func(u *url.URL) bool { return u.Host != "" && strings.EqualFold(u.Scheme+"://"+u.Host, service) }
	data, err := Get(ctx, service+characterPath(number), MaxBytes, sameHost)
	if err != nil {
		return nil, ByFile(number, beyondTrouble(ctx, err))
	}
	if !bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("{")) {
		return nil, ByFile(number, ErrChanged)
	}
	return data, nil
}

func characterPath(number int64) string {
	return "/character/v5/character/" + strconv.FormatInt(number, 10)
}

// The causes that only a reader of the answer may find.
var (
	ErrPrivate = refusal.Newf("That character is private. On D&D Beyond, edit it, set Character Privacy to Public " +
		"on the builder's Home page, and try again.")
	ErrChanged = refusal.Newf("D&D Beyond's answer is not a character that I can read. Its service may have changed.")
)

func beyondTrouble(ctx context.Context, err error) error {
	status, _ := errors.AsType[*statusError](err)
	_, tooLarge := errors.AsType[*sizeError](err)
	switch {
	case tooLarge:
		return refusal.Newf("D&D Beyond's answer is larger than %d MiB, which is the limit, for a file too. "+
			"Take some items or spells off the sheet.", MaxBytes>>20)
	case status == nil && ctx.Err() != nil:
		return refusal.Newf("D&D Beyond took over %d seconds to answer. Try again in a few minutes.",
			int(beyondTimeout.Seconds()))
	case status == nil:
		return refusal.Newf("I could not reach D&D Beyond. Try again in a few minutes.")
	case status.page && status.code == http.StatusForbidden:
		return refusal.Newf("D&D Beyond is turning this bot away.")
	case status.code == http.StatusForbidden || status.code == http.StatusUnauthorized:
		return ErrPrivate
	case status.code == http.StatusNotFound:
		return refusal.Newf("D&D Beyond has no character of that number. Check the link. If it is right, the " +
			"service has changed.")
	case status.code == http.StatusTooManyRequests || status.code >= http.StatusInternalServerError:
		return refusal.Newf("D&D Beyond is busy or down (HTTP %d). Try again in a few minutes.", status.code)
	}
	return ErrChanged
}

// ByFile adds, to the reason why a link did not work, the way to bring the same character by file.
func ByFile(number int64, cause error) error {
	type address string // our own text, which needs no escaping
	return refusal.Newf("%s\nBy file: open <%s> in a browser, save the page, and attach it to `/character import "+
		"file:`.", cause, address(BeyondURL+characterPath(number)))
}
