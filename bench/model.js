// The rows for the sums, fights and whole games.
import { GAMES, benchmarks, instructions } from "./measure.js";
import { duration, rounded, row, timeRow } from "./table.js";

const DISPATCH = /msm|machine|Rules::advance|Rules::apply/;

export function reportChecksums() {
  const runs = benchmarks("^checksum/", 15);
  for (const size of ["typical", "crowded"]) {
    const time = (/** @type {string} */ name) => runs.get(`checksum/${name}/${size}`)?.cpu_time ?? Infinity;
    const baseline = Math.min(time("xxh3"), time("xxh3-dispatched"));
    timeRow(`The seven sums, ${size} / serialising and the quicker XXH3`, time("gather"), baseline, { most: 1.3 });
    timeRow("… the scalar sums / the vector ones", time("scalar"), time("gather"));
  }
}

export function reportModel() {
  const runs = benchmarks("^(combat|game)/", 3);
  for (const name of ["combat/plain-fight", "combat/fight", "combat/phase"]) {
    const { attacks, cpu_time: time } = runs.get(name) ?? {};
    const count = instructions(name, "play_combats")();
    const from = `${rounded(attacks)} attacks; ${duration(time)} a position`;
    row(`\`${name}\`: instructions an attack`, count / attacks, from, name === "combat/plain-fight" ? { most: 1000 } : {}, "");
  }
  for (const game of GAMES) {
    const { steps, cpu_time: time } = runs.get(`game/${game}`) ?? {};
    const count = instructions(`game/${game}`, "replay_game");
    const from = `${rounded(1e9 / time)} games and ${rounded((1e9 * steps) / time)} steps a second`;
    row(`\`game/${game}\`: the machine's share of instructions`, (100 * count(DISPATCH)) / count(), from, {}, "%");
  }
}
