use std::fs;

use winline::app::{Effect, Event, PageBody};
use winline::text::message_in;

use super::driver::Driver;

fn reading<'a>(app: &'a mut Driver, tags: &str) -> &'a mut Driver {
    app.send(Event::Languages { tags: tags.split(' ').map(String::from).collect() })
}

#[test]
fn settings_overrides_the_system_at_once_and_is_kept() {
    let mut app = Driver::new();
    reading(&mut app, "fr es-MX").press("settings").assert_shows(&message_in(
        "es",
        "settings",
        &[],
    ));
    app.choose("settings-language", "日本語");
    assert_eq!(app.app.page().title, message_in("ja", "settings", &[]));
    assert!(app.effects.contains(&Effect::LanguageChosen { tag: Some("ja".into()) }));
    assert!(fs::read_to_string(app.path("settings.json")).unwrap().contains(r#""version": 4"#));

    assert_eq!(reading(app.relaunch(), "fr es-MX").app.page().language, "ja");
    app.press("settings").set("settings-language", 0);
    assert_eq!(app.app.page().language, "es");
    assert!(fs::read_to_string(app.path("settings.json")).unwrap().contains(r#""version": 1"#));
}

#[test]
fn a_later_choice_in_the_systems_settings_takes_over() {
    let mut app = Driver::new();
    reading(&mut app, "en").press("settings").choose("settings-language", "Deutsch");
    assert_eq!(reading(&mut app, "de en").app.page().language, "de");
    assert_eq!(reading(&mut app, "ru en").app.page().language, "ru");
    assert_eq!(reading(&mut app, "en").app.page().language, "en");
}

#[test]
fn a_campaign_save_is_titled_in_the_language_of_the_moment() {
    let mut app = Driver::new();
    app.press("campaign campaign-next campaign-play").play("b2").settle().relaunch();
    let title = message_in("ru", "campaign-classic", &[]);
    assert_ne!(title, "The classic");
    reading(&mut app, "ru").press("saves").assert_shows(&title);
}

#[test]
fn errors_have_no_english_from_the_parser_or_the_system() {
    for event in [
        Event::FileOpened { bytes: br#"{"version": 1, "moves": [}"#.into() },
        Event::Pasted { text: "(;GM[4]SZ[15];B[hh];W[hh])".into() },
        Event::LinkOpened { link: "winline://play/grid-w500".into() },
        Event::LinkOpened { link: "winline://study/drop-four?seat0=d3".into() },
    ] {
        let dialog = reading(&mut Driver::new(), "zh-CN").send(event).app.page().dialog.unwrap();
        let text = (dialog.title + &dialog.body).replace("Winline", "");
        assert!(text.split(|it: char| !it.is_ascii_alphabetic()).all(|it| it.len() < 3), "{text}");
    }
}

#[test]
fn russian_counts_in_three_forms() {
    let moves = |count: u32| message_in("ru", "save-moves", &[("count", count.into())]);
    let said = [1, 3, 11, 21].map(|count| moves(count).replace('\u{a0}', " "));
    assert_eq!(said, ["1 ход", "3 хода", "11 ходов", "21 ход"]);
}

#[test]
fn two_apps_in_one_process_each_speak_their_own_language() {
    let (mut english, mut russian) = (Driver::new(), Driver::new());
    reading(&mut russian, "ru");
    reading(&mut english, "en");
    let [english, russian] = [&mut english, &mut russian].map(|app| {
        app.press("preset-tic-tac-toe start-play");
        app
    });
    let is_cyrillic = |text: &str| text.contains(|letter| ('а'..='я').contains(&letter));
    for (app, is_russian) in [(russian, true), (english, false)] {
        let page = app.app.page();
        let PageBody::Play { play } = page.body else { panic!("no game is shown") };
        let piece = app.app.picture(&play.seats[1].picture, 40.0).unwrap().description;
        for text in [&page.title, &play.status, &app.app.targets()[0].label, &piece] {
            assert_eq!(is_cyrillic(text), is_russian, "{text}");
        }
    }
}
