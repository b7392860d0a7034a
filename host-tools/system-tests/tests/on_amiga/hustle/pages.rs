use ferric_harness::Joystick;
use ferric_rules::hustle::{Replay, stress};

use super::*;

#[test]
fn the_title_takes_the_stick_and_the_mouse_and_its_settings_survive_a_reboot() {
    let mut amiga = games_disk().boot();
    let mut hustle = Hustle::start(&mut amiga, "RIVAL=EASY");
    for switch in [
        Joystick::Right,
        Joystick::Fire,
        Joystick::Down,
        Joystick::Fire,
    ] {
        hustle.amiga.nudge(switch);
        hustle.amiga.wait_frames(10);
    }
    let page = hustle.page();
    for button in [1, 3, 5].map(|row| page.title_button(1, row)) {
        hustle.amiga.click(button);
        hustle.wait_for_page();
    }
    // The row is rewritten over several frames.
    hustle
        .amiga
        .wait_until("the demo", |amiga| Page::of(amiga).row(1) == "DEMO");
    hustle
        .amiga
        .wait_until("the bot to eat", |amiga| Page::of(amiga).score() > 0);
    hustle.amiga.nudge(Joystick::Fire);
    hustle.wait_for_page();
    hustle.amiga.click(page.title_button(0, 5));
    let Hustle { program, .. } = hustle;
    assert_eq!(amiga.wait_for_exit(program).code, 0);

    let mut amiga = amiga.reboot();
    let page = Hustle::start(&mut amiga, "").page();
    for button in [
        "Speed FAST",
        "Kinks 20",
        "Music OFF",
        "Effects ON",
        "Rival FAIR BOT",
    ] {
        assert!(page.says(button), "{button}");
    }
}

#[test]
fn bad_arguments_and_files_are_named() {
    let mut amiga = games_disk().with_file("Cut", b"HUSTLE\x01").boot();
    for (argument, cause) in [
        ("SPEED=WARP", "SPEED=WARP: Not understood."),
        ("KINKS=1000", "KINKS=1000: Not understood."),
        ("REPLAY=Missing", "Missing: There is no such file."),
        ("REPLAY=Cut", "Cut: The recording is damaged."),
    ] {
        let exit = amiga.run(&format!("Hustle {argument}"));
        assert!(
            exit.code == 20 && exit.output.contains(cause),
            "{}",
            exit.output
        );
    }
}

#[test]
fn tool_types_set_the_game_and_a_bad_one_is_named() {
    let mut amiga = games_disk().boot();
    amiga.set_tool_types("Hustle", &["qsize = 7", "SPEED=WARP", "WINDOW=CON:"]);
    let mut hustle = Hustle::start(&mut amiga, "");
    assert!(hustle.page().says("The ToolType SPEED has a bad value."));
    hustle.amiga.wait_frames(30);
    hustle.amiga.press(Key::SPACE);
    hustle.wait_for_page();
    assert!(hustle.page().says("Speed NORMAL") && hustle.page().says("Kinks 7"));
    hustle.quit();
}

#[test]
fn quitting_at_game_over_keeps_the_score() {
    let mut amiga = games_disk().boot();
    let mut hustle = Hustle::start(&mut amiga, "SPEED=SLOW");
    hustle.eat_and_die();
    let score = hustle.page().score();
    hustle.quit();
    let saved = amiga.read_file("Prefs/Env-Archive/Hustle.scores").unwrap();
    assert_eq!(crate::scores::scores_in(&saved), [score]);
}

#[test]
#[ignore = "run by make soak"]
fn soak_a_write_protected_disk_gets_one_message_and_play_goes_on() {
    let mut amiga = games_disk().version(34).write_protected().boot();
    let mut hustle = Hustle::start(&mut amiga, "SPEED=SLOW");
    hustle.eat_and_die();
    for key in [Key::SPACE, Key::RETURN] {
        hustle.amiga.press(key);
        hustle.wait_for_page();
    }
    assert!(hustle.page().says("The disk is write-protected."));
    hustle.amiga.save_screenshot("hustle-not-saved");
    hustle.amiga.wait_frames(30);
    hustle.amiga.press(Key::SPACE);
    hustle.wait_for_page();
    hustle.begin_game();
    hustle.quit();
}

/// The recording has no crash in it, so the field stays as it is when the replay ends.
fn replay_keeps_the_field_right(setup: Setup, steps: usize) {
    let (game, recording) = bot_game(1, stress::TOP_SPEED, steps);
    assert_eq!(Replay::new(&recording).unwrap().count(), steps);
    let mut amiga = setup.with_file("Game", &recording).boot();
    let program = amiga.start_from_shell("Hustle REPLAY=Game");
    amiga.wait_for_screen("Hustle");
    let frames_a_second = if amiga.front_screen().height == 256 {
        50
    } else {
        60
    };
    amiga.wait_frames(steps as u32 * frames_a_second / 25);
    let mut last = Page::of(&mut amiga);
    while !last.has_head(0, game.head(), game.heading()) || last.score() != game.standing().score {
        assert!(
            amiga.is_running(&program),
            "the head never came to its last cell"
        );
        amiga.wait_frames(1);
        last = Page::of(&mut amiga);
    }
    last.assert_figures(&game);
    last.assert_field(&game);
}

#[test]
fn a_replay_on_ntsc_keeps_the_field_and_the_panel_right() {
    replay_keeps_the_field_right(games_disk().ntsc(), 900);
}

#[test]
#[ignore = "run by make soak"]
fn soak_a_long_replay_keeps_the_field_and_the_panel_right() {
    replay_keeps_the_field_right(games_disk(), 4000);
}
