package maps

import (
	"fmt"
	"math"
	"strings"

	"dday/orders/plain"
	"dday/orders/yamlfile"
)

const (
	// format is the newest version of the map file that this package reads.
	format = 1
	// maxMistakes ends the reading of a list: a file's error shows no more.
	maxMistakes = 20
)

// listedGround is what "terrain" may list. All other land is clear.
var listedGround = []ground{
	{City, NoCover}, {Fortified, NoCover}, {Fortress, NoCover},
	{Mountain, NoCover}, {Mountain, Forest}, {Mountain, Marsh}, {Closed, NoCover},
}

// Read reads the map that n, a node of f, gives: a mapping, the name of a
// built-in map, or the path of a file beside f. A map's own file is read with
// Read(f.Root(), f). Mistakes are recorded in f, and the map is then nil, as
// it is if n is absent.
func Read(n yamlfile.Node, f *yamlfile.File) *Map {
	if !n.Exists() {
		return nil
	}
	if n.IsScalar() {
		return readNamed(n, f)
	}
	return readMapping(n, f)
}

func readMapping(n yamlfile.Node, f *yamlfile.File) *Map {
	failed := watch(f)
	if !n.IsMap() {
		n.Fail(`a map must have keys such as "land", one to a line`)
		return nil
	}
	// A newer format may have keys that would only be reported as unknown.
	if version := n.Get("format"); version.Exists() && version.Int(1, math.MaxInt32) > format {
		version.Fail("this map is in format %s, and this dday reads only format %d; install a newer dday",
			version.Text(), format)
		return nil
	}
	n.Only("format", "title", "credit", "grid", "land", "terrain", "rivers", "roads",
		"towns", "areas", "ports", "home", "labels")
	m := readLand(n, f)
	if m == nil {
		return nil
	}
	m.Title, m.Credit = readText(n.Get("title")), readText(n.Get("credit"))
	m.readTowns(n.Get("towns"))
	m.readTerrain(n.Get("terrain"))
	m.readRivers(n.Get("rivers"))
	m.readRoads(n.Get("roads"))
	m.readAreas(n.Get("areas"))
	m.Ports = m.readList(n.Get("ports"), m.needOpen("a port"))
	m.Home = m.readList(n.Get("home"), m.needOpen("a home hex"))
	m.readLabels(n.Get("labels"))
	if failed() {
		return nil
	}
	return m
}

// watch gives a function that reports whether f has gained a mistake since.
func watch(f *yamlfile.File) func() bool {
	before := fmt.Sprint(f.Err())
	return func() bool { return fmt.Sprint(f.Err()) != before }
}

// readLand makes a map of clear land. After a mistake it gives nil, because
// all that stands on the missing land would be reported as at sea.
func readLand(n yamlfile.Node, f *yamlfile.File) *Map {
	failed := watch(f)
	m := &Map{Layout: readGrid(n.Get("grid")), inPlay: f.Root().Get("turn").Exists()}
	if failed() {
		return nil
	}
	m.Land = m.readList(n.Need("land"), anywhere)
	if failed() {
		return nil
	}
	if len(m.Land) == 0 {
		n.Fail(`the map has no land; list each row's numbers, as in "land: %s"`, m.Layout.exampleRows())
		return nil
	}
	low, high := m.Land[0], m.Land[len(m.Land)-1]
	for _, h := range m.Land {
		low.Number, high.Number = min(low.Number, h.Number), max(high.Number, h.Number)
	}
	const margins = 2 // of sea, one on each side
	m.corner = Hex{low.Row - 1, low.Number - 1}
	m.width, m.height = int(high.Number-low.Number)+1+margins, int(high.Row-low.Row)+1+margins
	m.cells = make([]cell, m.width*m.height)
	for i, h := range m.Land {
		m.cells[m.index(h)] = cell{slot: int32(i + 1), terrain: Clear}
	}
	return m
}

func anywhere(yamlfile.Node, Hex) bool { return true }

// needOpen gives the check that a hex meant as what is one that units enter.
// In a game under way, closing such a hex just takes it out of play.
func (m *Map) needOpen(what string) func(yamlfile.Node, Hex) bool {
	return func(n yamlfile.Node, h Hex) bool {
		if !m.Open(h) && (m.Terrain(h) != Closed || !m.inPlay) {
			n.Fail("%s is %s, but %s must be land that units may enter (G2)", h, m.Terrain(h), what)
		}
		return m.Open(h)
	}
}

// readText reads words that pictures and reports print on one line.
func readText(n yamlfile.Node) string {
	return strings.Join(strings.Fields(plain.Safe(n.Text())), " ")
}

func (m *Map) readTerrain(n yamlfile.Node) {
	names := make([]string, len(listedGround))
	for i, g := range listedGround {
		names[i] = g.String()
	}
	n.Only(names...)
	for _, g := range listedGround {
		m.readList(n.Get(g.String()), func(item yamlfile.Node, h Hex) bool {
			c := &m.cells[m.index(h)]
			switch was := c.ground(); was {
			case ground{terrain: Clear}, g:
				c.terrain, c.cover = g.terrain, g.cover
				m.rough[g.cover] = m.rough[g.cover] || g.terrain == Mountain
				return true
			case ground{terrain: Sea}:
				item.Fail(`%s is sea, so it can't be %s; add it to "land"`, m.Name(h), g)
			default:
				item.Fail("%s is both %s and %s; a hex has one terrain (G2)", m.Name(h), was, g)
			}
			return false
		})
	}
}
