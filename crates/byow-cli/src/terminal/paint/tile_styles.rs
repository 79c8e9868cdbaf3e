//! The glyphs and colours of what is on a floor.

use byow_ui::scene::{Badge, Figure, Ground, GroundKind, Mark, MarkKind, Role};
use ratatui::style::{Modifier, Style};

use crate::terminal::theme::{BLACK, CYAN, GREEN, NIGHT, PINK, Theme, WHITE, YELLOW, nearest};

const PLAIN: Modifier = Modifier::empty();
const BLOCK: Modifier = Modifier::REVERSED.union(Modifier::BOLD);

/// The two cells of a wide tile. A narrow one has only the first.
pub(super) type Look = ([char; 2], Style);

pub(super) fn ground(theme: Theme, Ground { kind, glyph }: Ground, light: Option<u32>) -> Look {
    let level = light.map(|level| level.clamp(1, 3) as usize - 1);
    match kind {
        GroundKind::Solid => {
            let (ink, paper) = level.map_or((61, 60), |at| [(101, 95), (173, 137), (222, 179)][at]);
            ([theme.glyph('░', glyph); 2], theme.paint(ink, paper, PLAIN))
        }
        GroundKind::Open => {
            let (ink, paper) =
                level.map_or((239, 235), |at| [(240, 235), (137, 236), (222, 237)][at]);
            ([theme.glyph('⋅', glyph), ' '], theme.paint(ink, paper, PLAIN))
        }
        GroundKind::Door => ([glyph; 2], theme.paint(BLACK, YELLOW, BLOCK).bold()),
        GroundKind::Hazard => ([glyph; 2], theme.paint(173, BLACK, PLAIN).bold()),
        GroundKind::Void => ([' '; 2], theme.paper(NIGHT)),
    }
}

/// The walls that spell the game's name, lit from above.
pub(super) fn letter(theme: Theme, row: i32) -> Look {
    let paper = [229, 222, 215, 209, 203][(row - 1).clamp(0, 4) as usize];
    ([theme.glyph('░', '#'); 2], theme.paint(paper, paper, Modifier::BOLD))
}

pub(super) fn piece(theme: Theme, figure: Figure) -> Look {
    if let Some(Badge { colour, letter }) = figure.badge {
        let hue = nearest(colour);
        let (ink, paper) = if figure.role == Role::Lock { (BLACK, hue) } else { (hue, BLACK) };
        return ([figure.glyph, letter], theme.paint(ink, paper, BLOCK).bold());
    }
    if let Some(heading) = figure.heading {
        return (
            [theme.glyph(theme.arrow(heading), figure.glyph); 2],
            theme.paint(BLACK, 180, BLOCK).bold(),
        );
    }
    let (ink, paper, fallback) = match figure.role {
        Role::Marker => return ([figure.glyph, ' '], theme.paint(102, 235, Modifier::DIM)),
        Role::Key => (226, 94, BLOCK),
        Role::Door => (BLACK, YELLOW, BLOCK),
        Role::Monster => return actor(theme, figure, false, false),
        Role::Treasure => (YELLOW, 235, PLAIN),
        Role::Teleporter | Role::Way => (GREEN, 22, PLAIN),
        _ => (PINK, 53, PLAIN),
    };
    ([figure.glyph, ' '], theme.paint(ink, paper, fallback).bold())
}

pub(super) fn marker(theme: Theme, mark: &Mark) -> Look {
    let arrow = theme.arrow(mark.heading);
    let (glyph, ink, paper) = match mark.kind {
        MarkKind::Path => (theme.glyph('▪', ':'), 196, 235),
        MarkKind::Intent => (arrow, 210, 52),
        MarkKind::Route | MarkKind::Cursor => (theme.glyph('▫', 'o'), 153, 24),
        MarkKind::Hint => (arrow, WHITE, 30),
        MarkKind::Slip => return ([arrow, '?'], theme.paint(WHITE, 127, PLAIN).bold()),
        MarkKind::Danger => (theme.glyph('✕', 'x'), 217, 88),
    };
    ([glyph, ' '], theme.paint(ink, paper, PLAIN).bold())
}

pub(super) fn actor(theme: Theme, figure: Figure, resting: bool, doomed: bool) -> Look {
    let (ink, paper, second) = match (figure.role, resting) {
        (Role::Avatar, _) if doomed => (124, CYAN, '!'),
        (Role::Avatar, _) => (BLACK, CYAN, ' '),
        (_, true) => (224, 131, 'z'),
        (_, false) => (WHITE, 160, ' '),
    };
    ([figure.glyph, second], theme.paint(ink, paper, BLOCK).bold())
}
