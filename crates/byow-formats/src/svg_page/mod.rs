//! A page for a tabletop, as SVG: a title, the map, a legend of its symbols and a key to its rooms.
//! Lengths here are in millimetres.

mod drawing;
mod key;
mod labels;
mod layout;
mod symbols;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

use byow::{Point, World, words::capitalized};

use self::{
    drawing::Drawing,
    layout::{
        COLUMN_WIDTH, LEGEND_HEIGHT, LINE_HEIGHT, Lines, MARGIN, PageLayout, TITLE_HEIGHT, wrapped,
    },
    symbols::SYMBOLS,
};
use crate::{
    audience::Audience,
    error::WriteError,
    map::{Map, text_of, widened},
    output::{self, escaped},
    tabletop::is_open,
};

/// In characters.
const LONGEST_TITLE: usize = 60;
const CAPTION_HEIGHT: f64 = 6.0;
/// Round the floor, in tiles, for the hatching.
const RIM: f64 = 1.2;

/// Type is set in tenths of a millimetre, since some programs round a font's size to whole pixels.
const STYLE: &str = "text{font-family:Georgia,'Times New Roman','Liberation Serif',serif;font-size:30px}\
.title{font-variant:small-caps}.aside,.story{font-style:italic}.aside{fill:#444}.small{font-size:25px}\
.number,.note,.letter{font-size:20px;text-anchor:middle}.number,.note{stroke:#fff;stroke-width:5px;stroke-linejoin:round;paint-order:stroke}\
.number,.name{font-weight:bold}.note{font-style:italic}.letter{stroke:none;fill:#000}.light{fill:#fff}\
.symbols{fill:#fff;stroke:#000;stroke-width:.075px;stroke-linejoin:round}";

/// The top left of its floor, and the tiles across and down that its drawing takes.
fn extent(world: &World) -> (Point, [f64; 2]) {
    let open = world.size().points().filter(|&at| is_open(world, at));
    let [low, high] = open.fold(None, |span, at| Some(widened(span, at))).unwrap_or_default();
    (low, [high.x - low.x, high.y - low.y].map(|tiles| f64::from(tiles + 1) + 2.0 * RIM))
}

/// The left and the right edge of each level, in tiles.
fn levels(world: &World) -> BTreeMap<i32, [i32; 2]> {
    let mut levels = BTreeMap::new();
    for (id, room) in world.rooms().iter().enumerate() {
        let Some(role) = world.room_role(id).filter(|it| is_open(world, it.inside)) else {
            continue;
        };
        let [first, last] = levels.entry(role.level).or_insert([i32::MAX, 0]);
        (*first, *last) = (room.x.min(*first), (room.x + room.width).max(*last));
    }
    levels
}

fn write_text(
    out: &mut impl Write,
    [x, y]: [f64; 2],
    attributes: &str,
    markup: &str,
) -> io::Result<()> {
    writeln!(
        out,
        r#"<text transform="translate({x:.1} {y:.1})scale(.1)" {attributes}>{markup}</text>"#
    )
}

fn write_legend(
    out: &mut impl Write,
    used: &BTreeSet<&str>,
    width: f64,
    top: f64,
) -> io::Result<()> {
    let symbols = || SYMBOLS.iter().filter(|(id, ..)| used.contains(id));
    let length = |words: &str| 8.5 + 1.3 * words.len() as f64;
    // It has two lines, and shrinks to fit them. Each may waste the length of one entry.
    let (inner, all) = (width - 2.0 * MARGIN, symbols().map(|it| length(it.1)).sum::<f64>());
    let scale = (inner / (all / 2.0 + 16.0)).min(1.0);
    writeln!(out, r#"<g transform="translate({MARGIN} {top:.1})scale({scale:.3})">"#)?;
    let (mut x, mut y) = (0.0, 3.0);
    for (id, words, _) in symbols() {
        let length = length(words);
        if x + length > inner / scale + 3.0 {
            (x, y) = (0.0, y + 5.5);
        }
        writeln!(
            out,
            r##"<use class="symbols" xlink:href="#{id}" transform="translate({:.1} {y:.1})scale(4)"/>"##,
            x + 2.0
        )?;
        write_text(out, [x + 5.2, y + 0.9], r#"class="small""#, words)?;
        x += length;
    }
    writeln!(out, "</g>")
}

impl Map {
    pub(crate) fn page(
        &self,
        title: Option<&str>,
        audience: Audience,
    ) -> Result<Vec<u8>, WriteError> {
        let is_for_players = audience == Audience::Players;
        let entries = if is_for_players { Vec::new() } else { key::entries(&self.world) };
        let lines: Vec<Lines> = entries.iter().map(wrapped).collect();
        let ((corner, [across, down]), levels) = (extent(&self.world), levels(&self.world));
        let captions = if levels.len() > 1 { CAPTION_HEIGHT } else { 0.0 };
        let story = text_of(self.world.properties(), "description").filter(|_| !is_for_players);
        let story = layout::story(&String::from_iter(
            story.unwrap_or_default().chars().take(key::LONGEST_NOTE),
        ));
        let story_height = story.len() as f64 * LINE_HEIGHT;
        let PageLayout { width, height, scale, places } =
            PageLayout::best([across, down], story_height + captions, &lines);
        let (top, inner) = (MARGIN + TITLE_HEIGHT + story_height, width - 2.0 * MARGIN);
        let title = capitalized(
            &title
                .or(self.title())
                .unwrap_or("Dungeon")
                .chars()
                .take(LONGEST_TITLE)
                .collect::<String>(),
        );
        let legend_top = top + down * scale + captions + 2.0;

        output::capped(|out| {
            writeln!(
                out,
                r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">"#
            )?;
            writeln!(out, "<title>{}</title>\n<style>{STYLE}</style>\n<defs>", escaped(&title))?;
            drawing::write_patterns(out)?;
            SYMBOLS.iter().try_for_each(|(id, ..)| {
                writeln!(out, r#"<g id="{id}">{}</g>"#, symbols::drawing(id, 1))
            })?;
            writeln!(out, r##"</defs><rect width="{width}" height="{height}" fill="#fff"/>"##)?;
            let size = (10.0 * inner / (0.75 * title.chars().count() as f64)).min(90.0);
            let style = format!(r#"class="title" style="font-size:{size:.0}px""#);
            write_text(out, [MARGIN, MARGIN + 7.0], &style, &escaped(&title))?;
            let seed = self.seed.filter(|_| !is_for_players).map(|seed| format!("Seed {seed}. "));
            let storey = self.world.properties().get("storey").and_then(|it| it.as_integer());
            let storey = storey.map(|number| format!("Level {number}. "));
            let aside =
                String::from_iter(seed.into_iter().chain(storey)) + "One square is five feet.";
            let style = r#"class="aside small" text-anchor="end""#;
            write_text(out, [width - MARGIN, MARGIN + 14.0 + story_height], style, &aside)?;
            for (index, line) in story.iter().enumerate() {
                let at = [MARGIN, MARGIN + 14.5 + index as f64 * LINE_HEIGHT];
                write_text(out, at, r#"class="story""#, &escaped(line))?;
            }
            let rule = format!("M{MARGIN} {}h{inner}", MARGIN + 10.0);
            writeln!(out, r##"<path d="{rule}" stroke="#000" stroke-width=".5"/>"##)?;

            let left = (width - across * scale) / 2.0;
            let [x, y] = [corner.x, corner.y].map(|at| RIM - f64::from(at));
            writeln!(
                out,
                r#"<g transform="translate({left:.2} {top})scale({scale:.4})translate({x:.1} {y:.1})">"#
            )?;
            let mut drawing = Drawing { out, map: self, audience, used: BTreeSet::new(), scale };
            drawing.draw(&entries)?;
            let used = drawing.used;
            writeln!(out, "</g>")?;
            for (level, [first, last]) in levels.iter().filter(|_| captions > 0.0) {
                let at = [left + (x + f64::from(first + last) / 2.0) * scale, legend_top - 4.0];
                let caption = format!("Level {level}");
                write_text(out, at, r#"class="aside" text-anchor="middle""#, &caption)?;
            }
            write_legend(out, &used, width, legend_top)?;

            for (lines, (column, below)) in lines.iter().zip(places) {
                let x = MARGIN + column as f64 * COLUMN_WIDTH;
                for (index, (line, bold)) in lines.iter().enumerate() {
                    let y = legend_top + LEGEND_HEIGHT + below + (index as f64 + 0.3) * LINE_HEIGHT;
                    let [name, text] = [&line[..*bold], &line[*bold..]].map(escaped);
                    let markup = format!(r#"<tspan class="name">{name}</tspan>{text}"#);
                    write_text(out, [x, y], r#"xml:space="preserve""#, &markup)?;
                }
            }
            write!(out, "</svg>")
        })
    }
}
