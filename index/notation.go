package index

import (
	"regexp"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"
)

// spreadsheetNumber has a number's whole part, with any thousands marked, and its decimals.
var spreadsheetNumber = regexp.MustCompile(`^([+-]?\d+)[.,](\d+)$` +
	`|^([+-]?[1-9]\d{0,2}(?:[,'’\p{Zs}]\d{3})+)(?:\.(\d+))?$` +
	`|^([+-]?[1-9]\d{0,2}(?:[.'’\p{Zs}]\d{3})+)(?:,(\d+))?$`)

// plainNumber writes 2,5 and 1.299,00 and $5 as JSON would. It leaves other text alone,
// and so too 1,250, whose comma may be that of decimals or of thousands.
func plainNumber(s string) string {
	if len(s) > maxTextKey {
		return s
	}
	s, thousands := cutCurrency(width.Fold.String(s))
	if s == "" || s[0] > '9' || !strings.ContainsFunc(s, isMark) {
		return s
	}
	m := spreadsheetNumber.FindStringSubmatch(s)
	switch doubtful := m != nil && len(m[2]) == 3 && m[1] != "0"; {
	case m == nil, doubtful && thousands == "":
		return s
	case doubtful && strings.Contains(s, thousands):
		return m[1] + m[2]
	}
	whole := strings.Join(strings.FieldsFunc(m[1]+m[3]+m[5], isMark), "")
	return strings.TrimSuffix(whole+"."+m[2]+m[4]+m[6], ".")
}

// cutCurrency takes the sign of a currency off a price. Where it stood tells the
// mark of thousands: $1,250 but 1.250 €.
func cutCurrency(s string) (amount, thousands string) {
	isCurrency := func(r rune) bool { return unicode.Is(unicode.Sc, r) }
	unsigned := strings.TrimPrefix(s, "-")
	if amount = strings.TrimLeftFunc(unsigned, isCurrency); amount != unsigned {
		return s[:len(s)-len(unsigned)] + strings.TrimSpace(amount), ","
	}
	if amount = strings.TrimRightFunc(s, isCurrency); amount != s {
		return strings.TrimSpace(amount), "."
	}
	return s, ""
}

func isMark(r rune) bool { return strings.ContainsRune(".,'’", r) || unicode.Is(unicode.Zs, r) }

// isDate recognises the start of an ISO 8601 date, whose order as text is its order in time.
func isDate(s string) bool {
	return len(s) >= 7 && len(s) <= maxTextKey && s[4] == '-' && strings.Trim(s[:4]+s[5:7], "0123456789") == ""
}

// dateLayouts are the other ways to write a date that leave no doubt, as 01/02/2024 does.
var dateLayouts = []string{"2006/1/2", "2.1.2006", "2 Jan 2006", "2 January 2006", "2-Jan-2006", "Jan 2, 2006", "January 2, 2006"}

// dateLike spares other values a failed parse for each layout.
var dateLike = regexp.MustCompile(`^(?:\d{4}/\d+/\d+|\w+[ .-]\w+,?[ .-]\d{4})(?: \d+:\d+(?::\d+)?)?$`)

// plainDate writes a date in one of dateLayouts, and any time after it, as ISO 8601 does.
func plainDate(s string) (iso string, ok bool) {
	if len(s) > maxTextKey || !dateLike.MatchString(s) {
		return "", false
	}
	clock := []string{"", " 15:04", " 15:04:05"}[strings.Count(s, ":")]
	for _, layout := range dateLayouts {
		if t, err := time.Parse(layout+clock, s); err == nil {
			return t.Format(time.DateOnly + strings.Replace(clock, " ", "T", 1)), true
		}
	}
	return "", false
}
