use scoresheet_library::{
    Append, Folder, GameId, Log,
    tasks::{self, Imported, Index, Stop, Work},
};
use scoresheet_sheet::Edit;
use std::{fs, rc::Rc, sync::Arc};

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
        Self { work: Work::new(Rc::new(folder.clone()), Arc::new(|| {})), temp, folder }
    }

    fn run<T>(&self, task: impl Future<Output = T>) -> T {
        self.work.run(task, |_| {})
    }

    fn import(&self, bytes: &[u8]) -> Imported {
        self.run(tasks::take_in(&self.work, &mut Index::default(), bytes, 1_000))
    }

    fn restore(&self, bytes: &[u8]) -> Imported {
        self.run(tasks::take_in(&self.work, &mut Index::default(), bytes, 0))
    }

    fn back_up(&self) -> Vec<u8> {
        self.run(tasks::back_up(&self.work, &[])).unwrap().0
    }

    fn index(&self) -> Index {
        let mut index = Index::default();
        self.run(index.refresh(&self.work)).unwrap();
        index
    }

    fn rename(&self, id: &GameId, white: &str) {
        let mut log = Log::parse(self.folder.read(id).unwrap()).unwrap().unwrap();
        let at = log.bytes().len();
        log.record(2_000, &Edit::Tag { name: "White".into(), value: white.into() }).unwrap();
        self.folder
            .append(&Append { id: id.clone(), at: at as u64, bytes: log.bytes()[at..].into() })
            .unwrap();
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
    let stopped = library
        .work
        .run(tasks::take_in(&library.work, &mut Index::default(), many.as_bytes(), 0), |_| {
            library.work.cancel()
        });
    assert_eq!((stopped.added, stopped.stop), (32, Some(Stop::Cancelled)));
    let library =
        Library { work: Work::new(Rc::new(library.folder.clone()), Arc::new(|| {})), ..library };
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
    old.run(tasks::set_binned(
        &old.work,
        &mut Index::default(),
        std::slice::from_ref(&id),
        true,
        3_000,
    ))
    .unwrap();
    assert_eq!(new.restore(&old.back_up()).added, 3);
    assert_eq!(new.folder.read(&id), old.folder.read(&id));
    assert_eq!(new.index().games().filter(|(_, game)| game.is_binned).count(), 1);
    assert_eq!(new.restore(&old.back_up()).known, 3);
}

#[test]
fn a_restore_extends_a_game_and_keeps_both_where_they_differ() {
    let (old, new) = (Library::new(), Library::new());
    let id = old.import(b"[White \"Ash\"] 1. e4 *").first.unwrap();
    new.restore(&old.back_up());
    old.rename(&id, "Later");
    new.restore(&old.back_up());
    assert_eq!(new.names(), ["Later"]);
    old.rename(&id, "Old");
    new.rename(&id, "New");
    for _ in 0..2 {
        new.restore(&old.back_up());
        assert_eq!(new.names(), ["New", "Old"]);
    }
}

#[test]
fn a_backup_that_was_cut_short_says_so_and_gives_the_rest() {
    let (old, new) = (Library::new(), Library::new());
    old.import(ROUND);
    let backup = old.back_up();
    let report = new.restore(&backup[..backup.len() - 20]);
    assert_eq!((report.added, report.refused), (2, 1));
    assert!(report.stop.unwrap().to_string().contains("cut short"));
    assert!(new.restore(b"{\"scoresheet-backup\":2}").stop.unwrap().to_string().contains("newer"));
}
