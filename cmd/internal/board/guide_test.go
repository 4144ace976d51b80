package board_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"dday/cmd/internal/board"
	"dday/cmd/internal/board/boardtest"
	"dday/cmd/internal/driver"
	"dday/cmd/internal/referee"
)

// overlaps counts the pairs of elements that cover a part of each other.
func overlaps(b *boardtest.Tab, selector string) int {
	return boardtest.Eval[int](b, `((boxes) => boxes.flatMap((a, i) => boxes.slice(0, i).filter((b) =>
		a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length)(
		[...document.querySelectorAll(%s)].map((node) => node.getBoundingClientRect()))`, selector)
}

func TestASheetForATurnSaysWhoWouldStandIdleLater(t *testing.T) {
	const others = "US1 US2 US3 US4 guard D6\nUS5 US6 82AB land C3 when able\n"
	b, report := boardtest.Start(t), position(front).Report(allied, referee.Extras{})
	b.OpenFile(report.Board(true).HTML())
	b.Write(others)
	says(t, b.Text("#orders"), "Nobody needs an order in this phase", "leaves 1 unit with no order in phase 2")
	b.Click("#orders h2")
	b.Keys("n")
	b.Hex("E6")
	says(t, b.Sheet(), "phase 2\nSLOW move E6")
	b.OpenFile(report.Board(false).HTML())
	says(t, b.Text("#orders"), "!whole turn")
}

func TestThoseThatOnlyHoldAreStillListed(t *testing.T) {
	b, view := open(t, position(front), allied)
	b.Write("hold all\n")
	says(t, b.Text("#orders"), "Could act, but will hold")
	b.Button("unit US4")
	b.Hex("C4")
	wantOrders(t, view, b.Sheet(), "hold all", "US4 move C4")
}

func TestGroupsShowAsArrowsAndSurviveClicks(t *testing.T) {
	b, view := open(t, position(front), allied)
	b.Write("group west = US1 US3 US4\nwest push F10 at 3-1 then guard F10\n")
	if arrows, labels := b.Count(".arrow.push"), b.Count(".pill.lasting"); arrows != 3 || labels != 3 {
		t.Errorf("three units that push have %d arrows and %d labels", arrows, labels)
	}
	b.Unit("US2")
	b.Button("verb hold")
	says(t, b.Sheet(), "west push F10")
	b.Unit("US4")
	b.Hex("C4")
	says(t, b.Sheet(), "group west = US1 US3 US4\nUS1 US3 push F10 at 3-1 then guard F10\nUS2 hold\nUS4 move C4")
	if review := view.Check(read(view, b.Sheet())); len(review.Orders) < 4 || b.Count("#problems li") > 0 {
		t.Errorf("the checker finds %v, and the page %q", review, b.Text("#problems"))
	}
}

func TestThoseThatWaitToLandLieOffshore(t *testing.T) {
	b, _ := open(t, position(front), allied)
	b.Write("US5 US6 land C3 D3 when able\n")
	beach := b.Place("C3")
	if at := b.Counter("US4"); at.X < beach.X-2 || at.X > beach.X+2 || b.Count(".arrow.doubtful") != 2 {
		t.Errorf("US4 is pushed from %v to %v, and %d beaches have an arrow", beach, at, b.Count(".arrow.doubtful"))
	}
	b.Unit("US5")
	says(t, b.Text("#palette"), "land C3 D3 when able")
}

func TestWhatAnOrderRunsIntoIsForetold(t *testing.T) {
	b, _ := open(t, position(front), allied)
	b.Button("unit US1", "verb march")
	b.Hover("D9")
	says(t, b.Text("#tip"), "ends short of the enemy in D7 (Saint-Lô)")
	b.Button("close", "unit 82AB", "verb drop")
	b.Hover("D8")
	says(t, b.Text("#tip"), "82AB: 3 against 4")
	b.Hover("D4")
	says(t, b.Text("#tip"), "!against")
}

func TestTheInvasionOnAPhone(t *testing.T) {
	b, now := boardtest.Start(t), played(begin("beachhead", "phone"), 2)
	b.Phone()
	b.OpenFile(pageOf(now, allied))
	if width := boardtest.Eval[int](b, `document.getElementById("find").offsetWidth`); width > 40 ||
		boardtest.Eval[string](b, `getComputedStyle(document.getElementById("find"), "::placeholder").color`) !=
			"rgba(0, 0, 0, 0)" {
		t.Errorf("the search box shows a part of its words in %d pixels", width)
	}
	b.Button("unit US1")
	b.Hex("Gold")
	says(t, b.Sheet(), "!invade") // the hexes were too small to tell apart
	b.Hex("Gold")
	wantOrders(t, now.State.View(allied), b.Sheet(), "US1 invade I19")
	b.Write("UK7A invade Gold\nUS2A invade Juno\n")
	says(t, b.Text("#problems"), "The table for Seine Bay allows no more armour")
}

func TestAHexSaysItsOwnPoints(t *testing.T) {
	b, _ := open(t, begin("beachhead", "points"), german)
	b.Hover("Cherbourg")
	says(t, b.Text("#tip"), "Points a turn, Allied/German: ", "!scores")
}

func TestTheVerdictsOfNeighboursDoNotOverlap(t *testing.T) {
	now := position(front + "  - {id: GE3, side: german, kind: infantry, factors: 2-2-3, at: D8}\n" +
		"  - {id: US7, side: allied, kind: infantry, factors: 4-4-4, at: C8}\n")
	sheet := read(now.State.View(allied), frontHeading+"US3 move D7\nUS7 move D8\n")
	b, _ := open(t, must(driver.Run(now, driver.Job{Sheets: driver.PileOf(sheet)})), allied)
	b.Button("step 0")
	if b.Count(".verdict") != 2 || overlaps(b, ".verdict") > 0 {
		t.Errorf("of %d verdicts, %d overlap", b.Count(".verdict"), overlaps(b, ".verdict"))
	}
}

func TestEachButtonOfTheSheetAnswers(t *testing.T) {
	page := position(front).Report(allied, referee.Extras{}).Board(false)
	page.Sheet.Suggestion, page.Host = nil, board.Host{Script: `start({check: async () => ({})});`}
	b := boardtest.Start(t)
	boardtest.Call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "deny"})
	b.OpenFile(page.HTML())
	b.Click("#suggest")
	says(t, b.Text("#say"), "would give no order")
	b.Button("save")
	says(t, b.Text("#say"), "allied-turn-3-phase-1.txt")
	boardtest.Eval[bool](b, `(navigator.clipboard.writeText = async () => {}, true)`)
	b.Button("copy")
	b.Await(`document.getElementById("say").textContent === "The sheet is copied."`)
	b.Write("hello there\n")
	b.Await(`document.getElementById("tally").textContent.endsWith("checked")`)
	if problems := b.Text("#problems"); !strings.Contains(problems, "Line 4 This line is not read as an order") {
		t.Errorf("a line that the checker passes over gives %q", problems)
	}
}

func TestAClickOutlastsTheCheckersAnswer(t *testing.T) {
	page := position(front).Report(allied, referee.Extras{}).Board(false)
	page.Host = board.Host{Script: `start({check: async () => ({}), submit: async () => { globalThis.sent = true; }});`}
	b := boardtest.Start(t)
	b.OpenFile(page.HTML())
	at := b.Find("#send")
	b.Do(chromedp.MouseEvent(chromedp.MousePressed, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	boardtest.Eval[bool](b, `(board.review = undefined, board.check(), true)`)
	b.Do(chromedp.MouseEvent(chromedp.MouseReleased, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	if !boardtest.Eval[bool](b, `globalThis.sent === true`) {
		t.Error("the sheet was not submitted")
	}
	b.Await(`board.review`)
}
