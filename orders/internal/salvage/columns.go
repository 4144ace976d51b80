package salvage

import (
	"slices"
	"strings"

	"dday/orders/plain"
)

// role is what a table's header row says that a column holds.
type role uint8

// The roles up to thenColumn are in the order in which an order has its words.
const (
	unknownColumn role = iota
	unitColumn
	orderColumn
	viaColumn
	placeColumn
	oddsColumn
	withinColumn
	thenColumn
	ifColumn
	unlessColumn
	asideColumn // it is read only if the order lacks something
	noteColumn
	idleColumn // it describes the unit, or numbers the row
	phaseColumn
	turnColumn
	headingColumn
)

// titles gives the role for each title of a column, folded and without its number or plural.
var titles = func() map[string]role {
	titles := map[string]role{}
	for role, words := range map[role]string{
		unitColumn:  "unit id unitid group piece counter who division formation soldier figure einheit unite unidad",
		orderColumn: "order action command verb move instruction do what ordertype befehl ordre orden",
		viaColumn:   "via through waypoint route path",
		placeColumn: "hex hexe to target destination dest place where objective goal town area x y " +
			"targethex tohex destinationhex moveto goto feld ziel",
		oddsColumn: "odd minodd minimumodd", withinColumn: "within", thenColumn: "then",
		ifColumn: "if condition onlyif bedingung condicion", unlessColumn: "unles",
		asideColumn: "at in location position",
		noteColumn:  "note comment remark why reason memo intent purpose statu notiz notizen bemerkung remarque",
		idleColumn: "# no nr row line from fromhex start starthex origin current currenthex now " +
			"currentposition currentlocation type kind strength factor movement nation nationality",
		phaseColumn: "phase ph when", turnColumn: "turn", headingColumn: "game side password word",
	} {
		for word := range strings.FieldsSeq(words) {
			titles[word] = role
		}
	}
	return titles
}()

// column is one column of a table.
type column struct {
	title    string
	role     role
	phase    int  // that all its orders are for; 0 if it is for none
	numbered bool // "Order 2", "2nd move"
	unsure   bool // nothing says that a whole order in it is for now
}

func readColumn(title string) column {
	name := plain.Fold(strings.Map(dropBrackets, title))
	bare := strings.TrimRight(name, "0123456789")
	for _, names := range phaseNames {
		bare = strings.TrimPrefix(strings.TrimPrefix(bare, names[2]), names[3])
	}
	if role, ok := titles[strings.TrimSuffix(bare, "s")]; ok && role != phaseColumn {
		return column{title: title, role: role, numbered: bare != name}
	}
	// "Phase 2", "P2 hex", "Orders for phase 2", "Second phase"
	words := strings.Fields(strings.Map(dropBrackets, title))
	for from := range min(len(words), 4) {
		for to := min(len(words), from+2); to > from; to-- {
			if c, ok := phasedColumn(words[from:to], slices.Concat(words[:from], words[to:])); ok {
				c.title = title
				return c
			}
		}
	}
	return column{title: title, role: titles[name]}
}

func phasedColumn(when, rest []string) (column, bool) {
	text := strings.Replace(lowerASCII(strings.Join(when, " ")), "fase", "phase", 1)
	rest = slices.DeleteFunc(rest, func(word string) bool { return isAnyOf(word, "for", "in", "plan", "plans", "-") })
	c := column{role: orderColumn, phase: readPhase(text)}
	if len(rest) > 0 {
		c.role = titles[strings.TrimSuffix(plain.Fold(strings.Join(rest, "")), "s")]
	}
	return c, strings.Contains(text, "p") && c.phase > 0 && c.phase <= len(phaseNames) && c.role != unknownColumn
}

func dropBrackets(r rune) rune {
	if strings.ContainsRune("():*/", r) {
		return ' '
	}
	return r
}

// readHeader reads a row as a table's header, and says how many of its cells are titles that are not known.
func readHeader(cells []string) (columns []column, unknown int, ok bool) {
	const mostColumns, longestTitle = 200, 40
	if len(cells) > mostColumns || slices.ContainsFunc(cells, func(c string) bool { return len(c) > longestTitle }) {
		return nil, 0, false
	}
	known := 0
	for _, cell := range cells {
		c := readColumn(cell)
		if n := readPhase(cell); n > 0 && n <= len(phaseNames) && has(columns, unitColumn) {
			c.role, c.phase = orderColumn, n
		}
		switch {
		case c.role != unknownColumn:
			known++
		case len(columns) == 0 && (cell == "" || readNumber(cell) != Unset):
			c.role = idleColumn // the rows' numbers
		case hasID(cell):
			return nil, 0, false
		case cell != "":
			unknown++
		}
		columns = append(columns, c)
	}
	return columns, unknown, isHeader(columns, known, unknown)
}

func isHeader(columns []column, known, unknown int) bool {
	if has(columns, phaseColumn) && known+unknown > 2 {
		isValue := func(c column) bool { return readNumber(c.title) != Unset && c.phase == 0 }
		return !slices.ContainsFunc(columns[1:], isValue)
	}
	return known > 1 && (has(columns, unitColumn) || unknown == 0 && (known > 2 || !isOnePhase(columns)))
}

// isOnePhase tells the title "Phase 2, orders" from a header.
func isOnePhase(columns []column) bool { return len(phasesOf(columns)) == 1 }

func phasesOf(columns []column) []int {
	var phases []int
	for _, c := range columns {
		if c.phase > 0 && !slices.Contains(phases, c.phase) {
			phases = append(phases, c.phase)
		}
	}
	return phases
}

func has(columns []column, r role) bool {
	return slices.ContainsFunc(columns, func(c column) bool { return c.role == r })
}

// settle gives the columns whose titles leave it open their roles and phases.
// Above is the header row over this one, whose merged cells may name phases.
func settle(columns, above []column) {
	orders := slices.IndexFunc(columns, func(c column) bool { return c.role == orderColumn })
	phase, unknown := 0, false
	for i := range columns {
		c := &columns[i]
		if i < len(above) && above[i].phase > 0 && c.role != unitColumn {
			c.phase = above[i].phase
		}
		if c.phase == 0 && c.role != unitColumn && c.role <= unlessColumn {
			c.phase = phase
		}
		phase = max(c.phase, 0)
		if c.role == unknownColumn && c.title != "" {
			c.unsure = orders < 0 && unknown || readTiming(scan(c.title+" phase")).next
			unknown = true
		}
		switch {
		case c.role == unknownColumn && (orders < 0 || c.title == "" && c.phase > 0):
			c.role = placeColumn
		case c.role == unknownColumn, c.role == placeColumn && i < orders && !isTarget(c.title):
			c.role = asideColumn // a hex before the order is likely to be where the unit is
		}
	}
	if has(columns, placeColumn) || len(phasesOf(columns)) > 0 {
		idleAsides(columns)
	}
}

func isTarget(title string) bool {
	return !isAnyOf(title, "hex", "place", "where", "town", "area", "x", "y")
}

// idleAsides keeps a unit's position from being taken for a target that was left empty.
func idleAsides(columns []column) {
	for i, c := range columns {
		if c.role == asideColumn && readColumn(c.title).role != unknownColumn {
			columns[i].role = idleColumn
		}
	}
}
