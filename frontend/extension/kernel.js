// Getting a notebook its kernel, and running code there.

/** @import { Course, Entry } from "./course.js" */
/** @import { Context, Kernel, Output, Services } from "./jupyter" */
import { deferSession } from "../patches.js";
import { folderOf } from "./course.js";

const OUTPUTS = ["stream", "display_data", "execute_result", "error"];
// The notebook's folder is searched last, so that no file there can pass for Vint.
const IMPORT = `import os, sys
sys.path.sort(key=lambda entry: os.path.abspath(entry) == os.getcwd())
from vint.launcher.page import answer`;

/** Python answered, but could not do what the page asked. */
export class PythonError extends Error {}

/**
 * Start a notebook's kernel before it is opened, so that Python loads while its cells are built.
 * @param {Services} services
 * @param {string} path
 */
export async function startSession(services, path) {
  await services.ready;
  const model = { path, name: path, type: "notebook", kernel: newKernel(services) };
  const kernelConnectionOptions = { handleComms: false }; // the widgets are the notebook's
  (await services.sessions.startNew(model, { kernelConnectionOptions })).dispose();
}

/** @param {Services} services */
function newKernel({ kernelspecs: { specs } }) {
  return { name: specs && !("python3" in specs.kernelspecs) ? specs.default : "python3" };
}

/**
 * Keep Jupyter from starting a kernel for a notebook, and give the function that connects it to
 * one. A folder's lessons share a kernel, and the laboratory has its own.
 * @param {Context} context
 * @param {Entry} entry
 * @param {Course} course
 * @param {Services} services
 */
export function takeOverKernel(context, entry, course, services) {
  const session = context.sessionContext;
  /** @type {(() => Promise<boolean>) | undefined} */
  let initialize = deferSession(session);

  const find = () =>
    [...services.sessions.running()].find(({ path }) =>
      entry.laboratory
        ? path === context.path
        : folderOf(path) === folderOf(context.path) && course.entry(path)?.laboratory === false,
    )?.kernel;

  async function choose() {
    if (!find()) await services.sessions.refreshRunning();
    const kernel = find();
    return kernel ? { id: kernel.id } : newKernel(services);
  }

  async function connect() {
    if (session.session?.kernel) return;
    const kernel = await choose();
    if (!initialize) return void (await session.changeKernel(kernel));
    // Jupyter's widgets need the first kernel to come this way, as the session becomes ready.
    const always = { shouldStart: true, autoStartDefault: true, shutdownOnDispose: false };
    session.kernelPreference = { ...session.kernelPreference, ...always, ...kernel };
    const first = initialize;
    initialize = undefined;
    await first();
  }

  // Two tabs that lose their kernel together must not start one each. Plain http has no locks.
  return async () => void (await (navigator.locks?.request("vint-kernel", connect) ?? connect()));
}

/**
 * Run code, and gather its outputs.
 * @param {Kernel} kernel
 * @param {string} code
 * @param {{ history: boolean }} options
 */
export async function execute(kernel, code, { history }) {
  /** @type {Output[]} */
  const outputs = [];
  const future = kernel.requestExecute({ code, store_history: history, stop_on_error: false });
  future.onIOPub = ({ header, content }) => {
    if (!OUTPUTS.includes(header.msg_type)) return;
    outputs.push({ ...content, output_type: header.msg_type });
  };
  const { content } = await future.done;
  return { outputs, count: content.execution_count, failed: content.status !== "ok" };
}

/**
 * Call a function of vint/launcher/page.py, leaving no name among the learner's. It gives the
 * function's value, and whatever else that displayed.
 * @param {Kernel} kernel
 * @param {string} name
 * @param {unknown[]} values
 */
export async function call(kernel, name, ...values) {
  const request = JSON.stringify(JSON.stringify([name, ...values]));
  const code = `exec(${JSON.stringify(`${IMPORT}\nanswer(${request})`)}, {})`;
  const { outputs, failed } = await execute(kernel, code, { history: false });
  if (failed) throw new PythonError(outputs.at(-1)?.evalue);
  const answer = /** @type {{ value: unknown }} */ (outputs.pop()?.data?.["application/json"]);
  return { value: answer.value, outputs };
}
