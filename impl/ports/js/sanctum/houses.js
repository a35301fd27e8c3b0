// The twelve houses and their nations (spec/sanctum/pieces.md).

/** @import { Attack, ManaType, Trait } from "./types.js" */

/** @typedef {{hp?: number, traits?: Trait[], bonus?: {attack: Attack, round: number}}} Ability */
/** @typedef {{primary: ManaType, secondary: ManaType, nation: string, ability: Ability}} House */

/** @type {Record<string, Ability>} */
const ABILITIES = {
  charge: { bonus: { attack: "hand", round: 2 } },
  volley: { bonus: { attack: "missile", round: 1 } },
  toughness: { hp: 9 },
  mountainwalk: { traits: ["mountainwalk"] },
  waterwalk: { traits: ["waterwalk"] },
};

/** @type {Record<string, House>} */
export const HOUSES = {
  abomination: { primary: "will", secondary: "strife", nation: "imp", ability: ABILITIES.charge },
  body: { primary: "world", secondary: "mystery", nation: "cyclops", ability: ABILITIES.toughness },
  death: { primary: "mystery", secondary: "will", nation: "keeper", ability: ABILITIES.charge },
  despair: { primary: "mystery", secondary: "strife", nation: "shadow", ability: ABILITIES.mountainwalk },
  hope: { primary: "clarity", secondary: "order", nation: "vision", ability: ABILITIES.waterwalk },
  justice: { primary: "order", secondary: "mystery", nation: "gargoyle", ability: ABILITIES.toughness },
  life: { primary: "clarity", secondary: "world", nation: "elf", ability: ABILITIES.volley },
  making: { primary: "order", secondary: "will", nation: "dwarf", ability: ABILITIES.mountainwalk },
  mind: { primary: "will", secondary: "clarity", nation: "djinn", ability: ABILITIES.waterwalk },
  nature: { primary: "world", secondary: "order", nation: "satyr", ability: ABILITIES.volley },
  unmaking: { primary: "strife", secondary: "world", nation: "misfit", ability: ABILITIES.toughness },
  war: { primary: "strife", secondary: "clarity", nation: "human", ability: ABILITIES.charge },
};

/** @type {Record<string, string>} */
export const HOUSE_OF_NATION = Object.fromEntries(Object.entries(HOUSES).map(([name, house]) => [house.nation, name]));

/**
 * @param {string | null} nation Null for a monster.
 * @returns {Ability}
 */
export function abilityOf(nation) {
  return nation === null ? {} : HOUSES[HOUSE_OF_NATION[nation]].ability;
}

/**
 * @param {string[]} nations
 * @returns {string[]} Each once, in the order of the houses.
 */
export function inHouseOrder(nations) {
  return Object.keys(HOUSE_OF_NATION).filter((nation) => nations.includes(nation));
}
