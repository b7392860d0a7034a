//! The passes that run an outside tool, or that need more than one form of the program.

use std::collections::HashSet;

use super::llvm::{self, OptRun};
use super::{Compilation, Product, parts};
use crate::asm::print::Detail;
use crate::asm::verify::volatile::{self, Order};
use crate::debug::origins::{self, Origins};
use crate::driver::cache;
use crate::ir::repair::isolate::{self, Blocks};
use crate::link::elf;
use crate::mir::{call_sequences, slot_accounts};
use crate::{Error, Result, Tools, asm, ir, mir};

impl Compilation<'_> {
    fn opt(&mut self, name: &str, passes: OptRun) -> Result<()> {
        let input = self.save(name, self.ir.to_string())?;
        self.ir = ir::parse::module(&llvm::opt(&input, passes, self.options.is_traceable)?)?;
        Ok(())
    }

    /// `name` is that of the file through which llc gets the text.
    fn llc(&self, name: &str, text: String, stretch: &[&str]) -> Result<String> {
        let is_library = matches!(self.product, Product::Library);
        llvm::llc(&self.save(name, text)?, stretch, is_library)
    }

    fn machine_ir(&self, stretch: &[&str]) -> Result<mir::Program> {
        let compile =
            |part: &String| mir::parse::module(&self.llc("part.ll", part.clone(), stretch)?);
        let program = mir::Program {
            parts: self.parts.iter().map(compile).collect::<Result<_>>()?,
        };
        self.expect_every_function(program.functions().count())?;
        Ok(program)
    }

    /// The passes find a function's earlier forms by its position, which llc keeps.
    fn expect_every_function(&self, count: usize) -> Result<()> {
        if count == self.ir.functions.len() {
            return Ok(());
        }
        Err(Error::refused(
            "the program",
            format!(
                "llc made {count} functions out of {}",
                self.ir.functions.len()
            ),
        ))
    }
}

pub fn read_bitcode(it: &mut Compilation) -> Result<()> {
    it.ir = ir::parse::module(&llvm::link(it.bitcode)?)?;
    for function in &mut it.ir.functions {
        // llc is told the CPU, and the name would mean nothing to the cost model of another.
        function
            .attributes
            .retain(|attribute| !attribute.starts_with("\"target-cpu\"="));
    }
    if it.options.is_traceable {
        it.origins = Origins::take_from(&mut it.ir);
    }
    // The tests of a library have a C `main` in place of the function that `entry!` defines.
    const MAIN: &str = "__amiga_main";
    if let Product::Program { name, .. } = it.product
        && it.ir.functions.iter().all(|function| function.name != MAIN)
    {
        let main = it
            .ir
            .functions
            .iter_mut()
            .find(|function| function.name == "main");
        main.ok_or_else(|| Error::Project(format!("{name} needs `amiga::entry!(main);`")))?
            .name = MAIN.into();
        it.ir.declarations.remove(MAIN);
    }
    Ok(())
}

pub fn reduce_loops(it: &mut Compilation) -> Result<()> {
    it.opt("1-linked.ll", llvm::REDUCE_LOOPS)
}

pub fn prepare(it: &mut Compilation) -> Result<()> {
    it.opt("2-arithmetic.ll", llvm::PREPARE)
}

/// Lets llc select instructions, only so that they can be examined. It selects the same ones
/// when it is run on the same text again.
pub fn select(it: &mut Compilation) -> Result<()> {
    it.save("3-repaired.ll", it.ir.to_string())?;
    let parts = parts::divide(&it.ir, it.functions_in_a_part);
    it.parts = parts.iter().map(ir::Module::to_string).collect();
    it.selected = it.machine_ir(llvm::SELECT)?;
    Ok(())
}

/// Isolates the blocks in which llc has combined instructions wrongly, and selects again. That
/// changes what llc knows in other blocks, so it may take more than one round.
pub fn isolate_blocks(it: &mut Compilation) -> Result<()> {
    const ROUNDS: usize = 3;
    for _ in 0..ROUNDS {
        let pairs = it.selected.functions().zip(&it.ir.functions);
        let suspects: Blocks = pairs
            .map(|(selected, source)| (source.name.clone(), suspect_blocks(selected, source)))
            .filter(|(_, blocks)| !blocks.is_empty())
            .collect();
        if suspects.is_empty() {
            break;
        }
        isolate::blocks(&mut it.ir, &suspects)?;
        select(it)?;
    }
    Ok(())
}

/// The names of the blocks of `source` from which llc has selected something wrong.
fn suspect_blocks(selected: &mir::Function, source: &ir::Function) -> HashSet<String> {
    let faults = [
        slot_accounts::unaccounted(selected, source),
        call_sequences::entangled(selected),
    ]
    .concat();
    let names: HashSet<_> = source.blocks.iter().map(|block| &*block.name).collect();
    let known = faults
        .iter()
        .map(|(block, _)| block.source().filter(|name| names.contains(name)));
    // A block that llc made itself could have come from any of ours.
    let suspects = known.collect::<Option<HashSet<_>>>().unwrap_or(names);
    suspects.into_iter().map(String::from).collect()
}

pub fn check_call_sequences(it: &mut Compilation) -> Result<()> {
    it.selected.functions().try_for_each(call_sequences::verify)
}

pub fn check_slot_accounts(it: &mut Compilation) -> Result<()> {
    let mut pairs = it.selected.functions().zip(&it.ir.functions);
    pairs.try_for_each(|(selected, source)| slot_accounts::verify(selected, source))
}

pub fn allocate_registers(it: &mut Compilation) -> Result<()> {
    it.mir = it.machine_ir(llvm::BEFORE_NOTES)?;
    Ok(())
}

pub fn read_assembly(it: &mut Compilation) -> Result<()> {
    it.save("4-annotated.mir", it.mir.to_string())?;
    let finish = |part: &mir::Module| it.llc("part.mir", part.to_string(), llvm::AFTER_NOTES);
    let assembly = parts::join(
        &it.mir
            .parts
            .iter()
            .map(finish)
            .collect::<Result<Vec<_>>>()?,
    );
    it.save("5-llc.s", assembly.clone())?;
    it.asm = asm::parse::module(&assembly)?;
    for (function, source) in it.asm.functions_mut().zip(&it.ir.functions) {
        function.goal = source.goal();
    }
    it.expect_every_function(it.asm.functions().count())
}

pub fn check_volatile(it: &mut Compilation) -> Result<()> {
    let mut pairs = it.asm.functions().zip(it.mir.functions());
    pairs.try_for_each(|(function, source)| volatile::match_source(function, source))
}

pub fn record_volatile_order(it: &mut Compilation) -> Result<()> {
    it.volatile_orders = it.asm.functions().map(Order::of).collect();
    Ok(())
}

pub fn check_volatile_order(it: &mut Compilation) -> Result<()> {
    let orders = std::mem::take(&mut it.volatile_orders);
    orders
        .iter()
        .zip(it.asm.functions())
        .try_for_each(|(order, function)| order.is_kept_by(function))
}

pub fn note_word_results(it: &mut Compilation) -> Result<()> {
    asm::optimize::arguments::note_word_results(&mut it.asm, &it.ir);
    Ok(())
}

pub fn set_server_results(it: &mut Compilation) -> Result<()> {
    asm::server_result::set_zero_flag(&mut it.asm, &it.ir);
    Ok(())
}

pub fn size_the_stack(it: &mut Compilation) -> Result<()> {
    let for_recursion = match it.product {
        Product::Program { settings, .. } => settings.recursion_stack,
        Product::Library => None,
    };
    it.stack_size = asm::stack::guard(&mut it.asm, for_recursion);
    Ok(())
}

pub fn assemble(it: &mut Compilation) -> Result<()> {
    let detail = match it.product {
        // Only GNU's linker is known to keep the table of marks.
        Product::Program { .. } if it.options.tools == Tools::Gnu => {
            if it.options.is_traceable {
                Detail::Trace
            } else {
                Detail::Extents
            }
        }
        _ => Detail::None,
    };
    let origins = serde_json::to_string(&it.origins).expect("it holds only numbers and text");
    it.save(origins::FILE_NAME, origins)?;
    let source = it.save("6-final.s", asm::print::in_detail(&it.asm, detail))?;
    it.options.tools.assemble(&source, &it.object())
}

pub fn check_machine_code(it: &mut Compilation) -> Result<()> {
    if let Product::Program { libraries, .. } = it.product {
        libraries
            .iter()
            .try_for_each(|library| asm::verify::machine_code(library))?;
    }
    asm::verify::machine_code(&it.object())
}

pub fn link(it: &mut Compilation) -> Result<()> {
    if let Product::Program {
        builtins,
        libraries,
        settings,
        ..
    } = it.product
    {
        let inputs = [&[it.object(), builtins.into()], libraries].concat();
        it.hunks =
            it.options
                .tools
                .link(&inputs, it.stack_size + settings.extra_stack, it.folder)?;
        if it.options.has_symbol_hunks {
            let symbols = elf::symbols(&cache::read(&it.folder.join("program.elf"))?)?;
            for (hunk, symbols) in it.hunks.iter_mut().zip(symbols) {
                hunk.symbols = symbols;
            }
        }
    }
    Ok(())
}

pub fn pack(it: &mut Compilation) -> Result<()> {
    // A debugger looks for the code where the loader has put it.
    let is_for_debugger = it.options.is_traceable || it.options.has_symbol_hunks;
    match it.product {
        Product::Program { settings, .. } if settings.packs && !is_for_debugger => {
            crate::link::pack::pack(&mut it.hunks, it.folder)
        }
        _ => Ok(()),
    }
}
