package bot_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/bot/fakediscord/discordtest"
	"hanoi/game/puzzle"
)

// testdata/release2 holds the commands that 3db9cc5 registered, and a database, messages and exports that it wrote
// from Sunday 28 February to Tuesday 2 March 2100. None of it may ever be written again.
//
// Player 1 has finished games of every kind, 2 has ranked games under way, and 3 has practice boards and lessons.
// Player 4 was removed, and 5 is barred. Player 6 is in another server, which skipped a date by changing its zone.
var secondReleaseNoon = time.Date(2100, 3, 2, 12, 0, 0, 0, time.UTC)

const secondReleasePlayers = 6

// upgraded is the bot on the second release's database, with the messages that were on show.
type upgraded struct {
	*host
	messages map[string]message
}

func upgradeSecond(t *testing.T) upgraded {
	h, messages := upgradeFrom(t, "testdata/release2", secondReleaseNoon)
	return upgraded{h, messages}
}

// press leaves a pause first, so that it is never taken for a double tap.
func (u upgraded) press(p player, on message, id string, picked ...string) message {
	u.Helper()
	u.Advance(2 * time.Second)
	return p.Await(u.Press(p.Actor, on, id, picked...))
}

// finish wins a game by the shortest way. It presses only the peg buttons of the released message, whatever is drawn since.
func (u upgraded) finish(p player, name string) (ending message) {
	u.Helper()
	board := u.messages[name]
	pegs := map[string]string{}
	for _, button := range rows(board)[0].Components {
		pegs[button.Label] = button.CustomID
	}
	var task puzzle.Task
	if strings.Contains(text(board), "Goal A:") {
		task = shown(board)
	} else {
		task = puzzle.Classic().Task(dealt(puzzle.Classic(), board))
	}
	for _, step := range task.Way(task.Start) {
		u.press(p, board, pegs[step.From.String()])
		ending = u.press(p, board, pegs[step.To.String()])
	}
	return ending
}

// hasLine fails unless one line of a message has all the parts, in order.
func hasLine(tb testing.TB, m message, parts ...string) {
	tb.Helper()
	quoted := make([]string, len(parts))
	for i, part := range parts {
		quoted[i] = regexp.QuoteMeta(part)
	}
	if !regexp.MustCompile(`\b` + strings.Join(quoted, `.*\b`)).MatchString(text(m)) {
		tb.Errorf("wanted a line with %q in:\n%s", parts, text(m))
	}
}

type releasedPress struct {
	player int
	on, id string
	picked string
	want   []string
}

// The presses are made in this order, on one database.
var secondReleasePresses = []releasedPress{
	{3, "holding", "h1:peg:947ohxli5hxf:2dn6klgx7tse8:0:C", "", []string{"Moves 3", "C: 2 1"}},
	{3, "holding", "h1:hint:947ohxli5hxf:2dn6klgx7tse8:0", "", []string{"Move disc 3 from A to B"}},
	{3, "holding", "h1:undo:947ohxli5hxf:2dn6klgx7tse8:0", "", []string{"Moves 2", "B: 1"}},
	{3, "holding", "h1:size:947ohxli5hxf:2dn6klgx7tse8:0", "5", []string{"Fewest possible 31"}},
	{3, "set aside", "h1:undo:947ohxli5hxf:2dn6klgz391q8:0", "", []string{"Moves 2", "B: 2", "C: 1"}},
	{5, "one-tap", "h1:move:947ohxli5hxh:2dn6kmfvv5wqp:0:B:C", "", []string{"Moves 2", "C: 1"}},
	{4, "pairs", "h1:pair:947ohxli5hxg:2dn6kmfwa5atd:0:A:C", "", []string{"Moves 2", "C: 2"}},
	{3, "practice", "h1:new:947ohxli5hxf:2dn6klkunkt8g:0", "", []string{"Moves 0", "A: 1", "Room: A 2, B 2", "Links: A-B, A-D, B-C, C-D"}},

	{1, "won", "h1:review-game:947ohxli5hxd:2dn6kga14bjlt:1gf1bs57q", "", []string{"3 extra moves"}},
	{1, "won", "h1:replay-game:947ohxli5hxd:2dn6kga14bjlt:1gf1bs57q", "", []string{"10 moves"}},
	{3, "checked", "h1:review-game:947ohxli5hxf:2dn6klkwj02kh:1gf1bu45s", "", []string{"1 extra move"}},
	{5, "review", "h1:slips:947ohxli5hxh:2dn6kgnra8e80:1gf1bs5fc:1:1", "", []string{"Page 2"}},
	{1, "five won", "h1:use-pairs:947ohxli5hxd:2dn6kgockv8cg:0", "", []string{"Moves 31", "Perfect"}},
	{1, "daily puzzle won", "h1:share:947ohxli5hxd:2dn6kepmadf5s:0", "", []string{"2100-03-02", "14", "!Position"}},
	{1, "rated won", "h1:again:947ohxli5hxd:2dn6kki32t2io", "", []string{"Moves 0", "Goal A:"}},
	{1, "rated won", "h1:next-puzzle:947ohxli5hxd", "", []string{"Moves 0", "Goal A:"}},

	{3, "post", "h1:today:10om", "", []string{"Moves 0", "Fewest possible 12", "Room: A 3, B 1, C 5, D 4"}},
	{1, "post", "h1:solution:10ol", "", []string{"2100-03-01", "Move disc 1 from C to"}},
	{3, "race", "h1:join:2dn6kad0u15hd", "", []string{"Moves 0", "Fewest possible 13"}},
	{3, "race", "h1:standings:2dn6kad0u15hd", "", []string{"player1", "player3"}},
	{2, "closed race", "h1:race-again:2dn2zyoom5bls", "", []string{"4 discs", "!player1"}},
	{3, "leaderboard", "h1:table:week:classic:3:1", "", []string{"2100-02-22", "3 points"}},
	{3, "leaderboard", "h1:table:pick:classic:3:0", "rating", []string{"885", "918"}},

	{3, "solution", "h1:moves:947ohxli5hxf:classic:6:C:rods:1:1", "", []string{"`33.` Move disk 1 from rod 2 to rod 3"}},
	{3, "solution", "h1:walk-open:classic:6:C:rods:947ohxli5hxf", "", []string{"A: 6 5 4 3 2 1", "Move disk 1 from rod 1 to rod 2"}},
	{3, "solution", "h1:gif:classic:6:C:947ohxli5hxf", "", []string{"63 moves"}},
	{3, "steps", "h1:walk:947ohxli5hxf:classic:6:C:rods:1r:3", "", []string{"C: 6 5 4 3 2 1"}},
	{3, "puzzle solution", "h1:line-open:BBCD-to-BCDA-room2222-viaABADBCCD::0", "", []string{"B: 2 1", "Move disc 4 from D to A"}},
	{3, "puzzle solution", "h1:line-gif:BBCD-to-BCDA-room2222-viaABADBCCD:0", "", []string{"5 moves"}},
	{3, "line", "h1:line:0:BBCD-to-BCDA-room2222-viaABADBCCD::1:2", "", []string{"D: empty", "Move disc 1 from B to A"}},
	{3, "lesson", "h1:lesson:0:1:1", "", []string{"The recursion"}},
	{3, "code lesson", "h1:sample:947ohxli5hxf:1", "", []string{"```java"}},
	{3, "help", "h1:start:classic:3", "", []string{"Moves 0", "A: 3 2 1"}},
	{3, "help", "h1:help:1", "", []string{"/hanoi", "/privacy export"}},
	{1, "help", "h1:run:stats", "", []string{"5 discs: 31 moves"}},
	{3, "settings", "h1:choose:board", "emoji", []string{"!A: 3"}},
}

// The second release read these verbs of the first but wrote none of them, so each goes on the message of its successor.
var inheritedPresses = []releasedPress{
	{1, "won", "h1:review:947ohxli5hxd:2dn6kga14bjlt:0", "", []string{"3 extra moves"}},
	{1, "won", "h1:replay:947ohxli5hxd:2dn6kga14bjlt:0", "", []string{"10 moves"}},
	{3, "solution", "h1:page:classic:6:C:rods:1:1", "", []string{"`33.` Move disk 1 from rod 2 to rod 3"}},
	{3, "solution", "h1:steps:classic:6:C", "", []string{"A: 6 5 4 3 2 1"}},
	{3, "solution", "h1:animate:classic:6:C", "", []string{"63 moves"}},
	{3, "steps", "h1:step:classic:6:C:1r:3", "", []string{"C: 6 5 4 3 2 1"}},
	{3, "lesson", "h1:learn:1:1", "", []string{"The recursion"}},
}

func TestEveryButtonOfTheSecondReleaseStillWorks(t *testing.T) {
	u, verbs := upgradeSecond(t), map[string]bool{}
	press := func(c releasedPress) message {
		t.Log(c.id)
		verbs[strings.Split(c.id, ":")[1]] = true
		// Longer than a pager remembers its last turn.
		u.Advance(2 * time.Second)
		answer := u.press(u.player(c.player), u.messages[c.on], c.id, strings.Fields(c.picked)...)
		says(t, answer, c.want...)
		return answer
	}
	pressShown := func(c releasedPress) message {
		if !bytes.Contains(must(json.Marshal(u.messages[c.on])), []byte(`"`+c.id+`"`)) {
			t.Errorf("the release put no %s on %q", c.id, c.on)
		}
		return press(c)
	}
	for _, c := range inheritedPresses {
		press(c)
	}
	for _, c := range secondReleasePresses {
		pressShown(c)
	}

	// A later release may ask before it lets a player give up.
	answer := pressShown(releasedPress{player: 4, on: "rated to give up", id: "h1:give-up:947ohxli5hxg:2dn6klgw1diio:0"})
	if !strings.Contains(text(answer), "Position") {
		u.Advance(2 * time.Second)
		answer = u.player(4).Press(answer, "Give up")
	}
	equal(t, "a rating under a newcomer's 800 after giving up", ratingOn(answer) < 800, true)

	pressShown(releasedPress{player: 1, on: "reset question", id: "h1:reset:947ohxli5hxd"})
	says(t, u.player(5).Command("leaderboard", "table:week"), "!player1", "!player2")
	pressShown(releasedPress{player: 3, on: "delete question", id: "h1:forget:947ohxli5hxf"})
	equal(t, "a board in the export after the deletion", bytes.Contains(u.export(3), []byte("BCDA")), false)
	equal(t, "the number of verbs", len(verbs), 43)
}

func TestEveryCommandAndOptionOfTheSecondReleaseIsKept(t *testing.T) {
	h, _ := serve(t)
	checkKept(t, "/", decoded[[]definition](must(os.ReadFile("testdata/release2/commands.json"))), decoded[[]definition](h.Commands()))
}

func TestGamesOfTheSecondReleaseArePlayedToTheirEnd(t *testing.T) {
	u := upgradeSecond(t)
	bob, cat := u.player(2), u.player(3)
	for _, name := range []string{"racing", "puzzle racing", "daily", "daily puzzle"} {
		says(t, u.finish(bob, name), "Perfect")
	}
	rated := u.finish(bob, "rated")
	says(t, rated, "Perfect")
	equal(t, "a rating above the released one", ratingOn(rated) > 918, true)

	// Player 1 was quicker everywhere, but made two extra moves in each puzzle.
	hasLine(t, u.press(bob, u.messages["race"], "h1:standings:2dn6kad0u15hd"), "2. player2", "13 moves")
	hasLine(t, u.press(bob, u.messages["puzzle race"], "h1:standings:2dn6kbxr90bnk"), "1. player2", "12 moves")
	hasLine(t, bob.Command("leaderboard", "table:daily"), "2. player2", "15 moves")
	hasLine(t, bob.Command("leaderboard", "table:puzzle"), "1. player2", "12 moves")
	hasLine(t, bob.Command("leaderboard", "table:week"), "player2", "4 points")
	says(t, bob.Command("stats"), "streak: 3 days")

	says(t, u.finish(cat, "practice"), "Moves 6", "Fewest possible 6")
	says(t, u.finish(cat, "past day"), "Moves 15", "Perfect")
	held := u.press(cat, u.messages["holding"], "h1:peg:947ohxli5hxf:2dn6klgx7tse8:0:C")
	says(t, winDealt(cat, held), "Moves 15", "Perfect")
	says(t, cat.Command("stats"), "4 discs: 15 moves")
}

func TestAClosedRaceOfTheSecondReleaseRanksNobodyElse(t *testing.T) {
	u := upgradeSecond(t)
	u.finish(u.player(2), "closed race board")
	standings := u.press(u.player(2), u.messages["closed race"], "h1:standings:2dn2zyoom5bls")
	says(t, standings, "1. player1", "player2", "!2. player2")
}

func TestTablesAndStatsOfTheSecondReleaseAreKept(t *testing.T) {
	u := upgradeSecond(t)
	ann := u.player(1)
	for options, lines := range map[string][][]string{
		"table:towers discs:3":           {{"1. player1", "10 moves"}},
		"table:towers discs:5":           {{"1. player1", "31 moves", "40."}},
		"table:towers variant:four-pegs": {{"1. player1", "5 moves"}},
		"table:daily":                    {{"1. player1", "15 moves", "26."}},
		"table:puzzle":                   {{"1. player1", "14 moves", "27."}},
		"table:week":                     {{"1. player1", "4 points"}, {"2. player2", "1 point"}},
		"table:rating":                   {{"2. player1", "885"}, {"1. player2", "918"}},
	} {
		table := ann.Command("leaderboard", strings.Fields(options)...)
		says(t, table, "!player4", "!player5", "!player6")
		for _, parts := range lines {
			hasLine(t, table, parts...)
		}
	}
	stats := ann.Command("stats")
	says(t, stats, "Rating 885", "3 discs: 10 moves", "5 discs: 31 moves", "3 discs: 5 moves", "streak: 3 days")
	hasLine(t, stats, "played", "15", "won", "14")
	says(t, u.player(2).Command("stats"), "Rating 918", "streak: 2 days")

	for _, c := range []struct{ race, id, winner, moves, unfinished string }{
		{"race", "h1:standings:2dn6kad0u15hd", "player1", "13 moves", "player2"},
		{"puzzle race", "h1:standings:2dn6kbxr90bnk", "player1", "14 moves", "player2"},
		{"closed race", "h1:standings:2dn2zyoom5bls", "player1", "15 moves", "player2"},
		{"closed puzzle race", "h1:standings:2dn2zzxfn5s00", "player2", "8 moves", "player3"},
	} {
		standings := u.press(ann, u.messages[c.race], c.id)
		hasLine(t, standings, "1. "+c.winner, c.moves)
		says(t, standings, c.unfinished, "!2. "+c.unfinished, "!player4")
	}
}

func TestABarOfTheSecondReleaseHoldsAndARemovalDoesNot(t *testing.T) {
	u := upgradeSecond(t)
	for _, number := range []int{4, 5} {
		p := u.player(number)
		p.Command("settings", "controls:pegs")
		says(t, winDealt(p, p.Command("hanoi", "discs:4")), "Perfect")
	}
	says(t, u.player(1).Command("leaderboard", "table:towers", "discs:4"), "1. player4", "!player5")
}

func TestSettingsAndAPardonedDayOfTheSecondReleaseAreKept(t *testing.T) {
	u := upgradeSecond(t)
	fay := u.player(6)
	fay.Guild, fay.Channel = "1100000000000000100", "1100000000000000101"
	board := fay.Command("hanoi")
	says(t, board, "Züge", "!A: 3 2 1")
	equal(t, "pair buttons on a tower", strings.Contains(labels(board), "A↔B"), true)
	fay.Command("settings", "language:auto", "board:text", "controls:pegs")
	says(t, fay.Command("setup"), "Pacific/Kiritimati", "Français")
	says(t, winDealt(fay, fay.Command("daily")), "2100-03-03", "Perfect")
	says(t, fay.Command("stats"), "streak: 4 days")
}

func TestTheDailyPostCarriesOnFromTheSecondRelease(t *testing.T) {
	u := upgradeSecond(t)
	ann := u.player(1)
	says(t, ann.Command("setup"), "<#"+ann.Channel+">", "Europe/Berlin", "09:00", "2100-03-02")
	newPosts := func() []message {
		return slices.DeleteFunc(u.Messages(ann.Actor), func(m message) bool {
			return m.Cause.User.ID != "" || m.ID == u.messages["post"].ID
		})
	}
	u.stop()
	u.Advance(21 * time.Hour)
	u.start()
	discordtest.Eventually(t, "the next post", func() bool { return len(newPosts()) > 0 })
	posts := newPosts()
	equal(t, "the number of new posts", len(posts), 1)
	hasLine(t, posts[0], "1. player1", "14 moves")
	// Player 4 gave up and player 2 has not finished, but both played.
	says(t, posts[0], "2100-03-03", "3 played", "3 days", "!player2", "!player4")
}

func (u upgraded) export(number int) []byte {
	return u.File(u.player(number).Command("privacy export").Attachments[0].ID)
}

func TestExportsKeepEveryValueOfTheSecondRelease(t *testing.T) {
	u := upgradeSecond(t)
	for number := 1; number <= secondReleasePlayers; number++ {
		released := must(os.ReadFile(fmt.Sprintf("testdata/release2/player%d.json", number)))
		for _, lost := range lostValues(fmt.Sprint("player", number), released, u.export(number)) {
			t.Error(lost)
		}
	}
}

// lostValues lists what the released JSON has and the current lacks. Fields and records may be added, and records reordered.
func lostValues(path string, released, current json.RawMessage) (lost []string) {
	var oldFields, newFields map[string]json.RawMessage
	var oldItems, newItems []json.RawMessage
	switch {
	case json.Unmarshal(released, &oldFields) == nil && json.Unmarshal(current, &newFields) == nil:
		for name, value := range oldFields {
			lost = append(lost, lostValues(path+"."+name, value, newFields[name])...)
		}
	case json.Unmarshal(released, &oldItems) == nil && json.Unmarshal(current, &newItems) == nil:
		for i, item := range oldItems {
			lost = append(lost, lostFromList(path+"["+strconv.Itoa(i)+"]", item, i, newItems)...)
		}
	case !bytes.Equal(released, current):
		lost = append(lost, fmt.Sprintf("%s was %s, and is %q", path, released, current))
	}
	return lost
}

// lostFromList compares a record with the one most like it. Any other value, such as a past rating, must keep its place.
func lostFromList(path string, item json.RawMessage, at int, list []json.RawMessage) []string {
	lost := []string{fmt.Sprintf("%s is gone: %s", path, item)}
	if item[0] != '{' {
		list = list[min(at, len(list)):min(at+1, len(list))]
	}
	for i, candidate := range list {
		if differences := lostValues(path, item, candidate); i == 0 || len(differences) < len(lost) {
			lost = differences
		}
	}
	return lost
}
