//! Takes a whole program from bitcode to hunks, through the passes of [`table`].

#[cfg(test)]
mod file_tests;
mod llvm;
mod parts;
mod pass;
mod steps;
mod table;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::asm::verify::volatile::Order;
use crate::debug::origins::Origins;
use crate::driver::cache;
use crate::error::AtPath;
use crate::link::hunk::Hunk;
use crate::{Error, Result, Tools, asm, ir, mir};
use pass::{Action, Form};
pub use pass::{Pass, Role};

/// How the pipeline is run.
#[derive(Clone, Debug, Default, Hash)]
pub struct Options {
    pub tools: Tools,
    pub skipped: BTreeSet<&'static str>,
    pub dumped: BTreeSet<&'static str>,
    pub verifies_each_pass: bool,
    pub is_traceable: bool,
    pub has_symbol_hunks: bool,
}

/// The passes at which a new stage begins, and what the terminal calls that stage.
const STAGES: [(&str, &str); 5] = [
    ("read-bitcode", "Repairing"),
    ("select", "Selecting"),
    ("read-assembly", "Optimising"),
    ("stack", "Arranging"),
    ("assemble", "Linking"),
];

/// What is being compiled.
#[derive(Clone, Copy, Debug)]
pub enum Product<'a> {
    /// An object file, from which the linker can drop the functions that are not used.
    Library,
    Program {
        /// The name of its Cargo target.
        name: &'a str,
        /// The floats and wide integers, which were checked when they were made.
        builtins: &'a Path,
        /// What build scripts made from C and assembly.
        libraries: &'a [PathBuf],
        settings: crate::manifest::Settings,
    },
}

/// One run of the pipeline, with each form that the program has taken so far.
pub struct Compilation<'a> {
    /// The steps leave their files here, for those who want to look.
    folder: &'a Path,
    bitcode: &'a [PathBuf],
    product: Product<'a>,
    options: &'a Options,
    ir: ir::Module,
    functions_in_a_part: usize,
    /// The IR as llc was last given it.
    parts: Vec<String>,
    selected: mir::Program,
    mir: mir::Program,
    asm: asm::Module,
    /// For each function, from when it has been repaired until the optimiser is done with it.
    volatile_orders: Vec<Order>,
    stack_size: u32,
    origins: Origins,
    pub hunks: Vec<Hunk>,
}

impl<'a> Compilation<'a> {
    pub fn new(
        folder: &'a Path,
        bitcode: &'a [PathBuf],
        product: Product<'a>,
        options: &'a Options,
    ) -> Self {
        Self {
            folder,
            bitcode,
            product,
            options,
            ir: ir::Module::default(),
            functions_in_a_part: parts::FUNCTIONS_IN_A_PART,
            parts: Vec::new(),
            selected: mir::Program::default(),
            mir: mir::Program::default(),
            asm: asm::Module::default(),
            volatile_orders: Vec::new(),
            stack_size: 0,
            origins: Origins::default(),
            hunks: Vec::new(),
        }
    }

    pub fn run(&mut self) -> Result<()> {
        self.run_and_tell(|_| {})
    }

    /// Calls `tell` as each stage begins.
    pub fn run_and_tell(&mut self, tell: impl Fn(&str)) -> Result<()> {
        let dumps = self.folder.join("passes");
        if dumps.exists() {
            fs::remove_dir_all(&dumps).at(&dumps)?;
        }
        let is_library = matches!(self.product, Product::Library);
        for (number, pass) in Pass::all().enumerate() {
            if self.options.skipped.contains(pass.name) || (pass.needs_program && is_library) {
                continue;
            }
            if let Some((_, stage)) = STAGES.iter().find(|(first, _)| *first == pass.name) {
                tell(stage);
            }
            self.dump(&dumps, number, pass, "before")?;
            self.apply(pass)?;
            self.dump(&dumps, number, pass, "after")?;
            if self.options.verifies_each_pass && pass.role != Role::Check {
                let blame = |error| {
                    Error::refused(&format!("after the pass {}", pass.name), format!("{error}"))
                };
                self.verify(pass.action.form()).map_err(blame)?;
            }
        }
        Ok(())
    }

    /// The assembler's output.
    pub fn object(&self) -> PathBuf {
        self.folder.join("program.o")
    }

    fn apply(&mut self, pass: Pass) -> Result<()> {
        match pass.action {
            Action::Ir(change) => change(&mut self.ir)?,
            Action::IrCheck(check) => self.ir.functions.iter().try_for_each(check)?,
            Action::Mir(change) => self.mir.functions_mut().try_for_each(change)?,
            Action::MirCheck(check) => self.mir.functions().try_for_each(check)?,
            Action::Asm(change) => self.asm.functions_mut().for_each(change),
            Action::AsmCheck(check) => self.asm.functions_mut().try_for_each(check)?,
            Action::Program(change) => change(&mut self.asm),
            Action::Whole(_, run) => run(self)?,
        }
        Ok(())
    }

    /// One form of the program as text, and the extension of a file that holds it.
    fn text(&self, form: Form) -> (String, &'static str) {
        match form {
            Form::Ir => (self.ir.to_string(), "ll"),
            Form::Selected => (self.selected.to_string(), "mir"),
            Form::Mir => (self.mir.to_string(), "mir"),
            Form::Asm => (asm::print::module(&self.asm), "s"),
            Form::Hunks => (
                self.hunks.iter().map(|hunk| format!("{hunk}\n")).collect(),
                "txt",
            ),
        }
    }

    fn dump(&self, folder: &Path, number: usize, pass: Pass, moment: &str) -> Result<()> {
        if self.options.dumped.contains(pass.name) {
            let (text, extension) = self.text(pass.action.form());
            fs::create_dir_all(folder).at(folder)?;
            cache::write(
                &folder.join(format!("{number:03}-{}-{moment}.{extension}", pass.name)),
                text,
            )?;
        }
        Ok(())
    }

    /// Checks all that must hold of `form` between any two passes.
    fn verify(&mut self, form: Form) -> Result<()> {
        match form {
            Form::Ir => llvm::verify(&self.save("verified.ll", self.ir.to_string())?),
            Form::Mir => self.mir.parts.iter().try_for_each(|part| {
                let fault = "its machine IR does not read back as it was written";
                let is_same = mir::parse::module(&part.to_string())? == *part;
                is_same
                    .then_some(())
                    .ok_or_else(|| Error::refused("the program", fault))
            }),
            Form::Asm => {
                self.asm
                    .functions()
                    .try_for_each(asm::verify::graph::is_whole)?;
                // The other checks cannot pass until the repairs are done.
                for (function, order) in self.asm.functions_mut().zip(&self.volatile_orders) {
                    asm::verify::flags::survive(function)?;
                    asm::verify::instructions::exist_but_for_offsets(function)?;
                    order.is_kept_by(function)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn save(&self, name: &str, text: String) -> Result<PathBuf> {
        cache::write(&self.folder.join(name), text)
    }
}
