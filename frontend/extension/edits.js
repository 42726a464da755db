// What the learner has written in a notebook: saving it, and taking up what another tab has saved.

/** @import { Context, Services } from "./jupyter" */
import { saveInTurn } from "../patches.js";

export class Edits {
  #context;
  #contents;
  #saved;

  /**
   * @param {Context} context
   * @param {Services["contents"]} contents
   */
  constructor(context, contents) {
    this.#context = context;
    this.#contents = contents;
    this.#saved = this.#text;
    saveInTurn(context);
    let saving = this.#saved;
    context.saveState.connect((_, state) => {
      if (state === "started") saving = this.#text;
      if (state !== "completed") return;
      this.#saved = saving;
      context.model.dirty = this.#text !== saving; // an edit may have been undone meanwhile
    });
  }

  get #text() {
    const cells = [...this.#context.model.cells];
    const texts = cells.map((cell) => [cell.type, cell.sharedModel.getSource()]);
    return JSON.stringify(texts.filter(([, source]) => source));
  }

  /** Count only a change of text as something to save. */
  ignoreOutputs() {
    const { model } = this.#context;
    if (model.dirty && this.#text === this.#saved) model.dirty = false;
  }

  /** Save what has been written. It throws if that could not be done. */
  async save() {
    if (this.#context.model.dirty) await this.#context.save();
  }

  /** Read the file again if it has changed and nothing here is unsaved, and tell whether it was. */
  async catchUp() {
    const context = this.#context;
    const file = await this.#contents.get(context.path, { content: false });
    const changed = file.last_modified !== context.contentsModel?.last_modified;
    if (!changed || context.isDisposed || context.model.dirty) return false;
    await context.revert();
    this.#saved = this.#text;
    this.ignoreOutputs();
    return true;
  }
}
