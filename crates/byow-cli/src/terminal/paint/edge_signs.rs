//! Signs on the board's edge for what is out of view. They are words, which no tile is.

use byow_ui::scene::{Pointer, Position, Role};
use ratatui::{
    layout::Rect,
    style::Modifier,
    text::Span,
    widgets::{Clear, Widget},
};

use super::Painter;
use crate::terminal::theme::{BLACK, RED, YELLOW};

impl Painter<'_> {
    pub(super) fn signs(
        &mut self,
        pointers: &[Pointer],
        cells: impl Fn(Position) -> Rect,
        area: Rect,
    ) {
        let mut taken: Vec<Rect> = Vec::new();
        for &Pointer { at, figure, name, heading, distance, .. } in pointers {
            let arrow = self.theme.arrow(heading);
            let text = match heading {
                [1, _] => format!("[{name} {distance} {arrow}]"),
                _ => format!("[{arrow} {name} {distance}]"),
            };
            let ink = if figure.role == Role::Monster { RED } else { YELLOW };
            let sign = Span::styled(text, self.theme.paint(ink, BLACK, Modifier::BOLD));
            let (tile, width) = (cells(at), sign.width() as u16);
            // Two that would overlap go one under the other.
            let place = |down: i16| {
                let (x, y) = (tile.x.saturating_sub(width / 2), tile.y.saturating_add_signed(down));
                Rect::new(x, y, width, 1).clamp(area)
            };
            let mut places = (0..10).flat_map(|by| [by, -by]).map(place);
            if let Some(place) = places.find(|&it| !taken.iter().any(|old| old.intersects(it))) {
                Clear.render(place, self.buffer);
                sign.render(place, self.buffer);
                taken.push(place);
            }
        }
    }
}
