//! Drives the `brink-compiler` and `brink-runtime` crates. The one argument is `compiler` or `runtime`.
//! Their bytecode is binary, so it travels as Base64.

#[path = "../shared/ink.rs"]
mod ink;
mod player;
mod values;
#[path = "../shared/worker.rs"]
mod worker;

use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use brink_compiler::{CompileError, ResolvedDiagnostic, Severity};
use serde_json::{Value, json};

use ink::linked_version;
use worker::{Session, emit, report, text};

const MAIN_FILE: &str = "story.ink";

struct Compilation {
    files: Value,
}

impl Session for Compilation {
    fn start(request: &Value) -> Self {
        let mut files = request["files"].clone();
        files[MAIN_FILE] = request["program"].clone();
        Self { files }
    }

    fn run(&mut self, _step: &Value) {
        match brink_compiler::compile(MAIN_FILE, |name| self.read(name)) {
            Ok(output) => {
                output.warnings.iter().for_each(|note| self.pass_on(note));
                let mut bytes = Vec::new();
                brink_format::write_inkb(&output.data, &mut bytes);
                emit("compiled", json!({"text": BASE64_STANDARD.encode(bytes)}));
            }
            Err(CompileError::Diagnostics(notes)) => {
                notes.iter().for_each(|note| self.pass_on(note))
            }
            // The library calls this a bug of its own, and not a fault of the story.
            Err(error @ CompileError::Codegen(_)) => panic!("{error}"),
            Err(error) => report("error", error),
        }
    }
}

impl Compilation {
    fn read(&self, name: &str) -> io::Result<String> {
        let source = self.files[name].as_str().map(str::to_owned);
        source
            .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, format!("Cannot open {name}.")))
    }

    fn pass_on(&self, note: &ResolvedDiagnostic) {
        let event = match note.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            _ => return,
        };
        // The library gives a byte offset, and leaves lines to its caller.
        let before = text(&self.files[&note.path])
            .bytes()
            .take(note.range.start().into());
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        report(
            event,
            format!("'{}' line {line}: {}", note.path, note.message),
        );
    }
}

fn main() {
    let lock_file = include_str!("Cargo.lock");
    if std::env::args().nth(1).as_deref() == Some("compiler") {
        worker::serve::<Compilation>(
            json!({"version": linked_version(lock_file, "brink-compiler")}),
        );
    } else {
        worker::serve::<player::Player>(json!({
            "version": linked_version(lock_file, "brink-runtime"),
            "capabilities": player::CAPABILITIES,
        }));
    }
}
