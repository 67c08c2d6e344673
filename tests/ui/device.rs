//! What a phone adds: the motor, the screen lock, Back, the keyboard, and being left.

use crate::phone::{Phone, TouchPhase};
use i_slint_backend_testing::AccessibleRole;
use i_slint_core::input::{InternalKeyEvent, KeyEventType};
use scoresheet_state::Input;
use slint::{
    ComponentHandle,
    platform::{Key, WindowEvent, WindowEventDispatchResult},
};
use std::io::ErrorKind;

/// Whether the app took Back for itself. Android closes it otherwise.
fn takes_back(phone: &Phone) -> bool {
    let back = WindowEvent::KeyPressed { text: Key::Back.into() };
    let outcome = phone.window().window().dispatch_event_with_result(back);
    phone.settle();
    matches!(outcome, Ok(WindowEventDispatchResult::Accepted))
}

#[test]
fn the_screen_stays_on_during_a_game_and_only_then() {
    let phone = Phone::new();
    assert!(!phone.host.screen_on.get());
    phone.drag("e2e4");
    assert!(phone.another_run().host.screen_on.get());
    for (taps, on) in [("Menu > Games", false), ("Record", true), ("Result > Draw", false)] {
        phone.tap(taps);
        assert_eq!(phone.host.screen_on.get(), on, "{taps}");
    }
}

#[test]
fn back_steps_through_screens_and_asks_before_losing_moves() {
    let phone = Phone::new();
    phone.drag("e2e4 e7e5");
    phone.tap("1. e4 > White: add a name");
    assert!(takes_back(&phone) && phone.sees("Earlier position"));
    assert!(takes_back(&phone) && !phone.sees("Earlier position"));
    assert!(!takes_back(&phone));
    phone.disk.failure.set(Some(ErrorKind::StorageFull));
    phone.drag("g1f3");
    assert!(takes_back(&phone) && phone.sees("Some moves are not saved"));
}

#[test]
fn leaving_the_app_drops_the_piece_and_submits_all_that_was_typed() {
    let phone = Phone::new();
    let e4 = phone.square("e4");
    phone.carry("e2", e4);
    phone.session.hear(Input::Present(false));
    phone.touch(0, TouchPhase::Ended, e4);
    assert_eq!(phone.moves(), "");

    phone.tap("White: add a name");
    phone.fill("White", "Ash");
    phone.fill("Black", "Berg");
    phone.session.hear(Input::Present(false));
    // The store finishes its queue, but the app is gone and hears no answer.
    phone.disk.serve();
    let phone = phone.another_run();
    assert!(phone.sees("White: Ash") && phone.sees("Black: Berg"));
}

#[test]
fn the_keyboard_never_covers_the_field_in_use() {
    let phone = Phone::new();
    phone.tap("White: add a name");
    phone.fill("Time control", "5");
    let keyboard = (slint::LogicalPosition::new(0.0, 480.0), slint::LogicalSize::new(390.0, 364.0));
    phone.window().window().set_virtual_keyboard(
        keyboard.0,
        keyboard.1,
        i_slint_core::InternalToken,
    );
    phone.wait(500);
    let field = phone.control(AccessibleRole::TextInput, "Time control");
    assert!(field.absolute_position().y + field.size().height <= 480.0);
}

#[test]
fn sharing_hands_over_a_named_file() {
    let phone = Phone::new();
    phone.drag("e2e4");
    phone.tap("Menu > Share > Send");
    let file = phone.host.shared.borrow()[0].clone();
    assert_eq!(
        (file.name.as_str(), file.bytes),
        ("2026-03-14_White_vs_Black.pgn", phone.pgn().into())
    );
}

#[test]
fn back_is_heard_after_the_field_in_use_was_scrolled_away() {
    let phone = Phone::new();
    phone.tap("Menu > Settings");
    phone.resize(320.0, 568.0);
    phone.fill("Your name", "Ash");
    let position = slint::LogicalPosition::new(160.0, 400.0);
    let scroll =
        slint::platform::WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -900.0 };
    slint::ComponentHandle::window(phone.window()).dispatch_event(scroll);
    phone.wait(1_000);
    phone.key(slint::platform::Key::Escape);
    assert!(!phone.session.view().scene.can_go_back);
}

#[test]
fn a_word_that_is_still_being_composed_is_kept_however_its_field_is_left() {
    let ways: [fn(&Phone); 3] = [
        |phone| phone.tap("Done"),
        |phone| assert!(takes_back(phone)),
        |phone| phone.hear(Input::Present(false)),
    ];
    for leave in ways {
        let phone = Phone::new();
        phone.tap("White: add a name");
        phone.fill("White", "Berg, ");
        phone.window().window().dispatch_event(WindowEvent::internal(InternalKeyEvent {
            event_type: KeyEventType::UpdateComposition,
            preedit_text: "Søren".into(),
            ..Default::default()
        }));
        leave(&phone);
        assert!(phone.another_run().sees("White: Berg, Søren"));
    }
}

#[test]
fn a_space_stays_in_a_name_while_it_is_being_corrected() {
    let phone = Phone::new();
    phone.tap("Menu > Settings");
    phone.fill("Your name", "Ash, B");
    phone.key(slint::platform::Key::Backspace);
    phone.write("Anna");
    let field = phone.control(AccessibleRole::TextInput, "Your name");
    assert_eq!(field.accessible_value().unwrap(), "Ash, Anna");
}

#[test]
fn back_is_heard_after_one_panel_has_led_to_another() {
    let phone = Phone::new();
    phone.tap("Menu > Help");
    phone.key(slint::platform::Key::Escape);
    assert!(!phone.session.view().scene.can_go_back);
}
