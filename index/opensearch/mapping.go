package opensearch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/index"
)

// version counts changes to the layout of the indexes that this package makes.
const version = 1

// In such an index each searched field stands under its own name, and these stand beside them.
const (
	own           = "polyseme"
	textField     = own + ".text" // all the searched fields as one
	sourceField   = own + ".source"
	idField       = own + ".id"
	keysField     = own + ".keys" // see index.Value.Keys
	acronymsField = own + ".acronyms"
)

// meta is kept in the mapping's _meta.
type meta struct {
	Version int          `json:"version"`
	Schema  index.Schema `json:"schema"`
}

// languageNames are OpenSearch's names for stemmers and analyzers.
var languageNames = map[string]string{
	"ar": "arabic", "da": "danish", "de": "german", "en": "english", "es": "spanish", "fi": "finnish", "fr": "french",
	"ga": "irish", "hu": "hungarian", "it": "italian", "nl": "dutch", "no": "norwegian", "pt": "portuguese",
	"ro": "romanian", "ru": "russian", "sv": "swedish", "ta": "tamil", "tr": "turkish",
}

// definition returns the settings and mapping of a new index. Its analyzer
// follows package text's: Snowball stems, and stop words kept so that phrases are exact.
func definition(schema index.Schema, shards string) (object, error) {
	filters, custom := []string{"lowercase"}, object{}
	if name := languageNames[schema.Language]; name != "" {
		custom["stem"] = object{"type": "snowball", "language": strings.ToUpper(name[:1]) + name[1:]}
		filters = append(filters, "stem")
	}
	a := schema.Analyzer()
	if elided := a.Elisions(); len(elided) > 0 {
		custom["elide"] = object{"type": "elision", "articles": elided, "articles_case": true}
		filters = slices.Insert(filters, 0, "elide")
	}
	switch schema.Language {
	case "en":
		filters = slices.Insert(filters, 1, "asciifolding")
	case "tr":
		custom["lower"] = object{"type": "lowercase", "language": "turkish"}
		filters = []string{"apostrophe", "lower", "stem"}
	case "fr", "ga", "it", "nl", "pt":
		filters = append(filters, "asciifolding")
	}
	settings := object{"analysis": object{"filter": custom, "analyzer": object{"default": object{"tokenizer": "standard", "filter": filters}}}}
	if shards != "" {
		n, err := strconv.Atoi(shards)
		if err != nil || n < 1 {
			return nil, api.Errorf(api.BadRequest, "shards must be 1 or more, not %q", shards)
		}
		settings["number_of_shards"] = n
	}
	terms := object{"type": "keyword", "doc_values": false}
	return object{"settings": settings, "mappings": object{
		"_meta":          object{own: meta{version, schema}},
		"date_detection": false,
		"dynamic_templates": []object{{"searched": object{
			"match_mapping_type": "string", "mapping": object{"type": "text", "copy_to": textField},
		}}},
		"properties": object{
			textField: object{"type": "text"}, idField: object{"type": "keyword", "index": false},
			sourceField: object{"type": "keyword", "index": false, "doc_values": false}, keysField: terms, acronymsField: terms,
		},
	}}, nil
}

// escape makes a field's name one that OpenSearch reads nothing into, as it would into a dot or a star.
func escape(name string) string {
	escaped := strings.NewReplacer("%", "%25", ".", "%2E", "*", "%2A", "^", "%5E").Replace(name)
	if strings.TrimSpace(name) == "" || name[0] == '_' || name == own {
		return "%00" + escaped
	}
	return escaped
}

func unescape(name string) string {
	plain, err := url.PathUnescape(strings.TrimPrefix(name, "%00"))
	if err != nil {
		return name
	}
	return plain
}

// A mapping is what the index says of itself.
type mapping struct {
	read     time.Time
	ours     bool
	schema   index.Schema
	searched []string
	fields   map[string]field // by path
}

type field struct {
	kind     string
	analyzer string
	parent   string   // for a multi-field, the field that it indexes again
	copiedTo []string // other fields that get its text
	exact    string   // the field that filters use for it, if any
}

func (c *client) readMapping(ctx context.Context) (*mapping, error) {
	reply, err := c.call(ctx, http.MethodGet, "/_mapping", nil)
	if err != nil {
		return nil, err
	}
	m := &mapping{read: time.Now(), searched: []string{}, fields: map[string]field{}}
	var stored gjson.Result
	for _, ix := range reply.Get("@values.#.mappings").Array() { // an alias may have several
		m.add("", "", ix.Get("properties"))
		stored = ix.Get("_meta." + own)
	}
	if m.ours = stored.Exists(); !m.ours {
		if err := m.infer(c.params); err != nil {
			return nil, fmt.Errorf("%s: %w", c.url, err)
		}
		return m, nil
	}
	var made meta
	if err := json.Unmarshal([]byte(stored.Raw), &made); made.Version > version {
		return nil, fmt.Errorf("%s: a newer polyseme made this index (format %d; this one reads up to %d): upgrade", c.url, made.Version, version)
	} else if err != nil {
		return nil, fmt.Errorf("%s: the mapping's _meta is damaged: %w", c.url, err)
	} else if c.params.Has("field") || c.params.Has("language") {
		return nil, api.Errorf(api.BadRequest, "%s: this index knows its own fields and language: leave them out of the URL", c.url)
	}
	m.schema = made.Schema
	for path := range m.fields {
		if !strings.HasPrefix(path, own+".") {
			m.searched = append(m.searched, unescape(path))
		}
	}
	slices.Sort(m.searched)
	return m, nil
}

func (m *mapping) add(prefix, parent string, properties gjson.Result) {
	for name, p := range properties.Map() {
		path, f := prefix+name, field{kind: p.Get("type").Str, analyzer: p.Get("analyzer").Str, parent: parent}
		if f.kind == "" || f.kind == "object" { // the fields of a nested object need queries of their own, so they are left out
			m.add(path+".", "", p.Get("properties"))
			continue
		}
		for _, target := range p.Get("copy_to").Array() {
			f.copiedTo = append(f.copiedTo, target.Str)
		}
		if !f.isText() {
			f.exact = path
		}
		p.Get("fields").ForEach(func(name, sub gjson.Result) bool {
			if f.exact == "" && sub.Get("type").Str == "keyword" {
				f.exact = path + "." + name.Str
			}
			return true
		})
		if indexed := p.Get("index"); !indexed.Exists() || indexed.Bool() {
			m.fields[path] = f
		}
		m.add(path+".", path, p.Get("fields"))
	}
}

func (f field) isText() bool {
	return f.kind == "text" || f.kind == "match_only_text" || f.kind == "search_as_you_type"
}

// infer settles what to search in a team's own index, and in what language.
func (m *mapping) infer(params url.Values) error {
	m.searched = slices.Clone(params["field"])
	for path, f := range m.fields {
		if !params.Has("field") && f.isText() && (f.parent == "" || !m.fields[f.parent].isText()) {
			m.searched = append(m.searched, path)
		}
	}
	slices.Sort(m.searched)
	if len(m.searched) == 0 {
		return errors.New("the index has no text field to search")
	}
	language := params.Get("language")
	for _, path := range m.searched {
		f, ok := m.fields[path]
		if !ok {
			return fmt.Errorf("the index has no field %q", path)
		}
		m.schema.Only = append(m.schema.Only, cmp.Or(f.parent, path))
		for other, g := range m.fields {
			if slices.Contains(g.copiedTo, path) {
				m.schema.Only = append(m.schema.Only, other)
			}
		}
		for code, name := range languageNames {
			if language == "" && name == f.analyzer {
				language = code
			}
		}
	}
	m.schema.Language = language
	settled, err := m.schema.Settle(nil)
	m.schema = settled
	return err
}
