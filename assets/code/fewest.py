N = 8
OPEN = -1
queens = [OPEN] * N  # each row's column

# free[r] is the domain of row r: the
# columns that it has left.
def solve(row, free):
    if row == N:
        return 1  # solution
    found = 0
    for col in free[row]:
        queens[row] = col  # choose
        rest = strike(free, row, col)  # strike
        if not wiped_out(rest):  # wipe-out
            next = fewest_squares(rest)  # next
            found += solve(next, rest)  # explore
        queens[row] = OPEN  # unchoose
    return found

# The topmost of a tie, or N if no row is open.
def fewest_squares(free):
    return min(open_rows(), default=N,
               key=lambda r: len(free[r]))

def strike(free, row, col):
    rest = []
    for r in range(N):
        gap = abs(r - row)
        hit = (col - gap, col, col + gap)
        rest.append([c for c in free[r]
                     if c not in hit])
    return rest

def wiped_out(free):
    return any(not free[r] for r in open_rows())

def open_rows():
    return [r for r in range(N)
            if queens[r] == OPEN]

print(solve(0, [list(range(N))] * N))
