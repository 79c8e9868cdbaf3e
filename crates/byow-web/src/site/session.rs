//! The game.

use byow_formats::Save;
use byow_ui::{
    App, Input, Setup,
    scene::{Board, Scene},
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{host::Page, sketch::Sketch};

/// Every screen of the game, starting at the menu.
#[wasm_bindgen]
pub struct Session {
    app: App<Page>,
    /// The last link to a drawn floor that was opened, and that floor.
    linked: Option<(String, Save)>,
}

#[derive(Serialize, Tsify)]
struct Frame {
    scene: Scene,
    /// The sprite of each tile in the board's window, in reading order.
    ground: Vec<Option<u32>>,
    /// Milliseconds until the game wants a tick.
    tick: Option<u32>,
}

#[derive(Serialize, Tsify)]
struct Bookmark {
    /// A code or a link.
    open: Option<String>,
    /// The name of a save.
    resume: Option<String>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, touch: bool) -> Session {
        let app = App::new(page, Setup { autosave: true, touch, ..Setup::default() });
        Session { app, linked: None }
    }

    /// Takes the JSON of an `Input`.
    pub fn handle(&mut self, input: &str) -> Result<(), JsError> {
        let input = serde_json::from_str(input)?;
        if let Input::Open(link) = &input
            && link.starts_with("map=")
            && let Ok(save) = link.parse()
        {
            self.linked = Some((link.clone(), save));
        }
        self.app.handle(input);
        Ok(())
    }

    /// The JSON of a `Frame`.
    pub fn frame(&self) -> Result<String, JsError> {
        let scene = self.app.scene();
        let ground = scene.stage.board().map(Board::sprites).unwrap_or_default();
        let tick = self.app.next_tick().map(|wait| wait.as_millis() as u32);
        Ok(serde_json::to_string(&Frame { scene, ground, tick })?)
    }

    /// Undefined unless a job is running, and then whether it has taken long enough to be shown.
    #[wasm_bindgen(js_name = jobIsShown)]
    pub fn job_is_shown(&self) -> Option<bool> {
        self.app.job_is_shown()
    }

    /// The JSON of a `Sketch` of the board, or of `null` if there is none.
    pub fn sketch(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.app.scene().stage.board().map(Sketch::of))?)
    }

    /// How many dialogs Esc can close.
    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    /// Sees that the store holds the game in progress, and says whether it does.
    pub fn save(&mut self) -> bool {
        self.app.save().is_ok()
    }

    /// The JSON of a `Bookmark` that leads back to the game in progress: its code or link until it has
    /// a save, and then the name of that. It is absent if saving fails.
    pub fn bookmark(&mut self) -> Option<String> {
        let resume = self.app.save_changes().ok()?;
        let open = match self.app.game() {
            _ if resume.is_some() => None,
            Some(game) if game.seed().is_some() => Some(game.short_code()),
            _ => self.floor_link(),
        };
        serde_json::to_string(&Bookmark { open, resume }).ok()
    }

    /// What follows the `#` of the link that the game in progress came from, if that was to a drawn floor.
    #[wasm_bindgen(js_name = floorLink)]
    pub fn floor_link(&self) -> Option<String> {
        let ((link, save), floor) = (self.linked.as_ref()?, self.app.game()?.floor()?);
        (save.world() == Some(floor.world())).then(|| link.clone())
    }

    /// The stem of a file name, and the text, of a save of the game on screen.
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(&self) -> Option<Vec<String>> {
        self.app.save_text().map(|(stem, text)| vec![stem, text])
    }
}
