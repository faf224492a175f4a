package main

import (
	"fmt"

	"hanoi/store"
)

func repair(in *invocation) error {
	arguments, err := in.parse(1, 1)
	if err != nil {
		return err
	}
	path := arguments[0]
	repaired, err := store.Repair(path)
	if err != nil {
		return err
	}
	for _, record := range repaired.Dropped {
		fmt.Println("Dropped:", record)
	}
	for _, damage := range repaired.Damage {
		fmt.Println("Damaged:", damage)
	}
	fmt.Printf("Wrote %s. Records kept: %d. Dropped: %d.\n", repaired.Path, repaired.Kept, len(repaired.Dropped))
	if len(repaired.Damage) > 0 {
		fmt.Println("Records in the damaged parts are lost and not counted, so a recent backup may hold more.")
	}
	fmt.Printf("%s is unchanged. To use the new file, move %[1]s away, put %s in its place, owned by the bot's user, and start the bot.\n",
		path, repaired.Path)
	fmt.Println("Delete the old file once the bot runs, as /privacy delete cannot reach it.")
	return nil
}
