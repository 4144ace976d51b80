package yamlfile_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"dday/orders/yamlfile"
)

// large makes a file long enough to be counted, and ends it in a mistake that only parsing finds.
func large(text string) []byte { return []byte(text + strings.Repeat("\n", 60_000) + "@") }

func TestLimitsAreCountedBeforeParsing(t *testing.T) {
	limits := yamlfile.Limits{Items: map[string]int{"units": 3}}
	for _, item := range []string{
		"- {id: a, at: [1, 2, 3, 4, 5]}\n",
		"  - id: a\n    at:\n    - 1\n    - 2\n  # - b\n",
		"- &a \"x\n- y\n- z\"\n",
		"- name: |\n    units: [1, 2, 3, 4, 5]\n    it's\n  at: 'it''s, [ #'\n",
		"  a%d: {b: 1,\n  c: it's}\n",
	} {
		for count, want := range map[int]string{3: "not valid YAML", 4: `"Units" passes the limit of 3`} {
			text := "seed: it's [a\nUnits: &u\n"
			for i := range count {
				text += strings.ReplaceAll(item, "%d", fmt.Sprint(i))
			}
			_, err := limits.Parse("f", large(text+"held:\n- 1\n- 2\n"))
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%d of %q: got %v", count, item, err)
			}
		}
	}
	for text, want := range map[string]string{
		`{"units":[{"a":1,"b":2},"1,2,3",3,],"held":[1,2,3,4,5]}`: "not valid YAML",
		`{"seed":"\"","units":[1,2,3,4,5]}`:                       `"units" passes the limit of 3`,
		`{"units":{"Units":[1,2,3,4,5]}}`:                         "not valid YAML",
		"a: " + strings.Repeat("[", 70):                           "nested deeper",
	} {
		if _, err := limits.Parse("f", large(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestRunsOfHexesAreCountedBeforeParsing(t *testing.T) {
	for rows, want := range map[int]string{100: "not valid YAML", 101: `"land" passes the limit of 100000`} {
		for _, row := range []string{"  r%d: 0-999\n", "  r%d: \"0-499 500-999\"\n"} {
			text := "land:\n"
			for i := range rows {
				text += fmt.Sprintf(row, i)
			}
			_, err := yamlfile.Limits{Items: map[string]int{"land": 100_000}}.Parse("f", large(text))
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%d of %q: got %v", rows, row, err)
			}
		}
	}
}

func TestWhatAnAliasStandsForIsCountedBeforeParsing(t *testing.T) {
	limits := yamlfile.Limits{Items: map[string]int{"units": 9}}
	const parsed, many = "not valid YAML", `"units" passes the limit of 9`
	ten, bomb := strings.Repeat("- a\n", 10), "a0: &a0 [x,x,x,x,x,x,x,x,x,x]\n"
	for i := range 5 { // to 1,000,000 values
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i+1, i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 10))
	}
	for text, want := range map[string]string{
		"spare: &all\n" + ten + "units: *all":                many,
		"{spare: &all [a,a,a,a,a,a,a,a,a,a,a], units: *all}": many,
		"spare: &all\n" + ten[4:] + "units: *all":            parsed,
		"spare: &all\n" + ten + "other: &all a\nunits: *all": parsed,
		"spare: &all\n" + ten + "- &all a\nunits: *all":      parsed,
		"none: &all\nspare:\n" + ten + "units: *all":         parsed,
		"&all spare:\n" + ten + "units: *all":                parsed,
		"[&all a, [a,a,a,a,a,a,a,a,a,a,a], {units: *all}]":   parsed,
		bomb + "b: [*a5, *a5]":                               parsed,
		bomb + "b:\n- *a5\n- *a5\n- *a5":                     "f:10: the file's aliases (*name) repeat too much",
	} {
		if _, err := limits.Parse("f", large(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestNamesAndNumbersAreMeasuredBeforeParsing(t *testing.T) {
	limits := yamlfile.Limits{Ceilings: []yamlfile.Ceiling{
		{Path: "towns", Characters: 5}, {Path: "towns * also", Characters: 5}, {Path: "tables last-turn", Number: 9},
	}}
	const parsed, long = "not valid YAML", `f:2: "Bayeux" is too long: the limit is 5 characters`
	for text, want := range map[string]string{
		"towns:\n  Bayeux: A1":                           long,
		"{\"towns\":\n{\"\\u0042ayeux\":\"A1\"}}":        long,
		"towns:\n  Caen: {at: A1, also: [Kaen, Bayeux]}": long,
		"towns:\n  Caen: {also: Bayeux}":                 long,
		"tables: {Last_Turn: 10}":                        "f:1: 10 passes the limit of 9",
		"tables:\n  last-turn:\n    '10' # late":         "f:3: 10 passes the limit of 9",
		"tables: {last-turn: 9, turn: 10}":               parsed,
		"last-turn: 10\nmap: {towns: {Bayeux: A1}}":      parsed,
		"towns: {Évrcy: Bayeux, \"\\u00c9vron\": A1}":    parsed,
		"towns: {St   Lô: {at: Bayeux}}":                 parsed,
		"towns: {<<: {also: Bayeux}}":                    parsed,
	} {
		if _, err := limits.Parse("f", large(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestOneHugeValueIsMeasuredBeforeParsing(t *testing.T) {
	limits := yamlfile.Limits{Ceilings: []yamlfile.Ceiling{{Path: "town", Characters: 5}}}
	for value, want := range map[string]string{
		`"` + strings.Repeat("Caen ", 300_000) + `"`:   `f:1: "Caen Caen`,
		`"St` + strings.Repeat(" ", 1_500_000) + `Lô"`: "not valid YAML",
	} {
		_, err := limits.Parse("f", []byte("town: "+value+"\n@"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.10s: got %v", value, err)
		}
	}
}

func TestWhatOtherReadersWouldNotTakeForTextIsQuoted(t *testing.T) {
	typed := "012 12 1_000 1.5 1E5 0x1F 0o17 2023-06-06 no No NO yes on OFF true y N"
	for text := range strings.FieldsSeq(typed) {
		quoted := yamlfile.Quote(text)
		bare := yamlfile.Bare([]byte(`a: [` + quoted + `, "b\"no\""]`))
		if quoted != `"`+text+`"` || string(bare) != `a: [`+text+`, "b\"no\""]` {
			t.Errorf("%s: got %s", text, quoted)
		}
	}
	for text := range strings.FieldsSeq("82AB 4-4-4 E5 1SS North None 21PZ") {
		if quoted := yamlfile.Quote(text); quoted != text {
			t.Errorf("%s: got %s", text, quoted)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	const unit = "  - {id: US1, name: US Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: K12}\n"
	data := []byte("format: 1\nunits:\n" + strings.Repeat(unit, 600)) // about 60 KB, as a campaign's state is
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := yamlfile.Parse("state.yaml", data); err != nil {
			b.Fatal(err)
		}
	}
}

// hundred numbers an item in each of 100 lists of 1,000.
func hundred(item string) string {
	var text strings.Builder
	for i := range 100_000 {
		if i%1000 == 0 {
			fmt.Fprintf(&text, "list%d:\n", i)
		}
		text.WriteString(strings.ReplaceAll(item, "%d", fmt.Sprint(i)))
	}
	return text.String()
}

func allocated(text string) (bytes uint64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err = yamlfile.Parse("f", []byte(text))
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc, err
}

func TestABrokenFileIsParsedOnlyOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("it parses two large texts")
	}
	sound, err := allocated(hundred("  - a%d\n"))
	if err != nil {
		t.Fatal(err)
	}
	// Tabs and curly quotes give it six readings.
	broken, err := allocated("# “a”\n" + strings.Replace(hundred("\t- a%d\n"), "a99500", "@", 1))
	if err == nil || !strings.HasPrefix(err.Error(), "f:99602: not valid YAML") || broken > 3*sound {
		t.Errorf("got %v, in %d bytes where a sound file takes %d", err, broken, sound)
	}
}

func TestAnAliasInALargeFileNeedsItsAnchor(t *testing.T) {
	_, err := yamlfile.Parse("f", []byte(strings.Repeat("- b\n", 60_000)+"- *a\n- &a b\n"))
	if err == nil || !strings.HasPrefix(err.Error(), "f:60001: not valid YAML: unknown anchor 'a'") {
		t.Errorf("got %v", err)
	}
}
