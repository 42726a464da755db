// Taking text away and bringing a file in. An export catches up first, but needs no kernel.

/** @import { Blocks } from "../scene" */
import { useEffect, useRef, useState } from "preact/hooks";
import { backupFromMirror } from "../backup.js";
import { saveFile } from "../link.js";
import { Press } from "./buttons.jsx";
import { useView } from "./context.js";
import { Message, Notice } from "./replies.jsx";

const FROM_MIRROR = "Python is not answering, so your file was made from this browser’s copy.";
/** @type {(number: number, count: number) => string} */
const oneOfSeveral = (number, count) =>
  `This is file ${number} of ${count}. Each press gives the next. Keep them all.`;

/**
 * A reference to a block as it was last drawn, for use after waiting on Python.
 * @template T
 * @param {T} block
 */
function useLatest(block) {
  const latest = useRef(block);
  latest.current = block;
  return latest;
}

/** @param {Blocks["copy"]} props */
export function Copy({ label, text }) {
  const { link } = useView().table;
  const latest = useLatest(text);
  const code = useRef(/** @type {HTMLElement | null} */ (null));
  const [outcome, setOutcome] = useState({ text, words: "" });
  const write = async () => {
    try {
      await navigator.clipboard.writeText(latest.current);
      return "Copied.";
    } catch {
      // A page served over plain HTTP has no clipboard, but may still copy a selection.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      return document.execCommand("copy") ? "Copied." : "It is selected: press Ctrl+C.";
    }
  };
  const copy = async () => {
    setOutcome({ text, words: "" });
    // Safari allows copying only during the click itself, so copy first, and again if it changes.
    const [first] = await Promise.all([write(), link.catchUp()]);
    const words = latest.current === text ? first : await write();
    setOutcome({ text: latest.current, words });
  };
  const share = async () => {
    await link.catchUp();
    // Closing the phone's sheet is no failure. After any other, the text is copied instead.
    navigator.share({ text: latest.current }).catch(({ name }) => {
      if (name !== "AbortError") copy();
    });
  };
  return (
    <div class="vint-copy">
      <code ref={code} translate={false}>
        {text}
      </code>
      <Press data-primary onPress={copy}>
        {label}
      </Press>
      {"share" in navigator && <Press onPress={share}>Share</Press>}
      <span role="status">{outcome.text === text && outcome.words}</span>
    </div>
  );
}

/** @param {Blocks["download"]} props */
export function Download({ label, filename, text }) {
  const { link } = useView().table;
  const latest = useLatest({ filename, text });
  const save = () => link.catchUp().then(() => saveFile(latest.current));
  return (
    <Press data-download={filename} onPress={save}>
      {label}
    </Press>
  );
}

/** @param {Blocks["backup"]} block */
export function BackupButton(block) {
  const { table } = useView();
  const given = useRef(0);
  const save = async () => {
    const answered = await table.link.catchUp();
    const texts = answered ? [] : await backupFromMirror(block, table.link.mirror);
    if (!texts.length) return table.send(block.intent, null);
    const place = given.current++ % texts.length;
    saveFile({ filename: block.filename, text: texts[place] ?? "" });
    table.remark(texts.length > 1 ? oneOfSeveral(place + 1, texts.length) : FROM_MIRROR);
  };
  return <Press onPress={save}>{block.label}</Press>;
}

/** @param {Blocks["upload"]} props */
export function Upload({ label, intent, limit }) {
  const { table } = useView();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const answer = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [refusal, setRefusal] = useState("");
  const { message } = table.scene;
  const said = refusal || (message?.beside === intent ? message.text : "");
  useEffect(() => {
    if (said) answer.current?.scrollIntoView({ block: "nearest" });
  }, [said]);
  const read = () => {
    setRefusal("");
    const file = input.current?.files?.[0];
    if (!file || !input.current) return;
    input.current.value = ""; // so that the same file can be chosen again
    if (file.size > limit) {
      return setRefusal(`${file.name} is too large. The limit is ${inUnits(limit)}.`);
    }
    file.arrayBuffer().then(
      (bytes) => table.send(intent, bytes),
      () => setRefusal(`${file.name} could not be read.`),
    );
  };
  return (
    <>
      <Press onPress={() => input.current?.click()}>{label}</Press>
      <input type="file" hidden ref={input} onChange={read} />
      <div class="vint-upload-answer" ref={answer} role={refusal ? "alert" : undefined}>
        {refusal ? <Notice text={refusal} /> : <Message beside={intent} />}
      </div>
    </>
  );
}

/** @param {number} bytes */
function inUnits(bytes) {
  return bytes >= 1e6 ? `${Math.floor(bytes / 1e6)} MB` : `${bytes.toLocaleString("en")} bytes`;
}
