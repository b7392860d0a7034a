//! Finds loops, and guesses from them how often each block runs.

use crate::asm::{Block, BlockId, Condition, Exit, Function, Instruction, Registers};
use crate::ir::Goal;

const TRIPS: u32 = 8;

pub fn weights(function: &Function) -> Vec<u32> {
    let mut weights = vec![1_u32; function.blocks.len()];
    for id in all(function).into_iter().flatten() {
        weights[id] = (weights[id] * TRIPS).min(1 << 18);
    }
    weights
}

/// The blocks of each loop, its first block first.
pub fn all(function: &Function) -> Vec<Vec<BlockId>> {
    let predecessors = function.predecessors();
    let headers = back_edges(function)
        .into_iter()
        .enumerate()
        .filter(|(_, latches)| !latches.is_empty());
    let body = |(header, mut pending): (BlockId, Vec<BlockId>)| {
        let (mut blocks, mut inside) = (vec![header], vec![false; function.blocks.len()]);
        inside[header] = true;
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut inside[id], true) {
                blocks.push(id);
                pending.extend(&predecessors[id]);
            }
        }
        blocks
    };
    headers.map(body).collect()
}

/// For each block, the blocks that lead back to it while a depth-first search is below it.
fn back_edges(function: &Function) -> Vec<Vec<BlockId>> {
    let count = function.blocks.len();
    let (mut latches, mut seen, mut open) = (
        vec![Vec::new(); count],
        vec![false; count],
        vec![false; count],
    );
    let mut path = vec![(0, function.blocks[0].exit.successors())];
    (seen[0], open[0]) = (true, true);
    while let Some((id, successors)) = path.last_mut() {
        match successors.pop() {
            Some(next) if open[next] => latches[next].push(*id),
            Some(next) if seen[next] => {}
            Some(next) => {
                (seen[next], open[next]) = (true, true);
                path.push((next, function.blocks[next].exit.successors()));
            }
            None => {
                open[*id] = false;
                path.pop();
            }
        }
    }
    latches
}

/// For each block, whether it is in a loop that calls nothing: one whose speed is its own.
pub fn without_calls(function: &Function) -> Vec<bool> {
    let calls = |id: &BlockId| {
        function.blocks[*id]
            .code
            .iter()
            .any(|each| each.callee().is_some())
    };
    let mut tight = vec![false; function.blocks.len()];
    for id in all(function)
        .into_iter()
        .filter(|blocks| !blocks.iter().any(calls))
        .flatten()
    {
        tight[id] = true;
    }
    tight
}

/// A loop with one way in and one way round, which it takes until two values are equal.
pub struct Counted {
    pub header: BlockId,
    /// The block before the loop, the one that goes round, and the one after.
    pub entry: BlockId,
    pub latch: BlockId,
    pub done: BlockId,
}

impl Counted {
    pub fn of(function: &Function, blocks: &[BlockId]) -> Option<Self> {
        let (header, predecessors) = (blocks[0], function.predecessors());
        let (inside, outside): (Vec<BlockId>, Vec<BlockId>) = predecessors[header]
            .iter()
            .partition(|id| blocks.contains(id));
        let ([latch], [entry]) = (&inside[..], &outside[..]) else {
            return None;
        };
        // With a second way in, the search for its blocks has gone all the way up to the entry.
        (!blocks.contains(&0)).then_some(())?;
        let done = match function.blocks[*latch].exit {
            Exit::Branch {
                condition: Condition::Ne,
                taken,
                otherwise,
            } if taken == header => otherwise,
            Exit::Branch {
                condition: Condition::Eq,
                taken,
                otherwise,
            } if otherwise == header => taken,
            _ => return None,
        };
        Some(Self {
            header,
            entry: *entry,
            latch: *latch,
            done,
        })
    }
}

/// The loops that hold no other loop, and that can be entered only at their first block.
pub fn innermost(function: &Function) -> Vec<Vec<BlockId>> {
    let mut loops = all(function);
    let mut is_header = vec![false; function.blocks.len()];
    loops.iter().for_each(|blocks| is_header[blocks[0]] = true);
    loops.retain(|blocks| !blocks.contains(&0) && !blocks[1..].iter().any(|id| is_header[*id]));
    loops
}

/// The innermost loops that call nothing, unless the function is to be as small as it can.
/// A few more bytes are well spent there.
pub fn hot(function: &Function) -> Vec<Vec<BlockId>> {
    if function.goal == Goal::LeastSize {
        return Vec::new();
    }
    let mut loops = innermost(function);
    loops.retain(|blocks| code(function, blocks).all(|each| each.callee().is_none()));
    loops
}

pub fn code<'a>(
    function: &'a Function,
    blocks: &'a [BlockId],
) -> impl Iterator<Item = &'a Instruction> {
    blocks.iter().flat_map(|id| &function.blocks[*id].code)
}

/// The counters of `dbra`, and the addresses of jumps through tables.
pub fn read_by_exits(function: &Function, blocks: &[BlockId]) -> Registers {
    let reads = blocks.iter().map(|id| function.blocks[*id].exit.reads());
    reads.fold(Registers::NONE, |all, some| all | some)
}

/// The only block outside the loop that leads into it, if a block can be put between the two.
pub fn entry(function: &Function, blocks: &[BlockId]) -> Option<BlockId> {
    let mut entries = function.layout.iter().copied().filter(|id| {
        function.blocks[*id].exit.successors().contains(&blocks[0]) && !blocks.contains(id)
    });
    let entry = entries.next().filter(|_| entries.next().is_none())?;
    (!matches!(function.blocks[entry].exit, Exit::Table { .. })).then_some(entry)
}

/// Runs `code` on the way from `entry` into the loop, and nowhere else.
pub fn add_before(
    function: &mut Function,
    blocks: &[BlockId],
    entry: BlockId,
    code: Vec<Instruction>,
) {
    let header = blocks[0];
    if function.blocks[entry].exit == Exit::Goto(header) {
        return function.blocks[entry].code.extend(code);
    }
    // It must not come between the header and a block of the loop that falls into it.
    let mut position = function.position(header);
    if blocks.contains(&function.layout[position - 1]) {
        position = function.position(entry) + 1;
    }
    let between = function.insert_block(position, Block::new(code, Exit::Goto(header)));
    for target in function.blocks[entry].exit.targets_mut() {
        if *target == header {
            *target = between;
        }
    }
}
