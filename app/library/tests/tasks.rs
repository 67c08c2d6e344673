use scoresheet_library::{
    Append, Folder, GameId, IntakeError, Log, Request, Store, backup,
    tasks::{self, Imported, Importer, Index, TaskError, Work},
};
use scoresheet_sheet::Edit;
use std::{fs, future::ready, rc::Rc};

fn work_on(store: impl Store + 'static) -> Work {
    Work::new(Rc::new(store), |_| Box::pin(ready(())))
}

const ROUND: &[u8] = b"[White \"Ash\"] 1. e4 * [White \"Berg\"] 1. e5 * [White \"Ash\"] 1. e4 *";

struct Library {
    temp: tempfile::TempDir,
    folder: Folder,
    work: Work,
}

impl Library {
    fn new() -> Self {
        let temp = tempfile::tempdir().unwrap();
        let folder = Folder::new(temp.path());
        Self { work: work_on(folder.clone()), temp, folder }
    }

    fn run<T>(&self, task: impl Future<Output = T>) -> T {
        futures::executor::block_on(task)
    }

    fn import(&self, bytes: &[u8]) -> Imported {
        let mut index = Index::default();
        let mut importer = Importer::new(&self.work, &mut index, 1_000);
        let report = self.run(importer.take_in(bytes));
        self.run(importer.finish());
        report
    }

    fn back_up(&self) -> Vec<u8> {
        let mut writer = backup::Writer::default();
        self.run(tasks::for_every_game(&self.work, &[], |id, log| writer.add(id, log.bytes())))
            .unwrap();
        writer.finish()
    }

    fn index(&self) -> Index {
        let mut index = Index::default();
        self.run(index.refresh(&self.work)).unwrap();
        index
    }

    fn rename(&self, id: &GameId, white: &str) {
        let mut log = Log::parse(self.folder.read(id).unwrap()).unwrap().unwrap();
        let at = log.bytes().len();
        log.record(2_000, &Edit::Tag { name: "White".into(), value: white.into() }.into()).unwrap();
        self.folder.append(&Append::of(id.clone(), log.bytes(), at)).unwrap();
    }

    fn bin(&self, id: &GameId) {
        self.run(tasks::set_binned(
            &self.work,
            &mut Index::default(),
            std::slice::from_ref(id),
            true,
            3_000,
        ))
        .unwrap();
    }

    fn binned(&self) -> usize {
        self.index().games().filter(|(_, game)| game.is_binned).count()
    }

    fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.index().games().map(|(_, game)| game.white.clone()).collect();
        names.sort();
        names
    }
}

#[test]
fn importing_twice_adds_nothing_even_after_an_edit() {
    let library = Library::new();
    let first = library.import(ROUND);
    assert_eq!((first.added, first.faulty, first.remarks[0].game), (3, 1, 2));
    library.rename(&first.first.unwrap(), "Ash, Anna");
    let second = library.import(ROUND);
    assert_eq!((second.added, second.known), (0, 3));
    assert_eq!(library.names(), ["Ash", "Ash, Anna", "Berg"]);
}

#[test]
fn a_cancelled_import_keeps_what_it_added_and_can_be_finished() {
    let library = Library::new();
    let many: String = (0..100).map(|round| format!("[Round \"{round}\"] 1. e4 *\n")).collect();
    library.work.cancel();
    let stopped = library.import(many.as_bytes());
    assert_eq!((stopped.added, stopped.stop), (32, Some(TaskError::Cancelled)));
    let library = Library { work: work_on(library.folder.clone()), ..library };
    assert_eq!(library.import(many.as_bytes()).added, 68);
}

#[test]
fn the_index_is_only_a_cache() {
    let library = Library::new();
    library.import(ROUND);
    for broken in ["", "{\"version\":0,\"games\":{}}", "rubbish"] {
        fs::write(library.temp.path().join("index.json"), broken).unwrap();
        assert_eq!(library.names(), ["Ash", "Ash", "Berg"]);
    }
}

#[test]
fn a_backup_restores_every_byte_of_history_and_the_bin() {
    let (old, new) = (Library::new(), Library::new());
    let id = old.import(ROUND).first.unwrap();
    old.rename(&id, "Ash, Anna");
    old.bin(&id);
    assert_eq!(new.import(&old.back_up()).added, 3);
    assert_eq!(new.folder.read(&id), old.folder.read(&id));
    assert_eq!(new.binned(), 1);
    assert_eq!(new.import(&old.back_up()).known, 3);
}

#[test]
fn a_restore_extends_a_game_and_keeps_both_where_they_differ() {
    let (old, new) = (Library::new(), Library::new());
    let id = old.import(b"[White \"Ash\"] 1. e4 *").first.unwrap();
    new.import(&old.back_up());
    old.rename(&id, "Later");
    new.import(&old.back_up());
    assert_eq!(new.names(), ["Later"]);
    old.rename(&id, "Old");
    new.rename(&id, "New");
    for _ in 0..2 {
        new.import(&old.back_up());
        assert_eq!(new.names(), ["New", "Old"]);
    }
}

#[test]
fn a_backup_that_was_cut_short_says_so_and_gives_the_rest() {
    let (old, new) = (Library::new(), Library::new());
    old.import(ROUND);
    let backup = old.back_up();
    let report = new.import(&backup[..backup.len() - 20]);
    assert_eq!((report.added, report.refused), (2, 1));
    assert!(matches!(report.stop, Some(TaskError::BackupCut(_))));
    let newer = new.import(b"{\"scoresheet-backup\":4}");
    assert_eq!(newer.stop, Some(TaskError::Intake(IntakeError::NewerBackup(4))));
}

#[test]
fn a_restore_brings_a_game_back_from_the_bin_and_puts_none_into_it() {
    let (mine, other) = (Library::new(), Library::new());
    let id = mine.import(b"1. e4 *").first.unwrap();
    let live = mine.back_up();
    other.import(&live);
    mine.bin(&id);
    let report = other.import(&mine.back_up());
    assert_eq!((report.added, report.known, other.binned()), (0, 1, 0));
    mine.rename(&id, "Later");
    assert_eq!((other.import(&mine.back_up()).added, other.binned()), (1, 0));
    assert_eq!((mine.import(&live).unbinned, mine.binned()), (1, 0));
}

#[test]
fn a_log_of_an_older_format_is_only_appended_to() {
    let old = include_bytes!("../../../tests/fixtures/v1/games/5c0de5bee701.jsonl");
    let mut log = Log::parse(old.to_vec()).unwrap().unwrap();
    log.record(2_000, &Edit::Tag { name: "White".into(), value: "Cole".into() }.into()).unwrap();
    assert!(log.bytes().strip_prefix(old).unwrap().starts_with(b"{\"scoresheet\":3}\n"));
    assert_eq!(
        Log::parse(log.bytes().into()).unwrap().unwrap().sheet().tags().get("White"),
        "Cole"
    );
}

#[test]
fn a_store_that_drops_a_request_is_an_error_and_no_endless_wait() {
    struct Deaf;
    impl Store for Deaf {
        fn submit(&self, _: Request) {}
    }
    let library = Library { work: work_on(Deaf), ..Library::new() };
    let Some(TaskError::Store(error)) = library.import(ROUND).stop else { panic!("no failure") };
    assert_eq!(error.to_string(), "the storage gave no answer");
}

#[test]
fn importing_a_game_that_is_in_the_bin_brings_it_back() {
    let library = Library::new();
    library.bin(&library.import(ROUND).first.unwrap());
    let again = library.import(ROUND);
    assert_eq!((again.added, again.known, again.unbinned, library.binned()), (0, 2, 1, 0));
}

#[test]
fn an_import_that_has_not_seen_another_adds_nothing_twice() {
    let (library, mut index) = (Library::new(), Index::default());
    let mut late = Importer::new(&library.work, &mut index, 5_000);
    library.run(late.take_in(b"1. c4 *"));
    library.import(ROUND);
    let report = library.run(late.take_in(ROUND));
    assert_eq!((report.added, report.known, library.names().len()), (0, 3, 4));
}

#[test]
fn a_file_that_has_changed_in_no_length_or_date_is_read_again() {
    let library = Library::new();
    let path = library.folder.path_of(&library.import(b"[White \"Ash\"] 1. e4 *").first.unwrap());
    // Until the file has settled, it is read each time anyway.
    while library.folder.list().unwrap()[0].stamp.is_none() {}
    library.index().save(&library.work);
    let written = fs::metadata(&path).unwrap().modified().unwrap();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("Ash", "Elm")).unwrap();
    fs::File::options().append(true).open(&path).unwrap().set_modified(written).unwrap();
    while library.folder.list().unwrap()[0].stamp.is_none() {}
    assert_eq!(library.names(), ["Elm"]);
}

#[test]
fn a_log_that_is_cut_before_its_first_entry_is_named_and_a_backup_mends_it() {
    let library = Library::new();
    let id = library.import(b"1. e4 *").first.unwrap();
    let (whole, backup) = (library.folder.read(&id).unwrap(), library.back_up());
    for length in [0, 5, 30, whole.len() - 9] {
        fs::write(library.folder.path_of(&id), &whole[..length]).unwrap();
        assert_eq!(library.index().unreadable()[0].0, id);
        assert_eq!(
            (library.import(&backup).added, library.folder.read(&id).unwrap()),
            (1, whole.clone())
        );
    }
}

#[test]
fn signed_sheets_are_read_among_anything_however_they_are_saved() {
    let old = Library::new();
    let id = old.import("[White \"Søren\"] 1. e4 *".as_bytes()).first.unwrap();
    let earlier = String::from_utf8(old.back_up()).unwrap();
    old.rename(&id, "Søren Berg");
    // Format 1 wrote letters as they are.
    let later = String::from_utf8(old.back_up()).unwrap().replace("\\u00f8", "ø");
    let text = format!(
        "Hello!\n[White \"Ash\"]\n\n1. d4 *{earlier}\u{feff}{later}[White \"Cole\"]\n\n1. c4 *\n"
    );
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin_1 = text.chars().filter_map(|letter| u8::try_from(letter).ok()).collect();
    let quoted = text.lines().map(|line| format!("> {line}\r\n")).collect::<String>();
    for bytes in [text.into_bytes(), utf_16, latin_1, quoted.into()] {
        let new = Library::new();
        let report = new.import(&bytes);
        assert_eq!((report.stop, report.faulty), (None, 0));
        assert_eq!(new.names(), ["Ash", "Cole", "Søren Berg"]);
    }
}

#[test]
fn an_id_from_a_file_is_no_file_name_unless_it_is_plain() {
    let (old, new) = (Library::new(), Library::new());
    let id = old.import(b"1. e4 *").first.unwrap();
    let forged =
        String::from_utf8(old.back_up()).unwrap().replace(id.as_str(), "\\u001b[31m\\n\\u202e");
    assert_eq!((new.import(forged.as_bytes()).added, new.import(forged.as_bytes()).known), (1, 1));
    assert!(new.folder.list().unwrap()[0].id.as_str().bytes().all(|it| it.is_ascii_hexdigit()));
}

#[test]
fn a_date_with_a_short_year_is_listed_among_its_neighbours() {
    let library = Library::new();
    library
        .import(b"[Date \"1851.06.21\"] e4 * [Date \"26/12/70\"] d4 * [Date \"1971.01.01\"] c4 *");
    let index = library.index();
    let dates: Vec<_> = index.newest_first().iter().map(|(_, game)| game.date.as_str()).collect();
    assert_eq!(dates, ["1971.01.01", "26/12/70", "1851.06.21"]);
}
