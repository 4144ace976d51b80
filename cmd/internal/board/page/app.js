// The page: a board, a sheet, and the state between them. It knows no game.
import { Draft } from "./draft.js";
import { button, capital, html, part, pressing, refill, svg } from "./dom.js";
import { listenToKeys, Pointer } from "./pointer.js";
import { renderProblems } from "./problems.js";
import { Replay } from "./replay.js";
import { listenToSearch } from "./search.js";
import { renderSending } from "./send.js";
import { Sheet } from "./sheet.js";
import { Viewport } from "./viewport.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Refusal} Refusal */

const readable = 0.62; // the least zoom at which counters can be read
const checkPause = 250;

export class App {
  /**
   * @param {import("./types.js").Data} data @param {import("./types.js").Host} host
   * @param {(app: App) => import("./types.js").Game} makeGame
   */
  constructor(data, host, makeGame) {
    this.data = data;
    this.host = host;
    this.phase = data.phase;
    this.submitting = false;
    /** @type {import("./types.js").Review|undefined} the host's answer to the text as it stands */
    this.review = undefined;
    this.timers = { say: 0, check: 0 };
    this.area = /** @type {HTMLTextAreaElement} */ (part("text"));
    this.draft = new Draft(data, host);
    document.documentElement.className = "live";
    // Nothing large is laid out until its size is known.
    for (const node of [part("world"), ...part("panels").children]) node.toggleAttribute("hidden", true);
    part("pieces").remove();
    this.overlay = svg("svg", { id: "overlay", "aria-hidden": true });
    part("world").append(this.overlay);
    this.view = new Viewport(data.whole);
    this.game = makeGame(this);
    this.edge = svg("g");
    this.overlay.append(this.edge);
    this.surround();
    this.sheet = new Sheet(this.draft.text, this.game.words, data.phase);
    this.shown = new Set(this.game.layers.filter((layer) => layer.on).map((layer) => layer.name));
    this.replay = new Replay(this);
    this.makeTabs();
    this.listen();
    const heart = this.game.heart();
    this.view.show(data.focus, heart ? readable * 1.15 : 0, heart);
    part("world").hidden = false;
    this.cursor = this.game.step(this.view.centre, { x: 0, y: 0 }, false);
    this.changed();
    this.scrollSheet(this.sheet.lines.length - 3);
    if (host.replay) this.replay.go(-1);
    if (data.heading && !this.draft.stored && !host.keep) {
      this.say({ message: "This browser keeps no draft here, so save the sheet before you close the page." });
    }
  }

  /** Draws the table that the map lies on, which hides whatever spills from it. */
  surround() {
    const { min, max } = this.view.whole;
    const edge = `M${min.x} ${min.y}V${max.y}H${max.x}V${min.y}Z`;
    refill(
      this.edge,
      svg("path", { class: "surround", d: `M-2e5-2e5H2e5V2e5H-2e5Z${edge}` }),
      svg("path", { class: "neatline", d: edge }),
    );
  }

  /** Changes the map for the other one that the page has. @param {import("./types.js").Box} whole its extent */
  swapGround(whole) {
    const { content } = /** @type {HTMLTemplateElement} */ (part("ended"));
    const [shown, other] = [part("world").children[0], content.children[0]];
    shown.replaceWith(other);
    content.append(shown);
    this.view.whole = whole;
    this.surround();
    this.view.settle();
    this.view.show(whole);
  }

  makeTabs() {
    for (const [i, { title, node }] of (this.host.panels ?? []).entries()) {
      part("panels").append(html("section", { id: `panel-${i}`, "data-title": title, tabindex: 0 }, node));
    }
    if (!this.data.heading) part("orders").removeAttribute("data-title");
    if (this.game.steps.length === 0 && !this.data.lacks) part("story").removeAttribute("data-title");
    for (const prose of ["report", "rules"].map(part))
      if (!prose.textContent?.trim()) prose.removeAttribute("data-title");
    const panels = [...part("panels").querySelectorAll(":scope > [data-title]")];
    part("tabs").append(
      ...panels.map((panel) =>
        button(panel.id, () => this.open(panel.id), { "aria-controls": panel.id }, panel.getAttribute("data-title")),
      ),
    );
    this.open(panels[0]?.id ?? "help", false);
  }

  listen() {
    new Pointer(this);
    listenToKeys(this);
    listenToSearch(this);
    /** @type {Record<string, () => void>} */
    const clicks = {
      undo: () => this.travel("undo"),
      redo: () => this.travel("redo"),
      whole: () => this.view.show(this.view.whole),
      in: () => this.zoomBy(1.4),
      out: () => this.zoomBy(1 / 1.4),
      ask: () => this.open("help"),
      clear: () => this.restart([], "The orders are cleared."),
      suggest: () =>
        this.data.suggestion
          ? this.restart(this.data.suggestion, "This is the computer's sheet, for you to improve.")
          : this.say({ message: "The computer would give no order now." }),
    };
    Object.entries(clicks).forEach(([id, click]) => part(id).addEventListener("click", click));
    this.area.addEventListener("input", () => this.write(this.area.value, true));
    part("map").addEventListener("focus", () => part("map").matches(":focus-visible") && this.point(this.cursor));
    part("map").addEventListener("blur", () => this.point(null));
    addEventListener("storage", ({ key }) => {
      // the same page in another tab
      if (key === this.draft.key) this.write(this.draft.load() ?? this.draft.blank);
    });
  }

  /** Opens a tab. One that is read takes most of a phone's screen. @param {string} id */
  open(id, asked = true) {
    if (!document.getElementById(id)) return;
    for (const panel of part("panels").children) panel.toggleAttribute("hidden", panel.id !== id);
    for (const tab of part("tabs").children) tab.setAttribute("aria-pressed", `${tab.getAttribute("data-key") === id}`);
    if (asked && id !== "rules") this.say(null); // what cites a ruling stays beside it
    document.body.classList.toggle("reading", asked && id !== "orders" && id !== "story");
    part("panels").scrollTop = 0;
  }

  /** Replaces the sheet's text. @param {string} text */
  write(text, typed = false) {
    this.draft.set(text, typed);
    this.changed();
  }

  /** Starts the sheet again under its heading. @param {string[]} lines @param {string} message */
  restart(lines, message) {
    // A word is the player's share in the dice, and no order.
    const word = this.draft.text.split("\n").filter((line) => /^\s*word\b/i.test(line));
    this.write([...(this.data.heading ?? []), ...word, ...lines, ""].join("\n"));
    this.game.cancel();
    this.say({ message: `${message} Undo brings back what was there.` });
  }

  /** @param {"undo"|"redo"} way */
  travel(way) {
    this.draft[way]();
    this.changed();
  }

  changed() {
    const { text } = this.draft;
    this.sheet = new Sheet(text, this.game.words, this.data.phase);
    if (this.area.value !== text) {
      const before = this.area.value.split("\n");
      const first = this.sheet.lines.findIndex((line, i) => line.text !== before[i]);
      this.area.value = text;
      this.scrollSheet(first < 0 ? this.sheet.lines.length : first);
    }
    this.review = undefined;
    clearTimeout(this.timers.check);
    if (this.host.check && this.data.heading) {
      part("problems").setAttribute("aria-busy", "true");
      this.timers.check = setTimeout(() => this.check(), checkPause);
    }
    this.render();
  }

  /** @param {number} index of the line to show */
  scrollSheet(index) {
    const line = parseFloat(getComputedStyle(this.area).lineHeight);
    this.area.scrollTop = (index + 2) * line - this.area.clientHeight;
  }

  /** Asks the host's checker, which also reads the lines that the page can't. */
  async check() {
    const { sheet } = this;
    const review = await this.host.check?.(this.draft.text).catch(() => undefined);
    while (pressing()) await new Promise(requestAnimationFrame);
    if (sheet !== this.sheet) return;
    part("problems").removeAttribute("aria-busy");
    if (!review) return;
    this.review = review;
    for (const { line, phase, text: plain } of review.orders ?? []) {
      if (this.sheet.lines[line - 1]?.kind !== "unknown") continue;
      this.sheet.orders.push(...new Sheet(plain, this.game.words, phase).orders.map((order) => ({ ...order, line })));
    }
    this.sheet.orders.sort((a, b) => a.line - b.line);
    this.render();
  }

  render() {
    this.game.render();
    this.replay.render();
    this.renderLayers();
    part("sheet").hidden = !this.data.heading;
    part("undo").toggleAttribute("disabled", this.draft.past.length === 0);
    part("redo").toggleAttribute("disabled", this.draft.future.length === 0);
    renderProblems(this);
    renderSending(this);
  }

  renderLayers() {
    const toggles = this.game.layers.map(({ name }) =>
      button(
        `layer ${name}`,
        () => {
          if (!this.shown.delete(name)) this.shown.add(name);
          this.render();
        },
        { "aria-pressed": this.shown.has(name) },
        name,
      ),
    );
    refill(part("layers"), ...toggles);
    const swatch = (/** @type {string} */ style) =>
      svg(
        "svg",
        { viewBox: "0 0 22 22", "aria-hidden": true },
        svg("path", { class: `patch ${style}`, d: "M2 2h18v18H2z" }),
      );
    const shown = this.game.layers.filter(({ name }) => this.shown.has(name) && !this.replay.past);
    refill(
      part("legend"),
      ...shown.flatMap(({ note, patches = [] }) => [
        note && html("li", {}, note),
        ...patches.map(({ style, label }) => html("li", {}, swatch(style), label)),
      ]),
    );
  }

  /** Gives a message as a sentence, with a link to its ruling. @param {Refusal} refusal */
  worded({ message, rule }) {
    if (!rule) return [capital(message) + (/[.?]$/.test(message) ? "" : ".")];
    const link = button(`rule ${rule}`, () => this.showRule(rule), { class: "link" }, rule);
    return [`${capital(message)} `, html("span", { class: "ruling" }, "(", link, ").")];
  }

  /** @param {string} name */
  showRule(name) {
    const ruling = name.replace(/[a-z]$/, "");
    const starts = new RegExp(`^\\s*${ruling.replace(/\W/g, "")}\\b`);
    const found = [...document.querySelectorAll("#rules :is(h3, p, li)")].find((node) =>
      starts.test(node.textContent ?? ""),
    );
    this.open("rules");
    document.querySelector(".cited")?.classList.remove("cited");
    found?.classList.add("cited");
    found?.scrollIntoView({ block: "start" });
  }

  /** Tells the player something for a while. @param {Refusal|null} what @param {Node[]} more */
  say(what, refused = false, ...more) {
    clearInterval(this.timers.say);
    refill(
      part("say"),
      what && html("p", { class: refused ? "refused" : "" }, html("span", {}, ...this.worded(what)), ...more),
    );
    if (!what) return;
    const time = 5000 * (1 + more.length) + 60 * what.message.length;
    this.timers.say = setInterval(() => pressing() || this.say(null), time);
  }

  /** Shows what is at a point of the map, or nothing. @param {Point|null} at */
  point(at) {
    const words = this.game.point(at);
    const tip = part("tip");
    tip.hidden = words.length === 0;
    refill(tip, ...words);
    if (at) tip.classList.toggle("aside", this.view.toScreen(at).x - this.view.size.left > this.view.size.width / 2);
  }

  /** @param {Point} at @param {import("./types.js").Pick} pick */
  tap(at, pick) {
    this.say(null);
    this.cursor = at;
    this.game.tap(at, pick);
    this.point(at);
  }

  /** @param {Point} at */
  moveCursor(at) {
    this.cursor = at;
    this.view.reveal(at);
    this.point(at);
  }

  /** @param {import("./types.js").Findable} found */
  goTo({ at, unit }) {
    document.body.classList.remove("reading");
    if (unit) this.game.choose(unit);
    if (!at) return;
    this.view.reveal(at, readable);
    this.cursor = at;
    this.point(at);
  }

  /** Gives the next phase in which units need orders that only this sheet can give, or 0. */
  laterIdle() {
    for (let phase = this.phase + 1; this.data.wholeTurn && phase <= this.data.phases; phase++) {
      if (this.game.idle(phase).length > 0) return phase;
    }
    return 0;
  }

  /** Picks the next unit that needs orders. */
  next() {
    const later = this.game.idle().length === 0 && this.laterIdle();
    if (later) this.setPhase(later);
    const idle = this.game.idle();
    if (idle.length === 0) {
      this.say({ message: "Every unit that can act in this phase has an order." });
      return;
    }
    this.visited = idle[(idle.indexOf(this.visited ?? "") + 1) % idle.length];
    this.game.choose(this.visited);
    part("map").focus();
  }

  /** @param {number} phase */
  setPhase(phase) {
    if (phase < this.data.phase || phase > this.data.phases) return;
    this.phase = phase;
    this.replay.go(this.game.steps.length);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.view.fly(this.view.centre, this.view.allowed(this.view.zoom * factor));
  }

  /** Gives the tabs that choose the phase to give orders for. @param {(phase: number) => string} nameOf */
  phaseTabs(nameOf) {
    const tabs = [];
    for (let phase = this.data.phase; phase <= this.data.phases; phase++) {
      const orders = this.sheet.orders.filter((order) => order.phase === phase).length;
      tabs.push(
        button(
          `phase ${phase}`,
          () => this.setPhase(phase),
          { "aria-pressed": phase === this.phase },
          nameOf(phase),
          orders > 0 && html("small", {}, String(orders)),
        ),
      );
    }
    return tabs.length > 1 && html("div", { class: "phases", role: "group", "aria-label": "Orders for" }, ...tabs);
  }
}
