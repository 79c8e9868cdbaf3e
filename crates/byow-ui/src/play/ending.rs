//! The end of a game: its summary, and its place among the best results.

use byow::{Action, Mode, Status, game::Expedition, words::counted};

use super::{DailyTracker, Play};
use crate::{
    bests::{Best, Bests, Course, Feat},
    command::Command,
    context::Context,
    daily::Outcome,
    lessons::Lesson,
    run_result,
    scene::{Button, Dialog, Line, Span, Tone},
    square,
};

pub(super) fn dialog(play: &Play) -> Dialog {
    let game = &play.game;
    let won = game.status() == Status::Won;
    let mut dialog = game.expedition().map_or_else(|| floor_summary(play), run_summary);
    dialog.lines.extend(play.review_report());
    if play.tracker.as_ref().is_some_and(DailyTracker::is_at_stake) {
        dialog.lines.push(vec![Tone::Dim.of("Only Retry keeps your result unassisted.")]);
    }
    let tracker = play.tracker.as_ref().filter(|_| won);
    let standing = play.standing.clone().filter(|it| !it.is_empty() && tracker.is_none());
    dialog.lines.extend(standing);
    dialog.buttons = buttons(play);
    if let Some(tracker) = tracker {
        dialog.table = daily_rows(&tracker.outcome, tracker.streak);
    }
    // Enter closes a run's last report, and a second one must not skip the summary.
    Dialog { focus: game.expedition().is_none().then_some(0), ..dialog }
}

/// What the player most likely wants comes first.
fn buttons(play: &Play) -> Vec<Button> {
    let (game, lesson) = (&play.game, play.view.lesson);
    let (won, has_seed) = (game.status() == Status::Won, game.seed().is_some());
    let has_result = game.expedition().is_some()
        || play.tracker.as_ref().is_some_and(|tracker| tracker.outcome.win.is_some());
    let button =
        |wanted: bool, key, label, command| wanted.then(|| Button::new(key, label, command));
    let undo = !won && game.expedition().is_none();
    let undo = button(undo, "U", "Undo", Command::Act(Action::Undo));
    let next = match lesson.map(Lesson::next) {
        Some(Some(_)) => "Next lesson",
        Some(None) => "Play a puzzle",
        None if play.is_puzzle() => "Another puzzle",
        None if game.mode() == Mode::Chase => "Next chase",
        None => "Next seed",
    };
    let next = button(has_seed || lesson.is_some(), "N", next, Command::Next);
    let retry = button(true, "R", "Retry", Command::Retry);
    let back = play.go_back_button().filter(|_| game.expedition().is_none());
    let par = button(game.kind().has_par(), "V", "Watch par", Command::WatchPar);
    let replay = button(lesson.is_none(), "Y", "Replay", Command::WatchGame);
    let share = if has_result { "Share result" } else { "Share code" };
    let share = button(has_seed, "C", share, Command::Share);
    let menu = button(true, "M", "Menu", Command::Menu);
    let buttons = match won {
        _ if game.expedition().is_some() => vec![share, next, retry, replay, menu],
        true if has_result => vec![share, next, retry, back, par, replay, menu],
        true => vec![next, retry, back, par, replay, share, menu],
        // Fewer, since a small board must stay in view.
        false if play.view.summary.is_short => vec![retry, back, undo, next, par, menu],
        false => vec![undo, back, retry, next, par, replay, share, menu],
    };
    buttons.into_iter().flatten().collect()
}

pub(crate) fn daily_rows(outcome: &Outcome, streak: u32) -> Vec<(Span, Line)> {
    let streak = match streak {
        _ if outcome.is_late() => Some("not counted, since its day was over".into()),
        0 => None,
        days => Some(counted(days, "day")),
    };
    let rows = [
        (Tone::Dim.of("Result"), vec![outcome.summary().into()]),
        (Tone::Dim.of("Decisions"), square::line(&outcome.squares)),
    ];
    rows.into_iter().chain(streak.map(|it| (Tone::Dim.of("Streak"), vec![it.into()]))).collect()
}

pub(crate) fn run_rows(run: &Expedition) -> Vec<(Span, Line)> {
    vec![
        (Tone::Dim.of("Score"), vec![Tone::Goal.of(run.score())]),
        (Tone::Dim.of("Floors"), square::line(&run_result::squares(run))),
    ]
}

fn floor_summary(play: &Play) -> Dialog {
    let (game, helped) = (&play.game, play.helped);
    let turns = game.floor().map_or(0, |floor| floor.turn());
    let taken = Tone::Strong.of(counted(turns, "turn"));
    let (title, mut verdict): (Span, Line) = match game.status() {
        Status::Won => (Tone::Good.of("You escaped!"), vec!["Out in ".into(), taken]),
        _ => (Tone::Danger.of("Caught!"), vec!["You lasted ".into(), taken]),
    };
    verdict.push(match play.view.par(game) {
        None => ".".into(),
        Some(par) if game.status() == Status::Caught => format!(". Par is {par}.").into(),
        Some(par) if turns > par => format!(": {} over the par of {par}.", turns - par).into(),
        Some(par) if turns == par => Tone::Goal.of(": exactly par!"),
        Some(par) => Tone::Goal.of(format!(": {} under the par of {par}!", par - turns)),
    });
    let how = match helped && !game.assisted() {
        true => "Assisted: some moves were given, or a solution was watched.",
        false => manner(game.assisted(), game.played_in_dark()),
    };
    // A lesson is no contest, and a daily's result says it for all tries.
    let is_told = !play.view.summary.is_short
        || (game.status() == Status::Won && game.seed().is_some() && play.tracker.is_none());
    let lines = [verdict].into_iter().chain(is_told.then(|| vec![Tone::Dim.of(how)])).collect();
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
    let (depth, layers) = (run.map().route().len() - 1, run.map().layers().len() - 1);
    let lost = tally.hearts_lost + tally.hearts_lost_at_events;
    let mut table = run_rows(run);
    table.extend([
        row("Depth", format!("{depth} of {layers}, in {}", counted(tally.turns, "turn"))),
        row("Hearts", format!("{lost} lost, {} left", run.hearts())),
    ]);
    let defeated = row("Monsters", format!("{} defeated", tally.monsters_defeated));
    table.extend((!run.has_puzzles()).then_some(defeated));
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

/// Records the player's own win or run on a standard course, and says how it stands.
pub(super) fn standing(play: &Play, context: &mut Context) -> Result<Line, String> {
    let game = &play.game;
    let Some(course) = Course::of(game) else { return Ok(Line::new()) };
    // A run's undos and hints were paid for.
    let assisted = play.helped || (game.assisted() && game.expedition().is_none());
    let record = match Feat::of(game).filter(|_| play.is_own()) {
        Some(feat) => {
            let result = Best { course, feat, assisted };
            Bests::store(context, result)?.then_some(result)
        }
        None => None,
    };
    let best = if record.is_some() { record } else { Bests::of_course(context, course)? };
    let Some(best) = best else { return Ok(Line::new()) };
    let how = if best.assisted { ", assisted" } else { "" };
    Ok(vec![match (best.feat, record.is_some()) {
        (Feat::Escape { .. }, true) => Tone::Good.of("Your best on this floor."),
        (Feat::Run { .. }, true) => Tone::Good.of(format!("Your best on this seed{how}.")),
        (Feat::Escape { turns, .. }, false) => {
            format!("Your best on this floor is {}{how}.", counted(turns, "turn")).into()
        }
        (Feat::Run { score, .. }, false) => {
            format!("Your best on this seed is {}{how}.", counted(score, "point")).into()
        }
    }])
}
