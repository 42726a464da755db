// The page as a whole: which lesson is open, how much of Jupyter shows, and going to another.

/** @import { Arrival } from "./address.js" */
/** @import { Course } from "./course.js" */
/** @import { Preloader } from "./preloader.js" */
/** @import { App, Documents, Library, Panel, Widget } from "./jupyter" */
/** @import { Status } from "./status" */
import {
  ignoreJupytersHistory,
  openInThisPage,
  pathOfLink,
  pushHistory,
  renewHeader,
} from "../patches.js";
import { addressOf, arrivalAt, fileIn } from "./address.js";
import { folderOf } from "./course.js";
import { takeOverKernel } from "./kernel.js";
import { Lesson } from "./lesson.js";
import * as messages from "./messages.js";
import { lastPosition, pageHasReturned } from "./scroller.js";

const CODE_KEY = "vint-view:code";
const ROOM_FOR_FILES = 900; // px. On a narrower screen the file browser would crush the notebook.

export class Reader {
  /** Hears of each lesson as it is built. @type {((lesson: Lesson) => void) | undefined} */
  onLesson;
  /** Hears where the learner stands, at each pause. @type {((status: Status) => void) | undefined} */
  onStatus;
  /** @type {Set<Lesson>} */
  #lessons = new Set();
  #codeShown = false;
  /** Connecting and closing take turns, since a notebook closed half connected keeps its socket. */
  #turn = Promise.resolve();
  /** The notebook that is being opened. */
  #arrival = arrivalAt(new URL(location.href), pageHasReturned());
  /** The lesson whose look the page has. @type {Lesson | undefined} */
  #shown;
  #documents;
  #library;
  #preloader;

  /**
   * @param {App} app
   * @param {Documents} documents
   * @param {Library} library
   * @param {Course} course
   * @param {Preloader} preloader
   */
  constructor(app, documents, library, course, preloader) {
    this.app = app;
    this.#documents = documents;
    this.#library = library;
    this.#preloader = preloader;
    this.course = course;
    const hosted = library.PageConfig.getOption("hubPrefix");
    this.serverGone = hosted ? messages.HOST_GONE : messages.SERVER_GONE;
    try {
      this.#codeShown = localStorage.getItem(CODE_KEY) === "shown";
    } catch {} // the browser blocks storage

    app.docRegistry.addWidgetExtension("Notebook", {
      createNew: (panel) => void panel.context.ready.then(() => this.#adopt(panel)),
    });
    app.restored.then(() => {
      // The notebook in the address comes before those that were open last time.
      const linked = [...this.#lessons].find(({ entry }) => entry.name === this.#arrival.name);
      if (linked && linked.panel !== app.shell.currentWidget)
        app.shell.activateById(linked.panel.id);
      app.shell.currentChanged.connect(() => this.#follow());
      app.shell.layoutModified?.connect(() => this.#follow());
      if (!linked || linked.panel === app.shell.currentWidget) this.#follow();
    });
    app.serviceManager.sessions.connectionFailure.connect(() => this.#shown?.lost());
    library.Dialog.tracker.widgetAdded.connect(() => setTimeout(() => this.dismissDialogs()));
    library.NotebookActions.executionScheduled.connect((_, { notebook, cell }) => {
      [...this.#lessons].find(({ panel }) => panel.content === notebook)?.beforeRunning(cell);
    });
    for (const type of ["popstate", "hashchange"]) {
      window.addEventListener(type, () => {
        const arrival = arrivalAt(new URL(location.href), type === "popstate");
        if (this.#shown && course.entry(arrival.name)) this.open(arrival);
      });
    }
    window.addEventListener("click", (event) => this.#onClick(event), { capture: true });
    window.addEventListener("pointerdown", (down) => this.#onPointerDown(down), { capture: true });
    for (const type of ["keydown", "dblclick", "contextmenu"]) {
      window.addEventListener(type, (event) => this.#keepFromJupyter(event), { capture: true });
    }
  }

  /** Whether the page shows a lesson's tables, with nothing of the notebook behind them. */
  get #reading() {
    return !this.#codeShown && this.#shown?.entry.laboratory === false;
  }

  /** The lesson in front, if there is one. */
  get lesson() {
    return this.#shown;
  }

  toggleCode() {
    this.#codeShown = !this.#codeShown;
    try {
      localStorage.setItem(CODE_KEY, this.#codeShown ? "shown" : "hidden");
    } catch {} // the browser blocks storage
    // Notebook 7 has no layoutModified, and no file browser beside the notebook.
    const { shell } = this.app;
    if (!this.#codeShown) this.#closeSidebars();
    else if (shell.layoutModified && innerWidth >= ROOM_FOR_FILES) shell.expandLeft();
    this.#dress();
  }

  /**
   * Give a lesson its kernel. A page's widgets can belong to only one notebook of a kernel, so the
   * other lessons that share it are closed.
   * @param {Lesson} lesson
   */
  connect(lesson) {
    return this.#inTurn(async () => {
      const { panel, entry } = lesson;
      if (panel.isDisposed) return;
      for (const other of [...this.#lessons]) {
        const together = folderOf(other.panel.context.path) === folderOf(panel.context.path);
        if (other === lesson || !together || entry.laboratory || other.entry.laboratory) continue;
        await other.edits.save();
        other.close();
      }
      await lesson.connect();
    });
  }

  /**
   * Get ready for Next. The laboratory is left out, since it may be open beside a lesson.
   * @param {Lesson} lesson
   */
  preloadAfter({ entry, panel }) {
    const { next } = this.course.neighbours(entry);
    if (!next || next.laboratory) return;
    this.#preloader.load(folderOf(panel.context.path) + next.name, panel);
  }

  /** Ask the server for its sessions, which also lets go of any whose kernel has been ended. */
  async serverAnswers() {
    const { contents, sessions } = this.app.serviceManager;
    try {
      await contents.get("", { content: false }); // the list of sessions hides its failures
      await sessions.refreshRunning();
      return true;
    } catch {
      return false;
    }
  }

  /** Close Jupyter's boxes about kernels and connections, when the lesson's notice says it all. */
  dismissDialogs() {
    const troubled = ["recovering", "stopped"].includes(this.#shown?.state ?? "");
    if (this.#reading && troubled) this.#library.Dialog.flush();
  }

  /** @param {Panel} panel */
  #adopt(panel) {
    const { context } = panel;
    const entry = panel.isDisposed ? undefined : this.course.recognise(context);
    const secondView = [...this.#lessons].some((each) => each.panel.context === context);
    if (entry && !secondView) {
      const connect = takeOverKernel(context, entry, this.course, this.app.serviceManager);
      const lesson = new Lesson(this, panel, entry, connect);
      this.onLesson?.(lesson);
      lesson.showCode(this.#codeShown);
      this.#lessons.add(lesson);
      panel.disposed.connect(() => this.#lessons.delete(lesson));
      this.#welcome(lesson);
    } else this.#preloader.discard(panel); // before Jupyter starts a kernel for it
    this.app.restored.then(() => panel === this.app.shell.currentWidget && this.#follow());
  }

  /**
   * Hold a lesson at its place. If it is the one asked for, let Python start while Jupyter does.
   * @param {Lesson} lesson
   */
  #welcome(lesson) {
    const awaited = this.#arrival.name === lesson.entry.name && lesson.panel.isAttached;
    if (!awaited) return lesson.scroller.holdHeading("");
    this.#arrive(lesson, this.#arrival);
    this.#arrival = { name: lesson.entry.name, fragment: "" };
    lesson.wake();
  }

  /** Wake the lesson that is in front, and give the page its look; or give Jupyter's back. */
  #follow() {
    const front = /** @type {Partial<Panel> | null} */ (this.app.shell.currentWidget);
    if (!front || front.context?.isReady === false) return; // between one lesson and the next
    const lesson = [...this.#lessons].find((each) => each.panel === front);
    if (lesson && lesson !== this.#shown) {
      if (!this.#codeShown || innerWidth < ROOM_FOR_FILES) this.#closeSidebars();
      lesson.panel.fit();
      lesson.wake();
    }
    this.#shown = lesson;
    ignoreJupytersHistory(Boolean(lesson));
    this.#dress();
  }

  #closeSidebars() {
    this.app.shell.collapseLeft();
    this.app.shell.collapseRight();
  }

  /** The look is all in the style sheet, so that none of it is saved with Jupyter's workspace. */
  #dress() {
    const { shell } = this.app;
    const documents = [...shell.widgets("main")].filter(({ id }) => !id.startsWith("launcher"));
    const plain = Boolean(this.#shown) && !this.#codeShown;
    const before = document.body.className;
    document.body.classList.toggle("vint-course", plain);
    document.body.classList.toggle("vint-alone", plain && documents.length < 2);
    for (const lesson of this.#lessons) lesson.showCode(this.#codeShown);
    if (document.body.className !== before) refit(shell);
  }

  /**
   * Find the link to one of the course's notebooks that an event is on, and that notebook's address.
   * @param {Event} event
   */
  #linkAt({ target }) {
    const link = target instanceof Element ? target.closest("a[href]") : null;
    if (!(link instanceof HTMLAnchorElement && this.#shown?.panel.node.contains(link))) return;
    if (link.origin !== location.origin || link.download) return;
    const linked = arrivalAt(new URL(link.href), false);
    const whole = addressOf(linked.name, linked.fragment).href === link.href;
    const within = link.getAttribute("href")?.startsWith("#");
    const name = within ? this.#shown.entry.name : whole ? linked.name : fileIn(pathOfLink(link));
    if (this.course.entry(name)) return { link, address: addressOf(name, linked.fragment) };
  }

  /**
   * Give a link its whole address, for the browser's own "Open in new tab" and "Copy link".
   * @param {Event} event
   */
  #onPointerDown(event) {
    const found = this.#linkAt(event);
    if (found) found.link.href = found.address.href;
  }

  /** @param {MouseEvent} click */
  #onClick(click) {
    const address = this.#linkAt(click)?.address;
    if (!address) return;
    click.preventDefault();
    click.stopPropagation();
    if (click.ctrlKey || click.metaKey) window.open(address);
    else this.open(arrivalAt(address, false), () => pushHistory(address));
  }

  /**
   * Open a notebook, in place of the lesson that is shown.
   * @param {Arrival} arrival
   * @param {() => void} [onLeaving] Called once it is sure that the notebook will change.
   */
  open(arrival, onLeaving) {
    const { name } = arrival;
    const { app } = this;
    return this.#inTurn(async () => {
      const from = [...this.#lessons].find(({ panel }) => panel === app.shell.currentWidget);
      if (name === from?.entry.name) return this.#arrive(from, arrival);
      const path = folderOf(from?.panel.context.path ?? "") + name;
      let file;
      try {
        file = await app.serviceManager.contents.get(path, { content: false });
      } catch (error) {
        const missing = isMissing(error) && (await this.serverAnswers());
        return from?.say(missing ? messages.missing(name) : this.serverGone);
      }
      await from?.edits.save();
      await from?.release();
      this.#arrival = arrival;
      onLeaving?.();
      this.#preloader.claim(file);
      if (from) {
        from.close();
        renewHeader(app.shell, name);
      }
      const panel = openInThisPage(app, this.#documents, path);
      const built = [...this.#lessons].find((each) => each.panel === panel);
      if (built) this.#welcome(built);
      await panel.context.ready;
    }).catch(console.warn); // Jupyter has said why it could not save, and the lesson stays
  }

  /**
   * @param {Lesson} lesson
   * @param {Arrival} arrival
   */
  #arrive(lesson, { name, fragment, returning, press }) {
    const position = returning && lastPosition(name);
    if (position) lesson.scroller.holdPosition(position);
    else lesson.scroller.holdHeading(fragment);
    if (press) lesson.press(press);
  }

  /**
   * While the code is folded away, a stray key or click must not add, edit or run a cell.
   * @param {Event} event
   */
  #keepFromJupyter(event) {
    const { target } = event;
    if (!this.#reading || !(target instanceof Element)) return;
    if (!this.#shown?.panel.node.contains(target) || target.closest(".jp-Editor")) return;
    const runs = event instanceof KeyboardEvent && event.key === "Enter" && event.shiftKey;
    if (runs || event.type === "contextmenu" || !target.closest(".jp-OutputArea")) {
      event.stopPropagation();
    }
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }
}

/**
 * Tell whether Jupyter could not read a file because there is none.
 * @param {unknown} error
 */
export function isMissing(error) {
  return /** @type {{ response?: Response }} */ (error).response?.status === 404;
}

/**
 * Have every layout read its widgets' sizes from the style sheet again.
 * @param {Widget} widget
 */
function refit(widget) {
  if (!widget.node.matches(".jp-Notebook")) for (const child of widget.children()) refit(child);
  widget.fit();
}
