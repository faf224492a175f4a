package store

import (
	"time"

	"hanoi/game"
	"hanoi/store/internal/table"
)

// format is the version of the layout in docs/database.md.
const format = 3

var catalog = &table.Catalog{Format: format}

// The indexes. Each is kept by the bucket that names it below.
const (
	// Key: time, server.
	postsDue table.Name = "posts-due"
	// Key: time, server.
	retriesDue table.Name = "retries-due"
	// Key: time, race.
	racesDue table.Name = "races-due"
	// Key: server, closing time, race.
	racesByServer table.Name = "open-races"
	// Key: race, state, helped, moves, milliseconds, user.
	racers table.Name = "racers"
	// Key: user, server, race.
	entrants table.Name = "entrants"
	// Key: time, game.
	sharedDue table.Name = "shared-due"
	// Key: channel, game.
	runningRelays table.Name = "relays"
	// Key: aim, game.
	sharedByAim table.Name = "shared-aims"
	// Key: game, moves counting down, user.
	movers table.Name = "movers"
	// Key: server, table, moves, milliseconds, user. Points count down in place of moves.
	ranks table.Name = "ranks"
)

// Each bucket is declared here, once. Verify, Export, Forget, Sweep and Repair walk the declarations in this order.
var (
	// Key: user.
	settingsBucket = table.Declare(catalog, "settings", table.Schema[settingsRecord]{
		Owner: table.OnePerPlayer, ExportAs: "settings", KeyParts: 1,
	})
	// Key: user.
	statsBucket = table.Declare(catalog, "stats", table.Schema[statsRecord]{
		Owner: table.OnePerPlayer, ExportAs: "stats", KeyParts: 1, Valid: statsRecord.valid,
	})
	// Key: user, board.
	boardsBucket = table.Declare(catalog, "boards", table.Schema[boardRecord]{
		Owner: table.ManyPerPlayer, ExportAs: "boards", KeyParts: 2, Valid: boardRecord.valid, Sound: boardRecord.sound,
		Stale: boardIsStale,
	})
	// Key: day.
	daysBucket = table.Declare(catalog, "days", table.Schema[dayRecord]{
		KeyParts: 1, Sound: dayRecord.sound,
		Stale: func(_ *txn, k []byte, _ dayRecord, now time.Time) bool {
			return game.Expired(game.Day(table.KeyPart(k, 0)).Start(), now)
		},
	})
	// Key: server, or 0 for the host's zone.
	serversBucket = table.Declare(catalog, "servers", table.Schema[serverRecord]{
		KeyParts: 1, Valid: serverRecord.valid,
		Indexes: []table.Index[serverRecord]{
			table.Deadlines(postsDue, func(r serverRecord) int64 { return r.Due }), table.Deadlines(retriesDue, serverRecord.retryDue),
		},
	})
	// Key: server, day. Only format 2 has any; upgrade empties it.
	turnoutsBucket = table.Declare(catalog, "turnouts", table.Schema[turnoutRecord]{KeyParts: 2})
	// Key: server.
	runsBucket = table.Declare(catalog, "runs", table.Schema[sweptWinsRecord]{KeyParts: 1})
	// Key: race.
	racesBucket = table.Declare(catalog, "races", table.Schema[raceRecord]{
		KeyParts: 1, Valid: raceRecord.valid, Stale: expiredSince(func(r raceRecord) int64 { return r.Opened }),
		Indexes: []table.Index[raceRecord]{
			table.Deadlines(racesDue, func(r raceRecord) int64 { return r.Due }), {In: racesByServer, Key: raceRecord.serverKey},
		},
	})
	// Key: user, day, race. A day's puzzle has race 1, and its tower 0.
	entriesBucket = table.Declare(catalog, "entries", table.Schema[entryRecord]{
		Owner: table.ManyPerPlayer, ExportAs: "dailies_and_races", KeyParts: 3, Valid: entryRecord.valid,
		Stale:   expiredSince(func(r entryRecord) int64 { return r.Entered }),
		Indexes: []table.Index[entryRecord]{{In: racers, Key: entryRecord.racerKey}, {In: entrants, Key: entryRecord.entrantKey}},
	})
	// Key: user, server, table.
	placingsBucket = table.Declare(catalog, "placings", table.Schema[placingRecord]{
		Owner: table.ManyPerPlayer, ExportAs: "leaderboards", Valid: placingRecord.valid,
		Stale: func(_ *txn, _ []byte, r placingRecord, now time.Time) bool {
			return r.Day != 0 && game.Expired(r.Day.Start(), now)
		},
		Swept:   keepSweptWin,
		Indexes: []table.Index[placingRecord]{{In: ranks, Key: placingRecord.rankKey, SweptFirst: placingKeyOf}},
	})
	// Key: user, server. It is swept after the records that keep a name in use.
	namesBucket = table.Declare(catalog, "names", table.Schema[nameRecord]{
		Owner: table.ManyPerPlayer, ExportAs: "names", KeyParts: 2, Valid: nameRecord.valid, Stale: nameUnused,
	})
	// Key: user.
	puzzlesBucket = table.Declare(catalog, "puzzles", table.Schema[progressRecord]{
		Owner: table.OnePerPlayer, ExportAs: "puzzles", KeyParts: 1, Valid: progressRecord.valid,
	})
	// Key: user, checksum of the task.
	glimpsesBucket = table.Declare(catalog, "glimpses", table.Schema[glimpseRecord]{
		Owner: table.ManyPerPlayer, ExportAs: "practised", KeyParts: 2, Sound: glimpseRecord.sound, Stale: glimpseIsStale,
	})
	// Key: game.
	sharedBucket = table.Declare(catalog, "shared", table.Schema[sharedRecord]{
		KeyParts: 1, Valid: sharedRecord.valid, Sound: sharedRecord.sound,
		Stale: expiredSince(func(r sharedRecord) int64 { return r.Touched }), Swept: keepSweptChain,
		Indexes: []table.Index[sharedRecord]{
			table.Deadlines(sharedDue, func(r sharedRecord) int64 { return r.Due }),
			{In: runningRelays, Key: sharedRecord.runKey}, {In: sharedByAim, Key: sharedRecord.aimKey},
		},
	})
	// Key: user, game. It is swept after the games.
	membersBucket = table.Declare(catalog, "members", table.Schema[memberRecord]{
		Owner: table.ManyPerPlayer, ExportAs: "relays_and_duels", KeyParts: 2, Valid: memberRecord.valid, Stale: memberIsStale,
		Indexes: []table.Index[memberRecord]{{In: movers, Key: memberRecord.moverKey}},
	})
	// Key: user.
	togetherBucket = table.Declare(catalog, "together", table.Schema[togetherRecord]{
		Owner: table.OnePerPlayer, ExportAs: "together", KeyParts: 1,
	})
	// Key: server.
	chainsBucket = table.Declare(catalog, "chains", table.Schema[chainRecord]{KeyParts: 1})
	// Key: user, server.
	barsBucket = table.Declare(catalog, "bars", table.Schema[barRecord]{
		Owner: table.ManyPerPlayer, ExportAs: "bars", OutlivesForget: true, KeyParts: 2, Valid: barRecord.valid,
	})
)

func expiredSince[Record any](millis func(Record) int64) func(*txn, []byte, Record, time.Time) bool {
	return func(_ *txn, _ []byte, r Record, now time.Time) bool {
		return game.Expired(time.UnixMilli(millis(r)), now)
	}
}
