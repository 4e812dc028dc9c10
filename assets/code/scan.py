N = 8
queens = [-1] * N  # each row's column

def solve(row):
    if row == N:
        return 1  # solution
    found = 0
    for col in range(N):
        if not is_safe(row, col):
            continue  # reject
        queens[row] = col  # choose
        found += solve(row + 1)  # explore
        queens[row] = -1  # unchoose
    return found

def is_safe(row, col):
    for r in range(row):
        gap = abs(queens[r] - col)
        if gap == 0 or gap == row - r:
            return False
    return True

print(solve(0))
