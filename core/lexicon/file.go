package lexicon

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
)

// Version is the version of the compiled format that this package writes.
const Version = 1

// Magic is how every compiled lexicon starts.
const Magic = "polylex\x00"

// The sections of a file, in order.
const (
	sourceSection = iota
	spellingSection
	familiaritySection
	posSection
	wordSection
	meaningSection
	sectionCount
)

// Errors of [Open], to be tested with [errors.Is].
var (
	ErrFormat  = errors.New("not a compiled lexicon")
	ErrVersion = errors.New("lexicon from a newer polyseme")
	ErrDamaged = errors.New("damaged lexicon")
)

// seal joins the sections into a file.
func seal(sections [sectionCount][]byte) []byte {
	data := binary.LittleEndian.AppendUint32([]byte(Magic), Version)
	for _, s := range sections {
		data = binary.LittleEndian.AppendUint32(data, uint32(len(s)))
	}
	data = slices.Concat(append([][]byte{data}, sections[:]...)...)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// unseal checks a file and returns its sections.
func unseal(data []byte) (sections [sectionCount][]byte, err error) {
	const header = len(Magic) + 4 + 4*sectionCount
	if !bytes.HasPrefix(data, []byte(Magic)) {
		return sections, ErrFormat
	}
	if len(data) < header+4 {
		return sections, fmt.Errorf("%w: the file is cut short", ErrDamaged)
	}
	if v := binary.LittleEndian.Uint32(data[len(Magic):]); v > Version {
		return sections, fmt.Errorf("%w: it has format %d and this release reads up to %d; upgrade, or compile it again",
			ErrVersion, v, Version)
	}
	end := len(data) - 4
	rest := data[header:end]
	for i := range sections {
		size := binary.LittleEndian.Uint32(data[len(Magic)+4+4*i:])
		if uint64(size) > uint64(len(rest)) {
			return sections, fmt.Errorf("%w: the file is cut short", ErrDamaged)
		}
		sections[i], rest = rest[:size], rest[size:]
	}
	if len(rest) > 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return sections, fmt.Errorf("%w: its checksum does not match", ErrDamaged)
	}
	return sections, nil
}
