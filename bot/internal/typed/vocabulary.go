package typed

import (
	_ "embed"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"hanoi/bot/internal/typed/fold"
)

var (
	//go:embed data/words.txt
	publishedWords string
	//go:embed data/spoken.txt
	spokenWords string
)

// sense is what a word means, like month 12. One with no kind is a word that the language lacks.
type sense struct {
	kind  string
	value int
}

// vocabulary is one language's words for one use, by their keys.
type vocabulary map[string]sense

// precedence settles a word that a language has twice: French "matin" is also CLDR's night, and 日 is also Sunday.
var precedence = strings.Fields("filler month pm am morning noon midday afternoon evening night midnight")

// vocabularies has each language's words for a use: date, time, ago or zone.
var vocabularies = sync.OnceValue(func() map[string]map[string]vocabulary {
	uses := map[string]map[string]vocabulary{}
	for _, line := range dataLines(publishedWords + spokenWords) {
		fields := strings.Fields(line)
		language := fields[0]
		use, meaning, _ := strings.Cut(fields[1], ":")
		kind, digits, _ := strings.Cut(meaning, "=")
		value, _ := strconv.Atoi(digits) // most kinds have none
		if uses[use] == nil {
			uses[use] = map[string]vocabulary{}
		}
		if uses[use][language] == nil {
			uses[use][language] = vocabulary{}
		}
		for _, key := range fields[2:] {
			uses[use][language].add(key, sense{kind, value})
		}
	}
	for _, v := range uses["time"] {
		v.add("am", sense{kind: "am"})
		v.add("pm", sense{kind: "pm"})
	}
	return uses
})

func (v vocabulary) add(key string, s sense) {
	old, taken := v[key]
	rank, oldRank := slices.Index(precedence, s.kind), slices.Index(precedence, old.kind)
	if !taken || rank >= 0 && (oldRank < 0 || rank < oldRank) {
		v[key] = s
	}
}

// term is a number, or one or more words with one sense.
type term struct {
	key string
	sense
}

// longestTerm is in tokens, and holds "depois de amanhã" and 星期五.
const longestTerm = 4

// terms joins the tokens into the longest words that the language has.
func (v vocabulary) terms(tokens []string) (terms []term) {
	for len(tokens) > 0 {
		length := min(len(tokens), longestTerm)
		for length > 1 && (v[strings.Join(tokens[:length], "")].kind == "" || isNumber(tokens[length-1]) && isNumber(tokens[length-2])) {
			length--
		}
		key := strings.Join(tokens[:length], "")
		if isNumber(key) {
			terms = append(terms, term{key, sense{kind: "number"}})
		} else {
			terms = append(terms, term{key, v[key]})
		}
		tokens = tokens[length:]
	}
	return terms
}

func isNumber(key string) bool { return strings.Trim(key, "0123456789") == "" }

var (
	// token takes the scripts without spaces a character at a time.
	token = regexp.MustCompile(`\d+|[\p{Latin}\p{Cyrillic}\pM]+|[\pL\pN]`)
	// hanNumber needs its unit, as 一昨日 and 周一 hold no number.
	hanNumber = regexp.MustCompile(`([一二三四五]?十)?([一二三四五六七八九两兩])?([月日号號時时点點分])`)
	hanDigits = strings.NewReplacer("一", "1", "二", "2", "两", "2", "兩", "2", "三", "3", "四", "4", "五", "5",
		"六", "6", "七", "7", "八", "8", "九", "9")
)

// tokens splits a text into the keys of its numbers and words.
func tokens(text string) (keys []string) {
	text = hanNumber.ReplaceAllStringFunc(norm.NFKC.String(text), func(number string) string {
		parts := hanNumber.FindStringSubmatch(number)
		tens, units := parts[1], parts[2]
		if tens == "十" {
			tens = "1"
		}
		if tens != "" && units == "" {
			units = "0"
		}
		return hanDigits.Replace(strings.TrimSuffix(tens, "十")+units) + parts[3]
	})
	for _, word := range token.FindAllString(text, -1) {
		if key := fold.Key(word); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

func dataLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}
