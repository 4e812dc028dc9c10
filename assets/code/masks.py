N = 8
ALL = (1 << N) - 1  # bit c is column c

def solve(cols, diag, anti):
    if cols == ALL:
        return 1  # solution
    found = 0
    free = ALL & ~(cols | diag | anti)  # reject
    while free:
        bit = free & -free  # choose
        found += solve(  # explore
            cols | bit,
            (diag | bit) << 1 & ALL,
            (anti | bit) >> 1)
        free ^= bit  # unchoose
    return found

print(solve(0, 0, 0))
