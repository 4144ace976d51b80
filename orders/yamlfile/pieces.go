package yamlfile

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"gopkg.in/yaml.v3"
)

// The library's tree takes several times the memory of ours, so a large file
// is given to it in pieces. A piece is some neighbouring items of one list or
// mapping. What is left is the frame, where a marker stands for each piece.
const (
	pieceBytes      = 32 << 10
	leastPieceBytes = 200
	marker          = "!piece"
)

type piece struct {
	start, end int // in the text
	line       int
	column     int // -1 if it is in brackets
	isList     bool

	items []value
}

// cutter finds the pieces of one list or mapping, as the [counter] passes it.
type cutter struct {
	start, line         int  // of the piece in hand; line is 0 if there is none
	last                int  // where the latest item starts
	isLastPinned, isCut bool // that item must stay in the frame; some items have left it
}

// pin keeps in the frame all that is open: it holds a marker.
func (c *counter) pin() {
	for i := range c.open {
		c.open[i].isLastPinned = true
	}
}

// boundary notes that an item of the innermost collection starts at a place in the text.
func (c *counter) boundary(at int) {
	top := &c.open[len(c.open)-1]
	if !top.isLastPinned {
		top.last = at
	}
	if top.line == 0 || top.isLastPinned || top.last-top.start >= pieceBytes {
		c.cut()
		top.start, top.line = at, c.number
	}
	top.last, top.isLastPinned = at, false
}

// cut makes a piece of the innermost collection's items up to the latest.
func (c *counter) cut() {
	top := &c.open[len(c.open)-1]
	if top.line > 0 && top.last-top.start >= leastPieceBytes {
		p := piece{start: top.start, end: top.last, line: top.line, column: top.column, isList: top.isList}
		c.pieces, top.isCut = append(c.pieces, p), true
		c.pin()
	}
}

// pop closes the innermost collection.
func (c *counter) pop() {
	if top := &c.open[len(c.open)-1]; top.isCut || top.isLastPinned {
		c.cut()
	}
	c.anchors.keepSize(&c.open[len(c.open)-1])
	c.open = c.open[:len(c.open)-1]
}

// inOrder sorts pieces, less any that broken YAML has made to overlap.
func inOrder(pieces []piece) (sorted []piece) {
	slices.SortFunc(pieces, func(a, b piece) int { return a.start - b.start })
	for _, p := range pieces {
		if len(sorted) == 0 || sorted[len(sorted)-1].end <= p.start {
			sorted = append(sorted, p)
		}
	}
	return sorted
}

// decodeAll gives the documents of a text: from its pieces, unless they are not as the counter took them to be.
func decodeAll(text string, pieces []piece) ([]document, *Mistake) {
	aliased := aliasedIn(text)
	if len(pieces) > 0 {
		if documents, mistake, ok := decodePieces(text, pieces, aliased); ok {
			return documents, mistake
		}
	}
	return (&builder{aliased: aliased}).decode(text)
}

func decodePieces(text string, pieces []piece, aliased nameFilter) (documents []document, mistake *Mistake, ok bool) {
	const mostAtOnce = 4
	var wg sync.WaitGroup
	var taken atomic.Int64
	for range min(runtime.GOMAXPROCS(0), mostAtOnce) {
		wg.Go(func() {
			for i := taken.Add(1); i <= int64(len(pieces)); i = taken.Add(1) {
				if pieces[i-1].decode(text, aliased); pieces[i-1].items == nil {
					taken.Store(int64(len(pieces)))
				}
			}
		})
	}
	wg.Wait()
	if i := slices.IndexFunc(pieces, func(p piece) bool { return p.items == nil }); i >= 0 {
		_, mistake = new(builder).decodePart(frame(text, slices.Concat(pieces[:i], pieces[i+1:])))
		return nil, mistake, mistake != nil
	}
	b := builder{aliased: aliased, pieces: pieces}
	documents, mistake = b.decodePart(frame(text, pieces))
	return documents, mistake, mistake != nil || documents != nil && b.spliced == len(pieces)
}

// brokenAt gives a mistake in the frame, or in the pieces that hold a line. It parses no others.
func brokenAt(text string, pieces []piece, line int) *Mistake {
	after := slices.IndexFunc(pieces, func(p piece) bool { return p.line > line })
	if after < 0 {
		after = len(pieces)
	}
	_, mistake := new(builder).decodePart(frame(text, slices.Concat(pieces[:max(after-1, 0)], pieces[after:])))
	return mistake
}

// decode leaves a piece without items if it can't stand alone.
func (p *piece) decode(text string, aliased nameFilter) {
	text = text[p.start:p.end]
	switch {
	case p.column >= 0:
	case p.isList:
		text = "[" + text + "]"
	default:
		text = "{" + text + "}"
	}
	b := builder{aliased: aliased, linesAbove: p.line - 1}
	documents, _ := b.decodePart(text)
	if len(documents) == 1 && documents[0].root.kind == p.kind() {
		p.items = documents[0].root.items()
	}
}

func (p *piece) kind() kind {
	if p.isList {
		return list
	}
	return mapping
}

// fits reports whether a marker stands as one of a collection's items would.
func (p *piece) fits(n *yaml.Node, at int) bool {
	if p.isList {
		return n.Kind == yaml.SequenceNode
	}
	return n.Kind == yaml.MappingNode && at%2 == 0 && n.Content[at+1].Tag == "!!null"
}

// decodePart decodes text whose aliases may have their anchors elsewhere. The library wants to have
// seen those, and remembers them from one document to the next, so it is first given one that has them.
// If they are too many for that, there are neither documents nor a mistake.
func (b *builder) decodePart(text string) ([]document, *Mistake) {
	var anchors strings.Builder
	seen := map[string]bool{}
	for name := range aliasNames(text) {
		if len(seen) == maxKeys {
			return nil, nil
		}
		if !seen[name] {
			seen[name] = true
			anchors.WriteString("&" + name + " ,")
		}
	}
	if len(seen) > 0 {
		text = "[" + anchors.String() + "]\n---\n" + text
		b.hasPreface, b.linesAbove = true, b.linesAbove-2
	}
	return b.decode(text)
}

// frame gives the text with a marker for each piece, and every line where it was.
func frame(text string, pieces []piece) string {
	var out strings.Builder
	done := 0
	for i, p := range pieces {
		out.WriteString(text[done:p.start])
		form := " %s %d,%s " // in a mapping, a key with no value
		if p.column >= 0 && p.isList {
			form = "- %s %d%s"
		} else if p.column >= 0 {
			form = "%s %d:%s"
		}
		out.WriteString(strings.Repeat(" ", max(p.column, 0)))
		fmt.Fprintf(&out, form, marker, i, strings.Repeat("\n", strings.Count(text[p.start:p.end], "\n")))
		done = p.end
	}
	return out.String() + text[done:]
}

// pieceAt gives the piece that a node of the frame stands for, or nil.
func (b *builder) pieceAt(n *yaml.Node) *piece {
	if n.Tag != marker || n.Anchor != "" {
		return nil
	}
	if i, err := strconv.Atoi(n.Value); err == nil && i >= 0 && i < len(b.pieces) {
		return &b.pieces[i]
	}
	return nil
}
