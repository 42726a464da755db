// One open notebook of the course: it runs itself, and does so again when its kernel is lost.

/** @import { Entry } from "./course.js" */
/** @import { Cell, Kernel, Output, Panel } from "./jupyter" */
/** @import { Reader } from "./reader.js" */
/** @import { Press, Status } from "./status" */
import { Bar } from "./bar.js";
import { isOurs } from "./course.js";
import { Edits } from "./edits.js";
import { call, execute, PythonError } from "./kernel.js";
import { Laboratory } from "./laboratory.js";
import * as messages from "./messages.js";
import { Scroller } from "./scroller.js";

const VIEW = "application/vnd.jupyter.widget-view+json";
const RETRY_MS = 3000;
const DRAWING_MS = 3000;
const GREETING_MS = 500;
const OTHER_TAB_MS = 1000; // the tab that was left is still saving
const PRELOAD_MS = 500; // the last tables are drawn before the next lesson is built
const QUIET_MS = 1000; // the bar waits for a pause in the play before it asks Python anything

export class Lesson {
  /** @type {"asleep" | "loading" | "live" | "recovering" | "stopped"} */
  state = "asleep";
  /** Counts the runs begun. One that is no longer the latest stops at its next cell. */
  #run = 0;
  /** The learner has been here since the kernel was last lost. */
  #attended = true;
  #asking = false;
  #statusTimer = 0;
  /** Widgets that this page has replaced, which are still open in the kernel. @type {string[]} */
  #replaced = [];
  /** The button to press on the first table, once that has run. @type {Press | undefined} */
  #press;
  #laboratory;
  #lifetime = new AbortController();
  #reader;

  /**
   * @param {Reader} reader
   * @param {Panel} panel
   * @param {Entry} entry
   * @param {() => Promise<void>} connect Gives the notebook a kernel, if it has none.
   */
  constructor(reader, panel, entry, connect) {
    this.connect = connect;
    this.#reader = reader;
    this.panel = panel;
    this.entry = entry;
    const { signal } = this.#lifetime;
    this.edits = new Edits(panel.context, reader.app.serviceManager.contents);
    this.scroller = new Scroller(panel, entry.name, signal);
    this.#laboratory = entry.laboratory
      ? new Laboratory(panel, entry, this.#show.bind(this))
      : null;
    this.bar = new Bar(reader.course, entry, () => reader.toggleCode());
    panel.node.prepend(this.bar.node);
    panel.node.append(this.bar.notice);
    // On a phone it covers the buttons, so it stays only while there is nothing to play.
    const dismiss = () => this.state === "live" && this.say("");
    panel.node.addEventListener("click", dismiss, { capture: true, signal });
    // The bar lies in the panel's padding, which Lumino reads only when it is told to.
    window.addEventListener("resize", () => panel.fit(), { signal });
    panel.node.classList.add("vint-lesson", entry.laboratory ? "vint-laboratory" : "vint-tables");
    // A table that is out of view must stay in the page, to keep its height and its place.
    const config = panel.content.notebookConfig;
    if (config.windowingMode === "full") {
      panel.content.notebookConfig = { ...config, windowingMode: "none" };
    }
    panel.disposed.connect(() => this.#lifetime.abort());
    panel.disposed.connect(() => panel.toolbar.dispose());
    signal.addEventListener("abort", () => this.#run++);
    window.addEventListener("pagehide", () => this.#closeTables(), { signal });
    /** @param {PageTransitionEvent} event */
    const resume = (event) => event.persisted && this.state !== "asleep" && this.#start();
    window.addEventListener("pageshow", resume, { signal });
    this.#watchCells();
    if (entry.laboratory) this.#watchFocus(signal);
    this.#watchKernel(signal);
    this.#setState("asleep");
    this.#markWaiting();
  }

  get #kernel() {
    return this.panel.context.sessionContext.session?.kernel ?? undefined;
  }

  /** The cells that are exactly the course's. */
  get #cells() {
    return this.panel.content.widgets.filter((cell) => isOurs(cell.model, this.entry));
  }

  /** Run the notebook, unless that has been done. */
  wake() {
    if (this.state !== "asleep") return;
    this.#setState("loading");
    this.#start();
  }

  /**
   * Begin the first table afresh, and press one of its buttons.
   * @param {Press} press
   */
  press(press) {
    this.#press = press;
    if (["loading", "live"].includes(this.state)) this.#start();
  }

  /**
   * The learner has asked for a cell to be run.
   * @param {Cell} cell
   */
  beforeRunning(cell) {
    if (this.#kernel) this.#laboratory?.catchUpTo(this.#kernel, cell);
  }

  /**
   * Show Jupyter's toolbar with the code. Merely hidden, it would still be slow to open and close.
   * @param {boolean} shown
   */
  showCode(shown) {
    const { layout, toolbar } = this.panel;
    this.bar.showCode(shown);
    if (!shown && !this.entry.laboratory) toolbar.parent = null;
    else if (!toolbar.parent) layout.insertWidget(0, toolbar);
  }

  /** Let the laboratory's kernel end with its notebook, if it holds nothing of the learner's. */
  async release() {
    const kernel = this.#kernel;
    if (!this.#laboratory || this.state !== "live" || kernel?.status !== "idle") return;
    const session = this.panel.context.sessionContext;
    const shutdownOnDispose = await this.#laboratory.isUntouched(kernel);
    session.kernelPreference = { ...session.kernelPreference, shutdownOnDispose };
  }

  /** Close the notebook and its tables. */
  close() {
    this.#closeTables();
    this.panel.dispose();
  }

  /** Take it that the kernel, or the way to it, has been lost. */
  lost() {
    if (!this.panel.isDisposed && ["loading", "live"].includes(this.state)) this.#recover();
  }

  /** @param {string} text */
  say(text) {
    if (this.bar.notice.textContent !== text) this.bar.notice.textContent = text;
  }

  async #start() {
    const run = ++this.#run;
    const stale = () => run !== this.#run;
    try {
      await this.#reader.connect(this);
      const kernel = this.#kernel;
      if (stale()) return;
      if (!kernel) throw new Error("The kernel has gone already.");
      await kernel.info;
      this.#markWaiting();
      const learner = /** @type {string} */ ((await call(kernel, "learner")).value);
      if (stale()) return;
      this.bar.showLearner(learner);
      if (this.#laboratory) await this.#laboratory.open(kernel, stale);
      else await this.#runTables(kernel, stale);
      if (stale()) return;
      for (const cell of this.#cells) cell.node.classList.remove("vint-waiting");
      this.#setState("live");
      this.#askStatus();
      setTimeout(() => stale() || this.#reader.preloadAfter(this), PRELOAD_MS);
    } catch (error) {
      if (stale()) return;
      if (error instanceof PythonError) this.#setState("stopped", messages.failed(error.message));
      else this.#recover();
    }
  }

  /**
   * Run each cell, and always next the one that is nearest to being in view.
   * @param {Kernel} kernel
   * @param {() => boolean} stale
   */
  async #runTables(kernel, stale) {
    const waiting = this.#cells;
    for (let done = 0; waiting.length && !stale(); done++) {
      const { top } = this.panel.content.outerNode.getBoundingClientRect();
      const first = waiting.findIndex((cell) => cell.node.getBoundingClientRect().bottom > top + 1);
      const [cell] = waiting.splice(first, 1);
      await this.#runCell(kernel, cell, stale);
      // The rest must not hold up the one that is looked at.
      if (!done) await drawn(cell).then(() => greeted(cell));
    }
  }

  /**
   * @param {Kernel} kernel
   * @param {Cell} cell
   * @param {() => boolean} stale
   */
  async #runCell(kernel, cell, stale) {
    if (cell.isDisposed || !isOurs(cell.model, this.entry)) return; // edited while it waited
    const source = cell.model.sharedModel.getSource();
    const { outputs, count } = await execute(kernel, source, { history: true });
    const [table] = widgetsIn(outputs);
    if (this.#press && table && cell === this.#cells[0] && !stale()) {
      const press = this.#press;
      this.#press = undefined;
      await call(kernel, "press", table, ...press);
    }
    if (!cell.isDisposed) this.#show(cell, outputs, count);
  }

  /**
   * Swap a cell's outputs. It keeps its height until they are drawn, so that the page stays still.
   * @param {Cell} cell
   * @param {Output[]} outputs
   * @param {number} [count]
   */
  #show(cell, outputs, count) {
    const { model, node } = cell;
    this.#replaced.push(...widgetsIn(model.outputs.toJSON()));
    node.style.minHeight = `${node.offsetHeight}px`;
    model.trusted = true;
    model.outputs.fromJSON(outputs);
    if (count) model.executionCount = count;
    node.classList.remove("vint-waiting");
    drawn(cell).then(() => node.style.removeProperty("min-height"));
  }

  #closeTables() {
    const kernel = this.#kernel;
    if (this.entry.laboratory || this.state === "asleep" || !kernel) return;
    const shown = this.#cells.flatMap((cell) => widgetsIn(cell.model.outputs.toJSON()));
    // The page does not stay for the answer.
    call(kernel, "close_widgets", [...this.#replaced.splice(0), ...shown]).catch(() => {});
  }

  async #askStatus() {
    const kernel = this.#kernel;
    if (this.state !== "live" || this.#asking || !kernel) return;
    this.#asking = true;
    try {
      if (this.#reader.onStatus || this.#reader.course.isStart(this.entry)) {
        const status = /** @type {Status} */ ((await call(kernel, "status")).value);
        this.bar.showLearner(status.learner);
        this.bar.offerToContinue(status.onward);
        this.#reader.onStatus?.(status);
      } else this.bar.showLearner(/** @type {string} */ ((await call(kernel, "learner")).value));
    } catch (error) {
      if (error instanceof PythonError) console.error(error); // else the kernel's loss is reported
    } finally {
      this.#asking = false;
    }
  }

  /**
   * Let the laboratory be edited in two tabs by turns.
   * @param {AbortSignal} signal
   */
  #watchFocus(signal) {
    const save = async () => this.state === "live" && (await this.edits.save());
    const catchUp = async () => {
      await new Promise((resolve) => setTimeout(resolve, OTHER_TAB_MS));
      if (this.state === "live" && (await this.edits.catchUp())) this.#start();
    };
    // Jupyter reports a save that fails, and the lesson a server that has gone.
    window.addEventListener("blur", () => save().catch(() => {}), { signal });
    window.addEventListener("focus", () => catchUp().catch(() => {}), { signal });
  }

  /** Fold only the course's own code. */
  #watchCells() {
    const { context, content } = this.panel;
    const update = () => {
      if (this.panel.isDisposed) return;
      for (const { model, node } of content.widgets) {
        node.classList.toggle("vint-ours", isOurs(model, this.entry));
      }
      this.edits.ignoreOutputs();
    };
    for (const changed of [context.model.contentChanged, context.model.stateChanged]) {
      changed.connect(() => queueMicrotask(update));
    }
    update();
  }

  /** @param {AbortSignal} signal */
  #watchKernel(signal) {
    const session = this.panel.context.sessionContext;
    session.kernelChanged.connect((_, { newValue: kernel }) => {
      if (!kernel) return;
      // Each connection would leave a thread behind, and tables would run beside the cells.
      if ("commsOverSubshells" in kernel) kernel.commsOverSubshells = "disabled";
      if (this.state === "live") this.lost();
    });
    session.sessionChanged.connect(() => session.session || this.lost());
    session.connectionStatusChanged.connect((_, status) => {
      if (status === "disconnected" || (status === "connecting" && this.state === "live"))
        this.lost();
    });
    session.statusChanged.connect((_, status) => {
      if (status === "terminating") this.#attended = false; // the learner chose to stop it
      if (["restarting", "autorestarting", "dead"].includes(status)) this.lost();
      clearTimeout(this.#statusTimer);
      if (status !== "idle" || this.#asking) return;
      this.#statusTimer = setTimeout(() => this.#askStatus(), QUIET_MS);
    });
    const attend = () => {
      this.#attended = true;
    };
    for (const type of ["pointermove", "pointerdown", "keydown"]) {
      this.panel.node.addEventListener(type, attend, { capture: true, passive: true, signal });
    }
  }

  /**
   * Wait until there can be a kernel, and run again. A page that nobody has touched since its last
   * recovery waits for a touch: it must not keep a host's server alive, or crash for ever.
   */
  async #recover() {
    const run = ++this.#run;
    this.#setState("recovering", messages.RESTARTING);
    this.#markWaiting();
    let answered = false;
    for (let pause = 100; ; pause = answered ? 200 : RETRY_MS) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (run !== this.#run) return;
      const kernel = this.#kernel;
      const connected = kernel?.connectionStatus === "connected";
      if (!answered || (kernel && !connected)) answered = await this.#reader.serverAnswers();
      if (run !== this.#run) return;
      if (!answered) this.#setState("stopped", this.#reader.serverGone);
      else if (!this.#attended) this.#setState("stopped", messages.RESTING);
      else if (!kernel || (connected && !kernel.status.endsWith("restarting"))) break;
    }
    this.#attended = false;
    this.#setState("loading", messages.RESTARTING);
    this.#start();
  }

  #markWaiting() {
    for (const cell of this.#cells) cell.node.classList.add("vint-waiting");
  }

  /**
   * @param {Lesson["state"]} state
   * @param {string} [notice]
   */
  #setState(state, notice = "") {
    this.state = state;
    this.panel.node.dataset.vintState = state;
    this.say(notice);
    this.#reader.dismissDialogs();
  }
}

/**
 * Wait until a cell's outputs take up room, or for a moment if they never do.
 * @param {Cell} cell
 */
function drawn({ node }) {
  return new Promise((resolve) => {
    const finish = () => resolve(resizes.disconnect());
    const resizes = new ResizeObserver(([area]) => area.contentRect.height > 20 && finish());
    resizes.observe(node.querySelector(".jp-Cell-outputArea") ?? node);
    setTimeout(finish, DRAWING_MS);
  });
}

/**
 * Wait until a cell's table has had its first answer from Python, or for a moment if it stays busy.
 * @param {Cell} cell
 */
async function greeted({ node }) {
  const end = performance.now() + GREETING_MS;
  while (node.querySelector('.vint-table[data-busy="true"]') && performance.now() < end) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** @param {Output[]} outputs */
function widgetsIn(outputs) {
  const views = outputs.map((output) => /** @type {{ model_id?: string }} */ (output.data?.[VIEW]));
  return views.flatMap((view) => view?.model_id ?? []);
}
