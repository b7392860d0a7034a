//! Runs one pass on the input of one case.

use std::path::Path;

use super::assembly;
use super::case::{Case, text};
use crate::ir::Goal;
use crate::pipeline::pass::{Action, Form};
use crate::pipeline::{Compilation, Options, Pass, Product, Role};
use crate::{Result, asm, ir, mir};

pub const TARGET: &str = "target triple = \"m68k-unknown-none-elf\"";
/// These run a tool and read what it prints. The input of a case stands in for the tool.
const READERS: [&str; 3] = ["read-bitcode", "allocate-registers", "read-assembly"];

pub enum Outcome {
    Ran {
        before: String,
        after: String,
    },
    Refused(String),
    /// The input is not fit for the pass, or the pass left something that does not verify.
    Broken(String),
}

pub fn case(pass: Pass, path: &Path, case: &Case) -> Outcome {
    let form = match path.extension().and_then(|extension| extension.to_str()) {
        Some("ll") => Form::Ir,
        Some("mir") => Form::Mir,
        Some("s") => Form::Asm,
        _ => return Outcome::Broken("the file's name must end in .ll, .mir or .s".into()),
    };
    let (folder, options) = (tempfile::tempdir().unwrap(), Options::default());
    let mut it = Compilation::new(folder.path(), &[], Product::Library, &options);
    let before;
    let result = if READERS.contains(&pass.name) {
        before = case.input();
        read(&mut it, form, &before)
    } else {
        if let Err(error) = prepare(&mut it, pass, form, case) {
            return Outcome::Broken(format!("the input is wrong: {error}"));
        }
        before = listing(&it, form);
        if pass.name == "assemble" {
            let after = assembly::indented(&asm::print::module(&it.asm));
            return Outcome::Ran { before, after };
        }
        it.apply(pass)
    };
    if let Err(error) = result {
        return Outcome::Refused(error.to_string());
    }
    if let Err(error) = verify(&mut it, form) {
        return Outcome::Broken(format!("after the pass: {error}\n{}", listing(&it, form)));
    }
    let after = listing(&it, form);
    Outcome::Ran { before, after }
}

/// Brings `it` to where the pipeline would be just before `pass`.
fn prepare(it: &mut Compilation, pass: Pass, form: Form, case: &Case) -> Result<()> {
    let record_order = Pass::named("record-volatile-order")?;
    if let Some(earlier) = case.companion("earlier") {
        read(it, Form::Asm, &earlier)?;
        it.apply(record_order)?;
    }
    for (name, form) in [("ir", Form::Ir), ("mir", Form::Mir)] {
        if let Some(source) = case.companion(name) {
            read(it, form, &source)?;
        }
    }
    read(it, form, &case.input())?;
    let goal = match case.setting("goal") {
        None => Goal::Speed,
        Some("size") => Goal::Size,
        Some("least size") => Goal::LeastSize,
        Some(other) => panic!("there is no goal named `{other}`"),
    };
    it.asm
        .functions_mut()
        .for_each(|function| function.goal = goal);
    for name in case
        .setting("after")
        .into_iter()
        .flat_map(|list| list.split(','))
    {
        it.apply(Pass::named(name)?)?;
    }
    // The optimiser gets code that passes every check, and has to keep it so.
    if pass.role == Role::Optimisation && matches!(pass.action, Action::Asm(_)) {
        it.apply(record_order)?;
        it.verify(Form::Asm)?;
    }
    Ok(())
}

fn read(it: &mut Compilation, form: Form, source: &str) -> Result<()> {
    match form {
        Form::Ir => it.ir = ir::parse::module(&format!("{TARGET}\n{source}"))?,
        Form::Asm => it.asm = assembly::read(source)?,
        _ => {
            // A case gives a header only if the frame matters.
            let (header, body) = source
                .split_once("body:\n")
                .unwrap_or(("stackSize: 0", source));
            let (start, end) = (mir::parse::BODY, mir::parse::END_OF_DOCUMENT);
            let text = format!("---\nname: f\n{header}{start}{body}{end}");
            it.mir.parts = vec![mir::parse::module(&text)?];
            it.selected = it.mir.clone();
        }
    }
    Ok(())
}

fn verify(it: &mut Compilation, form: Form) -> Result<()> {
    match form {
        // LLVM's own verifier is too slow to run here, and has a test to itself.
        Form::Ir => ir::parse::module(&it.ir.to_string()).map(drop),
        _ => it.verify(form),
    }
}

fn listing(it: &Compilation, form: Form) -> String {
    match form {
        Form::Ir => text(it.ir.to_string().lines().filter(|line| *line != TARGET)),
        Form::Asm if it.stack_size > 0 => {
            let code = assembly::listing(&it.asm);
            format!("{code}; The stack has {} bytes.\n", it.stack_size)
        }
        Form::Asm => assembly::listing(&it.asm),
        _ => {
            let whole = it.mir.to_string();
            let (_, body) = whole.split_once(mir::parse::BODY).unwrap();
            text(body.lines().filter(|line| *line != "..."))
        }
    }
}
