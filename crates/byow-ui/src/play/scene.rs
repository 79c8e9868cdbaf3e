//! What a game in play tells the player, and offers.

use byow::{Event, Expedition, Floor, Mode, Move, Piece, Size, Status};

use super::{Play, adviser::Advice, ending};
use crate::{
    input::Key,
    scene::{Button, Dialog, Line, MarkKind, Scene, Tone},
    view::{
        board::{Sight, point, trail},
        expedition,
        status::{capitalized, counted, move_name},
    },
};

impl Play {
    /// All but the dialog.
    pub fn scene(&self, viewport: Size) -> Scene {
        let mut marks = Vec::new();
        if let Some(floor) = self.game.floor() {
            let steps = self.route.iter().flat_map(|route| &route.steps).map(|&way| Move::Go(way));
            let sight = Sight::new(floor, self.game.lights_on());
            marks = trail(floor, steps, MarkKind::Route);
            marks.retain(|mark| sight.sees(point(mark.at)));
            if let Advice::Moves { next, .. } = self.adviser.advice() {
                // Reversed, so that where the line crosses itself the earlier move shows.
                marks.extend(trail(floor, next, MarkKind::Hint).into_iter().rev());
            }
        }
        Scene {
            message: self.message(),
            buttons: self.buttons(),
            steerable: self.game.floor().is_some(),
            ..self.view.scene(&self.game, viewport, marks)
        }
    }

    /// The dialog that the state of the game calls for.
    pub fn dialog(&self) -> Option<Dialog> {
        let run = self.game.expedition();
        match run.and_then(Expedition::report).filter(|_| self.view.reporting) {
            Some(report) => Some(expedition::report(report)),
            None if self.game.status() != Status::Playing => Some(ending::dialog(self)),
            None => expedition::stall(run?),
        }
    }

    fn message(&self) -> Line {
        if self.game.status() != Status::Playing || self.view.reporting {
            return Line::new();
        }
        let ordinary = || match (self.game.floor(), self.game.expedition()) {
            (Some(floor), _) => news(floor).unwrap_or_else(|| self.goal(floor)),
            (None, Some(run)) => self.outlook(run),
            (None, None) => Line::new(),
        };
        self.remark()
            .or_else(|| self.route_offer())
            .or_else(|| self.advice())
            .unwrap_or_else(ordinary)
    }

    fn route_offer(&self) -> Option<Line> {
        let route = self.route.as_ref().filter(|route| !route.walking)?;
        let length = counted(route.steps.len() as u32, "step");
        Some(vec![Tone::Strong.of(length), ". Choose the same tile again to walk there.".into()])
    }

    fn advice(&self) -> Option<Line> {
        Some(match self.adviser.advice() {
            Advice::None => return None,
            Advice::Thinking => vec![Tone::Dim.of("Looking for a way out...")],
            Advice::Moves { next, to_win } => {
                let moves: Vec<&str> = next.into_iter().map(move_name).collect();
                let length = format!(". That wins in {}.", counted(to_win as u32, "turn"));
                vec!["Hint: ".into(), Tone::Good.of(moves.join(", ")), length.into()]
            }
            Advice::NoWin if self.game.expedition().is_some() => {
                vec![
                    Tone::Danger.of("No win remains without an item."),
                    " Use one, undo or give up.".into(),
                ]
            }
            Advice::NoWin => {
                vec![
                    Tone::Danger.of("No win remains from here."),
                    " Undo, or retry from the menu.".into(),
                ]
            }
            Advice::Unsure => vec!["No hint: the search found no win within its budget.".into()],
        })
    }

    fn goal(&self, floor: &Floor) -> Line {
        let is_warden = |monster: &byow::Monster| monster.species() == byow::Species::Warden;
        let mut goal = match self.game.expedition() {
            Some(run) if !floor.has_key() && floor.monsters().iter().any(is_warden) => {
                return vec![run.text().into()];
            }
            _ if !self.view.has_door() => {
                return vec![
                    "You are ".into(),
                    Tone::Good.sprite('@'),
                    ". Walk with WASD or the arrows, or pick a tile to go to.".into(),
                ];
            }
            _ if floor.has_key() => {
                vec![
                    "You have the key. Get to the ".into(),
                    Tone::Goal.of("door "),
                    Tone::Goal.sprite('+'),
                ]
            }
            _ => vec![
                "You are ".into(),
                Tone::Good.sprite('@'),
                ". Take the ".into(),
                Tone::Goal.of("key "),
                Tone::Goal.sprite('k'),
                ", then reach the ".into(),
                Tone::Goal.of("door "),
                Tone::Goal.sprite('+'),
            ],
        };
        if self.game.mode() == Mode::Chase && !floor.monsters().is_empty() {
            goal.extend([" before ".into(), Tone::Danger.sprite('P'), " catches you".into()]);
        }
        goal.push(".".into());
        goal
    }

    fn outlook(&self, run: &Expedition) -> Line {
        match self.view.stop.and_then(|id| run.map().node(id)) {
            _ if run.encounter().is_some() => Line::new(),
            Some(node) => vec![
                Tone::Strong.of(capitalized(node.kind.name())),
                format!(": {}", run.outlook(node.id)).into(),
            ],
            None => vec![
                Tone::Dim.of("Pick a route to the warden. Point at any stop to see what it holds."),
            ],
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let mut buttons = vec![Button::typing("?", "Help"), Button::new(Key::Escape, "Menu")];
        let mut offer = |keys, label: &str| buttons.push(Button::typing(keys, label));
        match (self.game.expedition(), self.game.floor()) {
            _ if self.game.status() != Status::Playing => offer(":Q", "Save and quit"),
            (Some(_), None) => {
                offer("I", "Pack");
                offer(":Q", "Save and quit");
            }
            (Some(run), Some(_)) => {
                offer(".", "Wait");
                offer("U", &format!("Undo ${}", run.undo_price()));
                offer("H", &format!("Hint ${}", run.hint_price()));
                offer("I", "Pack");
                offer("9", "Give up");
                offer(":Q", "Quit");
                offer("P", "Paths");
                offer("Q", "Lights");
            }
            (None, _) if self.game.mode() == Mode::Chase => {
                for (keys, label) in
                    [(".", "Wait"), ("U", "Undo"), ("H", "Hint"), ("P", "Path"), ("Q", "Lights")]
                {
                    offer(keys, label);
                }
                offer("Z", "Zoom");
                offer(":Q", "Quit");
            }
            (None, _) => {
                for (keys, label) in
                    [("U", "Undo"), ("Q", "Lights"), ("Z", "Zoom"), (":Q", "Save and quit")]
                {
                    offer(keys, label);
                }
            }
        }
        buttons
    }
}

/// The last turn's most notable event.
fn news(floor: &Floor) -> Option<Line> {
    let tell = |event: &Event| {
        Some(match *event {
            Event::Took { piece: Piece::PowerUp, .. } => {
                Tone::Power.of("Three charges! Walk into a wall to break it.")
            }
            Event::Took { piece: Piece::Gold, .. } => {
                Tone::Goal.of("Gold! It is yours once you leave by the door.")
            }
            Event::Dug { .. } => Tone::Power.of("The wall gives way."),
            Event::Alerted { .. } => Tone::Danger.of("You have been seen!"),
            Event::Repelled { .. } => {
                Tone::Power.of("Your aegis turns the blow, for the only time on this floor.")
            }
            Event::Transformed { .. } => {
                Tone::Danger.of("The warden falls, and rises in a new shape.")
            }
            Event::Defeated { .. } => Tone::Good.of("A monster is defeated."),
            _ => return None,
        })
    };
    floor.events().iter().rev().find_map(tell).map(|span| vec![span])
}
