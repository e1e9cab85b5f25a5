// The search box and its list of matches, which takes the tree's place.

import { addressOf, link } from "address";
import { sizeOf } from "captions";
import { breakable, byId, html, number, paged, refill } from "dom";
import { isScope } from "model";
import { searchNearest } from "search";

const [box, matches, lists] = ["search", "matches", "lists"].map(byId);

function match(member) {
  const [title, name] = isScope(member) ? [`Scope, ${sizeOf(member)}`, member.path] : [member.type, member.name];
  return link(
    member,
    html("b", { class: member.kind ?? "scope" }, title),
    html("div", { class: "mono faint" }, breakable(name)),
  );
}

function showMatches() {
  const query = box.value.trim();
  [matches.hidden, byId("tree").hidden] = [!query, Boolean(query)];
  if (!query) return refill(matches);
  const { tried, found } = searchNearest(query);
  const count = `${number(found.length)} found`;
  const outcome = tried === query ? count : `Not in the IR: it may be fused or folded. For “${tried}”, ${count}`;
  refill(matches, html("p", { class: "faint" }, outcome), paged(found, match));
  lists.scrollTo(0, 0);
}

export const query = () => box.value;

export function setQuery(text) {
  if (text === box.value) return;
  box.value = text;
  showMatches();
}

/** Search from elsewhere on the page. */
export function list(text) {
  setQuery(text);
  scrollTo(0, 0);
  box.focus();
  box.dispatchEvent(new Event("change"));
}

export function markMatch(member) {
  for (const entry of matches.querySelectorAll("a"))
    entry.ariaCurrent = entry.getAttribute("href") === addressOf(member);
}

function moveFocus(step) {
  const stops = [box, ...[...lists.querySelectorAll("a, button")].filter((stop) => stop.checkVisibility())];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
}

export function enableFinder() {
  box.addEventListener("input", showMatches);
  byId("finder").addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) moveFocus(step);
    else if (event.key === "Enter" && event.target === box) matches.querySelector("a")?.click();
    else return;
    event.preventDefault();
  });
  // In a narrow window the lists cover the drawing for as long as they have the focus.
  lists.addEventListener("click", ({ target }) => {
    if (target.closest("a") && getComputedStyle(lists).position === "absolute") byId("canvas").focus();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === box) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
}
