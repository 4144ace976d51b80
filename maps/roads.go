package maps

import (
	"slices"
	"strings"

	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// Road is a line of hexes that pictures join, with a bridge at each river. The rules know no roads.
type Road struct {
	Name  string
	Hexes []Hex // from end to end
}

// readRoads reads "Coast Road: C3 C4 D5".
func (m *Map) readRoads(n yamlfile.Node) {
	length := 0
	for key, values := range m.entries(n, m.startsWithPlace) {
		if !values[0].Exists() && !m.inPlay {
			key.Fail("%q is neither a hex, a town, nor a road with its hexes, as in %q",
				plain.Clip(key.Text()), m.Layout.Example("Coast Road: C3 C4 C5"))
		}
		road := Road{Name: readText(key), Hexes: m.readCourse(itemsOf(values))}
		if length += max(len(road.Hexes), 1); length > maxHexes {
			key.Fail("the roads come to more than 100,000 hexes, which is the limit")
			return
		}
		m.Roads = append(m.Roads, road)
	}
	slices.SortStableFunc(m.Roads, func(a, b Road) int { return strings.Compare(a.Name, b.Name) })
}

// readCourse reads land hexes of which each touches the last. It stops at the first mistake.
func (m *Map) readCourse(items []yamlfile.Node) []Hex {
	var course []Hex
	for _, item := range items {
		for _, name := range m.names(strings.ReplaceAll(item.Text(), ",", " ")) {
			h, ok := m.named(item, name)
			if !ok || !m.needLand(item, h) {
				return nil
			}
			if len(course) > 0 && h.Distance(course[len(course)-1]) != 1 {
				item.Fail("a road lists every hex on its way, and %s does not touch %s",
					plain.Clip(name), m.Name(course[len(course)-1]))
				return nil
			}
			course = append(course, h)
		}
	}
	return course
}

func (m *Map) writeRoads(w *writer) {
	for _, road := range m.Roads {
		names := make([]string, len(road.Hexes))
		for i, h := range road.Hexes {
			names[i] = m.Name(h)
		}
		w.names(yamlfile.Quote(road.Name), strings.Join(names, " "))
	}
}
