// When a card comes back, by FSRS.
import {type FSRSState, fsrs, Rating} from 'ts-fsrs';
import type {Card} from '../progress/card.js';
import {type Day, dayAfter, dayNumber} from '../progress/days.js';
import type {Services} from '../services.js';

/** `shaky` is for a move that was new, or needed a clue. */
export type Recall = 'forgot' | 'shaky' | 'knew';

const ratings = {forgot: Rating.Again, shaky: Rating.Hard, knew: Rating.Good} as const;

// Training has its own way of asking again on the same day.
const scheduler = fsrs({enable_short_term: false, maximum_interval: 365});

const rounded = (value: number): number => Number(value.toPrecision(4));

/** A card that was last answered in the future has met a wrong clock, and must not wait for it. */
export function isDue({due, last}: Card, today: Day): boolean {
	return due <= today || last > dayAfter(today);
}

/** A card that is this late, and later than its whole wait, may have met a wrong clock. */
const longestDelay: number = 30;

/** The days since it was last answered. Undefined if the calendar cannot be trusted to say. */
function daysSince({last, due}: Card, today: Day): number | undefined {
	const [days, wait] = [dayNumber(today) - dayNumber(last), dayNumber(due) - dayNumber(last)];
	return days < 0 || days - wait > Math.max(longestDelay, wait) ? undefined : days;
}

function memoryAfter(card: Card | undefined, recall: Recall, today: Day): FSRSState {
	const days = card ? daysSince(card, today) : 0;
	// Remembering after an unknown time proves nothing, and forgetting counts as if it came when due.
	if (card && days === undefined && recall !== 'forgot') return card;
	return scheduler.next_state(card ?? null, days ?? card?.stability ?? 0, ratings[recall]);
}

export function afterRecall(id: string, card: Card | undefined, recall: Recall, today: Day): Card {
	const isAgainToday = card?.last === today;
	// To remember what one saw minutes ago proves nothing, and one lapse a day is enough to count.
	if (isAgainToday && (recall !== 'forgot' || card.due <= dayAfter(today))) return card;
	const {stability, difficulty} = memoryAfter(card, recall, today);
	return {
		id,
		first: card?.first ?? today,
		last: today,
		due: dayAfter(today, recall === 'forgot' ? 1 : scheduler.next_interval(stability, 0)),
		goes: (card?.goes ?? 0) + Number(!isAgainToday),
		lapses: (card?.lapses ?? 0) + Number(recall === 'forgot'),
		stability: rounded(stability),
		difficulty: rounded(difficulty),
	};
}

export function cardOf({progress}: Services, id: string): Card | undefined {
	return progress.getState().cards.find(card => card.id === id);
}

export function recordRecall(services: Services, id: string, recall: Recall): void {
	const card = afterRecall(id, cardOf(services, id), recall, services.today());
	services.progress.dispatch({type: 'answered', card});
}
