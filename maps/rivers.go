package maps

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// readRivers reads hexsides, either together or under their rivers' names.
// The names are for whoever edits the file; a label puts one on a picture.
func (m *Map) readRivers(n yamlfile.Node) {
	r := riverReader{m: m}
	if !n.IsMap() {
		r.readSides(n)
		return
	}
	for name, sides := range n.Entries() {
		if !sides.Exists() && !m.inPlay && strings.ContainsAny(name.Text(), "/0123456789") {
			sides = name // it came after a comma: see [Map.entries]
		}
		r.readSides(sides)
	}
}

type riverReader struct {
	m        *Map
	mistakes int
}

// readSides reads pairs such as [C5, C6] and strings such as "C5/C6 C5/D6".
func (r *riverReader) readSides(n yamlfile.Node) {
	for _, item := range n.Items() {
		if r.mistakes > maxMistakes {
			return
		}
		if item.IsScalar() {
			r.readString(item)
		} else if pair := item.Items(); len(pair) == 2 {
			r.add(item, pair[0].Text(), pair[1].Text())
		} else {
			item.Fail("a river is given by the two hexes that it parts, as %s", r.m.Layout.Example("[C5, C6] or C5/C6"))
		}
	}
}

func (r *riverReader) readString(n yamlfile.Node) {
	for side := range strings.FieldsFuncSeq(n.Text(), func(c rune) bool { return c == ',' || unicode.IsSpace(c) }) {
		if r.mistakes > maxMistakes {
			return
		}
		if a, b, found := strings.Cut(side, "/"); found {
			r.add(n, a, b)
			continue
		}
		n.Fail("%q is not a hexside: give the two hexes that the river parts, as %s",
			plain.Clip(side), r.m.Layout.Example("[[C5, C6]] or C5/C6"))
		r.mistakes++
	}
}

func (r *riverReader) add(n yamlfile.Node, first, second string) {
	a, foundA := r.m.named(n, first)
	b, foundB := r.m.named(n, second)
	switch {
	case !foundA || !foundB:
	case a.Distance(b) != 1:
		n.Fail("no river can run between %s and %s, which don't touch (G1)%s", a, b, r.m.gridHint(a))
	case r.m.Terrain(a) == Sea && r.m.Terrain(b) == Sea:
		n.Fail("no river can run between %s and %s, which are both sea", a, b)
	default:
		r.m.markRiver(a, b)
		r.m.markRiver(b, a)
		return
	}
	r.mistakes++
}

func (m *Map) markRiver(h, across Hex) {
	neighbours := h.Neighbours()
	m.cells[m.index(h)].rivers |= 1 << slices.Index(neighbours[:], across)
}

// gridHint tells an author who has misread the board's grid how it was understood.
func (m *Map) gridHint(h Hex) string {
	if m.Layout == 0 {
		return ""
	}
	var names []string
	for _, next := range h.Neighbours() {
		if next.String() != "" {
			names = append(names, next.String())
		}
	}
	return fmt.Sprintf(`; by this "grid" %s touches %s`, h, plain.List(names))
}
