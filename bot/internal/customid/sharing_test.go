package customid

func init() { issued = append(issued, "h1:try-it:ABC-to-CAB:7") }
