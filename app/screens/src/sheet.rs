use crate::{
    models::{index, int, updated},
    session::Link,
};
use scoresheet_sheet::{Happening, Mode, Signer, Stroke};
use scoresheet_state::{App, Moment, Page, Snapshot};
use scoresheet_ui::{self as ui, FindingRow, HistoryRow, MainWindow, SheetState, SignatureRow};
use slint::{ComponentHandle, SharedString, ToSharedString};

/// After one slip, nearly every later move may be illegal.
const MOST_FINDINGS: usize = 200;

pub(crate) fn wire(window: &MainWindow, link: &Link) {
    let state = window.global::<SheetState>();
    state.on_show_ply(link.pass(|app, ply| {
        app.show_page(Page::Game);
        app.view(index(ply));
    }));
    state.on_begin_signing(link.pass(|app, signer| {
        Signer::ALL.get(index(signer)).into_iter().for_each(|&signer| app.begin_signing(signer))
    }));
    state.on_clear_pad(link.call(App::clear_pad));
    state.on_sign(link.call(App::sign));
    let link = link.clone();
    state.on_draw(move |x, y, begins_stroke| {
        link.act(|app| app.draw([x.clamp(0, 1000) as u16, y.clamp(0, 400) as u16], begins_stroke));
    });
}

pub(crate) fn show(window: &MainWindow, app: &App) {
    let state = window.global::<SheetState>();
    let Snapshot { sheet, findings, .. } = &**app.recorded();
    match app.page() {
        Page::Sheet => {
            state.set_silent_from(match sheet.mode() {
                Mode::Silent { from } => from.to_shared_string(),
                Mode::Checked | Mode::Lapsed => SharedString::new(),
            });
            let rows = findings.iter().take(MOST_FINDINGS).map(|finding| FindingRow {
                message: finding.message.as_str().into(),
                ply: int(finding.ply),
                is_fault: finding.kind.is_fault(),
            });
            state.set_findings(updated(state.get_findings(), rows.collect()));
            let signatures = Signer::ALL.map(|signer| {
                let last = sheet.signatures().iter().rfind(|signature| signature.signer == signer);
                last.map(|last| SignatureRow {
                    drawing: drawing(&last.strokes),
                    is_void: !last.holds_for(sheet),
                })
                .unwrap_or_default()
            });
            state.set_signatures(updated(state.get_signatures(), signatures.into()));
        }
        Page::Signing => {
            state.set_signer(app.pad().signer as i32);
            state.set_pad(drawing(&app.pad().strokes));
        }
        Page::History => state
            .set_history(updated(state.get_history(), app.history().map(history_row).collect())),
        _ => {}
    }
}

/// SVG path commands. Each stroke starts with a short line, so that a single touch leaves a dot.
fn drawing(strokes: &[Stroke]) -> SharedString {
    let points = strokes.iter().flat_map(|stroke| stroke.iter().enumerate());
    let commands =
        points.map(
            |(index, [x, y])| {
                if index == 0 { format!("M {x} {y} l 1 0 ") } else { format!("L {x} {y} ") }
            },
        );
    commands.collect::<String>().into()
}

fn history_row((at, happening): (Moment, &Happening)) -> HistoryRow {
    let row = |happening, old: &str, new: &str| HistoryRow {
        time: at.format("%H:%M:%S").to_shared_string(),
        happening,
        old: old.into(),
        new: new.into(),
        signer: 0,
    };
    match happening {
        Happening::TookBack(old) => row(ui::Happening::TookBack, old, ""),
        Happening::PutBack(new) => row(ui::Happening::PutBack, "", new),
        Happening::Corrected { old, new } if old.is_empty() => {
            row(ui::Happening::Inserted, old, new)
        }
        Happening::Corrected { old, new } if new.is_empty() => {
            row(ui::Happening::Deleted, old, new)
        }
        Happening::Corrected { old, new } => row(ui::Happening::Corrected, old, new),
        Happening::Repaired { old, new } if old.is_empty() => {
            row(ui::Happening::RepairAdded, old, new)
        }
        Happening::Repaired { old, new } if new.is_empty() => {
            row(ui::Happening::RepairRemoved, old, new)
        }
        Happening::Repaired { old, new } => row(ui::Happening::Repaired, old, new),
        Happening::RepairOpened => row(ui::Happening::RepairOpened, "", ""),
        Happening::RepairUndone => row(ui::Happening::RepairUndone, "", ""),
        Happening::RepairRedone => row(ui::Happening::RepairRedone, "", ""),
        Happening::BoardNoted(slot) => row(ui::Happening::BoardNoted, "", slot),
        Happening::DetailChanged { name, old, new } => {
            row(ui::Happening::DetailChanged, &format!("{name} “{old}”"), new)
        }
        Happening::ResultSet(score) => row(ui::Happening::ResultSet, "", &score.to_string()),
        Happening::Signed(signer) => {
            HistoryRow { signer: *signer as i32, ..row(ui::Happening::Signed, "", "") }
        }
        Happening::Silenced(slot) => row(ui::Happening::Silenced, "", slot),
        Happening::Left => row(ui::Happening::Left, "", ""),
        Happening::Returned => row(ui::Happening::Returned, "", ""),
        Happening::ExportedBare => row(ui::Happening::ExportedBare, "", ""),
    }
}
