package customid

func init() {
	issued = append(issued, "h1:relay:a:b:1:A:C", "h1:relay-again:a:b:1", "h1:accept:a:b:3", "h1:play-bot:a:b:3", "h1:bid:a:b:4",
		"h1:pass:a:b:4", "h1:duel:a:b:5:A:C", "h1:duel-next:a:b:7", "h1:rematch:a:b:7")
}
