//! How often a level is fitted, and what is given up each time.
//!
//! Templates with doors on few sides may close a loop only if some are used more often than the others, or even
//! lie next to themselves. Both are better than a corridor that goes round the level.

use crate::plan::layout::Brief;

/// An attempt is given up once one step has had so many setbacks.
const MOST_SETBACKS: u32 = 64;
/// A passage with more spare tiles than this is worth another attempt, and one with more than the next is worth
/// a template beside itself.
const LONG_SPARE: i32 = 8;
const TOO_LONG_SPARE: i32 = 12;

pub(super) struct Round<'a> {
    pub brief: Brief<'a>,
    /// One that is stuck is mostly stuck by its order of steps, so it is better to start again than to go on.
    pub attempts: usize,
    pub most_setbacks: u32,
    /// It is left out if no passage has more spare tiles than this by then.
    pub good_enough: i32,
}

pub(super) fn rounds<'a>(all: &Brief<'a>) -> Vec<Round<'a>> {
    let round =
        |brief| Round { brief, attempts: 2, most_setbacks: MOST_SETBACKS, good_enough: LONG_SPARE };
    let mut usual = all.clone();
    usual
        .rooms
        .iter_mut()
        .zip(&all.usual_shapes)
        .for_each(|(shapes, &count)| shapes.truncate(count));
    let stiff = all.rooms.iter().filter(|it| it[0].sides.iter().any(|side| side.ports.is_empty()));
    if 2 * stiff.count() <= all.rooms.len() {
        return vec![round(usual)];
    }
    let mut with_twins = all.clone();
    with_twins.kinds.iter_mut().for_each(|kinds| kinds.fill(None));
    // Seeds depend on these numbers.
    vec![
        Round { attempts: 1, most_setbacks: 2, ..round(usual) },
        Round { attempts: 16, most_setbacks: 12, ..round(all.clone()) },
        Round { good_enough: TOO_LONG_SPARE, ..round(all.clone()) },
        Round { good_enough: TOO_LONG_SPARE, ..round(with_twins) },
    ]
}
