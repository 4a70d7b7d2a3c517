package cli

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/polyseme/polyseme/core/survey/table"
)

func TestWorkbookCellsAreReadInFull(t *testing.T) {
	const morning = 46266.4375
	cells := []struct {
		value  any
		format string
		want   string
	}{
		{118000001001, "General", "118000001001"},
		{1.23456, `0.0" days"`, "1.23456"},
		{42, "00000", "00042"},
		{morning, "dd.mm.yyyy", "2026-09-01 10:30:00"},
		{46266, "[$-407]mmm yy", "2026-09-01"},
		{0.4375, "hh:mm", "10:30"},
		{"the hours, mostly", "dd.mm.yyyy", "the hours, mostly"},
	}
	book := excelize.NewFile()
	_, err := book.NewSheet("Open")
	for k, c := range cells {
		at := fmt.Sprint("A", k+2)
		style, styleErr := book.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
		err = errors.Join(err, styleErr, book.SetCellValue("Open", at, c.value), book.SetCellStyle("Open", at, at, style),
			book.SetSheetRow("Sheet1", at, &[]int{1, 2, 3, 4, 5}))
	}
	err = errors.Join(err, book.SetCellValue("Open", "A1", "value"))
	file, writeErr := book.WriteToBuffer()
	var notes strings.Builder
	read, readErr := readWorkbook(file.Bytes(), "", table.Options{}, &notes)
	if err := errors.Join(err, writeErr, readErr); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(notes.String(), `reading the sheet "Open"`) {
		t.Fatalf("got the note %q", &notes)
	}
	for k, c := range cells {
		if got := read.Rows[k][0]; got != c.want {
			t.Errorf("%v as %s: got %q, want %q", c.value, c.format, got, c.want)
		}
	}
}
