//! Takes a wiring apart into *components*, which share no cell and no button, and so can be solved one by one.

use crate::puzzle::{Button, Cell, Id, Wiring};

/// Some cells and buttons of a wiring that have no links to the rest, each in order.
#[derive(Clone, Default)]
pub struct Component {
    pub cells: Vec<Cell>,
    pub buttons: Vec<Button>,
}

impl Component {
    /// The components of `wiring`, in the order of their first cells. Buttons that change nothing go with the first.
    pub fn all_of(wiring: &Wiring) -> Vec<Self> {
        let mut linked = DisjointSets::new(wiring.cell_count());
        for cells in wiring.buttons().map(|button| wiring.cells_of(button)) {
            for cell in cells {
                linked.join(cells[0].index(), cell.index());
            }
            if linked.count == 1 {
                break;
            }
        }
        let mut components = vec![Self::default(); wiring.cell_count()];
        for cell in wiring.cells() {
            components[linked.root(cell.index())].cells.push(cell);
        }
        for button in wiring.buttons() {
            let first = wiring.cells_of(button).first().map_or(0, |cell| cell.index());
            components[linked.root(first)].buttons.push(button);
        }
        components.retain(|component| !component.cells.is_empty());
        components
    }

    /// Several components, taken as one.
    pub fn union(components: &[Self]) -> Self {
        let mut cells: Vec<Cell> = components.iter().flat_map(|component| component.cells.clone()).collect();
        let mut buttons: Vec<Button> = components.iter().flat_map(|component| component.buttons.clone()).collect();
        cells.sort_unstable();
        buttons.sort_unstable();
        Self { cells, buttons }
    }

    /// This much of the `whole` wiring, with its cells and buttons numbered from 0.
    pub fn wiring(&self, whole: &Wiring) -> Wiring {
        let mut renumbered = vec![Cell::default(); whole.cell_count()];
        for (index, cell) in self.cells.iter().enumerate() {
            renumbered[cell.index()] = Cell::new(index);
        }
        let cells_of = |&button: &Button| whole.cells_of(button).iter().map(|cell| renumbered[cell.index()]);
        Wiring::new(self.cells.len(), self.buttons.iter().map(cells_of)).expect("it is no larger than the whole")
    }
}

/// Union-find with path halving. The root of a set is its lowest member.
pub struct DisjointSets {
    parents: Vec<usize>,
    /// How many sets there are.
    count: usize,
}

impl DisjointSets {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count).collect(), count }
    }

    pub fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    pub fn join(&mut self, first: usize, second: usize) {
        let first = self.root(first);
        let second = self.root(second);
        self.count -= usize::from(first != second);
        self.parents[first.max(second)] = first.min(second);
    }
}
