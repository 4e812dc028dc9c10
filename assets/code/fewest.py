N = 8
OPEN = -1
queens = [OPEN] * N  # each row's column

# free[r] has the columns that row r has left.
def solve(free):
    if OPEN not in queens:
        return 1  # solution
    row = fewest_squares(free)
    found = 0
    for col in free[row]:
        queens[row] = col  # choose
        rest = strike(free, row, col)
        if not wiped_out(rest):  # wipe-out
            found += solve(rest)  # explore
        queens[row] = OPEN  # unchoose
    return found

# The topmost of a tie.
def fewest_squares(free):
    return min(open_rows(),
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

print(solve([list(range(N))] * N))
