// How spells begin, move and end, and how their hosts recheck them (spec/sanctum/rules/4-spells.md, 9-effects.md).
import { byAge, dropAges, noteAge } from "./ages.js";
import { isSameSquare } from "./board.js";
import { tokensOfCopy } from "./copies.js";
import { beginFiring } from "./firing.js";
import { changeFor, swayedByEffects } from "./follow.js";
import { dropSpells, takeId } from "./general.js";
import { allHold } from "./measures.js";
import { casterOf, isActive, isMember, isOnGroup, locate, spellsWhere } from "./pieces.js";

/** @import { Cast, Game, Host, Site, Source, Spell } from "./types.js" */

/**
 * Makes a change to one spell, and lets levels and hit points follow (sa.stats.follow).
 * @param {Game} game
 * @param {Spell} spell
 * @param {Host[]} hosts Those that gain or lose it.
 * @param {() => void} change
 * @returns {void}
 */
function changeSpell(game, spell, hosts, change) {
  const { effects, both_classes: changesClass } = game.cards[spell.card];
  const swayed = hosts.map((host) => locate(game.state, host)).flatMap((site) => [
    ...swayedByEffects(game, effects, site),
    ...(changesClass && isMember(site) ? [site] : []), // sa.form.both-classes
  ]);
  changeFor(game, swayed, change);
}

/**
 * @param {Game} game
 * @param {Cast} cast
 * @param {Host} host
 * @returns {Spell} With its id, but not yet active.
 */
export function newSpell({ state, cards }, cast, host) {
  const { card, mark, caster, bound } = cast;
  const tokens = tokensOfCopy(cards, cast) || undefined; // sa.hand.tokens
  const house = mark?.house; // sa.hand.altered
  return { id: takeId(state, caster), card, on: host, turns: cards[card].turns ?? null, tokens, house, bound };
}

/**
 * Makes a card active on a host, as the caster's last spell.
 * @param {Game} game
 * @param {Cast} cast
 * @param {Host} host
 * @returns {Spell}
 */
export function beginSpell(game, cast, host) {
  const { state } = game;
  const spell = newSpell(game, cast, host);
  changeSpell(game, spell, [host], () => {
    state.players[cast.caster].spells.push(spell);
    noteAge(state, { spell: spell.id }); // sa.state.ages
  });
  return spell;
}

/**
 * sa.op.transfer
 * @param {Game} game
 * @param {Spell} spell
 * @param {Host} host
 * @returns {void}
 */
export function moveSpell(game, spell, host) {
  changeSpell(game, spell, [spell.on, host], () => {
    spell.on = host;
    dropAges(game.state, (entry) => entry.spell === spell.id);
    noteAge(game.state, { spell: spell.id }); // sa.state.ages
  });
}

/**
 * Ends a single spell. One that has already ended changes nothing.
 * @param {Game} game
 * @param {Spell} spell
 * @returns {void}
 */
export function endSpell(game, spell) {
  if (!isActive(game.state, spell)) return;
  changeSpell(game, spell, [spell.on], () => dropSpells(game, (other) => other === spell));
  recheck(game, spell.on); // sa.spells.keeps-when
}

/**
 * sa.spells.keeps, sa.spells.keeps-when
 * @param {Game} game
 * @param {Host} host
 * @returns {void}
 */
export function recheck(game, host) {
  const { state, cards } = game;
  const tested = spellsWhere(state, ({ card }) => cards[card].keeps);
  if (tested.length === 0) return;
  const site = locate(state, host);
  if (!site.square && !isGlobe(host)) return; // The host is gone.
  const spells = byAge(game, tested.filter(({ on }) => rechecksWith(site, on)), ({ id }) => ({ spell: id }));
  for (const spell of spells.reverse()) {
    if (!isActive(state, spell)) continue;
    const firing = beginFiring(game, spellSource(game, spell), { seesAll: true }); // sa.movement.effects-alone
    if (!allHold(game, firing, cards[spell.card].keeps)) endSpell(game, spell);
  }
}

/**
 * @param {Site} site Of a host that rechecks.
 * @param {Host} other
 * @returns {boolean}
 */
function rechecksWith({ group, square }, other) {
  if (group) return isOnGroup(other, group);
  return square ? other.square !== undefined && isSameSquare(other.square, square) : isGlobe(other);
}

/**
 * @param {Host} host
 * @returns {boolean}
 */
function isGlobe(host) {
  return Object.keys(host).length === 0;
}

/**
 * @param {Game} game
 * @param {Spell} spell An active one.
 * @returns {Source} Still without effects.
 */
export function spellSource({ state }, spell) {
  return { card: spell.card, host: spell.on, effects: [], caster: casterOf(state, spell), spell };
}
