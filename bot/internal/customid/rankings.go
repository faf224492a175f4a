package customid

// Ranking is Table with a Poster, who alone changes the message. Anyone else, or everyone if it is 0, gets a private table.
const Ranking Verb = "ranking"

func init() { layouts[Ranking] = []field{poster, name, variant, discs, ago} }
