//! Functions, blocks and instructions. Each keeps the text that no pass looks into.

use super::{Frame, Note};
use crate::register::Register;

/// The program, in the parts in which llc is given it.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub parts: Vec<Module>,
}

impl Program {
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.parts.iter().flat_map(|part| &part.functions)
    }

    pub fn functions_mut(&mut self) -> impl Iterator<Item = &mut Function> {
        self.parts.iter_mut().flat_map(|part| &mut part.functions)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Module {
    /// The IR that the instructions refer to, which llc needs in order to go on.
    pub ir: String,
    pub functions: Vec<Function>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    /// Its properties and its stack slots, in YAML.
    pub header: String,
    pub frame: Frame,
    pub blocks: Vec<Block>,
}

impl Function {
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.code)
    }

    pub fn instructions_mut(&mut self) -> impl Iterator<Item = &mut Instruction> {
        self.blocks.iter_mut().flat_map(|block| &mut block.code)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// Such as `bb.3.loop (align 2)`.
    pub label: String,
    /// The blocks that can follow, with their likelihoods. It is `None` after a return.
    pub successors: Option<String>,
    pub code: Vec<Instruction>,
}

impl Block {
    /// The name of the block of IR that this was made from.
    pub fn source(&self) -> Option<&str> {
        let (_, name) = self.label.strip_prefix("bb.")?.split_once('.')?;
        name.split(" (").next()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub results: Vec<Operand>,
    /// Such as `frame-setup` or `nuw`.
    pub flags: Vec<String>,
    /// Such as `MOV32rp`: the operation, its width, and a letter for each addressing mode.
    pub opcode: String,
    pub operands: Vec<Operand>,
    /// The metadata that gives its line, in a traceable build.
    pub line: Option<String>,
    pub memory: Vec<MemoryAccess>,
}

impl Instruction {
    /// A note travels through llc as inline assembly.
    pub fn note(note: &Note) -> Self {
        Self::inline_assembly(note.to_string())
    }

    /// Assembly with no operands, which llc must keep in its place.
    pub fn inline_assembly(text: String) -> Self {
        Self {
            results: Vec::new(),
            flags: Vec::new(),
            opcode: "INLINEASM".into(),
            operands: vec![Operand::Text(text), Operand::Number(1)],
            line: None,
            memory: Vec::new(),
        }
    }

    /// The text, if this is inline assembly.
    pub fn assembly(&self) -> Option<&str> {
        match (&*self.opcode, self.operands.first()?) {
            ("INLINEASM", Operand::Text(text)) => Some(text),
            _ => None,
        }
    }

    pub fn is_volatile(&self) -> bool {
        self.memory.iter().any(|access| access.is_volatile)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operand {
    /// A register of the machine, such as `killed $wd3`, or a virtual one, such as `%12`.
    Register {
        /// Such as `killed`, `def` or `implicit-def`.
        qualifiers: Vec<String>,
        /// With its `$` or `%`.
        name: String,
        /// A class, a part or a tie, as in `%12:dr32` and `$d0(tied-def 3)`.
        suffix: String,
    },
    Number(i64),
    /// A slot of the stack frame, such as `%stack.2.buffer`, or an argument's.
    Slot(String),
    /// The text of inline assembly, or the name of a library's routine.
    Text(String),
    /// A symbol, a block, a table, a set of registers or a description of an assembly operand.
    Other(String),
}

impl Operand {
    pub fn register_name(&self) -> Option<&str> {
        match self {
            Self::Register { name, .. } => Some(name),
            _ => None,
        }
    }

    /// The data or address register, and how many of its bits are meant.
    pub fn register(&self) -> Option<(Register, u32)> {
        let name = self.register_name()?.strip_prefix('$')?;
        let (bits, whole) = match name.split_at_checked(1)? {
            ("b", whole) => (8, whole),
            ("w", whole) => (16, whole),
            _ => (32, name),
        };
        Some((Register::named(whole)?, bits))
    }

    pub fn is_qualified(&self, qualifier: &str) -> bool {
        matches!(self, Self::Register { qualifiers, .. } if qualifiers.iter().any(|each| each == qualifier))
    }
}

/// What LLVM knows of one read or write of memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryAccess {
    pub text: String,
    pub is_store: bool,
    pub is_volatile: bool,
    pub bits: Option<u32>,
    /// What the address is known to be, and a constant offset from that: `%ir.NAME` for a value
    /// of the IR, a slot, a symbol or `stack`. LLVM forgets it when it makes up a new address.
    pub place: Option<(String, i64)>,
}
