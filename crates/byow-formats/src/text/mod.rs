//! Text maps as people save them.

pub(crate) mod annotations;
mod glyphs;
mod grid_lines;
mod mistakes;
mod write;

use byow::{Piece, Point, World};

use self::{
    annotations::Annotations,
    glyphs::Glyphs,
    grid_lines::{Drawn, GridLines},
};
pub(crate) use self::{annotations::grid_of, mistakes::is_plainly_a_grid};
use crate::{
    error::ReadError,
    legend::{Legend, Opening, Ours},
    map::{Map, place_below},
    plan::TemplateFile,
    read::Purpose,
};

const DOUBLE_SPACED: &str = "the text is double-spaced; delete the empty lines between its rows";
pub(crate) const LETTER_SPACED: &str =
    "every second column is empty, as in double-spaced text; delete the spaces between the glyphs";

pub(crate) fn read(text: &str, legend: &Legend, purpose: Purpose) -> Result<Map, ReadError> {
    let grid = grid_of(text, legend);
    let annotations = Annotations::read(text, grid.len())?;
    let mut map = read_grid(grid, legend, purpose)?;
    let (rest, has_names) = (annotations.rest, annotations.has_names());
    let mut builder = map.world.into_builder();
    let lack = annotations.lack(builder.world());
    map.warnings.extend(annotations.add_to(&mut builder)?);
    purpose.refuse_or_warn(lack, &mut map.warnings)?;
    let world = builder.build();
    map.warnings.extend(guesses(&world).filter(|_| !has_names && !purpose.is_template()));
    Ok(Map { world, rest, ..map })
}

fn read_grid(text: &str, legend: &Legend, purpose: Purpose) -> Result<Map, ReadError> {
    Drawn::of(text)?.require_longest_within_limit()?;
    let glyphs = Glyphs::of(text, legend);
    let grid = GridLines::around(&glyphs.text)?;
    let lines = || grid.lines.iter().copied();
    // What fills a short row is nothing, whatever the legend makes of a space.
    let padded = |line: &str| -> String {
        if legend.glyphs.is_empty() {
            return line.to_owned() + &" ".repeat(grid.width - line.chars().count());
        }
        let ours = line.chars().map(|glyph| glyphs.meaning(glyph).map_or(glyph, Ours::glyph));
        ours.chain(std::iter::repeat(' ')).take(grid.width).collect()
    };
    let rows: Vec<String> = lines().map(padded).collect();
    let fault = |at, problem| ReadError::at(place_below(grid.top, at), problem);

    if let Some((at, problem)) = mistakes::caption(&rows, grid.is_exact) {
        return Err(fault(at, problem));
    }
    let world = World::from_rows(&rows).map_err(|error| {
        fault(error.at().unwrap_or_default(), mistakes::explain(&error, &rows, &glyphs, purpose))
    })?;
    if !grid.is_exact && mistakes::is_double_spaced(&rows) {
        return Err(fault(Point::new(0, 1), DOUBLE_SPACED.into()));
    }
    let (mut builder, mut file) = (world.into_builder(), TemplateFile::default());
    for (y, line) in (0..).zip(lines()).filter(|_| !legend.glyphs.is_empty()) {
        for (x, glyph) in (0..).zip(line.chars().take(grid.width)) {
            let at = Point::new(x, y);
            let labelled = match glyphs.meaning(glyph) {
                Some(Ours::Thing(_, name)) if !name.is_empty() => builder.set_name(at, name),
                Some(Ours::Marker(kind)) => builder.add_marker(kind.at(at)),
                Some(Ours::Opening(opening)) if purpose.has_openings() => {
                    match opening {
                        Opening::Socket(socket) => {
                            drop(file.details.sockets.insert(at, socket.clone()))
                        }
                        Opening::Exit => file.details.exits.push(at),
                    }
                    Ok(())
                }
                _ => Ok(()),
            };
            labelled.map_err(|error| fault(at, error.to_string()))?;
        }
    }
    // Whatever byow writes must read back, so this is only a warning here.
    let warnings = Vec::from_iter(mistakes::is_letter_spaced(&rows).then(|| LETTER_SPACED.into()));
    let template = purpose.has_openings().then(|| file.into());
    Ok(Map { lines_skipped: grid.top, warnings, template, ..Map::new(builder.build()) })
}

/// A bare grid has no names, so it may not be the level that it was written from.
fn guesses(world: &World) -> impl Iterator<Item = String> {
    let unnamed = |wanted| {
        world.pieces().iter().filter(|&&(at, it)| it == wanted && world.name(at).is_empty()).count()
    };
    let guesses = [
        (unnamed(Piece::LockKey), "keys have no names, so each opens every lock that has none"),
        (
            unnamed(Piece::StairsDown),
            "ways down have no names, so they lead to the ways up in reading order",
        ),
    ];
    let doubtful = guesses.into_iter().filter(|&(count, _)| count > 1);
    doubtful.map(|(count, guess)| {
        format!("{count} {guess}; a legend or lines after the grid can name them")
    })
}
