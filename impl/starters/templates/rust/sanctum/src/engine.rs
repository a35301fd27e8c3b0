//! An engine of Sanctum that has only the Start of Turn so far. Replace it with calls into your own.
//!
//! It has no effects yet. So its hello lists a few cards that never stay in play, and it meets no spell or creature.
//! It has edition 1 of the rules: `turnspec spec sanctum --since 1` lists what edition 2 adds.

use std::cmp::Ordering;
use std::mem;

use serde_json::{json, Value};

use crate::state::{Outcome, Owner, State};
use crate::NotWritten;

const BOUND: i32 = 1_000_000_000;
const HAND_SIZE: usize = 5;
const FATAL: i32 = BOUND;

pub struct Engine {
    pub state: State,
    #[allow(dead_code)] // until a rule reads a card
    cards: Value,
}

impl Engine {
    pub const GAME: &'static str = "sanctum";

    pub fn hello() -> Value {
        let cards = ["fireball", "lightning-bolt", "pyx"];
        json!({ "protocol": 1, "name": "rust-starter", "edition": 1, "cards": cards })
    }

    pub fn new(state: State, cards: Value) -> Self {
        Self { state, cards }
    }

    /// Runs the step at `at`, and moves `at` on.
    pub fn advance(&mut self) -> Result<(), NotWritten> {
        let (rule, following): (fn(&mut State), _) = match self.state.at.as_str() {
            "start.experience" => (award_experience, "start.at-start"),
            "start.at-start" => (|_| (), "start.after-start"), // only spells and creatures act here
            "start.after-start" => (suffer_terrain, "start.draw"),
            "start.draw" => (draw, "start.capture"),
            "start.capture" => (capture, "start.novices"),
            "start.novices" => (produce_novices, "start.initiative"),
            "start.initiative" => (update_initiative, "start.mana"),
            "start.mana" => (generate_mana, "start.end-check"),
            "start.end-check" => (check_sancta, "checksum.legit"),
            "over" => return Ok(()),
            step => return Err(NotWritten(step.into())),
        };
        rule(&mut self.state);
        let has_ended = self.state.result.is_some();
        self.state.at = if has_ended { "over" } else { following }.into();
        Ok(())
    }

    /// A refusal's code, or `None` for an input that is accepted.
    pub fn input(&mut self, given: &Value) -> Result<Option<&'static str>, NotWritten> {
        if self.state.at.starts_with("start.") || self.state.at == "over" {
            return Ok(Some("wrong-step"));
        }
        Err(NotWritten(given["do"].as_str().unwrap_or_default().into()))
    }
}

fn award_experience(state: &mut State) {
    let sides = state.players.sides();
    let groups = sides.into_iter().flat_map(|side| &mut side.groups);
    for minion in groups.flat_map(|group| &mut group.minions) {
        if minion.experience == "qualified" {
            minion.experience = "awarded".into(); // sa.start.experience
            let fair_level = 1 + minion.boosts.get("level").unwrap_or(&0);
            if (0..5).contains(&fair_level) && !minion.has_trait("no-level") {
                minion.level = (minion.level + 1).min(5); // sa.effect.level
            }
        }
    }
}

/// sa.terrain.heat, sa.terrain.drowning, sa.terrain.void
fn suffer_terrain(state: &mut State) {
    for side in state.players.sides() {
        for group in &mut side.groups {
            let terrain = state.terrain.get(&group.square.key());
            let (damage, spared_by) = match terrain.map(String::as_str) {
                Some("desert") => (1, "desertwalk"),
                Some("lava") => (3, "firewalk"),
                Some("volcano") => (5, "firewalk"),
                Some("water") => (FATAL, "waterwalk"),
                Some("void") => (FATAL, "flight"),
                _ => continue,
            };
            let mut bury = |kind, id| side.graveyard.push(json!({ "kind": kind, "id": id }));
            for minion in &mut group.minions {
                if !minion.has_trait(spared_by) && !minion.has_trait("flight") {
                    minion.hp -= damage;
                }
                if minion.hp <= 0 {
                    bury("minion", minion.id); // sa.minion.dies
                }
            }
            group.minions.retain(|minion| minion.hp > 0);
            if group.minions.is_empty() {
                bury("group", group.id);
            }
        }
        side.groups.retain(|group| !group.minions.is_empty());
    }
}

fn draw(state: &mut State) {
    for (_, player) in state.players.both() {
        while player.hand.len() < HAND_SIZE && !player.deck.is_empty() {
            player.hand.push(player.deck.remove(0)); // sa.start.hand-of-five
        }
    }
}

/// sa.start.capture-by-recruits
fn capture(state: &mut State) {
    for structure in &mut state.structures {
        let captor = match state.players.garrison_at(structure.square) {
            Some(owner) if owner != structure.owner && structure.kind != "sanctum" => owner,
            _ => continue,
        };
        if let Some(loser) = state.players.player(structure.owner) {
            loser.delta = (loser.delta - 1).max(-BOUND);
        }
        structure.mana = None; // sa.start.capture-mana
        if let Some(player) = state.players.player(captor) {
            player.delta = (player.delta + 1).min(BOUND);
            structure.mana = Some(player.town_mana.clone());
        }
        structure.owner = captor;
        structure.captured = true;
        structure.novices = 0; // sa.start.capture-resets
        structure.novice_in = 2;
        structure.guests.clear();
    }
}

/// sa.start.novice-countdown, sa.start.novices-full
fn produce_novices(state: &mut State) {
    for structure in &mut state.structures {
        if structure.captured {
            structure.captured = false; // sa.start.captured-no-novice
        } else if structure.owner != Owner::Neutral {
            structure.novice_in = (structure.novice_in - 1).max(0);
            if structure.novice_in == 0 && structure.novices < 8 {
                structure.novices += 1;
                structure.novice_in = if structure.kind == "sanctum" { 4 } else { 2 };
            }
        }
    }
}

fn update_initiative(state: &mut State) {
    let red = mem::take(&mut state.players.red.delta);
    let blue = mem::take(&mut state.players.blue.delta);
    state.initiative = match red.cmp(&blue) {
        Ordering::Greater => Owner::Red, // sa.start.higher-delta
        Ordering::Less => Owner::Blue,
        Ordering::Equal => state.initiative, // sa.start.initiative-tie
    };
}

/// sa.start.mana
fn generate_mana(state: &mut State) {
    for (owner, player) in state.players.both() {
        player.mana_bonus = player.mana_due.clone();
        player.mana_due.values_mut().for_each(|due| *due = 0);
        for (kind, amount) in &mut player.mana {
            let owned = state.structures.iter().filter(|one| one.owner == owner);
            let towns = owned.filter(|one| one.mana.as_ref() == Some(kind)).count() as i32;
            *amount = BOUND.min(player.trained_mana[kind] + towns + player.mana_bonus[kind]);
        }
    }
}

/// sa.start.sanctum-falls
fn check_sancta(state: &mut State) {
    let garrison = |index: usize| state.players.garrison_at(state.structures[index].square);
    let winner = match (garrison(0), garrison(1)) {
        (Some(Owner::Blue), Some(Owner::Red)) => None, // sa.start.both-fall
        (Some(Owner::Blue), _) => Some(Owner::Blue),
        (_, Some(Owner::Red)) => Some(Owner::Red),
        _ => return,
    };
    let by = "capture".into();
    state.result = Some(Outcome { winner, by });
}
