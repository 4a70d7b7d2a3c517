package survey

import (
	"slices"
	"strings"
)

// splitColumn returns the codes in each cell of a column. Semicolons separate
// them. In a column that has none, commas or bars may: see [joinsCodes].
func splitColumn(cells []string) [][]string {
	distinct := map[string]bool{}
	for _, cell := range cells {
		distinct[cell] = true
	}
	separator := codeSeparator
	if !slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, codeSeparator) }) {
		for _, other := range []string{",", "|"} {
			if joinsCodes(distinct, other) {
				separator = other
			}
		}
	}
	codes := make([][]string, len(cells))
	for r, cell := range cells {
		codes[r] = splitCodes(cell, separator)
	}
	return codes
}

// joinsCodes tells a mark between codes from one within names, as in "Pay, pensions":
// most cells that have it, and two at least, must consist of codes that also stand alone.
func joinsCodes(cells map[string]bool, mark string) bool {
	alone := map[string]bool{}
	for cell := range cells {
		alone[nameKey(cell)] = true
	}
	marked, joined := 0, 0
	for cell := range cells {
		if names := splitCodes(cell, mark); len(names) > 1 {
			if marked++; !slices.ContainsFunc(names, func(name string) bool { return !alone[nameKey(name)] }) {
				joined++
			}
		}
	}
	return joined >= 2 && 2*joined > marked
}

func splitCodes(cell, separator string) []string {
	var names []string
	for name := range strings.SplitSeq(cell, separator) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}
