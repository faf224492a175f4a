//go:build !unix

package dbfile

// Windows needs no lock, as it refuses to remove a draft that is open.

func holdShared(string) (release func()) { return func() {} }

func holdAlone(string) (release func(), alone bool) { return func() {}, true }
