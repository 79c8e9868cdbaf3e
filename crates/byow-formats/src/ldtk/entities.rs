//! Entities as objects.

use super::{
    file::{Entity, EntityDef, LayerDef, LayerInstance},
    level::{Conversion, object_layer, repeats, scenery, tile_object},
    named_layers::art_name,
};
use crate::{
    error::{ReadError, excerpt},
    tiled::document::{Layer, Object, Property, Shape, Value, Xy},
};

/// The field that names an entity, as keys and their locks are named.
const NAME: &str = "name";

/// Where an entity is, in pixels.
#[derive(Clone, Copy)]
struct Bounds {
    anchor: [f64; 2],
    pivot: [f64; 2],
    size: [u32; 2],
}

impl Bounds {
    /// The top left of something of this size that shares the pivot.
    fn corner(self, size: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.anchor[axis] - self.pivot[axis] * size[axis])
    }
}

impl Conversion<'_> {
    /// Their layer and, above it, one for the pictures that are not just their entity's size.
    pub(super) fn entities(
        &mut self,
        instance: &LayerInstance,
        layer: &LayerDef,
    ) -> Result<Vec<Layer>, ReadError> {
        self.budget.spend::<[Layer; 2]>(1, 2 * layer.identifier.len())?;
        let (mut objects, mut art) = (Vec::new(), Vec::new());
        for entity in &instance.entity_instances {
            let fault = |problem: String| {
                ReadError::new(format!("the entity `{}`{problem}", excerpt(&entity.identifier)))
            };
            let def = self.shared.entities.get(&entity.def_uid);
            let def = def.ok_or_else(|| fault(" has no definition".into()))?;
            let bounds = Bounds {
                anchor: entity.px,
                pivot: [def.pivot_x, def.pivot_y].map(|it| it.clamp(0.0, 1.0)),
                size: [entity.width.unwrap_or(def.width), entity.height.unwrap_or(def.height)],
            };
            let size @ [width, height] = bounds.size.map(f64::from);
            let [x, y] = bounds.corner(size);
            let mut pictures = self.pictures(entity, def, bounds)?;
            let fits = |it: &Object| [it.width, it.height] == size;
            let body = pictures.pop_if(|last| fits(last)).unwrap_or_else(|| Object {
                at: Xy { x, y },
                width,
                height,
                shape: if def.render_mode == "Ellipse" { Shape::Ellipse } else { Shape::Rectangle },
                ..Object::default()
            });
            art.append(&mut pictures);

            let offset = Xy { x: instance.offset_x, y: instance.offset_y };
            let fields = self.fields(&entity.field_instances, layer.grid_size, offset);
            let mut fields = fields.map_err(|error| fault(format!(": {error}")))?;
            let is_name = |(name, it): &(&str, Property)| {
                name.eq_ignore_ascii_case(NAME) && matches!(it.value, Value::Text(_))
            };
            let name = fields.iter().position(is_name).map(|index| fields.remove(index).1.value);
            let name = name.as_ref().and_then(Value::text).unwrap_or_default().into();
            self.budget.spend::<Object>(1, entity.identifier.len())?;
            def.tags.iter().try_for_each(|tag| self.budget.spend::<Property>(1, tag.len()))?;
            let tags = def.tags.iter().map(|tag| (tag.as_str(), Value::Bool(true).into()));
            let (kind, properties) = (entity.identifier.clone(), tags.chain(fields).collect());
            self.entities_made += 1;
            objects.push(Object { id: self.entities_made, name, kind, properties, ..body });
        }
        let name = &layer.identifier;
        let art = (!art.is_empty()).then(|| scenery(object_layer(&art_name(name), art)));
        let (offsetx, offsety) = (instance.offset_x, instance.offset_y);
        let layers = [object_layer(name, objects)].into_iter().chain(art);
        Ok(layers.map(|layer| Layer { offsetx, offsety, ..layer }).collect())
    }

    /// There are none for a shape, nor for one of LDtk's own icons.
    fn pictures(
        &mut self,
        entity: &Entity,
        def: &EntityDef,
        bounds: Bounds,
    ) -> Result<Vec<Object>, ReadError> {
        let shared = self.shared;
        let set = entity.tile.as_ref().and_then(|tile| shared.tilesets.get(&tile.tileset_uid?));
        let Some((tile, set)) = entity.tile.as_ref().zip(set.filter(|it| it.rel_path.is_some()))
        else {
            return Ok(Vec::new());
        };
        let [x, y, width, height] = match tile.src_rect[..] {
            [x, y, width, height] => [x, y, width, height],
            [x, y] => [x, y, set.tile_grid_size as i32, set.tile_grid_size as i32],
            _ => [tile.x, tile.y, tile.w, tile.h],
        };
        if width.min(height) <= 0 || bounds.size.contains(&0) {
            return Ok(Vec::new());
        }
        let (own, size) = ([width, height].map(f64::from), bounds.size.map(f64::from));
        let [across, down] = [0, 1].map(|axis| size[axis] / own[axis]);
        let within = |scale: f64| [0, 1].map(|axis| own[axis].min(size[axis] / scale));
        let whole = |part: [f64; 2], drawn: [f64; 2]| {
            let skipped = [0, 1].map(|axis| bounds.pivot[axis] * (own[axis] - part[axis]));
            vec![(skipped, part, bounds.corner(drawn), drawn)]
        };
        // Of each picture: its place and size in the tile, and then in the level.
        let pieces = match def.tile_render_mode.as_str() {
            "FitInside" => whole(own, own.map(|it| (it * across.min(down)).round().max(1.0))),
            "Cover" => whole(within(across.max(down)), size),
            "FullSizeCropped" => whole(within(1.0), within(1.0)),
            "FullSizeUncropped" => whole(own, own),
            "Repeat" => {
                let [left, top] = bounds.corner(size);
                let copies = repeats([width as u32, height as u32], bounds.size, self.budget)?;
                let copies = copies.map(|(at, part)| (at.map(f64::from), part.map(f64::from)));
                copies.map(|([x, y], part)| ([0.0; 2], part, [left + x, top + y], part)).collect()
            }
            _ => whole(own, size),
        };
        let mut objects = Vec::new();
        for (skipped, part, at, drawn) in pieces {
            let [[right, below], [width, height]] =
                [skipped, part].map(|pair| pair.map(|it| it.round() as i64));
            let wanted = [i64::from(x) + right, i64::from(y) + below, width, height];
            let picture = self.tilesets.picture(set, wanted, shared, self.budget)?;
            objects.extend(picture.map(|picture| tile_object(picture.gid, at, drawn)));
        }
        Ok(objects)
    }
}
