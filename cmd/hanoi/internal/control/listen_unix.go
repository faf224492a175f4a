//go:build unix

package control

import (
	"net"
	"syscall"
)

// listenPrivately sets the mode through the umask, as a chmod would leave a moment in which anyone could connect.
func listenPrivately(path string) (net.Listener, error) {
	defer syscall.Umask(syscall.Umask(0o177))
	return net.Listen("unix", path)
}
