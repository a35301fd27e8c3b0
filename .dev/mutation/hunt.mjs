// Looks for a case that kills each mutant. Most die in the first few that reach them. The others would each cost a
// whole replay, so they share one. If one of them hides another, a kill is lost, and none is ever made.
import { isGenerated } from "./check.mjs";
import { reachOf, thoseThatDiffer } from "./replay.mjs";

/** @import { Mutant } from "./instrument.mjs" */
/** @import { Stretch } from "./recording.mjs" */
/** @import { Bench } from "./replay.mjs" */

/** @typedef {(mutant: Mutant, caseName: string) => Promise<boolean>} Kills Is asked where the replay differs. */

const TRIES_ALONE = 12;

/**
 * The first few, which are cheap to confirm, and then those that run the most code.
 * @param {Stretch[]} stretches
 */
function likeliest(stretches) {
  const richest = stretches.slice(TRIES_ALONE).sort((one, other) => other.probes.size ** 4 / other.bytes - one.probes.size ** 4 / one.bytes);
  return [...stretches.slice(0, TRIES_ALONE), ...richest.slice(0, TRIES_ALONE / 2)];
}

/** @typedef {(one: Mutant, other: Mutant) => boolean} Kinship Such mutants may hide each other. */

/** @type {Kinship} */
const shareFile = (one, other) => one.file === other.file;
/** @type {Kinship} */
const shareLines = (one, other) => shareFile(one, other) && one.lines[0] <= other.lines[1] && other.lines[0] <= one.lines[1];

/**
 * @param {Iterable<Mutant>} mutants
 * @param {Kinship} areKeptApart
 */
function teamsOf(mutants, areKeptApart) {
  /** @type {Mutant[][]} */
  const teams = [];
  for (const mutant of mutants) {
    const team = teams.find((others) => !others.some((other) => areKeptApart(mutant, other)));
    if (team) team.push(mutant);
    else teams.push([mutant]);
  }
  return teams;
}

/**
 * Tries the generated games, and then the scenarios.
 * @param {Bench} bench
 * @param {Mutant[]} mutants
 * @param {Kills} kills
 * @returns {Promise<Mutant[]>} The survivors.
 */
export async function hunt(bench, mutants, kills) {
  const alive = new Set(mutants);
  /** @type {(team: Mutant[], stretches: Stretch[]) => Promise<void>} */
  async function replay(team, stretches) {
    const reaches = team.map((mutant) => reachOf(bench.recording, mutant));
    for (const stretch of stretches) {
      const reached = team.filter((mutant, index) => alive.has(mutant) && reaches[index](stretch));
      for (const mutant of thoseThatDiffer(bench, reached, stretch)) {
        if (await kills(mutant, stretch.caseName)) alive.delete(mutant);
      }
    }
  }

  for (const generated of [true, false]) {
    const stretches = bench.recording.stretches.filter(({ caseName }) => isGenerated(caseName) === generated);
    for (const mutant of alive) await replay([mutant], likeliest(stretches.filter(reachOf(bench.recording, mutant))));
    for (const kinship of [shareLines, shareFile]) {
      for (const team of teamsOf(alive, kinship)) await replay(team, stretches);
    }
  }
  return [...alive];
}
