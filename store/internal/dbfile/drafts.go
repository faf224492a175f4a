package dbfile

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

const draftSuffix = ".draft-"

var (
	// anyDraft matches no file but hanoi's, whatever it was to become. Earlier releases' drafts lack the last part.
	anyDraft    = regexp.MustCompile(`\.draft-\d+\.hanoi$|-\d{4}-\d\d-\d\dT\d{6}Z(-daily\d+)?\.db(\.draft-\d+)+$`)
	olderEnding = regexp.MustCompile(`^(\.repaired)?(\.draft-\d+)+$`)
)

func createDraft(path string) (*os.File, error) {
	return os.CreateTemp(filepath.Dir(path), filepath.Base(path)+draftSuffix+"*.hanoi")
}

func isDraftOf(path, name string) bool {
	return strings.HasPrefix(name, filepath.Base(path)+draftSuffix)
}

// removeAbandonedDrafts clears what a kill or a power cut left in path's folder, as it may hold players who have since been deleted.
// While the folder is held, a fresh draft may be another process's.
func removeAbandonedDrafts(path string) {
	folder := filepath.Dir(path)
	release, alone := holdAlone(folder)
	defer release()
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		ending, ofPath := strings.CutPrefix(file.Name(), filepath.Base(path))
		if ours := anyDraft.MatchString(file.Name()) || ofPath && olderEnding.MatchString(ending); !ours {
			continue
		}
		if info, err := file.Info(); err == nil && info.Mode().IsRegular() && (alone || time.Since(info.ModTime()).Abs() > time.Hour) {
			os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}
