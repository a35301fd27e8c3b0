// Sanctum: hands each step and each input to its phase.
import { checkLegit, endVerboseIfAgreed, gatherSums, hearPeer } from "./checksum.js";
import { beforeCombat, fightAll } from "./combat.js";
import { afterCombat, deleteGarbage } from "./garbage.js";
import { endGame, offerDraw } from "./general.js";
import { endOrdersIfConfirmed, issue } from "./issue.js";
import { afterMovement, beforeMovement, executeMovement } from "./movement.js";
import { PLAYERS } from "./pieces.js";
import { executeFirstSpells, executeSecondSpells, revealRecruits } from "./spells.js";
import {
  afterStart, atStart, awardExperience, captureStructures, checkSancta, drawCards, generateMana, produceNovices,
  updateInitiative,
} from "./start.js";

/** @import { Cards, Game, Input, Refusal, State, Step } from "./types.js" */

/**
 * `checksum.terse` always waits, so it has no entry, like `over`.
 * @type {Partial<Record<Step, (game: Game) => void>>}
 */
const STEPS = {
  "start.experience": awardExperience,
  "start.at-start": atStart,
  "start.after-start": afterStart,
  "start.draw": drawCards,
  "start.capture": captureStructures,
  "start.novices": produceNovices,
  "start.initiative": updateInitiative,
  "start.mana": generateMana,
  "start.end-check": checkSancta,
  "checksum.legit": checkLegit,
  "checksum.gather": gatherSums,
  "checksum.verbose": endVerboseIfAgreed,
  "orders.issue": endOrdersIfConfirmed,
  "spells.recruits": revealRecruits,
  "spells.initiative": executeFirstSpells,
  "spells.non-initiative": executeSecondSpells,
  "movement.before": beforeMovement,
  "movement.execute": executeMovement,
  "movement.after": afterMovement,
  "combat.before": beforeCombat,
  "combat.fight": fightAll,
  "garbage.after-combat": afterCombat,
  "garbage.delete": deleteGarbage,
};

/** @type {Partial<Record<Step, Input["do"][]>>} */
const AWAITED_INPUTS = {
  "checksum.terse": ["terse", "flagged", "concede", "offer-draw"],
  "checksum.verbose": ["verbose", "concede", "offer-draw"],
  "orders.issue": ["train", "cast", "discard", "move", "cancel", "town-mana", "confirm", "concede", "offer-draw"],
};

/**
 * Runs the step at `state.at`, in place. A step that still waits, and `over`, stay as they are.
 * @param {State} state
 * @param {Cards} cards
 * @returns {void}
 */
export function advance(state, cards) {
  STEPS[state.at]?.({ state, cards });
}

/**
 * Applies an input in place, or refuses it without any change (sa.input.refusal).
 * @param {State} state
 * @param {Cards} cards
 * @param {Input} input
 * @returns {Refusal | null}
 */
export function input(state, cards, input) {
  if (!AWAITED_INPUTS[state.at]?.includes(input.do)) return "wrong-step"; // sa.input.wrong-step
  if (!PLAYERS.includes(input.player)) return "no-such-player"; // sa.input.player

  switch (input.do) {
    case "concede":
      endGame(state, input.who ?? input.player, "concession"); // sa.end.concede
      return null;
    case "offer-draw":
      return offerDraw(state, input.player);
    case "terse":
    case "flagged":
    case "verbose":
      return hearPeer(state, input.player, input);
    default:
      return issue({ state, cards }, input.player, input);
  }
}
