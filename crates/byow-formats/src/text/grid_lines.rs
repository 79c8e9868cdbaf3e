//! Which lines of a text are the map.

use byow::{Size, world::WorldError};
use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Place, ReadError};

const LIMIT: usize = Size::MAX_SIDE as usize;

/// The lines from the first with a glyph to the last. Nothing goes through the others one by one,
/// since there may be millions.
pub(super) struct Drawn<'a> {
    above: &'a str,
    lines: &'a str,
    /// With the lines below.
    onward: &'a str,
    top: usize,
    height: usize,
}

impl<'a> Drawn<'a> {
    pub fn of(text: &'a str) -> Result<Drawn<'a>, ReadError> {
        let is_drawn = |byte: u8| !matches!(byte, b' ' | b'\n' | b'\r');
        let first = text.bytes().position(is_drawn).ok_or(WorldError::Empty)?;
        let last = text.bytes().rposition(is_drawn).unwrap_or(first);
        let start = text[..first].rfind('\n').map_or(0, |end| end + 1);
        let (above, onward, lines) = (&text[..start], &text[start..], &text[start..=last]);
        let breaks = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
        let (top, height) = (breaks(above), breaks(lines) + 1);
        require_height(top, height)?;
        Ok(Drawn { above, lines, onward, top, height })
    }

    /// Refuses most text that is too wide before all of it is split into graphemes, which is slow.
    pub fn require_longest_within_limit(&self) -> Result<(), ReadError> {
        let lines = self.lines.lines().map(|line| line.trim_end_matches(' ')).enumerate();
        let (index, longest) =
            lines.min_by_key(|(_, it)| usize::MAX - it.len()).unwrap_or_default();
        let width =
            if longest.len() > LIMIT { longest.graphemes(true).take(LIMIT + 1).count() } else { 0 };
        require_width(self.top + index, width)
    }
}

pub(super) struct GridLines<'a> {
    pub top: usize,
    pub width: usize,
    /// Whether its lines are all of one length, as byow writes them.
    pub is_exact: bool,
    pub lines: Vec<&'a str>,
}

impl GridLines<'_> {
    /// An exact rectangle stands as it is, with the blank lines of its own width that touch it.
    /// Ragged text loses its trailing spaces and the blank lines around it.
    pub fn around(text: &str) -> Result<GridLines<'_>, ReadError> {
        let Drawn { above, lines, onward, top, height } = Drawn::of(text)?;
        let width_of = |line: &str| line.chars().count();
        let width = onward.lines().next().map_or(0, width_of);
        let fits = |line: &&str| width_of(line) == width;
        let below: Vec<&str> = onward.lines().take_while(fits).take(LIMIT + 1).collect();
        if below.len() >= height {
            require_width(top, width)?;
            let mut lines: Vec<&str> = above.lines().rev().take_while(fits).take(LIMIT).collect();
            let top = top - lines.len();
            lines.extend(below);
            require_height(top, lines.len())?;
            return Ok(GridLines { top, width, is_exact: true, lines });
        }
        let lines: Vec<&str> = lines.lines().map(|line| line.trim_end_matches(' ')).collect();
        let widths = lines.iter().map(|line| width_of(line)).enumerate();
        let (widest, width) = widths.rev().max_by_key(|&(_, width)| width).unwrap_or_default();
        require_width(top + widest, width)?;
        Ok(GridLines { top, width, is_exact: false, lines })
    }
}

fn require_width(above: usize, width: usize) -> Result<(), ReadError> {
    require_within_limit(width, Place { line: above + 1, column: LIMIT + 1 })
}

fn require_height(top: usize, height: usize) -> Result<(), ReadError> {
    require_within_limit(height, Place { line: top + LIMIT + 1, column: 1 })
}

fn require_within_limit(side: usize, past: Place) -> Result<(), ReadError> {
    if side > LIMIT { Err(ReadError::at(past, WorldError::TooLarge)) } else { Ok(()) }
}
