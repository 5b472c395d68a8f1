//! Drives the `rivescript` crate. No macro handler is set, so object macros never run.

#[path = "../shared/worker.rs"]
mod worker;

use std::collections::HashMap;

use futures::executor::block_on;
use rivescript::RiveScript;
use rivescript_core::macros::Proxy;
use rivescript_core::sessions::ThawAction;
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

/// The crate has no call for bot variables, globals, substitutions, the last match or writing a bot out.
const CAPABILITIES: &[&str] = &[
    "stream",
    "subroutine",
    "export",
    "import",
    "freeze",
    "thaw",
    "clear",
    "clear_all",
    "restart",
];

struct Host {
    bot: RiveScript,
    exported: HashMap<String, HashMap<String, String>>,
}

fn blank_bot(utf8: bool) -> RiveScript {
    let mut bot = RiveScript::new();
    bot.utf8 = utf8;
    bot
}

fn report_error<T>(result: Result<T, impl ToString>) {
    if let Err(error) = result {
        report("error", error);
    }
}

fn set_subroutine(bot: &mut RiveScript, name: &str, returns: String, stores: String) {
    bot.set_subroutine(name, move |proxy, args| {
        let user = proxy.current_username();
        let args = args.join("|");
        let output = returns.replace("$user", &user).replace("$args", &args);
        let stores = stores.clone();
        Box::pin(async move {
            if !stores.is_empty() {
                proxy.set_uservar(&user, &stores, &args).await?;
            }
            proxy.finish(output)
        })
    });
}

impl Session for Host {
    fn start(request: &Value) -> Self {
        Host {
            bot: blank_bot(request["options"]["utf8"] == true),
            exported: HashMap::new(),
        }
    }

    fn run(&mut self, step: &Value) {
        let field = |name| text(&step[name]);
        let bot = &mut self.bot;
        match field("do") {
            "stream" => report_error(bot.stream(field("text").to_owned())),
            "source" => {
                report_error(bot.stream(field("text").to_owned()));
                bot.sort_triggers();
            }
            // The library's reply for no match is already the protocol's.
            "input" => match block_on(bot.reply(field("user"), field("text"))) {
                Ok(reply) if !is_error_text(&reply) => emit("reply", json!({"text": reply})),
                Ok(message) | Err(message) => report("error", message),
            },
            "set" => block_on(bot.set_uservar(field("user"), field("name"), field("value"))),
            "get" => {
                let value = block_on(bot.get_uservar(field("user"), field("name")));
                emit("value", json!({"value": value}));
            }
            "subroutine" => {
                let returns = field("text").to_owned();
                set_subroutine(bot, field("name"), returns, field("value").to_owned());
            }
            "export" => {
                let variables = block_on(bot.get_uservars(field("user")));
                self.exported.insert(field("name").to_owned(), variables);
            }
            "import" => {
                let variables = self.exported[field("name")].clone();
                block_on(bot.set_uservars(field("user"), variables));
            }
            "freeze" => report_error(block_on(bot.sessions.freeze(field("user")))),
            "thaw" => {
                let action = match field("text") {
                    "keep" => ThawAction::Keep,
                    "discard" => ThawAction::Discard,
                    _ => ThawAction::Thaw,
                };
                report_error(block_on(bot.sessions.thaw(field("user"), action)));
            }
            "clear" => block_on(bot.sessions.clear(field("user"))),
            "clear_all" => block_on(bot.sessions.clear_all()),
            "restart" => *bot = blank_bot(bot.utf8),
            unknown => panic!("the shim has no step {unknown}"),
        }
    }
}

fn main() {
    worker::serve::<Host>(json!({"version": rivescript::VERSION, "capabilities": CAPABILITIES}));
}
