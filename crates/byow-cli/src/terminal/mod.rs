//! The terminal host's loop: events in, frames out.

mod keyboard;
mod paint;
mod screen;
mod suspend;
#[cfg(test)]
mod tests;
mod theme;

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::ensure;
use byow_ui::{App, Host, Input};
use crossterm::event::{self, Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Position};

use self::{
    keyboard::Keyboard, paint::Placement, screen::Screen, suspend::Suspender, theme::Theme,
};

/// How soon a signal or a closed terminal is noticed.
const PULSE: Duration = Duration::from_millis(100);
/// A flood of input still lets a frame through this often.
const FRAME: Duration = Duration::from_millis(30);
/// Nobody reaches for the window's close button sooner after a key, so the game is saved by then.
const REST: Duration = Duration::from_millis(250);
/// How often the game looks at the date and the store while no input comes.
const IDLE: Duration = Duration::from_secs(10);

pub fn require() -> anyhow::Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the game needs a terminal; `byow run KEYS` plays without one"
    );
    Ok(())
}

/// Plays until the player quits, a signal comes or the terminal closes.
pub fn host<H: Host>(app: &mut App<H>, ascii: bool) -> anyhow::Result<()> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let theme = Theme { colour, ascii };
    let signalled = watch_signals()?;
    let suspender = Suspender::watch()?;
    let mut screen = Screen::take()?;
    let events = read_events();
    let mut keyboard = Keyboard::default();
    let mut placement = Placement::default();
    let (mut stale, mut drawn, mut ticked) = (true, Instant::now(), Instant::now());
    let mut rests_at = Instant::now() + REST;

    // A terminal that has closed stops being a terminal, whether or not a signal says so.
    while !app.has_quit() && !signalled.load(Ordering::SeqCst) && io::stdin().is_terminal() {
        stale |= suspender.attend(&mut screen)?;
        if !screen.is_taken() {
            thread::sleep(PULSE / 10);
            continue;
        }
        let mut next = events.try_recv().map_err(|_| RecvTimeoutError::Timeout);
        if stale && (next.is_err() || drawn.elapsed() > FRAME) {
            screen.draw(|buffer| placement = frame(app, theme, buffer))?;
            (stale, drawn) = (false, Instant::now());
        }
        if next.is_err() {
            let wait = app.next_tick().map_or(PULSE, |wait| wait.saturating_sub(ticked.elapsed()));
            let text = keyboard.deadline().map_or(PULSE, |it| it.duration_since(Instant::now()));
            next = events.recv_timeout(wait.min(text).min(PULSE));
        }
        // A mouse that only moves, perhaps to close the window, ends no text and puts off no save.
        let is_input = match next {
            Ok((Event::Mouse(mouse), _)) => mouse.kind != MouseEventKind::Moved,
            _ => next.is_ok(),
        };
        let is_text_over = match next {
            Ok((Event::Key(key), _)) => ['c', 'z'].iter().any(|&it| keyboard::is_control(key, it)),
            Ok((_, at)) => is_input || keyboard.deadline().is_some_and(|it| it <= at),
            Err(_) => keyboard.deadline().is_some_and(|it| it <= Instant::now()),
        };
        if is_text_over {
            keyboard.flush().into_iter().for_each(|input| take(app, input));
        }
        match next {
            Ok((Event::Key(key), _)) if keyboard::is_control(key, 'c') => {
                app.handle(Input::Interrupt)
            }
            Ok((Event::Key(key), _)) if keyboard::is_control(key, 'z') => {
                suspender.suspend(&mut screen)?
            }
            Ok((Event::Key(key), at)) => {
                keyboard.press(key, at).into_iter().for_each(|input| take(app, input))
            }
            Ok((Event::Mouse(mouse), _)) => touch(mouse)
                .into_iter()
                .chain(pointer(mouse, &placement))
                .for_each(|it| app.handle(it)),
            Ok((Event::Paste(ref text), _)) => app.handle(Input::Paste(text.clone())),
            // The size may be back to what it was, with the picture lost on the way.
            Ok((Event::Resize(..), _)) => screen.forget()?,
            Ok(_) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        stale |= next.is_ok();
        if is_input || is_text_over {
            (stale, rests_at) = (true, Instant::now() + REST);
        } else if rests_at <= Instant::now() {
            app.handle(Input::Idle);
            (stale, rests_at) = (true, Instant::now() + IDLE);
        }
        match app.next_tick() {
            Some(wait) if ticked.elapsed() < wait => {}
            Some(_) => {
                ticked = Instant::now();
                app.handle(Input::Tick);
                // It may be a step of a walk.
                (stale, rests_at) = (true, rests_at.min(ticked + REST));
            }
            None => ticked = Instant::now(),
        }
    }
    Ok(())
}

/// Keys that came in one piece with a quit are not for this game.
fn take<H: Host>(app: &mut App<H>, input: Input) {
    if !app.has_quit() {
        app.handle(input);
    }
}

/// Paints the app, after telling it how many tiles this layout has room for.
fn frame<H: Host>(app: &mut App<H>, theme: Theme, buffer: &mut Buffer) -> Placement {
    let placement = paint::paint(&app.scene(), theme, buffer);
    match placement.tiles {
        Some((columns, rows)) if (columns, rows) != app.viewport() => {
            app.handle(Input::Resize { columns, rows });
            paint::paint(&app.scene(), theme, buffer)
        }
        _ => placement,
    }
}

/// A cell counts as 12 by 24 pixels.
fn touch(mouse: MouseEvent) -> Option<Input> {
    let spot = [i32::from(mouse.column) * 12, i32::from(mouse.row) * 24];
    (mouse.kind == MouseEventKind::Down(MouseButton::Left)).then_some(Input::Touch(spot))
}

fn pointer(mouse: MouseEvent, placement: &Placement) -> Option<Input> {
    let at = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => placement.click(at),
        MouseEventKind::Drag(_) => placement.click(at).filter(|it| matches!(it, Input::Seek(_))),
        MouseEventKind::Moved => Some(Input::Hover(placement.target(at))),
        _ => None,
    }
}

/// Reads on a thread of its own, because crossterm's read may never return once the terminal has
/// closed. The thread ends with the process.
fn read_events() -> Receiver<(Event, Instant)> {
    let (sender, events) = mpsc::channel();
    thread::spawn(move || {
        while event::read().is_ok_and(|event| sender.send((event, Instant::now())).is_ok()) {}
    });
    events
}

fn watch_signals() -> io::Result<Arc<AtomicBool>> {
    let signalled = Arc::default();
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&signalled))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&signalled))?;
    Ok(signalled)
}
