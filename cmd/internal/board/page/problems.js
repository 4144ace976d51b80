// Lists what is wrong with the sheet, and counts its orders.
import { button, capital, count, html, part, refill } from "./dom.js";

/** @typedef {import("./app.js").App} App */

/** @param {App} app */
export function renderProblems(app) {
  const { review } = app;
  const message = review
    ? "this line is not read as an order"
    : "the page does not understand this line; it is kept as it is, for the judge to read";
  const answered = new Set([...(review?.orders ?? []), ...(review?.problems ?? [])].map(({ line }) => line));
  const unknown = app.sheet.lines.filter(({ kind, number }) => kind === "unknown" && !answered.has(number));
  /** @type {import("./types.js").Problem[]} */
  const problems = [
    ...(review ? (review.problems ?? []) : app.game.problems()),
    ...unknown.map((line) => ({ line: line.number, severity: "note", message })),
  ];
  problems.sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error") || a.line - b.line);
  refill(
    part("problems"),
    ...problems
      .slice(0, 50)
      .map((problem, i) =>
        html(
          "li",
          { class: problem.severity },
          problem.line > 0 &&
            button(`problem ${i}`, () => showLine(app, problem.line), { class: "link" }, `Line ${problem.line}`),
          " ",
          ...app.worded(problem),
          problem.hint && ` ${capital(problem.hint)}`,
        ),
      ),
  );
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const verdict = errors > 0 ? `, ${errors} void` : app.review ? ", checked" : "";
  part("tally").textContent = count(app.sheet.orders.length, "order") + verdict;
  part("tally").className = errors > 0 ? "error" : "";
}

/** @param {App} app @param {number} number */
function showLine(app, number) {
  const start = app.sheet.lines.slice(0, number - 1).reduce((sum, line) => sum + line.text.length + 1, 0);
  app.area.focus();
  app.area.setSelectionRange(start, start + (app.sheet.lines[number - 1]?.text.length ?? 0));
  app.scrollSheet(number - 1);
}
