N = 8
SEED = 0
LIMIT = 0  # of sideways moves in a row
RESTARTS = 0
START = []  # each row's column, or none

def climb(queens):
    sideways = 0
    while True:
        now = pairs(queens)
        best, moves = look(queens)  # look
        if now == 0:
            return True  # solution
        if best < now:
            sideways = 0
        elif best == now and sideways < LIMIT:
            sideways += 1  # sideways
        else:
            return False  # stuck
        row, col = pick(moves)
        queens[row] = col  # move

# The fewest pairs after a move, and such moves.
def look(queens):
    after = {}
    for row in range(N):
        for col in range(N):
            if col != queens[row]:
                moved = list(queens)
                moved[row] = col
                after[row, col] = pairs(moved)
    best = min(after.values(), default=0)
    return best, [move for move in after
                  if after[move] == best]

def pairs(queens):
    return sum(attackers(queens, r, queens[r])
               for r in range(N)) // 2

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
solved = climb(queens)
for _ in range(RESTARTS):
    if not solved:
        queens = random_board()  # restart
        solved = climb(queens)
print("solved" if solved else "stuck", queens)
