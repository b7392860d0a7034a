//! Keeps a hot loop's constants and fixed addresses in registers that it does not use.
//!
//! Each word of an instruction takes 4 cycles to fetch, every time round.

use std::cmp::Reverse;

use super::loops;
use crate::asm::{
    BlockId, Function, Instruction, Liveness, Op, Operand, Register, Registers, Size,
};

/// The cycles that a value must save each time round, to be worth saving one more register for.
const WORTH_SAVING: u32 = 8;

/// A constant or an address, and the instructions that could take it from a register.
struct Invariant {
    /// `Move` for a constant, and `Lea` for an address.
    op: Op,
    source: Operand,
    uses: Vec<(BlockId, usize)>,
    cycles_saved: u32,
}

pub fn keep_in_registers(function: &mut Function) {
    let loops = loops::hot(function);
    if loops.is_empty() {
        return;
    }
    // What one loop gets is live only in that loop, so this stays true for the others.
    let liveness = Liveness::of(function);
    for blocks in loops {
        hoist(function, &blocks, &liveness);
    }
}

fn hoist(function: &mut Function, blocks: &[BlockId], liveness: &Liveness) -> Option<()> {
    let on_entry = liveness.on_entry(blocks[0]);
    let entry = loops::entry(function, blocks).filter(|_| on_entry.flags.is_empty())?;
    let mut spare = loops::code(function, blocks)
        .map(Instruction::mentions)
        .chain([loops::read_by_exits(function, blocks)])
        .fold(Registers::GENERAL & !on_entry.registers(), |spare, used| {
            spare & !used
        });
    let (paid_for, mut loads) = (function.paid_for(), Vec::new());
    for invariant in invariants(function, blocks) {
        let uses = || {
            invariant
                .uses
                .iter()
                .map(|(id, at)| &function.blocks[*id].code[*at])
        };
        let fits = |register: &Register| {
            (invariant.op != Op::Lea || !register.is_data())
                && uses().all(|each| reading(each, *register).is_legal())
        };
        // Address registers go first, since fewer instructions can use them.
        let choose = |among: Registers| {
            let classes = [Registers::ADDRESS, Registers::DATA];
            classes
                .into_iter()
                .find_map(|class| (among & class).iter().find(fits))
        };
        let dearer = || choose(spare).filter(|_| invariant.cycles_saved >= WORTH_SAVING);
        let Some(register) = choose(spare & paid_for).or_else(dearer) else {
            continue;
        };
        let is_word = uses().all(|each| each.size != Size::Long)
            && register.is_data()
            && !matches!(invariant.source.as_number(), Some(-128..=127));
        let size = if is_word { Size::Word } else { Size::Long };
        loads.push(Instruction::new(
            invariant.op,
            size,
            invariant.source,
            register,
        ));
        spare = spare & !Registers::from(register);
        for (id, at) in invariant.uses {
            let instruction = &mut function.blocks[id].code[at];
            *instruction = reading(instruction, register);
        }
    }
    (!loads.is_empty()).then(|| loops::add_before(function, blocks, entry, loads))
}

fn reading(instruction: &Instruction, register: Register) -> Instruction {
    let mut changed = Instruction {
        from: register.into(),
        ..instruction.clone()
    };
    if changed.op == Op::Lea {
        (changed.op, changed.size) = (Op::Move, Size::Long);
    }
    changed
}

/// The best first.
fn invariants(function: &Function, blocks: &[BlockId]) -> Vec<Invariant> {
    let changing = loops::code(function, blocks)
        .map(Instruction::writes)
        .fold(loops::read_by_exits(function, blocks), |all, some| {
            all | some
        });
    let mut found: Vec<Invariant> = Vec::new();
    for &id in blocks {
        for (at, instruction) in function.blocks[id].code.iter().enumerate() {
            let Some((op, source, cycles)) = invariant_of(instruction, changing) else {
                continue;
            };
            match found.iter_mut().find(|known| known.source == source) {
                Some(known) => {
                    known.uses.push((id, at));
                    known.cycles_saved += cycles;
                }
                None => found.push(Invariant {
                    op,
                    source,
                    uses: vec![(id, at)],
                    cycles_saved: cycles,
                }),
            }
        }
    }
    found.sort_by_key(|invariant| Reverse(invariant.cycles_saved));
    found
}

/// How to load what `instruction` could read from a register, and the cycles that this would save.
fn invariant_of(instruction: &Instruction, changing: Registers) -> Option<(Op, Operand, u32)> {
    let Instruction {
        op, size, from, to, ..
    } = instruction;
    (!instruction.is_volatile() && !instruction.keeps_flags).then_some(())?;
    if *op == Op::Lea {
        // The copy that is left is mostly joined with its user.
        return (!from.registers().overlaps(changing)).then(|| (Op::Lea, from.clone(), 8));
    }
    let number = from.as_number().map(|number| size.sign_extend(number));
    let is_free_already = match (op, number) {
        (Op::Add | Op::Sub, Some(1..=8)) | (Op::Cmp, Some(0)) => true,
        (Op::Add | Op::Sub, Some(-32768..=32767)) => to.as_address_register().is_some(),
        (Op::Move, Some(0)) => !to.is_memory(),
        (Op::Move, Some(-128..=127)) => *size == Size::Long && to.as_data_register().is_some(),
        (Op::Btst, Some(bit)) => !(0..8).contains(&bit),
        (Op::Move | Op::Add | Op::Sub | Op::Cmp | Op::And | Op::Or | Op::Eor, _) => false,
        _ => true,
    };
    let source = match number {
        Some(number) => number.into(),
        None => Some(from)
            .filter(|_| from.is_immediate() && *size == Size::Long)?
            .clone(),
    };
    let is_long = *size == Size::Long && *op != Op::Btst;
    // No `cmp` takes a register as its source and memory as its destination.
    let is_possible = *op != Op::Cmp || !to.is_memory();
    (!is_free_already && is_possible).then_some((Op::Move, source, if is_long { 8 } else { 4 }))
}
