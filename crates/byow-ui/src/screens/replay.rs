//! The keys and commands of a replay.

use std::time::Duration;

use byow::Status;

use super::{
    help::Help,
    screen::{Context, Next, Outcome, Screen},
};
use crate::{
    bests::{Bests, Course, Feat},
    command::Command,
    help,
    input::{Input, Key},
    play::Play,
    replay::Replay,
    saves::Marks,
    scene::Scene,
    watched,
};

impl Screen for Replay {
    fn fills_window(&self) -> bool {
        true
    }

    fn scene(&self, context: &Context) -> Scene {
        self.picture(context.viewport)
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        Some(match key {
            Key::Char('Q') if self.can_quit => Command::Quit,
            Key::Escape | Key::Char('Q') => Command::Back,
            Key::Char('R') => Command::Retry,
            Key::Char('Z') => Command::Zoom,
            Key::Char('?') => Command::Help,
            Key::Char(' ') | Key::Enter => Command::Pause,
            Key::Left | Key::Char('A') => Command::StepBack,
            Key::Right | Key::Char('D' | '.') => Command::StepOn,
            Key::Up | Key::Char('W' | '+' | '=') => Command::Faster,
            Key::Down | Key::Char('S' | '-') => Command::Slower,
            Key::Home => Command::SeekTenths(0),
            Key::End => Command::SeekTenths(10),
            Key::Char(digit @ '0'..='9') => Command::SeekTenths(digit as u8 - b'0'),
            _ => return None,
        })
    }

    fn repeats(&self, _: Key) -> bool {
        true
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Pause => self.toggle(),
            Command::StepBack => self.step(-1),
            Command::StepOn => self.step(1),
            Command::Slower => self.change_speed(-1),
            Command::Faster => self.change_speed(1),
            Command::SeekTenths(tenths) => self.seek(self.length() * usize::from(tenths) / 10),
            Command::Help => {
                let pages = help::replay_pages(&self.game, context.setup.touch);
                return Ok(Next::open(Help::new(pages)));
            }
            Command::Retry => {
                let game = self.whole.restarted();
                return Ok(Next::play(Play::new(None, game, None, Marks::default())));
            }
            _ => return Ok(Next::Pass(command)),
        }
        advance(self, context)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Outcome> {
        match *input {
            Input::Seek(position) => self.seek(position),
            Input::Tick => self.tick(),
            _ => return None,
        }
        Some(advance(self, context))
    }

    fn next_tick(&self) -> Option<Duration> {
        self.pace()
    }
}

/// Most of somebody else's win gives a floor or a run away, as a par line does.
fn advance(replay: &mut Replay, context: &mut Context) -> Outcome {
    let was_early = replay.is_early();
    replay.work(&mut || context.host.uptime());
    let game = &replay.whole;
    if was_early && !replay.is_early() && replay.helped && game.status() == Status::Won {
        // A player's own link shows them nothing new.
        let best = Course::of(game).and_then(|it| Bests::of_course(context, it).ok()?);
        if best.zip(Feat::of(game)).is_none_or(|(best, feat)| best.is_beaten_by(feat)) {
            watched::add(context, game);
        }
    }
    Ok(Next::Stay)
}
