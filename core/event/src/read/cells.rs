//! The ways in which a line may fall into cells.

use super::words;
use csv_core::{ReadFieldResult, ReaderBuilder};

/// No table has more.
const MOST_CELLS: usize = 64;

/// What stands between two players in a message.
const VERSUS: [&str; 10] = ["-", "–", "—", "v", "v.", "vs", "vs.", "x", "gegen", ":"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Delimiter {
    Sign(u8),
    Spaces,
    /// Words as people write them: `1. Ash - Berg 1-0`.
    Message,
}

impl Delimiter {
    /// Those that the line may have, the likeliest first.
    pub(super) fn of(line: &str) -> Vec<Self> {
        if let Some(sign) = b"\t|;".iter().find(|&&sign| line.contains(char::from(sign))) {
            return vec![Self::Sign(*sign), Self::Message];
        }
        let comma = line.contains(',').then_some(Self::Sign(b','));
        let (quoted, bare) = if line.contains('"') { (comma, None) } else { (None, comma) };
        let spaces = line.trim().contains("  ").then_some(Self::Spaces);
        // `Ash, Anna` is one name.
        let bare = if line.contains(", ") && line.matches(',').count() <= 2 { None } else { bare };
        [quoted, spaces, Some(Self::Message), bare].into_iter().flatten().collect()
    }

    pub(super) fn cells(self, line: &str) -> Vec<String> {
        let trimmed = |cell: &str| {
            cell.trim_matches(|letter: char| {
                letter.is_whitespace() || letter == '*' && cell.trim().len() > 1
            })
            .to_owned()
        };
        match self {
            Self::Sign(sign) => fields(line, sign).iter().map(|it| trimmed(it)).collect(),
            Self::Spaces => {
                line.split("  ").map(trimmed).filter(|it| !it.is_empty()).take(MOST_CELLS).collect()
            }
            Self::Message => message(line),
        }
    }
}

fn fields(line: &str, sign: u8) -> Vec<String> {
    let mut reader = ReaderBuilder::new().delimiter(sign).build();
    let line = format!("{line}\n");
    let mut rest = line.as_bytes();
    let mut field = vec![0; line.len()];
    let mut fields = Vec::new();
    while let (ReadFieldResult::Field { record_end }, read, written) =
        reader.read_field(rest, &mut field)
    {
        fields.push(String::from_utf8_lossy(&field[..written]).into_owned());
        rest = &rest[read..];
        if record_end || fields.len() == MOST_CELLS {
            break;
        }
    }
    fields
}

/// The number, the two players and the result.
fn message(line: &str) -> Vec<String> {
    let words = line.trim_end_matches(['!', ' ']).split_whitespace();
    let mut words: Vec<&str> = words.take(MOST_CELLS).collect();
    let number = |word: &str| {
        let bare = word.trim_end_matches(['.', ')', ':']);
        (!bare.is_empty() && bare.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'))
            .then(|| bare.to_owned())
    };
    let is_lead = |word: &str| {
        ["-", "*", "•", "board", "bd", "bo.", "brett", "tisch", "table"]
            .contains(&&*words::plain(word))
    };
    // Who wrote it, in a chat.
    let is_sender = |word: &&str| {
        word.strip_suffix(':').is_some_and(|it| words::is_name(it) && words::bye(it).is_none())
    };
    let sender = words.iter().take(3).position(is_sender).filter(|at| words.len() > at + 3);
    words.drain(..sender.map_or(0, |at| at + 1));
    words.drain(..words.iter().take_while(|word| is_lead(word)).count());
    let label = words.first().and_then(|it| number(it));
    words.drain(..usize::from(label.is_some()));

    // A result is up to four words, at the end or between the players.
    let is_result = |text: &str| words::result(text).is_some() || words::is_like_result(text);
    let spans = (1..words.len()).flat_map(|start| {
        (start + 1..=words.len().min(start + 4)).rev().map(move |end| start..end)
    });
    let mut spans = spans.filter(|span| {
        let text = words[span.clone()].join(" ");
        text.len() > 1
            && VERSUS.contains(&words[span.start]) == text.starts_with("- ")
            && is_result(&text)
    });
    let result = spans.next().map(|span| {
        let is_between = span.end < words.len();
        words.splice(span, is_between.then_some("-")).collect::<Vec<_>>().join(" ")
    });
    let half = || words.pop_if(|it| words::share(it) == Some(1)).map(str::to_owned);
    let result = result.or_else(half);
    let is_versus = |word: &&str| VERSUS.contains(&&*word.to_lowercase()) && *word != "V.";
    let mut cells: Vec<String> =
        words.split(is_versus).map(|it| it.join(" ")).filter(|it| !it.is_empty()).collect();
    if cells.len() == 1 {
        let start = (1..words.len()).find(|&at| words::bye(&words[at..].join(" ")).is_some());
        // `Thanks all, bye` is no board.
        if let Some(start) = start.filter(|&at| !words[at - 1].ends_with(',')) {
            let name = words[..start]
                .iter()
                .filter(|word| !["has", "a", "the", "hat", "ist"].contains(word));
            cells = vec![
                name.copied().collect::<Vec<_>>().join(" ").trim_end_matches(':').into(),
                words[start..].join(" "),
            ];
        } else if let Some((bye, name)) =
            cells[0].split_once(':').filter(|it| words::bye(it.0).is_some())
        {
            cells = vec![name.trim().into(), bye.into()];
        }
    }
    label.into_iter().chain(cells).chain(result).collect()
}
