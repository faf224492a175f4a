package customid

// TryIt deals a shared Task, with the Moves in which its sharer solved it, or 0 if they did not.
const TryIt Verb = "try-it"

func init() { layouts[TryIt] = []field{task, numberField(func(a *Action) *uint64 { return &a.Moves })} }
