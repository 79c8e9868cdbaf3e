//! From one screen to the next. No way out of a game loses it.

use super::App;
use crate::{
    command::Command,
    host::Host,
    play::Play,
    screens::{Destination, Menu, Next, Outcome, Unsaved},
};

impl<H: Host> App<H> {
    pub(super) fn run(&mut self, command: Command) -> Outcome {
        self.after_colon = false;
        self.stack.top_mut().run(command, &mut self.context)
    }

    pub(super) fn follow(&mut self, next: Next) -> Result<(), String> {
        match next {
            Next::Stay => {}
            Next::Say(notice) => self.notice = Some(notice),
            Next::Open(screen) => self.stack.push(screen),
            Next::Pass(command) => return self.pass(command),
            Next::Fetch(request) => return self.fetch(request),
            Next::Watch(mut replay) => {
                replay.can_quit = self.context.setup.can_quit && self.game().is_none();
                self.stack.uncover::<Play>();
                self.stack.push(replay);
            }
            Next::Leave(destination) => self.leave(destination),
            Next::Abandon(destination) => self.arrive(destination),
        }
        Ok(())
    }

    /// The player's own request, which saves even a game with no moves.
    pub(super) fn quit(&mut self) -> Next {
        self.stack.find_mut::<Play>().into_iter().for_each(|play| play.is_kept = true);
        Next::Leave(Destination::Quit)
    }

    /// A command that the top screen has no use for.
    fn pass(&mut self, command: Command) -> Result<(), String> {
        match command {
            Command::Back => self.stack.pop(),
            Command::Zoom => self.zoom_swapped ^= true,
            Command::Menu => self.leave(Destination::Menu),
            Command::Quit => {
                let next = self.quit();
                self.follow(next)?;
            }
            _ if self.stack.top().fills_window() => {}
            _ => {
                self.stack.pop();
                let next = self.run(command)?;
                self.follow(next)?;
            }
        }
        Ok(())
    }

    fn leave(&mut self, destination: Destination) {
        match (self.save(), self.game()) {
            (Err(error), Some(game)) => {
                let question = Unsaved::new(&error, game, destination);
                self.stack.uncover::<Play>();
                self.stack.push(Box::new(question));
            }
            _ => self.arrive(destination),
        }
    }

    fn arrive(&mut self, destination: Destination) {
        self.zoom_swapped = false;
        (self.focus, self.after_colon) = (None, false);
        match destination {
            // The game stays, for the host to say where it was saved.
            Destination::Quit if self.context.setup.can_quit => {
                self.stack.uncover::<Play>();
                self.has_quit = true;
            }
            Destination::Quit | Destination::Menu => self.stack.uncover::<Menu>(),
            Destination::Play(play) => {
                self.stack.uncover::<Menu>();
                self.stack.push(play);
            }
        }
    }
}
