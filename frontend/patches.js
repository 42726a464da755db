// All that Vint does with other packages' private parts, where they offer no public way.
// tests/scripts/test_patches.py holds the versions that these are written for, and fails if one drifts.

/** @import { App, Context, Documents, Library, Panel, Workspace } from "./extension/jupyter" */
/** @import { Drive } from "./site/site" */
/** @import { Model } from "./table/js/model" */

// anywidget

/**
 * anywidget gives a module two seconds to load, which a slow or busy page can miss. It then draws
 * the table, but drops every message from Python. Have those go straight to ipywidgets.
 * @param {Model} model
 */
export async function hearPythonAfterLateStart(model) {
  const whole = await model.widget_manager?.get_model(model.get("comm_id"));
  try {
    await whole?._handle_comm_msg?.({ content: { data: {} } }); // a message that means nothing
  } catch {
    const ipywidgets = Object.getPrototypeOf(Object.getPrototypeOf(whole));
    whole?.comm?.on_msg(ipywidgets._handle_comm_msg.bind(whole));
    whole?.comm?.send({ method: "request_state" }); // a scene may have been dropped already
  }
}

// JupyterLab and Notebook 7

/**
 * Keep Jupyter from starting a notebook's session, and give the function that does start it.
 * A session that is told to start with no kernel never gives one to the notebook's widgets.
 * @param {Context["sessionContext"]} session
 */
export function deferSession(session) {
  const initialize = session.initialize.bind(session);
  session.initialize = async () => false;
  return initialize;
}

/**
 * Make a notebook's saves take turns. Of two that overlap, Jupyter takes the first for somebody
 * else's, and asks the learner whether to overwrite it.
 * @param {Context} context
 */
export function saveInTurn(context) {
  const save = context.save.bind(context);
  /** @type {Promise<void> | undefined} */
  let saving;
  context.save = async () => {
    while (saving) {
      await saving; // if that one fails, so does this, with no second dialog
      if (context.isDisposed || !context.model.dirty) return;
    }
    saving = save().finally(() => (saving = undefined));
    await saving;
  };
}

/**
 * JupyterLab adds a step to the history as each notebook closes or opens, and Back must skip those.
 * @param {boolean} ignored
 */
export function ignoreJupytersHistory(ignored) {
  history.pushState = History.prototype[ignored ? "replaceState" : "pushState"];
}

/**
 * Add a step to the history, even while Jupyter's are ignored.
 * @param {URL} address
 */
export function pushHistory(address) {
  History.prototype.pushState.call(history, null, "", address);
}

/**
 * Give the path that a link leads to. In Markdown, Jupyter points it at the file's download.
 * @param {HTMLAnchorElement} link
 * @returns {string}
 */
export function pathOfLink(link) {
  return JSON.parse(link.dataset.commandlinkerArgs ?? "{}").path ?? link.pathname;
}

/** Notebook 7 opens a browser tab for a document, unless it is given this reference. */
const IN_THIS_PAGE = { ref: "_noref" };

/**
 * @param {App} app
 * @param {Documents} documents
 * @param {string} path
 */
export function openInThisPage({ shell }, documents, path) {
  return documents.openOrReveal(
    path,
    "Notebook",
    undefined,
    shell.layoutModified ? {} : IN_THIS_PAGE,
  );
}

/**
 * Give a function that opens a notebook outside the page, with no tab and no focus.
 * @param {App} app
 * @param {Documents} documents
 * @param {Library} library
 */
export function unseenOpener(app, documents, library) {
  const { IsAttached } = library.Widget.Flag;
  let opening = false;
  // Jupyter leaves a new notebook alone if it seems to be in the page already.
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew: (panel) => void (opening && panel.setFlag(IsAttached)),
  });
  /** @type {(path: string, front: Panel) => Panel} */
  return (path, front) => {
    // While no notebook has the focus, Jupyter aims its commands at the newest.
    front.node.dispatchEvent(new FocusEvent("focus"));
    opening = true;
    const panel = documents.openOrReveal(path, "Notebook", undefined, IN_THIS_PAGE);
    opening = false;
    panel.clearFlag(IsAttached);
    return panel;
  };
}

/**
 * Keep JupyterLab from opening a notebook again with the page, until it has been shown.
 * @param {Workspace | null} workspace
 * @param {Panel} panel
 */
export async function leaveOutOfWorkspace(workspace, { context, node }) {
  const key = `notebook:${context.path}`;
  const entry = await workspace?.fetch(key);
  if (!entry) return;
  await workspace?.remove(key);
  node.addEventListener("focusin", () => workspace?.save(key, entry), { once: true });
}

/**
 * Notebook 7's header expects one notebook for all the page's life. Clear it of the last one.
 * @param {App["shell"]} shell
 * @param {string} name The notebook that takes its place.
 */
export function renewHeader(shell, name) {
  const title = document.querySelector("#jp-title h1");
  if (!title) return;
  title.textContent = name.replace(/\.ipynb$/, "");
  for (const widget of [...shell.widgets("menu")]) {
    if (widget.node.querySelector(".jp-NotebookTrustedStatus")) widget.dispose();
  }
  document.body.classList.add("vint-moved-on");
}

// JupyterLite and Pyodide

/**
 * Have every read of a file go through `read`, the drive's own reads included.
 * @param {Drive} drive
 * @param {(stored: Drive["get"]) => Drive["get"]} read
 */
export function interceptReads(drive, read) {
  drive.get = read(drive.get.bind(drive));
}

/**
 * Pyodide fetches its runtime by name, and if that will not load it only logs the error and waits.
 * Give it these bytes instead, and fail if they are refused.
 * @template Result
 * @param {ArrayBuffer} runtime
 * @param {() => Promise<Result>} load
 * @returns {Promise<Result>}
 */
export function withPyodideRuntime(runtime, load) {
  const network = fetch;
  globalThis.fetch = async (address, options) =>
    String(address).endsWith("pyodide.asm.wasm") ? new Response() : network(address, options);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = WebAssembly.instantiate(runtime, imports);
      started.catch(reject);
      return started;
    };
    load().then(resolve, reject);
  });
}
