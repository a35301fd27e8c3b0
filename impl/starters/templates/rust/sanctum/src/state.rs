//! The keys of spec/sanctum/state.md that the rules read so far. The others are carried along in `rest`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// From a mana type, or a stat, to an amount.
pub type Amounts = BTreeMap<String, i32>;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Owner {
    Red,
    Blue,
    Neutral,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
pub struct Square(i32, i32);

impl Square {
    pub fn key(self) -> String {
        format!("{},{}", self.0, self.1)
    }
}

#[derive(Deserialize, Serialize)]
pub struct State {
    pub at: String,
    pub result: Option<Outcome>,
    pub initiative: Owner,
    pub terrain: BTreeMap<String, String>,
    pub structures: Vec<Structure>,
    pub players: Players,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
pub struct Outcome {
    pub winner: Option<Owner>,
    pub by: String,
}

#[derive(Deserialize, Serialize)]
pub struct Structure {
    pub square: Square,
    pub kind: String,
    pub owner: Owner,
    pub novices: i32,
    pub novice_in: i32,
    pub mana: Option<String>,
    pub guests: Vec<String>,
    pub captured: bool,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
pub struct Players {
    pub red: Player,
    pub blue: Player,
    pub neutral: Side,
}

impl Players {
    /// `None` for neutral.
    pub fn player(&mut self, owner: Owner) -> Option<&mut Player> {
        match owner {
            Owner::Red => Some(&mut self.red),
            Owner::Blue => Some(&mut self.blue),
            Owner::Neutral => None,
        }
    }

    pub fn both(&mut self) -> [(Owner, &mut Player); 2] {
        [(Owner::Red, &mut self.red), (Owner::Blue, &mut self.blue)]
    }

    pub fn sides(&mut self) -> [&mut Side; 3] {
        [&mut self.red.side, &mut self.blue.side, &mut self.neutral]
    }

    /// The owner of the recruit group that stands there.
    pub fn garrison_at(&self, square: Square) -> Option<Owner> {
        let is_it = |group: &Group| group.square == square && group.minions[0].class != "monster";
        [
            (Owner::Red, &self.red.side),
            (Owner::Blue, &self.blue.side),
            (Owner::Neutral, &self.neutral),
        ]
        .into_iter()
        .find_map(|(owner, side)| side.groups.iter().any(is_it).then_some(owner))
    }
}

/// What all three owners have.
#[derive(Deserialize, Serialize)]
pub struct Side {
    pub groups: Vec<Group>,
    pub graveyard: Vec<Value>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
pub struct Player {
    pub deck: Vec<String>,
    pub hand: Vec<String>,
    pub mana: Amounts,
    pub trained_mana: Amounts,
    pub mana_due: Amounts,
    pub mana_bonus: Amounts,
    pub town_mana: String,
    pub delta: i32,
    #[serde(flatten)]
    pub side: Side,
}

#[derive(Deserialize, Serialize)]
pub struct Group {
    pub id: i32,
    pub square: Square,
    pub minions: Vec<Minion>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
pub struct Minion {
    pub id: i32,
    pub class: String,
    pub nation: Option<String>,
    pub hp: i32,
    pub level: i32,
    pub experience: String,
    pub boosts: Amounts,
    pub granted: Vec<String>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Minion {
    pub fn has_trait(&self, name: &str) -> bool {
        self.granted.iter().any(|granted| granted == name)
            || (name == "waterwalk" && matches!(self.nation.as_deref(), Some("djinn" | "vision")))
    }
}
