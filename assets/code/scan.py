N = 8
queens = []  # the column in each row so far

def solve(row):
    if row == N:
        return 1  # solution
    found = 0
    for col in range(N):
        if not is_safe(row, col):
            continue  # reject
        queens.append(col)  # choose
        found += solve(row + 1)  # explore
        queens.pop()  # unchoose
    return found

def is_safe(row, col):
    for r in range(len(queens)):
        gap = abs(queens[r] - col)
        if gap == 0 or gap == row - r:
            return False  # clash
    return True  # safe

print(solve(0))
