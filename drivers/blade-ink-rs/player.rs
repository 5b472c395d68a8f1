//! The steps of an Ink runtime.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

use bladeink::ink_list::InkList;
use bladeink::story::Story;
use bladeink::story::error::{ErrorHandler, ErrorType, StoryError};
use bladeink::story::variable_observer::VariableObserverHandle;
use bladeink::value_type::ValueType;
use serde_json::{Value, json};

use crate::ink::{decode_number, encode_float};
use crate::worker::{Session, emit, items, report, text};

pub const CAPABILITIES: &[&str] = &[
    "choice-tags",
    "variables",
    "lists",
    "diverts",
    "observers",
    "unobserve",
    "externals",
    "unbind",
    "list-results",
    "functions",
    "paths",
    "path-args",
    "visits",
    "tags",
    "save",
    "portable-save",
    "reset",
    "flows",
    "current",
    "list-operations",
    "patch",
    "no-handler",
    "async",
];

const ASYNC_LIMIT_MS: f32 = 10.0;
const STALL: Duration = Duration::from_millis(15);

type Outcome<T = ()> = Result<T, StoryError>;

#[derive(Default)]
struct Problems {
    /// Events and their messages, held back because they follow the text of their line.
    held: Vec<(&'static str, String)>,
}

impl ErrorHandler for Problems {
    fn error(&mut self, message: &str, error_type: ErrorType) {
        let event = match error_type {
            ErrorType::Error => "error",
            ErrorType::Warning => "warning",
        };
        self.held.push((event, message.to_owned()));
    }
}

/// One request's story.
pub struct Player {
    program: String,
    story: Story,
    problems: Rc<RefCell<Problems>>,
    observers: HashMap<String, VariableObserverHandle>,
    saves: HashMap<String, String>,
    handles_errors: bool,
    stalls_next_external: Rc<Cell<bool>>,
}

impl Session for Player {
    fn start(request: &Value) -> Self {
        let program = text(&request["program"]).to_owned();
        let problems = Rc::default();
        Self {
            story: new_story(&program, Some(&problems)),
            program,
            problems,
            observers: HashMap::new(),
            saves: HashMap::new(),
            handles_errors: true,
            stalls_next_external: Rc::default(),
        }
    }

    fn run(&mut self, step: &Value) {
        if let Err(error) = self.call_library(step) {
            report("error", error);
        }
        self.report_problems();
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
                while self.story.can_continue() {
                    self.continue_once()?;
                }
            }
            "continue" => self.continue_once()?,
            "choices" => self.list_choices(),
            "choose" => self.choose(&step["index"])?,
            "get" => {
                let value = self.story.get_variable(name);
                emit("value", json!({"value": value.as_ref().map(from_ink)}));
            }
            "set" => self
                .story
                .set_variable(name, &self.to_ink(&step["value"])?)?,
            "observe" => self.observe(name)?,
            "unobserve" => {
                if let Some(handle) = self.observers.remove(name) {
                    self.story.remove_variable_observer(handle)?;
                }
            }
            "bind" => self.bind(name, items(&step["returns"]), step["safe"] == true)?,
            "unbind" => self.story.unbind_external_function(name)?,
            "call" => {
                let (args, mut printed) = (self.arguments(step)?, String::new());
                let value = self
                    .story
                    .evaluate_function(name, Some(&args), &mut printed)?;
                emit(
                    "value",
                    json!({"value": value.as_ref().map(from_ink), "text": printed}),
                );
            }
            "jump" => self
                .story
                .choose_path_string(name, true, Some(&self.arguments(step)?))?,
            "visits" => {
                let count = self.story.get_visit_count_at_path_string(name)?;
                emit("value", json!({"value": count}));
            }
            "tags" => {
                let tags = match name {
                    "" => self.story.get_global_tags()?,
                    path => self.story.tags_for_content_at_path(path)?,
                };
                emit("value", json!({"tags": tags}));
            }
            "save" => {
                let state = self.story.save_state()?;
                emit("saved", json!({"text": state}));
                self.saves.insert(name.to_owned(), state);
            }
            "load" => {
                let given = step["text"].as_str().filter(|state| !state.is_empty());
                let kept = self.saves.get(name).map(String::as_str);
                self.story.load_state(given.or(kept).unwrap_or_default())?;
            }
            "restart" => self.restart(),
            "patch" => {
                self.program = text(&step["text"]).to_owned();
                self.restart();
            }
            "drop_handler" => {
                self.handles_errors = false;
                self.restart();
            }
            "current" => emit("value", self.current_line()?),
            "can_continue" => emit("value", json!({"value": self.story.can_continue()})),
            "list" => emit("value", json!({"value": self.operate(name, step)?})),
            "start_async" => self.start_async()?,
            "finish_async" => {
                while self.story.is_async_continue_active() {
                    self.story.continue_async(ASYNC_LIMIT_MS)?;
                }
                emit("text", self.current_line()?);
            }
            "reset" => self.story.reset_state()?,
            "switch_flow" if name.is_empty() => self.story.switch_to_default_flow(),
            "switch_flow" => self.story.switch_flow(name)?,
            "remove_flow" => self.story.remove_flow(name)?,
            unknown => panic!("the shim has no step {unknown}"),
        }
        Ok(())
    }

    fn restart(&mut self) {
        let handler = self.handles_errors.then_some(&self.problems);
        self.story = new_story(&self.program, handler);
        self.observers.clear();
    }

    fn current_line(&self) -> Outcome<Value> {
        let line = self.story.get_current_text()?;
        Ok(json!({"text": line, "tags": self.story.get_current_tags()?}))
    }

    fn start_async(&mut self) -> Outcome {
        self.stalls_next_external.set(true);
        self.story.continue_async(ASYNC_LIMIT_MS)?;
        while self.stalls_next_external.get() && self.story.is_async_continue_active() {
            self.story.continue_async(ASYNC_LIMIT_MS)?;
        }
        self.stalls_next_external.set(false);
        let paused = self.story.is_async_continue_active();
        emit("value", json!({"value": paused}));
        Ok(())
    }

    fn operate(&self, name: &str, step: &Value) -> Outcome<Value> {
        let Some(ValueType::List(list)) = self.story.get_variable(name) else {
            panic!("{name} holds no list");
        };
        let from_list = |list: InkList| from_ink(&list.into());
        let args = self.arguments(step)?;
        Ok(match (text(&step["text"]), args.first()) {
            ("min", _) => json!(list.get_min_item().map(|(item, _)| item.get_full_name())),
            ("max", _) => json!(list.get_max_item().map(|(item, _)| item.get_full_name())),
            ("inverse", _) => from_list(list.inverse()),
            ("union", Some(ValueType::List(other))) => from_list(list.union(other)),
            ("intersect", Some(ValueType::List(other))) => from_list(list.intersect(other)),
            ("without", Some(ValueType::List(other))) => from_list(list.without(other)),
            ("contains", Some(ValueType::List(other))) => json!(list.contains(other)),
            (unknown, _) => panic!("the shim has no list operation {unknown}"),
        })
    }

    fn report_problems(&self) {
        for (event, message) in self.problems.borrow_mut().held.drain(..) {
            report(event, message);
        }
    }

    fn continue_once(&mut self) -> Outcome {
        let line = self.story.cont()?;
        emit(
            "text",
            json!({"text": line, "tags": self.story.get_current_tags()?}),
        );
        self.report_problems();
        Ok(())
    }

    fn list_choices(&self) {
        let choices = self.story.get_current_choices();
        let choices: Value = choices
            .iter()
            .map(|choice| json!({"text": choice.text, "tags": choice.tags}))
            .collect();
        emit("choices", json!({"choices": choices}));
    }

    fn choose(&mut self, index: &Value) -> Outcome {
        let count = self.story.get_current_choices().len();
        match (0..count).find(|offered| index == offered) {
            Some(index) => self.story.choose_choice_index(index)?,
            None => emit("rejected", json!({})),
        }
        Ok(())
    }

    fn observe(&mut self, name: &str) -> Outcome {
        let handle = self.story.observe_variable(name, |name, value| {
            emit("observed", json!({"name": name, "value": from_ink(value)}));
            Ok(())
        })?;
        self.observers.insert(name.to_owned(), handle);
        Ok(())
    }

    fn bind(&mut self, name: &str, returns: &[Value], safe: bool) -> Outcome {
        let returns = returns
            .iter()
            .map(|value| (!value.is_null()).then(|| self.to_ink(value)).transpose());
        let returns = returns.collect::<Outcome<Vec<_>>>()?;
        let mut calls = 0;
        let stalls = self.stalls_next_external.clone();
        let external = move |name: &str, args: &[ValueType]| {
            let args: Value = args.iter().map(from_ink).collect();
            emit("called", json!({"name": name, "args": args}));
            if stalls.replace(false) {
                thread::sleep(STALL);
            }
            let returned = returns.get(calls).or(returns.last());
            calls += 1;
            Ok(returned.cloned().flatten())
        };
        self.story.bind_external_function(name, external, safe)
    }

    fn arguments(&self, step: &Value) -> Outcome<Vec<ValueType>> {
        items(&step["args"])
            .iter()
            .map(|value| self.to_ink(value))
            .collect()
    }

    fn to_ink(&self, value: &Value) -> Outcome<ValueType> {
        Ok(match value {
            Value::Bool(flag) => (*flag).into(),
            Value::String(string) => string.as_str().into(),
            Value::Number(number) => decode_number(number, ValueType::Int, ValueType::Float),
            Value::Object(object) if object.contains_key("list") => {
                let lists = items(&object["list"])
                    .iter()
                    .map(|item| self.story.list_from_item(text(item)));
                let lists = lists.collect::<Outcome<Vec<InkList>>>()?;
                lists
                    .into_iter()
                    .reduce(|all, list| all.union(&list))
                    .unwrap_or_default()
                    .into()
            }
            // The library refuses these by its types: a game that passed one would not compile.
            _ => {
                return Err(StoryError::BadArgument(format!(
                    "no ValueType holds {value}"
                )));
            }
        })
    }
}

fn new_story(program: &str, handler: Option<&Rc<RefCell<Problems>>>) -> Story {
    let mut story = Story::new(program).unwrap_or_else(|error| panic!("{error}"));
    story.set_allow_external_function_fallbacks(true);
    if let Some(handler) = handler {
        story.set_error_handler(handler.clone());
    }
    story
}

fn from_ink(value: &ValueType) -> Value {
    match value {
        ValueType::Bool(flag) => json!(flag),
        ValueType::Int(integer) => json!(integer),
        ValueType::Float(float) => encode_float(*float),
        ValueType::String(string) => json!(string.string),
        ValueType::List(list) => {
            let mut names: Vec<_> = list.items.keys().map(|item| item.get_full_name()).collect();
            // The map's order differs from run to run.
            names.sort();
            json!({"list": names})
        }
        ValueType::DivertTarget(path) => json!({"divert": path.to_string()}),
        ValueType::VariablePointer(_) => panic!("the library gave the host a variable pointer"),
    }
}
