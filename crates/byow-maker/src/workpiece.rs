//! All that follows from one source.

use std::cell::OnceCell;

use byow::{Point, Room, Tile, Watch, World, words::counted};
use byow_formats::{
    LevelError,
    maker::{self, LONGEST_LINK},
};
use serde::{Deserialize, Serialize};

use crate::{
    brought::Reading,
    choices::Choices,
    dealt::Recipe,
    draft::Draft,
    drawing::{self, Edit},
    export::{Export, Order, Output},
    graph::Graph,
    picture::{self, Looks, Picture},
    plan_link::PlanLink,
    plan_text::PlanText,
    problem::Problem,
    proof::Proof,
    saved::SavedPlan,
    shelf::{File, Shelf},
};

/// More names than this would hide the level.
const MOST_LABELS: usize = 200;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Seed(Recipe),
    Drawing(Vec<Edit>),
    /// Its images are on the shelf. `is_plain` asks for our tiles in place of those.
    Plan {
        text: PlanText,
        seed: String,
        /// It may be left empty, for the first.
        #[serde(default)]
        floor: String,
        is_plain: bool,
    },
    File(Reading),
}

pub struct Workpiece {
    source: Source,
    draft: Result<Draft, Problem>,
    graph: Option<Graph>,
    choices: Choices,
    plan_link: PlanLink,
    picture: OnceCell<(Vec<u8>, Looks)>,
    proof: OnceCell<Option<Proof>>,
}

/// What is known before any proof. It has either facts or a problem.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sight<'a> {
    pub facts: Option<Facts>,
    pub problem: Option<&'a Problem>,
    pub graph: Option<&'a Graph>,
    pub choices: &'a Choices,
    /// What follows the `#` of a link to edit a drawing, a file's map or a plan. `None` if it is too long.
    pub edit_link: Option<String>,
    /// Whether a plan's images are too large to be in that link.
    pub link_lacks_images: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Facts {
    pub size: [i32; 2],
    pub looks: Looks,
    pub summary: String,
    pub warnings: Vec<String>,
    /// What follows the `#` of a link to play it, or why there is none.
    pub play_link: Option<String>,
    pub why_no_link: Option<String>,
    pub rest: u32,
    pub has_open_edges: bool,
    pub consumed: Vec<String>,
    /// The name of each room of a plan, and a tile near the middle of its top wall.
    pub labels: Vec<(String, [i32; 2])>,
    /// The text form of a drawing, to say what is under the cursor.
    pub glyphs: Vec<String>,
    pub can_be_drawn_on: bool,
}

impl Workpiece {
    /// `watch` is told how far a long deal or layout has come.
    pub fn new(source: Source, shelf: &Shelf, watch: Watch) -> Workpiece {
        let (mut graph, mut choices, mut plan_link) = Default::default();
        let draft = match &source {
            Source::Seed(recipe) => recipe.deal(watch),
            Source::Drawing(edits) => drawing::draw(edits),
            Source::Plan { text, seed, floor, is_plain } => {
                SavedPlan::new(text, shelf).and_then(|saved| {
                    plan_link = PlanLink::new(text, shelf, &saved.needed);
                    saved.lay_out(&text.plan.name, [seed, floor], *is_plain, &mut graph, watch)
                })
            }
            Source::File(reading) => reading.read(shelf, &mut choices),
        };
        let (picture, proof) = Default::default();
        Workpiece { source, draft, graph, choices, plan_link, picture, proof }
    }

    pub fn sight(&self) -> Sight<'_> {
        let draft = self.draft.as_ref().ok();
        let map_link = draft
            .filter(|it| it.level.kind().mode().is_none())
            .and_then(|it| maker::link(it.level.map(), it.has_open_edges));
        let edit_link = match &self.source {
            Source::Plan { .. } => self.plan_link.address.clone(),
            _ => map_link.clone(),
        };
        Sight {
            facts: draft.map(|draft| self.facts(draft, map_link)),
            problem: self.draft.as_ref().err(),
            graph: self.graph.as_ref(),
            choices: &self.choices,
            edit_link,
            link_lacks_images: self.plan_link.lacks_images,
        }
    }

    pub fn picture(&self) -> Option<Vec<u8>> {
        Some(self.pictured(self.draft.as_ref().ok()?).0.clone())
    }

    pub fn phases(&self) -> Vec<Picture> {
        self.draft.as_ref().map(picture::phases).unwrap_or_default()
    }

    /// The first call can take seconds.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.get_or_init(|| Proof::of(self.draft.as_ref().ok()?)).as_ref()
    }

    pub fn export(&self, output: &Output, shelf: &Shelf) -> Result<Export, Problem> {
        Ok(self.order(output, shelf)?.describe())
    }

    /// The names of the fields of `output` that apply.
    pub fn fields(&self, output: &Output) -> Vec<&'static str> {
        output.fields(self.draft.as_ref().ok())
    }

    /// The file, and then the images that it names. `watch` is told how far a series has come.
    pub fn write(
        &self,
        output: &Output,
        shelf: &Shelf,
        watch: Watch,
    ) -> Result<Vec<File>, Problem> {
        self.order(output, shelf)?.write(watch)
    }

    pub(crate) fn draft(&self) -> Result<&Draft, Problem> {
        self.draft.as_ref().map_err(Problem::clone)
    }

    fn pictured(&self, draft: &Draft) -> &(Vec<u8>, Looks) {
        self.picture.get_or_init(|| picture::of(draft))
    }

    fn order(&self, output: &Output, shelf: &Shelf) -> Result<Order<'_>, Problem> {
        let has_line = output.route && self.proof().is_some_and(|proof| !proof.line.is_empty());
        Order::new(self.draft()?, output, shelf, has_line)
    }

    fn facts(&self, draft: &Draft, map_link: Option<String>) -> Facts {
        let (map, world) = (draft.level.map(), draft.level.world());
        let (size, rooms) = (world.size(), world.rooms());
        let play_link = match draft.level.kind().mode().zip(map.seed) {
            Some((mode, seed)) => {
                Ok(format!("{}{seed}S@{}", mode.key(), map.options).trim_end_matches('@').into())
            }
            None if world.avatar().is_none() => Err("It has no player to start.".into()),
            None => match draft.level.floor() {
                Err(LevelError::Unplayable { error, .. }) => {
                    Err(format!("It cannot be played: {error}."))
                }
                _ => map_link.ok_or_else(|| {
                    format!("It is too long for a link, which holds {LONGEST_LINK} characters.")
                }),
            },
        };
        let label = |id: usize| {
            let (name, at) = (world.room_role(id)?.name.clone(), label_place(world, rooms[id]));
            Some((name, [at.x, at.y]))
        };
        let ways = if world.passages().is_empty() { "hallway" } else { "passage" };
        let counts = [counted(rooms.len(), "room"), counted(world.edges().count(), ways)];
        let is_drawing = matches!(self.source, Source::Drawing(_));
        let counts = counts.into_iter().filter(|_| !rooms.is_empty() && !is_drawing);
        Facts {
            size: [size.width, size.height],
            looks: self.pictured(draft).1.clone(),
            summary: [size.to_string()].into_iter().chain(counts).collect::<Vec<_>>().join(" · "),
            warnings: draft.warnings.clone(),
            why_no_link: play_link.clone().err(),
            play_link: play_link.ok(),
            rest: map.chase_rest(),
            has_open_edges: draft.has_open_edges,
            consumed: world.consumed().map(Into::into).collect(),
            labels: (0..rooms.len())
                .filter(|_| rooms.len() <= MOST_LABELS)
                .filter_map(label)
                .collect(),
            glyphs: match is_drawing {
                true => world.to_string().lines().map(Into::into).collect(),
                false => Vec::new(),
            },
            can_be_drawn_on: drawing::drawable(size).is_ok(),
        }
    }
}

/// The middle of its top, unless the room is bent and has nothing there.
fn label_place(world: &World, room: Room) -> Point {
    let top = Point::new(room.x + room.width / 2, room.y);
    let rows = room.y..room.y + room.height;
    let cells = rows.flat_map(|y| (room.x..room.x + room.width).map(move |x| Point::new(x, y)));
    let built = cells.filter(|&at| world.tiles()[at] != Tile::Nothing);
    built.min_by_key(|at| (at.x - top.x).abs() + at.y - top.y).unwrap_or(top)
}
