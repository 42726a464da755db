// The extension's entry point, in the form in which Jupyter loads every prebuilt extension.

/** @import { App, Documents, Library, SharedScope } from "./jupyter" */
import { Course } from "./course.js";
import { Reader } from "./reader.js";
import style from "./style.css";

const NAME = "vint-course";
const PACKAGES = [
  "@jupyterlab/apputils",
  "@jupyterlab/coreutils",
  "@jupyterlab/docmanager",
  "@lumino/widgets",
];

/** @type {SharedScope} */
let shared = {};

async function load() {
  const factories = await Promise.all(PACKAGES.map((name) => Object.values(shared[name])[0].get()));
  /** @type {Library} */
  const library = Object.assign({}, ...factories.map((factory) => factory()));
  const plugin = {
    id: `${NAME}:plugin`,
    description: "Runs the Vint course's notebooks as they open, and shows them as lessons.",
    autoStart: true,
    requires: [library.IDocumentManager],
    /**
     * @param {App} app
     * @param {Documents} documents
     */
    activate(app, documents) {
      const outline = library.PageConfig.getOption("vintCourse");
      if (!outline) return; // the server does not offer the course
      document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
      new Reader(app, documents, library, new Course(JSON.parse(outline)));
    },
  };
  return () => ({ __esModule: true, default: plugin });
}

const page = /** @type {{ _JUPYTERLAB?: Record<string, object> }} */ (window);
page._JUPYTERLAB ??= {};
page._JUPYTERLAB[NAME] = {
  /** @param {SharedScope} scope */
  init(scope) {
    shared = scope;
  },
  get: load,
};
