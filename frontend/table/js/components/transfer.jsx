// Taking text away and bringing a file in. Copying and saving need no kernel.

/** @import { Blocks } from "../scene" */
import { useRef, useState } from "preact/hooks";
import { Press } from "./buttons.jsx";
import { useView } from "./context.js";

/** @param {Blocks["copy"]} props */
export function Copy({ label, text }) {
  const code = useRef(/** @type {HTMLElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied.");
    } catch {
      // A page served over plain HTTP has no clipboard, but may still copy a selection.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setOutcome(document.execCommand("copy") ? "Copied." : "It is selected: press Ctrl+C.");
    }
  };
  return (
    <div class="vint-copy">
      <code ref={code}>{text}</code>
      <Press data-primary onPress={copy}>
        {label}
      </Press>
      <span role="status">{outcome}</span>
    </div>
  );
}

/** @param {Blocks["download"]} props */
export function Download({ label, filename, text }) {
  const save = () => {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: filename }).click();
    URL.revokeObjectURL(href);
  };
  return (
    <Press data-download={filename} onPress={save}>
      {label}
    </Press>
  );
}

/** @param {Blocks["upload"]} props */
export function Upload({ label, intent, limit }) {
  const { table } = useView();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const read = () => {
    const file = input.current?.files?.[0];
    if (!file || !input.current) return;
    input.current.value = ""; // so that the same file can be chosen again
    if (file.size > limit) {
      return table.remark(`${file.name} is too large. The limit is ${inUnits(limit)}.`);
    }
    const reader = new FileReader();
    reader.onload = () => table.send(intent, String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => table.remark(`${file.name} could not be read.`);
    reader.readAsDataURL(file);
  };
  return (
    <>
      <Press onPress={() => input.current?.click()}>{label}</Press>
      <input type="file" hidden ref={input} onChange={read} />
    </>
  );
}

/** @param {number} bytes */
function inUnits(bytes) {
  return bytes >= 1e6 ? `${Math.floor(bytes / 1e6)} MB` : `${bytes.toLocaleString("en")} bytes`;
}
