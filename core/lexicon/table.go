package lexicon

import (
	"encoding/binary"
	"slices"
)

// stride is the number of records between a table's stored offsets.
const stride = 16

// A table is a list of byte strings with random access: a count, the offset of
// every stride-th record, and the records, each after its length.
type table struct {
	count   int
	offsets []byte
	records []byte
	places  []place // of every record, once the table is unpacked
}

type place struct{ from, to, anchor uint32 }

func openTable(data []byte) (table, bool) {
	if len(data) < 4 {
		return table{}, false
	}
	count := uint64(binary.LittleEndian.Uint32(data))
	end := 4 + 4*((count+stride-1)/stride)
	if end+count > uint64(len(data)) { // a record takes at least one byte
		return table{}, false
	}
	return table{count: int(count), offsets: data[4:end], records: data[end:]}, true
}

// block returns the records from the last stored offset at or before record i.
func (t *table) block(i int) cursor {
	if i < 0 || i >= t.count {
		return nil
	}
	offset := uint64(binary.LittleEndian.Uint32(t.offsets[i/stride*4:]))
	return t.records[min(offset, uint64(len(t.records))):]
}

// record returns record i of a table written with addAnchored, and its anchor.
func (t *table) record(i int) (record cursor, anchor int) {
	if uint(i) < uint(len(t.places)) {
		p := t.places[i]
		return t.records[p.from:p.to], int(p.anchor)
	}
	c := t.block(i)
	for range i%stride + 1 {
		if len(c) > 1 && c[0]|c[1] < 0x80 && c[0] > 0 && int(c[0]) < len(c) { // both numbers are short
			anchor += int(c[1])
			record, c = c[2:1+c[0]], c[1+c[0]:]
			continue
		}
		record = c.bytes()
		anchor += record.uint()
	}
	return record, anchor
}

// unpack notes where each record of an anchored table is, so that none need be stepped over.
func (t *table) unpack() {
	if t.places != nil {
		return
	}
	t.places = make([]place, t.count)
	var c cursor
	var anchor int
	for i := range t.places {
		if i%stride == 0 {
			c, anchor = t.block(i), 0
		}
		record := cursor(c.bytes())
		anchor += record.uint()
		to := len(t.records) - len(c)
		t.places[i] = place{uint32(to - len(record)), uint32(to), uint32(anchor)}
	}
}

type tableWriter struct {
	count, anchor    int
	offsets, records []byte
}

// addAnchored adds a record with a number that rises slowly through the table.
// Within a block, only the rise is stored.
func (t *tableWriter) addAnchored(anchor int, record []byte) {
	if t.count%stride == 0 {
		t.anchor = 0
	}
	t.add(anchor-t.anchor, record)
	t.anchor = anchor
}

// add adds a record that starts with the number n.
func (t *tableWriter) add(n int, rest []byte) {
	if t.count%stride == 0 {
		t.offsets = binary.LittleEndian.AppendUint32(t.offsets, uint32(len(t.records)))
	}
	t.count++
	first := appendUint(make([]byte, 0, binary.MaxVarintLen64), n)
	t.records = append(append(appendUint(grow(t.records, 2*cap(first)+len(rest)), len(first)+len(rest)), first...), rest...)
}

func (t *tableWriter) bytes() []byte {
	return slices.Concat(binary.LittleEndian.AppendUint32(nil, uint32(t.count)), t.offsets, t.records)
}

// A cursor decodes a record. Past the end it yields zeros, and no count exceeds
// the bytes left, so that no file, however it was made, can cause a panic.
type cursor []byte

func (c *cursor) uint() int {
	var v uint32
	for i, b := range *c {
		v |= uint32(b&0x7f) << (7 * i)
		if b < 0x80 {
			*c = (*c)[i+1:]
			return int(v &^ (1 << 31))
		}
	}
	*c = nil
	return 0
}

func (c *cursor) int() int {
	v := c.uint()
	return v>>1 ^ -(v & 1)
}

// count reads the length of a list whose items take at least one byte each.
func (c *cursor) count() int {
	n := c.uint()
	return min(n, len(*c))
}

func (c *cursor) bytes() []byte {
	n := c.count()
	b := (*c)[:n]
	*c = (*c)[n:]
	return b
}

func (c *cursor) string() string { return string(c.bytes()) }

func appendUint(b []byte, v int) []byte { return binary.AppendUvarint(b, uint64(v)) }

func appendInt(b []byte, v int32) []byte { return binary.AppendVarint(b, int64(v)) }

func appendString(b []byte, s string) []byte { return append(appendUint(b, len(s)), s...) }
