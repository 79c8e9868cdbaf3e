//! A whole world, several tiles to a cell: walls as Braille dots, and what matters as its glyph.

use byow_ui::{
    Input, Target,
    scene::{Board, GroundKind, MarkKind, Position as Tile, Role, Thing},
};
use ratatui::{
    layout::{Constraint, Position, Rect},
    style::Modifier,
};

use super::{
    Painter,
    tile_styles::{self, Look},
};
use crate::terminal::theme::{BAR, NIGHT, Theme};

/// The window to ask for. Beyond it, only the monsters, the key and the door are shown.
pub(super) const WINDOW: (u16, u16) = (160, 128);
const WALL: u8 = 104;
/// The column, row and bit of each dot of a Braille cell.
const DOTS: [(i32, i32, u8); 8] =
    [(0, 0, 1), (1, 0, 8), (0, 1, 2), (1, 1, 16), (0, 2, 4), (1, 2, 32), (0, 3, 64), (1, 3, 128)];
const UPPER_DOTS: u8 = 1 | 8 | 2 | 16;

impl Painter<'_> {
    /// Centres the world in `stage`, and returns the avatar's cell.
    pub(super) fn overview(&mut self, board: &Board, stage: Rect) -> Option<Position> {
        let [width, height] = board.world.map(|side| side as u16);
        if stage.is_empty() {
            return None;
        }
        // A cell is twice as tall as it is wide, and so is the patch of tiles that it shows.
        let span = width.div_ceil(stage.width).max(height.div_ceil(2).div_ceil(stage.height));
        let (columns, rows) = (width.div_ceil(span), height.div_ceil(2 * span));
        let area = stage.centered(Constraint::Length(columns), Constraint::Length(rows));
        let cell =
            |[x, y]: Tile| Position::new(area.x + x as u16 / span, area.y + y as u16 / (2 * span));

        for at in area.positions() {
            let corner = [(at.x - area.x) * span, (at.y - area.y) * 2 * span].map(i32::from);
            let (look, open) = patch(self.theme, board, corner, span.into());
            self.dot(at, look, open.unwrap_or(corner));
        }
        for mark in board.marks.iter().filter(|mark| mark.kind != MarkKind::Cursor) {
            let ([glyph, _], style) = tile_styles::marker(self.theme, mark);
            let Some(cell) = self.buffer.cell_mut(cell(mark.at)) else { continue };
            // A wall in the same cell stays, in the mark's colours.
            if cell.symbol() == " " {
                cell.set_char(glyph);
            }
            cell.set_style(style);
        }

        let theme = self.theme;
        let actors = board
            .actors
            .iter()
            .map(|it| (it.at, tile_styles::actor(theme, it.figure, it.resting, false)));
        let distant =
            board.pointers.iter().map(|it| (it.target, tile_styles::piece(theme, it.figure)));
        let things =
            board.doors.iter().chain(&board.things).filter(|it| it.figure.role != Role::Marker);
        let (goals, others): (Vec<&Thing>, Vec<_>) =
            things.partition(|it| matches!(it.figure.role, Role::Key | Role::Door));
        for thing in others.into_iter().filter(|_| board.size == board.world) {
            self.dot(cell(thing.at), tile_styles::piece(theme, thing.figure), thing.at);
        }
        let goals = goals.into_iter().map(|it| (it.at, tile_styles::piece(theme, it.figure)));
        let mut taken: Vec<Position> = Vec::new();
        for (tile, look) in actors.chain(distant).chain(goals) {
            // Of two that share a cell, the later steps aside.
            let aside =
                |by: i16| Position { x: cell(tile).x.saturating_add_signed(by), ..cell(tile) };
            let mut places = (0..12).flat_map(|by| [by, -by]).map(aside);
            if let Some(at) = places.find(|at| stage.contains(*at) && !taken.contains(at)) {
                self.dot(at, look, tile);
                taken.push(at);
            }
        }
        let avatar = board.actors.iter().find(|actor| actor.figure.role == Role::Avatar);
        avatar.map(|avatar| cell(avatar.at))
    }

    fn dot(&mut self, at: Position, look: Look, tile: Tile) {
        let cell = Rect::new(at.x, at.y, 1, 1);
        self.tile(cell, look, None);
        self.placement.regions.push((cell, Input::Click(Target::Tile(tile))));
    }
}

/// The look of the tiles that one cell stands for, and an open one among them.
fn patch(theme: Theme, board: &Board, [left, top]: Tile, span: i32) -> (Look, Option<Tile>) {
    let (mut dots, mut open, mut hazard) = (0, None, None);
    for (column, row, bit) in DOTS {
        let tile = [left + column * span / 2, top + row * span / 2];
        let ground = board.ground_at(tile);
        match ground.kind {
            GroundKind::Solid => dots |= bit,
            GroundKind::Open | GroundKind::Door => open = open.or(Some(tile)),
            GroundKind::Hazard => hazard = Some(ground),
            GroundKind::Void => {}
        }
    }
    if let Some(hazard) = hazard.filter(|_| dots == 0) {
        return (tile_styles::ground(theme, hazard, None), open);
    }
    let ascii = match [dots & UPPER_DOTS, dots & !UPPER_DOTS].map(|half| half.count_ones() >= 2) {
        [true, true] => '#',
        [true, false] => '"',
        [false, true] => 'm',
        [false, false] => ' ',
    };
    let braille = char::from_u32(0x2800 + u32::from(dots)).filter(|_| dots != 0).unwrap_or(' ');
    let paper = if open.is_some() || dots != 0 { BAR } else { NIGHT };
    (([theme.glyph(braille, ascii); 2], theme.paint(WALL, paper, Modifier::empty())), open)
}
