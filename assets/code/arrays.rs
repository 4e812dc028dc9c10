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
        let (d, a) = (r + N - 1 - c, r + c);
        if t.cols[c] || t.diag[d] || t.anti[a] {
            continue; // reject
        }
        mark(t, [c, d, a], true); // choose
        found += solve(r + 1, t); // explore
        mark(t, [c, d, a], false); // unchoose
    }
    found
}

fn mark(t: &mut Taken, at: [usize; 3], on: bool) {
    t.cols[at[0]] = on;
    t.diag[at[1]] = on;
    t.anti[at[2]] = on;
}

fn main() {
    let mut taken = Taken {
        cols: [false; N],
        diag: [false; 2 * N - 1],
        anti: [false; 2 * N - 1],
    };
    println!("{}", solve(0, &mut taken));
}
