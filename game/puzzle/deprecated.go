package puzzle

import "io"

// Check is the Verdict of CheckText, for a tower that must end on the last peg. Text that cannot be read gives a *ReadError.
// A size at which some position would have no answer gives another error, and the zero Verdict.
//
// Deprecated: Use [Variant.CheckText], whose Report holds the Verdict and says how the text was read.
func (v *Variant) Check(discs int, moves io.Reader) (Verdict, error) {
	if err := v.checkable(discs); err != nil {
		return Verdict{}, err
	}
	report, err := v.CheckText(moves, CheckOptions{Discs: discs})
	return report.Verdict, err
}

// Rule says in a few English words which moves are permitted.
//
// Deprecated: Use [Variant.Rules], and word them in the player's language.
func (v *Variant) Rule() string { return v.rule }
