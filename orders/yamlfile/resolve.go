package yamlfile

import (
	"hash/crc32"
	"iter"
	"slices"
	"strings"

	"dday/orders/plain"
)

const (
	tooRepetitive = "the file's aliases (*name) repeat too much of it"
	mergeKey      = "<<"
)

// resolver puts values in the place of aliases, and makes the checks that the
// library leaves out when it decodes to a Node.
type resolver struct {
	room    int // for values: aliases may repeat a part of the file, but not multiply it
	anchors map[string]*value
}

// resolve gives the one document of a text of so many bytes.
func resolve(documents []document, bytes int) (root value, mistake *Mistake) {
	r := resolver{room: min(10_000+10*bytes, 2*maxValues), anchors: map[string]*value{}}
	for _, d := range documents {
		switch mistake := r.resolve(&d.root, 0); {
		case mistake != nil:
			return value{}, mistake
		case root.kind == null:
			root = d.root
		case d.root.kind != null:
			const second = `a second document starts here; remove the "---", or what follows it`
			return value{}, &Mistake{Line: d.line, Message: second}
		}
	}
	return root, nil
}

func (r *resolver) resolve(v *value, depth int) *Mistake {
	items := v.items()
	if v.kind == anchored {
		if r.anchors[v.text] = v; items[0].kind == null {
			r.anchors[v.text] = &items[0] // as a key it will become text, and its aliases must not
		}
		mistake := r.resolve(&items[0], depth)
		*v = items[0]
		return mistake
	}
	if mistake := r.spend(v, depth); mistake != nil {
		return mistake
	}
	for i := range items {
		if mistake := r.resolve(&items[i], depth+1); mistake != nil {
			return mistake
		}
	}
	switch {
	case v.kind == alias:
		return r.expand(v, depth)
	case v.kind == mapping && items != nil:
		mistake := checkKeys(items)
		*v.inner = merge(items)
		return mistake
	}
	return nil
}

// spend counts one value against the limits.
func (r *resolver) spend(at *value, depth int) *Mistake {
	if r.room--; r.room < 0 {
		return at.mistake(tooRepetitive)
	}
	if depth > maxDepth {
		return tooDeep(int(at.line))
	}
	return nil
}

// expand makes an alias share its anchor's value.
func (r *resolver) expand(v *value, depth int) *Mistake {
	target := r.anchors[v.text]
	if target == nil {
		return v.mistake("not valid YAML: unknown anchor '%s' referenced", plain.Clip(v.text))
	}
	if target.kind == anchored { // the alias is inside it
		return tooDeep(int(v.line))
	}
	mistake := r.repeat(v, target, depth+1)
	*v = *target
	return mistake
}

// repeat counts all that an alias stands for.
func (r *resolver) repeat(at, v *value, depth int) *Mistake {
	mistake, items := r.spend(at, depth), v.items()
	for i := 0; i < len(items) && mistake == nil; i++ {
		mistake = r.repeat(at, &items[i], depth+1)
	}
	return mistake
}

// aliasNames gives the name of every alias in a text, and of whatever looks like one in a quote or a comment.
func aliasNames(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		_, rest, _ := strings.Cut(text, "*")
		for after := range strings.SplitSeq(rest, "*") {
			if name := anchorName(after); name != "" && !yield(name) {
				return
			}
		}
	}
}

// anchorName gives the name that a text starts with.
func anchorName(text string) string {
	for i := range len(text) {
		if b := lower(text[i]); (b < 'a' || b > 'z') && (b < '0' || b > '9') && b != '_' && b != '-' {
			return text[:i]
		}
	}
	return text
}

// nameFilter holds names by their hashes, so that most anchors with no alias are dropped at little cost.
type nameFilter []bool

func aliasedIn(text string) nameFilter {
	f := make(nameFilter, 1+min(8*strings.Count(text, "*"), 2*maxValues))
	for name := range aliasNames(text) {
		f[f.place(name)] = true
	}
	return f
}

func (f nameFilter) place(name string) uint32 {
	return crc32.ChecksumIEEE([]byte(name)) % uint32(len(f))
}

func (f nameFilter) mayHold(name string) bool { return len(f) > 0 && f[f.place(name)] }

// checkKeys makes sure that a mapping's keys are text, and all different.
func checkKeys(items []value) *Mistake {
	lines := make(map[string]int32, len(items)/2)
	for i := 0; i < len(items); i += 2 {
		key := &items[i]
		if key.kind > scalar {
			return key.mistake("a list or a mapping stands where a key should be; check the brackets")
		}
		if first, ok := lines[key.text]; ok {
			return key.mistake("%q is given twice, here and on line %d", plain.Clip(key.text), first)
		}
		key.kind, lines[key.text] = scalar, key.line
	}
	return nil
}

// merge replaces a "<<" key with those entries of its mappings that are not there yet.
func merge(items []value) []value {
	for i := 0; i < len(items); i += 2 {
		if items[i].text != mergeKey || items[i+1].kind < list {
			continue
		}
		sources := items[i+1 : i+2]
		if sources[0].kind == list {
			sources = sources[0].items()
		}
		if slices.ContainsFunc(sources, func(v value) bool { return v.kind != mapping }) {
			return items
		}
		// The items stay where they are, since anchors point at them.
		own := slices.Concat(items[:i], items[i+2:])
		return union(append([]value{{inner: &own}}, sources...))
	}
	return items
}

// union gives the entries of some mappings, each key with its first value.
func union(mappings []value) (items []value) {
	seen := map[string]bool{}
	for _, m := range mappings {
		for entry := range slices.Chunk(m.items(), 2) {
			if !seen[entry[0].text] {
				items, seen[entry[0].text] = append(items, entry...), true
			}
		}
	}
	return items
}
