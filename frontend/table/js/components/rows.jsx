// A list with buttons on each row.

/** @import { Rows as Shown } from "../scene" */
import { Press } from "./buttons.jsx";
import { useView } from "./context.js";
import { Words } from "./words.jsx";

/** @param {Shown} props */
export function Rows({ intent, rows }) {
  const { table } = useView();
  return (
    <ul class="vint-rows">
      {rows.map(({ title, text, buttons }, index) => (
        <li key={index}>
          {(title || text) && (
            <div>
              <b>
                <Words text={title} />
              </b>{" "}
              <span class="vint-aside">
                <Words text={text} />
              </span>
            </div>
          )}
          {buttons.map(({ label, value, primary }) => (
            <Press
              key={value}
              data-intent={intent}
              data-value={value}
              data-primary={primary || undefined}
              onPress={() => table.send(intent, value)}
            >
              <Words text={label} />
            </Press>
          ))}
        </li>
      ))}
    </ul>
  );
}
