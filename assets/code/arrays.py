N = 8
cols = [False] * N
diag = [False] * (2 * N - 1)
anti = [False] * (2 * N - 1)

def solve(r):
    if r == N:
        return 1  # solution
    found = 0
    for c in range(N):
        d, a = r - c + N - 1, r + c
        if cols[c] or diag[d] or anti[a]:
            continue  # reject
        mark(c, d, a, True)  # choose
        found += solve(r + 1)  # explore
        mark(c, d, a, False)  # unchoose
    return found

def mark(c, d, a, taken):
    cols[c] = diag[d] = anti[a] = taken

print(solve(0))
