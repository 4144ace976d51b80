package file

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"dday/orders/yamlfile"
)

const rosterScenario = `format: 1
scenario: test
map:
  grid: {digits: columns}
  land: [0101-0909]
  areas: {north: {beaches: [0101]}}
  home: [0909]
tables:
  areas: {north: [{armor: 1}]}
units: `

// listed is the units that every table below has.
const listed = `
  - {id: US1, name: "Big Red One, 1st", side: allied, kind: infantry, factors: 4-5-3, at: reserve, arrives: 2}
  - {id: GE1, name: Führer, side: german, kind: armour, factors: 6-6-4, at: "0909", home: true}
`

func startWith(units, table string) (string, error) {
	f, err := yamlfile.Parse("test.yaml", []byte(rosterScenario+units))
	if err != nil {
		return "", err
	}
	f.ReadBeside = func(path string) (string, []byte, error) {
		if path != "units.csv" {
			return path, nil, fs.ErrNotExist
		}
		return path, []byte(table), nil
	}
	p, err := Start(f, "test", "seed", nil)
	if err != nil {
		return "", err
	}
	return string(WriteState(p, nil)), nil
}

const cleanTable = `id,name,side,kind,factors,at,arrives,home
US1,"Big Red One, 1st",allied,infantry,4-5-3,reserve,2,
GE1,Führer,german,armour,6-6-4,0909,,true
`

func TestUnitsAsASpreadsheetSavesThem(t *testing.T) {
	want, err := startWith(listed, "")
	if err != nil || !strings.Contains(want, "north: [{armour: 1}]") {
		t.Fatal(want, err)
	}
	for name, table := range map[string]string{
		"clean":        cleanTable,
		"Windows":      "\ufeff" + strings.ReplaceAll(cleanTable, "\n", "\r\n"),
		"Windows-1252": strings.ReplaceAll(cleanTable, "ü", "\xfc"),
		"semicolons, a title, notes and a total": "sep=;\nOrder of battle;;\n;;\n" +
			";Unit;Full name;Side;Type;Attack;Defense;Move;Hex;Arrival (turn);Home?;Notes;;\n" +
			";First Army\n;US1;Big Red One, 1st;Allies;Infantry;4,0;5;3;;2;FALSCH;\"two\nlines\";;\n;;;;\n" +
			";#GE2;;German;armor;1;1;1;101\n;GE1;Führer;Germans;Armor;6;6;4;909;0;x;;;\n;Total;;;;10;11;7\n",
		"tabs, and text kept from the spreadsheet": "ID\tNAME\tSIDE\tKIND\tFACTORS\tAT\tARRIVES\tHOME\n" +
			"US1\tBig Red One, 1st\tallied\tinfantry\t'4–5–3\treserve\t2.00\t-\n" +
			"GE1 \tFührer\tgerman\tarmored\t6-6-4\t=\"0909\"\tN/A\tTRUE",
	} {
		if got, err := startWith("units.csv", table); got != want {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestFactorsOneByOne(t *testing.T) {
	want, _ := startWith(listed, "")
	units := strings.NewReplacer("factors: 4-5-3", "attack: 4, defense: 5, movement: 3",
		"6-6-4", "{attack: 6, defence: 6, movement: 4}", "armour", "armor").Replace(listed)
	if got, err := startWith(units, ""); got != want {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestMistakesInATableNameItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"armour", "armuor", `units.csv:3: unknown kind "armuor"; did you mean "armour"?`},
		{"4-5-3", "4/5/2003", `units.csv:2: the factors "4/5/2003" look like a date`},
		{"4-5-3", "2003-04-05", "look like a date"},
		{"arrives", "arives", `units.csv:1: unknown column "arives"; did you mean "arrives"?`},
		{"name,", "unit,", `the columns "id" and "unit" both`},
		{"side,", "nation,", `units.csv:1: the header row has no column "side"`},
		{"Führer", "Führer, Begleit", `units.csv:3: "true" is in no column`},
		{`1st"`, "1st", "units.csv:2: a quote is not closed"},
		{"GE1,", "709,", "units.csv:3: the id 709 reads as a hex"},
		{"GE1,", "US1,", "units.csv:3: the id US1 is already used on line 2"},
		{"true\n", "true\nGE2\n", `units.csv:4: "side" is missing`},
		{"id,name,side,kind,factors,at,arrives,home\n", "", "units.csv has no header row"},
	} {
		_, err := startWith("units.csv", strings.Replace(cleanTable, c[0], c[1], 1))
		if !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("with %q: got %v, want %s", c[1], err, c[2])
		}
	}
	if _, err := startWith("other.csv", ""); !strings.Contains(fmt.Sprint(err), "test.yaml:10: \"units\" is neither") {
		t.Errorf("with no such file: %v", err)
	}
}

func TestTheUsualTitlesForTheTurnOfArrival(t *testing.T) {
	want, _ := startWith(listed, "")
	for _, title := range []string{"Turn of entry", "Entry turn", "Enters", "Reinforcement (turn)", "Game-Turn"} {
		if got, err := startWith("units.csv", strings.Replace(cleanTable, "arrives", title, 1)); got != want {
			t.Errorf("%s: %v\n%s", title, err, got)
		}
	}
}

func TestAWrongPlaceOrTurnIsOneMistake(t *testing.T) {
	for _, unit := range []string{
		"side: allied, at: England", "side: allied, at: reserve, arrives: June",
		"side: german, at: Nowhere, garrison: 2, within: 1",
	} {
		_, err := startWith("[{id: X1, kind: infantry, factors: 4-4-4, "+unit+"}]", "")
		if err == nil || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %v", unit, err)
		}
	}
}
