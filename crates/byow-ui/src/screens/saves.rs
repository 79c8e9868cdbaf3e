//! The saves, latest first: to continue, to watch or to delete.

use byow_formats::Save;

use super::{
    delete::Delete,
    list::List,
    screen::{Context, Next, Outcome, Request, Screen},
};
use crate::{
    command::Command,
    host::{Host, Listed},
    input::Key,
    saves,
    scene::{Button, Dialog, Tone},
    view::{level::is_level, status::name},
};

pub(super) struct SaveList {
    list: List<Listed>,
    /// The label and the detail of each save on the page. Only those are read.
    rows: Vec<(String, String)>,
    to_watch: bool,
    /// The next pick is a save to delete.
    is_deleting: bool,
}

impl SaveList {
    pub fn open(to_watch: bool, context: &mut Context) -> Outcome {
        let list = List::new(context.host.saves()?);
        if list.items.is_empty() {
            return Err("no game has been saved yet".into());
        }
        let mut screen = SaveList { list, rows: Vec::new(), to_watch, is_deleting: false };
        screen.turn_to(0, &mut context.host);
        Ok(Next::open(screen))
    }

    fn turn_to(&mut self, page: usize, host: &mut dyn Host) {
        self.list.turn_to(page);
        self.rows = self.list.shown().iter().map(|listed| row(listed, host)).collect();
    }

    fn pick(&self, index: usize) -> Next {
        let (name, (label, detail)) = (self.list.shown()[index].name.clone(), &self.rows[index]);
        if self.is_deleting {
            let description = vec![Tone::Strong.of(label), format!(": {detail}").into()];
            return Next::open(Delete { name, description });
        }
        Next::Fetch(if self.to_watch { Request::Replay(name) } else { Request::Load(name) })
    }
}

impl Screen for SaveList {
    fn dialog(&self, _: &Context) -> Option<Dialog> {
        let (title, toggle) = match self.to_watch {
            _ if self.is_deleting => ("Delete which save?", "Cancel"),
            true => ("Replay a game", "Delete"),
            false => ("Continue a game", "Delete"),
        };
        let toggle = Button::new("X", toggle, Command::Delete);
        Some(self.list.dialog(title, self.rows.iter().cloned(), Some(toggle)))
    }

    fn command(&self, key: Key, _: &Context) -> Option<Command> {
        if key == Key::Char('X') { Some(Command::Delete) } else { self.list.command(key) }
    }

    fn run(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Pick(index) => return Ok(self.pick(index.into())),
            Command::NextPage => self.turn_to(self.list.page + 1, &mut context.host),
            Command::Delete => self.is_deleting ^= true,
            Command::Discard => {
                (self.list.items, self.is_deleting) = (context.host.saves()?, false);
                if self.list.items.is_empty() {
                    return Ok(Next::Pass(Command::Back));
                }
                self.turn_to(self.list.page, &mut context.host);
            }
            _ => return Ok(Next::Pass(command)),
        }
        Ok(Next::Stay)
    }

    fn offer(&self) -> usize {
        self.list.page
    }
}

pub(super) fn name_of(save: &Save) -> String {
    name(save.mode(), save.seed(), save.options(), save.world().is_some_and(is_level))
}

fn row(listed: &Listed, host: &mut dyn Host) -> (String, String) {
    let save = host.read_save(&listed.name).ok().and_then(|text| text.parse::<Save>().ok());
    let (label, note) = match &save {
        Some(save) => (name_of(save), saves::progress(save)),
        None => (listed.name.chars().take(40).collect(), "cannot be read".into()),
    };
    let date = time::UtcDateTime::from_unix_timestamp(listed.local_time).map(|at| {
        let ((year, month, day), (hour, minute, _)) = (at.to_calendar_date(), at.as_hms());
        format!("{year}-{:02}-{day:02} {hour:02}:{minute:02}", month as u8)
    });
    let date = date.unwrap_or_default();
    (label, if note.is_empty() { date } else { format!("{date}, {note}") })
}
