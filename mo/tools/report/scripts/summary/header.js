// The title, and the figures beside it, each of which leads to its details.

import { byId, fill, html, number, total } from "dom";
import { list } from "finder";
import { report, root } from "model";

const NOT_VERIFIED = { outcome: "Not verified", errors: "see --verify", tone: "faint" };

const goTo = (id) => () => byId(id).scrollIntoView();
const listShapeLayers = () => list("is:shape");

function figure(onclick, value, caption, tone = "") {
  return html("button", { onclick }, html("b", { class: tone }, value), html("small", {}, caption));
}

export function showHeader() {
  const { outcome, errors, tone } = report.verification ?? NOT_VERIFIED;
  byId("title").append(report.title);
  byId("origin").append(report.origin);
  fill(byId("figures"), {}, [
    figure(goTo("layers"), `${number(total(report.before))} → ${number(root.count)}`, "ops → layers"),
    figure(listShapeLayers, number(root.shapeCount), "on shapes"),
    figure(goTo("weights"), report.weights.size, "weights"),
    figure(goTo("verification"), outcome, errors, tone),
  ]);
}
