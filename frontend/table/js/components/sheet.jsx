// A score sheet: a column for each side, and the line across it.

/** @import { Blocks, SheetLine } from "../scene" */
import { Press } from "./buttons.jsx";
import { useView } from "./context.js";
import { MarkSign } from "./icons.jsx";
import { Words } from "./words.jsx";

/** @param {Blocks["sheet"]} props */
export function Sheet({ columns, above, below }) {
  /** @type {(name: string, lines: SheetLine[]) => import("preact").VNode} */
  const half = (name, lines) => (
    <tr data-half={name}>
      {columns.map((title, column) => (
        <td key={title}>
          <span class="vint-unseen">{name} the line: </span>
          {lines
            .filter((line) => line.column === column)
            .map((line, index) => (
              <Entry key={index} line={line} />
            ))}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="vint-sheet">
      <thead>
        <tr>
          {columns.map((title) => (
            <th key={title} scope="col">
              <Words text={title} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {half("Above", above)}
        {half("Below", below)}
      </tbody>
    </table>
  );
}

/** @param {{ line: SheetLine }} props */
function Entry({ line: { id, label, sum, points, mark } }) {
  const { table } = useView();
  const common = {
    class: "vint-entry",
    "data-line": id,
    "data-mark": mark,
    children: (
      <>
        <span>
          <Words text={label} /> <MarkSign mark={mark} />
        </span>{" "}
        <span class="vint-aside">
          <Words text={sum} />
        </span>{" "}
        <b>{points}</b>
      </>
    ),
  };
  if (id === undefined || table.ask?.kind !== "tap") return <div {...common} />;
  return <Press data-pick onPress={() => table.answer(id)} {...common} />;
}
