use std::fs;
use std::path::{Path, PathBuf};

use queens::board::Board;
use queens::count::{self, Count, CountError, Shard};
use queens::task::Task;

#[cfg(unix)]
use crate::cli::wait_until;
use crate::{empty, sample};

fn shard(folder: &Path, board: &Board, shard: &str) -> PathBuf {
    let path = folder.join(format!("{}-{}.ron", board.size(), shard.replace('/', "-of-")));
    Count::of(board).shard(shard.parse().unwrap()).checkpoint(&path).run(&Task::new()).unwrap();
    path
}

fn copy_of(name: &str, folder: &Path) -> PathBuf {
    let path = folder.join(name);
    fs::write(&path, fs::read(sample("v1").join(name)).unwrap()).unwrap();
    path
}

/// What [`mark`] adds to a subtotal.
pub const MARK: u128 = 1_000_000_000_000;

/// The text of a field of a checkpoint.
fn field<'a>(checkpoint: &'a str, name: &str) -> &'a str {
    let (_, rest) = checkpoint.split_once(&format!("    {name}: ")).unwrap();
    rest.split_once(",\n").unwrap().0
}

pub fn subtotal(path: &Path) -> u128 {
    field(&fs::read_to_string(path).unwrap(), "subtotal").parse().unwrap()
}

/// Raises the subtotal, with a checksum to match. Only a count that really goes on from this file ends that much higher.
pub fn mark(path: &Path) {
    let text = fs::read_to_string(path).unwrap();
    let get = |name| field(&text, name).to_owned();
    let squares = |name| get(name).trim_matches(['[', ']']).replace("), ", ")");
    let raised = subtotal(path) + MARK;
    let fields = [
        get("version"),
        get("size"),
        squares("queens"),
        squares("blocked"),
        get("distinct"),
        get("scheme"),
        get("shard").trim_matches(['(', ')']).replace(", ", "/"),
        get("parts"),
        get("done").replace('"', ""),
        raised.to_string(),
    ];
    let checksum = crc32fast::hash(fields.join(";").as_bytes());
    let (head, _) = text.split_once("subtotal: ").unwrap();
    fs::write(path, format!("{head}subtotal: {raised},\n    checksum: {checksum},\n)\n")).unwrap();
}

/// Each sample is partly done, so the total is right only if the parts and weights are still the same.
#[test]
fn version_1_checkpoints_resume_to_the_exact_total() {
    let folder = tempfile::tempdir().unwrap();
    let pinned = Board::with_queens(17, [(2, 5)]).unwrap().blocking([(0, 0)]).unwrap();
    let crowded = queens::format::read(&fs::read(sample("v1/crowded.ron")).unwrap(), &Default::default()).unwrap();
    let crowded = crowded.into_boards().unwrap().remove(0);
    for (name, board) in [
        ("checkpoint-16.ron", empty(16)),
        ("checkpoint-15.ron", empty(15)),
        ("checkpoint-pinned.ron", pinned),
        ("checkpoint-crowded.ron", crowded),
    ] {
        let path = copy_of(name, folder.path());
        assert!(count::sum(&[&path], &Task::new()).unwrap_err().to_string().contains("unfinished"), "{name}");
        let expected = count::published(board.size()).filter(|_| board.is_empty()).map(|published| published.all);
        let expected = expected.unwrap_or_else(|| Count::of(&board).run(&Task::new()).unwrap());
        assert_eq!(Count::of(&board).checkpoint(&path).run(&Task::new()).unwrap(), expected, "{name}");
        assert_eq!(count::sum(&[&path], &Task::new()).unwrap(), expected, "{name}");

        mark(&copy_of(name, folder.path()));
        assert_eq!(Count::of(&board).checkpoint(&path).run(&Task::new()).unwrap(), expected + MARK, "{name}");
    }
}

#[test]
fn a_version_1_shard_adds_up_with_new_ones() {
    let folder = tempfile::tempdir().unwrap();
    let paths = [
        shard(folder.path(), &empty(14), "3/3"),
        sample("v1/shard-14-2-of-3.ron"),
        shard(folder.path(), &empty(14), "1/3"),
    ];
    assert_eq!(count::sum(&paths, &Task::new()).unwrap(), 365_596);
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_refused_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = copy_of("checkpoint-15.ron", folder.path());
    let good = fs::read_to_string(&path).unwrap();
    let cases = [
        (good.replace("subtotal: ", "subtotal: 1"), 15, "damaged"),
        (good[..good.len() / 2].to_owned(), 15, "damaged"),
        (String::new(), 15, "damaged"),
        (good.replace("version: 1", "version: 2, colour: Red"), 15, "version 2"),
        (good.clone(), 14, "another run"),
    ];
    for (text, size, expected) in cases {
        fs::write(&path, &text).unwrap();
        let message = Count::of(&empty(size)).checkpoint(&path).run(&Task::new()).unwrap_err().to_string();
        assert!(message.contains(expected) && message.contains("checkpoint-15.ron"), "{message}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn sum_names_the_shard_at_fault() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second, third] = ["1/3", "2/3", "3/3"].map(|name| shard(folder.path(), &empty(10), name));
    let other_size = shard(folder.path(), &empty(9), "2/3");
    let other_split = shard(folder.path(), &empty(10), "2/2");
    let unfinished = folder.path().join("unfinished.ron");
    let cancelled = Task::new();
    cancelled.cancel();
    let stopped = Count::of(&empty(10)).shard(Shard::new(2, 3).unwrap()).checkpoint(&unfinished).run(&cancelled);
    assert!(matches!(stopped, Err(CountError::Stopped(_))));

    assert_eq!(count::sum(&[&third, &first, &second], &Task::new()).unwrap(), 724);
    for (paths, expected) in [
        (vec![&first, &third], "shard 2/3 is missing"),
        (vec![&second], "shards 1/3 and 3/3 are missing"),
        (vec![&first, &second, &second, &third], "shard 2/3 is repeated"),
        (vec![&first, &unfinished, &third], "unfinished.ron is unfinished"),
        (vec![&first, &other_size, &third], "9-2-of-3.ron and"),
        (vec![&first, &other_split, &third], "different runs"),
    ] {
        let message = count::sum(&paths, &Task::new()).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_shards_of_a_distinct_count_add_up_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let board = empty(12);
    let paths = [1, 2].map(|number| {
        let path = folder.path().join(format!("{number}.ron"));
        Count::of(&board)
            .distinct(true)
            .shard(Shard::new(number, 2).unwrap())
            .checkpoint(&path)
            .run(&Task::new())
            .unwrap();
        path
    });
    assert_eq!(count::sum(&paths, &Task::new()).unwrap(), 1787);
}

/// Windows does not let a folder with an open file be moved.
#[cfg(unix)]
#[test]
fn a_failed_save_stops_a_plain_run_but_not_one_that_retries() {
    use std::sync::mpsc;

    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("share");
    let away = root.path().join("away");
    fs::create_dir(&folder).unwrap();
    let paths = ["plain.ron", "retrying.ron"].map(|name| folder.join(name));
    let board = empty(20);
    let count = |path| Count::of(&board).threads(std::num::NonZeroUsize::MIN).checkpoint(path);
    let task = Task::new();
    let (warn, warning) = mpsc::channel();
    std::thread::scope(|scope| {
        let plain = scope.spawn(|| count(&paths[0]).run(&task));
        let retrying =
            scope.spawn(|| count(&paths[1]).run_retrying(&task, move |error| warn.send(error.to_string()).unwrap()));
        wait_until(|| paths.iter().all(|path| path.exists()));
        fs::rename(&folder, &away).unwrap();
        assert!(matches!(plain.join().unwrap(), Err(CountError::File(_))));
        assert!(warning.recv().unwrap().ends_with("retrying.ron: there is no such file or folder"));

        let before = subtotal(&away.join("retrying.ron"));
        fs::rename(&away, &folder).unwrap();
        wait_until(|| subtotal(&paths[1]) > before);
        task.cancel();
        assert!(matches!(retrying.join().unwrap(), Err(CountError::Stopped(_))));
    });
}
