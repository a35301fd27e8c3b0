// The script of every page of the site.
import { startFilter } from "./filter.js";
import { colourListing } from "./listing.js";
import { startResults } from "./results.js";

// A replay keeps its position in the address's fragment, so the link must not change that.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  const content = /** @type {HTMLElement} */ (document.getElementById("content"));
  content.tabIndex = -1;
  content.focus();
  content.addEventListener("blur", () => content.removeAttribute("tabindex"), { once: true });
});

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const folded = [.../** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll(".facts details:not([open])"))];
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});

const form = document.querySelector("form.filter");
if (form instanceof HTMLFormElement) (document.getElementById("results") ? startResults : startFilter)(form);
colourListing();
