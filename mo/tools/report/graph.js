// The graph: one scope at a time, with a tree of scopes, a search and the selected layer's details.

const { layers, views } = report;
const MARGIN = 24;
const MAX_MATCHES = 200;
const SMALLEST_OPENING_ZOOM = 0.75;
const canvas = byId("canvas");
const picture = byId("picture");
const treeButtons = [];
let view = views[0];
let zoom = 1;

const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(picture.namespaceURI, tag), attributes, children);
const link = (text, onclick) => html("button", { onclick }, text);
const layerLink = (id, text = layers[id].name) => link(text, () => openView(layers[id].view, id));
const viewLink = (id) => link(views[id].name, () => openView(id));

function drawArrow(arrow, selectedPlace) {
  const [start, ...curve] = arrow.curve;
  const tip = curve.pop();
  const selected = [arrow.tail, arrow.head].includes(selectedPlace);
  return svg("g", { class: `arrow ${arrow.shaping ? "shape" : ""} ${selected ? "selected" : ""}` },
    svg("title", {}, arrow.tensors.join("\n")),
    svg("path", { d: `M${start}C${curve.join(" ")}L${tip}` }),
    svg("text", { x: arrow.x, y: arrow.y }, arrow.label));
}

function drawBox(box, selected) {
  const open = () => ("view" in box ? openView(box.view) : openView(layers[box.layer].view, box.layer));
  const [left, top] = [box.x - box.w / 2, box.y - box.h / 2];
  const rx = ["outside", "end"].includes(box.kind) ? 12 : 5;
  const attributes = { class: `box ${box.kind} ${selected ? "selected" : ""}`, tabindex: 0, role: "button" };
  return svg("g", { ...attributes, onclick: open, onkeydown: (event) => event.key === "Enter" && open() },
    svg("title", {}, "view" in box ? views[box.view].name : layers[box.layer].name),
    svg("rect", { class: "frame", x: left, y: top, width: box.w, height: box.h, rx }),
    svg("rect", { class: "share", x: left + 4, y: top + box.h - 4, width: (box.w - 8) * (box.shaping ?? 0), height: 3 }),
    box.lines.map((line, index) => svg("text", { x: box.x, y: top + 13 + 14 * index }, line)));
}

function setZoom(value) {
  const centre = (start, shown, whole) => (start + shown / 2) / whole;
  const x = centre(canvas.scrollLeft, canvas.clientWidth, canvas.scrollWidth);
  const y = centre(canvas.scrollTop, canvas.clientHeight, canvas.scrollHeight);
  const [width, height] = [view.width + 2 * MARGIN, view.height + 2 * MARGIN];
  zoom = Math.min(Math.max(value, 0.03), 3);
  fill(picture, { viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`, width: width * zoom, height: height * zoom }, []);
  canvas.scrollTo(x * canvas.scrollWidth - canvas.clientWidth / 2, y * canvas.scrollHeight - canvas.clientHeight / 2);
}

const zoomToFit = (shown, size) => Math.min((shown - 2) / (size + 2 * MARGIN), 1);

function openView(id, layer) {
  const isNew = view !== views[id] || layer === undefined;
  view = views[id];
  const place = layer === undefined ? -1 : view.boxes.findIndex((box) => box.layer === layer);
  byId("drawing").replaceChildren(
    ...view.arrows.map((arrow) => drawArrow(arrow, place)),
    ...view.boxes.map((box, index) => drawBox(box, index === place)),
  );
  if (isNew) setZoom(Math.max(zoomToFit(canvas.clientWidth, view.width), SMALLEST_OPENING_ZOOM));
  const focus = view.boxes[place] ?? view.boxes.find((box) => box.kind !== "outside");
  if (focus) bringIntoSight(focus, isNew);
  showLineage(id);
  byId("details").replaceChildren(...(layer === undefined ? modelDetails() : layerDetails(layers[layer])));
}

function bringIntoSight(box, always) {
  const [x, y] = [(box.x + MARGIN) * zoom, (box.y + MARGIN) * zoom];
  const [across, down] = [x - canvas.scrollLeft, y - canvas.scrollTop];
  if (always || across < 0 || across > canvas.clientWidth || down < 0 || down > canvas.clientHeight) {
    canvas.scrollTo(x - canvas.clientWidth / 2, y - canvas.clientHeight / 2);
  }
}

function showLineage(id) {
  const lineage = [];
  for (let step = id; step !== null; step = views[step].parent) lineage.unshift(step);
  byId("crumbs").replaceChildren(...lineage.map(viewLink));
  treeButtons.forEach((button) => button.removeAttribute("aria-current"));
  treeButtons[id].setAttribute("aria-current", "true");
  for (const step of lineage) treeButtons[step].closest("details")?.setAttribute("open", "");
}

function part(title, entries) {
  const entry = (lines) => html("div", { class: "entry mono" }, lines.map((line) => html("div", {}, line)));
  return entries.length ? [html("h3", {}, title), ...entries.map(entry)] : [];
}

const faint = (text) => html("span", { class: "faint" }, text);

function formulasIn(texts) {
  const used = [...new Set(texts.join().match(/#\d+/g))].filter((short) => short in report.formulas);
  return part("Sizes", used.map((short) => [[short, faint(` = ${report.formulas[short]}`)]]));
}

function modelDetails() {
  const ends = (entries) => entries.map(([name, signature]) => [name, faint(signature)]);
  return [
    html("p", { class: "faint" }, "Click a scope to open it, or a layer to see its details."),
    ...part("Inputs", ends(report.inputs)),
    ...part("Outputs", ends(report.outputs)),
    ...formulasIn([...report.outputs.map(([, signature]) => signature), ...view.arrows.map((arrow) => arrow.label)]),
  ];
}

function layerDetails(layer) {
  const input = ({ layer: id, name, text }) => [id === null ? name : layerLink(id, name), faint(text)];
  const output = ({ names, text, readers }) =>
    [...names, faint(text), ...readers.map((id) => layerLink(id, `→\u00a0${layers[id].name}`))];
  return [
    html("h2", {}, layer.type),
    html("p", { class: "mono" }, layer.name),
    ...part("Attributes", Object.entries(layer.attributes).map(([key, value]) => [`${key}: ${value}`])),
    ...part("Bodies", layer.bodies.map((id) => [viewLink(id)])),
    ...part("Inputs", layer.inputs.map(input)),
    ...part("Outputs", layer.outputs.map(output)),
    ...formulasIn([...layer.inputs, ...layer.outputs].map((tensor) => tensor.text)),
  ];
}

const tensorNames = (layer) => layer.outputs.flatMap((output) => output.names);

function revealTensor(name) {
  const id = layers.findIndex((layer) => tensorNames(layer).includes(name));
  if (id >= 0) openView(layers[id].view, id);
  byId("graph").scrollIntoView();
}

function buildTree() {
  const children = views.map(() => []);
  views.forEach(({ parent }, id) => parent !== null && children[parent].push(id));
  const branch = (id) => {
    treeButtons[id] = viewLink(id);
    const label = [treeButtons[id], html("small", {}, ` ${number(views[id].layers)}`)];
    if (!children[id].length) return html("div", { class: "leaf" }, label);
    return html("details", {}, html("summary", {}, label), children[id].map(branch));
  };
  byId("tree").append(branch(0));
}

function enableSearch() {
  const weightNames = (layer) => layer.inputs.filter((input) => input.layer === null).map((input) => input.name);
  const texts = layers.map((layer) =>
    [layer.name, layer.type, ...tensorNames(layer), ...weightNames(layer)].join("\n").toLowerCase());
  const match = (id) => layerLink(id, [html("b", {}, layers[id].type), html("div", { class: "mono faint" }, layers[id].name)]);
  byId("search").addEventListener("input", ({ target }) => {
    const words = target.value.toLowerCase().split(/\s+/).filter(Boolean);
    const found = [...texts.keys()].filter((id) => words.every((word) => texts[id].includes(word)));
    const count = `${number(found.length)} found${found.length > MAX_MATCHES ? `, the first ${MAX_MATCHES} shown` : ""}`;
    byId("matches").replaceChildren(html("p", { class: "faint" }, count), ...found.slice(0, MAX_MATCHES).map(match));
    byId("matches").hidden = !words.length;
    byId("tree").hidden = words.length > 0;
  });
  byId("search").addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.value.trim()) byId("matches").querySelector("button")?.click();
  });
}

function enablePanAndZoom() {
  byId("zoom-in").addEventListener("click", () => setZoom(zoom * 1.25));
  byId("zoom-out").addEventListener("click", () => setZoom(zoom / 1.25));
  byId("zoom-fit").addEventListener("click", () =>
    setZoom(Math.min(zoomToFit(canvas.clientWidth, view.width), zoomToFit(canvas.clientHeight, view.height))));
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    setZoom(zoom * Math.exp(-event.deltaY / 300));
  }, { passive: false });
  picture.addEventListener("mousemove", (event) => {
    if (event.buttons === 1) canvas.scrollBy(-event.movementX, -event.movementY);
  });
}

buildTree();
enableSearch();
enablePanAndZoom();
openView(0);
