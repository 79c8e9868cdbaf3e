//! A proof as JSON.

use byow::{
    Verdict,
    proof::{Proof, Solution},
};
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
    warnings: &'a [String],
}

#[derive(Serialize)]
struct Line {
    turns: usize,
    keys: String,
}

pub(crate) fn proof_to_json(proof: &Proof, warnings: &[String]) -> String {
    let best = (proof.best.as_ref())
        .map(|moves| Line { turns: moves.len(), keys: moves.iter().map(|it| it.key()).collect() });
    let (verdict, solution) = match &proof.verdict {
        Verdict::Winnable(solution) => ("winnable", Some(solution)),
        Verdict::Unwinnable => ("unwinnable", None),
        Verdict::Unknown => ("unknown", None),
    };
    let (par, keys) = (solution.map(Solution::turns), solution.map(Solution::keys));
    let (dig, rest) = (proof.options.dig, proof.rest);
    let answer = Answer { verdict, par, keys, dig, rest, best, warnings };
    serde_json::to_string(&answer).expect("it holds only plain values") + "\n"
}
