//! LLVM's machine IR: the instructions that llc has chosen, with facts that assembly does not show.

pub mod call_sequences;
mod model;
mod note;
pub mod notes;
pub mod parse;
mod print;
pub mod repair;
pub mod slot_accounts;
pub mod verify;

pub use model::{Block, Function, Instruction, MemoryAccess, Module, Operand, Program};
pub use note::{Frame, Note};
