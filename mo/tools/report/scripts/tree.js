// The tree of scopes, and the breadcrumb. A branch of the tree is built when it is first opened.

import { link } from "address";
import { byId, fill, html, number, refill } from "dom";
import { lineage, root } from "model";

const branches = new Map();
const hasChildren = (scope) => scope.children.length > 0;

function branch(scope) {
  const label = [link(scope, scope.title), scope.count > 0 && html("small", {}, ` ${number(scope.count)}`)];
  const element = hasChildren(scope)
    ? html("details", { ontoggle: () => grow(scope) }, html("summary", {}, label))
    : html("div", { class: "leaf" }, label);
  branches.set(scope, element);
  return element;
}

function grow(scope) {
  if (!branches.has(scope.children[0])) fill(branches.get(scope), {}, scope.children.map(branch));
}

/** A branch that is the only one in its scope opens with it. */
function open(scope) {
  grow(scope);
  branches.get(scope).open = true;
  const inner = scope.children.filter(hasChildren);
  if (inner.length === 1) open(inner[0]);
}

export function showLineage(scope) {
  const steps = lineage(scope).reverse();
  refill(
    byId("crumbs"),
    steps.map((step) => fill(link(step, step.title), { title: step.title })),
  );
  if (!branches.size) byId("tree").append(branch(root));
  steps.filter(hasChildren).forEach(open);
  byId("tree").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = fill(branches.get(scope).querySelector("a"), { "aria-current": "true" });
  const [own, list] = [current, byId("lists")].map((element) => element.getBoundingClientRect());
  if (own.height && (own.top < list.top || own.bottom > list.bottom))
    byId("lists").scrollBy(0, own.top - list.top - list.height / 2);
}
