package maps

import (
	"slices"
	"strings"

	"dday/orders/plain"
)

// Find gives the hex that a name stands for: a hex's own name, whether or not
// it is on the map, or a town's, with letter case, accents and hyphens aside.
func (m *Map) Find(name string) (Hex, bool) {
	if h, ok := m.Layout.Parse(strings.TrimSpace(name)); ok {
		return h, true
	}
	// A list of millions of hexes is tried as a name too. Its start shows that no town's is so long.
	if start := 1 << 14; len(name) > start && len(plain.Fold(name[:start])) > start/4 {
		return Hex{}, false
	}
	h, ok := m.towns[plain.Fold(name)]
	return h, ok
}

// Town gives the name of the town in h, or "" if there is none.
func (m *Map) Town(h Hex) string {
	i, found := slices.BinarySearchFunc(m.Towns, h, func(t Town, h Hex) int { return t.Hex.Compare(h) })
	if !found {
		return ""
	}
	return m.Towns[i].Name
}

// Name gives h's name on this map.
func (m *Map) Name(h Hex) string { return h.String() }

// Place gives the name of the town or the beach in h, or "" if it has neither.
func (m *Map) Place(h Hex) string {
	if town := m.Town(h); town != "" {
		return town
	}
	i, _ := slices.BinarySearchFunc(m.Labels, h, func(l Label, h Hex) int { return l.Hex.Compare(h) })
	for ; i < len(m.Labels) && m.Labels[i].Hex == h; i++ {
		if m.Labels[i].Kind == BeachLabel {
			return m.Labels[i].Text
		}
	}
	return ""
}

// Describe names h as a report does: "F6 (Caen)", or "F6" if it has no [Map.Place].
func (m *Map) Describe(h Hex) string {
	if place := m.Place(h); place != "" {
		return m.Name(h) + " (" + place + ")"
	}
	return m.Name(h)
}

// Called gives the hexes, in map order, that any name printed on the map stands for: the one that
// [Map.Find] gives, or else those of a label, or else the beaches of an area.
func (m *Map) Called(name string) []Hex {
	if h, ok := m.Find(name); ok {
		return []Hex{h}
	}
	if hexes := m.labels[plain.Fold(name)]; hexes != nil {
		return hexes
	}
	if area := m.Area(name); area != nil {
		return area.Beaches
	}
	return nil
}

// Area finds an invasion area by its name or title, with letter case, accents
// and hyphens aside. It gives nil if there is none.
func (m *Map) Area(name string) *Area {
	i, ok := m.areas[plain.Fold(name)]
	if !ok {
		return nil
	}
	return &m.Areas[i]
}
