use crate::App;
use scoresheet_library::{GameId, StoreError, tasks::Unreadable};
use scoresheet_sheet::{Dragged, EditError};

/// Something to tell the user. The screens pick the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    IllegalMove(Dragged),
    /// It is not this piece's turn.
    WrongTurn(Dragged),
    /// A repair was made, and so many moves still do not work.
    Mended(usize),
    /// The board was touched while it showed an earlier position.
    InThePast,
    /// What was asked for is out of reach during a Silent game.
    Sealed,
    StaysSilent,
    Copied,
    Saved,
    /// So many games.
    Binned(usize),
    Unbinned(usize),
    LeftOutOfBackup(usize),
    EditRefused(EditError),
    RequestFailed(String),
    /// Another instance wrote to the open game.
    ContinuedInCopy,
    Unreadable(GameId, Unreadable),
    ListUnreadable(StoreError),
    SettingsUnreadable(String),
}

impl Notice {
    /// Whether it goes away by itself. The others stay until they are dismissed.
    pub fn is_brief(&self) -> bool {
        matches!(
            self,
            Self::IllegalMove(_)
                | Self::Mended(_)
                | Self::WrongTurn(_)
                | Self::InThePast
                | Self::Sealed
                | Self::StaysSilent
                | Self::Copied
                | Self::Saved
                | Self::Binned(_)
                | Self::Unbinned(_)
        )
    }
}

impl App {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        if !notice.is_brief() || self.notice.as_ref().is_none_or(Notice::is_brief) {
            self.notice = Some(notice);
        }
    }

    pub(crate) fn dismiss_brief_notice(&mut self) {
        self.notice.take_if(|notice| notice.is_brief());
    }
}
