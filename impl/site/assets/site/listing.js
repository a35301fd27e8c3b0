// Colours a listing with highlight.js. The listing keeps its own lines and links.

/** @typedef {{ highlight(language: string, code: string, ignoreIllegals: boolean): { value: string } }} Highlighter */

/**
 * @param {Node} node
 * @returns {Text[]}
 */
const textsIn = (node) => (node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn));

/**
 * @param {Highlighter} highlighter
 * @param {string} language
 * @param {string} code
 * @returns {string[]} The class of each character, such as `hljs-comment`.
 */
function classesOf(highlighter, language, code) {
  const { body } = new DOMParser().parseFromString(`<div>${highlighter.highlight(language, code, true).value}</div>`, "text/html");
  return textsIn(body).flatMap((text) => Array(text.length).fill(text.parentElement?.className));
}

/**
 * @param {Text} text
 * @param {string[]} classes One for each of its characters.
 */
function colour(text, classes) {
  const runs = [];
  for (let start = 0, end = 1; start < classes.length; end++) {
    if (classes[end] === classes[start]) continue;
    const textContent = text.data.slice(start, end);
    runs.push(Object.assign(document.createElement("span"), { className: classes[start], textContent }));
    start = end;
  }
  text.replaceWith(...runs);
}

export function colourListing() {
  const { hljs } = /** @type {{ hljs?: Highlighter }} */ (globalThis);
  if (!hljs) return;
  // The file is read whole, since a comment or a string may run over several lines.
  const lines = [...document.querySelectorAll(".listing code")];
  const language = document.querySelector(".listing")?.getAttribute("data-language") ?? "cpp";
  const classes = classesOf(hljs, language, lines.map((line) => line.textContent).join("\n"));
  let offset = 0;
  for (const line of lines) {
    for (const text of textsIn(line)) colour(text, classes.slice(offset, (offset += text.length)));
    offset += 1;
  }
}
