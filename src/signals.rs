//! Requests to end the process. Only the two programs use this: it is no part of the library's promise.

use std::io;
use std::thread;

/// Runs `action` on a thread of its own at the first SIGINT, SIGTERM or SIGHUP, none of which then ends the process.
///
/// A signal that is ignored stays ignored, which is how `nohup` and a shell's `&` protect a program.
pub fn on_termination(action: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let wait = listen()?;
    thread::Builder::new().name("signals".to_owned()).spawn(move || {
        wait();
        action();
    })?;
    Ok(())
}

/// Catches the signals, and returns a function that waits for one.
#[cfg(unix)]
fn listen() -> io::Result<impl FnOnce() + Send> {
    use std::io::Read;
    use std::os::unix::net::UnixStream;

    let (mut receiver, sender) = UnixStream::pair()?;
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        if !is_ignored(signal) {
            signal_hook::low_level::pipe::register(signal, sender.try_clone()?)?;
        }
    }
    Ok(move || {
        // With every signal ignored, no other sender would keep the stream from ending.
        let _sender = sender;
        receiver.read_exact(&mut [0]).expect("the other end is open");
    })
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only writes the present one into it.
    unsafe {
        let mut present: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut present) == 0 && present.sa_sigaction == libc::SIG_IGN
    }
}

/// Catches the signals, and returns a function that waits for one.
#[cfg(not(unix))]
fn listen() -> io::Result<impl FnOnce() + Send> {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    /// Here a handler can only set a flag. This is too short a wait for anyone to notice.
    const POLL_INTERVAL: std::time::Duration = std::time::Duration::from_millis(100);

    let has_arrived = Arc::new(AtomicBool::new(false));
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register(signal, has_arrived.clone())?;
    }
    Ok(move || {
        while !has_arrived.load(Ordering::Relaxed) {
            thread::sleep(POLL_INTERVAL);
        }
    })
}
