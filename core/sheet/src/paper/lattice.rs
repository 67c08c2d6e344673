//! All the readings that the search kept, as a graph in which they share their common parts.

use super::price::{self, Price};
use scoresheet_rules::Move;

pub(super) type NodeId = u32;

/// One step of a reading. It has a move, a column, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) played: Option<Move>,
    pub(super) uses_column: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: NodeId,
    pub(super) step: Step,
    pub(super) price: Price,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    /// The price of its cheapest reading.
    least: Price,
    /// The way in of its cheapest reading, which is always a legal game.
    best: Option<Edge>,
    /// The last of its other ways in.
    others: Option<u32>,
    /// The price of all the readings that lead to it, taken together.
    together: f32,
}

#[derive(Debug)]
pub(super) struct Lattice {
    nodes: Vec<Node>,
    /// Each with the one before it that has the same end.
    others: Vec<(Edge, Option<u32>)>,
}

impl Lattice {
    pub(super) const START: NodeId = 0;

    pub(super) fn new() -> Self {
        Self {
            nodes: vec![Node { least: 0, best: None, others: None, together: 0.0 }],
            others: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, edge: Edge) -> NodeId {
        let least = self.nodes[edge.from as usize].least + edge.price;
        self.nodes.push(Node {
            least,
            best: Some(edge),
            others: None,
            together: self.through(&edge),
        });
        self.nodes.len() as NodeId - 1
    }

    pub(super) fn join(&mut self, edge: Edge, to: NodeId, is_best: bool) {
        let through = self.through(&edge);
        let price = self.nodes[edge.from as usize].least + edge.price;
        let node = &mut self.nodes[to as usize];
        node.least = if is_best { price } else { node.least };
        let (least, most) = (node.together.min(through), node.together.max(through));
        node.together = least - 10.0 * chance(most - least).ln_1p();
        let other = if is_best { node.best.replace(edge) } else { Some(edge) };
        if let Some(other) = other {
            self.others.push((other, node.others.replace(self.others.len() as u32)));
        }
    }

    fn through(&self, edge: &Edge) -> f32 {
        let share = if edge.step.uses_column { 0 } else { price::ONE_OF_MANY_SKIPS };
        self.nodes[edge.from as usize].together + (edge.price + share) as f32
    }

    /// How likely each end is, given the price of the cheapest reading that ends so.
    pub(super) fn chances(&self, ends: &[(NodeId, Price)]) -> Vec<f32> {
        let together = |&(end, price): &(NodeId, Price)| {
            let node = &self.nodes[end as usize];
            node.together + (price - node.least) as f32
        };
        let least = ends.iter().map(together).fold(f32::MAX, f32::min);
        let odds: Vec<f32> = ends.iter().map(|end| chance(together(end) - least)).collect();
        let all: f32 = odds.iter().sum();
        odds.into_iter().map(|odds| odds / all).collect()
    }

    pub(super) fn cheapest(&self, end: NodeId) -> Vec<Step> {
        self.path(end, |node| node.best)
    }

    /// One reading, as likely to be drawn as it is to be right. `random` gives numbers from 0 to 1.
    pub(super) fn draw(&self, end: NodeId, random: &mut impl FnMut() -> f32) -> Vec<Step> {
        self.path(end, |node| {
            let (mut next, mut left) = (node.others, node.others.map_or(0.0, |_| random()));
            while let Some((edge, before)) = next.map(|at| self.others[at as usize]) {
                left -= chance(self.through(&edge) - node.together);
                if left < 0.0 {
                    return Some(edge);
                }
                next = before;
            }
            node.best
        })
    }

    fn path(&self, end: NodeId, mut way_in: impl FnMut(&Node) -> Option<Edge>) -> Vec<Step> {
        let (mut at, mut steps) = (end, Vec::new());
        while let Some(edge) = way_in(&self.nodes[at as usize]) {
            steps.push(edge.step);
            at = edge.from;
        }
        steps.reverse();
        steps
    }
}

fn chance(price: f32) -> f32 {
    (-price / 10.0).exp()
}
