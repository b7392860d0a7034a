//! A game on the screen, whoever is steering it.

use amiga::audio::Side;
use amiga::time;
use ferric_rules::hustle::{
    Block, Direction, Event, Game, HEIGHT, Kind, Pace, Place, Segment, WIDTH,
};

use crate::art::{self, BURST};
use crate::cabinet::Cabinet;
use crate::cast::Cast;
use crate::fanfare::{Fanfare, dye};
use crate::field::Field;
use crate::figures::Context;
use crate::sound::Effect;

/// How many steps a piece of news stays up.
const NEWS_STEPS: u8 = 40;
/// Of a longer worm, the rest is left lying.
const MOST_CELLS_BURST: u8 = 40;

pub struct Stage {
    field: Field,
    cast: Cast,
    pub fanfare: Fanfare,
    pace: Pace,
    /// What stands in the place of the news when there is none.
    caption: Option<&'static str>,
    news_steps: u8,
    has_eaten: [bool; 2],
    has_old_figures: bool,
}

impl Stage {
    /// Draws the game as it stands.
    #[inline(never)]
    pub fn begin(cabinet: &mut Cabinet, context: Context, caption: Option<&'static str>) -> Self {
        let game = context.game();
        cabinet.go_dark();
        let mut stage = Self {
            field: Field::draw(&mut cabinet.display, cabinet.grid, game, context.stage()),
            cast: Cast::new(&cabinet.grid, game),
            fanfare: Fanfare::default(),
            pace: Pace::new(game.settings().speed, time::frame_rate()),
            caption,
            news_steps: 0,
            has_eaten: [false; 2],
            has_old_figures: false,
        };
        cabinet.panel.set_form(context.form());
        context.fill_in(&mut cabinet.panel, u8::MAX);
        cabinet.panel.announce(caption);
        stage.pose(cabinet, 16);
        cabinet.light_up();
        stage
    }

    /// Lets frames pass, and says whether the caller should now make a step and [`follow`](Self::follow) it.
    /// The other frames go to chores, which wait while the game is late, and of which few are done if the caller `is_busy`.
    #[optimize(speed)]
    pub fn pass(
        &mut self,
        cabinet: &mut Cabinet,
        context: Context,
        frames: u16,
        is_busy: bool,
    ) -> bool {
        if self.pace.step_is_due(frames) {
            return true;
        }
        let (display, game) = (&mut cabinet.display, context.game());
        self.field.work(display, game, 1 + self.field.backlog() / 4);
        while self.field.backlog() > 0 && display.is_ahead() {
            self.field.work(display, game, 2);
        }
        if display.is_ahead() && !self.fanfare.tint(display, game) {
            if self.has_old_figures {
                self.has_old_figures = !context.fill_in(&mut cabinet.panel, 1);
            }
            cabinet.panel.draw(display, if is_busy { 2 } else { 4 });
        }
        self.pose(cabinet, self.pace.sixteenths());
        false
    }

    /// Takes each event of a step.
    pub fn hear(&mut self, cabinet: &mut Cabinet, who: usize, event: Event) {
        self.field.hear(event);
        if !matches!(event, Event::Worm(..)) {
            self.cast.hear(&cabinet.grid, event);
            self.celebrate(cabinet, who, event);
        }
    }

    fn celebrate(&mut self, cabinet: &mut Cabinet, who: usize, event: Event) {
        let lines = cabinet.grid.field_lines();
        let (effect, place, news) = match event {
            Event::Ate {
                block,
                points,
                won_jackpot,
            } => {
                self.has_eaten[who] = block.kind != Kind::Skull;
                self.fanfare
                    .count_out(points, cabinet.grid.on_block(0, block.place));
                if won_jackpot || block.kind == Kind::SuperJackpot {
                    self.fanfare
                        .proclaim("JACKPOT!", away_from(block.place, lines));
                    self.fanfare.flood(0xfd4);
                    self.cast.drop_bulges();
                    let mut line = *b"JACKPOT!          ";
                    ferric_arcade::put_number(&mut line[10..], points);
                    self.tell(cabinet, str::from_utf8(&line).unwrap_or_default());
                    (Effect::Jackpot, None, None)
                } else {
                    let (effect, news) = meal(block.kind);
                    (effect, Some(block.place), news)
                }
            }
            Event::Appeared(Block {
                kind: Kind::Regular | Kind::AdvanceJackpot,
                ..
            }) => return,
            Event::Appeared(Block {
                kind: Kind::Skull,
                place,
            }) => (Effect::Skull, Some(place), None),
            Event::Appeared(Block { place, .. }) => (Effect::Appear, Some(place), None),
            Event::Spoiled(Block { kind, place }) => match kind {
                Kind::Regular => (Effect::Spoil, Some(place), Some("MISSED: THE RUN IS OVER")),
                Kind::ScoreJackpot => (
                    Effect::Spoil,
                    Some(place),
                    Some("MISSED: THE JACKPOT SPOILS"),
                ),
                _ => return,
            },
            Event::MutationBegan => {
                self.fanfare.proclaim("MUTANT!", lines / 8);
                self.fanfare.flood(0xc2f);
                self.cast.drop_bulges();
                (Effect::Mutate, None, None)
            }
            Event::MutationEnded => (Effect::Spoil, None, None),
            Event::TurnRefused => (Effect::Skull, None, Some("TOO MANY KINKS")),
            Event::Died(_) => (Effect::Crash, None, None),
            Event::Worm(..) | Event::Vanished(_) | Event::Wilting { .. } => return,
        };
        // Sounds come from the side of the field where they happen.
        let side = |place: Place| {
            if place.x < WIDTH / 2 {
                Side::Left
            } else {
                Side::Right
            }
        };
        cabinet
            .sound
            .play_at(effect, place.map_or(Side::Both, side));
        if let Some(news) = news {
            self.tell(cabinet, news);
        }
    }

    pub fn tell(&mut self, cabinet: &mut Cabinet, news: &str) {
        cabinet.panel.announce(Some(news));
        self.news_steps = NEWS_STEPS;
    }

    /// Shows what has come of a step.
    #[optimize(speed)]
    pub fn follow(&mut self, cabinet: &mut Cabinet, game: &Game) {
        for (who, player) in game.players().iter().enumerate() {
            if core::mem::take(&mut self.has_eaten[who]) {
                self.cast.swallow(&cabinet.grid, who, player.head());
            }
        }
        self.cast.follow(&cabinet.grid, game);
        self.field.work(&mut cabinet.display, game, 2);
        if self.news_steps == 1 {
            cabinet.panel.announce(self.caption);
        }
        (self.news_steps, self.has_old_figures) = (self.news_steps.saturating_sub(1), true);
        self.pose(
            cabinet,
            if game.is_over() {
                16
            } else {
                self.pace.sixteenths()
            },
        );
    }

    fn pose(&mut self, cabinet: &mut Cabinet, sixteenths: u8) {
        self.cast
            .pose(&mut cabinet.figures, sixteenths, cabinet.clock);
        self.fanfare.pose(&mut cabinet.letters);
    }

    /// One frame in which the worms stand still, and all else catches up.
    pub fn rest(&mut self, cabinet: &mut Cabinet, context: Context) {
        self.field
            .work(&mut cabinet.display, context.game(), u8::MAX);
        self.fanfare.tint(&mut cabinet.display, context.game());
        context.fill_in(&mut cabinet.panel, u8::MAX);
        cabinet.catch_up_panel();
        self.pose(cabinet, 16);
    }

    /// Shows a word across the field, and a line in the panel.
    pub fn proclaim(&mut self, cabinet: &mut Cabinet, game: &Game, word: &str, news: &str) {
        self.fanfare
            .proclaim(word, away_from(game.head(), cabinet.grid.field_lines()));
        cabinet.panel.announce(Some(news));
        self.news_steps = 1;
    }

    /// Each worm that has died turns to ash and bursts, a cell at a time from its head.
    pub fn burst(&mut self, cabinet: &mut Cabinet, context: Context) {
        let game = context.game();
        for (who, player) in game
            .players()
            .iter()
            .enumerate()
            .filter(|(_, player)| player.death().is_some())
        {
            self.fanfare.flood(0xf20);
            for _ in 0..12 {
                self.rest(cabinet, context);
                cabinet.linger(1);
            }
            dye(&mut cabinet.display, who, &[0x334, 0x778, 0xbbc]);
            self.cast.bury(who);
            let (mut next, mut bursts) = (
                Some((player.head(), player.heading().opposite())),
                [None; 8],
            );
            for count in 0..MOST_CELLS_BURST + 8 {
                bursts.rotate_right(1);
                bursts[0] = next
                    .filter(|_| count < MOST_CELLS_BURST)
                    .map(|(place, _)| place);
                next = next.and_then(|(place, way)| behind(game, place, way));
                if let Some(place) = bursts[0] {
                    self.field
                        .bare(&mut cabinet.display.background(), game, place);
                } else if bursts == [None; 8] {
                    break;
                }
                self.rest(cabinet, context);
                for (age, place) in (0..).zip(bursts) {
                    cabinet
                        .figures
                        .extend(place.map(|place| cabinet.grid.on_cell(BURST + age / 2, place)));
                }
                cabinet.linger(2);
            }
        }
    }
}

/// The next cell towards the tail, which lies `way` from this one, and the way on from there.
fn behind(game: &Game, place: Place, way: Direction) -> Option<(Place, Direction)> {
    let next = place.tunnel(way);
    let Segment::Body(links) = game.segment(next) else {
        return None;
    };
    let onward = links.bits() & !(way.opposite() as u8);
    Some((
        next,
        Direction::ALL
            .into_iter()
            .find(|&way| way as u8 == onward)?,
    ))
}

/// A line for a word, in the half of the field where a place is not.
fn away_from(place: Place, lines: i16) -> i16 {
    if place.y < HEIGHT / 2 {
        lines - lines / 4
    } else {
        lines / 5
    }
}

fn meal(kind: Kind) -> (Effect, Option<&'static str>) {
    match kind {
        Kind::Regular => (Effect::Eat, None),
        Kind::AdvanceJackpot => (Effect::Gem, None),
        Kind::Skull => (Effect::Eat, Some("SKULL CRUSHED")),
        Kind::ElectiveMutant => (Effect::Prize, Some("A MUTANT IS IN HAND")),
        _ => (Effect::Prize, Some(art::block_name(kind))),
    }
}
