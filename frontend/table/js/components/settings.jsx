// The learner's preferences. Python saves them.

/** @import { Pace } from "../model" */
import { Press } from "./buttons.jsx";
import { useView } from "./context.js";

/** @type {[Pace, string][]} */
const PACES = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "Instant"],
];
const SWITCHES = /** @type {const} */ ([
  ["sound", "Sound", "Soft sounds for cards, calls and tricks."],
  ["four_colours", "Four-colour suits", "Each suit has a colour of its own."],
  ["auto_play", "Play forced cards", "When only one card is allowed, it is played for you."],
  ["one_click", "Play with one click", "A card is played as soon as you click it."],
]);

export function Settings() {
  const { table } = useView();
  const { preferences } = table;
  return (
    <div class="vint-settings">
      <fieldset>
        <legend>Pace</legend>
        <div class="vint-options" data-roving="1">
          {PACES.map(([pace, label]) => (
            <Press
              key={pace}
              aria-pressed={pace === preferences.pace}
              onPress={() => table.prefer({ pace })}
            >
              {label}
            </Press>
          ))}
        </div>
      </fieldset>
      {SWITCHES.map(([name, label, meaning]) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={Boolean(preferences[name])}
            onChange={(event) => table.prefer({ [name]: event.currentTarget.checked })}
          />
          <span>
            <b>{label}</b> <span class="vint-aside">{meaning}</span>
          </span>
        </label>
      ))}
      {!table.scene.learner && (
        <Press data-intent="who" onPress={() => table.askWho()}>
          Who is playing?
        </Press>
      )}
    </div>
  );
}
