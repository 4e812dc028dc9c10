//! The words by which programs tell their size, their total, and that they found nothing. All are in lower case, and
//! the tests of `statement` try each.

/// What is counted.
#[rustfmt::skip]
pub const SOLUTIONS: &[&str] = &[
    "solutions", "ways", "arrangements", "placements", "configurations", "combinations", "possibilities", "models",
    "answers", "lösungen", "loesungen", "soluciones", "soluções", "solucoes", "soluzioni", "решений", "решения",
];

/// One of those, which is a total only right after its number.
pub const SOLUTION: &[&str] = &["solution", "way", "lösung", "solución", "solução", "soluzione", "решение"];

/// Chinese and Japanese have no spaces to tell words by. These follow a total.
pub const COUNTERS: &[&str] = &["种", "种解", "个解", "通り"];
/// These stand before one.
pub const TOTALS_WITHIN_WORDS: &[&str] = &["解的个数", "解的数量", "解的总数", "方案数", "方案总数", "解の数"];

pub const TOTAL: &[&str] = &["total", "count", "gesamt", "anzahl", "totale", "всего", "总数"];

/// These stand before a total too, or before the number of each board.
pub const ANSWERS: &[&str] = &["answer", "ans", "result", "output"];

/// Words that change nothing about a total or a denial.
#[rustfmt::skip]
pub const FILLERS: &[&str] = &[
    "the", "a", "of", "is", "are", "was", "were", "there", "number", "num", "no", "found", "for", "to", "in", "on", "this",
    "all", "final", "grand", "board", "problem", "using", "by", "backtracking", "algorithm",
    "place", "sorry", "exist", "exists", "de", "der", "di",
    "nombre", "número", "numero", "gefunden", "encontradas", "trouvées", "количество", "найдено",
];

/// What may stand between a total, or a "no", and the solutions that it counts.
pub const ADJECTIVES: &[&str] = &["possible", "valid", "feasible", "total", "different", "correct", "verschiedene"];

/// These may mean up to symmetry.
pub const DISTINCT: &[&str] =
    &["distinct", "unique", "fundamental", "canonical", "symmetry", "eindeutige", "distinctes", "uniques", "únicas"];

/// With one of these, a sentence is about the search, about a part of the solutions, or about what might be.
#[rustfmt::skip]
pub const QUALIFIERS: &[&str] = &[
    "time", "elapsed", "took", "seconds", "ms", "nodes", "steps", "calls", "attempts", "tried", "checked", "tested",
    "explored", "visited", "generated", "candidate", "backtracks", "iterations", "generation", "conflicts", "invalid",
    "rejected", "partial", "duplicate", "symmetric", "per", "limit", "max", "first", "last", "showing", "shown",
    "printing", "should", "far", "yet", "remaining", "more", "other", "further", "expected", "if", "enter", "with", "row",
    "column", "col", "starting", "weiteren", "más",
];

/// A number before one of these is the size.
pub const QUEENS: &[&str] = &["queens", "queen", "reines", "damen", "reinas", "rainhas", "regine", "ферзей"];

/// A number after one of these is the size.
pub const SIZE: &[&str] = &["n", "size", "dimension", "größe", "taille", "tamaño", "tamanho", "размер"];

/// What a language prints for a function that returns no solution.
pub const NOTHING: &[&str] =
    &["none", "false", "null", "nil", "nothing", "undefined", "no", "fail", "failure", "f", "-1"];

/// Whole phrases that say that there is no solution, without their [`ADJECTIVES`]. `t` ends "doesn't".
#[rustfmt::skip]
pub const DENIALS: &[&str] = &[
    "no solution", "no solutions", "no answer", "no arrangement", "no arrangements", "no way", "no placement", "no configuration", "zero solutions",
    "does not exist", "doesn t exist", "not exist", "solution not found", "not possible", "impossible", "unsolvable",
    "infeasible", "s unsatisfiable", "unsatisfiable", "unsat", "cannot be solved", "cannot be placed", "could not find",
    "couldn t find", "failed to find", "failed to place",
    "keine lösung", "keine lösungen", "pas de solution", "aucune solution",
    "no hay solución", "no hay solucion", "no tiene solución", "no existe solución", "sin solución", "não existe solução",
    "não há solução", "sem solução", "nenhuma solução", "nessuna soluzione", "решений нет", "нет решений", "çözüm yok",
];

/// Likewise, in scripts whose words run together.
pub const DENIALS_WITHIN_WORDS: &[&str] = &["无解", "没有解", "解はありません", "解なし", "해가 없"];
