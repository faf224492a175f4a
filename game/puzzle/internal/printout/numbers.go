package printout

import (
	"slices"
	"strings"
)

// Rising reports whether numbers count the moves. Disc numbers fall as often as they rise.
func Rising(values []int) bool {
	rises, falls := 0, 0
	for i := 1; i < len(values); i++ {
		if values[i] > values[i-1] {
			rises++
		} else if values[i] < values[i-1] {
			falls++
		}
	}
	return rises > 3*falls && 2*rises >= len(values)-1
}

// Commonest gives the most frequent number, the earliest of equals, and how often it occurs.
func Commonest(values []int) (value, times int) {
	counts := map[int]int{}
	for _, v := range values {
		counts[v]++
	}
	for _, v := range values {
		if counts[v] > times {
			value, times = v, counts[v]
		}
	}
	return value, times
}

// nameNumbers decides which number is the disc and which counts the moves. A template that is paired has only
// every other move, so its disc may never vary.
func (t *template) nameNumbers(rows [][]token, paired bool) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row []token) bool { return !t.is(row) })
	var named, varying, constant []int
	odd := false // The commonest disc is the smallest.
	for c, r := range t.roles {
		if r != ignored {
			continue
		}
		values := make([]int, len(rows))
		for i, row := range rows {
			values[i] = row[c].value()
		}
		value, times := Commonest(values)
		var next token
		if c+1 < len(t.tokens) {
			next = t.tokens[c+1]
		}
		switch {
		case t.afterDiscWord(c) || next.text == "号" || next.text == "號" ||
			c > 0 && t.tokens[c-1].text == "第" && (next.text == "个" || next.text == "個"):
			named = append(named, c)
		case !t.has(counter) && len(rows) > 1 && counts(values) &&
			(next.marks() == ":" || t.tokens[c].marks() == "#" || c > 0 && t.tokens[c-1].text == "第"):
			t.roles[c] = counter
		case t.has(counter) && Rising(values) && len(rows) > 3:
		case !t.has(counter) && (Rising(values) || len(rows) == 1 && t.countsFrom(c)) && (len(rows) > 3 || t.countsFrom(c)):
			t.roles[c] = counter
		case times == len(rows) && (value > 64 || value == 1 && (discWords[next.text] || next.text == "个") || t.isTotal(c)):
		case t.isTime(c):
		case times == len(rows) && times > 1:
			constant = append(constant, c)
		case len(rows) <= 4 || times*4 > len(rows):
			varying, odd = append(varying, c), odd || value > 1
		}
	}
	for rank, columns := range [][]int{named, varying, constant} {
		if len(columns) > 0 {
			t.roles[columns[len(columns)-1]] = disc
			t.unsure = len(columns) > 1 || rank == 2 && !paired || rank == 1 && (len(rows) <= 3 || odd && !paired)
			return
		}
	}
}

// counts reports whether numbers go up by one from 1.
func counts(values []int) bool {
	for i, v := range values {
		if v != i+1 {
			return false
		}
	}
	return true
}

// isTotal finds the 7 of "1/7" and "1 of 7".
func (t *template) isTotal(c int) bool {
	return t.tokens[c].marks() == "/" || c > 1 && t.tokens[c-1].text == "of" && t.roles[c-2] == counter
}

// isTime finds the parts of a logged time, like 12:03:01.
func (t *template) isTime(c int) bool {
	joins := func(c int) bool {
		return c > 0 && c < len(t.tokens) && t.tokens[c].gap == ":" && t.tokens[c].kind == number && len(t.tokens[c].text) == 2
	}
	return joins(c) || joins(c+1)
}

// countsFrom reports whether a number stands where running numbers do: before a mark, or before another number.
func (t *template) countsFrom(c int) bool {
	if c+1 == len(t.tokens) {
		return false
	}
	marks := t.tokens[c+1].marks()
	return slices.Contains(t.roles[c+1:], ignored) || strings.IndexAny(marks, ".)]") == 0 || c > 0 && t.tokens[c-1].text == "step"
}

// NamesDiscs reports whether the start of a text has a word for a disc.
func NamesDiscs(text string) bool {
	return slices.ContainsFunc(tokenize(nil, text[:min(len(text), 2*margin)]), func(t token) bool { return discWords[t.text] })
}
