// The viewer's page: one replay, or the failures of a check.
import { folded, html } from "./dom.js";
import { failurePanel } from "./panels.js";
import { Player } from "./player.js";
import { progressPanel } from "./progress.js";
/** @import { Artist, Game, Replay, Show } from "./types.js" */

/**
 * The move that the address names, or else the failure, or else where the clause in the address first fires.
 * @param {Replay} replay
 * @param {string | null} move
 */
function openingPosition({ moves = [], failure }, move) {
  if (move !== null) return Number.parseInt(move, 10) || 0;
  if (failure) return moves.length;
  const clause = new URLSearchParams(location.search).get("clause") ?? "";
  return moves.findIndex(({ clauses }) => clauses.includes(clause)) + 1;
}

/**
 * @param {NonNullable<Show["check"]>} check
 * @param {Replay[]} replays
 * @param {number} chosen
 */
function checkHeader({ verdict, holds, counts, notes }, replays, chosen) {
  return html("header", { class: holds ? "verdict holds" : "verdict" }, html("h1", {}, verdict),
    html("p", { class: "faint" }, counts),
    notes.length > 0 && html("ul", {}, notes.map((note) => html("li", {}, note))),
    replays.length > 0 && html("nav", { id: "failures", "aria-label": "Failures" }, replays.map(({ title, origin }, index) =>
      html("a", { href: `#failure=${index + 1}`, "aria-current": index === chosen && "true" },
        html("b", {}, `${index + 1}. ${title}`), html("span", { class: "faint" }, origin)))));
}

/**
 * @param {Game} game
 * @param {Artist} artist
 */
export function startViewer(game, artist) {
  /** @type {Show} */
  const { replays, site, check, progress } = JSON.parse(document.getElementById("show")?.textContent ?? "");
  const context = { game, site };
  /** @type {Player | undefined} */
  let player;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pending;

  const open = () => {
    clearTimeout(pending);
    const address = new URLSearchParams(location.hash.slice(1));
    const asked = Number(address.get("failure")) - 1;
    const chosen = asked in replays ? asked : 0;
    const replay = replays.at(chosen);

    // The address keeps the position, to come back to or pass on. Browsers limit how often it may change.
    const remember = (/** @type {number} */ position) => {
      clearTimeout(pending);
      address.set("move", String(position));
      pending = setTimeout(() => history.replaceState(null, "", `#${address}`), 200);
    };
    player = replay?.start && new Player(context, artist, { ...replay, start: replay.start }, remember);

    document.getElementById("viewer")?.replaceChildren(html("div", {},
      check ? checkHeader(check, replays, chosen)
        : html("header", {}, html("h1", {}, replay?.title), html("p", { class: "faint" }, `${game.name} · ${replay?.origin}`)),
      progress && progressPanel(progress, replays.length === 0),
      player ? player.element : replay?.failure && failurePanel(context, replay.failure),
      replay?.script && folded("The scenario's script", replay.script.map((step, i) => `${i}  ${JSON.stringify(step)}`).join("\n"))));
    if (replay) player?.show(openingPosition(replay, address.get("move")));
  };
  addEventListener("hashchange", open);
  addEventListener("keydown", (event) => player?.press(event));
  open();
}
