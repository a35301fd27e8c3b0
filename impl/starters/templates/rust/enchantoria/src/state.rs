//! The keys of spec/enchantoria/state.md that the rules read so far. The others are carried along in `rest`.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Deserialize, Serialize)]
pub struct State {
    pub at: String,
    pub rng: Rng,
    pub players: Vec<Player>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
pub struct Player {
    pub eliminated: bool,
    pub mana: i32,
    pub hand: Vec<String>,
    pub deck: Vec<String>,
    pub discard: Vec<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// xoshiro128**, as in spec/arithmetic.md.
#[derive(Deserialize, Serialize)]
pub struct Rng([u32; 4]);

impl Rng {
    pub fn below(&mut self, n: usize) -> usize {
        let [s0, s1, mut s2, mut s3] = self.0;
        let output = s1.wrapping_mul(5).rotate_left(7).wrapping_mul(9);
        s2 ^= s0;
        s3 ^= s1;
        self.0 = [s0 ^ s3, s1 ^ s2, s2 ^ (s1 << 9), s3.rotate_left(11)];
        ((u64::from(output) * n as u64) >> 32) as usize
    }
}
