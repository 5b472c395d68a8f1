//! The worker protocol's framing (docs/protocol.md), for every Rust shim.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::panic;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const CHUNK_SIZE: usize = 64 * 1024;
/// How long finished steps may wait. Those still unwritten are lost if the request is cut short.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

thread_local! {
    // Whole frames only, so that what a library prints never lands inside one.
    static UNWRITTEN: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static REQUEST_ID: Cell<u64> = const { Cell::new(0) };
}

/// The state of one request. It is made blank for each, and any panic is a crash.
pub trait Session {
    /// Makes the blank state for a request.
    fn start(request: &Value) -> Self;

    /// Runs one step, and reports what happens through [`emit`].
    fn run(&mut self, step: &Value);
}

/// Answers requests until stdin ends.
pub fn serve<S: Session>(mut hello: Value) {
    hello["protocol"] = json!(1);
    write_frame(&hello);
    flush();
    for line in io::stdin().lines() {
        let line = line.expect("stdin is UTF-8");
        let request: Value = serde_json::from_str(&line).expect("a request is JSON");
        REQUEST_ID.set(request["id"].as_u64().expect("a request has an id"));
        panic::set_hook(Box::new(report_panic));
        if panic::catch_unwind(|| answer::<S>(&request)).is_ok() {
            emit("done", json!({}));
        }
        drop(panic::take_hook());
        flush();
    }
}

/// Reports an event of the request in flight. `fields` is an object.
pub fn emit(event: &str, mut fields: Value) {
    fields["id"] = json!(REQUEST_ID.get());
    fields["event"] = json!(event);
    write_frame(&fields);
}

/// Reports an event that carries a message, such as an `error`.
pub fn report(event: &str, message: impl ToString) {
    emit(event, json!({"message": message.to_string()}));
}

/// Reads a field that the protocol says is a string.
pub fn text(field: &Value) -> &str {
    field.as_str().expect("the field is a string")
}

/// Reads a field that the protocol says is an array.
pub fn items(field: &Value) -> &[Value] {
    field.as_array().expect("the field is an array")
}

fn answer<S: Session>(request: &Value) {
    let mut session = S::start(request);
    let mut written_at = Instant::now();
    for step in items(&request["steps"]) {
        session.run(step);
        emit("ok", json!({}));
        if written_at.elapsed() >= LONGEST_WAIT {
            flush();
            written_at = Instant::now();
        }
    }
}

fn report_panic(info: &panic::PanicHookInfo) {
    // A panic prints as its place, then its reason. A crash has them the other way round.
    let printed = info.to_string();
    let (place, reason) = printed.split_once(":\n").unwrap_or(("", &printed));
    report("crash", format!("{reason}\n    {place}"));
}

fn write_frame(frame: &Value) {
    let size = UNWRITTEN.with_borrow_mut(|bytes| {
        writeln!(bytes, "\x1e{frame}").expect("a vector takes any write");
        bytes.len()
    });
    if size >= CHUNK_SIZE {
        flush();
    }
}

fn flush() {
    // Stdout is line-buffered, and every frame ends a line.
    io::stdout()
        .write_all(&UNWRITTEN.take())
        .expect("stdout is open");
}
