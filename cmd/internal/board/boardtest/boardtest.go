// Package boardtest works the board in headless Chromium as a person would: with real
// clicks, drags, taps and keys.
package boardtest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Tab has one page open. Any error that the page logs fails the test.
type Tab struct {
	t     testing.TB
	ctx   context.Context
	touch bool
}

// Point is a place on the screen.
type Point struct{ X, Y float64 }

// browser serves all of a package's tests, since it is slow to start.
var browser struct {
	ctx  context.Context
	quit func()
}

// Stop closes the browser, if one was started. A package's TestMain calls it.
func Stop() {
	if browser.ctx != nil {
		browser.quit()
	}
}

func launch(t testing.TB) {
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(program(t))} // with a new, empty profile
	for flag := range strings.FieldsSeq("headless disable-gpu disable-quic no-first-run " +
		"disable-background-networking disable-component-update disable-sync") {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, quit := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeFirst := chromedp.NewContext(ctx)
	browser.ctx, browser.quit = ctx, func() { closeFirst(); quit() }
	if err := chromedp.Do(ctx, chromedp.Navigate("about:blank")); err != nil {
		t.Fatal(err)
	}
}

// Start opens a tab, or skips the test. Tests that use it must not run in parallel.
func Start(t testing.TB) *Tab {
	t.Helper()
	if testing.Short() {
		t.Skip("the tests in a browser are not short")
	}
	if browser.ctx == nil {
		launch(t)
	}
	ctx, stop := context.WithTimeout(browser.ctx, 8*time.Minute)
	ctx, closeTab := chromedp.NewContext(ctx)
	tab, heard := &Tab{t: t, ctx: ctx}, make(chan struct{})
	t.Cleanup(func() {
		// Every file shares one storage, so drafts would reach the next test. A blank tab has none to clear.
		_, _ = chromedp.Run(ctx, chromedp.Evaluate[bool]("(localStorage.clear(), true)"))
		closeTab()
		stop()
		<-heard
	})
	messages := chromedp.Console(ctx)
	go func() {
		defer close(heard)
		for m, err := range messages {
			// A request that a server turns down is for the page to deal with.
			refused := strings.Contains(m.Text, "the server responded with a status")
			if err == nil && !refused && (m.Type == chromedp.ConsoleException || m.Type == chromedp.ConsoleError) {
				t.Errorf("the page says: %s", m.Text)
			}
		}
	}()
	tab.Do(chromedp.EmulateViewport(1400, 900))
	calm := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}} // nothing to wait for
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: calm})
	return tab
}

func program(t testing.TB) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const missing = "there is no chromium on the PATH, so the board is not tested in a browser"
	if os.Getenv("CI") == "true" {
		t.Fatal(missing)
	}
	fmt.Fprintln(os.Stderr, "skipped:", missing)
	t.Skip(missing)
	return ""
}

func (b *Tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// Do runs chromedp's own actions.
func (b *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, actions...))
}

// Call sends the browser a command.
func Call[P, R any](b *Tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	b.check(err)
	return result
}

// Eval gives an expression's value. Each argument goes into it as JSON, for a %s.
func Eval[T any](b *Tab, expression string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fill(expression, args), chromedp.EvalAwaitPromise))
	b.check(err)
	return value
}

func fill(expression string, args []any) string {
	for _, arg := range args {
		data, _ := json.Marshal(arg) // the tests give only numbers and text
		expression = strings.Replace(expression, "%s", string(data), 1)
	}
	return expression
}

// Await waits until an expression is true, even if the page is replaced meanwhile.
func (b *Tab) Await(expression string, args ...any) {
	b.t.Helper()
	expression = fill(expression, args)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if is, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")")); is && err == nil {
			return
		}
	}
	b.t.Fatalf("%s never came true", expression)
}

// Phone makes the screen 390 pixels wide, and every click a tap.
func (b *Tab) Phone() {
	b.touch = true
	b.Do(chromedp.EmulateViewport(390, 750, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Open goes to an address.
func (b *Tab) Open(address string) { b.Do(chromedp.Navigate(address)) }

// OpenFile saves a page, and opens it.
func (b *Tab) OpenFile(page []byte) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "board.html")
	b.check(os.WriteFile(path, page, 0o600))
	b.Open((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String())
}

// Sheet gives the sheet's text.
func (b *Tab) Sheet() string { return Eval[string](b, `document.getElementById("text").value`) }

// Text gives the words that an element shows.
func (b *Tab) Text(selector string) string {
	b.t.Helper()
	return Eval[string](b, `document.querySelector(%s).innerText.replace(/\s+/g, " ")`, selector)
}

// Count gives how many elements a selector finds.
func (b *Tab) Count(selector string) int {
	return Eval[int](b, `document.querySelectorAll(%s).length`, selector)
}

// rest waits until nothing is about to move: the checker has answered, and the map knows its size.
func (b *Tab) rest() {
	b.t.Helper()
	b.Await(`!document.querySelector("[aria-busy]") && (!globalThis.board?.view ||
		JSON.stringify(board.view.size) === JSON.stringify(board.view.frame.getBoundingClientRect()))`)
}

// Find scrolls to an element and gives its middle, which nothing else may cover.
func (b *Tab) Find(selector string) Point {
	b.t.Helper()
	b.rest()
	return Eval[Point](b, `((selector) => {
		const node = document.querySelector(selector);
		if (!node) throw new Error("the page has no " + selector);
		if (!node.closest("#map")) node.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = node.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;
		if (!node.contains(document.elementFromPoint(X, Y))) throw new Error(selector + " is out of reach");
		return {X, Y};
	})(%s)`, selector)
}

// Place gives where a hex, a town, or a table's point such as "12.5,30" is on the screen,
// having moved the map if it is not in the clear.
func (b *Tab) Place(name string) Point {
	b.t.Helper()
	b.rest()
	return Eval[Point](b, `((name) => {
		const {game, view} = board, [x, y] = name.split(",").map((inches) => 10 * inches);
		const at = game.map ? game.map.get(game.words.name(name, "move")) : game.drawing.pixels({x, y});
		const hit = () => document.elementFromPoint(view.toScreen(at).x, view.toScreen(at).y);
		if (!hit()?.closest("#map")) view.look(at, view.zoom);
		return {X: view.toScreen(at).x, Y: view.toScreen(at).y};
	})(%s)`, name)
}

// Counter gives where a unit's counter is on the screen, having moved the map if it is not in the clear.
func (b *Tab) Counter(id string) Point {
	b.t.Helper()
	b.rest()
	selector := fmt.Sprintf(`#map [data-unit=%q] .card`, id)
	return Eval[Point](b, `((selector) => {
		const middle = () => {
			const box = document.querySelector(selector).getBoundingClientRect();
			return {x: box.x + box.width / 2, y: box.y + box.height / 2};
		};
		const {view} = board;
		const hit = document.elementFromPoint(middle().x, middle().y);
		if (!hit?.closest("#map")) view.look(view.toMap(middle()), view.zoom);
		return {X: middle().x, Y: middle().y};
	})(%s)`, selector)
}

// Tap clicks or, on a phone, taps.
func (b *Tab) Tap(at Point, options ...chromedp.MouseOption) {
	b.t.Helper()
	if b.touch {
		b.Do(chromedp.TapXY(at.X, at.Y))
	} else {
		b.Do(chromedp.MouseClickXY(at.X, at.Y, options...))
	}
}

// Click clicks an element.
func (b *Tab) Click(selector string) { b.t.Helper(); b.Tap(b.Find(selector)) }

// Button clicks the buttons with some keys in turn, such as "unit US1", "verb march" or "phase 2".
func (b *Tab) Button(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.Click(fmt.Sprintf(`[data-key=%q]`, key))
	}
}

// Hex clicks a place on the map.
func (b *Tab) Hex(name string) { b.t.Helper(); b.Tap(b.Place(name)) }

// Unit clicks a counter on the map.
func (b *Tab) Unit(id string) { b.t.Helper(); b.Tap(b.Counter(id)) }

// Hover moves the mouse to a place on the map.
func (b *Tab) Hover(name string) {
	at := b.Place(name)
	b.Do(chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y))
}

// Drag drags with the mouse or, on a phone, with a finger for each pair of points.
func (b *Tab) Drag(pairs ...Point) {
	b.t.Helper()
	if !b.touch {
		b.Do(chromedp.DragAndDropXY(pairs[0].X, pairs[0].Y, pairs[1].X, pairs[1].Y, 3))
		return
	}
	const moves = 3
	kinds := []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"}
	for step, kind := range kinds {
		fingers, share := []*input.TouchPoint{}, float64(step)/moves
		for i := 0; i < len(pairs) && step <= moves; i += 2 {
			from, to := pairs[i], pairs[i+1]
			x, y := from.X+(to.X-from.X)*share, from.Y+(to.Y-from.Y)*share
			fingers = append(fingers, &input.TouchPoint{X: x, Y: y, ID: new(float64(i))})
		}
		Call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
	}
}

// Keys presses keys, wherever the keyboard is.
func (b *Tab) Keys(keys string, options ...chromedp.KeyOption) {
	b.Do(chromedp.KeyEvent(keys, options...))
}

// Write pastes lines at the end of the sheet.
func (b *Tab) Write(lines string) {
	b.t.Helper()
	b.Click("#text")
	Eval[bool](b, `(document.activeElement.setSelectionRange(1e9, 1e9), true)`)
	Call(b, input.InsertText, input.InsertTextParams{Text: lines})
}
