// Narrows the list that a page already has to the entries that the query finds.
import { folded, matching } from "./match.js";
import { startQuery } from "./query.js";

/** @param {HTMLElement} element */
function entryOf(element) {
  /** @type {string | undefined} */
  let text;
  return {
    element,
    names: [],
    facets: element.dataset,
    // Most visits search for nothing.
    get text() {
      return (text ??= folded(`${element.textContent} ${element.dataset.names}`));
    },
  };
}

/** @param {HTMLFormElement} form */
export function startFilter(form) {
  const entries = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-names]"))].map(entryOf);
  const clear = startQuery(form, entries.length, (query) => {
    const found = new Set(matching(entries, query));
    for (const entry of entries) entry.element.toggleAttribute("hidden", !found.has(entry));
    for (const section of document.querySelectorAll("section")) section.hidden = !section.querySelector("[data-names]:not([hidden])");
    return found.size;
  });

  // A link to something that the filter hides would seem to do nothing.
  const showTarget = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (target?.closest("[hidden]")) clear();
    return target;
  };
  addEventListener("hashchange", () => showTarget()?.scrollIntoView());
  showTarget();
}
