// Package fold gives one key to all the ways of writing a name.
package fold

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// plain holds the letters that Unicode does not take apart, but people type either way.
var plain = strings.NewReplacer("ı", "i", "ł", "l", "đ", "d", "ø", "o", "ß", "ss", "ʼ", "", "臺", "台")

// Key drops case, width, accents and separators.
func Key(text string) string {
	return norm.NFC.String(plain.Replace(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))))
}
