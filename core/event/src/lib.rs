//! A competition: its players, rounds, boards and standings. It neither pairs nor rates, and touches
//! no file or clock.
//!
//! An [`Event`] is the fold of its [`Change`]s. Pairings are [`read`] in whatever form they come, and a
//! [`Draft`] says what keeping them would change.
//!
//! ```
//! use scoresheet_event::{Draft, Event, Standings, read};
//!
//! let mut event = Event::default();
//! let reading = read::table("1. Anna Ash - Bo Berg 0-1\nEng bye").expect("a small table");
//! event.apply_all(&Draft::new(&event, &[], &reading, None).changes(&event)).unwrap();
//! let standings = Standings::after(&event, event.last_round());
//! assert_eq!(event[standings.players[2].player].name, "Anna Ash");
//! ```

mod change;
mod draft;
mod event;
mod filed;
mod filing;
mod game;
mod gather;
mod hand_over;
mod history;
pub mod link;
mod outcome;
mod player_index;
pub mod read;
mod remarks;
mod rules;
mod standings;
pub mod trf;

pub use change::{Change, ChangeError};
pub use draft::{Doubt, Draft, DraftRow};
pub use event::{Board, BoardId, Event, Player, PlayerId, SheetId};
pub use filed::Filed;
pub use filing::{Filing, Suggestion};
pub use game::{Dispute, Game, Question, Side, Status};
pub use gather::{Gathered, by_event};
pub use history::{History, Step};
pub use outcome::{Bye, Outcome};
pub use remarks::FiledRemarks;
pub use rules::{Kind, MAX_ROUNDS, Round, TieBreak};
pub(crate) use rules::{MAX_BOARDS, MAX_NAME_LETTERS, MAX_PLAYERS};
pub use standings::{Encounter, Figure, Standing, Standings, TeamStanding};
