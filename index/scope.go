package index

import (
	"crypto/sha256"
	"encoding/base64"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/api"
)

// A Scope says which documents and fields a search looks at.
type Scope struct {
	Filters []Filter // all must hold
	// Weights says what an occurrence in a field counts for, if not 1. With 0 the
	// field is not searched. Its names are in lower case.
	Weights map[string]float64
}

// Weight returns the weight of a field.
func (s Scope) Weight(field string) float64 {
	if w, ok := s.Weights[strings.ToLower(field)]; ok {
		return w
	}
	return 1
}

// Check refuses a weight for anything but the given fields.
func (s Scope) Check(fields []string) error {
	for _, name := range slices.Sorted(maps.Keys(s.Weights)) {
		if len(fields) > 0 && !slices.ContainsFunc(fields, func(field string) bool { return strings.ToLower(field) == name }) {
			return api.Errorf(api.BadRequest, "there is no field %q to weigh: the index has %s", name, strings.Join(fields, ", "))
		}
	}
	if len(fields) > 0 && !slices.ContainsFunc(fields, func(name string) bool { return s.Weight(name) > 0 }) {
		return api.Errorf(api.BadRequest, "the weights leave no field to search")
	}
	return nil
}

// A Filter asks that a field have a value in any of some ranges or, with Not, in none.
type Filter struct {
	Field  string
	Ranges []Range
	Not    bool
	// Conditions are what the ranges were made from, for an index that has no keys.
	Conditions []Condition
}

// A Condition is one of = != < <= > >=, and a value.
type Condition struct{ Operator, Value string }

// A Range holds the keys from Min up to, and not including, Max. See [Value.Keys].
type Range struct{ Min, Max string }

// Exact reports whether Min is the only key in the range.
func (r Range) Exact() bool { return r.Max == r.Min+least }

// A key is a field's name, one of these, and the value. No field's keys fall among another's.
const (
	least     = "\x01"
	textKey   = "\x02"
	numberKey = "\x03"
	digestKey = "\x04"
	dateKey   = "\x05"
	pastKeys  = "\x06"
)

// maxTextKey is the longest value, in bytes, that is its own key. Long keys are slow to index.
const maxTextKey = 40

func exactKey(field, value string) string {
	switch {
	case isDate(value):
		return field + dateKey + value
	case len(value) <= maxTextKey:
		return field + textKey + value
	}
	digest := sha256.Sum256([]byte(value))
	return field + digestKey + base64.RawStdEncoding.EncodeToString(digest[:15])
}

// Keys returns the strings under which a back end files a value, so that every
// filter is a range of strings. The keys of numbers are in the order of the numbers.
func (v Value) Keys() []string {
	field, number := strings.ToLower(v.Field), plainNumber(v.Text)
	if key, ok := numeric(field, number); ok && number == v.Text && !isCode(number) {
		return []string{key}
	} else if ok {
		return []string{exactKey(field, v.Text), key}
	}
	if date, ok := plainDate(v.Text); ok {
		return []string{exactKey(field, v.Text), exactKey(field, date)}
	}
	return []string{exactKey(field, v.Text)}
}

// isCode reports whether a number is equal only to its own spelling: 5 finds
// 5.0, but 007, or a number too long for a float, finds only itself.
func isCode(number string) bool {
	digits := strings.TrimLeft(number, "+-")
	return len(digits) > 15 || len(digits) > 1 && digits[0] == '0' && digits[1] != '.'
}

func numeric(field, value string) (key string, ok bool) {
	if value == "" || strings.Trim(value, "0123456789+-.eE") != "" {
		return "", false
	}
	x, err := strconv.ParseFloat(value, 64)
	bits := math.Float64bits(x + 0) // adding 0 turns -0 into 0
	if x < 0 {
		bits = ^bits
	} else {
		bits |= 1 << 63
	}
	hex := strconv.FormatUint(bits, 16)
	return field + numberKey + strings.Repeat("0", 16-len(hex)) + hex, err == nil
}

// ParseScope reads a request's filters and weights.
func ParseScope(r api.SearchRequest) (Scope, error) {
	var scope Scope
	for _, w := range r.Weight {
		name, value, _ := strings.Cut(w, "=")
		weight, err := strconv.ParseFloat(value, 64)
		if err != nil || name == "" || weight != 0 && !(weight >= 0.001 && weight <= 1000) {
			return scope, api.Errorf(api.BadRequest, "weight must be FIELD=NUMBER, with 0 or a number from 0.001 to 1000, not %q", w)
		}
		if scope.Weights == nil {
			scope.Weights = map[string]float64{}
		}
		scope.Weights[strings.ToLower(name)] = weight
	}
	either := map[string]int{} // the filter that holds a field's = conditions
	for _, condition := range r.Filter {
		f, err := parseFilter(condition)
		if err != nil {
			return scope, err
		}
		operator := f.Conditions[0].Operator
		if i, ok := either[f.Field]; ok && operator == "=" {
			scope.Filters[i].Ranges = append(scope.Filters[i].Ranges, f.Ranges...)
			scope.Filters[i].Conditions = append(scope.Filters[i].Conditions, f.Conditions...)
			continue
		} else if operator == "=" {
			either[f.Field] = len(scope.Filters)
		}
		scope.Filters = narrow(scope.Filters, f)
	}
	return scope, nil
}

// widest returns a filter for the documents that have any value which f could
// compare with, and what to call such a value.
func (f Filter) widest() (_ Filter, kind string) {
	field, c := strings.ToLower(f.Field), f.Conditions[0]
	kind, r := "a value", Range{field + textKey, field + pastKeys}
	switch {
	case c.Operator == "=" || c.Operator == "!=":
	case isDate(c.Value):
		kind, r.Min = "a date written as 2024-01-31", field+dateKey
	default:
		kind, r = "a number", Range{field + numberKey, field + digestKey}
	}
	return Filter{Field: f.Field, Ranges: []Range{r}}, kind
}

// narrow adds a filter. Two bounds on one field become one range, so that in a
// list of values the same one must lie between them.
func narrow(filters []Filter, f Filter) []Filter {
	isBound := func(g Filter) bool { return !g.Ranges[0].Exact() && g.Field == f.Field }
	i := slices.IndexFunc(filters, isBound)
	if i < 0 || !isBound(f) {
		return append(filters, f)
	}
	filters[i].Conditions = append(filters[i].Conditions, f.Conditions...)
	r := &filters[i].Ranges[0]
	r.Min, r.Max = max(r.Min, f.Ranges[0].Min), min(r.Max, f.Ranges[0].Max)
	return filters
}

func parseFilter(condition string) (f Filter, err error) {
	operator, at := "", strings.IndexAny(condition, "!=<>")
	for _, o := range []string{"!=", "<=", ">=", "=", "<", ">"} {
		if at > 0 && operator == "" && strings.HasPrefix(condition[at:], o) {
			operator = o
		}
	}
	if operator == "" {
		return f, api.Errorf(api.BadRequest, "filter must be a field, then one of = != < <= > >=, then a value, not %q", condition)
	}
	name, value := strings.TrimSpace(condition[:at]), strings.TrimSpace(condition[at+len(operator):])
	field := strings.ToLower(name)
	if len(value) > MaxValueSize {
		return f, api.Errorf(api.TooLarge, "a filter's value may have at most %d bytes", MaxValueSize)
	}
	key, all := exactKey(field, value), Range{field + dateKey, field + pastKeys}
	exact := []Range{{key, key + least}}
	past := key + "~" // every time of a day is within it, and every day of a month
	if number, ok := numeric(field, value); ok {
		key, past, all = number, number+least, Range{field + numberKey, field + digestKey}
		if !isCode(value) {
			exact = []Range{{key, key + least}}
		}
	} else if operator != "=" && operator != "!=" && !isDate(value) {
		return f, api.Errorf(api.BadRequest, "%s needs a number or a date such as 2024-01-31, not %q", operator, value)
	}
	ranges := map[string][]Range{
		"=": exact, "!=": exact,
		"<": {{all.Min, key}}, "<=": {{all.Min, past}}, ">": {{past, all.Max}}, ">=": {{key, all.Max}},
	}
	return Filter{Field: name, Ranges: ranges[operator], Not: operator == "!=", Conditions: []Condition{{operator, value}}}, nil
}
