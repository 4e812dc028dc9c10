//! On a Mac, a click with Ctrl held is a right click. winit passes it on as a left one.

use egui::{Event, PointerButton};

#[derive(Default)]
pub struct MacClick {
    /// The button stays the right one until it is released, even if Ctrl is released first.
    was_pressed_with_ctrl: bool,
}

impl MacClick {
    pub fn translate(&mut self, events: &mut [Event]) {
        for event in events {
            let Event::PointerButton { button: button @ PointerButton::Primary, pressed, modifiers, .. } = event else {
                continue;
            };
            if *pressed {
                self.was_pressed_with_ctrl = modifiers.ctrl;
            }
            if self.was_pressed_with_ctrl {
                *button = PointerButton::Secondary;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::PointerButton::{Primary, Secondary};
    use egui::{Modifiers, Pos2};

    use super::*;

    #[test]
    fn ctrl_at_the_press_makes_the_whole_click_a_right_one() {
        let mut click = MacClick::default();
        for (pressed, modifiers, expected) in [
            (true, Modifiers::CTRL, Secondary),
            (false, Modifiers::NONE, Secondary),
            (true, Modifiers::MAC_CMD, Primary),
            (false, Modifiers::CTRL, Primary),
        ] {
            let event = |button| Event::PointerButton { pos: Pos2::ZERO, button, pressed, modifiers };
            let mut events = [event(Primary)];
            click.translate(&mut events);
            assert_eq!(events, [event(expected)]);
        }
    }
}
