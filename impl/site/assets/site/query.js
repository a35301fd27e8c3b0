// The search bar: it keeps its query in the address, says what it found, and stays out of the reader's way.

/** @typedef {import("./match.js").Query} Query */

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} number */
export const spelt = (number) => number.toLocaleString("en");

/**
 * Tells the style sheet where the bar is and how much it covers, and moves the focus out from under it.
 * @param {HTMLFormElement} form
 */
function keepClearOf(form) {
  const covered = () => (getComputedStyle(form).position === "sticky" ? form.offsetHeight : 0);
  const measure = () => {
    document.body.style.setProperty("--covered", `${covered()}px`);
    document.body.style.setProperty("--filter-top", `${restingTop(form)}px`);
  };
  measure();
  addEventListener("resize", measure);
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(":focus-visible") || covered() === 0) return;
    if (form.contains(target) || !(form.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING)) return;
    requestAnimationFrame(() => {
      const hidden = form.getBoundingClientRect().bottom + 8 - target.getBoundingClientRect().top;
      if (hidden > 0) scrollBy(0, -hidden);
    });
  });
}

/**
 * Where the bar would be on the page if it did not stick.
 * @param {HTMLFormElement} form
 */
const restingTop = (form) => scrollY + (form.previousElementSibling?.getBoundingClientRect().bottom ?? 0);

/**
 * @param {HTMLFormElement} form
 * @param {number} total How many entries there are.
 * @param {(query: Query) => number} show Shows those that the query finds, and counts them.
 * @returns {() => void} Clears the query.
 */
export function startQuery(form, total, show) {
  const words = /** @type {HTMLInputElement} */ (byId("words"));
  const menus = [...form.querySelectorAll("select")];
  const chosen = () => menus.filter(({ value }) => value);
  const parameters = () => new URLSearchParams([words, ...menus].filter(({ value }) => value).map(({ name, value }) => [name, value]));

  const apply = () => {
    const found = show({ words: words.value, facets: chosen().map(({ name, value }) => [name, value]) });
    const limits = [
      ...(words.value.trim() ? [`the words “${words.value.trim()}”`] : []),
      ...chosen().map(({ name, selectedOptions }) => `${name}: ${selectedOptions[0].text}`),
    ];
    const all = `${spelt(total)} ${form.dataset.plural}`;
    const count = limits.length > 0 ? `${spelt(found)} of ${all}` : all;
    byId("count").textContent = count;
    byId("filtered").textContent = `This page is filtered. It has ${count}, by ${limits.join("; ")}.`;
    byId("nothing").textContent = `Nothing here fits ${limits.join("; ")}.`;
    byId("nothing").hidden = found > 0;
    byId("filtered").hidden = byId("clear").hidden = limits.length === 0;
    document.body.classList.toggle("is-filtered", limits.length > 0);
    for (const menu of menus) menu.classList.toggle("chosen", menu.value !== "");
    const everywhere = document.getElementById("everywhere");
    if (everywhere instanceof HTMLAnchorElement) everywhere.search = String(new URLSearchParams(words.value ? { q: words.value } : {}));
  };

  const remember = (hash = "") => history.replaceState(null, "", Object.assign(new URL(location.href), { search: String(parameters()), hash }));

  // The first is to be neither scrolled past, nor at the window's lower edge.
  const bringResultsIntoView = () => {
    const top = restingTop(form);
    if (scrollY > top || top + form.offsetHeight - scrollY > innerHeight * 0.6) scrollTo(0, top);
  };

  const change = () => {
    apply();
    bringResultsIntoView();
    remember();
  };

  const clear = () => {
    for (const field of [words, ...menus]) field.value = "";
    apply();
    remember(location.hash);
  };

  const asked = new URLSearchParams(location.search);
  words.value = asked.get("q") ?? "";
  for (const menu of menus) {
    const value = asked.get(menu.name) ?? "";
    // A value that no entry has is still shown, so that the page does not pass for what was asked.
    if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value, value));
    menu.value = value;
    menu.addEventListener("change", change);
  }
  words.addEventListener("input", change);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("clear").addEventListener("click", () => {
    clear();
    words.focus();
  });
  apply();
  keepClearOf(form);
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A reader who comes back keeps the place that they left.
  if (String(parameters()) && !location.hash && visit?.type !== "back_forward") bringResultsIntoView();
  return clear;
}
