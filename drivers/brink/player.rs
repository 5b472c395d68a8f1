//! The steps of an Ink runtime.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use brink_format::Value as InkValue;
use brink_runtime::{
    Choice, DotNetRng, ExternalFnHandler, ExternalResult, RuntimeError, Step, Story,
};
use serde_json::{Value, json};

use crate::values::Values;
use crate::worker::{Session, emit, items, report, text};

// Its saves leave out the position in the story, and its other flows cannot jump, so neither is Ink's.
pub const CAPABILITIES: &[&str] = &[
    "choice-tags",
    "variables",
    "lists",
    "diverts",
    "externals",
    "unbind",
    "list-results",
    "functions",
    "paths",
    "path-args",
    "visits",
];

type Outcome = Result<(), RuntimeError>;

/// The bound functions, each with the results that it has yet to give.
struct Externals {
    values: Rc<Values>,
    results: RefCell<HashMap<String, VecDeque<Value>>>,
}

impl ExternalFnHandler for Externals {
    fn call(&self, name: &str, args: &[InkValue]) -> ExternalResult {
        let mut bound = self.results.borrow_mut();
        let Some(results) = bound.get_mut(name) else {
            return ExternalResult::Fallback;
        };
        let args: Value = args.iter().map(|arg| self.values.encode(arg)).collect();
        emit("called", json!({"name": name, "args": args}));
        let result = self.values.decode(results.front().unwrap_or(&Value::Null));
        if results.len() > 1 {
            results.pop_front();
        }
        ExternalResult::Resolved(result)
    }
}

/// One request's story.
pub struct Player {
    story: Story<DotNetRng>,
    values: Rc<Values>,
    externals: Externals,
    /// Set once the story has stopped, to the choices that it offers.
    stopped_at: Option<Vec<Choice>>,
}

impl Session for Player {
    fn start(request: &Value) -> Self {
        let bytes = BASE64_STANDARD
            .decode(text(&request["program"]))
            .expect("the program is Base64");
        let data = brink_format::read_inkb(&bytes).unwrap_or_else(|error| panic!("{error}"));
        let (program, lines) = brink_runtime::link(&data).unwrap_or_else(|error| panic!("{error}"));
        let program = Arc::new(program);
        let story = Story::new(program.clone(), lines);
        let values = Rc::new(Values { data, program });
        let externals = Externals {
            values: values.clone(),
            results: RefCell::default(),
        };
        Self {
            story,
            values,
            externals,
            stopped_at: None,
        }
    }

    fn run(&mut self, step: &Value) {
        let outcome = self.call_library(step);
        self.report_warnings();
        if let Err(error) = outcome {
            report("error", error);
        }
        if step["do"] == "play" {
            self.list_choices();
        }
    }
}

impl Player {
    fn call_library(&mut self, step: &Value) -> Outcome {
        let name = step["name"].as_str().unwrap_or_default();
        match text(&step["do"]) {
            "play" => {
                while self.stopped_at.is_none() {
                    self.advance()?;
                }
            }
            "continue" => {
                if !self.advance()? {
                    emit("text", json!({"text": "", "tags": []}));
                }
                self.reach_stop()?;
            }
            "choices" => self.list_choices(),
            "choose" => self.choose(&step["index"])?,
            "get" => {
                let value = self
                    .story
                    .variable(name)
                    .map(|value| self.values.encode(value));
                emit("value", json!({"value": value}));
            }
            "set" => {
                if !self
                    .story
                    .set_variable(name, self.values.decode(&step["value"]))
                {
                    report("error", format!("set_variable refused {name}"));
                }
            }
            "bind" => {
                let results = items(&step["returns"]).iter().cloned().collect();
                self.externals
                    .results
                    .get_mut()
                    .insert(name.to_owned(), results);
            }
            "unbind" => {
                self.externals.results.get_mut().remove(name);
            }
            "call" => {
                let value =
                    self.story
                        .call_function(name, &self.arguments(step), &self.externals)?;
                // The library discards what the function printed.
                emit(
                    "value",
                    json!({"value": self.values.encode(&value), "text": ""}),
                );
            }
            "jump" => {
                self.story
                    .choose_path_string_with_args(name, &self.arguments(step))?;
                self.stopped_at = None;
            }
            "visits" => {
                let visits = self.story.save_state().visits;
                let entry = visits
                    .iter()
                    .find(|entry| entry.path.as_deref() == Some(name));
                emit(
                    "value",
                    json!({"value": entry.map_or(0, |entry| entry.count)}),
                );
            }
            unknown => panic!("the shim has no step {unknown}"),
        }
        Ok(())
    }

    /// Takes the story's next step, and tells whether that was a line.
    fn advance(&mut self) -> Result<bool, RuntimeError> {
        // An error stops the story too.
        self.stopped_at.get_or_insert_default();
        match self.story.continue_single_with(&self.externals)? {
            Step::Line(line) => {
                self.stopped_at = None;
                emit("text", json!({"text": line.text, "tags": line.tags}));
                self.report_warnings();
                return Ok(true);
            }
            Step::Choices(choices) => self.stopped_at = Some(choices),
            // The library reports that the story ran out of content only when it is asked for more.
            Step::Done if !self.story.did_safe_exit() => return self.advance(),
            Step::Done | Step::End | Step::Suspended => {}
        }
        Ok(false)
    }

    /// In the protocol, choices come with the last line. Here they are a step of their own, so take it if it is next.
    fn reach_stop(&mut self) -> Outcome {
        let next = self.story.clone().continue_single();
        if self.stopped_at.is_none() && next.is_ok_and(|step| step.is_terminal()) {
            self.advance()?;
        }
        Ok(())
    }

    fn report_warnings(&mut self) {
        for warning in self.story.take_runtime_warnings() {
            report("warning", warning);
        }
    }

    fn list_choices(&self) {
        let choices = self.stopped_at.iter().flatten();
        let choices: Value = choices
            .map(|choice| json!({"text": choice.text, "tags": choice.tags}))
            .collect();
        emit("choices", json!({"choices": choices}));
    }

    fn choose(&mut self, index: &Value) -> Outcome {
        let mut offered = self.stopped_at.iter().flatten().enumerate();
        match offered.find(|(place, _)| index == place) {
            Some((_, choice)) => {
                self.story.choose(choice.index)?;
                self.stopped_at = None;
            }
            None => emit("rejected", json!({})),
        }
        Ok(())
    }

    fn arguments(&self, step: &Value) -> Vec<InkValue> {
        items(&step["args"])
            .iter()
            .map(|value| self.values.decode(value))
            .collect()
    }
}
