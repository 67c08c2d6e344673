//! Each catalogue against the sentences in the source.

use regex::Regex;
use scoresheet_words::{Words, say};
use std::{collections::BTreeSet, fs};
use walkdir::WalkDir;

/// A context, a sentence, and its plural.
type Sentence = (String, String, String);

fn in_the_source() -> BTreeSet<Sentence> {
    let text = r#""((?:[^"\\]|\\.)*)""#;
    let call =
        format!(r"(?:@tr\(|say!\(\s*[\w.]+,)\s*(?:{text}\s*=>\s*)?{text}(?:\s*\|\s*{text})?");
    let (call, mut sentences) = (Regex::new(&call).unwrap(), BTreeSet::new());
    let folders =
        ["../../ui", "../export", "../screens", "../state/src", "../../web/examples", "src"];
    for file in folders
        .into_iter()
        .flat_map(WalkDir::new)
        .map(Result::unwrap)
        .filter(|it| it.file_type().is_file())
    {
        for found in call.captures_iter(&fs::read_to_string(file.path()).unwrap()) {
            let part = |group| found.get(group).map_or("", |it| it.as_str()).replace("\\n", "\n");
            sentences.insert((part(1), part(2), part(3)));
        }
    }
    sentences
}

/// The arguments that a sentence uses. It may leave the count out, as "one move" does.
fn blanks(sentence: &str) -> BTreeSet<String> {
    let mut in_order = 0..;
    let blanks =
        sentence.split('{').skip(1).map(|it| it.split_once('}').map_or("unclosed", |it| it.0));
    let named = blanks.filter(|&it| it != "n");
    named
        .map(|it| if it.is_empty() { in_order.next().unwrap().to_string() } else { it.into() })
        .collect()
}

#[test]
fn every_language_has_every_sentence_with_the_same_blanks_and_no_other() {
    let wanted = in_the_source();
    assert!(wanted.len() > 400 && Words::all().count() > 1);
    for words in Words::all().skip(1) {
        let file = rspolib::pofile(format!("catalogues/{}.po", words.code()).as_str()).unwrap();
        let mut held = BTreeSet::new();
        let rule = file.metadata["Plural-Forms"].split(['=', ';']).nth(1);
        let plurals: usize = rule.unwrap().trim().parse().unwrap();
        for entry in file.entries.into_iter().filter(rspolib::TranslatedEntry::translated) {
            for form in entry.msgstr.iter().chain(&entry.msgstr_plural) {
                assert_eq!(blanks(form), blanks(&entry.msgid), "{words:?}: {form}");
            }
            let forms = entry.msgid_plural.as_ref().map_or(0, |_| plurals);
            assert_eq!(entry.msgstr_plural.len(), forms, "{words:?}: {}", entry.msgid);
            held.insert((
                entry.msgctxt.unwrap_or_default(),
                entry.msgid,
                entry.msgid_plural.unwrap_or_default(),
            ));
        }
        let (missing, unused) = (&wanted - &held, &held - &wanted);
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{words:?} lacks {missing:#?}, and has no use for {unused:#?}"
        );
    }
}

#[test]
fn a_locale_finds_its_language_or_english() {
    let codes = ["de", "de-AT", "DE_ch", "tlh", ""].map(|locale| Words::for_locale(locale).code());
    assert_eq!(codes, ["de", "de", "de", "en", "en"]);
}

#[test]
fn counts_choose_their_form_and_a_users_braces_stay_text() {
    let german = Words::for_locale("de");
    let games = [0, 1, 101, 1_000].map(|count| say!(german, "{n} game" | "{n} games" % count));
    assert_eq!(games, ["0 Partien", "1 Partie", "101 Partien", "1000 Partien"]);
    assert_eq!(say!(german, "{} or {}", "{1}", "{n}"), "{1} oder {n}");
}

#[test]
fn russian_has_three_plurals_and_french_counts_none_as_one() {
    let games = |code, count| say!(Words::for_locale(code), "{n} game" | "{n} games" % count);
    assert_eq!(
        [1, 3, 5, 11, 21, 112, 1_002].map(|count| games("ru", count)).join(", "),
        "1 партия, 3 партии, 5 партий, 11 партий, 21 партия, 112 партий, 1002 партии"
    );
    assert_eq!([games("fr", 0), games("es", 0)], ["0 partie", "0 partidas"]);
}

#[test]
fn a_date_is_turned_round_as_far_as_it_is_known_and_is_read_back() {
    let french = Words::for_locale("fr");
    let dates = ["2026.04.03", "2026.04.??", "2026.??.??", "????.??.??", "03.04.2026", "Easter"];
    assert_eq!(
        dates.map(|it| french.date(it)),
        ["03/04/2026", "04/2026", "2026", "", "03.04.2026", "Easter"]
    );
    for (words, pgn) in Words::all().flat_map(|it| dates[..3].iter().map(move |pgn| (it, *pgn))) {
        assert_eq!(words.read_date(&words.date(pgn)).as_deref(), Ok(pgn), "{words:?}");
    }
    assert!(Words::ENGLISH.read_date("03.04.2026").is_err());
}

#[test]
fn white_stands_on_the_left_in_any_script() {
    for [white, black] in [["محمد", "Cole"], ["Cole", "محمد"], ["גלפנד", "محمد"]] {
        let text = scoresheet_words::pair(&[white.into(), black.into()]);
        let line = unicode_bidi::ParagraphBidiInfo::new(&text, None);
        let shown = line.reorder_line(0..text.len());
        let place = |name: &str| shown.find(name.chars().next().unwrap());
        assert!(place(white) < place(black), "{shown}");
    }
}
