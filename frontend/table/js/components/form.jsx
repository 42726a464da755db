// Text boxes. What is typed stays in the browser until the form is sent.

/** @import { Blocks, Scene } from "../scene" */
import { useView } from "./context.js";
import { Message } from "./replies.jsx";

/** Jupyter closes its websocket on a message of more than 10 MiB. */
const MOST_BYTES = 10_000_000;

/** @param {Blocks["form"]} props */
export function Form({ boxes, verb, intent }) {
  const { table } = useView();
  return (
    <form
      class="vint-form"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = Object.fromEntries(new FormData(event.currentTarget));
        if (new Blob([JSON.stringify(typed)]).size <= MOST_BYTES) table.send(intent, typed);
        else table.remark("That is too much text. The limit is 10 MB.");
      }}
    >
      {boxes.map(({ id, label, value, multiline }) => {
        const box = { name: id, defaultValue: value, spellcheck: false, autocomplete: "off" };
        return (
          // biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two inside it
          <label key={id} data-multiline={multiline || undefined}>
            <span>{label}</span>
            {multiline ? (
              <textarea rows={3} dir="auto" {...box} />
            ) : (
              <input type="text" dir="auto" {...box} />
            )}
          </label>
        );
      })}
      <button
        type="submit"
        class="vint-button"
        data-intent={intent}
        data-primary={isChief(table.scene, intent) || undefined}
        onClick={(event) => event.detail > 1 && event.preventDefault()}
      >
        {verb}
      </button>
      <Message beside={intent} />
    </form>
  );
}

/**
 * Whether a form is what its page is for: it comes first, and no other button stands out.
 * @param {Scene} scene
 * @param {string} intent
 */
function isChief({ blocks = [], buttons = [] }, intent) {
  const rivals =
    buttons.some(({ primary }) => primary) || blocks.some(({ type }) => type === "copy");
  return !rivals && blocks.find((block) => block.type === "form")?.intent === intent;
}
