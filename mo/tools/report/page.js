// The header and the tables. Strings only ever become text nodes, so nothing in a model can act as markup.

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("data").textContent);
const number = (value) => value.toLocaleString("en");
const total = (counts) => counts.reduce((sum, [, count]) => sum + count, 0);

function fill(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else element.setAttribute(key, value);
  }
  for (const child of children.flat()) element.append(child);
  return element;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const row = (cells, kind = "") => html("tr", { class: kind }, cells.map((cell) => html("td", {}, cell)));
const table = (heads, rows) => html("table", {}, html("tr", {}, heads.map((head) => html("th", {}, head))), rows);

function showHeader() {
  const { verification } = report;
  const figure = (target, value, caption, kind = "") =>
    html("a", { href: `#${target}` }, html("b", { class: kind }, value), html("small", {}, caption));
  document.title = `${report.name} · mo report`;
  byId("name").append(report.name);
  byId("origin").append(report.origin);
  byId("figures").append(
    figure("layers", `${number(total(report.before))} → ${number(total(report.after))}`, "layers"),
    figure("graph", number(report.shapeLayers), "on shapes"),
    figure("weights", report.weights.size, "weights"),
    verification
      ? figure("verification", verification.passed ? "Verified" : "Differs", `error ${verification.error}`,
               verification.passed ? "good" : "bad")
      : figure("verification", "Not verified", "see --verify", "faint"),
  );
}

function showVerification() {
  const { verification } = report;
  const section = byId("verification");
  if (!verification) {
    section.append(html("p", { class: "faint" }, "Convert with --verify to compare the IR with the original."));
    return;
  }
  const [outcome, ...causes] = verification.verdict;
  section.append(html("p", { class: verification.passed ? "good" : "bad" }, outcome));
  section.append(...causes.map((cause) => html("p", {}, cause)));
  if (verification.tensor) {
    section.append(html("button", { onclick: () => revealTensor(verification.tensor) }, "Show it in the graph"));
  }
  for (const run of verification.runs) {
    const rows = run.rows.map(({ cells, fails }) => row(cells, fails ? "bad" : ""));
    section.append(
      html("h3", {}, run.title),
      run.failure ? html("p", { class: "bad" }, run.failure) : table(["Output", "Error", "Largest difference"], rows),
    );
  }
}

function showLayers() {
  const most = Math.max(...[...report.before, ...report.after].map(([, count]) => count));
  const meter = (count) => html("span", { class: "meter", style: `width: ${(100 * count) / most}%` });
  const counts = (title, entries) =>
    table([title, number(total(entries)), ""], entries.map(([op, count]) => row([op, number(count), meter(count)])));
  byId("layers").append(html("div", { class: "pair" }, counts("Original", report.before), counts("IR", report.after)));
}

function showPasses() {
  const rows = report.passes.map((pass) => {
    const rewrites = pass.rewrites.map(([rule, count]) => html("div", {}, `${number(count)} × ${rule}`));
    const effect = rewrites.length ? rewrites : pass.changed ? "changed the graph" : "no layer changed";
    const name = [html("small", {}, `${pass.phase} `), pass.name];
    return row([name, effect, number(pass.layers), number(pass.milliseconds)], pass.changed ? "" : "faint");
  });
  byId("passes").append(table(["Pass", "What it did", "Layers left", "ms"], rows));
}

function showWeights() {
  const { halved, kept } = report.weights;
  const tensors = (count) => `${number(count)} tensor${count === 1 ? "" : "s"}`;
  const group = ({ reason, size, tensors: entries }) =>
    html("details", entries.length <= 5 ? { open: "" } : {},
      html("summary", {}, html("b", {}, reason), html("small", {}, ` ${tensors(entries.length)}, ${size}`)),
      table(["Tensor", "Shape", "Size"], entries.map((cells) => row(cells, "mono"))));
  if (report.compression) {
    const { lines, wide } = report.compression;
    byId("weights").append(html("p", {}, `Narrow: ${lines.join(". ")}.`));
    if (wide.length) byId("weights").append(table(["Wider than asked", "Why"], wide.map((cells) => row(cells, "mono"))));
  }
  const rest = kept.length ? "The f32 ones, by the reason for keeping them:" : "None is stored as f32.";
  byId("weights").append(html("p", {}, `Compressed to f16: ${tensors(halved.count)}, ${halved.size}. ${rest}`));
  byId("weights").append(...kept.map(group));
}

showHeader();
showVerification();
showLayers();
showPasses();
showWeights();
