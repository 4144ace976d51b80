package yamlfile

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// repeated numbers an item often enough to make several pieces.
func repeated(item string) string {
	var text strings.Builder
	for i := 0; text.Len() < 2*pieceBytes+1000; i++ {
		text.WriteString(strings.ReplaceAll(item, "%d", fmt.Sprint("n", i, strings.Repeat("x", 60))))
	}
	return text.String()
}

func TestPiecesGiveWhatTheWholeDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("it parses twenty large texts three times")
	}
	json := `{"a":[` + repeated(`{"%d":"x,]"},`) + `1],"b":{` + repeated("\"%d\": [],\n") + `"c":1}}`
	for name, test := range map[string]struct {
		text  string
		isCut bool
	}{
		"a list":         {"a:\n" + repeated("- {id: %d, at: [1, 2]}\n") + "b: 1\n", true},
		"long items":     {"a:\n" + repeated("  - id: %d\n\n    at:\n    - 1\n  # - b\n"), true},
		"a mapping":      {"a:\n  <<: {z: 1}\n" + repeated("  %d: |+\n    - it's\n\n"), true},
		"JSON":           {json, true},
		"lists in lists": {"- " + repeated("- [%d, b]\n  ") + "- 1\n- [" + repeated("%d, ") + "]\n", true},
		"anchors":        {"a: &a\n" + repeated("- %d\n") + "- &b x\n" + repeated("- %d\n") + "- *b\nb: *a\n", true},
		"a key twice":    {"a: 1\n" + repeated("%d: 1\n") + "a: 2\n", true},
		"folded text":    {"a: words\n  \"[\n" + repeated("  - %d\n") + repeated("%d: 1\n"), true},
		"two documents":  {"- a\n---\n" + repeated("- %d\n"), true},
		"a mistake":      {"- a\n- @\n" + repeated("- %d\n"), true},
		"a late mistake": {"- &a a\n" + repeated("- [%d, *a]\n") + "- {b: [}\n" + repeated("- %d\n"), true},
		"an open quote":  {"- a\n" + repeated("- %d\n") + "- 'b\n" + repeated("- %d\n"), true},
		"cut short":      {json[:len(json)-9] + "\n", true},
		"all anchors":    {repeated("- &%d {a: 1}\n") + repeated("- {<<: *%d, b: 2}\n"), true},
		"anchored keys":  {"a:\n" + repeated("  &%d %d: 1\n") + "b:\n" + repeated("  *%d : [%d]\n"), true},
		"no values":      {repeated("? %d\n") + "a: {" + repeated("%d,") + "}\n", true},
		"tags":           {repeated("- !!str %d\n"), true},
		"a tag's handle": {"%TAG !e! tag:e,1:\n---\n" + repeated("- !e!a %d\n"), false},
		"a marker":       {repeated("- %d\n") + "- !piece 0\n", false},
	} {
		text := test.text + "#" + strings.Repeat(",", fewValues)
		var want value
		documents, wantMistake := decodeAll(text, nil)
		if wantMistake == nil {
			want, wantMistake = resolve(documents, len(text))
		}
		pieces, _ := Limits{}.count(text)
		if _, _, isCut := decodePieces(text, pieces, aliasedIn(text)); isCut != test.isCut || len(pieces) < 2 {
			t.Errorf("%s: %d pieces, of use: %t", name, len(pieces), isCut)
		}
		left := len(frame(text, pieces)) - fewValues
		if left > pieceBytes && wantMistake == nil && name != "folded text" {
			t.Errorf("%s: %d bytes are left in the frame", name, left)
		}
		got, mistake, _ := Limits{}.parse(text, nil)
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(mistake, wantMistake) {
			t.Errorf("%s: the trees differ, or the mistakes: got %v, want %v", name, mistake, wantMistake)
		}
	}
}
