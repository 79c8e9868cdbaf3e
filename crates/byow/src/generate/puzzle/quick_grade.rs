//! The grade of every position of a state graph at once, with only its counts.

use std::cmp::Reverse;

use crate::{
    floor::Move,
    path::DistanceField,
    proof::{Prospect, StateGraph, Turn},
};

/// The counts of a position's first par line. See [`Grade`](crate::Grade) for the terms.
#[derive(Clone, Copy, Default)]
pub(super) struct QuickGrade {
    pub par: u16,
    /// How many lines win at par.
    pub lines: u16,
    pub decisions: u16,
    pub runs: u16,
    pub traps: u16,
    pub tail: u16,
    pub waits: u16,
    /// How many monsters have fallen by its end.
    pub falls: u8,
    opens_with_decision: bool,
}

/// For each position, with the key in hand. `None` where no win remains.
/// A warden keeps the key until it has fallen `key_falls` times. Past `most_par`, a quick grade has only its par.
pub(super) fn with_key(
    graph: &StateGraph,
    to_door: &DistanceField,
    key_falls: u8,
    most_par: u16,
) -> Vec<Option<QuickGrade>> {
    let falls = |index: usize| graph.positions()[index].falls;
    let last_step = |index| {
        Some(QuickGrade { par: 1, lines: 1, tail: 1, falls: falls(index), ..QuickGrade::default() })
    };
    leg(graph, to_door, |index, steps| steps == 1 && falls(index) >= key_falls, last_step, most_par)
}

/// For each position, with the key still lying at the goal of `to_key`.
pub(super) fn without_key(
    graph: &StateGraph,
    to_key: &DistanceField,
    with_key: &[Option<QuickGrade>],
    most_par: u16,
) -> Vec<Option<QuickGrade>> {
    leg(graph, to_key, |_, steps| steps == 0, |index| with_key[index], most_par)
}

/// Works back from the positions that end it, by their index and their steps from a goal. Their grades
/// are `known`.
fn leg(
    graph: &StateGraph,
    to_goal: &DistanceField,
    is_end: impl Fn(usize, u32) -> bool,
    known: impl Fn(usize) -> Option<QuickGrade>,
    most_par: u16,
) -> Vec<Option<QuickGrade>> {
    let positions = graph.positions();
    let steps: Vec<u32> =
        positions.iter().map(|it| to_goal.get(it.avatar).unwrap_or(u32::MAX)).collect();
    let mut quick_grades: Vec<Option<QuickGrade>> = (0..positions.len())
        .map(|at| if is_end(at, steps[at]) { known(at) } else { None })
        .collect();

    // First the pars, breadth-first, since a trap is told only once all of them are known.
    let par_of = |quick_grades: &[Option<QuickGrade>], at: usize| quick_grades[at].map(|it| it.par);
    let mut ends: Vec<usize> =
        (0..positions.len()).filter(|&at| quick_grades[at].is_some()).collect();
    ends.sort_by_key(|&at| Reverse(par_of(&quick_grades, at).unwrap_or(0)));
    let (mut order, mut done) = (Vec::with_capacity(positions.len()), 0);
    loop {
        let queued = order.get(done).copied();
        let is_due = |end: &mut usize| {
            queued.is_none_or(|next| par_of(&quick_grades, *end) <= par_of(&quick_grades, next))
        };
        let Some(at) = ends.pop_if(is_due).or_else(|| queued.inspect(|_| done += 1)) else { break };
        let before = par_of(&quick_grades, at)
            .map(|par| QuickGrade { par: par + 1, ..QuickGrade::default() });
        for source in graph.sources(at).iter().map(|&source| source as usize) {
            if quick_grades[source].is_none() && !is_end(source, steps[source]) {
                quick_grades[source] = before;
                order.push(source);
            }
        }
    }

    order.truncate(order.partition_point(|&at| par_of(&quick_grades, at) <= Some(most_par)));
    for at in order {
        let (par, mut lines, mut prospects) = (par_of(&quick_grades, at), 0u16, [None; 5]);
        // A loop, since the closure of an array's `map` is not inlined here.
        for (prospect, next) in prospects.iter_mut().zip(&positions[at].next) {
            let Some(next) = next.map(|next| next as usize) else { continue };
            let onward = quick_grades[next].as_ref();
            let keeps_par = onward.map(|it| it.par + 1) == par;
            lines = lines.saturating_add(onward.filter(|_| keeps_par).map_or(0, |it| it.lines));
            let is_goalward = steps[next] < steps[at];
            *prospect = Some(Prospect { is_goalward, keeps_par, leaves_no_win: onward.is_none() });
        }
        let turn = Turn::of(prospects);
        let onward = positions[at].next[turn.best].and_then(|next| quick_grades[next as usize]);
        quick_grades[at] = onward.map(|onward| QuickGrade { lines, ..onward.preceded_by(turn) });
    }
    quick_grades
}

impl QuickGrade {
    fn preceded_by(self, turn: Turn) -> QuickGrade {
        let decisions = self.decisions + u16::from(turn.is_decision);
        QuickGrade {
            par: self.par + 1,
            decisions,
            runs: self.runs + u16::from(turn.is_decision && !self.opens_with_decision),
            traps: self.traps + u16::from(turn.is_trap),
            tail: self.tail + u16::from(decisions == 0),
            waits: self.waits + u16::from(Move::ALL[turn.best] == Move::Wait),
            opens_with_decision: turn.is_decision,
            ..self
        }
    }
}
