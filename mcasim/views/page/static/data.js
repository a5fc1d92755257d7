// Fetches the parts of a build: from the page itself if it is a file, else from the server.

import { byId } from "./dom.js";
import { buildModel } from "./model.js";
import { emit, saved, view } from "./state.js";

let parts = new Map();
let latestLoad = 0;

export function embedded(name) {
  const element = byId(`part:${name}`);
  return element && JSON.parse(element.textContent);
}

/** Resolves to null if the part is not to be had. */
export function part(name, manifest = view.manifest) {
  const path = `/part/${manifest.version}/${name}`;
  if (!parts.has(path)) parts.set(path, manifest.live ? request(path) : Promise.resolve(embedded(name)));
  return parts.get(path);
}

async function request(path) {
  try {
    const response = await fetch(path);
    if (response.ok) return await response.json();
  } catch {
    // The server has gone, which live.js shows.
  }
  parts.delete(path);
  return null;
}

/** Shows a build on the chosen core. The old one stays up until all that the listing needs has come. */
export async function load(manifest) {
  const ticket = ++latestLoad;
  const isNewBuild = manifest.version !== view.manifest?.version;
  if (isNewBuild) parts = new Map();
  const number = coreNumber(manifest);
  const [listing, core] = await Promise.all([part("listing", manifest), part(`core/${number}`, manifest)]);
  if (ticket !== latestLoad || !listing || !core) return;
  Object.assign(view, { manifest, core: { ...core, number }, details: new Map() });
  if (isNewBuild) {
    view.model = buildModel(listing);
    emit("build");
  }
  emit("figures");
}

function coreNumber(manifest) {
  return Math.max(0, manifest.cores.indexOf(saved.core));
}

/** A loop's details if they are here; otherwise asks for them, and `details` is emitted when they come. */
export function detailsOf(loop) {
  const { details } = view;
  if (!details.has(loop)) {
    details.set(loop, null);
    part(`loop/${view.core.number}/${loop}`).then((found) => {
      details.set(loop, found ?? { missing: true });
      if (details === view.details) emit("details");
    });
  }
  const found = details.get(loop);
  return found?.instructions ? found : null;
}
