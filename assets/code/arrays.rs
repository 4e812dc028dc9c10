const N: usize = 8;

struct Taken {
    cols: [bool; N],
    diag: [bool; 2 * N - 1],
    anti: [bool; 2 * N - 1],
}

fn solve(r: usize, t: &mut Taken) -> u32 {
    if r == N {
        return 1; // solution
    }
    let mut found = 0;
    for c in 0..N {
        let d = r + N - 1 - c;
        let a = r + c;
        if t.cols[c] || t.diag[d] || t.anti[a] {
            continue; // reject
        }
        mark(t, c, d, a, true); // choose
        found += solve(r + 1, t); // explore
        mark(t, c, d, a, false); // unchoose
    }
    found
}

fn mark(t: &mut Taken, c: usize,
        d: usize, a: usize, taken: bool) {
    t.cols[c] = taken;
    t.diag[d] = taken;
    t.anti[a] = taken;
}

fn main() {
    let mut taken = Taken {
        cols: [false; N],
        diag: [false; 2 * N - 1],
        anti: [false; 2 * N - 1],
    };
    println!("{}", solve(0, &mut taken));
}
