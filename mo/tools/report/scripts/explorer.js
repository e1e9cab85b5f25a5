// Shows the place that the address names. Each entry of the history also keeps its camera and its search.

import { addressOf, addressed } from "address";
import { camera, enableCamera, frame, inSight, moveTo, reveal } from "camera";
import { showDetails, signaturesShown } from "details";
import { byId } from "dom";
import { draw, highlight } from "drawing";
import { enableFinder, markMatch, query, setQuery } from "finder";
import { isScope, lineage, report, root } from "model";
import { showSizes } from "sizes";
import { showLineage } from "tree";

// Browsers limit how often the history may be written.
const REMEMBER_AFTER_MS = 200;

let [place, view, timer] = [root, null, 0];

function show() {
  clearTimeout(timer);
  const [previous, found, kept] = [place, addressed(), history.state];
  place = found ?? root;
  const scope = isScope(place) ? place : place.parent;
  const needsShapes = place.kind === "shape" || (scope.count > 0 && scope.count === scope.shapeCount);
  byId("shapes").checked = needsShapes || (kept?.showsShapes ?? byId("shapes").checked);
  if (kept) setQuery(kept.query);
  showLineage(scope);
  showDetails(place, !found && "The address names nothing in this model.");
  markMatch(place);
  showDrawing(scope, previous);
  if (kept) moveTo(kept.camera);
  document.title = `${place === root ? "" : `${place.title ?? place.name} · `}${report.title} · mo report`;
  remember();
}

/** Lands on the selected layer, or on the box that holds the `previous` place, or else at the start. */
function showDrawing(scope, previous) {
  const isNew = view?.scope !== scope || view.showsShapes !== byId("shapes").checked;
  if (isNew) view = draw(scope, byId("shapes").checked);
  const boxFor = (members) => view.boxes.find(({ member, side }) => !side && members.includes(member));
  const selected = boxFor([place]);
  const left = isNew && !selected ? boxFor(lineage(previous).map((step) => step.owner ?? step)) : undefined;
  highlight(view, selected, "selected");
  highlight(view, left, "left");
  if (isNew) frame(view, selected ?? left ?? firstBox());
  else if (selected) reveal(selected);
  showSizesInSight();
}

function firstBox() {
  const main = view.boxes.filter(({ member, side }) => !side && member.kind !== "shape");
  return (main.length ? main : view.boxes).toSorted((a, b) => a.y - b.y)[0];
}

function showSizesInSight() {
  showSizes([...signaturesShown(), ...view.wires.filter(inSight()).map((wire) => wire.label)]);
}

function remember() {
  clearTimeout(timer);
  // The address changes a moment before the page hears of it.
  if ((addressed() ?? root) === place)
    history.replaceState({ camera: camera(), query: query(), showsShapes: view.showsShapes }, "");
}

function rememberSoon() {
  clearTimeout(timer);
  timer = setTimeout(remember, REMEMBER_AFTER_MS);
}

function deselectOnEscape({ key, target }) {
  const clearsSearch = target === byId("search") && query();
  if (key !== "Escape" || clearsSearch || isScope(place)) return;
  remember();
  location.hash = addressOf(place.parent);
}

function followLink({ target }) {
  if (!target.closest("a")) return;
  remember();
  // After the browser has noted where the page was, for Back.
  if (!target.closest("#graph")) setTimeout(() => scrollTo(0, 0));
}

export function startExplorer() {
  enableCamera();
  enableFinder();
  addEventListener("hashchange", show);
  addEventListener("click", followLink);
  addEventListener("beforeunload", remember);
  addEventListener("keydown", deselectOnEscape);
  byId("canvas").addEventListener("scroll", showSizesInSight);
  byId("canvas").addEventListener("scroll", rememberSoon);
  byId("details").addEventListener("click", showSizesInSight);
  for (const event of ["input", "change"]) byId("search").addEventListener(event, rememberSoon);
  byId("shapes").addEventListener("change", () => {
    showDrawing(view.scope, place);
    remember();
  });
  byId("shapes").parentElement.hidden = !root.shapeCount;
  show();
}
