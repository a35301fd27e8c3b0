// What a source fixes as it begins, and the frames that its effects look from (spec/sanctum/rules/9-effects.md).
import { structureAt } from "./board.js";
import { seenSpell } from "./bonds.js";
import { PLAYERS, allAway, groupsOn, isGone, locate, opponentOf, ownerOf } from "./pieces.js";

/**
 * @import { Anchor, Fight, Firing, Frame, Game, Group, OwnerName, OwnerWord, Site, Source, State } from "./types.js"
 */

/**
 * Fixes the source's own side and the frame of its host (sa.effect.firing).
 * @param {Game} game
 * @param {Source} source
 * @param {Pick<Firing, "event" | "seesAll">} [how]
 * @param {Site} [site] Of the host that the source has by now (sa.effect.sequence-list).
 * @returns {Firing}
 */
export function beginFiring(game, source, how = {}, site = locate(game.state, source.spell?.on ?? source.host)) {
  const bearer = site.group ? ownerOf(game.state, site.group) : "neutral";
  const caster = source.caster ?? bearer;
  const side = caster === "neutral" ? bearer : caster;
  return { source, caster, side, frame: frameOf(game, site, how.seesAll), event: how.event, seesAll: how.seesAll };
}

/**
 * Fixes "here" and the facts of the group that stands there.
 * @param {Game} game
 * @param {Site} site
 * @param {boolean} [seesAll]
 * @returns {Frame}
 */
export function frameOf(game, { group, minion, square = group?.square }, seesAll) {
  const [standing] = square ? groupsOn(game, square, seesAll) : [];
  const occupant = standing && {
    size: standing.minions.length, owner: ownerOf(game.state, standing), foes: standing.foes,
  };
  return { square, group, minion, occupant };
}

/**
 * sa.select.anchor
 * @param {Game} game
 * @param {Firing} firing
 * @param {Anchor} [anchor]
 * @returns {Frame | undefined} None if the anchor does not exist.
 */
export function anchorOf(game, firing, anchor = "host") {
  switch (anchor) {
    case "host":
      return firing.frame;
    case "subject":
    case "other":
      return firing.event?.[anchor];
    case "enemy": {
      const group = enemyOf(game.fight, firing.frame.group) ?? enemyOf(game.fight, firing.event?.subject.group);
      return group && !isGone(group) ? frameOf(game, { group }, firing.seesAll) : undefined;
    }
    case "sanctum":
      if (firing.caster === "neutral") return undefined;
      return frameOf(game, { square: game.state.structures[PLAYERS.indexOf(firing.caster)].square }, firing.seesAll);
    case "each":
      return firing.each && frameOf(game, firing.each, firing.seesAll);
    case "bound": {
      const group = boundGroupOf(game, firing);
      return group && frameOf(game, { group }, firing.seesAll);
    }
    case "marked": {
      const square = seenSpell(game, firing)?.marked;
      return square && frameOf(game, { square }, firing.seesAll);
    }
    case "picked":
      return undefined;
  }
}

/**
 * sa.relation.bond
 * @param {Game} game
 * @param {Firing} firing
 * @returns {Group | undefined} One that is off the board holds no minions.
 */
function boundGroupOf(game, firing) {
  const bound = seenSpell(game, firing)?.bound;
  if (!bound) return undefined;
  const away = allAway(game.state).find(({ id }) => id === bound.group);
  return away ? (game.departed?.get(away.id) ?? { ...away, minions: [] }) : locate(game.state, bound).group;
}

/**
 * @param {Fight | undefined} fight
 * @param {Group | undefined} group
 * @returns {Group | undefined} None unless the group is in the fight.
 */
export function enemyOf(fight, group) {
  if (group === fight?.leader) return fight?.follower;
  return group === fight?.follower ? fight?.leader : undefined;
}

/**
 * The owner that a `for` or a player's scope names (sa.effect.mana).
 * @param {State} state
 * @param {Firing} firing
 * @param {Frame | undefined} frame
 * @param {OwnerWord} word
 * @returns {OwnerName | undefined}
 */
export function ownerNamed(state, { caster, event }, frame, word) {
  switch (word) {
    case "caster":
      return caster;
    case "opponent":
      return caster === "neutral" ? undefined : opponentOf(caster);
    case "owner":
      return frame?.square && structureAt(state, frame.square)?.owner;
    case "occupant":
      return frame?.occupant?.owner;
    case "actor":
      return event?.cast?.caster;
    case "neutral":
      return "neutral";
  }
}
