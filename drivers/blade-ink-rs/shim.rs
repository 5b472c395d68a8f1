//! Drives the `bladeink` and `bladeink-compiler` crates. The one argument is `compiler` or `runtime`.

#[path = "../shared/ink.rs"]
mod ink;
mod player;
#[path = "../shared/worker.rs"]
mod worker;

use bladeink::story::{INK_VERSION_CURRENT, INK_VERSION_MINIMUM_COMPATIBLE};
use bladeink_compiler::{Compiler, CompilerError, CompilerOptions};
use serde_json::{Value, json};

use ink::linked_version;
use worker::{Session, emit, text};

struct Compilation {
    source: String,
    files: Value,
}

impl Session for Compilation {
    fn start(request: &Value) -> Self {
        Self {
            source: text(&request["program"]).to_owned(),
            files: request["files"].clone(),
        }
    }

    fn run(&mut self, _step: &Value) {
        let compiler = Compiler::with_options(CompilerOptions {
            count_all_visits: false,
            source_filename: Some("story.ink".to_owned()),
        });
        let include = |name: &str| match self.files[name].as_str() {
            Some(source) => Ok(source.to_owned()),
            None => Err(CompilerError::invalid_source(format!(
                "Cannot open {name}."
            ))),
        };
        match compiler.compile_with_file_handler(&self.source, include) {
            Ok(story) => emit("compiled", json!({"text": story})),
            Err(error) => {
                let (CompilerError::InvalidSource { file, line, .. }
                | CompilerError::UnsupportedFeature { file, line, .. }) = &error;
                let message = error.to_string();
                let fields = json!({"message": message, "file": file, "line": line});
                emit("error", fields);
            }
        }
    }
}

fn main() {
    let lock_file = include_str!("Cargo.lock");
    if std::env::args().nth(1).as_deref() == Some("compiler") {
        worker::serve::<Compilation>(json!({
            "version": linked_version(lock_file, "bladeink-compiler"),
            "capabilities": ["locations"],
        }));
    } else {
        worker::serve::<player::Player>(json!({
            "version": linked_version(lock_file, "bladeink"),
            "bytecode": [INK_VERSION_MINIMUM_COMPATIBLE, INK_VERSION_CURRENT],
            "capabilities": player::CAPABILITIES,
        }));
    }
}
