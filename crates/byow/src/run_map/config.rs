//! What a pool is made from.

use std::{cmp::Reverse, fmt, sync::Arc};

use super::NodeKind;
use crate::{order_by::OrderBy, seed::Seed};

/// A count of normal nodes, weights for their kinds, a constraint and perhaps a seed.
///
/// ```
/// use byow::{NodeKind, PoolConfig, Seed};
///
/// let config = PoolConfig::new(10, [60, 20, 20, 10])?
///     .with_seed(Seed::from(7))
///     .with_constraint(|kind, layer| kind != NodeKind::Elite || layer >= 4);
/// assert_eq!(config.quotas(), [5, 2, 2, 1]);
/// # Ok::<(), byow::run_map::PoolError>(())
/// ```
#[derive(Clone)]
pub struct PoolConfig {
    quotas: [u32; 4],
    seed: Option<Seed>,
    pub(super) allows: Arc<dyn Fn(NodeKind, u32) -> bool + Send + Sync>,
}

/// Why a pool cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PoolError {
    /// The count is below 1.
    #[error("a run map needs at least 1 normal node, not {0}")]
    TooFewNodes(i64),
    /// The count is above [`PoolConfig::MAX_NODES`].
    #[error("{0} normal nodes is more than the limit of {max}", max = PoolConfig::MAX_NODES)]
    TooManyNodes(i64),
    /// This kind's weight is below 0.
    #[error("the weight of {kind} is negative: {1}", kind = .0.name())]
    NegativeWeight(NodeKind, i64),
    /// No kind has any weight.
    #[error("all weights are zero; at least one must be positive")]
    AllWeightsZero,
    /// The config has no seed and none could be drawn, for this reason.
    #[error("no seed was given, and none could be drawn: {0}")]
    NoSeed(String),
}

impl PoolConfig {
    /// The most normal nodes in a pool.
    pub const MAX_NODES: u32 = 1_000_000;

    /// `weights` are relative, for combat, event, shop and elite.
    ///
    /// Until [`PoolConfig::with_seed`] gives it one, each pool draws a fresh seed, which needs
    /// the `fresh-seeds` feature.
    pub fn new(nodes: i64, weights: [i64; 4]) -> Result<PoolConfig, PoolError> {
        if nodes < 1 {
            return Err(PoolError::TooFewNodes(nodes));
        }
        if nodes > PoolConfig::MAX_NODES.into() {
            return Err(PoolError::TooManyNodes(nodes));
        }
        if let Some(kind) = weights.iter().position(|&weight| weight < 0) {
            return Err(PoolError::NegativeWeight(NodeKind::NORMAL[kind], weights[kind]));
        }
        if weights == [0; 4] {
            return Err(PoolError::AllWeightsZero);
        }
        let quotas = largest_remainder(nodes as u32, weights);
        Ok(PoolConfig { quotas, seed: None, allows: Arc::new(PoolConfig::default_constraint) })
    }

    /// The same config with a seed.
    #[must_use]
    pub fn with_seed(self, seed: Seed) -> PoolConfig {
        PoolConfig { seed: Some(seed), ..self }
    }

    /// Replaces [`PoolConfig::default_constraint`]. `allows(kind, layer)` is asked once for each
    /// normal kind and each layer of normal nodes.
    #[must_use]
    pub fn with_constraint(
        self,
        allows: impl Fn(NodeKind, u32) -> bool + Send + Sync + 'static,
    ) -> PoolConfig {
        PoolConfig { allows: Arc::new(allows), ..self }
    }

    /// No shop below layer 3, and no elite below layer 2.
    pub fn default_constraint(kind: NodeKind, layer: u32) -> bool {
        match kind {
            NodeKind::Shop => layer >= 3,
            NodeKind::Elite => layer >= 2,
            _ => true,
        }
    }

    /// How many nodes each of [`NodeKind::NORMAL`] is due, by largest remainder.
    pub fn quotas(&self) -> [u32; 4] {
        self.quotas
    }

    pub(super) fn seed_or_fresh(&self) -> Result<Seed, PoolError> {
        #[cfg(feature = "fresh-seeds")]
        let fresh = || Seed::fresh().map_err(|error| error.to_string());
        #[cfg(not(feature = "fresh-seeds"))]
        let fresh = || Err("the `fresh-seeds` feature is off".to_owned());
        self.seed.map_or_else(fresh, Ok).map_err(PoolError::NoSeed)
    }
}

impl fmt::Debug for PoolConfig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PoolConfig")
            .field("quotas", &self.quotas)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}

fn largest_remainder(nodes: u32, weights: [i64; 4]) -> [u32; 4] {
    let total: i128 = weights.into_iter().map(i128::from).sum();
    let shares = weights.map(|weight| i128::from(nodes) * i128::from(weight));
    let mut quotas = shares.map(|share| (share / total) as u32);
    // Ties go to the earlier kind.
    let mut kinds = [0, 1, 2, 3];
    kinds.order_by(|&kind| Reverse(shares[kind] % total));
    let left_over = nodes - quotas.iter().sum::<u32>();
    for &kind in &kinds[..left_over as usize] {
        quotas[kind] += 1;
    }
    quotas
}
