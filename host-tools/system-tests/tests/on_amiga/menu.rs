//! The boot menu, with a stand-in for each game.

use ferric_disk::adf;
use ferric_harness::{Amiga, Event, Joystick, Key, Point, Ram, Setup};

use crate::example;
use crate::system::shows_text;

const GAMES: [&str; 4] = ["MineSweeper", "Hustle", "MinesPlus", "TapeDeck"];

/// Each game only writes its name to RAM:Report.
fn with_stand_ins() -> Setup {
    let probe = example("amiga", "probe");
    GAMES
        .iter()
        .fold(Setup::games(), |setup, game| setup.with_file(game, &probe))
}

fn wait_for_title(amiga: &mut Amiga) {
    crate::system::machines::wait_for_menu(amiga);
}

fn place_of(amiga: &mut Amiga, choice: i32) -> Point {
    (40 + 80 * choice, amiga.front_screen().height / 2 + 20)
}

fn game_that_ran(amiga: &mut Amiga) -> String {
    amiga.wait_until("the title to close", |amiga| {
        amiga.screens().iter().all(|screen| screen.title != "Title")
    });
    wait_for_title(amiga);
    let report = String::from_utf8(amiga.read_file("RAM:Report").unwrap()).unwrap();
    report.split(' ').next().unwrap().to_owned()
}

#[test]
fn keys_the_mouse_and_the_joystick_each_start_a_game() {
    let mut amiga = with_stand_ins().boot();
    wait_for_title(&mut amiga);
    amiga.save_screenshot("menu");
    amiga.press(Key::of('2'));
    assert_eq!(game_that_ran(&mut amiga), "Hustle");

    amiga.press(Key::RIGHT);
    amiga.press(Key::RETURN);
    assert_eq!(game_that_ran(&mut amiga), "MinesPlus");

    let first = place_of(&mut amiga, 0);
    amiga.click(first);
    assert_eq!(game_that_ran(&mut amiga), "MineSweeper");

    // Unlike keys, the stick is not heard while the tune loads, or between two slow frames.
    amiga.wait_for_disk();
    for _ in 0..3 {
        amiga.send(Event::JoystickDown(Joystick::Right));
        amiga.wait_frames(6);
        amiga.send(Event::JoystickUp(Joystick::Right));
        amiga.wait_frames(25);
    }
    amiga.wait_for_disk();
    amiga.nudge(Joystick::Fire);
    assert_eq!(game_that_ran(&mut amiga), "TapeDeck");
}

#[test]
fn a_missing_game_is_reported_and_only_y_leaves() {
    let mut volume = Setup::games().volume();
    volume.remove("Hustle");
    let mut amiga = Setup::disk(adf::pack(&volume, adf::Format::BOOTABLE).unwrap())
        .ntsc()
        .boot();
    let footer = |amiga: &mut Amiga, key| {
        amiga.press(key);
        amiga.wait_frames(25);
        wait_for_title(amiga);
        amiga.screenshot().pens.split_off(320 * 158)
    };
    wait_for_title(&mut amiga);
    let summary = footer(&mut amiga, Key::RIGHT);
    assert!(shows_text(&amiga.screenshot(), "It is not on this disk."));
    assert!(footer(&mut amiga, Key::RETURN) == summary);
    amiga.save_screenshot("menu-missing-game");
    let question = footer(&mut amiga, Key::ESCAPE);
    assert!(question != summary);
    assert!(footer(&mut amiga, Key::ESCAPE) == summary);
    amiga.press(Key::ESCAPE);
    amiga.press(Key::of('y'));
    amiga.wait_until("the menu to end", |amiga| {
        amiga.screens().iter().all(|screen| screen.title != "Menu")
    });
}

#[test]
fn env_is_set_up_once_with_the_saved_files() {
    let large: Vec<u8> = (0..=250).cycle().take(3000).collect();
    let mut amiga = Setup::games()
        .with_file("Prefs/Env-Archive/Sys/Deep/Large", &large)
        .at_least_v37()
        .boot();
    wait_for_title(&mut amiga);
    assert_eq!(amiga.read_file("ENV:Sys/Deep/Large"), Some(large));
    amiga.write_file("T:Scratch", b"t");
    amiga.write_file("ENVARC:Saved", b"saved");
    assert_eq!(
        amiga.read_file("Prefs/Env-Archive/Saved").unwrap(),
        b"saved"
    );

    amiga.write_file("ENV:Sys/Deep/Large", b"changed");
    let second = amiga.start_from_shell("Menu");
    amiga.wait_until("a second title", |amiga| {
        amiga
            .screens()
            .iter()
            .filter(|screen| screen.title == "Title")
            .count()
            == 2
    });
    assert_eq!(amiga.quit(second).code, 0);
    assert_eq!(amiga.read_file("ENV:Sys/Deep/Large").unwrap(), b"changed");
    assert_eq!(amiga.read_file("ENV:Saved"), None);
}

#[test]
fn a_game_that_lacks_memory_is_refused_before_it_is_loaded() {
    let mut amiga = with_stand_ins().ram(Ram::OneMegabyte).boot();
    wait_for_title(&mut amiga);
    amiga.press(Key::of('2'));
    amiga.wait_frames(100);
    assert!(shows_text(&amiga.screenshot(), "KB"));
    assert_eq!(amiga.read_file("RAM:Report"), None);
}

#[test]
fn a_bar_grows_for_as_long_as_a_game_loads() {
    let mut amiga = Setup::games().real_drive().boot();
    wait_for_title(&mut amiga);
    amiga.press(Key::of('3'));
    let mut lengths = Vec::new();
    while amiga.front_screen().title != "MinesPlus" {
        let screen = amiga.front_screen().title;
        assert!(screen == "Title" || screen == "Menu", "{screen} shows");
        if screen == "Menu" {
            lengths.push(
                amiga
                    .screenshot()
                    .pens
                    .iter()
                    .filter(|&&pen| pen != 0)
                    .count(),
            );
        }
        amiga.wait_frames(5);
    }
    lengths.dedup();
    assert!(lengths.len() > 4 && !lengths.contains(&0), "{lengths:?}");
}

#[test]
fn the_title_has_music_and_shows_the_manual() {
    let mut amiga = Setup::games().version(34).with_sound().boot();
    wait_for_title(&mut amiga);
    let loudness = |amiga: &mut Amiga| amiga.record(|amiga| amiga.wait_frames(40)).loudness();
    assert!(loudness(&mut amiga) > 4000);
    amiga.press(Key::of('m'));
    amiga.wait_frames(10);
    assert!(loudness(&mut amiga) < 500);
    for (key, text) in [
        (Key::HELP, "Page 1 of"),
        (Key::RIGHT, "Page 2 of"),
        (Key::ESCAPE, "5 Manual"),
    ] {
        amiga.press(key);
        amiga.wait_until(text, |amiga| shows_text(&amiga.screenshot(), text));
    }
}

#[test]
fn starting_games_leaks_nothing() {
    let mut amiga = with_stand_ins().boot();
    wait_for_title(&mut amiga);
    let free = [(); 3].map(|()| {
        amiga.press(Key::of('2'));
        game_that_ran(&mut amiga);
        amiga.free_memory().total()
    });
    // AROS itself loses 128 bytes with each process, and a round has the game's and the title's.
    assert!(free[0] - free[2] <= 4 * 128, "{free:?}");
}
