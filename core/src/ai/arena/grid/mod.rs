//! The fast arena of grid games.

mod captures;
mod cell_set;
mod evaluation;
mod horizon;
mod line_counts;
mod ranking;
mod renju;
mod threats;
mod turns;

use self::captures::Captures;
use self::cell_set::CellSet;
use self::line_counts::LineCounts;
use super::{Action, Arena, Duel, Ranked, Shares, seat};
use crate::ai::meter::{Meter, Stopped, Work};
use crate::ai::random::{Random, scramble};
use crate::ai::score::Score;
use crate::rules::lines::LineTable;
use crate::rules::{Goal, GridSetup, Move, Position, Seat, Seats, Stone, Surface, Swap2Step};

/// On a board with no more cells than this, reading them all is quicker than tracking the near ones.
const SMALL: usize = 100;

/// Marks, scores and captures are filed under the seats that had them when the arena was loaded.
/// A Swap2 choice moves none of them, and sets `is_swapped` instead.
#[derive(Clone)]
pub(in crate::ai) struct GridArena<'a> {
    setup: GridSetup,
    surface: Surface,
    owners: Vec<Option<Seat>>,
    /// The empty cells that gravity allows.
    playable: CellSet,
    /// With gravity, what to add to a cell to get the one that rests on it.
    rise: Action,
    /// The pie rule lasts until this ply.
    pie_end: u32,
    /// Black, in Renju.
    restricted: Option<Seat>,
    line_counts: LineCounts<'a>,
    captures: Option<Captures>,
    now: GridState,
    history: Vec<UndoRecord>,
}

#[derive(Clone, Copy)]
struct GridState {
    turn: Option<Seat>,
    mover: Seat,
    stones_left: u8,
    swap2_step: Option<Swap2Step>,
    is_swapped: bool,
    contenders: Seats,
    captured: [u8; Seat::MAX_COUNT],
    scores: [u32; Seat::MAX_COUNT],
    empty_count: u32,
    ply: u32,
    marks_hash: u64,
}

#[derive(Clone, Copy)]
struct UndoRecord {
    cell: Action,
    taken_from: Option<Seat>,
    before: GridState,
    near_bookmark: usize,
}

impl<'a> GridArena<'a> {
    /// It reads the table of lines, so any board will do. An option that changes who moves, which
    /// cells are legal or whether marks stay needs code here.
    pub fn takes(setup: GridSetup) -> bool {
        let GridSetup {
            width: _,
            height: _,
            line: _,
            players: _,
            topology: _,
            cell_reuse: _,
            gravity: _,
            goal: _,
            misere: _,
            overlines: _,
            pie: _,
            stones: _,
            captures: _,
            renju: _,
            opening: _,
            lattice: _,
            layers: _,
        } = setup;
        true
    }

    /// Whether there are two seats and nothing is hidden, as [`Duel`] needs.
    pub fn is_duel(setup: GridSetup) -> bool {
        let GridSetup {
            width: _,
            height: _,
            line: _,
            players,
            topology: _,
            cell_reuse: _,
            gravity: _,
            goal: _,
            misere: _,
            overlines: _,
            pie: _,
            stones: _,
            captures: _,
            renju: _,
            opening: _,
            lattice: _,
            layers: _,
        } = setup;
        players == 2
    }

    pub fn new(
        position: &Position,
        setup: GridSetup,
        lines: &'a LineTable,
        meter: &Meter,
    ) -> Result<Self, Stopped> {
        let (rules, surface) = (position.rules(), position.rules().surface());
        let cell_count = surface.cell_count();
        let owners: Vec<_> = surface.cells().map(|cell| position.owner(cell)).collect();
        let mut playable = CellSet::new(cell_count, false);
        let captured = position.captured().unwrap_or_default();
        let rise = surface.width * if surface.layers > 1 { surface.height } else { 1 };
        let mut now = GridState {
            turn: position.turn(),
            mover: position.next_owner().unwrap_or(Seat::FIRST),
            stones_left: position.stones_left() as u8,
            swap2_step: position.swap2_step(),
            is_swapped: false,
            captured: std::array::from_fn(|seat| *captured.get(seat).unwrap_or(&0) as u8),
            contenders: position.winners().unwrap_or(rules.seats().without(position.out())),
            scores: std::array::from_fn(|seat| *position.scores().get(seat).unwrap_or(&0)),
            empty_count: 0,
            ply: position.moves_played() as u32,
            marks_hash: 0,
        };
        for (cell, owner) in owners.iter().enumerate() {
            if let Some(owner) = *owner {
                now.marks_hash ^= mark_hash(cell as Action, owner);
                continue;
            }
            now.empty_count += 1;
            let below = cell.checked_sub(usize::from(rise));
            if !setup.gravity || below.is_none_or(|below| owners[below].is_some()) {
                playable.insert(cell as Action);
            }
        }

        // In misère the best cells are the ones far from the play. Three stones can fill a short
        // line anywhere.
        let is_far_relevant =
            setup.misere || (setup.stones > 2 && (setup.line <= 3 || setup.cell_reuse));
        let tracks_near = cell_count > SMALL && !is_far_relevant && !setup.gravity;
        let seats = setup.players as usize;
        let weights = ranking::order_weight(&setup);
        let mut line_counts = LineCounts::new(lines, cell_count, seats, &weights, tracks_near);
        let pie_end = if setup.pie && position.start().is_none() { setup.players } else { 0 };
        let marks_stay = now.ply >= pie_end && setup.captures == 0;
        let is_spoiled = |line, holder| {
            let is_own = |cell| owners[usize::from(cell)] == Some(seat(holder));
            !setup.overlines && marks_stay && !lines.is_exact(line, is_own)
        };
        line_counts.fill(&owners, is_spoiled, meter)?;
        let captures =
            (setup.captures > 0).then(|| Captures::new(surface, &owners, &mut line_counts));
        let is_restricted =
            |&seat: &Seat| setup.renju && position.stone_of(seat) == Some(Stone::Black);
        Ok(Self {
            setup,
            surface,
            owners,
            playable,
            rise,
            pie_end,
            restricted: rules.seats().iter().find(is_restricted),
            line_counts,
            captures,
            now,
            history: Vec::with_capacity(256),
        })
    }

    #[inline]
    fn may_take_over(&self) -> bool {
        self.now.ply < self.pie_end
    }

    /// The cells that the pie rule offers.
    fn take_overs(&self) -> impl Iterator<Item = Action> {
        let offered = if self.may_take_over() { self.owners.len() as Action } else { 0 };
        (0..offered).filter(|&cell| self.owners[usize::from(cell)].is_some())
    }

    /// With gravity, the cell that playing this one opens.
    #[inline]
    fn above(&self, cell: Action) -> Option<Action> {
        let above = cell + self.rise;
        (self.setup.gravity && usize::from(above) < self.owners.len()).then_some(above)
    }

    /// The points that a mark on an empty cell would score.
    #[inline]
    fn gain(&self, seat: Seat, cell: Action) -> u32 {
        let completed = self.line_counts.open_to(seat, cell).lacking(1);
        if completed == 0 || self.counts_overlines(seat) {
            return completed;
        }
        let is_own = |cell| self.owners[usize::from(cell)] == Some(seat);
        let lines = self.line_counts.lines_lacking(seat, cell, 1);
        lines.filter(|&line| self.line_counts.lines.is_exact(line, is_own)).count() as u32
    }

    #[inline]
    fn counts_overlines(&self, seat: Seat) -> bool {
        self.setup.overlines && self.restricted != Some(seat)
    }

    #[inline]
    fn set_owner(&mut self, cell: Action, owner: Option<Seat>) {
        match &mut self.captures {
            Some(captures) => {
                captures.set_owner(cell, owner, &mut self.owners, &mut self.line_counts)
            }
            None => self.owners[usize::from(cell)] = owner,
        }
    }
}

#[inline]
fn mark_hash(cell: Action, seat: Seat) -> u64 {
    scramble(u64::from(cell) << 3 | seat.index() as u64)
}

impl Arena for GridArena<'_> {
    fn restart(&mut self, root: &Self, _: &mut Random) {
        self.owners.copy_from_slice(&root.owners);
        self.playable.copy_from(&root.playable);
        self.line_counts.copy_from(&root.line_counts);
        if let (Some(captures), Some(at_root)) = (&mut self.captures, &root.captures) {
            captures.copy_from(at_root);
        }
        self.now = root.now;
        self.history.clone_from(&root.history);
    }

    fn turn(&self) -> Option<Seat> {
        self.now.turn
    }

    fn contenders(&self) -> Seats {
        self.seats_of(self.now.contenders)
    }

    fn foregone(&self) -> Option<Seats> {
        self.foregone_winners()
    }

    fn moves_left(&self) -> u32 {
        let take_overs = self.pie_end.saturating_sub(self.now.ply.max(1));
        let mut moves =
            self.now.empty_count + take_overs + u32::from(self.now.swap2_step.is_some());
        if self.captures.is_some() {
            // Each pair short of a win frees two cells.
            let pairs = self.now.contenders.iter().filter_map(|seat| self.pairs_to_win(seat));
            moves += pairs.map(|pairs| 2 * pairs.saturating_sub(1)).sum::<u32>();
        }
        moves
    }

    fn play(&mut self, cell: Action) {
        let mover = self.mover();
        let taken_from = self.owners.get_mut(usize::from(cell)).and_then(Option::take);
        let near_bookmark = self.line_counts.near_bookmark();
        self.history.push(UndoRecord { cell, taken_from, before: self.now, near_bookmark });
        if let Some(stone) = self.colour_chosen_by(cell) {
            return self.choose(stone);
        }
        if self.captures.is_some() {
            self.capture(cell, mover);
        }
        if let Some(loser) = taken_from {
            self.line_counts.remove(cell, loser);
            self.now.marks_hash ^= mark_hash(cell, loser);
        } else {
            self.now.empty_count -= 1;
            self.playable.remove(cell);
            if let Some(above) = self.above(cell) {
                self.playable.insert(above);
            }
        }
        self.now.scores[mover.index()] += self.gain(mover, cell);
        self.set_owner(cell, Some(mover));
        self.line_counts.add(cell, mover);
        self.now.marks_hash ^= mark_hash(cell, mover);
        self.now.ply += 1;
        self.pass_turn(mover);
    }

    fn winning_move(&mut self) -> Option<Action> {
        self.winning_take_over().or_else(|| self.winning_cell(self.mover()))
    }

    fn urgent_moves(&mut self, moves: &mut Vec<Ranked>) -> bool {
        self.list_urgent(moves)
    }

    fn ranked_moves(&mut self, limit: usize, moves: &mut Vec<Ranked>) -> bool {
        self.list_ranked(limit, moves)
    }

    fn playout_move(&mut self, random: &mut Random) -> Action {
        if self.now.swap2_step == Some(Swap2Step::Choose) {
            return self.choice_of(random.pick(&Stone::ALL));
        }
        if let Some(urgent) = self.winning_move().or_else(|| self.likeliest_answer()) {
            return urgent;
        }
        let promising = self.promising_move(random);
        self.or_allowed(promising)
    }

    fn estimate(&self) -> Shares {
        self.estimated_shares()
    }

    fn take_work(&mut self) -> Work {
        std::mem::take(&mut self.line_counts.work)
    }

    fn to_move(&self, action: Action) -> Move {
        match self.colour_chosen_by(action) {
            Some(stone) => Move::Choose(stone),
            None => self.surface.cell(action).into(),
        }
    }

    fn to_action(&self, play: Move) -> Option<Action> {
        match play {
            Move::Place(cell) => Some(self.surface.index(cell)),
            Move::Choose(stone) => Some(self.choice_of(stone)),
            Move::Take(_) | Move::Lay(..) => None,
        }
    }
}

impl Duel for GridArena<'_> {
    fn suits_alpha_beta(&self) -> bool {
        self.setup.goal == Goal::FirstTo(1) && !self.setup.misere
    }

    fn undo(&mut self) {
        let Some(UndoRecord { cell, taken_from, before, near_bookmark }) = self.history.pop()
        else {
            return;
        };
        let empty_count = self.now.empty_count;
        self.now = before;
        if self.colour_chosen_by(cell).is_some() {
            return;
        }
        self.line_counts.remove(cell, self.mover());
        self.set_owner(cell, taken_from);
        if self.captures.is_some() {
            self.release(empty_count + 1 - before.empty_count);
        }
        if let Some(loser) = taken_from {
            self.line_counts.add(cell, loser);
        } else {
            self.playable.insert(cell);
            if let Some(above) = self.above(cell) {
                self.playable.remove(above);
            }
        }
        self.line_counts.rewind_near(near_bookmark);
    }

    fn ply(&self) -> u32 {
        self.now.ply
    }

    fn key(&self) -> u64 {
        // The marks don't tell the scores when overlines are off, nor the turn after a take-over.
        // Where there are captures, a line would have ended the game, so they can share its bits.
        let GridState { scores, captured, ply, marks_hash, mover, swap2_step, .. } = self.now;
        let points = |seat: usize| u64::from(scores[seat]) + u64::from(captured[seat]);
        let is_out_of_step = (mover.index() as u64 ^ u64::from(ply)) & 1;
        let phase = is_out_of_step << 1 | u64::from(swap2_step.is_some());
        marks_hash ^ scramble(!(points(0) << 44 | points(1) << 24 | phase << 20 | u64::from(ply)))
    }

    fn side(&self) -> Seat {
        self.now.turn.unwrap_or_else(|| self.seat_of(self.mover().opponent()))
    }

    fn evaluate(&mut self) -> Score {
        match self.now.swap2_step {
            None => self.static_eval(),
            Some(step) if step.offers_choice() => self.static_eval().abs(),
            // The seat that lays the stones can still even them out.
            Some(_) => 0,
        }
    }

    fn bounds(&self) -> (Score, Score) {
        let mover = self.mover();
        (-self.most_for(self.after(mover)), self.most_for(mover))
    }

    fn forced_block(&mut self) -> Option<Action> {
        let threat = self.next_seats_win()?;
        if self.captures.is_none() {
            return Some(self.or_allowed(threat));
        }
        let mut defences = Vec::new();
        self.list_defences(threat, &mut defences);
        (defences.len() == 1).then(|| defences[0].action)
    }

    #[inline]
    fn is_forced(&mut self) -> bool {
        if self.reads_whole_turns() {
            return self.deciding_line().is_some();
        }
        self.captures.is_some() && self.next_seats_win().is_some()
    }

    fn forcing_moves(&mut self, moves: &mut Vec<Ranked>) {
        self.list_forcing(moves);
    }

    fn is_idle_within(&self, cell: Action, moves: u32) -> bool {
        self.is_out_of_reach(cell, moves)
    }

    fn may_win_within(&self, seat: Seat, moves: u32) -> bool {
        self.has_line_within(seat, moves)
    }

    fn attacking_moves(&mut self, within: u32, moves: &mut Vec<Ranked>) {
        self.list_attacks(within, moves);
    }

    fn is_idle(&self, cell: Action) -> bool {
        let is_dead = |holder| self.line_counts.held(holder, cell).is_dead();
        let GridSetup { overlines, gravity, renju, captures, .. } = self.setup;
        let is_opening = self.may_take_over() || self.now.swap2_step.is_some();
        overlines && !gravity && !renju && captures == 0 && !is_opening && (0..=2).all(is_dead)
    }
}
