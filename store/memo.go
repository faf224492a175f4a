package store

// A press reads its relay or duel four times: to prepare, to play, to move its index keys and to draw.
func init() { sharedBucket.Remember(2048) }
