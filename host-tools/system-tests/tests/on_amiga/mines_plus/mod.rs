//! MinesPlus, played beside the rules on the host.

mod look;
mod sound;
mod table;

use ferric_harness::{self as amiga, Event, Joystick, Ram, Setup};
use ferric_rules::mines_plus::*;
use ferric_rules::scores::file::decode;
use ferric_trials::mines_plus::{bot, replay};

use table::{CYAN, DARK_GREEN, GREEN, RED, Table, code_at, corner, player};

const SCORES: &str = "Prefs/Env-Archive/MinesPlus.scores";

#[test]
fn the_rules_replay_the_original_on_a_68000() {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/../../amiga/Cargo.toml");
    let probe = ferric_toolchain::Build::new(manifest)
        .package("mines-plus")
        .example("replay");
    let output = ferric_simulator::run(&probe.executable().unwrap())
        .unwrap()
        .output;
    for (pass, (ours, recorded)) in output.lines().zip(replay::recorded()).enumerate() {
        assert_eq!(ours, recorded, "pass {pass}");
    }
    assert_eq!(output.lines().count(), 3721);
}

#[test]
fn on_one_megabyte_no_key_is_lost_and_the_score_survives_a_reboot() {
    let mut table = Table::open(Setup::games().ram(Ram::OneMegabyte));
    table.amiga.save_screenshot("mines-plus-title");
    table.new_game();
    let (game, pace) = table.play_typed_ahead();
    assert!((0.97..1.03).contains(&pace), "{pace}");
    table.amiga.save_screenshot("mines-plus-game-over");

    table.amiga.wait_frames(70);
    table.amiga.press(amiga::Key::SPACE);
    table.wait_for_paper(32, CYAN);
    table.amiga.wait_until_idle();
    table.amiga.type_text("Ada\n");
    table.amiga.wait_for_disk();
    table.amiga.save_screenshot("mines-plus-scores");

    let image = table.amiga.switch_off();
    let saved = decode(Setup::disk(image.clone()).volume().file(SCORES).unwrap()).table;
    let entries = saved
        .entries()
        .iter()
        .map(|entry| (entry.name.to_string(), entry.score));
    assert_eq!(
        entries.collect::<Vec<_>>(),
        [("Ada".to_owned(), game.score())]
    );

    // The same field again, but for the high score on the status line.
    let mut table = Table::open(Setup::disk(image));
    table.new_game();
    table.amiga.press(amiga::Key::RETURN);
    table.amiga.wait_frames(10);
    let shot = table.amiga.screenshot();
    let has_ink = |cell| {
        let (left, top) = corner(shot.height, cell);
        shot.pens_in(amiga::Area {
            left,
            top,
            width: 8,
            height: 12,
        })
        .contains(&DARK_GREEN)
    };
    let digits = (24..32).filter(|&cell| has_ink(cell)).count();
    assert_eq!(digits, game.score().to_string().len());
    assert!(digits > 1);

    let [first, second] = [(); 2].map(|()| {
        table.amiga.press(amiga::Key::ESCAPE);
        table.wait_for_paper(1, CYAN);
        table.choose(amiga::Key::SPACE);
        table.amiga.screenshot().pens
    });
    assert!(first != second, "every new game has a fresh field");
}

/// The gaps in memory differ a little from one boot to the next, and its screen must fit them all.
#[test]
#[ignore = "run by make soak"]
fn soak_on_one_megabyte_it_starts_after_every_boot() {
    for _ in 0..20 {
        Table::open(Setup::games().ram(Ram::OneMegabyte).version(39));
    }
}

#[test]
fn on_ntsc_and_kickstart_1_3_the_joystick_moves_and_the_pace_holds() {
    let mut table = Table::open(Setup::games().ntsc().version(34));
    table.new_game();
    table.amiga.nudge(Joystick::Fire);
    let idle = table.idle_pass_ms();
    assert!((136.0..142.0).contains(&idle), "{idle} ms");

    for (switch, cell) in [
        (Joystick::Down, 303),
        (Joystick::Left, 302),
        (Joystick::Up, 270),
        (Joystick::Up, 238),
    ] {
        table.amiga.nudge(switch);
        table.amiga.wait_frames(30);
        assert_eq!(player(&mut table.amiga), cell);
    }
    table.amiga.send(Event::JoystickDown(Joystick::Right));
    table.amiga.wait_frames(60);
    table.amiga.send(Event::JoystickUp(Joystick::Right));
    table.amiga.wait_frames(30);
    let rested_at = player(&mut table.amiga);
    assert!(
        (241..244).contains(&rested_at),
        "a held stick repeats: {rested_at}"
    );

    let green = table.amiga.screenshot().palette[usize::from(GREEN)];
    table.amiga.nudge(Joystick::Fire);
    table.amiga.wait_frames(3);
    let flash = table.amiga.screenshot();
    assert_eq!(
        (green, flash.palette[usize::from(GREEN)]),
        ([0, 255, 0], [255, 136, 0])
    );
    assert_eq!(code_at(&flash, rested_at - 1), code::EMPTY);

    table.amiga.press(amiga::Key::of('p'));
    table.amiga.wait_frames(20);
    let paused = table.amiga.screenshot();
    assert_eq!(
        paused.palette[usize::from(GREEN)],
        green,
        "the flash is over"
    );
    for _ in 0..10 {
        table.amiga.wait_frames(11);
        assert_eq!(table.amiga.screenshot().pens, paused.pens);
    }
    table.amiga.press(amiga::Key::of('p'));
    table.wait_for_paper(rested_at, RED);
}

#[test]
fn a_step_beeps_as_on_the_mc10() {
    let mut table = Table::open(Setup::games().with_sound());
    table.new_game();
    table.amiga.press(amiga::Key::RETURN);
    let sound = table.amiga.record(|amiga| {
        amiga.press(amiga::Key::UP);
        amiga.wait_frames(30);
    });
    let high = sound.loudness() / 4;
    let rises = sound
        .samples
        .windows(2)
        .enumerate()
        .filter_map(|(at, pair)| {
            (i32::from(pair[0][0]) < high && i32::from(pair[1][0]) >= high).then_some(at as f64)
        });
    let rises: Vec<_> = rises.collect();
    let waves = (rises.len() - 1) as f64;
    let hertz = waves * f64::from(amiga::Sound::RATE) / (rises[rises.len() - 1] - rises[0]);
    assert!((177.0..183.0).contains(&hertz), "{hertz} Hz");
    assert!(
        (12..=14).contains(&rises.len()),
        "75 ms is 13 waves, not {}",
        rises.len()
    );
}

#[test]
#[ignore = "run by make bench"]
fn bench_size_and_pace() {
    let bytes = Setup::games().volume().file("MinesPlus").unwrap().len();
    println!("MinesPlus: {bytes} bytes");
    for (name, setup) in [
        ("PAL", Setup::games().benchmark()),
        ("NTSC", Setup::games().benchmark().ntsc()),
    ] {
        let mut table = Table::open(setup.clone());
        table.new_game();
        let pace = table.play_typed_ahead().1 * 100.0;
        drop(table);
        let mut table = Table::open(setup);
        table.new_game();
        table.amiga.press(amiga::Key::RETURN);
        let idle = table.idle_pass_ms();
        let load = table.amiga.cpu_load(200) * 100.0;
        println!(
            "MinesPlus, {name}: a game takes {pace:.1}% of the MC-10's time; \
             an idle pass {idle:.1} ms, at {load:.0}% CPU"
        );
    }
}
