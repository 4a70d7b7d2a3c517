package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"

	"github.com/polyseme/polyseme/core/textfile"
)

// MaxWorkbookSize is what a workbook may unpack to. Its markup takes that much more room than CSV.
const MaxWorkbookSize = 4 * MaxFileSize

// IsWorkbook tells a workbook, or any other zip archive, from a text file.
func IsWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// CheckWorkbook refuses an archive that is no xlsx workbook or says that it unpacks to too much. It unpacks nothing.
func CheckWorkbook(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return fmt.Errorf("the workbook is damaged or cut short: %w", err)
	}
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "[Content_Types].xml" }) {
		return errors.New("this is not an xlsx workbook: unpack it, or save it as xlsx or CSV")
	}
	var size int64
	for _, f := range archive.File {
		if size += int64(min(f.UncompressedSize64, MaxWorkbookSize+1)); size > MaxWorkbookSize {
			return fmt.Errorf("%w: the workbook unpacks to more than the limit of %d MiB", ErrTooLarge, MaxWorkbookSize>>20)
		}
	}
	return textfile.CheckExpansion(int64(len(data)), size)
}

// CheckExtents refuses a workbook with a sheet that says it spans more than
// [MaxCells]. It is for a reader that would fill in every empty cell.
func CheckExtents(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	dimension := regexp.MustCompile(`dimension ref="\w+:([A-Z]{1,3})([0-9]{1,7})"`)
	for _, f := range archive.File {
		r, err := f.Open()
		if err != nil {
			return err
		}
		start, _ := io.ReadAll(io.LimitReader(r, 4096)) // the reader reports a damaged sheet
		if m := dimension.FindSubmatch(start); m != nil {
			width := 0
			for _, letter := range m[1] {
				width = 26*width + int(letter-'A') + 1
			}
			if rows, _ := strconv.Atoi(string(m[2])); rows > MaxCells/width {
				return fmt.Errorf("%w: a sheet reaches to cell %s%s; delete its stray rows and columns, or save it as CSV", ErrTooLarge, m[1], m[2])
			}
		}
	}
	return nil
}
