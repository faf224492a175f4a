package puzzle

import (
	"bytes"
	"math/bits"
	"sync"
)

// maxSearched is the most discs whose positions have a 16-bit index.
const maxSearched = 8

// distances holds the fewest moves to one goal from every position of its size, plus one, so that 0 is unreachable.
type distances struct {
	discs int
	// Few searches go deep enough to need high bytes, so those are nil until one does.
	low, high []uint8
}

// index has two bits a disc: the low bit of each disc's peg, then the high bit of each. Larger discs are left out.
func (d *distances) index(p Position) uint {
	all := uint(1)<<d.discs - 1
	return uint(p.piles[1]|p.piles[3])&all | uint(p.piles[2]|p.piles[3])&all<<d.discs
}

// from is the distance from a position, or -1 if the goal cannot be reached.
func (d *distances) from(p Position) int { return d.at(d.index(p)) }

func (d *distances) at(i uint) int {
	if d.high == nil {
		return int(d.low[i]) - 1
	}
	return int(d.high[i])<<8 + int(d.low[i]) - 1
}

// link is a pair of pegs, between which only the smaller of the two top discs can move.
type link struct {
	a, b Peg
	// flip, times a disc's bit, is the change of index when that disc crosses.
	flip uint
	// ontoA and ontoB are all ones if a move may end on that peg, and so may be taken back from it.
	ontoA, ontoB uint
}

func linksOf(r Rules, discs int) []link {
	var links []link
	for _, pair := range r.Pairs() {
		change := uint(pair.From ^ pair.To)
		l := link{a: pair.From, b: pair.To, flip: change&1 | change>>1<<discs}
		if r.Allows(pair) {
			l.ontoB = ^uint(0)
		}
		if r.Allows(pair.reverse()) {
			l.ontoA = ^uint(0)
		}
		links = append(links, l)
	}
	return links
}

// pilesAt undoes index.
func pilesAt(i uint, discs int) (a, b, c, d uint) {
	all := uint(1)<<discs - 1
	odd, far := i&all, i>>discs
	return all &^ (odd | far), odd &^ far, far &^ odd, odd & far
}

// fitting has a 1 for each index whose position overfills no peg.
func fitting(r Rules, discs int) []uint8 {
	open := bytes.Repeat([]uint8{1}, 1<<(2*discs))
	if r.room == [maxPegs]uint8{} {
		return open
	}
	var holds [maxPegs][1 << maxSearched]uint8
	for peg := range holds {
		for pile := range holds[peg] {
			if room := r.Room(Peg(peg)); room == 0 || bits.OnesCount(uint(pile)) <= room {
				holds[peg][pile] = 1
			}
		}
	}
	for i := range open {
		a, b, c, d := pilesAt(uint(i), discs)
		open[i] = holds[0][a] & holds[1][b] & holds[2][c] & holds[3][d]
	}
	return open
}

// search goes breadth first back from a goal that fits the rules.
func search(r Rules, goal Position) *distances {
	discs := goal.Discs()
	links, open := linksOf(r, discs), fitting(r, discs)
	d := &distances{discs: discs, low: make([]uint8, len(open))}
	queue := make([]uint16, len(open)+1)
	queue[0] = uint16(d.index(goal))
	open[queue[0]] = 0
	for head, tail, stored := 0, 1, 1; head < tail; stored++ {
		if stored == 1<<8 {
			d.high = make([]uint8, len(open))
		}
		for end := tail; head < end; head++ {
			i := uint(queue[head])
			if d.low[i] = uint8(stored); d.high != nil {
				d.high[i] = uint8(stored >> 8)
			}
			tail += stepBack(i, discs, links, open, queue[tail:])
		}
	}
	return d
}

// stepBack closes and counts the open positions that are one move before i, and writes them to found.
// It writes every candidate and keeps only the open ones, which spares branches that cannot be predicted.
func stepBack(i uint, discs int, links []link, open []uint8, found []uint16) int {
	var piles [maxPegs]uint
	piles[0], piles[1], piles[2], piles[3] = pilesAt(i, discs)
	count := 0
	for at := range links {
		l := &links[at]
		a, b := piles[l.a%maxPegs], piles[l.b%maxPegs]
		disc := (a | b) & -(a | b) & (a&l.ontoA | b&l.ontoB)
		earlier := i ^ disc*l.flip
		found[count] = uint16(earlier)
		count += int(open[earlier])
		open[earlier] = 0
	}
	return count
}

// bytes allows for the cache's own record of a table, which outweighs a small one.
func (d *distances) bytes() int { return len(d.low) + len(d.high) + 256 }

type searchKey struct {
	rules Rules
	goal  Position
}

// searchCache drops its oldest tables first. One that is still in use costs a search to get back.
type searchCache struct {
	limit int

	mu     sync.Mutex
	tables map[searchKey]*distances
	order  []searchKey
	bytes  int
}

var searches = newSearchCache(20 << 20)

func newSearchCache(limit int) *searchCache {
	return &searchCache{limit: limit, tables: map[searchKey]*distances{}}
}

func (c *searchCache) table(r Rules, goal Position) *distances {
	key := searchKey{r, goal}
	c.mu.Lock()
	d := c.tables[key]
	c.mu.Unlock()
	if d == nil {
		// Unlocked, so that nobody waits for another's search.
		d = search(r, goal)
		c.keep(key, d)
	}
	return d
}

func (c *searchCache) keep(key searchKey, d *distances) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tables[key] != nil {
		return
	}
	c.tables[key], c.order = d, append(c.order, key)
	for c.bytes += d.bytes(); c.bytes > c.limit; c.order = c.order[1:] {
		c.bytes -= c.tables[c.order[0]].bytes()
		delete(c.tables, c.order[0])
	}
}
