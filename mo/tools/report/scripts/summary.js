// The header, and the tables under the graph.

import { link } from "address";
import { breakable, byId, counted, faint, fill, html, number, paged, row, table } from "dom";
import { list } from "finder";
import { layerFor, report, root, tensors } from "model";

const MAX_OPEN_GROUP = 5;

const total = (counts) => counts.reduce((sum, [, count]) => sum + count, 0);
const pagedRows = (items, render) => paged(items, render, (button) => row([button]));
const nameLink = (name, layer = layerFor(name)) => html("span", { class: "mono" }, link(layer, breakable(name)));

function showHeader() {
  const { verification } = report;
  const figure = (onclick, value, caption, kind = "") =>
    html("button", { onclick }, html("b", { class: kind }, value), html("small", {}, caption));
  const goTo = (id) => () => byId(id).scrollIntoView();
  byId("title").append(report.title);
  byId("origin").append(report.origin);
  fill(byId("figures"), {},
    figure(goTo("layers"), `${number(total(report.before))} → ${number(root.count)}`, "ops → layers"),
    figure(() => list("is:shape"), number(root.shapeCount), "on shapes"),
    figure(goTo("weights"), report.weights.size, "weights"),
    verification
      ? figure(goTo("verification"), verification.passed ? "Verified" : "Differs", `error ${verification.error}`,
               verification.passed ? "good" : "bad")
      : figure(goTo("verification"), "Not verified", "see --verify", "faint"));
}

function layerCounts() {
  const most = Math.max(...[...report.before, ...report.after].map(([, count]) => count));
  const meter = (count) => html("span", { class: "meter", style: `width: ${(100 * count) / most}%` });
  const counts = (title, entries, label) =>
    table([title, number(total(entries)), ""], entries.map(([op, count]) => row([label(op), number(count), meter(count)])));
  const listing = (type) => html("button", { onclick: () => list(`type:${type}`) }, type);
  return [
    html("p", { class: "faint" }, "Bodies are counted, but not inputs, outputs and constants."),
    html("div", { class: "pair" }, counts("Original", report.before, String), counts("IR", report.after, listing)),
  ];
}

function steps() {
  let left = total(report.before);
  const original = row(["the original", "", "", number(left), ""]);
  const rows = report.steps.filter(({ effects }) => effects.length).map(({ phase, name, effects, layers, milliseconds }) => {
    const change = (layers ?? left) - left;
    left += change;
    return row([
      [name, html("div", {}, html("small", {}, phase))],
      effects.map((effect) => html("div", {}, effect)),
      change !== 0 && change.toLocaleString("en", { signDisplay: "always" }),
      layers !== null && number(layers),
      milliseconds,
    ]);
  });
  const idle = report.steps.filter(({ effects }) => !effects.length).map(({ name }) => name);
  return [
    table(["Step", "What it did", "Change", "Left", "ms"], [original, rows]),
    idle.length && html("details", { class: "faint" }, html("summary", {}, `${idle.length} more changed no layer`), idle.join(", ")),
  ];
}

function verification() {
  if (!report.verification) return html("p", { class: "faint" }, "Convert with --verify to compare the IR with the original.");
  const { verdict: [outcome, ...causes], passed, tensor, runs } = report.verification;
  const gap = ({ name, error, absolute, fails }) => row([nameLink(name), error, absolute], fails ? "bad" : "");
  return [
    html("p", { class: passed ? "good" : "bad" }, outcome),
    causes.map((cause) => html("p", {}, cause)),
    layerFor(tensor) && link(layerFor(tensor), "Show it in the graph"),
    runs.map(({ title, failure, rows }) => [
      html("h3", {}, title),
      failure ? html("p", { class: "bad" }, failure) : table(["Output", "Error", "Largest difference"], pagedRows(rows, gap)),
    ]),
  ];
}

function weights() {
  const { halved, narrowed, kept } = report.weights;
  const weight = ({ name, readers, shape, size }) => row([nameLink(name, readers[0]), html("span", { class: "mono" }, shape), size]);
  const group = ({ reason, explanation, size, tensors: ids }) =>
    html("details", { open: ids.length <= MAX_OPEN_GROUP },
      html("summary", {}, html("b", {}, reason), faint(` ${counted(ids.length, "tensor")}, ${size}`), html("p", {}, explanation)),
      table(["Tensor", "Shape", "Size"], pagedRows(ids, (id) => weight(tensors[id]))));
  const rest = kept.length ? "The f32 ones, by the reason for keeping them:" : "None is stored as f32.";
  return [
    narrowed && html("p", {}, `Narrow: ${narrowed.lines.join(". ")}.`),
    narrowed?.wide.length && table(["Wider than asked", "Why"], pagedRows(narrowed.wide, ([name, why]) => row([nameLink(name), why]))),
    html("p", {}, `Compressed to f16: ${counted(halved.count, "tensor")}, ${halved.size}. ${rest}`),
    kept.map(group),
  ];
}

export function showSummary() {
  showHeader();
  fill(byId("layers"), {}, layerCounts());
  fill(byId("passes"), {}, steps());
  fill(byId("verification"), {}, verification());
  fill(byId("weights"), {}, weights());
}
