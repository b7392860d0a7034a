//! The example of a Workbench tool.

use std::sync::LazyLock;

use ferric_harness::{Amiga, Area, Button, Event, Key, Setup, Window, executable_from_assembly};

use super::drag_size_gadget;
use crate::example;

const LINE: i32 = 8;

fn setup() -> Setup {
    static VIEWER: LazyLock<Vec<u8>> = LazyLock::new(|| example("amiga", "viewer"));
    let long: String = (1..=60)
        .map(|line| format!("This is line {line}.\r\n"))
        .collect();
    Setup::files(&[
        ("Viewer", &VIEWER),
        ("Texts/Inner/Empty", b""),
        ("Texts/Long", long.as_bytes()),
        ("Texts/Poem", b"Roses\tare red,\n\tcaf\xe9s are blue.\n"),
    ])
    .at_least_v37()
}

/// The inside of the list on the right, without its scroller.
fn text_area(window: &Window) -> Area {
    let inner = window.inner;
    Area {
        left: inner.left + inner.width / 4 + 12,
        top: inner.top + 6,
        width: inner.width * 3 / 4 - 40,
        height: inner.height - 32,
    }
}

/// For each line of the text on show, the columns of its first and last letters.
fn text_shape(amiga: &mut Amiga) -> Vec<(usize, usize)> {
    amiga.wait_until_idle();
    let area = text_area(&amiga.wait_for_window("Viewer"));
    let (pens, width) = (amiga.screenshot().pens_in(area), area.width as usize);
    let columns = |line: &[u8]| {
        let inked = || {
            (0..line.len())
                .filter(|&at| line[at] != 0)
                .map(|at| at % width / 8)
        };
        inked().min().zip(inked().max())
    };
    pens.chunks_exact(width * LINE as usize)
        .filter_map(columns)
        .collect()
}

/// The file is read again, and the Amiga looks idle just before the drive starts.
#[track_caller]
fn wait_for_shape(amiga: &mut Amiga, shape: [(usize, usize); 2]) {
    amiga.wait_until("the text to change", |amiga| text_shape(amiga) == shape);
}

fn click_file(amiga: &mut Amiga, place: i32) {
    amiga.wait_until_idle();
    let inner = amiga.wait_for_window("Viewer").inner;
    amiga.click((inner.left + 20, inner.top + 10 + place * LINE));
}

fn press_menu_key(amiga: &mut Amiga, key: char) {
    amiga.wait_until_idle();
    amiga.holding(Key::RIGHT_AMIGA, |amiga| amiga.press(Key::of(key)));
}

/// Picks the first item of the submenu "Tab width" with the mouse.
fn choose_narrow_tabs(amiga: &mut Amiga) {
    let window = amiga.wait_for_window("Viewer");
    let bar = amiga.front_screen().bar_height;
    let menu = amiga.memory.chain(window.address + 28)[1];
    let item = amiga.memory.chain(menu + 18)[1];
    let subitem = amiga.memory.long(item + 28);
    let [menu_left, item_top, sub_left, sub_top] =
        [menu + 4, item + 6, subitem + 4, subitem + 6].map(|address| amiga.memory.short(address));
    amiga.move_mouse((menu_left + 12, bar / 2));
    amiga.send(Event::ButtonDown(Button::Right));
    for point in [
        (menu_left + 12, bar + item_top + 4),
        (menu_left + sub_left + 60, bar + item_top + sub_top + 5),
    ] {
        amiga.wait_until_idle();
        amiga.move_mouse(point);
    }
    amiga.wait_until_idle();
    amiga.save_screenshot("viewer-menu");
    amiga.send(Event::ButtonUp(Button::Right));
}

#[test]
fn it_shows_the_selected_file_through_menus_and_resizing() {
    const POEM: [(usize, usize); 2] = [(0, 15), (8, 22)];
    // The window is to grow past NTSC's last line.
    let amiga = &mut setup().pal().boot();
    let program = amiga.start_with_projects("Viewer", &["Texts"]);
    assert_eq!(text_shape(amiga), []);
    click_file(amiga, 2);
    assert_eq!(text_shape(amiga), POEM);

    choose_narrow_tabs(amiga);
    wait_for_shape(amiga, [(0, 15), (4, 18)]);
    press_menu_key(amiga, '8');
    wait_for_shape(amiga, POEM);
    for shape in [[(3, 20), (3, 27)], POEM] {
        amiga.choose_menu_item("Line numbers");
        wait_for_shape(amiga, shape);
    }

    for shape in [[(3, 20), (3, 27)], POEM] {
        press_menu_key(amiga, 'l');
        wait_for_shape(amiga, shape);
    }

    // The selection and the text outlast a change of size.
    let before = text_area(&drag_size_gadget(amiga, "Viewer", (-120, -40)));
    assert_eq!(text_shape(amiga), POEM);
    amiga.save_screenshot("viewer-small");
    amiga.press(Key::UP);
    assert_eq!(text_shape(amiga).len() as i32, before.height / LINE);
    let after = text_area(&drag_size_gadget(amiga, "Viewer", (140, 64)));
    assert_eq!(text_shape(amiga).len() as i32, before.height / LINE + 8);
    assert_eq!(after.height, before.height + 64);

    // From line 10 on, the lines are one letter longer.
    assert_eq!(text_shape(amiga)[0], (0, 14));
    amiga.press(Key::TAB);
    amiga.holding(Key::SHIFT, |amiga| amiga.press(Key::DOWN));
    assert_eq!(text_shape(amiga)[0], (0, 15));
    amiga.save_screenshot("viewer-large");

    click_file(amiga, 0);
    amiga.wait_until_idle();
    amiga.press(Key::RETURN);
    amiga.wait_for_window("Texts/Inner");
    press_menu_key(amiga, 'p');
    amiga.wait_until("the parent", |amiga| amiga.window("Inner").is_none());
    press_menu_key(amiga, 'q');
    amiga.wait_for_exit(program);
}

#[test]
fn it_says_so_without_asl_and_opens_the_chosen_file_with_a_stand_in() {
    let stand_in = executable_from_assembly(include_str!("asl_stand_in.s"));
    let amiga = &mut setup().with_file("Asl", &stand_in).boot();
    let program = amiga.start_from_shell("Viewer Texts");
    amiga.wait_for_window("Viewer Texts");
    if amiga.memory.library("asl.library").is_none() {
        press_menu_key(amiga, 'o');
        amiga.wait_until("a requester", |amiga| amiga.windows().len() == 2);
        amiga.wait_until_idle();
        amiga.save_screenshot("viewer-no-asl");
        amiga.press(Key::RETURN);
        amiga.wait_until("it to close", |amiga| amiga.windows().len() == 1);
    }
    let _library = amiga.start_from_shell("Asl");
    assert_eq!(text_shape(amiga), []);
    press_menu_key(amiga, 'o');
    assert_eq!(text_shape(amiga), [(0, 15), (8, 22)]);
    assert_eq!(amiga.quit(program).code, 0);
    assert!(
        amiga
            .memory
            .open_counts()
            .contains(&("asl.library".into(), 0))
    );
}
