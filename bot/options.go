package bot

import (
	"cmp"
	"slices"

	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/view"
	"hanoi/game/puzzle"
)

var definitions = view.Commands()

func named(list []discord.Command, name string) discord.Command {
	if at := slices.IndexFunc(list, func(c discord.Command) bool { return c.Name == name }); at >= 0 {
		return list[at]
	}
	return discord.Command{}
}

// checkOptions holds a command to its definition, as a client may have cached an older one. It puts choices in their clean form.
func checkOptions(in *discord.Interaction) error {
	defined := named(definitions, in.Command).Options
	for i, given := range in.Options {
		want := named(defined, given.Name)
		if want.Name == "" || want.Type != given.Type {
			return errUnknownInput
		}
		if len(want.Choices) == 0 {
			continue
		}
		at := slices.IndexFunc(want.Choices, func(c discord.Choice) bool { return puzzle.SameName(c.Value, given.Text) })
		if at < 0 {
			return refusal{view.NoSuchChoice(want)}
		}
		in.Options[i].Text = want.Choices[at].Value
	}
	for _, want := range defined {
		if _, given := in.Option(want.Name); want.Required && !given {
			return refusal{view.MissingOption(want)}
		}
	}
	return nil
}

func (r *request) has(name string) bool {
	_, given := r.in.Option(name)
	return given
}

// option gives the zero value for one that was left out.
func (r *request) option(name string) discord.Option {
	option, _ := r.in.Option(name)
	return option
}

// variantAndDiscs reads the two options that choose a puzzle. Sizes is Playable or Solvable.
func (r *request) variantAndDiscs(sizes func(*puzzle.Variant) puzzle.Sizes, discs int) (*puzzle.Variant, int, error) {
	v, err := puzzle.ParseVariant(cmp.Or(r.option("variant").Text, puzzle.Classic().String()))
	if err != nil {
		return nil, 0, err
	}
	if r.has("discs") {
		discs = r.option("discs").Number
	}
	return v, discs, checkSize(v, sizes(v), discs)
}

func checkSize(v *puzzle.Variant, sizes puzzle.Sizes, discs int) error {
	if sizes.Has(discs) {
		return nil
	}
	return refusal{view.SizeRange(v, sizes)}
}
