//! The words by which programs tell their size, their total, and that they found nothing. All are in lower case.

/// What is counted.
#[rustfmt::skip]
pub const SOLUTIONS: &[&str] = &[
    "solutions", "ways", "arrangements", "possibilities", "models", "answers", "lösungen", "loesungen", "soluciones",
    "soluções", "solucoes", "soluzioni", "oplossingen", "lösningar", "løsninger", "rozwiązań", "rozwiązania",
    "решений", "решения",
];

/// One of those, which is a total only right after its number.
pub const SOLUTION: &[&str] =
    &["solution", "way", "lösung", "solución", "solução", "soluzione", "oplossing", "решение"];

/// Chinese, Japanese and Korean have no spaces to tell words by. These follow a total.
pub const COUNTERS: &[&str] = &["种", "種", "个解", "個解", "组解", "個の解", "通り", "가지"];
/// These stand before one.
pub const TOTALS_WITHIN_WORDS: &[&str] =
    &["解的个数", "解的数量", "解的总数", "解数", "方案数", "方案总数", "解の数", "解の総数"];

pub const TOTAL: &[&str] = &["total", "count", "gesamt", "anzahl", "totale", "всего", "总数", "合計"];

/// What may stand beside a bare "total" without making it the total of something else.
pub const FILLERS: &[&str] = &["the", "of", "is", "number", "found", "final", "grand", "solution", "for", "n", "in"];

/// What may stand between a total and the solutions that it counts.
pub const ADJECTIVES: &[&str] = &["possible", "valid", "total", "different", "correct", "verschiedene", "mögliche"];

/// These may mean up to symmetry.
#[rustfmt::skip]
pub const DISTINCT: &[&str] = &[
    "distinct", "unique", "fundamental", "basic", "base", "canonical", "symmetry", "eindeutige", "distinctes", "uniques",
    "únicas", "distintas", "fundamentales", "уникальных",
];

/// With one of these, a number is a measure of the search, or of a part of the solutions.
#[rustfmt::skip]
pub const OTHER_MEASURES: &[&str] = &[
    "time", "elapsed", "took", "seconds", "sec", "ms", "nodes", "steps", "calls", "attempts", "tries", "tried", "checked",
    "tested", "explored", "visited", "examined", "generated", "considered", "candidate", "backtracks", "iterations",
    "generation", "generations", "restarts", "conflicts", "invalid", "wrong", "rejected", "partial", "duplicate",
    "symmetric", "per", "limit", "max", "maximum", "first", "last", "top", "showing", "shown", "show", "display",
    "displayed", "printing", "printed", "far", "remaining", "more", "other", "further", "expected", "should", "enter",
    "with", "row", "column", "col", "starting", "zeit", "tiempo", "temps", "tempo", "время", "primeras", "ersten",
];

/// A number before one of these is the size.
#[rustfmt::skip]
pub const QUEENS: &[&str] = &[
    "queens", "queen", "reines", "dames", "damen", "reinas", "rainhas", "regine", "koninginnen", "hetmanów", "ферзей",
];

/// A number after one of these is the size.
pub const SIZE: &[&str] = &["n", "size", "dimension", "größe", "taille", "tamaño", "tamanho", "размер"];

/// A line with nothing else says that there is no solution.
#[rustfmt::skip]
pub const NOTHING: &[&str] = &[
    "none", "false", "null", "nil", "nothing", "undefined", "no", "fail", "failed", "failure", "f",
];

/// These say so wherever they stand.
#[rustfmt::skip]
pub const DENIALS: &[&str] = &[
    "impossible", "unsolvable", "infeasible", "unsat", "unsatisfiable", "kein", "keine", "nicht", "unlösbar", "pas",
    "aucun", "aucune", "ningún", "ninguna", "imposible", "não", "nao", "nenhum", "nenhuma", "impossível", "nessun",
    "nessuna", "impossibile", "geen", "ingen", "inga", "ikke", "engin", "ei", "nie", "brak", "není", "neexistuje",
    "nemá", "nema", "žádné", "nincs", "nu", "nėra", "nav", "yok", "yoktur", "bulunamadı", "tidak", "tiada", "không",
    "walang", "hakuna", "нет", "не", "немає", "няма", "нема", "δεν", "καμία", "אין", "لا", "ندارد", "نہیں",
];

/// Likewise, in scripts whose words run together or are spelt with marks.
#[rustfmt::skip]
pub const DENIALS_WITHIN_WORDS: &[&str] = &[
    "无解", "無解", "没有", "沒有", "不存在", "未找到", "找不到", "无法", "なし", "ない", "ません", "없", "않", "ไม่", "नहीं", "নেই",
    "இல்லை",
];

/// These are also parts of other sentences, so they need one of the [`TOPICS`] beside them. `t` ends "doesn't".
pub const NEGATIONS: &[&str] =
    &["no", "not", "cannot", "t", "unable", "failed", "zero", "without", "non", "sin", "sem", "sans"];

/// The starts of words.
#[rustfmt::skip]
pub const TOPICS: &[&str] = &[
    "solu", "solv", "possib", "posib", "exist", "esist", "place", "answer", "result", "found", "find", "way", "arrang",
    "config", "feasib",
];

/// With one of these, a program says that it could not start, and not that it found nothing.
#[rustfmt::skip]
pub const COMPLAINTS: &[&str] = &[
    "input", "file", "argument", "arguments", "usage", "invalid", "module", "datei", "eingabe", "fichier", "entrée",
    "archivo", "arquivo", "entrada", "файл",
];
