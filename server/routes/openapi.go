package routes

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/api"
)

// An object is a JSON object.
type object = map[string]any

// summaries describe the operations, by id.
var summaries = map[string]string{
	"senses":         "Split a word's synonyms into senses",
	"tree":           "Give the dendrogram of a word's synonyms",
	"translate":      "Split a word's translations into senses",
	"complete":       "Complete a word",
	"about":          "Say which dictionaries are loaded",
	"expand":         "Show what a query would search for",
	"indexes":        "List the indexes",
	"index":          "Describe an index",
	"search":         "Search an index by sense",
	"putDocuments":   "Add or replace documents; a batch with a bad line changes nothing",
	"document":       "Get a document as it was given",
	"deleteDocument": "Delete a document",
	"reloadSynonyms": "Read the file of rules again",
	"health":         "Say that the server is up",
	"metrics":        "Give metrics in Prometheus's text format",
	"openapi":        "Give this description",
}

// parameters describe the fields of requests, by name.
var parameters = map[string]string{
	"word":       "The word to look up, in any inflection.",
	"method":     "auto (default), components or, for senses, hierarchy.",
	"pos":        "Keep one part of speech, such as adjective.",
	"among":      "Split these words instead of the word's own synonyms.",
	"measure":    "matching (default) or jaccard.",
	"linkage":    "single (default), average or complete.",
	"senses":     "Cut the tree into this many senses.",
	"height":     "Cut the tree at this similarity.",
	"brief":      "Leave out a tree's similarities, or all of a hit but its id and score.",
	"prefix":     "The start of a word.",
	"dictionary": "Complete from the bilingual dictionary.",
	"limit":      "How many to give; 10 by default.",
	"offset":     "How many hits to skip.",
	"q":          `The query: words, "required phrases" and -excluded words.`,
	"expand":     "senses (default), all, rules or none.",
	"sense":      "WORD=ID: use this sense of the word, and no other.",
	"off":        "WORD=ID or WORD: never use this sense of the word, or any.",
	"match":      "any (default) or all of the words.",
	"feedback":   "Add words from the best documents.",
	"plain":      "Read quotes and minus signs as punctuation.",
	"filter":     "A condition such as year>=2020, tag=news or tag!=draft.",
	"weight":     "FIELD=NUMBER; the default is 1, and 0 leaves the field out.",
	"index":      "The index whose documents choose the senses.",
	"language":   "The query's language, when there is no index.",
	"format":     "json (default), or lucene or opensearch to add that query.",
	"field":      "A field for the opensearch query to search.",
}

// required are the parameters that have no default.
var required = []string{"word"}

// describe returns the OpenAPI description of the routes.
func (s *server) describe() object {
	paths, types := map[string]object{}, schemas{}
	for _, r := range s.routes {
		path := strings.ReplaceAll(r.path, "...}", "}")
		if paths[path] == nil {
			paths[path] = object{}
		}
		paths[path][strings.ToLower(r.method)] = types.operation(r)
	}
	return object{
		"openapi": "3.1.0",
		"info":    object{"title": "polyseme", "version": "1", "description": "Split synonyms into senses, and search by sense."},
		"paths":   paths,
		"components": object{"schemas": types, "securitySchemes": object{
			"key": object{"type": "http", "scheme": "bearer", "description": "Needed if the server has keys. A search key cannot write."},
		}},
	}
}

// schemas are the named types met so far.
type schemas map[string]any

var pathParameter = regexp.MustCompile(`\{(\w+)`)

func (types schemas) operation(r route) object {
	text := object{"schema": object{"type": "string"}}
	content := object{"text/plain": text}
	if r.reply != nil {
		content = object{"application/json": object{"schema": types.of(r.reply)}}
	}
	o := object{"operationId": r.id, "summary": summaries[r.id], "responses": object{
		"200": object{"description": "Success", "content": content},
		"default": object{"description": "An error, as in RFC 9457", "content": object{
			"application/problem+json": object{"schema": types.of(reflect.TypeFor[api.Problem]())},
		}},
	}}
	list := []object{}
	for _, match := range pathParameter.FindAllStringSubmatch(r.path, -1) {
		list = append(list, object{"name": match[1], "in": "path", "required": true, "schema": object{"type": "string"}})
	}
	properties := object{}
	for _, f := range fields(r.request) {
		schema := types.of(f.Type)
		if schema["description"], properties[f.Name] = parameters[f.Name], schema; r.method == get {
			list = append(list, object{"name": f.Name, "in": "query", "required": slices.Contains(required, f.Name), "schema": schema})
		}
	}
	switch {
	case r.id == "putDocuments":
		o["requestBody"] = object{"required": true, "content": object{"application/x-ndjson": text, "text/csv": text,
			"application/json": object{"schema": object{"type": []string{"array", "object"}}}}}
	case r.method == post && r.request != nil:
		o["operationId"] = r.id + "ByPost"
		o["requestBody"] = object{"required": true, "content": object{"application/json": object{
			"schema": object{"type": "object", "properties": properties, "additionalProperties": false},
		}}}
	}
	if o["parameters"] = list; r.access != anyone {
		o["security"] = []object{{"key": []string{}}, {}}
	}
	return o
}

// fields returns a struct's JSON fields, with their JSON names.
func fields(t reflect.Type) []reflect.StructField {
	if t == nil {
		return nil
	}
	var list []reflect.StructField
	for _, f := range reflect.VisibleFields(t) {
		if f.Name, _, _ = strings.Cut(f.Tag.Get("json"), ","); f.Name != "" && f.Name != "-" {
			list = append(list, f)
		}
	}
	return list
}

// of returns the JSON Schema of a type as encoding/json writes it.
func (types schemas) of(t reflect.Type) object {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[json.RawMessage](), t == reflect.TypeFor[object]():
		return object{"type": "object"}
	case kind == reflect.Pointer:
		return object{"anyOf": []object{types.of(t.Elem()), {"type": "null"}}}
	case kind == reflect.Slice:
		return object{"type": "array", "items": types.of(t.Elem())}
	case kind == reflect.Map:
		return object{"type": "object", "additionalProperties": types.of(t.Elem())}
	case kind == reflect.String:
		return object{"type": "string"}
	case kind == reflect.Bool:
		return object{"type": "boolean"}
	case kind == reflect.Float32, kind == reflect.Float64:
		return object{"type": "number"}
	case kind != reflect.Struct:
		return object{"type": "integer"}
	}
	name := t.String() // with its package, since two have a Sense
	if types[name] == nil {
		properties, always := object{}, []string{}
		for _, f := range fields(t) {
			if properties[f.Name] = types.of(f.Type); !strings.Contains(f.Tag.Get("json"), ",omit") {
				always = append(always, f.Name)
			}
		}
		types[name] = object{"type": "object", "properties": properties, "required": always}
	}
	return object{"$ref": "#/components/schemas/" + name}
}
