package duel

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dday/cmd/internal/folder"
	"dday/cmd/internal/folder/foldertest"
	"dday/cmd/internal/game"
	"dday/cmd/internal/referee"
	"dday/cmd/internal/rulesets"
	"dday/orders"
)

func TestEveryBuiltInScenarioCanBePlayed(t *testing.T) {
	skipIfShort(t)
	const fewKB = 12 << 10
	for i, scenario := range rulesets.Scenarios() {
		t.Run(scenario.Name, func(t *testing.T) {
			t.Parallel()
			d := sit(t, scenario.Name, []game.Seat{allied, german}[i%2], ByTurn)
			d.playOut(ByTurn, 12)
			d.verify()
			if turn := d.standing(allied).Turn; turn < 3 {
				t.Errorf("twelve letters came only to turn %d", turn)
			}
			if size := len(d.sent[len(d.sent)-1]) + len(d.sent[len(d.sent)-2]); size > fewKB {
				t.Errorf("a turn's two letters have %d bytes", size)
			}
		})
	}
}

func TestAWholeGameEndsTheSameInBothCopies(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		scenario string
		pace     Pace
	}{{"raid", ByTurn}, {"raid", ByPhase}, {"army-men-6th", ByTurn}} {
		d := sit(t, c.scenario, allied, c.pace)
		d.playOut(c.pace, 200)
		d.verify()
		a, g := d.standing(allied), d.standing(german)
		if a.Next != Over || g.Next != Over || a.Winner == "" || a.Winner != g.Winner ||
			a.Fingerprint != g.Fingerprint {
			t.Errorf("%v: the Allies have %+v, and the Germans %+v", c, a, g)
		}
		if d.files(allied)[referee.StateFile] != d.files(german)[referee.StateFile] {
			t.Errorf("%v: the states differ", c)
		}
	}
}

// D2: offer, join, the Allies' empty letter, set-up, scouting, then one each a turn, and one that only opens.
func TestTheLettersOfAGame(t *testing.T) {
	skipIfShort(t)
	d := sit(t, "raid", allied, ByTurn)
	if len(d.sent) != 3 || d.standing(german).Next != Write || d.standing(allied).Next != Wait {
		t.Fatalf("after %d letters, the Germans have %+v", len(d.sent), d.standing(german))
	}
	d.play(german, wholeSetUp)
	d.play(allied, "scout west")
	for range 2 {
		d.play(german, "no orders")
		d.play(allied, "no orders")
	}
	if s := d.standing(allied); len(d.sent) != 10 || s.Winner != "german" {
		t.Errorf("after %d letters, the Allies have %+v", len(d.sent), s)
	}
}

// exposed gives all that a stranger could read in some letters and a folder, with the blocks unpacked.
func exposed(letters []string, files map[string]string) string {
	var all strings.Builder
	for _, text := range files {
		letters = append(slices.Clip(letters), text)
	}
	for _, text := range letters {
		all.WriteString(text)
		if found, err := findLetters([]byte(text)); err == nil {
			all.Write(found.letters[0].text)
		}
	}
	return all.String()
}

func TestNoSecretIsOutBeforeItsTime(t *testing.T) {
	d := sit(t, "raid", german, ByTurn)
	hides := func(when string, patterns ...string) {
		t.Helper()
		var id identity
		d.check(json.Unmarshal([]byte(d.files(german)[identityFile]), &id))
		for _, pattern := range append(patterns, string(id.Secret)) {
			if found := regexp.MustCompile(pattern).FindString(exposed(d.sent, d.files(allied))); found != "" {
				t.Errorf("%s, the Allies can read %q", when, found)
			}
		}
	}
	// The scenario has them in D5, D12 and D16.
	placed := []string{`HIDDEN3[^\n{}]*C13`, `C13[^\n{}]*HIDDEN3`, `HIDDEN4[^\n{}]*C17`, `C17[^\n{}]*HIDDEN4`}
	d.play(german, "COAST1 place C4; INLAND2 place C5; HIDDEN3 place C13; HIDDEN4 place C17")
	hides("after the set-up", append(placed, `INLAND2[^\n{}]*C5`, `C5[^\n{}]*INLAND2`)...)
	d.tells(allied, "C4(1), C5(1), C13(1), C17(1)")

	d.play(allied, "scout west")
	d.tells(german, "scout west")
	d.play(german, "HIDDEN3 march D9; word bagpipes; message Surprise")
	bits := must(d.open(german).opening()).Bits
	hides("after the first seal", append(placed, `"D9\\?"|march D9`, "bagpipes", "Surprise", bits)...)
	d.tells(allied, "saw 2 German units", "INLAND2 3-4-3 C5", "!HIDDEN")
	if ours := exposed(nil, d.files(german)); strings.Contains(ours, "invade C3") {
		t.Error("the Germans have the Allied sheet before it is written")
	}

	d.play(allied, "US1 invade C3")
	d.tells(german, "US1 invade C3")
	d.play(german, "HIDDEN4 march D8")
	hides("after the second seal", `"D8\\?"|march D8`)
	d.tells(allied, "HIDDEN3 march D9", "Surprise", "HIDDEN4 3-4-3 C17")
}

// open gives a side's copy with its folder unlocked, to look into.
func (d *table) open(side game.Seat) *Copy {
	c := must(Open(d.dirs[side], folder.Options{}))
	c.Close()
	return c
}

func TestUnitsTurnFaceUpWithNoInvasion(t *testing.T) {
	skipIfShort(t)
	d := sit(t, "raid", german, ByPhase)
	d.play(german, wholeSetUp)
	d.play(allied, "scout west")
	d.play(german, "no orders")
	d.play(allied, "no orders")
	d.play(german, "no orders")
	d.tells(allied, "turn 1 phase 2", "HIDDEN3 7-7-4 D12", "!Face down")
}

func TestWhatIsLeftUnplacedDiffersFromGameToGame(t *testing.T) {
	skipIfShort(t)
	layouts := map[string]bool{}
	for range 3 {
		d := sit(t, "normandy", german, ByTurn)
		d.play(german, "no orders")
		layouts[d.files(german)[referee.ViewFile(german)]] = true
	}
	if len(layouts) == 1 { // two may agree by chance
		t.Error("the set-ups are the same, so the Allies could look one up")
	}
}

func TestDraws(t *testing.T) {
	skipIfShort(t)
	for name, c := range map[string]struct {
		sheets []string // German and Allied by turns
		drawn  bool
	}{
		"on the same turn's sheets": {[]string{"draw", "draw", "no orders"}, true},
		"accepted a turn later":     {[]string{"no orders", "draw", "draw", "no orders"}, true},
		"withdrawn":                 {[]string{"no orders", "draw", "draw", "no draw"}, false},
		"by one side twice":         {[]string{"draw", "no orders", "draw", "no orders"}, false},
	} {
		d := atTurnOne(t)
		for i, lines := range c.sheets {
			if side := []game.Seat{german, allied}[i%2]; d.standing(side).Next == Write {
				d.play(side, lines)
			}
			if i == 1 && name == "withdrawn" {
				d.tells(german, "offers a draw")
			}
		}
		if got := d.standing(allied).Winner; (got == referee.Draw) != c.drawn || got != d.standing(german).Winner {
			t.Errorf("%s: the winner is %q", name, got)
		}
		d.verify()
	}
}

func TestResigning(t *testing.T) {
	skipIfShort(t)
	for moves := range 5 {
		d := sit(t, "raid", german, ByTurn)
		sheets := []string{wholeSetUp, "scout west", "no orders", "US1 invade C3"}[:moves]
		sheets = append(sheets, "resign; message Well played")
		var side game.Seat
		for i, lines := range sheets {
			side = []game.Seat{german, allied}[i%2]
			d.play(side, lines)
		}
		for _, reader := range []game.Seat{allied, german} {
			if s := d.standing(reader); s.Next != Over || s.Winner != string(other(side)) {
				t.Errorf("after %d sheets and a resignation: %+v", moves, s)
			}
		}
		d.tells(other(side), "has resigned", "Well played")
		d.verify()
	}
}

func TestASheetWithErrorsNeedsConfirming(t *testing.T) {
	d := atTurnOne(t)
	before := d.files(german)
	if _, err := d.write(german, "HIDDEN3 move C3"); err == nil || !strings.Contains(err.Error(), `"confirm"`) {
		t.Errorf("got %v", err)
	}
	d.unchanged(german, before)
	d.play(german, "HIDDEN3 move C3; NOBODY9 move C5; HIDDEN4 mvoe D4; confirm")
}

func TestASealedSheetCannotBeChanged(t *testing.T) {
	d := atTurnOne(t)
	first := must(d.write(german, "HIDDEN3 march D9"))
	before := d.files(german)
	if again := must(d.write(german, "HIDDEN3 march D18")); again.Letter != first.Letter || !again.Repeated {
		t.Errorf("got %+v after %+v", again, first)
	}
	d.unchanged(german, before)
}

func TestALetterReadTwiceDoesNothing(t *testing.T) {
	d := atTurnOne(t)
	before := d.files(german)
	for _, text := range d.sent {
		if s := must(d.read(german, text)); !s.Repeated || s.Letter != "" || s.Next != Write {
			t.Errorf("got %+v", s)
		}
	}
	d.unchanged(german, before)
}

func TestARestoredFolderCatchesUp(t *testing.T) {
	skipIfShort(t)
	for _, side := range []game.Seat{allied, german} {
		d := sit(t, "raid", allied, ByTurn)
		backups := []string{filepath.Join(t.TempDir(), "one"), filepath.Join(t.TempDir(), "other")}
		for _, backup := range backups {
			d.check(os.CopyFS(backup, os.DirFS(d.dirs[side])))
		}
		d.play(german, wholeSetUp) // C3 is empty, so no die can end the game (V2)
		d.play(allied, "scout west")
		d.play(german, "HIDDEN3 march D9")
		d.play(allied, "US1 invade C3")
		d.play(german, "HIDDEN4 march D8")
		want := d.files(side)

		d.dirs[side] = backups[0]
		for _, text := range d.sent {
			must(d.read(side, text))
		}
		d.unchanged(side, want)

		d.dirs[side] = backups[1]
		thread := slices.Clone(d.sent)
		slices.Reverse(thread)
		must(d.read(side, strings.Join(thread, "\nEarlier:\n")))
		d.unchanged(side, want)
		d.play(allied, "no orders")
		d.verify()
	}
}

func TestACrashNeverGivesTwoLettersForOneStep(t *testing.T) {
	skipIfShort(t)
	d := atTurnOne(t)
	whole := d.dirs[german]
	foldertest.EveryFault(t, func(fault *foldertest.Fault) {
		d.dirs[german] = filepath.Join(t.TempDir(), "g")
		d.check(os.CopyFS(d.dirs[german], os.DirFS(whole)))
		c := must(Open(d.dirs[german], fault.Options()))
		c.TextOnly = true
		_, _ = c.Write(paperOf(must(c.Standing()), "HIDDEN3 march D9"))
		c.Close()
		seen := d.files(german)["letters/0005-german.txt"] // which the player may have found, and sent

		s := must(d.write(german, "HIDDEN3 march D18"))
		if now := string(must(os.ReadFile(s.Letter))); s.Letters != 5 || seen != "" && seen != now {
			t.Errorf("after a fault at step %d there is another letter: %+v", fault.At, s)
		}
	})
}

func TestGamesThatCannotBeDuels(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct{ scenario, option, cause string }{
		{"normandy", "reconnaissance", "(D5)"},
		{"normandy", "tournament", "(D5)"},
		{"army-men-6th", "players=3", "one player on each side"},
		{"army-men-6th", "cooperative", "one player on each side"},
	} {
		terms := Terms{Scenario: c.scenario, Side: "allied", Setup: game.Setup{Game: "g", Options: []string{c.option}}}
		dir := filepath.Join(t.TempDir(), "g")
		_, _, err := New(terms, Place{Dir: dir})
		if _, missing := os.Stat(dir); err == nil || !strings.Contains(err.Error(), c.cause) || missing == nil {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

func TestJoiningSaysWhetherTheScenarioIsBuiltIn(t *testing.T) {
	skipIfShort(t)
	altered := filepath.Join(t.TempDir(), "normandy.yaml")
	text := strings.Replace(string(must(rulesets.BuiltIn("normandy")).Data), "4-4-4", "9-9-4", 1)
	if err := os.WriteFile(altered, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for scenario, want := range map[string]bool{"normandy": true, altered: false} {
		if got := sit(t, scenario, allied, ByTurn).open(german).BuiltIn(); got != want {
			t.Errorf("%s: built in is %t", scenario, got)
		}
	}
}

// The values are openssl's, by the steps in docs/duel.md.
func TestTheWorkedExample(t *testing.T) {
	germanBits, alliedBits, letter := strings.Repeat("1", 64), strings.Repeat("2", 64), strings.Repeat("3", 64)
	manual := string(must(os.ReadFile("../../../docs/duel.md")))
	seal := bound{Sheet: "{}", Bits: germanBits}.seal()
	key := phaseKey(germanBits, alliedBits, letter, orders.When{Turn: 3, Phase: 1})
	for got, want := range map[string]string{
		seal:        "517e1ca95ed94791adf6f52487f5ab865f4d16a7771c9a12b9f370f7ea94069f",
		string(key): "f38a12ebd31d3b6e5c681fa5b20417124d0ae40b301294acb1e0b81963cafb56",
	} {
		if got != want || !strings.Contains(manual, want) {
			t.Errorf("got %s, want %s, as in the manual", got, want)
		}
	}
}
