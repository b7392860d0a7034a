//! Writes IR as text that LLVM reads.

use std::fmt::{Display, Formatter, Result, Write};

use super::instruction::Shape;
use super::{Function, Global, Instruction, Module, Opcode, Operand, Type, Value};

/// A name, in quotes if LLVM needs them.
struct Name<'a>(&'a str);

impl Display for Name<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let is_number = self.0.bytes().all(|byte| byte.is_ascii_digit());
        let is_word = !self.0.starts_with(|first: char| first.is_ascii_digit())
            && self
                .0
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
        if is_number || is_word {
            f.write_str(self.0)
        } else {
            write!(f, "\"{}\"", self.0)
        }
    }
}

/// Writes each item after `lead`.
fn each(f: &mut Formatter, lead: &str, items: impl IntoIterator<Item = impl Display>) -> Result {
    items
        .into_iter()
        .try_for_each(|item| write!(f, "{lead}{item}"))
}

fn with_commas(f: &mut Formatter, operands: &[Operand]) -> Result {
    each(f, "", operands.first())?;
    each(f, ", ", operands.iter().skip(1))
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Ptr => f.write_str("ptr"),
            Self::Label => f.write_str("label"),
            Self::Float(text) | Self::Other(text) => f.write_str(text),
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Local(name) => write!(f, "%{}", Name(name)),
            Self::Global(name) => write!(f, "@{}", Name(name)),
            Self::Int(number) => write!(f, "{number}"),
            Self::Assembly {
                flags,
                text,
                constraints,
            } => {
                f.write_str("asm")?;
                each(f, " ", flags)?;
                write!(f, " \"{text}\", \"{constraints}\"")
            }
            Self::Constant(text) => f.write_str(text),
        }
    }
}

impl Display for Operand {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{}", self.kind)?;
        each(f, " ", &self.attributes)?;
        write!(f, " {}", self.value)
    }
}

impl Display for Instruction {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let Self {
            opcode,
            kind,
            operands,
            ..
        } = self;
        if let Some(result) = &self.result {
            write!(f, "%{} = ", Name(result))?;
        }
        if let Some(tail) = self.callee.as_ref().and_then(|callee| callee.tail.as_ref()) {
            write!(f, "{tail} ")?;
        }
        f.write_str(opcode.name())?;
        each(f, " ", &self.flags)?;
        match opcode.shape() {
            Shape::Pair => write!(f, " {}, {}", operands[0], operands[1].value)?,
            Shape::Cast => write!(f, " {} to {kind}", operands[0])?,
            Shape::List if operands.is_empty() => {
                each(f, " ", (*opcode == Opcode::Ret).then_some("void"))?
            }
            Shape::List => {
                f.write_char(' ')?;
                with_commas(f, operands)?;
            }
            Shape::TypeAndList => {
                write!(f, " {kind}")?;
                each(f, ", ", operands)?;
            }
            Shape::Phi => {
                write!(f, " {kind}")?;
                for (number, edge) in operands.chunks(2).enumerate() {
                    let lead = if number == 0 { " " } else { ", " };
                    write!(f, "{lead}[ {}, {} ]", edge[0].value, edge[1].value)?;
                }
            }
            Shape::Switch => {
                write!(f, " {}, {} [", operands[0], operands[1])?;
                for case in operands[2..].chunks(2) {
                    write!(f, "\n    {}, {}", case[0], case[1])?;
                }
                f.write_str("\n  ]")?;
            }
            Shape::Call => {
                write!(f, " {kind}")?;
                if let Some(callee) = &self.callee {
                    each(f, " ", &callee.signature)?;
                    write!(f, " {}(", callee.value)?;
                }
                with_commas(f, operands)?;
                f.write_char(')')?;
            }
        }
        each(f, " ", &self.trailing)?;
        each(f, ", align ", self.alignment)?;
        each(f, ", ", &self.extras)
    }
}

/// A function's result, name, parameters and attributes.
struct Signature<'a>(&'a Function);

impl Display for Signature<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let Self(function) = self;
        write!(f, "{} @{}(", function.result, Name(&function.name))?;
        with_commas(f, &function.parameters)?;
        let lead = if function.parameters.is_empty() {
            ""
        } else {
            ", "
        };
        each(f, lead, function.is_variadic.then_some("..."))?;
        f.write_char(')')?;
        each(f, " ", &function.attributes)
    }
}

impl Function {
    /// The line by which another part of the same program knows this function.
    pub fn declaration(&self) -> String {
        const ONLY_WITH_A_BODY: [&str; 5] =
            ["internal", "weak", "weak_odr", "linkonce", "linkonce_odr"];
        // An internal function is local without saying so.
        let is_internal = self.flags.iter().any(|flag| flag == "internal");
        let flags = self.flags.iter().map(String::as_str);
        let kept = flags.filter(|flag| !ONLY_WITH_A_BODY.contains(flag));
        let words: Vec<_> = is_internal
            .then_some("dso_local")
            .into_iter()
            .chain(kept)
            .collect();
        format!("declare {} {}", words.join(" "), Signature(self))
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str("define")?;
        each(f, " ", &self.flags)?;
        write!(f, " {}", Signature(self))?;
        each(f, " ", &self.trailing)?;
        f.write_str(" {")?;
        for block in &self.blocks {
            write!(f, "\n{}:", Name(&block.name))?;
            each(f, "\n  ", &block.code)?;
        }
        f.write_str("\n}\n")
    }
}

impl Display for Global {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "@{} = {}", Name(&self.name), self.definition)?;
        if let Some(section) = &self.section {
            write!(f, ", section \"{section}\"")?;
        }
        each(f, ", align ", self.alignment)?;
        each(f, ", ", &self.extras)
    }
}

impl Display for Module {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let globals = self.globals.iter().map(|global| global as &dyn Display);
        let heading = self.heading.iter().map(|line| line as &dyn Display);
        let functions = self
            .functions
            .iter()
            .map(|function| function as &dyn Display);
        let footing = self
            .declarations
            .values()
            .chain(&self.footing)
            .map(|line| line as &dyn Display);
        let mut parts = heading.chain(globals).chain(functions).chain(footing);
        parts.try_for_each(|part| writeln!(f, "{part}"))
    }
}
