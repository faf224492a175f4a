package fakediscord

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

func rule(kept bool, text string) error {
	if kept {
		return nil
	}
	return errors.New(text)
}

func within(what string, n, least, most int) error {
	if least <= n && n <= most {
		return nil
	}
	return fmt.Errorf("%s is %d, outside %d to %d", what, n, least, most)
}

func length(what, text string, least, most int) error {
	if n := utf8.RuneCountInString(text); n < least || n > most {
		return within("the length of "+what, n, least, most)
	}
	return nil
}

func (s *Server) checkMessage(m *Message, d draft, uploads int) error {
	errs := []error{
		rule(d.AllowedMentions.Parse != nil && len(*d.AllowedMentions.Parse) == 0, `every message needs allowed_mentions {"parse": []}`),
		rule(d.Attachments != nil || uploads+len(m.Attachments) == 0, "the attachment list must be explicit"),
		rule(d.flags()&privateFlag == 0 || m.Private(), "a message is private only from its creation"),
	}
	if m.Flags&v2Flag == 0 {
		errs = append(errs, s.checkPlain(m, d))
	} else {
		errs = append(errs, rule(d.Flags == nil || *d.Flags&v2Flag != 0, "the Components V2 flag can never be taken off"),
			s.checkLayout(m, d.Rows != nil))
	}
	for _, file := range m.Attachments {
		errs = append(errs, within("a file's size", file.Size, 1, 10<<20), length("a file's description", file.Description, 0, 1024))
	}
	return errors.Join(errs...)
}

func (s *Server) checkPlain(m *Message, d draft) error {
	errs := []error{
		rule(m.Content != "" || len(m.Embeds)+len(m.Attachments) > 0, "the message is empty"),
		length("the content", m.Content, 0, 2000),
		within("the number of embeds", len(m.Embeds), 0, 10),
		s.checkDrawable(m.Content),
		checkRows(m.Rows),
	}
	if d.Embeds != nil {
		errs = append(errs, s.checkEmbeds(m.Embeds))
	}
	return errors.Join(errs...)
}

// checkEmbeds also trims their outer whitespace, as Discord does.
func (s *Server) checkEmbeds(embeds []Embed) error {
	var errs []error
	var all string
	for i := range embeds {
		e := &embeds[i]
		e.Title, e.Description = strings.TrimSpace(e.Title), strings.TrimSpace(e.Description)
		all += e.Title + e.Description
		errs = append(errs, length("a title", e.Title, 0, 256), length("a description", e.Description, 0, 4096),
			within("the number of fields", len(e.Fields), 0, 25), s.checkDrawable(e.Description))
		for _, field := range e.Fields {
			all += field.Name + field.Value
			errs = append(errs, length("a field's name", field.Name, 1, 256), length("a field's value", field.Value, 1, 1024))
		}
	}
	return errors.Join(append(errs, length("the embeds", all, 0, 6000))...)
}

// checkDrawable covers what the API accepts but clients would show cut off or as raw text.
func (s *Server) checkDrawable(text string) error {
	drawn, err := s.countDrawn(text)
	return errors.Join(err, checkDrawn(drawn))
}

func checkDrawn(n int) error { return within("the number of emoji and formatted spans", n, 0, 199) }

func (s *Server) countDrawn(text string) (int, error) {
	drawn := (strings.Count(text, "**") + strings.Count(text, "`")) / 2
	for _, r := range text {
		if r >= utf8.RuneSelf && (unicode.Is(unicode.So, r) || r == '\u20e3') {
			drawn++
		}
	}
	for rest := text; ; drawn++ {
		var found bool
		if _, rest, found = strings.Cut(rest, "<:"); !found {
			return drawn, nil
		}
		markup, _, _ := strings.Cut(rest, ">")
		if _, id, _ := strings.Cut(markup, ":"); s.files[id] == nil {
			return drawn, fmt.Errorf("the app has no emoji %q", markup)
		}
	}
}

func checkRows(rows []Component) error {
	errs := []error{within("the number of rows", len(rows), 0, 5)}
	seen := controls{}
	for i := range rows {
		errs = append(errs, rule(rows[i].Type == rowType, "only action rows are allowed without the Components V2 flag"),
			seen.checkRow(&rows[i]))
	}
	return errors.Join(errs...)
}

// controls are the custom_ids met so far in a message.
type controls map[string]bool

func (seen controls) checkRow(row *Component) error {
	errs := []error{within("the size of a row", len(row.Components), 1, 5)}
	for i := range row.Components {
		c := &row.Components[i]
		errs = append(errs, length("a custom_id", c.CustomID, 1, 100), rule(!seen[c.CustomID], "a custom_id is repeated"))
		seen[c.CustomID] = true
		if c.Type == buttonType {
			errs = append(errs, length("a label", c.Label, 1, 80), within("a button's style", c.Style, 1, 4))
			continue
		}
		errs = append(errs, rule(c.Type == selectType && len(row.Components) == 1, "a row holds buttons or one select"),
			within("the number of options", len(c.Options), 1, 25))
		for _, option := range c.Options {
			errs = append(errs, length("an option's label", option.Label, 1, 100), length("an option's value", option.Value, 1, 100))
		}
	}
	return errors.Join(errs...)
}
