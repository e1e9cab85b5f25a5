// Finds layers and scopes, the best match first.
//
// Each word of a query must occur in one of a member's texts, and `*` stands for any text. `type:Add` and `is:shape`
// keep only such layers.

import { isScope, layers, scopes } from "model";

const POINTS = { exactName: 100, type: 6, phrase: 4, endOfName: 2, wholeWord: 2, partOfType: 1 };

/** Spaces around each run of letters or digits, so that `layer.3` is in `layer_3` but not in `layer.30`. */
const spaced = (text) => ` ${(text.match(/\p{L}+|\d+/gu) ?? []).join(" ")} `;

let index;

function entryFor(member) {
  const name = (isScope(member) ? member.path : member.name).toLowerCase();
  const others = isScope(member)
    ? []
    : [
        member.type,
        member.parent.modules.join("/"),
        member.kind === "shape" ? "on shapes" : "",
        ...[...member.outputs, ...member.inputs.filter((tensor) => !tensor.maker)].flatMap((tensor) => tensor.names),
      ];
  const texts = [name, ...others.map((text) => text.toLowerCase())];
  return { member, texts, type: texts[1] ?? "", spacedName: spaced(name), spacedTexts: texts.map(spaced).join("|") };
}

function holdsInOrder(text, pieces) {
  let from = 0;
  return pieces.every((piece) => {
    const at = text.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  });
}

function testFor(word) {
  if (word === "is:shape") return ({ member }) => member.kind === "shape";
  if (word.startsWith("type:")) return ({ type }) => type === word.slice("type:".length);
  const [pieces, loosely] = [word.split("*"), !word.includes("*") && spaced(word).trim() && spaced(word)];
  return ({ texts, spacedTexts }) =>
    texts.some((text) => holdsInOrder(text, pieces)) || (loosely && spacedTexts.includes(loosely));
}

function scoreFor(words) {
  const query = words.filter((word) => !/^(is|type):/.test(word)).join(" ");
  const terms = spaced(query).split(" ").filter(Boolean);
  return ({ texts, type, spacedName, spacedTexts }) => {
    let points = POINTS.endOfName * spacedName.endsWith(` ${terms.at(-1)} `);
    if (query && query !== type && texts.includes(query)) points += POINTS.exactName;
    terms.forEach((term, at) => {
      if (type.includes(term)) points += term === type ? POINTS.type : POINTS.partOfType;
      if (spacedTexts.includes(` ${term} `)) points += POINTS.wholeWord;
      if (at && spacedTexts.includes(` ${terms[at - 1]} ${term} `)) points += POINTS.phrase;
    });
    return points;
  };
}

export function search(query) {
  index ??= [...scopes.filter((scope) => scope.parent && !scope.isRun), ...layers].map(entryFor);
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const [tests, score] = [words.map(testFor), scoreFor(words)];
  const found = index.filter((entry) => tests.every((test) => test(entry)));
  return found
    .map((entry) => [score(entry), entry.member])
    .sort(([a], [b]) => b - a)
    .map(([, member]) => member);
}

/** A layer of the original may have been fused or folded away, so drop the query's last parts until it matches. */
export function searchNearest(query) {
  const starts = [...query.matchAll(/(?<=[^\s/*])[\s/*]/g)].map(({ index }) => query.slice(0, index));
  for (const tried of [query, ...starts.reverse()]) {
    const found = search(tried);
    if (found.length) return { tried, found };
  }
  return { tried: query, found: [] };
}
