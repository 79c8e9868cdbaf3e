//! The native half of the add-on. It runs `byow-formats`' generator on a thread, and hands its steps to GDScript.

mod variant;
mod worker;

use std::time::Duration;

use byow_formats::{addon::Generator, bindings};
use godot::prelude::*;

use self::{
    variant::Converter,
    worker::{News, Worker},
};

struct Byow;

#[allow(unsafe_code, reason = "Godot's binding has no other way in")]
mod entry {
    use godot::prelude::*;

    #[gdextension]
    unsafe impl ExtensionLibrary for super::Byow {
        fn on_stage_deinit(stage: InitStage) {
            if stage == InitStage::Scene {
                super::worker::wait_for_all();
            }
        }
    }
}

/// Only the add-on's own scripts use it.
#[derive(GodotClass)]
#[class(no_init, tool)]
struct ByowNative {
    worker: Worker,
    converter: Converter,
}

#[godot_api]
impl ByowNative {
    #[func]
    fn open(plan: String, mode: String, options: String) -> Gd<ByowNative> {
        let worker = Worker::new(Generator::new(plan, mode, options));
        Gd::from_object(ByowNative { worker, converter: Converter::default() })
    }

    /// Starts on a request in JSON, in place of any other.
    #[func]
    fn start(&self, request: String) {
        self.worker.start(request);
    }

    #[func]
    fn stop(&self) {
        self.worker.stop();
    }

    /// The next step, or nothing if none comes in so many microseconds.
    #[func]
    fn next(&mut self, wait: i64) -> VarDictionary {
        match self.worker.next(Duration::from_micros(wait.try_into().unwrap_or(0))) {
            None => VarDictionary::new(),
            Some(News::Step(fields)) => self.converter.dictionary(fields),
            Some(News::Question(question, path)) => {
                vdict! { "step" => "question", "question" => <&str>::from(question), "path" => path }
            }
            Some(News::Done) => vdict! { "step" => "done" },
            Some(News::Failed(message)) => vdict! { "step" => "failed", "message" => message },
        }
    }

    /// Answers the last question with some bytes, or else says why not.
    #[func]
    fn answer(&self, bytes: PackedByteArray, error: String) {
        self.worker.answer(if error.is_empty() { Ok(bytes.to_vec()) } else { Err(error) });
    }

    /// Its `json`, or an `error`.
    #[func]
    fn run_map(seed: i64, nodes: i64, weights: PackedInt64Array) -> VarDictionary {
        match bindings::run_map(&seed.to_string(), nodes, weights.as_slice(), "json") {
            Ok(json) => vdict! { "json" => json },
            Err(fault) => vdict! { "error" => fault.message },
        }
    }
}

/// Godot enables a native plugin by itself, so no game is exported without its plans for want of a tick.
#[derive(GodotClass)]
#[class(init, tool, base = EditorPlugin)]
struct ByowEditorPlugin {
    base: Base<godot::classes::EditorPlugin>,
}

#[godot_api]
impl godot::classes::IEditorPlugin for ByowEditorPlugin {
    fn ready(&mut self) {
        match try_load::<godot::classes::Script>("res://addons/byow/editor/plugin.gd") {
            Ok(mut script) => self.base_mut().add_child(&script.call("new", &[]).to::<Gd<Node>>()),
            Err(error) => godot_error!("byow must be in addons/byow: {error}"),
        }
    }
}
