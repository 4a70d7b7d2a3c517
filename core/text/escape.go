package text

import "strings"

// CutUnescaped is [strings.Cut] at a separator that no backslash escapes.
func CutUnescaped(s, separator string) (before, after string, found bool) {
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' {
			i++
		} else if s[i] == separator[0] && strings.HasPrefix(s[i:], separator) {
			return s[:i], s[i+len(separator):], true
		}
	}
	return s, "", false
}

// SplitUnescaped is [strings.Split] at each separator that no backslash escapes.
func SplitUnescaped(s, separator string) (parts []string) {
	for more := true; more; {
		var part string
		part, s, more = CutUnescaped(s, separator)
		parts = append(parts, part)
	}
	return parts
}

// Unescape removes each backslash that escapes something.
func Unescape(s string) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' && i+1 < len(s) {
			i++
		}
		b.WriteByte(s[i])
	}
	return b.String()
}
