package dbfile

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"os"

	"hanoi/store/internal/table"
)

// bbolt's layout. It follows whatever a page says, so a damaged one can crash it or send it round for ever.
const (
	boltMagic                          = 0xED0CDAED
	headerSize, elementSize            = 16, 16
	branchPage, leafPage, freelistPage = 0x01, 0x02, 0x10
)

var native = binary.NativeEndian

// pageFile reads a bbolt file without trusting it. It follows no page twice, so its work is bounded by the file's size.
type pageFile struct {
	file           *os.File
	pageSize       uint64
	root, freelist uint64
	// claimed has a place for each page, set once the page's use is known.
	claimed []bool
	faults  []string
}

// element is a line of a page: a branch's child, or a leaf's record or bucket.
type element struct {
	key, value []byte
	child      uint64
	isBucket   bool
}

func (f *pageFile) fault(format string, args ...any) {
	f.faults = append(f.faults, fmt.Sprintf(format, args...))
}

// readMeta gives the meta page at an offset, or nil if it fails its checksum.
func readMeta(file *os.File, at uint64) []byte {
	meta, sum := make([]byte, 64), fnv.New64a()
	_, err := file.ReadAt(meta, int64(at)+headerSize)
	sum.Write(meta[:56])
	if err != nil || native.Uint32(meta) != boltMagic || native.Uint64(meta[56:]) != sum.Sum64() || native.Uint32(meta[8:]) < 1024 {
		return nil
	}
	return meta
}

// readPages finds the newest commit. The caller holds the file's lock.
func readPages(file *os.File) (*pageFile, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	f, meta := &pageFile{file: file}, readMeta(file, 0)
	for at := uint64(1024); meta == nil && at <= 64<<10; at *= 2 {
		meta = readMeta(file, at)
	}
	if meta == nil {
		return nil, fmt.Errorf("%w (neither of its header pages can be read)", errDamaged)
	}
	f.pageSize = uint64(native.Uint32(meta[8:]))
	if second := readMeta(file, f.pageSize); second == nil || readMeta(file, 0) == nil {
		// bbolt would fall back to the other without a word.
		f.fault("a header page fails its checksum, so the last change may be lost")
	} else if native.Uint64(second[48:]) > native.Uint64(meta[48:]) {
		meta = second
	}
	f.root, f.freelist = native.Uint64(meta[16:]), native.Uint64(meta[32:])
	pages, present := native.Uint64(meta[40:]), uint64(info.Size())/f.pageSize
	if present < pages {
		f.fault("it is cut short")
	}
	f.claimed = make([]bool, max(2, min(pages, present)))
	f.claimed[0], f.claimed[1] = true, true
	return f, nil
}

// page gives a page with its overflow, or nil if it is out of range, claimed or numbered as another.
func (f *pageFile) page(id uint64) []byte {
	var header [headerSize]byte
	if id >= uint64(len(f.claimed)) || f.claimed[id] {
		return nil
	}
	_, err := f.file.ReadAt(header[:], int64(id*f.pageSize))
	span := uint64(native.Uint32(header[12:])) + 1
	if err != nil || native.Uint64(header[:]) != id || id+span > uint64(len(f.claimed)) {
		return nil
	}
	page := make([]byte, span*f.pageSize)
	if _, err := f.file.ReadAt(page, int64(id*f.pageSize)); err != nil {
		return nil
	}
	return page
}

// claim reports whether the pages were all in range and without another use.
func (f *pageFile) claim(id, count uint64) bool {
	for end := id + count; id != end; id++ {
		if id >= uint64(len(f.claimed)) || f.claimed[id] {
			return false
		}
		f.claimed[id] = true
	}
	return true
}

// elements parses a branch or leaf. Keys and values must follow the elements with no gap, which shows up a wrong count.
func (f *pageFile) elements(page []byte) (all []element, ok bool) {
	if len(page) < headerSize {
		return nil, false
	}
	kind, count, size := native.Uint16(page[8:]), uint64(native.Uint16(page[10:])), uint64(len(page))
	end := headerSize + count*elementSize
	if kind != branchPage && kind != leafPage || end > size {
		return nil, false
	}
	if count == 0 {
		return nil, kind == leafPage && (size < end+8 || native.Uint64(page[end:]) == 0)
	}
	for at := uint64(headerSize); at < headerSize+count*elementSize; at += elementSize {
		field := func(i uint64) uint64 { return uint64(native.Uint32(page[at+4*i:])) }
		e, offset, keySize, valueSize := element{isBucket: field(0) == 1}, field(1), field(2), field(3)
		if kind == branchPage {
			e, offset, keySize, valueSize = element{child: native.Uint64(page[at+8:])}, field(0), field(1), 0
		}
		if at+offset != end || end+keySize+valueSize > size || kind == branchPage && e.child == 0 || kind == leafPage && field(0) > 1 {
			return nil, false
		}
		e.key, e.value = page[end:][:keySize], page[end+keySize:][:valueSize]
		all, end = append(all, e), end+keySize+valueSize
	}
	return all, size-end <= f.pageSize
}

// walk visits each record below a page, and notes the pages that it has to go around. The root is in no bucket.
func (f *pageFile) walk(id uint64, in table.Name, visit func(in table.Name, k, value []byte)) {
	page := f.page(id)
	all, ok := f.elements(page)
	if !ok || !f.claim(id, uint64(len(page))/f.pageSize) {
		f.fault("page %d of %s cannot be read", id, in.Described())
		return
	}
	f.walkElements(all, in, visit)
}

func (f *pageFile) walkElements(all []element, in table.Name, visit func(in table.Name, k, value []byte)) {
	const bucketHeaderSize = 16
	for _, e := range all {
		switch {
		case e.child != 0:
			f.walk(e.child, in, visit)
		case !e.isBucket:
			visit(in, e.key, e.value)
		case len(e.value) >= bucketHeaderSize && native.Uint64(e.value) != 0:
			f.walk(native.Uint64(e.value), table.Name(e.key), visit)
		default:
			// A small bucket's one leaf lies within its parent.
			inline, ok := f.elements(e.value[min(bucketHeaderSize, len(e.value)):])
			if !ok || len(inline) > 0 && inline[0].child != 0 {
				f.fault("%s cannot be read", table.Name(e.key).Described())
				continue
			}
			f.walkElements(inline, table.Name(e.key), visit)
		}
	}
}

// listsFreePages is false for a file that was copied, or left, in the middle of a sweep.
func (f *pageFile) listsFreePages() bool { return f.freelist != math.MaxUint64 }

// claimFree claims the free pages and gives their numbers, if the list of them is sound.
func (f *pageFile) claimFree() (free []uint64, ok bool) {
	page := f.page(f.freelist)
	if page == nil || native.Uint16(page[8:]) != freelistPage || !f.claim(f.freelist, uint64(len(page))/f.pageSize) {
		return nil, false
	}
	count, ids := uint64(native.Uint16(page[10:])), page[headerSize:]
	if count == math.MaxUint16 {
		count, ids = native.Uint64(ids), ids[8:]
	}
	// An id past the count means that the count is too low.
	if room := uint64(len(ids) / 8); count > room || count < room && native.Uint64(ids[8*count:]) != 0 {
		return nil, false
	}
	for i := range count {
		if free = append(free, native.Uint64(ids[8*i:])); !f.claim(free[i], 1) {
			return nil, false
		}
	}
	return free, true
}
