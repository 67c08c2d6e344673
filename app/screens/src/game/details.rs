use crate::shared::{Link, Wording, index, mirror, updated};
use scoresheet_rules::Color;
use scoresheet_sheet::date::DateError;
use scoresheet_state::features::game::details::{Detail, Message, View};
use scoresheet_ui::{self as ui, DetailValues, DetailsState};
use scoresheet_words::{clipped, say};
use slint::SharedString;

mirror!(detail: ui::Detail => Detail { White, WhiteRating, Black, BlackRating, Event, Site, Round, Board, Date, TimeControl });
mirror!(field: Detail => ui::Detail { White, WhiteRating, Black, BlackRating, Event, Site, Round, Board, Date, TimeControl });

pub(crate) fn wire(state: &DetailsState<'_>, link: &Link) {
    state.on_edited(
        link.with_two(|field, text: SharedString| Message::Type(detail(field), text.into())),
    );
    state.on_focus(link.with(|field| Message::Focus(detail(field))));
    state.on_complete(link.with(|value: SharedString| Message::Complete(value.into())));
    state.on_claim(
        link.with(|is_white| {
            Message::Claim(Some(if is_white { Color::White } else { Color::Black }))
        }),
    );
    state.on_claim_neither(link.on(Message::Claim(None)));
    state.on_mean_date(link.with(|date: SharedString| Message::MeanDate(date.into())));
    state.on_keep_rating(link.on(Message::KeepRating));
    state.on_swap_colours(link.on(Message::SwapColours));
    state.on_undo(link.on(Message::Undo));
    state.on_mean(link.with(|row| Message::Mean(index(row))));
}

pub(crate) fn show(state: &DetailsState<'_>, view: &View, Wording { words, .. }: Wording) {
    let [white, white_rating, black, black_rating, event, site, round, board, date, time_control] =
        Detail::ALL.map(|detail| view.values[&detail].as_str().into());
    let date_problem = view.date_problem.map(|problem| match problem {
        DateError::EitherOrder => {
            say!(words, "That can mean two things. Which is it?")
        }
        DateError::NotADate => {
            say!(words, "This is not a date like {}. Which day was it?", words.date("2026.03.14"))
        }
    });
    let time_controls = view.time_controls.iter().map(|periods| words.time_control(periods).into());
    state.set_values(DetailValues {
        white,
        white_rating,
        black,
        black_rating,
        event,
        site,
        round,
        board,
        date,
        time_control,
    });
    state.set_date_problem(date_problem.unwrap_or_default().into());
    let dates = view.dates.iter();
    state.set_dates(updated(state.get_dates(), dates.clone().map(Into::into)));
    state.set_dates_in_words(updated(
        state.get_dates_in_words(),
        dates.map(|date| words.date_in_words(date).into()),
    ));
    let odd_rating =
        view.odd_rating.as_ref().map(|typed| say!(words, "“{}” is not a rating.", clipped(typed)));
    state.set_rating_problem(odd_rating.unwrap_or_default().into());
    let keep_rating = view
        .other_rating
        .as_ref()
        .map(|rating| say!(words, "Start my new games with {}", clipped(rating)));
    state.set_keep_rating_label(keep_rating.unwrap_or_default().into());
    state.set_can_undo(view.can_undo);
    state.set_time_controls(updated(state.get_time_controls(), time_controls));
    state
        .set_completions(updated(state.get_completions(), view.completions.iter().map(Into::into)));
    state.set_focused(view.focused.map(field).unwrap_or_default());
    state.set_asks_who(view.asks_who);
}
