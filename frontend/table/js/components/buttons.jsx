// Buttons. None is ever `disabled`, since that would drop the focus.

/** @import { ButtonHTMLAttributes } from "preact" */
/** @import { Button } from "../scene" */
import { useView } from "./context.js";
import { Words } from "./words.jsx";

/**
 * @typedef {object} PressProps
 * @property {() => void} onPress
 * @property {boolean} [repeats] quick clicks each count; otherwise a double click is one press
 * @property {boolean} [off] it looks disabled
 * @property {string} [shortcut]
 */

/** @param {PressProps & ButtonHTMLAttributes<HTMLButtonElement>} props */
export function Press({ onPress, repeats, off, shortcut, ...rest }) {
  return (
    <button
      type="button"
      class="vint-button"
      aria-disabled={off || undefined}
      aria-keyshortcuts={shortcut}
      data-key={shortcut?.length === 1 ? shortcut.toUpperCase() : undefined}
      onClick={(event) => (repeats || event.detail < 2) && onPress()}
      {...rest}
    />
  );
}

/**
 * The scene's own buttons. Each keeps its element, and so its focus, from scene to scene.
 * @param {{ buttons: Button[], before?: () => void }} props
 */
export function IntentButtons({ buttons, before }) {
  const { table } = useView();
  return (
    <>
      {buttons.map((button) => (
        <Press
          key={`${button.intent} ${button.value}`}
          data-intent={button.intent}
          data-primary={button.primary || undefined}
          off={Boolean(button.why_not)}
          repeats={button.key?.startsWith("Arrow")}
          shortcut={button.key}
          onPress={() => {
            before?.();
            table.press(button);
          }}
        >
          <Words text={button.label} />
        </Press>
      ))}
    </>
  );
}
