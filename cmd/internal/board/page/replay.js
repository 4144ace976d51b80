// Steps through the phases that are past.
import { button, html, part, pressing, refill } from "./dom.js";

const dwell = 2200; // milliseconds on each step, when it plays by itself
const mostButtons = 6; // more steps than this get a slider

export class Replay {
  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.app = app;
    /** The step shown: -1 for the position before the first, and the number of steps for the present. */
    this.at = app.game.steps.length;
    this.timer = 0;
    this.slider = /** @type {HTMLInputElement} */ (
      html("input", {
        type: "range",
        min: -1,
        max: this.at,
        "aria-label": "Phase",
        "data-key": "slider",
        oninput: () => this.go(Number(this.slider.value)),
      })
    );
    this.sides = [html("span"), html("span")];
  }

  get past() {
    return this.at < this.app.game.steps.length;
  }

  /** @param {number} at */
  go(at, playing = false) {
    const { app } = this;
    clearInterval(this.timer);
    const wasPast = this.past;
    this.at = Math.min(Math.max(at, -1), app.game.steps.length);
    const step = () => pressing() || this.go(this.at + 1, true);
    this.timer = playing && this.past ? setInterval(step, dwell / (at < 0 ? 3 : 1)) : 0;
    if (this.past !== wasPast) app.open(this.past || !app.data.heading ? "story" : "orders", false);
    app.game.cancel();
    const sites = (app.game.steps[this.at]?.notes ?? []).flatMap((note) => note.at ?? []);
    if (sites.length > 0 && !sites.some((site) => app.view.shows(site))) app.view.reveal(sites[0]);
  }

  /** @param {number} by */
  move(by) {
    if (this.app.game.steps.length > 0) this.go(this.past || by > 0 ? this.at + by : this.at - 1);
  }

  render() {
    const { steps } = this.app.game;
    const bar = part("replay");
    bar.hidden = steps.length === 0;
    document.body.classList.toggle("past", this.past);
    const stop = (/** @type {number} */ at, /** @type {string} */ label, title = label) =>
      button(`step ${at}`, () => this.go(at), { "aria-pressed": at === this.at, title, class: "stop" }, label);
    const play = button(
      "play",
      () => this.go(this.past ? this.at : -1, !this.timer),
      { class: "play", "aria-label": this.timer ? "Pause" : "Play the phases that are past" },
      this.timer ? "❚❚" : "▶\uFE0E",
    );
    if (steps.length <= mostButtons) {
      const stops = steps.map((step, i) => stop(i, step.label, step.title));
      refill(bar, play, html("small", {}, "Replay"), stop(-1, "Before"), ...stops, stop(steps.length, "Now"));
    } else {
      // The slider is never replaced, or it would slip from the hand that drags it.
      if (!this.slider.isConnected) bar.append(this.sides[0], this.slider, this.sides[1]);
      this.slider.value = String(this.at);
      refill(
        this.sides[0],
        play,
        button("back", () => this.move(-1), { "aria-label": "The phase before" }, "‹"),
      );
      refill(
        this.sides[1],
        button("on", () => this.move(1), { "aria-label": "The next phase" }, "›"),
        html("output", {}, steps[this.at]?.title ?? (this.past ? "The start" : "Now")),
      );
    }
    this.renderStory();
  }

  /** Tells the step shown or, at either end, the few that are nearest. */
  renderStory() {
    const { app } = this;
    const { steps } = app.game;
    const ends = this.past ? steps.slice(0, 4) : steps.slice(-4);
    refill(
      part("story"),
      app.data.lacks && html("p", { class: "quiet" }, app.data.lacks),
      ...(steps[this.at] ? [steps[this.at]] : ends).flatMap((step) => {
        const notes = (step.notes ?? []).map(({ text, at, side }, i) => {
          const show = () => {
            this.go(steps.indexOf(step));
            if (at) app.goTo({ label: "", detail: "", at });
          };
          return html("li", { class: `side-${side ?? "none"}` }, button(`${step.title} ${i}`, show, {}, text));
        });
        return [
          html("h2", {}, step.title),
          notes.length > 0
            ? html("ul", { class: "notes" }, ...notes)
            : html("p", { class: "quiet" }, app.data.lacks ? "See the map." : "There is nothing to tell."),
        ];
      }),
    );
  }
}
