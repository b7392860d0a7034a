//! Ends a counted loop with `dbra`, in 10 cycles where `subq.l` and `bne` take 18.

use super::known::{self, Bits};
use super::loops::{self, Counted};
use crate::asm::{
    Block, BlockId, Condition, Exit, Function, Instruction, Liveness, Op, Register, Size,
};

/// `dbra` reaches 32 KB, and lengths here are estimates.
pub const LONGEST_FUNCTION: usize = 16 * 1024;
/// In a longer loop the gain is too small a share to be worth the bytes, unless the count is a constant.
const MOST_INSTRUCTIONS: usize = 16;

/// For counters that start at a constant.
pub fn use_dbra(function: &mut Function) {
    for (blocks, counter) in counters(function, loops::all(function)) {
        count_fixed_trips(function, &blocks, &counter);
    }
}

/// For counters that go down to zero from any value.
pub fn use_dbra_for_any_count(function: &mut Function) {
    let mut loops = loops::hot(function);
    loops.retain(|blocks| loops::code(function, blocks).count() <= MOST_INSTRUCTIONS);
    for (blocks, counter) in counters(function, loops) {
        count_any_trips(function, &blocks, &counter);
    }
}

/// A register that does nothing but end a loop, when it reaches a constant.
struct Counter {
    shape: Counted,
    register: Register,
    size: Size,
    start: Bits,
    step: i32,
    end: i32,
}

/// Changing one loop leaves what is found here true of the others, since its counter is its own.
fn counters(function: &Function, loops: Vec<Vec<BlockId>>) -> Vec<(Vec<BlockId>, Counter)> {
    if loops.is_empty() || function.length() >= LONGEST_FUNCTION {
        return Vec::new();
    }
    let (facts, liveness) = (known::on_entry(function), Liveness::of(function));
    let examine = |blocks: Vec<BlockId>| {
        let counter = Counter::of(function, &blocks, &facts, &liveness)?;
        Some((blocks, counter))
    };
    loops.into_iter().filter_map(examine).collect()
}

impl Counter {
    fn of(
        function: &Function,
        blocks: &[BlockId],
        facts: &[known::Known],
        liveness: &Liveness,
    ) -> Option<Self> {
        let shape = Counted::of(function, blocks)?;
        let latch = &function.blocks[shape.latch].code;
        let uses_flags =
            |each: &Instruction| !(each.flags_written() | each.flags_read()).is_empty();
        let test_at = latch.iter().rposition(uses_flags)?;
        let test = &latch[test_at];
        let register = test.to.as_data_register().filter(|_| !test.keeps_flags)?;
        // Each time round passes the header and the latch just once.
        let (stepper, step_at) = match test.op {
            Op::Cmp => [shape.latch, shape.header].into_iter().find_map(|id| {
                let code = &function.blocks[id].code;
                let length = if id == shape.latch {
                    test_at
                } else {
                    code.len()
                };
                let writes = |each: &Instruction| each.writes().contains(register);
                Some((id, code[..length].iter().position(writes)?))
            })?,
            _ => (shape.latch, test_at),
        };
        let block = &function.blocks[stepper];
        let change = &block.code[step_at];
        let step = match change.op {
            Op::Add => change.size.sign_extend(change.from.as_number()?),
            Op::Sub => change
                .size
                .sign_extend(change.from.as_number()?)
                .checked_neg()?,
            _ => return None,
        };
        let (end, own_mentions) = match test.op {
            Op::Cmp => {
                let after = liveness.through(&block.code, &block.exit)[step_at + 1];
                (!after.needs_flags_of(change) && change.size == test.size).then_some(())?;
                (test.size.sign_extend(test.from.as_number()?), 2)
            }
            _ => (0, 1),
        };
        let mentions =
            loops::code(function, blocks).filter(|each| each.mentions().contains(register));
        let is_private = mentions.count() == own_mentions
            && !blocks.contains(&shape.done)
            && !loops::read_by_exits(function, blocks).contains(register)
            && blocks
                .iter()
                .flat_map(|id| function.blocks[*id].exit.successors())
                .all(|next| blocks.contains(&next) || liveness.on_entry(next).is_dead(register))
            && [shape.header, shape.done]
                .iter()
                .all(|next| liveness.on_entry(*next).flags.is_empty());
        let entry = &function.blocks[shape.entry];
        let mut known = facts[shape.entry];
        entry.code.iter().for_each(|each| known.step(each));
        (is_private && !entry.exit.reads().contains(register)).then(|| Self {
            shape,
            register,
            size: test.size,
            start: known.register(register),
            step,
            end,
        })
    }

    /// Puts `dbra` in place of the counter's own instructions, with `start` before the loop.
    fn replace(
        &self,
        function: &mut Function,
        blocks: &[BlockId],
        start: Vec<Instruction>,
    ) -> Option<()> {
        let entry = loops::entry(function, blocks)?;
        // The way out may have changed, if it leads straight into a loop that has been done.
        let Counted {
            header,
            latch,
            done,
            ..
        } = Counted::of(function, blocks)?;
        for &id in blocks {
            let code = &mut function.blocks[id].code;
            code.retain(|each| !each.mentions().contains(self.register));
        }
        function.blocks[latch].exit = Exit::CountDown {
            counter: self.register,
            again: header,
            done,
        };
        loops::add_before(function, blocks, entry, start);
        Some(())
    }
}

fn count_fixed_trips(function: &mut Function, blocks: &[BlockId], counter: &Counter) -> Option<()> {
    let distance = counter
        .end
        .checked_sub(counter.start.value(counter.size)?)?;
    // A byte or a word may pass from its highest value to its lowest on the way.
    let distance = match (counter.size, counter.step > 0) {
        (Size::Long, _) => distance,
        (size, true) => distance & size.mask() as i32,
        (size, false) => distance | !size.mask() as i32,
    };
    let trips = distance
        .checked_div(counter.step)
        .filter(|trips| distance % counter.step == 0 && (1..=32768).contains(trips))?;
    let size = if trips <= 128 { Size::Long } else { Size::Word };
    let start = Instruction::new(Op::Move, size, trips - 1, counter.register);
    counter.replace(function, blocks, vec![start])
}

fn count_any_trips(function: &mut Function, blocks: &[BlockId], counter: &Counter) -> Option<()> {
    let Counter { register, size, .. } = *counter;
    let stride = counter
        .step
        .checked_neg()
        .filter(|stride| matches!(stride, 1 | 2 | 4 | 8))?;
    let arrives = counter.end == 0 && counter.start.maximum() & (stride as u32 - 1) == 0;
    (arrives && size != Size::Byte).then_some(())?;
    let mut start = vec![Instruction::new(Op::Sub, size, stride, register)];
    if stride > 1 {
        start.push(Instruction::new(
            Op::Lsr,
            size,
            stride.ilog2() as i32,
            register,
        ));
    }
    counter.replace(function, blocks, start)?;
    let Counted { header, latch, .. } = counter.shape;
    if size == Size::Long {
        // `dbra` counts in a word, so the high word takes it round 65,536 times more for each of its ones.
        let borrow = vec![
            Instruction::new(Op::Move, Size::Word, 0, register),
            Instruction::long(Op::Sub, 1, register).producing_flags(),
        ];
        let exit = Exit::Branch {
            condition: Condition::Cc,
            taken: header,
            otherwise: function.blocks[latch].exit.successors()[1],
        };
        let borrower =
            function.insert_block(function.position(latch) + 1, Block::new(borrow, exit));
        *function.blocks[latch].exit.targets_mut()[1] = borrower;
    }
    Some(())
}
