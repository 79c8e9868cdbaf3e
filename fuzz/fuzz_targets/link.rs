//! Any text is tried as what follows `map=` and `plan=`, both as it is and packed as a link packs it. It is
//! refused, or opens as a drawing or a plan whose own link opens the same one.

#![no_main]

use std::ops::ControlFlow::Continue;

use byow_formats::maker::pack;
use byow_maker::{Edit, LinkedPlan, Opened, Opening, PlanText, Shelf, Source, Workpiece};

/// A few bytes can ask for a map that takes seconds to draw.
const MOST_TILES: i32 = 4_000;

fn open(link: String) -> Option<Workpiece> {
    let shelf = Shelf::default();
    let source = match Opening::Link(link).open(&shelf, &mut |_| Continue(())) {
        Ok(Opened::Drawing(start)) => Source::Drawing(vec![Edit::Start(Some(start))]),
        Ok(Opened::Plan(LinkedPlan { plan, folder, .. })) => {
            let text = PlanText { plan, folder };
            Source::Plan { text, seed: "1".into(), floor: String::new(), is_plain: false }
        }
        Err(problem) => {
            assert!(!problem.message.contains(char::is_control));
            return None;
        }
    };
    Some(Workpiece::new(source, &shelf, &mut |_| Continue(())))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let packed = pack(text).unwrap_or_default();
    for link in
        ["map=", "plan="].iter().flat_map(|start| [text, &packed].map(|it| start.to_string() + it))
    {
        let Some(piece) = open(link) else { continue };
        let sight = piece.sight();
        let is_small = sight.facts.is_some_and(|it| it.size[0] * it.size[1] <= MOST_TILES);
        if let Some(link) = sight.edit_link.filter(|_| is_small) {
            assert_eq!(open(link).unwrap().picture(), piece.picture());
        }
    }
});
