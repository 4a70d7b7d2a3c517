package text

// Distance counts the insertions, deletions, replacements and swaps of
// neighbours that turn a into b. Any count above limit is reported as limit+1.
func Distance(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if gap := max(len(a)-len(b), len(b)-len(a)); gap > limit || len(a) == 0 || len(b) == 0 {
		return min(gap, limit+1)
	}
	if limit == 0 {
		return 1
	}
	// Limits are tiny, so trying each edit at the first difference beats a table.
	rest := min(Distance(a[1:], b[1:], limit-1), Distance(a[1:], b, limit-1), Distance(a, b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = min(rest, Distance(a[2:], b[2:], limit-1))
	}
	return 1 + rest
}
