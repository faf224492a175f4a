package reading

import "io"

// window remembers the last of what was read through it.
type window struct {
	from io.Reader
	held []byte
	// base is the place of held in the whole text.
	base int
}

const windowSize = 4 << 10

func (w *window) Read(p []byte) (int, error) {
	if extra := len(w.held) - windowSize; extra > 4*windowSize {
		w.held, w.base = append(w.held[:0], w.held[extra:]...), w.base+extra
	}
	n, err := w.from.Read(p)
	w.held = append(w.held, p[:n]...)
	return n, err
}

// between gives what it still holds of a stretch of the text.
func (w *window) between(start, end int) string {
	return string(w.held[max(start-w.base, 0):max(end-w.base, 0)])
}
