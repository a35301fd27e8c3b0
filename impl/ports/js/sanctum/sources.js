// The spells and creatures in play, indexed by trigger, so that nobody searches for effects that are not there.
import { byTrigger, creatureOf } from "./cards.js";
import { OWNERS, allGroups, allMembers } from "./pieces.js";

/** @import { Effect, Game, Host, Index, Listener, Site, State, Trigger } from "./types.js" */

/**
 * @param {Game} game
 * @returns {Index}
 */
export function indexOf(game) {
  return (game.index ??= { listeners: listAll(game) });
}

/**
 * Has to follow every change of the spells, of a group's minions, square or owner, of the terrain or of
 * where structures stand.
 * @param {Game} game
 * @returns {void}
 */
export function forgetIndex(game) {
  game.index = undefined;
}

/**
 * The sources that have effects for a trigger.
 * @param {Game} game
 * @param {Trigger} trigger
 * @returns {Listener[]} Red's, blue's and neutral's spells, and then their creatures.
 */
export function sourcesOf(game, trigger) {
  return indexOf(game).listeners.get(trigger) ?? [];
}

/**
 * @param {Game} game
 * @returns {Map<Trigger, Listener[]>}
 */
function listAll({ state, cards }) {
  /** @type {Map<Trigger, Listener[]>} */
  const listeners = new Map();
  /** @type {(effects: Effect[] | undefined, source: Omit<Listener, "effects">) => void} */
  const enlist = (all, { card, host, site, caster, spell }) => {
    for (const [trigger, effects] of byTrigger(all)) {
      append(listeners, trigger, { card, host, site, caster, spell, effects });
    }
  };
  const siteOf = locator(state);
  for (const caster of OWNERS) {
    for (const spell of state.players[caster].spells) {
      enlist(cards[spell.card].effects, { card: spell.card, host: spell.on, site: siteOf(spell.on), caster, spell });
    }
  }
  for (const group of allGroups(state)) {
    for (const minion of group.minions) {
      const abilities = creatureOf(cards, minion)?.abilities;
      if (!abilities) continue;
      const site = { square: group.square, group, minion };
      enlist(abilities, { card: /** @type {string} */ (minion.card), host: { minion: minion.id }, site });
    }
  }
  return listeners;
}

/**
 * Like `locate`, for many hosts in a row.
 * @param {State} state
 * @returns {(host: Host) => Site}
 */
function locator(state) {
  /** @type {Map<number, Site> | undefined} */
  let minions;
  /** @type {Map<number, Site> | undefined} */
  let groups;
  return (host) => {
    if (host.minion !== undefined) {
      minions ??= new Map(allMembers(state).map(({ group, minion }) => [
        minion.id, { square: group.square, group, minion },
      ]));
      return minions.get(host.minion) ?? {};
    }
    if (host.group === undefined) return { square: host.square };
    groups ??= new Map(allGroups(state).map((group) => [group.id, { square: group.square, group }]));
    return groups.get(host.group) ?? {};
  };
}

/**
 * @template Key, Value
 * @param {Map<Key, Value[]>} lists
 * @param {Key} key
 * @param {Value} value
 * @returns {void}
 */
export function append(lists, key, value) {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
