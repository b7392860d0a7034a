//! Reads Hustle's picture, by comparing it with the art in assets/.

use std::collections::VecDeque;
use std::sync::LazyLock;

use ferric_art::Sheet;
use ferric_harness::{Amiga, Point, Screenshot};
use ferric_rules::hustle::{Block, Direction, Game, HEIGHT, Kind, Place, Segment, WIDTH};

use crate::system::{FONT, shows_text};

static ART: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../../../assets/hustle/tiles.txt")).unwrap());
const OUTLINE_PEN: u8 = 1;
const FLOOR_PENS: [u8; 2] = [4, 5];
const WORM_PENS: [[u8; 3]; 2] = [[6, 7, 8], [9, 10, 11]];

pub struct Page(pub Screenshot);

pub fn cells() -> impl Iterator<Item = Place> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Place { x, y }))
}

impl Page {
    pub fn of(amiga: &mut Amiga) -> Self {
        Self(amiga.screenshot())
    }

    /// The top of the cells, the lines of one, and the tops of the panel's rows.
    fn layout(&self) -> (i32, i32, [i32; 2]) {
        if self.0.height == 256 {
            (26, 5, [2, 11])
        } else {
            (18, 4, [0, 8])
        }
    }

    fn corner(&self, place: Place) -> Point {
        let (top, lines, _) = self.layout();
        (
            10 + 6 * i32::from(place.x),
            top + lines * i32::from(place.y),
        )
    }

    pub fn title_button(&self, column: i32, row: i32) -> Point {
        let first = if self.0.height == 256 { 116 } else { 98 };
        (80 + 150 * column, first + 17 * row)
    }

    /// A row of the panel, with single spaces.
    pub fn row(&self, row: usize) -> String {
        let letter = |column: i32| {
            let is_ink = |at: usize| {
                self.0.pen((
                    8 * column + at as i32 % 8,
                    self.layout().2[row] + at as i32 / 8,
                )) != 0
            };
            let glyph = FONT.pictures().find(|(_, glyph)| {
                (0..64).all(|at| (glyph.pen(at % 8, at / 8) == Some(1)) == is_ink(at))
            });
            glyph.map_or('~', |(code, _)| code.parse::<u8>().unwrap().into())
        };
        Vec::from_iter(String::from_iter((0..40).map(letter)).split_whitespace()).join(" ")
    }

    pub fn score(&self) -> u32 {
        self.row(0).split(' ').next().unwrap().parse().unwrap()
    }

    pub fn says(&self, text: &str) -> bool {
        shows_text(&self.0, text)
    }

    fn has_figure(&self, name: &str, (left, top): Point) -> bool {
        let figure = ART.picture(name).unwrap();
        (0..figure.height()).all(|y| {
            (0..figure.width()).all(|x| {
                let point = (left + x as i32, top + y as i32);
                let is_hidden = !(self.layout().0..self.0.height).contains(&point.1);
                is_hidden || figure.pen(x, y).is_none_or(|pen| self.0.pen(point) == pen)
            })
        })
    }

    /// Whether a worm's head is in a cell, or has begun to glide into it.
    pub fn has_head(&self, who: usize, place: Place, way: Direction) -> bool {
        let ((x, y), lines) = (self.corner(place), self.layout().1);
        let (name, across, down, length) = match way {
            Direction::Up => ("up", 0, 1, lines),
            Direction::Right => ("right", -1, 0, 6),
            Direction::Down => ("down", 0, -1, lines),
            Direction::Left => ("left", 1, 0, 6),
        };
        ["", "bite-"].iter().any(|mouth| {
            let name = format!("figure-{}-{mouth}{name}", ["a", "b"][who]);
            (0..length)
                .any(|back| self.has_figure(&name, (x - 4 + across * back, y - 4 + down * back)))
        })
    }

    pub fn apple(&self) -> Option<Place> {
        cells().filter(|place| place.x < WIDTH - 1).find(|&place| {
            let (x, y) = self.corner(place);
            (-1..=1).any(|bob| {
                self.has_figure("figure-regular", (x - 1, y + self.layout().1 - 6 + bob))
            })
        })
    }

    /// For each cell, the steps from there to a block, round any walls.
    pub fn distances_to(&self, block: Block) -> [[u16; WIDTH as usize]; HEIGHT as usize] {
        let is_wall = |Place { x, y }| {
            let (left, top) = self.corner(Place {
                x: x - x % 2,
                y: y - y % 3,
            });
            self.has_figure(
                if self.layout().1 == 5 {
                    "wall"
                } else {
                    "low-wall"
                },
                (left + 1, top + 1),
            )
        };
        let (mut distances, mut waiting) = (
            [[u16::MAX; _]; _],
            VecDeque::from(block.cells().map(|place| (place, 0))),
        );
        while let Some((place, steps)) = waiting.pop_front() {
            let known: &mut u16 = &mut distances[usize::from(place.y)][usize::from(place.x)];
            if steps < *known && !is_wall(place) {
                *known = steps;
                waiting.extend(
                    Direction::ALL
                        .into_iter()
                        .filter_map(|way| Some((place.neighbour(way)?, steps + 1))),
                );
            }
        }
        distances
    }

    /// The panel of a classic game, whose second row may be showing news.
    #[track_caller]
    pub fn assert_figures(&self, game: &Game) {
        let standing = game.standing();
        let start = format!(
            "{} {}x{} JACKPOT {} HI",
            standing.score, standing.block_value, standing.multiplier, standing.jackpot
        );
        assert!(
            self.row(0).starts_with(&start),
            "{} is not {start}",
            self.row(0)
        );
    }

    /// The middle of each cell is its worm's, or else bare. Whatever is near a figure is left out.
    #[track_caller]
    pub fn assert_field(&self, game: &Game) {
        let ends = game
            .players()
            .iter()
            .flat_map(|player| [player.head(), player.tail()]);
        let figures = Vec::from_iter(ends.chain(game.blocks().map(|(block, _)| block.place)));
        let mut strays = Vec::new();
        for place in cells().filter(|&place| {
            !game.is_wall(place) && figures.iter().all(|figure| figure.distance(place) > 4)
        }) {
            let (x, y) = self.corner(place);
            let pen = self.0.pen((x + 2, y + 2));
            let pens = if game.segment(place) == Segment::None {
                &FLOOR_PENS[..]
            } else {
                &WORM_PENS[game.owner(place)]
            };
            strays.extend((!pens.contains(&pen)).then_some((place, pen)));
        }
        // Each of three bulges may reach the middle of the cell above it, and its outline those of two cells.
        let outlined = strays.iter().filter(|(_, pen)| *pen == OUTLINE_PEN).count();
        assert!(outlined <= 6 && strays.len() - outlined <= 3, "{strays:?}");
        for (block, _) in game.blocks().filter(|(block, _)| block.kind == Kind::Skull) {
            let (x, y) = self.corner(block.place);
            assert!(
                !FLOOR_PENS.contains(&self.0.pen((x + 5, y + 2))),
                "{block:?}"
            );
        }
    }
}
