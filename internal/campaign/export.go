package campaign

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"iter"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Source is a campaign to export. It must give the same each time it is asked.
type Source struct {
	Guild    GuildID
	Settings *Settings
	// Records gives the key and the JSON of each record of a kind.
	Records func(Kind) iter.Seq2[string, []byte]
	// Log gives the latest entries, oldest first, and says whether there are older ones.
	Log func(limit int) (entries iter.Seq[Entry], more bool)
}

// Export is a campaign as a file.
type Export struct {
	Contents
	Data       []byte
	Compressed bool
}

// ErrTooLarge refuses a campaign that does not fit a file even without its log.
var ErrTooLarge = refusal.Newf("This campaign is too large for one attachment, even compressed. " +
	"Ask the bot's admin for a `bot backup` instead.")

// Export writes a file of at most size bytes, holding nothing else in memory. It is compressed if it
// would not fit otherwise. If even that is too large, maps and their pictures give way until they are no more than
// half of it, then the older part of the log, and then the rest of the maps.
func (s Source) Export(size int) (Export, error) {
	for limit, mapRoom := MaxArchivedLog, MaxArchive; ; {
		out := &file{size: size, mapRoom: mapRoom}
		contents := s.write(out, limit)
		err := out.close()
		if err == nil {
			return Export{contents, out.data.Bytes(), out.gzip != nil}, nil
		}
		written, mapBytes := contents.Count[EntryKind], mapRoom-out.mapRoom
		switch {
		case !errors.Is(err, ErrTooLarge) || written+mapBytes == 0:
			return Export{}, err
		case mapBytes > size/2 || written == 0:
			mapRoom = mapBytes * 3 / 4
		default:
			limit = min(limit/2, written*9/10)
		}
	}
}

func (s Source) write(out *file, logLimit int) Contents {
	contents := Contents{Count: map[Kind]int{}, LeftOut: map[Kind]int{}}
	out.text(`{"format":"` + Format + `","version":`)
	out.write(out.encode(Version))
	out.text(`,"guild":`)
	out.write(out.encode(s.Guild))
	out.text(`,"settings":`)
	out.write(out.encode(s.Settings))
	for _, section := range sections {
		records := s.Records(section.kind)
		switch section.kind {
		case LaidKind, MapKind, PictureKind:
			records = out.fitting(records, func() { contents.LeftOut[section.kind]++ })
		case EntryKind:
			var log iter.Seq[Entry]
			log, contents.Abridged = s.Log(logLimit)
			records = out.entries(log)
		}
		contents.Count[section.kind] = out.section(section, records)
	}
	if contents.Abridged {
		out.text(`,"abridged":true`)
	}
	out.text("}")
	return contents
}

// file collects JSON, and starts to compress it once it is too long. After an error it does nothing.
type file struct {
	size, length int
	// mapRoom is how many more bytes of JSON maps and pictures may take.
	mapRoom int
	data    bytes.Buffer
	gzip    *gzip.Writer
	err     error
}

func (f *file) section(s section, records iter.Seq2[string, []byte]) (count int) {
	f.text(`,"` + s.name + `":` + s.brackets()[:1])
	for key, body := range records {
		if f.err != nil {
			break
		}
		if count > 0 {
			f.text(",")
		}
		if s.keyed {
			f.write(append(f.encode(key), ':'))
		}
		f.write(body)
		count++
	}
	f.text(s.brackets()[1:])
	return count
}

// fitting passes on the maps or the pictures that there is room for.
func (f *file) fitting(records iter.Seq2[string, []byte], leaveOut func()) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for key, body := range records {
			if len(body) > f.mapRoom {
				leaveOut()
				continue
			}
			f.mapRoom -= len(body)
			if !yield(key, body) {
				return
			}
		}
	}
}

func (f *file) entries(log iter.Seq[Entry]) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		named := map[rules.ID]bool{}
		for e := range log {
			for _, event := range e.Events {
				named[event.Actor.ID], named[event.Target.ID] = true, true
			}
			if len(named) > maxNamed/2 { // the other half is for the table, and for what only plays name
				f.err = ErrTooLarge
			}
			if !yield("", fitEntry(f.encode(e))) {
				return
			}
		}
	}
}

func (f *file) encode(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		f.err = err
	}
	return text
}

func (f *file) text(text string) { f.write([]byte(text)) }

func (f *file) write(text []byte) {
	if f.err != nil {
		return
	}
	f.length += len(text)
	if f.length <= f.size {
		f.data.Write(text)
		return
	}
	if f.gzip == nil {
		plain := f.data.Bytes()
		f.data = bytes.Buffer{}
		f.gzip = gzip.NewWriter(&f.data)
		_, _ = f.gzip.Write(plain) // Close reports it
	}
	_, _ = f.gzip.Write(text)
	if f.length > MaxArchive || f.data.Len() > f.size {
		f.err = ErrTooLarge
	}
}

func (f *file) close() error {
	if f.err == nil && f.gzip != nil {
		f.err = f.gzip.Close()
	}
	if f.err == nil && f.data.Len() > f.size {
		return ErrTooLarge
	}
	return f.err
}
