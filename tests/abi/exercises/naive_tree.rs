//! A study as nested lists, in the shape of its PGN. A move is known by an id that never changes.

use crate::host::*;

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub id: usize,
    pub mv: chess_move,
    pub san: String,
    pub before: String,
    pub after: String,
    pub nags: Vec<i32>,
    /// The variations that replace it, with their numbers.
    pub variations: Vec<(i32, Vec<Node>)>,
}

/// Where a node is.
#[derive(Clone, Debug)]
pub struct Place {
    pub node: Node,
    pub line: i32,
    /// The ply that it leads to.
    pub ply: i32,
    pub depth: i32,
    /// The node before it on its way.
    pub parent: Option<usize>,
    /// For a variation's first move: the node that it replaces, and that one's line.
    pub replaces: Option<(usize, i32)>,
}

#[derive(Clone, Default)]
pub struct Tree {
    pub main: Vec<Node>,
    pub last_number: i32,
    last_id: usize,
}

impl Tree {
    pub fn new_node(&mut self, mv: chess_move, san: String) -> Node {
        self.last_id += 1;
        Node { id: self.last_id, mv, san, ..Node::default() }
    }

    /// Every node, in the order of PGN.
    pub fn places(&self) -> Vec<Place> {
        fn add(nodes: &[Node], mut at: Place, all: &mut Vec<Place>) {
            for node in nodes {
                all.push(Place { node: Node { variations: vec![], ..node.clone() }, ..at });
                for (line, inner) in &node.variations {
                    let (node, replaces) = (Node::default(), Some((node.id, at.line)));
                    add(
                        inner,
                        Place { node, line: *line, depth: at.depth + 1, replaces, ..at },
                        all,
                    );
                }
                (at.ply, at.parent, at.replaces) = (at.ply + 1, Some(node.id), None);
            }
        }
        let (node, mut all) = (Node::default(), vec![]);
        add(
            &self.main,
            Place { node, line: 0, ply: 1, depth: 0, parent: None, replaces: None },
            &mut all,
        );
        all
    }

    pub fn place(&self, id: usize) -> Option<Place> {
        self.places().into_iter().find(|place| place.node.id == id)
    }

    /// The nodes that can follow one, or the start.
    pub fn children(&self, parent: Option<usize>) -> Vec<Node> {
        self.places().into_iter().filter(|it| it.parent == parent).map(|it| it.node).collect()
    }

    /// The nodes that lead to one, itself included.
    pub fn way(&self, mut to: Option<usize>) -> Vec<Place> {
        let mut way = self.places();
        way.reverse();
        way.retain(|place| {
            to.take_if(|id| *id == place.node.id).inspect(|_| to = place.parent).is_some()
        });
        way.reverse();
        way
    }

    /// The line that holds a node, and its index there.
    fn line_of(&mut self, id: usize) -> (&mut Vec<Node>, usize) {
        fn find(nodes: &mut Vec<Node>, id: usize) -> Option<(&mut Vec<Node>, usize)> {
            if let Some(index) = nodes.iter().position(|node| node.id == id) {
                return Some((nodes, index));
            }
            let mut inner = nodes.iter_mut().flat_map(|node| &mut node.variations);
            inner.find_map(|(_, nodes)| find(nodes, id))
        }
        find(&mut self.main, id).unwrap()
    }

    pub fn node(&mut self, id: usize) -> &mut Node {
        let (line, index) = self.line_of(id);
        &mut line[index]
    }

    /// Returns the id of the node that has the move.
    pub fn play(&mut self, parent: Option<usize>, mv: chess_move, san: String) -> usize {
        let children = self.children(parent);
        if let Some(child) = children.iter().find(|child| child.mv == mv) {
            return child.id;
        }
        let node = self.new_node(mv, san);
        match (children.first(), parent) {
            (Some(first), _) => self.add_variation(first.id, node),
            (None, Some(parent)) => self.line_of(parent).0.push(node),
            (None, None) => self.main.push(node),
        }
        self.last_id
    }

    pub fn add_variation(&mut self, replaced: usize, node: Node) {
        self.last_number += 1;
        let number = self.last_number;
        self.node(replaced).variations.push((number, vec![node]));
    }

    pub fn truncate(&mut self, last: Option<usize>) {
        match last.map(|id| self.line_of(id)) {
            Some((line, index)) => line.truncate(index + 1),
            None => self.main.clear(),
        }
    }

    /// The list that has a variation, and its index there. A variation is given by its first node.
    pub fn siblings(&mut self, first: &Place) -> (&mut Vec<(i32, Vec<Node>)>, usize) {
        let siblings = &mut self.node(first.replaces.unwrap().0).variations;
        let index = siblings.iter().position(|it| it.0 == first.line).unwrap();
        (siblings, index)
    }

    /// Puts a variation in the place of a node: the one that it replaces, or one that that replaces.
    pub fn promote(&mut self, first: &Place, over: usize) {
        let (siblings, index) = self.siblings(first);
        let (number, mut rising) = siblings.remove(index);
        siblings.splice(index..index, std::mem::take(&mut rising[0].variations));
        let (line, index) = self.line_of(over);
        let mut sinking = line.split_off(index);
        rising[0].variations = std::mem::take(&mut sinking[0].variations);
        rising[0].variations.insert(0, (number, sinking));
        line.extend(rising);
    }

    /// Without move numbers.
    pub fn movetext(&self) -> String {
        fn write(nodes: &[Node]) -> String {
            let comment =
                |text: &str| if text.is_empty() { String::new() } else { format!("{{ {text} }} ") };
            let text = |node: &Node| {
                let nags: String = node.nags.iter().map(|nag| format!("${nag} ")).collect();
                let inner: String =
                    node.variations.iter().map(|it| format!("( {}) ", write(&it.1))).collect();
                format!(
                    "{}{} {nags}{}{inner}",
                    comment(&node.before),
                    node.san,
                    comment(&node.after)
                )
            };
            nodes.iter().map(text).collect()
        }
        write(&self.main).replace(" } { ", " ")
    }
}
