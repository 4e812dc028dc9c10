use super::App;

/// How much of the current size is counted.
fn done(app: &App) -> f64 {
    app.state().tabs.count.progress().map_or(0.0, |(_, done)| done)
}

#[test]
fn a_range_is_counted_and_checked() {
    let mut app = App::on_tab("Count");
    app.enter("First size", "8");
    app.enter("Last size", "12");
    app.click("Start");
    for text in ["published 92, agrees", "published 14,200, agrees", "1,787"] {
        app.expect(text);
    }
    assert!(!app.shows("published 40,"));
}

#[test]
fn a_count_is_paused_and_cancelled() {
    let mut app = App::on_tab("Count");
    app.enter("First size", "19");
    app.control("Start").click();
    app.wait_until(|app| app.shows("Counting 19×19") && done(app) > 0.0);
    app.click("Pause");
    app.expect("Paused at 19×19");
    let paused_at = done(&app);
    app.click("Cancel the count");
    assert!(!app.shows("Paused"));
    app.click("Undo");
    app.expect("Paused at 19×19");
    assert!(paused_at > 0.0 && done(&app) == paused_at);
}

#[test]
fn a_running_count_survives_closing() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::in_folder(folder.path());
    app.click("Count");
    app.enter("First size", "19");
    app.control("Start").click();
    app.wait_until(|app| app.state().tabs.count.progress().is_some_and(|(_, done)| done > 0.0));
    drop(app);

    let app = App::in_folder(folder.path());
    app.expect("Paused at 19×19");
    assert!(app.state().tabs.count.progress().unwrap().1 > 0.0);
}
