package maps

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dday/orders/plain"
	"dday/orders/yamlfile"
)

const (
	maxName   = 60 // characters in the name of a town, an area or a label
	maxAreas  = 1000
	maxLabels = 1000
)

// offMap holds the words that stand where a hex would, for a unit that is not
// on the map (G2).
var offMap = []string{"britain", "sea", "reserve", "eliminated"}

var labelKinds = []LabelKind{SeaLabel, RiverLabel, RegionLabel, BeachLabel}

// readName reads a name that orders will use, so nothing else may read like it.
func (m *Map) readName(n yamlfile.Node, what string) (string, bool) {
	name := readText(n)
	folded := plain.Fold(name)
	_, hex := m.Layout.Parse(name)
	_, foldedHex := m.Layout.Parse(folded)
	switch {
	case !strings.ContainsFunc(folded, unicode.IsLetter):
		n.Fail("%s needs a name with a letter in it, not %q", what, plain.Clip(name))
	case utf8.RuneCountInString(name) > maxName:
		n.Fail("%q is too long for the name of %s; the limit is %d characters", plain.Clip(name), what, maxName)
	case hex || foldedHex:
		n.Fail("%s can't be named %q, which reads as a hex; the name goes before the colon", what, name)
	case slices.Contains(offMap, folded):
		n.Fail("%s can't be named %q, which is a place off the map (G2)", what, name)
	default:
		return name, true
	}
	return "", false
}

// readTowns reads "Caen: F6" and "Dunkerque: {at: C9, also: [Dunkirk]}".
func (m *Map) readTowns(n yamlfile.Node) {
	byName := map[string]Hex{}
	byHex := map[Hex]string{}
	for key, value := range n.Entries() {
		at, names := value, []yamlfile.Node{key}
		if value.IsMap() {
			at = value.Only("at", "also").Need("at")
			names = append(names, value.Get("also").Items()...)
		}
		town := Town{Hex: m.readTownHex(key, at)}
		if other, taken := byHex[town.Hex]; taken {
			key.Fail(`%s already holds %s; give a second name under "also"`, town.Hex, other)
			continue
		}
		if !town.Hex.IsZero() && m.readNames(&town, names, byName) {
			byHex[town.Hex] = town.Name
			m.Towns = append(m.Towns, town)
		}
	}
	slices.SortFunc(m.Towns, func(a, b Town) int { return a.Hex.Compare(b.Hex) })
	m.towns = byName
}

func (m *Map) readTownHex(key, at yamlfile.Node) Hex {
	h, ok := m.Layout.Parse(at.Text())
	if !ok {
		key.Fail("town %q needs a hex, as in %q", plain.Clip(key.Text()), m.Layout.Example("Caen: F6"))
	}
	if !ok || !m.needLand(at, h) {
		return Hex{}
	}
	return h
}

// readNames gives t its name and its other names, and enters them in byName.
func (m *Map) readNames(t *Town, names []yamlfile.Node, byName map[string]Hex) bool {
	for i, n := range names {
		name, ok := m.readName(n, "a town")
		if !ok {
			return false
		}
		folded := plain.Fold(name)
		if other, taken := byName[folded]; taken && other != t.Hex {
			n.Fail("%q names two towns, in %s and %s; letter case, accents and hyphens don't tell names apart",
				name, other, t.Hex)
			return false
		}
		byName[folded] = t.Hex
		if i == 0 {
			t.Name = name
		} else {
			t.Also = append(t.Also, name)
		}
	}
	return true
}

func (m *Map) readAreas(n yamlfile.Node) {
	names := map[string]string{} // of the area, by folded name or title
	beaches := map[Hex]string{}
	count, coast := 0, 0
	for key, value := range n.Entries() {
		if count++; count > maxAreas {
			key.Fail("the map has more than %d areas, which is the limit", maxAreas)
			return
		}
		area, ok := m.readArea(key, value, beaches)
		if coast += len(area.Coast); coast > maxHexes {
			key.Fail("the areas' coasts come to more than 100,000 hexes, which is the limit")
			return
		}
		if !ok {
			continue
		}
		for _, name := range slices.Compact([]string{plain.Fold(area.Name), plain.Fold(area.Title)}) {
			if other, taken := names[name]; taken {
				key.Fail("areas %q and %q share a name or title", other, area.Name)
			}
			names[name] = area.Name
		}
		m.Areas = append(m.Areas, area)
	}
	slices.SortFunc(m.Areas, func(a, b Area) int { return cmp.Compare(a.Name, b.Name) })
	m.areas = map[string]int{}
	for i, area := range m.Areas {
		m.areas[plain.Fold(area.Name)], m.areas[plain.Fold(area.Title)] = i, i
	}
}

// readArea reads one area, and enters its beaches in owners.
func (m *Map) readArea(key, n yamlfile.Node, owners map[Hex]string) (Area, bool) {
	name, ok := m.readName(key, "an area")
	area := Area{Name: strings.ReplaceAll(name, " ", "-"), Title: name}
	n.Only("title", "beaches", "coast")
	if title := n.Get("title"); ok && title.Exists() {
		area.Title, ok = m.readName(title, "an area")
	}
	open, listed := m.needOpen("a beach"), false
	area.Beaches = m.readList(n.Get("beaches"), func(item yamlfile.Node, h Hex) bool {
		listed = true
		if other, taken := owners[h]; taken {
			item.Fail("%s is a beach of both %s and %s; a beach belongs to one area (I1)", h, other, area.Name)
			return false
		}
		return open(item, h)
	})
	if !listed {
		key.Fail("area %q has no beaches; list them, as in %q", plain.Clip(key.Text()),
			m.Layout.Example("beaches: [C3, C4]"))
	}
	for _, h := range area.Beaches {
		owners[h] = area.Name
	}
	area.Coast = inMapOrder(append(m.readList(n.Get("coast"), m.needOpen("an area's coast")), area.Beaches...))
	return area, ok && len(area.Beaches) > 0
}

// readLabels reads "sea: {English Channel: C4}" and "river: {Seine: [K3, M7]}".
func (m *Map) readLabels(n yamlfile.Node) {
	names := make([]string, len(labelKinds))
	for i, kind := range labelKinds {
		names[i] = string(kind)
	}
	n.Only(names...)
	count := 0
	for _, kind := range labelKinds {
		for key, values := range m.entries(n.Get(string(kind)), m.startsWithHex) {
			text, hexes := m.readLabel(key, values)
			if count += max(len(hexes), 1); count > maxLabels {
				key.Fail("the map has more than %d labels, which is the limit", maxLabels)
				return
			}
			for _, h := range hexes {
				m.Labels = append(m.Labels, Label{text, kind, h})
			}
		}
	}
	slices.SortFunc(m.Labels, func(a, b Label) int {
		return cmp.Or(a.Hex.Compare(b.Hex), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Text, b.Text))
	})
	m.Labels = slices.Compact(m.Labels)
	m.labels = map[string][]Hex{}
	for _, label := range m.Labels {
		name := plain.Fold(label.Text)
		m.labels[name] = slices.Compact(append(m.labels[name], label.Hex))
	}
}

// readLabel reads one label. A town after a comma is not taken for more of it, since labels share towns' names.
func (m *Map) readLabel(key yamlfile.Node, values []yamlfile.Node) (text string, hexes []Hex) {
	if text = readText(key); text == "" || utf8.RuneCountInString(text) > maxName {
		key.Fail("a label needs from 1 to %d characters", maxName)
	}
	if !values[0].Exists() {
		key.Fail("label %q needs a hex, as in %q, or several in [ ]",
			plain.Clip(text), m.Layout.Example("English Channel: C4"))
	}
	for i := 0; i < len(values) && len(hexes) <= maxLabels; i++ {
		hexes = append(hexes, m.readList(values[i], anywhere)...)
	}
	return text, hexes
}
