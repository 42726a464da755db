// Adding the site to a phone's home screen.
//
// Safari deletes a site's storage after seven days without a visit, unless it has been added. The
// added app has storage of its own, so the learner's files travel in its address: install.html has
// a manifest with no start_url, which makes the app open at that page's address, fragment and all.

import { element } from "../extension/elements.js";
import { keepFiles, keptFiles, readNote, writeNote } from "./kept.js";
import * as messages from "./messages.js";

const CARRIED = "#carried=";
const MOST_CHARACTERS = 60_000; // Safari takes addresses of about 80,000

const isApp =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
// An iPad calls itself a Mac.
const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** Other browsers offer to install the site themselves. @type {{ prompt(): void } | undefined} */
let offer;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // its banner would cover the hand
  offer = /** @type {Event & { prompt(): void }} */ (event);
});

/** Give the function that installs the site, if that can be done here. */
export function installer() {
  if (isApp) return;
  return isApple ? showHow : offer?.prompt.bind(offer);
}

/** On an iPhone or iPad, ask the learner to add the site, if they have never been asked. */
export function inviteOnce() {
  if (isApp || !isApple || readNote("invited")) return;
  writeNote("invited", true);
  if (!readNote("invited")) return; // nothing is kept here, so they would be asked for ever
  const dialog = element(
    "dialog",
    { className: "vint-invitation", onclose: () => dialog.remove() },
    element("h2", { id: "vint-invitation" }, messages.INVITATION),
    element("p", {}, messages.WHY_INSTALL),
    element(
      "form",
      { method: "dialog" },
      element("button", { className: "vint-primary", onclick: showHow }, messages.SHOW_HOW),
      element("button", {}, messages.NOT_NOW),
    ),
  );
  dialog.setAttribute("aria-labelledby", "vint-invitation");
  document.body.append(dialog);
  dialog.showModal();
}

/** In the added app, take in the files that its address carries. A mere link can bring none. */
export async function receiveProgress() {
  if (!location.hash.startsWith(CARRIED)) return;
  const carried = new URLSearchParams(location.hash.slice(CARRIED.length));
  history.replaceState(null, "", location.pathname);
  if (!isApp || readNote("carried")) return;
  writeNote("carried", await keepFiles([...carried]));
}

async function showHow() {
  let room = MOST_CHARACTERS;
  const files = await keptFiles();
  const fitting = files
    .map((file) => String(new URLSearchParams([file])))
    .filter((text) => {
      const fits = text.length < room;
      if (fits) room -= text.length + 1;
      return fits;
    });
  const partly = fitting.length < files.length ? "&partly" : "";
  const theme = `?light=${document.body.dataset.jpThemeLight}`;
  location.assign(`install.html${theme}${partly}${CARRIED}${fitting.join("&")}`);
}
