//! The module `byow_dungeon._native`. It only converts values: `byow_formats::bindings` does the work, and the
//! Python beside it gives that a Python face. `_native.pyi` has its types.

#![cfg(feature = "python")]

mod convert;
mod game;
mod level;
mod patience;
mod supply;
mod things;

#[pyo3::pymodule]
mod _native {
    use byow_formats::{PlanFile, STARTER, bindings, tileset};
    use pyo3::prelude::*;

    use crate::patience::aside;
    #[pymodule_export]
    use crate::{game::Game, level::Level, supply::Supply};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const TILESET: &str = tileset::FILE_NAME;

    #[pyfunction]
    fn tileset_png() -> Vec<u8> {
        tileset::png()
    }

    #[pyfunction]
    fn starter() -> Vec<(&'static str, &'static [u8])> {
        STARTER.into()
    }

    #[pyfunction]
    fn is_template(name: &str) -> bool {
        PlanFile::is_template(name)
    }

    #[pyfunction]
    fn run_map(
        py: Python,
        seed: String,
        nodes: i64,
        weights: Vec<i64>,
        format: String,
    ) -> PyResult<String> {
        aside(py, move |_| bindings::run_map(&seed, nodes, &weights, &format))
    }
}
