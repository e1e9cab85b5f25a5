// Every layer and scope has an address, such as `#layer=/encoder/Add` or `#scope=encoder/layer.3`.

import { breakable, html } from "dom";
import { isScope, layerFor, layers, root, scopes } from "model";

const [keys, members, uses] = [new Map(), new Map(), new Map()];
for (const member of [...scopes, ...layers]) {
  const plain = (isScope(member) ? `scope=${member.path}` : `layer=${member.name}`).toWellFormed();
  let key = plain;
  while (members.has(key)) {
    uses.set(plain, (uses.get(plain) ?? 1) + 1);
    key = `${plain}~${uses.get(plain)}`;
  }
  keys.set(member, key);
  members.set(key, member);
}

export const addressOf = (member) => `#${encodeURI(keys.get(member))}`;

/** A link to a member, or only the label if there is none. */
export const link = (member, ...label) => (member ? html("a", { href: addressOf(member) }, label) : label);

export const nameLink = (name, layer = layerFor(name)) => html("span", { class: "mono" }, link(layer, breakable(name)));

/** What the page's address leads to, if anything. A tensor's name leads to its layer. */
export function addressed() {
  const key = decoded(location.hash.slice(1));
  return key ? (members.get(key) ?? layerFor(key.replace(/^layer=/, ""))) : root;
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // typed by hand, with a bare %
  }
}
