// How spells begin, move and end, and how their hosts recheck them (spec/sanctum/rules/4-spells.md, 9-effects.md).
import { byAge, dropAges, noteAge } from "./ages.js";
import { isSameSquare } from "./board.js";
import { beginFiring } from "./firing.js";
import { follow, footingsOf, swayedByEffects } from "./follow.js";
import { dropSpells, takeId } from "./general.js";
import { allHold } from "./measures.js";
import { OWNERS, allSpells, isActive, locate } from "./pieces.js";
import { forgetIndex } from "./sources.js";

/** @import { Game, Host, OwnerName, Site, Source, Spell } from "./types.js" */

/**
 * Makes a change to one spell, and lets levels and hit points follow (sa.stats.follow).
 * @param {Game} game
 * @param {Spell} spell
 * @param {Host[]} hosts Those that gain or lose it.
 * @param {() => void} change
 * @returns {void}
 */
function changeSpell(game, spell, hosts, change) {
  const { effects } = game.cards[spell.card];
  const before = footingsOf(game, hosts.flatMap((host) => swayedByEffects(game, effects, locate(game.state, host))));
  change();
  forgetIndex(game);
  follow(game, before);
}

/**
 * Makes a card active on a host, as the caster's last spell.
 * @param {Game} game
 * @param {OwnerName} caster
 * @param {string} card
 * @param {Host} host
 * @returns {Spell}
 */
export function beginSpell(game, caster, card, host) {
  const { state, cards } = game;
  const spell = { id: takeId(state, caster), card, on: host, turns: cards[card].turns ?? null };
  changeSpell(game, spell, [host], () => {
    state.players[caster].spells.push(spell);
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
  changeSpell(game, spell, [spell.on], () => dropSpells(game.state, (other) => other === spell));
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
  const tested = allSpells(state).filter(({ card }) => cards[card].keeps);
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
  if (group) return other.group === group.id || group.minions.some(({ id }) => id === other.minion);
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
  const caster = OWNERS.find((owner) => state.players[owner].spells.includes(spell));
  return { card: spell.card, host: spell.on, effects: [], caster, spell };
}
