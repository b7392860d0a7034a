//! The game's 32 by 16 cells, in either look, on a screen of our own.

use alloc::boxed::Box;

use amiga::canvas::{Canvas, Style};
use amiga::screen::{self, Mode, Screen};
use amiga::{Result, memory};
use ferric_arcade::{FONT, centred, number};
use ferric_rules::mines_plus::{CELLS, COLUMNS, Game, Look, Outcome, ROWS, code};

use crate::art::{self, BLACK, CYAN, DARK_GREEN, GREEN, GREY, PALETTE, RED, WHITE, YELLOW, signs};
use crate::scenery::{self, Scenery};

const SCREEN_COLUMNS: u16 = 40;
pub const CELL_LINES: u16 = 12;
/// The screen column of the first cell.
pub const LEFT: u16 = (SCREEN_COLUMNS - COLUMNS) / 2;
const LINES: u16 = ROWS * CELL_LINES;
const ORANGE: u16 = 0xf80;
const DARK_ORANGE: u16 = 0x610;
/// Unless the Amiga look leaves this much, the screen has only the colours and the lines of the MC-10's.
const SPARE_KB: u16 = 20;

pub struct Display {
    pub screen: Screen,
    /// The blank lines above the first row.
    pub top: u16,
    /// What each cell shows, so that only changes are drawn.
    shown: [u8; CELLS],
    is_orange: bool,
    look: Look,
    /// `None` if memory is short.
    scenery: Option<Box<Scenery>>,
    /// The lives, the charges and the score that the Amiga look shows.
    status: Option<[u32; 3]>,
}

impl Display {
    pub fn open(look: Look) -> Result<Self> {
        // What a screen takes differs so much between systems that only trying can tell.
        let full = Self::open_for(look, true)
            .and_then(|display| memory::require(SPARE_KB, 0).map(|()| display));
        full.or_else(|_| Self::open_for(look, false))
    }

    fn open_for(look: Look, has_room: bool) -> Result<Self> {
        let top = if has_room {
            (screen::display_height() - LINES) / 2
        } else {
            0
        };
        let scenery = has_room
            .then(|| Scenery::new(top).map(Box::new))
            .transpose()?;
        // Without the empty margin on the right, a plane fits a smaller gap in memory.
        let columns = if has_room {
            SCREEN_COLUMNS
        } else {
            LEFT + COLUMNS
        };
        let mode = Mode {
            width: columns * 8,
            height: top + LINES,
            depth: 3 + u8::from(has_room),
        };
        let mut screen = Screen::open(mode, &PALETTE)?;
        screen.show_pointer(false);
        Ok(Self {
            screen,
            top,
            shown: [code::EMPTY; CELLS],
            is_orange: false,
            look,
            scenery,
            status: None,
        })
    }

    /// For what is not made of cells. Line 0 is the top of the first row.
    pub fn canvas(&mut self) -> Canvas<'_> {
        self.screen.canvas().below(self.top)
    }

    /// What the player has chosen, which there may be no room for.
    pub fn chosen_look(&self) -> Look {
        self.look
    }

    pub fn has_amiga_look(&self) -> bool {
        self.look == Look::Amiga && self.scenery.is_some()
    }

    /// It takes effect with the next [`clear`](Self::clear).
    pub fn switch_look(&mut self) {
        self.look = if self.look == Look::Amiga {
            Look::Mc10
        } else {
            Look::Amiga
        };
    }

    pub fn clear(&mut self) {
        self.screen
            .canvas()
            .fill(0, 0, SCREEN_COLUMNS, self.top + LINES, BLACK);
        self.screen.set_palette(if self.has_amiga_look() {
            scenery::palette()
        } else {
            &PALETTE
        });
        (self.shown, self.is_orange, self.status) = ([code::EMPTY; CELLS], false, None);
        self.scenery.iter_mut().for_each(|scenery| scenery.forget());
    }

    /// Shows a game with the player always in sight, which it is not on the MC-10. There he has this code.
    pub fn show_game(&mut self, game: &Game, player: u8, outcome: Outcome) {
        let Some(scenery) = self.scenery.as_mut().filter(|_| self.look == Look::Amiga) else {
            let mut cells = *game.screen();
            cells[usize::from(game.player())] = player;
            return self.show(0, &cells);
        };
        scenery.show(&mut self.screen, game.screen(), game.player(), outcome);
        let status = [game.lives().into(), game.charges().into(), game.score()];
        let before = self.status.replace(status);
        if before.is_none() {
            self.draw_logo(0);
        }
        let (canvas, style) = (&mut self.canvas(), Style::new(&FONT, YELLOW, BLACK));
        if before.is_none() {
            canvas.picture(1, 3, &signs::LIFE);
            canvas.picture(6, 3, &signs::CHARGE);
            canvas.text(12, 3, "SCORE          BEST", style.ink(GREY));
            number(canvas, 32, 3, 7, game.high_score(), style.ink(WHITE));
        }
        for (place, (column, width)) in [(2, 2), (7, 2), (18, 7)].into_iter().enumerate() {
            if before.is_none_or(|before| before[place] != status[place]) {
                number(canvas, column, 3, width, status[place], style);
            }
        }
    }

    /// Call it in each frame of a game.
    pub fn animate(&mut self, frames: u16) {
        if let Some(scenery) = &mut self.scenery {
            scenery.animate(&mut self.screen, frames);
        }
    }

    /// The Amiga look's, at a line of the screen, if that leaves it room above the first row or lies below that.
    pub fn draw_logo(&mut self, y: u16) {
        if y > 0 || self.top >= 30 {
            self.screen.canvas().picture(10, y + 2, &signs::LOGO);
        }
    }

    /// One cell by itself, as in a legend.
    pub fn draw_sample(&mut self, column: u16, y: u16, code: u8) {
        match self.scenery.as_mut().filter(|_| self.look == Look::Amiga) {
            Some(scenery) => {
                scenery.draw_sample(&mut self.screen, 8 * column as i16, y as i16, code)
            }
            None => draw_cell(&mut self.canvas(), column, y, code),
        }
    }

    /// A row of wall, as the frame of a page.
    pub fn wall(&mut self, row: u16) {
        match self.scenery.as_mut().filter(|_| self.look == Look::Amiga) {
            Some(scenery) => scenery.draw_wall(&mut self.screen, (row * CELL_LINES) as i16),
            None => self.show(row * COLUMNS, &[code::WALL; COLUMNS as usize]),
        }
    }

    /// Shows `cells` from cell `first` on.
    pub fn show(&mut self, first: u16, cells: &[u8]) {
        let mut canvas = self.screen.canvas().below(self.top);
        let shown = self.shown[first.into()..].iter_mut();
        for (index, (shown, &code)) in shown.zip(cells).enumerate() {
            if *shown != code {
                *shown = code;
                let cell = first + index as u16;
                draw_cell(
                    &mut canvas,
                    LEFT + cell % COLUMNS,
                    cell / COLUMNS * CELL_LINES,
                    code,
                );
            }
        }
    }

    /// Prints capitals in the middle of a row, which they have to themselves.
    pub fn banner(&mut self, row: u16, text: &str) {
        if self.has_amiga_look() {
            let (canvas, y) = (&mut self.canvas(), row * CELL_LINES);
            canvas.fill(0, y, SCREEN_COLUMNS, CELL_LINES, BLACK);
            return centred(
                canvas,
                SCREEN_COLUMNS / 2,
                y + 2,
                text,
                Style::new(&FONT, CYAN, BLACK),
            );
        }
        let mut cells = [code::dark(b' '); COLUMNS as usize];
        let margin = (cells.len() - text.len()) / 2;
        for (cell, letter) in cells[margin..].iter_mut().zip(text.bytes()) {
            *cell = code::dark(letter);
        }
        self.show(row * COLUMNS, &cells);
    }

    /// Turns every text cell orange, or green again. Solid cells keep their colours.
    pub fn set_orange(&mut self, orange: bool) {
        if !self.has_amiga_look() && core::mem::replace(&mut self.is_orange, orange) != orange {
            let mut palette = PALETTE;
            if orange {
                palette[usize::from(GREEN)] = ORANGE;
                palette[usize::from(DARK_GREEN)] = DARK_ORANGE;
            }
            self.screen.set_palette(&palette);
        }
    }
}

fn draw_cell(canvas: &mut Canvas, column: u16, y: u16, code: u8) {
    let (ink, paper) = match code {
        0..64 => (GREEN, DARK_GREEN),
        64..128 => (DARK_GREEN, GREEN),
        code::PLAYER_BLINKING => (RED, RED),
        code::WALL => (CYAN, CYAN),
        _ => (BLACK, BLACK),
    };
    // The MC-10 numbers its characters from "@".
    let shape = match (code.wrapping_add(32) & 63) + b' ' {
        b'#' => art::MINE_SHAPE,
        b'$' => art::CHARGE_SHAPE,
        b'*' => art::PLAYER_SHAPE,
        character => {
            let mut shape = [0; CELL_LINES as usize];
            shape[3..11].copy_from_slice(FONT.glyph(character.into()));
            shape
        }
    };
    canvas.stencil(column, y, 1, &shape, ink, Some(paper));
}
