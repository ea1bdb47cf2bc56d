package view

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// LogFormat is a format that the log can be exported in.
type LogFormat string

// The formats.
const (
	CSV  LogFormat = "csv"
	JSON LogFormat = "json"
)

// logRow is one event, or one entry that has none. Its JSON and its CSV columns are a public interface.
// Entry and Secret together are the label of its entry.
type logRow struct {
	Entry   int64              `json:"entry"`
	Time    time.Time          `json:"time"`
	Channel rules.ChannelID    `json:"channel"`
	User    rules.UserID       `json:"user"`
	Status  string             `json:"status"`
	Secret  bool               `json:"secret"`
	Summary string             `json:"summary"`
	Kind    campaign.EventKind `json:"kind"`
	Actor   string             `json:"actor"`
	Target  string             `json:"target"`
	With    string             `json:"with"`
	Outcome string             `json:"outcome"`
	Die     int                `json:"die"`
	Total   int                `json:"total"`
	HP      int                `json:"hp"`
	Stagger int                `json:"stagger"`
	Shield  int                `json:"shield_dr"`
	Armour  int                `json:"armour_dr"`
	Block   int                `json:"blocked"`
}

const csvHeader = "entry,time,channel,user,status,secret,summary," +
	"kind,actor,target,with,outcome,die,total,hp,stagger,shield_dr,armour_dr,blocked"

func (r logRow) csv() []byte {
	cells := []string{strconv.FormatInt(r.Entry, 10), r.Time.Format(time.RFC3339)}
	cells = append(cells, names.Of([]string{string(r.Channel), string(r.User), r.Status, strconv.FormatBool(r.Secret),
		r.Summary, string(r.Kind), r.Actor, r.Target, r.With, r.Outcome}, cell)...)
	figures := []int{r.Die, r.Total, r.HP, r.Stagger, r.Shield, r.Armour, r.Block}
	cells = append(cells, names.Of(figures, strconv.Itoa)...)
	return []byte(strings.Join(cells, ",") + "\n")
}

// formula finds where a spreadsheet could see one begin: at the start of a text, or after anything that
// it may be set to split at. Quotes protect only a comma, since they count only at the start of a cell.
var formula = regexp.MustCompile(`(^|[;|\t\r\n])([ "]*[-=+@＝＋－＠])`)

// cell writes a text so that a spreadsheet neither runs it nor splits it.
// encoding/csv cannot be told to quote a semicolon.
func cell(text string) string {
	text = formula.ReplaceAllString(text, "$1'$2")
	if strings.ContainsAny(text, ",;|\"\t\r\n") || strings.HasPrefix(text, " ") {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

func (v View) logRow(e campaign.Entry, event campaign.Event) logRow {
	event = v.redact(event)
	status := "stands"
	switch {
	case e.Undone:
		status = "undone"
	case e.Amended:
		status = "amended"
	}
	outcome := string(event.Outcome)
	switch {
	case event.Kind == campaign.SaveEvent && event.Saved:
		outcome = "saved"
	case event.Kind == campaign.SaveEvent:
		outcome = "failed"
	}
	return logRow{
		e.Label.Count, e.At, e.Channel, e.User, status, e.Secret, e.Summary,
		event.Kind, event.Actor.Name, event.Target.Name, event.With, outcome,
		event.Die, event.Total, event.HP, event.Stagger, event.Shield, event.Armour, event.Block,
	}
}

// logRows encodes an entry, each JSON row with a comma after it. It returns nil if that takes more than room.
func (v View) logRows(e campaign.Entry, format LogFormat, room int) (rows []byte, err error) {
	if len(e.Events) == 0 {
		e.Events = []campaign.Event{{Kind: "change"}}
	}
	for _, event := range e.Events {
		var row []byte
		if format == JSON {
			row, err = json.Marshal(v.logRow(e, event))
			row = append(row, ',')
		} else {
			row = v.logRow(e, event).csv()
		}
		rows = append(rows, row...)
		if err != nil || len(rows) > room {
			return nil, err
		}
	}
	return rows, nil
}

// maxExport is the most log entries in one export.
const maxExport = 20_000

// LogExport attaches entries, given newest first, as a file. It takes as many as fit.
func (v View) LogExport(entries iter.Seq[campaign.Entry], format LogFormat) (Reply, error) {
	var parts [][]byte
	room, more := MaxFile-len(csvHeader)-1, false
	for e := range entries {
		rows, err := v.logRows(e, format, room)
		if err != nil {
			return Reply{}, err
		}
		more = rows == nil || len(parts) == maxExport
		if more {
			break
		}
		parts, room = append(parts, rows), room-len(rows)
	}
	card := &card{title: "The log as " + strings.ToUpper(string(format)), colour: blue}
	line := fmt.Sprintf("Entries: %d, with a row for each roll.", len(parts))
	if more {
		line += " Older ones did not fit."
	}
	card.add(line)

	slices.Reverse(parts)
	rows := bytes.Join(parts, nil)
	var data []byte
	if format == JSON {
		data = slices.Concat([]byte("["), bytes.TrimSuffix(rows, []byte(",")), []byte("]"))
	} else {
		data = append([]byte(csvHeader+"\n"), rows...)
	}
	r := v.reply(card)
	r.Files = []File{{Name: "gambeson-log." + string(format), Data: data}}
	return r, nil
}
