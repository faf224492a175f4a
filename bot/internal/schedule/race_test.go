package schedule_test

import (
	"context"
	"testing"
	"time"

	"hanoi/bot/fakediscord"
	"hanoi/bot/fakediscord/discordtest"
	"hanoi/bot/internal/discord"
	"hanoi/bot/internal/dispatch"
	"hanoi/game"
	"hanoi/game/puzzle"
	"hanoi/store"
)

const raceID = 77

func threeDiscs() game.Game { return game.New(puzzle.Classic(), puzzle.Tower(3, 0), game.FromTower, 0) }

// answerWithRace answers any command by opening a race of an hour.
func (r *rig) answerWithRace(in *discord.Interaction) (dispatch.Reply, error) {
	race := store.Race{
		ID: raceID, Guild: in.Guild, Channel: in.Channel, Editable: in.BotSeesChannel,
		Opened: in.At(), Length: time.Hour, Game: threeDiscs(),
	}
	return dispatch.Reply{Shared: &dispatch.Shared{
		Key:    raceID,
		Draw:   func(time.Time) (discord.Message, error) { return discord.Message{Text: "a race"}, nil },
		Posted: func(message uint64) { must(0, r.db.PlaceRace(raceID, race.Channel, message, race.Editable)) },
	}}, r.db.AddRace(race)
}

// openRace posts a race by a command, which leaves the dispatcher a token for its message.
func (r *rig) openRace() fakediscord.Message {
	gateway := discord.NewGateway(r.scheduler.Client, "", r.scheduler.Dispatcher.Receive)
	defer inBackground(func(ctx context.Context) { must(0, gateway.Run(ctx)) })()
	discordtest.Eventually(r, "the connection", func() bool { return r.Counts().Connected > 0 })
	race := r.ann.Command("race")
	time.Sleep(time.Second)
	return race
}

// join enters a racer, and leaves a moment for a drawing that is due at once.
func (r *rig) join(user uint64) {
	must(r.db.EnterRace(r.visit(user), 1000+user, raceID))
	time.Sleep(100 * time.Millisecond)
}

func (r *rig) shows(race fakediscord.Message, phrases ...string) {
	r.Helper()
	now, _ := r.Message(race.ID)
	discordtest.Says(r, now, phrases...)
}

func TestARaceIsDrawnByItsTokenAndLaterInItsChannel(t *testing.T) {
	onAClock(t, func(r *rig) {
		race := r.openRace()
		r.join(1)
		r.join(2)
		r.join(3)
		r.shows(race, "racer1", "!racer2")
		time.Sleep(time.Second)
		r.shows(race, "racer3")
		equal(r, "the edits by token", r.requests(fakediscord.EditOriginal), 2)

		time.Sleep(discord.TokenLife)
		r.join(4)
		r.join(5)
		time.Sleep(4 * time.Second)
		r.shows(race, "racer4", "!racer5")
		time.Sleep(time.Second)
		r.shows(race, "racer5", "!Final standings")

		time.Sleep(3 * time.Hour)
		r.shows(race, "Final standings")
		equal(r, "the edits in the channel", r.requests(fakediscord.EditMessage), 3)
	})
}

func TestAFailedDrawingIsTriedAgainLater(t *testing.T) {
	onAClock(t, func(r *rig) {
		race := r.openRace()
		time.Sleep(discord.TokenLife)
		r.Inject(fakediscord.EditMessage, fakediscord.Fault{Status: 502})
		r.join(1)
		time.Sleep(29 * time.Second)
		r.shows(race, "!racer1")
		time.Sleep(2 * time.Second)
		r.shows(race, "racer1")
	})
}

func TestARefusedDrawingIsTriedLessAndLessOften(t *testing.T) {
	onAClock(t, func(r *rig) {
		r.openRace()
		time.Sleep(discord.TokenLife)
		r.SetAccess(r.ann.Channel, fakediscord.Hidden)
		r.join(1)
		r.join(2)
		time.Sleep(2 * time.Hour)
		equal(r, "the edits", r.requests(fakediscord.EditMessage), 7)
	})
}
