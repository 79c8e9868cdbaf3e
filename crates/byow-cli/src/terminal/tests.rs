//! Screens as text, and the painter at every size.

use std::{collections::HashMap, time::Duration};

use byow::{Game, Random, Seed, SolveOptions, Status, Verdict, World};
use byow_ui::{App, Host, Input, Key, Listed, Record, Setup, Stored};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

use super::{frame, paint::Placement, theme::Theme};

const COLOUR: Theme = Theme { colour: true, ascii: false };
const PLAIN: Theme = Theme { colour: false, ascii: true };

/// Keeps no save, and leaves the clipboard alone.
#[derive(Default)]
struct Forgetful {
    records: HashMap<&'static str, String>,
}

impl Host for Forgetful {
    fn saves(&mut self) -> Result<Vec<Listed>, String> {
        let listed = |name: &str| Listed { name: name.into(), local_time: 1_835_481_599 };
        Ok(vec![listed("first"), listed("\u{1b}[2Jsecond")])
    }

    fn read_save(&mut self, name: &str) -> Result<String, String> {
        Ok(if name == "first" { "N1S".into() } else { String::new() })
    }

    fn write_save(&mut self, _: &str, stem: &str, _: Option<&Stored>) -> Result<String, String> {
        Ok(stem.into())
    }

    fn delete_save(&mut self, _: &str) -> Result<(), String> {
        Ok(())
    }

    fn read_record(&mut self, record: Record) -> Result<String, String> {
        Ok(self.records.get(record.name()).cloned().unwrap_or_default())
    }

    fn update_record(
        &mut self,
        record: Record,
        change: &mut dyn FnMut(&str) -> Result<String, String>,
    ) -> Result<(), String> {
        let text = self.records.entry(record.name()).or_default();
        change(text).map(|changed| *text = changed)
    }

    fn fresh_seed(&mut self) -> Result<Seed, String> {
        Ok(Seed::from(1))
    }

    fn unix_time(&mut self) -> i64 {
        // 25 December 2026.
        1_798_200_000
    }

    fn uptime(&mut self) -> Duration {
        Duration::ZERO
    }

    fn share(&mut self, _: &str, _: &str) -> Result<(), String> {
        Ok(())
    }
}

fn typing(mut app: App<Forgetful>, keys: &str) -> App<Forgetful> {
    for typed in keys.chars() {
        app.handle(match typed {
            '\n' => Input::Key(Key::Enter),
            '~' => Input::Key(Key::Escape),
            _ => Input::Typed(typed),
        });
    }
    app
}

fn after(keys: &str) -> App<Forgetful> {
    typing(App::new(Forgetful::default(), Setup { can_quit: true, ..Setup::default() }), keys)
}

fn on_map(keys: &str) -> App<Forgetful> {
    let rows = ["###########", "#P..#..1.k#", "#.#...##..#", "#1..@.*...+", "###########"];
    let mut app = after("");
    app.play(Game::on_map(World::from_rows(&rows).unwrap(), 2).unwrap(), None);
    typing(app, keys)
}

/// An expedition that follows the solver and the first open choice until `wanted`.
fn expedition_until(code: &str, wanted: impl Fn(&Game) -> bool) -> App<Forgetful> {
    let mut app = after("");
    app.play(Game::from_code(code).unwrap(), None);
    while let Some(game) = app.game().filter(|game| !wanted(game)) {
        let keys = match game.floor().map(|floor| floor.solve(SolveOptions::default())) {
            Some(Verdict::Winnable(line)) => line.keys(),
            _ => {
                let choices = game.expedition().unwrap().choices();
                choices.iter().find(|choice| choice.refusal.is_none()).unwrap().number.to_string()
            }
        };
        app = typing(app, &format!("{keys} "));
    }
    app
}

fn screens() -> Vec<(&'static str, App<Forgetful>)> {
    let settled = |mut app: App<Forgetful>| {
        while app.next_tick().is_some() {
            app.handle(Input::Tick);
        }
        app
    };
    let daily = Game::from_code("P20261225S").unwrap().floor().unwrap().grade(u64::MAX).unwrap();
    let par = Game::from_code("C42S").unwrap().chase().unwrap().solution().keys();
    let is_at_stall =
        |game: &Game| game.floor().is_none() && game.expedition().unwrap().encounter().is_some();
    let is_at_warden = |game: &Game| game.expedition().unwrap().title() == "The warden";
    let is_won = |game: &Game| game.status() == Status::Won;
    vec![
        ("menu", after("")),
        ("seed", after("C42")),
        ("saves", after("O")),
        ("help", after("N1S?")),
        ("explore", after("N12345SWWAAD")),
        ("dark", after("N12345SQ")),
        ("pause", after("N12345S~")),
        ("replay", after("N12345SWWAAD~YDD")),
        ("hint", settled(on_map("PH"))),
        ("caught", settled(on_map(".........."))),
        ("more", after("M")),
        ("lesson", after("I4 ")),
        ("puzzle_lost", settled(after("DWDDDD....."))),
        ("daily_won", after(&format!("D{}", daily.keys()))),
        ("archive", after("A")),
        ("chase", after("C42SP")),
        ("overview", after("C42SPZ")),
        ("won", after(&format!("C42S{par}"))),
        ("run_map", after("E7S")),
        ("floor", after("E7S1")),
        ("pack", after("E7S1I")),
        ("report", after("E7S19")),
        ("stall", expedition_until("E7S", is_at_stall)),
        ("warden", expedition_until("E7S", is_at_warden)),
        ("summary", expedition_until("E7S", is_won)),
        ("kind", after("N")),
        ("run_map_2", expedition_until("E7S@rules=2", |_| true)),
        ("floor_2", expedition_until("E7S@rules=2", |game| game.floor().is_some())),
        ("warden_2", expedition_until("E7S@rules=2", is_at_warden)),
        ("summary_2", expedition_until("E7S@rules=2", is_won)),
    ]
}

fn draw(app: &mut App<Forgetful>, theme: Theme, width: u16, height: u16) -> (Buffer, Placement) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let placement = frame(app, theme, &mut buffer);
    (buffer, placement)
}

fn text(buffer: &Buffer) -> String {
    let row = |row: Rect| row.positions().map(|at| buffer[at].symbol()).collect::<String>();
    buffer.area.rows().map(|it| format!("{}\n", row(it).trim_end())).collect()
}

#[test]
fn every_screen_at_80_by_24() {
    for (name, mut app) in screens() {
        let (plain, _) = draw(&mut app, PLAIN, 80, 24);
        assert!(text(&plain).is_ascii(), "{name}");
        assert!(plain.content.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]), "{name}");
        insta::assert_snapshot!(name, text(&plain));

        for cell in draw(&mut app, COLOUR, 80, 24).0.content {
            let widths = (cell.symbol().width(), cell.symbol().width_cjk());
            assert_eq!(widths, (1, 1), "{name}: {cell:?}");
            assert!(cell.fg != Color::Reset && cell.bg != Color::Reset, "{name}: {cell:?}");
        }
    }
}

#[test]
fn every_screen_survives_any_size() {
    for (_, mut app) in screens() {
        for (width, height) in
            [0, 1, 2, 5, 17, 41].into_iter().flat_map(|w| [0, 1, 3, 6, 13].map(|h| (w, h)))
        {
            for theme in [COLOUR, PLAIN] {
                let (_, placement) = draw(&mut app, theme, width, height);
                assert_eq!(placement.click(Position::new(width + 1, height)), None);
            }
        }
    }
}

#[test]
fn without_colour_the_actors_still_stand_out() {
    let (buffer, _) = draw(&mut on_map(""), PLAIN, 40, 24);
    let reversed = buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::REVERSED));
    assert_eq!(reversed.map(|cell| cell.symbol()).collect::<String>(), "P k @ ++");
}

#[test]
fn tiles_are_wide_where_the_world_fits_and_z_swaps_that() {
    let columns = |keys, width| draw(&mut after(keys), PLAIN, width, 40).1.tiles.unwrap().0;
    assert_eq!([columns("N1S", 160), columns("N1S", 159), columns("N1SZ", 80)], [80, 159, 40]);
}

#[test]
fn z_shows_everyone_and_every_goal_of_a_world_of_any_size() {
    for (width, height) in [(80, 30), (81, 19), (300, 9), (9, 300), (2048, 2048)] {
        let mut rows = vec![".".repeat(width); height];
        rows[0].replace_range(..2, "@P");
        rows[1].replace_range(..1, "k");
        rows[height - 1].replace_range(width - 1.., "+");
        let mut app = after("");
        app.play(Game::on_map(World::from_rows(&rows).unwrap(), 2).unwrap(), None);
        let near = text(&draw(&mut app, PLAIN, 80, 24).0);
        assert!(near.contains("Z See all") && near.contains("door "), "{near}");
        let mut app = typing(app, "Z");
        for theme in [PLAIN, COLOUR] {
            let whole = text(&draw(&mut app, theme, 80, 24).0);
            let stage: String = whole.lines().skip(2).take(20).collect();
            assert_eq!(["@", "P", "k", "+"].map(|it| stage.matches(it).count()), [1; 4], "{whole}");
        }
    }
}

#[test]
fn a_long_message_does_not_move_the_board() {
    let avatar = |app: &mut App<Forgetful>| {
        text(&draw(app, PLAIN, 40, 24).0).lines().position(|it| it.contains("#1"))
    };
    assert_eq!(avatar(&mut on_map("")), avatar(&mut on_map(":")));
}

#[test]
fn random_clicks_at_random_sizes_leave_a_log_that_replays() {
    let mut random = Random::new(1);
    let mut below = |bound: u16| random.next_int(bound.into()) as u16;
    for (name, mut app) in screens() {
        for _ in 0..40 {
            let (width, height) = (1 + below(130), 1 + below(45));
            let (_, placement) =
                draw(&mut app, [COLOUR, PLAIN][usize::from(below(2))], width, height);
            let click = placement.click(Position::new(below(width), below(height)));
            for input in [click.clone(), click, Some(Input::Tick)].into_iter().flatten() {
                app.handle(input);
            }
        }
        if let Some((_, save)) = app.save_text() {
            assert!(save.parse::<byow_formats::Save>().unwrap().restore().is_ok(), "{name}");
        }
    }
}
