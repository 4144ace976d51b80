package yamlfile

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"dday/orders/plain"
)

// Ceiling bounds what stands at a path of keys, such as "map towns * also", where * is any key and lists
// are passed through: a single value, each item of a list, or each key of a mapping. A figure of 0 is no bound.
type Ceiling struct {
	Path       string
	Characters int // with each run of spaces as one
	Number     int // also for each in a row of hexes, such as "3-12 15"
}

// ceilingsAt gives the ceilings under a key of the innermost collection, or for "" that collection's own.
func (c *counter) ceilingsAt(key string) (rest []Ceiling) {
	if len(c.open) == 0 {
		return nil
	}
	own := c.open[len(c.open)-1].ceilings
	if key == "" {
		return own
	}
	for _, ceiling := range own {
		step, path, _ := strings.Cut(ceiling.Path, " ")
		if step == "*" && key != mergeKey || step != "" && sameKey(step, key) {
			ceiling.Path = path
			rest = append(rest, ceiling)
		}
	}
	return rest
}

// measure holds a word or a quoted text, as it was typed, against the ceilings at its place.
func (c *counter) measure(typed string, ceilings []Ceiling) {
	for _, ceiling := range ceilings {
		if ceiling.Path != "" {
			continue
		}
		if most := ceiling.Characters; most > 0 && len(typed) > most {
			if text := textOf(typed); utf8.RuneCountInString(text) > most {
				c.fail("%q is too long: the limit is %d characters", plain.Clip(text), most)
			}
		}
		if most := ceiling.Number; most > 0 {
			if number := greatestIn(typed); number > most {
				c.fail("%d passes the limit of %d here", number, most)
			}
		}
	}
}

func greatestIn(typed string) (greatest int) {
	for word := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune("-,\"' \r\n", r) }) {
		if number, err := strconv.Atoi(word); err == nil {
			greatest = max(greatest, number)
		}
	}
	return greatest
}

// textOf gives what a value shows, or the start of a huge one. It is "" for a quote that goes on in the next line.
func textOf(typed string) string {
	const enough = 4096
	text := typed
	if len(typed) > enough && !strings.ContainsAny(typed[1:enough], `\'`) { // with no escapes, it shows as typed
		text = strings.ToValidUTF8(strings.TrimLeft(typed[:1], `"'`)+typed[1:enough], "")
	} else if typed[0] == '"' || typed[0] == '\'' {
		if err := yaml.Unmarshal([]byte(typed), &text); err != nil {
			return ""
		}
	}
	return strings.Join(strings.Fields(plain.Safe(text)), " ")
}
