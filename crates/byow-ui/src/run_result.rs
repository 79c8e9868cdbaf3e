//! How an expedition has gone, as it is shared.

use byow::game::{Expedition, FloorRecord};

use crate::{
    bests::Feat,
    square::{self, Square},
};

/// In a shared result, the seed and the version of the rules follow this.
const SHARED_START: &str = "byow expedition ";

/// One for each floor that has been entered.
pub(crate) fn squares(run: &Expedition) -> Vec<Square> {
    let square = |record: &FloorRecord| match record.turns {
        Some(turns) if record.hearts_lost + record.helps == 0 && turns <= record.par => {
            Square::Clean
        }
        Some(_) if record.hearts_lost == 0 => Square::Leaked,
        _ => Square::Lost,
    };
    run.floor_records().iter().map(square).collect()
}

/// What goes before the link. It tells nothing of the route.
pub(crate) fn shared(run: &Expedition, assisted: bool) -> String {
    let (seed, version) = (run.map().seed(), run.rules().version());
    let help = if assisted { ", assisted" } else { "" };
    let (feat, squares) = (Feat::of_run(run), square::emoji(&squares(run)));
    format!("{SHARED_START}{seed} v{version}: {feat}{help}\n{squares}\n")
}

/// The code of a shared result's run, whatever a message has put around it.
pub(crate) fn code_of_shared(text: &str) -> Option<String> {
    let (name, _) = text.split_once(SHARED_START)?.1.split_once(':')?;
    let (seed, version) = name.split_once(" v")?;
    Some(format!("E{seed}S@rules={version}"))
}
