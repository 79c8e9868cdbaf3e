//! Goes through a map's layers from the bottom up, and reads each tile and object.

use std::collections::{BTreeSet, HashMap};

use byow::{Marker, Point, Tile, World, WorldError};

use super::{
    advice::Inventory,
    canvas::{Canvas, Label, Standing},
    document::{Document, Layer, Object, Xy, parse},
    links::{ID_BITS, Links},
    rooms::Rooms,
    sense::{Interpreter, Sense, Subject},
    shape::{Lattice, Shape},
    survey::{self, Budget},
};
use crate::{
    error::{ReadError, excerpt, first_of},
    legend::{Legend, Ours, Rule, Selector},
    map::{MAX_FILE_BYTES, Map},
    names::Meaning,
    open::Open,
    tiled::{CONSUMED, HALLWAY, KIND, MARKER, ROOM, SCENERY},
};

/// Layers past so many are not named in the warnings.
const MOST_NAMED: usize = 20;
/// What this many different tiles of a layer mean is kept at a time.
const MOST_REMEMBERED: usize = 1 << 16;

struct Reader<'a, 'b> {
    lattice: Lattice,
    has_legend: bool,
    links: Links<'b>,
    interpreter: Interpreter<'a>,
    canvas: Canvas,
    rooms: Rooms,
    budget: Budget,
    /// Of all objects so far. Each has its own copy of what its template or its tile gives it.
    object_bytes: usize,
    /// A warning for each layer that has something that is passed over.
    passed_over: Vec<String>,
    disguised: Vec<String>,
    covered: Vec<String>,
}

pub(crate) fn map(text: &str, legend: &Legend, open: Open) -> Result<Map, ReadError> {
    let mut document: Document = parse(text, "map")?;
    let (lattice, corner) = survey::lattice(&document)?;
    let mut reader = Reader {
        lattice,
        has_legend: !legend.rules.is_empty(),
        links: Links::new(std::mem::take(&mut document.tilesets), open)?,
        interpreter: Interpreter::new(&legend.rules),
        canvas: Canvas::new(lattice.size),
        rooms: Rooms::default(),
        budget: Budget::new(),
        object_bytes: 0,
        passed_over: Vec::new(),
        disguised: Vec::new(),
        covered: Vec::new(),
    };
    let origin =
        Xy { x: -f64::from(corner.x) * lattice.tile.x, y: -f64::from(corner.y) * lattice.tile.y };
    let mut layers = survey::flattened(&document.layers, origin);
    layers.retain(|(path, _)| {
        !path.iter().any(|layer| layer.properties.0.get(SCENERY) == Some(&true.into()))
    });
    layers.iter().try_for_each(|(path, offset)| reader.add_tiles(path, *offset))?;
    // Ground that is an object lies over every tile, whatever the order of the layers.
    layers.iter().try_for_each(|(path, offset)| reader.add_objects(path, *offset))?;

    let mut warnings = reader.account(&document)?;
    if corner != Point::default() {
        warnings.push(format!(
            "the map is infinite; line 1, column 1 is its tile {}, {}",
            corner.x, corner.y
        ));
    }
    if let Some(Ours::Thing(Meaning::Ground(tile), _)) =
        legend.rules.iter().rfind(|it| it.selector == Selector::Empty).map(|it| &it.ours)
    {
        reader.canvas.fill(*tile);
    }
    let mut builder = reader.canvas.finish(reader.has_legend, &mut warnings)?;
    reader.rooms.add_to(&mut builder, &mut warnings)?;
    let mut map = Map { warnings, ..Map::new(builder.build()) };
    let property = |name| document.properties.text(name);
    let rest = property("rest").map(|rest| {
        let problem = || format!("the property `rest` is a whole number, not `{}`", excerpt(&rest));
        rest.trim().parse().map_err(|_| ReadError::new(problem()))
    });
    map.rest = rest.transpose()?;
    map.read_origin(property("seed").as_deref(), property("options").as_deref());
    Ok(map)
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl<'a> Reader<'a, '_> {
    fn add_tiles(&mut self, layers: &[&Layer], offset: Xy) -> Result<(), ReadError> {
        let layer = layers[layers.len() - 1];
        let (mut senses, mut last) = (HashMap::<u32, Sense>::new(), (0, Sense::default()));
        let (mut unknown, mut outside) = (0, 0);
        let Reader { lattice, links, interpreter, canvas, budget, .. } = self;
        survey::each_tile(layer, offset, *lattice, budget, |at, gid| {
            if last.0 != gid & ID_BITS {
                if senses.len() == MOST_REMEMBERED {
                    senses.clear();
                }
                let sense = || {
                    interpreter.sense(&Subject {
                        layers,
                        tile: links.tile(gid).as_ref(),
                        object: None,
                    })
                };
                last = (gid & ID_BITS, *senses.entry(gid & ID_BITS).or_insert_with(sense));
            }
            let Sense { thing, marker, is_named } = last.1;
            if !lattice.size.contains(at) {
                outside += u64::from(thing.is_some());
                return Ok(());
            }
            match thing {
                Some((rank, meaning, "")) => canvas.paint(at, rank, meaning, None)?,
                Some((rank, meaning, name)) => canvas.paint(
                    at,
                    rank,
                    meaning,
                    Some(&Label { name: name.into(), is_consumed: false }),
                )?,
                None if is_named => {}
                None => {
                    unknown += 1;
                    canvas.note_unknown(at);
                }
            }
            marker.map_or(Ok(()), |kind| add_marker(canvas, Marker::new(kind, at)))
        })?;
        let why = if self.has_legend {
            "the legend does not name"
        } else {
            "have no type that byow knows"
        };
        self.pass_over(unknown, "tile", layer, why);
        self.pass_over(outside, "tile", layer, "are off the map");
        Ok(())
    }

    fn pass_over(&mut self, count: u64, noun: &str, layer: &Layer, why: &str) {
        let name = excerpt(&layer.name);
        let warning =
            || format!("passed over {} of the layer `{name}`, which {why}", counted(count, noun));
        self.passed_over.extend((count > 0).then(warning));
    }

    fn add_objects(&mut self, layers: &[&Layer], offset: Xy) -> Result<(), ReadError> {
        let (layer, mut unnamed) = (layers[layers.len() - 1], 0);
        let mut kinds = BTreeSet::new();
        for object in &layer.objects {
            let (object, tile) = self.links.resolve(object)?;
            let subject = Subject { layers, tile: tile.as_ref(), object: Some(&object) };
            let shape = Shape::of(&object, tile.as_ref(), offset);
            self.budget.spend(survey::OBJECT_WORK * (1 + object.properties.0.len() as u64))?;
            self.object_bytes += subject.kind().len() + object.least_bytes();
            if self.object_bytes > MAX_FILE_BYTES {
                return Err(ReadError::new(
                    "with what their templates and tiles give them, the objects hold more than the \
                     limit of 128 MiB",
                ));
            }
            let markers = self.canvas.markers.len();
            if !self.add_object(&object, &subject, &shape)? && self.has_legend {
                unnamed += 1;
                kinds.extend(self.canvas.markers[markers..].iter().map(|it| excerpt(&it.kind)));
            }
        }
        let kinds = Vec::from_iter(kinds.into_iter().take(MOST_NAMED)).join("`, `");
        let kept = if kinds.is_empty() { kinds } else { format!("; kept as markers: `{kinds}`") };
        self.pass_over(unnamed, "object", layer, &format!("the legend does not name{kept}"));
        Ok(())
    }

    /// Tells whether it is named by the legend, or by a type of byow's.
    fn add_object(
        &mut self,
        object: &Object,
        subject: &Subject,
        shape: &Shape,
    ) -> Result<bool, ReadError> {
        let (sense, kind) = (self.interpreter.sense(subject), subject.kind());
        let (at, id) = (self.lattice.cell(shape.spot()), object.id);
        let shown = subject.shown().filter(|_| !sense.is_named);
        match sense.thing {
            Some((_, meaning, _)) if let Some(shown) = shown.filter(|&shown| shown != meaning) => {
                let (kind, shown) = (meaning.name(), shown.name());
                return Err(ReadError::new(format!(
                    "object {id} has the type `{kind}` but shows the tile `{shown}`; change one"
                )));
            }
            Some((rank, meaning, name)) => {
                let name =
                    Some(name).filter(|name| !name.is_empty()).unwrap_or(object.name().trim());
                let is_consumed = object.properties.0.get(CONSUMED) == Some(&true.into());
                let label = meaning.takes_name().then(|| Label { name: name.into(), is_consumed });
                let title = format!("object {id} ({})", meaning.name());
                if let Meaning::Piece(piece) = meaning {
                    self.canvas.standing.push(Standing {
                        at,
                        rank,
                        piece,
                        label: label.unwrap_or_default(),
                        title,
                    });
                } else {
                    let (first, size, work) = shape.candidates(self.lattice);
                    self.budget.spend(4 * work * size.width as u64 * size.height as u64)?;
                    let cells = size.points().map(|by| Point::new(first.x + by.x, first.y + by.y));
                    let mut cells =
                        cells.filter(|&cell| shape.covers(cell, self.lattice)).peekable();
                    let is_small = cells.peek().is_none();
                    if is_small && !self.lattice.size.contains(at) && !self.has_legend {
                        return Err(ReadError::new(format!("{title} is off the map")));
                    }
                    let mut shows = false;
                    for cell in
                        cells.chain((is_small && self.lattice.size.contains(at)).then_some(at))
                    {
                        self.canvas.paint(cell, rank, meaning, label.as_ref())?;
                        shows |= self.canvas.tile(cell).map(Meaning::Ground) == Some(meaning);
                    }
                    let is_lost = !shows && meaning != Meaning::Ground(Tile::Floor);
                    if let Some(over) = self.canvas.tile(at).filter(|_| is_lost) {
                        let (over, kind) = (Meaning::Ground(over).name(), meaning.name());
                        self.covered.push(format!(
                            "{title} is on the legend's {over}, and is passed over; a last entry that makes it {kind} keeps it"
                        ));
                    }
                }
            }
            None if sense.is_named => {}
            None if kind.eq_ignore_ascii_case(ROOM) => {
                self.rooms.add_room(object, shape, self.lattice)
            }
            None if kind.eq_ignore_ascii_case(HALLWAY)
                && self.rooms.add_hallway(object, shape, self.lattice) => {}
            None => {
                self.disguised.extend(shown.map(|shown| {
                    let (shown, kind) = (shown.name(), excerpt(kind));
                    format!("object {id} shows the tile `{shown}` but has the type `{kind}`, so it is only a marker; the legend type:{kind}={shown} makes it one")
                }));
                self.add_own(
                    if kind.is_empty() { object.name().trim() } else { kind },
                    at,
                    object,
                )?;
                return Ok(false);
            }
        }
        sense.marker.map_or(Ok(()), |kind| self.add_own(kind, at, object)).map(|()| true)
    }

    /// An object with neither a type nor a name, or off the map, is only a note to its maker.
    fn add_own(&mut self, kind: &str, at: Point, object: &Object) -> Result<(), ReadError> {
        if kind.is_empty() || !self.lattice.size.contains(at) {
            return Ok(());
        }
        let mut marker = Marker::new(kind, at);
        marker
            .properties
            .extend((!object.name().is_empty()).then(|| ("name".into(), object.name().into())));
        marker.properties.extend(object.properties.0.clone());
        if let Some(own) = object.properties.text(KIND).filter(|_| kind == MARKER) {
            marker.properties.remove(KIND);
            marker.kind = own;
        }
        add_marker(&mut self.canvas, marker)
    }

    /// The warnings, or an error if the map needs a legend.
    fn account(&mut self, document: &Document) -> Result<Vec<String>, ReadError> {
        let inventory = || Inventory::of(&document.layers, &self.links);
        let needs_legend = |problem: &str| {
            format!("{problem}, so the map needs a legend; {}", inventory().listing())
        };
        let advised = |error: ReadError| {
            let entries =
                inventory().suggestion().into_iter().map(|(it, ours)| format!("{it}={ours}"));
            error.advising(format!("; try --legend '{}'", entries.collect::<Vec<_>>().join(",")))
        };
        match self.canvas.first_unknown().filter(|_| !self.has_legend) {
            Some(at) => {
                return Err(advised(ReadError::in_grid(
                    at,
                    needs_legend("this tile's type is unknown"),
                )));
            }
            None if !self.has_legend
                && self.canvas.is_blank()
                && document.layers.iter().all(|it| it.data.is_none()) =>
            {
                return Err(advised(ReadError::new(needs_legend(
                    "no tile has a type that byow knows",
                ))));
            }
            None => {}
        }
        let unmatched: Vec<String> = self
            .interpreter
            .unmatched()
            .map(|rule| format!("`{}`", excerpt(&rule.written)))
            .collect();
        let unmatched = (!unmatched.is_empty()).then(|| {
            format!("nothing on the map is {}; {}", unmatched.join(" or "), inventory().listing())
        });
        let mut passed_over = std::mem::take(&mut self.passed_over).into_iter();
        let mut warnings: Vec<String> =
            unmatched.into_iter().chain(passed_over.by_ref().take(MOST_NAMED)).collect();
        warnings.extend(first_of(passed_over));
        warnings.extend(first_of(self.disguised.drain(..)));
        warnings.extend(first_of(self.covered.drain(..)));
        let is_lost = |rule: &&Rule| match rule.ours {
            Ours::Thing(Meaning::Ground(tile), _) => tile != Tile::Floor && !self.canvas.has(tile),
            _ => false,
        };
        let lost = self.interpreter.matched().filter(|it| it.selector != Selector::Empty);
        warnings.extend(first_of(lost.filter(is_lost).map(|rule| {
            let entry = excerpt(&rule.written);
            format!("later entries cover all that is `{entry}`; put the floor first")
        })));
        Ok(warnings)
    }
}

fn add_marker(canvas: &mut Canvas, marker: Marker) -> Result<(), ReadError> {
    if canvas.markers.len() == World::MAX_MARKERS {
        return Err(WorldError::TooManyMarkers.into());
    }
    canvas.markers.push(marker);
    Ok(())
}
