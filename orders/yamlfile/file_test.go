package yamlfile_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"dday/orders/yamlfile"
)

// flat writes a value on one line.
func flat(n yamlfile.Node) string {
	var parts []string
	switch {
	case !n.Exists():
		return "~"
	case n.IsScalar():
		return n.Text()
	case n.IsMap():
		for key, value := range n.Entries() {
			parts = append(parts, key.Text()+"="+flat(value))
		}
		return "{" + strings.Join(parts, "|") + "}"
	}
	for _, item := range n.Items() {
		parts = append(parts, flat(item))
	}
	return "[" + strings.Join(parts, "|") + "]"
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "seed: \"it's 0712\"\nunits:\n  - id: US1\n    factors: 4-4-4\n"
	const want = "{seed=it's 0712|units=[{id=US1|factors=4-4-4}]}"
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, typed := range map[string]string{
		"clean":              clean,
		"Notepad":            "\ufeff" + replace("\n", "\r\n"),
		"no-break indents":   replace("  ", "\u00a0\u00a0"),
		"tabs of two":        replace("  ", "\t"),
		"tabs of four":       replace("    ", "\t"),
		"tab then spaces":    replace("  - ", "\t- ", "    f", "\t  f"),
		"tab after the dash": replace("  - ", "-\t", "    f", "\tf"),
		"tab after colons":   replace(": ", ":\t"),
		"word processor":     replace(`"it's 0712"`, "“it’s 0712”", "-", "–"),
		"bullets":            replace("- ", "• "),
		"title":              "Our game, June 1944\n===================\n\n" + clean,
		"document marks":     "---\n" + clean + "...\n---\n",
		"JSON":               `{"seed":"it's 0712","units":[{"id":"US1","factors":"4-4-4"}]}`,
		"fenced":             "```yaml\n" + clean + "```\n",
		"merge key":          "seed: it's 0712\nunits: [{id: US1, <<: {id: X, factors: 4-4-4}}]",
	} {
		f, err := yamlfile.Parse("f", []byte(typed))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := flat(f.Root()); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestJSONEscapes(t *testing.T) {
	f, err := yamlfile.Parse("f", []byte(`["\ud83d\ude00 \u00f4\/"]`))
	if err != nil || flat(f.Root()) != "[\U0001F600 ô/]" {
		t.Errorf("got %v, %v", f, err)
	}
}

func TestAnAliasGivesItsLatestAnchorsValue(t *testing.T) {
	f, err := yamlfile.Parse("f", []byte("a: &x 1\nb: *x\nc: &x [&x 2, *x]\nd: *x\n&x ~: 3\ne: *x\n"))
	if err != nil {
		t.Fatal(err)
	}
	if got := flat(f.Root()); got != "{a=1|b=1|c=[2|2]|d=2|~=3|e=~}" || f.Root().Get("e").Exists() {
		t.Errorf("got %s", got)
	}
}

func TestParseRefuses(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8))
	}
	for _, c := range []struct{ typed, want string }{
		{"# nothing\n", "f: the file is empty"},
		{"a: 1\nb: 2\na: 3\n", `f:3: "a" is given twice, here and on line 1`},
		{"a: 1\n---\nb: 2\n", "f:2: a second document"},
		{"a: 1\nb: {c: 1\nd: 2\n", `f:2: not valid YAML: a "{" is not closed`},
		{"a: 1\nb: \"open\n", "f:2: not valid YAML: a quote is not closed"},
		{"a: 1\nb: c: d\n", "f:2: not valid YAML: a colon is out of place"},
		{"a: 1\nb: \x07\n", "f:2: not valid YAML"},
		{"a: &a [*a]\n", "nested deeper"},
		{strings.Repeat("[", 100) + strings.Repeat("]", 100), "nested deeper"},
		{bomb, "aliases"},
		{"PK\x03\x04", ".docx"},
		{"[" + strings.Repeat("1,", 3_000_000) + "]", "limit of 2000000 values"},
		{"a: 1\nb: [" + strings.Repeat("[1, 2], ", 300_000) + "1]", ":2: a list passes the limit of 300000 items"},
		{"a:\n" + strings.Repeat("- 1\n", 300_001), ":300002: a list passes the limit of 300000 items"},
		{strings.Repeat(" ", yamlfile.MaxSize+1), "limit of 32 MB"},
	} {
		if _, err := yamlfile.Parse("f", []byte(c.typed)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %s", c.typed, err, c.want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct {
		typed string
		read  func(yamlfile.Node)
		want  string
	}{
		{"Last_Turn: 0712", func(n yamlfile.Node) { n.Only("last-turn").Need("last-turn").Int(712, 712) }, ""},
		{"a: 1", func(n yamlfile.Node) { n.Get("b").Only("c").Need("c").Int(1, 2) }, ""},
		{"a: 1\nfacters: 2", func(n yamlfile.Node) { n.Only("a", "factors") },
			`f:2: unknown key "facters"; did you mean "factors"?`},
		{"{at:C4}", func(n yamlfile.Node) { n.Only("at") }, `f:1: "at:C4" needs a space after its colon`},
		{"at: 1\nAt: 2", func(n yamlfile.Node) { n.Only("at") }, `f:2: "at" is given twice, here and on line 1`},
		{"seed abc\na: 1", func(n yamlfile.Node) { n.Only("a", "seed") },
			`f:1: "seed" needs a colon and a space after it`},
		{"a: 1", func(n yamlfile.Node) { n.Need("b").Fail("twice") }, `f:1: "b" is missing`},
		{"a: 1\nb:", func(n yamlfile.Node) { n.Need("b") }, `f:2: "b" has no value`},
		{"a: 2.7", func(n yamlfile.Node) { n.Get("a").Int(1, 4) },
			`f:1: "a" must be a whole number from 1 to 4, not "2.7"`},
		{"a: 2.0", func(n yamlfile.Node) { n.Get("a").Int(2, 2) }, ""},
		{"a: sea, air", func(n yamlfile.Node) { n.Get("a").Choice("air", "sea") },
			`f:1: "sea, air" is read as one value; a list needs brackets, as in [sea, air]`},
		{"a: 0x2", func(n yamlfile.Node) { n.Get("a").Int(1, 4) },
			`f:1: "a" must be a whole number from 1 to 4, not "0x2"`},
		{"a: [1]", func(n yamlfile.Node) { n.Get("a").Text() }, `f:1: "a" must be a single value, not a list`},
		{"a: maybe", func(n yamlfile.Node) { n.Get("a").Bool() }, `f:1: "a" must be true or false, not "maybe"`},
		{"a:\n- 1\n-\n", func(n yamlfile.Node) { n.Get("a").Items() }, "f:3: an item of the list is empty"},
		{"kind: armor", func(n yamlfile.Node) { n.Get("kind").Choice("", "infantry", "armour") },
			`f:1: unknown kind "armor"; did you mean "armour"?`},
		{`kind: ""`, func(n yamlfile.Node) { n.Get("kind").Choice("", "hq") },
			`f:1: unknown kind ""; the choices are hq`},
	} {
		f, err := yamlfile.Parse("f", []byte(c.typed))
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if c.read(f.Root()); f.Err() != nil {
			got = f.Err().Error()
		}
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.typed, got, c.want)
		}
	}
}

func TestMistakesAreCapped(t *testing.T) {
	f, err := yamlfile.Parse("f", []byte(strings.Repeat("- x\n", 50)))
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range f.Root().Items() {
		item.Int(0, 1)
	}
	if lines := strings.Split(f.Err().Error(), "\n"); len(lines) != 21 || lines[20] != "f: and 30 more" {
		t.Errorf("got %q", lines)
	}
}

func FuzzQuote(f *testing.F) {
	for _, text := range []string{"Saint-Lô", "", "null", "a, b", "a: b #c", "“it’s” – so\u00a0", "two\nlines\t", "-",
		"<<", "\U0001F600\ufe0f"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		quoted := yamlfile.Quote(text)
		file, err := yamlfile.Parse("f", []byte("a: "+quoted+"\nb: ["+quoted+"]\n"))
		if err != nil {
			t.Fatalf("%s: %v", quoted, err)
		}
		if got := flat(file.Root()); got != "{a="+text+"|b=["+text+"]}" {
			t.Errorf("%q came back as %q", text, got)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("Title\na: &a\n\t- {b: “c”}\nd: {<<: [*a]}\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := yamlfile.Parse("f", data)
		if err == nil {
			flat(file.Root().Only("a", "d"))
		} else if !strings.HasPrefix(err.Error(), "f:") || strings.Contains(err.Error(), "\n") {
			t.Errorf("the error is not one line that names the file: %q", err)
		}
	})
}

func Example() {
	f, err := yamlfile.Parse("state.yaml", []byte("turn: 3\nphaze: 1\n"))
	if err != nil {
		fmt.Println(err)
		return
	}
	root := f.Root().Only("turn", "phase")
	fmt.Println(root.Need("turn").Int(0, 50))
	fmt.Println(f.Err())
	// Output:
	// 3
	// state.yaml:2: unknown key "phaze"; did you mean "phase"?
}

func TestAListWithoutItsBracketsIsToldSo(t *testing.T) {
	for text, want := range map[string]string{
		"{city: C3, C4}":       `unknown key "C4"; inside { } a comma starts a new key`,
		"{city: C3, C4: null}": `unknown key "C4"; the keys here are city`,
	} {
		f, err := yamlfile.Parse("f", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if f.Root().Only("city"); f.Err() == nil || !strings.Contains(f.Err().Error(), want) {
			t.Errorf("%s: got %v", text, f.Err())
		}
	}
}
