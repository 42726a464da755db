// The whole table. The style sheets arrange these same parts for each width and form.

import { useMemo, useRef } from "preact/hooks";
import { Garden } from "../../art/index.js";
import { Blocks } from "./blocks.jsx";
import { useMost, useView } from "./context.js";
import { Controls } from "./controls.jsx";
import { Page, Question } from "./dialogs.jsx";
import { Heading } from "./heading.jsx";
import { Options } from "./options.jsx";
import { formOf, hasPlayingArea, PlayingArea, sheetInMiddle } from "./playing-area.jsx";
import { Message, Note, Notices, Silence } from "./replies.jsx";
import { Scroll } from "./scroll.jsx";
import { Standing } from "./standing.jsx";
import { Steps } from "./steps.jsx";
import { Words } from "./words.jsx";

export function Table() {
  const { table } = useView();
  const { scene } = table;
  const first = useRef(scene);
  const garden = useMemo(() => <Garden />, []);

  const form = formOf(scene);
  const diagram = form === "compact" && !scene.ask && !scene.buttons?.length && !scene.steps;
  const told = [scene.prompt, scene.message, scene.ask, table.note];
  const listed = [scene.facts, scene.bars, scene.blocks];
  const sided = useMost(Number(told.some(Boolean) || listed.some((list) => list?.length)));
  return (
    <>
      <div class="vint-frame" data-form={form} inert={Boolean(scene.dialog)}>
        <Heading />
        {scene.steps?.length ? <Steps steps={scene.steps} /> : null}
        <Notices />
        <div
          class="vint-body"
          data-sided={sided ? true : undefined}
          data-diagram={diagram || undefined}
        >
          {form === "full" && <div class="vint-backdrop">{garden}</div>}
          {hasPlayingArea(scene) && <PlayingArea />}
          {sided ? <Side repliesFirst={form === "full"} /> : null}
          <Controls />
        </div>
      </div>
      {scene.dialog && <Question dialog={scene.dialog} fresh={scene !== first.current} />}
      <Silence />
      <Page />
      <div class="vint-live vint-unseen" role="log" aria-live="polite" />
    </>
  );
}

/**
 * All that is put in words. Where the height is fixed and the rest scrolls, replies come first.
 * @param {{ repliesFirst: boolean }} props
 */
function Side({ repliesFirst }) {
  const { table, size } = useView();
  const { prompt, blocks, ask, message } = table.scene;
  const replies = (
    <div class="vint-replies">
      {!table.page && <Note />}
      <Message />
    </div>
  );
  return (
    <div class="vint-side">
      <Standing />
      <p class="vint-prompt">{prompt && <Words text={prompt} />}</p>
      <Scroll class="vint-details" label="Details" about={`${table.note} ${message?.text}`}>
        {repliesFirst && replies}
        {blocks?.length && !sheetInMiddle(table.scene, size) ? <Blocks blocks={blocks} /> : null}
        {ask && <Options ask={ask} />}
        {!repliesFirst && replies}
      </Scroll>
    </div>
  );
}
