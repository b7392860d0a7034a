//! Disks that cannot take a score. scores.rs tries them on the score library alone.

use ferric_disk::adf;
use ferric_harness::{Amiga, Key, Setup};

use super::{MINES_PLUS, Start, requester, shows_text};
use crate::scores::nearly_full;

#[derive(Clone, Copy, PartialEq)]
pub enum BadDisk {
    Protected,
    Full,
    Removed,
}

impl BadDisk {
    /// The games disk, with nothing running.
    pub fn setup(self) -> Setup {
        let games = Setup::games();
        let setup = match self {
            Self::Protected => games.write_protected(),
            Self::Removed => games,
            Self::Full => {
                // The files that are made in advance need no room, and have spare blocks beside them.
                let mut volume = games.volume();
                for file in [
                    "MineSweeper.scores",
                    "MineSweeper.records",
                    "Hustle.scores",
                    "HustleTour.scores",
                    "MinesPlus.scores",
                ] {
                    volume.remove(&format!("Prefs/Env-Archive/{file}")).unwrap();
                }
                nearly_full(Setup::disk(
                    adf::pack(&volume, adf::Format::BOOTABLE).unwrap(),
                ))
            }
        };
        setup.without_startup()
    }

    /// Call it once the game has loaded.
    pub fn strike(self, amiga: &mut Amiga) {
        if self == Self::Removed {
            amiga.eject_disk();
        }
    }

    pub fn message(self) -> &'static str {
        match self {
            Self::Protected => "The disk is write-protected.",
            Self::Full => "The disk is full.",
            Self::Removed => "The disk is not in a drive.",
        }
    }
}

fn mines_plus_says_so_and_goes_on(disk: BadDisk) {
    let amiga = &mut disk.setup().boot();
    let game = MINES_PLUS.open(amiga, Start::Shell);
    disk.strike(amiga);
    // Walking up scores, and ends at the deadly wall. Return passes every page on the way.
    amiga.wait_until("the message", |amiga| {
        assert!(requester(amiga).is_none());
        for key in [Key::UP; 6].into_iter().chain([Key::RETURN]) {
            amiga.press(key);
        }
        amiga.wait_until_idle();
        shows_text(&amiga.screenshot(), disk.message())
    });
    amiga.press(Key::RETURN);
    amiga.wait_until_idle();
    assert!(!shows_text(&amiga.screenshot(), disk.message()));
    MINES_PLUS.take_tour(amiga);
    assert!(requester(amiga).is_none() && amiga.is_running(&game));
}

#[test]
fn mines_plus_with_the_disk_removed() {
    mines_plus_says_so_and_goes_on(BadDisk::Removed);
}

#[test]
#[ignore = "run by make soak"]
fn soak_mines_plus_with_a_protected_and_a_full_disk() {
    [BadDisk::Protected, BadDisk::Full]
        .into_iter()
        .for_each(mines_plus_says_so_and_goes_on);
}
