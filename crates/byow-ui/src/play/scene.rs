//! What a game in play tells the player, and offers.

use byow::{
    Action, Floor, Mode, Move, Piece, Size, Status, Tile,
    floor::{Event, Monster},
    game::Expedition,
    words::{capitalized, counted},
    world::Species,
};

use super::{Play, adviser::Advice, digging, ending};
use crate::{
    command::Command,
    scene::{Button, Dialog, Line, MarkKind, Scene, Tone},
    view::{
        board::{Sight, point, trail},
        expedition, level,
    },
    words::move_name,
};

impl Play {
    /// All but the dialog.
    pub fn picture(&self, viewport: Size, touch: bool) -> Scene {
        let mut marks = self.slip_marks();
        if let Some(floor) = self.game.floor() {
            let steps = self.route.iter().flat_map(|route| &route.steps).map(|&way| Move::Go(way));
            let sight = Sight::new(floor, self.game.lights_on());
            let route = trail(floor, steps, MarkKind::Route).into_iter();
            marks.extend(route.filter(|mark| sight.sees(point(mark.at))));
            if let Advice::Moves { next, .. } = self.adviser.advice() {
                // Reversed, so that where the line crosses itself the earlier move shows.
                marks.extend(trail(floor, next, MarkKind::Hint).into_iter().rev());
            }
        }
        Scene {
            message: self.message(touch),
            buttons: self.buttons(),
            steerable: self.game.floor().is_some(),
            ..self.view.scene(&self.game, viewport, marks)
        }
    }

    /// The dialog that the state of the game calls for.
    pub fn question(&self) -> Option<Dialog> {
        let run = self.game.expedition();
        match run.and_then(Expedition::report).filter(|_| self.view.reporting) {
            Some(report) => {
                let mut dialog = expedition::report(report);
                dialog.lines.extend(self.review_report());
                dialog.buttons.extend(self.go_back_button());
                Some(dialog)
            }
            None if self.game.status() != Status::Playing => Some(ending::dialog(self)),
            None => expedition::stall(run?),
        }
    }

    fn message(&self, touch: bool) -> Line {
        if !self.is_open() {
            return Line::new();
        }
        let teaching = self.view.lesson.and_then(|lesson| lesson.text);
        let ordinary = || match (self.game.floor(), self.game.expedition()) {
            _ if let Some(text) = teaching => vec![text.into()],
            _ if self.is_borrowed() => vec![
                Tone::Strong.of("These moves are a link's."),
                " Playing on is assisted; Retry gives your own game.".into(),
            ],
            (Some(floor), _) => news(floor).unwrap_or_else(|| self.goal(floor, touch)),
            (None, Some(run)) => self.outlook(run, touch),
            (None, None) => Line::new(),
        };
        let remark = self.remark.as_ref().map(|remark| vec![Tone::Strong.of(remark)]);
        remark
            .or_else(|| self.route_offer())
            .or_else(|| self.advice())
            .or_else(|| self.peek_offer(touch))
            .unwrap_or_else(ordinary)
    }

    fn route_offer(&self) -> Option<Line> {
        let route = self.route.as_ref().filter(|route| !route.walking)?;
        if digging::digs(self.game.floor()?, Move::Go(*route.steps.front()?)) {
            let question = Tone::Strong.of("Break this wall?");
            return Some(vec![question, " Choose it again to spend a charge.".into()]);
        }
        let length = counted(route.steps.len() as u32, "step");
        Some(vec![Tone::Strong.of(length), ". Choose the same tile again to walk there.".into()])
    }

    fn peek_offer(&self, touch: bool) -> Option<Line> {
        let step = self.peeked_move().filter(|_| !touch)?;
        let name = Tone::Strong.of(capitalized(move_name(step)));
        Some(vec![name, "? Enter makes this move, and Space looks at another.".into()])
    }

    fn advice(&self) -> Option<Line> {
        Some(match self.adviser.advice() {
            Advice::None => return None,
            Advice::Thinking => vec![Tone::Dim.of("Looking for a way out...")],
            Advice::Moves { next, to_win } => {
                let moves: Vec<&str> = next.into_iter().map(move_name).collect();
                let last_turn = self.game.floor()?.turn() as usize + to_win;
                let length = format!(". {to_win} more to win, on turn {last_turn}.");
                vec!["Hint: ".into(), Tone::Good.of(moves.join(", ")), length.into()]
            }
            Advice::NoWin if let Some(run) = self.game.expedition() => self.last_resort(run),
            Advice::NoWin if let Some(text) = self.view.lesson.and_then(|lesson| lesson.text) => {
                vec![Tone::Danger.of("No win remains; retry. "), text.into()]
            }
            Advice::NoWin => {
                let ways = if self.has_retry() {
                    " Undo or retry."
                } else {
                    " Undo, or retry from the menu."
                };
                vec![Tone::Danger.of("No win remains from here."), ways.into()]
            }
            Advice::Unsure => vec!["No hint: the search found no win within its budget.".into()],
        })
    }

    /// What is left when no moves win an expedition's floor.
    fn last_resort(&self, run: &Expedition) -> Line {
        let rescue = || match run.items() {
            [] => Some(false),
            _ => run.has_puzzles().then(|| run.can_still_win()).flatten(),
        };
        let (verdict, first) = match self.rescue.get_or_init(rescue) {
            Some(true) => ("Only an item can win now.", Some("find its moment")),
            Some(false) if run.items().is_empty() => ("No win remains.", None),
            Some(false) => ("No win remains, even with your items.", None),
            None => ("No win remains without an item.", Some("use one")),
        };
        let has_moved = self.game.history().is_some_and(|(_, moves)| !moves.is_empty());
        let undo = (has_moved && run.undo_price() <= run.gold()).then_some("undo");
        let advice = match first.into_iter().chain(undo).collect::<Vec<_>>().join(", ") {
            ways if ways.is_empty() => " You can only give up.".into(),
            ways => format!(" {} or give up.", capitalized(&ways)),
        };
        vec![Tone::Danger.of(verdict), advice.into()]
    }

    fn goal(&self, floor: &Floor, touch: bool) -> Line {
        let is_warden = |monster: &Monster| monster.species() == Species::Warden;
        let mut goal = match self.game.expedition() {
            Some(run) if !floor.has_key() && floor.monsters().iter().any(is_warden) => {
                return vec![run.text().into()];
            }
            _ if !self.view.summary.has_door() => {
                return vec![
                    "You are ".into(),
                    Tone::Good.sprite(Piece::Avatar),
                    match touch {
                        true => ". Swipe to walk, or tap a tile to go to.".into(),
                        false => ". Walk with WASD or the arrows, or pick a tile to go to.".into(),
                    },
                ];
            }
            _ if floor.has_key() && !self.view.summary.is_level => {
                vec!["You have the key. Get".into()]
            }
            _ => first_steps(floor, touch),
        };
        goal.extend([" to the ".into(), Tone::Goal.of("door "), Tone::Goal.sprite(Tile::Door)]);
        if let Some(monster) = floor.monsters().first().filter(|_| self.game.mode() == Mode::Chase)
        {
            goal.extend([
                " before ".into(),
                Tone::Danger.sprite(Piece::Monster(monster.species())),
                " catches you".into(),
            ]);
        }
        goal.push(".".into());
        goal
    }

    fn outlook(&self, run: &Expedition, touch: bool) -> Line {
        match self.view.stop.and_then(|id| run.map().node(id)) {
            _ if run.encounter().is_some() => Line::new(),
            Some(node) => vec![
                Tone::Strong.of(capitalized(node.kind.name())),
                format!(": {}", run.outlook(node.id)).into(),
            ],
            None => {
                let point = if touch { "Tap" } else { "Point at" };
                let advice =
                    format!("Pick a route to the warden. {point} any stop to see what it holds.");
                vec![Tone::Dim.of(advice)]
            }
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let is_over = self.game.status() != Status::Playing;
        let menu = if is_over && !self.view.reporting { Command::Menu } else { Command::Pause };
        let mut buttons =
            vec![Button::new("?", "Help", Command::Help), Button::new("Esc", "Menu", menu)];
        let quit = |label| Button::new(":Q", label, Command::Quit);
        let wait = Button::action(Action::Move(Move::Wait), "Wait");
        let undo = Button::action(Action::Undo, "Undo");
        let hint = Button::new("H", "Hint", Command::Hint);
        let peek = Button::new("Space", "Peek", Command::Peek);
        let retry = Button::new("R", "Retry", Command::Retry);
        let pack = Button::new("I", "Pack", Command::Pack);
        let paths = |label| Button::action(Action::TogglePaths, label);
        let lights = Button::action(Action::ToggleLights, "Lights");
        let zoom = Button::new("Z", "Zoom", Command::Zoom);
        let has_key = self.game.floor().is_some_and(Floor::has_key);
        let walk = Button::new("G", if has_key { "To door" } else { "To key" }, Command::Walk);
        buttons.extend(match (self.game.expedition(), self.game.floor()) {
            _ if is_over && self.view.lesson.is_some() => vec![quit("Quit")],
            _ if is_over => vec![quit("Save and quit")],
            (Some(_), None) => vec![pack, quit("Save and quit")],
            (Some(run), Some(_)) => {
                let is_paid = self.moves_since_hint() == Some(0);
                let hint_price = if is_paid { 0 } else { run.hint_price() };
                let views = (!run.has_puzzles()).then(|| [paths("Paths"), lights]);
                let buttons = [
                    wait,
                    if run.has_puzzles() { peek } else { walk },
                    Button::new("U", format!("Undo ${}", run.undo_price()), Command::BuyUndo),
                    Button { label: format!("Hint ${hint_price}").into(), ..hint }
                        .enabled(!matches!(self.adviser.advice(), Advice::NoWin)),
                    pack,
                    Button::new("9", "Give up", Command::GiveUp),
                    quit("Quit"),
                ];
                buttons.into_iter().chain(views.into_iter().flatten()).collect()
            }
            (None, _) if self.is_puzzle() => vec![wait, peek, undo, retry, hint, quit("Quit")],
            (None, Some(floor)) if self.view.summary.is_level && floor.monsters().is_empty() => {
                vec![zoom, undo, hint, lights, quit("Save and quit")]
            }
            (None, _) if self.view.summary.is_short => {
                vec![wait, peek, undo, retry, hint, walk, zoom, paths("Path"), quit("Quit")]
            }
            (None, _) if self.has_retry() => {
                vec![wait, walk, zoom, peek, undo, hint, retry, paths("Path"), quit("Quit")]
            }
            (None, _) if self.game.mode() == Mode::Chase => {
                vec![walk, zoom, undo, hint, lights, quit("Quit")]
            }
            (None, _) => vec![zoom, undo, lights, quit("Save and quit")],
        });
        buttons.retain(|button| self.has_walk() || button.command != Some(Command::Walk));
        // They stay in place under a report, so that the floor does.
        for button in buttons.iter_mut().filter(|_| self.view.reporting) {
            button.enabled = matches!(button.command, Some(Command::Help | Command::Quit));
        }
        buttons
    }
}

/// Who the player is, and what to do on the way to the door.
fn first_steps(floor: &Floor, touch: bool) -> Line {
    let (opening, means) = match (floor.turn(), touch) {
        (0, true) => ("Move ", " by swiping"),
        (0, false) => ("Move ", " with WASD or arrows"),
        _ => ("You are ", ""),
    };
    let task = if floor.has_key() { "Find your way" } else { "Take the " };
    let mut line =
        vec![opening.into(), Tone::Good.sprite(Piece::Avatar), format!("{means}. {task}").into()];
    if !floor.has_key() {
        line.extend([Tone::Goal.of("key "), Tone::Goal.sprite(Piece::Key)]);
    }
    line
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
                Tone::Power.of("Your aegis turns the blow, for the only time on this try.")
            }
            Event::Transformed { .. } => {
                Tone::Danger.of("The warden falls, and rises in a new shape.")
            }
            Event::Defeated { .. } => Tone::Good.of("A monster is defeated."),
            _ => return None,
        })
    };
    let line = |event| tell(event).map(|span| vec![span]).or_else(|| level::news(floor, event));
    floor.events().iter().rev().find_map(line)
}
