// The site's one page. It shows the lesson as text, and starts Jupyter and Python behind that.

/** @import { Jupyter, Settings } from "./site" */
/** @import { Panel } from "../extension/jupyter" */
import { Course } from "../extension/course.js";
import { followEdition } from "./edits.js";
import { startJupyter } from "./jupyter.js";
import { LoadingScreen, warn } from "./loading.js";
import * as messages from "./messages.js";
import { Offline } from "./offline.js";
import { downloadPython, fetchFile, supplyPython } from "./supplies.js";

const CLASS_NOTEBOOK = "class.ipynb";
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

performance.setResourceTimingBufferSize(1000); // the service worker is told what the page has used
const screen = new LoadingScreen();
main().catch((error) => {
  console.warn(error);
  screen.fail(messages.NO_DOWNLOAD);
});

async function main() {
  if (location.protocol === "file:") return screen.fail(messages.NOT_SERVED);
  const registering = Offline.start((done, total) =>
    screen.report(messages.NEW_EDITION, done / total),
  );
  /** @type {Settings} */
  const settings = await (await fetchFile("site.json", { cache: "no-cache" })).json();
  const outline = JSON.parse(settings.jupyter.vintCourse);
  const course = new Course(outline);
  const address = new URL(location.href);
  const classCode = address.searchParams.get("class") ?? "";
  const first = outline.lessons[0];
  const asked = address.searchParams.get("path") || (classCode ? CLASS_NOTEBOOK : first);
  const entry = course.entry(asked);
  const preview = entry && screen.preview(course, entry);
  /** @param {string} name */
  const settleOn = (name) => {
    address.searchParams.set("path", name);
    history.replaceState(null, "", address);
    return name;
  };
  settleOn(asked);
  const [offline] = await Promise.all([registering, preview]);

  if (!hasWebAssembly()) return screen.fail(messages.NO_WEBASSEMBLY);
  if (!hasStorage()) {
    warn(messages.NO_STORAGE);
    // Locks are refused along with storage, and Jupyter's page must not wait for one.
    Object.defineProperty(navigator, "locks", { value: undefined });
  }
  const archives = downloadPython(settings.archives, (bytes, total) => {
    if (bytes < total) screen.report(messages.downloading(bytes, total), bytes / total);
    else screen.report(messages.LOADING_JUPYTER);
  });
  const channel = supplyPython(archives, {
    environment: { VINT_CLASS: classCode },
    onStart: () => screen.report(messages.STARTING),
    onFailure: (text) => screen.fail(text),
  });
  const opening = startJupyter(settings.jupyter, channel).then(async (app) => {
    followEdition(app.serviceManager.contents, (path) => course.entry(path)?.name === path);
    await app.started;
    // A notebook that an edition has dropped still opens, if the learner had saved it.
    const path = await app.serviceManager.contents.get(asked, { content: false }).then(
      () => asked,
      () => settleOn(first),
    );
    const options = { path, factory: "Notebook", options: { ref: "_noref" } };
    return { app, panel: await app.commands.execute("docmanager:open", options) };
  });
  const [{ app, panel }] = await Promise.all([opening, archives]);
  await panel.context.ready;
  nameTab(app, course);
  offline.onReplaced = () => saveShown(app).then(() => location.reload());
  // A tab may be closed without warning once it is out of sight.
  document.addEventListener("visibilitychange", () => document.hidden && saveShown(app));
  if (course.recognise(panel.context)) await firstTable(panel);
  screen.giveWay(panel);
  // Some browsers put the question to the learner, so it waits until they have begun.
  const persist = () => navigator.storage?.persist?.().catch(() => {});
  for (const type of ["pointerup", "keyup"]) addEventListener(type, persist, { once: true });
  offline.storeEverything();
}

function hasWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    return false;
  }
}

function hasStorage() {
  try {
    localStorage.setItem("vint-probe", "");
    localStorage.removeItem("vint-probe");
    return true;
  } catch (error) {
    // Storage that is only full is the table's to report.
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full && localStorage.length > 0;
  }
}

/**
 * Wait until one of the lesson's cells has run, or until it has something else to say.
 * @param {Panel} panel
 */
async function firstTable({ node }) {
  const waits = () =>
    ["asleep", "loading", undefined].includes(node.dataset.vintState) &&
    !node.querySelector(".vint-table");
  while (waits()) await new Promise((resolve) => setTimeout(resolve, 50));
}

/** @param {Jupyter} app */
async function saveShown(app) {
  const context = /** @type {Panel | null} */ (app.shell.currentWidget)?.context;
  if (context?.model.dirty) await context.save();
}

/**
 * @param {Jupyter} app
 * @param {Course} course
 */
function nameTab(app, course) {
  const update = () => {
    const path = /** @type {Panel | null} */ (app.shell.currentWidget)?.context?.path;
    const title = course.entry(path ?? "")?.title;
    document.title = title ? `${title} · Vint` : "Vint";
  };
  app.shell.currentChanged.connect(update);
  update();
}
