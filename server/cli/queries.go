package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/textfile"
	"github.com/polyseme/polyseme/index"
)

const queriesUsage = "`file` of queries: JSON Lines with _id and text, or one on each line"

type namedQuery struct{ id, text string }

// readQueries reads JSON, or a table with a header, as documents are read. Any other file has a query on each line.
func readQueries(path string, file io.Reader) (queries []namedQuery, _ error) {
	decoded, err := textfile.Decode(textfile.Unpack(file, dict.MaxFileSize), "")
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(decoded)
	if err != nil {
		return nil, inFile(path, err)
	}
	hasJSON := regexp.MustCompile(`(?m)^[ \t]*(\{|\[\s*["{])`).Match(data) // on any line, so that broken JSON is refused
	startsWithID := regexp.MustCompile(`^\s*\S*\d\S*\t`).Match(data)       // an id has a digit, and its header none
	switch content := bytes.NewReader(data); {
	case hasJSON:
		queries, err = queryDocuments(path, index.JSON, content)
	case index.FormatOf(path) == index.CSV && !startsWithID:
		queries, err = queryDocuments(path, index.CSV, content)
	default:
		queries, err = queryLines(path, content)
	}
	if err == nil && len(queries) == 0 {
		err = fmt.Errorf("%s: it holds no queries", path)
	}
	return queries, err
}

func queryDocuments(path string, format index.Format, r io.Reader) (queries []namedQuery, _ error) {
	schema := index.Schema{Fields: []index.Field{{Name: "text", Path: "text"}}}
	for d, err := range schema.Read(path, format, r) {
		if err != nil {
			return nil, err
		}
		texts := schema.Texts(d.Source)
		if len(texts) != 1 || strings.TrimSpace(texts[0].Text) == "" {
			return nil, fmt.Errorf("%s: query %s has no text", path, d.ID)
		}
		queries = append(queries, namedQuery{d.ID, texts[0].Text})
	}
	return queries, nil
}

// queryLines numbers the queries from 1, unless each has an id and a tab before it, as in MS MARCO.
func queryLines(path string, r io.Reader) (queries []namedQuery, _ error) {
	width := 0 // of the first line, in cells
	err := dict.ReadLines(path, r, func(line string) error {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		switch width = cmp.Or(width, len(cells)); {
		case width == 1 && len(cells) == 1:
			queries = append(queries, namedQuery{strconv.Itoa(len(queries) + 1), cells[0]})
		case width == 2 && len(cells) == 2 && !strings.Contains(cells[0], " "):
			queries = append(queries, namedQuery{cells[0], cells[1]})
		default:
			return errors.New("a line must be a query, or an id, a tab and a query, and all lines alike")
		}
		return nil
	})
	return queries, err
}
