//! The port protocol. It holds no rules, so it serves any engine.

mod engine;
mod state;

use std::error::Error;
use std::fmt;
use std::io::{self, BufRead, Write};

use serde::Deserialize;
use serde_json::{json, Value};

use engine::Engine;

/// What the engine cannot do yet. The case is then skipped, and not failed.
#[derive(Debug)]
pub struct NotWritten(pub String);

impl fmt::Display for NotWritten {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "not written yet: {}", self.0)
    }
}

impl Error for NotWritten {}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Request {
    Hello {
        game: String,
    },
    Load {
        state: Box<state::State>,
        cards: Value,
    },
    Input {
        input: Value,
    },
    Advance,
    State,
    #[serde(other)]
    Other,
}

fn answer(loaded: &mut Option<Engine>, line: &str) -> Result<Value, Box<dyn Error>> {
    let engine = loaded.as_mut().ok_or("no state is loaded yet");
    Ok(match serde_json::from_str(line)? {
        Request::Hello { game } if game == Engine::GAME => Engine::hello(),
        Request::Hello { game } => return Err(NotWritten(game).into()),
        Request::Load { state, cards } => {
            *loaded = Some(Engine::new(*state, cards));
            json!({ "ok": true })
        }
        Request::Input { input } => match engine?.input(&input)? {
            Some(code) => json!({ "refused": code }),
            None => json!({ "ok": true }),
        },
        Request::Advance => {
            let engine = engine?;
            engine.advance()?;
            json!({ "state": engine.state })
        }
        Request::State => json!({ "state": engine?.state }),
        Request::Other => return Err(NotWritten("this op".into()).into()),
    })
}

fn main() -> io::Result<()> {
    let mut engine = None;
    let mut replies = io::stdout().lock();
    for line in io::stdin().lock().lines() {
        let reply = match answer(&mut engine, &line?) {
            Ok(reply) => reply,
            Err(error) if error.is::<NotWritten>() => json!({ "unsupported": error.to_string() }),
            Err(error) => json!({ "error": error.to_string() }),
        };
        writeln!(replies, "{reply}")?;
        replies.flush()?;
    }
    Ok(())
}
