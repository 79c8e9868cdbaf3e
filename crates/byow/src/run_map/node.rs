//! One stop on a run.

use std::fmt;

use strum::VariantNames;

/// The key of a node. Ids count up from 0, by layer and then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct NodeId(u32);

impl NodeId {
    /// The id of the start of every run.
    pub const START: NodeId = NodeId(0);

    /// The id with this number.
    pub const fn new(number: u32) -> NodeId {
        NodeId(number)
    }

    /// The id as a number.
    pub const fn get(self) -> u32 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantNames)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum NodeKind {
    /// Where the run begins, alone in layer 0.
    Start,
    /// An ordinary fight.
    Combat,
    /// A scene with a choice.
    Event,
    /// A place to buy things.
    Shop,
    /// A harder fight.
    Elite,
    /// Where the run ends, alone in the top layer.
    Final,
}

impl NodeKind {
    /// The kinds of normal nodes, in the order of weights and quotas.
    pub const NORMAL: [NodeKind; 4] =
        [NodeKind::Combat, NodeKind::Event, NodeKind::Shop, NodeKind::Elite];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        <NodeKind as VariantNames>::VARIANTS[self as usize]
    }
}

/// How far the player has got with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub enum NodeState {
    /// Not reached yet, or passed by.
    Locked,
    /// Can be entered now.
    Available,
    /// Entered, and not yet completed.
    Current,
    /// Done.
    Completed,
}

/// A node of a [`NodePool`](crate::NodePool) or a [`RunMap`](crate::RunMap).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-parcel", derive(serde::Serialize, serde::Deserialize))]
pub struct Node {
    /// Its key.
    pub id: NodeId,
    /// What happens there.
    pub kind: NodeKind,
    /// The number of steps from the start.
    pub layer: u32,
    /// Its place in its layer, from 0 on the left.
    pub column: u32,
    /// Always locked in a pool.
    pub state: NodeState,
}
