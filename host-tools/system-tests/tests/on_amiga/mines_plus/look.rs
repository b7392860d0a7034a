//! The Amiga look.

use ferric_art::Sheet;
use ferric_harness::{Amiga, Event, Key, Screenshot, Setup};
use ferric_rules::mines_plus::{Edition, FIELD, Game, POWER_ON_SEED, code};

use super::{bot, table};
use crate::system::shows_text;

/// The name of the tile that is in a cell, without its shade.
fn tile_at<'a>(art: &'a Sheet, shot: &Screenshot, cell: u16) -> Option<&'a str> {
    let (left, top) = (
        10 * i32::from(cell % 32),
        table::corner(shot.height, cell).1,
    );
    let (name, _) = art.pictures().find(|(_, tile)| {
        (0..120).all(|at| {
            tile.pen(at % 10, at / 10)
                == Some(shot.pen((left + at as i32 % 10, top + at as i32 / 10)))
        })
    })?;
    name.trim_end_matches("-2").strip_prefix("tile-")
}

fn art() -> Sheet {
    Sheet::parse(include_str!("../../../../../assets/mines-plus/field.txt")).unwrap()
}

fn open_field(amiga: &mut Amiga) {
    table::start_from_menu(amiga);
    amiga.press(Key::of('f'));
    amiga.wait_until("the field", |amiga| {
        shows_text(&amiga.screenshot(), "TO START")
    });
}

#[test]
fn it_shows_the_same_game_with_sampled_sound() {
    let (amiga, mut game) = (
        &mut Setup::games().with_sound().boot(),
        Game::new(Edition::Amiga, POWER_ON_SEED, 0),
    );
    open_field(amiga);
    let sound = amiga.record(|amiga| {
        // The first move must follow at once, for a pass with no key would make it another game.
        amiga.press(Key::RETURN);
        for pass in 0.. {
            let key = match pass {
                10 | 20 => b' ',
                ..30 => bot::choose(&game),
                _ if game.is_over() => break,
                _ => b'K',
            };
            bot::press(&mut game, key);
            amiga.press(Key::of(key.to_ascii_lowercase().into()));
        }
    });
    assert!(sound.loudness() > 4000);
    amiga.wait_until("the end", |amiga| {
        shows_text(&amiga.screenshot(), "PRESS A KEY OR FIRE")
    });
    let (shot, art) = (amiga.screenshot(), art());
    let player = game.player();
    for cell in FIELD.filter(|cell| {
        (cell % 32).abs_diff(player % 32) > 1 || (cell / 32).abs_diff(player / 32) > 1
    }) {
        let expected = match game.screen()[usize::from(cell)] {
            code::MINE => "mine",
            code::CHARGE => "charge",
            code::NEW_CHARGE => "new-charge",
            code::CLEARED => "crater",
            _ => "ground",
        };
        assert_eq!(tile_at(&art, &shot, cell), Some(expected), "cell {cell}");
    }
}

#[test]
fn a_held_key_repeats_and_the_other_look_is_kept() {
    let mut amiga = Setup::games().version(34).boot();
    open_field(&mut amiga);
    amiga.press(Key::RETURN);
    amiga.holding(Key::UP, |amiga| amiga.wait_frames(56));
    amiga.send(Event::KeyDown(Key::TAB));
    amiga.send(Event::KeyUp(Key::TAB));
    amiga.wait_frames(50);
    assert_eq!(
        table::player(&mut amiga),
        271 - 4 * 32,
        "four steps take a second"
    );
    for key in [Key::ESCAPE, Key::RETURN, Key::RETURN] {
        amiga.press(key);
        amiga.wait_frames(20);
        amiga.wait_until_idle();
    }
    let mut amiga = amiga.reboot();
    table::start_from_menu(&mut amiga);
    assert_eq!(
        amiga.screenshot().palette[usize::from(table::GREEN)],
        [0, 255, 0]
    );
    amiga.press(Key::of('h'));
    for row in ["Gold", "Silver", "Bronze", "1 Anonymous"] {
        amiga.wait_until(row, |amiga| shows_text(&amiga.screenshot(), row));
    }
}
