// A map of notebooks, with how far the learner has come in each.

/** @import { Blocks } from "../scene" */
import { useEffect, useRef } from "preact/hooks";
import { openInJupyter } from "../notebook.js";
import { useView } from "./context.js";
import { Icon } from "./icons.jsx";
import { Words } from "./words.jsx";

/** @param {Blocks["links"]} props */
export function Links({ links }) {
  const { link } = useView().table;
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  // The progress is made in other notebooks, so ask for it whenever the map comes back into view.
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting && !link.pending) link.greet();
    });
    if (list.current) watcher.observe(list.current);
    return () => watcher.disconnect();
  }, [link]);
  return (
    <ul class="vint-links" ref={list}>
      {links.map(({ path, title, text, done, total, primary }) => (
        <li key={path}>
          <a
            href={`./${encodeURI(path)}`}
            target="_blank"
            rel="noopener"
            data-primary={primary || undefined}
            onClick={(event) => openInJupyter(event, path)}
          >
            <b>
              <Words text={title} />
            </b>{" "}
            <span class="vint-aside">
              <Words text={text} />
            </span>{" "}
            <span class="vint-progress">
              {total > 0 && (
                <>
                  <span class="vint-track" style={{ "--share": Math.min(done / total, 1) }} />
                  {done >= total && <Icon name="right" />}
                  {done} of {total}
                </>
              )}{" "}
              {primary && <span class="vint-continue">Continue</span>}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
