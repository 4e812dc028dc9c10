N = 8
SEED = 0
LIMIT = 1000  # of moves
START = []  # each row's column, or none

def repair(queens):
    moves = 0
    while True:
        rows = attacked_rows(queens)
        if not rows:
            return True  # solution
        if moves == LIMIT:
            return False  # stuck
        row = pick(rows)  # pick
        counts = count(queens, row)  # count
        col = pick(fewest(counts))
        moves += 1
        queens[row] = col  # move

def attacked_rows(queens):
    return [r for r in range(N)
            if attackers(queens, r, queens[r])]

# The attackers of each square in the row.
def count(queens, row):
    return [attackers(queens, row, c)
            for c in range(N)]

def fewest(counts):
    return [c for c in range(N)
            if counts[c] == min(counts)]

def attackers(queens, row, col):
    return sum(
        abs(c - col) in (0, abs(r - row))
        for r, c in enumerate(queens) if r != row)

def random_board():
    return [roll(N) for _ in range(N)]

def pick(choices):
    return choices[roll(len(choices))]

# Park and Miller's generator: a number below n.
state = SEED + 1
def roll(n):
    global state
    state = state * 48271 % 2147483647
    return state % n

queens = START or random_board()
solved = repair(queens)
print("solved" if solved else "stuck", queens)
