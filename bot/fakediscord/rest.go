package fakediscord

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"
)

const apiPrefix = "/api/v10"

// Route is a method and a path, as Discord's OpenAPI spec writes them.
type Route string

// The routes that the stand-in serves.
const (
	Callback       Route = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	EditOriginal   Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	DeleteOriginal Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	FollowUp       Route = "POST /webhooks/{webhook_id}/{webhook_token}"
	EditFollowUp   Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	DeleteFollowUp Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	GetOriginal    Route = "GET /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	PostMessage    Route = "POST /channels/{channel_id}/messages"
	EditMessage    Route = "PATCH /channels/{channel_id}/messages/{message_id}"
	ListMessages   Route = "GET /channels/{channel_id}/messages"
	DeleteMessage  Route = "DELETE /channels/{channel_id}/messages/{message_id}"
	PutCommands    Route = "PUT /applications/{application_id}/commands"
	PostEmoji      Route = "POST /applications/{application_id}/emojis"
	GetApp         Route = "GET /applications/@me"
	GetGatewayBot  Route = "GET /gateway/bot"

	getCommands  Route = "GET /applications/{application_id}/commands"
	getEmojis    Route = "GET /applications/{application_id}/emojis"
	getGateway   Route = "GET /gateway"
	gatewayRoute Route = "gateway"
)

// call is a request with its body read.
type call struct {
	*http.Request
	payload []byte
	uploads []upload
	// excused says that the stand-in will lose the response, so the bot may rightly ask again.
	excused bool
}

type upload struct {
	name, contentType string
	data              []byte
}

// outcome is a response. Rule is the one that the request broke, if any.
type outcome struct {
	status int
	body   []byte
	rule   string
	// global says that the request passed the limit on all routes together.
	global bool
}

func ok[Body any](body Body) outcome {
	return outcome{status: http.StatusOK, body: encode(body)}
}

func refuse(status, code int, message string) outcome {
	return outcome{status: status, body: encode(struct {
		Code    int    `json:"code"`
		Message string `json:"message"`
	}{code, message})}
}

func broken(status, code int, rule string) outcome {
	o := refuse(status, code, rule)
	o.rule = rule
	return o
}

func invalid(err error) outcome { return broken(http.StatusBadRequest, 50035, err.Error()) }

var rateLimited = outcome{
	status: http.StatusTooManyRequests,
	body:   []byte(`{"message":"You are being rate limited.","retry_after":1,"global":false}`),
}

func encode[Value any](value Value) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // the stand-in's own types always encode
	}
	return encoded
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for route, handle := range map[Route]func(call) outcome{
		Callback: s.callback, EditOriginal: s.editOriginal, FollowUp: s.followUp, DeleteOriginal: s.deleteOriginal,
		GetOriginal: s.getOriginal, PostMessage: s.inChannel(s.postMessage), EditMessage: s.inChannel(s.editMessage),
		ListMessages: s.inChannel(s.listMessages), EditFollowUp: s.editFollowUp, DeleteMessage: s.inChannel(s.deleteMessage),
		DeleteFollowUp: s.deleteFollowUp,
		PutCommands:    s.asBot(s.putCommands), getCommands: s.asBot(s.listCommands),
		PostEmoji: s.asBot(s.postEmoji), getEmojis: s.asBot(s.listEmojis), GetApp: s.asBot(s.describeApp),
		getGateway: s.asBot(s.describeGateway), GetGatewayBot: s.asBot(s.describeGateway),
	} {
		mux.Handle(strings.Replace(string(route), " ", " "+apiPrefix, 1), s.serve(route, handle))
	}
	mux.Handle(string(Download), s.serve(Download, s.download))
	mux.HandleFunc("GET /gateway/", s.serveGateway)
	mux.Handle("/", s.serve("unknown route", func(c call) outcome {
		return broken(http.StatusNotFound, 0, c.Method+" "+c.URL.Path+" is not a route that the stand-in serves")
	}))
	return mux
}

func (s *Server) serve(route Route, handle func(call) outcome) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := call{Request: r}
		if c.read() != nil {
			// A killed bot leaves half a request behind.
			panic(http.ErrAbortHandler)
		}
		fault, latency := s.arrive(route)
		time.Sleep(latency)
		s.carry(c)
		var result outcome
		if c.excused = fault.Applied; fault == (Fault{}) || fault.Applied {
			result = s.apply(route, c, handle)
		}
		if fault != (Fault{}) {
			result = fault.strike(w, r)
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Date", s.Now().UTC().Format(http.TimeFormat))
		w.WriteHeader(result.status)
		_, _ = w.Write(result.body)
	}
}

func (s *Server) apply(route Route, c call, handle func(call) outcome) outcome {
	result := handle(c)
	if s.options.Inspect != nil && len(c.payload) > 0 && result.rule == "" {
		if err := s.options.Inspect(route, c.payload); err != nil {
			result = invalid(err)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if result.rule != "" {
		s.breach(route, result.rule)
	}
	if result.status == http.StatusTooManyRequests {
		s.rateLimited++
	}
	return result
}

func (c *call) read() (err error) {
	form, notForm := c.MultipartReader()
	if notForm != nil {
		c.payload, err = io.ReadAll(c.Body)
		return err
	}
	for {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			c.payload = data
		} else {
			c.uploads = append(c.uploads, upload{part.FileName(), part.Header.Get("Content-Type"), data})
		}
	}
}

// asBot takes the lock, and guards a route that needs the bot's token and counts towards the global limit.
func (s *Server) asBot(handle func(call) outcome) func(call) outcome {
	return func(c call) outcome {
		s.mu.Lock()
		defer s.mu.Unlock()
		switch id := c.PathValue("application_id"); {
		case c.Header.Get("Authorization") != "Bot "+Token:
			return refuse(http.StatusUnauthorized, 0, "401: Unauthorized")
		case id != "" && id != applicationID:
			return broken(http.StatusNotFound, 10002, "unknown application")
		case !s.globalLimit.admit(s.now(), 50, time.Second):
			return outcome{status: http.StatusTooManyRequests, global: true,
				body: []byte(`{"message":"You are being rate limited.","retry_after":1,"global":true}`)}
		}
		return handle(c)
	}
}
