//! Tiles as one, two or eight cells each.

use byow_ui::{
    Input, Target,
    scene::{Actor, Board, Mark, MarkKind, Pointer},
};
use ratatui::{
    layout::{Constraint, Position, Rect, Size},
    style::{Modifier, Style},
};

use super::Painter;
use crate::terminal::theme::{BLACK, CYAN, GREEN, NIGHT, PINK, RED, Theme, WHITE, YELLOW};

const PLAIN: Modifier = Modifier::empty();
const BLOCK: Modifier = Modifier::REVERSED.union(Modifier::BOLD);

/// The two cells of a wide tile. A narrow one has only the first.
type Look = ([char; 2], Style);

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
            Rect::new(
                left,
                area.y + (y - board.origin[1]) as u16 * tile.height,
                tile.width,
                tile.height,
            )
            .intersection(area)
        };

        for y in (board.origin[1]..).take(rows.into()) {
            for x in (board.origin[0]..).take(columns.into()) {
                let (glyph, light) = (board.ground_at([x, y]), board.light_at([x, y]));
                let look = match glyph {
                    '#' if crest => letter(theme, y),
                    '.' if crest => ([' '; 2], theme.paper(NIGHT)),
                    _ => ground(theme, glyph, light),
                };
                self.tile(cells([x, y]), look);
                self.placement.regions.push((cells([x, y]), Input::Click(Target::Tile([x, y]))));
            }
        }
        for thing in &board.things {
            self.tile(cells(thing.at), piece(theme, thing.glyph));
        }
        let bare =
            |at| board.ground_at(at) == '.' && board.things.iter().all(|thing| thing.at != at);
        for mark in board.marks.iter().filter(|mark| mark.kind != MarkKind::Cursor) {
            let (glyphs, style) = marker(theme, mark);
            if bare(mark.at) {
                self.tile(cells(mark.at), (glyphs, style));
            } else if let Some(paper) = style.bg {
                // What lies on the tile stays readable, on the mark's colour.
                self.buffer
                    .set_style(cells(mark.at), Style::new().bg(paper).patch(theme.ink(WHITE)));
            } else {
                self.buffer.set_style(cells(mark.at), Style::new().underlined());
            }
        }
        for pointer in &board.pointers {
            self.pointer(pointer, cells(pointer.at), area);
        }
        for actor in &board.actors {
            let doomed = |mark: &Mark| mark.at == actor.at && mark.kind == MarkKind::Danger;
            self.tile(cells(actor.at), figure(theme, actor, board.marks.iter().any(doomed)));
        }
        for mark in board.marks.iter().filter(|mark| mark.kind == MarkKind::Cursor) {
            self.buffer.set_style(cells(mark.at), theme.paint(BLACK, 250, Modifier::REVERSED));
        }
        let avatar = board.actors.iter().find(|actor| actor.id == 0);
        avatar.map(|avatar| cells(avatar.at).as_position())
    }

    /// An arrow and a glyph, which take two cells even where tiles take one.
    fn pointer(&mut self, pointer: &Pointer, tile: Rect, area: Rect) {
        let ink = if pointer.glyph.is_ascii_uppercase() { RED } else { YELLOW };
        let arrow = self.theme.arrow(pointer.heading);
        let glyphs =
            if pointer.heading[0] > 0 { [pointer.glyph, arrow] } else { [arrow, pointer.glyph] };
        if !tile.is_empty() {
            let style = self.theme.paint(ink, BLACK, PLAIN).bold();
            self.tile(Rect { width: 2, height: 1, ..tile }.clamp(area), (glyphs, style));
        }
    }

    fn tile(&mut self, cells: Rect, (glyphs, style): Look) {
        let [first, second] = glyphs;
        // A large tile repeats a texture, and sets anything else in from its edge.
        let pattern = match cells.height {
            0 | 1 => [first, second, ' ', ' ', ' ', ' ', ' ', ' '],
            _ if first == second => [first; 8],
            _ if first == '@' => [' ', first, second, ' ', '/', '|', '\\', ' '],
            _ if first.is_ascii_uppercase() => {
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

fn ground(theme: Theme, glyph: char, light: Option<u32>) -> Look {
    let level = light.map(|level| level.clamp(1, 3) as usize - 1);
    match glyph {
        '#' => {
            let (ink, paper) = level.map_or((61, 60), |at| [(101, 95), (173, 137), (222, 179)][at]);
            ([theme.glyph('░', '#'); 2], theme.paint(ink, paper, PLAIN))
        }
        '.' => {
            let (ink, paper) =
                level.map_or((239, 235), |at| [(240, 235), (137, 236), (222, 237)][at]);
            ([theme.glyph('⋅', '.'), ' '], theme.paint(ink, paper, PLAIN))
        }
        '+' => (['+'; 2], theme.paint(BLACK, YELLOW, BLOCK).bold()),
        '^' => (['^'; 2], theme.paint(173, BLACK, PLAIN).bold()),
        _ => ([' '; 2], theme.paper(NIGHT)),
    }
}

/// The walls that spell the game's name, lit from above.
fn letter(theme: Theme, row: i32) -> Look {
    let paper = [229, 222, 215, 209, 203][(row - 1).clamp(0, 4) as usize];
    ([theme.glyph('░', '#'); 2], theme.paint(paper, paper, Modifier::BOLD))
}

fn piece(theme: Theme, glyph: char) -> Look {
    let (ink, paper, fallback) = match glyph {
        'k' => (226, 94, BLOCK),
        '$' => (YELLOW, 235, PLAIN),
        '1'..='9' => (GREEN, 22, PLAIN),
        _ => (PINK, 53, PLAIN),
    };
    ([glyph, ' '], theme.paint(ink, paper, fallback).bold())
}

fn marker(theme: Theme, mark: &Mark) -> Look {
    let arrow = theme.arrow(mark.heading);
    let (glyph, ink, paper) = match mark.kind {
        MarkKind::Path => (theme.glyph('▪', ':'), 196, 235),
        MarkKind::Intent => (arrow, 210, 52),
        MarkKind::Route | MarkKind::Cursor => (theme.glyph('▫', 'o'), 153, 24),
        MarkKind::Hint => (arrow, WHITE, 30),
        MarkKind::Danger => (theme.glyph('✕', 'x'), 217, 88),
    };
    ([glyph, ' '], theme.paint(ink, paper, PLAIN).bold())
}

fn figure(theme: Theme, actor: &Actor, doomed: bool) -> Look {
    let (ink, paper, second) = match (actor.id, actor.resting) {
        (0, _) if doomed => (124, CYAN, '!'),
        (0, _) => (BLACK, CYAN, ' '),
        (_, true) => (224, 131, 'z'),
        (_, false) => (WHITE, 160, ' '),
    };
    ([actor.glyph, second], theme.paint(ink, paper, BLOCK).bold())
}
