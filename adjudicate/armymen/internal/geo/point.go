// Package geo measures the table. Everything is in whole tenths of an inch
// and no answer is rounded, so a distance equal to a limit is within it on
// every machine (AM1).
package geo

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"dday/adjudicate/internal/lists"
)

// Length is a distance in tenths of an inch.
type Length int

// Inch is ten tenths.
const Inch Length = 10

// Far bounds every length that is read, which keeps all products in 64 bits.
const Far = 1000 * Inch

// String gives the length in inches: "6" or "6.5".
func (l Length) String() string {
	if l < 0 {
		return "-" + (-l).String()
	}
	whole := strconv.Itoa(int(l / Inch))
	if l%Inch == 0 {
		return whole
	}
	return whole + "." + strconv.Itoa(int(l%Inch))
}

// Inches gives the length with its unit: "1 inch", "6.5 inches".
func (l Length) Inches() string {
	if l == Inch {
		return "1 inch"
	}
	return l.String() + " inches"
}

// ParseLength reads inches to a tenth, such as "6", "6.5" or "6.50".
func ParseLength(text string) (Length, bool) {
	text, negative := strings.CutPrefix(text, "-")
	whole, part, _ := strings.Cut(text, ".")
	if whole+part == "" {
		return 0, false
	}
	if part = strings.TrimRight(part, "0"); part == "" {
		part = "0"
	}
	var l Length
	for _, digit := range whole + part {
		if l = l*10 + Length(digit-'0'); digit < '0' || digit > '9' || l > Far {
			return 0, false
		}
	}
	if negative {
		l = -l
	}
	return l, len(part) == 1
}

// Point is a place: X east of the table's west edge, Y north of its south edge.
type Point struct{ X, Y Length }

// String gives the point as orders have it: "12.5,30".
func (p Point) String() string { return p.X.String() + "," + p.Y.String() }

// MarshalText gives the same as String.
func (p Point) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// Add gives p shifted by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub gives the shift from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Compass gives a step in each of eight directions, anticlockwise from east.
func Compass() []Point {
	return []Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}
}

func partsNumbers(r rune) bool { return strings.ContainsRune(", \t\n()[];", r) }

// CountLengths gives how many numbers [ParseLengths] would read, at a fraction of the cost.
func CountLengths(text string) (count int) {
	for range strings.FieldsFuncSeq(text, partsNumbers) {
		count++
	}
	return count
}

// ParseLengths reads numbers parted by commas, spaces or brackets.
func ParseLengths(text string) ([]Length, bool) {
	words := strings.FieldsFunc(text, partsNumbers)
	lengths := make([]Length, len(words))
	for i, word := range words {
		var ok bool
		if lengths[i], ok = ParseLength(word); !ok {
			return nil, false
		}
	}
	return lengths, len(lengths) > 0
}

// Pair makes points of an even count of numbers.
func Pair(lengths []Length) (points []Point) {
	for i := 1; i < len(lengths); i += 2 {
		points = append(points, Point{lengths[i-1], lengths[i]})
	}
	return points
}

// Join writes points with a space between them.
func Join(points []Point) string { return strings.Join(lists.Each(points, Point.String), " ") }

func dot(a, b Point) int64   { return int64(a.X)*int64(b.X) + int64(a.Y)*int64(b.Y) }
func cross(a, b Point) int64 { return int64(a.X)*int64(b.Y) - int64(a.Y)*int64(b.X) }

// Squared gives the square of the distance, by which distances compare exactly.
func Squared(a, b Point) int64 { return dot(b.Sub(a), b.Sub(a)) }

// Within reports whether two points are no further apart than the limit.
func Within(a, b Point, limit Length) bool { return Squared(a, b) <= int64(limit)*int64(limit) }

// root gives the whole part of a square root.
func root(n int64) int64 {
	r := int64(math.Sqrt(float64(n)))
	for r*r > n {
		r--
	}
	for (r+1)*(r+1) <= n {
		r++
	}
	return r
}

// fineBits is how many binary places of a tenth fine keeps.
const fineBits = 14

// fine gives a distance in 16384ths of a tenth, rounded down.
func fine(a, b Point) int64 { return root(Squared(a, b) << (2 * fineBits)) }

// Measure gives the length of a path, rounded up to a tenth once, after the
// legs are summed. So the path is within a limit just when its measure is.
func Measure(path ...Point) Length {
	var least, inexact int64
	for i := 1; i < len(path); i++ {
		leg := fine(path[i-1], path[i])
		least += leg
		if leg*leg != Squared(path[i-1], path[i])<<(2*fineBits) {
			inexact++
		}
	}
	if inexact == 0 {
		return Length(least >> fineBits)
	}
	// A sum of square roots is whole only if each is, so this one lies
	// strictly between two tenths, and enough places will say which.
	if least>>fineBits == (least+inexact)>>fineBits {
		return Length(least>>fineBits) + 1
	}
	return measureFinely(path)
}

func measureFinely(path []Point) Length {
	for bits := uint(64); ; bits *= 2 {
		var least, most, leg big.Int
		for i := 1; i < len(path); i++ {
			leg.SetInt64(Squared(path[i-1], path[i]))
			least.Add(&least, leg.Sqrt(leg.Lsh(&leg, 2*bits)))
		}
		most.Add(&least, big.NewInt(int64(len(path))))
		if least.Rsh(&least, bits).Cmp(most.Rsh(&most, bits)) == 0 {
			return Length(least.Int64()) + 1
		}
	}
}

// Toward gives the point about so far from a on the line to b. Each
// coordinate is rounded to the nearest tenth.
func Toward(a, b Point, distance Length) Point {
	whole := fine(a, b)
	if whole == 0 {
		return a
	}
	part := func(l Length) Length {
		twice := 2 * int64(l) * (int64(distance) << fineBits) / whole
		return Length(twice - twice/2)
	}
	return a.Add(Point{part(b.X - a.X), part(b.Y - a.Y)})
}
