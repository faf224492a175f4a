package command

import (
	"hanoi/bot/internal/customid"
	"hanoi/bot/internal/dispatch"
)

var dailyCommand = command{
	name: "daily", description: "command.daily",
	asButton: true,
	run:      (*request).daily,
	buttons: buttons{
		customid.Share: (*request).share,
	},
}

func (r *request) daily() (dispatch.Reply, error) {
	return r.postBoard(r.store.EnterDaily(r.visit, r.id, r.allowance))
}
