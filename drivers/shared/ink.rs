//! What the Rust shims for Ink have in common.

use serde_json::{Number, Value, json};

/// The version of a crate that does not state its own, from the lock file that cargo wrote for this build.
pub fn linked_version<'a>(lock_file: &'a str, package: &str) -> &'a str {
    let name = format!("name = \"{package}\"");
    let entry = lock_file
        .split("[[package]]")
        .filter(|entry| entry.contains(&name))
        // A working copy has no source, and another crate may bring in the published one beside it.
        .min_by_key(|entry| entry.contains("source = "));
    let version = entry.and_then(|entry| entry.split('"').nth(3));
    version.expect("Cargo.lock lists the package")
}

/// Turns a number of the protocol into the library's integer or float.
pub fn decode_number<T>(number: &Number, integer: fn(i32) -> T, float: fn(f32) -> T) -> T {
    match number.as_i64().map(i32::try_from) {
        Some(Ok(whole)) => integer(whole),
        _ => float(number.as_f64().expect("a JSON number is finite") as f32),
    }
}

/// Makes a float fit for a frame. JSON would turn infinity and NaN into null, which means no value.
pub fn encode_float(float: f32) -> Value {
    if float.is_finite() {
        json!(float)
    } else {
        json!(float.to_string().replace("inf", "Infinity"))
    }
}
