package file

import (
	"strings"
	"testing"

	"dday/orders/yamlfile"
)

func TestTextAndPointsAreTakenUpToTheirLimits(t *testing.T) {
	readText := func(n yamlfile.Node) { text(n) }
	readPoints := func(n yamlfile.Node) { points(n, 2, 600) }
	for _, c := range []struct {
		read  func(yamlfile.Node)
		typed string
		taken bool
	}{
		{readText, strings.Repeat("é   ", 999) + "ab", true}, // 2,000, with each run of spaces as one
		{readText, strings.Repeat("é   ", 999) + "abc", false},
		{readPoints, strings.Repeat("1,2 ", 600), true},
		{readPoints, strings.Repeat("1,2 ", 601), false},
	} {
		f, err := yamlfile.Parse("f", []byte("a: "+c.typed))
		if err != nil {
			t.Fatal(err)
		}
		c.read(f.Root().Get("a"))
		if err := f.Err(); (err == nil) != c.taken || err != nil && !strings.Contains(err.Error(), "limit") {
			t.Errorf("%.8q, of %d bytes: got %v", c.typed, len(c.typed), err)
		}
	}
}
