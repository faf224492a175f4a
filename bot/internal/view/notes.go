package view

import (
	"cmp"
	"strings"

	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/discord"
	"hanoi/game"
	"hanoi/game/puzzle"
)

// note is a short private message.
func note(text string, buttons ...discord.Component) discord.Message {
	m := discord.Message{Text: text, Private: true}
	if len(buttons) > 0 {
		m.Rows = []discord.Row{buttons}
	}
	return m
}

// Refusal is an error that is fit for a player to read.
type Refusal struct {
	key    string
	values with
	// offer labels a button that deals a tower, or does what action says.
	offer  string
	action *customid.Action
}

func (r Refusal) Error() string { return r.key }

// Refuse words a refusal as a private note.
func (l Look) Refuse(r Refusal) discord.Message {
	r.values.Variant = l.Say(variantWords[r.values.Variant].name)
	if r.offer == "" {
		return note(l.Fill(r.key, r.values))
	}
	return note(l.Fill(r.key, r.values), l.button(r.offer, discord.Green, *cmp.Or(r.action, &startTower)))
}

// The refusals that never vary.
var (
	NotYours    = Refusal{key: "note.not_yours", offer: "button.start_own"}
	BoardGone   = Refusal{key: "note.board_gone", offer: "button.new_game"}
	NoGame      = Refusal{key: "note.no_game", offer: "button.new_game"}
	OneAttempt  = Refusal{key: "note.one_attempt", offer: "button.start"}
	AttemptUsed = Refusal{key: "note.attempt_used", offer: "button.start"}

	NoPreview      = Refusal{key: "date.no_preview", offer: "button.todays_puzzle", action: &today}
	NoTowerPreview = Refusal{key: "code.daily_tower", offer: "button.daily", action: new(run("daily"))}
	FutureDate     = Refusal{key: "date.future", offer: "button.todays_puzzle", action: &today}

	NotYourPages  = Refusal{key: "note.not_your_pages"}
	NoSpoilers    = Refusal{key: "note.no_spoilers"}
	Replaced      = Refusal{key: "note.replaced"}
	SharedAlready = Refusal{key: "note.shared_already"}
	RaceClosed    = Refusal{key: "note.race_closed"}
	NeedsServer   = Refusal{key: "note.needs_server"}
	UnknownInput  = Refusal{key: "note.unknown_input"}
	NotSaved      = Refusal{key: "note.not_saved"}
	Apology       = Refusal{key: "note.apology"}
	TooFast       = Refusal{key: "note.too_fast"}
	NoFile        = Refusal{key: "note.no_file"}
	NoPicture     = Refusal{key: "note.no_picture"}

	PositionAndScrambled = Refusal{key: "code.and_scrambled"}
	PositionInAttempt    = Refusal{key: "code.in_attempt"}
	OnlyTowersHaveSizes  = Refusal{key: "note.only_towers_have_sizes"}
	AttemptOpen          = Refusal{key: "date.attempt_open"}
	NeedsInstall         = Refusal{key: "setup.needs_install"}
	PostNeedsChannel     = Refusal{key: "setup.needs_channel"}
	Rematched            = Refusal{key: "race.rematched"}
	PuzzleHasOwnRules    = Refusal{key: "note.puzzle_has_own_rules"}
	PuzzleHasOwnGoal     = Refusal{key: "note.puzzle_has_own_goal"}
	NotAMoveNumber       = Refusal{key: "note.move_form"}
	MovesOrFile          = Refusal{key: "check.moves_or_file"}
	FileTooLarge         = Refusal{key: "check.file_too_large", values: with{Number: LargestCheckFile >> 20}}
	NoRoomForFile        = Refusal{key: "check.busy"}
	NotDownloaded        = Refusal{key: "check.not_downloaded"}
	CheckTooLong         = Refusal{key: "check.too_long", values: with{Number: LongestCheck}}
)

// WithoutFile is a message whose attachment could not be sent.
func (l Look) WithoutFile(m discord.Message) discord.Message {
	m.Text, m.File = join("\n\n", m.Text, l.Say("note.no_file")), nil
	return m
}

// AmbiguousDate gives the form that has one meaning, with a day as its example.
func AmbiguousDate(example game.Day) Refusal {
	return Refusal{key: "date.ambiguous", values: with{Code: example.String()}}
}

// UnreadableDate gives a form that works, with a day as its example.
func UnreadableDate(example game.Day) Refusal {
	return Refusal{key: "date.unreadable", values: with{Code: example.String()}}
}

// EarlyDate names the calendar's first day.
func EarlyDate(first game.Day) Refusal {
	return Refusal{key: "date.early", values: with{Code: first.String()}}
}

// SizeRange names the sizes that a variant has.
func SizeRange(v *puzzle.Variant, sizes puzzle.Sizes) Refusal {
	return Refusal{key: "note.size_range", values: with{Variant: v.String(), Least: sizes.Min, Most: sizes.Max}}
}

// NoSuchPeg names the pegs that a variant has.
func NoSuchPeg(v *puzzle.Variant) Refusal {
	return Refusal{key: "note.no_such_peg", values: with{Goal: v.Goal()}}
}

// NoSuchMove names the last move of a solution.
func NoSuchMove(last uint64) Refusal {
	return Refusal{key: "note.move_range", values: with{Number: last}}
}

// NoSuchChoice lists what an option takes.
func NoSuchChoice(option discord.Command) Refusal {
	var values []string
	for _, choice := range option.Choices {
		values = append(values, choice.Value)
	}
	return Refusal{key: "note.no_such_choice", values: with{Option: option.Name, Text: codeList(values)}}
}

func codeList(values []string) string { return "`" + strings.Join(values, "`, `") + "`" }

// NoSuchZone lists the zones that may have been meant.
func NoSuchZone(nearest []string) Refusal {
	return Refusal{key: "setup.no_such_zone", values: with{Text: codeList(nearest)}}
}

// NoSuchTime lists the times that may have been meant.
func NoSuchTime(nearest []string) Refusal {
	return Refusal{key: "setup.no_such_time", values: with{Text: codeList(nearest)}}
}

// RaceLength names the longest race, in minutes.
func RaceLength(longest uint64) Refusal {
	return Refusal{key: "race.length", values: with{Number: longest}}
}

// MissingOption asks for a required option.
func MissingOption(name string) Refusal {
	return Refusal{key: "note.missing_option", values: with{Option: name}}
}

// PositionSize says that a code and a disc count disagree.
func PositionSize(position, discs int) Refusal {
	return Refusal{key: "code.and_discs", values: with{Count: uint64(position), Discs: discs}}
}

// BadCode says why a position code cannot be played.
func BadCode(cause *puzzle.CodeError) Refusal {
	switch cause.Problem {
	case puzzle.CodeWrongSize:
		return Refusal{key: either(cause.Variant.Named(), "code.variant_size", "code.wrong_size"),
			values: with{Variant: cause.Variant.String(), Least: cause.Sizes.Min, Most: cause.Sizes.Max}}
	case puzzle.CodeOtherVariant:
		return Refusal{key: either(cause.Variant.Named(), "code.other_variant", "code.other_rules"),
			values: with{Variant: cause.Variant.String()}}
	case puzzle.CodeSolved:
		return Refusal{key: "code.solved"}
	case puzzle.CodeUnsolvable:
		return Refusal{key: "code.unsolvable"}
	case puzzle.CodeTooLong:
		return Refusal{key: "code.too_long"}
	default:
		return Refusal{key: "code.malformed"}
	}
}
