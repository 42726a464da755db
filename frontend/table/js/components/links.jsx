// A map of notebooks, with how far the learner has come in each.

/** @import { Blocks } from "../scene" */
import { Icon } from "./icons.jsx";
import { Words } from "./words.jsx";

/** @param {Blocks["links"]} props */
export function Links({ links }) {
  return (
    <ul class="vint-links">
      {links.map(({ path, title, text, done, total, primary }) => (
        <li key={path}>
          <a
            href={`./${encodeURI(path)}`}
            target="_blank"
            rel="noopener"
            data-primary={primary || undefined}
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
