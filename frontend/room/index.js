// The room's page, for the host and for players: it connects, and shows the notebooks' own table.

import { SocketModel } from "./socket-model.js";

const RECONNECTING = "Reconnecting… Your seat and your cards are kept.";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const door = /** @type {HTMLFormElement} */ (part("door"));
const code = /** @type {HTMLInputElement} */ (door.elements.namedItem("code"));
const page = location.pathname.split("/").at(-1) ?? "";
const isHost = page === "host";
const key = `vint-room:${new URL(isHost ? page : page.toUpperCase(), location.href).pathname}`;

/** The stored secret. Where storage is blocked, a reload makes a player a newcomer. */
function recall() {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} secret */
function remember(secret) {
  try {
    localStorage.setItem(key, secret);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} refusal */
function showDoor(refusal) {
  part("refusal").textContent = refusal;
  part("trouble").textContent = "";
  part("table").hidden = true;
  door.hidden = false;
  code.value = page;
}

async function enter() {
  let secret = (isHost && location.hash.slice(1)) || recall();
  const address = new URL("table.js", location.href).href;
  const widget = (await import(address)).default();
  let shown = false;
  const model = new SocketModel({
    credentials: () => (isHost ? { host: secret } : { code: page, secret }),
    given: (given) => {
      secret = given;
    },
    // Not before: a second tab that is only looked at must not replace the first one's secret.
    acted: () => remember(secret),
    connected() {
      part("trouble").textContent = "";
      // The host's page is on a projector, and so is its address bar.
      if (isHost && remember(secret)) history.replaceState(null, "", location.pathname);
      if (!shown) widget.render({ model, el: part("table") });
      shown = true;
    },
    lost(reason) {
      if (reason || !part("trouble").textContent) {
        part("trouble").textContent = reason || RECONNECTING;
      }
    },
    refused: showDoor,
  });
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => {
  document.body.dataset.jpThemeLight = String(!dark.matches);
};
dark.addEventListener("change", followTheme);
followTheme();

document.body.dataset.role = isHost ? "host" : "player";
window.addEventListener("hashchange", () => location.reload());
door.addEventListener("submit", (event) => {
  event.preventDefault();
  location.assign(isHost ? page : code.value.trim().toUpperCase());
});
if (page) enter();
else showDoor("");
