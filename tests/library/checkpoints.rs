use std::fs;
use std::path::{Path, PathBuf};

use queens::board::Board;
use queens::count::{self, Count, CountError, Shard};
use queens::task::Task;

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
    let (other_size, other_split) = (shard(folder.path(), &empty(9), "2/3"), shard(folder.path(), &empty(10), "2/2"));
    let (unfinished, cancelled) = (folder.path().join("unfinished.ron"), Task::new());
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
    let (folder, board) = (tempfile::tempdir().unwrap(), empty(12));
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
