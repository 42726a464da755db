// Text boxes. What is typed stays in the browser until the form is sent.

/** @import { Blocks } from "../scene" */
import { useView } from "./context.js";

/** @param {Blocks["form"]} props */
export function Form({ boxes, verb, intent }) {
  const { table } = useView();
  return (
    <form
      class="vint-form"
      onSubmit={(event) => {
        event.preventDefault();
        table.send(intent, Object.fromEntries(new FormData(event.currentTarget)));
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
        onClick={(event) => event.detail > 1 && event.preventDefault()}
      >
        {verb}
      </button>
    </form>
  );
}
