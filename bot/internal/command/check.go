package command

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/bot/internal/view"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

var checkCommand = command{
	name: "check", description: "command.check",
	options: []discord.Command{
		textOption("moves", "command.check_moves", view.LongestCheck),
		option(discord.AttachmentOption, "file", "command.check_file"),
		discsOption("command.check_discs", solvable),
		textOption("to", "command.check_to", 100),
		variantOption(),
	},
	run: (*request).check,
}

func (r *request) check() (dispatch.Reply, error) {
	v, _, err := r.variantAndDiscs((*puzzle.Variant).Solvable, puzzle.MinPlayable)
	moves := r.option("moves").Text
	switch {
	case err != nil:
		return fail(err)
	case r.has("moves") == r.has("file"):
		return fail(view.MovesOrFile)
	case r.has("file"):
		return r.checkFile(v, r.option("file").File)
	case utf8.RuneCountInString(moves) > view.LongestCheck:
		return fail(view.CheckTooLong)
	}
	m, err := r.judge(v, strings.NewReader(moves))
	if fillsTheOption(moves) {
		m = r.look.CutShort(m)
	}
	return dispatch.Reply{Message: m}, err
}

// fillsTheOption allows for the spaces that Discord trims after a cut, and for clients that count an emoji as two characters.
func fillsTheOption(paste string) bool {
	const trimmed = 16
	return len(utf16.Encode([]rune(paste))) >= view.LongestCheck-trimmed
}

// checkFile downloads and judges off the player's queue, so their presses go on meanwhile.
func (r *request) checkFile(v *puzzle.Variant, file discord.Attachment) (dispatch.Reply, error) {
	if file.Size > view.LargestCheckFile {
		return fail(view.FileTooLarge)
	}
	var data []byte
	var failure error
	return dispatch.Reply{
		Message: r.look.Refuse(view.NoRoomForFile), Bytes: max(file.Size, 0),
		Before: func(ctx context.Context) { data, failure = r.download(ctx, file, view.LargestCheckFile) },
		Later: func() (discord.Message, error) {
			if failure != nil {
				return r.look.Refuse(view.NotDownloaded), nil
			}
			return r.judge(v, transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop)))
		},
	}, nil
}

// judge keeps the moves of a playable size as a board, for Review and Replay.
func (r *request) judge(v *puzzle.Variant, text io.Reader) (discord.Message, error) {
	report, err := v.CheckText(text, puzzle.CheckOptions{Discs: r.option("discs").Number, To: r.option("to").Text})
	if place, ok := errors.AsType[*puzzle.ReadError](err); ok {
		return r.look.Unreadable(v, place), nil
	} else if err != nil {
		return discord.Message{}, err
	}
	if discs := report.End.Discs(); !report.Solved() && v.Playable().Has(discs) {
		whole := puzzle.Task{Rules: v.Rules(), Start: puzzle.Tower(discs, 0), Goal: puzzle.Tower(discs, report.Goal())}
		_ = r.glimpse(game.Reached(whole, report.End, int(report.Moves))) // a full disk must not cost the verdict
	}
	var kept *store.Board
	if len(report.Played) > 0 {
		checked := game.NewFromReport(v, report, r.visit.At)
		// A full disk costs only the buttons.
		if board, err := r.store.AddBoard(r.visit, store.Board{ID: r.id, Private: true, Game: checked}); err == nil {
			kept = &board
		}
	}
	return r.look.Verdict(v, report, kept), nil
}
