package customid

func init() { issued = append(issued, "h1:ranking:a:week:classic:3:1") }
