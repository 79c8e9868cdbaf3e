//! An expedition's pack, choices and reports, as panels and dialogs.

use byow::{
    Action, Floor, Status,
    game::{Choice, Encounter, Expedition, Report},
    words::capitalized,
};

use crate::{
    command::Command,
    scene::{Button, Dialog, Line, Panel, Tone},
};

/// Beyond this many lines, a pack's descriptions would crowd out the monsters.
const DESCRIBED: usize = 4;

pub(super) fn floor_panels(run: &Expedition, floor: &Floor) -> Vec<Panel> {
    let mut items = item_buttons(run, "I");
    if items.len() + floor.monsters().len() > DESCRIBED {
        items.iter_mut().for_each(|item| item.detail.clear());
    }
    let relics = run.relics().iter().map(|&relic| {
        let tone = if floor.is_ready(relic) { Tone::Power } else { Tone::Dim };
        tone.of(capitalized(relic.name()))
    });
    let relics: Line = relics.flat_map(|name| [", ".into(), name]).skip(1).collect();
    let mut panels = Vec::new();
    if !items.is_empty() {
        panels.push(Panel { title: "Items".into(), buttons: items, ..Panel::default() });
    }
    if !relics.is_empty() {
        panels.push(Panel { title: "Relics".into(), lines: vec![relics], ..Panel::default() });
    }
    panels
}

pub(super) fn map_panels(run: &Expedition) -> Vec<Panel> {
    let buttons: Vec<Button> = run.choices().iter().map(choice_button).collect();
    let is_choosing = run.encounter().is_none() && !buttons.is_empty();
    Vec::from_iter(is_choosing.then(|| Panel {
        title: "Where next?".into(),
        buttons,
        ..Panel::default()
    }))
}

/// The names of the items and relics.
pub(super) fn carried(run: &Expedition) -> Line {
    let items = run.items().iter().map(|item| item.name());
    let names: Vec<&str> = items.chain(run.relics().iter().map(|relic| relic.name())).collect();
    if names.is_empty() {
        return vec![Tone::Dim.of("You carry nothing")];
    }
    vec![Tone::Dim.of("You carry "), Tone::Power.of(names.join(", "))]
}

/// A shop, an event or a reward, if the player is at one.
pub(crate) fn stall(run: &Expedition) -> Option<Dialog> {
    run.encounter().filter(|&encounter| encounter != Encounter::Floor)?;
    Some(Dialog {
        title: Tone::Goal.of(run.title()),
        lines: vec![vec![run.text().into()]],
        buttons: run.choices().iter().map(choice_button).collect(),
        ..Dialog::default()
    })
}

pub(crate) fn report(report: &Report) -> Dialog {
    let tone = match report.floor.as_ref().map(Floor::status) {
        Some(Status::Won) => Tone::Good,
        Some(_) => Tone::Danger,
        None => Tone::Goal,
    };
    Dialog {
        title: tone.of(&report.headline),
        lines: report.lines.iter().map(|line| vec![line.as_str().into()]).collect(),
        buttons: vec![Button::new("Enter", "Go on", Command::GoOn)],
        ..Dialog::default()
    }
}

/// What `I` shows while it waits for a digit.
pub(crate) fn pack(run: &Expedition, on_floor: bool) -> Dialog {
    let relic = |relic: &byow::rules::Relic| {
        (
            Tone::Power.of(capitalized(relic.name())),
            vec![relic.description_under(run.rules()).into()],
        )
    };
    let advice = match run.items() {
        [] => "You have no items.",
        _ if on_floor => "An item is used once, and takes no turn.",
        _ => "Items can be used only on a floor.",
    };
    let items = item_buttons(run, "").into_iter().map(|item| item.enabled(on_floor));
    Dialog {
        title: Tone::Strong.of("Your pack"),
        lines: vec![vec![Tone::Dim.of(advice)]],
        table: run.relics().iter().map(relic).collect(),
        buttons: items.chain([Button::back("Close")]).collect(),
        ..Dialog::default()
    }
}

fn item_buttons(run: &Expedition, prefix: &str) -> Vec<Button> {
    let button = |(slot, item): (u8, &byow::rules::Item)| {
        let name = Tone::Power.of(capitalized(item.name()));
        Button::new(format!("{prefix}{slot}"), name, Command::Act(Action::UseItem(slot)))
            .detail(Tone::Dim.of(item.description_under(run.rules())))
    };
    (1..).zip(run.items()).map(button).collect()
}

fn choice_button(choice: &Choice) -> Button {
    let button = Button::action(Action::Choose(choice.number), Tone::Strong.of(&choice.label));
    match choice.refusal {
        Some(refusal) => {
            button.detail(format!("{} {refusal}", choice.detail).trim()).enabled(false)
        }
        None => button.detail(choice.detail.as_str()),
    }
}
