use super::*;
use crate::app::platform::jobs::Workers;
use crate::backtrack::Solutions;
use crate::count::Filter;

fn fetch_all(sequence: &mut Sequence, step: Option<Direction>) {
    let workers = Workers::new(|| {});
    sequence.request(step, &workers);
    while sequence.is_fetching() {
        std::thread::yield_now();
        sequence.receive();
        sequence.request(step, &workers);
    }
}

/// 13×13 has more solutions than are kept, so this jumps and forgets too.
#[test]
fn wherever_it_goes_an_index_has_its_own_entry() {
    let filter = Filter::none(13);
    let all: Vec<Solution> = Solutions::new(&filter.board).unwrap().collect();
    let mut numbers = Numbers::of(filter.clone());
    let mut random = fastrand::Rng::with_seed(1);
    let entries = Entries { filter, are_families: false };
    let mut sequence = Sequence::new(entries, numbers.numbering.clone(), all[40_000], None);
    let mut marked = 40_000;
    for round in 0..400 {
        match random.u32(..10) {
            0 => {
                marked = [0, all.len() - 1, random.usize(..all.len())][random.usize(..3)];
                sequence.go_to(all[marked], random.bool().then_some(marked as u128 + 1));
            }
            1..=3 => {
                let direction = if random.bool() { Forward } else { Backward };
                let mut step = sequence.step(direction);
                if matches!(step, StepResult::Waits) {
                    fetch_all(&mut sequence, Some(direction));
                    step = sequence.step(direction);
                }
                let next = marked.checked_add_signed(offset(direction) as isize).filter(|&next| next < all.len());
                assert_eq!(matches!(step, StepResult::Taken), next.is_some());
                marked = next.unwrap_or(marked);
            }
            _ => {
                let start = random.i128(sequence.extent());
                sequence.see(start..start + 100);
            }
        }
        if round == 100 {
            numbers.total = Some(all.len() as u128);
        }
        sequence.reconcile(&mut numbers);
        fetch_all(&mut sequence, None);

        assert_eq!(sequence.current(), all[marked]);
        assert!(sequence.position_of(&all[marked]).is_none_or(|position| position == marked as u128 + 1));
        for index in sequence.seen().clone() {
            let place = usize::try_from(marked as Index + index - sequence.current_index()).ok();
            assert_eq!(sequence.get(index), place.and_then(|place| all.get(place)).copied(), "round {round}");
        }
    }
}

#[test]
fn it_forgets_what_is_far_behind() {
    let filter = Filter::none(13);
    let first = Solutions::new(&filter.board).unwrap().next().unwrap();
    let mut sequence = Sequence::new(Entries { filter, are_families: false }, None, first, Some(1));
    for _ in 0..30 {
        let last = sequence.extent().end - 1;
        sequence.see(last..last + 1000);
        fetch_all(&mut sequence, None);
    }
    assert!(sequence.extent().end > 30_000 && sequence.known.len() < 12_000);
}
