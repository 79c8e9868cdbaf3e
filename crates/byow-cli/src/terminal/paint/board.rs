//! Tiles as one, two or eight cells each.

use byow_ui::{
    Input, Target,
    scene::{Board, GroundKind, Mark, MarkKind, Role},
};
use ratatui::{
    layout::{Constraint, Position, Rect, Size},
    style::{Modifier, Style},
};

use super::{
    Painter,
    tile_styles::{self, Look},
};
use crate::terminal::theme::{BLACK, NIGHT, WHITE};

impl Painter<'_> {
    /// Centres the board in `stage`, and returns the avatar's cell.
    pub(super) fn board(
        &mut self,
        board: &Board,
        stage: Rect,
        tile: Size,
        crest: bool,
    ) -> Option<Position> {
        let theme = self.theme;
        let [columns, rows] = board.size.map(|side| side as u16);
        let area = stage.centered(
            Constraint::Length(columns * tile.width),
            Constraint::Length(rows * tile.height),
        );
        let cells = |[x, y]: [i32; 2]| {
            let left = area.x + (x - board.origin[0]) as u16 * tile.width;
            let top = area.y + (y - board.origin[1]) as u16 * tile.height;
            Rect::new(left, top, tile.width, tile.height).intersection(area)
        };

        for y in (board.origin[1]..).take(rows.into()) {
            for x in (board.origin[0]..).take(columns.into()) {
                let here = board.ground_at([x, y]);
                let look = match here.kind {
                    GroundKind::Solid if crest => tile_styles::letter(theme, y),
                    GroundKind::Open if crest => ([' '; 2], theme.paper(NIGHT)),
                    _ => tile_styles::ground(theme, here, board.light_at([x, y])),
                };
                self.tile(cells([x, y]), look, None);
                self.placement.regions.push((cells([x, y]), Input::Click(Target::Tile([x, y]))));
            }
        }
        for thing in &board.things {
            let look = tile_styles::piece(theme, thing.figure);
            self.tile(cells(thing.at), look, Some(thing.figure.role));
        }
        let bare = |at| {
            board.ground_at(at).kind == GroundKind::Open
                && board.things.iter().all(|it| it.at != at || it.figure.role == Role::Marker)
        };
        for mark in board.marks.iter().filter(|mark| mark.kind != MarkKind::Cursor) {
            let (glyphs, style) = tile_styles::marker(theme, mark);
            if bare(mark.at) {
                self.tile(cells(mark.at), (glyphs, style), None);
            } else if let Some(paper) = style.bg {
                // What lies on the tile stays readable, on the mark's colour.
                self.buffer
                    .set_style(cells(mark.at), Style::new().bg(paper).patch(theme.ink(WHITE)));
            } else {
                self.buffer.set_style(cells(mark.at), Style::new().underlined());
            }
        }
        self.signs(&board.pointers, cells, area);
        for actor in &board.actors {
            let is_danger = |mark: &Mark| mark.at == actor.at && mark.kind == MarkKind::Danger;
            let doomed = board.marks.iter().any(is_danger);
            let look = tile_styles::actor(theme, actor.figure, actor.resting, doomed);
            self.tile(cells(actor.at), look, Some(actor.figure.role));
        }
        for mark in board.marks.iter().filter(|mark| mark.kind == MarkKind::Cursor) {
            self.buffer.set_style(cells(mark.at), theme.paint(BLACK, 250, Modifier::REVERSED));
        }
        let avatar = board.actors.iter().find(|actor| actor.figure.role == Role::Avatar);
        avatar.map(|avatar| cells(avatar.at).as_position())
    }

    pub(super) fn tile(&mut self, cells: Rect, (glyphs, style): Look, role: Option<Role>) {
        let [first, second] = glyphs;
        // A large tile repeats a texture, and sets anything else in from its edge.
        let pattern = match cells.height {
            0 | 1 => [first, second, ' ', ' ', ' ', ' ', ' ', ' '],
            _ if first == second => [first; 8],
            _ if role == Some(Role::Avatar) => [' ', first, second, ' ', '/', '|', '\\', ' '],
            _ if role == Some(Role::Monster) => {
                ['(', first, if second == ' ' { first } else { second }, ')', '/', '\\', '/', '\\']
            }
            _ => [' ', first, second, ' ', ' ', ' ', ' ', ' '],
        };
        for (at, glyph) in cells.positions().zip(pattern) {
            if let Some(cell) = self.buffer.cell_mut(at) {
                cell.reset();
                cell.set_char(glyph).set_style(style);
            }
        }
    }
}
