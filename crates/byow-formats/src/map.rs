//! A world together with what a file says about it.

use std::sync::Arc;

use byow::{Floor, Move, Options, Point, Room, Seed, World, generate::Deal, world::Properties};

use crate::{
    art::Art,
    error::{Place, excerpt, first_of},
    plan::TemplateFile,
};

/// The largest map file or save file that is read or written: 128 MiB.
pub const MAX_FILE_BYTES: usize = 128 << 20;

/// What a map file holds: a world and, in the formats that can carry them, where it came from
/// and how often its pursuers rest.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Map {
    /// The tiles, pieces, rooms, hallways and markers.
    pub world: World,
    /// The seed that it was generated from. It may have been edited since.
    pub seed: Option<Seed>,
    /// The options that it was generated with.
    pub options: Options,
    /// For a chase: pursuers rest on the turns that are multiples of this; 0 means never.
    pub rest: Option<u32>,
    /// The line that pictures draw. It is broken between positions that are not neighbours.
    pub(crate) route: Vec<Point>,
    /// The lines above the first row in a text file.
    pub(crate) lines_skipped: usize,
    pub(crate) warnings: Vec<String>,
    pub(crate) unread: Vec<String>,
    /// Whether it may lack what a verdict needs, as one from [`Map::read_in_part`] may.
    pub(crate) is_partial: bool,
    /// Of a level whose rooms are painted.
    pub(crate) art: Option<Arc<Art>>,
    /// Of a file that was read as a template.
    pub(crate) template: Option<Box<TemplateFile>>,
}

impl Map {
    /// A map of this world, with no seed and no `rest`.
    pub fn new(world: World) -> Map {
        Map {
            world,
            seed: None,
            options: Options::default(),
            rest: None,
            route: Vec::new(),
            lines_skipped: 0,
            warnings: Vec::new(),
            unread: Vec::new(),
            is_partial: false,
            art: None,
            template: None,
        }
    }

    /// Has pictures of this map show the way that the avatar takes when `moves` are played on
    /// `floor`, up to the first that is refused.
    pub fn draw_route(&mut self, floor: &Floor, moves: &[Move]) {
        let mut floor = floor.clone();
        self.route = vec![floor.avatar()];
        for &step in moves {
            let from = floor.avatar();
            if floor.step(step).is_err() {
                break;
            }
            if let Move::Go(direction) = step {
                // These differ after a teleporter.
                self.route.extend([from.step(direction), floor.avatar()]);
            }
        }
    }

    /// What its file held that could not be used and was passed over, each as a sentence.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Its property `title`, which heads its SVG page.
    pub fn title(&self) -> Option<&str> {
        text_of(self.world.properties(), "title")
    }

    /// The `rest` that it is played with: its own, or else that of a normal chase.
    pub fn chase_rest(&self) -> u32 {
        self.rest.unwrap_or_else(Map::usual_rest)
    }

    pub(crate) fn usual_rest() -> u32 {
        Options::default().chase_rest()
    }

    /// Where a map came from changes none of its tiles, so what cannot be read of it is no error.
    pub(crate) fn read_origin(&mut self, seed: Option<&str>, options: Option<&str>) {
        match seed.map(|seed| (seed, seed.trim().parse())) {
            Some((seed, Err(error))) => {
                self.warnings.push(format!("the seed `{}` is passed over: {error}", excerpt(seed)));
            }
            parsed => self.seed = parsed.and_then(|(_, seed)| seed.ok()),
        }
        let entries = options.unwrap_or_default().split(',').map(str::trim);
        let unusable = entries.filter(|entry| !entry.is_empty()).filter_map(|entry| {
            let (name, value) = entry.split_once('=').unwrap_or((entry, ""));
            self.options.set(name, value).err()?;
            Some(format!("the option `{}` is passed over: this byow has none such", excerpt(entry)))
        });
        self.warnings.extend(first_of(unusable));
    }

    /// The line and column of a position: in the file if the map was read from text, and otherwise
    /// in the grid.
    pub fn place(&self, at: Point) -> Place {
        place_below(self.lines_skipped, at)
    }
}

/// What was dealt, with its seed, options and `rest`.
impl From<Deal> for Map {
    fn from(deal: Deal) -> Map {
        let (seed, options) = (Some(deal.seed()), deal.options().clone());
        let rest = deal.chase().map(|chase| chase.floor().rest());
        Map { seed, options, rest, ..Map::new(deal.into_world()) }
    }
}

pub(crate) fn place_below(lines_skipped: usize, at: Point) -> Place {
    Place { line: lines_skipped + at.y.max(0) as usize + 1, column: at.x.max(0) as usize + 1 }
}

/// The room that a position is inside, or else the first that has it in its wall.
pub(crate) fn room_of(world: &World, at: Point) -> Option<usize> {
    world.room_at(at).or_else(|| world.rooms().iter().position(|room| room.contains(at)))
}

/// The top left and the bottom right of a rectangle, once it takes in one more position.
pub(crate) fn widened(span: Option<[Point; 2]>, at: Point) -> [Point; 2] {
    let [low, high] = span.unwrap_or([at; 2]);
    [Point::new(low.x.min(at.x), low.y.min(at.y)), Point::new(high.x.max(at.x), high.y.max(at.y))]
}

/// The rectangle round some cells, if there are any.
pub(crate) fn rectangle_round(cells: &[Point]) -> Option<Room> {
    let [low, high] = cells.iter().fold(None, |span, &at| Some(widened(span, at)))?;
    Some(Room { x: low.x, y: low.y, width: high.x - low.x + 1, height: high.y - low.y + 1 })
}

/// A property that byow gives a meaning, in any case of letters.
pub(crate) fn text_of<'a>(properties: &'a Properties, name: &str) -> Option<&'a str> {
    let alike = || properties.iter().find(|(its, _)| its.trim().eq_ignore_ascii_case(name));
    properties.get(name).or_else(|| Some(alike()?.1))?.as_text()
}
