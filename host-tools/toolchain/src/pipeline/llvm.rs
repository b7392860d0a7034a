//! How LLVM's own tools are run.

use std::path::{Path, PathBuf};

use crate::Result;
use crate::driver::tools::{Tool, run};

/// A run of `opt`: the target whose costs it goes by, and its passes.
pub struct OptRun(&'static str, &'static str);

/// Loop strength reduction and CodeGenPrepare make new multiplies and new indexing, so they run
/// in `opt`, before the passes that must see those, and not in llc.
///
/// The m68k target has no cost model. RISC-V's makes loops step a pointer and count down, which
/// suits a 68000 too; the module keeps its own data layout. First, what our passes have left unused is dropped.
pub const REDUCE_LOOPS: OptRun = OptRun(
    "riscv32",
    "globaldce,function(scalarizer<load-store>,instsimplify,dce,loop-simplify,lcssa,loop(canon-freeze,loop-reduce),instsimplify)",
);
/// It ends by naming every value and block, so that the machine IR can be traced back to them.
///
/// `llvm.is.constant` is lowered only in blocks that can be reached, and CodeGenPrepare may crash on
/// one that is left. So the other blocks are removed first.
pub const PREPARE: OptRun = OptRun(
    "m68k",
    "require<profile-summary>,function(instsimplify,correlated-propagation,instsimplify,unreachableblockelim,lower-constant-intrinsics,instsimplify,early-cse,adce,codegenprepare,instnamer)",
);

const LLC: [&str; 11] = [
    "-O2",
    "-mcpu=M68000",
    "-code-model=large",
    "-relocation-model=static",
    "-no-integrated-as",
    "-asm-verbose=false",
    "-disable-lsr",
    "-disable-cgp",
    "-enable-shrink-wrap=false",
    // These keep constants in registers, from which they are spilled; immediates are cheaper.
    "-disable-machine-licm",
    "-disable-machine-cse",
];
/// Stretches of llc's work.
pub const SELECT: &[&str] = &["-stop-before=finalize-isel"];
pub const BEFORE_NOTES: &[&str] = &["-stop-before=postrapseudos"];
/// Merging the ends of blocks could part a note from the instruction that it describes.
pub const AFTER_NOTES: &[&str] = &["-start-before=postrapseudos", "-enable-tail-merge=false"];

pub fn link(bitcode: &[PathBuf]) -> Result<String> {
    run(Tool::LlvmLink.command()?.arg("-S").args(bitcode))
}

pub fn opt(input: &Path, OptRun(target, passes): OptRun, keeps_lines: bool) -> Result<String> {
    let (passes, target) = (format!("-passes={passes}"), format!("-mtriple={target}"));
    run(Tool::Opt
        .command()?
        .args(["-S", &passes, &target])
        .args((!keeps_lines).then_some("-strip-debug"))
        .arg(input))
}

pub fn verify(input: &Path) -> Result<()> {
    run(Tool::Opt
        .command()?
        .args(["-passes=verify", "-disable-output"])
        .arg(input))
    .map(drop)
}

pub fn llc(input: &Path, stretch: &[&str], own_sections: bool) -> Result<String> {
    let sections = ["function", "data"].map(|kind| format!("-{kind}-sections={own_sections}"));
    run(Tool::Llc
        .command()?
        .args(LLC)
        .args(stretch)
        .args(sections)
        .args(["-o", "-"])
        .arg(input))
}
