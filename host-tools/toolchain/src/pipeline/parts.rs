//! Gives llc a large program in parts, and joins the assembly again.
//!
//! To print one function as machine IR, llc goes through every instruction of its module. For a whole
//! program that time would grow with the square of the size.

use crate::ir;

pub const FUNCTIONS_IN_A_PART: usize = 128;
/// llc numbers blocks, jump tables and constants by their function's place in the module.
const NUMBERED_LABELS: [&str; 3] = [".LBB", ".LJTI", ".LCPI"];

/// Each part defines up to `length` functions, and declares the others. It has all the data, since
/// llc looks into constants.
pub fn divide(whole: &ir::Module, length: usize) -> Vec<ir::Module> {
    if whole.functions.len() <= length || !can_be_divided(whole) {
        return vec![whole.clone()];
    }
    let declarations: Vec<_> = (whole.functions.iter())
        .map(|function| (function.name.clone(), function.declaration()))
        .collect();
    let part = |(number, functions): (usize, &[ir::Function])| {
        let mut part = ir::Module {
            heading: whole.heading.clone(),
            globals: whole.globals.clone(),
            functions: functions.to_vec(),
            declarations: whole.declarations.clone(),
            footing: whole.footing.clone(),
        };
        part.declarations.extend(declarations.iter().cloned());
        for function in functions {
            part.declarations.remove(&function.name);
        }
        if number > 0 {
            part.heading.retain(|line| !line.starts_with("module asm "));
        }
        part
    };
    let chunks = whole.functions.chunks(length);
    chunks.enumerate().map(part).collect()
}

/// An alias must stand beside its target's body. And llc makes up the symbols of private functions
/// and of nameless things, so two parts would not agree on them.
fn can_be_divided(module: &ir::Module) -> bool {
    let has_name = |name: &str| !name.bytes().all(|byte| byte.is_ascii_digit());
    let mut functions = module.functions.iter();
    let mut globals = module.globals.iter();
    functions.all(|each| has_name(&each.name) && !each.flags.iter().any(|flag| flag == "private"))
        && globals.all(|each| has_name(&each.name) && !each.is_alias())
}

/// The code of all the parts, and then the data once.
pub fn join(parts: &[String]) -> String {
    let Some((last, others)) = parts.split_last() else {
        return String::new();
    };
    let mut whole = String::new();
    for (number, part) in others.iter().enumerate() {
        for line in without_data(part).lines() {
            let renamed = NUMBERED_LABELS.iter().fold(line.to_owned(), |line, label| {
                line.replace(label, &format!("{label}{number}_"))
            });
            // What is in quotes is somebody's text, from inline assembly.
            whole += if line.contains('"') { line } else { &renamed };
            whole.push('\n');
        }
    }
    whole + last
}

/// The data follows the last function and its jump tables, and each item begins with its type.
fn without_data(assembly: &str) -> &str {
    let last_function_end = assembly.rfind("\n.Lfunc_end").unwrap_or(0);
    let data = assembly[last_function_end..].find("\n\t.type\t");
    &assembly[..data.map_or(assembly.len(), |data| last_function_end + data)]
}

#[cfg(test)]
mod tests;
