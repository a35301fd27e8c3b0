// The operations that make and move spells: `attach`, `cast` and `transfer`.
import { structureAt } from "./board.js";
import { isLasting, spellKindOf } from "./cards.js";
import { beginSpell, moveSpell, recheck } from "./changes.js";
import { anchorOf, ownerNamed } from "./firing.js";
import { ownSpell } from "./measures.js";
import { actOnGroups, actOnMinions, counted } from "./outcomes.js";
import { OWNERS } from "./pieces.js";
import { selectGroups, selectMinions, selectSquares } from "./selection.js";
import { executeCard } from "./spells.js";

/** @import { EffectOf, Firing, Game, Host, Member, Minion, Outcome, State } from "./types.js" */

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
  beginSpell(game, "neutral", card, { minion: minion.id }); // sa.effect.engine-owner, sa.effect.attach-no-cast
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
  const card = cards[effect.card];
  const frame = anchorOf(game, firing, effect.of);
  const named = effect.for && ownerNamed(state, firing, frame, effect.for);
  /** @param {Host} host */
  const castOn = (host) => {
    if (isLasting(card) && !hasRoomForSpell(state)) return;
    executeCard(game, named ?? "neutral", effect.card, host); // sa.effect.engine-owner
  };
  const kind = spellKindOf(card);
  if (kind === "individual") {
    return actOnMinions(selectMinions(game, firing, effect), ({ minion }) => castOn({ minion: minion.id }));
  }
  if (kind === "group") return actOnGroups(selectGroups(game, firing, effect), ({ id }) => castOn({ group: id }));
  if (!frame) return counted(0); // sa.select.anchor
  const hosts = kind === "globe" ? [{}] : selectSquares(game, firing, effect)
    .filter((square) => kind === "square" || (structureAt(state, square)?.kind ?? "sanctum") !== "sanctum")
    .map((square) => ({ square }));
  for (const host of hosts) castOn(host);
  return counted(hosts.length);
}

/**
 * sa.op.transfer
 * @param {Game} game
 * @param {Firing} firing
 * @param {Member} member
 * @returns {boolean} Whether it did so.
 */
export function transfer(game, firing, { group, minion }) {
  const spell = ownSpell(game, firing);
  if (spell?.on.minion !== undefined) moveSpell(game, spell, { minion: minion.id });
  else if (spell?.on.group !== undefined) moveSpell(game, spell, { group: group.id });
  else return false;
  return true;
}
