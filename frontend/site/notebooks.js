// The course's notebooks, with the learner's edits carried into whichever edition the site now has.
// JupyterLite keeps a saved notebook whole in the browser, where it would hide every later edition.

/** @import { Course } from "../extension/course.js" */
/** @import { Drive, Notebook, NotebookCell } from "./site" */
import { interceptReads } from "../patches.js";
import { fetchFile } from "./host.js";

const VIEW = "application/vnd.jupyter.widget-view+json";
const NEVER = new Date(0).toISOString();
const UNSAVED = {
  type: "notebook",
  format: "json",
  mimetype: "",
  writable: true,
  created: NEVER,
  last_modified: NEVER,
  content: null,
};

/**
 * Merge each of the course's notebooks as it is read. What is stored changes only at the next save.
 * Even asking after one fetches it, so that no lesson is closed for one that then cannot come.
 * @param {Drive} drive
 * @param {Course} course
 */
export function serveNotebooks(drive, course) {
  /** @type {Record<string, Notebook>} */
  const fetched = {};
  interceptReads(drive, (stored) => async (path, options) => {
    if (course.entry(path)?.name !== path) return stored(path, options);
    fetched[path] ??= await fetchNotebook(path);
    const shipped = fetched[path];
    const file = await stored(path, options).catch(() => ({ ...UNSAVED, name: path, path }));
    if (!options?.content) return file;
    return { ...file, content: file.content ? merge(shipped, file.content) : shipped };
  });
}

/**
 * The host has the notebooks as .json, since some hosts refuse a kind of file that they do not know.
 * @param {string} name
 * @returns {Promise<Notebook>}
 */
async function fetchNotebook(name) {
  const address = `notebooks/${name.replace(/\.ipynb$/, ".json")}`;
  return (await fetchFile(address, { cache: "no-cache" })).json();
}

/**
 * Give the shipped notebook, with the cells that the learner has changed or added in their places.
 * If the course has changed a cell as well, the learner's version follows the new one. An added cell
 * follows any that come back or are new there, since it may have been written in their place.
 * @param {Notebook} shipped
 * @param {Notebook} saved
 * @returns {Notebook}
 */
export function merge(shipped, saved) {
  const given = saved.metadata.vint_shipped?.sources ?? {};
  const cells = [...shipped.cells];
  const held = new Set(saved.cells.map(({ id }) => id));
  let next = 0; // the place after the last saved cell that has been placed
  for (const cell of saved.cells) {
    const text = textOf(cell);
    const place = cells.findIndex(({ id }) => id === cell.id);
    const current = place < 0 ? undefined : textOf(cells[place]);
    if (place >= 0) next = place + 1;
    if (text === given[cell.id] || text === current || (!text && place < 0)) continue;
    if (place >= 0 && current === given[cell.id]) cells[place] = withoutViews(cell);
    else {
      while (place < 0 && cells[next] && !held.has(cells[next].id)) next++;
      const id = place < 0 ? cell.id : `yours-${Math.random().toString(36).slice(2)}`;
      cells.splice(next++, 0, { ...withoutViews(cell), id });
    }
  }
  return { ...shipped, cells };
}

/** @param {NotebookCell} cell */
function textOf({ source }) {
  return [source].flat().join("");
}

/**
 * A saved widget's Python has gone, so its still picture is to show.
 * @param {NotebookCell} cell
 */
function withoutViews(cell) {
  const copy = structuredClone(cell);
  for (const output of copy.outputs ?? []) delete output.data?.[VIEW];
  return copy;
}
