package maps

import (
	"iter"

	"dday/orders/yamlfile"
)

// entries gives each key of a mapping with its values. Inside braces YAML ends a value at a comma, so
// {Main: C3, C4} has a key C4 with no value. If runsOn takes such a key, it is given as more of the entry before.
// A state is read as it always was, since its game must play as before (E1).
func (m *Map) entries(n yamlfile.Node, runsOn func(text string) bool) iter.Seq2[yamlfile.Node, []yamlfile.Node] {
	return func(yield func(yamlfile.Node, []yamlfile.Node) bool) {
		var last yamlfile.Node
		var values []yamlfile.Node
		for key, value := range n.Entries() {
			if values != nil && !value.Exists() && !m.inPlay && runsOn(key.Text()) {
				values = append(values, key)
				continue
			}
			if values != nil && !yield(last, values) {
				return
			}
			last, values = key, []yamlfile.Node{value}
		}
		if values != nil {
			yield(last, values)
		}
	}
}

// itemsOf gives the items of several values as one list.
func itemsOf(values []yamlfile.Node) (items []yamlfile.Node) {
	for _, value := range values {
		items = append(items, value.Items()...)
	}
	return items
}

func (m *Map) startsWithHex(text string) bool {
	_, hex := m.Layout.Parse(m.names(text)[0])
	return hex
}

func (m *Map) startsWithPlace(text string) bool {
	_, found := m.Find(m.names(text)[0])
	return found
}
