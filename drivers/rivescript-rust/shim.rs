//! Drives the `rivescript` crate. No macro handler is set, so object macros never run.

#[path = "../shared/worker.rs"]
mod worker;

use futures::executor::block_on;
use rivescript::RiveScript;
use serde_json::{Value, json};

use worker::{Session, emit, report, text};

/// How the texts start that the library answers with in place of returning an error.
const ERROR_STARTS: &[&str] = &[
    "[ERR: No Reply]",
    "[ERR: Can't Divide By Zero]",
    "[ERR: Math can't ",
    "[ERR: The stored user variable ",
    "[object ",
];

fn is_error_text(reply: &str) -> bool {
    let is_one_bracket = reply
        .split_once(']')
        .is_some_and(|(_, rest)| rest.is_empty());
    is_one_bracket && ERROR_STARTS.iter().any(|start| reply.starts_with(start))
}

impl Session for RiveScript {
    fn start(request: &Value) -> Self {
        let mut bot = RiveScript::new();
        bot.utf8 = request["options"]["utf8"] == true;
        bot
    }

    fn run(&mut self, step: &Value) {
        let field = |name| text(&step[name]);
        match field("do") {
            "source" => {
                if let Err(error) = self.stream(field("text").to_owned()) {
                    report("error", error);
                }
                self.sort_triggers();
            }
            // The library's reply for no match is already the protocol's.
            "input" => match block_on(self.reply(field("user"), field("text"))) {
                Ok(reply) if !is_error_text(&reply) => emit("reply", json!({"text": reply})),
                Ok(message) | Err(message) => report("error", message),
            },
            "set" => block_on(self.set_uservar(field("user"), field("name"), field("value"))),
            "get" => {
                let value = block_on(self.get_uservar(field("user"), field("name")));
                emit("value", json!({"value": value}));
            }
            unknown => panic!("the shim has no step {unknown}"),
        }
    }
}

fn main() {
    worker::serve::<RiveScript>(json!({"version": rivescript::VERSION}));
}
