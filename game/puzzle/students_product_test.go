package puzzle_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"hanoi/bot"
	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/game/puzzle/internal/students"
	"hanoi/store"
)

const unreadable students.Verdict = "unreadable"

func onlyOnRequest(t *testing.T) {
	if *classSize == 0 {
		t.Skip("needs -students")
	}
	t.Parallel()
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func libraryVerdict(o students.Output) students.Truth {
	report, err := checkOutput(o)
	if err != nil {
		return students.Truth{Verdict: unreadable}
	}
	return truthOf(report)
}

func TestStudentsGetTheSameFromTheCommandLine(t *testing.T) {
	onlyOnRequest(t)
	binary := filepath.Join(t.TempDir(), "hanoi.exe")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "hanoi/cmd/hanoi").CombinedOutput(); err != nil {
		t.Fatal(err, string(output))
	}
	folders, written := map[int]string{}, map[string]students.Output{}
	for i, o := range outputs() {
		if o.Given = true; folders[o.Discs] == "" {
			folders[o.Discs] = t.TempDir()
		}
		path := filepath.Join(folders[o.Discs], strconv.Itoa(i))
		written[path] = o
		succeed(t, os.WriteFile(path, []byte(o.Text), 0o600))
	}
	differ, count := failures{}, 0
	for discs, folder := range folders {
		// It exits 1, as some of the programs are wrong.
		output, _ := exec.Command(binary, "check", "--report", "json", strconv.Itoa(discs), folder).Output()
		var rows []struct {
			File, Message string
			Verdict       students.Verdict
			Moves         int
		}
		succeed(t, json.Unmarshal(output, &rows))
		for _, row := range rows {
			count++
			if want := libraryVerdict(written[row.File]); want != (students.Truth{Verdict: row.Verdict, Legal: row.Moves}) {
				differ.add(fmt.Sprintf("%s for the library's %s", row.Verdict, want.Verdict), written[row.File], row.Message)
			}
		}
	}
	if t.Logf("%d rows, of which %d differ", count, differ.total()); count != len(written) || len(differ) > 0 {
		t.Errorf("wanted %d rows like the library's:%v", len(written), differ)
	}
}

func startBot(t *testing.T) *fakediscord.Server {
	server, log := discordtest.Start(t, fakediscord.Options{}), slog.New(slog.DiscardHandler)
	db, err := store.Open(filepath.Join(t.TempDir(), "hanoi.db"), log)
	succeed(t, err)
	b := bot.New(bot.Config{Token: fakediscord.Token, APIURL: server.URL(), Board: "text", AllowancePercent: 25}, db, log)
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- b.Run(ctx) }()
	t.Cleanup(func() {
		cancel()
		succeed(t, <-ended)
		succeed(t, db.Close())
	})
	discordtest.Eventually(t, "the connection", func() bool { return b.Status().Connected > 0 })
	return server
}

// saysVerdict reports whether an answer in English gives the verdict, with its count of moves.
func saysVerdict(answer string, want students.Truth) bool {
	phrases := map[students.Verdict]string{
		students.Perfect:    fmt.Sprintf("Perfect: solved in %d move", want.Legal),
		students.Solved:     fmt.Sprintf("Solved in %d,", want.Legal),
		students.Unfinished: fmt.Sprintf("Unfinished after %d move", want.Legal),
		students.Illegal:    fmt.Sprintf("Illegal move %d ", want.Legal+1),
	}
	if want.Verdict != unreadable {
		return strings.Contains(answer, phrases[want.Verdict])
	}
	// A refusal may quote the verdicts of two readings, but does not open with one.
	first, _, _ := strings.Cut(answer, " ")
	return !slices.Contains([]string{"Perfect:", "Solved", "Unfinished", "Illegal"}, first)
}

func TestStudentsGetTheSameFromTheBot(t *testing.T) {
	onlyOnRequest(t)
	server, differ, all := startBot(t), failures{}, outputs()
	for i, o := range all {
		player := discordtest.NewPlayer(t, server, i+1)
		var options []string
		if o.Given {
			options = append(options, fmt.Sprint("discs:", o.Discs))
		}
		var answer fakediscord.Message
		if o.Delivery == students.Paste && utf8.RuneCountInString(o.Text) < 6000 {
			answer = player.Command("check", append(options, `moves:"`+o.Text+`"`)...)
		} else {
			answer = player.CommandWithFile("check", "file", "out.txt", []byte(o.Text), options...)
		}
		if said, want := strings.TrimSpace(discordtest.Text(answer)), libraryVerdict(o); !saysVerdict(said, want) {
			differ.add(fmt.Sprintf("not the library's %s, %s", want.Verdict, o.Delivery), o, said)
		}
	}
	if t.Logf("%d answers, of which %d differ", len(all), differ.total()); len(differ) > 0 {
		t.Error(differ)
	}
}
