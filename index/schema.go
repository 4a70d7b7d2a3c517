package index

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/text"
)

// Limits on documents.
const (
	MaxDocumentSize = 16 << 20 // bytes
	MaxIDSize       = 512      // bytes, as in OpenSearch
	MaxNesting      = 32       // objects and arrays within each other
	MaxPathSize     = 512      // bytes in the keys that lead to a value
	MaxValues       = 200_000  // in one document
	MaxFields       = 200      // searched fields in one index
	MaxValueSize    = 256      // bytes; a longer string is searched, but cannot be filtered on
)

// A Schema says how to read documents. An index keeps the one it was made with.
type Schema struct {
	Language string `json:"language"`
	// ID is the gjson path of the id. If it is empty, the id is "id" or else "_id".
	ID string `json:"id,omitempty"`
	// Fields are what is searched. If there are none, it is every string but the id, named by its path.
	Fields []Field `json:"fields,omitempty"`
	// Only, if set, narrows "every string" to those with these paths.
	Only []string `json:"-"`
}

// A Field names the text at a gjson path.
type Field struct {
	Name string `json:"name"`
	Path string `json:"path"`
}

// ParseField reads NAME=PATH, or a path that is its own name.
func ParseField(s string) (Field, error) {
	name, path, ok := strings.Cut(s, "=")
	if !ok {
		path = name
	}
	if name == "" || path == "" {
		return Field{}, api.Errorf(api.BadRequest, "a field must be NAME=PATH, not %q", s)
	}
	return Field{name, path}, nil
}

// Settle returns the schema to use when s is asked for and an index has stored,
// which is nil for a new index. What s leaves empty is taken from the index.
func (s Schema) Settle(stored *Schema) (Schema, error) {
	if err := api.CheckLanguage(s.Language); err != nil {
		return s, err
	}
	differs := ""
	switch {
	case stored == nil:
		s.Language = s.Analyzer().Language()
		return s, nil
	case s.Language != "" && s.Analyzer() != stored.Analyzer():
		differs = "language is " + stored.Language
	case s.ID != "" && s.ID != stored.ID:
		differs = "ids are at " + cmp.Or(stored.ID, "id or _id")
	case s.Fields != nil && !slices.Equal(s.Fields, stored.Fields):
		differs = "fields are not these"
	default:
		return *stored, nil
	}
	return s, fmt.Errorf("the index exists and its %s: leave the flag out, or make a new index", differs)
}

// Analyzer returns the analyzer of the schema's language, which is English by default.
func (s Schema) Analyzer() *text.Analyzer {
	a, _ := text.AnalyzerFor(cmp.Or(s.Language, "en"))
	return a
}

// A Document is a JSON object that [Schema.Parse] has accepted.
type Document struct {
	ID     string
	Source string
}

// A Value is a string, number or truth value in a document.
type Value struct {
	Field string
	Text  string
}

// Parse checks a document and finds its id.
func (s Schema) Parse(source string) (Document, error) {
	source = strings.TrimSpace(source)
	switch err := checkShape(source); {
	case err != nil:
		return Document{}, err
	case !utf8.ValidString(source):
		return Document{}, errors.New("this is not UTF-8: save the file as UTF-8")
	case !gjson.Valid(source):
		return Document{}, invalid(source)
	case source[0] != '{':
		return Document{}, errors.New("a document must be a JSON object")
	}
	_, id := s.id(source)
	switch {
	case id.Type != gjson.String && id.Type != gjson.Number || strings.TrimSpace(scalar(id)) == "":
		return Document{}, fmt.Errorf("the document has no string or number at %s to serve as its id: name another path with --id (it has %.200s)",
			cmp.Or(s.ID, "id or _id"), strings.Join(paths(source), ", "))
	case len(scalar(id)) > MaxIDSize:
		return Document{}, fmt.Errorf("the id is longer than the limit of %d bytes", MaxIDSize)
	case strings.ContainsFunc(id.Str, unicode.IsControl):
		return Document{}, errors.New("the id has a control character")
	}
	return Document{scalar(id), source}, nil
}

var errTooLarge = fmt.Errorf("the document is larger than the limit of %d MiB", MaxDocumentSize>>20)

func (s Schema) id(source string) (path string, id gjson.Result) {
	if s.ID != "" {
		return find(source, s.ID)
	}
	return find(source, "id", "_id")
}

// find returns the value at the first of some gjson paths that has one. Failing
// that, each is the name of a member, in any letter case: a column's name may hold a dot.
func find(source string, paths ...string) (path string, v gjson.Result) {
	for _, path := range paths {
		if v = gjson.Get(source, path); v.Exists() {
			return path, v
		}
	}
	gjson.Parse(source).ForEach(func(key, member gjson.Result) bool {
		if slices.ContainsFunc(paths, func(name string) bool { return strings.EqualFold(name, key.Str) }) {
			path, v = key.Str, member
		}
		return !v.Exists()
	})
	return path, v
}

func (f Field) in(source string) gjson.Result {
	_, v := find(source, f.Path)
	return v
}

// paths returns the first few paths that lead to a value.
func paths(source string) (found []string) {
	walk("", gjson.Parse(source), func(path string, _ gjson.Result) {
		if len(found) < 10 && !slices.Contains(found, path) {
			found = append(found, path)
		}
	})
	return found
}

// checkShape applies the limits to what may not be valid JSON.
func checkShape(source string) error {
	if len(source) > MaxDocumentSize {
		return errTooLarge
	}
	var paths [MaxNesting + 1]int // by depth: the size of the path, and of a dot after it
	depth, values, key := 0, 1, 0
	for i := 0; i < len(source); i++ {
		switch source[i] {
		case '"':
			start := i
			for i++; i < len(source) && source[i] != '"'; i++ {
				if source[i] == '\\' {
					i++
				}
			}
			key = i - start
		case '{', '[':
			if depth++; depth > MaxNesting {
				return fmt.Errorf("the document is nested deeper than the limit of %d", MaxNesting)
			}
			paths[depth] = paths[depth-1]
		case '}', ']':
			depth = max(0, depth-1)
		case ':':
			if paths[depth] = paths[max(0, depth-1)] + key; paths[depth] > MaxPathSize+1 {
				return fmt.Errorf("a field's path is longer than the limit of %d bytes", MaxPathSize)
			}
		case ',':
			if values++; values > MaxValues {
				return fmt.Errorf("the document has more than the limit of %d values", MaxValues)
			}
		}
	}
	return nil
}

// Texts returns what is searched in a document, in order. A list gives its field several values.
func (s Schema) Texts(source string) []Value {
	var texts []Value
	for _, f := range s.Fields {
		walk("", f.in(source), func(_ string, v gjson.Result) { texts = append(texts, Value{f.Name, scalar(v)}) })
	}
	if s.Fields == nil {
		id, _ := s.id(source)
		walk("", gjson.Parse(source), func(path string, v gjson.Result) {
			if v.Type == gjson.String && v.Str != "" && path != id && path != "_id" && (s.Only == nil || slices.Contains(s.Only, path)) {
				texts = append(texts, Value{path, v.Str})
			}
		})
	}
	return texts
}

// Values returns what filters see in a document: each short value under its
// path, and again under the name of any field that it is part of.
func (s Schema) Values(source string) []Value {
	var values []Value
	add := func(name string, v gjson.Result) {
		if value := scalar(v); len(value) <= MaxValueSize {
			values = append(values, Value{name, value})
		}
	}
	walk("", gjson.Parse(source), add)
	for _, f := range s.Fields {
		if f.Name != f.Path {
			walk("", f.in(source), func(_ string, v gjson.Result) { add(f.Name, v) })
		}
	}
	return values
}

// walk visits each value but null, with the keys that lead to it joined by dots.
func walk(path string, v gjson.Result, visit func(path string, v gjson.Result)) {
	switch v.Type {
	case gjson.Null:
	case gjson.JSON:
		v.ForEach(func(key, child gjson.Result) bool {
			switch {
			case key.Type != gjson.String:
				walk(path, child, visit)
			case path == "":
				walk(key.Str, child, visit)
			default:
				walk(path+"."+key.Str, child, visit)
			}
			return true
		})
	default:
		visit(path, v)
	}
}

// scalar keeps a number as it was written, so that a long one loses no digit.
func scalar(v gjson.Result) string {
	if v.Type == gjson.String {
		return v.Str
	}
	return v.Raw
}
