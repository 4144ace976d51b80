package yamlfile

import "strings"

// anchorCounts is what the [counter] keeps so as to count all that an alias stands for.
type anchorCounts struct {
	values int    // so far, with those that aliases repeat
	name   string // of an anchor whose value is due
	line   int    // of that anchor
	sizes  map[string]anchorSize
}

// anchorSize is that of a list or a mapping that has an anchor.
type anchorSize struct{ items, values int }

// passAnchor notes an anchor, which ends the use of any earlier one of that name.
func (c *counter) passAnchor(name string) {
	delete(c.anchors.sizes, name)
	for i := range c.open {
		if c.open[i].anchor == name {
			c.open[i].anchor = ""
		}
	}
	c.anchors.name, c.anchors.line = name, c.number
}

// takeAnchor gives the anchor of a collection that opens. One on the line of an indented key is the key's.
func (c *counter) takeAnchor(column int) string {
	name := c.anchors.name
	if c.anchors.name = ""; column >= 0 && c.anchors.line == c.number {
		return ""
	}
	return name
}

// keepSize notes the size of a collection that closes, unless it is too small to matter.
func (a *anchorCounts) keepSize(closed *collection) {
	const least = 10
	size := anchorSize{closed.items, a.values - closed.valuesBefore}
	if closed.anchor == "" || size.values < least {
		return
	}
	if a.sizes == nil {
		a.sizes = map[string]anchorSize{}
	}
	a.sizes[closed.anchor] = size
}

func (c *counter) passAlias(name string) {
	size, known := c.anchors.sizes[name]
	if !known {
		return
	}
	if limit, ok := c.limitOfKey(); ok && size.items > limit {
		c.fail("%q passes the limit of %d here", c.key, limit)
	}
	if c.anchors.values += size.values; c.anchors.values > 2*maxValues {
		c.fail(tooRepetitive)
	}
}

// limitOfKey gives the limit for the value that is due, unless its key is a name.
func (c *counter) limitOfKey() (limit int, ok bool) {
	limit, ok = c.limits.Items[strings.ToLower(c.key)]
	return limit, ok && (len(c.open) == 0 || c.open[len(c.open)-1].key == "")
}
