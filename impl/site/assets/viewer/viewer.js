// The viewer's page: one replay, or the failures of a check.
import { Address } from "./address.js";
import { clauseLinks, showClause } from "./clauses.js";
import { badge, counted, folded, html } from "./dom.js";
import { failurePanel, toDoPanel } from "./failure.js";
import { Player } from "./player.js";
import { progressPanel } from "./progress.js";
import { Timeline } from "./timeline.js";
/** @import { Artist, Check, Context, Game, Replay, Show } from "./types.js" */

/** More waived clauses than this are folded away. */
const MOST_WAIVED = 12;

/**
 * The move that the address names, or else the failure, or else where the clause in the query first fires.
 * @param {Replay} replay
 * @param {Timeline} timeline
 * @param {string | null} move
 */
function openingPosition({ failure }, { moves }, move) {
  if (move !== null) return Number.parseInt(move, 10) || 0;
  if (failure) return moves.length;
  const clause = new URLSearchParams(location.search).get("clause") ?? "";
  const first = moves.findIndex(({ clauses }) => clauses.includes(clause));
  // A step that does nothing does not list its own clause.
  return 1 + (first >= 0 ? first : moves.findIndex(({ step }) => clause.endsWith(`.${step}`)));
}

/**
 * @param {Check} check
 * @param {Replay[]} replays
 * @param {number} chosen
 */
function checkHeader({ verdict, word, holds, counts }, replays, chosen) {
  return html("header", { class: holds ? "verdict holds" : "verdict" }, html("h1", {}, verdict),
    html("p", { class: "faint" }, html("span", { id: "verdict" }, badge(`Verdict: ${word}`, holds ? "good" : "bad")), " ", counts),
    replays.length > 1 && html("nav", { id: "failures", "aria-label": "Failures" }, replays.map(({ title, origin }, index) =>
      html("a", { href: `#failure=${index + 1}`, "aria-current": index === chosen && "true" },
        html("b", {}, `${index + 1}. ${title}`), html("span", { class: "faint" }, origin)))),
    replays.length === 1 && html("p", {}, html("b", {}, replays[0].title), html("span", { class: "faint" }, ` · ${replays[0].origin}`)));
}

/**
 * All that limits the verdict.
 * @param {Context} context
 * @param {Check} check
 */
function limitsPanel(context, { notes, waived }) {
  const links = clauseLinks(context, waived);
  return notes.length > 0 && html("ul", { id: "limits" }, notes.map((note) => html("li", {}, note)),
    waived.length > 0 && html("li", { id: "waived" }, waived.length <= MOST_WAIVED ? ["Waived: ", ...links]
      : html("details", {}, html("summary", {}, `The ${counted(waived.length, "waived clause")}`), links)));
}

/** @param {string} id of a script element */
const jsonIn = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");

/**
 * @param {Game} game
 * @param {Artist} artist
 */
export function startViewer(game, artist) {
  /** @type {Show} */
  const { replays, site, check, progress } = jsonIn("show");
  const timelines = replays.map((replay) => replay.start && new Timeline({ ...replay, start: replay.start, moves: replay.moves ?? jsonIn("moves") ?? [] }));
  const address = new Address();
  /** @type {Context} */
  const context = { game, site, addressWith: (more) => address.with(more) };
  const root = document.getElementById("viewer");
  /** @type {Player | undefined} */
  let player;

  const open = () => {
    address.read();
    const asked = Number(address.keys.get("failure")) - 1;
    const chosen = asked in replays ? asked : 0;
    const [replay, timeline] = [replays.at(chosen), timelines.at(chosen)];
    player = replay && timeline && new Player(context, artist, replay, timeline, (position) => address.remember(position));

    const hadFocus = document.activeElement?.closest("#failures");
    root?.replaceChildren(html("div", {},
      check ? checkHeader(check, replays, chosen)
        : html("header", {}, html("h1", {}, replay?.title), html("p", { class: "faint" }, `${game.name} · ${replay?.origin}`)),
      replay?.failure && toDoPanel(replay.failure),
      check && limitsPanel(context, check),
      player ? player.element : replay?.failure && failurePanel(context, replay.failure),
      progress && progressPanel(progress, replays.length === 0),
      replay?.script && folded("The scenario's script", replay.script.map((step, i) => `${i}  ${JSON.stringify(step)}`).join("\n"))));
    if (replay && timeline) player?.show(openingPosition(replay, timeline, address.keys.get("move")));

    const [log, current] = [document.getElementById("log"), document.querySelector("#failures [aria-current]")];
    log?.scrollTo(0, log.scrollHeight);
    if (hadFocus && current instanceof HTMLElement) current.focus();
    showClause(context, address.keys.get("clause") ?? "");
  };

  root?.addEventListener("click", (event) => {
    const id = event.target instanceof Element && event.target.closest("[data-shows]")?.getAttribute("data-shows");
    if (!id || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showClause(context, id);
  });
  // A skip link changes the address too, and names no position.
  addEventListener("hashchange", () => (location.hash === "" || location.hash.includes("=")) && open());
  addEventListener("keydown", (event) => player?.press(event));
  open();
}
