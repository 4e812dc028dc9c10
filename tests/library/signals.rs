//! `queens-cli` when it is interrupted or held up.
#![allow(unsafe_code)]

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use libc::{SIG_DFL, SIG_IGN, SIGCONT, SIGHUP, SIGINT, SIGSTOP, SIGTERM, c_int};

use crate::checkpoints::subtotal;
use crate::cli::{command, finish, wait_until};

const ENDING_SIGNALS: [c_int; 3] = [SIGINT, SIGTERM, SIGHUP];

/// Starts the program in `folder` with this `handling` of the signals, whatever the tests were started with.
fn start(args: &str, folder: &Path, handling: libc::sighandler_t) -> Child {
    let set_up = move || {
        for signal in ENDING_SIGNALS {
            // SAFETY: the handling is the default or ignoring, so no code of ours becomes a handler.
            unsafe { libc::signal(signal, handling) };
        }
        Ok(())
    };
    let mut command = command(args.split(' '));
    // SAFETY: `signal` may be called between `fork` and `exec`.
    unsafe { command.pre_exec(set_up) };
    command.current_dir(folder).spawn().unwrap()
}

fn send(child: &Child, signal: c_int) {
    // SAFETY: this touches no memory, and the child has not been waited for, so the id is still its own.
    assert_eq!(unsafe { libc::kill(child.id() as libc::pid_t, signal) }, 0);
}

/// Keeps `child` from running while `meanwhile` does.
pub fn hold_up(child: &Child, meanwhile: impl FnOnce()) {
    send(child, SIGSTOP);
    // SAFETY: all zeros are a valid `siginfo_t` for the call to fill in. `WNOWAIT` leaves the child to be waited for.
    unsafe {
        let mut info = std::mem::zeroed();
        libc::waitid(libc::P_PID, child.id(), &mut info, libc::WSTOPPED | libc::WEXITED | libc::WNOWAIT);
    }
    meanwhile();
    send(child, SIGCONT);
}

fn names(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn temporary_bytes(folder: &Path) -> u64 {
    let temporary = names(folder).into_iter().filter(|name| name.ends_with(".tmp"));
    temporary.filter_map(|name| fs::metadata(folder.join(name)).ok()).map(|file| file.len()).sum()
}

#[test]
fn an_interrupted_listing_leaves_the_old_file_and_no_other() {
    for signal in ENDING_SIGNALS {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("all.txt"), "old").unwrap();
        let child = start("list -n 18 --limit 1000000 -o all.txt", folder.path(), SIG_DFL);
        wait_until(|| temporary_bytes(folder.path()) > 0);
        send(&child, signal);
        assert_eq!(finish(child).status, 3, "signal {signal}");
        assert_eq!(names(folder.path()), ["all.txt"]);
        assert_eq!(fs::read(folder.path().join("all.txt")).unwrap(), b"old");
    }
}

#[test]
fn a_picture_that_is_too_slow_to_stop_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("boards.ron"), format!("[{}]", "(size: 70, queens: []),".repeat(1000))).unwrap();
    let child = start("convert boards.ron -o sheet.png", folder.path(), SIG_DFL);
    wait_until(|| temporary_bytes(folder.path()) > 0);
    send(&child, SIGINT);
    // On a fast machine the picture is done before the program's patience is.
    assert!(matches!(finish(child).status, 130 | 3));
    assert_eq!(names(folder.path()), ["boards.ron"]);
}

#[test]
fn a_limit_on_the_size_of_files_leaves_none() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["-c", r#"ulimit -f 8 && exec "$0" list -n 12 -o all.txt"#, env!("CARGO_BIN_EXE_queens-cli")];
    let output = Command::new("sh").args(args).current_dir(&folder).output().unwrap();
    assert_eq!((output.status.code(), names(folder.path())), (Some(2), Vec::new()));
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    /// Far more than is written before a signal that was caught takes effect.
    const FURTHER_BYTES: u64 = 8 << 20;

    let folder = tempfile::tempdir().unwrap();
    let mut child = start("list -n 18 --limit 1000000 -o all.txt", folder.path(), SIG_IGN);
    wait_until(|| temporary_bytes(folder.path()) > 0);
    for signal in ENDING_SIGNALS {
        send(&child, signal);
    }
    let goal = temporary_bytes(folder.path()) + FURTHER_BYTES;
    wait_until(|| temporary_bytes(folder.path()) > goal || child.try_wait().unwrap().is_some());
    assert_eq!(child.try_wait().unwrap(), None);
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn an_interrupted_count_says_that_it_resumes_only_if_it_was_saved() {
    for is_folder_gone in [false, true] {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("share");
        fs::create_dir(&folder).unwrap();
        let child = start("count -n 20 --threads 1 --checkpoint share/count.ron", root.path(), SIG_DFL);
        wait_until(|| folder.join("count.ron").exists());
        if is_folder_gone {
            fs::rename(&folder, root.path().join("away")).unwrap();
        }
        send(&child, SIGHUP);
        let run = finish(child);
        let expected = if is_folder_gone { (2, false) } else { (3, true) };
        assert_eq!((run.status, run.err.contains("the same command resumes")), expected, "{}", run.err);
    }
}

#[test]
fn a_count_whose_last_save_fails_still_prints_its_result() {
    // On a busy machine the count can be over before it is caught.
    let run = loop {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("share");
        fs::create_dir(&folder).unwrap();
        let child = start("count -n 16 --threads 1 --checkpoint share/count.ron", root.path(), SIG_DFL);
        wait_until(|| folder.join("count.ron").exists());
        hold_up(&child, || {
            fs::rename(&folder, root.path().join("away")).unwrap();
            // One save falls due at once, and another at the end.
            std::thread::sleep(std::time::Duration::from_secs(2));
        });
        let run = finish(child);
        if subtotal(&root.path().join("away/count.ron")) < 14_772_512 {
            break run;
        }
    };
    assert_eq!((run.status, &*run.out, run.err.matches("warning: ").count()), (2, "14772512\n", 1), "{}", run.err);
}
