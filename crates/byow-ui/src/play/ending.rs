//! The end of a game: its summary, and its place among the best results.

use byow::{Expedition, Game, Options, Status};

use super::Play;
use crate::{
    bests::{Best, Bests, BestsError},
    host::Host,
    input::Key,
    scene::{Button, Dialog, Line, Span, Tone},
    view::status::counted,
};

/// A longer code is left to the page that shares it.
const SHOWN_CODE: usize = 180;

pub(super) fn dialog(play: &Play) -> Dialog {
    let game = &play.game;
    let won = game.status() == Status::Won;
    let mut dialog = game.expedition().map_or_else(|| chase_summary(game), run_summary);
    dialog.lines.extend(play.standing.clone().filter(|standing| !standing.is_empty()));
    let mut offer = |wanted: bool, keys, label| {
        dialog.buttons.extend(wanted.then(|| Button::typing(keys, label)));
    };
    offer(!won && game.expedition().is_none(), "U", "Undo");
    offer(won && game.seed().is_some(), "N", "Next seed");
    offer(true, "R", "Retry");
    offer(!won && game.seed().is_some(), "N", "Next seed");
    offer(game.chase().is_some(), "V", "Watch par");
    offer(true, "Y", "Replay");
    offer(game.seed().is_some(), "C", "Share code");
    dialog.buttons.push(Button::new(Key::Char('M'), "Menu"));
    if game.seed().is_some() && (won || game.expedition().is_some()) {
        let code = game.code();
        let tail = if code.len() > SHOWN_CODE {
            Tone::Dim.of(format!("{} keys; Share code has them all", code.len()))
        } else {
            Tone::Code.of(code)
        };
        dialog.table.push((Tone::Dim.of("Code"), vec![tail]));
    }
    // Enter closes a run's last report, and a second one must not skip the summary.
    Dialog { focus: game.expedition().is_none().then_some(0), ..dialog }
}

fn chase_summary(game: &Game) -> Dialog {
    let turns = game.floor().map_or(0, |floor| floor.turn());
    let taken = Tone::Strong.of(counted(turns, "turn"));
    let (title, mut verdict): (Span, Line) = match game.status() {
        Status::Won => (Tone::Good.of("You escaped!"), vec!["Out in ".into(), taken]),
        _ => (Tone::Danger.of("Caught!"), vec!["You lasted ".into(), taken]),
    };
    verdict.push(match game.par() {
        None => ".".into(),
        Some(par) if game.status() == Status::Caught => format!(". Par is {par}.").into(),
        Some(par) if turns > par => format!(": {} over the par of {par}.", turns - par).into(),
        Some(par) if turns == par => Tone::Goal.of(": exactly par!"),
        Some(par) => Tone::Goal.of(format!(": {} under the par of {par}!", par - turns)),
    });
    let lines = vec![verdict, vec![Tone::Dim.of(manner(game.assisted(), game.played_in_dark()))]];
    Dialog { title, lines, ..Dialog::default() }
}

fn run_summary(run: &Expedition) -> Dialog {
    let tally = run.tally();
    let (title, verdict) = match run.status() {
        Status::Won => {
            (Tone::Good.of("You are out!"), "The warden has fallen, and the last door stands open.")
        }
        _ => (Tone::Danger.of("The expedition is over"), "The dungeon keeps another wanderer."),
    };
    let row = |name, value: String| (Tone::Dim.of(name), vec![value.into()]);
    let table = vec![
        (Tone::Dim.of("Score"), vec![Tone::Goal.of(run.score())]),
        row(
            "Depth",
            format!("{} of {}", run.map().route().len() - 1, run.map().layers().len() - 1),
        ),
        row(
            "Floors",
            format!("{} cleared, in {}", tally.floors_cleared, counted(tally.turns, "turn")),
        ),
        row("Monsters", format!("{} defeated", tally.monsters_defeated)),
        row("Hearts", format!("{} lost, {} left", tally.hearts_lost, run.hearts())),
    ];
    Dialog { title, lines: vec![vec![verdict.into()]], table, ..Dialog::default() }
}

pub(crate) fn manner(assisted: bool, dark: bool) -> &'static str {
    match (assisted, dark) {
        (false, false) => "Unassisted.",
        (false, true) => "Unassisted, and in the dark.",
        (true, false) => "Assisted by undo or hint.",
        (true, true) => "Assisted by undo or hint, and in the dark.",
    }
}

/// Records a win that was just played on a standard floor, and says how it stands.
pub(crate) fn standing(play: &Play, host: &mut impl Host) -> Result<Line, String> {
    let game = &play.game;
    let mut standard = Options::default();
    standard.difficulty = game.options().difficulty;
    let (Some(seed), Some(par), Some(floor), true) =
        (game.seed(), game.par(), game.floor(), *game.options() == standard)
    else {
        return Ok(Line::new());
    };
    let parse = |text: &str| text.parse::<Bests>().map_err(|error: BestsError| error.to_string());
    let mut is_record = false;
    if play.is_fresh && game.status() == Status::Won {
        let (assisted, dark) = (game.assisted(), game.played_in_dark());
        let (difficulty, turns) = (standard.difficulty, floor.turn());
        let result = Best { seed, difficulty, turns, par, assisted, dark };
        host.update_bests(&mut |text| {
            let mut bests = parse(text)?;
            is_record = bests.record(result);
            Ok(bests.to_string())
        })?;
    }
    Ok(match parse(&host.read_bests()?)?.get(seed, standard.difficulty) {
        _ if is_record => vec![Tone::Good.of("Your best on this floor.")],
        Some(best) => {
            let how = if best.assisted { ", assisted" } else { "" };
            vec![format!("Your best on this floor is {}{how}.", counted(best.turns, "turn")).into()]
        }
        None => Line::new(),
    })
}
