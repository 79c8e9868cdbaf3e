//! Nodes with kinds and places, and no connections.

use std::ops::{Index, Range};

use super::{
    Node, NodeId, NodeKind, NodeState, PoolConfig, PoolError,
    kinds::{self, KindSet},
};
use crate::{
    random::{Purpose, Random},
    seed::Seed,
};

const MIN_LAYERS: u32 = 6;

/// The nodes of a run, keyed by id: start is 0, normal nodes are 1 to `n`, and final is `n + 1`.
///
/// It never changes. Indexing with an id from another pool may panic; [`NodePool::node`] does not.
///
/// ```
/// use byow::{NodeKind, NodePool, PoolConfig, Seed};
///
/// let config = PoolConfig::new(10, [6, 2, 1, 1])?.with_seed(Seed::from(7));
/// let pool = NodePool::generate(&config)?;
/// assert_eq!(pool.nodes().iter().filter(|node| node.kind == NodeKind::Event).count(), 2);
/// assert_eq!(pool.fallbacks(), 0);
/// # Ok::<(), byow::run_map::PoolError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct NodePool {
    seed: Seed,
    pub(super) nodes: Vec<Node>,
    /// The indices of each layer's nodes.
    pub(super) layers: Vec<Range<usize>>,
    fallbacks: u32,
}

impl NodePool {
    /// Lays out the layers, then deals the kinds. It fails only for want of a seed.
    pub fn generate(config: &PoolConfig) -> Result<NodePool, PoolError> {
        let seed = config.seed_or_fresh()?;
        let count = config.quotas().iter().sum();
        let widths = layer_widths(count, &mut Random::derived(seed, Purpose::RunMapLayers, 0));

        let mut allowed = Vec::with_capacity(count as usize);
        for (layer, &width) in (1..).zip(&widths) {
            let bit = |(bit, kind)| KindSet::from((config.allows)(kind, layer)) << bit;
            let set: KindSet = (0..4).zip(NodeKind::NORMAL).map(bit).sum();
            allowed.extend(std::iter::repeat_n(set, width as usize));
        }
        let mut random = Random::derived(seed, Purpose::RunMapKinds, 0);
        let dealt = kinds::deal(config.quotas(), &allowed, &mut random);
        let fallbacks = dealt.iter().filter(|kind| kind.is_none()).count() as u32;

        let normal = dealt.into_iter().map(|kind| kind.unwrap_or(NodeKind::Combat));
        let mut kinds = [NodeKind::Start].into_iter().chain(normal).chain([NodeKind::Final]);
        let (mut nodes, mut layers) = (Vec::with_capacity(count as usize + 2), Vec::new());
        for (layer, width) in (0..).zip([1].into_iter().chain(widths).chain([1])) {
            layers.push(nodes.len()..nodes.len() + width as usize);
            for (column, kind) in (0..width).zip(&mut kinds) {
                let id = NodeId::new(nodes.len() as u32);
                nodes.push(Node { id, kind, layer, column, state: NodeState::Locked });
            }
        }
        Ok(NodePool { seed, nodes, layers, fallbacks })
    }

    /// The config's seed, or the fresh one that was drawn.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// How many nodes became combat because the constraint left no way to meet the quotas.
    pub fn fallbacks(&self) -> u32 {
        self.fallbacks
    }

    /// Every node, in the order of their ids.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The node with an id, if there is one.
    pub fn node(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.index())
    }

    /// The layers from start to final, each with its nodes from left to right.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &[Node]> + ExactSizeIterator {
        self.layers.iter().map(|layer| &self.nodes[layer.clone()])
    }
}

impl Index<NodeId> for NodePool {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

/// About four times as many layers as each is wide, and none more than one from the average.
fn layer_widths(nodes: u32, random: &mut Random) -> Vec<u32> {
    let layers = ((4 * nodes - 1).isqrt() + 1).max(MIN_LAYERS).min(nodes);
    let average = nodes / layers;
    // A layer of one would be a choice taken away.
    let narrowest = if average > 2 { average - 1 } else { average };
    let mut spare_places: Vec<u32> = (narrowest..=average).flat_map(|_| 0..layers).collect();
    random.shuffle(&mut spare_places);
    let mut widths = vec![narrowest; layers as usize];
    for &layer in &spare_places[..(nodes - narrowest * layers) as usize] {
        widths[layer as usize] += 1;
    }
    widths
}
