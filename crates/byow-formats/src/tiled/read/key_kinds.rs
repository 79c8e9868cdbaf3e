//! What keys are, as they and their locks say.

use std::collections::BTreeMap;

use byow::{WorldBuilder, world::KeyKind};

use crate::{
    error::{excerpt, first_of},
    names::spells,
    tiled::{KEY_FIELDS, document::Properties},
};

#[derive(Default)]
pub(super) struct KeyKinds {
    /// By the name of a key, in the order of [`KEY_FIELDS`].
    said: BTreeMap<String, [Option<String>; 3]>,
    first_conflict: Option<String>,
}

impl KeyKinds {
    /// Of a key or a lock.
    pub fn note(&mut self, name: &str, properties: &Properties) {
        for (field, property) in properties.iter() {
            let index = KEY_FIELDS.iter().position(|ours| spells(field, ours));
            let text = property.value.text().filter(|it| !it.trim().is_empty());
            let Some((index, text)) = index.zip(text) else { continue };
            let (own, said) = (text.trim(), self.said.entry(name.into()).or_default());
            let first = said[index].get_or_insert_with(|| own.into());
            if first != own && self.first_conflict.is_none() {
                let [name, first, own] = [name, first, own].map(excerpt);
                let field = KEY_FIELDS[index];
                self.first_conflict = Some(format!(
                    "the `{field}` of `{name}` is both `{first}` and `{own}`; the first is kept"
                ));
            }
        }
    }

    /// No verdict goes by them, so a fault is only a warning.
    pub fn add_to(self, builder: &mut WorldBuilder) -> Option<String> {
        let faults = self.said.into_iter().filter_map(|(name, said)| {
            let mut kind = KeyKind::default();
            [kind.kind, kind.look, kind.lock_look] = said;
            let error = builder.set_key_kind(&name, kind).err()?;
            Some(format!("the kind of the key `{}` is left out: {error}", excerpt(&name)))
        });
        first_of(self.first_conflict.into_iter().chain(faults))
    }
}
