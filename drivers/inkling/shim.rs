//! Drives the `inkling` crate, which plays source.

#[path = "../shared/ink.rs"]
mod ink;
#[path = "../shared/worker.rs"]
mod worker;

use std::collections::HashMap;

use inkling::error::parse::print_read_error;
use inkling::{Choice, InklingError, Line, Prompt, Story, Variable, read_story_from_string};
use serde_json::{Value, json};

use ink::{decode_number, encode_float, linked_version};
use worker::{Session, emit, report, text};

const CAPABILITIES: &[&str] = &[
    "whole-turns",
    "no-includes",
    "choice-tags",
    "variables",
    "diverts",
    "paths",
    "visits",
    "tags",
    "save",
];

type Outcome = Result<(), InklingError>;

/// One request's story.
struct Player {
    source: String,
    /// Empty until the source has been read.
    story: Option<Story>,
    /// Set once the story has stopped, to the choices that it offers. The library leaves those to its caller to keep.
    stopped_at: Option<Vec<Choice>>,
    saves: HashMap<String, String>,
}

impl Session for Player {
    fn start(request: &Value) -> Self {
        Self {
            source: text(&request["program"]).to_owned(),
            story: None,
            stopped_at: None,
            saves: HashMap::new(),
        }
    }

    fn run(&mut self, step: &Value) {
        if self.story.is_none() && step["do"] != "compile" {
            return;
        }
        match self.call_library(step) {
            Ok(()) => {}
            // The library calls these bugs of its own, and not faults of the story.
            Err(error @ InklingError::Internal(_)) => panic!("{error}"),
            Err(error) => report("error", error),
        }
        if step["do"] == "play" {
            self.list_choices();
        }
    }
}

impl Player {
    fn call_library(&mut self, step: &Value) -> Outcome {
        let name = step["name"].as_str().unwrap_or_default();
        let (knot, stitch) = split_path(name);
        match text(&step["do"]) {
            "compile" | "restart" => self.read_source()?,
            "play" => self.play()?,
            "choices" => self.list_choices(),
            "choose" => self.choose(&step["index"])?,
            "get" => {
                let value = self.story().get_variable(name).ok();
                emit("value", json!({"value": value.as_ref().map(from_ink)}));
            }
            "set" => self.story().set_variable(name, to_ink(&step["value"]))?,
            "jump" => {
                self.story().move_to(knot, stitch)?;
                self.stopped_at = None;
            }
            "visits" => emit(
                "value",
                json!({"value": self.story().get_num_visited(knot, stitch)?}),
            ),
            "tags" if name.is_empty() => {
                emit("value", json!({"tags": self.story().get_story_tags()}))
            }
            "tags" => emit("value", json!({"tags": self.story().get_knot_tags(name)?})),
            "save" => {
                let state = serde_json::to_string(&(&self.story, &self.stopped_at))
                    .expect("the story serialises");
                emit("saved", json!({"text": state}));
                self.saves.insert(name.to_owned(), state);
            }
            "load" => {
                (self.story, self.stopped_at) =
                    serde_json::from_str(&self.saves[name]).expect("the story loads");
            }
            unknown => panic!("the shim has no step {unknown}"),
        }
        Ok(())
    }

    fn story(&mut self) -> &mut Story {
        self.story.as_mut().expect("the source has been read")
    }

    fn read_source(&mut self) -> Outcome {
        self.stopped_at = None;
        match read_story_from_string(&self.source) {
            Ok(story) => self.story.insert(story).start()?,
            Err(error) => report(
                "error",
                print_read_error(&error).expect("a string takes any write"),
            ),
        }
        Ok(())
    }

    fn play(&mut self) -> Outcome {
        if self.stopped_at.is_some() {
            return Ok(());
        }
        let mut pieces = Vec::new();
        let prompt = self.story().resume(&mut pieces);
        report_lines(&pieces);
        self.stopped_at = Some(
            prompt
                .as_ref()
                .ok()
                .and_then(Prompt::get_choices)
                .unwrap_or_default(),
        );
        prompt.map(drop)
    }

    fn list_choices(&self) {
        let choices = self.stopped_at.iter().flatten();
        let choices: Value = choices
            .map(|choice| json!({"text": choice.text, "tags": choice.tags}))
            .collect();
        emit("choices", json!({"choices": choices}));
    }

    fn choose(&mut self, index: &Value) -> Outcome {
        let count = self.stopped_at.as_ref().map_or(0, Vec::len);
        match (0..count).find(|offered| index == offered) {
            Some(index) => {
                self.story().make_choice(index)?;
                self.stopped_at = None;
            }
            None => emit("rejected", json!({})),
        }
        Ok(())
    }
}

/// The library gives a glued line in pieces, of which only the last ends in a newline.
fn report_lines(pieces: &[Line]) {
    for line in pieces.split_inclusive(|piece| piece.text.ends_with('\n')) {
        let text: String = line.iter().map(|piece| piece.text.as_str()).collect();
        let tags: Vec<_> = line.iter().flat_map(|piece| &piece.tags).collect();
        emit("text", json!({"text": text, "tags": tags}));
    }
}

fn split_path(path: &str) -> (&str, Option<&str>) {
    match path.split_once('.') {
        Some((knot, stitch)) => (knot, Some(stitch)),
        None => (path, None),
    }
}

fn to_ink(value: &Value) -> Variable {
    match value {
        Value::Bool(flag) => Variable::Bool(*flag),
        Value::Number(number) => decode_number(number, Variable::Int, Variable::Float),
        _ => Variable::String(text(value).to_owned()),
    }
}

fn from_ink(value: &Variable) -> Value {
    match value {
        Variable::Bool(flag) => json!(flag),
        Variable::Int(integer) => json!(integer),
        Variable::Float(number) => encode_float(*number),
        Variable::String(string) => json!(string),
        Variable::Address(target) | Variable::Divert(target) => {
            json!({"divert": target.to_string()})
        }
    }
}

fn main() {
    worker::serve::<Player>(json!({
        "version": linked_version(include_str!("Cargo.lock"), "inkling"),
        "capabilities": CAPABILITIES,
    }));
}
