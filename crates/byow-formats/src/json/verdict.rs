//! The solver's answer as JSON.

use byow::{Move, Solution, SolveOptions, Verdict};
use serde::Serialize;

#[derive(Serialize)]
struct Answer<'a> {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<String>,
    dig: bool,
    rest: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Line>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warnings: Option<&'a [String]>,
}

#[derive(Serialize)]
struct Line {
    turns: usize,
    keys: String,
}

/// One line of JSON: `verdict`, for a win `par` and `keys`, and the `dig` and `rest` that it holds for.
///
/// ```
/// use byow::{Floor, SolveOptions, World};
///
/// let floor = Floor::new(World::from_rows(&["@.+"])?, 5)?;
/// let options = SolveOptions::default();
/// assert_eq!(
///     byow_formats::verdict_to_json(&floor.solve(options), options, floor.rest()),
///     "{\"verdict\":\"winnable\",\"par\":2,\"keys\":\"DD\",\"dig\":false,\"rest\":5}\n"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verdict_to_json(verdict: &Verdict, options: SolveOptions, rest: u32) -> String {
    answer_to_json(verdict, None, options, rest, None)
}

/// As [`verdict_to_json`], with a win that is not known to be the shortest as `best`: its `turns` and `keys`,
/// and with the `warnings` of a map.
pub fn answer_to_json(
    verdict: &Verdict,
    best: Option<&[Move]>,
    options: SolveOptions,
    rest: u32,
    warnings: Option<&[String]>,
) -> String {
    let best = best
        .map(|moves| Line { turns: moves.len(), keys: moves.iter().map(|it| it.key()).collect() });
    let (verdict, solution) = match verdict {
        Verdict::Winnable(solution) => ("winnable", Some(solution)),
        Verdict::Unwinnable => ("unwinnable", None),
        Verdict::Unknown => ("unknown", None),
    };
    let (par, keys) = (solution.map(Solution::turns), solution.map(Solution::keys));
    let answer = Answer { verdict, par, keys, dig: options.dig, rest, best, warnings };
    serde_json::to_string(&answer).expect("it holds only plain values") + "\n"
}
