use super::*;
use crate::pipeline::{Compilation, Options, Pass, Product};

const HEADING: &str = r#"target triple = "m68k-unknown-none-elf"
module asm "own_label: rts"
@text = private constant [9 x i8] c".LBB0_1 \00", align 2
@count = internal global i32 0, align 2
@table = constant [2 x ptr] [ptr @first, ptr @second], align 2
"#;

/// With a jump table, data, and a call to `callee`.
fn function(linkage: &str, name: &str, callee: &str) -> String {
    let cases: String = (0..6)
        .map(|case| format!("    i32 {case}, label %case{case}\n"))
        .collect();
    let blocks: String = (0..6)
        .map(|case| {
            format!(
                "case{case}:\n  store volatile i32 {case}, ptr @count, align 2\n  ret i16 {case}\n"
            )
        })
        .collect();
    format!(
        "define {linkage} zeroext i16 @{name}(i32 %n, ptr %p) nounwind {{
entry:
  switch i32 %n, label %other [\n{cases}  ]
{blocks}other:
  %result = call zeroext i16 @{callee}(i32 1, ptr @text)
  %sum = add i16 %result, 1
  ret i16 %sum
}}\n"
    )
}

fn program(linkage: &str, more: &str) -> ir::Module {
    let functions = [
        function(linkage, "first", "third"),
        function("weak hidden", "second", "first"),
        function("dso_local", "third", "second"),
    ];
    ir::parse::module(&format!("{HEADING}{more}\n{}", functions.concat())).unwrap()
}

fn object_code(module: &ir::Module, length: usize) -> (usize, Vec<u8>) {
    let (folder, options) = (tempfile::tempdir().unwrap(), Options::default());
    let mut it = Compilation::new(folder.path(), &[], Product::Library, &options);
    (it.ir, it.functions_in_a_part) = (module.clone(), length);
    let passes = Pass::all().filter(|pass| pass.name != "read-bitcode");
    for pass in passes.filter(|pass| !pass.needs_program) {
        it.apply(pass).unwrap();
    }
    (it.mir.parts.len(), std::fs::read(it.object()).unwrap())
}

#[test]
fn the_parts_give_the_same_code_as_the_whole() {
    let module = program("internal", "");
    let (_, whole) = object_code(&module, 3);
    assert_eq!(object_code(&module, 2), (2, whole.clone()));
    assert_eq!(object_code(&module, 1), (3, whole));
}

#[test]
fn what_two_parts_could_not_share_keeps_a_program_whole() {
    for (linkage, more) in [
        ("private", ""),
        ("internal", "@0 = private constant i8 1"),
        (
            "internal",
            "@again = unnamed_addr alias i16 (i32, ptr), ptr @first",
        ),
    ] {
        assert_eq!(
            divide(&program(linkage, more), 1).len(),
            1,
            "{linkage} {more}"
        );
    }
    let text = r#"@word = constant [7 x i8] c" alias ""#;
    assert_eq!(divide(&program("internal", text), 1).len(), 3);
}
