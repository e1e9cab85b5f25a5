// The original's ops beside the IR's layers, and the steps from the ones to the others.

import { html, number, row, table, total } from "dom";
import { list } from "finder";
import { report } from "model";

export function layerCounts() {
  const most = Math.max(...[...report.before, ...report.after].map(([, count]) => count));
  const meter = (count) => html("span", { class: "meter", style: `width: ${(100 * count) / most}%` });
  const counts = (title, entries, label) => {
    const rows = entries.map(([op, count]) => row([label(op), number(count), meter(count)]));
    return table([title, number(total(entries)), ""], rows);
  };
  const listing = (type) => html("button", { onclick: () => list(`type:${type}`) }, type);
  return [
    html("p", { class: "faint" }, "Bodies are counted, but not inputs, outputs and constants."),
    html("div", { class: "pair" }, counts("Original", report.before, String), counts("IR", report.after, listing)),
  ];
}

export function steps() {
  const { active = [], idle = [] } = Object.groupBy(report.steps, ({ effects }) =>
    effects.length ? "active" : "idle",
  );
  let left = total(report.before);
  const rows = [row(["the original", "", "", number(left), ""])];
  for (const { phase, name, effects, layers, milliseconds } of active) {
    const change = (layers ?? left) - left;
    left += change;
    const title = [name, html("div", {}, html("small", {}, phase))];
    const signed = change !== 0 && change.toLocaleString("en", { signDisplay: "always" });
    const lines = effects.map((effect) => html("div", {}, effect));
    rows.push(row([title, lines, signed, layers !== null && number(layers), milliseconds]));
  }
  const idleSummary = html("summary", {}, `${idle.length} more changed no layer`);
  return [
    table(["Step", "What it did", "Change", "Left", "ms"], rows),
    idle.length && html("details", { class: "faint" }, idleSummary, idle.map(({ name }) => name).join(", ")),
  ];
}
