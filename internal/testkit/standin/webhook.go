package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

// The lives of an interaction's token, before its first response and after. They run on the clock that Advance moves,
// and not on the wall's, so that a busy machine fails no test.
const (
	callbackWindow = 3 * time.Second
	tokenLife      = 15 * time.Minute
)

// withToken serves a route that an interaction's token opens.
func (s *Server) withToken(serve func(*http.Request, *Exchange, upload) answer) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		sent, err := readUpload(r)
		if err != nil {
			return // the bot was killed
		}
		s.mu.Lock()
		e, intercept := s.exchanges[r.PathValue("token")], s.state.Intercept
		s.mu.Unlock()
		if e == nil {
			s.invalid(errors.New("an answer to an interaction that is unknown"), sent.body).write(w)
			return
		}
		if intercept != nil && intercept(w, r, e) {
			return
		}
		result := serve(r, e, sent)
		if r.PathValue("id") != "" && s.isSlow() {
			<-r.Context().Done()
			return
		}
		result.write(w)
	}
}

// isSlow spends one of the slow answers to a callback, if there is one.
func (s *Server) isSlow() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state.SlowAnswers == 0 {
		return false
	}
	s.state.SlowAnswers--
	s.advanced += s.state.SlowBy
	return true
}

func (s *Server) age(e *Exchange) time.Duration { return s.advanced - e.advanced + e.Missed }

func (s *Server) callback(r *http.Request, e *Exchange, sent upload) answer {
	callback, err := CheckCallback(sent.body)
	a := audit{err}
	a.require((callback.Type == 8) == e.Typing, "callback type %d does not fit the interaction", callback.Type)
	a.require(callback.Type != 6 && callback.Type != 7 || e.On != nil, "callback type %d needs a message",
		callback.Type)
	a.require(callback.Type != 9 || e.Written == "", "a form cannot answer a form")
	var raw struct{ Data json.RawMessage }
	_ = json.Unmarshal(sent.body, &raw) // CheckCallback has reported it

	s.mu.Lock()
	defer s.mu.Unlock()
	a.require(e.callback == nil || bytes.Equal(e.callback, sent.body), "an interaction takes exactly one callback")
	switch {
	case a.err != nil:
		return s.invalid(a.err, sent.body)
	case s.age(e) > callbackWindow:
		return failure(http.StatusNotFound, 10062, "Unknown interaction")
	case e.callback != nil:
		return failure(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	}
	result, data := answer{status: http.StatusOK}, upload{raw.Data, sent.files}
	switch callback.Type {
	case 4:
		e.original, result = s.create(e.Channel, data)
	case 5:
		e.original = s.add(e.Channel, callback.Data)
		e.original.placeholder = true
	case 6:
		e.original = e.On
	case 7:
		e.original, result = e.On, s.edit(e.On, data)
	}
	if result.status != http.StatusOK {
		return result
	}
	e.callback, e.Type = sent.body, callback.Type
	switch callback.Type {
	case 5, 6:
		e.Deferred = true
	case 8, 9:
		e.finish(&Posted{Message: callback.Data})
	default:
		e.finish(e.original)
	}
	if r.URL.Query().Get("with_response") != "true" || e.original == nil {
		return answer{status: http.StatusNoContent}
	}
	return answer{http.StatusOK, fmt.Sprintf(`{"resource":{"type":%d,"message":%s}}`, callback.Type, e.original.json())}
}

// afterCallback serves a route that opens with an interaction's first response.
func (s *Server) afterCallback(schema string, serve func(*Exchange, upload) answer) http.HandlerFunc {
	return s.withToken(func(_ *http.Request, e *Exchange, sent upload) answer {
		var a audit
		if schema != "" {
			a.schema(schema, sent.body)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		switch {
		case a.err != nil:
			return s.invalid(a.err, sent.body)
		case e.callback == nil:
			return failure(http.StatusNotFound, 10015, "Unknown Webhook")
		case s.age(e) > tokenLife:
			return failure(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
		}
		return serve(e, sent)
	})
}

func (s *Server) getOriginal(e *Exchange, _ upload) answer {
	if e.original == nil || e.original.Deleted {
		return unknownMessage()
	}
	return answer{http.StatusOK, e.original.json()}
}

func (s *Server) editOriginal(e *Exchange, sent upload) answer {
	if e.original == nil || e.original.Deleted {
		return unknownMessage()
	}
	result := s.edit(e.original, sent)
	switch {
	case result.status != http.StatusOK:
	case e.original.Content == "Done.": // which only makes way for a public reply
		s.state.Channel(e.Channel).awaited = e
	default:
		e.finish(e.original)
	}
	return result
}

func (s *Server) deleteOriginal(e *Exchange, _ upload) answer {
	if e.original == nil || e.original.Deleted {
		return unknownMessage()
	}
	if len(e.FollowUps) > 0 {
		s.t.Errorf("stand-in: a follow-up is left as a reply to a deleted message: %s", e.FollowUps[0].Text())
	}
	e.original.Deleted = true
	return answer{status: http.StatusNoContent}
}

// followUp fills a placeholder if there is one, whatever privacy it asks for.
func (s *Server) followUp(e *Exchange, sent upload) answer {
	if e.original != nil && e.original.placeholder {
		return s.editOriginal(e, sent)
	}
	p, result := s.create(e.Channel, sent)
	if p != nil {
		e.FollowUps = append(e.FollowUps, p)
		e.finish(p)
	}
	return result
}

func readUpload(r *http.Request) (sent upload, err error) {
	parts, err := r.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		sent.body, err = io.ReadAll(r.Body)
		return sent, err
	}
	sent.files = map[string][]byte{}
	for err == nil {
		part, partErr := parts.NextPart()
		switch {
		case errors.Is(partErr, io.EOF):
			return sent, nil
		case partErr != nil:
			err = partErr
		case part.FormName() == "payload_json":
			sent.body, err = io.ReadAll(part)
		default:
			sent.files[part.FileName()], err = io.ReadAll(io.LimitReader(part, 10<<20))
		}
	}
	return sent, err
}
