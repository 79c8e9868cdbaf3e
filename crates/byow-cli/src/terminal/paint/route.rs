//! The run map, from the start at the left to the final stop at the right.

use byow_ui::{
    Input, Target,
    scene::{LinkState, RouteMap, Stop, StopState},
};
use ratatui::{
    layout::{Margin, Position, Rect},
    style::Modifier,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Painter, take};
use crate::terminal::theme::{
    BLACK, CARD, CYAN, DIM, FAINT, GREEN, NIGHT, PINK, RED, TEXT, WHITE, YELLOW,
};

/// The name, glyph and colour of each kind of stop.
const KINDS: [(&str, char, u8); 6] = [
    ("combat", 'x', RED),
    ("elite", '!', PINK),
    ("event", '?', GREEN),
    ("shop", '$', YELLOW),
    ("final", 'W', WHITE),
    ("start", '>', TEXT),
];

impl Painter<'_> {
    pub(super) fn route(&mut self, map: &RouteMap, mut stage: Rect) {
        let rows = stage.height.saturating_sub(1);
        let area = take(&mut stage, rows);
        self.legend(stage);
        let place = placer(map, area);
        let ends = |id| map.stops.iter().find(|stop| stop.id == id).map(&place);

        let mut links = map.links.clone();
        links.sort_by_key(|link| link.state);
        for link in links {
            if let (Some(from), Some(to)) = (ends(link.from), ends(link.to)) {
                self.link(from, to, link.state, area);
            }
        }
        for stop in &map.stops {
            let [x, y] = place(stop);
            if let (Ok(x), Ok(y)) = (u16::try_from(x - 1), u16::try_from(y)) {
                self.stop(stop, Rect::new(x, y, 3, 1).intersection(area));
            }
        }
    }

    fn legend(&mut self, row: Rect) {
        let entry = |&(name, glyph, ink): &(&str, char, u8)| {
            let glyph = Span::styled(glyph.to_string(), self.theme.ink(ink).bold());
            [glyph, Span::styled(format!(" {name}   "), self.theme.ink(DIM))]
        };
        let legend: Line = KINDS[..5].iter().flat_map(entry).collect();
        legend.centered().render(row, self.buffer);
    }

    fn stop(&mut self, stop: &Stop, cells: Rect) {
        let theme = self.theme;
        let (_, glyph, ink) = *KINDS.iter().find(|kind| kind.0 == stop.kind).unwrap_or(&KINDS[0]);
        let (text, style) = match stop.state {
            StopState::Current => {
                (" @ ".into(), theme.paint(BLACK, CYAN, Modifier::REVERSED).bold())
            }
            StopState::Available => {
                let text = format!("{}:{glyph}", stop.choice.unwrap_or(' '));
                (text, theme.paint(BLACK, ink, Modifier::REVERSED).bold())
            }
            StopState::Ahead => (format!("[{glyph}]"), theme.paint(ink, CARD, Modifier::BOLD)),
            StopState::Completed => {
                (format!("({glyph})"), theme.paint(CYAN, NIGHT, Modifier::empty()))
            }
            StopState::Missed => (format!(" {glyph} "), theme.paint(FAINT, NIGHT, Modifier::DIM)),
        };
        let style = if stop.focused {
            theme.paint(BLACK, 229, Modifier::REVERSED).bold().underlined()
        } else {
            style
        };
        Span::styled(text, style).render(cells, self.buffer);
        if !cells.is_empty() {
            let reach = cells.outer(Margin::new(1, 0));
            self.placement.regions.push((reach, Input::Click(Target::Stop(stop.id))));
        }
    }

    fn link(&mut self, from: [i32; 2], to: [i32; 2], state: LinkState, area: Rect) {
        let style = match state {
            LinkState::Missed => self.theme.paint(237, NIGHT, Modifier::DIM),
            LinkState::Ahead => self.theme.paint(243, NIGHT, Modifier::empty()),
            LinkState::Taken => self.theme.paint(CYAN, NIGHT, Modifier::BOLD),
            LinkState::Focused => self.theme.paint(229, NIGHT, Modifier::BOLD),
        };
        for ([x, y], glyph) in if self.theme.ascii { strokes(from, to) } else { dots(from, to) } {
            let at = u16::try_from(x).map(|x| Position::new(x, y as u16));
            if let Some(at) = at.ok().filter(|&at| area.contains(at)) {
                let cell = &mut self.buffer[at];
                // Braille dots add up; a space adds none.
                let old = cell.symbol().chars().find(|old| !old.is_ascii()).map_or(0, u32::from);
                cell.reset();
                cell.set_char(char::from_u32(glyph | old).unwrap_or(' ')).set_style(style);
            }
        }
    }
}

/// A line as Braille dots, which are two to a cell across and four down.
fn dots(from: [i32; 2], to: [i32; 2]) -> Vec<([i32; 2], u32)> {
    const BRAILLE: u32 = 0x2800;
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let (left, run) = (from[0] * 2 + 1, (to[0] - from[0]) * 2 - 1);
    let (top, rise) = (from[1] * 4 + 2, (to[1] - from[1]) * 4);
    let steps = run.max(rise.abs());
    let dot = |step: i32| {
        let (x, y) = (left + run * step / steps, top + rise * step / steps);
        ([x.div_euclid(2), y / 4], BRAILLE | DOTS[y as usize % 4][x.rem_euclid(2) as usize])
    };
    (0..=steps).map(dot).collect()
}

/// A line as dashes, or as one slash in each row that it crosses.
fn strokes(from: [i32; 2], to: [i32; 2]) -> Vec<([i32; 2], u32)> {
    let (run, rise) = (to[0] - from[0], to[1] - from[1]);
    let slash = u32::from(if rise < 0 { '/' } else { '\\' });
    match rise.abs() {
        0 => (from[0]..to[0]).map(|x| ([x, to[1]], '-'.into())).collect(),
        1 => vec![([to[0] - 2, to[1]], slash)],
        rows => {
            let x = |row| from[0] + (2 * run * row + rows) / (2 * rows);
            (1..rows).map(|row| ([x(row), from[1] + row * rise.signum()], slash)).collect()
        }
    }
}

/// Gives the cell of a stop's middle. A map too long for `area` scrolls with the player.
fn placer(map: &RouteMap, area: Rect) -> impl Fn(&Stop) -> [i32; 2] {
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(i32::from);
    let gaps = map.layers.len().max(2) as i32 - 1;
    let pitch = ((width - 4) / gaps).clamp(5, 12);
    let here = map.stops.iter().find(|stop| stop.state == StopState::Current);
    let slack = width - 4 - pitch * gaps;
    let scrolled = pitch * (1 - here.map_or(0, |stop| stop.layer as i32));
    let left = x + 2 + if slack >= 0 { slack / 2 } else { scrolled.clamp(slack, 0) };
    let widest = map.layers.iter().copied().max().unwrap_or(1).max(2) as i32;
    let spacing = ((height - 1) / (widest - 1)).clamp(1, 4);
    move |stop| {
        let offset = (2 * stop.column as i32 + 1 - map.layers[stop.layer] as i32) * spacing;
        [left + pitch * stop.layer as i32, (y + (height - 1 + offset) / 2).max(0)]
    }
}
