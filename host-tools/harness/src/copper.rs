//! The picture of an `amiga::chipset::Display`, worked out from its copper list.
//!
//! It is the frame that the program has finished last. A display that scrolls is read without its fine scroll.

use super::screenshot::{levels, save};
use super::{Amiga, Memory, Screenshot};

/// Where a display's screen has the address of its list.
const USER_DATA: u32 = 342;
const MOST_MOVES: u32 = 1100;
const WAIT_FOR_LINE_256: u16 = 0xffdf;

const COP2LC: usize = 0x84;
const COPJMP2: usize = 0x8a;
const DIWSTRT: usize = 0x8e;
const DIWSTOP: usize = 0x90;
const BPL1PT: usize = 0xe0;
const BPLCON0: usize = 0x100;
const BPL1MOD: usize = 0x108;
const SPR0PT: usize = 0x120;
const SPR0POS: usize = 0x140;
const COLOR00: usize = 0x180;

struct Copper {
    registers: [u16; 256],
    /// Each move that is still to come, last first, with its line.
    moves: Vec<(i32, usize, u16)>,
}

impl Copper {
    fn read(memory: &mut Memory, mut list: u32) -> Self {
        let mut copper = Self {
            registers: [0; _],
            moves: Vec::new(),
        };
        let (mut line, mut lower_part) = (0, 0);
        for _ in 0..2 {
            for &[a, b, c, d] in memory.bytes(list, 4 * MOST_MOVES).as_chunks().0 {
                match (u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d])) {
                    (u16::MAX, _) => break,
                    (WAIT_FOR_LINE_256, _) => lower_part = 256,
                    (first, _) if first & 1 != 0 => line = lower_part + i32::from(a),
                    (first, _) if usize::from(first) == COPJMP2 => break,
                    (first, value) => copper
                        .moves
                        .insert(0, (line, usize::from(first & 0x1fe), value)),
                }
            }
            copper.run_to(0x26);
            list = copper.address(COP2LC);
        }
        copper
    }

    fn run_to(&mut self, line: i32) {
        while let Some((_, register, value)) = self.moves.pop_if(|next| next.0 <= line) {
            self.registers[register / 2] = value;
        }
    }

    fn get(&self, register: usize) -> u16 {
        self.registers[register / 2]
    }

    fn address(&self, register: usize) -> u32 {
        u32::from(self.get(register)) << 16 | u32::from(self.get(register + 2))
    }

    /// Paints one line of each three-colour sprite over a line of pens.
    fn add_sprites(&self, memory: &mut Memory, line: i32, pens: &mut [u8]) {
        for channel in (0..8).rev() {
            let [position, control] =
                [0, 2].map(|word| i32::from(self.get(SPR0POS + 8 * channel + word)));
            let (start, stop) = (
                position >> 8 | (control & 4) << 6,
                control >> 8 | (control & 2) << 7,
            );
            if (start..stop).contains(&line) {
                let row =
                    memory.long(self.address(SPR0PT + 4 * channel) + 4 * (line - start) as u32);
                let left = ((position & 255) << 1 | control & 1) - 0x80;
                for x in 0..16 {
                    let pen = (row >> (31 - x) & 1 | (row >> (15 - x) & 1) << 1) as u8;
                    if let Some(place) = pens.get_mut((left + x) as usize).filter(|_| pen != 0) {
                        *place = 16 + 4 * (channel as u8 / 2) + pen;
                    }
                }
            }
        }
    }
}

impl Amiga {
    /// The planes' pens with the top line's palette, and each pixel's true colour with the sprites.
    pub(super) fn display_picture(&mut self, screen: u32) -> Option<(Screenshot, Vec<[u8; 3]>)> {
        let memory = &mut self.memory;
        let list = Some(memory.long(screen + USER_DATA))
            .filter(|&list| list != 0 && memory.is_chip(list))?;
        let mut copper = Copper::read(memory, list);
        let (top, mode) = (i32::from(copper.get(DIWSTRT) >> 8), copper.get(BPLCON0));
        let stop = i32::from(copper.get(DIWSTOP) >> 8);
        let bottom = if stop < 128 { stop + 256 } else { stop };
        let (width, depth) = (320 << (mode >> 15), usize::from(mode >> 12 & 7));
        let palette = (0..1 << depth)
            .map(|pen| levels(copper.get(COLOR00 + 2 * pen)))
            .collect();
        let (mut pens, mut colours) = (Vec::new(), Vec::new());
        for line in top..bottom {
            copper.run_to(line);
            let mut row = vec![0; width];
            for plane in 0..depth {
                let start = copper.address(BPL1PT + 4 * plane);
                // Before the first frame, the list has no planes.
                let bytes = (start != 0).then(|| memory.bytes(start, width as u32 / 8))?;
                for (x, pen) in row.iter_mut().enumerate() {
                    *pen |= (bytes[x / 8] >> (7 - x % 8) & 1) << plane;
                }
                let next = start + width as u32 / 8 + u32::from(copper.get(BPL1MOD));
                copper.registers[BPL1PT / 2 + 2 * plane..][..2]
                    .copy_from_slice(&[(next >> 16) as u16, next as u16]);
            }
            pens.extend(&row);
            copper.add_sprites(memory, line, &mut row);
            let on_line: [_; 32] = std::array::from_fn(|pen| levels(copper.get(COLOR00 + 2 * pen)));
            colours.extend(row.iter().map(|&pen| on_line[usize::from(pen)]));
        }
        Some((
            Screenshot {
                width: width as i32,
                height: bottom - top,
                pens,
                palette,
            },
            colours,
        ))
    }

    /// Writes so many pictures of a display, each of which stands for two frames, as the moving
    /// picture target/screenshots/NAME.png.
    pub fn save_film(&mut self, name: &str, pictures: u32) -> std::path::PathBuf {
        let (screen, mut png) = (self.front_screen().address, Vec::new());
        let size = self.screenshot();
        let mut encoder = png::Encoder::new(&mut png, size.width as u32, size.height as u32);
        let (mut palette, mut film) = (Vec::new(), Vec::new());
        for _ in 0..pictures {
            let colours = self
                .display_picture(screen)
                .expect("a display is in front")
                .1;
            film.push(Vec::from_iter(colours.into_iter().map(|colour| {
                let known = palette.iter().position(|&known| known == colour);
                let pen = known.unwrap_or(palette.len());
                palette.extend(known.is_none().then_some(colour));
                u8::try_from(pen).expect("a film has at most 256 colours")
            })));
            self.wait_frames(2);
        }
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.concat());
        encoder.set_animated(pictures, 0).unwrap();
        encoder.set_frame_delay(1, 25).unwrap();
        let mut writer = encoder.write_header().unwrap();
        film.iter()
            .for_each(|pens| writer.write_image_data(pens).unwrap());
        writer.finish().unwrap();
        save(name, &png)
    }
}
