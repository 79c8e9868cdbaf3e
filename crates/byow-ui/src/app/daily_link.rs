//! A link to a daily puzzle must not spoil it, nor take the place of the player's own game.

use byow::{Code, Status};
use byow_formats::Save;

use super::App;
use crate::{
    daily::{Day, Results},
    host::Host,
    play::Play,
    replay::Replay,
    saves,
    scene::Tone,
    screens::{Invitation, Next, Spoiler},
};

impl<H: Host> App<H> {
    /// The name of the player's own save, if the link is to the unplayed floor of a daily.
    pub(super) fn own_daily(&mut self, link: &Save) -> Option<String> {
        let day = saves::day_of(link)?;
        // That game may be the one on screen. A failure is reported on leaving it.
        self.save().ok();
        link.keys().parse::<Code>().ok().filter(|code| code.actions().is_empty())?;
        saves::of_day(&mut self.context, day)
    }

    /// A finished game plays back at once only to someone who has solved it.
    pub(super) fn screen_replay(&mut self, day: Day, replay: Box<Replay>) -> Next {
        match Results::of_day(&mut self.context, day).and_then(|own| own.win) {
            Some(_) => Next::Watch(replay),
            None => Next::open(Spoiler { day, replay: Some(replay) }),
        }
    }

    /// What is said of the game that a link to a daily has led to.
    pub(super) fn greet(&mut self, day: Day) -> Next {
        let own = Results::of_day(&mut self.context, day);
        let Some(play) = self.stack.find::<Play>() else { return Next::Stay };
        match play.game.par() {
            Some(par) if play.game.log().is_empty() => Next::open(Invitation { day, par, own }),
            _ if play.helped || play.game.status() != Status::Playing => Next::Stay,
            _ => Next::Say(Tone::Strong.of("You have begun this daily, so your own game goes on.")),
        }
    }
}
