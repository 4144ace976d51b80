package file

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dday/adjudicate/internal/language"
	"dday/adjudicate/internal/rules"
	"dday/maps"
	"dday/orders"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

const greatestFactor, longestID = 99, 16

var unitKeys = []string{
	"id", "name", "side", "kind", "factors", "at", "arrives", "home", "standard", "retreat",
	"halted", "dropped", "drops", "embarked", "out-of-supply", "cut-off", "set-up", "within", "garrison",
	"attack", "defence", "movement",
}

// units reads the list of units, checks G4, and sorts it by id.
func (r *reader) units(list yamlfile.Node) []rules.Unit {
	items := list.Items()
	if len(items) > mostUnits {
		list.Fail("there are %d units, and the limit is %d", len(items), mostUnits)
		return nil
	}
	units := make([]rules.Unit, 0, len(items))
	lines := make(map[string]int, len(items))
	stacks := make(map[maps.Hex][]int, len(items))
	for _, n := range items {
		if !n.Only(unitKeys...).IsMap() {
			continue
		}
		u := r.unit(n)
		r.status(&u, n)
		r.limit(&u, n)
		if line, taken := lines[strings.ToUpper(u.ID)]; taken && u.ID != "" {
			n.Fail("the id %s is already used on line %d", u.ID, line)
		}
		lines[strings.ToUpper(u.ID)] = n.Line()
		if hex := u.At.Hex; u.At.OnMap() {
			switch stack, limit := stacks[hex], r.Tables.Stacking[u.Side]; {
			case len(stack) > 0 && units[stack[0]].Side != u.Side:
				n.Fail("%s and its enemy %s are both in %s, and no hex holds both sides (G4)",
					u.ID, units[stack[0]].ID, hex)
			case len(stack) >= limit:
				n.Fail("%s overstacks %s: a hex holds at most %d %s units (G4)", u.ID, hex, limit, u.Side)
			default:
				stacks[hex] = append(stack, len(units))
			}
		}
		units = append(units, u)
	}
	rules.SortUnits(units)
	return units
}

// unit reads what a counter says, and where it is.
func (r *reader) unit(n yamlfile.Node) rules.Unit {
	u := rules.Unit{ID: r.id(n.Need("id")), Name: r.name(n.Get("name")), Side: r.side(n.Need("side"))}
	u.Kind = readKind(n.Need("kind"))
	if u.Kind != rules.Blank {
		u.Factors = r.factorsOf(n)
	} else if u.Factors = rules.BlankFactors; !r.Has(rules.Reconnaissance) {
		n.Fail("%s is a blank counter, and those need the option %q (H6)", u.ID, rules.Reconnaissance)
	}
	if u.Kind == rules.HQ && u.Factors.Attack != 0 {
		n.Fail("%s is an HQ, so its attack is 0 (G3)", u.ID)
	}
	u.At, u.OutOfSupply = r.place(n.Need("at"), u.ID), n.Get("out-of-supply").Bool()
	if u.Side == rules.German && (u.At.Box == rules.Britain || u.At.Box == rules.AtSea || u.OutOfSupply) {
		n.Fail("%s is German, and only Allied units are in Britain, at sea or out of supply", u.ID)
	}
	return u
}

// otherKinds has what else people call a kind.
var otherKinds = map[string]rules.Kind{
	"armor": rules.Armour, "armored": rules.Armour, "armoured": rules.Armour, "headquarters": rules.HQ,
}

func readKind(n yamlfile.Node) rules.Kind {
	if kind, other := otherKinds[strings.ToLower(n.Text())]; other {
		return kind
	}
	return rules.Kind(n.Choice(kindNames...))
}

// status reads what has happened to a unit so far.
func (r *reader) status(u *rules.Unit, n yamlfile.Node) {
	u.Arrives, u.HomeOnly = n.Get("arrives").Int(1, lastTurn), n.Get("home").Bool()
	u.Halted, u.CutOff = rules.Halt(n.Get("halted").Choice(haltNames...)), n.Get("cut-off").Bool()
	u.Dropped, u.Drops = n.Get("dropped").Bool(), n.Get("drops").Int(0, lastTurn)
	u.Standard, u.Embarked = maps.ReadHex(n.Get("standard"), r.Map), r.when(n.Get("embarked"))
	if wish := n.Get("retreat"); wish.Exists() {
		var found bool
		if u.Retreat, found = r.Map.Find(wish.Text()); !found {
			wish.Fail("%q is neither a hex nor a town", plain.Clip(wish.Text()))
		}
	}
	if u.Arrives == 0 && n.Get("arrives").Exists() {
		r.unplaced[u.ID] = true
	}
	if u.Arrives > 0 && u.At.Box != rules.Reserve {
		n.Fail("%s has a turn of arrival, so it should be \"at: reserve\" (G2)", u.ID)
	}
	if u.At.Box == rules.AtSea && u.Embarked.Phase == 0 {
		u.Embarked = orders.When{Turn: r.Turn, Phase: r.Phase - 1}
		if r.Phase == 1 {
			u.Embarked = orders.When{Turn: max(r.Turn-1, 0), Phase: rules.PhasesATurn}
		}
		if r.Turn == 0 {
			n.Fail("%s cannot be at sea before turn 1", u.ID)
		}
	}
}

// id reads a unit's id, which must not be mistaken for anything else on a sheet (G3).
func (r *reader) id(n yamlfile.Node) string {
	id := n.Text()
	if !n.Exists() {
		return ""
	}
	letterOrDigit := func(c rune) bool { return c >= '0' && c <= '9' || c >= 'A' && c <= 'Z' || c >= 'a' && c <= 'z' }
	_, isPlace := r.Map.Find(id)
	switch {
	case id == "" || len(id) > longestID || strings.TrimFunc(id, letterOrDigit) != "":
		n.Fail("the id %q should be 1 to %d letters and digits, such as US1", plain.Clip(id), longestID)
	case isPlace:
		n.Fail("the id %s reads as a hex or a town (G3); put letters before it, as in US1 or GE709", id)
	case language.Reserved(id):
		n.Fail("the id %s reads as a word of an order sheet (G3)", id)
	}
	return plain.Clip(id)
}

// factorsOf reads a unit's factors: as on its counter, or one by one, with its other keys or under "factors".
func (r *reader) factorsOf(unit yamlfile.Node) rules.Factors {
	together := unit.Get("factors")
	switch apart := unit.Get("attack").Exists() || unit.Get("defence").Exists() || unit.Get("movement").Exists(); {
	case apart && together.Exists():
		unit.Fail(`a unit has "factors", or else "attack", "defence" and "movement", and not both`)
	case together.IsMap():
		unit = together.Only("attack", "defence", "movement")
	case !apart:
		return r.factors(unit.Need("factors"))
	}
	return rules.Factors{
		Attack:   unit.Need("attack").Int(0, greatestFactor),
		Defence:  unit.Need("defence").Int(1, greatestFactor),
		Movement: unit.Need("movement").Int(0, greatestFactor),
	}
}

// isDate reports whether text is what a spreadsheet makes of 4-4-4: 4/4/2004, 04.04.04, 2004-04-04 or 4-Apr-04.
func isDate(text string) bool {
	return regexp.MustCompile(`^(\d+[/.]\d+[/.]\d\d+|\d{4}-\d+-\d+|\d+-\d+-\d{4}|\d+-\pL+-\d+)\b`).MatchString(text)
}

func (r *reader) factors(n yamlfile.Node) rules.Factors {
	var numbers []int
	for part := range strings.SplitSeq(n.Text(), "-") {
		number, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil {
			numbers = nil
			break
		}
		numbers = append(numbers, number)
	}
	switch {
	case (len(numbers) != 3 || slices.Max(numbers) > greatestFactor) && isDate(n.Text()):
		n.Fail("the factors %q look like a date, which a spreadsheet makes of 4-4-4; "+
			"use three columns, attack, defence and movement (G3)", plain.Clip(n.Text()))
		return rules.Factors{}
	case len(numbers) != 3:
		n.Fail("the factors %q should read attack-defence-movement, such as 4-4-4 (G3)", plain.Clip(n.Text()))
		return rules.Factors{}
	case slices.Max(numbers) > greatestFactor:
		n.Fail("no factor is over %d (G3)", greatestFactor)
	case numbers[1] < 1:
		n.Fail("defence is at least 1 (G3)")
	}
	return rules.Factors{Attack: numbers[0], Defence: numbers[1], Movement: numbers[2]}
}

func (r *reader) place(n yamlfile.Node, id string) rules.Place {
	text := n.Text()
	named := func(name string) bool { return strings.EqualFold(name, text) }
	if box := slices.IndexFunc(boxNames, named); box > 0 {
		return rules.Place{Box: rules.Box(box)}
	}
	switch hex, found := r.Map.Find(text); {
	case !found:
		n.Fail("%s is at %q, which is not a hex, a town, britain, sea, reserve or eliminated",
			id, plain.Clip(text))
	case r.Map.Terrain(hex) == maps.Sea:
		n.Fail("%s is at %s, which is a sea hex (G2)", id, hex)
	case r.Map.Terrain(hex) == maps.Closed:
		n.Fail("%s is at %s, which is a closed hex (G2)", id, hex)
	default:
		return rules.Place{Hex: hex}
	}
	r.unplaced[id] = true
	return rules.Place{Box: rules.Reserve}
}

// sightings reads where face-down units were last seen, sorted by id.
func (r *reader) sightings() []rules.Sighting {
	var sightings []rules.Sighting
	twice := map[string]bool{}
	for _, n := range r.root.Get("sightings").Items() {
		n.Only("id", "name", "side", "kind", "factors", "at", "out-of-supply", "seen")
		seen := rules.Sighting{Unit: r.unit(n), When: r.when(n.Need("seen"))}
		if !seen.At.OnMap() && !r.unplaced[seen.ID] {
			n.Fail("%s can have been seen only in a hex", seen.ID)
		}
		if twice[seen.ID] {
			n.Fail("%s has one last sighting, and this is a second", seen.ID)
		}
		twice[seen.ID] = true
		sightings = append(sightings, seen)
	}
	slices.SortFunc(sightings, func(a, b rules.Sighting) int { return strings.Compare(a.ID, b.ID) })
	return sightings
}
