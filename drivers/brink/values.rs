//! Values, between the protocol and the library.

use std::sync::Arc;

use brink_format::{ListValue, StoryData, Value as InkValue};
use brink_runtime::Program;
use serde_json::{Value, json};

use crate::ink::{decode_number, encode_float};
use crate::worker::{items, text};

/// What it takes to name a story's list items and divert targets.
pub struct Values {
    pub data: StoryData,
    pub program: Arc<Program>,
}

impl Values {
    pub fn decode(&self, value: &Value) -> InkValue {
        match value {
            Value::Null => InkValue::Null,
            Value::Bool(flag) => InkValue::Bool(*flag),
            Value::String(string) => InkValue::String(string.as_str().into()),
            Value::Number(number) => decode_number(number, InkValue::Int, InkValue::Float),
            _ => InkValue::List(self.list(items(&value["list"])).into()),
        }
    }

    pub fn encode(&self, value: &InkValue) -> Value {
        match value {
            InkValue::Null => Value::Null,
            InkValue::Bool(flag) => json!(flag),
            InkValue::Int(integer) => json!(integer),
            InkValue::Float(number) => encode_float(*number),
            InkValue::String(string) => json!(**string),
            InkValue::List(list) => {
                let members = self.program.list_members(list);
                let names: Value = members
                    .iter()
                    .map(|item| format!("{}.{}", item.origin, item.name))
                    .collect();
                json!({"list": names})
            }
            InkValue::DivertTarget(id) => json!({"divert": self.program.divert_target_path(*id)}),
            other => panic!("the library gave the host {other:?}, which is no value of Ink"),
        }
    }

    fn list(&self, names: &[Value]) -> ListValue {
        let mut list = ListValue {
            items: Vec::new(),
            origins: Vec::new(),
        };
        for name in names {
            let id = self.program.name_id(text(name));
            let item = self
                .data
                .list_items
                .iter()
                .find(|item| Some(item.name) == id);
            let item = item.expect("the story defines the list item");
            list.items.push(item.id);
            if !list.origins.contains(&item.origin) {
                list.origins.push(item.origin);
            }
        }
        list
    }
}
