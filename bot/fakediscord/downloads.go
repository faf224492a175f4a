package fakediscord

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"time"
)

// Download fetches a file that a user attached. It stands for Discord's CDN, so it lies outside the API's prefix.
const Download Route = "GET /ephemeral-attachments/{application_id}/{attachment_id}/{filename}"

const attachmentOption = 11

// linkLife is how long a signed URL works. Discord names no figure.
const linkLife = 24 * time.Hour

// UserFile is a file that a user uploaded, as an interaction describes it.
type UserFile struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
	Size     int    `json:"size"`
	URL      string `json:"url"`

	signature string
	expires   time.Time
	data      []byte
}

// Option gives the file to a command's option of that name.
func (f UserFile) Option(name string) Option {
	return Option{Name: name, Type: attachmentOption, Value: encode(f.ID)}
}

// Upload keeps a user's file for a command to name. The bot is told the declared size, true or not.
func (s *Server) Upload(fileName string, data []byte, declaredSize int) UserFile {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := UserFile{ID: s.newID(), Filename: fileName, Size: declaredSize, signature: rand.Text(), data: data}
	f.expires = s.now().Add(linkLife)
	f.URL = fmt.Sprintf("http://%s/ephemeral-attachments/%s/%s/%s?hm=%s",
		s.address, applicationID, f.ID, url.PathEscape(fileName), f.signature)
	s.userFiles[f.ID] = f
	return f
}

// Attach uploads a file, and gives it as the value of an option.
func (s *Server) Attach(option, fileName string, data []byte) Option {
	return s.Upload(fileName, data, len(data)).Option(option)
}

func (s *Server) filesNamedBy(options []Option) (named map[string]UserFile) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, option := range options {
		if f, ok := s.userFiles[scalar(option.Value)]; ok && option.Type == attachmentOption {
			if named == nil {
				named = map[string]UserFile{}
			}
			named[f.ID] = f
		}
	}
	return named
}

func (s *Server) download(c call) outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	f, ok := s.userFiles[c.PathValue("attachment_id")]
	switch {
	case c.Header.Get("Authorization") != "":
		return broken(http.StatusBadRequest, 0, "a download must carry no token")
	case !ok || c.URL.Query().Get("hm") != f.signature:
		return broken(http.StatusNotFound, 0, "a download needs the signed URL")
	case s.now().After(f.expires):
		return outcome{status: http.StatusNotFound, body: []byte("This content is no longer available.")}
	}
	return outcome{status: http.StatusOK, body: f.data}
}
