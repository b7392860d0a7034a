use super::*;
use crate::system::bad_disks::BadDisk;

fn a_score_that_cannot_be_saved_gets_one_message(disk: BadDisk) {
    const ARGUMENTS: &str = "XSIZE=7 YSIZE=7";
    let mut player = Player::start(disk.setup().at_least_v37().boot(), ARGUMENTS);
    disk.strike(&mut player.amiga);
    player.press(Key::SPACE);
    player.solve(plan(ARGUMENTS));
    player.amiga.wait_frames(100);
    player.press(Key::RETURN);
    player.amiga.wait_for_window("High Score Number 1");
    player.amiga.wait_until_idle();
    let text = requester_after(&mut player.amiga, |amiga| amiga.type_text("a\n"));
    assert!(text.ends_with(disk.message()), "{text}");
    player.amiga.wait_for_window("High Scores");
    player.press(Key::RETURN);
    assert_eq!(player.amiga.windows().len(), 1);
    player.press(Key::SPACE);
    assert_ne!(player.expression(), "cool");
}

#[test]
fn with_a_full_disk() {
    a_score_that_cannot_be_saved_gets_one_message(BadDisk::Full);
}

#[test]
#[ignore = "run by make soak"]
fn soak_with_a_protected_and_a_removed_disk() {
    a_score_that_cannot_be_saved_gets_one_message(BadDisk::Protected);
    a_score_that_cannot_be_saved_gets_one_message(BadDisk::Removed);
}
