//! A game, one move at a time.

use std::collections::BTreeMap;

use byow::{Action, Floor, Move, Piece, SolveOptions, Verdict};
use byow_formats::{
    LevelError,
    bindings::{self, Fault, Given},
    game_to_json,
};
use pyo3::{prelude::*, types::PyByteArray};

use crate::{
    convert::{Position, grid, position, raised},
    patience::{aside, here},
};

/// Up to so many tiles, the solver tells its watch often enough.
const QUICK_TILES: usize = 1 << 14;

#[pyclass(module = "byow_dungeon._native")]
pub struct Game(pub byow::Game);

impl Game {
    fn floor(&self) -> &Floor {
        self.0.floor().expect("only an expedition is ever without one")
    }
}

#[pymethods]
impl Game {
    #[staticmethod]
    fn from_code(py: Python, code: String) -> PyResult<Game> {
        let game = aside(py, move |watch| bindings::game_of(&code, &Given::default(), watch))?;
        match game.expedition() {
            Some(_) => Err(raised(Fault::new(
                "an expedition has many floors; give a code that starts with N, C or P",
            ))),
            None => Ok(Game(game)),
        }
    }

    /// By its index in `Move::ALL`. It gives whether the move was allowed.
    fn step(&mut self, index: usize) -> bool {
        Move::ALL.get(index).is_some_and(|&step| self.0.submit(Action::Move(step)).is_ok())
    }

    fn undo(&mut self) -> bool {
        self.0.submit(Action::Undo).is_ok()
    }

    fn allowed(&self) -> Vec<bool> {
        Move::ALL.iter().map(|&step| self.floor().preview(step).is_ok()).collect()
    }

    fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    fn restarted(&self) -> Game {
        Game(self.0.restarted())
    }

    /// The keys of a shortest win from here, or else of any that is known. `None` if there is none.
    /// The game is borrowed only to be copied, so another thread may step it meanwhile.
    fn best_line(game: &Bound<Game>, max_states: u64) -> PyResult<Option<String>> {
        let (py, floor, mut search) =
            (game.py(), game.borrow().floor().clone(), SolveOptions::default());
        search.max_states = max_states;
        let is_quick = floor.world().tiles().cells().len() <= QUICK_TILES;
        let line = move |watch: byow::Watch| {
            let proof = floor.prove_watched(search, watch).ok_or(LevelError::Stopped)?;
            match (proof.verdict, proof.best) {
                (Verdict::Winnable(line), _) => Ok(Some(line.keys())),
                (Verdict::Unwinnable, _) => Ok(None),
                (_, Some(moves)) => Ok(Some(moves.iter().map(|it| it.key()).collect())),
                _ => Err(Fault::new(format!(
                    "no answer within {} states; raise `max_states`",
                    search.max_states
                ))),
            }
        };
        if is_quick { here(py, line) } else { aside(py, line) }
    }

    #[getter]
    fn size(&self) -> (i32, i32) {
        (self.floor().size().width, self.floor().size().height)
    }

    fn glyphs<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let floor = self.floor();
        grid(py, floor.size(), |at| {
            floor.piece(at).map_or(floor.tile(at).glyph(), Piece::glyph) as u8
        })
    }

    fn tiles<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        grid(py, self.floor().size(), |at| self.floor().tile(at).glyph() as u8)
    }

    fn text(&self) -> String {
        self.floor().to_string()
    }

    fn json(&self) -> String {
        game_to_json(&self.0)
    }

    #[getter]
    fn status(&self) -> &'static str {
        self.0.status().name()
    }

    #[getter]
    fn code(&self) -> String {
        self.0.code()
    }

    #[getter]
    fn turn(&self) -> u32 {
        self.floor().turn()
    }

    #[getter]
    fn par(&self) -> Option<u32> {
        self.0.par()
    }

    #[getter]
    fn avatar(&self) -> Position {
        position(self.floor().avatar())
    }

    #[getter]
    fn monsters(&self) -> Vec<(&'static str, Position)> {
        self.floor().monsters().iter().map(|it| (it.species().name(), position(it.at()))).collect()
    }

    #[getter]
    fn has_key(&self) -> bool {
        self.floor().has_key()
    }

    #[getter]
    fn keys_held(&self) -> BTreeMap<&str, usize> {
        self.floor().keys_held()
    }
}
