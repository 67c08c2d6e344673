use scoresheet_library::{Append, AppendError, Damage, Folder, GameId, Log, LogError};
use scoresheet_sheet::Edit;
use std::fs;

fn id() -> GameId {
    GameId::from_random(7 << 16)
}

fn log_of(moves: &str) -> Log {
    let mut log = Log::new(0);
    for text in moves.split_whitespace() {
        log.record(1, &Edit::Move { dragged: text.parse().unwrap() }.into()).unwrap();
    }
    log
}

fn holding(bytes: &[u8]) -> (tempfile::TempDir, Folder) {
    let temp = tempfile::tempdir().unwrap();
    let folder = Folder::new(temp.path());
    fs::create_dir(temp.path().join("games")).unwrap();
    fs::write(folder.path_of(&id()), bytes).unwrap();
    (temp, folder)
}

fn open(folder: &Folder) -> Option<Log> {
    Log::parse(folder.read(&id()).unwrap()).unwrap()
}

fn add(folder: &Folder, log: &mut Log, text: &str) -> Result<(), AppendError> {
    let at = log.bytes().len();
    log.record(2, &Edit::Move { dragged: text.parse().unwrap() }.into()).unwrap();
    folder.append(&Append::of(id(), log.bytes(), at))
}

#[test]
fn a_log_cut_at_any_byte_keeps_its_whole_lines_and_takes_the_next_move() {
    let whole = log_of("Pe2e4 pe7e5 Ng1f3").bytes().to_vec();
    for length in 0..=whole.len() {
        let (_temp, folder) = holding(&whole[..length]);
        let lines = whole[..length].iter().filter(|&&byte| byte == b'}').count();
        if lines <= 1 {
            assert_eq!(
                Log::parse(whole[..length].into()).err(),
                (length > 0).then_some(LogError::Cut)
            );
            continue;
        }
        let mut log = open(&folder).unwrap();
        assert_eq!(log.sheet().entries().len(), lines - 1);
        add(&folder, &mut log, "Pa2a3").unwrap();
        assert_eq!(folder.read(&id()).unwrap(), log.bytes());
        assert_eq!(open(&folder).unwrap().sheet().entries().len(), lines);
    }
}

#[test]
fn zeros_from_an_unwritten_block_cost_the_last_edit_alone() {
    for tail in [&b"\0\0\0\0"[..], b"\0\0\0\"}\n", b"{\"at\":1\0\0\0"] {
        let (_temp, folder) = holding(&[log_of("Pe2e4").bytes(), tail].concat());
        let mut log = open(&folder).unwrap();
        add(&folder, &mut log, "pe7e5").unwrap();
        assert_eq!(open(&folder).unwrap().sheet().entries().len(), 2);
    }
}

#[test]
fn a_log_that_an_editor_saved_again_opens_the_same() {
    let log = log_of("Pe2e4 pe7e5");
    let text = String::from_utf8(log.bytes().to_vec()).unwrap();
    for saved in [text.replace('\n', "\r\n"), format!("\u{feff}{text}\n\n"), text.trim().into()] {
        assert_eq!(Log::parse(saved.into()).unwrap().unwrap().sheet(), log.sheet());
    }
}

#[test]
fn damage_and_newer_formats_are_named() {
    let text = String::from_utf8(log_of("Pe2e4 pe7e5").bytes().to_vec()).unwrap();
    let error = |text: &str| Log::parse(text.into()).unwrap_err();
    assert_eq!(error("{\"scoresheet\":4}\nanything"), LogError::Newer { version: 4 });
    let reason = Damage::Syntax("expected a piece and two squares, such as Ng1f3".into());
    assert_eq!(error(&text.replace("e2e4", "e2e9")), LogError::Damaged { line: 2, reason });
    assert!(matches!(error(&text.replace("e7e5\"", "")), LogError::Damaged { line: 3, .. }));
    assert!(matches!(error("shopping list"), LogError::Damaged { line: 1, .. }));
}

#[test]
fn a_second_writer_is_refused_and_changes_nothing() {
    let (_temp, folder) = holding(log_of("Pe2e4").bytes());
    let (mut first, mut second) = (open(&folder).unwrap(), open(&folder).unwrap());
    add(&folder, &mut first, "pe7e5").unwrap();
    assert_eq!(add(&folder, &mut second, "pc7c5"), Err(AppendError::Conflict));
    assert_eq!(folder.read(&id()).unwrap(), first.bytes());
}

#[test]
fn an_append_can_be_tried_again_after_part_of_it_was_written() {
    let (before, after) = (log_of("Pe2e4"), log_of("Pe2e4 pe7e5 Ng1f3"));
    let at = before.bytes().len();
    for written in at..=after.bytes().len() {
        let (_temp, folder) = holding(&after.bytes()[..written]);
        folder.append(&Append::of(id(), after.bytes(), at)).unwrap();
        assert_eq!(folder.read(&id()).unwrap(), after.bytes());
    }
}

#[test]
fn an_id_is_never_a_path() {
    for name in ["", "../x", "a/b", "a\\b", "c:x", ".."] {
        assert!(GameId::try_from(name.to_owned()).is_err(), "{name}");
    }
}
