// The learner's edits to a notebook, carried into whichever edition the site now has.
// JupyterLite keeps a saved notebook whole in the browser, where it would hide every later edition.

/** @import { Jupyter, Notebook, NotebookCell } from "./site" */
import { fetchFile } from "./supplies.js";

const VIEW = "application/vnd.jupyter.widget-view+json";

/**
 * Merge each of the course's notebooks as it is read. What is stored changes only at the next save.
 * @param {Jupyter["serviceManager"]["contents"]} contents
 * @param {(path: string) => boolean} isShipped
 */
export function followEdition(contents, isShipped) {
  const get = contents.get.bind(contents);
  /** @type {(path: string, options?: object) => Promise<{ content?: Notebook }>} */
  const merged = async (path, options) => {
    const model = /** @type {{ content?: Notebook }} */ (await get(path, options));
    if (!(model.content?.cells && isShipped(path))) return model;
    return {
      ...model,
      content: merge(await (await fetchFile(`files/${path}`)).json(), model.content),
    };
  };
  Object.assign(contents, { get: merged });
}

/**
 * Give the shipped notebook, with the cells that the learner has changed or added in their places.
 * If the course has changed a cell as well, the learner's version follows the new one.
 * @param {Notebook} shipped
 * @param {Notebook} saved
 * @returns {Notebook}
 */
export function merge(shipped, saved) {
  const given = saved.metadata.vint_shipped?.sources ?? {};
  const cells = [...shipped.cells];
  let next = 0; // the place after the last saved cell that has been placed
  for (const cell of saved.cells) {
    const text = textOf(cell);
    const place = cells.findIndex(({ id }) => id === cell.id);
    const current = place < 0 ? undefined : textOf(cells[place]);
    if (place >= 0) next = place + 1;
    if (text === given[cell.id] || text === current || (!text && place < 0)) continue;
    if (place >= 0 && current === given[cell.id]) cells[place] = withoutViews(cell);
    else {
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
