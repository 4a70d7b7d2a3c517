package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/polyseme/polyseme/core/survey/table"
)

// readWorkbook reads the named sheet, or else the one with the most cells, as a spreadsheet shows it.
func readWorkbook(data []byte, sheet string, options table.Options) (*table.Table, error) {
	const limit = 4 * table.MaxFileSize // markup takes that much more room than CSV
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return nil, fmt.Errorf("cannot read it as an xlsx workbook: %w", err)
	}
	defer book.Close()
	var best [][]string
	most := -1
	for _, name := range book.GetSheetList() {
		if !strings.EqualFold(name, cmp.Or(sheet, name)) {
			continue
		}
		rows, err := book.GetRows(name)
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
		cells := 0
		for _, row := range rows {
			cells += len(row)
		}
		if cells > most {
			best, most = rows, cells
		}
	}
	if most < 0 && sheet != "" {
		return nil, fmt.Errorf("there is no sheet %q; the sheets are %s", sheet, strings.Join(book.GetSheetList(), ", "))
	}
	return table.New(best, options)
}

// writeWorkbook writes rows as one sheet, in which no cell is a formula.
func writeWorkbook(w io.Writer, rows [][]string) error {
	typed, err := table.Typed(rows)
	if err != nil {
		return err
	}
	book := excelize.NewFile()
	defer book.Close()
	sheet, err := book.NewStreamWriter(book.GetSheetName(0))
	for r := 0; err == nil && r < len(typed); r++ {
		err = sheet.SetRow(fmt.Sprint("A", r+1), typed[r])
	}
	if err == nil {
		err = sheet.Flush()
	}
	if err != nil {
		return err
	}
	return book.Write(w)
}
