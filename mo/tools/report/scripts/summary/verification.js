// The verdict of --verify, and the error of each output in each run.

import { link, nameLink } from "address";
import { html, pagedTable, row } from "dom";
import { layerFor, report } from "model";

export function verification() {
  if (!report.verification) {
    return html("p", { class: "faint" }, "Convert with --verify to compare the IR with the original.");
  }
  const { verdict, tone, divergence, runs } = report.verification;
  const culprit = divergence && (layerFor(divergence.tensor) ?? layerFor(divergence.layer));
  return [
    verdict.map((line, index) => html("p", { class: index ? "" : tone }, line)),
    culprit && html("p", {}, link(culprit, "Show where it diverges")),
    runs.map(showRun),
  ];
}

function showRun({ title, error, tone, failure, rows }) {
  const gap = (output) => row([nameLink(output.name), output.error, output.absolute], output.tone);
  const summary = html("summary", {}, html("b", { class: tone }, `error ${error}`), html("small", {}, ` ${title}`));
  const outputs = failure
    ? html("p", { class: "bad" }, `OpenVINO cannot run the IR: ${failure}`)
    : pagedTable(["Output", "Error", "Largest difference"], rows, gap);
  return html("details", { open: Boolean(tone) }, summary, outputs);
}
