use crate::{host::LOCALE, phone::Phone};
use scoresheet_state::shared::Route;
use scoresheet_ui::GamesState;
use slint::{ComponentHandle, Model};

#[test]
fn a_german_phone_speaks_german_from_the_board_to_the_paper_until_told_otherwise() {
    LOCALE.set(Some("de-AT".into()));
    let phone = Phone::new();
    phone.tap("Turniermodus");
    phone.drag("g1f3 d8d5");
    phone.tap("Ergebnis > Weiß gewinnt > 1–0 eintragen");
    assert_eq!(phone.piece_on("f3"), "weißer Springer");
    assert!(phone.sees("1... Dd8-d5: keine schwarze Dame kann nach d5 ziehen"));
    assert!(phone.pgn().contains("1. Nf3"));
    phone.tap("Teilen > Partieformular > Als Datei speichern");
    let pdf = phone.host.saved.take().remove(0).bytes;
    assert!(String::from_utf8_lossy(&pdf).contains("/Lang (de)"));

    phone.tap("Menü > Einstellungen > Sprache > English > Back");
    assert!(phone.sees("Settings") && !phone.sees("Sprache"));
    assert!(phone.another_run().sees("no black queen can go to d5"));
}

#[test]
fn each_language_names_the_pieces_and_writes_their_letters_and_the_date_its_own_way() {
    for (locale, knight, moves, date) in [
        ("de-CH", "weißer Springer", "Sf3", "14.03.2026"),
        ("fr-CA", "cavalier blanc", "Cf3", "14/03/2026"),
        ("es-419", "caballo blanco", "Cf3", "14/03/2026"),
        ("ru", "белый конь", "Кf3", "14.03.2026"),
        ("sw-KE", "white knight", "Nf3", "2026.03.14"),
    ] {
        LOCALE.set(Some(locale.into()));
        let phone = Phone::new();
        phone.drag("g1f3");
        assert_eq!([phone.piece_on("f3"), phone.moves()], [knight, moves]);
        assert!(phone.pgn().contains("[Date \"2026.03.14\"]"));
        phone.send(Route::Games);
        let rows = phone.window().global::<GamesState>().get_rows();
        assert_eq!(rows.row_data(0).unwrap().occasion, date);
    }
}

#[test]
fn help_is_about_the_screen_behind_it_and_leaves_that_as_it_was() {
    let phone = Phone::new();
    phone.tap("Tournament mode");
    phone.drag("e2e4");
    phone.tap("Menu > Help");
    assert!(phone.sees("Why does it take any move?"));
    phone.tap("Close > Result > Draw > Enter > Menu > Club");
    phone.receive("", "Ash - Berg");
    phone.tap("Help");
    assert!(phone.sees("Nothing is stored before “Keep”."));
    phone.tap("Close > Keep");
    assert!(phone.sees("Ash – Berg"));
}

#[test]
fn choosing_a_language_leaves_the_settings_where_they_were_scrolled_to() {
    let phone = Phone::new();
    phone.resize(320.0, 300.0);
    phone.send(scoresheet_state::shared::Route::Settings);
    phone.choose("Language", "");
    let position = slint::LogicalPosition::new(160.0, 200.0);
    let scroll =
        slint::platform::WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -60.0 };
    phone.window().window().dispatch_event(scroll);
    phone.wait(1_000);
    let height = || phone.button("Deutsch").absolute_position().y;
    let before = height();
    phone.tap("Deutsch");
    assert!(phone.sees("Sprache"));
    assert!((height() - before).abs() < 50.0, "from {before} to {}", height());
}
