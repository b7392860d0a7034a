//! What is shown between games.

use core::fmt;

use amiga::canvas::Style;
use amiga::time;
use ferric_arcade::{Board, FONT, message, number};
use ferric_rules::mines_plus::{COLUMNS, Key, MARKS, POWER_ON_SEED, code};
use ferric_scores::{Entry, Name, Scores, Table};

use crate::art::{BLACK, CYAN, GREEN, GREY, LOGO_PENS, WHITE, YELLOW};
use crate::console::Console;
use crate::controls::Press;
use crate::display::{CELL_LINES, Display, LEFT};

const TEXT: Style = Style::new(&FONT, GREEN, BLACK);
const LAST_ROW: u16 = 15;
const GO_ON: &str = "PRESS A KEY OR FIRE";
const LEGEND: [(u8, &str); 4] = [
    (code::PLAYER, "You. Each step leaves a mine"),
    (code::MINE, "A mine costs a life"),
    (code::CHARGE, "A charge, and 10 points"),
    (code::WALL, "A wall costs every life"),
];

/// Column, line, pen and words.
const TITLE_TEXT: [(u8, u8, u8, &str); 5] = [
    (8, 65, WHITE, "A game by Fabrizio Caruso"),
    (4, 136, GREY, "IJKL, cursor keys or stick: move"),
    (4, 146, GREY, "Space or fire: blast    P: pause"),
    (4, 156, GREY, "Tab: look  F: MC-10's first game"),
    (11, 169, YELLOW, "High score"),
];

pub enum Choice {
    Play { seed: u32 },
    Scores,
    Look,
    Quit,
}

pub fn title(console: &mut Console, best: u32) -> Choice {
    let display = &mut console.display;
    display.clear();
    let logo = if display.has_amiga_look() {
        display.wall(0);
        display.draw_logo(display.top + 14);
        display.wall(4);
        &[]
    } else {
        LOGO_PENS
    };
    for (cell, &pen) in (0..).zip(logo) {
        match pen {
            BLACK => {}
            CYAN => display.show(cell, &[code::WALL]),
            GREEN => display.show(cell, &[code::MINE]),
            _ => display.show(cell, &[code::PLAYER]),
        }
    }
    display.banner(LAST_ROW, "SPACE:PLAY  H:SCORES  ESC:QUIT");
    for (index, (code, meaning)) in (0..).zip(LEGEND) {
        let y = 79 + index * (CELL_LINES + 1);
        display.draw_sample(LEFT + 1, y, code);
        display.canvas().text(LEFT + 3, y + 2, meaning, TEXT);
    }
    let mut canvas = display.canvas();
    for (column, y, pen, text) in TITLE_TEXT {
        canvas.text(column.into(), y.into(), text, TEXT.ink(pen));
    }
    number(
        &mut canvas,
        LEFT + COLUMNS - 14,
        169,
        7,
        best,
        TEXT.ink(YELLOW),
    );

    loop {
        match console.next_press() {
            Press::Game(Key::Charge) | Press::Accept => {
                return Choice::Play {
                    seed: time::seed() ^ console.game_loop.clock.frames(),
                };
            }
            Press::FirstField => {
                return Choice::Play {
                    seed: POWER_ON_SEED,
                };
            }
            Press::Game(Key::Down) | Press::Scores => return Choice::Scores,
            Press::Look => return Choice::Look,
            Press::Escape => return Choice::Quit,
            Press::Game(_) | Press::Pause => {}
        }
    }
}

pub fn scores(console: &mut Console, table: &Table) {
    page(&mut console.display, "HIGH SCORES", GO_ON);
    board(&console.display).draw_with_marks(&mut console.display.screen.canvas(), table, MARKS);
    console.next_press();
}

/// Saves a score that is among the best, with the player's name. `name` is the one last used.
pub fn record(console: &mut Console, scores: &mut Scores, score: u32, name: &mut Name) {
    if scores.table().place_for(score).is_none() {
        return;
    }
    let Console {
        display,
        controls,
        game_loop,
        ..
    } = console;
    let mut entry = Entry {
        score,
        detail: 0,
        name: *name,
    };
    if !game_loop.is_quitting() {
        page(display, "A HIGH SCORE!", "YOUR NAME, THEN RETURN OR FIRE");
        let (board, table) = (board(display), scores.table());
        let signed = board.ask_name(&mut display.screen, game_loop, table, entry, &mut || {});
        entry = signed.unwrap_or(entry);
        controls.forget();
    }
    if game_loop.is_quitting() {
        return scores.hold(entry);
    }
    *name = entry.name;
    display.banner(LAST_ROW, "SAVING");
    if let Some(problem) = scores.record(entry) {
        return notice(console, &problem);
    }
    display.banner(LAST_ROW, "SAVED. PRESS A KEY OR FIRE");
    console.next_press();
}

pub fn notice(console: &mut Console, problem: &dyn fmt::Display) {
    page(&mut console.display, "SORRY", GO_ON);
    // A screen without its right margin must still hold the longest line.
    let mut canvas = console.display.canvas();
    let column = canvas.columns() - (LEFT + COLUMNS);
    message(&mut canvas, column, 86, problem, TEXT.ink(WHITE));
    // Only a press that comes after the message dismisses it.
    console.next_frame();
    console.controls.forget();
    console.next_press();
}

/// An empty page between two walls.
fn page(display: &mut Display, heading: &str, prompt: &str) {
    display.clear();
    display.banner(0, heading);
    for row in [1, LAST_ROW - 1] {
        display.wall(row);
    }
    display.banner(LAST_ROW, prompt);
}

fn board(display: &Display) -> Board {
    Board {
        column: LEFT + 4,
        y: display.top + 34,
        spacing: 13,
        style: TEXT,
        highlight: YELLOW,
        detail: |_, _| {},
    }
}
