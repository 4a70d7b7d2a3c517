package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"github.com/polyseme/polyseme/core/survey/table"
)

// readWorkbook reads the named sheet, or else the one with the most text, and then says which if there are several.
func readWorkbook(data []byte, sheet string, options table.Options, notes io.Writer) (*table.Table, error) {
	if err := table.CheckWorkbook(data); err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: table.MaxWorkbookSize, UnzipXMLSizeLimit: table.MaxWorkbookSize})
	if err == nil {
		defer book.Close()
		err = showInFull(book)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read it as an xlsx workbook: %w", err)
	}
	var best [][]string
	names, chosen, most := book.GetSheetList(), "", -1
	for _, name := range names {
		if !strings.EqualFold(name, cmp.Or(sheet, name)) {
			continue
		}
		cells, size, err := readSheet(book, name)
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
		if size > most {
			best, chosen, most = cells, name, size
		}
	}
	if most < 0 {
		return nil, fmt.Errorf("there is no sheet %q; the sheets are %q", sheet, names)
	}
	if sheet == "" && len(names) > 1 {
		fmt.Fprintf(notes, "polyseme: reading the sheet %q; --sheet picks one of %q\n", chosen, names)
	}
	return table.New(best, options)
}

// timeMark stands between a date and its time until [readSheet] has dropped midnight.
const timeMark = "\ue000"

// showInFull restyles a workbook so that no number is rounded and no date loses
// its time. Excelize gives a cell either as it is shown or, a date too, as a bare number.
func showInFull(book *excelize.File) error {
	iso, err := book.NewStyle(&excelize.Style{CustomNumFmt: new(`yyyy-mm-dd"` + timeMark + `"hh:mm:ss`)})
	if err != nil {
		return err
	}
	styles, literals := book.Styles.CellXfs.Xf, regexp.MustCompile(`"[^"]*"|\[[^]]*]|[\\_*].`)
	for i := range styles {
		style, err := book.GetStyle(i)
		if err != nil {
			return err
		}
		// The built-in formats are those of ECMA-376, 18.8.30.
		id, code := style.NumFmt, ""
		if style.CustomNumFmt != nil {
			code = strings.ToLower(literals.ReplaceAllString(*style.CustomNumFmt, ""))
		}
		switch {
		case strings.ContainsAny(code, "dy"), 14 <= id && id <= 17, id == 22, 27 <= id && id <= 31:
			styles[i].NumFmtID = styles[iso].NumFmtID
		case strings.ContainsAny(code, "hs"), 18 <= id && id <= 21, 45 <= id && id <= 47: // a time stays as it is shown
		case len(code) > 1 && strings.Trim(code, "0") == "": // and so does an id with zeros in front
		default:
			styles[i].NumFmtID = new(-1) // none, where General would keep ten digits
		}
	}
	return nil
}

// readSheet returns a sheet's cells, and the length of those that have a letter.
func readSheet(book *excelize.File, name string) (cells [][]string, size int, err error) {
	rows, err := book.Rows(name)
	if err != nil {
		return nil, 0, err
	}
	defer rows.Close()
	filled, width, last := 0, 0, 0
	for rows.Next() {
		row, err := rows.Columns()
		if cells = append(cells, row); len(row) > 0 {
			filled, width, last = filled+1, max(width, len(row)), len(cells)
		}
		if err := cmp.Or(err, table.CheckSize(filled-table.MaxHeaderRows, width)); err != nil {
			return nil, 0, err
		}
		for c, cell := range row {
			row[c] = strings.Replace(strings.TrimSuffix(cell, timeMark+"00:00:00"), timeMark, " ", 1)
			if strings.ContainsFunc(cell, unicode.IsLetter) {
				size += len(cell)
			}
		}
	}
	return cells[:last], size, rows.Error()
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
