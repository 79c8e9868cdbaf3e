//! A room's doors, and what the layout is told of them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    Socket, Thickness,
    cuts::Cut,
    drawing::along,
    floorplan::Floorplan,
    layout::{Area, Brush, Port, RoomShape},
};
use crate::{
    grid::{Direction, Grid, Point},
    order_by::OrderBy,
    world::Tile,
};

/// Cuts side by side in one wall, as a range of their floorplan's.
#[derive(Clone, Debug)]
pub(super) struct Door {
    pub cuts: Range<usize>,
    /// Whether it was drawn this wide. Any other is as narrow as its corridor.
    pub is_drawn: bool,
}

/// A template as it lies one way, ready to be laid out.
#[derive(Debug)]
pub(super) struct Posture {
    pub floorplan: Floorplan,
    /// By the number that a port has.
    pub doors: Vec<Door>,
    pub shape: RoomShape,
    /// From the top left of the shape's box to that of the floorplan's.
    pub inset: Point,
}

/// What corridors need of every room.
#[derive(Clone, Copy)]
pub(super) struct Fitting<'a> {
    /// How wide a door is where none was drawn.
    pub width: usize,
    pub brush: Brush,
    pub thickness: Option<Thickness>,
    /// The bits of the [ends](super::layout::Seat) that a socket takes.
    pub takes: &'a dyn Fn(Option<&Socket>) -> u64,
}

impl Floorplan {
    /// Sorts its cuts into rows of those that lie side by side. A row is a drawn door if it is no wider than
    /// `widest`, and its sockets do not go on round a corner.
    pub(super) fn rows(&mut self, widest: usize) -> Vec<Door> {
        self.cuts.order_by(|cut| match (cut.facing, cut.door()) {
            (facing @ (Direction::Up | Direction::Down), at) => (facing as u8, at.y, at.x),
            (facing, at) => (facing as u8, at.x, at.y),
        });
        let socket = |cut: &Cut| self.drawing.sockets.get(&cut.door());
        let follows = |a: &Cut, b: &Cut| {
            a.facing == b.facing
                && a.door().step(along(a.facing)[1]) == b.door()
                && socket(a) == socket(b)
        };
        let facings = FxHashMap::from_iter(self.cuts.iter().map(|cut| (cut.door(), cut.facing)));
        let turns_a_corner = |cut: &Cut| {
            let faces_away = |near: &Point| facings.get(near).is_some_and(|&it| it != cut.facing);
            cut.door().surroundings().iter().any(faces_away)
        };
        let mut end = 0;
        let row = |cuts: &[Cut]| {
            end += cuts.len();
            let is_drawn =
                self.has_sockets && cuts.len() <= widest && !cuts.iter().any(turns_a_corner);
            Door { cuts: end - cuts.len()..end, is_drawn }
        };
        self.cuts.chunk_by(follows).map(row).collect()
    }

    /// The cuts that a door digs all the way to the rim. If any bends, that is only the middle one.
    pub(super) fn leading(&self, door: &Range<usize>) -> &[Cut] {
        let cuts = &self.cuts[door.clone()];
        if cuts.iter().all(Cut::is_straight) { cuts } else { &cuts[(cuts.len() - 1) / 2..][..1] }
    }

    /// Doors whose cuts would touch are thinned out, the longest first. Those that run side by side are kept,
    /// and so are those on the rim itself, since the layout keeps them apart.
    fn thinned(&self, mut doors: Vec<Door>) -> Vec<Door> {
        const BENT: u8 = 1 << 4;
        doors.order_by(|door| {
            let first = &self.leading(&door.cuts)[0];
            let has_inner = self.cuts[door.cuts.clone()].iter().any(|cut| !cut.inner.is_empty());
            (first.lead.len(), has_inner, first.door(), first.facing as u8)
        });
        let mut near = Grid::new(self.drawing.tiles.size(), 0u8);
        doors.retain(|door| {
            let (cuts, leading) = (&self.cuts[door.cuts.clone()], self.leading(&door.cuts));
            let inner = cuts.iter().flat_map(|cut| cut.inner.iter().chain(&cut.lead[..1]));
            let tiles = inner.chain(leading.iter().flat_map(|cut| &cut.lead[1..]));
            let is_straight = leading.len() == cuts.len() && leading[0].is_straight();
            let (own, parallel) = if is_straight {
                (1 << leading[0].way as u8, 1 << leading[0].way as u8)
            } else {
                (BENT, 0)
            };
            let is_kept = tiles.clone().count() == cuts.len()
                || tiles.clone().all(|&at| near[at] & !parallel == 0);
            for at in tiles.filter(|_| is_kept).flat_map(|&at| Area::of(at).grown(1).points()) {
                near.get_mut(at).into_iter().for_each(|marks| *marks |= own);
            }
            is_kept
        });
        doors
    }
}

impl Posture {
    pub fn new(floorplan: Floorplan, rows: Vec<Door>, fitting: Fitting) -> Posture {
        let places = |row: Door| {
            let width =
                if row.is_drawn { row.cuts.len() } else { row.cuts.len().min(fitting.width) };
            (row.cuts.start..=row.cuts.end - width)
                .map(move |first| Door { cuts: first..first + width, ..row })
        };
        let is_clear =
            |door: &Door| floorplan.cuts[door.cuts.clone()].iter().any(|cut| cut.is_clear);
        let doors = floorplan.thinned(rows.into_iter().flat_map(places).filter(is_clear).collect());

        let [up, left, down, right] = margins(&floorplan, &doors, fitting);
        let (inset, size) = (Point::new(left, up), floorplan.drawing.tiles.size());
        let mut area = Area::new(Point::default(), size);
        area.high = area.high.plus(inset).plus(Point::new(right, down));
        let mut ports = Vec::new();
        for (number, door) in doors.iter().enumerate() {
            let cuts = floorplan.leading(&door.cuts);
            let (way, (width, narrow)) = (cuts[0].way, (cuts.len(), cuts.len().min(fitting.width)));
            let margin = [up, left, down, right][way as usize];
            let on_rim = |cut: &Cut| inset.plus(cut.rim()).ahead(way, margin);
            let span = Area::of(on_rim(&cuts[0])).with(Area::of(on_rim(&cuts[width - 1])));
            let takes = (fitting.takes)(floorplan.drawing.sockets.get(&cuts[0].door()));
            // A corridor may meet a wider door anywhere along it.
            for cut in &cuts[(narrow - 1) / 2..width - narrow / 2] {
                let at = on_rim(cut);
                let mouth = if margin == 0 {
                    span
                } else {
                    Brush::square(fitting.width as i32).across(at, way)
                };
                let (depth, off_door) =
                    (cut.lead.len() + margin as usize, 2 * span.centre().manhattan(at));
                ports.push(Port {
                    at,
                    way,
                    depth,
                    width: narrow,
                    mouth,
                    // Doors that meet at a corner are no farther apart for a margin before them.
                    span: span.with(Area::of(inset.plus(cut.rim()))),
                    off_door,
                    takes,
                    door: number,
                });
            }
        }
        let shape = RoomShape::new(area.size(), ports, fitting.brush);
        Posture { floorplan, doors, shape, inset }
    }

    /// Whether a socket was drawn on this tile of its floorplan.
    pub fn has_socket(&self, at: Point) -> bool {
        self.floorplan.drawing.tile(at) == Tile::Door
    }
}

/// What the layout's box has round the floorplan's, in the order of [`Direction::ALL`].
///
/// The layout lets boxes share their rims, so painted rooms get a spare row on two sides. And a door that is wider
/// than its corridor needs a painted wall in front of the rest of it.
fn margins(floorplan: &Floorplan, doors: &[Door], fitting: Fitting) -> [i32; 4] {
    let Some(thickness) = fitting.thickness else { return [0; 4] };
    Direction::ALL.map(|way| {
        let is_wide = |door: &Door| {
            let cuts = floorplan.leading(&door.cuts);
            cuts[0].way == way && cuts.len() > fitting.width
        };
        let spare = i32::from(matches!(way, Direction::Up | Direction::Left));
        spare + if doors.iter().any(is_wide) { thickness.toward(way) as i32 } else { 0 }
    })
}
