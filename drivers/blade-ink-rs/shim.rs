//! Drives the `bladeink` and `bladeink-compiler` crates. The one argument is `compiler` or `runtime`.

mod player;
#[path = "../shared/worker.rs"]
mod worker;

use bladeink::story::{INK_VERSION_CURRENT, INK_VERSION_MINIMUM_COMPATIBLE};
use bladeink_compiler::{Compiler, CompilerError, CompilerOptions};
use serde_json::{Value, json};

use worker::{Session, emit, report, text};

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
            Err(error) => report("error", error),
        }
    }
}

/// Neither crate states its version, so it comes from the lock file that cargo wrote for this build.
fn linked_version(package: &str) -> &'static str {
    let name = format!("name = \"{package}\"");
    let entry = include_str!("Cargo.lock")
        .split("[[package]]")
        .filter(|entry| entry.contains(&name))
        // A working copy has no source, and the other crate may bring in the published one beside it.
        .min_by_key(|entry| entry.contains("source = "));
    let version = entry.and_then(|entry| entry.split('"').nth(3));
    version.expect("Cargo.lock lists the package")
}

fn main() {
    if std::env::args().nth(1).as_deref() == Some("compiler") {
        worker::serve::<Compilation>(json!({"version": linked_version("bladeink-compiler")}));
    } else {
        worker::serve::<player::Player>(json!({
            "version": linked_version("bladeink"),
            "bytecode": [INK_VERSION_MINIMUM_COMPATIBLE, INK_VERSION_CURRENT],
            "capabilities": player::CAPABILITIES,
        }));
    }
}
