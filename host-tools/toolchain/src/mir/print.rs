//! Writes machine IR as text that llc reads.

use std::fmt::{Display, Formatter, Result};

use super::parse::{BODY, END_OF_DOCUMENT, LINE};
use super::{Function, Instruction, Module, Operand, Program};

fn with_commas(
    f: &mut Formatter,
    lead: &str,
    items: impl IntoIterator<Item = impl Display>,
) -> Result {
    let leads = std::iter::once(lead).chain(std::iter::repeat(", "));
    leads
        .zip(items)
        .try_for_each(|(lead, item)| write!(f, "{lead}{item}"))
}

impl Display for Operand {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Register {
                qualifiers,
                name,
                suffix,
            } => {
                qualifiers
                    .iter()
                    .try_for_each(|each| write!(f, "{each} "))?;
                write!(f, "{name}{suffix}")
            }
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "&\"{text}\""),
            Self::Slot(text) | Self::Other(text) => f.write_str(text),
        }
    }
}

impl Display for Instruction {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if !self.results.is_empty() {
            with_commas(f, "", &self.results)?;
            f.write_str(" = ")?;
        }
        self.flags
            .iter()
            .try_for_each(|flag| write!(f, "{flag} "))?;
        f.write_str(&self.opcode)?;
        let line = self.line.iter().map(|node| format!("{LINE}{node}"));
        with_commas(
            f,
            " ",
            self.operands.iter().map(Operand::to_string).chain(line),
        )?;
        with_commas(f, " :: ", self.memory.iter().map(|access| &access.text))
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{}{}", self.header, BODY.trim_end_matches('\n'))?;
        for block in &self.blocks {
            write!(f, "\n  {}:", block.label)?;
            if let Some(successors) = &block.successors {
                write!(
                    f,
                    "\n    {}",
                    format!("successors: {successors}").trim_end()
                )?;
            }
            block
                .code
                .iter()
                .try_for_each(|instruction| write!(f, "\n    {instruction}"))?;
        }
        f.write_str(END_OF_DOCUMENT)
    }
}

impl Display for Module {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if !self.ir.is_empty() {
            write!(f, "{}{END_OF_DOCUMENT}", self.ir)?;
        }
        self.functions
            .iter()
            .try_for_each(|function| write!(f, "{function}"))
    }
}

impl Display for Program {
    fn fmt(&self, f: &mut Formatter) -> Result {
        self.parts.iter().try_for_each(|part| write!(f, "{part}"))
    }
}
