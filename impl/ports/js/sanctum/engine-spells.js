// The operations that make and move spells: `attach`, `cast` and `transfer`.
import { settlementAt } from "./board.js";
import { ownSpell } from "./bonds.js";
import { isLasting, spellKindOf } from "./cards.js";
import { beginSpell, moveSpell, recheck } from "./changes.js";
import { poolFor } from "./decks.js";
import { anchorOf, ownerNamed } from "./firing.js";
import { pickAny } from "./general.js";
import { actOnAll, actOnFirst, actOnGroups, actOnMinions, countWhere, did } from "./outcomes.js";
import { OWNERS } from "./pieces.js";
import { selectGroups, selectMinions, selectSquares } from "./selection.js";
import { executeCard } from "./spells.js";
import { hasNeededTerrain, meetsRequires } from "./targets.js";

/**
 * @import { Cast, Copy, Effect, EffectOf, Event, Firing, Game, Host, Minion, Outcome, SpellKind, Square,
 *   State } from "./types.js"
 */

const MAX_SPELLS = 5000;

/**
 * sa.effect.attach-limit
 * @param {State} state
 * @returns {boolean}
 */
function hasRoomForSpell({ players }) {
  return OWNERS.reduce((count, owner) => count + players[owner].spells.length, 0) < MAX_SPELLS;
}

/**
 * sa.effect.attach
 * @param {Game} game
 * @param {string} card
 * @param {Minion} minion
 * @returns {void}
 */
export function attach(game, card, minion) {
  const definition = game.cards[card];
  if (!isLasting(definition) || spellKindOf(definition) !== "individual") return; // A user's card has taken its id.
  if (!hasRoomForSpell(game.state)) return;
  // sa.effect.engine-owner, sa.effect.attach-no-cast
  beginSpell(game, { card, caster: "neutral" }, { minion: minion.id });
  recheck(game, { minion: minion.id }); // sa.spells.keeps-when
}

/**
 * sa.op.cast
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"cast">} effect
 * @returns {Outcome}
 */
export function castByEngine(game, firing, effect) {
  const { state, cards } = game;
  const frame = anchorOf(game, firing, effect.of);
  const caster = (effect.for && ownerNamed(state, firing, frame, effect.for)) ?? "neutral"; // sa.effect.engine-owner
  const { group } = firing.frame;
  const bound = effect.bind && group ? { group: group.id } : undefined; // sa.relation.bond
  /** @type {(copy: Copy, host: Host) => void} */
  const castOn = ({ card, mark }, host) => {
    if (!isLasting(cards[card]) || hasRoomForSpell(state)) executeCard(game, { card, mark, caster, bound }, host);
  };

  if (effect.from === "pool") { // sa.cast.from
    return countWhere(selectSquares(game, firing, effect), (square) => {
      const pool = poolFor(game, firing, effect.spells, caster);
      const copy = pickAny(state, pool.filter(({ card }) => suitsSquare(game, { card, caster }, square)));
      if (copy) castOn(copy, { square });
      return copy !== undefined;
    });
  }
  // sa.cast.from
  const copy = effect.card === undefined ? /** @type {Required<Event>} */ (firing.event).cast : { card: effect.card };
  return actOnHosts(game, firing, effect, spellKindOf(cards[copy.card]), (host) => castOn(copy, host));
}

/**
 * sa.cast.from
 * @param {Game} game
 * @param {Cast} cast
 * @param {Square} square
 * @returns {boolean}
 */
function suitsSquare(game, cast, square) {
  const card = game.cards[cast.card];
  if (card.target !== "square") return false;
  return hasNeededTerrain(game.state, card, square) && meetsRequires(game, cast, { square });
}

/**
 * sa.op.cast
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @param {SpellKind} kind
 * @param {(host: Host) => void} act
 * @returns {Outcome}
 */
function actOnHosts(game, firing, effect, kind, act) {
  switch (kind) {
    case "individual":
      return actOnMinions(game, selectMinions(game, firing, effect), ({ minion }) => act({ minion: minion.id }));
    case "group":
      return actOnGroups(selectGroups(game, firing, effect), ({ id }) => act({ group: id }));
    case "globe":
      return actOnAll(anchorOf(game, firing, effect.of) ? [{}] : [], act); // sa.select.anchor
    default:
      return countWhere(selectSquares(game, firing, effect), (square) => {
        if (kind === "structure" && !settlementAt(game.state, square)) return false;
        act({ square });
        return true;
      });
  }
}

/**
 * sa.op.transfer, sa.op.mark
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {Outcome}
 */
export function transfer(game, firing, effect) {
  const spell = ownSpell(game, firing);
  const kind = spellKindOf(game.cards[firing.source.card]);
  if (kind === "square") {
    const [square] = selectSquares(game, firing, effect);
    if (!spell || !square) return did(false);
    moveSpell(game, spell, { square });
    return did(true);
  }
  return actOnFirst(selectMinions(game, firing, effect), ({ group, minion }) => {
    if (!spell) return false;
    moveSpell(game, spell, kind === "group" ? { group: group.id } : { minion: minion.id });
    return true;
  });
}
