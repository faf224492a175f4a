package game

import "testing"

func TestDeprecatedNamesAgreeWithWhatReplacesThem(t *testing.T) {
	day := DayOf(noon)
	if day.Puzzle() != day.Tower() {
		t.Errorf("Puzzle is %v, and Tower is %v", day.Puzzle(), day.Tower())
	}
	for _, g := range []*Game{solved(dealt(Rated)), solved(wasting(dealt(Rated))), solved(hinted(dealt(Rated))), spent(dealt(Rated))} {
		want, _ := Progress{Rating: NewRating()}.After(g.Result(Contest{}), 900)
		if got := NewRating().After(900, g); got != want.Rating {
			t.Errorf("after %+v the rating is %v, want %v", g.Score(), got, want.Rating)
		}
	}
}
