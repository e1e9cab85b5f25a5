// Builds elements. Strings only ever become text nodes, so nothing in a model can act as markup.

const PAGE_LENGTH = 100;

export const byId = (id) => document.getElementById(id);
export const number = (value) => value.toLocaleString("en");
export const total = (counts) => counts.reduce((sum, [, count]) => sum + count, 0);
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Children may be nested in lists, and those that are false or empty are left out. */
export function fill(element, attributes, ...children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false) element.setAttribute(key, value);
  }
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

export function refill(element, ...children) {
  element.replaceChildren();
  return fill(element, {}, children);
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(byId("picture").namespaceURI, tag), attributes, children);
export const faint = (...children) => html("span", { class: "faint" }, children);

/** A long name, which breaks between its parts rather than inside one. */
export const breakable = (name) => name.split(/(?<=[/,(+*])/).map((part) => [part, html("wbr")]);

export const row = (cells, kind = "") =>
  html(
    "tr",
    { class: kind },
    cells.map((cell) => html("td", {}, cell)),
  );
export const table = (heads, rows) =>
  html(
    "table",
    {},
    html(
      "tr",
      {},
      heads.map((head) => html("th", {}, head)),
    ),
    rows,
  );

/** The first of many items, and a button for the next, so that no list takes long to show. `hold` wraps that button. */
export function paged(items, render, hold = (button) => button, start = 0) {
  const end = start + PAGE_LENGTH;
  const showMore = () => more.replaceWith(fill(new DocumentFragment(), {}, paged(items, render, hold, end)));
  const more = hold(html("button", { class: "more", onclick: showMore }, `${number(items.length - end)} more…`));
  return [items.slice(start, end).map((item) => render(item)), end < items.length && more];
}

export function pagedTable(heads, items, render) {
  const rows = paged(items, render, (button) => row([button]));
  return table(heads, rows);
}
