package cli

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/polyseme/polyseme/core/sense"
)

const oneWayMark = "→"

// A drawing is a dendrogram laid out with a row for each word, and the root to the right.
type drawing struct {
	sense.Tree
	nodes  []node  // the words, then the merges
	lowest float64 // the similarity at the right edge
	widest int     // the longest name, in characters
}

type node struct {
	name  string  // of a word
	x     float64 // from 0 at similarity 1 to 1 at the right edge
	row   float64
	sense int // from 1; 0 for a merge above the cut
}

func layOut(t sense.Tree) drawing {
	d := drawing{Tree: t, nodes: make([]node, len(t.Words))}
	senseOf := map[string]int{}
	for i, s := range t.Senses {
		for _, word := range s.Words {
			senseOf[word] = i + 1
		}
	}
	for row, i := range t.Order {
		name := printable(t.Words[i])
		if slices.Contains(t.OneWay, i) {
			name = oneWayMark + " " + name
		}
		d.nodes[i] = node{name: name, row: float64(row), sense: senseOf[t.Words[i]]}
		d.widest = max(d.widest, utf8.RuneCountInString(name))
	}
	if n := len(t.Merges); n > 0 && t.Merges[n-1].Similarity < 1 {
		d.lowest = float64(t.Merges[n-1].Similarity)
	}
	for _, m := range t.Merges {
		left, right := d.nodes[m.Left], d.nodes[m.Right]
		n := node{x: (1 - float64(m.Similarity)) / (1 - d.lowest), row: (left.row + right.row) / 2}
		if left.sense == right.sense {
			n.sense = left.sense
		}
		d.nodes = append(d.nodes, n)
	}
	return d
}

func (d drawing) caption() string {
	caption := fmt.Sprintf("%s, %s linkage", d.Measure, d.Linkage)
	if d.Cophenetic != nil {
		caption += fmt.Sprintf(", cophenetic correlation %.3f", *d.Cophenetic)
	}
	return caption
}

func (d drawing) legend() string {
	if len(d.OneWay) == 0 {
		return ""
	}
	return fmt.Sprintf("%s does not list %s back, so it may be narrower or broader", oneWayMark, d.Word)
}

// The lines that leave a cell of the terminal drawing; boxes is indexed by their sum.
const (
	up = 1 << iota
	down
	west
	east
)

var boxes = []rune(" ╵╷│╴┘┐┤╶└┌├─┴┬┼")

func (d drawing) text(s style) string {
	const columns = 40
	var b strings.Builder
	fmt.Fprintf(&b, "%s  %s\n", s.bold(d.Word), s.faint(d.caption()))
	if len(d.Words) == 0 {
		return b.String() + "  no synonyms\n"
	}
	// A merge leaves on the row of its first word, so that every line lies on a row.
	cells, rows := make([][columns + 2]byte, len(d.Words)), make([]int, len(d.nodes))
	column := func(n int) int {
		if n < len(d.Words) {
			return 0
		}
		return 1 + int(d.nodes[n].x*columns+0.5)
	}
	for i := range d.Words {
		rows[i] = int(d.nodes[i].row)
		cells[rows[i]][0] = west
	}
	for i, m := range d.Merges {
		n := len(d.Words) + i
		rows[n] = rows[m.Left]
		for _, child := range []int{m.Left, m.Right} {
			for c := column(child); c < column(n); c++ {
				cells[rows[child]][c] |= east
				cells[rows[child]][c+1] |= west
			}
		}
		for r := rows[m.Left]; r < rows[m.Right]; r++ {
			cells[r][column(n)] |= down
			cells[r+1][column(n)] |= up
		}
	}
	fmt.Fprintf(&b, "%s\n", s.faint(fmt.Sprintf("sense %*s  1%*.2f", d.widest, "", columns, d.lowest)))
	for row, i := range d.Order {
		var line strings.Builder
		for _, cell := range cells[row] {
			line.WriteRune(boxes[cell])
		}
		fmt.Fprintf(&b, "%5d %*s %s\n", d.nodes[i].sense, d.widest, d.nodes[i].name, strings.TrimRight(line.String(), " "))
	}
	if legend := d.legend(); legend != "" {
		fmt.Fprintln(&b, s.faint(legend))
	}
	return b.String()
}

func (d drawing) svg() string {
	const rowHeight, span, top, grey = 18, 480, 84, "#767676"
	palette := []string{"#1f5fa8", "#b3470f", "#1d7a4c", "#8a3ea6", "#8a6a00", "#b02a5b", "#0f7480"}
	colour := func(n node) string {
		if n.sense == 0 {
			return grey
		}
		return palette[(n.sense-1)%len(palette)]
	}
	left := float64(24 + 8*d.widest)
	x := func(n node) float64 { return left + 8 + n.x*span }
	y := func(n node) float64 { return top + n.row*rowHeight }
	width, height := left+span+40, float64(top+rowHeight*len(d.Words)+30)
	var b strings.Builder
	label := func(x, y float64, fill, more, s string) {
		fmt.Fprintf(&b, `<text x="%.1f" y="%.1f" fill="%s"%s>%s</text>`+"\n", x, y, fill, more, html.EscapeString(printable(s)))
	}
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0f %.0f" `+
		`role="img" font-family="system-ui, sans-serif" font-size="13">`+"\n", width, height, width, height)
	fmt.Fprintf(&b, "<title>%s</title>\n", html.EscapeString(printable("Dendrogram of the synonyms of "+d.Word)))
	b.WriteString(`<rect width="100%" height="100%" fill="#fff"/>` + "\n")
	label(16, 26, "#111", ` font-size="18" font-weight="600"`, d.Word)
	label(16, 44, grey, "", d.caption())
	for tick := range 5 {
		n := node{x: float64(tick) / 4}
		label(x(n), top-18, grey, ` text-anchor="middle" font-size="11"`, fmt.Sprintf("%.2f", 1-n.x*(1-d.lowest)))
		fmt.Fprintf(&b, `<path d="M%.1f %dV%.0f" stroke="#e8e8e8"/>`+"\n", x(n), top-12, height-38)
	}
	for _, i := range d.Order {
		n := d.nodes[i]
		label(left-4, y(n)+4, colour(n), ` text-anchor="end"`, n.name)
		fmt.Fprintf(&b, `<path d="M%.1f %.1fh8" stroke="%s" stroke-width="1.5"/>`+"\n", left, y(n), colour(n))
	}
	for i, m := range d.Merges {
		l, r, n := d.nodes[m.Left], d.nodes[m.Right], d.nodes[len(d.Words)+i]
		fmt.Fprintf(&b, `<path d="M%.1f %.1fH%.1fV%.1fH%.1f" fill="none" stroke="%s" stroke-width="1.5"/>`+"\n",
			x(l), y(l), x(n), y(r), x(r), colour(n))
	}
	label(16, height-12, grey, "", d.legend())
	return b.String() + "</svg>\n"
}
