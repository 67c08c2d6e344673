use crate::{
    models::{fresh, index},
    session::Link,
};
use scoresheet_sheet::date::DateError;
use scoresheet_state::{App, Detail, Page};
use scoresheet_ui::{DateProblem, DetailsState, MainWindow};
use slint::ComponentHandle;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let link = link.clone();
    window.global::<DetailsState>().on_edited(move |field, text| {
        if let Some(&detail) = Detail::ALL.get(index(field)) {
            link.act(|app| app.type_detail(detail, text.into()));
        }
    });
}

#[derive(Default)]
pub(crate) struct Adapter {
    was_open: bool,
}

impl Adapter {
    pub(crate) fn show(&mut self, window: &MainWindow, app: &App) {
        let state = window.global::<DetailsState>();
        let is_open = app.page() == Page::Details;
        // Filled once, so that text is never rewritten under the cursor.
        if is_open && !self.was_open {
            state.set_values(fresh(Detail::ALL.map(|detail| app.detail(detail).into())));
        }
        self.was_open = is_open;
        if is_open {
            state.set_date_problem(match app.date_problem() {
                None => DateProblem::None,
                Some(DateError::EitherOrder) => DateProblem::EitherOrder,
                Some(DateError::NotADate) => DateProblem::NotADate,
            });
        }
    }
}
