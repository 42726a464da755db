// The parts of a page.

/** @import { Block, Grid as ShownGrid } from "../scene" */
import { spoken } from "../names.js";
import { Form } from "./form.jsx";
import { Links } from "./links.jsx";
import { Plot } from "./plot.jsx";
import { QrCode } from "./qr-code.jsx";
import { Rows } from "./rows.jsx";
import { Scroll } from "./scroll.jsx";
import { Sheet } from "./sheet.jsx";
import { BackupButton, Copy, Download, Upload } from "./transfer.jsx";
import { Words } from "./words.jsx";

/** @param {{ blocks: Block[] }} props */
export function Blocks({ blocks }) {
  return <div class="vint-blocks">{blocks.map(draw)}</div>;
}

/** @param {Block} block */
function draw(block) {
  switch (block.type) {
    case "heading":
      return (
        <h3>
          <Words text={block.text} />
        </h3>
      );
    case "text":
      return (
        <p>
          <Words text={block.text} />
        </p>
      );
    case "list":
      return (
        <ul>
          {block.items.map((item, index) => (
            <li key={index}>
              <Words text={item} />
            </li>
          ))}
        </ul>
      );
    case "grid":
      return <Grid {...block} />;
    case "rows":
      return <Rows {...block} />;
    case "sheet":
      return <Sheet {...block} />;
    case "plot":
      return <Plot {...block} />;
    case "qr":
      return <QrCode {...block} />;
    case "copy":
      return <Copy {...block} />;
    case "download":
      return <Download {...block} />;
    case "backup":
      return <BackupButton {...block} />;
    case "upload":
      return <Upload {...block} />;
    case "form":
      return <Form key={JSON.stringify(block)} {...block} />;
    case "links":
      return <Links {...block} />;
  }
}

/** @param {ShownGrid} props */
function Grid({ head, rows }) {
  /** @type {(text: string, scope?: "col" | "row") => import("preact").VNode} */
  const cell = (text, scope) =>
    scope && text ? (
      <th scope={scope}>
        <Words text={text} />
      </th>
    ) : (
      <td>
        <Words text={text} />
      </td>
    );
  return (
    <Scroll class="vint-grid" label={spoken(head.filter(Boolean).join(", ")) || "Table"}>
      <table>
        {head.some(Boolean) && (
          <thead>
            <tr>{head.map((text) => cell(text, "col"))}</tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>{row.map((text, column) => cell(text, column ? undefined : "row"))}</tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
