// What the page shows for an address: the home page, or a notebook, loaded yet or not.

/** @import { Course } from "../extension/course.js" */
/** @import { Lesson } from "../extension/lesson.js" */
/** @import { Reader } from "../extension/reader.js" */
/** @import { Destination } from "../extension/status" */
/** @import { LoadingScreen } from "./loading-screen.js" */
import { arrivalAt } from "../extension/address.js";
import { link } from "../extension/bar.js";
import { startSession } from "../extension/kernel.js";
import { isMissing } from "../extension/reader.js";
import { pageHasReturned } from "../extension/scroller.js";
import { pushHistory } from "../patches.js";
import { Home } from "./home.js";
import { inviteOnce } from "./install.js";
import * as messages from "./messages.js";
import { themeSwitch } from "./theme.js";

const CLASS_NOTEBOOK = "class.ipynb";

export class Navigation {
  /** The notebook that is wanted. Behind the home page, it is the one that Continue leads to. */
  #wanted;
  /** @type {Reader | undefined} */
  #reader;
  #course;
  #screen;
  #home;

  /**
   * @param {Course} course
   * @param {LoadingScreen} screen
   * @param {boolean} hasPlayed This browser keeps some learner's work.
   */
  constructor(course, screen, hasPlayed) {
    this.#course = course;
    this.#screen = screen;
    this.#home = new Home(course, (destination) => this.#go(destination));
    const { status } = this.#home;
    const query = new URLSearchParams(location.search);
    const returning = status ? status.onward || status.game : hasPlayed;
    if (!query.get("path")) {
      if (query.get("class")) replacePath(CLASS_NOTEBOOK);
      else if (!returning) replacePath(course.start);
    }
    this.#wanted = arrivalAt(atHome() ? addressFor(this.#home.onward) : here(), pageHasReturned());
    this.#show();
    addEventListener("popstate", () => {
      if (!atHome()) this.#wanted = arrivalAt(here(), true);
      this.#show(); // the extension follows Back by itself
    });
    addEventListener("hashchange", () => screen.preview(course, arrivalAt(here(), false)));
  }

  /**
   * Open the wanted notebook, now that Jupyter has started.
   * @param {Reader} reader
   */
  async open(reader) {
    reader.serverGone = messages.NO_LESSON;
    reader.onLesson = (lesson) => this.#furnish(lesson);
    reader.onStatus = (status) => {
      this.#home.update(status);
      if (status.finished) inviteOnce();
    };
    const { serviceManager, shell } = reader.app;
    // A notebook that an edition has dropped still opens, if the learner had saved it.
    await serviceManager.contents.get(this.#wanted.name, { content: false }).catch((error) => {
      if (!isMissing(error)) throw error;
      replacePath(this.#course.start);
      this.#wanted = arrivalAt(here(), false);
    });
    await startSession(serviceManager, this.#wanted.name);
    this.#reader = reader;
    shell.currentChanged.connect(() => this.#nameTab());
    await reader.open(this.#wanted);
  }

  /** @param {Destination} destination */
  #go(destination) {
    pushHistory(addressFor(destination));
    this.#wanted = { ...arrivalAt(here(), false), press: destination.press };
    this.#show();
    this.#reader?.open(this.#wanted);
  }

  #show() {
    if (atHome()) this.#home.show();
    else {
      this.#home.hide();
      // If the host is at fault, the downloads name the cause.
      this.#screen.preview(this.#course, this.#wanted).catch(console.warn);
    }
    this.#nameTab();
  }

  /**
   * Give a lesson's bar the site's own controls.
   * @param {Lesson} lesson
   */
  #furnish({ bar, entry, panel }) {
    const home = link("home", messages.HOME, "", messages.HOME);
    home.addEventListener("click", (click) => {
      click.preventDefault();
      pushHistory(new URL(home.href));
      this.#show();
    });
    bar.map.replaceWith(home);
    bar.code.before(themeSwitch());
    if (entry.name !== CLASS_NOTEBOOK) return;
    // For a pupil, the class is the first lesson.
    const ends = new IntersectionObserver(([end]) => end.isIntersecting && inviteOnce());
    ends.observe(/** @type {Element} */ (panel.content.widgets.at(-1)?.node));
  }

  #nameTab() {
    const title = this.#course.entry(arrivalAt(here(), false).name)?.title;
    document.title = title ? `${title} · Vint` : "Vint";
  }
}

function here() {
  return new URL(location.href);
}

function atHome() {
  return !here().searchParams.get("path");
}

/** @param {Destination} destination */
function addressFor({ link }) {
  return new URL(`?path=${link}`, location.href);
}

/** @param {string} name */
function replacePath(name) {
  const address = here();
  address.searchParams.set("path", name);
  history.replaceState(null, "", address);
}
