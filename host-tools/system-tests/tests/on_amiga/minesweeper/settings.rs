use ferric_disk::icon::Icon;
use ferric_harness::PublicScreen;

use super::*;

const ICON: &str = "MineSweeper.info";

fn boot_with(tool_types: &[&str]) -> Amiga {
    let mut amiga = workbench().boot();
    amiga.set_tool_types("MineSweeper", tool_types);
    amiga
}

fn saved(amiga: &mut Amiga) -> Vec<String> {
    amiga.wait_for_disk();
    Icon::parse(&amiga.read_file(ICON).unwrap())
        .unwrap()
        .tool_types()
}

const ALL_OFF: &str = "SEED=5 LEVEL=DIFFICULT XSIZE=11 YSIZE=9 TIMER=OFF DEBRIS=OFF HEADSTART=OFF \
    NOGUESS=OFF RMBFLAG=OFF FACE=OFF REQUESTERS=OFF PROMPT=OFF";

/// Checks by playing that each setting of `ALL_OFF` has had its effect.
fn assert_all_off(mut player: Player) -> Amiga {
    assert_eq!(
        player.screen_title(),
        "11x9 Difficult, 20 mines, may need guesses, unranked"
    );
    assert_eq!(
        (player.title().as_str(), player.face()),
        ("MineSweeper", None)
    );
    let opening = plan(ALL_OFF).size().square(5, 4).unwrap();
    let mut game = twin(ALL_OFF, opening);
    let before = player.counter(true);
    player.click(Button::Left, opening);
    player.click(Button::Right, covered(&game, true));
    player.assert_shows(&game);
    player.click(Button::Left, covered(&game, true));
    game.dig(covered(&game, true));
    player.assert_shows(&game);
    assert_eq!(
        player.amiga.active_window().unwrap().address,
        player.window.address
    );
    // With the timer off the clock starts at 0:00 whatever the level.
    let mut player = player.restart("LEVEL=EASY TIMER=OFF");
    assert!(player.counter(true) == before);
    player.leave()
}

#[test]
fn every_tool_type_works_from_workbench_and_from_the_shell() {
    let untidy: Vec<_> = ALL_OFF
        .split_whitespace()
        .map(|pair| format!(" {} ", pair.to_lowercase().replace('=', " = ")))
        .collect();
    let mut tool_types: Vec<_> = untidy.iter().map(String::as_str).collect();
    tool_types.extend(["PubScreen= visitors", "(LEVEL=EASY)", "DONOTWAIT"]);
    let mut amiga = boot_with(&tool_types);
    let program = amiga.start_from_workbench("MineSweeper");
    let mut amiga = assert_all_off(Player::sit_down(amiga, Some(program)));
    let screen = amiga.open_public_screen(PublicScreen::default());
    let player = Player::start(amiga, "");
    assert_eq!(player.window.screen, screen.address);
    let amiga = assert_all_off(player);

    let mut player = Player::start(amiga, "classic intermediate PROMPT=on");
    assert!(
        player
            .screen_title()
            .starts_with("16x16 Intermediate, 40 mines")
    );
    assert_eq!(player.title(), "Dig Anywhere To Play...");
    assert!(player.leave().close_screen(&screen));
}

#[test]
fn bad_values_are_named_and_the_defaults_used() {
    let mut amiga = boot_with(&["LEVEL=100%s", "XSIZE=31"]);
    let mut program = None;
    let text = requester_after(&mut amiga, |amiga| {
        program = Some(amiga.start_from_shell("MineSweeper FACE=maybe"))
    });
    for bad in [
        "LEVEL=100%%s is not",
        "XSIZE=31 is not\n  a number from 5 to 30",
        "FACE=maybe is not",
    ] {
        assert!(text.contains(bad), "{text}");
    }
    let mut player = Player::sit_down(amiga, program);
    assert!(player.screen_title().starts_with("10x10 Moderate") && player.face().is_some());

    let mut amiga = player.leave();
    let program = amiga.start_from_shell("MineSweeper HARDER");
    let exit = amiga.wait_for_exit(program);
    assert!(
        exit.code == 20 && exit.output.contains("Bad arguments"),
        "{exit:?}"
    );
}

#[test]
fn every_preference_works_by_its_key_and_is_saved() {
    let mut player = Player::start(boot_with(&["(FACE=ON)", "xsize=10", "NOTE=kept"]), "SEED=5");
    player.choose("Preferences");
    player.amiga.type_text("lc");
    player.amiga.wait_until_idle();
    assert!(player.screen_title().starts_with("10x10 Moderate"));

    player.choose("Preferences");
    player.amiga.type_text("ffffl wH tdanreqp s");
    player.amiga.wait_until("the new field", |amiga| {
        amiga
            .windows()
            .iter()
            .any(|window| window.screen_title.starts_with("11x9"))
    });
    let mut player = Player::sit_down(player.amiga, player.program);
    let saved = saved(&mut player.amiga);
    for pair in ALL_OFF
        .split_whitespace()
        .skip(1)
        .chain(["CLASSIC=OFF", "NOTE=kept"])
    {
        assert!(
            saved.iter().any(|line| line == pair),
            "{pair} is not in {saved:?}"
        );
    }
    assert_eq!(saved.len(), 14, "{saved:?}");
    assert_all_off(player);
}

#[test]
fn every_preference_works_by_the_mouse() {
    const SAVE: u16 = 13;
    for version in [34, 37, 39] {
        // AROS leaves HIRES out of the modes that the V34 path reads. Squares are then twice as
        // high, and NTSC has no room for nine rows.
        let mut player = Player::start(workbench().pal().version(version).boot(), "");

        player.choose("Preferences");
        let window = player.amiga.wait_for_window("Preferences");
        player.amiga.wait_until_idle();
        let gadgets = player.amiga.gadgets(&window);
        // The Field gadget comes last, because a classic field ghosts the next three.
        for id in (1..SAVE).chain([0, SAVE]) {
            let gadget = gadgets
                .iter()
                .filter(|gadget| gadget.id == id && !gadget.system)
                .max_by_key(|gadget| gadget.area.width);
            let area = gadget.unwrap().area;
            player
                .amiga
                .click((area.left + area.width - 8, area.centre().1));
            player.amiga.wait_until_idle();
        }
        let mut player = Player::sit_down(player.amiga, player.program);
        assert!(player.screen_title().starts_with("9x9 Beginner, 10 mines"));
        let saved = saved(&mut player.amiga);
        assert_eq!(
            saved[..4],
            [
                "LEVEL=DIFFICULT",
                "XSIZE=11",
                "YSIZE=11",
                "CLASSIC=BEGINNER"
            ]
        );
        assert_eq!(
            saved.iter().filter(|line| line.ends_with("=OFF")).count(),
            9
        );
    }
}

#[test]
fn a_protected_disk_is_reported_and_play_goes_on() {
    let mut player = Player::start(workbench().write_protected().boot(), "");
    player.choose("Preferences");
    let text = requester_after(&mut player.amiga, |amiga| amiga.type_text("ls"));
    assert!(
        text.contains("not saved") && text.contains("write-protected"),
        "{text}"
    );
    player.press(Key::SPACE);
    assert!(player.screen_title().starts_with("10x10 Difficult") && !player.is_all_covered());
}
