//! An engine of Enchantoria that has only the Draw Phase so far. Replace it with calls into your own.

use serde_json::{json, Value};

use crate::state::{Player, Rng, State};
use crate::NotWritten;

const BOUND: i32 = 1_000_000_000;
const MANA_PER_TURN: i32 = 2;

pub struct Engine {
    pub state: State,
    #[allow(dead_code)] // until a rule reads a card
    cards: Value,
}

impl Engine {
    pub const GAME: &'static str = "enchantoria";

    pub fn hello() -> Value {
        json!({ "protocol": 1, "name": "rust-starter", "edition": 2 })
    }

    pub fn new(state: State, cards: Value) -> Self {
        Self { state, cards }
    }

    /// Runs the step at `at`, and moves `at` on.
    pub fn advance(&mut self) -> Result<(), NotWritten> {
        let state = &mut self.state;
        let living = state.players.iter_mut().filter(|player| !player.eliminated);
        let following = match state.at.as_str() {
            "draw.cards" => {
                living.for_each(|player| fill_hand(player, &mut state.rng));
                "draw.mana"
            }
            "draw.mana" => {
                // en.draw.mana
                living.for_each(|player| player.mana = BOUND.min(player.mana + MANA_PER_TURN));
                "preparation.recycle"
            }
            step => return Err(NotWritten(step.into())),
        };
        state.at = following.into();
        Ok(())
    }

    /// A refusal's code, or `None` for an input that is accepted.
    pub fn input(&mut self, given: &Value) -> Result<Option<&'static str>, NotWritten> {
        if self.state.at.starts_with("draw.") {
            return Ok(Some("wrong-step"));
        }
        Err(NotWritten(given["do"].as_str().unwrap_or_default().into()))
    }
}

/// en.draw.fill-hand
fn fill_hand(player: &mut Player, rng: &mut Rng) {
    while player.hand.len() < 5 && player.deck.len() + player.discard.len() > 0 {
        if player.deck.is_empty() {
            player.deck.append(&mut player.discard); // en.draw.reshuffle
            for i in (1..player.deck.len()).rev() {
                player.deck.swap(i, rng.below(i + 1)); // en.draw.shuffle
            }
        }
        player.hand.push(player.deck.remove(0));
    }
}
